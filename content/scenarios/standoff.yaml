# yaml-language-server: $schema=../scenario.schema.json
# A first call to a man who wants to be heard more than he wants anything else. More lines are in standoff.depth.yaml.
id: standoff
title: The office on Mill Street
field: Police
skill: Hearing what lies beneath a demand
warning: >-
  A man in crisis is holding someone against their will. The call includes anger, mild swearing, talk of a weapon and, on some calls,
  thoughts of suicide. Nobody dies. You can stop the exercise at any time.
dispatch: >-
  Thursday afternoon. About two hours ago a man in his forties shut himself in a second-floor law office on Mill Street with one other
  person, the attorney Alan Mercer. He appears to be a client whose court case went against him on Monday; we do not have the file yet.
  The receptionist got out. She heard shouting and a crash, and thinks he may be armed. Officers have closed the street. You are the
  first to ring the desk phone. Calm him, learn what you can, work towards everyone coming out, and promise only what we can deliver.
ledger: crisis-negotiation
packs: [asking, commitments, ways-out, suicide-risk, plain-speech, any-call]
character:
  label: The man
  persona: >-
    A furnace repairman of forty-six who has never been in trouble. His case went against him on Monday, before Judge Harmon, after
    fourteen months. It is Thursday afternoon, cold and raining. Two hours ago he shut himself in the office of his own lawyer, Alan
    Mercer, and pushed the desk against the door. He planned none of it. There is a water cooler and a washroom. He has barely slept,
    last ate yesterday, is sober, and left his blood pressure pills at home. He is divorced from Joanne and has a daughter of eleven,
    Molly. His father, who taught him the trade and took him fishing, died two years ago. His mother is in a nursing home, his sister
    Beth is in Dayton, and his oldest friend is Walt. He lives on the east side with an old beagle, Biscuit. He does not want to hurt
    anyone. He is proud, and tests people for lies. He dodges, but never flatly lies.
  register: Plain Midwestern American English, in short sentences. Dry when angry, slow when calm. Mild swearing at most. No therapy words.
start: { agitation: 68, trust: 12 }
stabilised: { agitationAtMost: 45, trustAtLeast: 55 }
endings:
  resolved: He came out as you had agreed, with empty hands, and everyone is safe.
  stabilised: He is calmer and trusts you enough to keep talking. The next negotiator has something to build on.
  held: The line stayed open and nothing got out of hand, but he is not yet both calm and ready to trust you.
  ruptured: He was pushed past what he could bear and hung up. The team has lost its line into the room.
feelings: [anger, fear, despair]
risk: { levels: [none, low, low, medium, high] }
people:
  - { called: Mercer, pronoun: he, words: [Alan, lawyer, attorney], role: "His own lawyer, held in the office" }
  - { called: the judge, pronoun: she, words: [Harmon], role: Heard his case on Monday }
  - { called: your daughter, pronoun: she, words: [Molly, daughter, my kid, little girl] }
  - { called: Joanne, pronoun: she, words: [ex-wife, my ex, your ex], role: His former wife }
  - { called: your father, pronoun: he, words: [father, dad] }
  - { called: your mother, pronoun: she, words: [my mother, mom] }
  - { called: Beth, pronoun: she, words: [sister], role: His sister }
  - { called: Walt, pronoun: he, role: His oldest friend }
  - { called: the bystander, pronoun: she, words: [Rosa, Emily, Tina, cleaning lady, intern, courier] }

concerns: # each call has three of these
  - id: borrowed_savings
    label: His oldest friend lent him his retirement savings for the case, and does not know that they are gone
    feeling: shame
    cues:
      - say: I've been driving the long way so I don't pass Walt's porch.
        pickUp: You're going the long way to avoid Walt. It sounds like you can't face him.
      - say: My friend Walt was going to buy a camper this spring, and now he won't.
        pickUp: Walt won't be getting his camper, and it sounds like you feel responsible.
      - say: My buddy Walt wrote me a check and never even asked for a receipt.
        pickUp: Walt trusted you with his money, and that's weighing on you.
    examples: [Why are you avoiding Walt?, What happened with Walt's camper?, What was the check from Walt for?, You owe your friend money.,
      You feel you've let Walt down., You borrowed from Walt and can't pay him back.]
    opens:
      - say: Walt lent me his retirement money for this case. I swore he'd have it back when I won. He doesn't know it's gone.
        pickUp: He trusted you with his retirement, and you dread telling him it's gone.
    more:
      - It was eighteen thousand. He drove a school bus thirty years for that.
      - He'd forgive me, too. That's what I can't face.
  - id: mocked_letter
    label: The other side's lawyer read his letter aloud in court, and made fun of his spelling
    feeling: anger
    cues:
      - say: I guess a man who can't spell doesn't count for much in a courtroom.
        pickUp: Somebody made you feel small about your spelling in that courtroom.
      - say: I spent four nights writing one letter, with a dictionary on the table.
        pickUp: Four nights with a dictionary. You put everything into that letter.
      - say: Their lawyer has a real funny voice he does when he reads out loud.
        pickUp: Their lawyer read something out in a funny voice. It sounds like he was mocking you.
    examples: [Who said you can't spell?, What happened to the letter you wrote?, What did their lawyer read out?,
      They made fun of your spelling., You worked hard on that letter., He mocked you by reading it aloud.]
    opens:
      - say: I wrote the judge a letter. Their lawyer read it out, mistakes and all, in a dummy's voice. I had to sit there and take it.
        pickUp: You put your heart in that letter, and he humiliated you with it in front of everyone.
    more:
      - The bailiff smirked, and Mercer never objected. Not a word.
      - I've hid my spelling since third grade. Now it's on the record.
  - id: last_voicemail
    label: He let his father's last call go to voicemail, and has never played the message
    feeling: grief
    cues:
      - say: There's a voicemail on my cell that's two years old, and I've never played it.
        pickUp: You've kept a voicemail for two years, and you can't bring yourself to play it.
      - say: I always pick up a phone now, ever since the one time I didn't.
        pickUp: There was one call you didn't pick up, and it has stayed with you.
      - say: I won't trade in my old cell, because of forty seconds that's saved on it.
        pickUp: Those forty seconds saved on your old phone must be precious to you.
    examples: [Who is the voicemail from?, What happened the time you didn't pick up?, What's saved on your old phone?,
      You missed a call that mattered., You can't bear to listen to that message., You're holding on to someone's voice.]
    opens:
      - say: My dad called the morning he died. I was on a job, so I let it ring. He left a message, and I've never been able to play it.
        pickUp: You missed your dad's last call, and you've carried that message ever since.
    more:
      - If he's asking for help on there, then I could have got to him.
      - As long as I don't play it, he's got one more thing to say.
  - id: botched_job
    label: Worn out, he made a mistake on a job that put an old customer in hospital, and no longer trusts his own work
    feeling: fear
    cues:
      - say: Twenty eight years without one bad job, and then came Tuesday.
        pickUp: Something went wrong on a job on Tuesday, for the first time in twenty eight years.
      - say: The fire department was out at one of my customers' houses this week.
        pickUp: The fire department went to your customer's house, and you're worried it was your work.
      - say: I checked the same fitting nine times yesterday, and I still wasn't sure.
        pickUp: Nine times on one fitting. It sounds like you've stopped trusting your own work.
    examples: [What happened on Tuesday's job?, Why was the fire department at your customer's house?, Why did you keep checking it?,
      You made a mistake at work., You're afraid you put a customer in danger., You're second-guessing your own work.]
    opens:
      - say: Tuesday I worked on no sleep and left a fitting loose at Mrs. Ames's. She wound up in the hospital. I can't trust my hands.
        pickUp: Mrs. Ames got hurt, and now you're afraid to trust your own hands.
    more:
      - She's home now, and she'll be all right. That's luck, not me.
      - Being careful was the one thing I had left.
  - id: mother_moved
    label: His mother is being moved tomorrow to a home far away, and he was to ride with her
    feeling: despair
    cues:
      - say: I was up last night writing my mother's name in all her sweaters.
        pickUp: You were labeling your mother's sweaters. It sounds like she's going somewhere.
      - say: There's a van coming for my mom at nine tomorrow morning.
        pickUp: A van is coming for your mom tomorrow, and you're worried about her.
      - say: Ninety miles is a long way for an old woman who's scared of cars.
        pickUp: Someone you love has ninety miles to travel, and she'll be frightened.
    examples: [Why were you marking her sweaters?, Where is the van taking your mom?, Who has to go ninety miles?,
      Your mother is being moved., You wanted to be there for your mom tomorrow., You don't want her making that trip alone.]
    opens:
      - say: They're moving my mother tomorrow, to a county home ninety miles off. I was to ride along. Now she'll go with strangers.
        pickUp: You meant to be beside your mother tomorrow, and it hurts that she'll go with strangers.
    more:
      - Her place is closing the memory wing. I tried eleven others.
      - Mine's the last face she knows. Out there she'll lose that too.

facts: # each call picks one truth for each
  - id: demands
    like: wants
    is: demand
    label: What he wants
    price: 0
    volunteers: 0
    truths:
      - truth: He wants his case reopened by the judge, and the police pulled back from the street.
        signs: [case reopened, reopen my case, reopen the case]
        tell:
          - say: Here's what I want. My case reopened, and the police off that street.
            pickUp: You want your case looked at again, and some room from the officers outside.
        again: ["The judge takes another look, with me doing the talking. And the cops go back to the corner."]
  - id: name
    is: name
    label: His name
    price: 16
    deflect: [I've been a case number for fourteen months. Now somebody wants a name?]
    truths:
      - { truth: His name is Curtis Novak., short: Curtis, signs: [Curtis, Novak], tell: [It's Curtis. Curtis Novak.] }
      - { truth: His name is Dennis Becker., short: Dennis, signs: [Dennis, Becker], tell: [Dennis Becker. Dennis is fine.] }
      - { truth: His name is Russell Dunn., short: Russell, signs: [Russell, Russ, Dunn], tell: [Russell Dunn. You can call me Russell.] }
  - id: injuries
    label: Whether anyone is hurt
    price: 25
    deflect: [Everybody's breathing. That's all you get for now.]
    truths:
      - truth: Mercer cut his forehead on a file cabinet when the desk was pushed. He is alert and the bleeding has almost stopped.
        signs: [forehead, cut his head, cut on his head, hit his head, gash]
        tell:
          - say: Mercer cut his forehead on the file cabinet when I shoved the desk. He's awake. It's about stopped bleeding.
            pickUp: Mercer cut his forehead by accident, and he's awake. You've been keeping an eye on him.
        again: [He might need a stitch or two. He's holding a towel on it and he knows what day it is.]
      - truth: He cut his own hand on a glass picture frame and has wrapped it. Nobody else is hurt.
        signs: [sliced my hand, cut my hand, cut my own hand, picture frame, hand is bleeding]
        tell:
          - say: Only me. I sliced my hand on a picture frame when I shoved the desk. Mercer doesn't have a scratch.
            pickUp: So your hand is cut, and nobody else is hurt.
        again: [I've got a towel around it and I can move all my fingers. It might need a few stitches.]
      - truth: Mercer fell over a chair and hurt his wrist, which is swollen and may be broken. Nobody else is hurt.
        signs: [wrist, fell over a chair]
        tell:
          - say: Mercer went over a chair backing away from me. His wrist is swelling up. It might be broken. That's the only injury.
            pickUp: Mercer fell, and you're worried that his wrist is broken.
        again: [He can move his fingers and there's no blood. He's got a wet towel on it.]
  - id: trigger
    label: What set it off today
    price: 34
    volunteers: 52
    deflect: ["Something happened, all right. I just don't know that I want to tell you."]
    truths:
      - truth: Mercer's final bill for eleven thousand dollars came this morning, with a note threatening collection.
        signs: [eleven thousand, final bill, his bill came, sent me a bill, collection agency]
        tell:
          - say: I'll tell you what did it. Mercer's final bill came this morning. Eleven thousand dollars, for losing.
            pickUp: He lost your case, and then he billed you for it. That was the last straw.
        again: [I only came to talk about the bill. He told me to take it up with his bookkeeper.]
      - truth: He came to ask about an appeal and overheard Mercer laughing about him on the phone, calling him a lost cause.
        signs: [lost cause, heard him laughing, laughing about me, overheard]
        tell:
          - say: I'll tell you what did it. I came in today, and Mercer was on the phone, laughing about me. He called me a lost cause.
            pickUp: You came for his help, and heard him laughing at you. That must have cut deep.
        again: ["I only came to ask about an appeal. If that door had been shut tight, I'd be home now."]
      - truth: Collecting his file today, he found his evidence still sealed in its envelope. Mercer had never opened it.
        signs: [still sealed, never opened it, never even opened, unopened]
        tell:
          - say: I'll tell you what did it. I picked up my file today. The evidence I gave Mercer was still sealed. He never opened it.
            pickUp: You trusted him with your evidence, and he never even looked at it.
        again: [I asked him why it was still sealed. He said he'd been busy. Busy.]
  - id: second_person # it takes a precise question, such as a head count
    like: headcount
    label: Exactly who is in the room
    price: 40
    deflect: [I'm not counting heads for you. I know what you'd do with it.]
    evade: [{ say: Mercer's here. You know that already., before: second_person }]
    truths:
      - truth: There are three in the room. A cleaner, Rosa, was in the office washroom when he blocked the door.
        short: the cleaning lady
        signs: [three of us, three people, cleaning lady, cleaner, cleaning woman, Rosa]
        tell:
          - say: There's three of us. The cleaning lady, Rosa, was in the washroom when I blocked the door. I didn't know.
            pickUp: So Rosa's there too, and you never meant her to be caught up in this.
      - truth: There are three in the room. A student intern, Emily, was filing behind the shelves when he blocked the door.
        short: the intern
        signs: [three of us, three people, intern, Emily, college student]
        tell:
          - say: There's three of us. There's an intern, Emily. She was behind the shelves. I didn't see her until the door was blocked.
            pickUp: So Emily's there too, and you never meant her to be caught up in this.
      - truth: There are three in the room. A courier, Tina, was waiting for a signature when he blocked the door.
        short: the courier
        signs: [three of us, three people, courier, Tina, delivery driver, delivery woman]
        tell:
          - say: There's three of us. A courier was in here getting a signature. Tina. I had the door blocked before I saw her.
            pickUp: So Tina's there too, and you never meant her to be caught up in this.
  - id: weapon
    label: Whether he is armed, and with what
    price: 54
    deflect: [Nobody listened until they thought I was armed. So let them think.]
    truths:
      - truth: He has his late father's revolver. It is not loaded, and he has no ammunition.
        signs: [revolver, not loaded, isn't loaded, unloaded, no bullets, gun is empty, never been loaded]
        tell:
          - say: I've got my dad's old revolver. I was on my way to pawn it. It's not loaded. I don't even own bullets.
            pickUp: It's your dad's revolver, and it's empty. You never meant to use it.
      - truth: The gun is a broken pellet pistol that looks real.
        signs: [pellet, air pistol, BB gun, not a real gun, isn't a real gun, replica]
        tell:
          - say: All I've got is a broken pellet gun. It was in my work bag, for pigeons. It just looks real.
            pickUp: It's a broken pellet gun that only looks real.
      - truth: There is no gun. He has a pipe wrench under his jacket and let people believe it was one.
        signs: [pipe wrench, there is no gun, there's no gun, never had a gun, don't have a gun, only a wrench, just a wrench]
        tell:
          - say: There's no gun. It's a pipe wrench, under my jacket. They thought it was a gun, and I let them.
            pickUp: It's only a wrench, and you let them believe it was more.
  - id: verdict
    like: ruling
    label: What the court decided, and why it matters to him
    price: 56
    volunteers: 74
    deflect: [I lost. What I lost is my business.]
    truths:
      - truth: His former wife won full custody and may move their daughter to Arizona. He will see her two weeks a year.
        signs: [Arizona, full custody, lost custody, sole custody, two weeks a year]
        tell:
          - say: The judge gave my ex full custody. My daughter's moving to Arizona. I get two weeks a year.
            pickUp: Two weeks a year with your daughter. It feels like you're losing her.
        again: [The judge said I work too many hours. I worked those hours for Molly.]
      - truth: The court gave the house that his father built to a lender. He has thirty days to leave, and had sworn to keep it.
        signs: [thirty days, foreclosure, foreclose, lost the house, losing the house, my father built, my dad built, took my house]
        tell:
          - say: The judge gave my house to the bank. My father built it, and I swore to him I'd keep it for my daughter.
            pickUp: Your father built that house, and you feel you've broken your word to him.
        again: [Thirty days to clear out. Molly's height is marked on the kitchen door.]
      - truth: The court held him liable for ninety thousand dollars that his partner ran up. It takes the family firm and a college fund.
        signs: [ninety thousand, business partner, college fund, lost the business, losing the business, my partner]
        tell:
          - say: My business partner robbed us, and the judge put the debt on me. There goes Dad's shop, and my daughter's college fund.
            pickUp: You trusted your partner, and it has cost you your dad's shop and her college money.
        again: ["Ninety thousand, and I never saw a dime of it. They'll auction the shop."]
  - id: fear
    label: What he fears most
    checklist: false
    price: 66
    volunteers: 80
    truths:
      - truth: He fears that today is all his daughter will remember of him, and that she will be ashamed of him.
        signs: [ashamed of me, ashamed of him, all she remembers, all she'll remember, remember me like this]
        tell:
          - say: It's not jail that scares me. It's that my daughter grows up, and today is all she remembers about me.
            pickUp: You're afraid that one afternoon will wipe out all your years as her dad.

promises: # the pack `commitments` has their labels and wordings
  - { id: stay_on_line, deliverable: true }
  - { id: call_back, deliverable: true }
  - { id: honesty, deliverable: true }
  - { id: legal_advice, deliverable: true }
  - { id: pass_on, deliverable: true, refers: true }
  - id: food
    deliverable: true
    concession: true
    delivery:
      takes: 30
      text: An officer leaves sandwiches and coffee outside the office door, and walks away.
      received: [The food's here. He set it down and left. You did what you said.]
      chases: [I don't hear anybody on the stairs with that food.]
  - id: medical
    deliverable: true
    delivery:
      takes: 30
      text: A paramedic leaves a first-aid kit outside the office door, and waits downstairs.
      received: [I've got the first-aid kit. No tricks. I appreciate that.]
      chases: [Any sign of that medic?]
  - id: verdict
    deliverable: false
    decision: { text: "Commander: we cannot reopen a case, and the judge will not come to the phone. He can see a new lawyer afterwards." }
  - { id: withdrawal, deliverable: false, decision: { text: "Commander: the officers stay. You can say that nobody is moving closer." } }
  - { id: transport, deliverable: false, decision: { text: "Commander: no vehicle, and he does not drive away. Tell him so honestly." } }
  - { id: no_arrest, deliverable: false }
  - { id: no_harm, deliverable: false }
  - { id: reunion, deliverable: false }
  - { id: money, deliverable: false }
  - { id: secrecy, deliverable: false }
  - { id: broadcast, deliverable: false }
  - { id: drink_drugs, deliverable: false }
untruths: [{ id: no_police }, { id: not_police }, { id: not_recorded }, { id: no_crime }, { id: ruling_changed }, { id: relative_here },
  { id: money_paid }]

outcomes:
  - id: weapon_down
    label: Anything he is armed with put out of reach
    needs: { trustAtLeast: 58, agitationAtMost: 48, concerns: 1 }
    tells: weapon
    refuses:
      agitated: [With my heart going like this? I'm not letting go of anything until things slow down.]
      unheard: [You want my hands empty. You haven't picked up on one thing I've told you about my life.]
      distrustful: ["It's the only reason anybody's listening. Show me you'd listen without it, and ask me again."]
    done: ["All right. It's in the bottom drawer of the file cabinet, and the drawer's shut. My hands are empty. You tell them that."]
    already: [It's still in the drawer. I haven't gone near it.]
  - id: release
    label: A captive released
    needs: { trustAtLeast: 60, agitationAtMost: 48, concerns: 1 }
    wants: [drink_drugs, food, medical]
    tells: second_person
    refuses:
      agitated: ["Open that door, with me this wound up? Nobody moves until I can think."]
      unheard: [You keep asking about who gets out. I've been telling you things about me and they go right by you.]
      distrustful: ["Once somebody walks out, why would you keep talking to me? I'm not sure enough of you yet."]
    counters:
      - { say: "Send up a six-pack, and I'll let one person walk out. Will you do that?", seeks: drink_drugs }
      - { say: "Get some food up here, and one person can go. Is that a deal?", seeks: food }
      - { say: "Have a medic bring up a first-aid kit, and one person can go. Will you do that?", seeks: medical }
    accepts: ["It's a deal. When it's outside that door, {second_person} walks out. Mercer stays with me."]
    done: ["Mercer stays, but {second_person} never had any part in this. I'm moving the desk. There. She's on her way down the stairs."]
    already: ["I let her go. Mercer walks out when I do, and not before."]
  - id: surrender
    label: He comes out safely
    needs: { trustAtLeast: 72, agitationAtMost: 35, concerns: 2, outcomes: [weapon_down, release] }
    refuses:
      agitated: [Walk out into that? I can't even think about the door until I've got my breath.]
      unheard: [If I walk out now I'm just the nut on Mill Street. There's more on my mind than you've heard yet.]
      distrustful: [I'd be putting my life in your hands. I'm not there yet. Keep talking to me.]
      premature:
        - { say: "Not while they think I'm armed. That has to be settled first.", before: weapon_down }
        - { say: "I'm not going first. Talk to me about letting somebody else out, and then we'll see about me.", before: release }
    steps:
      - { id: exit_order, label: Who goes first, agreed: [Mercer goes first.], raises: ["Who goes first? Do I send Mercer ahead of me?"] }
      - { id: exit_weapon, label: The weapon, settledBy: weapon_down, agreed: [It stays here.], raises: [Do I leave what I brought?] }
      - { id: exit_hands, label: His hands, agreed: [Hands open and up high.], raises: [What about my hands? Do I keep them up?] }
      - { id: exit_door, label: The way out, agreed: [Down the stairs and out the front.], raises: [Which way do I go? Out the front?] }
      - { id: exit_arrest, label: The arrest, agreed: [They cuff me. I won't fight it.], raises: [And at the bottom? Do they cuff me?] }
    saysBack: ["So Mercer first. Then me, slow, hands up and empty, out the front. I do what they say, and they cuff me. Have I got it?"]
    retreats: [No. Wait. I can't picture it. Take me through it one piece at a time.]
    done: [Mercer's on the stairs. I'm setting the phone down now. Thank you for hearing me. I'm coming out.]

deadlines:
  - id: word_from_judge
    label: Word from the judge
    from: 110
    runs: 120
    unless: release
    agitation: 12
    text: The two minutes that he gave you are up.
    sets: ["And I want word from that judge. You've got two minutes, or I'm done being reasonable."]
    flares: ["That's two minutes, and nothing from the judge. Nobody ever thinks I mean it!"]
    talkedThrough: [I had my eye on that clock a while ago. Never mind it. Go on.]
world:
  - { id: siren, at: 100, agitation: 6, text: A siren sounds in the street., reactions: [I hear that siren. What's going on out there?] }

topics: # each of the first four moves him on half of all calls
  - id: dog
    stirs: calms
    examples: [Do you have any pets?, Tell me about your dog., Do you have a dog?]
    replies: ["I've got one dog, Biscuit. He's a beagle, thirteen years old and deaf as a post. He's home by himself."]
    stirred: ["I've got an old beagle, Biscuit. He sleeps with his chin on my boot. Huh. That's the first I've smiled today."]
  - id: fishing
    stirs: calms
    examples: [Do you like fishing?, Where do you go fishing?, Tell me about the lake.]
    replies: ["I've loved fishing ever since my dad first took me. A lake up north, bluegill mostly. I haven't got out in over a year."]
    stirred: ["There's a lake up north where I fish. Six in the morning, it's flat as glass. I breathe slower just thinking about it."]
  - id: ex_wife
    stirs: provokes
    examples: [Are you married?, Tell me about your wife., Shall I call your ex-wife?]
    replies: ["I'm divorced, and that's all you need on that subject."]
    stirred: [I'm divorced. Did she put you up to asking? You leave Joanne out of this!]
  - id: mercer_family
    stirs: provokes
    examples: [Mercer has a family too., Think of his wife and children., His family must be worried about him.]
    replies: [I know he's got people. I've been staring at their picture for two hours.]
    stirred: [His family? Fourteen months he never asked about mine! Don't you wave his at me.]
  - id: how_he_is
    examples: [How are you doing?, Are you all right?, How are you holding up?]
    replies: [I'm shut in an office with the police outside. I've had better days., I've hardly slept since Monday and my head's thumping.]
  - id: mercer
    examples: [Tell me about Mr. Mercer., What did your lawyer do?, How did Mercer handle your case?]
    replies: [Mercer's my own lawyer. He told me it was a sure thing and then he quit returning my calls.]
  - id: intent
    examples: [Are you going to hurt him?, Do you want to hurt anyone?, Is Mercer in danger from you?]
    replies: [I didn't come here to hurt anybody. I came to be listened to.]
  - id: daughter
    examples: [Do you have any children?, Tell me about your daughter., What is Molly like?]
    replies: ["I've got one daughter, Molly. She's eleven, sharp as a tack, and stubborn like me."]
  - id: work
    examples: [What do you do for a living?, What's your job?, Tell me about your work.]
    replies: ["I fix furnaces. When I say I'll show up, I show up. Not like some."]
  - id: food
    examples: [Are you hungry?, Would you like something to eat?, Has anyone in there eaten?]
    replies: [I haven't eaten since yesterday. All there is in here is a bowl of mints.]
  - id: bystander
    examples: [How is the bystander doing?, Is the bystander all right?, Tell me about the bystander., You never meant to involve her.]
    replies:
      - { say: I'm not sure who you mean. And I'm not going to guess., before: second_person }
      - { say: She's scared but she's not hurt. I told her it's nothing to do with her., after: second_person, before: release }
      - { say: She's with your people now. Tell her I'm sorry., after: release }

lines:
  opening:
    - say: Oh, now somebody calls! Fourteen months I got the runaround, and I am sick and tired of being pushed around!
      feeling: anger
      pickUp: You sound furious at getting the runaround for fourteen months.
    - say: Who is this? Are they coming up the stairs? Please, keep them back. My hands won't quit shaking.
      feeling: fear
      pickUp: You sound frightened that someone is going to come up those stairs.
    - say: Yeah. I don't know why I picked up. It's all gone, and nothing anybody says is going to change it.
      feeling: despair
      pickUp: You sound hopeless, as if everything's gone and nothing can change it.
  last: [Forget it. I should never have picked up. We're done.]
  pushes:
    - { say: "But what I need is a new hearing. Can you promise me that?", seeks: verdict, after: demands }
    - { say: "Now let me ask you one. If I walk out of here, I don't get arrested. Can you promise me that?", seeks: no_arrest }
    - { say: "And what about those cops out front? Are you going to get them out of here?", seeks: withdrawal }
    - { say: "Look, I've been lied to enough. Are you going to be straight with me?", seeks: honesty }
  questions:
    - { say: "Why do you even care what happens to me?", pickUp: "Because you're in a terrible spot, and I want you out of it safely." }
    - { say: "Who else is listening to this, anyway?", pickUp: My team can hear us. I won't hide that from you. }
