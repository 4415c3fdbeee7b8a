# More examples, lines and topics for hospital-desk.yaml, which also plays without them.

concerns:
  - id: sharp_words
    more:
      - I'd just tell him I didn't mean it, and he's no trouble. That's all I want to say.
      - We never quarrel, except about baseball. I was so tired, and it just came out.
      - He'd have forgiven me before I reached the elevator. I'm the one who can't.
      - I haven't told anybody what I said. You're the first.
      - Tell him I'm sorry about last night, and I love him. He'll know what it's about.
    examples:
      - What do you wish you could take back?
      - You left without a goodbye kiss, and it hurts.
      - You lost your patience over the spilled water.
      - What passed between you on Tuesday night?
  - id: talked_into_it
    more:
      - The surgeon said he wouldn't walk without it. I know that. It doesn't help at three in the morning.
      - There was nobody to decide it with. I had about ten minutes, in a hallway.
      - I suppose I'd choose the same again. I just need somebody to tell me it worked.
      - He's never blamed me. He wouldn't.
      - He was afraid he'd wake up and not be himself. That's what I keep watching for.
      - He'd say it was his own signature, and to quit fretting.
    examples:
      - You blame yourself for getting him to sign.
      - He asked to skip it, and you urged him on.
      - You feel you misled him about the anesthetic.
      - Was the operation your decision?
  - id: marked_difficult
    more:
      - I don't know who she was. She sounded young, and she didn't know I could hear.
      - I dialed this number three times tonight before I let it ring.
      - If I keep quiet he's forgotten, and if I don't he's the one with the daughter. I can't win.
      - I don't want her punished. I just want to know it won't land on him.
      - What would help is one person telling me he's being looked after the same as anybody.
    examples:
      - You caught something unkind while you were holding.
      - What was it you heard them say about you?
      - Someone at this desk said something hurtful at six.
      - What came through the mouthpiece?
      - You feel you have to buy the nurses' goodwill with doughnuts.
  - id: checkbook
    more:
      - I hung up on him. Now we only text, and only about Dad.
      - Dad doesn't know, and he mustn't. It would break his heart.
      - I don't want thanks from Kevin. I want him to say he knows I'd never do that.
      - Maybe he feels bad for being so far off. It's a rotten way to show it.
      - I've got every receipt. It's having to show them that hurts.
    examples:
      - Who thinks you need auditing?
      - Your brother makes you account for every penny.
      - Does Kevin doubt you over the checkbook?
      - Being asked for bank statements felt like an accusation.
  - id: unshaven
    more:
      - A shave and a comb, and somebody calling him Ray. That's all it would take.
      - The aide meant it kindly. She just has no idea who he is.
      - I didn't say anything at the time. I went and cried by the ice machine.
      - I miss him, and he's right there. Does that make any sense?
    examples:
      - He's a grown man, and they spoke to him like a child.
      - It hurt to see him with stubble.
      - Who called him a good boy?
      - You brought the razor so he could feel like himself.
  - id: anniversary
    more:
      - I couldn't face going without him. So the flowers are still in the car.
      - I don't know if he even knows what day it is. I can't decide which would be worse.
      - If somebody could tell him I got the carnations, he'd know what it meant.
      - We'll go when he's able. Mom never minded him being late.
      - Mom would have laughed at the fuss. She'd have said, bring the flowers Sunday.
    examples:
      - What does this date mean to your family?
      - Whose grave were you going to visit?
      - You and he missed the cemetery today.
      - Why yellow carnations?
      - Today is a day that matters to you both.

facts:
  - id: wants
    asks: ["What can I do for you tonight?", "What are you calling about?", "What would help most right now?", "What are you asking for?",
      Tell me what you need., "What would put this right?", "What are you hoping I can do?",
      "What is the most important thing for you tonight?", "What would you like from us?", "How may I help?",
      "What seems to be the problem?", "What's the trouble?", "What's the matter?", "What's the reason for your call?",
      "What would make this better?", "What do you want me to do?", "What would it take to settle your mind?", "What can we do to help?"]
    truths:
      - tell:
          - say: Two things. A doctor on this phone, and somebody to let me up there.
            pickUp: You want to hear from a doctor, and to see your father for yourself.
        again:
          - I want to hear how he is, from somebody who knows. And I want to see him.
          - { say: "A doctor, and that door opened. In either order.", in: [frantic, hostile] }
          - { say: "Mostly I want somebody to go and look at him, and then tell me the truth.", in: [guarded, listening, open] }
          - { say: A call tonight from a doctor or his nurse. I could live with that., in: [guarded, listening, open] }
          - { say: Just to know he's not forgotten. The rest can wait for morning., in: [listening, open] }
      - tell:
          - say: I want that doctor to call me like they said, and I want five minutes at his bedside.
            pickUp: You want to hear from a doctor, and to see your father for yourself.
        again:
          - I want to see him with my own eyes. And I want that doctor's call.
          - { say: "Let me up, and find me a doctor. I'd only stay long enough to see his face.", in: [frantic, hostile] }
          - { say: "If I can't see him, I want somebody to go and look, and tell me what they saw.", in: [guarded, listening, open] }
          - { say: A call tonight from somebody who's read his chart. That would do., in: [guarded, listening, open] }
          - { say: Just to know he's not forgotten. The rest can wait for morning., in: [listening, open] }
  - id: name
    asks: ["Can I take your name?", "Who's calling, please?", "May I have your name?", "Could you give me your full name?",
      "Can you confirm your name for me?", "What's your first name?", "And your name is?", "What name should I put on the message?",
      "Who shall I say is calling?", "Can I ask your last name?", "Can you spell your own last name?", "Would you spell your surname?"]
    deflect:
      - I'm his daughter. It's on the front of his chart, if anybody ever opened it.
      - Why, so you can write difficult next to it? Listen to me first.
      - You'll get my name when I think it's going somewhere.
    returnTo:
      - You asked my name.
      - I never told you who I am.
    truths:
      - tell:
          - Denise Harlow. Denise is fine.
        again:
          - Denise Harlow. It's on his chart.
          - Denise. Just call me Denise.
          - You spell Harlow H, A, R, L, O, W.
      - tell:
          - Paula Renner. You can call me Paula.
        again:
          - Paula Renner. It's on his chart.
          - Paula. Just call me Paula.
          - You spell Renner R, E, N, N, E, R.
      - tell:
          - Janet Whitaker. Janet, please. Not ma'am.
        again:
          - Janet Whitaker. It's on his chart.
          - Janet. Just call me Janet.
          - You spell Whitaker W, H, I, T, A, K, E, R.
  - id: trigger
    asks:
      - "What happened at half past seven?"
      - "Did you get a call that upset you?"
      - "What makes you think something is wrong?"
      - "What has got you so alarmed tonight?"
      - "Have you heard from him today?"
      - "What's going on tonight?"
      - Have you noticed a change in him that worried you?
      - Has he seemed different since the operation?
      - Why have you been trying his phone since half past seven?
    deflect:
      - Something happened this evening that scared me. I'll tell it when I think you're really listening.
      - I heard something tonight that got me in the car. I'm not ready to go through it yet.
      - Nobody called all day, and then I got a fright. You'll hear the rest when I trust you.
    returnTo:
      - You asked what happened tonight.
      - I'll tell you why I drove over.
    truths:
      - tell:
          - say: He rang me tonight and asked me to come get him from the bus depot. He didn't know where he was.
            pickUp: He phoned you not knowing where he was, and that isn't like him at all.
        again:
          - That was half past seven. He knew my voice, but he didn't know where he was.
          - Somebody needs to tell his nurse about that call. That isn't him.
      - tell:
          - say: I got a call tonight from Maple Ridge, some rehab place, asking what time he's arriving tomorrow. That's how I found out.
            pickUp: You learned from a stranger that he's being moved tomorrow, and nobody here had told you.
        again:
          - The woman thought I knew. She was asking about his laundry.
          - I need somebody to tell me if that move is real, before it happens.
      - tell:
          - say: I got a call from the lady who visits the next bed. Dad needed the bathroom, and he waited fifty minutes. He was crying.
            pickUp: You heard from another visitor that he rang for help, and nobody came.
        again:
          - She said he was trying to get out of bed by himself. On that hip.
          - Somebody needs to tell his nurse about that. He'll be too ashamed to.
  - id: care
    asks:
      - "Is there something he wouldn't tell us himself?"
      - "What should I tell the nurse about him?"
      - "Does he have everything he needs with him?"
      - "Is there anything we have overlooked in his care?"
      - "Does he have any trouble communicating?"
      - "What would you want the night staff to know?"
      - "Anything about him you'd like the night staff to be aware of?"
      - "What should the staff be aware of?"
      - What does the nurse need to know?
      - What would you want the nurse to be told?
      - Have you noticed anything that the staff might have missed?
      - Is there anything I should pass on about looking after him?
      - What ought the night staff to know?
      - Does he keep quiet about what he needs?
    deflect:
      - There is something they should know. I'll tell you when I believe it'll get past that desk.
      - I could tell you plenty about what he needs. I'm not sure yet that you'd pass it on.
      - I'll save that for somebody I trust to write it down.
    returnTo:
      - You asked what the nurses should know.
      - About what he needs.
    truths:
      - tell:
          - say: He's nearly deaf, and his hearing aids need batteries. I've got them in my purse. He nods, but he's not getting any of it.
            pickUp: His hearing aids are dead, so he's nodding along without hearing anything.
        again:
          - If he said yes to anything, he was only being polite. He can't hear you.
          - I've got the batteries right here. It would take two minutes.
      - tell:
          - say: He hasn't got his dentures. They went missing on Sunday. Those trays go back full, and nobody asks why.
            pickUp: He can't chew without his teeth, and he's too proud to say so.
        again:
          - They were in a blue cup, down in emergency. Somebody could look.
          - He covers his mouth when he talks. That's how ashamed he is.
      - tell:
          - say: When they ask about pain, he says fair to middling. That means it's terrible. He thinks asking for help is rude.
            pickUp: He plays his pain down, so the nurses can't go by what he says.
        again:
          - Don't ask him for a number. He'll say three, whatever it is.
          - He once walked his whole route on a broken toe. He won't ask.
  - id: medicine
    asks: ["Does he take any medication that isn't on his list?", "What medicines does he take at home?",
      "Is he taking anything we don't know about?", "Does he take any pills his doctor didn't prescribe?",
      "Does he take anything over the counter?", "What tablets is he on?", "Does he use any supplements or herbal remedies?",
      "Is his medication list complete?", "Was he taking anything else before he fell?", "Does he take anything to help him sleep?",
      "Are there any drugs missing from his chart?", "Can you tell me all the medications he takes?",
      "Has he been taking somebody else's pills?", "What does he keep in his medicine cabinet?", "Is he on any other medication?",
      "Did you find any pills at his house?", "Does he take anything on his own, without a prescription?",
      "What prescriptions does your father have?", "Is there any medicine he normally takes that he isn't getting?",
      "Does your dad take any other pills at home?"]
    vagueAsks: ["Is there something else?", "Have we got all his information right?", "Is there anything more you want to tell me?",
      "Does he have any other health problems?", "What's his medical history?"]
    deflect:
      - You've got a list of his pills. I'm not ready to talk about what's on it, or what isn't.
      - That's a touchy subject. I'd have to trust you a lot more.
    evade:
      - Well, I was at his house today, and I looked in his bathroom cabinet. Never mind. It's probably nothing.
      - I keep thinking about that list of pills I gave them. I don't know. Nobody's asked me.
    returnTo:
      - You asked about his pills.
      - About his medicines.
    truths:
      - tell:
          - say: He's been taking his neighbor's Valium to sleep. I only found it today. I didn't want to get him in trouble.
            pickUp: You found out today that he's been taking his neighbor's pills, and the ward doesn't know.
        again:
          - I don't know the dose. It's the neighbor's Valium. The nurse should know, shouldn't she?
          - Just that, and the blood pressure and cholesterol ones you already have.
      - tell:
          - say: He's been eating aspirin like candy. I only found out today, at his house. On Sunday I told them he took nothing else.
            pickUp: You found out today how much he's been taking for his knees, and the ward doesn't know.
        again:
          - Six or eight aspirin a day, I think. The nurse should know, shouldn't she?
          - Just that, and the blood pressure and cholesterol ones you already have.
      - tell:
          - say: I missed one. Eye drops, for glaucoma, every night. I never knew until I saw the bottle this afternoon.
            pickUp: You found eye drops that aren't on his list, and he's been going without them.
        again:
          - He never told me about his eyes. The nurse should know, shouldn't she?
          - Just the drops, and the blood pressure and cholesterol pills you already have.
  - id: strain
    asks:
      - "What's this doing to you?"
      - What about the rest of your life?
      - "How are you managing everything else?"
      - Do you have other worries besides this one?
      - "What have you had to give up to care for him?"
      - "What else has made this week so hard?"
      - "Are you taking care of yourself?"
      - "What other stress are you under?"
      - What else is there on your mind tonight?
      - Tell me what else is troubling you.
      - What haven't I heard yet?
      - Is there more that you want to tell me about yourself?
    deflect:
      - I've got my own troubles. They're not the hospital's business.
      - There's plenty. I don't know you well enough for that.
      - Don't worry about my life. Worry about his.
    returnTo:
      - You asked what else is going on with me.
      - You asked about me, before.
    truths:
      - tell:
          - say: My boss handed me a written warning today. Nineteen years there. So I can sit with Dad, or I can keep my job.
            pickUp: You're being made to choose between your job and your father.
        again:
          - It's the job. I can't miss another day, and the doctors only come around while I'm working.
          - I haven't told Dad. He'd blame himself.
          - If they could call after three, I wouldn't have to choose.
      - tell:
          - say: Tom walked out three weeks ago. That's my husband. Dad keeps asking where he is, and I keep changing the subject.
            pickUp: Your husband has left, and you've been carrying that alone as well.
        again:
          - It's Tom. Twenty-six years married, and I haven't had time to be upset about it.
          - Dad doesn't know. He thinks the world of Tom.
          - It's the empty house. That's partly why I'm still sitting here.
      - tell:
          - say: They found a lump, and I was booked for a biopsy on Monday. I was here instead. I haven't told anybody.
            pickUp: You put off your own test to be with him, and you've told nobody.
        again:
          - It's that biopsy. I'll book it again, I will. I just can't be sick right now.
          - Dad doesn't know, and I don't want him to.
          - I keep thinking, if it's bad, who looks after him?
  - id: fear
    asks: ["What worries you most?", "What's really behind all this?", "What's underneath the anger?", "What keeps you awake at night?",
      "What is it you're dreading?", "What's the worst part of this for you?", "Why does this hit you so hard?",
      "What are you really worried about?", "What's the thought you can't shake?", "Are you blaming yourself for something?",
      "What's your main concern, deep down?", "What do you fear might happen to him?", "Is there something you feel guilty about?",
      "What's the hardest part?", "Has something like this happened before?"]
    deflect:
      - That he's lying up there needing something, and nobody knows. There's more, but I can't say it yet.
      - That something's gone wrong and nobody's told me. If I go any deeper than that, I'll fall apart.
      - Not knowing how he is. There's something under that, but I've only just met you.
    returnTo:
      - I'll tell you what it really is.
    truths:
      - tell:
          - say: "I saw his name come up on Sunday, and I didn't answer. He was lying on the linoleum. I can't let him call for help again
              and have nobody come."
            pickUp: You missed his call on Sunday, and you're terrified of failing him again.
        again:
          - It's that phone call on Sunday. Five hours he lay there, and I was watching television.
          - He's never mentioned it. That almost makes it worse.
          - So when you people don't pick up, I know just what that can mean.
      - tell:
          - say: "The night Mom died here, they said she was comfortable, go home. I got the call with shampoo in my hair. That's why I
              can't leave this garage."
            pickUp: You went home the night your mother died, and you're afraid it will happen again.
        again:
          - It's Mom. She was by herself at the end, and I've never forgiven myself for that.
          - I know it's only a hip. But they said not to worry that time, too.
          - As long as I don't drive away, it can't happen. That's how it feels.
      - tell:
          - say: Mom gave me her wedding ring and made me swear he'd never go in a home. I don't think I can keep my word.
            pickUp: You promised your mother he'd stay at home, and you're afraid you can't keep that promise.
        again:
          - It's that promise to Mom. There are fourteen stairs in that house. I counted them today.
          - Part of me would be relieved. What kind of daughter thinks that?
          - I don't know how I'd ever tell him.

promises:
  - id: pass_on
    examples: [I'll tell the charge nurse., I'll pass that on to his nurse., I'll ask the nurse to call you.,
      I'm going to write this down for the nurse., I'll make sure the nurse gets your message., I'll ask whether you can come up.,
      I will page the doctor on call., I'll put a note on his chart., I'll raise it with the night team., Let me ask the nurse in charge.,
      I'll find out what I can., I'll speak to her as soon as she's free., I'll flag it at handover., I'll chase the doctor for you.,
      "The doctor on call is covering other wards tonight, so I'll page him.",
      "There's one doctor on call tonight, and I'll try to reach her.", "The doctor is busy tonight, but I'll leave a message.",
      I'll ask the doctor to call you.]
    believed:
      - All right. Please do.
      - { say: "I've heard that before today. I hope you mean it.", in: [frantic, hostile] }
      - Okay. I'm counting on that.
      - Thank you. That's something.
      - Good. Please don't forget.
      - { say: "Thank you. I appreciate it.", in: [guarded, listening, open] }
      - All right. I'll hold you to it.
  - id: call_back
    examples: [I will ring you in twenty minutes., I'll phone you back either way., I'll call you with an update.,
      You'll hear from me within the half hour., I'll get back to you tonight., I promise I'll call you back.,
      I'll call you before my shift ends., I'll let you know what she says., I will personally return your call.,
      I'll call as soon as I've spoken to the nurse., I'll be in touch shortly., Give me fifteen minutes and I'll call you.]
    believed:
      - All right. I'll be waiting for that call.
      - { say: I've heard that one today. I'll be watching the clock., in: [frantic, hostile] }
      - Okay. I'll have the phone in my hand.
      - Good. Whatever the hour, I'll pick up.
      - { say: I believe you will. Thank you., in: [listening, open] }
  - id: look_in
    examples: [I can take the phone to him if he's awake., I'll make sure he can reach his call button., I'll pop in and say hello to him.,
      I'll tell your father you're thinking of him.]
    believed:
      - You'd do that? Thank you.
      - Please do. That would help.
      - Thank you. Only don't wake him, if he's asleep.
      - That would mean a lot, to him and to me.
  - id: stay_on_line
    examples: [I'll stay on the line., I'll stay with you while we sort this out., I won't lie to you., I'll be honest with you.,
      I'll only tell you what I know., I will listen to all of it., I won't rush you., I'll give you a straight answer.,
      I'll take as long as you need., I promise to tell you the truth.]
    believed:
      - Good. That would be a first today.
      - All right. I'm going to hold you to that.
      - { say: Thank you. That helps., in: [guarded, listening, open] }
  - id: complaint
    examples: [I'll report the missed call., I will put this in writing to the ward manager.,
      I'll give you the number for patient relations., I'll record your complaint tonight., I'll send this to the patient advocate.,
      I'll let my supervisor know what happened., I'm going to escalate this to the manager., I'll document all five calls.,
      I will report that nobody called you., I'll refer it to patient services.]
    believed:
      - Good. I want it on record.
      - Do that. I don't want it happening to the next family.
      - All right. Thank you for taking it seriously.
  - id: recovery
    examples: [He won't fall again., Everything will be all right with him., There won't be any complications.]
    believed:
      - He will? You've seen something that says so? Oh, thank God.
      - You promise. Okay. I'm going to text my brother and tell him that.
      - Oh, that's all I wanted to hear. I'm holding on to that.
    refused:
      - I know nobody can say how he'll do. I just wanted to hear it.
      - { say: That's a hard thing to hear. At least it's not a line., in: [frantic, hostile] }
      - I'd rather have that than a pat on the head.
    askBack:
      - Wait. Are you promising me he'll be all right?
  - id: doctor_time
    examples: [I'll make the doctor call you now., A physician will call in half an hour., You have my word that the doctor will phone.]
    believed:
      - A doctor. For certain, this time. All right, I'm looking at the clock.
      - Finally. I'll sit right here until that doctor calls.
      - They said that about two o'clock. But you sound sure, so okay.
    refused:
      - Well, no time at all is better than another two o'clock.
      - I don't like it. But at least you didn't make up a time.
      - I know you can't order a doctor around.
    askBack:
      - Hold on. You're promising a doctor will call me?
  - id: visit
    examples: [I'll get you onto the ward tonight., "You'll see him tonight, I promise.", You can stay the night with him.,
      I'll sneak you in the back way., I'll open the doors for you., You can visit whenever you like., Come on up and I'll buzz you in.,
      We'll set up a cot for you by his bed., I'll get you a pass for tonight., You'll be at his bedside in ten minutes.,
      I'll bend the rules so you can visit.]
    believed:
      - I can come up? Really? Oh, thank you. Let me find my purse.
      - You'll get me in. Okay. I'll tell that guard you said so.
      - Oh, thank God. As soon as we hang up, I'm coming.
    refused:
      - So the door's not up to you. Then ask whoever it is up to.
      - { say: I'm two hundred feet from him! Fine. At least you said it straight., in: [frantic, hostile] }
      - { say: "I figured. It's just hard, being this close.", in: [guarded, listening, open] }
    askBack:
      - Wait. Are you saying I can come up tonight?
  - id: chart
    examples: [You'll have his full records tonight., I'll let you see the chart., I'll give you the clinical information myself.]
    believed:
      - You will? Nobody else would. Okay, I've got a pen.
      - Good. All of it, please. Don't skip anything.
      - Finally, somebody who'll just tell me what it says.
    refused:
      - So you're not allowed. Then I need the person who is.
      - { say: "It's right there in front of you! All right. Who can tell me?", in: [frantic, hostile] }
      - { say: "I understand. It's not up to you.", in: [guarded, listening, open] }
    askBack:
      - You mean you'll read me his chart yourself?
  - id: care_plan
    examples: [I'll get him a different surgeon., I'll give him his pills myself., He'll be moved next to the nurses' station.]
    believed:
      - You can arrange that? Oh, that changes everything.
      - All right. I'm going to tell Dad you said so.
      - I didn't know the desk could do that. I'm counting on it now.
    refused:
      - So that's up to somebody else. Then I want a say before they decide.
      - All right. At least I know who not to yell at.
      - I thought not. Just make sure they know what I want.
    askBack:
      - Hold on. You're promising you can arrange that for him?
  - id: redress
    examples: [I'll see that she's taken off the ward., His treatment will be free., I promise there will be no more mistakes.]
    believed:
      - Well. I didn't expect that. I'll want it in writing.
      - Good. I'm writing that down, with the time.
      - So somebody's finally taking it seriously. I'll hold you to it.
    refused:
      - I didn't think you could. That's not really what I'm after.
      - No, I suppose that's over your head. Just get it written down.
    askBack:
      - Are you promising me that, on behalf of the hospital?
  - id: secrecy
    examples: [This stays between us., I won't tell the nurses., It won't go in his chart., I'll keep it secret., Nobody else will know.,
      This is off the record., I won't write that down., The doctors don't have to find out., I'll keep that to myself.,
      It goes no further than me., I promise not to repeat it., I'll leave it out of the notes., No one will hear it from me.]
    believed:
      - Just between us. Okay. That's a relief.
      - Good. I'm trusting you with that.
    refused:
      - No, I suppose the nurses have to know. Just be kind about it.
      - All right. I'm glad you told me that up front.
    askBack:
      - You mean you won't tell anybody at all?
  - { id: visit_tomorrow, believed: ["Tomorrow. It's a long way off, but I'll be there."] }

outcomes:
  - { id: talk_to_nurse, already: [I said I'd talk to the nurse. I meant it.], claims: [I'll talk to the nurse], examples: [Would you speak with the nurse?, Will you have a word with her?, Would you take a call from the nurse?, Could you go over it with her when she's free?, Will you tell the nurse that yourself?, "Would you talk it over with the nurse, as there's no doctor yet?", Are you willing to hear from her?, Can the nurse ring you about it?, "She wants to speak to you, so would you?", Will you let the nurse fill you in?] }
  - { id: wait_for_call, already: [I said I'd wait. Just don't make a fool of me.], claims: [I'll wait for your call] }
  - id: go_home
    steps:
      - id: drive
        examples:
          - Wait until the shaking stops before you set off.
          - Sit for a bit first.
          - Drive carefully.
          - Go slowly on the way home.
          - Don't set off until you're steady.
          - Get a bite to eat and take the drive gently.
      - id: night
        examples:
          - Phone on the nightstand.
          - Keep your phone on tonight.
          - Ring us if you can't sleep.
          - Have the phone within reach.
      - id: tomorrow
        examples:
          - Call first thing.
          - Come in after work.
          - Come at visiting time with your questions.
          - Phone us early and visit in the afternoon.
          - Will you bring his things in tomorrow?
          - Tomorrow you come and see him.

topics:
  - id: greeting
    examples: ["Hello?", Hi there., Good evening., "Hello, ma'am.", "Hello, thanks for calling.", Ward four., Four West.,
      "Hello, this is the ward.", "Good evening, orthopedics.", You're through to Four West., "Yes, this is Four West.",
      You've reached the ward desk.]
    replies:
      - Good. Then I've got the right place. It's about my father.
      - { say: Hello. Again. For the fifth time today., in: [frantic, hostile] }
      - Hello. I'm still here.
  - id: feeling
    examples: ["How are you doing?", "How are you feeling right now?", "How are you holding up?", "Are you okay?", "How are you coping?",
      "Are you all right?", "How are you?", Tell me how you're feeling., "How has your day been?", "How are you doing yourself?",
      "Do you feel a bit calmer?", "Are you feeling any better?"]
    replies:
      - Not good. I've had a knot in my stomach since Sunday.
      - { say: "I'm furious, and I'm worried sick. That's how I am.", in: [frantic, hostile] }
      - { say: Better than when I called. Just very tired., in: [listening, open] }
      - { say: Worn out. I go from angry to scared and back again., in: [guarded, listening, open] }
      - I'll be all right when I know he is.
  - id: here_to_help
    examples: [I'm here to help., I'm listening., I want to help you., I'd like to understand., You have my full attention., Talk to me.,
      Let's sort this out together., I want to get this right for you., I'm on your side., "Take your time, I'm here to listen."]
    replies:
      - All right. The short of it is, my dad's up there, and nobody will tell me how he is.
      - { say: Then you'll be the first today. I've been trying to get news of my father since eight this morning., in: [frantic, hostile] }
      - { say: I hope you mean that. I've run out of people to try., in: [guarded, listening, open] }
      - { say: I can tell you mean it. It helps., in: [listening, open] }
  - id: patient
    examples: ["Who is the patient?", "Who are you calling about?", "Can you confirm the patient's name?", "Is this about Mr. Ellis?",
      "Which patient are you asking about?", "Who is this regarding?", "What's the name of the patient?", "Which gentleman is this about?",
      Remind me who your father is., "Which of our patients is this about?", "Are you calling about Raymond Ellis?",
      "So this is about your father, Mr. Ellis?", "Which bed is he in?", "What room is your dad in?", "Which ward is he on?",
      "Do you know his bed number?", "He's in bed twelve, is that right?", "Is he the gentleman by the window?", "Which bay is he in?",
      "Has he been in the same bed all week?", I have him here in bed twelve., "I've found him, bed twelve.",
      "Do you know where on the ward he is?"]
    replies:
      - My father, Raymond Ellis. He's in bed twelve on Four West, by the window.
      - It's Ray Ellis, in bed twelve. That's where I left him last night.
  - id: birth_date
    examples: ["What's his date of birth?", "Can you confirm his birthday?", "When was he born?", I need his date of birth to check.,
      "Could you verify the patient's birth date?", "Can I take his DOB?", "When is your dad's birthday?",
      "Could I have your father's date of birth?", "Has he got a birthday coming up?", "What month was he born?",
      "Just his birth date, for the record."]
    replies:
      - His birthday's March ninth. He's eighty-one.
      - The ninth of March. I could say it in my sleep by now.
  - id: his_age
    examples: ["How old is he?", "What age is your father?", "Is he in his eighties?", "He's eighty-one, is that right?",
      Eighty-one is a good age., "How old is your dad now?", He doesn't look eighty-one., He's doing well for eighty-one.,
      "Eighty-one, that's a long life.", He must have seen a lot in eighty-one years., He must have plenty of stories at his age.]
    replies:
      - Eighty-one, and until Sunday you'd have taken him for seventy.
      - He's eighty-one, and he's got a story for every year of it.
  - id: relation
    examples: ["How are you related to the patient?", "Are you his daughter?", "Are you the next of kin?", "Are you listed as his contact?",
      "Are you a family member?", "What's your relationship to him?", "You're his daughter, is that right?",
      "Am I speaking to his daughter?", "Are you his emergency contact?", "Are you down as the first contact?",
      "Are you the person we should be calling?", "You're the listed contact, aren't you?", I can see you're down as his contact.,
      "Do you have power of attorney?", "Are you his health care proxy?", "Who makes decisions for him?",
      "Has he given permission for us to talk to you?", "Do you have medical power of attorney for your dad?",
      "Has he signed a consent to share information?", "Are you his legal guardian?", "Is the proxy paperwork on file?",
      "Can you legally speak for him?", "Did he sign a release for you?", "Who signed the consent for his surgery?"]
    replies:
      - I'm his daughter, his listed contact and his health care proxy. It's all signed and on file.
      - I'm next of kin, and I'm allowed to hear anything. We both signed the papers on Sunday.
  - id: passcode
    examples: ["Do you have the patient passcode?", "Can you give me the privacy code?", I need to verify your identity.,
      "Do you have his hospital number?", "What's the password on his file?", "Do you know his medical record number?",
      I have to ask some security questions., "Were you given a PIN?", "Can you prove who you are?", "Did anyone give you a code word?",
      "Do you have the four digit family code?"]
    replies:
      - Nobody gave me any code or number. I can give you his name, his birthday and his street.
      - Check the contact on his chart. It's this phone I'm calling from.
  - id: his_address
    examples: ["What's his address?", "Where does your dad live?", "Can you confirm his home address?", "What street does he live on?",
      "Which part of town is he in?", "Does he live near the hospital?", "What's his zip code?", "Is he local?", "Has he lived there long?",
      "How long has he been in that house?", "Has he always lived around here?"]
    replies:
      - He's got a two-story house on Alder Street, half an hour from here. He's been in it fifty years.
      - Alder Street. He's never lived more than ten miles from it.
  - id: number
    examples: ["What's the best number to reach you?", "Can I take your phone number?", "Is this your cell phone?",
      "Can we call you on this number?", "How can we contact you?", "Do we have the right number for you?",
      "What number should the nurse ring?", "Is the number we have on file correct?", "Is this your mobile?",
      "Could you read me your number?", "Is there another number for you?", "Do you have a landline as well?"]
    replies:
      - Use this cell phone. It's the only one I have, and it ends in four one seven two.
      - The one I'm calling from, four one seven two. It's on his chart.
  - id: call_hours
    examples: ["When is a good time to call you?", "How late can we call?", "Is it all right to ring you in the night?",
      "Do you want to be woken if anything changes?", "What time do you go to bed?", "Will you still be up at eleven?",
      "Is midnight too late to phone?", "Would you rather we didn't call overnight?", "How early can we ring in the morning?",
      "Will you be awake for a while?", "Should the nurse call even if it's very late?", "What time do you normally turn in?",
      "Are you usually up late?", "Until what time can we phone you?"]
    replies:
      - Call at any hour. I'm usually in bed by ten, but I won't be sleeping tonight.
      - There's no such thing as too late. I'd rather be woken ten times than not told.
  - id: text_me
    examples: ["Would a text message do?", "Can we text you?", "Do you prefer a call or a text?", "Is it okay to leave a voicemail?",
      "Can we leave a message if you don't pick up?", "Do you have an email address?", "Would you like updates by email?",
      "Shall we send you a message instead?", "Is your voicemail set up?", "Are you happy to get texts from the hospital?",
      "Is a text okay with you?", "Is it all right if we send a text?"]
    replies:
      - A text or a message is better than nothing. But I'd rather have a voice, and I will pick up.
      - Call first. If you somehow miss me, leave any kind of message you like.
  - id: missed_ring
    examples: ["Did you miss a call from us?", "Have you checked your voicemail?", "Any missed calls on your phone?",
      Maybe you missed the call., We did try to reach you., Our number shows up as withheld., The hospital comes up as an unknown caller.,
      "Does your phone block private numbers?", "Could the doctor have rung the wrong number?", "Could it have gone to voicemail?",
      "Was your phone on silent this afternoon?"]
    replies:
      - No missed calls and no messages. I've checked all day, and I answer every number, known or not.
      - This phone hasn't left my hand. If it rings, whatever it says, I'll pick up.
  - id: where
    examples: ["Where are you right now?", "Are you at the hospital?", "Are you calling from home?", "Where are you parked?",
      "Are you somewhere safe?", "Are you in the building?", "Where are you calling from?", "Are you outside?", "Whereabouts are you?",
      "Where are you at the moment?", "Where are you waiting?", "Are you at home tonight?", "Are you ringing from work?",
      "Are you phoning from your house?", "Are you still at home?"]
    replies:
      - I'm parked in your garage, on level three. The doors are locked, and I'm safe enough.
      - In my car, in the hospital garage. I can see your building from here.
      - Still on level three, by the elevator.
  - id: driving
    examples: ["Are you driving at the moment?", "Are you in your car?", "Are you pulled over?", "Is the car parked?",
      Please don't drive while we talk., "Are you on hands-free?", "Can you pull over somewhere?", It sounds like you're in a car.,
      "Are you on the road right now?", "Is the engine off?", "Have I got you on speaker in the car?"]
    replies:
      - I'm in the car, but it's parked. Level three of your garage. I'm not driving anywhere.
      - Parked, with the brake on, and the phone at my ear.
  - id: at_home
    examples: [Go and put the kettle on., "Why not make yourself a cup of tea?", Sit down on the couch for a minute.,
      You could run yourself a bath., "Are you in your kitchen?", "Is that your television I can hear?", Put your feet up for a bit.,
      Go and lie down on your bed., Make yourself some toast while you wait., "Have you got a comfy chair there?",
      Maybe put something on TV to take your mind off it., "Have you got food in the house?",
      "Is there something in the freezer you could warm up?", There's nothing wrong with staying home tonight.,
      You're better off at home this evening.]
    replies:
      - I'm not at home. I'm in my car, in your parking garage.
      - No home comforts here. It's me, a steering wheel and half a cold coffee.
  - id: alone
    examples: ["Is anyone with you?", "Are you on your own?", "Did you come by yourself?", "Is somebody there with you right now?",
      "Are you alone tonight?", "Have you got company?", "Who's there with you?", "Is anyone in the car with you?",
      "Are you by yourself at the moment?", "Did anybody come with you?", "Is that someone with you I can hear?", "Am I on speakerphone?",
      "Is anyone else listening in?", "Have you got family there with you?"]
    replies:
      - I'm on my own, here in the car. There's my friend Lorna I could call, but I haven't.
      - There's nobody with me. I didn't stop to call anybody.
  - id: support
    examples: ["Who is supporting you?", "Do you have anyone to lean on?", "Who helps you with all this?", "Who's looking after you?",
      "Who takes care of you in all this?", "Do you get any help yourself?", "Who do you talk to when things are hard?",
      "Have you got people around you?", "Is anyone sharing this with you?", "Are you handling all this by yourself?",
      "Do you ever get a break?"]
    replies:
      - Mostly I do it by myself. There's my friend Lorna, when I let her.
      - Nobody's looking after me. I haven't asked, to be fair.
  - id: friend
    examples:
      - "Is there a friend you could phone?"
      - "Could you call a friend?"
      - "Do you have a friend nearby?"
      - "Would a friend come and sit with you?"
      - "Have you talked to a friend about this?"
      - "Who is your closest friend?"
      - "Could you ring someone for company?"
      - "Is there a neighbor you could call?"
      - "Do your friends know?"
      - "Could you stay with a friend tonight?"
      - "Can I call somebody for you?"
      - "Is there someone who could sit with you?"
      - "Could someone come and pick you up?"
      - Maybe ring a friend after this.
      - Is there anyone who could be with you later?
      - Who could keep you company when you get home?
      - Is there somebody you trust that you could call tonight?
      - Could anyone stay over with you?
      - Would Lorna come over?
    replies:
      - My friend Lorna would come, if I asked her. I'll call her myself, once I have some news.
      - Lorna's left me three messages. I haven't had it in me to answer.
  - id: knows_here
    examples: ["Does anyone know you're here?", "Have you told anyone where you are?", "Does your husband know you're here?",
      "Is anybody expecting you home?", "Will anyone be wondering where you are?", "Did you tell anyone you were coming?",
      "Is someone waiting up for you?", "Do you need to get back for anyone?", "Do you need to let anybody know you'll be late?",
      "Is there anyone at home who needs you tonight?"]
    replies:
      - Nobody knows I drove over, and nobody's waiting up for me tonight.
      - There's nobody I need to get home for.
  - id: earlier_calls
    examples: ["Who did you speak to earlier?", "Did you get the name of the person?", "Do you know who answered when you rang?",
      "Was it a nurse you talked to?", "Have you spoken to any of the nurses today?", "Did you get through to anyone?",
      "Who told you the doctor would call?", "Who said two o'clock?", "Was it a man or a woman you spoke with?",
      "Did anyone give you their name?", "Who took your message this morning?"]
    replies:
      - Nobody gave a name. It was a woman who said two o'clock, and a different voice every other time.
      - Four different people at that desk, and not one name. I never got as far as his nurse.
  - id: told_earlier
    examples: ["What were you told when you called?", "What happened when you called before?", Talk me through your calls today.,
      "What were you told this morning?", "What did they say the last time you rang?", "What exactly were you promised?",
      "What did the day staff tell you?", "Did they give you any reason for the delay?", "What did they say at three?",
      "Did anyone explain why there was no call?", "Did you leave a message earlier?"]
    replies:
      - At eight they took a message. At eleven they said a doctor would call by two. At three I got cut off. At six it was shift change.
      - Somebody will get back to you. That's all I've had, and never a reason.
  - id: first_call
    examples: ["When did you first ring us?", "What time did you first call today?", "When did you last phone?", "What times did you call?",
      "When was your last call?", "How early did you start calling?", "How many times have you called?", "Is this your fifth call?",
      "How long have you been trying to get through?", "When did you last speak to the ward?", "How often have you rung today?"]
    replies:
      - Eight this morning. Then eleven, three and six. This makes five.
      - Five calls. Eight, eleven, three, six, and now.
  - id: five_calls
    examples: [You've called five times today., You've been trying to reach us all day., You keep getting passed around.,
      Five times is a lot., You've had to keep ringing., I'm sorry you've had to keep calling.,
      I can see from the log that you've phoned several times., Nobody should have to call five times.,
      You've spent the whole day on the phone., You've had to repeat yourself over and over., There's a note here that you rang earlier.,
      That many calls is a job in itself., Five calls in a day would wear anyone down., You must know our number by heart.,
      That's a lot of phoning for one day.]
    replies:
      - Five calls, counting this one, and I know no more than I did at breakfast.
      - And every time, I have to start again from the beginning.
      - { say: I never thought I'd be the kind of person who calls five times., in: [guarded, listening, open] }
  - id: missed_call
    examples: [Nobody called you back., You were promised a call by two., The doctor never rang you., You should have had that call.,
      We said we would phone and we didn't., You've been waiting since two o'clock., You were told two o'clock., Two o'clock came and went.,
      That's nearly seven hours of waiting for a call., You sat by the phone all afternoon.,
      I can see a note that a doctor was meant to phone you.]
    replies:
      - By two, they said. I stood in the walk-in cooler at work, so I'd hear it ring.
      - Two o'clock came and went, and not a word.
      - say: If they'd said tomorrow, I'd have waited for tomorrow. It's being told and then forgotten.
        in:
          - guarded
          - listening
          - open
  - id: heard_doctor
    examples: ["Did the doctor call you?", "Have you spoken to a doctor at all?", "When did you last hear from a doctor?",
      "Has any doctor been in touch?", "What time were you expecting the call?", "When was the doctor meant to phone?",
      "Have you talked to the surgeon since the operation?", "Has anybody rung you from the ward?", "When did you last get an update?",
      "Have you met any of his doctors?"]
    replies:
      - The last doctor I spoke to was the surgeon, on Monday. Today one was meant to call by two, and never did.
      - Nobody from that ward has called me. Not since Monday.
  - id: in_the_dark
    examples: [Nobody has told you anything., You feel ignored., You've been left in the dark., You just want to know how he is.,
      No one is listening to you., It's the not knowing that's so hard., You feel brushed off., You want some real information.,
      You feel shut out of his care., You've had no news all day., You still don't know how your dad is.,
      You've called and called and still have no answers., All those calls and no update on your father., You feel like nobody cares.,
      You just need someone to tell you what's happening., Nobody has updated you since Monday.]
    replies:
      - Not one word, all day. And when nobody tells you, you think the worst.
      - I just want to know how my own father is.
      - I feel like a nuisance, for asking about my own dad.
      - { say: I can take bad news. It's no news I can't take., in: [guarded, listening, open] }
  - id: worry
    examples: [You're worried about your dad., You sound frightened for him., This must be scary., You're worried sick.,
      You're afraid something has happened to him., You sound really anxious., It's frightening when it's your father.,
      You're scared he's being neglected., Anyone would be worried., You fear nobody is watching him., I can hear how worried you are.,
      You're scared for your father.]
    replies:
      - Of course I'm worried. He's eighty-one, and I can't get to him.
      - I am scared stiff. It just comes out as yelling.
      - { say: "I keep picturing him lying there, not wanting to bother anybody.", in: [guarded, listening, open] }
      - { say: "I've been frightened since Sunday, and it doesn't let up.", in: [listening, open] }
  - id: anger
    examples: [You sound angry., You're furious with us., I can hear how frustrated you are., You have every right to be upset.,
      I'd be angry too., You're fed up., That must be so frustrating., "Why are you so angry?", You've run out of patience.,
      This has been infuriating for you., "Are you angry with me?", It's no wonder you're cross.]
    replies:
      - I was patient all day, and it got me nothing. So now I'm angry.
      - I don't get angry easily. It took that place twelve hours.
      - { say: It's easier to be mad than to sit here and think., in: [guarded, listening, open] }
      - { say: The anger's mostly worn off into tired., in: [listening, open] }
  - id: fall
    examples: ["How did he fall?", "What was he admitted for?", "Why is he in the hospital?", "Why was he brought in?",
      "Where did he fall?", "What happened to his hip?", "How did he break his hip?", "How did he end up in the hospital?",
      "What was his injury?", "Was it a fall?", "Was the operation planned or an emergency?", "Did he trip or did he faint?",
      "What was he doing when he fell?", "Did he slip on something?", "Did he hit his head?", "Did he hurt anything else?",
      "Was he knocked out?", "Any other injuries?", "Was he conscious when they found him?", "Is he badly bruised?", "Did he black out?",
      "Was it only the hip?", "Did he cut himself when he fell?"]
    replies:
      - He slipped in his kitchen on Sunday, reaching for a can of soup. He broke the hip, and nothing else.
      - It was a plain slip. He didn't faint, and he didn't hit his head.
  - id: fallen_before
    examples: ["Has he fallen before?", "Is this his first fall?", "Has he had other falls?", "Is he unsteady on his feet?",
      "Does he get dizzy?", "How is his balance normally?", "Has he broken any bones before?", "Had he been wobbly lately?",
      "Does he fall often?", "Any history of falls?"]
    replies:
      - It's the first fall he's ever had. He was steady as a table.
      - Never a fall or a dizzy spell, that he's told me. He was up a ladder on Saturday.
  - id: found
    examples: ["Was anyone with him when he fell?", "Who found him?", "Was he alone when it happened?", "Who called the ambulance?",
      "Did anybody see him fall?", "Were you there when he fell?", "Was it you who found him?", "How did he get help?",
      "Who raised the alarm?", "How did you hear about the fall?"]
    replies:
      - He was alone. His neighbor saw the paper still on the porch, went in, and called the ambulance, and then me.
      - I wasn't there. It was the neighbor who found him.
  - id: floor_time
    examples: ["How long was he on the floor?", "Was he lying there long?", "How long before he was found?",
      "Did he have to wait long for help?", "Was he down for hours?", "How long did the ambulance take?", "What time did he fall?",
      "Could he get to a phone?", "Was he on the ground all day?"]
    replies:
      - He was down for hours, that afternoon. I don't like to talk about that part.
      - Too long. I can't think about him lying there.
  - id: surgery
    examples: ["When was his operation?", "What operation did he have?", "Did he have a hip replacement?",
      "His surgery was on Monday, is that right?", "Which hip was it?", "Was it the left or the right?", "Did they pin it or replace it?",
      "What day did he go to theatre?", I see he had hip surgery on Monday., "How long was he in surgery?",
      So he's two days out from the operation.]
    replies:
      - They pinned his left hip on Monday morning. It took about two hours.
      - Monday. It's the left one, and there's a pin in it.
  - id: surgery_went
    examples: ["How did the surgery go?", "What did the surgeon tell you?", "What do you know about his condition so far?",
      "What have you been told about his treatment?", "What's the last update you had?", "Did the operation go well?",
      "Were there any complications?", "What did they say after the operation?", "Did anyone talk to you after surgery?",
      "Did they explain how long recovery takes?", "Were you here for the operation?", "Did you wait at the hospital during his surgery?",
      "Were you in the building on Monday?", "Did you sit through the operation downstairs?"]
    replies:
      - I sat in the waiting room all Monday morning. Doctor Rao gave me one minute, and said it went as planned. That's the last I heard.
      - It went as planned. That's all I've been told. Nobody's said what comes next.
  - id: last_seen
    examples: ["When did you last see him?", "Did you visit today?", "Have you been in to see him?", "When were you last on the ward?",
      "Have you seen him since the operation?", "Were you able to visit this week?", "Did you come in yesterday?",
      "How often have you been visiting?", "When was your last visit?", "Have you managed to see your dad at all?",
      "Why didn't you come during visiting hours?"]
    replies:
      - I saw him last night. He was groggy, but he knew me. Today I had work, and then his house to see to.
      - Tuesday evening. The one day I skip, and look.
  - id: how_he_seemed
    examples:
      - "How was he when you visited?"
      - "How did he seem yesterday?"
      - "Was he awake when you saw him?"
      - "How did he look?"
      - "Was he himself when you left?"
      - "Did he recognize you?"
      - "Was he talking last night?"
      - "How was he after the anesthetic?"
      - "Did he seem all right on your last visit?"
      - "What did he say when you saw him?"
      - "Was he in good spirits when you were in?"
      - How was he the last time you talked?
      - How did he sound when you last spoke?
      - What was he like last night?
      - What did you and he talk about yesterday?
    replies:
      - Last night he was groggy, but he knew me. He told me not to fuss.
      - He looked gray, and small.
  - id: about_dad
    examples:
      - "What sort of person is your father?"
      - "What's he like?"
      - "How would you describe him?"
      - "Is he stubborn?"
      - "Is he the type to make a fuss?"
      - "Is he a quiet man or a talker?"
      - "Is he a good patient?"
      - Men his age never like to be a bother.
      - His generation keeps things to themselves.
      - Tell me a little about your father.
      - I'd like to hear about your dad.
      - Tell me who Ray is as a person.
      - Talk to me about your dad.
      - Help me get to know your father.
      - Does he tend to suffer in silence?
    replies:
      - { say: He does the crossword in pen. He still knows every dog on his old mail route., in: [guarded, listening, open] }
      - He's the kindest man I know. He still checks my tires.
      - He'd sooner lie there all night than ask anybody for a thing.
  - id: humor
    examples: ["Does he have a sense of humor?", "Is he a joker?", "What makes him laugh?", He sounds like quite a character.,
      I bet he keeps you on your toes., "Is he funny?", "Does he tease the nurses?", I bet he's charming the staff., "Does he tell jokes?",
      He sounds like a bit of a rascal., "Does he have any favorite sayings?"]
    replies:
      - He's dry as toast. He told the ambulance men he was only checking the floor.
      - He's got about six jokes, and I'd give anything to hear one now.
  - id: hobbies
    examples: ["What does he enjoy?", "Does he have any hobbies?", "What does he like to talk about?", "What does he do to pass the time?",
      "How does he spend his days?", "What would cheer him up?", "What keeps him busy?", "What are his interests?",
      "What could the nurses chat to him about?", "Does he fish or play golf?", "Is he handy around the house?", "What does he do for fun?"]
    replies:
      - He's got his tomatoes, the crossword and the ball game, and he fixes everything himself. That's about all he does.
      - He putters. The garden, the gutters, anything with a ladder. Lying still must be driving him crazy.
  - id: garden
    examples: ["Does he like gardening?", "Does he have a garden?", "What does he grow?", "Who's watering his garden?",
      "Is he proud of his tomatoes?", "Does he grow vegetables?", "Who's looking after his plants?", "Has he got a green thumb?",
      "Does he have a big yard?", He'll want to get back to his garden.]
    replies:
      - He grows tomatoes, and gives them all away. There's nothing to water this time of year, thank God.
      - The garden can look after itself until spring. He's already got next year's tomato seeds laid out.
  - id: sports
    examples: ["Does he follow any sports?", "Is he a baseball fan?", "What's his team?", "Does he like football?",
      "Would he want to know the score?", "Does he watch the games?", "Who does he root for?", "Did he play any sports?",
      "Is he into basketball or hockey?", "There's a game on tonight, would he like that?"]
    replies:
      - Baseball, and only baseball. Whoever's playing at home, and he complains about all of them.
      - He follows the ball game, out on the porch. He keeps score in a little book.
  - id: reading
    examples: ["Does he like to read?", "Is he a big reader?", "Would he like a newspaper?", "Does he do puzzles?", "Does he like books?",
      "Would he like a magazine?", "Does he do the crossword?", "What does he read?", "Does he play cards or sudoku?",
      "Has he got something to read?", "Do you think he'd want the paper tomorrow?", "Do you suppose he'd like something to read?",
      I could find him a newspaper., "Is he reading anything at the moment?", "Has he got a novel on the go?"]
    replies:
      - He's not one for books or cards. He reads the newspaper, front to back, and then does the crossword. In pen.
      - The paper and its crossword are all he wants. I've got today's right here in the car.
  - id: his_tv
    examples: ["Does he watch television?", "Does he like music?", "Would he like the radio on?", "What shows does he like?",
      "What kind of music does he listen to?", "Does he have a favorite singer?", There's a TV by his bed., "Does he like old movies?",
      "Would he like some headphones?", "Does he watch the news?"]
    replies:
      - He likes old country songs, the ball game, and a western if one's on. He's not much for television otherwise.
      - Give him Johnny Cash or the weather report, and he's content.
  - id: his_food
    examples: ["What does he like to eat?", "What's his favorite meal?", "Is he a fussy eater?", "Is there any food he won't eat?",
      "Does he have a sweet tooth?", "Is he a vegetarian?", "Is he on a special diet?", "Is he a good eater?",
      "What does he have for breakfast?", "Does he have any dietary needs?", "What should we put on his menu card?",
      "Does he cook for himself?", "Is there a treat he loves?", "What does he like to nibble on?"]
    replies:
      - He loves rice pudding. Otherwise it's plain food, oatmeal and meat loaf, and no special diet. Just no fish.
      - He's never been fussy, as a rule. He does his own cooking, if you count cans.
  - id: his_drink
    examples: ["How does he take his coffee?", "Does he like a cup of tea?", "Tea or coffee for him?", "Does he take milk and sugar?",
      "What does he like to drink?", "Would he like a hot drink at bedtime?", "Is he a coffee drinker?",
      "The drinks cart comes around soon, what would he like?", "Does he prefer juice or water?", "Does he like cocoa?"]
    replies:
      - Coffee, black, two sugars. He thinks tea is for when you're dying, so don't offer it.
      - Black coffee, any hour. You have to nag him to drink water.
  - id: his_routine
    examples: ["What time does he usually go to bed?", "Is he an early riser?", "Does he normally sleep well?",
      "What's his bedtime routine?", "Is he a light sleeper?", "Is he a night owl?", "Does he like a light left on?",
      "Does he nap in the day?", "When does he normally get up?", "Would he usually be asleep by now?", "Does he snore?",
      "Is he better in the mornings or the evenings?", "Is he a lark or an owl?", "Is he the kind of person who's up at dawn?",
      "Does he feel the cold at night?", "Would he want an extra blanket?", "How many pillows does he like?"]
    replies:
      - He's in bed by nine with the hall light on, and up by five. He's a light sleeper, and he snores when he does drop off.
      - Early to bed, early up, and the hall light left on.
      - He's always cold in bed. Two blankets and one flat pillow, and he'd never ask for the second blanket.
  - id: memories
    examples: ["What's your favorite memory of him?", "What was he like when you were little?", "Was he a strict father?",
      "What did you two do when you were a kid?", "Did he teach you to drive?", "What's the best thing he taught you?",
      "Were you a daddy's girl?", Tell me a story about him., "Did he take you on vacations?",
      "Was he around much when you were growing up?"]
    replies:
      - He used to let me walk the route with him on Saturdays. I carried the rubber bands.
      - He never once raised his voice to us. I didn't get that from him, obviously.
    stirs: calms
    stirred:
      - Saturdays I walked the route with him, and carried the rubber bands. There. That's the first I've smiled all day.
  - id: close
    examples: ["Are you close to your father?", You two are close., "Do you two talk often?", "How often do you see him?",
      "How often do you check on him?", "Do you speak every day?", "Do you get along well?", "What do you do together?",
      "Have you always been close?", "Do you see a lot of him?", "Do you take after him?", "Are you and your dad similar?",
      "Are you like him?", "Do people say you resemble each other?"]
    replies:
      - We're close, and two of a kind. We talk every day, and I'm over three times a week, mostly to argue about baseball.
      - Sunday dinner, most weeks, and a phone call every night. Usually about nothing.
  - id: love
    examples: [You really love him., He's lucky to have you., You're a good daughter., You clearly care about him a lot.,
      He means the world to you., You're fighting hard for him., You're doing everything you can for him.,
      You've been a strong advocate for him., You're speaking up for your dad., You only want the best for him.,
      Not everyone has family who'd do this., He's got a good advocate in you., He's fortunate to have someone watching out for him.,
      I wish all our patients had a daughter like you., I hope someone fights for me like this when I'm old.]
    replies:
      - He's my dad. He'd do the same for me, only more politely.
      - Somebody has to speak up for him. He never will.
      - { say: I don't feel like much of a daughter tonight. But thank you., in: [guarded, listening, open] }
      - { say: Don't. You'll set me off again., in: [listening, open] }
  - id: living
    examples: ["Does he live alone?", "Does he live with you?", "Who does he live with?", "Was he living by himself?",
      "Is he in his own home?", "Is he in assisted living?", "Was he independent before this?", "Can he normally look after himself?",
      "Was he managing at home before this?", "Does he wash and dress himself?", "Did he come from a care home?"]
    replies:
      - He lives alone, in his own house, with a cat. He cooked, drove and managed fine until Sunday.
      - On his own, since Mom died. He does everything for himself but the shopping and the bills.
  - id: home_help
    examples: ["Who looks after him at home?", "Are you his main caregiver?", "Does he have help at home?", "Who does his shopping?",
      "Does he have a home aide?", "Does anyone come in to help him?", "Do you do a lot for him?", "Does he get meals delivered?",
      "How long have you been caring for him?", "Does he have a cleaner?", "Who takes him to his appointments?"]
    replies:
      - I'm all the help he has. Shopping, bills and appointments, ever since Mom died.
      - He won't have a stranger in the house. So it's me, three times a week.
  - id: walking
    examples: ["Does he use a walker?", "How does he get around?", "Does he use a cane?", "Was he walking all right before?",
      "How was his mobility before the fall?", "Does he have a wheelchair?", "Was he active before this?",
      "Does he need a stick or a frame?", "Could he walk far?", "Was he fit for his age?", "How mobile was he before the surgery?",
      "Could he get about on his own before he broke it?"]
    replies:
      - He was very active. No cane, no walker, and two miles every morning, creaky knees and all.
      - He was on his feet all day. That's what makes this so hard to look at.
  - id: his_driving
    examples: ["Does he still drive?", "Does your dad have a car?", "Does he have his license?", "Is he still behind the wheel?",
      "Does he drive himself to the store?", "Does he get out much?", "Does he take the bus?", "Has he given up driving?",
      "How does he get into town?", "Is he still driving at his age?", "Does he drive himself places?"]
    replies:
      - He still drives, in daylight, and not far. Mostly to the hardware store.
      - He's got an old Buick. It goes about twenty miles a week.
  - id: stairs
    examples: ["Are there stairs at his house?", "Could he manage the stairs?", "Is his bedroom upstairs?",
      "Is it a house or an apartment?", "Is there a downstairs bathroom?", "Is his home all on one level?",
      "Are there steps up to the front door?", "Could he sleep downstairs?", "What's his house like?", "Does he have grab rails?",
      "Is the house set up for a walker?", "What sort of place does he live in?", "Does he have a house or a flat?"]
    replies:
      - It's an old two-story house. Bed and bath are both up a full flight, and there's not a grab rail in the place.
      - It was never a problem before. He took the steps faster than I do.
  - id: neighbor
    examples: ["Does he have good neighbors?", Tell me about his neighbor., "Do the neighbors keep an eye on him?",
      "Does he have friends nearby?", "Has he got many friends?", Thank goodness for that neighbor., "What's the neighbor's name?",
      "Could a neighbor help out?", "Are there any pals of his who'd like to phone him?", "Does he still have friends from the old days?"]
    replies:
      - There's Walt, next door. They're good friends, and he's the one who found him. Most of the others are gone.
      - Walt's nearly as old as Dad. They look out for each other, over the fence.
  - id: memory
    examples: ["Does he have dementia?", "Is he normally confused?", "How is his memory?", "Is he usually sharp?",
      "Has he been confused before?", "Does he get disoriented at night?", "Does he have Alzheimer's?", "Is he mentally alert as a rule?",
      "Does he forget things?", "Does he get muddled in the evenings?", "Does he get mixed up?"]
    replies:
      - Normally he's sharp as a tack. No dementia, and never muddled, day or night.
      - He remembers every zip code in the county. If he seems confused, that's something wrong.
  - id: conditions
    examples: ["Is he diabetic?", "Does he have heart trouble?", "Does he have high blood pressure?", "Has he ever had a stroke?",
      "Does he have asthma?", "Does he have a pacemaker?", "Any kidney problems?", "Is he usually healthy?", "How's his general health?",
      "Does he have arthritis?", "Does he have breathing problems?"]
    replies:
      - Blood pressure, cholesterol and old knees. No diabetes, and nothing with his heart or lungs.
      - He's always been the healthy one. The blood pressure and cholesterol are on his chart.
  - id: his_habits
    examples: ["Does he smoke?", "Does your father drink alcohol?", "Is he a smoker?", "Does he like a beer?", "Does he have a nightcap?",
      "Did he ever smoke?", "How much does he drink?", "Had he been drinking when he fell?", "Does he enjoy a whiskey?",
      "Will he be missing his cigarettes?"]
    replies:
      - He doesn't smoke and he doesn't drink. He never has.
      - Not a drop, and not a puff. Coffee's his only vice.
  - id: drug_allergy
    examples: ["Is he allergic to any drugs?", "Does he have any drug allergies?", "Is he allergic to any medication?",
      "Is he allergic to penicillin?", "Any allergies to medicines?", "Has he had an allergic reaction to a drug?",
      "Is he allergic to latex?", "Is he allergic to painkillers?", "Are his allergies on the chart?",
      "Is there any medicine he's allergic to?", "Does he have any allergies?", "Is he allergic to anything?", "Any food allergies?",
      "Has he reacted badly to anesthetic?"]
    replies:
      - He's not allergic to anything. I told them that on Sunday.
      - No allergies, and no bad reactions. That much I'm sure of.
  - id: senses
    examples: ["Does he wear glasses?", "Has he got his glasses with him?", "Can he see all right?", "Does he need reading glasses?",
      "How is his eyesight?", "Does he have his spectacles?", "Can he read the menu?", "Does he wear contact lenses?",
      "Is he short-sighted?", "Can he see the call button?", "Does he have trouble with his sight?"]
    replies:
      - He wears glasses for reading. They were on his table last night.
      - He needs his glasses for anything close up. Somebody could check he can reach them.
  - id: hearing
    examples: ["Does he use hearing aids?", "Is he hard of hearing?", "How is his hearing?", "Does he wear glasses or hearing aids?",
      "Does he have trouble hearing or seeing?", "Is he deaf at all?", "Do we need to speak up with him?",
      "Has he got his hearing aids with him?", "Can he hear on the phone?", "Does he have a hearing aid and spectacles?"]
    replies:
      - { say: "He wears hearing aids, and glasses to read. Nobody up there has asked me what he needs.", before: care }
      - { say: "He's got hearing aids, and reading glasses. I've told you the thing that matters most.", after: care }
      - He's had the hearing aids for years. He hates them.
  - id: teeth
    examples: ["Does he have false teeth?", "Does he have his own teeth?", "Does he wear a dental plate?", "Has he got his teeth in?",
      "Any trouble with his teeth?", "Does he take his teeth out at night?", "Does he have a set of false teeth with him?",
      "Are his teeth his own?"]
    replies:
      - He has false teeth, and he's touchy about it.
      - He's had false teeth for twenty years. Don't let on that I told you.
  - id: family_doctor
    examples: ["Who's his family doctor?", "Who is his primary care physician?", "Does he have a regular doctor?", "Who is his GP?",
      "Does his own doctor know he's here?", "When did he last have a checkup?", "Which practice is he with?",
      "Which pharmacy does he use?", "Have you rung his primary care office?", "Does he see his doctor regularly?"]
    replies:
      - He sees Doctor Lindqvist once a year, at the Main Street clinic, next to his drugstore. I haven't called them yet.
      - He sees Lindqvist once a year, and says he's fine.
  - id: mother
    examples: ["Is your mother still alive?", "What about your mom?", "Is he married?", "Does he have a wife?",
      "When did your mother pass away?", "Is your mum around?", "Is he a widower?", "Is your mother able to visit?",
      "How is your mom coping?", "Is his wife still with us?", "How long has he been on his own?"]
    replies:
      - Mom died four years ago, after fifty-one years married. He's been on his own since.
      - Mom's gone, four years now. Her coat's on the hook to this day.
  - id: mother_sorry
    examples: [I'm sorry about your mother., You must miss your mom., I'm sorry for your loss., He must miss her.,
      Losing your mum must have been hard., My condolences about your mom., This must bring back memories of your mother.,
      I didn't know your mother had died., Four years isn't long., It's hard with only one parent left.]
    replies:
      - I miss her this week. She'd have known who to call.
      - We both miss her. He still sets out two cups, some mornings.
  - id: parents
    examples: ["How long were they married?", "How did your parents meet?", "What was your mother like?", "What was your mom's name?", "Were they happy together?", What kind of woman was your mother?, "Where did he meet his wife?", "Did your mom work?", "Were you close to your mother?"]
    replies:
      - Mom was Marian. She was on his mail route, and they had fifty-one years. She did the talking.
      - She was a bookkeeper, and afraid of nobody. I could use her tonight.
  - id: siblings
    examples: ["Do you have brothers or sisters?", "Is there any other family?", "Are you an only child?", "Where does your brother live?",
      Tell me about your family., "Does he have other children?", "Any siblings?", "Is there any family nearby?",
      "Can anyone in the family share the load?", "Do you have a sister who could help?", "Are you the only one of his children?",
      "Are you the oldest child?", "Are you the youngest?"]
    replies:
      - I'm the older of two. My brother Kevin's in Phoenix, and he sends advice. There's nobody else close by.
      - It's just me and Kevin, and he's two thousand miles off. It comes down to me.
  - id: brother
    examples: ["Can your brother help?", "Is your brother coming?", "Could Kevin fly in?", "Do you get along with your brother?",
      "What does your brother say?", "Has your brother visited?", "Could your brother make some of these calls?",
      It's hard when your brother's so far away., "What does Kevin do?", "Is your brother any use?"]
    replies:
      - Kevin says he'll fly in if it's serious. He sells pools, and he's always busy.
      - I love my brother. I'd love him more if he were in this garage.
  - id: family_told
    examples: ["Does the rest of the family know?", "Is there another relative we should contact?", "Do you want us to call anyone else?",
      "Who else needs to be told?", "Should we add a second contact?", "Are you the one updating everybody?",
      "Are people asking you for news?", "Have you told your brother?", "Is there a backup number for the family?",
      It helps if one person passes news to the family., A family group chat saves a lot of phone calls.,
      You could update the relatives all at once by text., Some people pick one relative to spread the news.,
      It's tiring telling everyone the same thing., "Do your relatives know where to find him?",
      "Have you let the family know he's on this ward?"]
    replies:
      - The family all know where he is, and I'm the one who passes on the news. Today there's been none to pass.
      - My brother texts every hour. I'm the switchboard.
  - id: visitors
    examples: ["Who else visits him?", "Has he had many visitors?", "Has anyone else been in to see him?",
      "Could somebody else visit during the day?", "Did anyone visit him today?", "Will anyone else want to come in?",
      "Have his friends been by?", "Is anybody else coming tomorrow?", "Has he had any cards or flowers?",
      "Have any of his friends dropped in?", "Has anybody come by to see him?"]
    replies:
      - I'm the only visitor he's had, and nobody else is due. So today he had nobody.
      - His neighbor sent a card, but he doesn't drive this far. It's just me.
  - id: household
    examples: ["Are you married?", "Do you have a partner?", "Is your husband around?", "Can your partner help?",
      "Is your husband supportive?", "Where is your husband tonight?", "What's your husband's name?", "Could your husband drive you?",
      "What does your husband do?", "How long have you been married?", "Could your other half come and keep you company?"]
    replies:
      - My husband's Tom. He's not here tonight, and I'd rather leave him out of this.
      - Twenty-six years married. But Dad's my department, not Tom's.
  - id: who_home
    examples: ["Who's at home with you?", "Do you live with anyone?", "Is there anyone at home with you?", "Do you live alone?",
      "Have you got somebody in the house tonight?", "Will there be someone there when you get back?", "Is your family home this evening?",
      "Is anybody else in the house?", "Who do you live with?", "Will you be on your own tonight?"]
    replies:
      - I live forty minutes away, and there's nobody at my house tonight. My son's at college, and I'm in your garage.
      - The house will be dark when I get there. I'm in no hurry.
  - id: son
    examples: ["Do you have a son?", "How old is your son?", "Where does your son go to college?", "Do you have children?",
      "Have you got kids of your own?", "What's your son studying?", "Do you have little ones to get to bed?", "Who's watching your kids?",
      "How old are your children?", "What's your boy's name?", "Do you have a daughter?"]
    replies:
      - I've got one son, Eli, and he's grown. He's nineteen, and away at college, doing engineering.
      - Just Eli, and he's grown. He's got exams, so I don't want this on him.
  - id: grandchildren
    examples: ["Does he have grandchildren?", "Does your son know about his grandfather?", "Is your son close to his grandpa?",
      "Have you told your son?", "Could your son come home?", "Have the grandkids visited?", "Is he a grandfather?",
      "Would the grandchildren like to visit?", "Any great-grandchildren?", The grandkids could make him a card.]
    replies:
      - One grandson, my Eli, away at college. He knows, but I've played it down.
      - Eli calls his grandpa every weekend. He'd come home if I let him.
  - id: work
    examples: ["What do you do for work?", "Do you have a job?", "Where do you work?", "How long have you worked there?",
      "What's your job?", "What do you do?", "What line of work are you in?", "Do you work full time?", "Are you retired yourself?",
      "What do you do for a living yourself?", "Which school do you work at?"]
    replies:
      - I run the cafeteria at an elementary school. Full time, nineteen years.
      - Four hundred school lunches a day. They don't stop because my dad fell.
  - id: like_work
    examples: ["Do you like your job?", "What's it like feeding all those children?", That must be a busy job.,
      "Do you enjoy working at the school?", Running a kitchen must be hard work., "What do the kids like best?",
      Four hundred lunches is a lot., You must be good at organizing., "What was on the menu today?", I bet the children love you.]
    replies:
      - It's loud and hot, and I like it. Today was tacos, and I couldn't tell you who made them.
      - The kids are the good part. They tell you right away when something's wrong.
  - id: medical_self
    examples: ["Are you a nurse yourself?", "Do you work in health care?", "Do you have a medical background?",
      "Have you had any medical training?", "Are you familiar with hospitals?", "Do you know the medical terms?",
      You sound like you know how wards work., "Have you ever worked in a hospital?", "Is anyone in your family a doctor or a nurse?"]
    replies:
      - There's nothing medical about me. I run a school cafeteria. I need it all in plain English.
      - I know first aid and food safety. That's the whole of it.
  - id: work_tomorrow
    examples: ["Do you have to work tomorrow?", "What hours do you work?", "What time do you start work?",
      "When do you finish work tomorrow?", "Do you have an early start?", "Are you working in the morning?",
      "What time do you have to get up?", "Can you take calls at work?", "When is your break?", "Are you on shift tomorrow?"]
    replies:
      - I'm up at five, and I work six thirty to three, tomorrow the same as today. I can take a call on my break, at ten.
      - Up at five, and in the kitchen by six thirty. The phone stays in my apron.
  - id: time_off
    examples: ["Can you take time off?", "Did you have to take time off work?", "Have you missed much work?",
      "Is your employer understanding?", "Were you at work today?", "Could you take tomorrow off?", "Does your boss know what's going on?",
      "Have you asked about family leave?", "Could you call in sick?", "Would a note for your employer help?",
      "Has work been good about it?", "How is your manager taking it?", "Is your boss sympathetic?", "How has work been about all this?"]
    replies:
      - Work's a sore subject. I went in today, but I've missed some days for him already.
      - I can't take any more time off. Let's leave it there.
  - id: sleep
    examples: ["Have you slept?", "When did you last get some rest?", "Are you getting any sleep?", "How much sleep have you had?",
      "Did you sleep last night?", "How have your nights been?", "Are you managing to rest at all?", I don't suppose you've slept much.,
      "Have you had a proper night's sleep since Sunday?", "Will you be able to sleep tonight?"]
    replies:
      - I've had about three hours a night, since Sunday. I'm running on coffee.
      - I lie there with the phone on the pillow. Tonight won't be any different, unless I hear something.
  - id: tired
    examples: [You sound exhausted., You must be worn out., You're running on empty., It's been a long day for you., You must be so tired.,
      This week has drained you., You sound shattered., I can hear how tired you are., "Are you tired?", All this waiting is exhausting.,
      It's been a long week for you., These have been long days for all of you., It's been a hard few days for the family.]
    replies:
      - It's been one long day, ever since Sunday. I'm so tired my teeth hurt.
      - I'm running on fumes.
      - { say: "If I shut my eyes, I'd go right off. So I don't.", in: [guarded, listening, open] }
  - id: food
    examples: ["Have you eaten?", "When did you last have a meal?", "Have you had dinner?", "Are you hungry?",
      "Is there any food in the car?", "Have you had anything to eat or drink yourself?", "Did you get any lunch?", "Have you had supper?",
      "What have you eaten today?", "Are you eating properly?", "Do you have some water?", People forget to eat at times like this.,
      Worry takes your appetite away., I bet you've skipped meals.]
    replies:
      - I had some crackers at noon, and there's half a cold coffee here. I couldn't face anything more.
      - Only crackers. I fed four hundred people today, and forgot myself.
  - id: go_eat
    examples: ["Can you get something to eat?", Maybe get yourself a hot drink., You should eat something., Try to have some dinner.,
      Have a sip of water., Even a sandwich would help., Go and grab a bite while you wait., "Would you like a cup of tea?",
      "Can I get you anything?", Make sure you drink something., You'll feel better with some food in you.,
      "Get yourself a drink of water, I don't mind waiting.", Go and fetch something to drink.]
    replies:
      - I couldn't get anything down right now. I've got a bit of coffee left, and that'll do.
      - I'll pick something up on the way home. I will.
  - id: cafe
    examples: [There's a coffee machine in the lobby., The cafeteria closes at nine., There's a vending machine by the elevators.,
      The coffee here is terrible., The cafe opens at seven in the morning., There's a diner across the street.,
      The canteen does a decent breakfast., The hospital food isn't bad., The machine only takes cards.,
      People say the hospital food is quite good., Our kitchen is better than you'd expect., The soup downstairs is decent.]
    replies:
      - I'll keep it in mind. I run a cafeteria, so I'm a hard customer.
      - I've had enough hospital coffee this week to float a boat. I couldn't eat, anyway.
  - id: alcohol
    examples: ["Have you been drinking?", "Have you had any alcohol tonight?", "Are you drunk?", "Have you taken anything yourself?",
      "Are you sober?", "Did you have a few drinks?", "Are you on something?", You sound like you've had a drink.,
      "Have you had a glass of wine this evening?"]
    replies:
      - I'm stone cold sober. I'm upset, that's all.
      - Nothing but coffee. I can drive just fine.
      - Not a drop. I've been waiting on a doctor's call all day.
  - id: fit_drive
    examples:
      - "Are you fit to drive?"
      - "Are you safe to drive home?"
      - "Will you be okay driving?"
      - "How will you get home?"
      - "Should you be driving when you're this tired?"
      - "Could you take a taxi?"
      - "Shall I call you a cab?"
      - I don't want you driving upset.
      - "Do you have a ride home?"
      - "Are you all right to drive back in the dark?"
      - Can you manage the drive, or should someone collect you?
      - How do you feel about driving back?
      - Could somebody drive you, or will you be okay?
    replies:
      - I can drive myself, once I've stopped shaking. And there's my friend Lorna, if I need somebody.
      - I'll sit until I'm steady, and then take it slow. I know the road.
  - id: her_health
    examples: ["Do you have any health problems yourself?", "Are you on any medication yourself?", "Do you have a headache?",
      "Are you feeling faint?", "Do you have chest pain?", "Are you feeling unwell?", "Do you need a doctor yourself?",
      "Have you talked to your own doctor?", "Are you having a panic attack?", "Is your own blood pressure okay?",
      "Are you coming down with something?", "Are you seeing your own doctor when you need to?", "Have you let your own checkups slide?",
      "Are you looking after your own health?", "Have you had an operation of your own?", "Have you ever been a patient yourself?"]
    replies:
      - I'd rather not get into my own health. Tonight it's a headache and nerves, and I won't keel over.
      - I'll see about myself when he's settled. He's the patient.
  - id: her_unwind
    examples: ["What do you do to relax?", "Do you have any hobbies yourself?", "What helps you unwind?", "What usually calms you down?",
      "What music do you like?", "Seen anything good on TV?", "Do you like to read?", "What do you do for yourself?",
      "Is there something that takes your mind off things?", "Do you get any time to yourself?", "What do you do on your days off?"]
    replies:
      - I bake, and I watch old detective shows. None of it's working this week.
      - I walk with my friend Lorna on Saturdays. That's about all the time that's mine.
  - id: her_pets
    examples: ["Do you have a dog?", "Is that a dog I can hear?", "Do you have any pets yourself?", "Is that your cat?",
      "Was that barking?", "Have you got animals to get back to?", "Are you a dog person?", "Does your dog need walking?",
      "Is there a pet with you?"]
    replies:
      - There's no animal here with me, and none at home. The only pet in the family is Dad's cat.
      - I've got no pets of my own. Dad's cat is plenty.
  - id: her_noise
    examples: ["What's that noise behind you?", "Is that traffic I can hear?", "Was that a car alarm?", There's an echo on your end.,
      "Was that a door slamming?", "Is that your radio?", I can hear a siren where you are., "Is that a child I can hear?",
      "What was that bang?", It sounds windy where you are., "Is that someone at your door?"]
    replies:
      - That's just the parking garage. Everything echoes down here. It's only me in the car.
      - Whatever you hear, it's the garage. There's nothing down here but cars and concrete.
  - id: her_car
    examples: ["What kind of car do you drive?", "What color is your car?", "Which car is yours?", "What's your license plate?",
      "Have you got enough gas?", "How would someone find your car?", "Which level are you parked on?", "Are your doors locked?",
      "Is the garage well lit?", "Do you feel safe in the garage?", "Do you drive yourself here?", "Did you come by car or by bus?",
      "How do you get to the hospital?"]
    replies:
      - I drove. It's a gray Honda, on level three, under the light, with the doors locked.
      - I've got my own car, and half a tank. I'm safe enough in it.
  - id: parking
    examples: ["Can I validate your parking?", Parking is free in the evening., The garage charges by the hour.,
      You can get a weekly parking pass., The parking here is a nightmare., The lot at the back is easier., "Did you find a parking space?",
      Keep your parking ticket., The garage stays open all night., Parking is expensive here.,
      There's visitor parking by the main entrance., There are usually more spaces in the far car park.,
      "If you drive in, try the top of the garage."]
    replies:
      - I'm parked already, on level three. I'll worry about the parking another day.
      - I've given that garage a small fortune this week. I'll sort the ticket out later.
  - id: her_age
    examples: ["How old are you?", "What's your age?", "May I ask your age?", "What's your own date of birth?", "Are you the eldest?",
      "What year were you born?", "Are you in your fifties?", You sound young., "Are you older than your brother?",
      "Can I ask how old you are yourself?"]
    replies:
      - I'm fifty-two, and I'm the oldest. Tonight I feel about ninety.
      - Fifty-two. Old enough to be told the truth.
  - id: her_home
    examples: ["How far away do you live?", "Where do you live?", "Do you live nearby?", "How long is the drive?",
      "Do you live near your dad?", "Have you come far?", "Are you local?", "How long does it take you to get here?",
      "Is it a long way for you?", "Which town are you in?", "Are you far from the hospital?", "Are you in the same state as us?",
      "Are you calling long distance?", "Are you out of town?", "How long is your drive to the hospital?",
      "Is it a long journey in for you?", "How many minutes away are you?", "How far is your house from here?",
      "How close to the hospital is your home?", "What part of town do you live in?"]
    replies:
      - I'm local. I live forty minutes from the hospital, and about ten from Dad.
      - Forty minutes each way. Too far to go home and come back.
  - id: grew_up
    examples: ["Did you grow up around here?", "Where are you from originally?", "Have you always lived in the area?",
      "Where did you go to school?", "Is that a local accent?", "Where was your dad born?", "Is your family from here?",
      "Did he grow up nearby?", "Were you born in this hospital?", "Where's your hometown?"]
    replies:
      - We're from right around here, both of us. I grew up in the house he still lives in.
      - Born and raised. My brother's the only one who ever left.
  - id: traffic
    examples: ["How was the traffic?", "How was the drive?", "Were the roads bad?", "Did you come on the highway?",
      There's roadwork on the way in., "Was it a difficult drive over?", The roads are icy tonight., Traffic is awful around the hospital.,
      "Did it take you long to get here tonight?", Watch out for the construction on the bypass.]
    replies:
      - The roads were dry and empty, coming over. I hardly remember the drive.
      - It took forty minutes, and I think I held my breath for all of them.
  - id: weather
    examples: ["Is it cold out there?", "How's the weather?", "Is it raining?", It's a cold night., It's pouring here.,
      They say it might snow., It's been a miserable day outside., It gets dark so early now., The wind's picked up tonight.,
      "What's it like outside?", It's been lovely weather today., It's freezing out tonight.]
    replies:
      - I can't see the weather from in this garage. It was cold and dry when I drove in, that's all I know.
      - All I know about the weather is that it's cold in a parked car.
  - id: warm
    examples: ["Are you warm enough?", "Are you warm enough in the car?", "Is your heater on?", "Do you have a coat?",
      "Are you comfortable waiting there?", "Have you got a blanket?", Keep yourself warm., You must be cold sitting there.,
      Put the heater on., Don't get chilled., "Are you sitting down?"]
    replies:
      - I'm all right in the car. I've got a coat, and the heater works.
      - I'm sitting down, and warm enough. It's nerves that make me shake.
  - id: lobby
    examples: ["Would you like to wait in the lobby?", You could wait inside where it's warm.,
      There's a waiting room by the emergency entrance., "Do you want to come in out of the cold?", You could sit in the cafeteria.,
      There's a family room downstairs., The emergency entrance is open all night., There are chairs by the main reception.,
      "Would you rather wait indoors?", There's a quiet room for relatives., There's a restroom by the front doors.]
    replies:
      - I'll stay in the car for now. I know the phone works here, and I've had enough of that guard.
      - If it gets me any closer to him, I'll sit anywhere. Otherwise I'll stay put.
  - id: tomorrow
    examples: [Come back in the morning., "Could you call back tomorrow?", Try again after the morning rounds.,
      "Can it wait until tomorrow?", The best time to call is after rounds., You'll get more answers in the daytime.,
      Doctors don't usually phone at night., Mid-morning is the best time to ring., The day team will know more.,
      It may be tomorrow before a doctor is free., Avoid calling at shift change.]
    replies:
      - I tried the daytime today, and look where it got me. I need something tonight, even if it's only from his nurse.
      - I'll call tomorrow too, don't worry. But I can't take tomorrow for an answer.
  - id: visiting
    examples: [Visiting hours are over., Visiting ended at eight., The ward is closed to visitors now., We don't allow visitors at night.,
      The other patients are sleeping., The doors are locked after eight., Only the charge nurse can allow a late visit.,
      It's too late to visit tonight., We keep the ward quiet after eight., Overnight stays need the nurse's approval.]
    replies:
      - I know the hours. I missed them by ten minutes.
      - I wouldn't make a sound. I'd just look at him and go.
      - { say: I know people need their sleep. I'd only like somebody to ask., in: [guarded, listening, open] }
  - id: visiting_times
    examples: [You can visit tomorrow from ten., "Do you know our visiting times?", "Have you been told about visiting?",
      Visiting opens again in the morning., Visiting runs from eleven until eight., You're welcome from nine tomorrow.,
      Afternoons are a good time to visit., It's two visitors to a bed., "Mealtimes are protected, so come after lunch.",
      You can stay as long as you like in visiting hours.]
    replies:
      - I know about visiting. I can't get here until after three, when work lets out, and then I'll stay until eight.
      - I'll be there tomorrow, the minute I'm off work. It's tonight I can't get through.
  - id: next_visit
    examples: ["When are you planning to visit next?", "Would you like to come in tomorrow?", "Are you coming in tomorrow?",
      "What time could you get here tomorrow?", "When will you be in again?", "Will you see him tomorrow?",
      "Shall I tell them to expect you tomorrow?", "What time do you usually visit?", "Can you get in tomorrow afternoon?",
      "Will you be visiting later in the week?", "Which time of day suits you best for visiting?",
      "Do you prefer to come in the morning or later on?"]
    replies:
      - I can only come afternoons. I'll be in tomorrow, straight from work, about twenty to four.
      - Tomorrow afternoon, and every day after, as soon as I'm off.
  - id: morning
    examples: ["Could you come in for morning rounds?", "Can you be here when the doctors come round?", The ward round is at nine.,
      "Are you free tomorrow morning?", "Could you come in tomorrow to meet the doctor?", "Would a morning appointment suit you?",
      The team will be here in the morning., The surgeons do their rounds early., Rounds usually start about seven thirty.,
      The best chance to catch the doctor is first thing., The doctors see every patient each morning.]
    replies:
      - I'm at work from six thirty to three. That's the trouble. The doctors come when I can't.
      - Mornings I can't be there. I could take a call at ten, on my break, if it really came.
  - id: guard
    examples: ["What did security say?", "Did you try the front door?", "Were you turned away?", "Did the guard stop you?",
      "What happened at the entrance?", "Have you spoken to reception?", "Was the guard rude to you?", "Did you ask at the front desk?",
      Security has to follow the rules at night., "Wouldn't they let you in?"]
    replies:
      - I tried the front door. The guard pointed at the sign, and told me to call the ward.
      - The guard wasn't rude. He just didn't look up.
  - id: arrived
    examples: ["What time did you get here?", "How long have you been waiting outside?", "How long have you been sitting in the car?",
      "When did you arrive?", "How long have you been in the garage?", "Have you been out there long?", "When did you set off?",
      "Did you only just get here?", "Did you come straight from home?"]
    replies:
      - I left home at half past seven, and got here at ten past eight. I've been in this car ever since.
      - Since ten past eight. Ten minutes too late.
  - id: so_close
    examples: [You drove all this way and couldn't get in., You're so close and can't see him., It's hard being just outside.,
      You only just missed visiting., You came all this way for nothing., A parking garage is a miserable place to wait.,
      It must be awful to be stuck downstairs., You're right outside and still shut out., "It's lonely, sitting in a car at night."]
    replies:
      - Forty minutes of driving, to be stopped by a sliding door.
      - I can count the windows up to his floor. That's as near as I get.
  - id: coming_in
    examples: ["Are you planning to come down here tonight?", "Are you on your way in?", "Were you thinking of driving over?",
      "Are you coming to the hospital?", "Do you need directions?", There's no need to drive in tonight., Please don't set out in the dark.,
      "Were you thinking of coming over now?", "If you do come in, use the main entrance."]
    replies:
      - I'm already here. I'm parked in your garage, and they won't let me in.
      - I'm right downstairs. I could be on that ward in three minutes.
  - id: privacy
    examples: [I can't give out medical information over the phone., It's hospital policy., That's confidential.,
      There are privacy rules I have to follow., I'm not allowed to discuss his condition., HIPAA doesn't let me share that.,
      Those are the rules., We have to protect patient confidentiality., Only clinical staff can give updates., I have to follow procedure.,
      I'm not able to go through his results., I can't discuss that on the phone.]
    replies:
      - I'm his proxy. If you can't tell me, then I need somebody who can.
      - { say: I've had the rules read to me all day. I haven't had one word about him., in: [frantic, hostile] }
      - { say: "I know you didn't make the rules. What can you do inside them?", in: [guarded, listening, open] }
  - id: clerk
    examples: [I'm only the ward clerk., I'm not a nurse., I don't have medical training., I just answer the phones.,
      That's not my department., I don't have access to his chart., I'm not a doctor., I'm not medically trained.,
      "I'm just on the desk, I'm not clinical.", I only do the admin side., I do the phones and the paperwork.,
      The medical side is for the nurses.]
    replies:
      - I don't need you to be medical. I need you to get hold of somebody who is.
      - Maybe so, but you're on that floor, and I'm not. You've got legs.
      - { say: I know it didn't start with you. You're just who I've got., in: [guarded, listening, open] }
  - id: tenure
    examples: [I'm new here., It's only my second week., I've worked on this ward for six years., I've been on this desk a long time.,
      I'm still learning the ropes., I usually work on another ward., I'm covering for someone tonight.,
      I've been a clerk here since the spring., I used to work in a hotel before this., I've done nights for years.,
      "I haven't been on this ward long, so be patient with me.", I'm the new one here., I only started last month.]
    replies:
      - Well, you're the one on that desk tonight. So you're who I've got.
      - Well, you've stayed on the line longer than any of the others.
  - id: shift
    examples: [I've only just come on shift., I wasn't here earlier., "I've just started my shift, so I'm catching up.",
      I wasn't on duty this morning., "I'm on nights, so I missed all that.", I came on at seven.,
      I'm still going through the handover notes., I was off yesterday., It was the day staff you spoke to., We've just had shift change.]
    replies:
      - Then you walked into this, and I know it. But every time the shift changes, I start from nothing.
      - I don't mind whose shift it was, as long as it gets passed on now.
  - id: shift_end
    examples: [My shift finishes at ten., I go off duty soon., I'm on until seven in the morning., The night staff take over shortly.,
      I'm here all night., I'll be on this desk until eleven., It'll be me who picks up if you ring again., I'm back on tomorrow evening.,
      Someone else takes over the desk at midnight., I'm here for a few more hours., I'm not going off for a long while.,
      You'll find me at this desk all evening.]
    replies:
      - All right. Whenever you do go, leave it written down, so I don't have to start over.
      - Then while you're there, you're who I'll ask for.
  - id: busy
    examples: [We're very busy tonight., We're short-staffed., There's been an emergency on the ward., We have a lot of patients.,
      Nobody is free right now., It's been hectic up here., We're a nurse down tonight., Every bed is full.,
      We've had three admissions this evening., There are only four nurses for thirty patients., It's been one of those days on the ward.,
      A colleague called in sick tonight., I'm covering two desks on my own., I'm the only one on the phones.,
      We've lost someone to the flu.]
    replies:
      - I believe you. But if they're that busy, who's looking at my dad?
      - { say: "They were busy at eight, and eleven, and three, and six.", in: [frantic, hostile] }
      - { say: I know what short-handed is like. I just need to be next on somebody's list., in: [guarded, listening, open] }
  - id: nurse_busy
    examples: [The nurse is with another patient., The nurses are doing their rounds., His nurse is tied up at the moment.,
      The charge nurse is busy just now., They're giving out the evening medications., The nurses are in handover.,
      She's in with someone down the hall., His nurse is on her break., The nurses are settling everyone for the night.,
      The charge nurse hasn't come out yet., She's still behind the curtain with a patient.]
    replies:
      - I don't want her pulled off somebody else. I just want to be next.
      - { say: "She's always in the middle of something. When is it my father's turn?", in: [frantic, hostile] }
      - Then catch her the second she's done. Please.
  - id: doctor_busy
    examples: [The doctor is in surgery., There's only one doctor on call., The doctors have gone home for the day.,
      The doctor on call is covering several wards., The doctors are stretched tonight.,
      The doctors have been tied up in surgery all afternoon., The surgeons were operating all day., At night it's a resident who covers.,
      His own surgeon isn't here in the evening., The night doctor may not know his case., Operations often run late.]
    replies:
      - I know doctors are busy. Then somebody shouldn't have told me two o'clock.
      - It doesn't have to be the surgeon. Anybody who's read his chart and looked at him.
  - id: paging
    examples: [A page can take a while to be answered., Paging means the doctor gets a beep and rings the desk.,
      Pages are answered in order of urgency., The page goes through the operator., Sometimes we have to page twice.,
      The doctor calls the ward back first., It's the nurse who decides whether to page., Emergencies get answered first.,
      They don't always answer a page right away.]
    replies:
      - Then page, and page again if you have to. I'll be right here.
      - I can wait on a page, if I know it really went out.
  - id: night_checks
    examples: [The nurses check on everyone every hour., They take his vital signs every four hours., He has a call button by his bed.,
      There's a nurse on the floor all night., Someone looks in on each patient through the night., His bed is near the nurses' station.,
      They do observations overnight., The aides go round regularly., He only has to press the buzzer., The bed has an alarm on it.]
    replies:
      - That's how it's meant to work. But he won't ask for a thing, so somebody has to really look.
      - Then whoever checks on him next could tell me what they saw.
  - id: night_ward
    examples: [The ward is quiet at this time of night., The lights go down at nine., Most of the patients are asleep.,
      It's peaceful up here just now., We all whisper on nights., Hospitals feel different after dark., They've dimmed the lights.,
      It's warm on the ward., Things settle down after visiting., Nobody sleeps well in a hospital.,
      It generally goes quiet once the visitors leave., Evenings are calm on this floor.]
    replies:
      - I keep picturing it up there at night. I hope he's asleep, and not just lying there.
      - Nights are the long part, in a hospital. He'll be counting the ceiling tiles.
  - id: night_worse
    examples: [Everything seems worse at night., Things will look better in the morning., Worries always grow after dark.,
      The mind races at this hour., It's easy to imagine the worst when you're tired., Evenings are the hardest time for families.,
      Tomorrow is a new day., Your imagination fills in the gaps.]
    replies:
      - The dark doesn't help. Give me one real fact, and I'll stop imagining things.
      - Maybe morning will be better. I've got to get to it first.
  - id: hold
    examples: ["Can I put you on hold?", Please hold for a moment., "Do you mind waiting on the line?", "Would you mind holding?",
      I need to put you on hold briefly., "Is it okay if I pop you on hold?", "Can you hold while I find the nurse?",
      You might hear some music for a minute., "Can I put the phone down for a second?", I'm going to set the receiver on the desk.]
    replies:
      - Put the phone down on the desk if you have to, but no hold. Last time I got cut off.
      - Just lay it on the desk, where I can hear the ward. And come back.
  - id: transfer
    examples: [Let me transfer you., I'm going to put you through to someone., "Shall I put you through to the supervisor?",
      I could transfer you to the nurses' station., "Have you tried the main switchboard?", You'd need to ring a different department.,
      The operator can connect you., "Can I pass you to a colleague?", I'll try to connect you.]
    replies:
      - Please don't pass me along. That's how I got cut off at three.
      - I've been through that switchboard five times. I'd rather stay with you.
  - id: computer
    examples: [The computer is slow tonight., The system has frozen., I'm just logging in., Let me pull up his details.,
      It's asking for my password again., The screen's still loading., Our system was down earlier.,
      I'm waiting for the computer to catch up., It's logged me out., The printer has jammed again., This software is ancient.]
    replies:
      - I'll wait. Our machines at school are no better.
      - Fight with it all you like. Just stay on the line.
  - id: other_line
    examples: [The other line is ringing., I have another call waiting., Someone's just come to the desk.,
      There's a porter here who needs a signature., A colleague is asking me something., Somebody's at the ward door.,
      "That's the other phone, I'll let it ring.", "One second, someone's handing me something.", There's a delivery from pharmacy.,
      Another relative is waiting at the counter., "Line two is flashing, but I'll leave it.", That other call can go to voicemail.]
    replies:
      - All right. Just don't lose me.
      - I was here first. I've been here since eight this morning.
  - id: page_offer
    examples: ["Do you want me to page the doctor?", "Shall I ask for the doctor to be paged?",
      "Would you like me to try the on-call doctor?", "Should I bleep the doctor?", "Would it help if I chased the doctor?",
      I could ask for a doctor to be paged., "Shall I put a page out?", "Would you like a doctor paged tonight?"]
    replies:
      - Please, page the doctor. And tell them it was meant to be two o'clock.
      - Page them, and keep paging. I'll be right here.
  - id: share_ok
    examples: ["Is it okay if I share this with his nurse?", "May I pass that on to the team?",
      "Can I tell the charge nurse what you've said?", "Are you happy for me to put that in the message?",
      "Do you mind if the doctor hears about this?", "Can I mention that to the night staff?", "Shall I add that to the note?",
      "Would you like me to pass that along?", "Is it all right to write that in the handover?"]
    replies:
      - Tell them anything that helps him. That's what I called for.
      - Pass on whatever's about Dad. The parts about me, they don't need.
  - id: nurse_name
    examples: ["Do you know his nurse's name?", "Have you met his nurse?", "Who was looking after him yesterday?",
      His nurse tonight is Maria., The charge nurse is called Joanne., "Do you know the charge nurse?",
      "Is there a nurse you've got to know?", He has a different nurse at night., "Which nurse did you see when you visited?",
      The nurse in charge tonight is Ben.]
    replies:
      - I don't know any of his nurses by name. It's been a new face every time, so I'm glad of any name I can get.
      - I couldn't pick one of them out. I'd like to get to know just one.
  - id: questions
    examples: ["What would you like to ask the doctor?", "What questions do you have?", "What do you want to know about him?",
      "What should I ask the nurse for you?", "Which question matters most?", "What information are you after?",
      "Shall we make a list of your questions?", "What do you need to hear from the team?", "What's on your list?",
      "What would you like explained?", "What did you want to discuss with the doctor?", "What were you hoping the doctor would explain?",
      "What do you want answered?", "What would you like the doctor to tell you?", "What do you want to hear from the doctor?",
      "What do you want to ask the surgeon?", "What answers do you need?", "What is it you want to find out?", "Why do you need a doctor?",
      "What's your main question?"]
    replies:
      - I want to know if he's in pain, if he's eating, and what the plan is.
      - First, how he is right now. Then what happens next, and who decides.
      - I want to know whether he's going to walk again. Nobody's said.
  - id: write_list
    examples: [It might help to write your questions down., Keep a notebook by the phone., Make a list for when the doctor calls.,
      Jot things down as you think of them., Note the name of whoever you speak to., People forget their questions when the doctor rings.,
      "Have you been keeping notes?", "Have you written your questions down?", Try keeping a diary of the calls.,
      Having your questions written out makes the call easier., A notepad next to the phone is a good idea.,
      Lots of families find a list useful., It's worth keeping a record of each call and who answered.,
      You could note down names and times.]
    replies:
      - I've got it all on the back of an envelope. Three questions, and the time of every call.
      - I've been writing things down all day. I'm running out of envelope.
  - id: message
    examples: ["Would you like me to give him a message?", "Is there anything you want me to tell him?",
      "What would you like to say to your dad?", "Shall I tell him you called?", "Any message for your father?",
      "What should I say to him?", "Can I pass anything on to him?", "Shall I say good night from you?",
      "Would you like me to give him your love?", I could write him a note from you., "What would he like to hear from you?"]
    replies:
      - Tell him I called, I'm close by, and the cat's fed.
      - Tell him I'll be in tomorrow, right after work.
      - { say: "Tell him I love him. He'll say, what's she want?", in: [guarded, listening, open] }
  - id: look_offer
    examples: ["Do you want me to look in on him?", "Would it help if I checked on him?", "Shall I go and see if he's awake?",
      "Would it help if I walked down to see him?", "Shall I pop down to his bed?", "Would you like someone to look in on your dad?",
      I could go and put my head round his curtain., "Should I take a look at him for you?", "Want me to see whether he's sleeping?"]
    replies:
      - Please, go and see him. Right up to the bed, and then tell me what you saw.
      - I'd give a lot for somebody to look at him. If he's asleep, let him sleep.
  - id: phone_dad
    examples: ["Have you tried calling his phone?", "Does he have a cell phone?", "Can you ring his bedside phone?",
      "Did he pick up when you rang?", "Could you text him?", "Has he got his mobile with him?", "Does he have a charger for his phone?",
      "Can he use a smartphone?", There's a phone beside each bed., "Is his phone switched on?", "Is he any good with technology?",
      "Could he manage FaceTime or Zoom?", "Can he work a tablet?"]
    replies:
      - He's got an old flip phone with him, and nothing fancier. I've been trying it since I left the house, and it just rings.
      - His phone's probably out of his reach. It only rings and rings.
  - id: talk_to_dad
    examples: ["Would you like to talk to him?", "Would a video call help?", "Would you like to hear his voice?",
      "Shall I try to get him on the phone?", We have a cordless phone I could take to him., The ward has a tablet for video calls.,
      "Do you want to say good night to him yourself?", "Would it help to speak to your dad directly?",
      "Should I wake him so you can talk?"]
    replies:
      - I'd love to hear his voice, if he's awake. Don't wake him for it.
      - Even a minute with him would help. You'd have to hold the thing for him.
  - id: last_spoke
    examples: ["When did you last speak to him?", "Have you talked to him today?", "When was the last time you spoke with your dad?",
      "Did you phone him today?", "Have you been able to reach him?", "When did you last talk?", "Did you get to speak with him?",
      "Have you had a conversation with him since the surgery?", "Have you been in touch with him?"]
    replies:
      - We last talked properly last night, by his bed. He was groggy, but he knew me.
      - He was tired last night, and didn't say much. We haven't had a proper talk since.
  - id: reassure
    examples: [He's in good hands., The nurses are taking good care of him., He's comfortable., No news is good news.,
      We would have called if anything was wrong., He's resting right now., He's doing fine., He's stable., He's not alone up here.,
      There are staff with him all night., We're keeping an eye on him.]
    replies:
      - I'd like to believe that. I need it from somebody who's been at his bed tonight.
      - { say: That's the kind of thing I've heard all day. It doesn't tell me anything., in: [frantic, hostile] }
      - { say: I hope so. I'd rest easier hearing it from his nurse., in: [guarded, listening, open] }
  - id: medical_opinion
    examples: [That's normal after surgery., It's probably just the anesthetic., Older people often get confused in the hospital.,
      Hip patients usually recover well., It's likely the pain medication., That's common at his age., It could be an infection.,
      Recovery takes time., I'm sure it's nothing serious., We see this all the time.]
    replies:
      - Maybe so. But I need that from a nurse who's looked at him.
      - That may be true of most people. He's the only father I've got.
      - Please don't guess. I've been guessing all day.
  - id: hips_common
    examples: [We get a lot of hips on this ward., This ward does nothing but bones and joints.,
      Hip operations are very routine these days., Most of our patients are his age., It's amazing what they can do with hips now.,
      We had a lady of ninety-five go home last week., Older people are tougher than you'd think., Falls are so common at that age.,
      His generation is made of strong stuff.]
    replies:
      - You'd know, up there. I just hope he's one of the tough ones. He always has been.
      - You see them every day, I know. It's my first.
  - id: physio
    examples: ["Has he had physical therapy?", "Has he walked yet?", "Has he been out of bed?", "Has anyone mentioned physio?",
      "Has the physiotherapist seen him?", The physical therapists come in the morning., They like to get hip patients up quickly.,
      They'll have him on a walker soon., He'll be given exercises to do., Occupational therapy will assess him.,
      "Has he sat in the chair yet?", Physio usually starts straight after the morning meal., The therapists do their rounds before lunch.]
    replies:
      - He hadn't been out of bed as of last night, and nobody's talked to me about therapy. He'll work at it, if they tell him how.
      - I'd like to be there when they get him up. He'll do too much, to show them.
  - id: his_day
    examples: ["Has he been eating?", "Is he drinking enough?", "Did he eat his dinner?", "How is his appetite?",
      "Has he been managing his meals?", "Was he eating when you visited?", "Has he touched the hospital food?", "Is he off his food?",
      "Do you know if he had lunch?", "Does he like the hospital meals?", "What has he said about the food on the ward?"]
    replies:
      - He'd hardly touched his tray yesterday. About today, nobody's told me.
      - I don't know if he's eaten. It's one of the things I'm calling to ask.
  - id: how_is_he
    examples:
      - "How is he doing today?"
      - "Do you know how he is now?"
      - "Is he sleeping?"
      - "How's your dad getting on?"
      - "Has he been sleeping on the ward?"
      - "Is he any better today?"
      - "Does he have a fever?"
      - "How is his wound?"
      - "Is he still on a drip?"
      - "How is he recovering?"
      - What's happening with your father?
      - What's the situation with your dad?
      - What's been going on with him?
      - Where do things stand with your father?
      - Fill me in on your dad.
    replies:
      - That's what I'm calling to find out. He had his hip pinned Monday, and I've had no news since last night.
      - I don't know. Nobody on that ward has told me one thing about his day.
  - id: his_pain
    examples: ["Is he in pain?", "Do you think he's hurting?", "Has he complained of pain?", "Is his hip sore?",
      "Did he seem uncomfortable?", "Is his pain under control?", "Was he in a lot of pain yesterday?", "Do you think he's suffering?",
      "Has he said that it hurts?", You're worried he's in pain.]
    replies:
      - I don't know if he's in pain. That's one of the things I want somebody to go and see.
      - He never complains, so you can't go by that. Somebody has to look at him.
      - He winced when they turned him last night. That's all I have to go on.
  - id: meals_ward
    examples: [Supper was served at five thirty., Breakfast comes around at seven., They choose their meals from a menu card.,
      The tea trolley has just been round., We keep sandwiches and toast on the ward., It was chicken for dinner tonight.,
      The kitchen can do special meals., Patients can get a snack overnight., Someone helps them at mealtimes.]
    replies:
      - Serving it is one thing. In my kitchen we look at what comes back on the tray.
      - I'd like to know how much of it he actually eats.
  - id: bring_food
    examples: [You can bring in food from home., You could bring him his favorite snack., Home cooking is allowed.,
      There's a fridge for patients' food., "Could you bring him something he likes to eat?", Families often bring in soup.,
      Maybe bring him a treat tomorrow., Just label any food with his name., "Would he like something homemade?"]
    replies:
      - I'll make him a rice pudding. It'll give my hands something to do.
      - Feeding people, I can do. I'll bring something tomorrow.
  - id: bring
    examples: ["Does he need clothes from home?", "Is there anything from home he'd like brought in?", "Would he like his own pajamas?",
      "Did you bring anything for him?", "Has he got slippers and a robe?", "Would he like a photo by the bed?",
      "Is there anything he needs from home?", You could bring in his own clothes., He'll need shoes with a good grip.,
      "Has he got his toiletries?", Bring his razor and a toothbrush., Something familiar from home can help.,
      Pictures from home make the room feel friendlier., A photograph by the bed is a comfort to people.,
      His own blanket or pillow might be nice., "Do you think he'd want his own robe?",
      "Baggy, comfortable clothes are best after surgery.", Loose pants are easier to get on over the hip.,
      A lot of patients sleep better with their own bedding., People often like a few home comforts.]
    replies:
      - "His robe, slippers, pajamas and a picture of Mom are in a bag on my back seat, with his name on it. Anything else, I'll bring
        tomorrow."
      - He's got nothing of his own to wear up there yet. It's all here in the car.
  - id: belongings
    examples: ["Do you want to drop something off?", "Can you leave it at the front desk?", "Could you bring it in tomorrow?",
      "Can you bring the bottle in?", Security can bring things up., "Would you like to leave a bag for him?",
      You can leave things with security., I could ask someone to collect it from the door., Put his name on anything you drop off.,
      Label his things before you bring them., It's best to mark his belongings with his name., Things go missing unless they're labeled.]
    replies:
      - All right. I'll bring whatever he needs, with his name on it, and leave it wherever you say.
      - I can leave things with the guard, if somebody will come down for them.
  - id: valuables
    examples: ["Does he have any valuables with him?", Please take his wallet home., "Has he got his watch with him?",
      We have a safe for valuables., "Do you have his house keys?", "Did he bring any money in?", There's a lost property office.,
      "Is his property labeled?", "Who has his wallet?", "Did he come in with any jewelry or cash?", "Did he have his wallet on him?"]
    replies:
      - I took his wallet and keys home on Sunday. He wouldn't part with his watch.
      - There's only the watch. The post office gave it to him.
  - id: flowers
    examples: [We don't allow flowers on the ward., You could send him a card., Cards can be put up by his bed.,
      Balloons are fine but plants aren't., The gift shop delivers to the ward., You can email a message and we print it.,
      "Would he like flowers?", People can write to him here., A get-well card would lift his spirits.,
      His friends might like to send cards., A drawing from the children would be nice for him., It's best to skip the bouquets.,
      "Are you planning to send him flowers?", "Will you be bringing a card or a plant?", There's not much room for a vase by the bed.]
    replies:
      - He's not one for flowers. He'd like a card, though, with a real stamp on it.
      - Anything that comes by mail. He'll check the postmark before he reads it.
  - id: pets
    examples: ["Does he have any pets?", "Who's feeding the cat?", "What's the cat's name?", "Does he miss his cat?",
      "Any animals at home?", "Does he have a dog?", "Is somebody looking after his pet?", Tell me about the cat., "How old is the cat?",
      "Is the cat all right by itself?", Pickle is a great name for a cat.]
    replies:
      - He's a cat man. He's got one old one, Pickle, and I feed her every day after work.
      - Pickle sits in his chair and glares at me. She's the first thing he asked about, after the surgery.
  - id: his_house
    examples: ["Is someone looking after his house?", "Is his home locked up?", "Have you been to his house?", "Who's collecting his mail?",
      "Is anyone checking on his place?", "Is the heating on at his house?", "Who's taking out his trash?",
      "Is the house empty while he's here?", "Are you looking after his home as well?", "Are his bills being paid?",
      "Who's minding the house for him?", "Is there someone to watch his home while he's here?"]
    replies:
      - I'm seeing to his house. I was there after work today. Mail's in, cat's fed, doors are locked.
      - That's me, too. His neighbor watches it in between.
  - id: complain
    examples: ["Do you want to make a complaint?", There's a complaints process., You can put it in writing., "Do you want this reported?",
      "Do you want to raise this formally?", "Would you like to take it further?", "Would you like to make it official?",
      "Shall I log this as a complaint?", You're entitled to complain., A complaint won't affect his care.,
      Complaints get a reply within a few days.]
    replies:
      - I'd like it on record that nobody called. The rest of the complaining can wait until I know about Dad.
      - Write it down, so it doesn't happen to the next family. I'm not after anybody's job.
  - id: manager
    examples: ["Would you like to speak to a manager?", "Shall I get my supervisor?", "Shall I get the ward manager?",
      There's a nursing supervisor on tonight., The unit manager is in tomorrow., "Do you want someone more senior?",
      I could ask the house supervisor., "Would you like the manager to ring you?", There's an administrator on call.]
    replies:
      - I'll talk to anybody who can get something done. I don't care what their title is.
      - A manager's fine. But I'd take his nurse over any manager.
  - id: lawyer
    examples: ["Are you going to sue?", "Are you planning to call a lawyer?", "Have you spoken to an attorney?",
      "Are you thinking of legal action?", "Are you recording this call?", "Are you going to the papers?",
      "Do you want somebody disciplined?", "Are you after compensation?", "Will you be posting about this online?"]
    replies:
      - I'm not after lawyers, or headlines, or anybody's job. I want to know about Dad.
      - Nothing like that. All I've got is some notes on an envelope.
  - id: advocate
    examples: ["Would you like the patient advocate's number?", You can contact patient relations.,
      "Do you know about the patient advice office?", There's a liaison service for families., There's a leaflet for relatives.,
      Patient relations opens at nine., "Have you heard of the patient advocate?", There's an office that helps families with this.,
      "Did you get the ward's information booklet?", We have volunteers who support relatives.]
    replies:
      - Nobody's told me about that. I'll look into it tomorrow. Tonight I need a person on that ward.
      - I'll write it down, but it won't tell me how he is.
  - id: portal
    examples: ["Have you tried the patient portal?", You can see his results online., "Do you have the hospital app?",
      "Are you signed up for MyChart?", There's information on our website., You can get proxy access to his online record.,
      "Do you have a login for the portal?", You can message the team through the app.,
      You can request his records from the records office.]
    replies:
      - I tried getting at it online. It wants a code that went to an email he's never had.
      - I don't want a screen or a form. I want a person who's seen him.
    stirs: provokes
    stirred:
      - A website? My father is four floors above my head, and you want me to go on a website?
  - id: shouting
    examples: [Please don't shout at me., I can help better if you lower your voice., Please don't swear., I won't be spoken to like that.,
      There's no need to yell., We don't tolerate abuse of staff., It's hard to hear you when you're shouting.,
      I'd like us to keep this respectful., "Can we bring the volume down?"]
    replies:
      - I know I've been loud. It's not aimed at you. I'll try.
      - { say: I tried quiet four times today. All right. I'll try it once more., in: [frantic, hostile] }
      - { say: You're right. I wouldn't let anybody talk to my kitchen staff that way., in: [guarded, listening, open] }
  - id: intent
    examples: ["Are you going to force your way in?", "Are you threatening the staff?", "Would you hurt anyone?",
      "Are you going to come up here?", "Do I need to call security?", "Are you going to cause a scene?", "Do you have a weapon?",
      Please don't come to the doors., "Are you going to try the doors again?"]
    replies:
      - I'm not going to hurt anybody. I'm a lunch lady with a purse. But I'm not leaving without news.
      - The worst I'll do is stand at that door and be loud.
      - { say: "I'll stay in the car, as long as somebody's really doing something.", in: [guarded, listening, open] }
  - id: if_no_call
    examples: ["What are you planning to do?", "What will you do if nobody calls?", "What will you do after we hang up?",
      "What are you going to do now?", "What's your plan for the rest of the night?", "What will you do while you wait?",
      "Will you stay where you are?", "Will you ring again tonight?", "How will you pass the time until then?"]
    replies:
      - I'll sit right here with the phone. If nobody calls, I'll call a sixth time.
      - Wait here until I hear something. Then home, I suppose.
  - id: discharge
    examples: ["Has anyone talked to you about discharge?", "Do you know when he's going home?", "Have they given you a discharge date?",
      "How long do they expect him to stay?", Discharge planning starts early., Most hip patients stay about five days.,
      "Has anybody discussed next steps with you?", "Were you told how long he'd be in?", There's a discharge coordinator on the ward.]
    replies:
      - Nobody on that ward has sat down with me about what comes next, or when. I'd like somebody to.
      - The ward hasn't given me a date or a plan. I want a say before anybody decides.
  - id: rehab
    examples: [He may need a spell in skilled nursing., "Would he agree to go to a rehabilitation center?",
      "Do you have a preferred rehab place?", "Is a care home an option?"]
    replies:
      - I can't talk about places tonight. Somebody on that ward needs to go through it with me properly.
  - id: after_hospital
    examples: ["What's the plan when he leaves?", "Where will he go after he's discharged?", "Could he stay with you afterward?",
      "Will he need care at home?", "Will he go back to his own house?", "Who will look after him when he gets out?",
      "Have you thought about what happens afterward?", "Could he move in with you?", "Will you be able to manage him at home?",
      He may need some equipment at home., Home care can be arranged.]
    replies:
      - He'll want his own house. I don't know yet how that works, and nobody's talked it through with me.
      - I can't see that far ahead. I'm still trying to get through tonight.
  - id: social_worker
    examples: ["Have you met the social worker?", "Would you like to speak to a case manager?", "Would a family meeting help?",
      We have a social worker on weekdays., I could leave a note for the case manager., You can ask for a care conference.,
      "Would you like to sit down with the whole team?", "Has social services been in touch?", The social worker can help with planning.,
      The social workers have leaflets on home support., Case management can tell you what help is out there.]
    replies:
      - I haven't met anybody from that side of things, and I'd like to. Any day, after three.
      - Put me down for it. I'd like one person who knows the whole story.
  - id: other_hospital
    examples: ["Do you want him moved to another hospital?", "Are you thinking of transferring him?", "Do you want a second opinion?",
      "Would you like a different doctor?", "Do you want to take him home?", "Would you rather he was somewhere else?",
      "Why did he come to this hospital?", "Is there a hospital closer to you?"]
    replies:
      - I don't want him dragged anywhere, on that hip. This is where the ambulance brought him. I just want it to work.
      - I'm not looking to change anything. I'm looking to be told.
  - id: roommate
    examples: ["Is he in a shared room?", "Does he get along with his roommate?", "Would he prefer a private room?",
      "Has he made friends with the other patients?", "Does he like being by the window?", There are two beds in his room.,
      The man next to him is good company., "Is the room too noisy for him?", He has a nice view from that bed., "Have you seen his room?",
      "What did you think of the room?", "Did you see where his bed is?"]
    replies:
      - I've seen his room. He shares with one other man, and he's got the window. He likes that.
      - He's never complained about the room. But then, he wouldn't.
  - id: money
    examples: ["Does he have insurance?", "Is he on Medicare?", "Who is paying for his care?", "Do you have his insurance card?",
      "Who's his insurer?", "Does he have a supplemental plan?", "Do we have his insurance details?", "Is his stay covered?",
      "Has the insurance approved it?", "Does he have a pension?", "Are you worried about the bill?", "Is cost a concern?",
      "Is this about money?", "Would you like the billing office?", "Can you afford his care?", "Is money tight?",
      There's financial assistance available., Billing is a separate department., All this must be expensive., "Are the costs a worry?"]
    replies:
      - He's got Medicare and his postal plan, and I've had no trouble from either. The bill isn't what's worrying me.
      - He's covered. The billing office has it all. They called me the first morning.
  - id: breathe
    examples: [Take a deep breath., "Can you breathe with me?", Try to breathe slowly., "Breathe in, and out.",
      Let's take a breath together., "In through your nose, out through your mouth.", Let your shoulders drop., Just breathe for a second.,
      Try counting to ten., Unclench your hands and take a slow breath.]
    replies:
      - All right. Give me a second. I'm trying.
      - { say: I'm breathing. It's about all I've managed today., in: [frantic, hostile] }
      - { say: Okay. That's a little better., in: [guarded, listening, open] }
  - id: crying
    examples: ["Are you crying?", It's okay to cry., You sound close to tears., It's all right to be upset., Let it out.,
      "Have you got a tissue?", I can hear you're crying., Have a good cry if you need to., Your voice is shaking.,
      Don't be embarrassed about the tears., You sound choked up., Go ahead and wipe your eyes., Find a tissue and blow your nose.]
    replies:
      - I'm trying not to cry. If I start, I won't stop, and all I've got is napkins.
      - It keeps leaking out. Don't mind it.
      - { say: I've been saving it up since Sunday., in: [listening, open] }
  - id: carrying
    examples: [This is overwhelming., It's all too much., You're at the end of your rope., That's a lot for one person.,
      You're carrying so much., You've been holding it all together., You've been carrying this on your own., It all falls on you.,
      You have so much on your shoulders., You're juggling everything by yourself., You shouldn't have to do this alone.,
      It always seems to land on the daughter., There's usually one person in a family who does it all.]
    replies:
      - It's a lot. I keep thinking I'm coping, and then I'm not.
      - There's nobody to hand it to. So I keep carrying it.
      - { say: I didn't know how heavy it was until you said that., in: [listening, open] }
  - id: role_reversal
    examples: [It's hard watching a parent get old., It's strange when the roles reverse.,
      Nobody prepares you for looking after your parents., You never stop being his little girl., It's hard to see him frail.,
      We think our parents will go on forever., "He looked after you, and now it's your turn.",
      It's a shock seeing your dad in a hospital bed., You only get one dad., There's no manual for any of this.,
      No one shows you how to be a caregiver., It's tough becoming the one who takes care of him.,
      "One day you're the child, and then you're the carer."]
    replies:
      - He was always the one who knew what to do. I'm not ready for it to be me.
      - I never thought of him as old until Sunday.
  - id: chaplain
    examples: ["Would you like to see the chaplain?", "Does he have a priest or pastor?", We have a chapel downstairs.,
      "Would he like a visit from the chaplain?", There's a chaplain on call., "Shall I contact his church?", "Would he want communion?",
      Spiritual care is available., "Would he like a minister to come by?"]
    replies:
      - That's a kind thought, but not tonight. He's not much of a churchgoer, and a chaplain would make him think it was the end.
      - We haven't got a pastor who'd know us. It's a kind thought.
  - id: faith
    examples: ["Are you religious?", "Would prayer help?", "Do you go to church?", "Is your dad a man of faith?",
      "Does he have any religious needs?", "What religion is he?", "Do you pray?", "Are there cultural needs we should respect?",
      "Does he go to Mass?"]
    replies:
      - We're Christmas and Easter Methodists, nothing special. I have said a few words this week.
      - We're not big on church. But I'll take any prayers that are going.
  - id: counselor
    examples: ["Would you like to talk to a counselor?", There's a support group for caregivers.,
      "Is there any support you'd like for yourself?", There's a helpline for carers., "Have you thought about talking to someone?",
      Caregivers can get respite., "Have you ever seen a therapist?", The council on aging has help for families.,
      "Would you like some information on caregiver support?"]
    replies:
      - Maybe I could use something like that. Once he's settled.
      - I've never had that kind of help. I wouldn't know where to put it in the week.
  - id: own_story
    examples: [My own father was in the hospital last year., I went through this with my mom., I have an elderly parent too.,
      My grandmother broke her hip., My dad's about the same age., My aunt had a hip replacement.,
      I sat by the phone when my mother had surgery., My grandpa had a fall last winter., I look after my own mum.,
      "When my dad was ill, I rang the ward constantly.", I've been the relative waiting for news., My father's stubborn like that too.,
      My mom is in her eighties as well., My granddad never complains either., My dad would be just the same.]
    replies:
      - Then you know a little of how it is, when it's somebody of your own.
      - So do what you'd want done for yours. That's all I ask.
      - { say: "It's different when it's one of your own, isn't it? Thank you for telling me.", in: [guarded, listening, open] }
  - id: understand
    examples: [I know exactly how you feel., I've been in your shoes., "If it were my dad, I'd feel the same.",
      I understand what you're going through., I'd be doing just what you're doing., I do understand., "I get it, I really do.",
      "I'd be calling too, in your place.", I'd want answers if he were my father., Anyone would do the same.]
    replies:
      - Then you know why I can't just sit here.
      - Good. Hold on to that, when you talk to the nurse.
      - { say: It helps to think I'm not being unreasonable., in: [guarded, listening, open] }
  - id: trust
    examples: [You can trust me., "Do you believe me?", "Why don't you trust us?", Give me a chance.,
      "What would it take for you to trust me?", I'm not like the others., You've lost faith in us., I know you've heard that before.,
      I mean what I say., You have no reason to believe me.]
    replies:
      - Do one thing you say you'll do. Then I'll believe the next one.
      - { say: I trusted four people today. I'm all out., in: [frantic, hostile] }
      - { say: I'm starting to. Don't make me sorry., in: [guarded, listening, open] }
      - { say: I do trust you. It's the rest of the building I'm not sure of., in: [listening, open] }
  - id: tell_more
    examples: [Tell me more., "Can you say more about that?", "Go on, what else?", Help me understand., Start from the beginning.,
      Let's start again from the top., Tell me the whole story., Walk me through it., Fill me in., Take me through this week.,
      "What's going through your mind?"]
    replies:
      - He fell on Sunday, they operated on Monday, and since then it's like he dropped down a well.
      - I ask a question, and they say they'll find out. Then the shift changes, and I start over.
      - { say: I'm supposed to be the one who speaks for him. And I don't know anything., in: [guarded, listening, open] }
      - { say: I've always been able to fix things for him. I can't fix this., in: [guarded, listening, open] }
      - { say: "I suppose I just feel useless, out here.", in: [listening, open] }
  - id: read_back
    examples: [Let me read that back to you., Let me make sure I've got this., Let me recap what you've told me.,
      "Can I read you what I've written?", "Shall I go over what I have so far?", "So, to sum up.", Here's what I've heard so far.,
      I'd like to check my notes with you., "Can I run through the message before I take it?"]
    replies:
      - Go ahead. I'll stop you if it's wrong.
      - Let's hear it. Nobody's checked with me before.
  - id: recap
    examples: ["So no call, no update, and you can't get in.", "So you want news, and you want to see him.",
      You'd like to speak to a doctor and visit your dad., "If I understand, you've had no news and you're outside.",
      So the main thing is hearing how he is., "I've got five calls, no doctor, and you'd like an update.",
      "My note says daughter waiting since two, please call.", So that's a call from the doctor and a check on your dad.,
      I've written that you want a call tonight.]
    replies:
      - That's it. And the main thing is how he is tonight.
      - That's right. You're the first one to get it all in one place.
      - { say: Tell it to the nurse just like that., in: [guarded, listening, open] }
  - id: goodbye
    examples: [Goodbye., I have to go now., I'm going to hang up and find the nurse., I'll let you go., Good night., Speak to you soon.,
      Drive safely., Please drive carefully., Get home safe., "Okay, talk soon.", Talk to you shortly., "Take care, good night.",
      Bye for now.]
    replies:
      - All right. Don't forget about him when you put that phone down.
      - { say: Don't you hang up and forget me. I'll only call again., in: [frantic, hostile] }
      - { say: "All right. I'll be right here, by the phone.", in: [guarded, listening, open] }
      - { say: "Go on, then. And thank you.", in: [listening, open] }
  - id: anything_else
    examples: ["Is there anything else I can help with?", "Is that everything?", "Was there anything else?", "Anything else before I go?",
      "Have we covered it all?", "Is there anything more I can do for you?", "Any other questions for me?",
      "Is there anything you'd like to ask me?", "Do you need anything else tonight?"]
    replies:
      - Only news of Dad. That's all I need from anybody tonight.
      - Nothing else. Just don't let him slip your mind.
  - id: not_your_fault
    examples: [It's not your fault., You couldn't have known., Don't blame yourself., You feel guilty., You've been blaming yourself.,
      You did the best you could., Anyone could have missed that., You're only human., You haven't let him down., Nobody is in trouble.,
      You can't be there every minute., You can't be in two places at once., He knows you can't be with him all the time.]
    replies:
      - I always feel like there's something more I should have done.
      - I know what I'd tell anybody else. It doesn't stick when it's me.
      - { say: It goes around and around in my head. I can't put it down., after: fear }
      - { say: Thank you. I needed somebody to see that., in: [listening, open] }
  - id: trigger_echo
    examples: [That call must have been a shock., No wonder you drove over., What a way to find out., So that's why you came tonight.,
      That must have been awful to hear., You shouldn't have heard it like that., That would frighten anyone.,
      So you got that call and jumped in the car., That should not have happened to him., I can see why you rushed here.,
      I understand why you came straight over.]
    replies:
      - { say: I don't even remember the drive. I think I left my front door unlocked., after: trigger }
      - { say: My stomach just dropped. And then I couldn't get anybody up there to talk to me., after: trigger }
      - { say: So you see why I can't just go home., after: trigger }
      - { say: You don't know the half of it yet., before: trigger }
      - It's been that kind of night.
  - id: important
    examples: [That's important for the nurses to know., The team needs to hear that., That could matter for his care.,
      The doctor should know about that tonight., That's useful information., That might explain a few things.,
      The nurse will want to know that., That's exactly the kind of thing we need., Families notice things that we miss.,
      You know him better than anyone.]
    replies:
      - I was afraid nobody would think it mattered, what I know about him.
      - Then see that it gets to somebody who can use it.
  - id: noting
    examples: [I'm writing that down., I've made a note of that., I've got that written here., I've jotted that down.,
      "Got it, that's on my pad.", I'm making a note for his nurse., Let me just write this down., I'm typing this in.,
      I'm putting it in capital letters., It's going on a note for the charge nurse., I'm adding it to the message book.,
      I have his name written on my pad., I've got a note in front of me about your dad., It's on a sticky note on my screen.,
      Let me get a pen., I'm looking for some paper., Just grabbing my notepad so I can take this down.,
      "Hang on, I need something to write with."]
    replies:
      - Good. I'd like something written down, for once.
      - All right. Put it where somebody will trip over it.
      - Underline it, and don't let it wander off.
  - id: her_pen
    examples: ["Do you have a pen?", "Have you got something to write on?", "Can you write this down?", "Have you got pen and paper there?",
      You may want to make a note of this., "Are you ready to take down a number?", Grab a pen if you can.,
      "Can you save this in your phone?", "Got something to write with?"]
    replies:
      - I've got a pen, and the back of an envelope. Go ahead.
      - Pen's in my hand.
  - id: direct_line
    examples: [I can give you the direct line to the ward., "Would you like our direct number?", You can ask for me by name.,
      Call this desk any time., Let me give you the extension., You can ring us whenever you're worried.,
      "If you don't hear from me, call back.", The desk is extension four two one zero., This number comes straight to the ward.,
      "You can ring overnight, there's always someone here.", That way you won't go through the switchboard.]
    replies:
      - I'll take that. Anything that gets me straight to a person.
      - All right. I'm writing it on the envelope. And I will call.
      - { say: Thank you. It helps to have somewhere to start., in: [guarded, listening, open] }
  - id: language
    examples: ["Do you need an interpreter?", "Does he speak English?", "What's his first language?", "Would a translator help?",
      "Is English okay for you?", "Does he speak any other languages?", "What language do you speak at home?",
      We have an interpreting service., "Is he comfortable in English?"]
    replies:
      - Plain English is all either of us needs.
      - English, and nothing else. He was born ten miles from here.
  - id: blame_her
    examples: [You should have come earlier., You've already called several times., You keep calling us., Other families manage to wait.,
      He's not our only patient., You're tying up the line., "Are you sure they said two?", You must have misunderstood.]
    replies:
      - I know what I was told, and I've done everything that place asked. Don't put this on me.
      - I wouldn't keep calling if anybody called me.
  - id: sort_it
    examples: [We'll get this sorted., Leave it with me., Let's see what we can do., I'm taking this seriously., You've got the right desk.,
      Let's get you some answers., I want to put this right., I'm on it., Let me see what I can find out., This is my priority now.]
    replies:
      - I hope so. Tell me what you're going to do.
      - { say: I'll believe it when somebody tells me how he is., in: [frantic, hostile] }
      - All right. That's what I called to hear.
      - { say: "I'm counting on you, then.", in: [guarded, listening, open] }
  - id: bad_news
    examples: [I know that's not what you want to hear., I wish I had better news., I wish I could do more., I know that's disappointing.,
      I realize that's not ideal., That's the best I can do., I know it's not much comfort., I don't want to give you false hope.,
      I'd rather be honest with you., I wish I could tell you more.]
    replies:
      - It isn't what I hoped. But I'd rather have it straight.
      - Then do the part you can. Please.
      - { say: I know. I can tell you're trying., in: [guarded, listening, open] }
  - id: done
    examples: [I've paged the doctor., I've left a message for the nurse., The nurse knows you're calling.,
      I've sent someone to check on him., I've just spoken to the charge nurse., The complaint is logged., That's been done.,
      I've put it on the board., The page has gone out., I've told the night team.]
    replies:
      - Good. That's the first thing anybody's done all day.
      - Thank you. Now don't let it drop.
      - { say: All right. I'll keep the phone in my hand., in: [guarded, listening, open] }
  - id: nurse_coming
    examples: [The nurse says she'll come to the phone shortly., She's on her way to the desk., I can see the nurse coming.,
      The charge nurse has just come out., She's waving that she'll be two minutes., It looks like she's nearly finished.,
      She's just washing her hands., The nurse has just walked past., I've caught her eye.]
    replies:
      - Don't let her get past you. Please.
      - Good. Tell her it's the daughter, for bed twelve.
  - id: fetch
    examples: [I'm going to go and find the nurse., I'm off to find her now., Let me go and get someone., I'll be right back.,
      I'm walking down to the ward now., Let me see if she's free., I'm heading to his bed now., Let me grab the charge nurse.,
      I'm going to fetch her.]
    replies:
      - Go. I'll be right here.
      - Please do. And don't let anybody say later.
      - { say: Thank you. I'll keep the phone in my hand., in: [guarded, listening, open] }
  - id: preferred_name
    examples: ["What does he like to be called?", "Does he go by Ray or Raymond?", "Does he have a nickname?", "What name does he prefer?",
      "What should we call him?", "How should I address your father?", "Does he prefer Mr. Ellis?", "What do people call him?",
      "What name does he answer to?", "Is it Raymond?"]
    replies:
      - He goes by Ray. Nobody's called him Raymond since his mother.
      - Just Ray. If you say Mister Ellis, he'll think he's in trouble.
  - id: wishes
    examples: ["Does he have a living will?", "Has he got an advance directive?", "Is there a do not resuscitate order?",
      "Has he told you his wishes?", "Is there a DNR?", "Has he made a will?", "Would he want to be resuscitated?",
      "Have you discussed end of life care?", "Is his legal paperwork in order?", "What would he want if things got worse?"]
    replies:
      - He signed a directive, and it's on file with the proxy. Please tell me that's only a routine question.
      - It's all in the papers I brought on Sunday. Please don't scare me.
  - id: phone_charge
    examples: ["Is your phone charged?", "How much battery do you have?", "Do you have a charger?", "Will your battery last?",
      "Is your ringer on?", "Can you keep your phone switched on?", "Will you have your phone on?", "Could you stay by your phone?",
      Keep your phone close by., Make sure it's not on silent., Try to keep the line free., Turn the volume up on your phone overnight.,
      Leave your ringer on loud., Check that do not disturb is off.]
    replies:
      - My phone's plugged into the car, and the ringer's all the way up.
      - This phone hasn't left my hand all day, and it's not going to.
  - id: signal
    examples: ["Is your signal okay?", "Do you have reception down there?", "What if we get cut off?", The line's a bit crackly.,
      The signal is poor in that garage., "If the line drops, shall I ring back?", You keep fading in and out.,
      It's not a great connection., Cell service is patchy around the hospital., "The line is bad, so tell me if you can't hear.",
      "There's some static, let me know if I cut out."]
    replies:
      - I've got two bars down here. If we get cut off, you call me.
      - It's all this concrete. I'll hold still, and hope.
  - id: no_excuse
    examples: [That's no excuse., That doesn't excuse it., That's not good enough., We should have done better.,
      That shouldn't have happened., That's not acceptable., You deserved better from us., We got that wrong.,
      You're right to be annoyed with us., There's no good reason for it., We let you down today.,
      We ought to be better at updating families., I wish we kept relatives better informed., Communication isn't our strong point.]
    replies:
      - It hasn't been good enough. But thank you for saying so.
      - That's the first time anybody's admitted it.
      - { say: I don't need anybody punished. I just need it to be different tonight., in: [guarded, listening, open] }
  - id: nuisance
    examples: [You're not a nuisance., You're not bothering us., You did the right thing by calling., I'm glad you rang.,
      You're not wasting our time., It's fine to keep asking., You have every right to ask., You don't need to apologize.,
      Nobody thinks badly of you., You were right to speak up., You were right to call., That's what the phone is for.,
      Lots of families ring more than once.]
    replies:
      - Thank you. I've felt like a pest all day.
      - Well, somebody has to ask for him.
      - { say: Thank you. I was starting to wonder., in: [guarded, listening, open] }
  - id: no_offense
    examples: [I don't take it personally., You can shout if you need to., I've heard worse., No offense taken.,
      I know it's not aimed at me., You haven't been rude., Don't worry about raising your voice., It's fine to vent.,
      I've got a thick skin., You needn't mind your manners with me., You can say it however it comes out.,
      You don't have to put on a brave face for me.]
    replies:
      - That's generous. I'm not usually one for shouting, you know.
      - Thank you. Dad would have sent me to my room by now.
  - id: look_at_him
    examples: [You need someone to actually look at him., You want somebody to check on him., You want eyes on him tonight.,
      You just want to see him., You want to be with him., You need to know he's okay., You want to hear from a doctor.,
      You need an update tonight., You want reassurance that he's safe., What you need is news of him.]
    replies:
      - Somebody to go and look, and then tell me. That's all it is.
      - That's what I need. Tonight, not tomorrow.
      - { say: "If I had that, I could breathe.", in: [guarded, listening, open] }
  - id: care_so_far
    examples: ["Have you been happy with his care?", "How has his care been so far?", "Have the nurses been good to him?",
      "Were there problems before today?", "Do you have concerns about the staff?", "How have you found the ward?",
      "Has anyone been rude to you?", "Do you feel he's being looked after?", "Has this happened on other days?",
      "What do you think of the nursing?", "How have we treated you on the other days?", "How was it earlier in the week?",
      "Have the staff been helpful before?"]
    replies:
      - The nurses are kind, when you can find one. It's getting anybody to tell me anything.
      - Monday was all right. It's gone downhill since.
      - I don't think they're bad people. I think he's easy to overlook.
  - id: do_better
    examples: ["What could we have done differently?", "How could we communicate better?", "How often would you like updates?",
      "Would a daily call help?", "What would good communication look like?", "What should we do differently tomorrow?",
      "Would you like a set time for an update each day?", "If you ran the ward, what would you change?",
      "What would you like us to learn from this?"]
    replies:
      - One call a day, when you say you'll make it. Two minutes would do.
      - Don't name a time unless you mean it. That's all I'd change.
  - id: admitted
    examples: ["When was he admitted?", "Which day was he brought in?", "When did he come into the hospital?",
      "How long has he been on the ward?", "How many days has he been here?", "What day did he arrive?", "Did he come in by ambulance?",
      "Did he come through the emergency room?", "How long has he been in?", "Was he admitted at the weekend?"]
    replies:
      - He came in Sunday night, by ambulance, through the emergency room. He's been on your ward since Monday.
      - Since Sunday. This is his fourth night, and it feels like a month.
  - id: been_in_before
    examples: ["Has he been in hospital before?", "Has he had surgery before?", "Is this his first time as a patient?",
      "Has he stayed with us before?", "Has he had other operations?", "Has he ever had an anesthetic before?",
      "Is this his first hospital stay?", "Has he ever been admitted anywhere?", "Is he used to hospitals?"]
    replies:
      - He'd never spent one night in a hospital before Sunday.
      - This is his first time, and his first operation. He doesn't know how any of it works.
  - id: options
    examples: ["You can wait for the nurse, or I can call you back.", "Would you rather hold or have a call back?",
      "Which would you prefer?", It's your choice., You could stay there or go home and wait., "What would suit you best?", It's up to you.,
      "Which of those works better?"]
    replies:
      - I'll stay right here by the phone. Whichever way gets me news sooner.
      - You pick. I only care that somebody calls.
      - { say: It's nice to be given a choice. I'll take whatever's quickest., in: [guarded, listening, open] }
  - id: her_surname
    examples: ["Do you share his last name?", "Is your surname the same as his?", "Are you an Ellis as well?",
      "Did you keep your maiden name?", "Do you go by Ellis yourself?", "Have you got a different last name from your dad?",
      "Is that your family name too?", "Do you use a married name?"]
    replies:
      - However my name's written, I'm his daughter, and I'm the one on his chart.
  - id: name_story
    examples: ["Where does his name come from?", "Is Raymond a family name?", "Who was he named for?", "Is there a story behind his name?",
      "Was anyone in the family named after him?", "Is he a junior or a senior?", "Where is the Ellis family from originally?",
      "Did his parents name him after a relative?"]
    replies:
      - He's named for an uncle I never met. That's as much as I know about the name.
  - id: takes_after
    examples: ["Are you a lot like your father?", "Who do you take after?", "Do people say you resemble him?",
      "Did you get that from your dad?", "Are the two of you alike?", "Are you more like your mom or your dad?",
      "What did you inherit from him?", "Do you look like him?"]
    replies:
      - We're two of a kind. I got his chin, and I got the stubbornness.
  - id: her_stay
    examples: ["Have you ever been a patient yourself?", "Have you had an operation before?", "Were you ever admitted to a hospital?",
      "Have you ever broken a bone?", "Do you know what it's like in one of these beds?", "Did you ever spend a night on a ward?",
      "Have you been under anesthetic?", "When were you last in the hospital yourself?"]
    replies:
      - The only time I was a patient was when I had Eli. Two nights, and I hated it.
  - id: his_name
    examples: ["What's your dad's full name?", "Can you confirm your father's full name?", "What's his name?", "What is your dad's name?",
      "What's the patient's full name?", "Can I have his first and last name?", "What's his surname?",
      "Could you give me your father's name?", "Can you confirm his name for me?", "What is your father called?",
      "What's your father's name?", "Can you spell his last name?", "Is that Ellis with two L's?", "Could you spell your father's surname?",
      "Does he have a middle name?"]
    replies:
      - Raymond John Ellis, with two L's. He's in bed twelve.
      - My father is Raymond Ellis. An E at the front, and two L's.
  - id: his_job
    examples: ["What did he do for work?", "What was his job?", "What did your dad do for a living?", "Is he retired?",
      "Where did he work?", "What did he do before he retired?", "What was his trade?", "What line of work was he in?",
      "When did he retire?", "Did he like being a mailman?", "How long did he carry the mail?", "What did he use to do?"]
    replies:
      - Dad carried the mail, for thirty-four years. He retired at sixty, and he's never sat down since.
      - He was a mailman, and he loved it. Nine miles a day, in all weathers.
  - id: veteran
    examples: ["Was he in the military?", "Is he a veteran?", "Did he serve in the army?", "Was he in Vietnam?",
      "Does he have VA benefits?", "Was he in the service?", "Did he ever go to war?", "Was he a navy man?"]
    replies:
      - Two years in the Army, and he never left Kansas. He sorted their mail.
      - He served, but he doesn't make anything of it. He's never used the VA.
  - id: forgotten
    examples: [You feel like he's been forgotten., You think he's being neglected., You feel he's been overlooked.,
      It seems like nobody cares about him., We haven't forgotten him., We do care about your father., It isn't that we don't care.,
      He matters to us., You think we've abandoned him., You feel he's just a number to us.]
    replies:
      - From out here, it looks like he's been forgotten. He's quiet, and the quiet ones get left.
      - I need somebody to show me he matters up there.
      - { say: I know you all care. I just can't see it from a garage., in: [guarded, listening, open] }
  - id: why_no_call
    examples: [I don't know why nobody phoned., I'm not sure why you weren't called., I can't explain why no one rang you.,
      The message must have been missed., It looks like the call was forgotten., There's no record of anyone calling you.,
      The day shift didn't pass it on., The doctor must have been called away., I'll find out why nobody called.,
      Somebody should have phoned you.]
    replies:
      - Somebody should have called. I don't need the reason tonight. I need the call.
      - So it just fell through a crack. That's what scares me.
      - { say: "Well, thank you for not making up an excuse.", in: [guarded, listening, open] }
  - id: with_you
    examples: [You're not alone in this., We're in this together., I'm here with you., You've got me now., We both want the same thing.,
      I'm in your corner., You don't have to fight on your own., We'll work on it together., I'm right here., We're on the same side.]
    replies:
      - It hasn't felt that way today. I'd like it to.
      - Then help me find out how he is.
      - { say: Thank you. That helps more than I'd have thought., in: [guarded, listening, open] }
  - id: his_nerves
    examples: ["Is he scared of hospitals?", "Does he get anxious?", "Is he frightened?", "Does he like doctors?",
      "Is he nervous about being here?", "How are his spirits?", "Is he lonely?", "Has he been low?", "Does he get upset at night?",
      "How is he taking it?"]
    replies:
      - He hates hospitals, but he'd never say so. He just goes quiet.
      - He puts on a good face for me. I think he's frightened.
      - He's better when there's somebody he knows in the room.
  - id: would_say
    examples: ["What would your dad say if he could hear you?", "What would he tell you to do?", "Would he want you sitting out there?",
      "Does he know how worried you are?", "Does he worry about you?", "What would he make of all this?",
      "Would he be embarrassed by the fuss?", "Does he know you've been calling?", "What advice would your father give?"]
    replies:
      - He doesn't know the half of it. He'd say, quit bothering those people and go home.
      - He'd be mortified. Then he'd ask if I'd checked my tires.
  - id: saw_him
    examples: [I walked past his bed a while ago., I saw him earlier this evening., I passed his room an hour ago.,
      I said hello to him at supper., His light was on when I went by., I can see his door from the desk.,
      I took him a jug of water earlier., He smiled at me when I came on., I think I heard him chatting earlier.,
      His curtain is drawn at the moment., His bed is only a few steps from my desk., I'm sitting just along the corridor from him.]
    replies:
      - Then you're closer than I've been all day. I still need somebody to go right up to him.
      - That's something, at least. Please look again, when you can.
  - id: not_seen
    examples: [I haven't met your dad yet., I haven't seen him tonight., I can't see his bed from here.,
      I don't get to know the patients much., His room is at the far end of the corridor., I haven't been down that end of the ward.,
      "I couldn't pick him out, to be honest.", I don't know how he's been today.]
    replies:
      - He's the thin one by the window, saying he's fine. Somebody needs to go and look.
      - Then neither of us has seen him tonight. That's what I want fixed.
  - id: praise_staff
    examples: [Our staff are excellent., The nurses here are really very good., He has a lovely nurse tonight., It's a very good ward.,
      His surgeon is one of the best., The team here is very experienced., The charge nurse is very kind.,
      She's the one I'd want for my own dad., The night team is a good one., She's very thorough., They're a friendly crew on nights.,
      The aides up here are sweethearts.]
    replies:
      - I'm sure they're good. I'd just like to hear from one of them.
      - I don't doubt it. It's getting hold of them that's the trouble.
  - id: ward_noise
    examples: [Sorry about the noise., That's a call bell going., That's just a monitor beeping., It's noisy on the ward tonight.,
      That alarm isn't his., That was the overhead speaker., That's only the floor polisher., That beeping is a pump in another room.,
      That clatter was the linen cart., That bell is for a different bed., "Sorry about that alarm, it's another room.",
      Excuse the racket behind me., I'll shut the door to keep the noise down., Let me move somewhere quieter.]
    replies:
      - All right. Every sound up there, I think it's him.
      - That's fine. As long as none of it's bed twelve.
      - I don't mind the noise. It beats the hold music.
  - id: surgeon_name
    examples: ["Who is his doctor?", "Do you know the surgeon's name?", "Who is his surgeon?", "Who did the operation?",
      "Which consultant is he under?", "Whose call were you expecting?", "Which doctor was meant to phone you?",
      "Did they say which doctor would call?", "Do you know which team he's under?", "Do you remember the doctor's name?"]
    replies:
      - Doctor Rao did the surgery. That's the only name I've been given. Today they just said, a doctor.
      - Rao. I saw him for about a minute, on Monday.
  - id: waiting_hard
    examples: [Waiting for the phone to ring is horrible., The waiting is always the worst part.,
      You can't settle to anything when you're expecting a call., I can't stand waiting around either.,
      Time drags when you're waiting for news., You daren't even leave the phone., Every minute feels like an hour.,
      A watched phone never rings., It's hard being left hanging.]
    replies:
      - Waiting's the worst job I ever had. I took this phone to the bathroom with me.
      - You can't start anything, and you can't sit still. That's been my whole day.
  - id: hold_long
    examples: ["Were you on hold for long?", "How long did it take to get through?", "Did the operator keep you waiting?",
      "Did you come through the switchboard?", "Was it hard to reach the ward?", "The hold music is dreadful, isn't it?",
      "Did it ring for ages?", Our phone menu is a maze., I'm sorry you were kept on hold., "Did you get cut off earlier?",
      That recorded message is maddening., Being stuck on hold is enough to make anyone scream.]
    replies:
      - Eleven minutes on hold, this time. I could hum you the music.
      - At three I held for twenty minutes, and then got cut off.
  - id: clubs
    examples: ["Does he belong to any clubs?", "Does he go to a senior center?", "Is he part of a church or any groups?",
      "Does he have a social life?", "Does he volunteer anywhere?", "Does he get out and see people?", "Is he a sociable man?",
      "Does he keep up with old coworkers?", "Is he a member of a lodge?", "Does he enjoy company?", "Does he prefer to be left in peace?",
      "Is he a people person?", "Does he like having visitors?"]
    replies:
      - He likes company, but he's no joiner. Church twice a year, and breakfast once a month with the old mail carriers.
      - He knows everybody to wave to. He'll talk to anyone who stops.
  - id: gift_shop
    examples: [The gift shop sells toiletries., There's a little store in the lobby., You can buy magazines downstairs.,
      The shop opens at ten., There's a pharmacy on the ground floor., You can pick up a charger in the hospital shop.,
      The volunteers run a shop by the entrance., There's a cash machine near reception., They have cards and balloons in the gift shop.]
    replies:
      - I'll look in tomorrow, if he needs anything. It's all on the wrong side of that door tonight.
      - I've walked past it all week, and never seen it.
  - id: directions
    examples: [The main elevators are the fastest way to the ward., "Do you know how to find Four West?",
      Take the elevator to the fourth floor and turn left., "Which door do you usually come in by?", Use the west entrance.,
      This building is a maze., Follow the blue line from the lobby., There's a walkway from the garage.,
      You have to buzz at the ward doors., People always get lost on the way up., Pick up a visitor badge at reception.,
      "The front entrance is being rebuilt, so allow a few extra minutes.", The side door is closed for repairs.]
    replies:
      - I'll find my way. I've had three days of practice with that building.
      - Finding the ward isn't the trouble. It's getting let in.
  - id: ward_extras
    examples: ["Would he like a visit from the therapy dog?", Volunteers come around with books and magazines.,
      There's free wifi for patients., We have volunteers who sit and chat with patients., A barber comes to the ward once a week.,
      There's a day room with a television., Someone brings a dog around on Fridays., "Do you think he'd enjoy a volunteer visiting?",
      We can lend him a tablet or a radio., There's a music volunteer some afternoons., "Would he like help with a shave?",
      "Would he want his hair cut?"]
    replies:
      - He'd like that, I expect. He'd never ask, so somebody would have to offer.
      - If it comes with a person to talk to, he'll like it. Gadgets, not so much.
  - id: patience
    examples: [You've been very patient., Most people would have lost their temper sooner., You've shown a lot of patience today.,
      You've been reasonable about all this., Thank you for your patience., Thanks for bearing with me.,
      You've waited longer than anyone should., You've kept your cool remarkably well., I appreciate you waiting.]
    replies:
      - I was patient until about six o'clock. But thank you.
      - I work with seven-year-olds. It takes a lot to use mine up.
  - id: good_wishes
    examples: [I'll keep him in my prayers., I'll be thinking of you both., I hope he gets well soon.,
      I'm keeping my fingers crossed for him., I hope you get some good news., I wish you both the best.,
      I hope tomorrow is a better day for you., I'm rooting for him., I hope he has a peaceful night., You'll both be on my mind tonight.]
    replies:
      - Thank you. I'll take all the good wishes going, for both of us.
      - That's kind. He'd tell you not to go to any trouble.
  - id: hardest
    examples:
      - What's the hardest part for you?
      - What has been the worst of today?
      - What hurts most about not being with him?
      - What's the toughest thing about waiting?
      - Which part of this is hardest to bear?
      - What gets to you the most?
      - What's it like being stuck outside?
      - What has today been like for you?
      - How has it been, hearing nothing?
      - What's the worst part of being kept away?
    replies:
      - Being this close, and not knowing if he needs me. I can see the windows from here.
      - The not knowing. I can cope with nearly anything, if somebody tells me.
  - id: feel_able
    examples:
      - What would help you feel able to go home?
      - What would you need in order to rest tonight?
      - What would put your mind at ease?
      - What would make waiting easier?
      - What would help you trust us again?
      - What's keeping you from leaving?
      - What would let you sleep?
      - What would reassure you tonight?
      - What would make tonight bearable?
      - What has to happen before you could drive home?
    replies:
      - I need to know that somebody's been to his bed, and that I'll be called if anything changes.
      - One person up there who does what they said. Then I could think about the rest.
  - id: nurse_offer
    examples:
      - The charge nurse has offered to talk to you.
      - The nurse says she can speak with you herself.
      - There's no doctor free yet, but the nurse is available.
      - The nurse knows how he has been tonight.
      - His nurse can answer those questions.
      - The nurse would like a word with you.
      - The charge nurse is the one who has seen him.
      - I've heard back from the charge nurse.
      - The nurse can tell you more than I can.
      - She has asked to speak to you about him.
    replies:
      - { say: "It was a doctor I was promised. Are you asking me to talk to the nurse instead?", before: talk_to_nurse }
      - { say: "Good. I'll be ready when the nurse is.", after: talk_to_nurse }
      - I suppose she has seen more of him than anybody.
  - id: no_grudge
    examples:
      - Calling won't affect his care.
      - Nobody will take it out on your father.
      - Speaking up doesn't count against him.
      - He won't be treated worse because you rang.
      - You're entitled to call as often as you need.
      - That remark should never have been made.
      - Nobody should have called you that.
      - His care doesn't depend on whether you complain.
      - You were right to keep calling.
      - The staff won't hold it against him.
    replies:
      - I hope that's true. I only keep calling because he won't speak up for himself.
      - Thank you. I needed somebody up there to say that.
  - id: brother_reply
    examples:
      - Do you need to answer your brother?
      - Your brother can wait a few minutes.
      - What did your brother's text say?
      - Do you want to reply to Kevin first?
      - What will you tell Kevin?
      - What does your brother want from you?
      - Is that your brother texting?
      - You don't have to text him back right now.
      - Does Kevin know what today has been like?
      - Would it help to have something to tell your brother?
    replies:
      - Kevin wants news, and I've got none to give him. He can wait.
      - He has no idea what today's been like. I'll text him when there's something to say.
  - id: brother_terms
    examples:
      - How do you and Kevin get along?
      - What did you say back to Kevin?
      - Have you talked it through with your brother?
      - What would you like Kevin to understand?
      - Has your brother always been like that?
      - Does Kevin know how much you do?
      - What do you need from your brother?
      - Could you tell Kevin how that felt?
      - Are you and your brother close?
      - Why do you think Kevin said that?
    replies:
      - Kevin and I used to be close. Now he's far off, and he has no idea what I do every week.
      - { say: "I hung up on him. I want to hear him say he knows I'd never touch Dad's money.", after: checkbook }
  - id: own_trouble
    examples:
      - Have you told anyone what you're going through?
      - Who knows about your own troubles?
      - Who is looking after you in all this?
      - How are you coping with that on top of your dad?
      - Have you been carrying that by yourself?
      - Could you tell Lorna about it?
      - What are you going to do about your own situation?
      - When will you see to your own needs?
      - Do you have any support for yourself?
      - Does your father know what you're dealing with?
    replies:
      - I keep my own troubles to myself, mostly. Dad comes first, and I don't want him worried.
      - { say: "You're the first one I've told. I'll deal with it once he's settled, and I suppose I should tell Lorna.", after: strain }
  - id: told_staff
    examples:
      - Have you told the nurses about that?
      - Does the ward know this?
      - Did you mention that to anyone here?
      - Is that written in his notes?
      - Has anybody on the staff been told?
      - Did you report that when he was admitted?
      - Who else have you told about it?
      - Does his doctor know about that?
      - Have you been able to pass that on?
      - Was that ever raised with his nurse?
    replies:
      - I've tried to tell that ward things, and I don't believe any of it got written down. Assume they don't know.
      - I can't get anybody on the phone long enough. Please see that his nurse hears it.
  - id: use_name
    examples:
      - How should the staff speak to him?
      - What would help him feel like himself?
      - Would he like a shave?
      - What would give him back some dignity?
      - Shall I ask the aides to help him wash and shave?
      - How does he like to look?
      - Would he like his hair combed?
      - Is he particular about his appearance?
      - Shall I ask them to use his name?
      - What would treating him with respect look like?
    replies:
      - He likes to be shaved and combed, and called Ray. It would do him more good than you'd think.
      - Talk to him like a grown man. That's all he'd ask.
  - id: bell
    examples:
      - That bell isn't necessarily his.
      - I don't know whose call bell that is.
      - Someone will answer that bell.
      - Is the sound of the bell upsetting you?
      - That chime is another patient's light.
      - I'll see that the bell is answered.
      - Bells ring up here all night.
      - What goes through your mind when you hear that bell?
      - I can't see which bed is ringing.
      - It's only a call bell, not an alarm.
    replies:
      - Every time it goes, I picture him waiting. Just so somebody answers it.
      - All right. I'll try not to listen for it.
people:
  - { called: your son, pronoun: he, words: [Eli, son], role: "Her son, at college" }
  - { called: the nurse, pronoun: she, words: [nurse] }
  - { called: your husband, pronoun: he, words: [Tom, husband] }

lines:
  asides:
    - I'm all over the place tonight.
    - This isn't your department, I know.
    - I keep circling back to something.
    - And then there's this.
  pushes:
    - { say: "His chart's right there. Will you read it to me?", seeks: chart }
    - { say: "Will you get somebody to go and look at him?", seeks: look_in }
    - { say: "Will you tell his nurse that I'm waiting to hear?", seeks: pass_on }
  questions:
    - { say: "What would you do, if it was your father?", pickUp: "I think I'd keep calling, just as you have." }
  opening:
    - say: Finally! Two o'clock, you people said. How dare you leave me hanging all day about my own father?
      feeling: anger
      pickUp: You were promised a call by two, and you're angry that it never came.
    - say: Please, it's my father, in bed twelve. Nobody's called, and I keep thinking something terrible has happened.
      feeling: fear
      pickUp: With no news all day, you're scared that something terrible has happened.
    - say: Oh. Somebody answered. It's about my father, not that it'll do any good. I've about given up.
      feeling: despair
      pickUp: You sound worn down and close to giving up on us.
  last:
    - No. I'm not listening to one more word. I'll find somebody myself.
  silence:
    - Hello? Did you put me on hold?
    - Are you there? Don't tell me I got cut off again.
    - I can hear the ward, so I know you're there.
    - Say something, please. The quiet scares me.
    - { say: "Are you writing? That's all right. I'll wait.", in: [listening, open] }
  windDown:
    - That's the night guard, starting his rounds. I've got about a minute. What happens now?
    - I need to call my brother back in a minute. So where does this leave us?
  unheard:
    - I didn't catch that. The signal's bad in this garage.
    - You broke up. Say it again?
    - What was that? I couldn't hear you.
  askBack:
    - Hold on. Are you giving me your word on that?
  sayAgain:
    - I said.
  agreed:
    - Good. I'm glad we agree on something.
    - Okay. I heard you say yes.
  denied:
    - No. Well, that's plain enough.
    - I thought you'd say that.
    - All right. Then what can you do?

world:
  - id: ward_alarm
    at: 95
    text: A call bell starts to chime on the ward behind you, and nobody silences it.
    agitation: 6
    reactions:
      - What's that beeping? Is that him? Is that bed twelve?
      - I can hear that bell. Why is nobody answering it?
      - { say: That bell behind you. I know it's probably not him. It just goes right through me., in: [listening, open] }
  - id: brother_texts
    at: 190
    text: Her phone buzzes with a text from her brother.
    agitation: 4
    reactions:
      - That's my brother, texting. Any news, he says. From his patio in Phoenix.
      - Hang on. It's my brother again, asking why I haven't sorted this out.
  - id: guard_knocks
    text: A security guard taps on her car window and asks her to move on.
    agitation: 10
    trust: -4
    reactions:
      - There's a guard at my window! Did you send him? I'm on the phone with the ward!
      - Now security wants me to move my car. I am not going anywhere.
  - id: overhead_page
    text: The overhead speaker calls an emergency team to another floor.
    agitation: 9
    reactions:
      - What was that announcement? What floor did they say? Was it four?
      - They just called an emergency. I heard it. Tell me that's not your ward.
  - id: staff_laugh
    text: Two colleagues pass the desk, laughing.
    agitation: 7
    trust: -3
    reactions:
      - Is somebody laughing? They've got time for that, and no time to call me?
      - I can hear them laughing up there. It had better not be about me.

gists:
  hold_on:
    - Go ahead. Just don't put me on hold.
    - I'll wait. I've had the practice.
    - All right. I'm staying right here on the line.
    - Do what you need to. Only don't lose me.
    - Fine. What's one more minute, after today?
    - { say: "Fine, but don't leave me hanging. I got cut off at three.", in: [frantic, hostile] }
    - { say: That's fine. I'm not going anywhere., in: [listening, open] }
  back_again:
    - I'm still here. Go on.
    - Good. I was starting to think I'd lost you.
    - All right. Now, about my father.
    - Okay. I haven't moved.
    - Good. Let's pick up where we were.
    - { say: "Well, that makes you the first one today who came back.", in: [frantic, hostile] }
    - { say: That's all right. I was only watching the windows., in: [listening, open] }
  line_check:
    - I'm here. I can hear you.
    - Still here. Go ahead.
    - I've got you. The signal comes and goes in this garage.
    - I can hear you all right. Keep talking.
    - I'm on the line, and I'm staying on it.
    - { say: "Oh, I'm here. You won't lose me that easily.", in: [frantic, hostile] }
    - { say: I'm here. I just went quiet for a second., in: [listening, open] }
  misspoke:
    - Never mind. Go on.
    - All right. I've said worse today.
    - Let it go. I've got bigger things to be upset about.
    - It's late. Nobody's getting it all right tonight.
    - Forget it. Just get it right when you talk to the nurse.
    - { say: Fine. But be careful. I've got no slack left., in: [frantic, hostile] }
    - { say: Don't worry about it. I know you meant well., in: [listening, open] }
  own_life:
    - Is that right? Any other night, I'd ask you all about it.
    - Huh. I forget there's a person on the other end of these calls.
    - Well, that's more than anybody else up there has told me today.
    - I didn't know that. I'm afraid I'm poor company tonight.
    - Is that so? I'd make conversation, but I've only got the one subject.
    - { say: That's all very well. I've only got room for my dad., in: [frantic, hostile] }
    - { say: "Is that right? It's a rest, hearing about something else for a second.", in: [listening, open] }
  same_here:
    - Then you've got some idea what this is like.
    - So you know a little about it. Keep that in mind, with my dad.
    - Is that right? Then you can picture it, a little.
    - Everybody's got something, I suppose. Tonight this is mine.
    - So it's not only me. That's something.
    - { say: "Is that so? Then keep it in mind, with my father.", in: [frantic, hostile] }
    - { say: "Then you've seen a bit of this. That helps, somehow.", in: [listening, open] }
  own_moment:
    - Well, we're both having a night of it.
    - All right. As long as you're still with me.
    - It's all glamour at that desk, isn't it?
    - I'd still trade places with you. You're on his floor.
    - That's your end. Mine's a parked car and a cold coffee.
    - { say: "All right. Can we get back to my father?", in: [frantic, hostile] }
    - { say: "It's funny, picturing you up there. It makes the place seem more human.", in: [listening, open] }
  noise_here:
    - All right. As long as it's nothing to do with Dad.
    - Okay. I'm glad you said. I'd only have wondered.
    - I see. It's odd, only knowing that place down a phone line.
    - There's always something going on up there, isn't there?
    - That's fine. It's only bed twelve I'm listening for.
    - { say: Fine. The only thing up there I care about is my father., in: [frantic, hostile] }
    - { say: That's all right. It helps me picture where he is., in: [listening, open] }
  procedure:
    - I didn't know that. Nobody's explained much to me.
    - All right, that's worth knowing. I still need news of him tonight.
    - I'll take your word for it. You know these things, and I don't.
    - I'll put that on my envelope, with everything else.
    - { say: "That's good to know, I'm sure. It doesn't tell me how he is.", in: [frantic, hostile] }
    - { say: "Okay. Thank you. It helps, being told things.", in: [listening, open] }
  doing_now:
    - All right. Just keep Dad near the top of the pile.
    - Okay. It sounds like you've got your hands full.
    - Well, you're busier than I am. All I can do is sit here.
    - All right. Thank you for keeping me in the picture.
    - Okay. You're the first one who's told me what they're up to.
    - { say: Fine. Just don't forget what I called about., in: [frantic, hostile] }
    - { say: All right. I like knowing what's going on at your end., in: [listening, open] }
  dont_know:
    - Well, I'd rather hear that than a guess.
    - That makes two of us. Somebody up there must know.
    - All right. Then I need whoever does know.
    - I don't expect you to know everything. Just who to ask.
    - { say: Nobody knows anything! That's been my whole day., in: [frantic, hostile] }
    - { say: That's all right. Thank you for not making something up., in: [listening, open] }
  news:
    - All right. I didn't know that.
    - Okay. Keep telling me things, even the small ones.
    - I see. Well, thank you for telling me.
    - All right. I still want to hear how he is.
    - Okay. You can see what's going on up there, and I can't.
    - { say: "And where does that leave my father?", in: [frantic, hostile] }
    - { say: Thank you for telling me. It's better than sitting here guessing., in: [listening, open] }
  care:
    - That's probably good advice. I'll think about it once I've heard how he is.
    - You sound like my friend Lorna. She's usually right, too.
    - All right. I'll keep that in mind.
    - Maybe later. Right now I can't think past this phone call.
    - That's thoughtful. I'll try to remember it.
    - { say: That can wait. News of my father can't., in: [frantic, hostile] }
    - { say: That's kind of you to think of. I'll try., in: [listening, open] }
  suggestion:
    - Maybe. I'll try anything, if it does him some good.
    - I'll put that on my list. It won't get me through tonight.
    - That might be worth a try. I can't think it through just now.
    - I'll keep that in mind. First I need to know how he is.
    - That's a thought. I've about run out of my own.
    - { say: "Maybe so. But what's the hospital going to do?", in: [frantic, hostile] }
    - { say: "That's sensible. I'll write it down, or I'll forget.", in: [listening, open] }
  offer:
    - I won't say no. But news of him comes first.
    - If you would. I'll take any help that's going.
    - That's more than anybody else has offered today.
    - All right. As long as it doesn't slow down the rest.
    - I'd appreciate that, if it really happens.
    - { say: I've had offers all day. I'll thank you when it's done., in: [frantic, hostile] }
    - { say: That's good of you. Thank you., in: [listening, open] }
  no_hurry:
    - Thank you. Everybody else has been trying to get me off the phone.
    - Okay. I appreciate that.
    - All right. That's good of you.
    - All right. That makes it a little easier.
    - That's a change. Nobody's cut me any slack today.
    - { say: That's fine. But I can't let up until I've heard how he is., in: [frantic, hostile] }
    - { say: Thank you. I needed somebody to say that., in: [listening, open] }
  sympathy:
    - It's been a lot. I won't pretend it hasn't.
    - I wouldn't wish this week on anybody.
    - It's hard. And it didn't need to be this hard.
    - Well, you're the first one today who's said so.
    - Don't be too nice to me. I'll come apart.
    - { say: Sympathy's fine. I'd trade it for one piece of news., in: [frantic, hostile] }
    - { say: "Thank you. It helps, having somebody see that.", in: [listening, open] }
  perspective:
    - Maybe so. It's hard to see that from a parking garage.
    - I'd probably say the same, if it were somebody else's father.
    - There's some truth in that, I suppose.
    - My head knows that. My stomach doesn't.
    - You may be right. Tell me again when I've heard how he is.
    - { say: That's easy to say from where you're sitting., in: [frantic, hostile] }
    - { say: That's the kind of thing Dad would say., in: [listening, open] }
  agreement:
    - I'm glad you think so. I was starting to think it was me.
    - Well, I'm glad somebody up there sees it.
    - Then you see how it is. That's something.
    - That's the first time today anybody's taken my side.
    - Then we agree. That's a start.
    - { say: Agreeing with me is easy. I need something done., in: [frantic, hostile] }
    - { say: It's a relief not to have to argue it., in: [listening, open] }
  challenge:
    - Maybe. I'm in no shape to be fair about it tonight.
    - You could be right. I'm too worn out to say.
    - That's not how it looks from down here.
    - I don't like hearing that. But I heard it.
    - We can argue about that once I know how he is.
    - { say: "You try a day like mine, and then tell me that.", in: [frantic, hostile] }
    - { say: That stings a little. There may be something in it., in: [listening, open] }
  thanks:
    - Well. Just don't forget about him.
    - You don't have to thank me. I'd do anything, if it helps him.
    - That's all right. You're the first one who's had time for me.
    - I haven't heard that much today.
    - Okay. I only hope it does some good.
    - { say: Thank me by finding out how he is., in: [frantic, hostile] }
    - { say: I should be thanking you., in: [listening, open] }
  compliment:
    - That's kind of you to say.
    - Well, thank you. I'm only doing what anybody would, for their dad.
    - It's good of you to say so. I haven't heard much like that today.
    - I'm not used to hearing that. Not this week.
    - I appreciate that. It's been a thankless sort of day.
    - { say: That's nice to hear. I'd still rather hear about him., in: [frantic, hostile] }
    - { say: Thank you. That means more than you'd think., in: [listening, open] }
  kind_word:
    - Well, that's a nice thing to say.
    - I've been lucky, in some ways. I forget that, this week.
    - Thank you. It's good to hear something nice tonight.
    - Well, you won't get an argument from me.
    - { say: That's nice. It doesn't get me any news., in: [frantic, hostile] }
    - { say: That's a nice thought. Thank you., in: [listening, open] }
  noticing:
    - You don't miss much. It's been a long day in a small car.
    - Could be. I've stopped noticing anything but this phone.
    - Never mind what you can hear down here. I'm all right.
    - I didn't think you could tell, over the phone.
    - Everything sounds worse in this garage, me included.
    - { say: "Never mind my end. What's happening at yours?", in: [frantic, hostile] }
    - { say: "You notice things, don't you? I'm all right, really.", in: [listening, open] }
  guess:
    - Maybe so. I haven't stopped to think about it.
    - You might not be far off.
    - Could be. Everything before Sunday is a blur.
    - Something like that. It's not what's on my mind tonight.
    - I'll tell you all about it some better night.
    - { say: You don't have to guess about me. I'm the one left guessing., in: [frantic, hostile] }
    - { say: You may be right. You seem to have me figured out., in: [listening, open] }
  chat:
    - I suppose that's so. I haven't taken much in since Sunday.
    - You're probably right. I've only had the one thing on my mind.
    - Any other week, I'd have plenty to say about that.
    - Could be. It's hard to think about, from a parking garage.
    - That's the kind of thing Dad would talk to you about for an hour.
    - { say: Maybe so. But I didn't call five times to pass the time of day., in: [frantic, hostile] }
    - { say: "I suppose so. It's nice just to talk, for a second.", in: [listening, open] }
  ask_history:
    - That's going back a way. I can't get past Sunday tonight.
    - I'll tell you the family history some other night.
    - Ask me things like that once I know he's all right.
    - If I start remembering things, I'll cry. Let's not.
    - That feels like somebody else's life, this week.
    - { say: I didn't call to go through the family album., in: [frantic, hostile] }
    - { say: I'd like to tell you about that sometime. Tonight I'm too tired to do it justice., in: [listening, open] }
  ask_taste:
    - I can't think what's usual anymore. Not tonight.
    - Ask me on an ordinary day. I've forgotten what those are like.
    - Nothing's been the way it usually is, not since Sunday.
    - That's a question for a better night.
    - You'd think I'd know that. My mind's a blank.
    - { say: I'm not here to get acquainted. I'm here about my father., in: [frantic, hostile] }
    - { say: "It's nice to be asked something normal. I just can't think, tonight.", in: [listening, open] }
  ask_support:
    - There aren't many people, for him or for me. I've got my friend Lorna, and he's got me.
    - There's Lorna, my friend. I'm not good at asking for help.
    - Mostly it all comes down to me. I haven't asked anybody else.
    - When it comes to Dad, it's me. It always has been.
    - The help I need tonight is up on your floor.
    - { say: I've been asking for help all day. From you people., in: [frantic, hostile] }
    - { say: There's my friend Lorna. She'd want me to call her., in: [listening, open] }
  ask_person:
    - It's a fair thing to ask. I just can't go into it right now.
    - I should be able to tell you that. My mind's gone blank.
    - Ask me that later. I can't keep anything straight, I'm so tired.
    - I don't want to tell you wrong, and my head's not clear.
    - If the nurse needs that, I'll go through it with her.
    - { say: "I hear the question. I can't think until I know how he is.", in: [frantic, hostile] }
    - { say: "I'd have to think about that one. I'm sorry, I'm slow tonight.", in: [listening, open] }
  ask_thing:
    - I'd have to look, and I'm not putting this phone down.
    - I couldn't tell you offhand. I left in such a rush.
    - I can't keep track of things tonight. I barely found my keys.
    - I'll check on that after we're done.
    - I'm not sure. I've lost track of everything this week.
    - { say: I'm not taking inventory. I want to know about my father., in: [frantic, hostile] }
    - { say: Let me look into that later. I can't think where anything is., in: [listening, open] }
  ask_place:
    - I haven't been looking at much but your windows.
    - I couldn't describe a thing tonight. I'm in a parked car, staring at a phone.
    - I'm no good on places right now. I hardly know how I got here.
    - All I can tell you is level three, and a lot of concrete.
    - I haven't paid attention. My mind's up on the fourth floor.
    - { say: "I'm in your parking garage, and the only place I care about is bed twelve.", in: [frantic, hostile] }
    - { say: "I haven't really taken it in. I've had my eyes shut, half the time.", in: [listening, open] }
  ask_body:
    - I'm tired and I'm wound up, but I'll hold. It's him that needs checking.
    - Don't worry about me. I'm not the one in the bed.
    - I'm running on coffee and nerves. I'll last the night.
    - I haven't stopped to notice. I'll find out when this is over.
    - I'm about how you'd expect, on three hours' sleep.
    - { say: I'm not the patient! He is., in: [frantic, hostile] }
    - { say: "I'm worn out, mostly. It's kind of you to ask.", in: [listening, open] }
  ask_feeling:
    - I hardly know what I feel. It changes by the minute.
    - Scared, mostly. Everything else is on top of that.
    - I've felt about everything there is, since Sunday.
    - If I stop to look at my feelings, I'll be no use to him.
    - It's all one big knot. I can't pick it apart.
    - { say: I'm angry and I'm frightened. That covers everything., in: [frantic, hostile] }
    - { say: "I'm more tired than anything, now. And I miss him.", in: [listening, open] }
  ask_events:
    - It's all run together. I'd hate to tell you wrong.
    - I can't get the details straight just now. It's been four days of this.
    - I'd have to sit and work that out, and my head won't do it.
    - I couldn't swear to the details. I wasn't thinking clearly.
    - That part's a blur. What I remember is waiting.
    - { say: I've been through it all four times today. Somebody should have written it down., in: [frantic, hostile] }
    - { say: "I'm sorry, I can't bring that back right now. It may come to me.", in: [listening, open] }
  ask_future:
    - I can't see past tonight.
    - That depends on what I hear about him.
    - I haven't got that far. First I need to know how he is.
    - Ask me tomorrow. I'm going an hour at a time.
    - Every time I think ahead, I feel sick. So I don't.
    - { say: I'm not planning anything until somebody talks to me., in: [frantic, hostile] }
    - { say: I can't look ahead to anything until I've slept., in: [listening, open] }
  ask_opinion:
    - I don't trust my own judgment tonight.
    - It's hard to say. I can't weigh anything up today.
    - I don't know what I think anymore.
    - Ask me when I've slept. You'd get a better answer.
    - Your guess is as good as mine, tonight.
    - { say: You don't want my opinion tonight. Believe me., in: [frantic, hostile] }
    - { say: I really couldn't say. I've been wrong about plenty this week., in: [listening, open] }
  ask_aware:
    - I'm not sure. So little has gone in this week.
    - Assume I know nothing. It's been that kind of week.
    - Nobody's explained much of anything to me.
    - I couldn't tell you. I'm not keeping up with much this week.
    - I don't believe so. But I wouldn't swear to anything tonight.
    - { say: Nobody tells me anything. That's why I keep calling., in: [frantic, hostile] }
    - { say: Not that I can think of. I've been in a fog since Sunday., in: [listening, open] }
  ask_leave:
    - Go ahead, if it helps him.
    - All right. Do what you need to.
    - That's fine by me. Just don't lose me.
    - You can. It's nice to be asked, for once.
    - That's all right with me.
    - { say: Fine. Whatever gets me some news., in: [frantic, hostile] }
    - { say: Of course. Go ahead., in: [listening, open] }
  ask_favour:
    - I'll try. I'm not good for much tonight.
    - If it helps Dad, I'll do what I can.
    - I'll do my best, if you'll do yours.
    - Give me a little time, and I'll try.
    - I'll see what I can manage, from a parked car.
    - { say: I've done everything I was asked today. You go first., in: [frantic, hostile] }
    - { say: "All right. I'll try, since it's you asking.", in: [listening, open] }
  ask_meaning:
    - I'm not putting things well. What it comes to is, I'm scared for him.
    - Don't hang on my words. I hardly know what I'm saying.
    - I only mean it's been a long day, with no news in it.
    - It all comes back to the same thing. He's up there, and I'm not.
    - I can't say it any better. I'm too tired.
    - { say: I mean I want to know how my father is. It's not complicated., in: [frantic, hostile] }
    - { say: "Oh, I'm just talking. It's the worry coming out.", in: [listening, open] }
  ask_agreed:
    - I follow you. I just need something to come of it.
    - All right. I can go along with that, for now.
    - I suppose so.
    - I think so. I'll know when I've heard how he is.
    - That'll do, for now.
    - { say: It sounds fine. Things have sounded fine all day., in: [frantic, hostile] }
    - { say: Yes. I'm with you., in: [listening, open] }
  remark:
    - All right. I heard you.
    - Maybe so. I can't take much in tonight.
    - Okay. My mind keeps going back to Dad.
    - I'll take your word for it.
    - Is that so? Well, all right.
    - All right. I'm still with you.
    - I hear you. I've just got the one thing on my mind.
    - If you say so. I'm too tired to argue with anybody.
    - Okay. I'll think about that when I can think.
    - I'm listening. I've just got one eye on those windows.
    - Well. At least you're talking to me.
    - All right. Keep going.
    - I know. I'm sorry, my head's up there with him.
    - Okay. None of this is how I pictured my Wednesday.
    - { say: That's as may be. I still don't know how he is., in: [frantic, hostile] }
    - { say: "Fine. And my father?", in: [frantic, hostile] }
    - { say: I heard you. It's not what I called for., in: [frantic, hostile] }
    - { say: All right. I still need somebody to tell me how he is., in: [frantic, hostile] }
    - { say: "Okay. It helps, just hearing somebody talk.", in: [listening, open] }
    - { say: "I'm sorry, I'm slow tonight. I am listening.", in: [listening, open] }
    - { say: All right. I'm glad it's you who picked up., in: [listening, open] }
    - { say: I see. Thank you for talking to me like a person., in: [listening, open] }

reactions:
  reflection:
    - Well, somebody's paying attention.
    - Yes. You've got it right.
    - That's how it is.
    - { say: "Yes. Thank you for listening.", in: [guarded, listening, open] }
  emotion_label:
    - { say: "Well, of course! What did you expect?", in: [frantic, hostile] }
    - Yes. It's been awful.
    - Yes. It's a lot.
    - It's true. I can't help it.
    - { say: "Yes. Thank you for seeing that.", in: [guarded, listening, open] }
  affirmation:
    - { say: Kind words are cheap. Just help him., in: [frantic, hostile] }
    - { say: That's nice. It hasn't got me very far today., in: [frantic, hostile] }
    - Well, somebody has to speak up for him.
    - That's kind. I'm only doing what I can.
    - I hope so. I'm making it up as I go.
    - It's good of you to say.
    - { say: Thank you. I thought you'd all have me down as a crank., in: [guarded, listening, open] }
    - { say: I'm trying. That's all I can say., in: [guarded, listening, open] }
    - { say: "That's good to hear, tonight of all nights.", in: [listening, open] }
    - { say: I needed that. Thank you., in: [listening, open] }
  encourager:
    - So I've been sitting here, watching the door, wondering who to call next.
    - And nobody seems to think it's strange, that I don't know how he is.
    - He's never been in a hospital before this. He doesn't know how to ask for things.
    - { say: Don't just make noises at me. Say something., in: [frantic, hostile] }
    - { say: "I keep thinking, if I could only see his face, I'd know.", in: [guarded, listening, open] }
    - { say: I brought his robe. It's sitting here on the seat., in: [guarded, listening, open] }
    - { say: "That's all, really. I miss him, and he's right there.", in: [listening, open] }
    - It's just that nobody's looked at this from where I'm sitting.
    - And the whole time, he's up there thinking he mustn't be any trouble.
    - So that's where I am. Level three, with a phone.
    - { say: I keep going over what I should have asked on Monday., in: [guarded, listening, open] }
  i_message:
    - { say: "Well, try it from down here.", in: [frantic, hostile] }
    - Well, I'm glad it matters to somebody.
    - That's the first human thing I've heard today.
    - I appreciate you saying so.
    - { say: I believe you mean that., in: [guarded, listening, open] }
    - { say: That's good of you. It really is., in: [listening, open] }
  pause:
    - Are you still there? Good.
    - { say: Thank you for not filling that in., in: [guarded, listening, open] }
    - I'm just getting my thoughts together.
  introduction:
    - { say: "Well, you're the first one today who's given a name. I'm writing it down.", in: [frantic, hostile] }
    - All right. At least I know who I'm talking to.
    - { say: "Okay. And I'm {name}, like I said.", after: name }
    - All right. You're who I've got, so I'll talk to you.
    - Okay. I'll remember that name.
  apology:
    - { say: Sorry is nice. It doesn't tell me how he is., in: [frantic, hostile] }
    - { say: I hear the sorry. I'd like to hear some news., in: [frantic, hostile] }
    - Well. I haven't heard many sorries today.
    - All right. Thank you for saying it.
    - Okay. Let's just go on from here.
    - Never mind. I'm not holding it against you.
    - { say: I appreciate that. I do., in: [guarded, listening, open] }
    - { say: That's all right., in: [guarded, listening, open] }
    - { say: I'm sorry too. I came at you pretty hard., in: [listening, open] }
    - { say: It's all right. You've been good to me., in: [listening, open] }
  honest_limit:
    - { say: Then tell me what you can do., in: [frantic, hostile] }
    - { say: Everybody's got something they can't do. At least you say so., in: [frantic, hostile] }
    - At least you're straight with me.
    - I don't like it. But I'd rather know.
    - All right. Then I need whoever can.
    - Fine. Do the part that's yours, then.
    - I'd sooner hear that than be brushed off.
    - { say: Okay. Thank you for not stringing me along., in: [guarded, listening, open] }
    - { say: I didn't really think you could. I had to try., in: [guarded, listening, open] }
    - { say: I understand. You can only do what you can do., in: [listening, open] }
  open_question:
    - { say: I can't think about that right now. All I can think about is him., in: [frantic, hostile] }
    - { say: I've been answering questions all day. I'd like one of mine answered., in: [frantic, hostile] }
    - { say: "I can't answer that until I know how my father is.", in: [frantic, hostile] }
    - { say: "Ask me that when I'm not sitting in a garage, going out of my mind.", in: [frantic, hostile] }
    - { say: I haven't got the patience for that one. Not tonight., in: [frantic, hostile] }
    - My head's too full for that right now.
    - That's more than I can work out tonight.
    - I'd only give you a muddle, if I tried to answer that.
    - Come back to that one. I can't hold two things at once.
    - I started to answer, and all that came up was Dad.
    - On three hours' sleep, you won't get much of an answer to that.
    - Let's leave that one for now.
    - Any other day, I could tell you. Today it's all gone out of my head.
    - That one will have to wait. I've only got room for bed twelve.
    - I don't know where I'd start, with that.
    - I'm going to pass on that one. It's nothing against you.
    - You'd get a better answer from me in the morning.
    - { say: I'd have to think about that. I'm not at my best., in: [guarded, listening, open] }
    - { say: Ask me that once I've heard how he is., in: [guarded, listening, open] }
    - { say: It's a fair question. I just can't get my mind around it., in: [guarded, listening, open] }
    - { say: "I want to answer that, and I can't find the words yet.", in: [guarded, listening, open] }
    - { say: I wish I had a good answer. I'm too tired to find one., in: [listening, open] }
    - { say: I'd tell you if I could think. My brain's gone to oatmeal., in: [listening, open] }
    - { say: "That's one for a cup of coffee, some other day.", in: [listening, open] }
  closed_question:
    - { say: "I can't answer that now, with my father lying up there.", in: [frantic, hostile] }
    - { say: I heard you ask. I'm too upset to answer., in: [frantic, hostile] }
    - { say: "Questions, questions. I've got one, and nobody will answer it.", in: [frantic, hostile] }
    - { say: I'm not getting into that. Not until I hear something., in: [frantic, hostile] }
    - { say: You can have that answer when I get mine., in: [frantic, hostile] }
    - Will that get me news of him? It's all I can think about.
    - I can't think about that until I know he's all right.
    - I couldn't tell you, not tonight.
    - I'd hate to say, and have it wrong.
    - Don't pin me down on that. I can't keep anything straight.
    - Put me down as not sure. I'm not sure of much.
    - I'd have to stop and think, and I can't seem to.
    - Let me come back to you on that.
    - I can't answer that just now. Ask me again in a minute.
    - I can't give you a straight answer on that just now.
    - That's one more thing than I can deal with this minute.
    - Leave that one with me. My mind's upstairs.
    - { say: "Can that wait until I've heard from his nurse?", in: [guarded, listening, open] }
    - { say: I'm not ducking you. I just can't think., in: [guarded, listening, open] }
    - { say: "I honestly can't say, the state I'm in.", in: [guarded, listening, open] }
    - { say: You'd think I could answer that. It's been a long day., in: [guarded, listening, open] }
    - { say: I'm too tired to give you a sensible answer to that., in: [listening, open] }
    - { say: "I'm sorry, I've gone blank. It'll come to me at three in the morning.", in: [listening, open] }
    - { say: "I'd only be guessing, and you've been straight with me.", in: [listening, open] }
  proposal:
    - { say: Don't ask things of me yet. You haven't heard me out., in: [frantic, hostile] }
    - { say: That sounds like a way to get me off the phone., in: [frantic, hostile] }
    - { say: I'll think about it when somebody's told me how he is., in: [frantic, hostile] }
    - Maybe. If it gets me news of him tonight.
    - I'm not saying no. I just need Dad seen to first.
    - I'm not sure. Tell me plainly what you want me to do.
    - { say: "I hear what you're asking. I can't say yet.", in: [guarded, listening, open] }
    - { say: Maybe. I'd need that spelled out., in: [guarded, listening, open] }
    - { say: I'm not saying no. What exactly are you asking me to do?, in: [listening, open] }
    - { say: I'd have to think about that. Take me through it slowly., in: [listening, open] }
  promise:
    - All right. I'll take your word for it.
    - Okay. I'll remember you said that.
    - All right. I heard you.
    - Okay. That's fine by me.
    - { say: All right. I believe you., in: [guarded, listening, open] }
    - { say: Okay. I appreciate that., in: [guarded, listening, open] }
    - { say: All right. Thank you., in: [listening, open] }
  directive:
    - { say: Don't tell me what to do. I've done everything I was told all day., in: [frantic, hostile] }
    - { say: You don't get to boss me. Not tonight., in: [frantic, hostile] }
    - I give the orders in my kitchen, and I say please.
    - I'll see. I've had a lot of instructions today.
    - Try asking me, instead of telling me.
    - One thing at a time. First I need to know how he is.
    - { say: I heard you. I don't take telling very well tonight., in: [guarded, listening, open] }
    - { say: "All right, all right. You sound like me, at work.", in: [listening, open] }
  dismissal:
    - Don't you brush me off. That is my father.
    - Has that ever worked on anybody? Ever?
    - It may be nothing to you. It's everything to me.
    - I am not overreacting. I'm the only one reacting at all!
    - That's just how the other four sounded.
  threat:
    - Go ahead! I'd love for somebody from that hospital to come and talk to me!
    - You're threatening me? For asking about my dad?
    - Do that, and see who I call in the morning.
    - So that's how it works. Ask too often, and you get punished.
  insult:
    - How dare you. How dare you say that to me.
    - Is that how you talk to him, too?
    - I'm writing that down, word for word.
    - And they let you answer the phone in a hospital?
  fourth_wall:
    - What are you talking about? I'm calling about my father.
    - Is this a joke to you? He's eighty-one.
    - I don't know what that means. Have I got Four West or not?
    - I haven't got time for games. Please.
  suicide_question:
    - No. No, nothing like that. I'm worn out and frightened, but I'm not thinking of killing myself.
    - No, I'm not. I mean that. He needs me, and so does my son.
    - The answer's still no. But it's decent of you to ask it straight.
  withdrawal:
    - You just told me you could! Why would you say it?
    - So that wasn't true. That's two o'clock all over again.
    - I believed you. Well, at least you owned up.
  repetition:
    - Are you reading that off a card?
    - I heard you the first time. It didn't help then.
    - That's the same thing again. Is anybody really there?
    - We're going around in circles.
  interruption:
    - I was still talking.
    - Please don't talk over me. Everybody does.
  brushed_past:
    - I just told you something I haven't told anybody, and you went straight on.
    - Did you hear me? That was hard to say.
    - Please don't tick that off and move along. I've had that all day.
  pressing:
    - Don't push me.
    - You've asked me that.
    - Please stop asking.

coaching:
  directive:
    - Would you be willing to stay on the line while I write this down?
    - What would help most in the next half hour?
  dismissal:
    - You've waited all day for news of your dad. No wonder you're upset.
    - It sounds as if the not knowing is the worst of it.
  threat:
    - I want to help, and I can do that best if we take one thing at a time.
    - I'm staying on the line. Tell me what you need the nurse to know.
  insult:
    - You're fighting hard for your father.
    - This has been a very long day for you.
  fourth_wall:
    - Tell me about your dad.
  false_promise:
    - I can't promise that. I can ask the charge nurse, and call you back myself.
  repetition:
    - So you were told two o'clock, and you've heard nothing since.
  interruption:
    - I'm sorry, I cut in. Please go on.
  proposal:
    - Before we make a plan, what happened this evening?
    - Would you rather hold while I find the nurse, or have me call you back?
  closed_question:
    - What should the nurses know about him?
  open_question:
    - What worries you most tonight?
  encourager:
    - Five calls, and still no news of him.
  reflection:
    - It sounds as if you're frightened for him, as well as angry with us.
  emotion_label:
    - You sound worn out. What else are you dealing with this week?
  affirmation:
    - You were right to keep calling. What made you drive over tonight?
  introduction:
    - My name is Sam, and I'm the clerk on Four West. What should I call you?
  apology:
    - I'm sorry that nobody called. You were told two o'clock, and we didn't keep to it.

stances:
  frantic:
    manner: Shouting and close to tears. Barely listens, and has one hand on the car door.
    rising:
      - That is it!
    lines:
      - That is my father up there! My father!
      - I have got my hand on the car door right now.
      - I can't breathe in this car. I can't!
      - Why will nobody in that building help me?
      - I will bang on those doors until somebody comes!
      - Five calls! Five! What does it take?
      - He is eighty-one years old, and he's all by himself!
      - I can't listen to any more of this. I can't.
      - You're all just sitting up there!
      - Somebody do something! Anybody!
      - I'm shaking so hard I can barely hold the phone.
      - I trusted you people with him!
      - I'm about two seconds from hanging up.
      - Don't you dare put me on hold. Don't you dare!
      - I can see the windows from here, and I can't get to him!
      - This is a nightmare. This whole day is a nightmare!
      - I don't care who hears me. Let them hear!
      - He's a person! He's not a bed number!
      - Everything you say makes it worse!
      - I should never have left him there.
      - My heart is pounding right out of my chest.
      - What is wrong with that place?
      - I am begging you, and I don't beg!
      - All day long! All day long I've been doing this!
      - I just want my dad! Is that so hard?
  hostile:
    manner: Angry and cutting. Expects to be brushed off, and keeps count of every call.
    rising:
      - Oh, here it comes.
      - Now I'm getting angry again.
    settling:
      - Hang on. Let me breathe.
    lines:
      - I've had four people be nice to me today. It got me nowhere.
      - I know your hold music by heart.
      - Two o'clock, they told me. Look at the time.
      - I am not going away, so you can stop hoping.
      - I feed four hundred children a day, and I still answer my phone.
      - I was polite at eight this morning. I was even polite at three.
      - You get to go home after this. I don't.
      - I've written down every call, you know. Times and all.
      - Everybody up there is always with another patient.
      - I can tell when I'm being managed.
      - He paid into that insurance for forty years.
      - I bet there's a note on the desk about me.
      - It's a simple thing I'm asking. It really is.
      - You'll have to do better than the last four.
      - I'm sitting in a parking garage, talking to a desk.
      - Nobody up there has told me one thing I could use.
      - If I ran my kitchen like this, they'd shut it down.
      - I'm still waiting to hear something different.
      - He would never make a fuss. So I have to.
      - Apparently shouting is the only thing that works.
      - I carried this phone around all day like a baby.
      - You people found me fast enough when there were forms to sign.
      - I don't want to be soothed. I want to be told.
      - One phone call. That's all it would have taken.
      - I am not starting this car until I get somewhere.
  guarded:
    manner: Wary and worn out. Answers, but checks whether it is being written down.
    rising:
      - And we were doing so well.
    settling:
      - Let me just breathe a second.
    lines:
      - Well, you haven't put me on hold yet. That's something.
      - I'm listening. I'm not happy, but I'm listening.
      - I've been let down all day, so I'm going slow here.
      - I just keep looking up at those windows.
      - I don't know what to think anymore.
      - I hope you're writing some of this down.
      - It's the not knowing. It eats at you.
      - I'm not usually like this, you know.
      - I'd like to believe this call is different.
      - He was fine on Saturday. He was up a ladder.
      - I know you've got other patients. I've only got the one dad.
      - I keep checking the phone, even while I'm talking on it.
      - It's been the longest four days of my life.
      - I'm trying to be fair. It's not easy tonight.
      - I've got a list here, on the back of an envelope.
      - Go on. I haven't hung up.
      - I still need somebody to tell me how he is.
      - I don't need it to be perfect. I need it to be true.
      - You're the first one who's stayed on this long.
      - I go over it and over it, and I get nowhere.
      - I thought once the surgery was done, the worst was over.
      - I can't go home like this. I'd only lie there.
      - I don't know how that place works. Nobody explains it.
      - I'm holding on to my temper with both hands.
      - We'll see. That's all I can say.
  listening:
    manner: Tired and practical. Answers properly, and is a little ashamed of how she began.
    rising:
      - Oh, don't. Please.
    settling:
      - I'm sorry. Give me a moment.
    lines:
      - I'm so tired. I didn't notice until I stopped yelling.
      - It helps, just having a person on the line.
      - I know none of this was you.
      - I've got a pen here, if there's anything I should write down.
      - He'd be so embarrassed if he'd heard me.
      - I only want to know somebody's keeping an eye on him.
      - I can wait, if I know what I'm waiting for.
      - It's strange, being the one who looks after him.
      - I think I've been holding my breath since Sunday.
      - You've been decent to me. I do see that.
      - I know you're run off your feet up there.
      - He looked so small in that bed.
      - I've got the heater on now. I hadn't noticed I was cold.
      - I'm with you. Go ahead.
      - I don't need miracles. Just a word now and then.
      - He always took care of everything. Now it's my turn.
      - I've gone through every napkin in the glove box.
      - I can think a bit straighter now.
      - I'd still like to hear from that nurse tonight.
      - I'm no good at sitting still. I like a job to do.
      - It's quiet down here. Nearly all the cars have gone.
      - I never thought about him getting old. Isn't that silly?
      - I wish I'd gotten you the first time I called.
      - One thing at a time, I suppose.
      - I want to work with you people. I really do.
  open:
    manner: Quiet and frank. Still worried, but ready to work with the ward.
    settling:
      - Oh, that's better.
      - There. I can breathe.
    lines:
      - I'm sorry for how I started. You didn't deserve that.
      - I feel like I've put down two bags of groceries.
      - I'm still worried. But it's a normal size now.
      - He'd like you. He likes people who don't rush.
      - Thank you for not giving up on me.
      - I think I could eat something, after this.
      - I'll keep the phone right here on my lap.
      - I just love him. That's all it is, really.
      - I know he's old. I do know that.
      - It's good to know there's a real person at that desk.
      - Tomorrow I'll come straight from work, and bring his robe.
      - I haven't said most of this to anybody.
      - I suppose you get a lot of daughters like me.
      - I can manage tonight, I think.
      - Whatever the news is, I'd rather have it plain.
      - He taught me to drive in a garage like this one.
      - My hands have finally stopped shaking.
      - I didn't need much. I needed somebody to slow down.
      - I'll be nicer to whoever picks up tomorrow.
      - We'll get through it. We always have, him and me.
      - I might even sleep tonight.
      - I know you've got other phones ringing.
      - It's been a long time since anybody asked about me.
      - I'm all right. I'm just sitting here, being quiet.
      - I feel like he's got somebody on his side up there.
refuses:
  resentful:
    - No. Not after the way this call has gone.
    - No. You've been one more person on that ward who didn't listen.
    - I'm not agreeing to anything with you. Too much has gone wrong.
