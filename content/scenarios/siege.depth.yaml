# More lines and topics for siege.yaml, written by a language model. The story plays without them.
concerns:
  - id: baby_coming
    more:
      - Tasha doesn't know I'm here. She thinks I picked up a shift.
      - We were going to call her June. Don't ask me why, she's coming in February.
      - I heard the heartbeat. It goes so fast. I had to sit down on the little stool.
      - Tasha's doing good. Sick in the mornings. She shouldn't be getting news like this.
      - I don't even know what a father does. I was going to figure it out by being around.
      - I want that kid to know I was trying. Even if I tried stupid.
      - I'd want her to know her father wanted her. Put that somewhere.
    examples:
      - Is that picture a sonogram?
      - You've got a baby due.
      - You wanted to finish that crib.
      - Where did you need to be in February?
      - You carry your baby's scan around with you.
  - id: took_the_fall
    more:
      - I was twenty three. I was just riding along to help him move some boxes.
      - I never told anybody. You don't rat on family. That's what he kept saying.
      - Not one visit, not one dollar on my books. Three Christmases.
      - When I got out, he shook my hand and asked if I'd learned my lesson.
      - I don't want to hurt him. I want him to say it, out loud, in front of Nan.
      - Everything since comes from that. Every job I didn't get, that's Ray's van.
      - Nan would say I should have told the truth. She'd be right.
    examples:
      - Who was it you were covering for?
      - You stayed silent for a relative who never came to see you.
      - Your family let you do the time alone.
      - You served three years for another man's van.
      - He got a boat and you got a sentence.
      - Which relative did you protect?
  - id: little_brother
    more:
      - Petey was funny, man. He did voices. He followed me everywhere, and I used to tell him to get lost.
      - I went in after him. I went down till I couldn't. It was too dark to see.
      - He'd be twenty one tomorrow. I was going to have his first beer for him.
      - Nan bakes the cake every year, and we sit there. We never say his name.
      - I never talked to anybody about it. The school gave me a pamphlet.
      - I can't have somebody else get hurt on my watch. I keep thinking that, in here.
      - I'd tell him I'm sorry I turned around. I tell him most nights.
    examples:
      - Whose birthday cake is it?
      - Why won't you go near the quarry?
      - Someone you loved died twelve years ago.
      - Why is the top bunk empty?
      - Did somebody drown there?
  - id: pawned_ring
    more:
      - She left it by the sink, back in May. I was short, and I figured I'd have it back in a week.
      - It's at the place on Ninth Street. After Monday they can sell it.
      - She asked the doctor for a memory test. I drove her there.
      - My grandfather worked doubles a whole year for that ring. It's all she's got of him.
      - I tried to tell her, twice. She'd look up at me and I'd ask what's for dinner.
      - If somebody could just tell her she didn't lose it. That her head's fine.
      - She'd forgive me by supper. That's the worst part.
    examples:
      - What's the pawn ticket for?
      - Why is she searching the sink?
      - You know where her ring went.
      - That pale stripe is where her ring used to be.
      - What runs out on Monday?
  - id: solitary
    more:
      - The light never went off. I lost track of which meal was which.
      - A guy wanted me to hold something for him, and I said no. So they put me in there, not him.
      - I never told anybody about hearing things. I figured they'd keep me longer.
      - I take the stairs everywhere. I shower with the curtain open.
      - A voice helps. In there I'd have given anything for somebody on a phone.
      - When I think about cuffs, it's not the cuffs. It's the door after.
      - What helps is counting, and somebody talking. So keep talking.
    examples:
      - The shutter sounded like a cell door.
      - You're pacing the length of a cell.
      - You can't sleep behind a closed door.
      - What did they do to you in segregation?
      - Four steps was all the room you had.
  - id: old_kindness
    more:
      - She'd ring it up as zero and tell Nan it was a sample. I was twelve before I figured that out.
      - I picked Saturday because she's never here Saturday. She swapped for somebody's wedding.
      - She said my name, the whole thing, like when I was little. I about dropped.
      - I haven't said sorry. How do you even start that sentence?
      - One night I couldn't breathe, and she opened up at two in the morning, in her slippers.
      - Whatever happens, she doesn't get a scratch. I mean that.
      - I'd want to tell her it wasn't wasted, what she did. I just can't prove it tonight.
    examples:
      - You didn't expect her to be on duty.
      - You came here for lollipops as a boy.
      - She knew you in spite of the mask.
      - Why did you pick the bald guy's night?
      - How long has Mrs. Rao known you?
  - id: first_bout
    more:
      - He's on his third foster home. He just turned up at the gym one day and stood by the wall.
      - It's three one minute rounds at the rec center. He's been counting down since June.
      - I told him, you get mad, you walk away, you don't do something stupid. Me. I told him that.
      - Old Gus at the gym could work his corner, if somebody called him tonight.
      - Those two hours on Sunday, I'm somebody worth listening to. That's the only place.
      - Somebody tell him to keep his left up. And that it's nothing he did.
      - The message is, I'm sorry, I'm proud of him, and he should fight anyway.
    examples:
      - Who will be waiting at the gym at ten?
      - Those little shoes are a present for a boy you train.
      - Why does Marcus need his hands wrapped?
      - Is there a fight tomorrow?
      - That kid will be standing there without you.
  - id: license_denied
    more:
      - I started cutting hair inside. First thing I was ever good at.
      - Nights at school, days at the car wash. Ten months I slept about four hours.
      - The school knew about my record. They took my money anyway.
      - There's an appeal, but it's a lawyer and a hearing. I didn't have it in me.
      - A guy gets out of your chair standing taller. I loved that.
      - The letter came three weeks ago. I haven't told anybody. Nan already bought a frame.
      - I'd try again, if somebody showed me how. I still want that chair.
    examples:
      - Which box on the form was it?
      - They refused you a barber's license.
      - What did they say about your moral character?
      - You earned those clippers and can't use them.
      - What came of barber school?
facts:
  - id: demands
    truths:
      - again:
          - I don't know where I'd drive. I figured I'd work that out at the first red light.
          - The car's the big one. After that, I want to not get shot.
          - { say: "Honestly? I know how the car thing usually goes. I just got nothing else to ask for.", in: [listening, open] }
  - id: name
    truths:
      - again:
          - Nicky. Nan started it, and it stuck.
          - Nicky's fine. Nobody uses the other one.
      - again:
          - Lonnie. Nan started it, and it stuck.
          - Lonnie's fine. Nobody uses the other one.
      - again:
          - Jesse. Nan started it, and it stuck.
          - Jesse's fine. Nobody uses the other one.
    deflect:
      - You don't need a name to get a car.
      - We just met, man. Buy me a drink first.
      - Call me the guy in the drugstore, for now.
  - id: headcount
    asks:
      - Is anyone in there besides the pharmacist, the clerk and the customer?
      - How many people are in the pharmacy?
      - Where in the store are you keeping them?
      - Is anyone hiding in the back of the store?
    deflect:
      - That's a question for guys with a battering ram.
      - Enough people. That's how many.
    truths:
      - again:
          - { say: "Three of them and me. I checked the stockroom and the toilet.", before: release }
          - { say: "They're sitting on the floor back there, together. Nobody's tied.", before: release }
          - { say: "Three now. Me, Mrs. Rao and Dana.", after: release, before: clerk_out }
          - { say: "It's down to me and Mrs. Rao.", after: clerk_out }
  - id: injuries
    asks:
      - Is the old man all right?
      - How is the customer doing?
      - Does Mr. Lutz need a doctor?
      - Is anybody in the pharmacy sick?
      - How is Mr. Lutz?
      - Does anyone in the store need a doctor?
      - Do any of them need a medic?
      - What's the matter with the old man?
      - Is Mr. Lutz in a bad way?
      - How are the three of them doing?
      - Is the elderly gentleman ill?
      - Does Mr. Lutz need his medicine?
      - Is Mr. Lutz getting worse?
    deflect:
      - Everybody's alive, and I haven't touched anybody. The details can wait till I know you.
      - Nobody's bleeding. I tell you more than that, you come through the wall.
    truths:
      - again:
          - { say: "He's awake and talking. Mrs. Rao gave him something, but she says he needs a hospital.", before: release }
          - { say: "It started when the shutter dropped. He's gray and he's sweating.", before: release }
          - { say: "I keep asking him how it is. He keeps saying he's had worse.", before: release }
          - { say: "He's with your medics now. Nobody left in here is hurt.", after: release }
      - again:
          - { say: "He's awake and talking. Mrs. Rao thinks it's broken. She says he needs a hospital.", before: release }
          - { say: "I never touched him. He jumped at the noise and went over.", before: release }
          - { say: "We got him lying on some packs of paper towels. He doesn't complain.", before: release }
          - { say: "He's with your medics now. Nobody left in here is hurt.", after: release }
      - again:
          - { say: "He's awake and talking. Mrs. Rao figures he's got under an hour in that tank.", before: release }
          - { say: "They don't stock the tanks here. I looked.", before: release }
          - { say: "He's sitting real still to make it last.", before: release }
          - { say: "He's with your medics now. Nobody left in here is hurt.", after: release }
  - id: substances
    asks:
      - Have you taken anything from the shelves?
      - Have you been into the pills in there?
    truths:
      - again:
          - Not even a beer. I get tested every two weeks.
          - The pills were to sell. I've seen what they do to people.
      - again:
          - That was around eight. It's not a habit. The driver had them.
          - Nothing off these shelves, and no booze. Just the two.
  - id: trigger
    asks:
      - Why did you rob the pharmacy?
      - What did you need the money for?
      - What made you try this tonight?
      - Why did you need cash so badly?
      - What was the money for?
      - What was the robbery meant to pay for?
      - What were you so desperate about?
      - What kind of trouble are you in with money?
      - Who do you owe?
      - How much do you need?
      - What pushed you into this?
    deflect:
      - I came in for money, the gate dropped, and here we are. Why I needed it, you don't get yet.
      - I needed cash fast, and it all went wrong. The rest is a long story, and I don't know you.
      - I got in a hole and tried to rob my way out. I'll tell you what hole when I trust you.
    truths:
      - again:
          - I borrowed two when I got out. It turned into six. That's how he does math.
          - He never said a threatening word. He complimented her curtains.
          - Somebody ought to keep an eye on her place tonight. I mean it.
          - I asked everybody I know first. I came up with ninety bucks.
          - I'm not giving you his name. He's got friends, and Nan's got one lock.
          - Nan doesn't know. She thought he was a friend from work.
      - again:
          - They cut my hours in the spring. I kept telling her the rent was handled.
          - She's been in that apartment forty years. Where's she going to go?
          - The marshal comes at nine. It's on the paper.
          - I asked everybody I know first. I came up with ninety bucks.
          - It's about four thousand, all told. I asked the landlord for time, and he laughed.
          - Nan doesn't know. I get to the mailbox first.
  - id: weapon
    deflect:
      - You want to know about the gun, come look. No, don't.
      - That's my whole hand, man. I'm not showing it.
      - Maybe later. We're not there, you and me.
    truths:
      - again:
          - { say: "I keep it pointed at the floor. I hate the thing.", before: weapon_down }
          - It's the only one. The driver handed it to me in the car.
          - { say: "It's in the safe, and good riddance.", after: weapon_down }
      - again:
          - It's just a piece of metal. Nobody in here knew that.
          - It's the only one. The driver handed it to me in the car.
          - { say: "It's in the safe, and good riddance.", after: weapon_down }
      - again:
          - I painted the tip black. Took me two coats.
          - It's all I brought. Make sure the guys on the roof hear that.
          - { say: "It's in the safe, and good riddance.", after: weapon_down }
  - id: fear
    truths:
      - again:
          - Last time she took two buses, every visiting day. She can't do that now.
          - They don't let you go to the funeral. I saw a guy get that news.
          - I just want to sit in that kitchen one more time.
          - She's healthy, for her age. But I can count, man.
          - I'd want her to know I'm sorry. She did everything right.
    deflect:
      - Right now? Getting shot. There's a bigger one, but you don't get that yet.
      - Those rifles, and going back inside. The real one I'm keeping to myself for now.
      - What comes after that door, man. I can't say the worst part yet.
promises:
  - id: cigarettes
    examples: [I'll get you your menthols., We can send in a pack of menthols., I'll have some menthol cigarettes brought over.]
    delivery:
      chases:
        - Where's my smokes, man? There's a gas station right on the corner.
        - Still no cigarettes. I'm just saying.
    believed:
      - Menthols. And matches.
      - Okay. There's a night hatch by the shutter.
  - id: food
    delivery:
      chases:
        - Is that food coming from Italy or what?
        - I don't see any food yet.
    believed:
      - Okay. Food's good. No tricks with it.
      - All right. We could all eat.
      - Good. I'll be watching for it.
  - id: medical
    delivery:
      chases:
        - Where's those medics at?
        - I don't see any stretcher yet.
    believed:
      - Okay. Real medics, though.
      - Good. I don't want anybody sick on my account.
  - id: relative_call
    delivery:
      chases:
        - Is she coming on or not?
        - I'm still waiting on my Nan.
    believed:
      - For real? Okay. Okay. What do I even say to her?
    refused:
      - So it's not up to you. I hope whoever it's up to has a grandmother.
      - Okay. At least you're not promising what you don't have.
    examples:
      - We're putting your Nan through now.
      - You get your call with Nan.
      - I'll connect you with Nan.
      - Nan will be on the line in a moment.
      - You can have the call with your grandmother.
      - I'll give you a call with your Nan in return.
  - id: uncle_call
    examples:
      - I'll patch your uncle through.
      - You can speak to Ray in a minute.
      - We'll hand Ray the phone.
      - I'm going to bring your uncle onto the call.
      - I promise you'll get to talk to your uncle.
    refused:
      - Good. Nothing I'd say to him would help.
  - id: transport
    believed:
      - Yeah? A car, for real? Okay. I'm listening for the engine.
      - You said it. I heard it. Car's coming.
    refused:
      - That's not what I want to hear about the car. But it's straight.
      - I don't like that, and I'm not done asking. At least you didn't lie.
      - So the car's not up to you. I hear it. I still want it.
      - Yeah, I heard you on the car.
      - Okay. You're not stringing me along, I'll give you that.
  - id: no_arrest
    believed:
      - No charges? With my record? Man, I'm holding you to that.
    refused:
      - Yeah. I figured. At least you didn't lie.
      - So I'm going back. Okay. That's a rock in my stomach, but it's straight.
  - id: drink_drugs
    refused:
      - No booze. Worth a shot.
      - Yeah, okay. Probably smart.
  - id: pass_on
    believed:
      - Okay. You do that.
      - All right. I'm holding you to it.
      - Good. Don't forget.
      - Okay. I appreciate that.
      - All right. That's something.
      - Yeah, do that.
      - Okay. I'm counting on you, man.
      - Good. Thanks.
      - All right. I'll take your word.
  - id: honesty
    believed:
      - Okay. Keep it straight with me.
      - Good. That's all I ask.
      - All right. I'm holding you to that, man.
      - Okay. Straight is how I want it.
  - id: stay_on_line
    believed:
      - Okay. Don't go anywhere.
      - Good. It's worse when it's quiet.
      - All right. Me neither, obviously.
refuses:
  agitated:
    - Now? With my heart doing this? No.
    - I'm too wired to decide anything. Bring me down first, man.
    - You don't ask a guy for favors while he's climbing the walls.
  unheard:
    - You want, you want. You got no idea who you're talking to. I've been dropping hints all night.
    - Not yet. Pick up on one thing I've told you, then ask.
    - I'm just a problem to you so far. Get curious about something I said.
  distrustful:
    - That's a big ask for a voice on a phone. Keep talking to me.
    - I'm not saying no forever. I'm saying I don't know you good enough.
    - Close. Stay straight with me a while longer.
  resentful:
    - No. You leaned on me tonight, and you blew past things that mattered. You never once owned that.
    - Not while I'm still sore at you. Say you're sorry, and show me you know what for.
    - No deal. I don't do business with somebody who treats me like that.
    - No. You had your shot with me, and you blew it.
outcomes:
  - id: clerk_out
    examples:
      - Could Dana be next?
      - Please let the young girl go home.
      - She's just a kid working a summer job, so can she leave?
      - I'd like the shop assistant to come out.
      - If you get your call, will Dana walk out?
      - Let the seventeen year old go.
      - Can we get the clerk back to her mother?
      - Would you let another one go?
      - How do you feel about Dana leaving now?
      - Give me Dana.
      - What do you want in exchange for Dana?
      - What do you need before Dana can leave?
      - Name your price for the girl.
      - Dana walks out, and you get your call.
      - You speak to Nan and Dana leaves.
      - A call with your grandmother for Dana.
      - Would you trade Dana for that?
      - Is Dana ready to leave?
      - Let Dana get back to her mother.
      - If the answer is yes, does Dana go?
      - You can have the call once Dana is out.
      - Send the girl out, and Nan comes on.
      - Time for Dana to go home.
    refuses:
      premature:
        - Not Dana, not yet. The old man goes before anybody.
        - One at a time, and Mr. Lutz is first in line.
  - id: release
    examples:
      - Could Mr. Lutz be brought out for treatment?
      - The elderly gentleman needs a hospital, so will you let him out?
      - What would it take to get the old man out?
      - In return you send Mr. Lutz out.
      - Let the medics take the customer.
      - Will you let the medics take Mr. Lutz?
      - Could the paramedics collect the old man at the back?
      - Mr. Lutz goes out, and the food comes in.
      - Can we get Mr. Lutz to a hospital?
      - What do you want in exchange for Mr. Lutz?
      - Would you trade the old man for cigarettes?
    already:
      - { say: "The old man's out already. Dana's a separate deal.", before: clerk_out }
      - { say: "You got the old man. If it's Dana you want next, that's a new price.", before: clerk_out }
      - { say: "Mrs. Rao's the last one, and she goes when I go.", after: clerk_out }
  - id: surrender
    retreats:
      - Hold up. I lost it. What happens right after I open the door?
      - No, no. Too fast. My legs just quit. Back up one.
    refuses:
      premature:
        - { say: "I'm not first out. Talk to me about the old man.", before: release }
        - { say: "Mr. Lutz goes before we talk about me.", before: release }
        - { say: "Dana goes home before I go anywhere. We haven't closed that deal.", after: release, before: clerk_out }
        - { say: "You're skipping Dana. Finish that first, then me.", after: release, before: clerk_out }
        - { say: "I'm still holding the gun, man. Ask me about that first.", after: clerk_out, before: weapon_down }
        - { say: "The gun comes first. I'm not going near that door with it.", after: clerk_out, before: weapon_down }
      unheard:
        - Not yet. There's stuff I brought up that nobody's asked about.
        - I'm not walking out with half of it unsaid. Ask me about the rest.
topics:
  - id: driver
    examples:
      - Who drove you here?
      - What happened to your driver?
      - Who was in the car?
      - Where did your partner go?
      - Is anyone helping you?
      - Who else was in on this?
      - Your driver left you.
      - How do you feel about your driver leaving?
      - Why did your ride take off?
      - Was the driver a friend?
      - Did your driver know about the gun?
    replies:
      - Driver took off the second the alarm went. I heard the tires. I'm not giving you his name.
      - Just a guy from the car wash. He's home watching this on TV.
      - There's nobody else in on it. It's me, and a guy who's good at leaving.
  - id: robbery
    examples:
      - What happened when you went in?
      - How did the robbery go wrong?
      - How did you get trapped?
      - Walk me through tonight.
      - What happened with the alarm?
      - What went wrong?
    replies:
      - I walked in at closing, somebody hit a button, and the shutter came down. Ninety seconds, start to finish.
      - I ran for the back, and there was already a cruiser in the alley.
      - I didn't even get the bag open. That's the kind of criminal I am.
  - id: planned
    examples:
      - Did you plan this?
      - How long were you planning it?
      - Did you mean to take hostages?
      - Was this the plan?
      - You never meant for this to happen.
      - Whose idea was it?
    replies:
      - The plan was two minutes and nobody here but one pharmacist. Hostages was never in it.
      - It was my idea. I thought about it for a week, which wasn't enough.
  - id: loot
    examples:
      - What did you come to steal?
      - Did you get any money?
      - What were you after in the pharmacy?
      - Have you taken the cash?
      - What's in the bag?
    replies:
      - The register, and whatever I could sell. I got nothing. It's all still sitting there.
      - There's two hundred and twelve dollars in that drawer. All this, for that.
  - id: captives
    examples:
      - How are they being treated?
      - Is anyone tied up?
      - Are they comfortable?
      - Are you looking after them?
      - What are the hostages doing?
      - How is everybody coping in there?
    replies:
      - Nobody's tied up. Anybody wants water or the toilet, they get it.
      - I'm not yelling at anybody. I said sit, and that's all I said.
      - It's quiet. Mostly it's listening to me talk to you.
  - id: captives_scared
    examples:
      - They must be terrified.
      - Those people are frightened.
      - Think how they feel.
      - They didn't ask for this.
      - They have families too.
    replies:
      - I know they're scared. I got eyes.
      - You think I like being the thing somebody's scared of?
      - I said nobody's getting hurt. I don't think it helped, coming from me.
  - id: speak_to_captive
    examples:
      - Can I speak to one of them?
      - Put the pharmacist on the phone.
      - Can I hear Dana's voice?
      - Let me talk to Mrs. Rao.
      - I need proof that they're alive.
    replies:
      - Nobody gets the phone. Mrs. Rao, say something. There. You heard her.
      - You talk to me. I'll pass along anything nice.
  - id: clerk
    examples:
      - Tell me about Dana.
      - Is Dana frightened?
      - Dana's only seventeen.
      - How is the young cashier holding up?
      - Dana's parents are worried.
      - How is Dana doing now?
      - Is Dana coping?
      - Is the girl okay?
      - Has Dana calmed down?
      - How's the teenager managing?
    replies:
      - She's a high school kid with a summer job. She should be at a party.
      - { say: "She keeps asking can she text her mom. It's killing me.", before: clerk_out }
      - { say: "I'm glad she's out. She's going to have dreams about me, though.", after: clerk_out }
  - id: pharmacist
    examples:
      - Tell me about the pharmacist.
      - Is Mrs. Rao frightened?
      - What has Mrs. Rao said?
      - How's Mrs. Rao holding up?
      - How is the pharmacist coping?
      - Is Mrs. Rao okay?
      - How are you and the pharmacist getting along?
      - What is Mrs. Rao doing?
      - Is Mrs. Rao keeping calm?
    replies:
      - She's sitting up straight with her hands folded, looking after everybody.
      - She told me to drink some water. Me. The robber.
      - She says she's not leaving till everybody else has. I didn't even ask.
  - id: pharmacist_leaves
    examples:
      - Will you let the pharmacist go?
      - Can Mrs. Rao come out?
      - What about releasing Mrs. Rao?
      - Send the pharmacist out.
    replies:
      - Mrs. Rao goes when I go. She's the last thing between me and that door.
      - Not her. She's last. She says so herself.
  - id: customer
    examples:
      - Who is the customer?
      - Tell me about Mr. Lutz.
      - How old is the old man?
      - What was the old man doing there?
      - Has Mr. Lutz said anything?
    replies:
      - Mr. Lutz. He's eighty something. Came in for a birthday card, five minutes before close.
      - He drove a city bus. He told me he's been robbed by better.
      - { say: "Let me know how he does, okay?", after: release }
  - id: grandmother
    examples:
      - What is your Nan like?
      - Do you live with your grandmother?
      - How old is your grandma?
      - You love your Nan.
      - Your grandmother means a lot to you.
      - Tell me a little about Nan.
      - Talk to me about your Nan.
      - I'd like to hear about Nan.
      - Tell me more about your grandma.
      - What kind of woman is Nan?
      - How did Nan come to raise you?
      - Describe your Nan for me.
      - Tell me what Nan is like.
    replies:
      - I live with her. Same apartment I grew up in, third floor.
      - She cleaned offices thirty years so I could have sneakers.
      - { say: "She's the only one who came, every visiting day.", in: [guarded, listening, open] }
      - She's tough, she's funny, and she never once gave up on me.
  - id: grandmother_here
    examples:
      - Your grandmother is here.
      - Your Nan is outside and she's safe.
      - Your grandmother is asking about you.
      - Would you like to talk to your Nan?
      - Your Nan wants to speak to you.
      - We've been talking with your grandma.
      - Nan is at the cordon with us.
      - Your Nan is being looked after.
      - Nan says that she loves you.
      - Your grandmother is calm, and she's waiting for you.
    replies:
      - Nan's out there? Oh, man. Get her a chair, she's got bad knees.
      - { say: "I'd give a lot to hear her voice. Ask whoever you got to ask.", before: clerk_out }
      - Don't let her see the rifles, okay?
  - id: grandmother_message
    examples:
      - What message would you send your grandmother?
      - Is there a message for your grandmother?
      - What do you want Nan to hear from you?
      - What should we say to Nan for you?
      - What will you say to Nan on the call?
      - Which words should I pass on to your grandmother?
      - What do you need Nan to know?
      - What would you say to Nan if she were listening?
      - Any message for Nan?
      - What's the first thing you'd say to her?
    replies:
      - Tell her it's nothing she did. She'll think it's something she did.
      - That I'm sorry, and I love her. And that I ate, she'll ask.
      - Just that she raised me right. This part's all mine.
  - id: girlfriend
    examples:
      - Do you have a girlfriend?
      - Tell me about Tasha.
      - Are you married?
      - How long have you and Tasha been together?
      - Is there someone special in your life?
      - How did you meet Tasha?
    replies:
      - Tasha. Going on a year. She came through the car wash three times in one week.
      - She's a home health aide. Way too good for me, ask anybody.
      - She's got her own place. She thinks I'm at work.
  - id: girlfriend_contact
    examples:
      - Shall we call Tasha?
      - Do you want to talk to your girlfriend?
      - Tasha is worried about you.
      - We've spoken to Tasha.
      - Should we bring Tasha down here?
      - Would you like Tasha on the phone?
      - Your girlfriend has been asking about you.
      - Tasha is talking to one of our officers.
    replies:
      - Tasha doesn't need the stress. Just tell her I'm in one piece.
      - Only one I'd talk to is my Nan.
  - id: parents
    examples:
      - Where are your parents?
      - Tell me about your mother.
      - Is your father around?
      - What about your mom and dad?
      - Do you have family?
      - Did you know your father?
      - What was your dad like?
      - Do you ever see your mother?
      - Why didn't your parents raise you?
    replies:
      - My mother left when I was little. My father's been in and out, mostly in. It's Nan, really.
      - I get a card from my mother some years. Different state every time.
  - id: siblings
    examples:
      - Do you have brothers or sisters?
      - Are you an only child?
      - Any siblings?
      - Did you grow up with a brother?
      - Have you got a sister?
      - Were there other kids at home?
    replies:
      - { say: "It's just me now. That's a hard subject.", before: little_brother }
      - Some things we don't talk about in my house.
      - { say: "Just Petey. So, just me.", after: little_brother }
  - id: children
    examples:
      - Do you have any kids?
      - Are you a father?
      - Do you want children?
      - Have you got children?
      - Any kids of your own?
      - Is there a son or a daughter?
    replies:
      - No kids running around yet.
      - That's private, man. That's hers to tell.
      - { say: "One on the way. That's my first.", after: baby_coming }
  - id: uncle
    examples:
      - Tell me about your uncle.
      - Who is Ray?
      - How do you get on with Ray?
      - Ray says he can talk sense into you.
      - Should I put your uncle on?
    replies:
      - Ray's a big mouth with a beer in it. That's all you need.
      - Anything Ray tells you, figure the opposite.
  - id: uncle_removed
    examples:
      - We didn't bring Ray here.
      - Your uncle has been taken away.
      - Ray got past the tape and I'm sorry.
      - Ray won't be shouting again.
      - That wasn't our idea, your uncle showing up.
      - Ray has been led away.
      - Your uncle is gone now.
      - Ray had no business shouting at you.
      - What was it like hearing Ray out there?
      - We're keeping Ray away from here.
    replies:
      - That's just like Ray, showing up where he's not wanted. Keep him gone.
      - Nobody'd invite Ray on purpose. I know that.
  - id: floodlights
    examples:
      - I didn't know about the lights.
      - Those are only floodlights.
      - The lights are so everyone can see.
      - Nobody told me they'd turn the lights on.
      - Are the lights bothering you?
      - I'm sorry about the floodlights.
      - The lights weren't my decision.
      - I had no warning about those lights.
      - The lights don't mean anyone is coming in.
      - You should have been told before the lights came on.
      - What did you think when the lights came on?
      - I'm asking them to dim the floodlights.
    replies:
      - When those lights hit, I thought that was it. I thought they were coming in.
      - It comes through the slats like knives. Just warn me next time.
  - id: rang_back
    examples:
      - Thanks for picking up again.
      - We got cut off.
      - I'm glad you answered.
      - You hung up on me.
      - Can we start again?
      - I'm calling back like I said.
    replies:
      - Yeah, well. It's worse in here when it's not ringing.
      - I lost it for a second. I'm back.
  - id: prison
    examples:
      - What was prison like?
      - You've been inside before.
      - How long were you in prison?
      - What were you in for?
      - Do you have a record?
      - Have you been in trouble before?
      - How did you get through prison?
      - What was the worst part of being inside?
      - What has it been like since you got out?
      - When were you released?
    replies:
      - Three years, stolen goods. Never anything violent. Look it up.
      - It's loud, it's boring, and it takes pieces off you. That's the tour.
      - I got out last September and swore that was it.
  - id: parole
    examples:
      - How has parole been going?
      - Do you get along with your parole officer?
      - I've seen your file.
    replies:
      - My parole officer's okay. She's got ninety of us.
      - Every two weeks I go pee in a cup and say I'm doing great.
  - id: work
    examples:
      - What do you do for a living?
      - Do you have a job?
      - Where do you work?
      - How's the car wash?
      - Do you like your job?
    replies:
      - I dry cars at the Sparkle Wash. It's who'll hire me.
      - Minimum wage, and whatever's in the tip box. When it rains I don't get paid.
  - id: training
    examples:
      - I hear you were at barber school.
      - Did you study anything?
      - Did you finish school?
      - Do you have a trade?
      - What are you good at?
      - What did you like about cutting hair?
      - Could you appeal the license decision?
      - Would you still like to be a barber?
      - How did you get into barbering?
      - How did barber school go?
    replies:
      - I got my GED inside, and I did some barber school after. It didn't go anywhere.
      - I'm good with my hands, and I can talk to anybody. You'd think that'd add up to something.
      - { say: "I loved cutting hair, and I'd go back tomorrow. There's an appeal, but it takes a lawyer.", after: license_denied }
  - id: ring
    examples:
      - Your Nan says she lost her ring.
      - Do you know about a missing ring?
      - Your grandmother mentioned her wedding ring.
      - Where is Nan's ring now?
      - Could you get the ring back?
      - Which pawn shop has the ring?
      - Could you tell Nan the truth about the ring?
      - How much would it take to redeem the ring?
      - What do you want Nan to know about her ring?
    replies:
      - { say: "Her ring. Oh, man. That one's hard to talk about.", before: pawned_ring }
      - Just tell her not to worry about it.
      - { say: "It's at the place on Ninth till Monday, three hundred and change. I want her to know she never lost it.", after: pawned_ring }
  - id: boxing
    examples:
      - Do you still box?
      - Tell me about the gym.
      - Who's your favorite fighter?
      - Were you any good in the ring?
      - What do you love about boxing?
      - How did you get into boxing?
      - What do you do at the gym on Sundays?
      - Do you train anybody?
    replies:
      - Six amateur fights, won two. I'm at the gym most Sundays.
      - I like the old counterpunchers. Guys who make you miss.
  - id: cooking
    examples:
      - Can you cook?
      - What do you like to eat at home?
      - What's Sunday dinner like?
    replies:
      - I can do eggs. Nan won't let me near anything else.
      - She cooks for ten, and there's two of us.
  - id: hungry
    examples:
      - Are you hungry?
      - Has anyone eaten?
      - When did you last eat?
      - Do you need food in there?
      - What would you like to eat?
      - Would something to eat help?
      - Could you use some food?
      - How about a meal for everyone?
      - Would cold drinks and pizza help?
      - Shall I see about some dinner?
      - Do the others need to eat?
    replies:
      - { say: "Food would help. Nobody's had dinner, and it's all candy bars in here.", before: release }
      - { say: "I've had nothing since noon.", before: release }
      - { say: "I could eat. Pizza, if we're talking. What's it going to cost me?", before: release }
      - My stomach's too tight to think about it.
  - id: water
    examples:
      - Do you have water?
      - Is anyone thirsty?
      - Is there anything to drink in there?
      - Make sure everyone drinks something.
    replies:
      - There's a cooler full of sodas and water. I'm running a tab.
      - Nobody's thirsty. That's the one thing we got.
  - id: smoking
    examples:
      - Do you smoke?
      - Would you like a cigarette?
      - What brand do you smoke?
      - Are you out of cigarettes?
      - Could you use some cigarettes?
      - Do you want a smoke?
      - Would a pack of cigarettes help?
      - Are you a smoker?
      - Need any smokes?
    replies:
      - I could really use a smoke. Menthols.
      - I picked the one store in town that doesn't sell them.
      - I been meaning to quit. Tonight's not the night.
  - id: heat
    examples:
      - Is it hot in there?
      - Is the air conditioning working?
      - It's a hot night.
      - Is there enough air?
      - It must be stuffy.
    replies:
      - It's an oven. The air shut off on a timer at closing.
      - I'm soaked through. We got one little fan from aisle four.
  - id: layout
    examples:
      - What's the layout in there?
      - Where are you standing?
      - Is there a back door?
      - Are you near the windows?
      - Describe the store for me.
      - Is the door blocked?
    replies:
      - Shutter in front, steel door in back, and that's all the floor plan you get.
      - I'm where nobody can see me. I've seen the movies too.
  - id: bathroom
    examples:
      - Is there a bathroom?
      - Does anyone need the toilet?
      - Can they use the restroom?
    replies:
      - There's a staff toilet. Anybody who asks, goes.
      - Bathroom's covered. I'm not an animal.
  - id: police_outside
    examples:
      - The officers are there to keep everyone safe.
      - There are a lot of police out here.
      - The building is surrounded.
      - What can you see outside?
      - Are the officers worrying you?
    replies:
      - I can see boots under the shutter and a guy on the laundromat roof.
      - That's a lot of overtime for one car wash employee.
      - Long as they stay where they are, I'll stay how I am.
  - id: assault
    examples:
      - Nobody is coming in right now.
      - We're not planning to storm the place.
      - No one wants to rush in.
      - We want to do this by talking.
      - Nobody out here wants to shoot you.
    replies:
      - That's what you'd say either way. But okay. Keep saying it.
      - Talking's good. I'm a talker. Let's stick with that.
  - id: where_to
    examples:
      - Where would you go?
      - What would you do with a car?
      - How far do you think you'd get?
      - What happens after you drive off?
      - Have you thought the car through?
    replies:
      - South. I don't know. I never been past Delaware.
      - I know, there'd be a helicopter. Let me have the idea a minute.
  - id: consequences
    examples:
      - What do you think happens after this?
      - You know you'll be arrested.
      - Are you worried about going back to prison?
      - What are you expecting from the court?
      - How do you see this ending?
      - How would you like tonight to end?
      - What's the best way this could finish?
      - What do you think your options are?
      - What's your plan now?
    replies:
      - Armed robbery, on parole. I can count. It's a lot of birthdays.
      - I see two ways out of here, and I don't like either one.
      - { say: "I'd like it to end with everybody walking. I just can't see the middle part.", in: [guarded, listening, open] }
  - id: credit
    examples:
      - It will count that nobody was hurt.
      - The court will hear that you cooperated.
      - I'll tell them how you've treated people.
      - How this ends matters.
      - You can still make this better.
    replies:
      - You write that down, then. That I didn't hurt anybody.
      - Maybe. I'd like there to be one good line in the report.
  - id: lawyer
    examples:
      - You'll be able to see a lawyer.
      - Do you have a lawyer?
      - You'll get a public defender.
      - Would you like legal advice?
    replies:
      - Last one I had met me in the hallway, ten minutes before. But yeah, I'll need one.
      - I'd want one who learns my name.
  - id: future
    examples:
      - What do you want out of life?
      - You still have a future.
      - What do you hope for?
      - You're still young.
      - Where do you see yourself in ten years?
      - What would you like your life to look like?
      - What do you want after all this?
      - What would you do with a second chance?
      - What are you looking forward to?
    replies:
      - I wanted regular. A job, a couch, somebody mad about the dishes.
      - It's hard to see past that shutter, man.
  - id: regret
    examples:
      - Do you regret this?
      - Do you wish you hadn't done it?
      - Would you take it back?
      - You know this was a mistake.
    replies:
      - I regretted it in the parking lot, and I came in anyway.
      - I'd give anything to be bored at home right now.
  - id: neighborhood
    examples:
      - Are you from around here?
      - Where do you live?
      - Where did you grow up?
      - Do you know this neighborhood?
      - What was it like growing up?
    replies:
      - Six blocks from here, my whole life. Real smart, robbing your own corner.
      - It was okay, growing up. Hydrants, stickball, everybody's grandmother watching.
  - id: age
    examples:
      - How old are you?
      - When's your birthday?
      - You sound young.
    replies:
      - Twenty seven. Twenty eight in November.
      - Old enough to know better. Nan's already got that line covered.
  - id: friends
    examples:
      - Do you have friends you can lean on?
      - Who do you talk to?
      - Who's in your corner?
      - Have you been dealing with this alone?
      - Who supports you?
      - Is there anybody you confide in?
      - Have you got people you trust?
      - Has anyone been there for you?
    replies:
      - Old friends I'm not allowed to see, and new ones I haven't made.
      - I don't tell people stuff. I make a joke and they quit asking.
  - id: sleep
    examples:
      - When did you last sleep?
      - Are you tired?
      - You must be exhausted.
      - Have you been sleeping?
    replies:
      - Couple hours a night, all week. I'm running on fumes.
      - I'm so tired my teeth hurt.
  - id: health
    examples:
      - Are you on any medication?
      - Do you have any health problems?
      - Do you have a condition of your own?
      - Have you ever seen a counselor?
      - Do you have asthma?
      - Do you take anything on prescription?
      - Is your own health okay?
      - Do you suffer from any illness?
    replies:
      - I don't take anything regular. I was a wheezy kid, that's about it.
      - Never saw a shrink. Inside, you ask for one, it goes in your file.
  - id: wearing
    examples:
      - What are you wearing?
      - What do you look like?
      - How will we recognize you?
      - Are you still wearing the mask?
    replies:
      - Gray hoodie, black shorts, skinny. Mask's off. It was too hot.
      - I'm the only one in here who looks guilty.
  - id: hazards
    examples:
      - Are there any explosives?
      - Have you rigged the doors?
      - Is anything in there going to catch fire?
      - Did you set any traps?
    replies:
      - Explosives? I came with a gym bag, man. There's nothing rigged.
      - No traps, no fire. I wouldn't know how.
  - id: cameras
    examples:
      - Why did you cover the cameras?
      - Would you uncover the camera?
      - We can't see inside.
    replies:
      - I put shopping bags on them. I don't like being watched.
      - They stay covered. You want to know something, ask me.
  - id: news
    examples:
      - This is on the news.
      - There are reporters outside.
      - Have you looked at your phone?
      - Has anyone been calling your cell?
    replies:
      - My cell's in the car that left. So I'm missing my own show.
      - Great. Everybody I went to school with gets to say they knew it.
  - id: music
    examples:
      - What music do you like?
      - What do you listen to?
      - Do you watch much TV?
      - What's your favorite movie?
    replies:
      - Old soul records, Nan's fault. And heist movies, which, you know. Misleading.
      - The store music's still going. Same nine songs. That's the real crime.
  - id: faith
    examples:
      - Are you religious?
      - Do you pray?
      - Do you go to church?
    replies:
      - I walk Nan to Mass and wait outside. I been praying some tonight, though.
      - Me and God are on a nodding basis.
  - id: pets
    examples:
      - Do you have any pets?
      - Do you have a dog?
      - Do you like animals?
    replies:
      - Nan's got a cat that hates me. That's it.
      - Always wanted a dog. Landlord says no.
  - id: needs
    examples:
      - Is there anything you need?
      - What can I do for you right now?
      - What would make things easier in there?
      - How can I help?
    replies:
      - { say: "Smokes and something to eat, for starters. And I know nothing's free.", before: release }
      - { say: "I'd like to hear my Nan's voice. That's the truth.", after: release, before: clerk_out }
      - Keep everybody out there real still. And keep talking.
  - id: how_he_is
    examples:
      - How are you feeling now?
      - Are you okay in there?
      - How's it going?
      - How are things with you?
      - How are you holding up yourself?
      - How are you coping?
      - How's your head right now?
      - Are you any calmer?
      - How are you doing after all that?
    replies:
      - Sweating, shaking, talking too much. That's the report.
      - { say: "Better than ten minutes ago. That's a low bar.", in: [guarded, listening, open] }
      - { say: "Tired, man. Just really tired.", in: [listening, open] }
  - id: intent
    examples:
      - Would you shoot anyone?
      - Promise me you won't hurt them.
      - What did you mean, you'll quit being nice?
      - Are you threatening them?
      - Can you keep everybody safe while we talk?
      - Do I have your word that nobody gets hurt?
      - Can I tell my commander that you won't harm them?
      - Will you look after the people in there?
    replies:
      - I talk big. Nobody's getting hurt by me if nobody rushes me.
      - { say: "I don't want to do anything to anybody. I just need you thinking I might.", in: [listening, open] }
  - id: trust
    examples:
      - You can trust me.
      - I'm on your side.
      - I'm here to help you.
      - I care what happens to you.
      - I want you to get out safely too.
    replies:
      - You're on the side with the trucks, man. But go ahead, show me.
      - I'd like that to be true. It'd be a first.
  - id: who_decides
    examples:
      - I'm not the one in charge.
      - My commander makes the decisions.
      - I'm still waiting to hear back.
      - These things take time.
      - I have to run it past my boss.
      - I've put it to the commander, and I'm waiting.
      - It's with my boss now.
      - I need approval for that.
      - That isn't my decision.
      - No word from the commander yet.
    replies:
      - So you're the middleman. Okay. Just don't hide behind it.
      - Everybody's got a boss. Lean on yours a little.
  - id: greeting
    examples:
      - Hello?
      - Hi there.
      - Can you hear me?
      - Is this the pharmacy?
      - Good evening.
    replies:
      - Yeah, I hear you.
      - I'm here. Not like I can step out.
  - id: not_bad
    examples:
      - I don't think you're a bad person.
      - You're not a violent man.
      - You're not a monster.
      - One night doesn't define you.
    replies:
      - Tell it to the guy on the roof. But thanks.
      - I'm not good, man. I'm just not that.
  - id: grandmother_would_say
    examples:
      - What would Nan say about tonight?
      - What would your grandmother want you to do?
      - What advice would Nan give you?
      - How would Nan want this to end?
      - What would your grandma think?
      - Would Nan forgive you?
      - How will Nan take this?
      - What would Nan be asking of you right now?
      - Would your grandmother want you to come out?
      - What does Nan always say when you're in trouble?
    replies:
      - She'd say, you got in there on your feet, you can come out on them.
      - She'd be mad for a day, and then she'd be on the bus to see me.
  - id: want_call
    examples:
      - Would it help to speak to Nan?
      - Shall I ask about a call with your grandmother?
      - Do you want me to try for a call with Nan?
      - Would hearing Nan's voice help?
      - Should I put a call with your grandma to the commander?
      - How would you feel about talking to Nan?
      - Is a call with Nan something you'd want?
      - Who would you most like to speak to?
      - Is there anyone I can call for you?
      - Is there a relative we could contact for you?
    replies:
      - { say: "I'd give a lot to hear my Nan's voice. She's the only one I want.", before: clerk_out }
      - { say: "Nan's the only one I needed. Just look after her.", after: clerk_out }
      - Just Nan. Leave everybody else out of it.
  - id: call_approved
    examples:
      - The commander has approved your call with Nan.
      - The call with your grandmother has been cleared.
      - My boss said yes to the call.
      - I've got the go-ahead for Nan.
      - Good news about the call with your Nan.
      - You're allowed a short call with your grandmother.
      - The answer on Nan is yes.
      - Your call with Nan is still on.
      - They've okayed the phone call.
      - Permission came through for Nan.
    replies:
      - { say: "For real? Okay. So say the deal, start to finish, and I'll give you an answer.", before: clerk_out }
      - Okay. That means a lot, man.
  - id: after_call
    examples:
      - How was it to hear Nan's voice?
      - What did your Nan say to you?
      - How did the call with your grandmother go?
      - How do you feel after talking to Nan?
      - What did Nan ask of you?
      - Did it help to speak to her?
      - How did your Nan sound?
      - Are you okay after that call?
      - What stayed with you from that call?
      - Were you able to tell Nan what you wanted?
    replies:
      - { say: "I haven't had any call yet, man.", before: clerk_out }
      - { say: "Hearing from Nan about finishes me. All she wants is for me to walk out.", after: clerk_out }
      - { say: "I can't get much out, with her. Mostly sorry.", after: clerk_out }
  - id: no_car
    examples:
      - The commander has refused the car.
      - There is not going to be a car.
      - The answer on the car is no.
      - My boss turned down the vehicle.
      - A car isn't going to happen.
      - They won't give you a car tonight.
      - The car is off the table.
      - The answer about the car hasn't changed.
      - I asked about the car, and it was refused.
      - A deadline won't get you a car.
    replies:
      - No car. That's hard to hear, man. But you told me straight.
      - I heard you about the car. I just got nothing else to ask for.
  - id: who_failed
    examples:
      - Who has been screwing you over?
      - Who let you down?
      - Who do you mean by everybody?
      - Who treated you badly?
      - Who hung you out to dry?
      - Who are you angry with?
      - Who did you wrong?
      - Who has failed you?
      - Which people walked out on you?
      - Who burned you before?
    replies:
      - Tonight, my driver. Before that, it's a list, and some of it's family.
      - Pretty much everybody but my Nan.
  - id: on_mind
    examples:
      - Who are you thinking about right now?
      - Who's in your thoughts tonight?
      - Who matters most to you?
      - Who do you feel you've let down?
      - Who are you worried about out here?
      - Who would miss you?
      - Who's waiting for you?
      - Who is important in your life?
      - Who do you care about most?
      - Who depends on you?
    replies:
      - My Nan, mostly. She raised me. And Tasha, my girlfriend.
      - Everybody who ever bet on me. It's a short list.
  - id: more_on_mind
    examples:
      - What else is on your mind?
      - What haven't I heard yet?
      - Tell me the rest of it.
      - What have I missed?
      - What else do you need me to understand?
      - What have you been trying to tell me?
      - What else is going on in your life?
      - What did I blow past?
      - What else is eating at you?
      - Is there more you want to say?
    replies:
      - It's not just tonight, man. My whole life's been coming apart since spring.
      - There's stuff I don't say straight out. I kind of leave it lying around.
      - I've told you more than I ever told anybody.
  - id: keeps_going
    examples:
      - What has kept you going?
      - Who do you stay alive for?
      - What stops you from acting on those thoughts?
      - What got you through before?
      - What do you have to live for?
      - What helps when it gets that dark?
      - Who helps you hold on?
      - How did you survive it the last time?
      - How have you made it this far?
      - What are your reasons for living?
    replies:
      - Nan. It's always been Nan. I couldn't do that to her.
      - Tasha, and the gym. Having someplace I'm expected.
  - id: help_after
    examples:
      - Would you talk to a counselor after this?
      - Will you let us get you some help?
      - I'd like a doctor to hear about those thoughts.
      - There's a crisis worker you could see afterwards.
      - Would you be open to some support when you're out?
      - Will you tell me if those thoughts get stronger?
      - You shouldn't be alone with those thoughts.
      - There are people who can help with that.
      - Have you ever had help with any of this?
      - Could you tell a professional what you told me?
    replies:
      - I never had help like that. I'm not against it, if it's somebody who listens.
      - Saying it out loud beats sitting on it. I'm finding that out.
  - id: feel_safe
    examples:
      - What would make you feel safe?
      - What would you need before you could come out?
      - What would make it easier to open that door?
      - What's stopping you from walking out?
      - What would it take to end this safely?
      - How can I make this feel safer for you?
      - What's holding you back?
      - What do you need from us to walk out?
      - What has to happen before you come out?
      - What would help you feel less cornered?
    replies:
      - I need to know nobody's going to shoot. Tell me every move before it happens.
      - No surprises, and you on the phone the whole way.
      - { say: "These people go first, and somebody hears my side. Then we'll talk about me.", before: clerk_out }
  - id: why_keep
    examples:
      - Why are you holding on to them?
      - What's making it hard to let them go?
      - Why won't you let Dana leave?
      - What do you think happens if they walk out?
      - What are the hostages for?
      - Why do you need them in there?
      - What worries you about releasing someone?
      - What keeps you from sending her out?
      - Why keep the old man?
      - What do you lose by letting one go?
    replies:
      - The people in here are the only reason nobody's come through that wall. I can't give that up for nothing.
      - Every one that leaves, I'm easier to shoot. That's the math.
  - id: marcus
    examples:
      - Tell me about Marcus.
      - What's Marcus like?
      - How did you meet Marcus?
      - How long have you coached Marcus?
      - Is Marcus any good?
      - What does Marcus mean to you?
      - How old is Marcus?
      - Does Marcus have family?
      - What have you taught Marcus?
      - Why does Marcus matter so much?
    replies:
      - { say: "Marcus. Yeah. That one's hard to talk about.", before: first_bout }
      - { say: "He turned up at the gym a year ago and stood by the wall. Ten years old, all elbows, and he never quits.", after: first_bout }
      - { say: "He's a foster kid. I'm the one grown man he's got, and he's the one thing I do right.", after: first_bout }
  - id: marcus_message
    examples:
      - What would you want Marcus to know?
      - What should we tell Marcus?
      - Is there a message for Marcus?
      - What would you say to Marcus?
      - What do you want the boy to hear before his fight?
      - Who could be in Marcus's corner tomorrow?
      - Could somebody else take Marcus to the bout?
      - Shall we get word to the gym?
      - What will Marcus think?
      - How would you explain this to Marcus?
    replies:
      - { say: "I can't think about that without coming apart.", before: first_bout }
      - { say: "Tell Marcus I didn't walk out on him, and keep his left up. Old Gus at the gym can work his corner.", after: first_bout }
      - { say: "That it's nothing he did. He always thinks it's something he did.", after: first_bout }
  - id: petey
    examples:
      - Tell me about Petey.
      - What was Petey like?
      - How old was Petey?
      - What do you remember about your little brother?
      - What do you miss about Petey?
      - Were you and Petey close?
      - What did you and Petey do together?
      - What would Petey say to you?
      - What would you say to Petey?
      - How do you mark Petey's birthday?
    replies:
      - { say: "We don't talk about that in my house.", before: little_brother }
      - { say: "Petey was eight, and the funniest person I ever met. He thought I hung the moon.", after: little_brother }
      - { say: "He'd say quit crying, dummy. And I'd say I'm sorry. Every birthday, that's what I say.", after: little_brother }
  - id: baby
    examples:
      - When is the baby due?
      - Is the baby a boy or a girl?
      - Have you picked a name for the baby?
      - What kind of father do you want to be?
      - What do you want for your daughter?
      - How is Tasha's pregnancy going?
      - What would you want your child to know?
      - How did you feel when you heard about the baby?
      - Are you excited to be a dad?
      - What do you hope for your baby?
    replies:
      - { say: "That's between me and Tasha. It's hard to even say.", before: baby_coming }
      - { say: "It's a girl, in February. I want her to have a father who's around. That's the whole dream.", after: baby_coming }
      - { say: "I was scared to death, and I never been so happy. We were going to name her June.", after: baby_coming }
  - id: girlfriend_view
    examples:
      - How does Tasha feel about you?
      - What would Tasha say about tonight?
      - What would Tasha want you to do?
      - Will Tasha stand by you?
      - Does Tasha know where you are?
      - What would you like to tell Tasha?
      - Is there a message for your girlfriend?
      - Does Tasha know about your troubles?
      - How will Tasha take this?
      - What do you want Tasha to know?
    replies:
      - Tasha loves me, God knows why. I never told her any of this, and she'd want me out of here alive.
      - Tell her I'm sorry, and it wasn't because of her.
  - id: august
    examples:
      - Why is August hard for you?
      - Your Nan says this time of year is difficult.
      - What is it about this month?
      - Does summer bring something back?
      - Did something happen one August?
      - Is there an anniversary around now?
      - Your grandmother says you struggle every August.
      - Why is this a bad time of year?
    replies:
      - { say: "August is a bad month in our house. It has been a long time.", before: little_brother }
      - { say: "It's Petey. It comes around every year like it just happened.", after: little_brother }
  - id: clinic
    examples:
      - Why were you at the clinic?
      - Tasha mentioned a clinic on Thursday.
      - What was Thursday's appointment for?
      - Is Tasha unwell?
      - What did the clinic tell you both?
      - I hear you and Tasha saw a doctor this week.
      - Did you get some news at the clinic?
      - How did the appointment go?
    replies:
      - { say: "Nobody's sick. It's big, though, and it's hard to say out loud.", before: baby_coming }
      - { say: "That was the scan. It's a girl, and she's fine.", after: baby_coming }
  - id: say_sorry
    examples:
      - What would you like to say to Mrs. Rao?
      - Have you apologized to Mrs. Rao?
      - Could you tell the pharmacist you're sorry?
      - What do you want Dana to know?
      - Is there something you'd say to the people in there?
      - How could you make it right with Mrs. Rao?
      - What would you tell Dana's parents?
      - Do you want to apologize to them?
      - What do you owe those people?
      - What would Mrs. Rao want you to do?
    replies:
      - I'd say I'm sorry, and none of them deserved this. The best I can do is get them home in one piece.
      - Sorry's too small, man. But it's what I got.
  - id: released_well
    examples:
      - Mr. Lutz is with the paramedics.
      - The old man is on his way to the hospital.
      - Dana is back with her parents.
      - They're safe because you let them go.
      - Mr. Lutz is being treated now.
      - How does it feel to have let him go?
      - How do you feel now that Dana is out?
      - You did right by Mr. Lutz.
      - The medics are looking after him.
      - What was it like to see her walk out?
    replies:
      - { say: "Nobody's gone anywhere yet, man.", before: release }
      - { say: "I'm glad. It's the first thing I did right all night.", after: release }
      - { say: "It's a weight off. Scarier in here, but a weight off.", after: release }
  - id: walk_through
    examples:
      - Do you want to know what happens when you come out?
      - Shall I explain what the arrest will be like?
      - Do you have questions about coming out?
      - Would it help to go through what happens next?
      - Can I walk you through how it would work?
      - We would agree each step beforehand.
      - Would you like to hear the steps first?
      - We can plan the way out together.
      - Nothing will happen without you knowing first.
      - Want me to describe it before you decide?
    replies:
      - I'd want to hear it, one step at a time. Hearing it's not doing it.
      - Knowing what's coming helps. It's surprises that get people shot.
  - id: why_deadline
    examples:
      - Why five minutes?
      - What happens when your time limit is up?
      - Why the deadline?
      - What's the hurry about the car?
      - What's behind the clock?
      - Why does it have to be so soon?
      - What do you mean by not being nice?
      - What will you do when the time runs out?
      - Can we drop the time limit?
      - Why put a clock on it?
    replies:
      - I don't know, man. A clock's the only thing I got that makes you people move.
      - I'm not going to hurt anybody. I just can't sit here forever.
  - id: breathe
    examples:
      - Take a slow breath with me.
      - Breathe in, and let it out slowly.
      - Can you slow your breathing down?
      - Let's just breathe for a second.
      - Try sitting down for a moment.
      - In through the nose and out through the mouth.
      - Can you get your breath?
      - Do you need your inhaler?
      - How is your breathing?
      - Take a second to steady yourself.
    replies:
      - Okay. I'm breathing. It's tight, but it's going in.
      - In, out. Yeah. That's a little better.
  - id: hardest
    examples:
      - What's the hardest part of this?
      - What's been the worst of tonight?
      - What hurts the most?
      - What's it like in there for you?
      - What gets to you most?
      - Which part is hardest to live with?
      - What has this night been like?
      - What do you feel worst about?
      - What keeps going through your head?
      - What's the toughest thing right now?
    replies:
      - Their faces. I'm the thing they're scared of, and I did that myself.
      - Knowing I was almost clear. Eleven months, and I threw it out in ninety seconds.
  - id: about_him
    examples:
      - Tell me about yourself.
      - Who are you when you're not in there?
      - What kind of person are you?
      - What should I know about you?
      - How would your friends describe you?
      - What are you proud of?
      - What's a normal day for you?
      - What do people get wrong about you?
      - What's your life been like lately?
      - Help me understand who you are.
    replies:
      - I dry cars, I go to the gym, I eat at my Nan's. I been trying real hard to be boring.
      - People see the record and stop reading. I show up when I say I will. I'm proud of that.
  - id: tried
    examples:
      - What else did you try first?
      - Did you ask anyone for help with the money?
      - Was there no other way to get it?
      - Could anybody have lent it to you?
      - Have you tried any assistance programs?
      - Did you tell your parole officer you were in trouble?
      - Does Nan know about the money?
      - Who knows about your money trouble?
      - How long has this been building?
      - Could we get you help with the debt?
    replies:
      - It's been months. I tried everybody I know, and I kept it from Nan. With a record, nobody lends you a dime.
      - If there's real help for Nan, I'd want it. I just never found the door.
  - id: nan_safe
    examples:
      - Is your Nan in danger?
      - Do you want someone to check on Nan?
      - Who will look after your grandmother?
      - Does Nan have anyone else?
      - How is Nan's health?
      - Can Nan manage on her own?
      - What does Nan need from us?
      - Is your grandmother safe at home?
      - Who takes care of Nan when you're away?
      - What will happen to Nan?
    replies:
      - Nan's got bad knees and nobody but me. I'd feel better if somebody kept an eye on her.
      - She'll say she's fine. Don't believe her.
stances:
  frantic:
    lines:
      - Back them off! Back them off right now!
      - I hear something on the roof. What's on the roof?
      - I can't think, I can't think, shut up a second!
      - Everybody stay down! Nobody move!
      - This is bad. This is so bad.
      - You're stalling! I know what stalling sounds like!
      - I'm about to rip this phone out, I swear!
      - Who's at the back door? Somebody's at the back door!
      - Don't push me, man. Not right now.
      - Two minutes! It was supposed to be two minutes!
      - There's no air in here!
      - Too many words! Say it short!
      - I'm not going down like this!
      - My hands are going numb, man!
    rising:
      - No, no, no!
      - Oh, hell no!
  hostile:
    lines:
      - You got a real smooth voice. They teach you that?
      - I got what you want, you got what I want. It's not complicated.
      - I been talked to by cops before. It never once went my way.
      - Nothing's free tonight. Just so we're clear.
      - You're in a truck with air conditioning, I bet.
      - I know the game. You be my buddy, they drill the wall.
      - Keep going. I got nowhere to be.
      - Don't confuse me joking with me folding.
      - I'm not stupid. I did a stupid thing. There's a difference.
      - So far you're all talk.
      - Everybody's real interested in me all of a sudden.
      - You get to go home after this. Think about that.
      - I'm watching that door the whole time you're talking.
      - You got a book open in front of you? What page are we on?
      - I've been hustled by experts, man.
      - Say something I can use.
      - I didn't ask for this phone call.
      - I'm listening with one ear. That's what you get.
    rising:
      - See, there it is.
      - Wow. Okay.
  guarded:
    lines:
      - I'm still here. Don't get excited.
      - You're not the worst cop I ever talked to.
      - I keep running it back, looking for where I could have left.
      - I talk when I'm nervous. You probably noticed.
      - I haven't decided about you.
      - It's weird, the store being this quiet.
      - I'm trying to be businesslike about this.
      - Part of me thinks you're okay. That's the part that gets me in trouble.
      - I never done anything like this. I guess that shows.
      - Every time I calm down, I remember where I am.
      - I'm thinking. It's slow, but I'm thinking.
      - You do right by me, I do right by you. That's all I know.
      - This morning I was a guy with a day off.
      - Go ahead. I'd rather hear you than me.
      - I don't want to be the bad guy here. I know I got the part.
      - There's more to me than this, you know.
      - I keep waiting for the catch.
      - Okay. Keep it slow like that.
      - I'm not promising anything. I'm just not hanging up.
      - Long night, huh?
    rising:
      - Easy, man.
      - Hey. We were doing good.
    settling:
      - Let me breathe a second.
  listening:
    lines:
      - I'm sitting down now. My legs were done.
      - I'm running out of jokes, man.
      - Nobody's talked to me this long in years.
      - I know how it ends. I'm just not ready to get there.
      - I scared people tonight. That's going to stay with me.
      - You've been straight so far. I noticed.
      - I keep thinking if I'd just missed the bus, or something.
      - I wish I'd called somebody this afternoon. Anybody.
      - It's easier, saying stuff to somebody I can't see.
      - I don't feel tough. I never did.
      - My heart's finally slowing down.
      - I want to do the next thing right. Just the next one.
      - Keep talking. It helps.
      - I was so sure there was no other way.
      - I'm not there yet. I'm closer.
      - Funny. I don't even want the money now.
      - I got a lot of people to say sorry to.
      - I'm with you. Go on.
    settling:
      - Hang on, I'm sliding down the wall here.
  open:
    lines:
      - I'm done running the show. I was lousy at it.
      - I just want everybody home.
      - I'm glad it was you on the phone.
      - I'll take what's coming. I just want to get to it in one piece.
      - Stay on with me, okay?
      - I said sorry to Mrs. Rao. She nodded.
      - I feel about a hundred years old.
      - Tell me what's next, and go slow.
      - I never thought I'd trust a cop. Don't spread it around.
      - It's quiet in my head, first time all night.
      - I'd like to do one thing tonight Nan could stand to hear about.
      - I'm scared of that door. But I'm looking at it.
      - You didn't have to treat me like a person.
      - I'm okay. I'm shaky, but I'm here.
      - I keep thinking about cold water and a regular morning.
      - Whatever you think, I'll hear it.
    settling:
      - Give me a second.
reactions:
  reflection:
    - Yeah. I hear you.
    - Right. You got it.
    - That's what I'm saying.
    - { say: "Yes! So tell them that!", in: [frantic, hostile] }
    - { say: "Yeah. Look at you, listening.", in: [hostile, guarded] }
    - Yeah. That's the size of it.
    - Yeah, man. That's how it is.
    - Okay. Yeah.
    - { say: "Yeah. I know.", in: [guarded, listening, open] }
    - You're not wrong.
    - { say: "Yeah. You been paying attention.", in: [guarded, listening, open] }
    - { say: "Yeah. I can't argue with that.", in: [guarded, listening, open] }
    - { say: "Yeah. That helps, man.", in: [listening, open] }
    - { say: "I know it.", in: [listening, open] }
    - True.
    - Yeah. That's fair.
  emotion_label:
    - { say: "Yeah! Anybody would be!", in: [frantic, hostile] }
    - Yeah. It's getting to me.
    - Yeah. It shows, huh?
    - Yeah, man. It's a lot.
    - Yeah. Big time.
    - Yeah. Right in the gut.
    - Yeah. I won't lie about that.
    - You got that right, man.
    - Yeah. It's rough.
    - No kidding.
    - Yeah. That's where I'm at.
    - { say: "Yeah. It's heavy.", in: [guarded, listening, open] }
    - { say: "Yeah. You get it.", in: [guarded, listening, open] }
    - { say: "It does get to me.", in: [guarded, listening, open] }
    - { say: "Yeah. Thanks for seeing it.", in: [listening, open] }
    - { say: "Yeah. It's hard, man.", in: [listening, open] }
  open_question:
    - That's a big question, and I can't get my head around it right now.
    - I heard the question. I just don't have an answer yet.
    - I don't have a good answer for that, man.
    - Fair question. My head's too full to get into it.
    - Ask me that again in a bit. I can't think it through yet.
    - I'd have to think about that one, and it's a bad night for thinking.
    - { say: "I'm not ducking you. I just don't know how to answer that.", in: [guarded, listening, open] }
  closed_question:
    - I can't answer that one right now, man.
    - I heard you ask. I just can't say.
    - I'm going to skip that question for now.
    - I honestly don't know the answer to that.
    - { say: "I can't do questions right now!", in: [frantic, hostile] }
    - That's a fair thing to ask. I don't know yet.
  introduction:
    - { say: "Okay, negotiator. I'm listening.", before: floodlights_on }
    - { say: "Great. I got my own cop.", before: floodlights_on }
    - { say: "All right. I know who I'm talking to, at least.", before: floodlights_on }
    - { say: "I know it's you. That shook me up, man.", after: floodlights_on }
    - { say: "Yeah, I know your voice. Just warn me next time.", after: floodlights_on }
    - Okay. I hear you, man.
  affirmation:
    - Don't butter me, man. But okay.
    - Yeah, well. I'm trying.
    - I don't hear that a lot.
    - Put that in the report.
    - Thanks. I mean, whatever. Thanks.
    - That's nice of you to say, considering.
  encourager:
    - Yeah. So.
    - That's where I'm at.
    - I'm getting to it.
    - You really just listen, huh?
  apology:
    - Okay. I heard that.
    - All right. I'll take it.
    - Sorry, from a cop. That counts for something.
    - { say: "Thanks for saying it, man.", in: [guarded, listening, open] }
  honest_limit:
    - Not what I wanted. But it's straight.
    - Okay. I'd rather know.
    - At least you don't blow smoke.
    - Fine. I can work with the truth.
  proposal:
    - { say: "Slow down. I'm not there.", in: [frantic, hostile] }
    - I hear what you're asking. I'm not saying yes.
    - Spell it out, man. What exactly do you want me to do?
    - { say: "Maybe. Ask me straight, and I'll give you a straight answer.", in: [guarded, listening, open] }
    - { say: "I'm not saying no. Tell me who does what.", in: [listening, open] }
  directive:
    - Don't give me orders. I had three years of orders.
    - You're not my C.O., man.
    - Try asking.
    - That voice, right there. Don't use that voice.
  dismissal:
    - Oh, it's no big deal? Come switch with me.
    - Don't wave me off, man.
    - Easy for you to say, out there.
  threat:
    - Go ahead, then! See how that goes for everybody!
    - There it is. There's the real you.
    - You threaten me, with people in here? Are you crazy?
  insult:
    - Nice. Real professional.
    - I been called worse by family.
    - Say that again and you're talking to nobody.
  trade:
    - That's not a trade I want. Try again.
    - You got to do better than that.
  time_pressure:
    - Oh, now we're watching the clock? Fine. I'm watching it.
    - Don't talk to me about time!
  broken_deal:
    - We had a deal! I knew it. I knew it!
    - You shook on it, man. That's it for your word.
  brushed_past:
    - I hand you that, and you go right back to shopping?
    - Wow. I never told that to anybody, and you just stepped over it.
    - Hold up. Did you even hear what I said?
    - That was my life, man. Give it a second before the next thing.
  pressing:
    - Quit leaning on me.
    - You asked already, man.
    - Again with this?
    - Ease up.
    - I heard you before.
    - Pushing won't do it.
    - Man, you don't quit.
gists:
  hold_on:
    - Go ahead. I'll be here. Obviously.
    - Don't be long. I get ideas.
  own_life:
    - Huh. You got a whole life out there.
    - Okay. That's more than a cop ever told me.
  procedure:
    - Okay. I like knowing how it works.
    - All right. Keep explaining stuff before it happens.
  news:
    - Okay. Better I know.
    - Huh. All right. Keep it coming.
  no_hurry:
    - Good. I don't do well rushed.
    - Okay. That helps, actually.
  sympathy:
    - Yeah. It's been a lot.
    - Thanks. Most people figure I had it coming.
  thanks:
    - Yeah, sure.
    - Don't mention it. Actually, do. To the judge.
    - You're welcome, I guess.
  offer:
    - Maybe. What's it cost me?
    - I'll keep that in my pocket.
  challenge:
    - Ouch. Okay. Maybe.
    - You think I haven't told myself that?
  ask_feeling:
    - Like I swallowed a car battery.
    - All of it at once, man. I can't sort it.
  ask_leave:
    - If it's just talk, go ahead.
    - Sure. Ask.
  remark:
    - Okay. I hear you.
    - Huh. All right.
    - If you say so, man.
    - I'm taking that in.
    - Noted.
    - Yeah, I don't know what to do with that.
lines:
  asides:
    - Look, whole other thing.
    - You want to hear something stupid?
    - Man, my head's all over the place.
    - And get this.
    - This has got nothing to do with nothing.
  opening:
    - say: Hello? Oh, man. Oh, man, they're everywhere. Are they going to shoot? I'm shaking so bad I can't hold the phone.
      feeling: fear
      pickUp: You're scared that they'll shoot, and you're shaking.
    - say: What? What do you want? I am so sick of getting screwed by everybody, and now I get you!
      feeling: anger
      pickUp: You're angry. It feels as if everybody has let you down.
    - say: I know. I know what I did. Holding up a drugstore, like some lowlife. I make myself sick.
      feeling: shame
      pickUp: You're ashamed of what you've done tonight.
  reopening:
    - Yeah. I'm on.
    - Okay. I picked up.
    - I'm here.
  last:
    - That's it. Lose this number.
    - Nope. I'm hanging up before I say something.
  pushes:
    - { say: "And get those guys off the roof. Will you pull them back?", seeks: withdrawal }
    - { say: "Promise me nobody lays a hand on me. Can you promise that?", seeks: no_harm }
    - { say: "If I come out, I get to go home and see my Nan first. Promise?", seeks: reunion, in: [guarded, listening, open] }
    - { say: "Are you going to be straight with me, even when it's bad?", seeks: honesty }
    - { say: "If we get cut off, you call right back. Okay?", seeks: call_back }
    - { say: "Don't hand me to some other guy. You staying on?", seeks: stay_on_line }
    - { say: "What I tell you, that stays with you, right?", seeks: secrecy, in: [guarded, listening, open] }
    - { say: "Nobody's had dinner in here. Can you send some food?", seeks: food, before: release }
    - { say: "Tell your boss I haven't hurt anybody. Will you do that?", seeks: pass_on }
  questions:
    - say: Who else is on this line?
      pickUp: My team can hear us. I won't hide that from you.
    - say: You ever do one of these that went okay?
      pickUp: Most of these end with everyone walking out, and that's what I want tonight.
    - say: What would you do, if you were me?
      in: [guarded, listening, open]
      pickUp: I can't know what it's like in there. I think I'd keep talking.
    - say: You think I'm a bad guy?
      in: [guarded, listening, open]
      pickUp: I think you did a bad thing tonight, and that you don't want anyone hurt.
  tests:
    - You even listening? What did I just say?
    - Say it back to me. What did I tell you?
  insists:
    - Hey. I asked you something.
    - You skipped my question, man.
    - Nice dodge. Answer me.
  nods:
    - Yeah.
    - Right.
    - That's it.
    - Exactly.
  shrugs:
    - That's a fortune cookie, man.
    - You say that to all the robbers?
    - Sure. I guess.
  corrects:
    - No. That's not it.
    - What? No, man.
    - You got that backwards.
  forgives:
    - Okay. At least you own it.
    - It's fine. Go again.
  puzzled:
    - What are you even talking about?
    - Did you get the right number?
  wrongName:
    - Who's that? I told you what to call me.
    - Wrong guy, man.
  noMore:
    - That's all I got on that.
    - I'm tapped out on that one.
    - That's the whole story, man.
    - You heard all of it.
  silence:
    - Hello? Don't go quiet on me.
    - What's going on? Why'd you stop?
    - You there? Quiet makes me nervous.
    - Yo. You fall asleep?
  windDown:
    - This cordless is beeping at me. I got maybe a minute of battery.
  unheard:
    - What? You cut out.
    - Say again? This phone's junk.
ownFeelings:
  fear:
    - I'm scared, man. That's what this is.
    - I'm terrified. Everything else is just noise.
  anger:
    - I'm mad. At him, at you, at all of it.
    - I'm pissed off, is what I am.
  shame:
    - I'm ashamed, okay? I can't stand myself.
    - I'm disgusted with myself. That's what it is.
people:
  - { called: Marcus, pronoun: he, words: [Marcus] }
  - { called: Petey, pronoun: he, words: [Petey, little brother] }
