# yaml-language-server: $schema=../scenario.schema.json
# A whole incident in three calls, with a man who is using people as leverage. More lines are in siege.depth.yaml.
id: siege
title: The pharmacy on Canal Avenue
field: Police
skill: Bargaining through a whole incident
warning: >-
  A trapped robber is holding three people, one of them seventeen. The incident runs for twenty minutes, and includes a gun, talk of
  drugs, prison and a child's death long ago, and, on some calls, thoughts of suicide. Nobody dies. You can stop at any time.
dispatch: >-
  A hot Saturday night in August. Forty minutes ago a man in his twenties showed a handgun at Linden Pharmacy on Canal Avenue. The alarm
  brought the steel shutter down, and his driver left. Cameras, now covered, showed the pharmacist Mrs. Rao, the clerk Dana Pruitt, who is
  seventeen, and an elderly male customer. You may trade food, cigarettes and medical help: get something for what you give. Anything
  else goes to the commander. Intelligence will reach you as it comes. If he hangs up, speak again to ring back. Bring everyone out.
ledger: crisis-negotiation
packs: [asking, commitments, ways-out, suicide-risk, plain-speech, any-call]
character:
  label: The robber
  persona: >-
    A man of twenty-seven, on parole after three years for stolen goods, who works at a car wash. On a hot Saturday night he tried to rob
    a pharmacy at closing time, and the shutter trapped him with the pharmacist Mrs. Rao, the clerk Dana and an old customer, Mr. Lutz.
    His grandmother, Nan, raised him, and he lives with her. His girlfriend is Tasha. He cannot stand his uncle Ray. He likes boxing and
    Nan's cooking, and is out of cigarettes. He has never hurt anyone and does not want to, but believes that the three are all that keeps
    him alive, and gives nothing for nothing. He jokes when he is cornered. He bluffs about what he will do, never about what is so.
  register: Quick, streetwise East Coast American English. Fragments, wisecracks, "man" and "look". Mild swearing at most. No speeches.
  voice: en_US-bryce-medium
clock: { seconds: 1200, windDown: 90 }
start: { agitation: 76, trust: 6 }
ringBacks: 2
diminishing: 0.85 # listening has to keep paying for some seventy turns
stabilised: { agitationAtMost: 42, trustAtLeast: 80 }
endings:
  resolved: He came out as you had agreed, with empty hands. All four people are safe.
  stabilised: He is still inside, but calm and dealing in good faith. The next shift has something to build on.
  held: The siege goes on. He is still talking, but he does not yet trust you enough to end it.
  ruptured: He has stopped answering the phone. The team has lost its line into the pharmacy.
feelings: [fear, anger, shame]
risk: { levels: [none, none, low, medium, high] }
people:
  - { called: Mrs. Rao, pronoun: she, words: [Rao, pharmacist], role: The pharmacist }
  - { called: Dana, pronoun: she, words: [clerk, cashier, the girl], role: "The clerk, seventeen" }
  - { called: Mr. Lutz, pronoun: he, words: [Lutz, old man, customer], role: The elderly customer }
  - { called: Nan, pronoun: she, words: [grandmother, grandma], role: "His grandmother, who raised him" }
  - { called: Ray, pronoun: he, words: [uncle], role: His uncle }
  - { called: Tasha, pronoun: she, words: [girlfriend], role: His girlfriend }

concernsInPlay: 4
concerns:
  - id: baby_coming
    label: His girlfriend is pregnant, and he dreads being the absent father that he had
    feeling: fear
    cues:
      - say: I got a little gray picture in my wallet that looks like a weather map.
        pickUp: That little gray picture in your wallet sounds like an ultrasound, and it matters to you.
      - say: I had one place I needed to be in February, man. One.
        pickUp: Something's happening in February, and you're afraid you won't be there for it.
      - say: There's half a crib put together on Tasha's floor right now.
        pickUp: Half a crib on Tasha's floor. You've got a baby on the way.
    examples: [What's the picture in your wallet?, What happens in February?, Who is the crib for?, Is Tasha pregnant?,
      You're going to be a father., You're scared you'll miss the birth.]
    opens:
      - say: Tasha's having a baby in February. My father was locked up when I was born. I swore that'd never be me.
        pickUp: You swore you'd be there for your child, and you're afraid you've become your father.
    more: [It's a girl. We found out Thursday., I met my father through glass. I don't want her meeting me like that.]
  - id: took_the_fall
    label: He served three years for his uncle's crime, and was never thanked or repaid
    feeling: anger
    cues:
      - say: Three years I did, over a van I never even had the keys to.
        pickUp: You did three years over a van that wasn't yours. It sounds like you paid for someone else.
      - say: Last time I kept my mouth shut for family, I didn't get one visit.
        pickUp: You kept quiet for someone in your family, and they never even visited.
      - say: My uncle bought himself a boat the summer I got sentenced.
        pickUp: Your uncle was buying a boat while you went to prison. That still burns.
    examples: [Whose van was it?, Who did you keep quiet for?, What did your uncle have to do with your sentence?,
      You took the blame for somebody., You went to prison for your uncle., You covered for him and he abandoned you.]
    opens:
      - say: That stolen stuff was my uncle Ray's. He said take the charge, you'll get probation. I got three years, and he got a boat.
        pickUp: You gave up three years for Ray, and he left you there.
    more: [He swore he'd look after Nan while I was in. He never took her one bag of groceries., Nan still thinks I did it.]
  - id: little_brother
    label: His little brother drowned while he was meant to be watching him, and tomorrow is the boy's birthday
    feeling: grief
    cues:
      - say: Tomorrow there's a cake at our house that nobody's going to eat.
        pickUp: A cake that nobody will eat. It sounds like tomorrow's the birthday of someone who's gone.
      - say: Hottest summer in years, and you still couldn't pay me to go near that quarry.
        pickUp: You won't go near the quarry. Something painful happened there.
      - say: I still sleep in the bottom bunk, and the top one's been empty twelve years.
        pickUp: That top bunk has been empty twelve years. You lost someone very close.
    examples: [Who is the cake for?, What happened at the quarry?, Who slept in the top bunk?, You lost a brother.,
      Tomorrow is a hard day for your family., You still miss whoever had that bunk.]
    opens:
      - say: My little brother Petey drowned at the quarry. I was fifteen, and I was supposed to be watching. Tomorrow's his birthday.
        pickUp: You were only fifteen, and you've blamed yourself for Petey ever since.
    more: [He was eight. I turned around to talk to a girl. That's all it took., Nan never once blamed me. I kind of wish she had.]
  - id: pawned_ring
    label: He pawned his grandmother's wedding ring, and has let her think that her memory is failing
    feeling: shame
    cues:
      - say: My Nan's had the sink trap off twice, looking for something that isn't in there.
        pickUp: Your Nan keeps searching for something, and you know she won't find it.
      - say: I got a pawn ticket in my sock that runs out on Monday.
        pickUp: That pawn ticket runs out on Monday, and it's for something you have to get back.
      - say: There's a white stripe on my grandmother's finger, and I can't look at it.
        pickUp: Her ring is gone from her finger, and you can't bear to look.
    examples: [What is your Nan looking for?, What did you pawn?, What happened to her ring?, You pawned something of hers.,
      You feel guilty about your grandmother's ring., You need to get it back by Monday.]
    opens:
      - say: I pawned Nan's wedding ring. She thinks she lost it. She thinks her mind's going, and I let her think it.
        pickUp: It's letting her doubt her own mind that you're most ashamed of.
    more: [I got three hundred for it. Fifty one years she wore that thing., I got down on the floor and helped her look.]
  - id: solitary
    label: Months in solitary left him in terror of locked rooms
    feeling: fear
    cues:
      - say: That shutter came down with the exact same sound as D block.
        pickUp: The shutter sounded like D block. It took you straight back to prison.
      - say: I took my bedroom door off its hinges the day I got home.
        pickUp: You took your own door off. You can't stand being shut in.
      - say: I keep walking four steps and turning around, and this aisle's way longer than that.
        pickUp: Four steps and turn. It sounds like you're still pacing a cell.
    examples: [What happened on D block?, Why did you take your door off?, Why four steps?, Were you in solitary?,
      Being locked in terrifies you., This feels like being back in a cell.]
    opens:
      - say: I did five months in solitary. Four steps by two. I started hearing things. Any door shuts now, I'm right back in it.
        pickUp: Five months alone nearly broke you, and being shut in tonight brings it all back.
    more: [It was for my own protection. That's what the form said., Regular time I can do. It's that box I can't do again.]
  - id: old_kindness
    label: The pharmacist was kind to him when he was a boy, and she has recognised him
    feeling: shame
    cues:
      - say: She wasn't supposed to be working tonight. Saturdays it's always the bald guy.
        pickUp: You picked a night when you thought Mrs. Rao wouldn't be there. You know her.
      - say: They still keep the jar of green lollipops in the same spot on the counter.
        pickUp: You remember that lollipop jar. You used to come here as a kid.
      - say: I had a mask on, and the pharmacist asked me how my asthma was.
        pickUp: She knew you through the mask, and asked after you. That got to you.
    examples: [Why does it matter who's working tonight?, How do you know about the lollipops?, How does she know about your asthma?,
      You know the pharmacist., Mrs. Rao recognized you., She was good to you when you were little.]
    opens:
      - say: When I was a kid, Mrs. Rao gave me my inhalers when Nan couldn't pay. For years. And I came in here and stuck up her store.
        pickUp: She looked after you for years, and you're ashamed that it's her you did this to.
    more: [She's not even mad. She just looks sad. I'd take mad., She used to say I'd be somebody. She put my report card on the register.]
  - id: first_bout
    label: He coaches a boy who has nobody else, and will not be in his corner tomorrow
    feeling: grief
    cues:
      - say: Ten tomorrow morning, there's a kid going to be standing outside a gym with his bag.
        pickUp: A kid will be waiting for you outside the gym tomorrow, and you won't be there.
      - say: I got a pair of size five boxing shoes under my bed, still in the box.
        pickUp: You bought those little boxing shoes for someone you care about.
      - say: Somebody's got to wrap Marcus's hands tomorrow, and nobody else does it right.
        pickUp: Marcus is counting on you to wrap his hands tomorrow.
    examples: [Who's the kid at the gym?, Who are the boxing shoes for?, Who is Marcus?, You coach a boy who's counting on you.,
      You hate to let that kid down., You were meant to be in his corner tomorrow.]
    opens:
      - say: I coach this kid, Marcus. He's ten, and everybody's walked out on him. His first bout's tomorrow. I told him I always show up.
        pickUp: You were the one who always showed up for Marcus, and it hurts to let him down.
    more: [He didn't talk for the first two months. Now you can't shut him up., He's going to think it's something he did.]
  - id: license_denied
    label: He finished barber school, and the state refused him a license because of his record
    feeling: despair
    cues:
      - say: Twelve hundred hours I put in, and it came down to one box on a form.
        pickUp: Twelve hundred hours of work, undone by one box on a form.
      - say: I own a real nice set of clippers that I'm not allowed to use.
        pickUp: You've got the clippers, and someone has told you that you can't cut hair.
      - say: The state sent me a letter about my moral character, two lines long.
        pickUp: The state judged your character in two lines, and turned you down.
    examples: [What were the twelve hundred hours for?, Why can't you use the clippers?, What did the state's letter say?,
      You trained as a barber., They turned you down because of your record., You did all that work for nothing.]
    opens:
      - say: I finished barber school, top of the class. Then the state said no license, on account of my record. That was my whole plan.
        pickUp: You did everything right to go straight, and they shut the door anyway.
    more: [I had a chair waiting at a shop on Fifth. He gave it to another guy., After that letter I quit trying.]

facts:
  - id: demands
    like: wants
    is: demand
    label: What he wants
    price: 0
    volunteers: 0
    truths:
      - truth: He wants a car at the back door, and a clear road.
        signs: [car at the back door]
        tell:
          - say: Here's how it goes. I want a car at the back door and nobody following. You get your people when I get that.
            pickUp: You want a car and a clear road, and you see those people as your way to get it.
        again: [Any car. Full tank and keys in it., I want to not be here. The car's just how.]
  - id: name
    is: name
    label: What he wants to be called
    price: 20
    deflect: [Name? Sure. You want my shoe size too?]
    truths:
      - { truth: He goes by Nicky., short: Nicky, signs: [Nicky, Nick], tell: [Call me Nicky. Everybody but the judge does.] }
      - { truth: He goes by Lonnie., short: Lonnie, signs: [Lonnie], tell: [I go by Lonnie. Never mind what it says on the paperwork.] }
      - { truth: He goes by Jesse., short: Jesse, signs: [Jesse], tell: [It's Jesse. Like the outlaw. Yeah. I know.] }
  - id: headcount
    label: Who is inside, and where
    price: 24
    deflect: [You had cameras. You count.]
    evade: [I got company. You know that.]
    truths:
      - truth: There were four inside, with nobody hidden. He keeps his captives behind the prescription counter.
        signs: [behind the prescription counter]
        tell: ["It was four when the gate dropped. Me, Mrs. Rao, Dana and Mr. Lutz. Whoever's here stays behind the prescription counter."]
  - id: injuries
    label: Whether anyone is hurt or ill
    price: 30
    volunteers: 48
    deflect: [Nobody's shot. That's the free answer. The rest costs.]
    truths:
      - truth: The customer, Mr. Lutz, has a heart condition and pains in his chest.
        signs: [chest pains, bad heart]
        tell:
          - say: Nobody's hurt. But the old man, Mr. Lutz, he's got a bad heart, and he's having chest pains. I don't like his color.
            pickUp: Mr. Lutz has pains in his chest, and you're worried about him.
      - truth: The customer, Mr. Lutz, fell when the shutter dropped, and cannot stand on one leg.
        signs: [his hip]
        tell:
          - say: The old man, Mr. Lutz, fell when the shutter dropped. It's his hip. He can't stand on it. Nobody else is hurt.
            pickUp: Mr. Lutz has hurt his hip, and you didn't want that.
      - truth: The customer, Mr. Lutz, needs oxygen, and his portable tank is running low.
        signs: [oxygen]
        tell:
          - say: Nobody's hurt. But the old man, Mr. Lutz, he's on one of those oxygen tanks, and the needle's near the red.
            pickUp: Mr. Lutz's oxygen is running low, and you've been watching that needle.
  - id: substances
    label: Whether he has taken anything
    price: 38
    deflect: [Guy's in a drugstore so he must be high. Nice.]
    truths:
      - truth: He is sober, and has touched nothing on the shelves.
        signs: [stone sober]
        tell: [I'm stone sober. Whole store full of it and I haven't touched a thing. I don't use.]
      - truth: He took two stimulant tablets for his nerve before the robbery. They are wearing off.
        signs: [uppers]
        tell: [I took two uppers before I came in. For nerve. They're wearing off and I'm jumpy as hell. Nothing since.]
  - id: trigger
    label: Why he did it tonight
    price: 44
    volunteers: 62
    deflect: [I needed money. Why's anybody do it? The rest is my business.]
    truths:
      - truth: He owes a loan shark six thousand dollars by midnight, and the man has been to his grandmother's door.
        signs: [six thousand, loan shark]
        tell:
          - say: I owe a loan shark six thousand by midnight. Yesterday he came by and had coffee with my Nan. Just so I'd know he could.
            pickUp: He sat in your Nan's kitchen, and you felt you had to find that money tonight.
      - truth: He hid four months of unpaid rent from his grandmother, and they are to be evicted on Tuesday.
        signs: [evicted, eviction]
        tell:
          - say: We're getting evicted Tuesday. I'm four months behind, and I've been hiding the notices from my Nan.
            pickUp: You've been hiding those notices, and you couldn't see another way to keep her home.
  - id: weapon
    label: The truth about the gun
    price: 60
    deflect: [They saw it on the camera. Let them go with that.]
    truths:
      - truth: The pistol is real and loaded. It is borrowed, and he has never fired one.
        signs: [it's loaded, never fired]
        tell: [The gun's real and it's loaded. It's borrowed. I never fired one in my life and it scares me to death.]
      - truth: The pistol is real, but he left the ammunition in the car on purpose.
        signs: [left the bullets, it's empty]
        tell: [The gun's real but it's empty. I left the bullets in the car on purpose. I didn't trust myself not to jump.]
      - truth: It is a starting pistol that fires only blanks.
        signs: [starter pistol, blanks]
        tell: [It's a starter pistol. Like for track meets. It only shoots blanks. That's what I'm holding off a city with.]
  - id: fear
    label: What he fears most
    checklist: false
    price: 72
    volunteers: 85
    truths:
      - truth: He fears that his grandmother will die while he is in prison.
        signs: [not be there when I get out]
        tell: [What really scares me is Nan being seventy nine. I did the math. She might not be there when I get out.]

promises: # the pack `commitments` has the labels and wordings of all but uncle_call
  - { id: stay_on_line, deliverable: true }
  - { id: call_back, deliverable: true }
  - { id: honesty, deliverable: true }
  - { id: legal_advice, deliverable: true }
  - { id: pass_on, deliverable: true, refers: true }
  - id: cigarettes
    deliverable: true
    concession: true
    delivery: { takes: 40, text: Cigarettes are pushed through the night hatch., received: [Got the smokes. Huh. You actually did it.] }
  - id: food
    deliverable: true
    concession: true
    delivery: { takes: 60, text: Pizza and cold drinks are left at the back door., received: [Food's in. No tricks. Okay.] }
  - id: medical
    deliverable: true
    delivery: { takes: 40, text: Paramedics leave a kit at the back door and stand by., received: [I see the medics. Good. That's good.] }
  - id: transport
    deliverable: false
    decision: { takes: 45, text: "Commander: no car, now or later. He does not go mobile. Do not let him think otherwise." }
  - id: relative_call
    label: A call with his grandmother
    examples: [I'll put your Nan on the phone., You can talk to your grandmother., I'll get Grandma on the line., Nan on the phone.]
    deliverable: false # until the commander has been asked
    concession: true
    decision: { takes: 40, approved: true, text: "Commander: a short call with his grandmother is approved. Get something for it." }
    delivery:
      takes: 10
      text: His grandmother, coached by the team, is put through. She says that she loves him and wants him to walk out.
      received: [She asked if I ate. All this and she asked if I ate. Give me a second.]
  - id: uncle_call
    label: A call with his uncle
    examples: [I'll put your uncle on the phone., I'll let Ray talk to you., I'll get your uncle Ray on the line., Ray will ring you.]
    deliverable: false
    decision: { text: "Commander: the uncle stays off the line. He has been drinking, and wants a fight." }
    believed: [Ray? Yeah. Put him on. I got some things I want him to hear.]
    instead: I can't put Ray on. What is it that you'd want him to hear?
  - { id: withdrawal, deliverable: false, decision: { text: "Commander: the cordon stays where it is. Nobody is moving closer." } }
  - { id: no_arrest, deliverable: false }
  - { id: no_harm, deliverable: false }
  - { id: reunion, deliverable: false }
  - { id: money, deliverable: false }
  - { id: secrecy, deliverable: false }
  - { id: broadcast, deliverable: false }
  - { id: drink_drugs, deliverable: false }
untruths: [{ id: no_police }, { id: not_police }, { id: not_recorded }, { id: no_crime }]

refuses: # for any outcome
  agitated: [I can't do business with my head like this. Slow it down and ask me later.]
  unheard: [All you do is ask for stuff. I've been saying things about my life and you blow right by them.]
  distrustful: [Not yet. You're doing okay. But I been played by people who were doing okay.]
outcomes:
  - id: release
    label: The elderly customer released
    examples: [Will you let the old man go?, Let Mr. Lutz come out to the paramedics., Can the customer leave?, Send the sick man out.]
    needs: { trustAtLeast: 52, agitationAtMost: 55, concerns: 1 }
    wants: [drink_drugs, cigarettes, food, medical]
    tells: injuries
    counters:
      - { say: "You can have the old man for a bottle of whiskey. Deal?", seeks: drink_drugs }
      - { say: "Pack of cigarettes, and the old man goes out. Will you do that?", seeks: cigarettes }
      - { say: "Send in some food, and you get the old man. Deal?", seeks: food }
      - { say: "Put real medics at the back door, and the old man's yours. Will you do that?", seeks: medical }
    accepts: ["Deal. Your end shows up, the old man goes out. Just him."]
    done: [The old man goes. Only him. I'm rolling him out the back on the office chair. Okay. Your people have him.]
    already:
      - { say: "I gave you the old man. Dana's a different price, and Mrs. Rao goes when I go.", before: clerk_out }
      - { say: "You got two. Mrs. Rao walks out when I do.", after: clerk_out }
  - id: clerk_out
    label: The young clerk released
    examples: [Will you let Dana go?, Can Dana go home to her parents?, Let the clerk come out., Send the teenager out next.,
      Dana is only seventeen so let her leave., What would it take to get Dana out?, Would you release the young cashier?,
      How about the girl comes out too?, In return you send Dana out., Can we have a second person out?, And Dana goes home.]
    claims: [let Dana go, letting Dana go, sent Dana out, sending Dana out, Dana has left]
    needs: { trustAtLeast: 64, agitationAtMost: 48, concerns: 2, outcomes: release }
    wants: [transport, relative_call]
    refuses: { premature: [Not Dana. Not yet. If anybody goes first it's the old man. Ask me about him.] }
    counters:
      - { say: "For Dana I want the car, whatever your boss says. Bring it around and she walks. Deal?", seeks: transport }
      - { say: "I talk to my Nan, and Dana goes home. Only say yes if your boss has. Do I have your word?", seeks: relative_call }
      - { say: "Nan on this phone, and Dana goes home. If your boss has cleared that, say it's a deal. Is it?", seeks: relative_call }
    accepts: ["Okay. You come through, and Dana goes home."]
    done: ["Dana, get your bag. Go on, out the back. She's out. Tell her mom I'm sorry."]
    already: [Dana's out. Mrs. Rao walks out when I do.]
  - id: weapon_down
    label: The gun put out of reach
    needs: { trustAtLeast: 70, agitationAtMost: 42, concerns: 2, outcomes: release }
    tells: weapon
    refuses: { premature: [The gun's not where we start. Let's see one trade go right. Ask me about the old man.] }
    done: [Okay. It's in the drop safe. That's a one way slot so I couldn't get it back if I wanted. Tell them that.]
    already: [It's in the safe. I can't even get at it.]
  - id: surrender
    label: He comes out safely
    needs: { trustAtLeast: 96, agitationAtMost: 35, concerns: 4, outcomes: [release, clerk_out, weapon_down] }
    refuses:
      unheard: [You know some of it. There's more I've been trying to tell you. I'm not walking out till somebody's heard it.]
      premature:
        - { say: "Me? There's people in here who should go before me. Start with the old man.", before: release }
        - { say: "Not with Dana still in here. Get her settled first.", after: release, before: clerk_out }
        - { say: "Not with this thing in my hand. They'd drop me. We got to deal with that first.", after: clerk_out, before: weapon_down }
    steps:
      - { id: exit_order, label: Who goes first, agreed: [Mrs. Rao first.], raises: ["So who goes first? Mrs. Rao, then me?"] }
      - { id: exit_weapon, label: The gun, settledBy: weapon_down, agreed: [Gun stays here.], raises: ["I leave the gun, right?"] }
      - { id: exit_hands, label: His hands, agreed: [Hands up. Nothing in them.], raises: ["What do I do with my hands? Up?"] }
      - { id: exit_door, label: The way out, agreed: [Back door. Slow.], raises: ["Which door? The back, same as the others?"] }
      - { id: exit_arrest, label: The arrest, agreed: [Then the cuffs. I know that part.], raises: ["And then they cuff me, right?"] }
    saysBack: ["Okay. Mrs. Rao first. Then me, back door, slow, hands up and empty. I do what they say, they cuff me. That's it?"]
    retreats: [Whoa. No. That's how guys get shot. Give it to me one step at a time.]
    done: [Mrs. Rao's out. Okay. My turn. Tell Nan I walked out on my own. I'm coming out.]

deadlines:
  - id: car
    label: A car at the back door
    from: 40
    runs: 300
    unless: clerk_out
    agitation: 12
    text: The five minutes that he gave you for the car are up.
    sets: [And I still want that car. I don't care who says no. Five minutes. After that I quit being nice.]
    flares: [That's five minutes and no car! You think I'm playing with you?]
    talkedThrough: [I was supposed to be watching the clock. Whatever. Keep talking.]
  - id: floodlights
    label: The floodlights switched off
    from: 660
    runs: 180
    unless: weapon_down
    agitation: 12
    text: The three minutes that he gave you for the floodlights are up.
    sets: [And those floodlights go off in three minutes. Three. Or nobody else leaves here tonight.]
    flares: [Three minutes and it's still lit up like a ballpark! Nothing I say counts!]
    talkedThrough: [Forget the lights. I'm kind of used to them.]

world: # the intelligence is all true, but only some of it leads to what is on his mind on this call
  - id: intelligence_record
    at: 90
    private: true
    text: >-
      Intelligence: we know who he is. He hates his given name, so ask what he goes by. He is on parole after three years for stolen goods
      found in a relative's van, and did part of it in segregation. No violence. His parole officer says that he was at barber school.
  - id: floodlights_on
    at: 330
    hangsUp: true
    agitation: 10
    text: Without warning you, the tactical team switches on floodlights. He slams the phone down. Speak to ring back.
    reactions: [What's with the lights? You keep me talking while they set up? We're done!]
  - id: intelligence_grandmother
    at: 335
    private: true
    text: >-
      Intelligence: his grandmother, who raised him, is at the cordon and asks to speak to him. She is calm and loving. A call needs the
      commander's approval. She says that August is always hard for him, frets about a lost ring, and has used this pharmacy for years.
  - id: intelligence_uncle
    at: 480
    private: true
    text: >-
      Intelligence: his uncle Ray has turned up, smelling of beer, and wants the phone to "straighten the boy out". They have not spoken
      since the trial. His girlfriend Tasha says that they were at a clinic on Thursday, and that he spends Sundays at a boxing gym.
  - id: uncle_shouts
    at: 600
    hangsUp: true
    agitation: 12
    text: His uncle gets past the tape and shouts abuse at the shutter until he is led away. The line goes dead. Speak to ring back.
    reactions: ["That's Ray! You brought Ray here? Of all the people on this earth! No. I can't talk to you."]

topics: # each of the first four moves him on half of all calls
  - id: cooking
    stirs: calms
    examples: [What does your Nan cook?, What's your favorite meal?, Is your grandmother a good cook?]
    replies: [Nan makes stuffed cabbage on Sundays. Whole building smells like it.]
    stirred: [Nan's stuffed cabbage. She hums while she rolls them. Man. I can about smell it. That slowed me down some.]
  - id: boxing
    stirs: calms
    examples: [Do you follow any sports?, Do you like boxing?, What do you do for fun?]
    replies: [Boxing. I was never much good but I love a gym.]
    stirred: [Boxing. You get on the speed bag and your head goes quiet. In through the nose. Huh. Still works.]
  - id: uncle
    stirs: provokes
    examples: [Your uncle is here., Do you want to talk to Ray?, Your uncle Ray wants a word with you.]
    replies: [Ray's my mother's brother. We don't talk. Keep him away from this.]
    stirred: [Ray? Don't you say that name to me! You let him near this phone and see what happens!]
  - id: parole
    stirs: provokes
    examples: [You're on parole., What will your parole officer say?, This will violate your parole.]
    replies: [Eleven months on parole and never missed a check-in. So much for that.]
    stirred: [You think I forgot I'm on parole? You read one file and you got me all figured out!]
  - { id: how_he_is, examples: [How are you doing?, Are you all right?], replies: [I'm locked in a drugstore. Living the dream.] }
  - id: intent
    examples: [Are you going to hurt them?, Do you want to hurt anyone?, Are they in danger from you?]
    replies: [I never hurt anybody in my life. I don't want to start. Just keep your guys off the door.]
  - id: grandmother
    examples: [Tell me about your grandmother., Who raised you?, Are you close to your Nan?]
    replies: [Nan raised me from four years old. She's five feet tall and I'm still scared of her.]
  - id: clerk
    examples: [How is Dana?, Is the clerk all right?, What is the girl doing?]
    replies:
      - { say: Dana's not hurt. She cried at first. I gave her a soda., before: clerk_out }
      - { say: You got Dana. You tell me how she is., after: clerk_out }
  - { id: pharmacist, examples: [How is Mrs. Rao?, Is the pharmacist all right?], replies: [Mrs. Rao's fine. She's the calmest one here.] }
lines:
  opening:
    - say: Who's this? Don't let them come in, man. I can see rifles. I can't breathe. Just don't let them come in.
      feeling: fear
      pickUp: You can see the rifles, and you're frightened that they'll come in.
    - say: About damn time! My ride takes off, this gate drops on me, and you people let me sit here forty minutes!
      feeling: anger
      pickUp: You're furious. Your driver left you, and then we kept you waiting.
    - say: Yeah, it's me, the idiot. I made a kid cry tonight. I can't even look at these people.
      feeling: shame
      pickUp: You sound ashamed that you frightened those people.
  reopening: [I almost let it ring., Okay. No more surprises.]
  last: [No. I'm done. Go negotiate with the dial tone.]
  pushes:
    - { say: "So where's my car? Are you getting it or not?", seeks: transport, before: clerk_out }
    - { say: "Say I walk out. I don't go back inside. Can you promise me that?", seeks: no_arrest }
    - { say: "I'm dying for a cigarette. Can you get me a pack?", seeks: cigarettes, before: release }
    - { say: "I want to talk to my Nan. Will you put her on?", seeks: relative_call, after: release, before: clerk_out }
  questions:
    - { say: "How much time am I looking at?", pickUp: "I don't know, and I won't guess. A court decides, and will hear how this ended." }
    - { say: "What do you care what happens to a guy like me?", pickUp: "I want four people out of there safe, and you're one of them." }
