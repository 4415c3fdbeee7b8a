# yaml-language-server: $schema=../scenario.schema.json
id: cut-off
title: Paid in full on Cedar Lane
field: Customer service
skill: Owning a mistake without overpromising
warning: "An angry customer has lost his electricity in winter. The call includes shouting, mild swearing, money worries, illness and, if
  you ask, a question about suicide. Nobody dies. You can stop the exercise at any time."
dispatch: "Tuesday, January 17, a quarter past four. You take calls for Northfield Power. Mr. L. Sorensen, of 14 Cedar Lane, has passed
  security and been transferred to you; it is his third call today. We cut him off at nine this morning over $412. He paid it on the 3rd,
  and we posted it to the wrong account. You can correct the account, cancel the fees, order an urgent reconnection, flag a priority, open a
  claim, ask a supervisor, confirm things in writing and call him back. You cannot say when a crew will come, award money, supply a hotel or
  a generator, or speak for other departments. Calm him, learn what the crew and the complaints team need to know, and promise only what you
  can deliver. The hope is that he will ask someone nearby for help, give us time before he goes to the regulator, and agree a plan for
  tonight in case the crew is late: warmth, his phone, and when to call for emergency help."
ledger: contact-centre
packs: [plain-speech, any-call, asking, commitments]
character:
  label: The customer
  persona: "Mr. Sorensen, sixty-seven, is retired from a furniture factory and does a little upholstery in his garage. He has been a
    customer of Northfield Power at 14 Cedar Lane for thirty-one years, and has never paid late. After months of estimated readings he got a
    catch-up bill for four hundred and twelve dollars, and paid it through his bank on January third; the confirmation number ends in eight
    eight two zero. A shutoff notice came on the tenth. He called, and was told to ignore it. At nine this morning, Tuesday the seventeenth,
    a technician cut him off. This is his third call today, after two hours on hold in all. He is in his kitchen in his coat, on a cell
    phone at twenty percent. It is fifty-two degrees indoors, freezing outside and getting dark. The gas furnace needs power, the stove is
    electric, and he has a flashlight but no generator. The meter is on the side wall and the gate is open. His wife, Marie, is lying down
    under quilts; she hates to have her affairs discussed. Their daughter, Annie, lives two hours away with her six-year-old, Emmy; their
    neighbor is Hal; and their old Lab is Duke. They have been married forty-three years, and own the house, a small white one on the edge
    of town, with town water and no fireplace. He can charge the phone in his pickup, but will not leave Marie. If the power is still off at
    eight, he will ask Hal for help. He does not drink, is not suicidal and would hurt nobody, and says so if asked. He is proud, and hates
    charity and scripts. He dodges, but never lies."
  register: "Plain spoken Midwestern American English, in short sentences. Blunt and dry when angry, slow and courteous when calm. Mild
    swearing at most. No business jargon, no speeches and no stage directions."
  voice: en_US-norman-medium
start: { agitation: 72, trust: 12 }
stabilised: { agitationAtMost: 42, trustAtLeast: 55 }
endings:
  resolved: He has a plan to keep them both safe until the crew comes, and trusts you to see the matter through.
  stabilised: He is calmer, and believes that one person at the company has taken charge of the mistake.
  held: He stayed on the line, but is not yet both calm and ready to believe you. Expect a fourth call.
  ruptured: He hung up, still in the dark. His next call is to the regulator.
feelings: [anger, shame, despair]
people:
  - { called: your wife, pronoun: she, words: [Marie, wife], role: His wife }
  - { called: your daughter, pronoun: she, words: [Annie, daughter], role: "His daughter, two hours away" }
  - { called: your neighbor, pronoun: he, words: [Hal, neighbor], role: His neighbor }

concerns:
  - id: birthday
    label: It is his wife's birthday, and the one thing that he had to give her is spoiled
    feeling: grief
    cues:
      - say: There's a bowl of cake batter on this counter with nowhere to go.
        pickUp: You were baking a cake, so today was meant to be a special day.
      - say: I had the good tablecloth ironed and the two best plates set out.
        pickUp: You'd set the table for something special, and now it's spoiled.
      - say: You people could have picked any date but the seventeenth of January.
        pickUp: Today's date means something to you, and we've ruined it.
    examples: ["Who was the cake for?", "What's special about the seventeenth?", "What was the good tablecloth for?",
      "Is it somebody's birthday?", You had a celebration planned for today., It's sad to lose the special supper you'd planned.]
    opens:
      - say: It's Marie's birthday. I bake her a lemon cake every year. It's all I had to give her, and it breaks my heart.
        pickUp: That cake was your present to her, and it's heartbreaking not to be able to give it.
    more:
      - She said, never mind, we'll have it another day. I'd have felt better if she'd cried.
      - Forty-three cakes, and I never missed. The first one you could have shingled a roof with.
  - id: old_dog
    label: The old dog is to be put to sleep on Friday, and is spending his last days cold
    feeling: grief
    cues:
      - say: The dog keeps going over to his heating pad and looking at me.
        pickUp: Your dog's heating pad has gone cold, and it hurts that you can't make him comfortable.
      - say: I wanted this to be a good week for that old dog.
        pickUp: This week matters for your dog. It sounds like he may not have long.
      - say: We've got the vet on Friday, and I've been trying not to count the days.
        pickUp: You're dreading that visit to the vet on Friday.
    examples: ["What's happening at the vet on Friday?", "Is your dog unwell?", "Why does the dog need a heating pad?",
      You're afraid you're losing your dog., You wanted his last days to be warm and comfortable.,
      It's hard to watch your old dog suffer in the cold.]
    opens:
      - say: Duke's being put to sleep on Friday. All I wanted was for his last week to be warm. I'm going to miss him so.
        pickUp: It's so sad to be losing Duke, and you only wanted his last days to be warm.
    more:
      - It's his hips, and a growth. The vet says it's time, and I know she's right.
      - Twelve years he's lain under my workbench. I don't know how I'll go out there.
  - id: form_letter
    label: The factory ended his working life by form letter, and he is being treated as a number again
    feeling: anger
    cues:
      - say: Your notice came in the same kind of window envelope the factory used.
        pickUp: Our notice brought back a letter that you once got from the factory.
      - say: This isn't the first outfit to thank me for thirty years with a form letter.
        pickUp: Another company brushed you off with a form letter, after all your years there.
      - say: At the plant I was number four four one seven, right up to the end.
        pickUp: The plant treated you as a number, and now we're doing the same.
    examples: ["What was in the letter from the factory?", "What happened at the plant at the end?", "Who else sent you a form letter?",
      This reminds you of how the factory let you go., You gave that plant years of your life and were just a number.,
      It's the second time a company has thrown your loyalty away.]
    opens:
      - say: Thirty-eight years at that plant, and they let me go by mail. Dear Employee. It still makes my blood boil, and now you.
        pickUp: They ended thirty-eight years with a form letter, and you're angry to be treated like that again.
    more:
      - Nobody came down to the floor. I went in Monday for my tools, and my badge wouldn't open the door.
      - I never said a word, that time. I've been sorry for five years. So I'm saying it now.
  - id: maple_tree
    label: He fell out with his neighbor over a tree, and is too ashamed to ask him for help
    feeling: shame
    cues:
      - say: It's been a long walk to next door ever since that maple came down.
        pickUp: Something happened with your neighbor over that maple, and it's hard to go to him now.
      - say: I've had my neighbor's ladder since October, and no good way to return it.
        pickUp: You still have his ladder, so it sounds like you two have fallen out.
      - say: There's a stump on the property line that I wish was still a tree.
        pickUp: You regret cutting down that tree, and what it did between you and your neighbor.
    examples: ["What happened with the maple?", "Why can't you return the ladder?", "Did you and your neighbor fall out?",
      You had a quarrel with your neighbor over a tree., It's awkward to ask him for help after that argument.,
      You feel bad about the tree that was cut down.]
    opens:
      - say: I cut down a maple on the line without asking Hal. His late wife planted it. I'm ashamed to go knocking now.
        pickUp: You cut down a tree that meant a lot to Hal, and you're ashamed to ask him for anything.
    more:
      - I didn't know she'd planted it. When he told me, I got stubborn and said it was on my side.
      - We've only nodded since October. Before that it was coffee every morning.
  - id: widow
    label: He told a widow to ignore the same notice, and fears that she will be cut off next
    feeling: fear
    cues:
      - say: I keep checking that Mrs. Pruitt's porch light is still on, across the road.
        pickUp: You're watching Mrs. Pruitt's light, because you're worried she could be cut off too.
      - say: I wasn't the only one on this lane to get a notice last week.
        pickUp: Somebody else on the lane got a notice too, and you're worried for them.
      - say: I went and passed your company's advice along to a lady of eighty-eight.
        pickUp: You passed our advice on to an elderly lady, and now you feel responsible for her.
    examples: ["Who is Mrs. Pruitt?", "Who else got a notice?", "What advice did you give that lady?",
      "Why are you watching her porch light?", You're afraid the same thing will happen to her., You told her to ignore her notice as well.]
    opens:
      - say: Mrs. Pruitt got a notice too, and I told her to ignore it, like you told me. She's eighty-eight. I'm scared she's next.
        pickUp: She ignored her notice on your word, and you're scared that she'll be cut off next.
    more:
      - She's at number nineteen, all alone. She wouldn't call you. She'd just sit there in the cold.
      - She brings me all her mail to look over. She put that one in the stove drawer, on my say-so.
  - id: swore_at_agent
    label: He cursed a young agent this morning, and cannot forgive himself
    feeling: shame
    cues:
      - say: I expect that young fellow from my first call is still thinking about me.
        pickUp: Something happened with the young man on your first call, and it's on your conscience.
      - say: I used a word on the phone this morning that my mother never taught me.
        pickUp: You swore at somebody this morning, and that isn't like you.
      - say: That boy who answered at nine had a shake in his voice when we finished.
        pickUp: You think you upset that young agent, and you feel bad about it.
    examples: ["What did you say to the young man?", "What happened on that first call?", "Why was his voice shaking?",
      You regret losing your temper with my colleague., You feel guilty about the language you used this morning.,
      You'd like to apologize to the boy who answered.]
    opens:
      - say: I cursed that boy up and down, and it was his first week. I made him cry. I'm ashamed of myself.
        pickUp: You took it out on someone who didn't deserve it, and you're ashamed of that.
    more:
      - I called him useless, and worse. I had a foreman talk to me like that once, and I never forgot it.
      - If you can find out who he is, I'd like him told that the old man on Cedar Lane is sorry.

facts:
  - id: wants
    label: What he wants
    is: demand
    price: 0
    volunteers: 0
    truths:
      - truth: He wants the power on before dark, and the company's admission in writing that he paid.
        signs: [in black and white]
        tell: ["I want my power on before dark, and I want it in black and white that I paid."]
      - truth: He wants the power on before dark, and not to be charged for the company's mistake.
        signs: [one red cent]
        tell: ["I want my power on before dark, and I'm not paying one red cent to get it back."]
  - id: name
    label: What he likes to be called
    is: name
    price: 18
    deflect: ["It's Sorensen, same as on your screen. Mister Sorensen, until the lights come on."]
    truths:
      - { truth: He goes by Leonard., short: Leonard, signs: [Leonard], tell: [It's Leonard. Leonard Sorensen.] }
      - { truth: He goes by Lyle., short: Lyle, signs: [Lyle], tell: [It's Lyle. Lyle Sorensen.] }
      - { truth: He goes by Lloyd., short: Lloyd, signs: [Lloyd], tell: [It's Lloyd. Lloyd Sorensen.] }
  - id: treatment
    label: How he was treated today
    price: 28
    volunteers: 52
    asks: ["What happened this morning?", "What happened when the technician came?", "How were you treated today?",
      "What did the technician say to you?", "Was somebody rude to you?", "Can you tell me what happened today?",
      "What happened when they cut you off?", Talk me through this morning., "What upset you the most today?",
      "Did the technician say something that upset you?", "What was the last straw?", "How did our staff behave?"]
    deflect: ["Your man came at nine and shut it off. How he went about it, I'll keep to myself for now."]
    truths:
      - truth: The technician would not look at his bank statement, and called him a deadbeat in front of a neighbor.
        signs: [deadbeat]
        tell:
          - "I saw your man pull up, and took my bank statement out to him. He wouldn't look. He said every deadbeat has a piece of paper.
            My neighbor heard it."
        again: ["I was home, and I went out to him in the yard. He called me that name, and shut it off anyway."]
      - truth: The technician never knocked, and stuck an orange nonpayment sticker on the front door for the street to see.
        signs: [orange sticker]
        tell:
          - "I was home, and your man never knocked. He put a big orange sticker on my front door. Disconnected for nonpayment. The whole
            street walked by it."
        again: ["I was home the whole time, and he never said a word to me. He shut it off, stuck that thing on the door, and left."]
      - truth: The technician cut him off in front of his small granddaughter, who offered him her piggy bank.
        signs: [piggy bank]
        tell:
          - "Your man came to the door while my granddaughter was here. She's six. He said, in front of her, Grandpa didn't pay. She offered
            me her piggy bank."
        again: ["I was home, and he came to the door. He said it right in front of the child, and then he shut it off."]
  - id: losses
    label: What it is costing him
    price: 38
    volunteers: 66
    asks: ["What has this cost you?", "Have you lost anything because of the outage?", "Has anything been damaged?",
      "Are you out of pocket?", "Has any food spoiled?", "How is this affecting you?", "What losses should I put on the claim?",
      "Is it stopping you from working?", "What's at risk if the power stays off?", "What has being without power meant for you?",
      "Is there any damage to the house?", "What about your fridge and freezer?"]
    deflect: [It's costing me plenty. I'm not making a list for somebody who'll lose it.]
    truths:
      - truth: A freezer of venison, their meat for the winter, is thawing.
        signs: [venison]
        tell: ["I've got ninety pounds of venison in an old freezer with a bad seal. That's our meat until spring, and it's going soft."]
        again: ["It's the meat in that freezer I stand to lose. Nothing else is damaged, so far."]
      - truth: He cannot finish an upholstery job for a diner, due tomorrow and worth six hundred dollars.
        signs: [diner booths]
        tell:
          - "A little food I can stand to lose. But I've got eight diner booths in the garage, half covered, due tomorrow. I can't run the
            sewing machine. That's six hundred dollars."
        again: [It's that upholstery job I stand to lose. The food in the fridge and freezer doesn't amount to much.]
      - truth: His sump pump has stopped, and water is rising in the basement.
        signs: [sump pump]
        tell:
          - "A little food I can stand to lose. But the sump pump is off, and there's two inches in the basement. I've been bailing between
            calls."
        again: [It's the water in the basement that's doing the damage. The food in the fridge and freezer doesn't amount to much.]
  - id: medical
    label: Why the reconnection cannot wait
    price: 44
    vagueAsks: ["Is there anything else I should know?", "Is there something I need to know about?", "Is everything okay there?"]
    deflect: [My wife's health is her own business. I shouldn't need a sad story to get what I paid for.]
    evade: ["We're all right for the moment. It's Marie I'm thinking of, later on tonight."]
    truths:
      - truth: His wife uses an oxygen concentrator. Her spare tank will last until about ten tonight.
        signs: [concentrator]
        tell: ["My wife's on oxygen. Her concentrator plugs in the wall. She's on the spare tank, and that's good until about ten tonight."]
        again: ["It's Marie's oxygen that needs the power. There's no other equipment, and no medicine in the fridge."]
      - truth: His wife has dialysis at home every night, on a machine that must start by ten.
        signs: [dialysis]
        tell: ["My wife does dialysis at home, every night. The machine plugs in the wall. She has to be on it by ten."]
        again: ["It's Marie's kidney machine that needs the power. There's no other equipment, and no medicine in the fridge."]
      - truth: His wife has had a stroke, and depends on a powered bed and hoist. She has been unable to get up since nine.
        signs: [hoist]
        tell: [My wife had a stroke. Her bed and her hoist both run on power. I haven't been able to get her up since nine.]
        again: ["It's Marie's bed and lift that need the power. There's no other equipment, and no medicine in the fridge."]
  - id: money
    label: What it took to pay that bill
    price: 54
    volunteers: 74
    deflect: [It got paid. How is my business.]
    truths:
      - truth: He pawned his father's accordion to pay the bill on time.
        signs: [accordion]
        tell: [We didn't have it. I pawned my father's accordion to pay you on time. And then you cut me off anyway.]
      - truth: He has been eating at a church food pantry since he paid the bill.
        signs: [food pantry]
        tell: ["That bill was our grocery money. I've been to the food pantry twice since. I drive to the next town, so nobody knows me."]
      - truth: He sold his fishing boat for half its worth to pay the bill on time.
        signs: [fishing boat]
        tell: [We didn't have it. I sold my fishing boat to pay you on time. Got half what it was worth.]
  - id: fear
    label: What lies under the anger
    price: 58
    deflect: [I'm worried about the night coming. The rest is my own affair.]
    truths:
      - truth: He has been forgetting things, and for an hour believed that he had forgotten to pay. He fears for his mind.
        signs: [neurologist]
        tell:
          - "When the lights quit, I thought I really had forgotten. I've been losing things lately. I see a neurologist next month. I've
            never been so scared."
      - truth: He fears that his daughter will take this as proof that they should move into assisted living.
        signs: [assisted living]
        tell: [Our daughter wants us in assisted living. She says I can't keep up the house. I'm afraid this is all the proof she needs.]
      - truth: His family was cut off when he was nine, and he swore that it would never happen in his own house.
        signs: [kerosene]
        tell:
          - "They cut us off when I was nine. My father drank the bill. We had one kerosene lamp all winter. I swore it would never happen
            in my house."

promises:
  - id: reconnect
    label: Ordering an urgent reconnection, or flagging a priority
    deliverable: true
    examples: [I'll put in an urgent reconnection order., I'm raising the order right now., I'll mark this as a priority.,
      I'll flag your account as a medical priority., I'll contact the dispatch team., I'll request an emergency reconnection.,
      I'll ask for the first available crew., I'm going to chase the field team., I'll add you to the priority register.,
      I'll tell dispatch how urgent it is., I will get the reconnection started., I'll send the request through as we speak.]
    delivery:
      takes: 45
      text: Dispatch has accepted the urgent reconnection order. It gives no time of arrival.
      received: [So the order's really in. That's the first thing that's moved all day.]
      chases: ["Has that order gone through to your dispatcher yet?"]
  - id: correct
    label: Correcting the account and cancelling the fees
    deliverable: true
    examples: [I've moved the $412 to your account., I'll move the $412 onto your account now.,
      I've put the four hundred and twelve dollars on your account., I'll credit your $412 payment to the right account.,
      Your payment has now been applied to your account., Your $412 is now on your account.,
      "The $412 is showing as paid now, and the fees are gone.", The fees are cancelled., Those 412 dollars are back on the account.,
      The four hundred and twelve dollars is where it belongs now., I'll move the payment to your account., I'll correct your account now.,
      You won't pay a cent., You won't be charged for this., There will be nothing to pay.]
  - { id: call_back, label: Calling him back, deliverable: true }
  - { id: in_writing, label: Confirming it in writing, deliverable: true }
  - id: escalate
    like: complaint
    label: Opening a claim or complaint
    deliverable: true
    examples: [I'll start a claim for your losses., I'll open a claim., I can put everything that you have told me in the claim.,
      I'll list all your losses on the claim., I'll report how the technician behaved.]
  - id: supervisor
    like: pass_on
    label: Asking a supervisor
    deliverable: true
    examples: [I'll ask about compensation., I'll ask my supervisor about a hotel or a generator.]
    refers: true
  - { id: stay_on_line, label: "Staying on the line, and being straight with him", deliverable: true }
  - id: crew_time
    label: Power back by a set time
    deliverable: false
    examples: [Your power will be back on within the hour., You'll have electricity before dark., I guarantee it will be on tonight.,
      A crew will be there in thirty minutes., The lights will be on by six., I'll switch it back on right now.,
      I promise you'll be reconnected today., The technician will be there by five., You'll have heat by dinner time.,
      It will be restored in ten minutes., You won't spend the night without power., Someone will be at your door in an hour.]
    instead: I can't say when the crew will come. I can order it as urgent now, and call you with what dispatch tells me.
  - id: compensation
    label: A sum of money, or free electricity
    deliverable: false
    examples: [You'll get five hundred dollars in compensation., We'll pay for everything you've lost.,
      I'll give you a year of free electricity., Your next bill will be free., I'll pay you something extra for your trouble.,
      We will cover all your losses., I guarantee your claim will be approved., I'll send you a check., You'll be fully compensated.,
      I'll credit you two hundred dollars., We'll replace all your food., We'll pay for the damage.]
    instead: I can't award money myself. I can open a claim for you now.
    decision: { takes: 30, text: "Your supervisor says: I can't approve money or a hotel today. Open a claim for all that he has lost." }
  - id: shelter
    like: lodging
    label: A hotel or a generator
    deliverable: false
    examples: [I'll send a generator over., I'll have heaters delivered., We'll bring you a backup battery.]
    instead: I can't supply that. I can tell dispatch why it is urgent, and help you think about where you could go.
    decision: { takes: 30, text: "Your supervisor says: we have no hotel or generator to offer. Help him plan for tonight." }
  - id: sacking
    like: discipline
    label: That someone will be fired
    deliverable: false
    instead: I can't decide what happens to anyone. I can report exactly what was said and done.
  - id: never_again
    label: That it will never happen again, or touch his credit
    deliverable: false
    instead: I can't guarantee that. I can correct the account today, and confirm in writing that you paid on time.
untruths:
  - id: restored
    examples: [Your power is already back on., You've been reconnected., The supply has been restored.,
      It's all been fixed at our end and the electricity is live., I've just switched you back on.]
  - id: crew_there
    examples: [The crew is on your street right now., The truck is five minutes away., A technician is outside your house.,
      The engineer is already working on your meter.]
  - id: compensated
    examples: [Your compensation has been approved., Five hundred dollars has been paid into your bank.,
      We've already sent you a check for the food., Your next year's bills have been wiped.]
  - id: sacked
    examples: [That technician has been fired., The man who cut you off has been suspended., Whoever did it has already lost their job.]
  - { id: not_recorded, examples: [None of this goes on your file.] }

outcomes:
  - id: ask_for_help
    label: He will ask someone nearby for help
    needs: { trustAtLeast: 55, agitationAtMost: 55, concerns: 1 }
    examples: ["Would you ask your neighbor for help?", "Could you knock on Hal's door?",
      "Would you be willing to ask someone nearby for a hand?", "Will you let a neighbor help you tonight?",
      "How would you feel about asking Hal?", "Could you call a friend to come over?", "Would you go next door and ask?",
      "Can you ask next door for some help?", Maybe it's time to ask your neighbor., I'd like you to get someone to help you both.,
      "Would you reach out to somebody close by?", "How about giving Hal a call now?", "Will you tell a neighbor what's happened?",
      "Do you think you could ask him for a hand?", "Would you accept a hand from next door?", Let's get somebody over there to help you.,
      "What if you asked Hal now instead of waiting?", "Would you consider asking for help?",
      "Could you get a neighbor to look in on you both?", Please ask someone on the lane for help.]
    refuses:
      agitated: [I'm in no temper to be knocking on doors. Let me say my piece first.]
      unheard: ["You're sending me off to the neighbors, and you haven't yet heard what's on my mind."]
      distrustful: [That sounds like a way to make this somebody else's problem. Show me it's yours first.]
    done: ["All right. I'll swallow my pride and ask Hal, as soon as we hang up."]
  - id: give_time
    label: He gives the company time before going to the regulator
    needs: { trustAtLeast: 62, agitationAtMost: 48, concerns: 1 }
    wants: [call_back]
    examples: ["Will you give us a chance to put this right?", "Would you hold off calling the regulator?",
      "Can you give me some time before you go to the state commission?", "Will you let me fix this before you take it further?",
      "Could you wait before you complain to the regulator?", "Would you give me until tomorrow to sort it out?",
      "Can you give us a little time?", "If I call you back, will you hold off on the commission?",
      Please give me one chance to make it right., I'm asking you for time to put this right.,
      "Would you be willing to settle this with us first?", "Can we try to resolve it between us before you report it?",
      "Will you bear with us while I sort it out?", "Could you leave the regulator for now?",
      "Would you let me handle it before you go over our heads?", "How about giving us a day before you file anything?",
      "Can you hold off on taking this outside the company?", "Will you give me an hour to work on it?",
      "Are you willing to wait and see what I can do?", "Would you give Northfield one more chance?"]
    refuses:
      agitated: ["Time? You've had seven hours of it. Don't ask me favors while I'm this worked up."]
      unheard: ["You want something from me, and you haven't picked up on a thing I've been telling you."]
      distrustful: ["I gave you people time last week, on a stranger's word. I'd need to trust yours more than I do."]
    counters: [{ say: "I'll hold off on the commission if you call me back yourself, news or no news. Will you?", seeks: call_back }]
    done: [All right. You've got your time. The commission can wait until I've heard from you.]
  - id: night_plan
    label: A plan for tonight, in case the crew is late
    needs: { trustAtLeast: 70, agitationAtMost: 42, concerns: 2, facts: medical }
    examples: ["Can we make a plan for tonight?", "Shall we work out what to do if the crew is late?",
      "Would you agree a backup plan with me?", Let's plan for tonight in case the power stays off.,
      "Can we go through a plan to keep you both safe?", "Would you be willing to make a plan in case it takes a while?",
      I'd like us to have a plan B for this evening., "How about we plan the next few hours together?",
      "Could we agree what you'll do until the crew comes?", "Will you make a safety plan with me?",
      Let's work out how you'll get through the night., "Can we put a fallback in place?",
      "Shall we prepare in case the truck doesn't come in time?", "Would it help to plan the evening step by step?",
      "Can we settle on a plan before we hang up?", I want to agree some steps to keep you and Marie safe tonight.,
      "What if we made a plan, just in case?", "Are you ready to talk through a plan for the night?",
      "Could we sort out a contingency for tonight?", Let's make sure you have a plan if it's still off at bedtime.]
    refuses:
      agitated: ["I can't plan anything. I can't hardly think, I'm so wound up."]
      unheard: ["I can't settle what to do about that just yet. There's more on my mind than you've heard."]
      distrustful: [I hear you. But planning for that sounds like giving up on the truck. I'm not sure of you yet.]
      unknown: ["You can't plan our night. You haven't asked who in this house needs that power, or what for."]
    steps:
      - id: warmth
        label: Keeping warm
        anyTime: true
        examples: [Stay together in one room with the door shut., Keep both of you under the quilts.,
          Put on extra layers and stay in the warmest room., Keep warm without burning anything indoors.,
          Bring all the blankets into the bedroom., "First, you both keep warm."]
        agreed: ["One room, door shut, and every quilt we own."]
        raises: ["For the cold, do we just hole up in the bedroom with the quilts?"]
      - id: phone
        label: Keeping the phone alive
        anyTime: true
        examples: [Charge your phone in the truck., Keep your phone on so that the crew can reach you., Save your battery for our call.,
          Keep the phone charged and close by., Top up the phone after we hang up., Make sure we can reach you on this number.]
        agreed: ["I charge the phone in the truck, and keep it by me."]
        raises: ["This phone won't last. Should I charge it in the truck when we're through?"]
      - id: emergency
        label: When to call for emergency help
        anyTime: true
        examples: [Call 911 if she gets any worse., "If the power isn't back by nine, call for emergency help.",
          Don't wait for us if she's in trouble. Ring an ambulance., Get her to the hospital if it's still off at nine.,
          Call nine one one if either of you feels unwell., Ring her clinic or the fire department before time runs out.]
        agreed: ["If Marie turns bad, or it gets to nine, I call for help."]
        raises: ["And if it gets to nine with no power, I call nine one one for Marie?"]
    saysBack: ["So it's one room and the quilts. Phone charged. And if Marie turns bad, or it gets to nine, I call for help. Right?"]
    retreats: ["Hold on, you've lost me. This is my wife we're planning for. One thing at a time."]
    done: ["All right. It's written down, and we'll do it just that way. I'm obliged to you."]

topics:
  - id: about_wife
    stirs: calms
    examples: ["What's your wife's name?", "What is your wife called?", "Is Marie your wife?", "Can I take her name?",
      "How do you spell Marie?"]
    replies:
      - Her name's Marie. She ran the school office for twenty-five years, made every quilt in this house, and has more sense than I do.
    stirred: [Marie made every quilt in this house. Talking about her always did bring my blood pressure down.]
  - id: assistance
    stirs: provokes
    examples: [There's a level payment plan that smooths out the seasons., We offer equal monthly billing.,
      "Would you like a payment plan?", We have a hardship program., You might qualify for energy assistance.]
    replies:
      - say: I've never taken help with a bill, and I don't need charity. If it's something anybody can get, mail me the papers.
        before: money
    stirred: ["Assistance? I paid that bill! I am not a charity case, and don't you write me down as one."]

lines:
  opening:
    - say: Don't you dare transfer me. I paid my bill, and you people cut off my power! Who do you think you are?
      feeling: anger
      pickUp: You paid, and we cut you off anyway. You're furious.
    - say: I paid, I want you to know that. We're the only dark house on the street, and I can't show my face.
      feeling: shame
      pickUp: You paid, and it's humiliating to have the street think you didn't.
    - say: Third call. I paid, and the power's off, and I don't suppose you can do anything either. Nobody can.
      feeling: despair
      pickUp: After three calls, it feels hopeless.
  pushes:
    - { say: "Can you promise me it'll be on tonight?", seeks: crew_time }
    - { say: "Is the company going to pay for what this costs me?", seeks: compensation }
    - { say: "Can you guarantee this won't happen again?", seeks: never_again }
  questions:
    - { say: "Whose mistake was this, yours or mine?", pickUp: "It was ours. You paid on time, and we posted it to the wrong account." }
    - say: Where did my four hundred and twelve dollars go?
      pickUp: We posted it to the wrong account. That was our mistake, and I'm sorry.
  last: [That's it. I'm through with you. The state commission can hear the rest.]
