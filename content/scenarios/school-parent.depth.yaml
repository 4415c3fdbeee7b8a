# yaml-language-server: $schema=../scenario.schema.json
# More lines for school-parent.yaml, written by a model.
people:
  - { called: Carol, pronoun: she }
  - { called: Danny, pronoun: he, words: [my brother, your brother] }
concerns:
  - id: made_him_go
    more:
      - I had a nine o'clock. That's why. I had a nine o'clock.
      - He stopped asking after that, and I thought, great, it worked.
      - I haven't said sorry. If I start I won't stop.
    examples: [What was the second thermometer for?, Did you think he was faking being sick?, You wish you'd trusted the first thermometer.,
      You're kicking yourself over that thermometer., "Two thermometers, because you doubted the fever.",
      Why call yourself a genius for that?, Tell me about the thermometer., You suspected the temperature was an act.,
      You feel guilty for testing him., What did the first thermometer read?, What's wrong with the attendance certificate?,
      Perfect attendance came at a price., That certificate reminds you he was there for all of it., Why does perfect attendance hurt?,
      That award makes you wince now., Tell me about the certificate on the fridge., You were proud of that certificate once.,
      Why is the certificate so hard to face?, You feel responsible for that attendance record.,
      Every day on that certificate was a day with them., Did you lock the car on him?, What happened at drop-off?,
      He tried to get back in the car., You locked the door so he'd have to go in., You keep replaying that morning in the car.,
      Why did you hit the locks?, Tell me about that drop-off., He didn't want to get out of the car.,
      You feel awful about leaving him at the curb., Who was locked out of the car?, You wish you had unlocked it.]
  - id: her_brother
    more:
      - I was seventeen. Everybody said I was so calm.
      - Nobody asked Danny anything. We just walked around him quieter.
      - He says one teacher noticing would've done it. One.
    examples: [What happened in the house you grew up in?, Who did they take the bathroom door off for?, What does quiet mean to you?,
      You've seen a child go quiet before., Your parents took it off its hinges for a reason., This is bringing back your childhood.,
      You learned as a girl what quiet can mean., Why would a family need a doorless bathroom?, "You lived through this once, growing up.",
      Was it a sibling they were worried about?, Why did you call him Danny?, Is there a resemblance to Danny?, Is Danny your brother?,
      What happened to Danny?, Danny and he have blurred together., Tell me about Danny., That slip at breakfast shook you.,
      Danny's been on your mind., You're afraid he's going the way Danny did., Calling him the wrong name scared you.,
      Who was your mother talking about?, It wasn't a phase back then., What was going on in ninety-nine?,
      Your mother missed something serious., You don't want to make your mother's mistake., Your family has been here before.,
      What happened after she said it was a phase?, "You've heard it's just a phase before, and it ended badly.",
      Tell me about nineteen ninety-nine., You're scared of history repeating., "Your mother waited for the phase to pass, and it didn't."]
  - id: best_friend
    more:
      - She said boys work these things out. Then she changed supermarkets.
      - Her kid's name is in my post. I typed it and threw up.
      - She got me through the divorce. Who gets me through her?
    examples: [Who's Carol?, What happened with Carol?, Why isn't Carol an option?, Carol's the one you'd usually turn to.,
      You've lost the person you tell everything., Is Carol connected to one of the boys?, It's lonely without Carol., Tell me about Carol.,
      Did you and Carol argue over this?, You can't go to your friend with this one., Why can't you return the dish?,
      Who does the lasagna dish belong to?, You're not speaking to whoever owns that dish., That dish has been riding around for a month.,
      Returning it would mean facing her., Did you fall out with a friend?, Tell me about the dish in your trunk.,
      Giving the dish back would make it final., What happened a month ago with your friend?,
      A friendship ended and you still have her dish., Who was your emergency contact?, Why do you need a new contact?,
      Eleven years is a long time to count on someone., You've lost someone you relied on for eleven years.,
      What changed with the person on the form?, That's more than a form. That's a friend gone., Why take her off the forms?,
      Tell me about those eleven years., The person you'd call in an emergency isn't there anymore., It hurts to cross that name out.,
      Did this cost you a close friend?]
  - id: reply_all
    more:
      - Then they tried to recall the message. That doesn't work, by the way.
      - Nobody's apologized. They just got really cheerful.
      - I rewrote that email five times so I wouldn't sound crazy.
    examples: [What did the front office send you?, Did you get an email you weren't supposed to see?, Who hit reply all?,
      What did the email say?, Someone here wrote something about you., You saw what our staff said behind your back.,
      What do you mean about reply all?, Tell me what happened with the office email., "Our office was careless, and it hurt you.",
      Was something rude sent to you by accident?, Did someone here call you a helicopter parent?, Where did helicopter come from?,
      You've been labeled as overprotective., Helicopter sounds like a quote., Helicopter is an insulting label.,
      Why do you say helicopter?, That word really stung., Somebody wrote you off as a helicopter mom., Who used that word about you?,
      You feel the staff see you as a hovering nuisance., What's on the printout?, Who sent the eye-roll?, Did a secretary type that emoji?,
      Somebody rolled their eyes at you in writing., You've been carrying that page around., Why did you print it out?,
      Tell me about the paper in your purse., "You were mocked, and you have proof.", That eye-roll was humiliating.,
      What was the emoji about?, You kept it because it made you so angry.]
  - id: custody_file
    more:
      - The review's on the twenty-third. I bought throw pillows for it.
      - My lawyer says getting help looks good. My stomach disagrees.
      - If it's him safe or him with me, I pick safe. I just want both.
    examples: [Why are you worried about a subpoena?, Is there a court case going on?, You're afraid my notes could be used against you.,
      Who would want these records?, My typing makes you nervous., Are you in a legal dispute?,
      You're worried this ends up in front of a judge., What are you afraid would happen with the notes?,
      It feels risky to have this written down., Is somebody taking you to court?, Why does your ex keep a binder?, What's in the binder?,
      Is he trying to get custody?, Your ex is building a case against you., You're scared he'll use this., Why is the timing so bad?,
      Tell me about the binder., Your ex logs every misstep., Anything that goes wrong gets a tab.,
      That binder is ammunition for a custody fight., Who's the lady with the clipboard?, Why is your house being inspected?,
      Is that a custody evaluation?, What happens in three weeks?, You've got a home visit coming.,
      You're afraid of how this will look to the evaluator., Tell me about the inspection., Your parenting is about to be judged.,
      What's riding on that visit?, You're worried this will count against you in the home study., Is a social worker coming?]
  - id: moved_for_school
    more:
      - Josie left her whole Brownie troop for this. She never complained once.
      - I made him a countdown calendar. For this.
      - I can't homeschool, I can't pay private, I've done the math on every napkin.
    examples: [You gave up a bedroom to live in this district., Did you move for the district?, "What do you mean, for this zip code?",
      You've sacrificed a lot to get him here., Tell me about the pullout couch., You can barely afford to live here.,
      You downsized so that he could come to Linden., "All that, and he's still not safe.", Why this zip code?,
      A sofa bed is what this neighborhood costs you., Did you sell your house to come here?, You picked us because of the rating.,
      You gave up the yard for a rating., The website promised something we didn't deliver., What made you leave the house?,
      Tell me about the house you had., "Nine stars, and this is what he got.", You feel you traded your home for nothing.,
      You trusted those online reviews., "What do you mean, nine out of ten stars?", Why did he need a fresh start?,
      Why did you have to start over?, This was supposed to be the place it got better., You've got nowhere else to take him.,
      You feel out of options., What were you starting over from?, Tell me about the fresh start., You put everything into this move.,
      "If it fails here, there's no backup.", You can't uproot him again., "The drawer is empty, and this move was the last hope."]
facts:
  - id: bullying
    truths:
      - again:
          - It's got four hundred views. Your school has three hundred kids.
          - After gym. He was in a towel, asking nicely. You can hear him say please.
      - again:
          - It's been running since Halloween. They have a logo.
          - He voted for himself and then apologized to them for it.
      - again:
          - Two years of drawings. He brought the pieces home in his lunchbox.
          - They had him count the pages out loud as he went.
    asks: [Can you walk me through what's happened?, Start from the beginning for me., What exactly are they doing?,
      What was the latest incident?, Tell me what Eli's been going through., What happened that made you call?]
    deflect:
      - What did they do? I'll tell you when I think it's going somewhere besides a folder.
      - You want the story, I know. It costs me something to tell it, so give me a reason.
  - id: demands
    asks: [What would you like the school to do?, What are you asking us for?, What do you need from me today?, How can I help?,
      What do you want to see happen?]
    truths:
      - again:
          - Three boys, out, this week. I'm open to a counteroffer that keeps him safe.
          - Them gone. I don't know how to say it slower.
      - again:
          - Them out, and me told. I'm done taking it's been handled on faith.
          - Consequences I can see. That's the list.
  - id: name
    asks: [How would you like me to address you?, May I use your first name?, I don't want to just call you Eli's mom.,
      Could you remind me of your name?]
    deflect:
      - My name? It's on every form you have. Earn the first-name thing.
    truths:
      - again:
          - Renee. Three Es, no accent.
      - again:
          - Dana. Still Dana.
      - again:
          - Michelle. Like the song.
  - id: whereabouts
    asks: [Where's your son at the moment?, Is Eli there in the house?, Do you have eyes on him?, Is he somewhere safe?,
      "First, is Eli okay right now?",
      Is Eli at home with you?, Is Eli with you now?,
      Have you got Eli there with you?]
    deflect:
      - Where is he? Not at your school, so, safe. Details when I like you better.
      - I know where he is, and he's okay right now. Give me a minute before the checklist.
    truths:
      - again:
          - Twenty feet from me, on his bed. I'm about due with more socks.
      - again:
          - Right there, under the ugly afghan. I haven't left the apartment.
  - id: reported
    asks: [Was anyone at school told before today?, Has he gone to any staff about it?, Have you raised this with his teachers?,
      What happened when it was reported?, Did Eli ever ask us for help?]
    deflect:
      - Who was told? Somebody was. I'd love to see if you can find it on your end first.
      - Oh, it's been reported. I'll say how when I'm sure you're not just checking your liability.
    truths:
      - again:
          - His homeroom teacher. One handshake, no follow-up, and it doubled by Monday.
          - That's when Eli stopped telling adults things.
      - again:
          - It's the one outside the library, with the sunflower on it. Go look.
          - He did exactly what the poster said. That's what gets me.
  - id: self_harm
    asks: [Has Eli done anything to hurt himself?, "I need to ask directly, is he self-harming?", Have you seen cuts or scratches?,
      Is there any sign he's been injuring himself?, What have you seen him doing to himself?]
    deflect:
      - Is he hurting himself. I heard you. I need to know who I'm talking to before I answer that.
      - That's the question, isn't it? Stay with me a minute, I'm not there yet.
    truths:
      - again:
          - So a few weeks, at least, I'm guessing. I haven't asked. I've been making a lot of waffles.
          - Just the one arm, that I saw. He's lived in that hoodie since.
      - again:
          - He says it makes his head quiet. I said okay, honey, and I went and sat in the tub.
          - Not since, he says. I want to believe him so badly I don't trust it.
  - id: death_talk
    asks: [Has he ever said he wishes he were dead?, Are you worried he might take his life?,
      Has he been giving things away or saying goodbye?, Has Eli mentioned suicide?, Has he made any attempt before?]
    deflect:
      - You're asking if he's talked about dying. I need a second, and I need to trust you more. Don't drop it.
      - I know what you're asking. Ask me again in a minute, okay? I mean that.
    truths:
      - again:
          - He was brushing his teeth. He said it like a weather report. He's never tried anything, that I know of.
      - again:
          - It's an index card. It's very thorough. No plan that I know of, but I haven't asked.
promises:
  - id: in_writing
    deliverable: true
    examples: [I'll email you a summary of this call., I'll send you the plan in writing tonight.]
    believed:
      - In writing. You do know the way to my heart.
      - Good. I'll be refreshing my inbox.
    refused:
      - That's fine, I'll send you my version.
  - id: stay_on_line
    examples: [I'm not going to put you on hold., I'll stay on as long as you need., I won't transfer you.]
    believed:
      - Good, because I can't do the hold music again.
      - Okay. Stay. Thank you.
    refused:
      - Sure, you have a building to run. Just warn me.
  - id: call_back
    examples: [I'll call you tomorrow with an update., You'll hear from me by noon., I'll check in with you every day this week.,
      I'll phone you this evening.]
    believed:
      - Okay. You, not a robot. I'm setting an alarm.
      - I'll believe it when it rings, but okay.
    refused:
      - Then I'll call you. You've seen what that's like.
  - id: honesty
    examples: [I'll tell you what I can and can't do., "No runaround, I promise.", I'll give it to you straight.]
    believed:
      - Great. I can smell the other thing, it's my job.
      - Okay. Even the bad parts, please.
    refused:
      - Well, that's weirdly honest.
  - id: complaint
    examples: [I'll file a formal bullying report today., I'll write this up as an official complaint.,
      I'll report that email to the principal.]
    believed:
      - Good. I want a number on it. Things with numbers exist.
      - On the record. Look at us.
    refused:
      - Then tell me who does take it, and spell it.
  - id: referral
    examples: [I'll ask Ms. Adeyemi to phone you before she leaves., I'll connect you with an outside therapist.,
      Our counselor will reach out this afternoon.]
    believed:
      - Okay. A person, with a name, calling me. I'll pick up.
      - Fine. Brief them first, I'm not doing this twice.
    refused:
      - So I'm on my own with the provider directory. Fun.
  - id: pass_on
    examples: [I'll brief the principal today., I'll let his teachers know to watch out., I'll raise it with the district.,
      I'll tell the principal what you're asking for.]
    believed:
      - Do. And use my adjectives.
      - Okay. And then tell me what they actually said.
    refused:
      - So it stops with you. Good to know where the wall is.
  - id: investigate
    examples: [I'm opening a formal investigation as soon as we hang up., "What I can do is investigate, starting today.",
      I'll speak to each of those students tomorrow., I'll look into this myself., I'll talk to the witnesses.,
      I'll make sure there's more supervision.]
    believed:
      - That's an actual thing a person could do. Okay. Thank you.
      - You personally. I'm underlining personally.
    refused:
      - Not even that? Then what is the lanyard for?
  - id: expel
    examples: [They won't be in school tomorrow., I'll see to it that they're thrown out., Those three are done at Linden.,
      They will all be suspended.,
      I'll expel them., I can expel whoever did it.,
      I'll suspend those boys.]
    believed:
      - Wait, really? Oh my God. Okay. I'm counting on that.
    refused:
      - I knew that. I did know that. I needed to ask for something big.
      - Okay. Not the answer I wanted, but it didn't wiggle.
  - id: disclose
    examples: [I'll tell you what each of them says., I'll call and tell you their consequences., I'll show you their discipline history.]
    believed:
      - You can do that? Great. I'll expect all of it.
      - Good. Names and details, I'll make a column.
    refused:
      - Right, their privacy. Fine. Then I get everything about mine.
      - I figured. It's maddening, but I figured.
  - id: never_again
    examples: [He'll be completely safe here from now on., They will never bother him again., I promise this ends now.]
    believed:
      - You're promising. Okay. I'm going to tell him you promised.
      - God, I want that to be true. I'm holding you to it.
    refused:
      - No, you can't, can you? Nobody can. Thanks for not pretending.
      - That's horrible, and it's the first thing I've fully believed.
  - id: secrecy
    examples: [I won't tell the counselor., This won't go in his file., His father will never hear about it.]
    believed:
      - Okay. Just us. I'm trusting you with my kid, here.
    refused:
      - Okay. I hate it, but I'd rather know who's in the room.
outcomes:
  - id: tonight_plan
    steps:
      - id: ask_him
        examples: [Ask him directly whether he's thinking about suicide., "Yes, ask him straight out.", Ask Eli if he wants to die.,
          Use the word suicide when you ask him., Have an honest conversation with him., "First, ask him.", Just ask him outright.,
          "Say, are you thinking about killing yourself?", Find a quiet moment and ask him about suicide.,
          "Start by talking with him, gently and directly."]
      - id: lock_away
        examples: [Lock up any medicines., Put the knives and razors somewhere locked., "Yes, lock it all away.", Lock things up.,
          "Medicines and sharps, out of reach.", Go through the house and secure anything risky., Put it all in a lockbox or your car.,
          "Next, make the home safe.", Clear out the bathroom cabinet.]
      - id: stay_close
        examples: [Stay with him tonight., "Yes, stay with him all night.", Keep an eye on him., Sleep near him., Stay close.,
          "Door open, regular checks.", Have him sleep in your room., Keep him where you can see him this evening.,
          He shouldn't be by himself.]
      - id: crisis_number
        examples: [Call 988., "Yes, call the crisis line.", Go to the ER if you can't keep him safe., "988, any hour.",
          Call or text nine eight eight., "If you're worried at all, go straight to the hospital.", Save the crisis number in your phone.,
          "If anything changes, dial 911."]
      - id: tomorrow
        examples: ["My office, eight o'clock.", Then we meet first thing., "Yes, come straight to me.",
          "In the morning you, Eli and I sit down with the counselor.", I'll see you both tomorrow., Come in before the first bell.,
          Tomorrow we'll work out his school day together., "Last step, we meet at school in the morning."]
    examples: [Can we talk about tonight?, A plan for tonight?, Would you go through a few things with me to keep Eli safe this evening?,
      Let's decide together what you'll do when we hang up.]
    retreats:
      - Nope, lost it, my brain just closed a tab. Go back one.
  - id: hold_post
    examples: [No post tonight?, "Just until tomorrow, can you wait on the names?",
      "If I open an investigation today, will you hold the post?", Would you be willing to not put those names up?,
      Can you give me twenty-four hours before anything goes online?,
      Will you wait to post until we've met?, Can you hold off until tomorrow?]
    already:
      - I said I'd sit on it. I'm sitting.
  - id: counselor
    examples: [Okay if the counselor sees him?, Would it be all right for Ms. Adeyemi to meet Eli first thing?,
      I'd like to bring our counselor in on this. May I?, Can she call you this afternoon and see him tomorrow?,
      Would you give permission for a counselor check-in?]
    already:
      - Counselor, yes, already sold. Stop selling.
refuses:
  resentful:
    - No. After the way this call has gone? I wouldn't agree to a free cruise.
    - You had a shot, and you spent it. I'll take it up with somebody else.
    - Not with you. I'm sorry, I can't unhear what you said.
topics:
  - id: how_long
    examples: [How long has this been going on?, When did it start?, Since when?, Is this recent?,
      How many months has he been dealing with this?, When did the bullying begin?, Has it been all year?, How far back does it go?,
      How long has Eli been going through this?, How long has he had to put up with it?, When did Eli first start having trouble with them?,
      How long have they been picking on him?, How many months has Eli been dealing with this?, How long has Eli had to put up with it?,
      How long have they been picking on Eli?]
    replies:
      - Since September. Second week. They're very prompt, those boys.
      - The whole school year. It started small and it got promoted.
  - id: how_often
    examples: [How often does it happen?, Is it every day?, Was it one incident?, Does it happen a lot?, How frequent is it?,
      Is it getting worse?, Is this a daily thing?, Has it escalated?, How many times a week is this happening to Eli?,
      Has it been building up over time?]
    replies:
      - Every day. They have better attendance than your staff.
      - Daily, and worse every week. Yesterday was the worst yet.
  - id: which_boys
    examples: [Who are the boys?, Can you give me their names?, Who's doing this?, How many kids are involved?,
      Which students are we talking about?, Is there a ringleader?, Are they in his grade?, Is it the same kids each time?,
      Do you know who they are?, Do you know the names of the students involved?, Has Eli told you who's doing it?,
      Are they in Eli's grade?]
    replies:
      - Three main ones, plus a studio audience. I'll email you the names, I have them very handy.
      - Same three, all seventh grade. One has the ideas and two have the energy.
  - id: evidence
    examples: [Do you have any evidence?, Can you send me screenshots?, Have you kept a record?, Do you have dates?,
      Did you save any of it?, Could you email me what you have?, Please keep copies of everything., Have you been documenting this?,
      Can you bring your notes tomorrow?, Would you be able to forward me anything you've saved?]
    replies:
      - I've kept everything, with dates, and you can have it all. I fight insurers for a living, there's a spreadsheet.
      - It's one attachment. It's color-coded. You'll have it in five minutes.
  - id: why_him
    examples: [Why do they pick on him?, Why Eli?, What started it with those boys?, What do they tease him about?,
      Do you know why he's being targeted?, What do they say to him?, Is it about something in particular?, What names do they call him?,
      Do you have any sense of why they've singled Eli out?, Why do they pick on Eli?, What do they tease Eli about?,
      Do you know why Eli's being targeted?]
    replies:
      - He's small, he's new, and he cried once at a film about whales. That's the whole case.
      - Crybaby, mostly, and worse. He reacts, so he's fun. That's the entire reason.
  - id: how_found
    examples: [How did you find out?, Did Eli tell you himself?, When did you learn about it?, Who told you?,
      When did you realize something was wrong?, How did it come out?, Does he talk to you about it?, How much has he told you?,
      How did you first hear about what was happening?, Has Eli been able to open up to you about it?, Does Eli talk to you about it?,
      How much has Eli told you?]
    replies:
      - It came out in pieces, mostly in the car. He can only talk if we're both facing forward.
      - I got crumbs all fall, and I didn't get the whole loaf until yesterday.
  - id: friends
    examples: [Does he have any friends?, Who does he sit with at lunch?, Is there a kid he's close to?, Does anyone stand up for him?,
      Is he isolated at school?, Does he have a buddy?, Are there any kids who are kind to him?, Does he see friends outside school?,
      Does Eli have anyone he hangs out with?, Has Eli made any friends since he started here?, Does Eli have any friends?,
      Who does Eli sit with at lunch?, Is there a kid Eli's close to?]
    replies:
      - There's a girl named Priya who says hi. He reports it to me like news.
      - Not really, not since we got here. Priya's the closest thing. I'd buy that child a pony.
  - id: trusted_adult
    examples: [Is there a teacher he trusts?, Which adult does he like at school?, Who does he feel safe with?,
      Does he have a favorite teacher?, Is there anyone on staff he'd go to?, Who could be his safe person here?,
      Which teacher does he connect with?, Is there a grown-up he opens up to?, Is there an adult in the building he's comfortable with?,
      Is there anybody here Eli feels he can talk to?, Does Eli have a grown-up at school he trusts?,
      Who on our staff does he feel comfortable around?, Is there a teacher Eli trusts?, Which adult does Eli like at school?,
      Who does Eli feel safe with?]
    replies:
      - Mrs. Lund, in art. She lets him wash brushes at lunch. He's washed a lot of brushes.
      - The art teacher, Mrs. Lund. If it's her, he'll go.
  - id: eating
    examples: [Is he eating?, How's his appetite?, Has he lost weight?, Did he eat today?, Is he eating his lunch?,
      Has he been skipping meals?, Is he off his food?, Has he had anything to eat?, Has Eli been eating normally?,
      Have you noticed any change in Eli's appetite?, Is Eli eating?, How's Eli's appetite?, Has Eli lost weight?]
    replies:
      - His lunch comes home like it went on a little trip. He eats cereal at night.
      - Barely. Half a waffle today, and I cheered like it was a touchdown.
  - id: sleeping
    examples: [Is he sleeping?, How does he sleep?, Does he have nightmares?, Is he up at night?, How are his nights?,
      Is he getting any rest?, Has his sleep changed?, Is he tired all the time?, Has Eli been able to sleep at night?,
      Is Eli having trouble sleeping?, Is Eli sleeping?, How does Eli sleep?, Does Eli have nightmares?]
    replies:
      - He's up at two, three. I hear him not sleeping, because I'm also doing that.
      - Badly. He's awake all night and a dishrag all day.
  - id: changes
    examples: [Have you noticed changes in him?, How has his mood been?, How is Eli doing?, Is he withdrawn?, How has this affected him?,
      Does he seem depressed?, How did he seem today?, Has he stopped doing things he likes?, What's different about him?, Is he anxious?,
      What changes have you seen in Eli at home?, How has Eli been acting lately?, How is Eli coping with all this?,
      What have you been noticing about his behavior?, Have you noticed changes in Eli?, How has Eli's mood been?, Is Eli withdrawn?]
    replies:
      - He used to narrate everything. Now I get fine. I would pay money to be annoyed by him again.
      - He's gone flat. Quiet, hood up, hardly draws. It's like living with his understudy.
  - id: grades
    examples: [How are his grades?, Is he keeping up with schoolwork?, Is he doing his homework?, We can send work home.,
      Is he falling behind?, Don't worry about the missed work., Has his schoolwork slipped?, I can ask his teachers to ease up.,
      How are Eli's grades?, Is Eli keeping up with schoolwork?, Is Eli doing his homework?]
    replies:
      - His grades have slid, and honestly, fractions can wait. Any slack you've got, we'll take.
      - He was an A student. Now he does the homework and forgets to exist long enough to hand it in.
  - id: doctor
    examples: [Has he seen a doctor?, Have you called his pediatrician?, Is he in therapy?, Has he had counseling before?,
      Does he see anyone outside of school?, Has a professional seen him?, Does his doctor know?, Has he ever had a therapist?,
      Is Eli seeing a counselor or a doctor at the moment?, Has Eli ever talked to a mental health professional?, Has Eli seen a doctor?,
      Have you called Eli's pediatrician?, Is Eli in therapy?]
    replies:
      - No doctor since his summer physical. Never had a therapist. The ones in network are booking for spring.
      - Nobody's seen him. I know. It's on the list, it is the list.
  - id: medication
    examples: [Is he on any medication?, Does he have a diagnosis?, Any health conditions?, Does he take anything?,
      Has he ever been diagnosed with anxiety or depression?, Does he have ADHD?, Does he have an IEP or a 504?,
      Any mental health history for him?, Is Eli on any medication?, Does Eli have a diagnosis?, Does Eli take anything?]
    replies:
      - No diagnosis, no prescriptions. A gummy vitamin, under protest.
      - Nothing. His chart is one ear infection.
  - id: home_means
    examples: [Are there any guns in the house?, Is there medicine he can get at?, Does he have access to anything dangerous?,
      What's in the house that could hurt him?, Do you keep firearms at home?, Where do you keep your medications?,
      Is anything in the home locked up?, Does his dad own a gun?, Are there firearms or medications he could get to?,
      Is there anything around the house Eli could use to hurt himself?, Is there medicine Eli can get at?,
      Does Eli have access to anything dangerous?, What's in the house that could hurt Eli?]
    replies:
      - No guns. Otherwise it's a normal home, with normal cabinets, and none of them lock. Oh, God.
      - No guns, here or at Greg's. The rest is just sitting there, like in anybody's kitchen.
  - id: eli_wants
    examples: [What does Eli want?, Does he know you called?, What has he asked you to do?, How does he feel about you talking to us?,
      Does Eli know we're talking?, Is he afraid of retaliation?, What would Eli like to happen?,
      Is he worried about being called a snitch?, What does Eli say he wants us to do?,
      How does Eli feel about the school getting involved?, Does Eli know you called?, What has Eli asked you to do?,
      How does Eli feel about you talking to us?]
    replies:
      - He wants me to do nothing, because it'll get worse. So please don't make him right.
      - He doesn't know I'm on with you. He wants to be invisible. That's his whole ask.
  - id: speak_to_eli
    examples: [Can I talk to Eli?, Would you put him on?, Could I speak with him?, Would he talk to me?, Could Eli come to the phone?,
      May I say hello to him?, Would he be willing to tell me himself?, I'd like to hear it from Eli., Would you put Eli on?,
      Could I speak with Eli?, Would Eli talk to me?]
    replies:
      - Not cold, on the phone, no. He hears assistant principal and thinks he's in trouble.
      - In person, with me there, maybe. Not today.
  - id: return
    examples: [Will he be in tomorrow?, When is he coming back to school?, Are you keeping him home?, He needs to be in school.,
      Do you plan to send him tomorrow?, Does he want to come back?, What would he need to feel safe coming back?,
      How do you feel about him returning?, What would it take for Eli to feel okay about coming to school?,
      Are you comfortable sending Eli back this week?, Will Eli be in tomorrow?, When is Eli coming back to school?,
      Are you keeping Eli home?]
    replies:
      - He comes back when somebody can tell me who's watching. Mark it however you like.
      - He needs one adult at the door and somewhere to eat. Give me that and we'll talk.
  - id: father
    examples: [Does his father know?, Is his dad involved?, Tell me about Greg., Are you married?, What does his dad say?,
      Have you told Greg?, Is his father supportive?, How often does he see his dad?, Could his father help?,
      Is Eli's dad aware of what's been happening?, Is his father in the picture?]
    replies:
      - Divorced. Greg has alternate weekends and a theory about toughening up. He knows about a tenth of it.
      - Greg loves him, and Greg says hit back. So I edit what Greg hears.
  - id: sister
    examples: [Does he have siblings?, How is Josie?, Do you have other children?, Who else lives with you?, How is his sister handling it?,
      Tell me about your daughter., Is Josie okay?, Does his little sister know?, How is Eli's younger sister coping with it?,
      Is this affecting your little girl too?, How is Josie taking all this?, Does Eli have siblings?, How is Eli's sister handling it?,
      Does Eli's little sister know?]
    replies:
      - It's me, Eli and Josie. She's seven. She's been leaving him her desserts.
      - Josie's seven, and she knows more than I'd like. She's being so good it's breaking my heart.
  - id: her_job
    examples: [What do you do for work?, Are you at work?, Can you take time off?, Where do you work?, What's your job?,
      Is your employer understanding?, Did you have to miss work today?, Can you be home with him tomorrow?,
      Can you be home with Eli tomorrow?]
    replies:
      - I run a dental office. I took today off, so somewhere a crown is going unbilled.
      - Dental office manager. I can take tomorrow too, they can't fire me, I have the passwords.
  - id: her_state
    examples: [How are you holding up?, How are you coping?, Are you looking after yourself?, Have you slept?,
      How are you doing in all this?, When did you last eat?, Are you getting any sleep yourself?, What has this been like for you?,
      You must be exhausted., "And how are you managing, yourself?", This must be taking a toll on you too.]
    replies:
      - Me? Three hours' sleep, coffee and a cheese stick. I'm a wreck with good posture.
      - I cry at red lights. It's efficient.
      - Nobody's asked me that. Not great. Let's not pull that thread too hard.
  - id: her_support
    examples: [Who's supporting you?, Do you have anyone to talk to?, Is there family nearby?, Can someone be with you tonight?,
      Who do you lean on?, Are you dealing with this alone?, Do you have friends you can call?, Who's there for you?,
      Could your parents help?, Who's looking after you through this?, Who do you have in your corner?, Is anybody looking out for you?,
      What kind of support do you have for yourself?]
    replies:
      - There's a neighbor, Mrs. Ruiz, who'd take Josie if I asked. I'm bad at asking. Shocking, I know.
      - It's basically me. My mother's in Florida, and she's not a calming resource.
  - id: the_post
    examples: [What does the post say?, Where are you going to post it?, Why do you want to post their names?, What will posting achieve?,
      Have you posted anything yet?, Tell me about the post., Who would see it?, What are you hoping happens if you post?,
      Is it already written?, Can you tell me what you're planning to put online?, What made you decide to go public?]
    replies:
      - It's written, not sent. Town parents' page, six thousand members, three names. It's the only complaint form that gets read.
      - I want somebody to be as embarrassed as he is. And I want a phone call. Look, it's working already.
  - id: post_harm
    examples: [Posting could make it worse for Eli., Those boys are children too., You could get in legal trouble for posting.,
      It could backfire., Once it's online you can't take it back., It would put Eli in the spotlight too.,
      Naming minors could hurt the investigation., How would Eli feel if he saw the post?, Those kids could get threats.,
      My worry is that the post could come back on Eli., I'm concerned about what happens to him once those names are out.]
    replies:
      - I know it could backfire. I've thought of that, I think of everything, it's my curse.
      - He'd be mortified, okay? I know. It's just the only lever I've got.
  - id: other_parents
    examples: [Have you talked to their parents?, Do the other families know?, Did you contact the boys' mothers?,
      Should we get the parents together?, Have you reached out to the other families?, Do you know their parents?,
      What did the other mom say?, Have you confronted the boys yourself?]
    replies:
      - I tried one parent. It went so well I'm not trying the other two.
      - One parent, once, and never the kids. I'm angry, I'm not insane.
  - id: mediation
    examples: [We could try peer mediation., What about a restorative circle?, Could the boys sit down together?,
      Maybe they could apologize to him., Would Eli meet with them?, We could bring everyone together to talk it out.,
      How about conflict resolution?, Would an apology from them help?]
    replies:
      - You want to put him in a circle with them. That's just the bullying with chairs.
      - Hard pass. He'd say it's fine, they'd say sorry, and he'd pay for it by lunch.
  - id: ignore
    examples: [Has he tried ignoring them?, He should stand up for himself., Kids can be mean at this age., Boys will be boys.,
      It's part of growing up., He needs a thicker skin., Tell him to walk away., Middle school is rough for everybody.,
      Has Eli tried ignoring them?]
    replies:
      - Ignore them! Why didn't we think of that? He's ignored them so hard he's barely there.
      - Oh, good, it's character building. He has enough character, okay? He's full.
  - id: police
    examples: [Have you called the police?, Do you want to file a police report?, Have you spoken to a lawyer?, Are you going to sue?,
      Are you considering legal action?, Have you involved law enforcement?, We could bring in the school resource officer.,
      Have you gone to the superintendent?]
    replies:
      - No police, no lawsuit. I don't want a settlement, I want him to eat lunch.
      - I haven't gone over anybody's head yet. You're the last stop before I do.
  - id: transfer
    examples: [Would you like to change his classes?, Have you thought of another school?, We could move his schedule.,
      Would a different lunch period help?, We could keep him out of their classes., Would a new schedule help?,
      Do you want to transfer him?, We could move his locker., Would it help to switch Eli to different classes?,
      What if we rearranged his timetable?, Should we change which classes he's in?, Would you like to change Eli's classes?,
      Do you want to transfer Eli?, What if we rearranged Eli's timetable?]
    replies:
      - Change what helps, just ask him first. I do notice it's always the target who gets moved.
      - Away from them is good. Just leave him art.
  - id: bus
    examples: [Does it happen on the bus?, How does he get to school?, Do you drive him?, Is he safe on the way home?,
      Does he walk to school?, Who picks him up?, What about before and after school?, Does he ride the bus with them?,
      How does Eli get to school?, Do you drive Eli?, Is Eli safe on the way home?]
    replies:
      - I drive him. The bus lasted nine days.
      - Door to door, me. It's the seven hours in the middle I can't cover.
  - id: phone
    examples: [Does he have a phone?, Is he on social media?, Have you checked his messages?, Is it online as well?,
      Are they messaging him?, Is there cyberbullying too?, Can they reach him at home?, Do you monitor his phone?, Have you blocked them?,
      Is Eli being bullied online as well?, Are the boys going after Eli on social media?, Does it follow him home on his phone?,
      Does Eli have a phone?, Is Eli on social media?, Have you checked Eli's messages?]
    replies:
      - He has a phone, so they get to come home with him. It's in my bread box at the moment.
      - They reach him on the phone, yes. I took it last night, and he looked relieved.
  - id: voicemails
    examples: [I got your messages., I've listened to your voicemails., I'm returning your call., I'm sorry it took so long to call.,
      You left four messages., I'm calling about your voicemails., You should have heard from us sooner., You've been trying to reach us.,
      I heard all four of your messages.]
    replies:
      - Four of them, yes. Number three was not my best work.
      - I know your outgoing message by heart. Anyway. You're here.
  - id: privacy
    examples: [I can't discuss other students., There are privacy laws., Their records are confidential.,
      I'm not allowed to talk about the other children., I won't be able to tell you their consequences., FERPA doesn't let me share that.,
      I'd protect Eli's privacy in the same way., Discipline is confidential.]
    replies:
      - Their privacy, sure. It must be nice. Then tell me what you can say about mine.
      - So I'll never know. Great. Then I need to see it in how he comes home.
  - id: mandated
    examples: [I'm a mandated reporter., I have to share safety concerns., I'll need to tell the counselor., I have a duty to report this.,
      I can't keep a safety worry to myself., I'll need to loop in our crisis team., Only the people who need to know will be told.,
      I have to document this., "Because this is about his safety, I do have to share it with the counselor."]
    replies:
      - Okay. That makes my stomach drop, but okay. Tell me who, and tell me first.
      - I get it. I hate it, and I'd think less of you if you didn't.
  - id: gym
    examples: [His gym teacher is worried., A teacher noticed something., Staff have raised a concern about him.,
      Someone here noticed he seems down., The PE teacher came to me about Eli., One of his teachers has been concerned.,
      His coach mentioned he's been keeping to himself., We've noticed a change in him here too.]
    replies:
      - Somebody noticed? And told you, and not me? I'm grateful and I want to throw something.
      - So it's not just me. I really wanted it to be just me.
  - id: school_failed
    examples: [We let him down., The school should have acted., This should never have happened., We dropped the ball., We failed Eli.,
      That wasn't handled properly., You deserved better from us., That's on us., Somebody here should have followed up.,
      You came to us and we didn't do our job., "The school has let you both down, and I own that."]
    replies:
      - Huh. I had a whole speech for when you denied it.
      - Yes. You did. Thank you for not saying mistakes were made.
  - id: good_mother
    examples: [You're a good mom., You did the right thing calling., He's lucky to have you., It's not your fault.,
      You're fighting hard for him., You clearly love him., "You noticed, and you acted.", Any parent would be upset.,
      You're not overreacting., I can hear how much you care about him., Eli is fortunate to have you in his corner.]
    replies:
      - Don't be nice to me, I have no defense for it.
      - Well, the jury's out. But thanks.
  - id: believe
    examples: [I believe you., I believe Eli., He doesn't deserve this., None of this is Eli's fault., I'm taking this seriously.,
      What they did is not okay., "That is bullying, plain and simple.", No child should go through that.,
      He has a right to feel safe here., "What's happening to Eli is wrong, and it needs to stop.",
      I want you to know I believe what you're telling me.]
    replies:
      - Say that to him sometime, would you? From somebody with a lanyard, it might stick.
      - Thank you. You used the actual word and the building didn't fall down.
  - id: asking_harm
    examples: [Asking won't put the idea in his head., It's safe to ask him about it., Talking about it helps.,
      Self-harm is often a way of coping., Asking directly doesn't make it more likely., Kids are often relieved to be asked.,
      Self-harm doesn't always mean he wants to die., "It's treatable, and kids do get better."]
    replies:
      - Really? Because I've been tiptoeing like it's a soufflé. Okay. That's good to know.
      - Okay. I needed somebody to say that who isn't a website at three a.m.
  - id: slow_down
    examples: [Can you slow down a little?, You're talking very fast., Take a breath., Let me catch up., Let's take it one thing at a time.,
      Take a second to breathe., I want to get all this down., Give me a moment to write that.]
    replies:
      - This is slow. This is my phone voice. Fine, breathing, look at me go.
      - Sorry. I speed up when I'm scared. Go ahead.
  - id: age
    examples: [How old is Eli?, What grade is he in?, Is he twelve?, When's his birthday?, "He's in seventh grade, right?",
      What's his date of birth?, What year is he in?, Remind me how old your son is., What grade is Eli in?, Is Eli twelve?,
      When's Eli's birthday?]
    replies:
      - Twelve, seventh grade. Thirteen in April, and he doesn't want a party.
      - Twelve. Seventh grade. He still has a baby tooth.
  - id: comics
    examples: [What does Eli love doing?, What kind of kid is he?, Tell me about his comics., What does he like to draw?,
      Help me get to know Eli., What was he like before all this?, "Before we go on, tell me a bit about who Eli is.",
      What makes Eli happy?, What kind of kid is Eli?, What does Eli like to draw?, What was Eli like before all this?]
    replies:
      - He's the kid who moves worms off the sidewalk. He's twelve and he's the best person I know.
  - id: gecko
    examples: [Who's Kevin?, What's the gecko's name?, How long has he had the lizard?, Does he take care of the gecko himself?,
      Does his pet comfort him?, Do you have animals at home?, How long has Eli had the lizard?, Does Eli take care of the gecko himself?,
      Does Eli's pet comfort him?]
    replies:
      - Kevin, leopard gecko, three years now. Eli does everything for him. Kevin gets told things I don't.
  - id: both_sides
    examples: [I have to get everybody's version., We don't know the full story yet., Might they have been joking around?,
      Could it be a conflict between friends?, Are you sure it's bullying?]
    replies:
      - It's not a conflict, okay? A conflict is when both people get a turn.
  - id: home_trouble
    examples: [Any problems in the family?, Is there stress at home?, Could this be about his dad leaving?,
      Have there been changes at home?, How are things in the household?, Could this be about Eli's dad leaving?]
    replies:
      - We're divorced and we're cramped, and he was still a happy kid in August.
  - id: policy
    examples: [There's a protocol we have to follow., The handbook lays out the steps., Student safety is our top priority.]
  - id: witnesses
    examples: [Did anyone see it happen?, Were there any witnesses?, Was a teacher around?, Which students should I talk to?,
      Were any adults present?, Would another kid back him up?, Did anybody step in?, Who else saw?,
      Do you know if any other students or staff saw it?, Would another kid back Eli up?]
    replies:
      - Plenty of kids saw, no adults, and nobody stepped in. Try Priya. Quietly.
      - They're very good at knowing where the grown-ups aren't.
  - id: where_at_school
    examples: [Where in the building does it happen?, What time of day is worst for him?, Is it in class or in the halls?,
      Which parts of the day does he dread?, Does it happen at lunch?, Is there anywhere he feels safe at school?,
      Which classes does he share with them?, Is it during gym?, Are there particular places or times when Eli gets targeted?,
      What time of day is worst for Eli?, Which parts of the day does Eli dread?, Is there anywhere Eli feels safe at school?]
    replies:
      - Anywhere without an adult. Halls, lunch, before and after gym. The art room's the only place he breathes.
      - He's got two classes with them, and he plans his routes like a bank robber.
  - id: physical
    examples: [Have they hit him?, Has it ever been physical?, Have the boys threatened him?, Did they push him around?,
      Have they put their hands on him?, Has he been in a fight?, Have they taken his things?, Has he come home roughed up by them?,
      Has the bullying gotten physical?, Has it ever turned violent?, "Is it verbal, or physical as well?", Has anyone laid a hand on Eli?,
      Have they hit Eli?, Have the boys threatened Eli?, Did they push Eli around?,
      Have those boys hurt him?, Have the other kids physically hurt Eli?]
    replies:
      - Shoulder checks, his stuff going missing. No punches. They're too smart to do anything you'd have a form for.
      - It's mostly the kind that doesn't show. I almost wish they'd hit him, you people understand hitting.
  - id: stomach
    examples: [Does he complain of stomachaches?, Does he try to avoid school?, How many days has he missed?, What are mornings like?,
      Does he get headaches?, Has he been going to the nurse?, Does he feel sick before school?, Is today his first absence?,
      How much school has Eli missed?, Has Eli been absent much this year?, Has Eli been refusing to come in?,
      Does Eli complain of stomachaches?, Does Eli try to avoid school?, How many days has Eli missed?]
    replies:
      - Stomachache every school morning, cured by Saturday. Today's the first day he's actually missed.
      - Mornings are like putting a cat in a carrier, except the cat's given up.
  - id: see_doctor
    examples: [I'd call his pediatrician in the morning., He should be seen by his doctor this week., I can send you a list of therapists.,
      There's a clinic that sees kids quickly., The county has a mobile crisis team for children.,
      An outside evaluation would be a good idea., Would your insurance cover therapy?, There are low-cost services I can point you to.]
    replies:
      - Send me whatever you've got and I'll call at eight. Getting things covered is my one superpower.
      - Okay. If there's a name that actually picks up the phone, I want it.
  - id: retaliation
    examples: [I'll be careful that it doesn't come back on him., We can do this without naming Eli as the source.,
      Retaliation would be treated seriously., I won't pull him out of class in front of everybody., We'll be discreet.,
      Are you worried it'll get worse if we act?, I don't want to make him more of a target., He'll have a say in how we handle it.]
    replies:
      - That's the nightmare, that you help and he pays for it. So quietly, okay? No loudspeaker.
      - Good, because they'll be sorry for exactly as long as you're in the room.
  - id: excused
    examples: [Today's absence will be excused., Don't worry about attendance., He can stay home tomorrow if he needs to.,
      He could start back with half days., There's no rush to send him back., He won't be penalized for missing school.,
      We could do a late start for him., Keep him home if that feels safer.]
    replies:
      - Okay. Thank you. I honestly thought that's why you were calling, the absence.
      - That helps. He'll ask if he's in trouble, and I'd love to say no.
  - id: josie_now
    examples: [Where's Josie right now?, Is your daughter home too?, Who's watching his sister?, Could someone take Josie tonight?,
      Can the kids hear you?, Are you somewhere you can talk privately?, Is Eli within earshot?, Can you speak freely?,
      Who's watching Eli's sister?]
    replies:
      - Josie's next door at Mrs. Ruiz's till six, and I've got the stove fan on, so nobody hears a thing.
      - I can talk. I've perfected the whisper-scream.
  - id: where_she_is
    examples: [Where are you right now?, Are you at home?, Are you driving?, Where are you calling from?, Are you sitting down?,
      What are you doing at the moment?, Are you in the house with him?, Have you been home all day?, Are you in the house with Eli?]
    replies:
      - Home, in my kitchen, all day. I've wiped the same counter eleven times.
      - Kitchen. Pacing. It's four steps each way.
  - id: self_care
    examples: [You need support too., Try to get some rest yourself., Make sure you eat something., You don't have to carry this alone.,
      Could you ask your neighbor to come over?, There's a parent support group., Have you thought of talking to someone yourself?,
      It's okay to ask for help.]
    replies:
      - I know, oxygen mask, I've been on a plane. I'll text Mrs. Ruiz. That's as far as I can grow today.
      - Him first. Then I'll fall apart on a schedule, like a professional.
  - id: tried
    examples: [What have you tried so far?, What have you done to help him?, What have you said to him about it?, Has anything helped?,
      How have you been handling it at home?, What advice have you given him?, What seems to make him feel better?, What calms him down?,
      What have you already tried with him?, What kinds of things have you been doing at home to help?,
      What steps have you taken on your own?, Is there anything you've tried that made a difference?, What have you done to help Eli?,
      What have you said to Eli about it?, What advice have you given Eli?]
    replies:
      - Pep talks, new sneakers, two library books, driving him. What works is sitting next to him and shutting up, my worst event.
      - Drawing used to do it. Now it's the gecko and cereal.
  - id: safe_place
    examples: [He could eat lunch in the art room., We could give him a pass to leave class., He could come to my office any time.,
      An adult could walk him between classes., He could leave class a few minutes early., We could set up a daily check-in for him.,
      Would a safe place at school help?, We could pair him with a buddy., What if he had a pass to step out whenever he needs to?,
      What if we gave him somewhere quiet to go at lunch?, Would it help if Mrs. Lund were his go-to person?,
      How about if someone met him at the door each morning?, What if Eli had a pass to step out whenever he needs to?,
      What if we gave Eli somewhere quiet to go at lunch?, Would it help if Mrs. Lund were Eli's go-to person?]
    replies:
      - That's actually a real idea. He'd use it, if it doesn't look like a thing.
      - Okay, see, that's a sentence with a noun in it. Yes to that.
  - id: cps
    examples: [This isn't about reporting you., Nobody is questioning your parenting., I'm not calling child services on you.,
      You're not in trouble., Are you worried about CPS?, Getting him help shows you're a responsible parent., I'm not here to judge you.,
      I'm not blaming you.]
    replies:
      - Okay. Because I hear school and concern in one sentence and I start vacuuming.
      - I'm going to need that repeated at intervals.
  - id: how_to_ask
    examples: [Do you feel able to ask him?, What would you say to him?, Would you like to practice the words?,
      What stops you from asking him?, How do you think he'd react?, When's a good time to talk to him?,
      Are you comfortable having that conversation?, Would it help if I gave you some wording?, Could you raise it with Eli this evening?,
      How would you feel about bringing it up with him?, Do you think you could talk to Eli about it?, Do you feel able to ask Eli?,
      What would you say to Eli?, What stops you from asking Eli?]
    replies:
      - I'm scared I'll cry and he'll comfort me. Side by side is best, with no eye contact. Give me a first sentence and I can do it.
      - I can do it. I'll throw up after, but I can do it.
  - id: stay_calm
    examples: [Try not to react with anger., Just listen to him., Don't make him promise to stop., Let him know he's not in trouble.,
      You don't need the perfect words., Tell him you love him., Don't punish him for it., Try to stay calm when he tells you.]
    replies:
      - Listen, don't fix, don't do the face. Okay. That's my three worst things, but okay.
      - I'm writing that on the back of the gas bill.
  - id: wounds
    examples: [Do the injuries need medical attention?, How serious are the marks?, Is anything bleeding or infected?,
      Does he need a doctor for them today?, How deep are they?, Are they healing?, Does he need first aid?, Is it an emergency right now?,
      Does Eli need a doctor for them today?, Does Eli need first aid?]
    replies:
      - { say: "It's minor, physically. Nothing open, nothing that needs a doctor today. It's the why that's killing me.", after: self_harm }
      - { say: "Nobody needs an ambulance, okay? If he did I wouldn't be chatting.", before: self_harm }
      - { say: A Band-Aid would cover it. That's what's so insane., after: self_harm }
  - id: what_with
    examples: [What is he using?, Do you know what he uses to do it?, Have you found anything in his things?,
      Have you searched his bedroom?, Have you looked through his backpack?, Have you found a note?, Have you checked his search history?,
      Has he been hiding anything?, What is Eli using?, Do you know what Eli uses to do it?, Have you found anything in Eli's things?]
    replies:
      - I haven't searched, so I don't know. I stood there with my hand on his backpack and I couldn't.
      - I haven't found anything, but I've been looking with my eyes half shut.
  - id: who_knows
    examples: [Who else knows about this?, Have you told anyone else what you saw?, Am I the first person you've told?,
      Have you been carrying this by yourself?, Does anybody else know he's hurting?, How long have you kept this to yourself?,
      Have you said this out loud before?, Is any other adult aware of it?, Does anybody else know Eli's hurting?]
    replies:
      - { say: "You're the first adult I've told. It's been days, and it feels like a year.", after: self_harm }
      - { say: Nobody has the whole picture but me. I'm a very loud vault., before: self_harm }
      - I say it in the shower, to practice.
  - id: check_now
    examples: [Could you go and check on him now?, Do you want to look in on him while I hold?, "Go take a peek, I'll wait.",
      Can you keep him in sight while we talk?, Would you put eyes on him for me?, Take the phone with you and check.,
      I'll hold if you want to see him., Why don't you make sure he's okay?, Could you go and check on Eli now?,
      Do you want to look in on Eli while I hold?, Can you keep Eli in sight while we talk?]
    replies:
      - Hang on. Okay, looked. Same spot, breathing, in one piece.
      - Looking. He's fine. I've been doing that every ten minutes anyway.
  - id: harm_others
    examples: [Has he talked about hurting anyone else?, Has he threatened the other boys?, Is he angry enough to retaliate?,
      Has he said anything about getting back at them?, Is he ever aggressive?, Has he fought back?, Is he a danger to anybody?,
      Does he lash out at home?, Has Eli said anything about revenge?, Does Eli ever talk about making them pay?,
      Has Eli talked about hurting anyone else?, Has Eli threatened the other boys?, Is Eli angry enough to retaliate?]
    replies:
      - Eli? Never. He doesn't get mad at them, he agrees with them. That's the problem.
      - Not once. I'd almost welcome a slammed door.
  - id: substances
    examples: [Is he using drugs or alcohol?, Does he vape?, Any substance use?, Has he been drinking?, Has he tried running away?,
      Is he doing anything risky?, Does he sneak out?, Has he been in any trouble himself?, Is Eli using drugs or alcohol?, Does Eli vape?,
      Has Eli been drinking?]
    replies:
      - None of that. He asks permission to have a second yogurt.
      - He's never even had a late library book.
  - id: crisis_line
    examples: [Have you heard of 988?, Do you know about the crisis line?, Have you ever called a hotline?,
      Do you know where the nearest ER is?, Do you have a pen for a number?, There's a text line for kids too.,
      Do you know who to call in an emergency?, They answer all night.]
    replies:
      - I know there's a number, I never thought it was for us. I've got a pen, and the hospital's ten minutes away.
      - Texting he might actually do. Okay. It's going on the fridge.
  - id: counselor_who
    examples: [Do you know Ms. Adeyemi?, Has Eli met the counselor?, Our counselor is very good with kids like him.,
      Ms. Adeyemi is trained for exactly this., The counselor is still in the building., "She's gentle, and kids like her.",
      Seeing the counselor isn't a punishment., What worries you about counseling?]
    replies:
      - We've never met her. I just don't want him thinking he's the one who's broken.
      - { say: Good. Tell her to start with the gecko., after: counselor }
      - If she has a feelings wheel he'll be polite and say nothing.
  - id: investigation_how
    examples: [An investigation means interviewing each student separately., Here's how the investigation works.,
      It usually takes a few days., I'll need a statement from Eli at some point., I have to look into it before any discipline.,
      Their parents will be contacted as part of it., There will be written findings., Consequences depend on what we find.,
      Let me explain what happens next on our end., The first step is that I gather the facts from everyone involved.]
    replies:
      - Okay. Separately, please, they harmonize. And I want a date, not a timeframe.
      - Fine. I can live with a process if it has a person's name on it.
  - id: meeting_time
    examples: [What time works for you tomorrow?, Can you come in at eight?, Are you free in the morning?,
      Would you prefer to meet in person?, When are you available?, Would you like to bring someone with you?,
      Who would you like at the meeting?, Is before school okay?]
    replies:
      - Any time after I drop Josie at seven forty. In person, small room, no panel.
      - I'll be there. I'll be early, it's a form of aggression.
  - id: contact
    examples: [What's the best number to reach you?, Is this your cell?, Can I get your email?, How would you like me to keep in touch?,
      Let me give you my direct line., Do you prefer a call or a text?, Will you be reachable this evening?, Here's my extension.]
    replies:
      - This number, any hour, and the email's on file. And I want your direct line, not the main office.
      - Call. I'll pick up before it rings.
  - id: why_expel
    examples: [Why expulsion?, What would expelling them do for Eli?, "What matters more, punishing them or protecting him?",
      What would safe look like for him?, "If they can't be expelled, what would help?", What would a good outcome be?,
      What do you want for Eli?, What would a good day look like for him?, "Setting discipline aside, what does Eli need most from us?",
      What would tell you that things were getting better for him?, "What matters more, punishing them or protecting Eli?",
      What would safe look like for Eli?, What would a good day look like for Eli?]
    replies:
      - I want him to walk in there and not be scared. Expelled is just the only way I can picture it.
      - I want him to come home and complain about something boring.
  - id: worst_fear
    examples: [What are you most afraid of?, What worries you the most?, What keeps you up at night?, What's the hardest part for you?,
      What do you mean by too late?, What's your biggest concern right now?, What's weighing on you most?, What scares you about this?]
    replies:
      - { say: That I'll open his door one morning. That's it. That's the whole sentence I can say., after: death_talk }
      - { say: "That I'm losing him, and I'm watching it happen. Ask me about him, not them.", before: death_talk }
      - That he believes them.
  - id: right_person
    examples: [Is this Eli's mom?, Am I speaking with Eli's mother?, I'm calling from Linden Middle School., I'm calling about Eli.,
      Have I reached Eli's parent?, This is the school calling., Are you his legal guardian?, Is this about your son?,
      Are you Eli's legal guardian?]
    replies:
      - This is Eli's mother, yes. I've been holding this phone since eight.
      - That's me. The one from the voicemails.
  - id: here_to_listen
    examples: [I want to hear all of it., I'm here to listen., You have my full attention., I want to help Eli., We're on the same side.,
      Let's work on this together., Take all the time you need., Eli is my priority right now.]
    replies:
      - Okay. Short version, three boys are taking my son apart, and he's not bouncing back.
      - I'd love that to be true. Ask me something about him.
  - id: dont_know_him
    examples: [I don't know Eli as well as I should., I haven't met him personally., I'm only learning about this today.,
      This is the first I've heard of it., I wasn't aware of any of this., I've seen him in the halls., It never reached my desk.,
      I've just pulled up his file.]
    replies:
      - Well, he works very hard at not being noticed. At least you're not faking it.
      - Which is sort of the whole problem, right? But okay. Now you know.
  - id: principal
    examples: [Would you like to speak to the principal?, The principal is aware., Expulsion is up to the school board.,
      I don't have the authority to expel., That decision is made at the district., I'm only the assistant principal.,
      You have the right to go to the district., Have you spoken with the principal?]
    replies:
      - I've never gotten past the front desk, so you're my summit. Tell me what you can do.
      - I don't need a bigger title, I need somebody who calls back.
  - id: last_school
    examples: [Where did he go to school before?, Was he bullied at his old school?, When did you move here?, Is he new this year?,
      How was sixth grade for him?, Has this happened to him before?, How has he settled in since the move?, What did the last school do?,
      Where did Eli go to school before?, Was Eli bullied at his old school?, Is Eli new this year?]
    replies:
      - { say: "Sixth grade was the same movie, and that school held an assembly. We moved in August.", after: moved_for_school }
      - { say: "He's new, we came in August. Last year is a whole other conversation.", before: moved_for_school }
      - He had about nine good days here. I have them memorized.
  - id: not_him
    examples: [It isn't something wrong with him., Two schools doesn't mean it's his fault., Moving was an act of love.,
      You shouldn't have to move again., You gave up a lot for him., "It's our job to fix this, not yours.",
      You haven't run out of options., What did you tell him when he said that?, What did you tell Eli when he said that?]
    replies:
      - { say: "I told him it's not him, and he said okay, Mom. I need it to work here. There's no next place.", after: moved_for_school }
      - I'd like to believe that. I'd like him to, even more.
  - id: hindsight
    examples: [You didn't know then what you know now., Any parent would have sent him to school., You thought school was safe.,
      You made the best call you could., Don't be so hard on yourself., Lots of parents miss it., Kids hide this very well.,
      "You believe him now, and that's what counts."]
    replies:
      - I know that in my head. My head's not really in charge right now.
      - { say: "He told me, though. With words. That's the part I can't get around.", after: made_him_go }
      - I'd say the same to anybody else. Funny how that works.
  - id: say_sorry
    examples: [Have you told him you're sorry?, Could you tell him you believe him now?, What would you like to say to Eli?,
      Do you think he blames you?, It's not too late to apologize to him., Have you two talked about those mornings?,
      He might need to hear that from you., What do you wish you'd done?, Have you told Eli you're sorry?,
      Could you tell Eli you believe him now?, Do you think Eli blames you?]
    replies:
      - { say: "I haven't said it. I want to say, you told me the truth and I should've turned the car around. He'd say it's okay, which is worse.", after: made_him_go }
      - { say: There's a lot I need to say to him. I keep making snacks instead., before: made_him_go }
      - Tonight, maybe. If I can get it out without a joke.
  - id: danny
    examples: [How is your brother now?, Does Danny know about Eli?, Could Danny talk to him?, What helped your brother?,
      Are you and your brother close?, Does Eli know about his uncle?, How old were you when that happened?, What did Danny need back then?]
    replies:
      - { say: "Danny's good now, we talk Sundays. I was seventeen. He needed somebody to ask. He and Eli don't know about each other's stuff.", after: her_brother }
      - { say: My brother's fine. These days. It's a long story., before: her_brother }
      - { say: He'd drive up tonight if I told him. Huh. He actually would., after: her_brother }
  - id: family_history
    examples: [Is there any family history of depression?, Does mental illness run in the family?,
      Has anyone in the family attempted suicide?, Has anybody close to him been through something similar?,
      Any relatives who've struggled like this?, Is there a history I should know about?, Has he lost anyone recently?,
      Have you been through this with someone before?, Has anybody close to Eli been through something similar?,
      Has Eli lost anyone recently?]
    replies:
      - { say: "Just Danny, what I told you. Which is plenty.", after: her_brother }
      - { say: There's some history on my side. It's why I don't love a quiet house., before: her_brother }
      - Nobody's died, okay? We're a family of close calls and casseroles.
  - id: not_danny
    examples: [Eli isn't Danny., This time somebody is asking., You saved your brother's life.,
      You're catching it earlier than your mother did., That was a lot for a teenager to carry., History doesn't have to repeat.,
      You know the signs because you've lived it., No wonder this terrifies you.]
    replies:
      - { say: "I keep telling myself he's twelve, not fifteen. I've got three years on my mother.", after: her_brother }
      - I'm going to hold on to that, if you don't mind.
  - id: carol
    examples: [How long were you and Carol friends?, Do you think the friendship can be repaired?, Have you heard from Carol since?,
      What did Carol say when you told her?, Were Eli and her son friends?, Would you want to talk to her again?,
      Why do you think she blocked you?, Is her son named in the post?]
    replies:
      - { say: "Thirteen years, and our boys grew up together. Now he's in my post and she hasn't said a word in a month. I'd still pick up.", after: best_friend }
      - { say: Carol is a sore spot. Carol is a whole sore limb., before: best_friend }
      - { say: "If she believes me, she has to believe it about her kid. I get it. I hate her, and I get it.", after: best_friend }
  - id: email
    examples: [Who sent that email?, Can you forward me the email?, When was that email sent?, Did anybody apologize for it?,
      Who else was on the thread?, Do you want to file a complaint about the office?, Did you reply to it?,
      What would you like done about that email?]
    replies:
      - { say: "Your front office, last month, six people on it, no apology. I never answered. I'll forward it, and I want it to never happen to the next mother.", after: reply_all }
      - { say: "I have correspondence from your building, yes. We'll see if we get there.", before: reply_all }
      - { say: I don't want anybody fired. I want them to read it out loud to my face., after: reply_all }
  - id: email_wrong
    examples: [That email was unacceptable., Our staff should never have written that., You're not a helicopter parent.,
      I'm embarrassed that came from my office., You asked for help and deserved respect., That was cruel and unprofessional.,
      You were right to keep calling., No wonder you don't trust us.]
    replies:
      - Thank you. I'd started to think maybe I was the crazy one.
      - Okay. That's the first time anybody there has said so.
  - id: custody
    examples: [When is the custody hearing?, What does your lawyer say?, Do you have a family attorney?, Why is Greg filing?,
      Would Greg really use this against you?, What's the custody arrangement now?, Does Eli know about the court case?,
      Courts usually look well on a parent who gets help.]
    replies:
      - { say: "Review's the twenty-third, and the kids don't know. My lawyer says getting help looks good. Greg thinks I make Eli soft, so, we'll see.", after: custody_file }
      - { say: "The kids are with me, he gets alternate weekends. It's a lively topic at the moment.", before: custody_file }
      - { say: "He'd use it. He'd feel terrible, and he'd put it under a tab.", after: custody_file }
  - id: records
    examples: [His father has a right to see school records., I can't control what a court asks for.,
      My notes will say that you came to us for help., I'm taking notes so I get it right., The record will show you acted.,
      Counseling notes are kept separately., I can tell you what I'm writing down., I can't give you legal advice.]
    replies:
      - Then write that I called. Four times. Put that at the top.
      - { say: Okay. So he might see it. It's still Eli first. I just needed to know., after: custody_file }
      - As long as I know what's in it. I don't do well with surprises in folders.
  - id: tonight
    examples: [What's the plan for this evening?, Will you be home with him tonight?, What does your evening look like?,
      Who will be in the house tonight?, Is he with you or his dad tonight?, Do you have to go out later?,
      What will you do after we hang up?, What's your usual bedtime routine?, Is somebody going to be with Eli all evening?,
      Will you be home with Eli tonight?, Is Eli with you or his dad tonight?]
    replies:
      - We're all home, me and both kids. Pasta, homework nobody does, and me lurking in the hallway.
      - I'm not going anywhere. I haven't thought past dinner.
  - id: can_do
    examples: [Do you think you can keep him safe tonight?, Does that feel manageable?, Is there anything that would get in the way?,
      How are you feeling about tonight?, Do you feel okay about all that?, Is that too much at once?, Are you up to doing that?,
      How confident do you feel?, Do you think you can keep Eli safe tonight?]
    replies:
      - I think so. I'm good with a list. It's the not having one that was killing me.
      - Terrified, but functional. That's my brand.
  - id: thanks_post
    examples: [Thank you for holding off., I appreciate you giving me a chance., I know waiting isn't easy., Thanks for not posting.,
      I know you're taking a risk on us., Thank you for trusting me with Eli., I won't waste the chance.,
      That was a hard thing to agree to.]
    replies:
      - Don't make me regret it, okay? I have very few nerves left.
      - { say: "It's still in drafts. I'm cooperative, I'm not cured.", after: hold_post }
  - id: tone
    examples: [Please don't speak to me that way., There's no need for sarcasm., I need you to lower your voice.,
      I can't help if you keep interrupting., Let's keep this civil., Threatening the school won't help., You joke a lot when it hurts.,
      I notice you're making jokes.]
    replies:
      - It's this or sobbing, and you can't understand me when I sob.
      - I know. It's not you, you're just the first one who picked up.
lines:
  asides:
    - Oh, and fun fact.
    - Sidebar, okay?
    - And while I've got a live human.
    - Totally unrelated, except it isn't.
    - And you want to hear the kicker?
  nods:
    - Correct.
    - Uh, yeah.
    - There it is.
    - Yes, that.
  corrects:
    - Okay, no, rewind.
    - No. Were you on mute in your own head?
  shrugs:
    - Is that from the training? It's very smooth.
    - That's lovely, I have it on a mug.
    - Sure, and so is everybody.
  invites:
    - Maybe? Finish the thought.
    - Meaning what, exactly?
  forgives:
    - Okay. Fine. I talk fast, things get lost.
    - An admission! No, really, thank you.
  puzzled:
    - I'm sorry, what?
    - Did you just switch calls?
  insists:
    - Love that, but I asked you a question.
    - And the answer to my thing is?
  tests:
    - Pop quiz. What did I just say?
  silence:
    - Hello? Am I on hold? Is there going to be flute music?
    - That's a long pause, even for the district.
  noMore:
    - That's it, that's all I've got, mark the date.
    - I've actually run out. On that.
  windDown:
    - I've got about a minute before I have to go be somebody's mother.
  agreed:
    - Okay. Good. Noted.
    - Great, I'm holding you to it.
  denied:
    - No. Okay. Super.
    - Well, that was quick, at least.
reactions:
  reflection:
    - Yes, and where have you been since September?
    - That's it. That's exactly it, actually.
    - Okay, so you are listening. Unsettling.
    - Yes. Put that in the minutes.
  emotion_label:
    - Oh, just a smidge. Yes.
    - Yeah. I really am.
    - That would be the word, yes.
  introduction:
    - A name and a title, I'm honored.
    - Hi. Spelling that in my notes.
  apology:
    - Okay. That had no if in it. I noticed.
    - Thank you. I'm still mad, but thank you.
  honest_limit:
    - Not what I ordered, but at least it's a real answer.
    - Okay. I prefer that to we'll circle back.
  directive:
    - Oh, do I get a detention if I don't?
    - I'm sorry, I don't go to your school.
  threat:
    - Oh, please do. Slowly, so I can quote it.
  dismissal:
    - Oh, good, I'm overreacting! What a relief! I'll go tell him!
  open_question:
    - Oh, wow, an essay question. Come back to me.
    - I don't know, and I always know.
  closed_question:
    - No idea, honestly.
    - I'd be making it up.
  brushed_past:
    - Wow. I just told you the worst thing I've got, and you went to the next agenda item.
    - Okay, so I'll just leave that there on the floor, then.
    - Did you hear what I said? Because that was hard, and you sort of stepped over it.
  pressing:
    - You just asked me that.
    - Oh, we're doing it again.
    - I do this to insurers, I know the move.
  encourager:
    - I'm getting there, I take the scenic route.
    - Oh, there's more, don't worry.
  affirmation:
    - Stop, I'll get mascara on the phone.
    - That's nice. I don't know where to put it, but it's nice.
  i_message:
    - You're worried too? Good. I mean, sorry, but good.
    - Okay. That sounded like a person.
  insult:
    - Oh, that's going in the post. Verbatim.
    - Wow! And they let you near children?
  shaming:
    - You think I haven't said that to myself? I say it better!
  repetition:
    - You said that. I have it in my notes twice.
  interruption:
    - I wasn't done, I was inhaling.
  broken_deal:
    - And there it is. I actually believed you for a second.
stances:
  frantic:
    pace: 1.28
    lines:
      - He is twelve! Twelve!
      - Does anybody there actually like children?
      - No, no, no, do not manage me!
  hostile:
    pace: 1.2
    lines:
      - Please, go on, I love a process.
      - My call is very important to you, I hear.
      - I have all day. I took it unpaid.
  guarded:
    pace: 1.12
    lines:
      - You're doing better than the voicemail. Low bar.
      - I'm listening, with an asterisk.
      - Okay. Go on. Carefully.
  listening:
    lines:
      - I know I'm a lot.
      - I'm not usually like this. I'm usually sixty percent of this.
      - I just want him back.
  open:
    lines:
      - I'm so tired.
      - He's a really good kid.
      - Thank you for not reading me anything.
