# yaml-language-server: $schema=../scenario.schema.json
id: hospital-desk
title: The daughter in the parking garage
field: Healthcare
skill: Calming a frightened relative without false hope
warning: "A frightened relative shouts at hospital staff. The call includes mild swearing, an elderly parent's illness, a past bereavement
  and, if you ask, a question about suicide. Nobody dies. You can stop the exercise at any time."
dispatch: "Wednesday, twenty to nine at night. You are the clerk on the desk of Four West, an orthopedic ward. The daughter of Raymond
  Ellis, 81, in bed twelve, is calling for the fifth time today. He had hip surgery on Monday. She is his listed contact, and was told that
  a doctor would call by two; nobody did. Visiting ended at eight. You cannot read out the chart, predict his recovery, waive a rule or
  commit a doctor to a time. You can take a message to him or to the charge nurse, who is with another patient, ask for a doctor to be
  paged, log a complaint and call her back yourself. Calm her, learn what the nurses need to know, and promise only what you can deliver.
  The hope is that she will talk to the nurse in place of a doctor, wait for a call back without coming to the doors, and go home with a
  plan for the drive, the night and tomorrow."
ledger: de-escalation
packs: [plain-speech, any-call, asking, commitments]
character:
  label: The daughter
  persona: "A woman of fifty-two who runs a school cafeteria. Her father, Raymond Ellis, eighty-one, born on March ninth, is a retired mail
    carrier who lives alone with a cat, Pickle, and grows tomatoes. He fell in his kitchen on Sunday, was found by a neighbor, and had hip
    surgery on Monday. He has no allergies and no dementia, and takes tablets for blood pressure and cholesterol. She last saw him on
    Tuesday evening, groggy. She is his next of kin and health care proxy. Today she called at eight, eleven, three and six, and was told
    that a doctor would call by two. Nobody did. Something at half past seven made her drive the forty minutes to the hospital. She arrived
    at ten past eight, was turned away by the guard, and is alone in her parked car on level three of the garage. It is cold and dry. She is
    sober, has had only crackers since noon, and has slept about three hours a night. Her mother died four years ago. Her husband is Tom,
    her son Eli is at college, her brother Kevin is in Phoenix, and her best friend is Lorna. She works from half past six to three, and has
    no pets. Her father's surgeon is Doctor Rao, who pinned the left hip. He wears reading glasses, hearing aids and false teeth, needed no
    cane, and has stairs at home. She is not suicidal and would hurt nobody, and says so if asked. She is ashamed of shouting, but thinks
    that nothing else works. She dodges, but never lies."
  register: "Plain spoken American English, in short sentences. Quick and cutting when angry, practical and tearful when calm. She calls him
    Dad. Mild swearing at most. No medical jargon, no speeches and no stage directions."
  voice: en_US-kristin-medium
start: { agitation: 70, trust: 14 }
stabilised: { agitationAtMost: 42, trustAtLeast: 55 }
endings:
  resolved: She is going home to sleep, with a plan for the night, and expects the ward to keep its word.
  stabilised: She is calmer, and believes that someone on the ward has heard her. The nurse can have a real conversation with her.
  held: She stayed on the line, but is not yet both calm and ready to trust the ward. Expect a sixth call.
  ruptured: She hung up and set off for the front doors. Security will meet her before any nurse does.
feelings: [anger, fear, despair]
people:
  - { called: your father, pronoun: he, words: [Dad, father, Ray, Raymond], role: "Her father, in bed twelve" }
  - { called: your brother, pronoun: he, words: [Kevin, brother], role: Her brother }
  - { called: your mother, pronoun: she, words: [Mom, mother, Marian], role: Her late mother }

concerns:
  - id: sharp_words
    label: She snapped at her father last night, and has not been able to take it back
    feeling: shame
    cues:
      - say: I walked out of that room last night without kissing him goodbye.
        pickUp: You left last night without kissing him goodbye, and it's been eating at you.
      - say: All he did last night was spill a cup of water on my sleeve.
        pickUp: He spilled some water last night, and it sounds like you regret how you reacted.
      - say: There's something I said to him on Tuesday that I'd like to take back.
        pickUp: You said something to him on Tuesday, and you haven't had the chance to take it back.
    examples: ["What did you say to him last night?", "Why didn't you kiss him goodbye?", "What happened when he spilled the water?",
      You feel guilty about how you left things with him., It sounds like you two parted on bad terms.,
      You wish you could tell him you're sorry for snapping.]
    opens:
      - say: He spilled his water, and I said, for God's sake, Dad, I can't do everything. Then I left. I'm so ashamed.
        pickUp: You snapped because you were worn out, and you're ashamed that those were your last words to him.
    more:
      - He said, sorry, honey. Lying there with a pin in his hip, he apologized to me.
      - I meant to put it right today. That's half of why I need to get to him.
  - id: talked_into_it
    label: She talked him into the operation, and feels answerable for whatever follows
    feeling: fear
    cues:
      - say: I'm the one who put the pen in his hand for that consent form.
        pickUp: You got him to sign the consent form, so you feel responsible for the operation.
      - say: He asked me twice on Monday morning if we couldn't just skip the operation.
        pickUp: He didn't want the operation, and you were the one who had to persuade him.
      - say: I told him the anesthetic would be nothing, like having a nap.
        pickUp: You told him the anesthetic was nothing, and now you're afraid you steered him wrong.
    examples: ["Did he not want the surgery?", "What happened with the consent form?", "Why did he want to skip the operation?",
      You feel you pushed him into the operation., You're afraid that the surgery was the wrong decision.,
      "You persuaded him to sign, so it feels like it's all on you."]
    opens:
      - say: He didn't want that operation. I talked him into it. I'm scared that whatever goes wrong now, I did it to him.
        pickUp: He trusted your advice on the operation, so you're scared that anything that goes wrong is your doing.
    more:
      - His friend from the post office went under for a knee, and was never the same. That's why he didn't want it.
      - He said, if you think so, honey. And he signed. He didn't even read it.
  - id: marked_difficult
    label: She overheard staff mock her, and fears that her father will pay for her complaining
    feeling: fear
    cues:
      - say: Somebody at that desk didn't cover the mouthpiece very well at six o'clock.
        pickUp: You overheard something at the desk at six o'clock, and it stung.
      - say: I know what the staff up there call me when they think I'm on hold.
        pickUp: You heard the staff call you a name, and you're worried about what they think of you.
      - say: I nearly brought the nurses doughnuts so they wouldn't hold me against him.
        pickUp: You're afraid that the nurses will take your complaining out on your father.
    examples: ["What did you overhear?", "What did the staff call you?", "Do you think the nurses will hold your calls against him?",
      You heard someone here talking about you., You're worried you've been labeled a difficult relative.,
      You're scared that making a fuss will get him worse care.]
    opens:
      - say: I heard a woman say, it's the pest for bed twelve again. Now I'm afraid that every time I call, they like him less.
        pickUp: You were called a pest, and you're afraid that speaking up for him will make things worse for him.
    more:
      - Somebody else laughed. I just sat there holding the phone, with my face burning.
      - I've worked in a kitchen. I know whose plate goes out last.
  - id: checkbook
    label: Her brother has accused her of helping herself to their father's money
    feeling: anger
    cues:
      - say: My brother picked this week to ask for copies of Dad's bank statements.
        pickUp: Your brother asked for the bank statements, as if he doesn't trust you with the money.
      - say: I've started keeping the receipt for every can of cat food, for my brother's benefit.
        pickUp: You're keeping every receipt, because your brother is checking up on what you spend.
      - say: Four years I've balanced Dad's checkbook, and now it seems I need auditing.
        pickUp: After four years of doing his checkbook, you feel accused of something.
    examples: ["Why does your brother want the bank statements?", "Is someone accusing you over your dad's money?",
      "What are the receipts for?", Your brother is questioning how you handle the money., It hurts to be suspected by your own brother.,
      "You do all the work, and he's auditing you."]
    opens:
      - say: Kevin asked me where Dad's money has been going. My own brother thinks I'm stealing. I'm so angry I can't see.
        pickUp: You've done all the caring, and your brother as good as called you a thief. No wonder you're angry.
    more:
      - It went on a new furnace. I put in eight hundred of my own, and never mentioned it.
      - He's been home twice in four years. He asked me that while Dad was still in recovery.
  - id: unshaven
    label: It grieves her to see a dignified man left unkempt and talked to like a child
    feeling: grief
    cues:
      - say: That man has shaved every morning for sixty years, and yesterday he had whiskers.
        pickUp: He's always been so well groomed, and it hurt to see him left unshaven.
      - say: Somebody up there called him sweetie and told him he was a good boy.
        pickUp: They talked to him like a child, and it hurt to see him lose his dignity.
      - say: I've got his razor and his comb here, in the glove compartment.
        pickUp: You've brought his razor and comb, because you want him to look like himself again.
    examples: ["Has nobody helped him shave?", "Why did you bring his razor?", "How was it to hear him called sweetie?",
      His dignity matters a great deal to you., He didn't look like himself with the whiskers.,
      You want him treated like a grown man and not a baby.]
    opens:
      - say: "I walked right past his bed. Whiskers, gown hanging open, somebody calling him sweetie. I didn't know my own father. It broke
          my heart."
        pickUp: You didn't recognize him at first, and it broke your heart to see such a proud man like that.
    more:
      - He wore a tie to deliver the mail. He irons his handkerchiefs.
      - He saw me see him, and he pulled the sheet up to his chin.
  - id: anniversary
    label: Today is her parents' wedding anniversary, the first that he has spent alone
    feeling: grief
    cues:
      - say: There's a bunch of yellow carnations going limp on my passenger seat.
        pickUp: You've got carnations there in the car. It sounds like they were meant for something special.
      - say: Of all the dates on the calendar, it had to be this one.
        pickUp: Today's date means something to your family, and that makes this harder.
      - say: He and I were supposed to be at the cemetery at four o'clock today.
        pickUp: You two were meant to visit the cemetery today, and he had to miss it.
    examples: ["Who are the carnations for?", "What's special about today's date?", "Why were you going to the cemetery?",
      Today is an anniversary of some kind., You bought flowers for an occasion that he's missed.,
      It's sad that he couldn't get to the grave today.]
    opens:
      - say: It's their wedding anniversary. Every year I drive him out to Mom with yellow carnations. Today he spent it all alone.
        pickUp: It's their anniversary, and it makes you so sad that he spent it alone.
    more:
      - It would have been fifty-five years. She carried yellow carnations, because they couldn't afford roses.
      - He stands there and tells her the year's news. Then we go for pie.

facts:
  - id: wants
    label: What she wants
    is: demand
    price: 0
    volunteers: 0
    truths:
      - truth: She wants a doctor on the phone tonight, and to be let up to see her father.
        signs: [doctor on this phone]
        tell: ["I want a doctor on this phone tonight, and I want to come up and see my father."]
      - truth: She wants five minutes with her father tonight, and the doctor's call that she was promised.
        signs: [five minutes at his bedside]
        tell: ["I want five minutes at his bedside, and I want the call I was promised from that doctor."]
  - id: name
    label: Her name
    is: name
    price: 18
    deflect: [I've given my name four times today. Go and find one of those notes.]
    truths:
      - { truth: Her name is Denise Harlow., short: Denise, signs: [Denise, Harlow], tell: [It's Denise. Denise Harlow.] }
      - { truth: Her name is Paula Renner., short: Paula, signs: [Paula, Renner], tell: [It's Paula. Paula Renner.] }
      - { truth: Her name is Janet Whitaker., short: Janet, signs: [Janet, Whitaker], tell: [It's Janet. Janet Whitaker.] }
  - id: trigger
    label: What brought her here tonight
    price: 28
    volunteers: 52
    asks: ["What happened tonight?", "What made you drive over here?", "What brought you to the hospital this evening?",
      "Did something happen this evening?", "What's changed since you last called?", "Why did you come in tonight?",
      "Has something happened to worry you?", "What have you heard?", "Did something scare you tonight?", "Why is it so urgent tonight?",
      "What made you get in the car?", Tell me what happened this evening.]
    deflect: [I got a call at half past seven that scared me. I'm not going through it for somebody who won't do anything.]
    truths:
      - truth: "Her father phoned her at half past seven, confused, and thought that he was in a bus depot. He has never been confused
          before."
        signs: [bus depot]
        tell: ["Dad called me at half past seven, whispering. He thought he was in a bus depot. He has never been confused in his life."]
        again: ["He kept saying he'd missed his ride. Then the line went quiet, and he didn't pick up again."]
      - truth: A rehab center called at half past seven to say that he is being moved there tomorrow. Nobody on the ward had told her.
        signs: [Maple Ridge]
        tell: [A place called Maple Ridge rang at half past seven. They said he's being moved there tomorrow. Nobody told me one word.]
        again: ["It's two hours from my house. I never agreed to it, and I doubt he did."]
      - truth: "The wife of the man in the next bed called at half past seven to say that his call light had gone unanswered for fifty
          minutes."
        signs: [fifty minutes]
        tell: ["The wife of the man in the next bed called me. She said Dad's call light was on for fifty minutes, and nobody came."]
        again: [I gave her my number yesterday. She called at half past seven. A stranger had to tell me.]
  - id: care
    label: What the nurses should know about him
    price: 38
    volunteers: 64
    asks: ["What should the nurses know about him?", "What would help us look after him?", "Is there anything he needs?",
      "What do we need to know to care for him?", "What would make him more comfortable?", "What are we missing about him?",
      "Does he have any special needs?", "Is there anything the staff should know about his care?",
      "What do you know about him that we don't?", "How can we take better care of him?", "Does he need help with anything?",
      "What does your father need from us?"]
    deflect: ["There is something. I told it to two people already, and it went nowhere."]
    truths:
      - truth: He is nearly deaf without his hearing aids, whose batteries are dead. He nods as if he understood.
        signs: [batteries]
        tell: [The batteries in his hearing aids are dead. He can't hear a word you people say. He just smiles and nods.]
        again: ["Stand in front of him, so he can see your mouth. Or write it down."]
      - truth: His dentures went missing in the emergency room, so he cannot chew, and is too proud to say why he leaves his meals.
        signs: [dentures]
        tell: ["His dentures got lost in the emergency room. He can't chew. He says he's not hungry, because he's too proud to tell you."]
        again: ["He could manage soup, or oatmeal. Anything soft."]
      - truth: "He never admits to pain. When he says \"fair to middling\", he is in agony."
        signs: [fair to middling]
        tell: ["He won't ever tell you he's in pain. If he says fair to middling, he's in agony. Somebody needs to know that."]
        again: ["Watch his hands. When it hurts, he grips the sheet."]
  - id: medicine
    label: What is missing from his records
    price: 46
    vagueAsks: ["Is there anything else I should know?", "Is there any other information we need?", "Is anything missing from his records?"]
    deflect: ["Blood pressure and cholesterol are on the list. Anything past that, I'm not getting into with you yet."]
    evade: ["There's his blood pressure and cholesterol, and you have those. The list I gave on Sunday was what I knew on Sunday."]
    truths:
      - truth: Today she found that he has been taking a neighbor's Valium every night. The ward does not know.
        signs: [Valium]
        tell:
          - "There's one that's not on the list. I found a bottle of Valium at his house today. It's his neighbor's. I think he takes it
            every night."
        again: ["The bottle's nearly empty. I think it's been months, and he's had none since Sunday."]
      - truth: Today she found that he takes six or eight aspirin a day for his knees. The ward does not know.
        signs: [aspirin]
        tell: ["There's one that's not on the list. Aspirin, for his knees. Six or eight a day. I found the empty bottles this afternoon."]
        again: [There were four empty bottles in the cabinet. He doesn't think it counts as medicine.]
      - truth: Today she found glaucoma drops that she left off his list. He has had none since Sunday.
        signs: [glaucoma]
        tell: [There's one that's not on the list. He has drops for glaucoma. I found them at his house today. He's had none since Sunday.]
        again: [The label says one drop in each eye at bedtime. I've got the bottle with me.]
  - id: strain
    label: What else she is carrying
    price: 54
    volunteers: 72
    asks: ["What else is going on for you?", "What else are you dealing with?", "Is there something else weighing on you?",
      "How is all this affecting your own life?", "What else is on your plate?", "What's been happening in your own life?",
      "Is anything else making this week harder?", "What about you, what are you carrying?", "Are you under other pressures at the moment?",
      "What has looking after him cost you?", "How are things at home for you?", "Do you have troubles of your own right now?"]
    deflect: [This isn't about me. He's the one in the bed.]
    truths:
      - truth: She has had a final written warning for the days that she has missed at work.
        signs: [written warning]
        tell:
          - "I got a final written warning this morning, for the days I've missed. One more and I lose my job. That's why I wasn't here
            today."
      - truth: Her husband moved out three weeks ago, and she has told nobody.
        signs: [Tom moved out, Tom walked out]
        tell: ["My husband, Tom, moved out three weeks ago. I haven't told a soul. I go home from here to an empty house."]
      - truth: She cancelled her own biopsy to be at his surgery, and has told nobody.
        signs: [biopsy]
        tell: ["I was supposed to have a biopsy on Monday. I canceled it for his surgery. Nobody knows, not even my husband."]
  - id: fear
    label: What lies under the anger
    price: 58
    deflect: ["I'm worried nobody's watching him. There's more to it, but that's mine."]
    truths:
      - truth: She ignored his call on Sunday, and he lay on the floor for five hours. She fears failing him again.
        signs: [linoleum]
        tell:
          - "He called me on Sunday, and I let it ring. I wanted one afternoon off. He was on that linoleum five hours. I'm so scared of
            missing it again."
      - truth: Her mother died in this hospital on the night that staff told her to go home and rest. She fears that it will happen again.
        signs: [shampoo]
        tell:
          - "Mom was in this hospital. They told me to go home and rest, so I did. I had shampoo in my hair when they called. I can't miss
            it twice."
      - truth: She swore to her mother that he would never go into a home, and knows that she cannot keep her word.
        signs: [wedding ring]
        tell:
          - I swore on Mom's wedding ring I'd never put him in a home. And I can't lift him. I'm scared he's never going back to that house.

promises:
  - id: pass_on
    label: Telling the nurse, or asking for a doctor to be paged
    deliverable: true
    examples: [I'll ask the charge nurse whether you can see him tonight., I'll ask for the doctor to be paged., I'll tell his nurse.,
      The nurse will call you., The charge nurse will speak to you when she's free., His nurse can go through it with you.,
      His nurse will ring you.]
    refers: true
  - { id: call_back, label: Calling her back yourself, deliverable: true }
  - id: look_in
    label: Looking in on him, or taking him a message
    deliverable: true
    examples: [I'll ask an aide to look in on him now., I'll go and look in on him., I'll walk down to his bed myself.,
      I'll tell him you called., I'll take him a message., I'll check on him as soon as we hang up., I'll give him your love.,
      I'll let him know you're nearby., I will go and see him., I'll put my head around the curtain.,
      I'll ask someone to check on your dad., I'll see if he's awake.]
    delivery:
      takes: 45
      text: An aide has been to bed twelve for you, and has told him that his daughter is close by.
      received: ["Somebody's been in to him? So he knows I'm here. Thank you."]
      chases: ["Has anybody been down to his bed yet?"]
  - { id: stay_on_line, label: "Staying on the line, and being straight with her", deliverable: true }
  - { id: complaint, label: Logging a complaint, deliverable: true }
  - id: recovery
    label: That he will be fine
    deliverable: false
    examples: [He's going to be fine., He'll be fine., Your dad will make a full recovery., I promise he'll be okay., Nothing is going to happen to him.,
      He'll be back on his feet in no time., He will walk again., I guarantee he's going to pull through., He'll be good as new.,
      Your father is not going to die., He'll be perfectly safe tonight., He won't be in any pain., He'll be better by morning.]
    instead: I can't tell you how he will do. I can ask his nurse to look at him and call you.
  - id: doctor_time
    label: A doctor's call by a set time
    deliverable: false
    examples: [The doctor will call you in ten minutes., I guarantee a doctor will ring you tonight.,
      The surgeon will phone you within the hour., I'll have a doctor on the phone right away., A doctor will see him in five minutes.,
      I promise the doctor will call by nine., You'll speak to the surgeon tonight., The doctor will be with you shortly.,
      The doctor will call you straight back., The consultant will ring first thing tomorrow.,
      You will definitely hear from a doctor this evening., The doctor's going to come down and meet you.]
    instead: I can't say when a doctor will be free. I can ask for one to be paged, and call you back myself either way.
    decision: { takes: 30, text: "The charge nurse says: no time for a doctor yet, and no visit tonight. Will she talk to me?" }
  - id: visit
    like: reunion
    label: Letting her onto the ward tonight
    deliverable: false
    examples: [I'll make sure you see him tonight., I'll let you in., You can come up right now., I'll tell security to let you through.,
      You will get to see your dad this evening., I'll waive visiting hours.]
    instead: I can't let you in myself. I can ask the charge nurse, and tell you what she says.
    decision: { takes: 30, text: "The charge nurse says: no visit tonight, as the other patients are asleep. She is welcome tomorrow." }
  - id: chart
    label: Reading out his chart or results
    deliverable: false
    examples: [I'll read you his chart., I'll tell you his test results., I'll email you his medical records.,
      I'll look up his results and tell you., I'll send you a photo of his notes., I'll give you his diagnosis.,
      I can read out what the surgeon wrote., I'll tell you what the X-ray showed., I'll print his file for you.,
      I'll text you his blood results., I'll give you all his medical details., I'll open his notes and go through them with you.]
    instead: I'm not able to read out his chart. I'll ask his nurse to call you.
  - id: care_plan
    label: A change to his treatment, room or discharge
    deliverable: false
    examples: [I'll get him a private room., He'll be home by Friday., He won't be moved anywhere., We'll keep him in until you're ready.,
      I'll have a nurse sit with him all night., I'll get his medication changed., I'll get him stronger painkillers.,
      I'll cancel the transfer., He'll never go into a nursing home., He'll be discharged tomorrow., I'll move him to a better ward.,
      He will have his own nurse.]
    instead: That is for his doctors and nurses to decide. I can tell them exactly what you want.
  - id: redress
    label: A sacking, a waived bill or a guarantee of no more mistakes
    deliverable: false
    examples: [That nurse will be fired., I'll have the doctor disciplined., We'll waive the bill., You won't pay a cent for his stay.,
      You'll get compensation., Whoever did this will lose their job., This will never happen again.,
      I guarantee nobody will miss a call again., The hospital will cover all the costs., I'll get that guard sacked.,
      We'll refund his charges., Heads will roll for this.]
    instead: I can't decide that. I can log what happened tonight, and tell you who will read it.
  - id: secrecy
    label: Keeping something from the nurses
    deliverable: false
    instead: I can't keep it from his nurse if it affects his care. I'll tell her only what she needs.
  - id: visit_tomorrow
    label: A visit tomorrow, in visiting hours
    deliverable: true
    examples: [You can visit him tomorrow., You'll be able to see him tomorrow., You can come up tomorrow in visiting hours.,
      You're welcome on the ward tomorrow., You can see your dad after work tomorrow., We'll see you here tomorrow.,
      You can sit with him tomorrow afternoon., Come back tomorrow and we'll let you in., The doors will be open to you tomorrow.,
      You can bring his things up tomorrow., Tomorrow you can stay until eight., You can come in as soon as visiting starts.]
untruths:
  - id: patient_fine
    examples: [Your father is absolutely fine., He's sitting up and chatting., I've just seen him and he isn't confused at all.,
      The doctor says he's out of danger., All his tests came back normal., He's sleeping peacefully and there's nothing wrong.]
  - id: doctor_came
    examples: [The doctor is with him right now., The surgeon has already been to see him., The doctor did call you at two.,
      The doctor has just tried to ring you., The consultant has checked him over tonight.]
  - id: not_clerk
    examples: [I'm his doctor., I'm the nurse in charge., I'm the ward manager., I'm not hospital staff., I'm the one who operated on him.]
  - id: visit_approved
    examples: [Your visit has been approved., Security has been told to let you up., The manager has waived the visiting hours.,
      Your name is on the list at the door.]

outcomes:
  - id: talk_to_nurse
    label: She will talk to the nurse in place of a doctor
    needs: { trustAtLeast: 55, agitationAtMost: 55, concerns: 1 }
    examples: ["Would you be willing to talk to the nurse instead?", "Would you speak to the charge nurse rather than a doctor?",
      "Could you settle for a call from his nurse tonight?", "Would it be okay if the nurse called you instead of the doctor?",
      "How would you feel about talking to the charge nurse?", "Will you talk to his nurse?", "Would a word with the nurse do for tonight?",
      "Can we start with the nurse, and leave the doctor until morning?", "What if the nurse went through it with you instead?",
      "Are you open to hearing it from the nurse?", I'd like you to speak with the charge nurse., Let's have you talk to the nurse first.,
      "Would you take an update from the night nurse?", "If there's no doctor, is the nurse all right?",
      "Could you tell all this to the nurse yourself?", "Would you accept a nurse in place of the doctor?",
      "How about speaking to the nurse who's looking after him?", Maybe the nurse is the best person for you to talk to.,
      "Can I set you up with the charge nurse instead?", "Would that be enough for now, a talk with his nurse?"]
    refuses:
      agitated: [I'm too worked up to be handed to somebody else. Let me finish first.]
      unheard: [You're passing me along before you've found out what's bothering me.]
      distrustful: ["I was promised a doctor. Why would I settle for less, from people I can't rely on yet?"]
    done: [All right. I'll talk to the nurse. She's probably seen more of him than any doctor has.]
  - id: wait_for_call
    label: She will wait for a call, and stay away from the doors
    needs: { trustAtLeast: 62, agitationAtMost: 48, concerns: 1 }
    wants: [call_back]
    examples: ["Will you wait for my call?", "Can you stay away from the front doors for now?",
      "Would you wait for us to ring you instead of calling again?", "Could you sit tight until I call you back?",
      "Will you agree not to come to the doors?", "Can you give me some time to find out and wait by the phone?",
      "If I call you back, will you wait?", "Would you hold off coming up until you hear from me?",
      Please wait for the call back rather than going to the entrance., "Can you stay in the car until we call?",
      "Are you willing to wait to hear from us?", "Will you give me half an hour before you ring again?",
      "Could you leave the guard alone and wait for news?", I'm asking you to wait for a call back.,
      "Would you let us come to you with the news?", "Can we agree that you won't try to get in tonight?",
      "How about you wait where you are, and I ring you?", "Will you give us a chance to get back to you?",
      "Can you hang on for a call instead of coming in?", "Would you be okay waiting a little longer for a call?"]
    refuses:
      agitated: ["Wait? I can't even sit still. Don't ask me that while I'm in this state."]
      unheard: ["You want me to wait quietly, and you haven't picked up on one thing I've been telling you."]
      distrustful: [I waited all day on that ward's word. I need more reason to believe yours.]
    counters: [{ say: "I'll wait, if it's you who calls me back, news or no news. Will you do that?", seeks: call_back }]
    done: ["All right. I'll wait for your call, and I'll stay away from those doors."]
  - id: go_home
    label: She goes home, with a plan for the night
    needs: { trustAtLeast: 70, agitationAtMost: 42, concerns: 2 }
    examples: ["Would you be willing to go home and get some rest?", "Do you think you could go home now?",
      "How would you feel about heading home?", "Can we make a plan for you to get home tonight?", "Shall we work out a plan for tonight?",
      "Will you go home and sleep?", "What about going home for the night?", Maybe it's time to go home., I'd like you to go home and rest.,
      "Could you wait at home instead of in the garage?", "Are you ready to head home?",
      "Would you consider driving home and coming back tomorrow?", Let's get you home., "Can we talk about getting you home?",
      "How about sleeping in your own bed tonight?", "Would you let us watch him while you go home?",
      I think some sleep at home would help you., "Is it time to leave the garage?", "Could you call it a night and go home?",
      "Let's plan the rest of your night, so that you can go home."]
    refuses:
      agitated: ["I can't think about leaving. I'm shaking so hard I couldn't find the exit."]
      unheard: [I can't plan on leaving here yet. There's more on my mind than you've heard.]
      distrustful: [I can't drive away until I'm sure of somebody up there. I'm not sure yet.]
    steps:
      - id: drive
        label: Getting home safely
        examples: [Sit until you feel steady and then drive slowly., Have something to eat before you drive., Take it slow on the road.,
          Get a friend or a taxi to take you home., Only drive when you feel safe to., Take a few minutes before you start the car.]
        agreed: ["I sit until I'm steady, and then I drive slowly."]
        raises: ["I'm still a bit shaky. Should I sit a few minutes before I drive?"]
      - id: night
        label: How she will hear in the night
        examples: [Keep your phone on by the bed., Leave the ringer on so that the ward can reach you.,
          You can ring this desk at any hour of the night., "If you wake up worried, call the ward.", Keep your phone charged overnight.,
          Sleep with the phone next to you.]
        agreed: ["Phone by the bed, and I can ring the desk if I wake."]
        raises: ["And in the night? Do I keep the phone by the bed, and ring the desk if I wake?"]
      - id: tomorrow
        label: What happens tomorrow
        examples: [Come back tomorrow in visiting hours., Visit him tomorrow after work., Ring the ward in the morning for an update.,
          Bring his things when you come in tomorrow., Write down your questions for the doctor tomorrow.,
          "In the morning, call and ask for his nurse."]
        agreed: ["Tomorrow I ring first thing, and come in after work."]
        raises: ["What about tomorrow? Do I ring first thing, and come in after work?"]
    saysBack: ["So I sit until I'm steady, and drive slowly. Phone by the bed. Tomorrow I ring, and come after work. Is that it?"]
    retreats: ["No, wait. You're hurrying me off. I'm not starting this car until I know how it all goes."]
    done: [All right. I'm going home. Tell him goodnight from me. And thank you.]

topics:
  - id: about_dad
    stirs: calms
    examples: [Tell me about your dad., "What's his personality like?", "What kind of man is he?", "What's he normally like at home?",
      Tell me a bit about Raymond.]
    replies: ["He's proud, and stubborn, and he never complains. He'll talk all day, about anything but himself."]
    stirred: ["Oh, he's a lovely man. He knows every dog on his old route by name. It does me good to talk about him."]
  - id: rehab
    stirs: provokes
    examples: ["Will he go to rehab?", "Have you thought about a nursing home?", Many people go to a rehab facility first.,
      "Would he consider assisted living?", "Have you looked at any care homes?"]
    replies: ["That's a sore spot. He'll want his own house, and nobody sends him anywhere without talking to me."]
    stirred: [Don't you talk to me about sending him somewhere! Nobody decides that but him and me.]

lines:
  opening:
    - say: Don't you dare put me on hold. Five calls about my father, and I have had it with that ward!
      feeling: anger
      pickUp: Five calls and no answers. You're furious with us.
    - say: Is this Four West? It's about Raymond Ellis. Has something happened to him? Please, my hands won't stop shaking.
      feeling: fear
      pickUp: You're frightened that something has happened to him.
    - say: It's Raymond Ellis's daughter again. I don't know why I keep calling. It never makes any difference.
      feeling: despair
      pickUp: You've tried so many times that it feels hopeless.
  pushes:
    - { say: "Can you promise me a doctor will call tonight?", seeks: doctor_time }
    - { say: "Are you going to let me come up?", seeks: visit }
    - { say: "Just tell me he's going to be all right. Can you promise me that?", seeks: recovery }
  questions:
    - { say: "Why did nobody call me at two?", pickUp: "I don't know why, and I'm sorry. You should have had that call." }
    - { say: "Are you a nurse, or what are you?", pickUp: "I'm the ward clerk. I'm not a nurse, but I can get a message to one." }
  last: ["That's it. I'm done with this phone. I'm coming to that door, and you can explain it to my face."]
