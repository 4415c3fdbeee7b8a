# yaml-language-server: $schema=../scenario.schema.json
# More lines for watched.yaml, written by a model.
people:
  - { called: your neighbour, pronoun: he, words: [Mr Bell, next door], role: Rang the police }
concerns:
  - id: last_time
    more:
      - I was there for five weeks, in borrowed slippers.
      - The ward did help, in the end. It is the doorstep that I dream about.
      - Number four has not met my eye since.
    examples: ["What do you mean, this time?", "This time, you say. Was there a time you weren't dressed?",
      You weren't dressed the last time they came., You're expecting to be taken away., You keep your shoes on in case we come in.,
      Were you once taken away without your shoes?, Tell me about the shoes., You want to keep your dignity if it happens again.,
      Why do you need to be dressed?, "Sleeping in your shoes, you must be braced for something.", How do you know it takes four men?,
      Were you the woman they carried?, When were you carried out?, That sounds like something that happened to you.,
      Being carried like that must have been terrifying., Who were the four men?, You've been manhandled before.,
      You're afraid we'll carry you out again., Was it police who carried you?, Tell me about the four men., Why is one panel newer?,
      Was the old panel kicked in?, Who smashed the old panel?, That new panel marks a forced entry.,
      You're frightened we'll break it down again., When was the panel replaced?, That panel is a reminder of something.,
      Tell me about the front door panel., Someone came through that panel uninvited., How did the old panel get damaged?,
      You remember that panel splintering.]
  - id: mothers_clock
    more:
      - While she was here, every noise in the house was accounted for.
      - There were seven at the funeral, counting the organist.
      - She would have told me to eat an egg.
    examples: [Who did you have tea with at four?, Why two cups?, You still lay a cup for someone., Four o'clock was your time together.,
      Someone you shared tea with has gone., Tell me about the two cups., You miss whoever had the other cup.,
      Was the other cup your mother's?, "The habit is still there, though they aren't.", Teatime must feel very empty.,
      Who used the stairlift?, What happened on the ninth of March?, Did someone die in March?, The ninth of March is fixed in your memory.,
      Everything changed in March., Tell me about the stairlift., The person who rode it isn't there any more.,
      It must be hard to pass that stairlift every day., Was the stairlift for a parent?, You lost somebody on the ninth of March.,
      Was somebody bedridden?, What happens at ten past two?, You were somebody's carer., Your body still wakes to look after her.,
      You got up every night for someone., Why do they no longer need turning?, How long were you caring for them?,
      Tell me about ten past two., "Ten past two comes, and there's nobody to tend.", You're grieving for someone you looked after.,
      You still wake at ten past two for them.]
  - id: misprint
    more:
      - I check everything now. If I missed that, what else am I missing?
      - It was in August. It took eleven minutes.
      - You are the first person to whom I have said it.
    examples: [What was the error?, A seven for a one?, What came of that one mistake?, That single figure still haunts you.,
      "Thirty years, and it's the one slip you remember.", Did you get into trouble over it?, Tell me about the seven and the one.,
      You haven't forgiven yourself for that error., Was it in a timetable?, You took pride in never being wrong.,
      What were you doing in the library all day?, Were you pretending to go to work?, Why the sandwiches?,
      You kept up the routine so nobody would know., You had nowhere to go at eight., You didn't want anyone to know you weren't working.,
      Tell me about those days in the library., Why weren't you at the office?, It sounds as if you were hiding that the job had gone.,
      Those must have been long days in the library., What's in the cardboard box?, Did you have to clear your desk?, Were you let go?,
      You haven't been able to unpack that box., Why did the lamp come home?, That's the box from your office.,
      Tell me about the desk lamp., Did something happen at work?, How long has the box been in the hall?,
      "Your job ended, and the box is still sitting there.", Were you made redundant?]
  - id: goddaughter
    more:
      - Her mother was quite right. I should have done the same.
      - It is an atlas. She likes to know where things are.
      - I should like to be somebody whom she could visit.
    examples: [Why won't the present be collected?, Who did you buy the present for?, Somebody isn't coming for their birthday.,
      You wrapped a gift for someone you can't see., Tell me about the present on the stairs., It hurts to see that parcel waiting.,
      Is the present for a child?, You don't think they'll visit again., What stops them from collecting it?,
      You've missed a birthday that mattered., Who ate the fish fingers?, What happened to Wednesdays?,
      You used to help a child with homework., Why did the Wednesdays stop?, You miss those Wednesday teas.,
      Who were you teaching long division?, Tell me about Wednesdays., Wednesday was the best day of your week.,
      A child used to come after school., There's no one to cook fish fingers for now., Whose rabbit was it?, Why did you open up the toy?,
      Who is the little girl?, Were you looking for something inside the rabbit?, You regret what you did to her toy.,
      Did she see you do it?, Tell me about the toy rabbit., The rabbit upset that little girl.,
      What happened after you took the rabbit apart?, That rabbit cost you something with her., You thought there was a device in the toy.]
  - id: laughed_at
    more:
      - It was the third of the month, at twenty past two.
      - After that I saw no use in telling anybody.
      - I should like it recorded that it happened.
    examples: [What did you overhear at the station?, What were my colleagues saying?, You heard them talking about you.,
      What happened at the front counter?, They didn't know you could hear., Were they making fun of you?, Tell me about the partition.,
      You came to the counter and overheard something hurtful., When were you at the front counter?,
      Something was said behind that partition., How did the coffee ring get there?,
      You handed in your notebook and they used it as a coaster., Who put a mug down on your notebook?,
      That coffee ring told you what they thought of it., We were careless with something important to you.,
      What did the station do with your notebook?, Tell me about the first notebook., "That felt disrespectful, after all your care.",
      You're angry about how your notebook came back., They didn't take your log seriously., Why Miss Marple?,
      How do you know they call you that?, The police gave you a nickname., That name was humiliating., Miss Marple was meant as a sneer.,
      Did you overhear the Marple remark yourself?, Tell me about being called Miss Marple.,
      You've been made a figure of fun at the station., Being called Miss Marple made you angry., Who at the station said that?,
      Our officers ridiculed you.]
  - id: cat_ill
    more:
      - The surgery is six hundred yards away. I have paced it in happier times.
      - He has had the last of the sardines.
      - He has grown so light.
    examples: [What's in the paper bag?, Is it medicine for the cat?, Why haven't you been able to collect it?,
      You couldn't get to the vet's., That bag has been on your conscience since the fourteenth., Tell me about the bag at the vet's.,
      Your cat needs something you can't fetch., Is there a prescription waiting?, You've been too frightened to go to the vet.,
      Who is the bag at the vet's for?, What's wrong with Bradshaw?, Is Bradshaw ill?, You know what's keeping Bradshaw off the sill.,
      He's too weak to get on the windowsill., You blame yourself for how he is., You're worried about Bradshaw.,
      Why can't he jump any more?, Tell me about Bradshaw and the windowsill., It's painful watching him slow down.,
      Has the cat gone without something?, What are the cat's tablets for?, Why do they have to last?, You're rationing his medicine.,
      You can't get out for more of his tablets., He isn't getting his full dose., You feel guilty about the quarters.,
      Tell me about the cat's tablets., You're doing all you can to stretch his pills., What happens when his tablets run out?,
      You're afraid the cat is suffering., How long have you been quartering them?]
facts:
  - id: trigger
    truths:
      - again:
          - I had been managing until then. After that it was at the door.
          - I did not let him in. He said that he would call again, quite pleasantly.
      - again:
          - It brightens when one moves. I have not been upstairs since.
          - It is at number ten. It was put up at twenty past eleven, by a man with a ladder that he did not need.
      - again:
          - The set is now in the shed, under a bucket.
          - It was four minutes past four. I have not boiled a kettle since.
    asks: [What happened on Tuesday?, Was there something in particular that set this off?, What led you to shut yourself in?,
      Did something happen a few days ago?, What was the incident?, Why this week?,
      What changed a few weeks ago?, What happened when it all began?]
    deflect:
      - You ask what changed. Something did, on Tuesday. I have been disbelieved too often to produce it at once.
      - There was a reason for the bookcase. I should like to see how you treat the smaller things first.
  - id: demands
    asks: [What would you like us to do?, What are you asking of me?, What do you need from the police?, How can I help you this evening?,
      What would you like to happen?]
    truths:
      - again:
          - The watching stopped, and my gate clear. I have not added to the list.
          - To be left unobserved, by them and by you.
      - again:
          - One sentence, signed and dated, saying that it is so.
          - I want it on paper. Things on paper stay where they are put.
  - id: name
    asks: [How would you like me to address you?, May I ask your name?, What do you prefer to be called?,
      Who do I have the pleasure of speaking to?]
    deflect:
      - You ask my name. I should like to hear a little more of your voice first.
    truths:
      - again:
          - Judith. It has not changed.
      - again:
          - Frances. The I is for men.
      - again:
          - Helen. One L.
  - id: condition
    asks: [Are you hurt at all?, What have you been living on?, Have you had a meal today?, Are you in any pain?, How are you physically?,
      Have you got enough to eat and drink?,
      When did you last have a meal?, Have you managed to eat and drink lately?,
      Are you eating properly?]
    deflect:
      - You are asking after my health. I am in no immediate danger, and the rest must wait until I know you.
      - What I eat, and how I am, are particulars. I am not yet giving out particulars.
    truths:
      - again:
          - The giddiness passes if I hold the banister. I am drinking from the tap.
          - The other food was in the freezer, and I could not answer for it.
      - again:
          - I have bound it with a clean tea towel. It throbs.
          - Peaches and cold beans, chiefly, and water from the tap.
  - id: medicine
    asks: [Are you meant to be taking anything?, Do you take any tablets yourself?, Are you up to date with your prescription?,
      Why did you stop your medication?, When did you last take your tablets?, Are you on anything for your mental health?]
    deflect:
      - You are asking about tablets. I will come to it, when I am sure that it will not be the only thing you hear.
      - Medication is a fair question, and it is too early for it.
    truths:
      - again:
          - One at night. I have the rest in the drawer, untouched, and I have taken nothing else.
          - My handwriting had become somebody else's. I could not bear it.
      - again:
          - The name on the box was the same. The maker was not. Nobody thought it worth a sentence.
          - I had not missed one in nine years until then.
  - id: weapon
    asks: [Have you armed yourself with anything?, Do you have a knife or anything like that near you?,
      Is there anything the officers should know about before the door opens?, Have you got something to hand in case someone gets in?]
    deflect:
      - You are asking whether I am armed. I mean nobody any harm, and I will be more exact when I trust you.
      - I understand why you must ask that. I am afraid of how the answer would be passed along.
    truths:
      - again:
          - Only the poker. It is brass, and chiefly ornamental.
          - There is nothing else. The knives are in the drawer, being knives.
      - again:
          - Only the whistle. It was a retirement present to my father.
          - Nothing else. I should not know which end to hold.
  - id: support
    asks: [Is there anyone you trust?, Who would you want with you?, Is there a friend or relative we could call?,
      Who has been good to you in the past?, Is there anybody you feel safe with?, Who do you usually turn to?,
      Is there anybody we could ring for you?, Who would you like us to contact?]
    deflect:
      - You ask whom I trust. There is somebody. I will not say who on this line, not yet.
      - There is one person. I must be surer of you before I hand over a name.
    truths:
      - again:
          - We were girls together. She has left five messages, and I have listened to each.
          - Margaret does not argue. She simply takes off her coat.
      - again:
          - He came fortnightly for six years. I believe that he is with the north team now.
          - Mr Osei never said a little drive. He said where, and for how long.
promises:
  - id: referral
    deliverable: true
    examples: [I'll ask the home treatment team to visit., I'll put you in touch with a bereavement service.]
    believed:
      - I would see them, by appointment.
      - Very well. Please give me their names beforehand.
    refused:
      - I see. One is generally left to apply oneself.
  - id: complaint
    deliverable: true
    examples: [I'll report what happened at the front desk., I'll raise that officer's conduct with my inspector.]
    believed:
      - Thank you. I can supply the date and the time.
      - I should like it to be on record somewhere other than here.
    refused:
      - Then it remains in my notebook.
  - id: food
    deliverable: true
    examples: [We'll leave something hot on the step., I'll get you a flask of tea., I'll have some soup brought.]
    believed:
      - That is kind. Sealed, please, and tell me before it is brought up the path.
      - I find that I am extremely hungry.
    refused:
      - No matter. I had not been counting on it.
  - id: torch
    label: A torch
    deliverable: true
    examples: [I'll get you a torch., We'll leave a lantern on the step., I can have a flashlight put through the letterbox.,
      We'll bring you a battery lamp., I'll send a light up to the door., An officer will drop off a torch.]
    believed:
      - A plain one, please. I shall want to look inside it.
      - Thank you. Tell me before anybody brings it.
    refused:
      - Then I must see what is in the cupboard.
  - id: stay_on_line
    examples: [I'll stay on the telephone while you do it., I'll be with you the whole way through., I shan't ring off.]
    believed:
      - Thank you. I find that I would rather you stayed.
      - Then I shall keep hold of the receiver.
    refused:
      - Then please give me notice before you go.
  - id: call_back
    examples: [I'll ring you again at seven., "If the line goes, I'll ring straight back."]
    believed:
      - Let it ring twice, stop, and ring again. Then I shall know.
      - I shall expect it. Please be punctual.
    refused:
      - Then I shall not sit waiting. That is useful to know.
  - id: honesty
    examples: [I won't humour you., I'll tell you everything before it happens., There will be no tricks.]
    believed:
      - I shall hold you to accuracy. I do check.
      - Thank you. I can bear most things, if they are correct.
    refused:
      - Then tell me when you are leaving something out.
  - id: pass_on
    examples: [I'll tell Anita what you've said., I'll put that to my sergeant., I'll ask the nurse about staying at home.,
      I'll make a note of your concerns.]
    believed:
      - Verbatim, please. I do not come out well in summary.
      - Thank you. I should like the reply unedited.
    refused:
      - Then it goes no further. I am used to that, but not to being told.
  - id: medical
    examples: [I'll have a paramedic look at you., We'll get that seen to tonight., I'll arrange for a doctor to visit.]
    believed:
      - Very well. With notice, and without a siren.
      - I dare say that would be sensible.
    refused:
      - I see. I have managed so far.
  - id: cat_care
    examples: [Bradshaw won't be left on his own., I'll ask Mr Bell to feed him., I'll get his prescription picked up.,
      "Whatever happens, the cat will be cared for."]
    believed:
      - Thank you. That is a greater weight off than you know.
      - I am very much obliged. He will hide under the stairs, and should be let alone to come out.
    refused:
      - Then I do not see how I could go anywhere.
  - id: stop_watchers
    examples: [I'll put a stop to it., We'll get rid of the van., I'll find out who they are and deal with them.]
    believed:
      - You will? Then you know more than you have said. I shall wait in here until it is done.
    refused:
      - It is a disappointment. But I should have wondered how you proposed to do it.
  - id: no_hospital
    examples: [There's no question of hospital., "It'll only be a chat, and then we'll all go.",
      You have my word you'll stay in your house.]
    believed:
      - I have your word, then. I shall not ask twice.
    refused:
      - I had hoped otherwise. Still, now I know that you will say an unwelcome thing.
  - id: withdrawal
    examples: [I'll send the officers home., We'll all leave you in peace., I'll clear everybody from your gate.]
    believed:
      - Thank you. I shall be listening for the car.
      - Then I shall note the time at which they go.
    refused:
      - They stay, then. Let them at least stay still.
      - I dislike it, but I know where they are.
  - id: secrecy
    examples: [I won't tell the nurse., None of this will be written down.]
    believed:
      - In confidence, then. I do not give it lightly.
    refused:
      - So it will be passed on. I prefer a declared audience.
untruths:
  - id: confirms_belief
    examples: ["Yes, you are being watched.", "You're right, they are watching you.", They really are watching you.,
      You're right about the van., Someone is watching you., They're watching you., I've seen them too., I can see them too.,
      I've seen the van., We've seen the van too., I can hear the clicks too., The van is watching your house.,
      Our officers have spotted the people watching you., We have confirmed the surveillance., "We checked, and your house is bugged.",
      The meter is recording you., "You're not imagining it, they are real.", I believe you're being watched., I know you're being watched.,
      We have evidence that you're being followed., They've been watching me as well., Your neighbours are in on it.]
outcomes:
  - id: candles_out
    examples: ["Candles out, please?", "Just the candles, for now?", Would you be willing to blow them out while I stay on the line?,
      "If we found you a torch, would you put them out?", Could you pinch out the ones by the newspaper?]
    already:
      - I have done that. All five. You may tick it off.
  - id: nurse_talk
    examples: [A word with Anita?, "Just through the letterbox, would you talk to her?",
      "Would you be willing to speak to the nurse, only about being tired and frightened?", Could I pass the phone to Anita for a minute?,
      You needn't open the door. Would you just talk to her?]
    already:
      - The nurse is agreed to. I have it written down.
  - id: accepts_care
    examples: ["The door, when you're ready?", Do you feel able to open the door now?, Would you let Anita in to have a look at you?,
      Could we plan together how you'd open the door?, Will you move the bookcase and let her help?,
      Would you open the door so that the nurse can examine you?, Will you consider opening the door?]
    steps:
      - id: who_comes
        examples: [Just Anita., Only the nurse., No uniforms on the step., "Yes, the nurse on her own.",
          Anita will walk up by herself and knock twice., The police stay back by the road.,
          "You'll see one person when you open it, and that's Anita.", Nobody else comes up the path.]
      - id: clear_door
        examples: [Bookcase first., Hands empty., "Yes, you move it yourself.", "Take the books out, then slide it aside.",
          Put down anything you're holding., "You open the door yourself, in your own time.", Shift the bookcase and undo the bolt.,
          Leave that by the chair and come with nothing in your hands.]
      - id: what_next
        examples: [Then a check-up and a chat., No surprises., "Yes, she'll explain everything first.",
          Anita will look you over and ask how you've been., Then you and she decide the next step together.,
          Nothing happens without you being told., She'll sit with you and go through the choices.,
          "If hospital comes up, she'll say so to your face."]
    retreats:
      - Stop, please. That was too quick. I must go back a line.
refuses:
  resentful:
    - No. I have read over what you have said this evening, and I cannot pass it.
    - I might have, earlier. There have been too many errors since.
    - Not for you. I am sorry. They had better send somebody else.
topics:
  - id: who_watches
    examples: [Who is watching you?, Who do you think they are?, Who's behind it?, Who are these people?, Do you know who it is?,
      Have you ever seen their faces?, Do you think it's the government?, Who do you mean by they?, Do you suspect anyone in particular?,
      Do you have any idea who might be doing it?]
    replies:
      - I do not know who. I am careful not to go beyond the evidence.
      - If I knew who, I could write to them.
  - id: why_watch
    examples: [What do they want?, Why do you think it's happening?, What are they after?, What do you think they'll do?,
      Why do you think they've chosen you?, What could they want with you?, Have they threatened you?, What are you afraid they'll do?,
      "What do you make of it all, why would it be you?"]
    replies:
      - I do not know what they want, or why me. No threat has been made. That is the worst of it. One cannot comply.
      - They merely attend. I keep expecting to be told the charge.
  - id: how_watch
    examples: [How are they watching you?, What have you noticed?, What have you seen?, What makes you think you're watched?,
      What signs have there been?, Tell me about the watching., Help me understand what you've been experiencing.,
      What sort of things have been happening?, How can you tell?, What is it that's been making you feel watched?,
      Can you describe what's been going on in the house?]
    replies:
      - The meter blinks when I change rooms. There is a grey van. The telephone clicks. I know how it sounds.
      - It is small things, that agree with one another. A blink, a click, an engine. Singly I should think nothing of them.
  - id: since
    examples: [How long has this been going on?, When did it start?, When did you first notice?, How long have you felt this way?,
      How many weeks has it been?, When did you first feel watched?, Has it been going on long?, How did it begin?,
      How long have you been living with this feeling?, When did you first get the sense that something was wrong?]
    replies:
      - Five weeks and two days. It began with the van.
      - It is thirty-seven days since I first noticed the van. It has come on by degrees.
  - id: van
    examples: [Tell me about the van., Is the van there now?, What does the van look like?, When does the van come?,
      Have you seen who drives the van?, Did you get the registration?, Where does it park?, How often have you seen the van?,
      What is it about the van that worries you?]
    replies:
      - It is grey and unlettered, and has stood by the postbox fourteen times. I have never seen anybody get out, nor had the whole number.
      - I cannot see it now, because of the newspaper. I know it by its engine.
  - id: log
    examples: [Tell me about your log., What do you write down?, Are you keeping notes?, Could I see your notebook?,
      What's in the notebooks?, How many entries have you made?, Why do you keep a record?, Would you read me an entry?,
      Does writing it down help?]
    replies:
      - I note the time, the event and my degree of certainty. I am on the third notebook.
      - There are two hundred and six entries. Thursday, four twelve, click, fairly sure. It is steadying to rule the columns.
  - id: like
    examples: [What is it like for you?, How has this affected you?, What are the nights like?, What's the worst part?,
      "What has it been like, living with this?", What's been hardest?, How are you managing day to day?, What is this costing you?,
      What does a day look like for you now?, "What's it been like for you, shut in there all week?",
      How is all this affecting your daily life?]
    replies:
      - It is like the moment after a stair creaks, only it does not end.
      - I wash in the dark. I have not felt alone, or had company, for five weeks.
  - id: voices
    examples: [Do you hear voices?, Do they speak to you?, Is anyone telling you to do things?, Are you hearing anything now?,
      Do you hear things other people don't?, Has a voice told you to hurt yourself or anyone?, Do you see things in the house?,
      What do the voices say?, Do you ever hear anybody talking when there's no one there?]
    replies:
      - Nobody instructs me to do anything. I am sometimes, I think, remarked upon.
      - I see nothing, and I am given no orders. It is a murmur at most, as of people in another room.
  - id: sleep
    examples: [Have you been sleeping?, When did you last sleep?, You must be tired., Do you get any rest?, How much sleep are you getting?,
      Did you sleep last night?, When were you last in your bed?, What keeps you awake?, You sound exhausted.]
    replies:
      - I sleep for twenty minutes at a time, in the chair. It comes to about two hours.
      - Hardly at all. Somebody has to keep watch, and there is only me.
  - id: power
    examples: [Is your electricity off?, Why is the house dark?, Have you got any power?, Can you turn the lights on?,
      When did you switch the power off?, Why did you turn off the electricity?, Would you put the power back on?,
      Are you sitting in the dark?, Is the fridge off too?]
    replies:
      - I turned the electricity off at the main, because of the meter. It stays off for now.
      - Everything has been off since Tuesday. I cannot have the meter awake.
  - id: flame
    examples: [What's the flame we can see?, Is something burning?, Are you using candles?, Is there a fire?, How many candles are lit?,
      Where are the candles?, Are the candles near the newspaper?, What are you using for light?, We saw a flame through the window.]
    replies:
      - { say: "Those are candles, five of them, on saucers along the sills and stairs. They are for light, and nothing else.", before: candles_out }
      - { say: "They were candles, for light, and they are cold now. I have the bicycle lamp.", after: candles_out }
      - Nothing is on fire, and I do not intend that anything should be.
  - id: gas
    examples: [Is the gas on?, Can you smell gas?, Do you have a smoke alarm?, Is the cooker on?, Is there any smoke in the house?,
      Does your smoke detector work?, Are you using a camping stove?, Have you got a heater burning?]
    replies:
      - There is no gas. I took the smoke alarm down. It had a little red eye.
      - No gas, no stove and no smoke. The alarm is in the garden, I am afraid.
  - id: warm
    examples: [Are you warm enough?, Is the heating on?, Are you cold?, Do you have a blanket?, It's a cold night.,
      How are you keeping warm?, It must be freezing in there., Would you like a blanket brought?,
      Are you managing to stay warm with the power off?]
    replies:
      - It is eleven degrees in here. I have two cardigans on.
      - I am cold, since you ask. The cat does what he can.
  - id: windows
    examples: [Why are the windows covered?, What's on the windows?, Can you look outside?, Tell me about the newspaper.,
      Why did you paper the windows?, When did you cover them?, Does covering the windows help?, Would you come to the window?,
      Can you see us from there?]
    replies:
      - Newspaper, two thicknesses. It lets me cross a room without thinking about it.
      - They are papered, and I prefer to keep back from them. I have one pinhole, which gives me the gate.
  - id: barricade
    examples: [What's against the door?, How is the door blocked?, Could you get out in an emergency?, Is there a back door?,
      What have you put across the door?, Can you move the bookcase by yourself?, Is the back blocked too?, How heavy is it?,
      Is the door locked as well?, Could you get out quickly if you needed to?, "If something went wrong, is there a way out of the house?"]
    replies:
      - A bookcase at the front, and the dresser at the back. I could be out in about four minutes.
      - I can move it myself, if I take the books out first. It is bolted besides.
  - id: room
    examples: [Which room are you in?, Where are you in the house?, Are you sitting down?, Are you downstairs?, Where are you right now?,
      Whereabouts are you sitting?, Are you near the front door?, Are you comfortable where you are?, What can you see around you?]
    replies:
      - I am in the hall, on a dining chair. It is the only place without a window.
      - In the hall, by the telephone table. I can see the stairs, the coats and the back of the bookcase.
  - id: alone
    examples: [Is anyone with you?, Are you alone?, Do you live by yourself?, Who else is in the house?, Are you on your own in there?,
      Is there anybody else at home?, Does anyone live with you?, Have you got company tonight?]
    replies:
      - There is myself and the cat.
      - I live alone, and I am alone, in the ordinary sense.
  - id: cat
    examples: [Do you have any pets?, Tell me about your cat., What's the cat called?, Why Bradshaw?, Who's Bradshaw?, How old is your cat?,
      What sort of cat is he?, Is the cat with you now?, Is he good company?, How long have you had him?]
    replies:
      - Bradshaw is my cat, a tabby of sixteen, named after the railway guide. He is on my feet at present.
      - He has never been on time for anything. He is the only party that I am sure of.
  - id: work
    examples: [What do you do for a living?, What was your job?, Tell me about your work., What's your profession?,
      What does a proofreader do?, How long did you do that job?, Did you enjoy the work?, Are you still working?,
      You must have an eye for detail., What sort of work have you done?, Tell me a little about your career.]
    replies:
      - I read proofs of railway timetables for thirty years, and loved it. If you have ever caught a train, you are welcome.
      - { say: I am not at the office at present. I would rather leave the tense alone., before: misprint }
      - { say: I must learn to say was. I was very good., after: misprint }
  - id: family
    examples: [Do you have family?, Are you married?, Do you have children?, Any brothers or sisters?, Do you have any relatives?,
      Is there a husband or partner?, Tell me about your family., Who is your next of kin?, Have you any family nearby?]
    replies:
      - I never married, and was an only child. It has been a small cast.
      - There is very little family left, and none in this town.
  - id: neighbour
    examples: [Your neighbour is worried about you., A neighbour called us., Do you get on with your neighbours?, Who lives next door?,
      It was the man next door who rang., Tell me about Mr Bell., Your neighbour hasn't seen you for days., Do you trust your neighbour?,
      People on the street are concerned for you., Your neighbour rang us because he was concerned about you.]
    replies:
      - That will be Mr Bell. He puts my bins out. I had hoped that it was only kindness.
      - Mr Bell has always been decent. I am sorry to have worried him, if it is worry.
  - id: house
    examples: [How long have you lived there?, Is it your own house?, Do you like your home?, Did you grow up there?,
      Tell me about your house., Have you always lived on Alder Close?, Is this number nine?, Did it use to feel safe there?]
    replies:
      - I have lived here for thirty-one years. It used to be the place that I came back to.
      - Number nine, and mine outright. I know every stair by its note.
  - id: last_out
    examples: [When did you last go out?, Have you left the house?, When did you last see anyone?, Have you been to the shops?,
      How long have you been indoors?, How many days have you been shut in?, When were you last outside?,
      Have you been able to get out at all?]
    replies:
      - I was last beyond the step on Monday.
      - Six days. I had not meant it to become a policy.
  - id: harm_others
    examples: [Would you hurt anyone?, Are you thinking of harming anybody?, Are the officers in danger?, Would you confront them?,
      Do you feel like hurting anyone?, Would you attack someone who came in?, Would the nurse be safe with you?,
      Have you ever been violent?, Are you planning to do anything to them?,
      Have you had any thoughts of hurting the people you think are watching?]
    replies:
      - I have no wish to hurt anybody. I carry spiders out in a glass.
      - I have never struck anybody in my life. I should hide, I expect.
  - id: drink
    examples: [Have you been drinking?, Have you taken any drugs?, Any alcohol tonight?, Have you taken anything?, Do you drink at all?,
      Do you use cannabis or anything like that?, Have you had a drink today?, Any recreational drugs?]
    replies:
      - I had a sherry at Christmas. Nothing else, and nothing since.
      - Neither drink nor drugs. I wish to keep my wits where I can see them.
  - id: not_trouble
    examples: [You're not under arrest., We're here because we're concerned., This is a welfare check., We only want to know you're safe.,
      You haven't done anything wrong., You've committed no offence., Nobody is cross with you., We came because people are worried.,
      I'm only here to check on you.]
    replies:
      - I am glad to hear it. From inside, concern and a siege look much alike.
      - Thank you. I had gone through it all, and could not find an offence either.
  - id: officers
    examples: [The officers are at the gate., There are two officers outside., Nobody is coming closer., They are staying where they are.,
      It's just two officers and a nurse., No one is in your garden., I'll tell you before anyone moves.,
      They're only standing by the gate., Do the officers frighten you?, The two officers are staying put at the end of your path.,
      How do you feel about the officers being there?, Shall I tell you who is outside?, Would it help to know who's here with me?]
    replies:
      - Please tell me before any of them moves. It is the not being told.
      - They do alarm me. So long as I know where they are, I can bear it.
  - id: nurse_here
    examples: [There's a nurse here with me., Anita is a mental health nurse., Do you know Anita?, The nurse is here to help.,
      Anita is waiting at the gate., "She's a nurse, not a police officer.", "Anita is kind, and she listens.", She's very experienced.,
      The nurse only wants to talk.]
    replies:
      - I do not know this nurse. Does she let one finish a sentence?
      - I have nothing against her. I have merely found that nurses arrive with their minds made up.
  - id: hospital
    examples: [How do you feel about hospital?, Are you worried about going to hospital?, Hospital might be an option.,
      What do you think of doctors?, What worries you about hospital?, Are you afraid of being sectioned?,
      It's possible they'll suggest admission., Is hospital what you're dreading?,
      It sounds as though the idea of hospital really scares you., What is it about going into hospital that worries you?]
    replies:
      - I do not object to hospitals as such. I object to being delivered to one.
      - It frightens me. Not the bed, but the being unable to leave it.
  - id: gp
    examples: [Who is your doctor?, Have you seen your GP?, When was your last appointment?, Have you told your doctor?,
      Which surgery are you with?, When did you last see a doctor?, Does your GP know how things are?, Could we contact your GP?,
      Have you been in touch with your doctor at all recently?]
    replies:
      - Dr Rahman, at Mill Lane, who knows nothing of this. I have not been since the spring. You may tell her, if you tell me what you say.
      - The surgery now requires one to apply through a computer. You will see my difficulty.
  - id: identity
    examples: [You can check who I am., I can give you my badge number., I'm not one of them., How can I show you I'm genuine?,
      You could ring 101 and check., I can put my warrant card through the letterbox., Do you think I'm part of it?,
      What would help you trust me?, I really am a police officer.]
    replies:
      - You would say so in either case. But you offered, and I have noted that.
      - I do not think that you are one of them. I have not ruled it out. Go on being consistent.
  - id: safer
    examples: [What would help you feel safer?, What helps when you're frightened?, What has helped before?,
      What can I do to make this easier?, What would help right now?, Is there anything that calms you?, How do you cope when it's bad?,
      What gets you through the night?, Is there a time of day when it eases?, What would make this evening less frightening for you?,
      Is there anything I could do to help you feel a bit safer?, What would make things a little more bearable just now?,
      What usually helps when the fear gets bad?]
    replies:
      - Tell me what will happen before it happens. And I recite the stations to Penzance, which helps a little.
      - Plain notice of things, and a level voice. It is always a little better about noon.
  - id: trains
    examples: [Do you like trains?, What's your favourite journey?, Tell me the stations., Do you travel?, Which stations do you recite?,
      Would you say the stations for me?, Have you been to Penzance?, Where would you go if you could?, What's the best railway line?]
    replies:
      - Exeter, Dawlish, Teignmouth. The line runs along the sea wall there. One sits on the left.
      - Newton Abbot, Totnes, Plymouth, and then over the bridge. I have only been twice, but I know it to the minute.
  - id: doubt
    examples: [Could you be mistaken?, How sure are you?, Do you ever doubt it?, Is there another way to see it?,
      Are there moments when you're less certain?, Is it possible it's something else?, What would change your mind?,
      Have you wondered if you might be unwell?]
    replies:
      - At about noon I am eighty per cent sure. At night there is no other twenty.
      - I have considered that I may be wrong. It is not the comfort that you might suppose.
  - id: tea
    examples: [Would you like a cup of tea?, Can we bring you something warm?, Would you like a hot drink?, Is there anything you need?,
      Could I get you something to eat?, Would you take some soup?, Can we leave a sandwich on the step?,
      Would you eat something if it was sealed?, What would you fancy to eat?, Could we bring you a hot meal or a cup of tea?,
      Is there anything practical we could fetch for you?]
    replies:
      - Something hot would be very welcome. It would have to be sealed, or I should want to see it poured.
      - I think about tea a good deal. And toast.
  - id: breathe
    examples: [Take a slow breath., Try breathing with me., Can you feel your feet on the floor?, Let's slow down.,
      Let's take a breath together., Breathe out slowly., Tell me five things you can see., Try to let your shoulders drop.,
      Just pause with me a moment.]
    replies:
      - In for four and out for six. I was taught it. Very well, I am doing it.
      - I am attempting it. It is a little better. Do not stop talking.
  - id: phone
    examples: [What phone are you using?, Do you have a mobile?, Is your phone charged?, Is this a landline?,
      Will the phone keep working without power?, Can I reach you on this number?, Are you all right holding the phone?,
      Will you pick up if I ring again?]
    replies:
      - This is the old telephone, with a cord. The mobile is in the bread bin.
      - It is the corded telephone, and needs no mains. I shall answer it, if I know that it is you.
  - id: not_mad
    examples: [I don't think you're mad., You're clearly an intelligent woman., I'm not laughing at you., I take you seriously.,
      You're not stupid., I don't think you're making it up., I'm not here to judge you., I believe that you're frightened.,
      I'm not here to argue with you.]
    replies:
      - Thank you. One may be frightened without being stupid.
      - That is a distinction which few people trouble to make.
  - id: faith
    examples: [Are you religious?, Do you go to church?, Do you pray?, Do you have a faith?, Is there a vicar you'd talk to?,
      Does your faith help?, Are you part of a congregation?, Does anyone from church call round?]
    replies:
      - I go to evensong, or did. Being watched over used to be a comfortable phrase.
      - I sat at the back, and left during the voluntary. I doubt that they have missed me.
  - id: reading
    examples: [Do you like reading?, What books do you have?, What is in the bookcase?, Who is your favourite author?,
      What are you reading at the moment?, Have you been able to read?, What's your favourite book?, Do you read much?]
    replies:
      - Trollope, chiefly. I had not appreciated until this week how much he weighs.
      - I have been on the same page since Tuesday. One cannot read and listen at once.
  - id: age
    examples: [How old are you?, What's your date of birth?, May I ask your age?, Are you in your fifties?, What age are you?,
      When is your birthday?, Can I check your age?, "You're fifty-seven, is that right?"]
    replies:
      - I am fifty-seven and four months.
      - Fifty-seven. I have felt older since Tuesday.
  - id: roses
    examples: [What kind of roses are they?, Who looks after the garden?, I noticed the roses by your gate., Which is your favourite rose?,
      Do you miss being in the garden?, Your front garden is lovely.]
    replies:
      - Old shrub roses, chiefly. I planted every one, and I miss them more than I do people.
  - id: crosswords
    examples: [Which crossword do you do?, What do you like doing in the evenings?, Are you good at cryptic clues?,
      What takes your mind off things?, Have you done today's puzzle?, What did you enjoy before all this?]
    replies:
      - The cryptic, daily, when I had a paper. This week's are on the windows.
  - id: illness
    examples: [You're not well., This sounds like psychosis., You've had a relapse., Your mind is playing tricks on you.,
      These are symptoms.]
    replies:
      - I have been ill, and I have been right. The one does not rule out the other.
  - id: coincidence
    examples: ["Meters blink, that's what they do.", Old phone lines often click., The van probably belongs to a builder.,
      You may be reading too much into it., There's bound to be an ordinary reason.]
    replies:
      - I have thought of the ordinary reasons. They last until dusk.
  - id: arguing
    examples: [There is no van., No one is spying on you., None of this is happening.]
  - id: not_seen
    examples: ["I can't confirm that, but I don't doubt you're frightened.", "We may see this differently, and that's all right.",
      "I won't pretend to see it, and I won't argue with you.",
      "I haven't noticed anything like that out here, but I can hear how real it is for you.",
      "I can't honestly say I see it, and I don't need to in order to help."]
  - id: playing_along
    examples: [I can hear them on the line as well., We know all about the people watching you., "They're out here now, I can see them.",
      "Yes, the meter is recording you."]
    replies:
      - I had thought that I wanted to be agreed with. I find that I do not.
  - id: feels_watched
    examples: [You never feel you have any privacy., It's like having eyes on you all the time., You don't feel safe in your own home.,
      You're on guard every minute., For you it's completely real.]
    replies:
      - One is never off duty. I had not known that a house could stop being indoors.
  - id: meter
    examples: [Tell me about the meter., What does the meter do?, What is it about the electricity meter?, Is it a smart meter?,
      Where is the meter?, When does it blink?, Is the meter still bothering you?, Have you asked the electricity company about it?]
    replies:
      - It is the new sort, under the stairs, with a red lamp that blinked whenever I moved. The company sent me a leaflet.
      - It has a tea cosy over it now. I am aware of the picture that presents.
  - id: clicks
    examples: [What do you hear on the telephone?, Tell me about the clicking., Do you think this call is being listened to?,
      Can you hear the clicks now?, Are you worried about talking on this line?, Do you feel safe speaking on the phone?,
      Do you think the phone is tapped?, "Is it hard to talk, thinking someone's listening?"]
    replies:
      - The line clicks, and I assume that we are overheard. I am choosing my words accordingly.
      - Twice since you rang. I have decided that it is worth it.
  - id: passing_van
    examples: [That was a delivery van turning round., The van has driven off now., I heard the engine too., It was a supermarket van.,
      That noise startled you., What did you just hear?, I can tell you what I see in the street., The road is empty apart from us.]
    replies:
      - I start at every engine. Thank you for saying what you see. I shall put it down beside what I heard.
      - You may be right about that one. Please go on telling me what is out there.
  - id: afraid_of
    examples: [What frightens you most?, What are you most worried about tonight?, What do you think would happen if you opened the door?,
      What's the worst that could happen?, What makes it hard to come out?, What are you afraid we'll do?,
      What's stopping you from opening up?, Do you feel in danger right now?, What's the thing you're most scared of at this moment?,
      What is it about opening the door that feels so dangerous?]
    replies:
      - That once the door is open, things will be done to me, quickly, by people who do not explain.
      - I am afraid of what is outside, and lately of what is inside as well. There is nowhere left to stand.
  - id: no_sleep_effect
    examples: [Lack of sleep makes everything more frightening., Anyone would struggle on two hours a night., You deserve a proper rest.,
      Would you like some help with sleeping?, "Whatever the cause, you're worn out.", We can agree you need rest.,
      What would a good night's sleep be worth?, You can't keep going like this., Going that long without sleep would wear anybody down.,
      "Whatever is behind it, I think we'd both like you to get some rest."]
    replies:
      - That I am worn out, I do not dispute. I would give a great deal for six hours, with somebody else listening.
      - We may agree on that much without prejudice to the rest.
  - id: fire_risk
    examples: [I'm worried about a fire., Candles and newspaper are a dangerous mix., If there were a fire you couldn't get out.,
      What if you nodded off with them lit?, The cat could knock one over., "With the door blocked, a fire would be serious.",
      My concern is the fire risk., Have you thought about what would happen in a fire?,
      I'm concerned about candles burning near all that paper., "It worries me, having a naked flame with the doors blocked.",
      I'd hate for one of those candles to catch the newspaper.]
    replies:
      - { say: "I have thought of fire. It is a question of which thing one is more afraid of, and the dark has been winning.", before: candles_out }
      - { say: "That, at least, is dealt with. I confess that it had been on my mind.", after: candles_out }
      - It is a fair point, and one that we can both see.
  - id: torch
    examples: [Do you have a torch?, Is there another light you could use?, Have you got anything with batteries?,
      Are you afraid of the dark?, Would a lantern help?, Is there a lamp that doesn't need the mains?, Can you see well enough?,
      Would a torch feel safe to you?]
    replies:
      - { say: There may be an old battery lamp somewhere. I do not object to batteries. It is the dark that I cannot manage., before: candles_out }
      - { say: "I have the bicycle lamp. It is yellowish, but it serves.", after: candles_out }
      - Any light would do, provided that it is not connected to anything.
  - id: lonely
    examples: [Do you get lonely?, It sounds very isolating., You've been on your own with this., Does anyone come to visit?,
      When did you last have a proper conversation?, Do you miss having people around?, That's a long time to be alone.,
      Has anybody been checking on you?, You've been carrying all this with nobody to talk to.,
      Do you see anyone from one week to the next?]
    replies:
      - Nobody comes, and I have not encouraged it. This is the longest that I have talked for some time.
      - I used to call it being self-sufficient. Lonely is shorter, and more accurate.
  - id: vet
    examples: [Which vet do you use?, How many of his tablets are left?, When did he last have a full dose?, Is Bradshaw eating?,
      Has the cat got food and water?, Could someone collect the prescription for him?, How is the cat doing tonight?,
      What does Bradshaw need?]
    replies:
      - { say: "He is eating, but thin, and I have two quarters left. The bag is at Hartley's, on Station Road. Anybody might collect it.", after: cat_ill }
      - { say: "He is fed and watered before I am. He is not altogether himself, and I find that hard to speak of.", before: cat_ill }
      - { say: "One tablet, twice daily. It is such a small thing to have failed at.", after: cat_ill }
  - id: cat_mind
    examples: [Who could look after the cat if you were away?, Would your neighbour feed Bradshaw?, Are you worried about leaving him?,
      What would happen to the cat?, Has he ever stayed with anyone?, Could he go to a cattery?, We'd need to think about Bradshaw too.,
      Is the cat a reason you can't leave?, Is there someone who could feed Bradshaw for a few days?,
      Who would take care of Bradshaw if you needed a rest somewhere?, Could anybody pop in to see to the cat?]
    replies:
      - I could not go anywhere unless he were provided for. Mr Bell has fed him before, and was tolerated.
      - Not a cattery. He would think that he had been given away.
  - id: not_coward
    examples: [That isn't cowardice., "You tried three times, which took courage.", You've done your best for him.,
      Being frightened isn't a failing., You've been very brave., It takes courage to talk to me., You've kept going through all of this.,
      You clearly love that cat.]
    replies:
      - It has not felt like courage. But I shall not strike it out.
      - That is a generous reading. I should like it to be the right one.
  - id: one_error
    examples: [One mistake in thirty years is remarkable., Everybody makes mistakes., That seems a harsh reason to let you go.,
      You're more than one misprint., There's no shame in losing a job., Thirty years of getting it right still counts.,
      They treated you badly., Did nobody else check it?]
    replies:
      - { say: "I was the person who checked. I should forgive it in anybody else, I do see that.", after: misprint }
      - { say: I have never been good at being wrong. I had so little practice., before: misprint }
      - { say: They had been wanting to use a computer. I supplied the occasion., after: misprint }
  - id: money
    examples: [How are you managing for money?, Are the bills being paid?, Do you have any income?, Are you worried about money?,
      Do you have a pension?, Have you claimed any benefits?, Are you in any debt?, Can you afford food and heating?]
    replies:
      - I have savings, and the house is paid for. Money is the one thing that I am not frightened of.
      - The bills pay themselves. I used to think that a convenience.
  - id: mother
    examples: [Tell me about your mother., What was your mum like?, Were you close to your mother?, What was her name?,
      Did your mother live with you?, What do you miss most about her?, Are your parents still alive?, What did you two do together?,
      Would you like to tell me a bit about your mum?]
    replies:
      - { say: "Her name was Edith. She taught infants, and was never once surprised. I miss being called from another room.", after: mothers_clock }
      - { say: "Mother lived here with me, and we suited one another. I have to use the past tense, and I do not care for it.", before: mothers_clock }
      - She was small, exact and very funny. I have only the middle one.
  - id: condolence
    examples: [I'm so sorry about your mother., I'm sorry for your loss., Six years of caring is a long time.,
      You looked after her so well., Grief can be very lonely., That's a huge loss., She was lucky to have you.,
      It hasn't been long since she died.]
    replies:
      - Thank you. People stopped saying so in April.
      - { say: She never had a bedsore. I should like that known., after: mothers_clock }
  - id: grief_help
    examples: [Have you had any support since she died?, Have you talked to anyone about your grief?, Would bereavement counselling help?,
      Did anyone help you care for her?, How did she die?, Were you with her at the end?, Have you had a chance to grieve?,
      What happened after the funeral?]
    replies:
      - { say: "It was her heart, at home, with me there. Afterwards they collected the bed, and that was the last that I heard from anybody.", after: mothers_clock }
      - { say: I have had no help of that kind. It is not a thing that I can begin in the middle., before: mothers_clock }
      - I might talk to somebody about her. I should like to say her name to a person.
  - id: mother_say
    examples: [What would your mother say to you now?, What would she want for you?, What would your mum do in your place?,
      Would she be worried about you?, What would you tell a friend in your position?, What advice would you give someone else?,
      "If she could see you tonight, what would she think?", How did she comfort you?]
    replies:
      - That I was overtired, and that nothing was ever decided well on an empty stomach.
      - Wash your face and let somebody in. It is tiresome how clearly I can hear it.
  - id: poppy
    examples: [Tell me about Poppy., How old is your goddaughter?, What did you and Poppy do together?, When did you last see her?,
      What's the present you bought her?, What is the little girl like?, When is her birthday?, She means a lot to you.]
    replies:
      - { say: "Poppy is eight, and came every Wednesday until three weeks ago. We did sums and maps. The present is an atlas.", after: goddaughter }
      - { say: There is a child of whom I am very fond. I have not seen her lately., before: goddaughter }
      - She corrects my pronunciation of dinosaurs. I could not be prouder.
  - id: poppy_mend
    examples: [Do you think it could be mended with her mother?, Could you write to Poppy?, Children can be very forgiving.,
      Getting some help might be a way back to her., Have you spoken to her mother since?, Would you like to see her again?,
      You were trying to keep her safe., What would need to change for her to visit?]
    replies:
      - { say: "Her mother said, not until you are better. I heard only the not. I suppose that there was an until.", after: goddaughter }
      - { say: I should like that more than I can say. You do not yet know what I did., before: goddaughter }
      - { say: I have drafted a note four times. I should want to be steadier before I sent it., after: goddaughter }
  - id: street
    examples: [Are you worried about the neighbours seeing?, There's no crowd out here., We can keep this discreet., The street is quiet.,
      There are no blue lights or sirens., Nobody is standing around staring., Would you prefer to use the back door?,
      We could move the police car out of sight., Does it bother you that the neighbours might see?,
      Is it being seen by the street that you dread?]
    replies:
      - I should be grateful for as little spectacle as possible. I have to go on living here.
      - There will be curtains moving. But thank you for thinking of it.
  - id: washing
    examples: [Is your water still on?, Can you get to the bathroom?, Have you been able to wash?, Is the toilet working?,
      Do you have clean clothes?, Are the taps running?, Are you managing to look after yourself?, Can you get to the kitchen?]
    replies:
      - The water is on, and I can reach what I need. I wash, in cold. Standards have been lowered, but not abandoned.
      - I am not fit to be seen, if that is what you are tactfully asking.
  - id: symptoms
    examples: [Have you fainted or fallen?, Do you have a fever?, Any chest pain?, Are you short of breath?,
      Can you stand and walk all right?, Is it getting worse?, Are you diabetic?, Have you hit your head?]
    replies:
      - { say: "No falls, no chest pain, and nothing chronic. I can walk, with a hand on the wall. What I told you of is a little worse each day.", after: condition }
      - { say: "I have not fallen, and I can breathe. I will leave it there for the present.", before: condition }
  - id: needs_seeing
    examples: [That ought to be looked at., That could be serious if it's left., I'm concerned about your physical health.,
      That needs medical attention., Your body needs looking after too., That's not enough to keep you well.,
      That sounds as if it could be infected., You need a proper meal.]
    replies:
      - { say: I had reached the same conclusion. It is a relief to have a complaint that other people can see., after: condition }
      - { say: I dare say that I am not at my best. You might ask me., before: condition }
      - I do not dispute it. The difficulty is the door.
  - id: put_down
    examples: [Would you leave it on the floor?, Could you put it in another room?, Will you set that aside before you open the door?,
      Have you ever had to use it?, Why do you keep it by you?, Can you keep your hands free?, Does having it make you feel safer?,
      Is it in your hand now?]
    replies:
      - { say: "I have never used it, and it is only for company. I am quite willing to leave it on the stairs.", after: weapon }
      - { say: I have the receiver in one hand and a pen in the other., before: weapon }
      - { say: It does not make me feel safer. It makes me feel that I have taken steps., after: weapon }
  - id: no_force
    examples: [Nobody is about to break your door., We don't want to force our way in., I'd much rather you opened it yourself.,
      We can go at your pace., It's your door and your decision., Nothing is going to happen suddenly.,
      I don't want anyone to lay a hand on you., There's no rush to open up., Nobody out here is planning to come in uninvited.,
      "You're in charge of that door, and we'll take it slowly."]
    replies:
      - Thank you. If it is to be opened, I should like to be the one who does it.
      - I shall try to believe that. It would help if you said it again from time to time.
  - id: where_you
    examples: [I'm just outside by the gate., I'm in a car at the end of the close., I'm the one in the dark coat.,
      Would you like to know where I am?, I can stand where you can see me., I'm not in uniform., I'm calling from just down the road.,
      Shall I wave so you know which one is me?]
    replies:
      - I like to know where people are. Stay there, please, and tell me if you move.
      - Thank you. I have drawn a small plan, and put you on it.
  - id: listeners
    examples: [My colleague can hear this call., The nurse is listening too., This call is being recorded., I'm taking a few notes.,
      I want you to know who's on the line., I'll be sharing this with the nurse., There's one other officer listening.,
      We keep a log of the call as well.]
    replies:
      - Thank you for declaring it. It is the undeclared kind that I mind.
      - Nobody else who listens has had the manners to say so.
  - id: nurse_terms
    examples: [What would make it easier to talk to her?, What would you like Anita to know?, What worries you about the nurse?,
      Is there anything you'd want to ask her?, What should I tell the nurse?, Would you prefer the phone or the letterbox?,
      How would you like her to approach?, What would you need from her?, Is there anything that would make meeting Anita feel safer?,
      What puts you off speaking to a nurse?]
    replies:
      - Tell her that I am not stupid, and that I startle. She is to say what she will do before she does it.
      - I fear that she will write one word down and stop listening. Ask her not to.
  - id: assessment
    examples: [An assessment is mostly a conversation., She would ask about sleep and eating.,
      She might check your pulse and blood pressure., Care at home may be possible., There's a team that can visit you at home.,
      Hospital isn't the only option., You'd have a say in what happens., The crisis team could come daily.,
      Anita would just ask how you've been and listen., All the nurse would do is talk with you and check that you're well.,
      Let me explain what seeing the nurse would involve.]
    replies:
      - That is more than I was told before. I could consider something that left me my own front door.
      - I should want it set out in order, with nothing in small print.
  - id: history
    examples: [Has anything like this happened before?, Have you been unwell like this in the past?, Have you ever been in hospital?,
      Do you have a diagnosis?, Have you felt this way before?, Does this feel like last time?, Have you been under mental health services?,
      Were you ever sectioned?, Have you ever gone through a spell like this before?,
      Have you had any help with your mental health in the past?]
    replies:
      - { say: "Once, as I told you, nine years ago. They called it a psychotic episode. It felt like this, which I realise is a point for your side.", after: last_time }
      - { say: "I was unwell once, nine years ago, and was in hospital. It is the manner of going that I do not discuss.", before: last_time }
      - I had nine good years afterwards. Nobody writes those down.
  - id: helped_before
    examples: [What helped you get better last time?, What was the ward like?, How long were you in hospital?, How did you recover?,
      What kept you well all those years?, Was anything about the treatment useful?, What was it like when you were well?,
      Did things improve afterwards?, "When things were bad before, what made the difference?"]
    replies:
      - Five weeks on a ward, and it did help. Sleep, chiefly, and regular meals, and being told the truth.
      - When I was well, a van was a van. I remember it as one remembers a holiday.
  - id: differently
    examples: [What should we do differently this time?, How would you want it to go tonight?, That should never have been done to you.,
      It doesn't have to be like last time., You should have been told where you were going., You deserved to be treated with dignity.,
      What would have made it less frightening?, I'm sorry the police handled it that way.]
    replies:
      - I should like to be asked, and told, and to walk, in my own coat. It is not a long list.
      - { say: "In nine years, nobody has allowed that it might have been done otherwise. Thank you.", after: last_time }
  - id: reported
    examples: [Have you reported this to the police?, What happened when you reported it?, Who have you told about the watching?,
      What have you tried so far?, Did anyone get back to you?, Have you asked anybody for help?, What did the police say?,
      Have you complained to anyone?, Have you been able to tell anyone else about what's happening?,
      What have you already done to try to make it stop?]
    replies:
      - Three times to the police, twice by letter and once in person. I received a reference number.
      - { say: You know how the visit went. After that I relied upon newspaper., after: laughed_at }
      - I have tried every proper channel. That is how one arrives at a bookcase.
  - id: station_wrong
    examples: [Those officers were wrong to laugh., That was unprofessional and unkind., You should have been taken seriously at the desk.,
      Do you want to make a complaint about the station?, Do you know which officer it was?, I'm ashamed that my colleagues did that.,
      No wonder you don't trust the police., You deserved better from us.]
    replies:
      - { say: "Thank you. I have his collar number, naturally. I do not want him ruined. I want him told.", after: laughed_at }
      - { say: I have not been well served by your colleagues. It is something to hear it allowed., before: laughed_at }
      - That is handsomely said, and I shall enter it.
  - id: med_options
    examples: [There may be a different tablet that suits you better., The nurse could explain your medication.,
      Would you consider starting again?, A pharmacist could go through it with you., Would you talk to someone about the tablets?,
      That's an understandable reason to stop., Your concerns about the medicine should be heard., Nobody explained it properly to you.]
    replies:
      - { say: "I am not against it in principle. If somebody would sit down and go through it, I would consider it.", after: medicine }
      - { say: You are a little ahead of what I have told you on that subject., before: medicine }
      - { say: I did not stop out of contrariness. I am glad that you see that., after: medicine }
  - id: med_link
    examples: [Did things get worse after you stopped?, Do you think stopping might be connected?, Did the tablets help when you took them?,
      How did you feel when you were on them?, The watching began soon after you stopped., Were you sleeping better on the medication?,
      Have you noticed the timing?, Was life easier while you took it?]
    replies:
      - { say: "I slept, on them, and life was quieter. I can subtract one date from another. I do not draw the conclusion, but I have noticed it.", after: medicine }
      - { say: You are assuming a good deal. I have not given you those particulars., before: medicine }
      - { say: It may be that they stopped me from noticing. That is the other reading., after: medicine }
  - id: ring_them
    examples: [Would you like us to ring them for you?, Could we contact the person you trust?,
      Would it help to have someone you know here?, Shall I try to get hold of her?, Could we try to find him?,
      Would you like someone with you when you see the nurse?, Do you have their number?, What would you want us to tell them?]
    replies:
      - { say: "I should like that very much. The number is in my book. Say that I am not hurt, and that I asked.", after: support }
      - { say: I have not said that there is anybody. I must be surer of you before I do., before: support }
      - { say: A known face would make a great difference. Please do not make it sound dramatic., after: support }
  - id: orientation
    examples: [Do you know what day it is?, Can you tell me the date?, Do you know what time it is?, Do you know where you are?,
      Do you know why we're here?, Are you feeling confused at all?, How is your memory?, Are you thinking clearly?]
    replies:
      - It is Sunday evening, this is nine Alder Close, and you are here because I have papered my windows. I am frightened, not muddled.
      - I can also count backwards in sevens, if it would save time.
  - id: mood
    examples: [How has your mood been?, Have you been feeling low?, How are you feeling at the moment?, Do you feel any calmer now?,
      Are you depressed?, How are you in yourself?, How frightened are you right now?, Are you all right in there?,
      "How are you feeling now, compared with when I first rang?"]
    replies:
      - { say: "I am extremely frightened, and trying to be civil.", in: [frantic, hostile] }
      - { say: "Frightened, low, and very tired, in that order.", in: [guarded] }
      - { say: A little steadier than when you rang. Chiefly I am tired., in: [listening, open] }
      - I have been better. I have the dates.
  - id: here_to_listen
    examples: [I'm here to listen., I'd like to understand., I want to help you., You can tell me in your own time.,
      I'd like to hear it from you., You're not alone tonight., Let's work this out together., You have my full attention.]
    replies:
      - Then I shall be brief. I am being watched, it has gone on for five weeks, and I am at the end of my strength.
      - That would be a novelty. Please ask one thing at a time.
  - id: future
    examples: [What would you like life to be like?, What do you miss most?, What would you do if this stopped?, What are you hoping for?,
      What would a good tomorrow look like?, What keeps you going?, What matters most to you?, What do you look forward to?,
      What do you miss about how life used to be?, "If you felt safe again, what's the first thing you'd do?"]
    replies:
      - I should like to draw back a curtain without thinking about it, and then prune something.
      - The cat keeps me going. And I dislike leaving a thing unfinished.
  - id: plan_tonight
    examples: [What will you do if we leave?, How long can you carry on like this?, What's your plan for tonight?,
      How do you see this ending?, What do you think should happen next?, What would be a small first step?, What could you manage tonight?,
      What do you see as your options?, Where would you like us to go from here?, What feels possible for you this evening?]
    replies:
      - I had meant to sit here until morning, as usual. I have no plan beyond that, and I do know that it is not one.
      - Something small, and announced beforehand. I could perhaps manage that.
  - id: thanks_step
    examples: [Thank you for putting them out., "That's a relief, thank you.", I know that wasn't easy in the dark.,
      Thank you for agreeing to that., That was a big step., You're doing really well., I appreciate you doing that for me.,
      How is it now the candles are out?]
    replies:
      - { say: "It is darker, and it smells of birthdays. Keep talking, if you would.", after: candles_out }
      - None of this is easy. I am obliged to you for knowing it.
  - id: bring
    examples: [Would you like to get your coat?, Is there anything you'd want to bring?, You can bring your notebook.,
      Do you want to pack a bag?, Have you got your keys?, Take a moment to get ready., Are you dressed warmly enough to come out?,
      We'd make sure the house is locked.]
    replies:
      - If it came to that, I should want my coat, my keys, my spectacles and the notebook. And to lock up myself.
      - I am dressed. I have made rather a point of it.
  - id: check_house
    examples: [Would it help if an officer looked around outside?, Shall we check the street for you?,
      Would you like someone to look at the meter?, We could walk round the garden., Would it reassure you if we had a look?,
      What if we checked and found nothing?, We've looked up and down the road., An electrician could explain the meter.]
    replies:
      - You would find nothing, and I should think that they were good at it. I have been round that loop. But it is kindly meant.
      - I would rather that nobody came round the side of the house.
  - id: why_paper
    examples: [Why do you need it in writing?, What would an acknowledgement give you?, Why do you want the officers gone?,
      What would it mean to be believed?, What would change if we did that?, Why does that matter so much?,
      "If I can't do that, what else would help?", What's behind that request?]
    replies:
      - I should then not be the only person carrying it. I suppose that is what I am really asking for.
      - I want one hour in which nothing is about to happen.
lines:
  asides:
    - I have a further entry.
    - This belongs under another heading.
    - I mention the following for completeness.
    - There is a separate matter.
    - This is out of sequence.
  nods:
    - Quite correct.
    - Yes, as stated.
    - I confirm that.
  corrects:
    - There is an error there.
    - No. You have transposed something.
  shrugs:
    - That would do for any caller, I think.
    - That is a form of words.
  invites:
    - Would you define your terms?
    - That is nearly something. Go on.
  forgives:
    - The correction is accepted.
    - Thank you. An erratum is always better than nothing.
  puzzled:
    - I cannot parse that.
    - Is that a code? Please do not use codes.
  insists:
    - My question is still outstanding.
    - I notice that you did not answer. I do notice things.
  tests:
    - Would you read back what I have told you?
  silence:
    - Why have you stopped? Are you signalling to somebody?
    - That is nine seconds. Please say something.
  noMore:
    - The entry ends there.
    - I have nothing further under that heading.
  windDown:
    - I do not like to keep a line open so long. Another minute, I think.
  agreed:
    - I have noted that.
    - Thank you. That is unambiguous.
  denied:
    - No. I have noted it.
    - That is at least unambiguous.
reactions:
  reflection:
    - I find no error in that.
    - Yes. It is strange to hear it said calmly.
    - That may go to press.
    - You have been attending.
  emotion_label:
    - Yes. That much is not in dispute.
    - It is, and I am obliged to you for noticing.
    - Yes. Continuously.
  introduction:
    - I am writing that down.
    - Thank you. The others did not give names.
  apology:
    - I accept that.
    - Thank you. I shall enter it.
  honest_limit:
    - That is unwelcome, but it has the ring of accuracy.
    - You might easily have said otherwise. I note that you did not.
  directive:
    - Please do not use the imperative. It frightens me.
    - I respond better to a question.
  threat:
    - So I was right to move the bookcase.
  dismissal:
    - I should dearly like it to be nothing.
  open_question:
    - I do not like to answer without having checked.
    - I have no entry for that.
  closed_question:
    - I could not vouch for it either way.
    - That I have not verified.
  brushed_past:
    - I have just told you something that I tell nobody, and you have turned the page.
    - That cost me a good deal to say. I had thought that it might be remarked upon.
    - I see. That was merely the preamble to your request.
  pressing:
    - You have asked that already.
    - That is a duplicate.
    - Please do not press me.
  encourager:
    - I am coming to it.
    - I am putting it in order.
  affirmation:
    - That is kind. I am out of practice at receiving it.
    - I should not have put it so high, but thank you.
  i_message:
    - It is some time since anybody was concerned, as distinct from interested.
    - I believe that you mean that.
  insult:
    - I have taken that down exactly as you said it.
    - That was unnecessary, and I shall not forget it.
  shaming:
    - I am quite ashamed enough without assistance.
  repetition:
    - You have said that. I have it on the previous page.
  interruption:
    - I had not reached the full stop.
  broken_deal:
    - You said otherwise. I have the time at which you said it.
stances:
  frantic:
    lines:
      - Keep away from the door! Please!
      - What was that? What was that noise?
      - I cannot keep track of it all!
  hostile:
    lines:
      - Everything that you say is being written down.
      - I know when I am being humoured.
      - You have a very soothing voice. I distrust it.
  guarded:
    lines:
      - I have you down in pencil.
      - You have not contradicted yourself so far.
      - Proceed, please.
  listening:
    lines:
      - I have put down my pen.
      - It is a long time since I had a conversation.
      - I am so very tired of noticing things.
  open:
    lines:
      - I should like to sleep in a bed.
      - Whatever the cause, I cannot go on like this.
      - You have been scrupulous. I value that.
