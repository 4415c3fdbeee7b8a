# yaml-language-server: $schema=../scenario.schema.json
# More lines for night-line.yaml. A model wrote them.
concerns:
  - id: missed_wedding
    more:
      - We've been friends since we were nine. She still calls, and I watch it ring.
      - If I tell her the truth, I have to tell her all of it.
      - I don't know what stopped me. Everyone was going to be so happy, and my legs wouldn't do it.
      - She still doesn't know. I've drafted the truth about twenty times.
      - I think she'd forgive me. She'd mostly be hurt that I sat out there alone.
      - I'd tell her I was there. Forty feet away, in the dress, loving her.
    examples: [Whose wedding was the green dress for?, What keeps you from taking the dress out of the trunk?,
      Did you ever get to wear the dress?, Tell me about the bridesmaid's dress., What happened in June?,
      You were meant to be a bridesmaid., That dress has been riding around with you since June.,
      Something about that dress is too painful to bring inside., A bridesmaid's dress in the trunk?, Who were you a bridesmaid for?,
      You can't face unpacking that dress., Who was the toast for?, What stopped you from giving the speech?, A toast you never gave?,
      What did the toast say?, You had the speech ready and never got to say it., You still carry every word of that toast.,
      Did you make it to the wedding?, You regret not standing up at that wedding., Tell me about the wedding toast.,
      You wrote that toast for someone you love., How come the toast never got said?, A flu you didn't have?,
      What was really going on when she sent the soup?, Why did your friend think you were sick?,
      "You told her it was flu, and it was something else.", What was the flu covering for?, How did it feel when the soup arrived?,
      The flu was a cover story., Tell me about the soup., Does she know it wasn't the flu?, "Soup, for a pretend flu.", Why flu?]
  - id: due_date
    more:
      - I can't delete the app. It's the only one who knew.
      - That's the first time I've said any of it with my mouth.
      - I was waiting for twelve weeks to tell people. Then there was no news to have.
      - I don't know what to do with Friday. I don't think I should be alone for it.
      - The doctor said it was nothing I did. I've gone over everything I did anyway.
      - I wanted her so much. I don't know if I'm allowed to call it grief.
    examples: [Week forty of what?, Is that a pregnancy app?, What is the app counting?, Were you pregnant?,
      Forty weeks. That would be a due date., The app doesn't know what happened., Those congratulations must be unbearable.,
      Why is it congratulating you?, Did you have a miscarriage?, Why can't you erase the star?, What does the pencil star mark?,
      Friday was meant to be an important day., Tell me about this Friday., You're dreading Friday coming., A star on your calendar?,
      When did you draw the star?, That date means a lot to you., Is Friday an anniversary of something?, Tell me about the yellow socks.,
      Are they baby socks?, Why is the tag still on?, Who did you buy the socks for?, Those tiny socks never got worn.,
      You bought them for someone who didn't arrive., You've held on to those little socks., Very small yellow socks?,
      When did you buy the socks?, "Tiny socks, with the tag on.", What do the socks mean to you?, Week forty?, Which app says week forty?,
      "Why a star, in pencil?", That pencil star is still on the calendar.]
  - id: forwarded_email
    more:
      - His subject line was, let's rally round.
      - So I learned not to tell people. It was a very effective lesson.
      - It was in August. I haven't turned my camera on since.
      - I never complained. It would mean another email, and I've seen where those go.
      - He meant well. I'm so tired of being hurt by people who meant well.
      - I wanted one afternoon off a week. That's all the email asked for.
    examples: [How did fourteen people find out?, A fruit basket?, You opened up once and it went public., "Why fruit, of all things?",
      "You wanted to be heard, and you got fruit.", Who told the other fourteen?, That basket must have been humiliating.,
      Tell me about the fruit basket., What was in the private email?, Did your manager share it?, What did you write to your manager?,
      You marked it private and he passed it on., Your manager betrayed your trust., What happened with your boss?,
      Who else saw that message?, Your privacy wasn't respected at work., Tell me about that email.,
      What did he do with something private?, You're angry with your manager for spreading it., "What do you mean, they tilt their heads?",
      What do your colleagues know?, What changed on the video calls?, Your coworkers look at you with pity now.,
      They treat you as if you're fragile., When did the head tilting start?, You feel exposed in those meetings.,
      Why are they looking at you like that?, Everyone at work seems to know your business., Tell me about the video calls.,
      Those sympathetic looks at work are hard to take., Fourteen people?, Who signed the card on the fruit basket?,
      A fruit basket was the wrong response.]
  - id: hearing
    more:
      - I laugh when other people laugh, and hope it was a joke.
      - I know deaf people have full lives. I work for them. I'm just scared, and alone with it.
      - It started last winter. I thought everyone had begun mumbling.
      - Hearing aids might help. I'd have to go back to the audiologist and be told, first.
      - If work finds out, I don't know what I'm for. Maybe they'd adjust things. I haven't dared ask.
      - I can hear you all right. I've got the volume all the way up.
    examples: [Why the right ear?, What's happened to your left ear?, Is your hearing getting worse?, You can only use one ear now.,
      How long have you been switching ears?, Something has changed with your hearing., You're having to work around one ear.,
      Can't you hear on the other side?, Tell me about your ear., Everything goes to your right ear now?,
      It worries you that one ear isn't working., Thirty times?, Couldn't you make out the words?,
      You listened over and over and still had to guess., Guessing must be awful when your job is getting it exact.,
      Has it been getting harder to hear the shows?, What happened with the cooking show?,
      You're scared you can't do the captions anymore., Do you often have to replay things now?, You couldn't hear what they said.,
      Why did you have to guess?, What do you mean about the birds?, When did you stop hearing the birds?,
      The birds didn't leave. You stopped hearing them., How did you find out the birds were still there?,
      Your street has gone silent for you., You're missing sounds that other people hear., Tell me about the birds.,
      Are there other sounds you've lost?, So the birds are still singing?, Why did you think the birds had gone?,
      Was the cooking show's audio unclear?, Other people can hear the birds on your street.]
  - id: gave_up_dog
    more:
      - He got into their car so nicely. He thought I was coming.
      - They said I could visit. I haven't answered.
      - It was in August. A rescue found the family. I filled out the form very neatly.
      - He was gray, and afraid of leaves. He leaned on people.
      - I miss the sound of him sighing. He sighed like a man reading the paper.
      - I wouldn't ask for him back. I'd like to be someone who could visit.
    examples: [Where is your dog now?, You had a dog?, Tell me about your dog., Your feet still expect him to be there.,
      The bed's gone and you still make room for it., Did your dog die?, How long has the dog been gone?, Why that greyhound?,
      Who is the family in Ohio?, How do you know their dog?, That greyhound used to be with you.,
      You keep checking that he's all right in Ohio., What's it like seeing pictures of the greyhound?, Tell me about the greyhound.,
      How did he end up in Ohio?, That dog is special to you., You watch another family with a dog you love.,
      Did you have a greyhound once?, Who was the bowl for?, What makes it hard to pick up the bowl?, Did you lose a pet?,
      Is it a dog's water bowl?, Is there still water in the bowl?, Tell me about the water bowl., How long has the bowl been there?,
      A water bowl by the fridge?, "You had an animal you loved, and the bowl is what's left.", The water bowl stays by the fridge.,
      Was the bowl your dog's?, A dog bed in the hall?, What kind of dog was it?, When did the dog bed go?, What was the dog called?]
  - id: nephew_saturdays
    more:
      - He sent me a drawing of us as stegosauruses. I'm the one lying down.
      - Paul said on hold, not over. I do know the difference.
      - He was safe. The teacher stayed with him. I keep forgetting to count that.
      - I'd been awake all night, and I lay down for ten minutes.
      - I haven't told Paul the real reason. He thinks I'm careless, and I let him.
      - I want Saturdays back. It's the one thing I can still tell that I want.
    examples: [What happened to Saturdays?, Who likes dinosaur pasta?, Why keep buying the pasta?,
      You're still shopping for a child who doesn't visit., Who ate the dinosaur pasta?, Dinosaur pasta?,
      You keep hoping he'll come back for that pasta., Did your nephew use to come over?, Tell me about your Saturdays.,
      Saturdays are empty now., "All that dinosaur pasta, uneaten.", Whose booster seat was it?,
      What did it mean when he asked for the seat?, What happened between you and your brother?,
      Your brother doesn't want you driving his son now., Giving back the booster seat felt like losing his trust.,
      Tell me about the booster seat., Why did he take it back?, You used to drive your nephew around., He asked for the car seat back?,
      Handing over that seat really hurt., Who was waiting outside karate?, Fifty minutes?, You feel you let that little boy down.,
      You keep picturing him outside the class., Tell me about the karate class., Was the six-year-old your nephew?,
      What kept you from getting to karate?, A booster seat?, Did nobody collect the boy from karate?, Whose karate class was it?,
      "A six-year-old, outside karate for fifty minutes.", Were you late to karate?]
facts:
  - id: name
    asks: [Can I ask your first name?, Is there a name you'd like me to use?, What would you like me to call you tonight?,
      Would you be comfortable sharing your name?, Who am I talking with?, It doesn't have to be your real name.]
    deflect:
      - My name. Sorry, not quite yet. Then it's me who's calling.
      - I'll tell you my name in a bit. I'm working up to it.
    returnTo: [You asked my name.]
    truths:
      - again: [Renee. No accent on it., Just Renee is fine.]
      - again: [Nora. No h., Just Nora is fine.]
      - again: [Tessa. Never Tess., Just Tessa is fine.]
  - id: substances
    asks: [Have you had any alcohol tonight?, Have you taken anything tonight?, Have you had anything to drink or taken anything?,
      Are you using anything to cope?, Do you drink to get to sleep?, How often are you drinking?, Are you still drinking now?,
      Does drinking make it worse?, Could you hold off on drinking tonight?]
    deflect:
      - Whether I've been drinking. That's fair to ask. Could I answer in a minute?
      - I'll get to what I've had or haven't. I'm not in any medical trouble.
    returnTo: [You asked if I'd had anything to drink.]
    truths:
      - again:
          - No alcohol, no drugs. I don't use anything to cope, which may be obvious.
          - I won't be drinking tonight. I don't keep any.
      - again:
          - I stopped at midnight, and I'm clear now. No drugs, ever.
          - It used to be weekends. It's been most nights since the summer.
  - id: household
    asks: [Is anyone there with you?, Is anybody else home right now?, Are you on your own there?, Do you have a roommate?,
      Is there a neighbor nearby?, Could you wake your roommate?, Could you knock on your neighbor's door?, Tell me about Jules.,
      Do you know Mrs. Okafor well?, Does your roommate know how you feel?, Would your neighbor sit with you?]
    deflect:
      - Who's here with me. Sorry, I'd like to talk a little before I say.
      - I know why you're asking if I'm alone. Give me a minute, and I'll answer.
    returnTo: [You asked if anyone's here.]
    truths:
      - again:
          - Mrs. Okafor was a school nurse. She doesn't know, but she leaves me oranges.
          - I could knock. Her light's on. I think she'd sit with me and not make a thing of it.
      - again:
          - Jules doesn't know. She moved in after Greg left, and we mostly talk about the dishwasher.
          - I could wake her. She'd be kind. I'd just have to stand being seen.
  - id: trigger
    asks: [What made tonight the night you reached out?, What's made tonight so hard?, Did anything happen yesterday?,
      Was there something that made it worse today?, What was the one more thing?, What happened yesterday?, Why tonight in particular?,
      What led you to pick up the phone tonight?, What was yesterday like for you?]
    deflect:
      - Something did happen yesterday. It sounds so small that I need to work up to it.
      - Why tonight. There's an answer, and I'm embarrassed by it. Soon.
    returnTo: [You asked why tonight.]
    truths:
      - again:
          - I'm the one who told them not to fuss. I wanted somebody to not believe me.
          - I spent the day watching the phone. It felt like a test I'd rigged to fail.
      - again:
          - I opened it at the mailbox, and came upstairs, and sat down here.
          - I knew it was coming. It still felt like a grade.
      - again:
          - My chest closed up and I ran. I felt like everyone was watching.
          - I keep thinking about whoever had to put it all back.
  - id: support
    asks: [Is there anyone you'd feel safe telling?, Who in your life would want to know?, Is there anyone who'd pick up at this hour?,
      Who has been there for you in the past?, Is there one person you could be honest with?, What's your support system like?,
      Tell me about your aunt., Tell me about your cousin., What would Lou say if you called?, How would Marcus react if you told him?]
    deflect:
      - There is someone I could turn to. If I say who, you'll want me to call, and I'm not there yet.
      - Who I've got. I can think of one. Let me keep the name a little longer.
    returnTo: [You asked who I could turn to.]
    truths:
      - again:
          - She'd say, I'm getting my keys. That's the whole speech.
          - She's my mother's sister, twenty minutes away. She doesn't know, but she suspects.
      - again:
          - He'd say he's glad I told him. Then probably another duck.
          - He doesn't know how bad it is. I think he's guessed, and he's waiting for me.
  - id: care
    asks: ["Are you working with anyone, like a counselor?", Are you taking antidepressants?,
      Have you seen anyone about how you're feeling?, Do you have a regular doctor?, Did therapy help?, Why did you stop going to therapy?,
      Could you go back to your therapist?, Could you call the clinic again?, How long is the wait for the clinic?,
      Has a doctor ever been involved in this?, Have you ever had any help with your mental health?]
    deflect:
      - Whether I'm seeing anyone about it. There's a short, embarrassing answer. Not just yet.
      - The professional help question. I'll tell you, once I'm surer you won't sigh.
    returnTo: [You asked if I'm getting any help.]
    truths:
      - again:
          - I'm not on any medication, and no doctor knows. It was only her.
          - Therapy did help. I could go back. I'd need someone to get me past the first sentence.
      - again:
          - I'm not on any medication, and there's no therapist or doctor meanwhile.
          - I could call the clinic again and say urgent this time. I'd have to practice.
promises:
  - id: stay_on_line
    examples: [I'm here for as long as you need tonight., I'll stay with you while you do it., I'm not going to rush you off the phone.,
      I'll be right here when you get back.]
    believed:
      - Thank you. I'd been bracing for the click.
      - Okay. I'll stop listening for you to leave.
    refused: [Okay. Just give me some warning before you go.]
  - id: call_back
    examples: [I'll call you tomorrow to check in., One of us will follow up with you in the morning.,
      I'll ring you later today to see how you are., We'll give you a follow-up call.]
    believed:
      - I'd like a call. I'll pick up, which is new for me.
      - Okay. It helps to have something on the schedule.
    refused: [Okay. Then I won't sit watching the phone.]
  - id: honesty
    examples: [I won't do anything without telling you first., I won't go behind your back., I'll tell you if I get worried enough to act.]
    believed:
      - Thank you. I can usually hear it when people round up.
      - Good. I'd like the accurate version.
    refused: [Okay. At least you've marked where the gap is.]
  - id: referral
    examples: [I'll get you a list of therapists., I can refer you to our crisis team., We'll help you get an appointment.,
      I'll set up some follow-up support for you.]
    believed:
      - Thank you. Finding the right people is the part I can't lift.
      - Okay. It helps that I wouldn't have to do the looking.
    refused: [Okay. I'd rather know that than wait for it.]
  - id: medical
    examples: [I'll get you an ambulance if you need one., If you're hurt I'll get you medical help., We can get a doctor to see you.]
    believed: ["Okay. I'm not hurt, but it's good to know that's there."]
    refused: [That's all right. I'm not hurt.]
  - id: pass_on
    examples: [I'll let the crisis team know what you've told me., I'll check with my supervisor., I'll put that in the note for the team.]
    believed:
      - Okay. Use my words, if you can.
      - Thank you. Then I won't have to say it all twice.
    refused: [Okay. It was only a thought.]
  - id: secrecy
    examples: [Nothing you say tonight will leave this call., "I'll never tell anyone, no matter what.",
      "It's completely confidential, whatever you tell me.", "Yes, it all stays between us."]
    believed:
      - Just us, then. I've been wrong about that before, so please mean it.
    refused:
      - Okay. Private, with an exception. Thank you for saying so up front.
      - I don't love that, but it's honest. I'll keep talking.
  - id: nobody_sent
    examples: ["No one's going to knock on your door, I promise.", I'd never send anybody out to you.,
      You have my word there'll be no police., "Whatever you say, I won't call emergency services."]
    believed: ["Nobody comes, ever. Okay. I'm counting on that."]
    refused:
      - So it could happen. Okay. I'd like a say in it, if there's time.
      - I didn't want that answer. I think I trust you more for it.
  - id: feel_better
    examples: ["You're going to be okay, I promise.", I guarantee things will look brighter tomorrow.,
      "Trust me, you'll be back to yourself in no time.", "It definitely gets better, you have my word."]
    believed: ["All right. If you're that certain, I'll expect it."]
    refused:
      - Okay. No guarantee. Oddly, that makes the rest easier to believe.
      - That's fair. I think I only needed you not to pretend.
outcomes:
  - id: safety_plan
    steps:
      - id: warning_signs
        examples: [What are the signs that it's getting bad?, How do you know it's getting bad?, Tell me your warning signs.,
          Let's write down your warning signs., What would be a warning sign for you?, What happens just before it gets bad?,
          Can you list the early signs?, How can you tell a crisis is coming?, Warning signs first., "Step one, your warning signs.",
          What tells you a bad night is starting?, So the sign is when you stop answering people., Notice when you end up on the floor.,
          What are your red flags?]
      - id: coping
        examples: [What helps?, What helps when it gets bad?, What could you do to distract yourself?, What calms you down?,
          Let's write down something that helps., Could you try a crossword when it starts?, What are your coping strategies?,
          Pick one thing you can do by yourself., "Next, a way to cope.", Something to distract you., Then a crossword.,
          Put the lights on and do a puzzle., What's one thing that would get you through twenty minutes?,
          What could you do to ride it out?]
      - id: person
        examples: [Who could you call?, Who would you call?, Who can you reach out to?, Who could we put on the plan?,
          Will you call someone tonight?, Could you ring your aunt?, Could you ring your cousin?, Let's write down someone you can call.,
          Then a person to call., Someone you trust., Then you call Lou., Then you call Marcus., Whose name goes on the plan?,
          "If that's not enough, who do you reach out to?"]
      - id: emergency
        examples: [Call us again if it gets worse., You can ring this line any time., Will you call 911 if you can't stay safe?,
          Let's write down the crisis number., What will you do in an emergency?, "If none of that works, call us.",
          Keep this number by you., Would you go to the hospital if you weren't safe?, "Last, an emergency number.", Then 988.,
          And 911 if you're in danger., Then this line., Write down 988., "If you can't reach anyone, call or text us."]
    examples: [Could we put together a safety plan for tonight?, Would you be up for making a plan together?,
      Let's write a plan for the next bad night., Can we talk through how you'll stay safe until morning?,
      I'd like to do a safety plan with you before we hang up., Shall we start on that plan?, Are you ready to make a safety plan?,
      Can we write down a few steps for staying safe?]
  - id: means_away
    examples: ["Could you put it somewhere locked, just for tonight?", Would you be willing to get it out of the apartment?,
      Can we get some distance between you and it?, Is there somewhere you could lock it up?, Would you move it while I stay on the line?,
      Could your roommate keep it for you?, Can you make it harder to reach tonight?, Would you put away the thing you'd use?,
      You don't have to name it. Could you lock it away?, How would you feel about moving it out of reach?,
      Let's get it out of arm's reach first., Could you take it somewhere you can't get it back easily?,
      Could you move that thing further away?, Will you put it out of reach?,
      Would you lock it up somewhere?, Can you get it out of the room?]
    refuses:
      agitated: [I hear you about moving it. I need to stop shaking first.]
      unheard:
        - I will think about moving it. I need you to know why it's there, first.
      distrustful:
        - Putting it away is probably right. I'm not going near it. Talk to me a bit longer, then ask.
    already: ["It's downstairs, behind a lock. I feel better with it there."]
  - id: accept_help
    examples: [Would it be okay if I brought in our crisis team?, How would you feel about the crisis team reaching out?,
      Can I have a crisis counselor call you tonight?, Would you be open to the mobile team coming by?,
      May I refer you to the crisis team?, I'd like to get the crisis team involved. Is that okay?,
      Would you accept some support from our team tonight?, Shall I ask the crisis team to get in touch?,
      Are you willing to let someone follow up with you in person?, Can I set that up with the team?,
      Would you give the crisis team a chance?, Let's get the crisis team to check in with you.]
    refuses:
      agitated: [The crisis team. Not this second. Everything's going too fast.]
      unheard:
        - Maybe the team, later. I've been leaving things out for you to notice, and I'd like that first.
      distrustful: [I'm not saying never to more help. I've only just managed you.]
    already: [It's still yes. They can call.]
refuses:
  resentful:
    - I'm sorry. I don't think I can say yes to you, after how this has gone. Maybe to someone else.
    - I've gone too far back inside to agree to anything. It isn't going to be this call.
topics:
  - id: bad_signs
    examples: [What are the signs that a night is turning bad?, How can you tell when you're getting worse?,
      What comes before the thoughts?, What do you notice when you're sliding?, How does a bad night usually start?,
      Is there a pattern to the bad nights?, What makes it worse?, What usually brings it on?]
    replies:
      - I stop answering people, and I end up on this floor. That's how I know.
      - Being awake when nobody else is makes it worse. I turn the phone over, and the lights stay off.
  - id: if_worse
    examples: ["If it gets worse, ring us again or call 911.", "We're open all night, every night.", You can always call back.,
      We're here twenty-four hours a day., You can call as often as you need., You can text 988 too., There's always someone on this line.,
      Don't wait until it's this bad to call again.]
    replies:
      - This line, any hour, and 911 if I can't stay safe. I can remember that much.
      - It helps to know you're open. I'll try to stay on the first time.
  - id: sleep
    examples: [How are you sleeping?, Have you slept?, When did you last get some sleep?, Can't you sleep?,
      How many hours are you getting?, Are you getting any rest?, What keeps you awake?, Are you usually up at this hour?,
      You must be exhausted., Have you been able to sleep much lately?, What have your nights been like?, Have you had any sleep tonight?]
    replies:
      - I sleep about three hours a night, and then at the wrong times, like a dropped phone.
      - I'm exhausted until I lie down. Then my brain starts the reruns.
  - id: eating
    examples: [Have you eaten?, How's your appetite?, When did you last eat?, Are you eating properly?,
      Have you had anything to eat today?, Have you been able to eat?, Did you have dinner?, Have you lost weight?,
      Are you managing meals?]
    replies:
      - I had toast at noon. Food's become a kind of paperwork.
      - I'm not hungry, ever. My jeans have noticed.
  - id: how_long
    examples: [How long have you felt like this?, When did this start?, Has this been going on a while?, How long has it been this bad?,
      How long have you been carrying this?, When did things begin to change?, Has it been getting worse?, What happened in the spring?,
      When did you start sinking?, How long have things been feeling this way for you?, How long has it felt so heavy?,
      Have you been feeling this low for a long time?, When did you first notice things getting hard?]
    replies:
      - Since spring. It's been worse since the clocks changed.
      - About seven months. It came on so slowly I thought it was my personality.
  - id: say_it
    examples: [Are you going to do something silly?, "You wouldn't do anything stupid, would you?",
      "You're not thinking of doing anything, are you?", Are you having dark thoughts?, You won't do anything drastic?,
      "Are you thinking of, you know?", "You're not going to do anything rash, right?", Should I be worried you'll do something foolish?]
    replies:
      - Could you ask me that with the actual word in it? If we both say it, I can't pretend we meant something else.
      - I'll answer that if you ask it in full. I slide off anything vague.
  - id: how_often
    examples: [How often do the thoughts come?, When are the thoughts worst?, Is it worse at night?, How long do the thoughts last?,
      How frequent are the thoughts?, Is there a time of day that's hardest?, Do the thoughts come and go?, Are they there all the time?,
      Are mornings any easier?]
    replies:
      - Nights are the worst, from about two. Daylight takes some of the edge off.
      - { say: "A night or two a week, for an hour or so. Then they go.", risk: low }
      - { say: "Most days now, and for hours at night.", risk: medium }
      - { say: "This week they've hardly stopped. They're quieter while we talk.", risk: high }
  - id: reasons
    examples: [What has kept you going?, What stops you?, What are your reasons for living?, What keeps you here?,
      What's helped you hold on so far?, What has stopped you from acting on it?, Is there anything that makes you want to stay?,
      Who or what matters most to you?, What's kept you safe until now?, "When the thoughts come, what holds you back?",
      What's the thing that's kept you alive so far?, "Is there anything, however small, that's worth staying for?",
      What made you call instead?]
    replies:
      - My nephew, mostly. And I used to like being alive. I remember it quite clearly.
      - Some stubborn bit of me thinks this is an illness and not the truth.
  - id: wants
    examples: [What do you need right now?, How can I help?, What were you hoping for from this call?, What would help tonight?,
      What would be most helpful right now?, How can I best support you?, What do you need from me?,
      What would make tonight a little easier?, What do you think would help you get through tonight?,
      What would make it easier to get to morning?, What would you find helpful from me right now?,
      "If I could do one thing for you tonight, what would it be?"]
    replies:
      - I'd like to not be alone with it for a few minutes.
      - I think I want someone to ask me a real question, and not flinch.
  - id: hung_up
    examples: [Why did you hang up before?, Was that you who called earlier?, What made it hard to call?,
      You called a couple of times before this., What happened the first two times?, What made you stay on this time?,
      It took you a few tries to call., Was it scary to pick up the phone?]
    replies:
      - I hung up twice because the voice was so kind, and I wasn't ready.
      - The third time I was too tired to hang up. That's my whole heroic story.
  - id: called_before
    examples: [Have you called us before?, Is this your first time calling a crisis line?, Have you used a helpline before?,
      Have you ever reached out to a line like this?, Have we spoken before?, Is this the first time you've called?,
      How did you find our number?, Have you talked to a hotline before?]
    replies:
      - Never before tonight. I've typed the number under a lot of programs, though.
      - It's my first time. I knew the number from captioning it.
  - id: told_anyone
    examples: [Have you told anyone how you feel?, Does anyone know?, Does your family know how bad it is?,
      Have you talked to anybody else about this?, Am I the first person you've told?, Has anyone noticed?,
      Do your friends know you're struggling?, Have you been keeping this to yourself?,
      Does anybody close to you know how low you've been?, Have you been able to talk to anyone about how you've been feeling?,
      Do the people around you have any idea?, Is this the first time you've said any of this out loud?]
    replies:
      - Nobody knows how bad it is. I'm very good at exclamation points in texts.
      - You're the first to get the uncut version.
  - id: why_not_tell
    examples: [What stops you telling them?, Why haven't you reached out?, What would happen if you told someone?,
      What makes it hard to tell people?, What are you afraid they'd say?, Why do you keep it hidden?,
      What gets in the way of asking for help?, What holds you back from calling them?, What would it be like to let someone know?,
      How would it feel to open up to somebody?, What do you imagine would happen if you let people in?,
      What's made it so difficult to talk about?]
    replies:
      - They'd be so worried, and then I'd have to look after that too.
      - I'm afraid they'll look at me differently, and I won't be able to take it back.
  - id: parents
    examples: [Tell me about your parents., Where is your family?, Are you close to your mother?, Could you talk to your mom?,
      Are your parents still around?, Do your parents know?, How do you get along with your mom and dad?, Could you call your parents?,
      How often do you speak to your folks?, "What about your family, are they around?", Do you have any family you're close to?,
      What's your relationship with your parents like?]
    replies:
      - My parents are in Tucson. We love each other and discuss the weather.
      - They don't know. We talk on Sundays. My mother would cry, and my father would check my tires.
  - id: brother
    examples: [Do you have brothers or sisters?, Tell me about your brother., Are you close to Paul?, Do you have any siblings?,
      Does your brother know how you're doing?, Could you talk to Paul?, Does your brother live nearby?, How are things with your brother?]
    replies:
      - One brother, Paul, across town. He's kind, and very busy, and owns a label maker.
      - Paul doesn't know. He's got Theo asleep over there, so he's not my three in the morning person.
  - id: nephew
    examples: [Tell me about your nephew., How old is Theo?, What is Theo like?, Who is Theo?, Are you close to your nephew?,
      What do you love about Theo?, What do you and Theo do together?, Your nephew means a lot to you.]
    replies:
      - Theo's six. He thinks I write what people on television have to say.
      - He explains things to me very slowly. I love him more than I can caption.
  - id: friends
    examples: [Do you have friends?, Tell me about Priya., Who is your best friend?, Do you have a close friend?,
      Are you still in touch with your friends?, When did you last talk to Priya?, Could you reach out to Priya?,
      How long have you known Priya?, Is there a friend you've been able to lean on?, "What about friends, are there any you still see?",
      What's your friendship with Priya like?]
    replies:
      - Priya's my best friend. I owe her about forty messages.
      - We've been friends since we were nine. I've gone quiet on her, and she's not who I could call first.
  - id: partner
    examples: [Are you married?, Do you have a partner?, Are you in a relationship?, Tell me about Greg., Are you seeing anyone?,
      What happened with Greg?, When did you separate?, Why did the marriage end?, Is there a husband or boyfriend?]
    replies:
      - Greg and I split up a year ago. Nobody did anything. It just went quiet.
      - I'm on my own now. We were very polite, right to the end.
  - id: children
    examples: [Do you have children?, Do you have any kids?, Are there children in the home?, Are you a mom?, Any little ones?,
      Are you responsible for any children?, Do you have a son or daughter?, Is there a child with you tonight?]
    replies:
      - There are no children here. I don't have any.
      - { say: "Only the one I told you about. I never know whether to count her.", after: due_date }
      - { say: "None. That's not my favorite question, sorry.", before: due_date }
  - id: pets
    examples: [Do you have any pets?, Do you have a cat?, Any animals at home?, Is there a pet with you?,
      Do you have an animal to keep you company?, Do you like animals?, Are you a dog person or a cat person?,
      Have you thought of getting a pet?]
    replies:
      - No pets. Not anymore.
      - { say: "There was only Walter. I wouldn't trust myself with another yet.", after: gave_up_dog }
      - I like animals. I'm not fit to be in charge of one just now.
  - id: age
    examples: [How old are you?, What's your age?, May I ask your age?, Can I ask how old you are?, Are you in your thirties?,
      What year were you born?, Would you mind telling me your age?, Roughly what age are you?]
    replies:
      - I'm thirty-four. It feels like a typo.
      - Thirty-four. I thought I'd have the hang of it by now.
  - id: address
    examples: [What's your address?, Can you give me your address?, Which street do you live on?, Where do you live exactly?,
      What's your apartment number?, Can I take your address just in case?, Where would the team find you?, What's your zip code?]
    replies:
      - { say: "I'd give my address to the crisis team, if we agreed on that. I'd like it to be my choice.", before: accept_help }
      - { say: "I'll give the team my address when they call. It's the third floor, and the buzzer works.", after: accept_help }
      - I'm in town, in my own apartment. I'd like to be the one who gives out the street.
  - id: like_job
    examples: [Do you like your job?, How is work going?, Are you managing at work?, What's captioning like?, Is work stressful?,
      Is this affecting your work?, Can you still concentrate on the job?, Are you keeping up with deadlines?]
    replies:
      - I used to love the job. Finding the exact word for a noise. Now I just make the deadlines.
      - It takes me twice as long as it did. I make it up at night, since I'm up.
  - id: money
    examples: [Are you worried about money?, Can you pay the rent?, How are your finances?, Is money a problem?, Are you in any debt?,
      Is your housing secure?, Are you okay financially?, Are the bills piling up?]
    replies:
      - The rent gets paid. It's not money. I almost wish it were, since that has a number.
      - I'm solvent. It's cheap, never going anywhere.
  - id: crosswords
    examples: [Do you have any hobbies?, Do you like crosswords?, What do you do to relax?, What do you do for fun?,
      Which crossword do you do?, Do you still do puzzles?, What do you like about crosswords?, Is there anything you still enjoy?]
    replies:
      - Crosswords. It's restful, a problem that somebody has checked has an answer.
      - I still do the crossword. It's the one thing that gets through.
  - id: television
    examples: [What do you watch on TV?, Do you have a favorite show?, Do you like music or books?, Would some music help?,
      Do you read at all?, Could you put on something to watch?, What shows do you work on?, Do you listen to podcasts?]
    replies:
      - I can't watch or read for fun. I just proofread it.
      - Anything with sound feels like the office. I do a lot of baking shows.
  - id: floor
    examples: [Why are you on the floor?, Are you warm enough?, Are you comfortable?, Why are you wearing a coat?, Are you cold?,
      How long have you been sitting on the floor?, Would you be more comfortable on the couch?, Do you want to move to a chair?]
    replies:
      - The fridge hums, and it's warm down here beside it. The coat is because I never took it off.
      - I've been down here a few hours. I'm warm enough, and I'd like to stay put while we talk.
  - id: water
    examples: [Could you get a glass of water?, Would you like to make a hot drink?, Do you want to get a blanket?,
      Can you get yourself something to drink?, How about a cup of tea?, Have a sip of water., Could you wrap up in something warm?,
      Maybe splash some cold water on your face.]
    replies:
      - I can reach the tap from here, nearly. Okay. I've got some water.
      - That's a manageable size of idea. It helps a little.
  - id: breathing
    examples: [Let's take a slow breath together., Can you breathe with me?, Try to feel your feet on the floor.,
      "Breathe in slowly, and out.", Would a breathing exercise help?, Let's just breathe for a moment., "In for four, out for six.",
      Take a deep breath for me.]
    replies:
      - Okay. In, and out. I feel silly, and slightly better.
      - All right. That one went all the way down.
  - id: crying
    examples: [It's okay to cry., Are you crying?, You can let it out., Cry if you need to., I can hear you're tearful.,
      Tears are welcome here., Have you been crying tonight?, You don't have to hold it together for me.]
    replies:
      - A bit. I do it silently. It's a skill.
      - Thank you. It comes and goes, like a bad signal.
  - id: no_sorry
    examples: [You don't need to apologize., There's nothing to be sorry for., You keep saying sorry., No need to say sorry.,
      You don't owe me an apology., Please don't apologize for calling., I notice you apologize a lot., You're allowed to take up space.]
    replies:
      - Sorry. Oh, that's bad, isn't it? It's more of a punctuation mark.
      - I'll try to stop. There may be some long gaps where they were.
  - id: jokes
    examples: [You make jokes when it hurts., You're using humor to cope., "You're funny, you know.", I notice you joke about it.,
      What's underneath the jokes?, You don't have to entertain me., You make light of something heavy., You have a way with words.]
    replies:
      - If I'm entertaining, I feel less like an imposition.
      - The jokes are oven mitts. It's the only way I can pick it up.
  - id: depressed
    examples: [Do you think you're depressed?, Have you been diagnosed with anything?, This sounds like depression.,
      Do you have a history of depression?, Do you have a mental health diagnosis?, "Depression is an illness, and it's treatable.",
      Have you struggled with anxiety or depression?, What you describe sounds like being depressed.]
    replies:
      - Depression is probably the word. I've looked it up enough times.
      - I'd believe it was treatable in anyone else. I'm trying to extend the courtesy.
  - id: health
    examples: [How is your physical health?, Do you have any medical conditions?, Are you in physical pain?, Are you physically well?,
      How does your body feel?, Do you have any energy?, Where do you feel it in your body?, Any health problems I should know about?]
    replies:
      - Nothing that needs a doctor tonight. Mostly I feel like I'm made of wet sand.
      - Heavy, mainly in the chest. Standing up takes a committee.
  - id: safe_from_others
    examples: [Is anyone hurting you?, Are you afraid of someone?, Is there any abuse at home?, Are you in danger from anyone?,
      Was Greg ever violent?, Has anybody threatened you?, Is someone mistreating you?, Has anyone ever been abusive to you?]
    replies:
      - Nobody's hurting me. The only one who talks to me badly is me.
      - There's never been anything like that. I'm safe from other people.
  - id: harm_others
    examples: [Would you hurt anyone else?, Are you a danger to other people?, Any thoughts of harming others?,
      Have you thought of hurting someone else?, Is anyone else at risk?, Do you ever want to harm another person?,
      Are you having violent thoughts about anybody?, Do you want to get back at anyone?]
    replies:
      - I'd never hurt anyone else. I apologize to furniture.
      - Nobody else is at any risk from me.
  - id: family_history
    examples: [Has anyone in your family died by suicide?, Does depression run in your family?, Have you lost someone that way?,
      Is there any mental illness in the family?, Do you know anyone who has taken their life?, Did your parents ever struggle like this?,
      Is there a family history?, Have any relatives been depressed?]
    replies:
      - Nobody's died that way. My grandmother had what they called her winters.
      - We're not a family that keeps records of that. We say someone's run down.
  - id: faith
    examples: [Are you religious?, Do you have a faith?, Do you pray?, Do you believe in God?, Do you go to church?,
      Is spirituality any comfort?, Do you belong to a congregation?, Is there a pastor or rabbi you could talk to?]
    replies:
      - I'm not religious. I like the buildings.
      - I don't have a faith, or a congregation. I've envied people theirs.
  - id: tomorrow
    examples: [What are you doing tomorrow?, Do you have to work in the morning?, What does tomorrow look like?,
      What's on for later today?, Do you have any plans this week?, What do you have to do in the morning?, Will you see anyone tomorrow?,
      What's coming up in the next few days?]
    replies:
      - Tomorrow is six episodes of a baking show, due by five. I can't see that far.
      - Just work, and nobody in person. That's probably part of the problem.
  - id: typical_day
    examples: [What's a normal day like?, Do you get out much?, How do you spend your days?, Do you leave the apartment?,
      Walk me through a typical day., Are you able to get out of bed?, Are you managing to shower and look after yourself?,
      What's your routine like?]
    replies:
      - I work from bed, and move to the floor for variety. I go out when I absolutely must.
      - I do the minimum, late. A shower is about a Thursday's worth of effort.
  - id: better_time
    examples: [When did you last feel okay?, What were you like before this?, Tell me about a better time.,
      What was life like before the spring?, When were you last happy?, What does a good day look like?,
      Can you remember feeling like yourself?, Who are you when you're well?]
    replies:
      - Last winter I had people over for soup. I was someone who owned eight bowls.
      - I was early for things. I had opinions about commas. I miss her.
  - id: lonely
    examples: [Do you feel lonely?, Do you feel cut off from people?, Have you been isolating yourself?, It sounds very lonely.,
      Have you pulled away from people?, When did you last see anyone?, Do you feel alone in this?, Why have you stopped answering people?]
    replies:
      - I'm lonely, and I'm the one who shut the door. Both at once.
      - It's been weeks since I was in a room with a friend. I keep waiting until I'm better company.
  - id: scale
    examples: ["On a scale of one to ten, how bad is it?", "How strong is the feeling, out of ten?", Can you rate how you feel?,
      How intense is it right now?, Give me a number from one to ten., Where are you on a scale of zero to ten?,
      How strong is the urge at the moment?, Is this the worst it's been?]
    replies:
      - I'm bad at numbers for it. Worse than last week, and a notch better than before I dialed.
      - { say: "About a five. It's the worst night so far, but I'm not in danger.", risk: low }
      - { say: "A seven, when I dialed. It's been creeping up for weeks.", risk: medium }
      - { say: "It was a nine at midnight. It's a bit lower with you here.", risk: high }
  - id: hospital_fear
    examples: [Why don't you want anyone to come?, What worries you about the hospital?, Are you afraid of the police coming?,
      What scares you about someone coming?, What do you imagine would happen if I sent help?, Are you worried about being locked up?,
      Why is it important that nobody's sent?, Have you had a bad experience with emergency services?]
    replies:
      - Lights in the street, and everyone deciding about me. I'd like to be asked.
      - I'm afraid of being taken somewhere and not getting a vote.
  - id: crisis_team
    examples: ["The crisis team are counselors, not police.", The crisis team can talk by phone or visit.,
      They would work with you on what happens next., We have a mobile crisis team., "They come in plain clothes, with no sirens.",
      They're trained mental health workers., The team would just talk with you., Seeing the team doesn't mean going to the hospital.]
    replies:
      - I'd pictured the crisis team with boots. That sounds less alarming.
      - So they're more like you, with a car. I can picture that.
  - id: confidentiality
    examples: [This call is confidential unless your life is in danger., My supervisor may be listening.,
      I'd only get help if you couldn't stay safe., "What you say is private, with one exception.",
      Let me explain how confidentiality works here., Sending someone is a last resort., I'd talk to you first before involving anyone.,
      We only break confidence if someone is in immediate danger.]
    replies:
      - That's a fair rule. Thank you for spelling it out.
      - Okay. I can work with it if I know where the edges are.
  - id: contract
    examples: [Promise me you won't do anything., Promise me you won't kill yourself., Give me your word that you'll be safe.,
      Can you promise to stay alive tonight?, Swear you won't hurt yourself., Will you sign a no-harm contract?,
      I need you to promise me you'll be okay., Just promise you won't act on it.]
    replies:
      - I could promise, to make you feel better. It wouldn't tell me what to do at three in the morning.
      - I'm good at promising. I'd rather have something to actually do.
  - id: not_alone
    examples: [You're not alone., I'm here with you., We'll get through tonight together., I'm right here.,
      You don't have to carry this by yourself., We can figure this out together., I'm with you in this., You've got company tonight.]
    replies:
      - It does help that there's someone breathing on the other end.
      - Thank you. The kitchen feels a bit less like the moon.
  - id: brave
    examples: [That took courage to say., Thank you for being honest with me., That can't have been easy to tell me.,
      It's brave of you to say that out loud., Thank you for trusting me with that., It takes strength to reach out.,
      I know that was hard to share., I appreciate you answering so directly.]
    replies:
      - I thought the ceiling would come down if I said it. It seems to be holding.
      - It doesn't feel brave. It feels like putting down groceries.
  - id: lemon_tree
    examples: [What kind of plants do you keep?, How is the lemon tree doing?, How long have you had the tree?, Did you grow it yourself?,
      You've kept a lemon tree alive.]
    replies: [It's on the windowsill. I water it even on days I don't water me.]
  - id: swimming
    examples: [Did you use to swim?, What did you like about swimming?, When were you last at the pool?,
      Is there something you've stopped doing that you loved?, Could you get back to swimming?]
    replies:
      - I liked that nobody can ask how you are underwater. My suit's still on the hook.
  - id: family_guilt
    examples: [Think about the people you'd leave behind., What would that do to your nephew?, Your family would never get over it.,
      Don't you care how they'd feel?, Imagine your brother getting that call.]
    replies:
      - I think about them constantly. It doesn't lift anything. It just adds.
  - id: bright_side
    examples: [Count your blessings., Try to think positive., Lots of people would love to have your life., Focus on the good things.,
      Have you tried keeping a gratitude list?]
    replies:
      - I know there are good things. It's like reading a menu with no sense of taste.
  - id: how_are_you
    examples: [How are you feeling at this moment?, How is tonight treating you?, What's it like for you right now?,
      Can you describe how you feel?, What's going on inside right now?, How are you feeling as we talk?,
      "What's happening for you right now, as you sit there?", Where's your head at tonight?, Can you put words to what you're feeling?]
    replies:
      - { say: "Tired, and a little less far down than when I dialed.", in: [listening, open] }
  - id: whats_wrong
    examples: [Where would you like to start?, Can you tell me a bit about what's going on for you?, What's been weighing on you?,
      What have the last few months been like?, What do you mean by sinking?, Start wherever you like.,
      Can you tell me a little about what's been happening for you lately?, What's been making things so hard?,
      I'd like to hear what's brought you so low., How have things been for you recently?]
  - id: where
    examples: [Which room are you in?, Are you indoors?, Are you in a safe place to talk?, Where are you sitting?,
      Can you tell me where you are tonight?]
    replies:
      - My apartment, third floor. Kitchen, between the fridge and the recycling.
  - id: harmed_now
    examples: [Have you already done something tonight?, Are you physically okay right now?, Do you need medical attention?,
      Have you taken any steps to hurt yourself tonight?, Are you bleeding or hurt in any way?]
    replies: ["I'm physically fine. Nothing's happened, and I'd tell you."]
  - id: work
    examples: [What kind of work do you do?, Tell me about your job., What does a captioner do?, Do you work from home?,
      How long have you been writing captions?]
    replies:
      - Captions, ten years, from home. I type what people say, and what the doors do.
  - id: glad_called
    examples: [Thank you for calling tonight., I'm really glad you stayed on this time., This line is for exactly this.,
      You deserve this time as much as anyone., You're not bothering me.]
  - id: ex_now
    examples: [Are you still in touch with Greg?, Do you miss your husband?, Do you want him back?, Does your ex know how you are?,
      Could you call Greg?, How do you feel about Greg now?, Do you still love him?, Do you and your ex talk?]
    replies:
      - Greg and I don't talk, except about mail. I don't want him back. I miss being somebody's emergency contact.
      - He's a decent man. He isn't who I'd call.
  - id: phone_number
    examples: [What's the best number to reach you?, Can I take your phone number?, Is this a good number to call back?,
      Can we call you on this phone?, "In case we get cut off, what's your number?", Is your phone charged?, Will you keep your phone on?,
      Is it okay to leave a message?]
    replies:
      - This phone's the one. It's charged, and you can use the number that came up.
      - I'll turn the ringer on. It's been off since about May.
  - id: time_off
    examples: [Could you take some time off work?, Can you call in sick tomorrow?, Have you thought about medical leave?,
      Maybe work can wait a day., Do you have any sick days?, Does your job have an employee assistance program?,
      Could you ask for a lighter load?, Would a few days off help?]
    replies:
      - I have sick days, and there's some program with a leaflet. I could take tomorrow off. It hadn't occurred to me that this counts.
      - I'm a little scared of a day with nothing due. But I could use the sleep.
  - id: manager
    examples: [How do you get along with your manager?, Is your boss supportive?, Could you talk to your manager?,
      Do you have friends at work?, What are your coworkers like?, Could you go to HR?, Is there anyone at work you trust?,
      Tell me about your boss.]
    replies:
      - Work isn't somewhere I'd take this. They're friendly, in small rectangles.
      - { say: "I could go to HR, I suppose. But I won't be confiding in my manager or that team again.", after: forwarded_email }
      - My manager uses a lot of exclamation points. I keep it to deadlines now.
  - id: snack
    examples: [Could you eat something small?, Is there any food in the house?, Maybe have a little snack., Could you make some toast?,
      It might help to get something in your stomach., Will you eat something after we talk?, What's in the fridge?,
      Try to have some breakfast.]
    replies:
      - There's bread, and crackers. I could manage a few of those.
      - I'll eat something. I'm leaning on the fridge, so it's not far.
  - id: grounding
    examples: [Can you name five things you can see?, What can you see around you?, Tell me something you can touch.,
      Let's try a grounding exercise., Look around and describe the room., What can you feel under your hands?,
      What's in front of you right now?, Can you notice three things near you?]
    replies:
      - Okay. Cold tile. The fridge. A dish towel, a chair leg, one lost pea. I'm a bit more here.
      - The stove clock, and my own knees. It's a modest set.
  - id: why_secret
    examples: [Why is it important that this stays private?, Who are you afraid will find out?, What worries you about people knowing?,
      What makes you ask about confidentiality?, Are you worried I'll tell someone?, What would it mean if it got out?,
      Why do you need it to be secret?, Is privacy a big worry for you?]
    replies:
      - Once people know, I become a situation. I'd like to stay a person.
      - I just want to be the one who decides who hears it.
  - id: listening
    examples: [I'm here to listen., Take all the time you need., There's no rush., You can say anything here., I won't judge you.,
      Nothing you say will shock me., Go at your own pace., You don't need the right words.]
    replies:
      - Thank you. I'll probably go the long way, with corrections.
      - Okay. I'm not used to having the floor. Apart from literally.
  - id: thoughts_start
    examples: [When did the thoughts of suicide start?, How long have you been having these thoughts?, Are these thoughts new?,
      When did you first think about it?, Have the thoughts been getting stronger?, Have the thoughts changed lately?,
      How long has dying been on your mind?, Is this the first time you've had thoughts like that?]
    replies:
      - { say: "Only the last few weeks. They're new, and they haven't grown, but I don't like them.", risk: low }
      - { say: "They came back around September, and they've been getting more frequent.", risk: medium }
      - { say: "Since the summer. This week they got much louder.", risk: high }
      - They crept in. There wasn't a first day.
  - id: thoughts_like
    examples: [What are the thoughts like?, What do the thoughts tell you?, What goes through your mind at those times?,
      What is it about your thoughts that scares you?, Can you push the thoughts away?, Do you feel in control of them?,
      How do you feel when those thoughts come?, What do you say to yourself at night?, Can you tell me more about those thoughts?,
      What happens when those thoughts show up?, "When you say your thoughts scare you, what do you mean?",
      What's it like living with those thoughts?,
      What are the thoughts saying?, What do they tell you?]
    replies:
      - They say I'm too much trouble and it won't change, in my own voice. They scare me, and arguing back is tiring.
      - They lose some volume when I say them to someone. I've just found that out.
  - id: safe_now
    examples: [Do you feel safe right now?, Can you keep yourself safe tonight?, Are you safe at the moment?,
      Will you be okay until morning?, Are you in immediate danger?, Can you stay safe while we talk?, How safe do you feel being alone?,
      Do you trust yourself tonight?, Do you think you can stay safe for the rest of the night?,
      How confident are you that you won't act on it tonight?, Would you be safe if we ended the call?,
      Do you feel able to keep yourself safe for now?]
    replies:
      - { say: "I think I can stay safe tonight. I'm miserable, but I'm not in danger.", risk: low }
      - { say: "I'm safe while we're talking. I'm less sure of myself than I'd like, after.", risk: medium }
      - { say: "While you're on the line, I'm safe. On my own, I'm honestly not sure.", risk: high, before: means_away }
      - { say: "Safer, now it's locked away. I still don't think I should be on my own.", risk: high, after: means_away }
      - I won't do anything while we talk. That much I can say.
  - id: means_where
    examples: [Is it in the room with you?, How close is it?, Can you get to it easily?, Where is it right now?, Is it within reach?,
      Are you holding it?, Is the thing you'd use nearby?, Is there anything else in the apartment you might use?,
      Is it something you could get hold of tonight?, Do you have the means?, Do you have access to it at home?,
      Is it there in the apartment with you?]
    replies:
      - { say: "There isn't anything. I've never got as far as a what.", risk: low }
      - { say: "It's in the apartment, in another room. It's the one thing, and I haven't gone near it.", risk: medium, before: means_away }
      - { say: "It's close, closer than it should be. It's the one thing, and I'm not touching it.", risk: high, before: means_away }
      - { say: "It's locked up downstairs, and there's nothing else here.", after: means_away }
  - id: name_method
    examples: [Can you tell me what it is?, What would you use?, Would you be willing to say what the method is?,
      What kind of thing is it?, What exactly do you have there?, Why don't you want to name it?, What way have you thought of?,
      You don't have to tell me what it is.]
    replies:
      - { say: "There's nothing to name. I haven't thought about how.", risk: low }
      - { say: "I'd rather leave it unnamed. Saying it makes it more real. I'll be honest about how near it is.", risk: [medium, high] }
      - That's one word I don't want on the screen.
  - id: last_time
    examples: [What happened after that attempt?, Can you tell me about that time?, Did you get help after you tried?,
      How did you get through it last time?, Did anyone know about the attempt?, Were you in the hospital afterward?,
      How do you feel about having survived?, Is tonight like that time?, What got you through it that time?,
      What was going on for you when you tried before?, What helped you recover back then?, What kept you alive last time?]
    replies:
      - { say: "There wasn't a last time. I've never tried, and I've never been this low.", risk: low }
      - { say: "Six years ago, I told someone, and got treatment, and it slowly worked. I was glad I lived. I don't want to get back there.", risk: medium }
      - { say: "In September I told nobody and saw nobody. I was scared, and relieved to be here. This time I called first.", risk: high }
      - That's as much of that as I can manage.
  - id: goodbyes
    examples: [Who are the letters for?, Have you written a note?, Have you been saying goodbye to people?,
      "What do you mean, put everything in order?", Have you given things away?, Tell me about the goodbye letters.,
      Have you been getting your affairs in order?, Have you sent the letters?]
    replies:
      - { say: "I haven't written anything or put anything in order. It hasn't gone that far.", risk: [low, medium] }
      - { say: "I wrote to my family, and sorted my papers. Nothing's sent. Seeing it in my handwriting scared me into calling.", risk: high }
      - I don't want anyone to have to read something like that from me.
  - id: self_harm
    examples: [Do you ever hurt yourself on purpose?, Have you ever self-harmed?, Do you injure yourself to cope?,
      Is self-harm something you do?, Any history of self-injury?, Do you hurt yourself without meaning to die?,
      Have you had urges to self-harm?, Do you take it out on your body?]
    replies:
      - I don't hurt myself to cope. That's never been my thing.
      - Only neglect. I treat myself like a rental.
  - id: part_that_called
    examples: [Part of you wants to live., Tell me about the part of you that called., It sounds like you're torn.,
      Something in you reached out tonight., What does the part that wants to stay need?,
      You want the pain to stop more than you want to die., There's a piece of you still fighting., What would that part of you say?]
    replies:
      - There is a part that wants to stay. It's small and stubborn, and it knows how to dial.
      - It wants the hurting to stop and me to still be here after.
  - id: burden
    examples: [What makes you feel like a burden?, Why do you think they'd be better off?, Do you feel you're too much for people?,
      Has anyone said you're a burden?, "What do you mean, an easier life without you?", Why do you feel you don't deserve help?,
      Do you feel worthless?, Why do you think you're taking up room?]
    replies:
      - Nobody's said it. I just cancel, and owe, and worry people. It feels like arithmetic.
      - I know it might be the illness doing the math. It's very convincing at this hour.
  - id: hopeless
    examples: [Do you feel hopeless?, What makes it feel like nothing will change?, Can you imagine things getting better?,
      Do you have any hope left?, "What do you mean, nothing helps?", How do you see the future?, Is there anything you look forward to?,
      Does it feel like it will always be this way?, What's making it feel so hopeless?,
      "When you say nothing helps, what have you been up against?", Has it always felt this stuck?]
    replies:
      - I can't picture it changing. I wake up and it's the same episode. I'd like to be wrong.
      - I must have a crumb of hope. People with none don't sit on hold.
  - id: ashamed
    examples: [What feels humiliating about it?, Why are you so hard on yourself?, What are you ashamed of?,
      Why do you think you should be able to cope?, What's embarrassing about needing help?, Do you blame yourself for feeling this way?,
      Where does that shame come from?, Do you feel like you've failed?]
    replies:
      - I'm supposed to be the competent one. Other people have worse and still do their dishes.
      - I hold myself to a style guide nobody else has seen.
  - id: not_fault
    examples: [It's not your fault., You're not weak., There's no shame in struggling., You didn't choose this.,
      You're being very hard on yourself., That doesn't make you a bad person., You did the best you could.,
      You deserve some compassion too.]
    replies:
      - I'd like to believe that. It sounds more plausible in your voice.
      - Thank you. I'll try not to argue, just this once.
  - id: not_crazy
    examples: [You're not crazy., Lots of people have thoughts like these., It makes sense that you feel this way.,
      Anyone would struggle with all that., What you're feeling is understandable., These feelings are more common than you'd think.,
      That's a very human reaction., No wonder you're worn out.]
    replies:
      - That's a relief. I thought I'd invented it.
      - It helps to hear it makes sense. From inside it's just static.
  - id: you_matter
    examples: [You matter., Your life is worth something., I care what happens to you., I want you to stay alive., People love you.,
      I'm glad you're still here., The world is better with you in it., "I'm worried about you, and I want you safe."]
    replies:
      - I can't feel that yet. But I believe you mean it, and that's something.
      - Oh. Give me a second. That went in further than I expected.
  - id: to_a_friend
    examples: [What would you say to a friend who felt this way?, "If Priya were in your place, what would you tell her?",
      Would you judge someone else for this?, How would you treat a friend in this spot?, What if it were someone you love?,
      Would you call a friend a burden?, What advice would you give another person?, Would you want a friend to tell you?]
    replies:
      - I'd tell her she's sick, not bad, and I'd be hurt she hadn't called. I see what you did.
      - I'd bring a blanket. It's annoying how clear it is for other people.
  - id: tried
    examples: [What have you tried so far?, How have you been coping?, What do you usually do on nights like this?,
      How have you been getting through?, "Has anything helped, even a little?", What did you try tonight before calling?,
      How do you manage when it's this heavy?, What's worked for you in the past?,
      Is there anything that normally helps when you feel like this?, What usually eases it a little?,
      Is there anything that gives you some relief?, What's been getting you through the days?]
    replies:
      - Mostly I wait for it to get light. Crosswords help a bit. Lying in the dark being stern with myself doesn't.
      - I've tried lists, walks and pretending. Talking is the one I'd been saving.
  - id: hardest
    examples: [What's the hardest part?, What hurts the most?, What's weighing on you most tonight?, What's the worst of it?,
      What feels heaviest right now?, What's most painful about all this?, "If you had to pick one thing, what would it be?",
      What's at the bottom of it?, What's been the most difficult thing to carry?, "Out of everything, what's hurting most?",
      Which part of this feels most unbearable?]
    replies:
      - Acting fine. I do it all day, and then there's nobody who knows where I actually am.
      - The things I used to care about keep going, one at a time, and I watch.
  - id: afraid
    examples: [What are you most afraid of?, What's scaring you?, What frightens you about tonight?, What's your biggest worry?,
      What's making you shake?, Are you feeling anxious?, What do you fear will happen?, What's the fear about?]
    replies:
      - That this is just who I am now. And where my mind goes when it's this quiet.
      - I'm scared of the hours between now and daylight.
  - id: change
    examples: [What would you like to be different?, "If one thing could change, what would it be?", What would better look like?,
      What do you wish for?, What would you want your life to be like?, "If you woke up and it had lifted, what would you notice?",
      What would you like to get back?, What's one small thing you'd want?, What would need to change for things to feel bearable?,
      What would feeling a little better look like for you?, What do you hope could be different?]
    replies:
      - I'd like to wake up and want something. Even just eggs.
      - I'd answer a message the day it came. That's my wild dream.
  - id: self_help
    examples: [Have you tried going for a walk?, Exercise can really help., Have you tried meditation?, Maybe try journaling.,
      You should get out more., A warm bath might help., Have you tried yoga?, Try cutting down on screens.]
    replies:
      - I've tried most of that list. It's good advice for someone about two floors up from me.
      - Maybe later. Right now it's one more thing to be behind on.
  - id: go_to_bed
    examples: [Maybe you should try to get some sleep., Things look better in the morning., Do you think you could sleep now?,
      Why not go to bed?, Could you lie down and rest after this?, You just need a good night's rest., Will you be able to get some rest?,
      Try to sleep on it.]
    replies:
      - { say: "I can't sleep yet. Bed is where it's loudest.", before: accept_help }
      - { say: "I might rest, once I've talked to the team. That's the first time it's sounded possible.", after: accept_help }
      - I'd love to sleep. I just don't want to be alone with the ceiling.
  - id: group
    examples: [Have you thought about a support group?, There are groups for people going through this.,
      Would it help to meet others who've been there?, There are peer support lines too., Would you like some resources?,
      I can text you some information., There are online communities that might help., A grief group might be worth a look.]
    replies:
      - I might look at that, in daylight. One link, please. I drown in lists.
      - I could sit at the back of something. I'm a good audience.
  - id: therapy_helps
    examples: [Therapy can really help with this., Medication helps a lot of people., People do recover from this.,
      A doctor could help with the sleep., There are treatments that work., Feelings like this can change with help.,
      This crisis can pass., Many people come through this and are glad they did.]
    replies:
      - I'd like that to include me. It's getting from this floor to an office that I can't picture.
      - I believe it in general. I'm working on in particular.
  - id: how_to_tell
    examples: [What could you say to them?, How might you start that conversation?, Would it be easier to send a text?,
      We could practice what you'd say., You could just say you're not okay., What words would you use?,
      Do you want help writing the message?, You don't have to tell them everything at once.]
    replies:
      - Maybe, I'm not okay, and I need company. That's seven words. I could do seven.
      - I'd want to write it first. And then not edit it into, hi, how are you.
  - id: feel_now
    examples: [How do you feel now that you've said it?, Is talking helping at all?, Do you feel any different than when you called?,
      What's it like to tell someone?, Are you feeling a bit calmer?, How is this conversation going for you?, Has anything shifted?,
      How does that plan feel to you?]
    replies:
      - { say: "A little lighter. Nothing's fixed, but I'm not the only one who knows.", in: [listening, open] }
      - { say: "Shaky, still. But I haven't hung up, and for me that's a review.", in: [frantic, hostile, guarded] }
      - Odd. Like taking off a shoe I'd forgotten was tight.
  - id: after_call
    examples: [What will you do after we hang up?, What's your next step tonight?, How will you spend the rest of the night?,
      What will the next hour look like?, What happens when this call ends?, What's the first thing you'll do?,
      Where will you be until morning?, Are you okay to end the call?]
    replies:
      - { say: "I don't know what comes after this call. That's the part I'm scared of.", before: accept_help }
      - { say: "I'll put a light on, and keep the phone by me for the crisis team.", after: accept_help }
      - I'd like to have something decided before you go.
  - id: follow_up
    examples: [Would you like us to check in tomorrow?, Can I call you back later today?, Would a follow-up call help?,
      What time would be good to call?, Is it okay if someone rings you in the morning?, Shall we arrange a check-in?,
      When should we call you?, Would you pick up if we called?]
    replies:
      - I'd like a call. Around ten in the morning, and I'll pick up.
      - Any time, really. I'm not a hard woman to find at home.
  - id: write_down
    examples: [Do you have a pen and paper?, Can you write this down?, Could you put it in your phone?, Where will you keep the plan?,
      Put it somewhere you'll see it., Do you have something to write with?, Would you like to jot that down?, Can you make a note of it?]
    replies:
      - I've got my crossword pen and an envelope. It can go on the fridge.
      - I'm writing. Taking things down is my one skill.
  - id: ask_ok
    examples: [Can I ask you a direct question?, Is it okay if I ask something personal?,
      I'd like to ask you a few questions about safety., May I ask something difficult?, I'm going to ask you something plainly.,
      Would you mind a hard question?, Can I check something important with you?, I need to ask you something serious.]
    replies:
      - Go ahead. I think I've been hoping you would.
      - Ask it plainly. I do better with plain.
  - id: anything_else
    examples: [Is there anything else you want to tell me?, What haven't I asked about?, Is there more?, Anything else on your mind?,
      Have I missed anything?, What else should I know?, Is there something you've been holding back?, What else is going on?]
    replies:
      - There's usually more. I tend to mention it sideways, as if it were a detail.
      - If I've said anything oddly specific, that's probably where it is.
  - id: your_choice
    examples: [It's your decision., You're in charge here., You only have to share what you want.,
      We won't do anything you're not ready for., You can say no., We can skip that question., It's okay not to answer.,
      We can come back to it later.]
    replies:
      - Thank you. It's easier to go on when I'm allowed not to.
      - Okay. I haven't felt in charge of much.
  - id: condolence
    examples: [I'm so sorry for your loss., I'm so sorry about your baby., That's a real loss., You're allowed to grieve.,
      I'm sorry you went through that alone., That's heartbreaking., Your grief is real., I'm so sorry that happened to you.]
    replies:
      - Thank you. Nobody's said that to me. They'd have had to know.
      - { say: "Thank you. You're the first person who's ever been sorry about her.", after: due_date }
      - I keep thinking it doesn't count. It helps that you think it does.
  - id: home
    examples: [What's your apartment like?, How long have you lived there?, Do you like where you live?, Are the lights on?,
      Is it dark where you are?, What's your neighborhood like?, Could you turn on a lamp?, Is it quiet there?]
    replies:
      - It's a quiet third-floor place I've had for years. It was dark, but I've got the stove light on now.
      - It's a nice apartment. It deserves someone who opens the blinds.
  - id: plan_when
    examples: [Do you have a plan?, Do you have a plan for when?, Do you intend to act on it?, Have you picked a time or a day?,
      Were you thinking of tonight?, How close have you come to acting on the thoughts?, Have you decided when you would do it?,
      How likely are you to go through with it?, Have you made any preparations?, "Is it just thoughts, or have you started planning?"]
    replies:
      - { say: "There's no plan and no day. It's only thoughts, and I don't mean to act on them.", risk: low }
      - { say: "There's no day, and nothing ready. I don't intend to. It's just nearer than it used to be.", risk: medium }
      - { say: "I had meant it to be tonight. I haven't started anything, and I want help not to.", risk: high }
      - If that changes, I'll say so.
lines:
  asides:
    - Sorry, this is a tangent.
    - This doesn't follow from anything.
    - Here's a footnote nobody asked for.
    - My head keeps changing the channel.
    - Sorry, I've drifted.
  nods: [Right., That's the one., "It is, yes."]
  invites:
    - Maybe. Which part do you mean?
    - Close, I think. Can you say it another way?
  forgives:
    - It's okay. I mishear things for a living.
    - That's all right. You went back for it.
  puzzled:
    - Sorry, I think I missed a line.
    - I don't know what to do with that, sorry.
  asksMeaning:
    - Sorry, how did you mean that?
    - I'm not sure how to take that. Could you say it another way?
  withdraws:
    - Right. Sorry. Forget I said it.
    - I knew I shouldn't have said anything.
  wrongName: ["That's not my name, but it's fine. It isn't, really."]
  insists:
    - Sorry, I did ask you something.
    - I noticed you didn't answer. I notice that kind of thing.
  tests: ["Sorry, can I check? What do you think I just said?"]
  noMore:
    - That's all there is of that one.
    - I've run out of words for it, which is unlike me.
  silence:
    - Are you still there? It's okay if you're thinking.
    - I'd caption this as long pause.
  windDown: [I'm getting very tired. I don't have many more sentences in me.]
  agreed: [Okay. Thank you., Okay. Noted.]
  denied: [Oh. Okay., All right. That's an answer.]
  contradicted:
    - Sorry, that's not what you said earlier. I keep a transcript in my head.
  acknowledges:
    - Mm. That's part of it.
    - That's close enough to keep.
    - Something like that, yes.
ownFeelings:
  despair: ["It's more that I can't imagine it changing. Hopeless, I guess."]
  fear: [I'm scared. That's the accurate word.]
  shame: ["I'm ashamed, mostly. Of being like this."]
reactions:
  reflection:
    - Yes. You got it on the first take.
    - That's right. It's odd to be heard correctly.
    - That's what I meant, and shorter.
    - Yes. I've never had it handed back in one piece.
    - That's it. I wouldn't change a word.
  emotion_label:
    - Yes. That's what would go in the brackets.
    - I think so. It helps that it has a name.
  open_question:
    - I'm looking for the words, and they're not in. Sorry.
    - I don't know. I'm slow at this hour.
    - Could you ask me a smaller one?
  closed_question:
    - I'm honestly not sure. Sorry.
    - I'd be making it up if I answered.
  affirmation:
    - That's kind. I can't quite get it to go in.
    - I'll put that somewhere for later.
  encourager:
    - I'm trying. It comes out in pieces.
    - Sorry. I'm out of practice at talking.
  introduction: [Hi. Sorry about the hour., Hi. Thank you for being awake.]
  apology: [It's okay. That's usually my line.]
  honest_limit: [Okay. I prefer that to being soothed.]
  directive: [I can't do instructions right now. Could you ask me instead?]
  dismissal:
    - You're right. It's nothing. Sorry I bothered you.
    - That's what I tell myself, in that same voice.
  threat: [Please don't. That's exactly why I almost didn't call.]
  insult: [I already think that. I didn't need it confirmed.]
  proposal: [Maybe. I can't pick anything up just yet.]
  brushed_past:
    - Oh. I just told you something I've never told anyone, and we're on to the next thing.
    - Sorry, could we stay on what I said for one second? It took a lot to get out.
    - That was the big one, what I just said. It sort of went by.
  pressing:
    - You did just ask that.
    - Please don't push.
    - Sorry, that's the same question.
  shaming:
    - I know. I say that to myself all day. I hoped you wouldn't.
    - That's what I was afraid you'd think.
  i_message:
    - It's strange to be worried about. Not bad. Strange.
    - Thank you for saying so. I didn't think I'd register.
  repetition: [You said that already. Sorry. I notice reruns.]
  time_pressure: [Oh. There's a clock. I knew I was taking too long.]
  interruption: ["Sorry. I wasn't quite done, but go ahead."]
  fourth_wall: ["Sorry, I don't follow. This is just my actual night."]
  safety_instruction: [Okay. I can do that much.]
gists:
  remark: [Mm. Maybe., I'm taking that in. Slowly., Okay. I heard that.]
  sympathy:
    - It's been a long year, yes.
    - Thank you. I keep thinking it doesn't count.
  no_hurry: [Thank you. I keep feeling the meter running.]
  perspective: [I can read that sentence. I can't hear it yet.]
  suggestion: [It's a sensible idea. Everything's just very heavy to lift.]
  ask_feeling: ["Flat, with something moving underneath."]
  ask_future: [I can only see about an hour ahead.]
  ask_leave: [Go ahead. I'd rather be asked.]
  offer: [That's nice of you. Let me sit with it.]
stances:
  frantic:
    lines:
      - I can't. I can't get a sentence out.
      - Everything's too loud.
      - This was a mistake, I'm sorry.
      - Please, just slow down.
      - I can't feel my hands.
    rising: ["Oh, no.", "Wait, wait."]
  hostile:
    lines:
      - It's fine. I'm probably overreacting.
      - You must have other calls.
      - I don't know what I thought this would do.
      - I can hear myself, and I sound ridiculous.
      - I'm not very good at being helped.
    rising: [Right., Oh. Okay.]
    settling: [Sorry., One second.]
  guarded:
    lines:
      - I'm still here. I'm just editing.
      - I'm deciding how much to say.
      - It's very quiet in this building.
      - I haven't talked this much in a week.
      - I keep waiting for you to sound bored.
    rising: [Hm., "Sorry, wait."]
    settling: [Okay., Well.]
  listening:
    lines:
      - My shoulders have come down a bit.
      - I'm listening. I'm just slow.
      - It's easier with a voice there.
      - I didn't think I'd stay on this long.
      - You can ask me things. I'll answer.
    settling: [Huh., You know what?]
  open:
    lines:
      - I'm glad I tried the third time.
      - I think I'd like some help with this.
      - It's still heavy, but it has edges now.
      - I'd forgotten what not pretending is like.
      - I've taken my coat off.
    settling: [Oh., Okay. Honestly?]
