# More examples, lines and topics for cut-off.yaml, which also plays without them.

concerns:
  - id: birthday
    more:
      - She's sixty-six today. You get to where you count the birthdays you've got left together.
      - It's her mother's recipe. I'd just got the oven warming when it all went quiet.
      - I suppose I can bake it tomorrow. It won't be the day, is all.
      - I'll tell her somebody at the power company wished her well. She'll laugh at that.
      - Marie would say the cake doesn't matter. It matters to me.
    examples:
      - What were you baking for?
      - What occasion were the best plates for?
      - The seventeenth is a special day in your house.
      - That batter was meant for somebody you love.
  - id: old_dog
    more:
      - I've got my old work jacket over him. He thumps his tail, like it's a treat.
      - We got him at eight weeks. He rode home inside my coat.
      - I'll be in the room with him. I owe him that.
      - Marie's said her goodbyes. I keep putting mine off.
    examples:
      - You're dreading Friday's appointment.
      - Why does this week matter so much for the dog?
      - He misses his heating pad, and you can't fix it.
      - Is the old dog near the end?
  - id: form_letter
    more:
      - All I wanted was one person to look at me and say it. It's all I want from you.
      - There were two hundred of us. We all got it the same Saturday.
      - I tell people I retired. It goes down easier.
      - I've still got that letter. They didn't even sign it in ink.
    examples:
      - What did that window envelope remind you of?
      - The plant knew you only by a number.
      - Thirty years, and all you got was a form letter.
      - How did your job at the factory end?
  - id: maple_tree
    more:
      - I never said I was sorry. Every week I leave it, it gets heavier.
      - It was dropping limbs on my garage. That's no excuse for not asking.
      - He'd help anyway. That's the kind he is, and it makes it worse.
      - I've thought of planting him another, come spring.
      - I'd tell him I was wrong, and I'm sorry about her tree.
    examples:
      - What's the story of that stump?
      - The maple came between you and next door.
      - Why have you still got his ladder?
      - You wish you'd left that tree standing.
  - id: widow
    more:
      - She says she paid, and I believe her. Somebody there ought to look at her account.
      - Her light's on for now. I look every few minutes.
      - I haven't told her about today. I don't want to frighten her.
      - Her boy's in Oregon. I told him I'd keep an eye on her.
      - It would ease my mind to know somebody had checked her account.
    examples:
      - Who is the lady of eighty-eight?
      - Somebody else on the lane may be cut off too.
      - You feel responsible for passing on our advice.
      - You're keeping an eye on her porch light.
  - id: swore_at_agent
    more:
      - He kept saying, yes sir, sorry sir. And I kept right on.
      - Marie heard it through the wall. She didn't say a thing. She didn't have to.
      - I trained apprentices for twenty years, and never raised my voice to one.
      - I hope he didn't get marked down on my account.
    examples:
      - You feel bad about how you spoke to that young agent.
      - What did you say to the boy who answered at nine?
      - You rattled him, and it's been on your conscience.
      - That first call went badly, and you regret it.
      - What word did you use?

facts:
  - id: wants
    asks: ["How can I help you today?", "What can I do for you?", "What are you calling about?", "What would help most right now?",
      "What are you asking for?", Tell me what you need., "What would put this right?", "What is the most important thing for you today?",
      "What would you like from us?", "How may I assist you?", "What seems to be the problem?", "What's the reason for your call?",
      "How can we make this up to you?", "What do you want me to do?", "What would a fair resolution look like?",
      "What should I deal with first?"]
    truths:
      - tell:
          - say: Two things. The lights on tonight, and a letter saying in black and white that I don't owe you.
            pickUp: You want the power back before dark, and it in writing that you paid.
        again:
          - The power back on. That's first. Then the letter.
          - { say: "Lights on, and my name cleared. A line on your letterhead would do it.", in: [frantic, hostile] }
          - { say: "Get a truck headed this way, and tell me the truth about when.", in: [guarded, listening, open] }
          - { say: Get us through tonight. The letter can come in the mail., in: [listening, open] }
      - tell:
          - say: You're going to turn it on tonight, and you're not going to charge me one red cent for it.
            pickUp: You want the power back before dark, and not to pay for our mistake.
        again:
          - The power back on. That's first. And no fee for it.
          - { say: "Lights on, at your expense. The notice says there's a fee to reconnect.", in: [frantic, hostile] }
          - { say: "Get a truck headed this way, and tell me the truth about when.", in: [guarded, listening, open] }
          - { say: Get us through tonight. We can square the rest later., in: [listening, open] }
  - id: name
    asks: ["Can I take your name?", "Who's calling, please?", "Could you give me your full name?", "Can you confirm your name for me?",
      "What's your first name?", "What does the L stand for?", "And your name is?", "May I use your first name?",
      "Do you prefer Mr. Sorensen or your first name?"]
    deflect:
      - Sorensen. My friends get the first name.
      - You had my name right on the shutoff notice. Use that.
      - Mister Sorensen will do for now.
    returnTo:
      - You can drop the mister.
    truths:
      - { tell: [Leonard. You may as well use it.], again: [Leonard Sorensen. Same as on the account., Leonard is fine.] }
      - { tell: [Lyle. You may as well use it.], again: [Lyle Sorensen. Same as on the account., Lyle is fine.] }
      - { tell: [Lloyd. You may as well use it.], again: [Lloyd Sorensen. Same as on the account., Lloyd is fine.] }
  - id: treatment
    asks: ["What did he do when he came to the house?", "Were you home when it was disconnected?", "Did you speak to the engineer?",
      "Did he knock before he shut it off?", "How did you find out you were cut off?", Tell me what happened.,
      "What went on at nine o'clock?", "Did you show the man your receipt?"]
    deflect:
      - Your man came at nine and cut us off, and I've been on the phone since. How he did it, I'm not ready to tell.
      - We've been in the cold since nine. There's more to this morning than that, but I don't know you well enough.
      - It was a bad morning, and it wasn't only the lights. I'll tell it when I think it'll do some good.
    returnTo:
      - You asked about this morning.
      - I'll tell you what really got me.
    truths:
      - tell:
          - say: "I was home, and went out to talk to your technician. He called me a deadbeat. In my own yard, with Hal next door standing
              right there."
            pickUp: He wouldn't look at your proof, and he insulted you in front of your neighbor.
        again:
          - He didn't knock. I saw the truck, and went out to speak to him.
          - I was out there in my slippers, holding up that statement. He never turned his head.
          - Hal went inside without a word. I've known him twenty years.
          - I didn't get the man's name. Young fellow, with a beard.
      - tell:
          - say: "Nobody knocked. I found out when the lights quit. Then I found an orange sticker on the front door, telling the
              neighborhood I don't pay my bills."
            pickUp: He never knocked, and left the whole street thinking you don't pay.
        again:
          - I was twenty feet away, with the bank statement. All he had to do was knock.
          - I scraped it off with a putty knife. The mailman had already seen it.
          - I only saw the back of his truck.
      - tell:
          - say: "I was right there at the door when he told my little granddaughter that Grandpa didn't pay his bill. Before her mother
              took her home, she asked if I needed her piggy bank."
            pickUp: He said that in front of your granddaughter, and she offered you her savings.
        again:
          - He did knock, I'll give him that. It's what he said that I mind.
          - I had the statement in my hand. He said it wasn't his department.
          - She's back home now. She'll remember that, you know.
          - I didn't get the man's name. I couldn't speak.
  - id: losses
    asks: ["Have you lost any income today?", "What impact has this had?", "Have you had any expenses?", "What do you stand to lose?",
      "Is anything getting ruined?", "What problems has the outage caused?", "Is there anything you need to claim for?",
      Tell me what this has done to your day., "Is there anything in the freezer that will spoil?", "Is the food in your fridge going off?",
      "Are you losing money because of the outage?", "Is this costing you money?", "Will any food go bad?",
      "Is there any flooding or water damage?", "Do you have a chest freezer?", "Do you keep much in the freezer?"]
    deflect:
      - Why, so you can tell me it's not covered? Get the power on first.
      - There's a cost, all right. I'll tell it when I think it'll do some good.
      - I didn't call with my hand out. Ask me later.
      - What's spoiling and what isn't can wait. I'll add it up when there's light.
    returnTo:
      - You asked what this is costing me.
      - About the damage.
    truths:
      - tell:
          - say: The freezer's full of venison, and it's starting to thaw. We were counting on that for the winter.
            pickUp: Your meat for the whole winter is thawing.
        again:
          - I'd put it outside, but the raccoons would have it by morning.
          - I couldn't buy that much meat for five hundred dollars.
          - That's the main thing. The rest is some milk and eggs.
      - tell:
          - say: "There's not much in the icebox to spoil. It's the job I'm losing. Eight diner booths, promised for tomorrow, and no power
              to sew with."
            pickUp: You stand to lose a job that's due tomorrow.
        again:
          - It's the only work I've had since fall. He'll take it elsewhere.
          - I gave the man my word on the date. I've never missed one.
          - That's the main thing. The rest is some milk and eggs.
      - tell:
          - say: "There's not much in the icebox to spoil. But with no sump pump, the basement's taking water. I've carried thirty buckets
              up those stairs today."
            pickUp: Your basement is flooding, and you've been bailing it by hand.
        again:
          - It's ruined the carpet. Another four inches and it's at the furnace.
          - I got the photo albums up off the floor. Most of them.
          - That's the main thing. The rest is some milk and eggs.
  - id: medical
    asks:
      - "Does anyone in the house rely on medical equipment?"
      - "Is anybody at home ill or vulnerable?"
      - "Does your wife need electricity for her health?"
      - "Is there any medicine that has to be kept cold?"
      - "Does anyone depend on power for medical reasons?"
      - "Is your wife unwell?"
      - "Does anybody use oxygen or a breathing machine?"
      - "Are there any health needs in the household?"
      - "Is anyone's health at risk without power?"
      - "Does Marie have any health problems?"
      - "Is anyone disabled or sick at the property?"
      - "Do you have any medical devices that plug in?"
      - "Is anyone on life support equipment?"
      - "Why is your wife lying down?"
      - "Should you be on our medical priority list?"
      - "Is there a medical reason this is urgent?"
      - "Does anyone need refrigerated medication?"
      - "What's wrong with your wife's health?"
      - "Are there any vulnerable people living there?"
      - "Is anybody there dependent on electricity?"
      - "Is anyone in the house poorly?"
      - "Does anybody have an illness or a disability?"
      - "Does anyone need power for a medical machine?"
      - "Does she need any equipment that runs on electricity?"
      - "Does your wife use any equipment that plugs in?"
      - What is it that has to be plugged in?
      - Which things in the house can't do without power tonight?
      - What does Marie need the electricity for?
      - What will your wife need if it stays off?
      - What can't wait until morning without power?
      - Does she rely on the power for anything?
      - What is it that plugs in, apart from the lamps?
      - Is anyone there who needs electricity to stay well?
      - What should the crew know about your wife's health?
    vagueAsks:
      - "Is there something you haven't told me?"
      - "Why is it so urgent?"
      - "Will you be all right tonight?"
      - "Is there any reason it can't wait until tomorrow?"
      - "Are there any special circumstances?"
      - "Is everyone all right?"
      - What is it about later tonight?
      - Why can't it go all night?
    deflect:
      - There's something. She asked me not to tell it to strangers, and so far you're a stranger.
      - Nobody needs an ambulance. Past that, I'd have to trust you more than I do.
      - I don't hand out our medical business to a voice on the phone. Not yet.
    evade:
      - It can't go all night, that's all. There's more in this house that plugs in than lamps.
      - Marie wouldn't like me going into it. Nobody's asked me straight out.
    returnTo:
      - You asked about anybody's health.
      - Marie won't like me telling you this.
    truths:
      - tell:
          - say: Marie has bad lungs, and her oxygen concentrator has been off since nine. The spare tank runs out around ten.
            pickUp: Your wife needs power for her oxygen, and the spare tank only lasts until ten.
        again:
          - She's breathing fine for now. I check the gauge every half hour.
          - If it gets to nine with no power, I'll drive her to the hospital.
          - We never got on your medical list. She didn't want to be on a list.
      - tell:
          - say: It's Marie's kidneys. She's on a dialysis machine overnight, and it has to start by ten.
            pickUp: Your wife's treatment has to start by ten, and it can't without power.
        again:
          - She's all right for now. But she's not supposed to miss a night.
          - If it gets to nine with no power, I'll call her clinic and drive her in.
          - We never got on your medical list. She didn't want to be on a list.
      - tell:
          - say: Marie can't stand, since her stroke. I lift her with an electric hoist. She's been stuck in that bed all day.
            pickUp: Without power you can't lift your wife, and she's been stuck in bed all day.
        again:
          - I turn her every two hours. But she can't stay like that all night, in the cold.
          - If it gets to nine with no power, I'll call the fire department to help me move her.
          - We never got on your medical list. She didn't want to be on a list.
  - id: money
    asks: ["Was it hard to find the money for that bill?", "How are you managing financially?", "Are you struggling with your bills?",
      "How did you manage to pay it?", "Was that bill a stretch for you?", "Can you afford your energy bills?",
      "How are things for you money-wise?", "Are you in financial difficulty?", "Where did you find four hundred dollars?",
      "What did it take to pay that bill?", "Did you have to borrow to pay us?", "Are you getting by on your pension?",
      "Did paying that leave you short?", "Are you having trouble making ends meet?", "Did you have to go without anything to pay?",
      "Do you have enough to live on this month?", "Is the cost of electricity a worry?", "Has money been a struggle?",
      "Are you on a fixed income?"]
    deflect:
      - I don't discuss my finances with the power company.
      - Don't you make this about whether I can pay. I did pay.
      - That's a personal question. We're not there yet.
    returnTo:
      - I'll tell you about that four hundred dollars.
    truths:
      - tell:
          - say: I took my dad's accordion to the pawn shop for that bill. Marie thinks it's out being cleaned.
            pickUp: You gave up something of your father's to pay us, and we cut you off anyway.
        again:
          - I've got until April to buy it back. I don't see how.
          - We get by, in a regular month. There's just nothing over.
          - { say: "If there's some way to spread the big ones out, I'd hear about it.", in: [listening, open] }
      - tell:
          - say: I paid you, and then I stood in line at a food pantry. First time in my life. Marie doesn't know.
            pickUp: You went without groceries to pay us, and we cut you off anyway.
        again:
          - I used to drop off cans at those places.
          - We get by, in a regular month. There's just nothing over.
          - { say: "If there's some way to spread the big ones out, I'd hear about it.", in: [listening, open] }
      - tell:
          - say: I let my fishing boat go for that bill. Twenty-six years I had it. And you lost the money.
            pickUp: You sold your boat to pay us, and we cut you off anyway.
        again:
          - Nobody pays much for a boat in January.
          - We get by, in a regular month. There's just nothing over.
          - { say: "If there's some way to spread the big ones out, I'd hear about it.", in: [listening, open] }
  - id: fear
    asks: ["What worries you most?", "What's really behind all this?", "What's underneath the anger?", "What keeps you awake at night?",
      "What is it you're dreading?", "What's the worst part of this for you?", "Why does this hit you so hard?",
      "What are you really worried about?", "Why does this feel so personal?", "What's really bothering you?",
      "What's your main concern, deep down?", "Is this about more than the electricity?", "What does this bring up for you?",
      "What's the hardest part?", "Why does it matter so much to you?", Tell me what's weighing on you.]
    deflect:
      - Marie, and this house getting colder all night. There's more to it, but I don't tell that to just anybody.
      - A whole night with no power, mostly. The rest I'm not ready to say.
      - How we get through until morning. Past that, I'd have to know you better.
    returnTo:
      - You asked what's really eating me.
      - I'll tell you the truth of it.
    truths:
      - tell:
          - say: I've got an appointment with a neurologist, about my memory. For an hour this morning I thought, this is it. It's started.
            pickUp: You were terrified that your memory was going.
        again:
          - It's my memory. I've checked that bank statement eleven times today.
          - If my mind goes, who looks after things here?
          - That's why I need to hear it was your mistake, and not mine.
      - tell:
          - say: Annie's been leaving brochures for assisted living. One night with no heat, and I've lost that argument for good.
            pickUp: You're afraid that this will cost you your home.
        again:
          - It's losing the house. I built half of it, and I want to stay in it.
          - She means well. That's what makes it hard to fight.
          - That's why I need to hear it was your mistake, and not mine.
      - tell:
          - say: I did my homework by a kerosene lamp, because my old man didn't pay. I've spent my whole life not being him.
            pickUp: It happened when you were a boy, and you swore it never would in your house.
        again:
          - It's that winter when I was a boy. The kids at school could smell the lamp on my clothes.
          - I sat here today, and I was nine years old again.
          - That's why I need to hear it was your mistake, and not mine.

promises:
  - id: reconnect
    examples: [I'll push for it to be done today., I'll pass that on to the crew., I'll do everything I can to speed it up.]
    believed:
      - Well, that's some use to me. Go ahead and do it.
      - { say: "Do it now, while I'm on the line. I want to hear the keys.", in: [frantic, hostile] }
      - All right. Make sure they know it can't wait.
      - Good. The sooner they hear about us, the better.
      - { say: Thank you. That's something real., in: [guarded, listening, open] }
  - id: correct
    examples: [I'll cancel the reconnection fee., You won't be charged for the reconnection., I'll remove the late fee.,
      I'll clear the arrears from your account., I'll waive the disconnection charge., I'm going to fix the payment error.,
      There will be no charge., You're paid in full., You owe us nothing., It won't cost you a cent.,
      I'll mark that bill as paid., I'll take those fees off., "There's normally a fee, but I'm removing it.",
      There will be no fee for this., I'll put your balance right., I'll reverse the penalty., I'll update our records to show you paid.,
      I'll apply the four hundred and twelve dollars today.]
    believed:
      - Good. It should have been right since the third.
      - I should hope so. But thank you.
      - All right. I'll be looking for that on my next bill.
      - That's only right. I'm writing it down.
  - id: call_back
    examples: [I will ring you in half an hour., I'll phone you back either way., I'll call you with an update.,
      I'll get back to you today., I'll call as soon as I hear from dispatch., You'll hear from me before my shift ends.,
      I will follow up personally.]
    believed:
      - All right. From you, mind. Not from a machine.
      - { say: I'll believe that when I get it., in: [frantic, hostile] }
      - All right. That suits me.
      - All right. I'll expect that, then.
      - { say: I believe you will. Thank you., in: [listening, open] }
  - { id: in_writing, examples: [I'll send you a letter confirming you paid., I'll give you a case number., I'm putting it in writing that the mistake was ours., You'll get written confirmation that you owe nothing., I'll write to you to say that you paid on time., You'll have a letter showing the bill was paid., It will be confirmed in black and white.] }
  - id: escalate
    examples: [I'll open a complaint for you., I'll send you a claim form., I'll log all of this on your account.,
      I'll put in a request for a goodwill credit., I'll find out what help is available.,
      I'll write it all down so you don't have to repeat it.]
    believed:
      - Good. I want that on record.
      - All right. I'll hold you to it.
      - Good. So long as the power comes first.
      - Thank you. That's only right.
  - { id: supervisor, examples: [I'll ask my supervisor., I'll raise it with my manager., I'll ask a manager to review it.], believed: [All right. You do that., Good. I'll be obliged if you would., Thank you. That's something.] }
  - id: stay_on_line
    examples: [I'll stay on the line., I'll handle this myself., I won't lie to you., I'll be honest with you.,
      I'll only tell you what I know., I will take ownership of this., I'll see this through., I'll give you a straight answer.,
      I'll take as long as you need., I'll look into it right now., Let me pull up your details and check.]
    believed:
      - Good. You'd be the first.
      - All right. I'll hold you to that.
      - Good. That suits me.
      - { say: That's all I've wanted from anybody today., in: [guarded, listening, open] }
  - id: crew_time
    examples: [You have my word it'll be back this evening., The truck will definitely come today., You'll be back on in two hours at most.]
    believed:
      - You're sure? Marie, they say it's coming on! All right. I'm counting on that.
      - Well, thank God. Then I won't make any other plans for tonight.
      - That's your word, then. I'm writing down the time.
    refused:
      - So you can't say when. Well, I'd sooner know that than sit here watching the road.
      - All right, no time. Just keep after them.
      - { say: You sure knew what time to shut it off. Fine. At least it's honest., in: [frantic, hostile] }
      - { say: "All right. Then I'll plan for the worst, and you push for the best.", in: [guarded, listening, open] }
    askBack:
      - Hold on. You're promising me when it'll be on?
  - id: compensation
    examples: [You won't pay a bill for three months., I'll cut your rate in half., You'll get every penny back.]
    believed:
      - You'll pay? Well. That would make a real difference to us.
      - I didn't expect that. I'm going to tell Marie.
      - All right. I'll count on that money, then.
    refused:
      - I didn't figure you held the checkbook. Just get it to whoever does.
      - { say: "No, the money only goes one way, doesn't it? At least you said so.", in: [frantic, hostile] }
      - That's fair. I'd rather not spend what I haven't got.
    askBack:
      - Wait. You're promising the company will pay me?
  - id: shelter
    examples: [I'll get a generator to you in an hour., I'll send a taxi for you both., We'll have hot meals sent out.,
      I'll drive over myself with a heater., We will hook up temporary power., The company will cover a hotel.,
      I'll get you a portable power supply., We'll send blankets and a stove.]
    believed:
      - You can do that? Well, that takes a load off. I'll tell Marie.
      - All right. Then I won't go bothering the neighbors.
    refused:
      - No, I didn't suppose so. We'll work something out.
      - All right. Better I know now, while there's some light.
    askBack:
      - You mean the company will really provide that?
  - id: sacking
    examples: [That technician will be fired., I'll get that agent sacked., He'll never work for us again., I'll see that he's suspended.,
      I'll make him come and apologize to you., He'll be off the job by tomorrow., I'll have his pay docked.,
      The president of the company will apologize in person., We'll get rid of him.]
    believed:
      - Well. I didn't ask for that, but I won't cry over it.
      - You can do that? Then I'll expect to hear it's been done.
    refused:
      - I don't want anybody's job. I want them told.
      - No, that's not up to you. Just see it's reported.
    askBack:
      - You're telling me somebody's going to be fired?
  - id: never_again
    examples: [You'll never be cut off again., We will never disconnect you., Your credit score won't be affected.,
      I'll wipe it from your credit report., You'll never get another notice., I promise your bills will always be right.,
      No payment will ever go missing again., The credit bureaus will never hear of it., I'll fix your credit rating.,
      Nobody will ever touch your meter again., You will never get an estimated bill again.]
    believed:
      - That's a big promise. All right. I'll rest easier for it.
      - Good. I'm writing that down, with the date.
    refused:
      - No, I don't suppose anybody could swear to that.
      - That's honest. I'll be keeping my receipts, then.
    askBack:
      - You're guaranteeing me that?

outcomes:
  - { id: ask_for_help, already: ["I said I'd ask Hal, and I will."], claims: [I'll ask Hal now], examples: [Would you ask somebody close by to take you both in?, Could you ask Hal to let you use an outlet?, "Will you knock next door, for your wife's sake?", Would you see whether a neighbor can spare a warm room?, Will you go and speak to Hal?, Could you ask him today?, Would you let Hal help with Marie?] }
  - { id: give_time, already: [I said I'd hold off. My word's good.], claims: [the commission can wait] }
  - id: night_plan
    steps:
      - id: warmth
        examples:
          - One room, with the door closed.
          - Pile on the quilts.
          - Keep to a single room.
          - Keep your wife well covered with blankets.
          - Everyone in the bedroom, wrapped up warm.
          - Layers and blankets, and no flames.
      - id: phone
        examples:
          - Charge it in the pickup.
          - Put the phone on charge in the car.
          - Plug it in out in the truck, in the open air.
          - Keep it beside you.
          - Get some charge into your phone.
      - id: emergency
        examples:
          - Dial 911 if your wife becomes cold or ill.
          - If she has trouble breathing, ring 911 at once.
          - 911 at nine o'clock, or before if she worsens.
          - Call an ambulance if Marie gets confused or drowsy.
          - Will you phone 911 if she takes a turn?

topics:
  - id: greeting
    examples: ["Hello, Northfield Power, this is Alex speaking.", "Good afternoon, you're speaking with Pat in customer service.", "Hello?",
      Hi there., Good evening., Good afternoon., "Hello, thanks for calling.", "Hello, Mr. Sorensen.",
      "Thanks for holding, you're through to Northfield Power.", "Northfield Power, customer service.",
      "Good afternoon, you've reached Northfield Power.", "Hi, you're through to the customer care team.", "Afternoon, sir."]
    replies:
      - This is Sorensen. I hope you're the last one I have to talk to.
      - Hello. I'm here. I've been on this phone half the day.
  - id: is_that_you
    examples: ["Am I speaking to Mr. Sorensen?", "Is that the customer himself?", "Have I got the right person?",
      "Are you the account holder?", "Is the account in your name?", "Am I talking to the bill payer?", "Whose name is on the account?",
      "Is your wife named on the account?", "Is it a joint account?"]
    replies:
      - I'm Sorensen, and the account's in my name. Nobody else's.
      - It's my account. It has been for thirty-one years.
  - id: surname_spelling
    examples: ["How do you pronounce your surname?", "Did I pronounce your name right?", "Am I saying your last name correctly?",
      "Is it pronounced Sorensen?", Tell me if I say your name wrong., I hope I'm not mangling your name.,
      "How do you say your family name?", "Have I got the pronunciation right?", "Is Sorensen spelled with two E's?",
      "Does Sorensen have an O near the end?", "Is that Sorensen or Sorenson?", "How do you spell Sorensen?",
      "Could you spell your last name?", "Is it spelled with an E or an O?", "Is that S E N or S O N?", "Can you spell the surname for me?",
      "Have we got your name spelled correctly?", "Is there one S or two in your surname?", "Does your last name end in E N?",
      Let me check the spelling of your surname.]
    replies:
      - Sorensen, said just like it looks. S, O, R, E, N, S, E, N.
      - It's Sorensen, ending in E, N, and you're saying it fine.
  - id: surname_origin
    examples: ["Where does the name Sorensen come from?", "Is that a Scandinavian name?", "Is your family Norwegian?",
      Sorensen sounds Swedish., "Are your people from Denmark?", That's an interesting surname., "What nationality is that name?",
      I knew some Sorensens once., "Are you related to the Sorensens across town?", "What's your family's heritage?"]
    replies:
      - The name's Danish. My grandfather brought it over. The county's full of Sorensens, and most are no kin of mine.
      - Danish, a long way back. You'd think I'd stand the cold better.
  - id: feeling
    examples: ["How are you doing?", "How are you feeling right now?", "How are you holding up?", "Are you okay?", "How are you coping?",
      "Are you all right?", "How are you?", Tell me how you're feeling., "How has your day been?", "How are you doing yourself?",
      "Hello, how are you today?", "How are you bearing up?"]
    replies:
      - { say: "I'm cold, and I'm mad. That's how I am.", in: [frantic, hostile] }
      - I've had better days. My feet are like ice, but I'm holding up.
      - { say: "Worn down, to tell you the truth.", in: [guarded, listening, open] }
      - { say: Better than when you picked up., in: [listening, open] }
  - id: calmer
    examples: ["Do you feel a bit calmer?", "Are you feeling any better?", "Has this call helped at all?",
      "Do you feel better about things now?", "Are you still angry?", "Has that put your mind at rest?", You sound calmer now.,
      You seem a bit more settled., "Are you less worried than you were?"]
    replies:
      - { say: I'll feel better when I hear the furnace. Not before., in: [frantic, hostile] }
      - { say: I'm some better than when I dialed. I'll be all the way there when the lights come on., in: [guarded, listening, open] }
      - { say: "I've cooled off, in more ways than one.", in: [listening, open] }
  - id: here_to_help
    examples: [I'm here to help., I'm listening., I want to help you., I'd like to understand., You have my full attention., Talk to me.,
      Let's sort this out together., I want to get this right for you., I'm on your side., I'm here to listen.]
    replies:
      - { say: "That's what the last two said. I paid my bill, and you cut me off. Start there.", in: [frantic, hostile] }
      - All right. It's simple enough. I paid, and I've got no power.
      - { say: I hope so. I could use somebody., in: [guarded, listening, open] }
      - { say: I believe that. I can tell., in: [listening, open] }
  - id: address
    examples: ["Could you confirm your address?", "What's the service address?", "Is this 14 Cedar Lane?",
      "What's the first line of your address?", "Can you give me your address and postcode?", "What's your house number and street?",
      "What's your zip code?", I have you at fourteen Cedar Lane., "Where do you live?", "Is that the address with no power?",
      "Is your mailing address the same?"]
    replies:
      - Fourteen Cedar Lane, same as on your screen, and it's on the mailbox. Your truck found it easily enough.
      - It's fourteen Cedar Lane, for the power and the mail both.
  - id: account
    examples: ["Can I have your account number?", I need to verify your identity., "What's your date of birth?",
      I have to ask some security questions., "Can I take your customer reference?", "What's the password on the account?",
      "Do you know your account number?", "Can you read me the customer number off your bill?", "Can I run through security with you?",
      "What are the last four of your social?"]
    replies:
      - I went through all that with the last one. It should be right there on your screen.
      - I've given my particulars three times today. Please don't make it four.
  - id: security_done
    examples: ["It's all in the notes, so you needn't start over.", I won't make you tell the story again.,
      The security checks are already done., We can skip the identity questions., You've already passed security.,
      I don't need to verify you again., I have your details in front of me., I've got your account up on my screen.,
      Your account is open here., I'm looking at your account now., You won't need to repeat yourself.,
      I've read the notes from your earlier calls., No need to go through it all again., My colleague has filled me in.,
      I can see the history of your calls.]
    replies:
      - Good. Then I don't have to start from the beginning again.
      - Well, that puts you ahead of the last two.
  - id: number
    examples: ["If the line drops, I'll ring straight back.", "What if we get disconnected?", "What's the best number to reach you?",
      "Can I take your phone number?", "Is this your cell phone?", "Can we call you on this number?", "How can we contact you?",
      "Do we have the right number for you?", "Is the number we have on file correct?", "Are you calling from a mobile?",
      "What number should the crew ring?", "If the call drops, can I ring you on this one?", "In case we get cut off, where do I call?"]
    replies:
      - Call this cell phone, any hour. It's the number on the account, and it ends in six three five one.
      - If the line drops, you call me. I'll pick up.
  - id: other_phone
    examples: ["Do you have a landline?", "Is there another number we can try?", "Does your house phone work?",
      "Does your wife have a cell phone?", "Is there a second phone in the house?", "Do you have a backup number?",
      "Is there another way to reach you if your phone dies?", "Have you got a spare mobile?", "Could we ring the home phone?"]
    replies:
      - I'm on my cell, and it's the only phone that works. The landline's cordless, so it died with the lights.
      - There's no other number. If this one quits, I'll charge it in the truck.
  - id: battery
    examples: ["How much battery do you have?", "Is your phone charged?", "Is your cell about to die?", "Will your phone last?",
      "How's the charge on your mobile?", "What percent is your phone on?", "Is your battery running low?", Your phone must be nearly flat.,
      I'm conscious of your phone battery., "Have you got enough charge for this call?"]
    replies:
      - This cell's at twenty percent, or a little under. Your hold music ate the rest. It should last the call.
      - The battery's low. It should last this call, if we don't dawdle.
  - id: charging
    examples:
      - Dim the screen to make the battery last.
      - Closing apps will save your phone battery.
      - "Can you charge your phone somewhere?"
      - "Do you have a car charger?"
      - "Do you have a power bank for your phone?"
      - "Could you charge it in the car?"
      - "Is there any way to top up your phone?"
      - You could plug your phone in at a neighbor's.
      - "Have you got a portable charger?"
      - You should save your battery.
      - Try putting your phone in low power mode.
      - Turning the screen brightness down saves charge.
      - Is there a way to charge your phone?
      - Could you charge it from your vehicle?
      - Where could you plug the phone in?
    replies:
      - I can charge the phone out in the truck, and that's the only way. I'll go easy on it until then.
      - There's a charger in the truck. I'll run out there when we're through.
  - id: pay_method
    examples: ["How did you pay?", "How did you make the payment?", "Was it by card or check?", "Did you pay online or by phone?",
      "Was it a bank transfer?", "How do you usually pay your bill?", "Which payment method did you use?", "Did you pay in cash?",
      "Did you mail a check?", "Do you pay at the bank or over the internet?", "Did you go into the branch to pay?"]
    replies:
      - I paid through my bank, straight out of checking, on the third. No card, no cash. Same way I do every month.
      - I tell the bank, and the bank sends it. It's never gone wrong before.
  - id: pay_amount
    examples: ["How much did you pay?", "What was the amount?", "Was it four hundred and twelve dollars?", "Did you pay the full amount?",
      "How much was the bill?", "Can you confirm the sum you sent?", "Did you pay all of it or part?", "What was the exact figure?",
      "Was the payment for the whole balance?", "Did you pay the bill?"]
    replies:
      - I paid four hundred and twelve dollars. The whole bill, to the penny.
      - Four hundred and twelve, paid in full on January third.
  - id: date_paid
    examples: ["What date did you pay?", "When did you pay it?", "Do you have the date of the payment?", "Which day did you pay the bill?",
      "When was the payment made?", "How long ago did you pay?", "Did you pay before the due date?", "When did you send the money?",
      "Was it paid this month?", "Was it the third that you paid?", "When was the bill due?"]
    replies:
      - I paid on January third, a week before it was due.
      - The third of January. Two weeks ago today.
  - id: cleared
    examples: ["Has the money left your bank?", "Did the payment clear?", "Have you checked with your bank?",
      "Does it show on your statement?", "Did the money come out of your account?", "Could the payment have bounced?",
      "What did your bank say?", "Was the payment returned to you?", "Have you called the bank about it?",
      "Did the bank confirm it went through?"]
    replies:
      - The money cleared on the fourth, and it never came back. I called the bank this morning to be sure.
      - The bank says you've had it for two weeks. I've got that on paper.
  - id: proof
    examples: ["Do you have proof of payment?", "Have you got a receipt?", "Do you have the paperwork there?",
      "Is your bank statement to hand?", "Do you have anything showing that you paid?", "Have you got the bill in front of you?",
      "Did you keep a record of the payment?", "Did you print out the confirmation?", "Can you find the statement?"]
    replies:
      - I've got the bill and the bank statement right here on the table. The confirmation ends in eight eight two zero.
      - It's all here on paper, in front of me.
  - id: send_proof
    examples: ["Can you send us a bank statement?", "Could you email a screenshot?", "Can you take a photo of the receipt and send it?",
      "Could you upload your proof of payment?", "Can you fax the statement over?", We may need a copy of the statement.,
      "Would you be able to scan it?", "Can you forward the bank's confirmation?"]
    replies:
      - I can read you the statement, but I can't send it. The computer's off, for some reason.
      - I can mail you a copy. This phone only does calls and texts.
  - id: records
    examples: ["Put the paperwork somewhere safe, like a folder or envelope.", "Does your wife help with the bookkeeping?",
      "Who looks after the paperwork at home?", Keep the statement and the notice together., "Do you keep all your bills?",
      "Do you hold on to your old statements?", You keep very good records., It's good that you kept the paperwork.,
      "Have you been keeping notes of your calls?", "Did you write down when you called?", You're very organized.,
      "Where do you keep your paperwork?", "Who handles the bills in your house?", "Do you do the household accounts yourself?"]
    replies:
      - I do the bills myself, and I've kept every one since we moved in, all together in a shoe box. Today's calls are written down, too.
      - I write everything down. I never thought I'd need it for evidence.
      - The papers are all together, right here, and they'll stay that way.
  - id: confirmation
    examples: ["What's the confirmation number?", "Can you read me the confirmation code?", "Do you have the payment reference?",
      "What's the transaction number?", "Is there a reference on your statement?", Read me the receipt number.,
      "What reference did the bank give you?", "What are the last four digits of the confirmation?", "Do you have a confirmation number?",
      "Does the reference end in eight eight two zero?"]
    replies:
      - The confirmation ends in eight eight two zero. January third, four hundred and twelve dollars.
      - Eight eight two zero, at the end. I've got it circled.
  - id: case_number
    examples: ["Do you have a case number from earlier?", "Did they give you a ticket number?",
      "Were you given a reference for your last call?", "Did anyone give you a complaint number?", "Is there an existing case open?",
      "Did the other agents give you a reference?", "Do you have a work order number?", "Has anybody logged this already?"]
    replies:
      - Nobody's given me a case number. As far as I know, nobody's written down a thing.
      - The only number I've got is the bank's.
  - id: bank
    examples: ["May I ask what bank you use?", "Which bank sent the payment?", "Which bank are you with?", "Who do you bank with?",
      "What's the name of your bank?", "Is it a checking account?", "Is it a credit union?", "Can you give me your card number?",
      "What are your bank details?", "Which account did you pay from?", "Have you changed banks recently?"]
    replies:
      - The county credit union, from checking, same as always. I'm not reading out account numbers.
      - It's the county credit union. Call them if you like.
  - id: our_error
    examples: [This was our mistake., You should never have been cut off., The error is on our side., It was a system error., That's on us.,
      We got this wrong., We disconnected you in error., I gather we've cut you off by mistake., The fault is entirely ours., We messed up.,
      This should never have happened.]
    replies:
      - Seven hours, and somebody there finally says so.
      - Then it ought to be as quick to fix as it was to break.
      - { say: That's what I needed to hear. It wasn't me., in: [guarded, listening, open] }
      - I'm glad to hear it owned up to.
  - id: found_payment
    examples: [I can see that you paid., I've found your payment., I can see your payment here., I can see the money came in on the third.,
      That matches what I have here., "Yes, my screen shows the same.", The four hundred and twelve dollars did reach us.,
      Our records show you paid on time., You don't owe us anything., "There it is, paid on January third."]
    replies:
      - So it's there in your own computer. I've been saying so since nine o'clock.
      - Thank you. I had it on paper, but it's good to hear it from you.
  - id: wrong_account
    examples: [We posted your payment to the wrong account., Your payment went to someone else's account.,
      The money was put on the wrong account by us., We lost your payment., It was credited to another customer.,
      Somebody keyed the account number in wrong., Two digits got swapped at our end., The payment was misallocated.,
      Your money has been sitting on a different account., It looks like a posting error.]
    replies:
      - So some other fellow's had my money, and I've had his shutoff. Well, now I know.
      - One slip like that, and nobody checked before they sent a truck.
  - id: not_your_fault
    examples: [No one here takes you for a man who skips his bills., This is no reflection on you., It doesn't make you a bad customer.,
      This says nothing about your character., You did nothing wrong., It's not your fault., I believe you., You did everything right.,
      Nobody thinks you didn't pay., You did exactly what we asked., You did just what you were told., None of this is down to you.,
      No one is blaming you., You're not a bad payer., I don't doubt you for a second., There's nothing you could have done differently.]
    replies:
      - Thank you. I kept my end of the bargain, and I needed somebody there to know it.
      - I wish you'd tell that to the rest of your company.
      - { say: It does me good to hear that., in: [guarded, listening, open] }
  - id: blame
    examples: [Our records show an unpaid balance., "Are you sure you paid?", Maybe you typed the wrong account number.,
      The system says you're in arrears., You should have contacted us sooner., It might be your bank's fault.,
      You owe four hundred and twelve dollars., "Could you have forgotten to pay?", "Did you put the right account number on the payment?",
      "Is it possible you made a mistake?"]
    replies:
      - I paid it, on the third, with the right number on it. I've checked.
      - Look again. The mistake's at your end.
      - I've got it on paper. Don't you put this on me.
  - id: pay_again
    examples: [You'll have to pay before we reconnect., There's a reconnection fee., "Could you pay it again for now?",
      "Can you make a payment today?", There will be a charge to turn it back on., We need a deposit first.,
      You could pay now and get a refund later., A late fee has been added.]
    replies:
      - I'm not paying anything more for your mistake.
      - Not a nickel. I paid once.
  - id: notice
    examples: ["Did you get a warning letter?", "Did you receive a disconnection notice?", "Were you told this would happen?",
      We sent you a notice., "When did the letter arrive?", "Did you get any reminders?", "Did anyone write to you first?",
      "Were you warned beforehand?", "Did you get anything in the mail from us?", "Did we call or text before shutting it off?",
      "Do you still have the shutoff notice?", "What did the notice say?"]
    replies:
      - One shutoff notice, on the tenth, saying I owed. I've still got it. I called that same day, and was told to ignore it.
      - I got a notice on the tenth, and was told to ignore it. That was all the warning I had.
  - id: ignore_it
    examples: [You were told to ignore the notice., We told you not to worry about the notice., You rang us and were told it was fine.,
      You were given bad advice last week., "You checked with us, and we still cut you off.", You should never have been told to ignore it.,
      That call on the tenth should have fixed it., You trusted what we told you., "What did you do when the notice came?",
      "Did you call us about the letter?", "Who told you to ignore it?", "What did they say when you rang about the notice?",
      "Do you know who you spoke to on the tenth?", "Did they put it in writing that you could ignore it?",
      "What exactly were you told last week?", "Did you query the notice?", "Why didn't you act on the notice?"]
    replies:
      - "I called on the tenth. A woman said my payment just hadn't caught up, and to ignore the notice. I didn't get her name, or anything
        in writing."
      - She said to ignore it, so I did. That's what burns me.
      - I did just what I was told. That's what burns me.
  - id: bill
    examples: ["Why was the bill so high?", "Was it an estimated bill?", "What was the four hundred dollars for?",
      "Do you understand the charges?", "Has your usage gone up?", "Was that a catch-up bill?", That's a big bill.,
      "Were you surprised by the amount?", "Do you want to dispute the bill?", "Had we been estimating your readings?",
      That bill must have been a shock.]
    replies:
      - You guessed at my meter for months, and then caught up all at once. I didn't like it, but I used it, so I paid it.
      - The bill's not my complaint. Getting cut off after paying it is.
  - id: usual_bill
    examples: ["What do you normally pay?", "Is that your usual amount?", "How much is a typical month?", "What's your average bill?",
      "Are your bills usually that high?", "Do you pay monthly or quarterly?", "What does your electric run in winter?",
      "Do you use much electricity?"]
    replies:
      - It's generally about ninety dollars a month. We don't use much.
      - Ninety or so, every month. That big one was the first of its kind.
  - id: time_off
    examples: ["When did the power go off?", "How long have you been without electricity?", "What time were you disconnected?",
      "Since when has it been out?", "What time did the lights go out?", "When did this happen?", "When were you cut off?",
      "How long has it been off?", "When did you lose power?", "What time did they come?", "Was it this morning?",
      "When was the service shut off?"]
    replies:
      - It went off at nine this morning. That's better than seven hours.
      - Nine o'clock, on the dot. The kitchen clock's still stuck on it.
  - id: all_off
    examples: ["Is the power still off?", "Is the whole house out?", "Do you have any power at all?", "Is it all the rooms or just some?",
      "Has it come back on at any point?", "Are any of the outlets working?", "Did the lights flicker at all?", "Is the garage off too?",
      "Is anything still running?", "Could you try a light switch for me?"]
    replies:
      - It's all off, house and garage both. Not a flicker since nine.
      - I just tried the switch. Still nothing.
  - id: all_day
    examples: [You've had no power since this morning., You've been without power all day., Seven hours is a long time.,
      That's a long time to go without electricity., You've been sitting in the dark for hours.,
      "Since nine o'clock, that's most of the day.", A whole day with no heat or light., That's over seven hours now.]
    replies:
      - Since nine o'clock, and I've felt every hour of it.
      - All day. And the days are short right now.
  - id: no_power
    examples: [You paid in full and still got cut off., So you paid on time and were disconnected anyway.,
      You paid your bill and we shut you off., "So you paid, we lost it, and you've had no power all day.",
      "You've got no electricity, is that right?", I understand your power is off., I see you've been disconnected.,
      You're calling about a disconnection., So you've been cut off., "Is this about your supply being cut?", I hear you have no power.,
      You're without electricity., Your service was shut off., "Is this about the outage?"]
    replies:
      - That's right. Shut off at nine this morning, with the bill paid.
      - No lights, no heat, no stove. And through no fault of mine.
  - id: doing_then
    examples: ["Was there laundry in the washer when it stopped?", "What were you doing when the power went?",
      "Where were you when the lights went out?", "Were you in the middle of something?", "Were you up when it went off?",
      "Did it wake you?", "What were you up to at the time?", "Were you still in bed at nine?", "Was anything running when it cut out?",
      "Did it catch you in the shower?", "What had you been doing just before?"]
    replies:
      - I was here at home, and had just finished breakfast. There was a load in the washer, and I was about to pour a second cup.
      - I'd been up since six. The breakfast dishes are still in the sink.
  - id: passing_day
    examples: ["What have you been doing all day?", "How have you been passing the time?", "How have you kept yourself busy?",
      "What have you done since this morning?", "Have you been stuck indoors all day?", "Have you been out at all today?",
      "Have you got anything to keep you occupied?", "Do you have a book or a puzzle?", It must be boring with nothing working.,
      "Have you had a chance to sit down?"]
    replies:
      - I've been home all day, on this phone mostly. In between, I see to the house and look in on Marie.
      - There's a deck of cards here, but I haven't had the patience.
  - id: breakers
    examples: ["Have you checked your breakers?", "Could it be a fuse?", "Have you tried resetting it?", "Can you check the fuse box?",
      Try turning the main switch off and on., "Has anything tripped?", "Could it be a fault in your wiring?",
      "Have you had an electrician look?", "Could it be the storm?", "Did you look at the breaker panel?"]
    replies:
      - There's nothing wrong with my breakers or my wiring. Your man came out and shut it off at the meter.
      - I checked the box. It's all in order on my side.
  - id: neighbors
    examples: ["Do the neighbors have power?", "Are the houses next door okay?", "Is it only your house?",
      "Is the rest of the street affected?", "Is anyone else on the street out?", "Are your neighbors' lights on?",
      "Is the whole road off?", "Does next door have electricity?", "Are other homes affected?", "Is there an outage in your area?",
      "Are the street lights working?"]
    replies:
      - The whole street's got power but me. I can see Hal's television from here.
      - It's just our house. That's what makes it so plain to everybody.
  - id: meter
    examples: ["Where is your meter?", "Is the meter inside or outside?", "Can the crew get to the meter?",
      "Which side of the house is the meter on?", "Is the meter easy to reach?", "Is anything blocking the meter?",
      "Will they need to come into the house?", "Is the meter in a locked box?", "Is the meter round the back?", "Can they get access?"]
    replies:
      - The meter's outside, on the side wall. They can walk right up to it, with no need to come in.
      - It's on the side wall, in the clear. The gate's open.
  - id: meter_kind
    examples: ["Can you read the meter for me?", "When was the meter last read?", "Could you get me the meter serial number?",
      "Is it a smart meter?", "What kind of meter is it?", "Do you have a smart meter fitted?", "Is it digital or the old dial type?",
      "How old is the meter?", "Is there a display on the meter?", "Is it a prepayment meter?", "Has the meter ever been replaced?",
      "Would you like a smart meter?", "Are any lights showing on the meter?"]
    replies:
      - It's the old kind of meter, with dials. It came with the house, and it's always suited me.
      - Nothing smart about it. Just dials, and they're not turning.
      - You read the meter last month. Your crew can read the number off it when they come.
  - id: tamper
    examples: [Please don't touch the meter., Don't try to reconnect it yourself., "Have you broken the seal?",
      "Are you going to turn it on yourself?", Tampering is dangerous., "Have you done anything to the meter?", Leave the wiring alone.,
      It's illegal to bypass the meter., Promise me you won't open the box., You could get electrocuted.]
    replies:
      - I haven't touched your meter, and I won't. I've thought about it, mind you.
      - I know better than to fool with a meter.
  - id: gate
    examples: ["Is the gate locked?", "Is the side gate open?", "Can you leave the gate unlocked?", "Can the crew get in?",
      "Is there a code for the gate?", "Is there a fence or gate they need to get through?", "Will they need a key?",
      "Is there a gate or a dog they should know about?", "Are there any access problems?",
      "Are there any instructions for the technician?", "Any hazards the crew should watch for?"]
    replies:
      - The gate's open, with no lock on it, and I'll keep the dog in. There's nothing else in their way.
      - There's one gate, by the side of the house, and it's open. The truck can stay in the drive.
  - id: driveway
    examples: ["Is the driveway clear?", "Can they park outside?", "Is the path clear?", "Is there room for a truck?",
      "Where should the crew park?", "Have you shoveled the drive?", "Is your path icy?", "Can a van get up to the house?",
      "Has your street been plowed?", "Are the steps slippery?"]
    replies:
      - The roads are fine, the lane's plowed, and I shoveled and salted the drive myself. They can pull right in.
      - There's room in the drive, behind my pickup.
  - id: find_house
    examples: ["Is the number on your mailbox?", "Is there a sign or a name on the gatepost?", "What's the nearest cross street?",
      "Are you near the highway?", "Is the house easy to find?", "What color is your house?", "Are there any landmarks nearby?",
      "Is the house number visible from the road?", "Which end of Cedar Lane are you?", "How will the crew recognize the house?",
      "Is Cedar Lane near the main road?", "Is that the lane by the school?", "Whereabouts is Cedar Lane?",
      "Can you give me directions for the driver?"]
    replies:
      - "Cedar Lane's at the edge of town, off the county road, past the water tower. We're the white house on the left, with fourteen on
        the mailbox."
      - It's the only dark house on the street. They can't miss it.
  - id: area
    examples: ["Is there much traffic on your road?", "Are there farms around you?", "Has the town changed much?",
      "Do you live out in the country?", "Is it a rural area?", "How far are you from town?", "Is it nice where you live?",
      "What's the neighborhood like?", "Is it a quiet street?", "Are you far from the shops?", "Are you quite isolated out there?",
      "Do you like living there?", I hear that's a nice part of town.]
    replies:
      - We're on the edge of town, about two miles from the stores. It's a quiet street, with good neighbors and not much traffic.
      - It's a dozen houses and a cornfield. Everybody knows everybody's business.
  - id: staying_in
    examples: ["Should they ring the doorbell or knock?", "Is the doorbell out as well?", "Will someone be home?",
      "Will you be in all evening?", "Will somebody be at home for the rest of the day?", "Are you going out later?",
      "Will an adult be there when the crew comes?", "Will you be there to let them in?", "Will you answer the door?",
      Somebody needs to be home for the reconnection., "Will you hear them knock?", "Does your doorbell work?",
      "Can you stay in to meet the crew?"]
    replies:
      - I've been home all day, and I'll be here all night, watching for them. Tell them to knock, since the bell's electric.
      - I'm not going anywhere. I'll meet them at the door.
      - I'll be here. The doorbell's dead, so they'll have to knock.
  - id: where_now
    examples: ["Where are you calling from?", "Are you at home right now?", "Which room are you in?", "Are you at the property?",
      "Where are you sitting?", "Are you indoors?", "Are you in the house at the moment?", "Whereabouts in the house are you?",
      "Are you sitting down?"]
    replies:
      - I'm at home, sitting at the kitchen table in my coat.
      - In my own kitchen, by the window, where there's still some light.
  - id: cold
    examples: ["How cold is it in the house?", "What's the temperature inside?", "What does the thermostat say?",
      "Is it very cold indoors?", "How low has the temperature dropped?", "Is the house getting colder?", "Is it chilly in there?",
      "Do you have a thermometer?", "Is the house still warm?", "How many degrees is it in your kitchen?"]
    replies:
      - The thermometer says fifty-two in here, and dropping. It's hard on everything in the house, and it'll be worse after dark.
      - The thermometer on the wall says fifty-two. We generally keep it at sixty-eight.
  - id: freezing
    examples: [You must be freezing., You're sitting there in the cold., Fifty-two degrees is far too cold.,
      That's no temperature to be sitting in., Nobody should be without heat in January., It must be bitter in that house.,
      You must be chilled to the bone., I hate to think of you sitting in the cold., A cold house is miserable.,
      You shouldn't have to wear a coat indoors.]
    replies:
      - It gets into your bones, after a while. And it'll be worse after dark.
      - It's cold, all right. I quit feeling my feet around noon.
  - id: blankets
    examples: ["Have you got a duvet, comforter or afghan?", "Do you have slippers and a sweater on?",
      "Have you got long johns or thermals?", "Are you keeping warm?", "Do you have blankets?", "Have you got enough warm clothes?",
      "Are you wrapped up?", "Do you have a coat on?", "How are you staying warm?", "Have you got a hat and gloves?",
      "Do you have sleeping bags?", "Are you warm enough?", "What are you wearing to keep warm?", "Have you got extra bedding?"]
    replies:
      - I'm in my coat and wool socks, and for bedding we've got a stack of quilts. It's not warm, but it's bearable.
      - We've got quilts and warm clothes enough. It's heat we're short of.
  - id: wrap_up
    examples: [Walking around gets the blood flowing., "Mittens, slippers and a scarf all help.", You lose a lot of heat through your head.,
      Wool keeps you warmer than cotton., A scarf and gloves help even indoors., "Do you want to go and put something warmer on?",
      Put on some extra layers., Wrap up warm while you wait., Go and get a blanket if you need one., A hat will help keep the heat in.,
      "Grab a sweater, I can wait.", Make sure you both bundle up., Thick socks make a big difference., Feel free to fetch your coat.,
      Try to keep moving to stay warm., Lots of thin layers work best.]
    replies:
      - I've got on my coat and wool socks, and Marie's under the quilts. I'll add a hat and keep moving, if it gets worse.
      - I'm bundled up, and I get up and stamp my feet now and then. It helps some.
  - id: one_room
    examples: [Rolled towels at the doors keep drafts out., Stuff a rug or a draft stopper against the door.,
      Hanging a blanket over the doorway stops drafts., Tape or plastic over the windows helps., Camp out together in the smallest bedroom.,
      Keep the doors shut to hold the heat., Close the curtains to keep warm., Try to stay in one room.,
      Put a towel along the bottom of the door., Shut off the rooms you aren't using., "Is there one room that's warmer?",
      "Have you closed all the windows?", Block any drafts you can., "Which is the warmest room in the house?",
      Drawing the blinds helps keep the warmth in.]
    replies:
      - I've got the curtains drawn, the spare room shut, and towels under the doors. The bedroom's warmest, so I'll go in there after this.
      - I've done that much. I've lived through a few winters.
  - id: hot_bottle
    examples: ["Do you have a hot water bottle?", "Have you got any hand warmers?", "Could you fill a hot water bottle?",
      "Do you have an electric blanket?", "Have you got a space heater?", "Is there a portable heater you could use?",
      "Do you own a heating pad?", "Could you borrow a heater?"]
    replies:
      - Everything we've got for warming up either plugs in or needs hot water, and we've got neither. So it's quilts.
      - There's nothing here that makes heat without power, but the dog.
  - id: fireplace
    examples: ["Do you have a fireplace?", "Do you have a gas fire or a wood stove?", "Is there any other way to heat the house?",
      "Could you light a fire?", "Have you got a log burner?", "Do you have any firewood?", "Is there a backup source of heat?",
      "Have you got a propane heater?", "Is there any heat that doesn't need electricity?"]
    replies:
      - No fireplace and no wood stove. The furnace is all we've got.
      - There's no other heat. Just coats and quilts.
  - id: furnace
    examples: ["Is your heat electric?", "Is your heating gas or electric?", "Do you have any heating?",
      "What kind of furnace do you have?", "Does the boiler work?", "Are you on oil or gas?", "How do you heat the house?",
      "Won't the gas furnace still run?", "Is the heating off as well?", "Is your gas still on?", So the furnace needs electricity to run.]
    replies:
      - The furnace is gas, and the gas is on, but it won't run without power. So there's no heat at all.
      - It's a gas furnace, but the blower's electric. So no heat.
  - id: insulation
    examples: ["Do the windows let in a draft?", "Are your windows old?", "Is it a drafty old place?",
      "Does the cold come in around the doors?", "Is it an old house?", "Does the house hold the heat?", "Is the house well insulated?",
      "Is it drafty?", "When was the house built?", "Does the place cool down quickly?", "Do you have double glazing?",
      Older houses lose heat fast., "Have you got storm windows?", I imagine the house gets cold quickly.]
    replies:
      - It's an old house, from the fifties, but I put in storm windows. It holds the heat pretty well, for a while.
      - It loses a couple of degrees an hour, with nothing running.
  - id: home
    examples: ["Do you own the house?", "Do you rent?", "Is there a landlord?", "Are you the homeowner?", "Is there a mortgage?",
      "Are you a tenant?", "Is the property yours?", "Do you own or rent your home?"]
    replies:
      - We own the house, and it's paid for.
      - It's ours, free and clear.
  - id: house_size
    examples: ["Is it a house or an apartment?", "How big is your home?", "How many bedrooms do you have?", "Is it all on one level?", "Do you have stairs?", "What kind of house is it?", "Is it a detached house?", What style of house is it?, "Is it a big place?", "Is it a bungalow?"]
    replies:
      - It's a little old two-bedroom house, one story, with a basement and a garage. The only stairs go to the cellar.
      - Just a small house on its own lot. The bedrooms are on the ground floor.
  - id: lived_there
    examples: ["How long have you lived there?", "How long have you lived in that house?", "When did you move in?",
      "Have you been at that address long?", "When did you buy the place?", "How many years have you been on Cedar Lane?",
      "Have you moved recently?", "Did you raise your family in that house?"]
    replies:
      - Thirty-one years, in this same house. We raised our daughter in it.
      - Thirty-one years on this street. It's home.
  - id: grew_up
    examples: ["Were the winters this hard when you were a boy?", "Are you used to this kind of cold?", "Were you raised in this climate?",
      "Where did you grow up?", "Are you from around here?", "Have you always lived in the area?", "Where were you born?",
      "Are you local originally?", "Where are you from?", "Where did you go to school?", "Have you ever lived anywhere else?",
      I can't place your accent.]
    replies:
      - I was born and schooled one county over, with the same winters. I came here for the factory job, and never left.
      - I've never lived more than thirty miles from this kitchen.
  - id: light
    examples: [Find your flashlight before it gets dark., It's worth getting a torch ready now., Keep a flashlight within reach.,
      Dig out some batteries while you can see., Have a light handy for later., Use a flashlight and not your phone's light.,
      Get a lamp ready before the sun goes down., Put the flashlight where you can find it.,
      "Have you got a headlamp, glow sticks or an oil lamp?", "Do you have a flashlight?", "Have you got any light?",
      "Do you have a lantern?", "Do you have a torch?", "What are you using for light?", "Have you got a battery lamp?",
      "Do you have spare batteries?", "Is there a flashlight handy?", "Have you got candles or a torch?",
      "What will you do for light after dark?"]
    replies:
      - I've got one good flashlight, with fresh batteries. No lantern and no candles.
      - I've got a flashlight, and that'll have to do. I don't care for candles.
      - The flashlight's in the drawer behind me. I'll dig it out while there's still daylight.
  - id: candles
    examples: ["Are you using candles?", "Do you have any candles?", Be careful with candles., Please don't leave a candle burning.,
      "Have you lit any candles?", Candles can be a fire risk., "Do you have matches?", Keep open flames away from the curtains.]
    replies:
      - No candles. I won't have an open flame in this house. The flashlight will do.
      - Nothing's lit here, and nothing's going to be.
  - id: dusk
    examples: [It's getting dark., "Is it getting dark there yet?", "Can you see all right?", "How much daylight is left?",
      The sun sets soon., "Is it dark in the house?", It gets dark so early in January., The light must be going by now.,
      The days are so short at this time of year., "When does it get dark where you are?"]
    replies:
      - The sun's about down, and it's dim in here already. There's maybe half an hour of daylight left.
      - It'll be pitch black by a little after five.
  - id: trip
    examples: [Be careful moving around in the dark., Watch your step on the stairs., Don't trip over anything., Mind you don't fall.,
      "Can you get around the house safely?", Take care on the ice if you go outside., Clear the floor before it gets dark.,
      "Are you steady on your feet?", "Do you have trouble getting around?"]
    replies:
      - I'm steady enough, and I know this house by feel. I'll take the flashlight and watch my step.
      - I'll go slow. A broken hip's all I need.
  - id: eaten
    examples: ["Have you eaten?", "Have you had a hot meal?", "Have you had lunch?", "Did you get any breakfast?",
      "Have you had anything to eat today?", "When did you last eat?", "Are you hungry?", "What did you have for lunch?",
      "Have you both had something to eat?", "Have you managed anything hot today?"]
    replies:
      - We had a hot breakfast, before it went off. Since then it's been cold sandwiches.
      - Peanut butter on bread, about noon. Nothing hot since morning.
  - id: supper
    examples: ["What had you meant to make for supper?", "What was on the menu this evening?",
      "Have you got crackers, cereal or canned food?", "Do you have a manual can opener?", "Is there any fruit or snacks in the cupboard?",
      "What will you do for dinner?", "Do you have food in the house?", "Have you got anything you can eat cold?",
      "What are you having for supper?", "Is there food that doesn't need cooking?", Make sure you eat something.,
      "Could you order a takeout?", You could get a pizza delivered., "Do you have enough groceries for tonight?",
      "Could someone bring you a hot meal?"]
    replies:
      - Supper was going to be pork chops. Now it's bread and peanut butter, and some canned peaches. We won't starve.
      - I'll see we both eat. I'd sooner not send out for anything.
      - I've got a hand can opener and some crackers. We'll get by.
  - id: stove
    examples: ["Is your stove electric?", "Can you cook anything?", "Is your stove gas or electric?", "Does the oven work?",
      "Do you have any way of cooking?", "Is the cooker working?", "Can you heat up some soup?", "Do you have a gas hob?",
      "Is the microwave out too?", "Can you boil water?", "Have you got a camping stove?"]
    replies:
      - The stove's electric, and there's nothing else to cook on. I can't so much as boil water.
      - No way to cook at all. The whole kitchen plugs in.
  - id: coffee
    examples: [I'm no good until I've had my first cup., I'd miss the coffee maker most., Some cocoa or soup would go down well.,
      I can't function without my coffee., "Can you make a hot drink?", "Have you had a cup of coffee?",
      "Could you make yourself some tea?", A hot drink would help., I bet you'd love a coffee., "Are you a tea or coffee person?",
      "Do you have a thermos?", You can't even put the kettle on., "How do you take your coffee?", "Have you had anything warm to drink?"]
    replies:
      - I'm a coffee man, black, and I've had none since breakfast. No way to heat it. I'd give a lot for a cup.
      - There's half a pot here, stone cold.
  - id: water
    examples: ["Do you have running water?", "Is the water still working?", "Do you have hot water?", "Are you on a well?",
      "Can you flush the toilet?", "Do you have drinking water?", "Are you on city water?", "Is the water heater electric?",
      "Have you been able to shower?", Make sure you drink enough water.]
    replies:
      - We're on town water, so the taps and the toilet work, and there's plenty to drink. There's just no hot.
      - The water heater's electric, so there's been no hot shower since morning.
  - id: pipes
    examples: [Leave the cabinet doors open so warm air reaches the plumbing., A slow drip from the faucets stops them freezing.,
      "Fill a few jugs or the bathtub, in case.", "Are your pipes at risk of freezing?", "Could the pipes burst?",
      "Have you left a tap dripping?", "Do you know where the water shutoff is?", "Is the plumbing okay?", "Have you drained the pipes?",
      Let a faucet trickle so it doesn't freeze., Open the cupboard under the sink., "Are you worried about frozen pipes?",
      "Are the pipes lagged?"]
    replies:
      - I've got the taps dripping and the cabinets open, and I know where the shutoff is. The pipes should hold tonight.
      - The pipes are all right so far. I wrapped them myself.
  - id: fridge_shut
    examples: [Keep the fridge door closed., Try not to open the freezer., A closed freezer stays cold for a day or two.,
      Food keeps longer if you leave the door shut., "Have you kept the refrigerator shut?", Throw out anything that smells off.,
      The fridge should be good for a few hours if it stays closed.]
    replies:
      - I've kept the refrigerator and the freezer shut since morning. I'll look it all over when the power's back.
      - I'll mind the food. The kitchen's about as cold as the refrigerator, anyhow.
  - id: unplug
    examples: ["Pull the plug on the microwave, the iron and anything delicate.", Make sure no burners or space heaters were left on.,
      Unplug your appliances before it comes back on., Switch off anything that was running., Make sure the stove is turned off.,
      "Was the oven on when it went off?", There can be a surge when power returns., "Have you unplugged the television and computer?",
      "Do you have surge protectors?", "Did you leave anything switched on?", Turn off your power tools before we reconnect.]
    replies:
      - The stove's off, and I've pulled the plugs on the television and the computer. I'll go around once more.
      - Nothing's left on that could do any harm.
  - id: porch_light
    examples: [Leave a light switched on so you know when it's back., "Could you leave the porch light on?", Keep one lamp on.,
      Flip a switch so you'll see when the power returns., "Is there an outside light for the crew?",
      "How will you know when it's back on?", You'll know it's back when the lights come on., You'll need to reset your clocks afterwards.]
    replies:
      - I'll leave the porch light and the kitchen switched on. I'll know the minute it's back.
      - Believe me, I'll notice. I'll be glad to go around and set the clocks.
  - id: fumes
    examples: [Don't run a grill indoors., Please don't heat the house with the oven., Never bring a barbecue inside for warmth.,
      Don't use a camping stove in the house., Watch out for carbon monoxide., Don't run the engine in the garage.,
      Please don't burn charcoal indoors., Fumes from heaters can be deadly., "You're not burning anything for heat, are you?"]
    replies:
      - I know better than to burn anything indoors, or in the garage either.
      - I'll be careful. I don't care for fumes or open flames.
  - id: alarms
    examples: ["Do you have a smoke alarm?", "Does your carbon monoxide detector have a battery?", "Are your smoke detectors working?",
      "Do the alarms run on mains?", "Is that beeping a smoke alarm?", "Do you have a burglar alarm?", "Is your security system down?",
      "Have you tested your detectors?"]
    replies:
      - The smoke and gas alarms have their own batteries, and they're fine. For burglars, we've got the dog.
      - I changed the alarm batteries in the fall.
  - id: generator
    examples: ["Ever considered putting in solar?", "Would you think about a home battery?", "Do you have a generator?",
      "Could you borrow a generator?", "Is there any backup power?", "Do you have a battery pack?", "Does a neighbor have a generator?",
      "Can you run anything off the truck?", "Do you have solar panels?", "Could you rent a generator?",
      "Is there another source of power?", "Have you thought of buying a generator?"]
    replies:
      - No generator, no solar, no backup of any kind, and nobody on the lane has one. I never thought I'd need anything but you people.
      - I called the rental place about a generator. They're all out.
  - id: extension_cord
    examples: ["Could a neighbor run an extension cord?", "Could you plug in next door?", "Would a lead reach from Hal's house?",
      "Do you have a long extension cable?", "Can you borrow some power from the neighbors?", "Could you run a cord across the yard?",
      "Would next door let you use an outlet?"]
    replies:
      - A cord wouldn't reach, mind. It's two hundred feet to Hal's.
      - A cord won't reach. I paced it off.
  - id: radio
    examples: ["Do you have a battery radio?", "Is that a radio in the background?", "Have you got the television on?",
      "Can you get the news?", "Do you listen to the radio?", You can't even watch TV., "Is that music I can hear?"]
    replies:
      - There's no radio or television going here, and none that runs on batteries. It all plugs in.
      - We've nothing to listen to today but each other.
  - id: internet
    examples: ["Did the internet go off too?", "Is the wifi out because of the power?", "Has your internet connection gone down?",
      "Do you use the internet at home?", "Do you have a tablet or a laptop?", "Is your cable or broadband off too?",
      "Is your internet down?", "Do you have wifi?", "Are you able to get online?", "Can you log in to your account?",
      "Do you have a computer?", "Is it a smartphone?", "Do you have data on your phone?", "Are you comfortable with technology?",
      "Is the router off?"]
    replies:
      - We've got a computer and the internet, and I use them some, but they're off with the rest. This phone only does calls and texts.
      - I can work a computer well enough, when it's got power.
  - id: online
    examples: ["Have you downloaded our app?", "Did you ever try the Northfield app?", "Do you ever use our website?",
      "There's an app, if you ever want it.", We have a mobile app for payments., You can do that on our website.,
      "Have you tried the app?", You can fill in the form online., Check the outage map., You can use our web chat.,
      "Do you use the Northfield app?", "Have you got an online account with us?", You can track the crew on our site.,
      There's more information on the web page.]
    replies:
      - I don't do apps, and the website's no good to me with the computer off.
      - I'd sooner have a person, or a piece of paper.
    stirs: provokes
    stirred:
      - The website! With what, a candle? You people shut off my computer.
  - id: email
    examples: ["Do you have an email address?", "What's a good email address for you?", "Can I email you?",
      "Is the email we have on file right?", "Do you check your email?", "Shall I send it by email?",
      "Would you like it by email or by mail?", "Could you spell your email for me?"]
    replies:
      - Email's no good to me, with the computer off. Send a text to this phone, or a paper letter.
      - Skip the email. I like something I can hold.
  - id: text_or_call
    examples: ["Can you get a text message?", "Would you prefer a text or a call?", "How would you like us to keep you updated?",
      "Shall I text you updates?", "Do you read your texts?", "Is a text all right?", "What's the best way to send you news?",
      "Would you like the crew to call ahead?", "Should they phone when they're on the way?", "Do you want text alerts?"]
    replies:
      - A call's best, on this phone. A text will get through too.
      - Have somebody ring me. I like a voice.
  - id: letter
    examples: ["Would you like a letter?", "Do you want a written apology?", "Shall I confirm it in writing?", "Would a letter help?",
      "Do you want written confirmation?", "Should I mail you a corrected bill?", "Would you like a new statement?",
      "Do you want something on paper?", "Shall I post it to Cedar Lane?", "Would you like a letter saying you paid?"]
    replies:
      - I'd like it on paper, saying I paid on time. Send it to the house.
      - A letter would mean something to me. After the power's on.
  - id: to_write
    examples: ["Do you have a pen?", Write this number down., Let me give you a reference.,
      Let me give you a reference number for this call., "Are you ready to take this down?", "Can you make a note of this?",
      "Have you got something to write on?", "Is there paper handy?", "Can you see well enough to write?",
      "Would you like a reference number?", "Do you want my direct line?"]
    replies:
      - I've got a pencil right here, and light enough to write. Go ahead.
      - Go slow, and I'll take it down.
  - id: reference_given
    examples: [Your reference number is four five six., The case number is seven two nine one., Your ticket is NP 30418.,
      My extension is two one four., Quote that number if you call again., The order number is five five zero three.,
      You can ask for me by name., My direct line ends in four four one zero.]
    replies:
      - I've got that written down, on the back of your notice.
      - All right. I'll keep that by the phone.
  - id: household
    examples: ["Do you have a wife?", "Is there a wife or partner at home?", "Is there a lady of the house?",
      "Are there any children in the house?", "Any babies or young kids at home?", "Do any children live with you?",
      "Is anyone under five at the address?", "Are the kids still at home?", "Are there little ones there now?",
      "Do you have any minors in the household?", "Who else lives there?", "Is anyone with you?", "Do you live alone?", "Are you married?",
      "How many people are at the property?", "Who's at home with you?", "Is your wife there?", "Who is Marie?", "Are you on your own?",
      "Is it just you in the house?", "Is there anyone else at home?", "Who is there with you today?"]
    replies:
      - It's me and my wife, Marie, and the dog. No children here now. She's lying down, under every quilt we own.
      - Just Marie and me live here, and the dog.
      - No children here now. It's just my wife and me.
  - id: wife
    examples: ["How is your wife doing?", "How is Marie coping?", "Is she warm enough?", "How is she right now?", "Is your wife okay?",
      "Is Marie comfortable?", "Where is your wife at the moment?", "Is Marie keeping warm?", "Is she awake?",
      "Is your wife managing in the cold?"]
    replies:
      - { say: "Marie's in bed, awake, and warm enough under the quilts. It's tonight I'm thinking about.", before: medical }
      - { say: "Marie's all right for now, and warm enough in bed. It's the clock I'm watching.", after: medical }
      - She's holding up. She doesn't complain, and she tells me not to make a fuss.
  - id: wife_worry
    examples: [You're worried about your wife., You're looking after her., This must be hard on her too., You want to keep her safe.,
      Your main concern is Marie., She's lucky to have you., You take good care of her., You've been watching over her all day.,
      It's hard seeing her cold., You're her carer as well as her husband.]
    replies:
      - Looking after Marie is my job. Today I haven't been able to do it right.
      - She'd do the same for me. She has.
      - { say: I don't let her see me worry., in: [guarded, listening, open] }
  - id: check_on_wife
    examples: ["Do you want to go and check on her?", Go and see to your wife if you need to., "Do you need to look in on Marie?",
      I can wait while you check on her., Keep an eye on your wife., "When did you last check on her?", Take her another blanket.,
      Go and sit with her after this.]
    replies:
      - I looked in on Marie just before you picked up, and I can hear her from here. I'll go in when we're through.
      - She'll call out if she needs me.
  - id: speak_to_wife
    examples: ["Can I speak to your wife?", "Could you put Marie on?", "Would she like to talk to me?",
      "Is Marie able to come to the phone?", "Can she hear us?", "May I have a word with her?", "Should I explain it to your wife?"]
    replies:
      - Marie's in the other room, and she won't come to the phone. It's just me you've got.
      - She leaves the phoning to me. I'll pass along whatever you say.
  - id: wife_view
    examples: ["What does your wife make of all this?", "Does Marie know what's happened?", "Is your wife upset about it?",
      "What has she said about it?", "Have you told her you're on the phone?", "Is Marie angry too?", "What does Marie think?",
      "How did she take it?"]
    replies:
      - Marie knows all about it, and she's calmer than I am. She says not to holler at you, it's not your doing.
      - She's the patient one. She just asks me what time it is.
  - id: regards
    examples: [Give my best to Marie., Please tell your wife I'm sorry., Say hello to your wife for me., Tell her we're working on it.,
      Pass on my apologies to Mrs. Sorensen., Let Marie know someone is on the case., I hope your wife is comfortable soon.,
      Send her my regards.]
    replies:
      - I'll tell Marie. She'll be glad somebody thought of her.
      - I'll pass that along to her.
  - id: marriage
    examples: ["How did you two meet?", "Where did you meet your wife?", "How did you and Marie get together?",
      "Were you childhood sweethearts?", "Do you remember your first date?", "Was it love at first sight?", "How did you propose?",
      "How long have you been married?", "How long have you been together?", "When was your wedding?", "How many years have you two had?",
      "When's your anniversary?", "Have you been married long?", You two sound close., You obviously love her.,
      Forty-three years is a long marriage., "What's the secret to a long marriage?"]
    replies:
      - Forty-three years last June, and I'd be no good without her.
      - She's put up with me forty-three years. I do as I'm told, mostly.
      - How does anybody meet? Marie was cutting pie at a church supper, and I went back three times.
  - id: about_wife
    examples: ["Is it Mary or Marie?", "And her name is?", "What should I call your wife?", Tell me about Marie., "What's your wife like?",
      "What did your wife do for work?", "Is Marie retired too?", "What does she enjoy?", "Does your wife have any hobbies?",
      "Did she make the quilts?", Marie sounds lovely., "Does Marie work?"]
    replies:
      - Marie's retired now. She likes her crosswords and her privacy.
  - id: family
    examples: ["Do you have family nearby?", "Do you have children?", "Where does your daughter live?",
      "Have you got any relatives close by?", "How many kids do you have?", "Do you have a son or daughter?",
      "How far away is your family?", "What's your daughter's name?", "Is there any family in town?", "Do your children live locally?"]
    replies:
      - There's my wife, and one daughter, Annie. She's two hours away, with her little girl. No family closer than that.
      - Annie's our only one, and she's a two-hour drive.
  - id: call_daughter
    examples: ["Does your family know about this?", "Have you told your children the power is off?",
      "Is your daughter aware of the situation?", "Can your daughter help?", "Could a relative come over?",
      "Have you called your daughter?", "Could Annie come and get you?", "Would you like me to ring your daughter?",
      Maybe give your family a call., "Could you stay with your daughter?", "Have you asked your family for help?",
      "Can I contact anyone for you?", It might be worth letting Annie know how things are.]
    replies:
      - "I haven't called my daughter about it. Annie's two hours off, and I don't want her driving at night. If anybody calls her, it'll be
        me."
      - I'll call Annie myself, if it comes to that.
  - id: about_daughter
    examples: ["What does your daughter do?", "Do you see Annie often?", "Are you close to your daughter?", "How old is your daughter?",
      "Does she visit much?", Tell me about Annie., "Does your daughter call regularly?", You must be proud of your daughter.,
      "Is Annie married?"]
    replies:
      - Annie's forty, married, and keeps the books for a dentist. She calls Sundays, and comes when she can. She's a good girl.
      - We're close, Annie and me. She worries more than she needs to.
  - id: grandchild
    examples: ["Do you have grandchildren?", "How old is your granddaughter?", "Are you a grandfather?", "Any grandkids?",
      "What's your granddaughter's name?", "Do you see the grandchildren much?", Tell me about your granddaughter.,
      I bet you spoil the grandkids., "Do you ever babysit?"]
    replies:
      - One granddaughter, Emmy. She's six, and she runs the place when she visits.
      - Just the one, Annie's girl. We have her whenever we can get her.
  - id: about_hal
    examples: ["Who is Hal?", "Do you get on with your neighbors?", "How long have you known Hal?", "What are your neighbors like?",
      "Do you know the people next door?", "Are you friendly with the neighbors?", "Is Hal a good friend?", "Is your neighbor home?",
      "What's your neighbor's name?"]
    replies:
      - Hal's right next door, a retired bus driver. I've known him twenty years.
      - They're good neighbors. We wave, and mind our business.
  - id: elsewhere
    examples: ["Is there somewhere else you could stay?", "Can you go to a hotel?", "Could you stay with friends tonight?",
      "Would you consider a motel for the night?", "Is there anywhere you could sleep tonight?",
      "Could you spend the night somewhere else?", "Would you be willing to leave the house?", It might be best to stay elsewhere tonight.,
      "Have you got anywhere to go?"]
    replies:
      - I'd sooner stay in my own house. Moving Marie's not simple, and I'm not going without her.
      - We'll go someplace if we have to. That's the last thing I'd try, not the first.
  - id: warm_place
    examples: [The library is open this evening., The library stays open late on Tuesdays., "Is there a library near you?",
      "Do you ever use the public library?", The library has heat and free outlets., I can check the library's opening hours.,
      The rec center is open until nine., The mall doesn't close for a few hours yet.,
      The fire station or the town hall may have a heated room., The county can tell you about shelters on two one one.,
      "A library would be heated, and has outlets.", Lots of people sit in the library during an outage.,
      The senior center could be somewhere to warm up and charge a phone., I can find out which public buildings are open.,
      "Do you have somewhere warm to go?", "Is there somewhere warm you could go for a few hours?", There's a warming center in town.,
      "Could you wait somewhere heated?", "Could you go to a cafe for a while?", "Can you get out of the house?",
      The library is open late and has heat., The community center has a warm room., You could warm up at the mall.,
      "Shall I look up the nearest warming shelter?", The church hall may be open.]
    replies:
      - It's good to know there's someplace warm. But I'm not leaving Marie, and moving her's not simple.
      - It's good to know there's somewhere. I'll stay here as long as we can stand it.
  - id: plan_b
    examples: ["What's your backup plan for tonight?", "What will you do if the crew doesn't come?", "What if it isn't back on by bedtime?",
      "Do you have a plan if it stays off?", "What will you do if it isn't fixed?", Let's make a plan in case it's not on tonight.,
      "Have you thought about what you'd do overnight?", "How will you get through the night?", "At what point would you leave?"]
    replies:
      - If it's not on by eight, I'll go next door and ask Hal for a hand. I won't have Marie in a cold house all night.
      - I'll give it until eight, and then I'll have to get some help.
  - id: vehicle
    examples: ["Is your garage door electric?", "Have you got snow tires?", "Do you have an electric car?", "Do you have a car?",
      "Can you drive?", "Do you have transport?", "Is there gas in your truck?", "What do you drive?", "Are you able to drive at night?",
      "Is your car stuck in the garage?", "Can you open the garage door without power?", "Does the car start?",
      "Could you drive somewhere if you had to?"]
    replies:
      - I've got an old Ford pickup, already out in the drive, with half a tank. I can drive it if I have to.
      - The truck runs fine. The garage door lifts by hand, anyhow.
  - id: warm_in_car
    examples: ["Could you warm up in the car?", You could sit in your truck with the heater on., "Have you tried the car heater?",
      "Would the truck be warmer?", Maybe run the car for a few minutes to get warm., "Could you both wait in the vehicle?",
      "Have you been out to the truck to thaw out?"]
    replies:
      - I could get warm in the truck, out in the drive. But that leaves Marie in here by herself.
      - I might, for five minutes, while the phone charges.
  - id: emergency
    examples: ["Do you need an ambulance?", "Is this an emergency?", "Should I call emergency services?", "Is anyone in immediate danger?",
      "Are you safe right now?", "Would you like a welfare check?", "Shall I send paramedics?", "Do you need the fire department?",
      "Are you both safe for the moment?"]
    replies:
      - Nobody's in danger this minute, and we don't need anybody sent but your crew. If that changes, I'll call nine one one.
      - We're safe for now. I know when to call for help.
  - id: call_911
    examples: [Call 911 if she gets worse., Please ring for help if anything changes., Don't wait for us if it becomes dangerous.,
      "If either of you feels unwell, call an ambulance.", Watch for signs of hypothermia., "If you get confused or drowsy, get help.",
      Promise me you'll dial 911 if you need to., "Do you know who to call in an emergency?", Don't hesitate to phone emergency services.]
    replies:
      - I won't take chances. If either of us turns bad, I'll call nine one one.
      - I'll call for help if I have to. Get the power on, and I won't have to.
  - id: doctor
    examples: ["Have you called her doctor?", "Does her clinic know the power is off?", "Is there a nurse who visits?",
      "Could you ring the doctor's office?", "Do you have a home health aide?", "Have you phoned the equipment supplier?",
      "Who is your family doctor?", "Does anyone come in to help you?", "How far is the hospital?"]
    replies:
      - I haven't called any doctor, and nobody comes in. It's just me. The hospital's twenty minutes off, if it comes to that.
      - The doctor's number is on the refrigerator. I'll use it if I need to.
  - id: how_long_left
    examples: ["How long will that last?", "How much time does she have left on it?", "How many hours have you got?",
      "When does it become critical?", "What time do you need power by?", "Is there a backup for it?", "How long can she manage?",
      "When does she need it?", "What's the deadline tonight?", "How much longer can you hold out?"]
    replies:
      - { say: We can get by until about nine or ten. After that I've got to get her some help., after: medical }
      - { say: We can manage a few more hours. Not the night., before: medical }
      - There's nothing to fall back on, past this evening. That's why I keep calling.
  - id: age
    examples: ["How old are you?", "Are you a senior citizen?", "Are you over sixty-five?", "Are you a pensioner?", "How old is your wife?",
      "What's your age?", "Are you both elderly?", "Do you qualify as a senior?", "May I ask your age?", "Is anyone there over seventy?"]
    replies:
      - I'm sixty-seven, and Marie's sixty-six.
      - Sixty-seven. I don't think of us as elderly, but today I might.
  - id: his_health
    examples: ["Do you have arthritis or a bad back?", "Have you got a headache?", "Are your toes numb?",
      "Are you in good health yourself?", "Are you feeling unwell?", "Do you feel dizzy or faint?", "Are you hurt?",
      "Is the cold making you ill?", "Are you looking after yourself?", "Are you shivering?", "Are your hands cold?",
      "Is the cold getting to your joints?", "Can you feel your fingers?", "How's your blood pressure?"]
    replies:
      - I'm sound enough. Cold in the hands and feet, and stiff, is all.
      - Don't fret about me. It's only the cold that's bothering me just now.
  - id: sleep
    examples: ["When do you normally go to bed?", "Are you a night owl?", "What's your usual bedtime?", "Did you sleep?",
      "Have you had any rest?", "Did you sleep well last night?", "Are you tired?", "Have you managed a nap?", "What time did you get up?",
      "Are you an early riser?", Try to get some rest., You should put your feet up.]
    replies:
      - I'm in bed by ten and up at six, and I sleep fine. I'm tired now, but I'll rest when the heat's on.
      - There'll be no rest for me until I see that truck.
      - I usually turn in about ten. There'll be no bed tonight until the heat's on.
  - id: his_voice
    examples: [That's a bad cough., You sound hoarse., You sound out of breath., "Are you coming down with a cold?",
      Your voice sounds shaky., I can hear your teeth chattering., You sound a bit croaky., "Was that a sneeze?", Bless you.]
    replies:
      - That's just a cold kitchen, and too much talking. I'm not sick.
      - I've been on the phone all day. It wears on a man's throat.
  - id: work
    examples: ["What do you do for a living?", "Are you retired?", "What was your job?", "Where did you work?", "What's your trade?",
      "Are you still working?", "What line of work were you in?", "What kind of work did you do?", "Do you have a job?",
      "What did you do before you retired?"]
    replies:
      - I'm retired, after thirty-eight years at the furniture factory. I still do a little upholstery in the garage.
      - I built sofas and chairs for a living. Now I just recover them.
  - id: miss_work
    examples: ["Are you missing work today?", "Has this kept you from going in to work?", "Did you miss a shift because of this?",
      "Did you have to call in to your job?", "Were you meant to be at work today?", "Did you have to take the day off?",
      "Do you need to call your boss?", "Are you due at work tomorrow?", "Do you need a note for your employer?",
      "Did you have to stay home from work?", "Do you work from home?", "Is your employer expecting you?"]
    replies:
      - I'm retired, so there's no boss waiting on me. What work I do is out in the garage.
      - I don't punch a clock anymore. I do a little upholstery here at home.
  - id: factory
    examples: ["What was the factory like?", "How long were you at the factory?", "Did you enjoy your job?", "When did you retire?",
      "How are you finding retirement?", "Is the furniture factory still open?", "What did they make at the factory?",
      "Do you keep in touch with your old workmates?"]
    replies:
      - Thirty-eight years of sofas and chairs, until the plant closed five years back. I miss the fellows more than the work.
      - It was good, loud, honest work. Retirement's quieter than I'd like.
  - id: upholstery
    examples: ["What sort of upholstery do you do?", "How did you get into upholstery?", "What kind of furniture do you work on?",
      Upholstery is a real skill., "Do you have a workshop?", "Do you enjoy the upholstery?", "Is the upholstery a business or a hobby?",
      I have an armchair that needs recovering., You must be good with your hands., Not many people can do that kind of work now.]
    replies:
      - "I learned upholstery at the factory, and I keep a bench in the garage. Chairs, mostly, for a little pocket money. I like making an
        old thing sound again."
      - It's patience more than anything. I always stood behind my work.
    stirs: calms
    stirred:
      - You take a chair somebody's given up on, and make it sound again. It settles me just to think about it.
  - id: hobbies
    examples: ["Do you play cards or do puzzles?", "Do you like crosswords or board games?", "Do you collect anything?",
      "Do you have any hobbies?", "How do you spend your days?", "What do you do for fun?", "What do you like doing in your spare time?",
      "What would you normally be doing now?", "What's a usual afternoon for you?", "How do you relax?",
      "What do you usually do in the evenings?", "Do you get out much?"]
    replies:
      - Days, I putter at my upholstery and walk the dog. Evenings, it's supper at five, and cribbage or television with Marie.
      - We live quiet. I walk the dog, and fix what breaks.
  - id: sports
    examples: ["Do you watch basketball?", "Who do you want in the Super Bowl?", "Did you see the game?", "Do you follow football?",
      "Who's your team?", "Are you a sports fan?", "Will you be watching the playoffs?", "Do you like baseball?",
      "Did you catch the hockey last night?", Big game on this weekend., "Do you play golf or bowl?"]
    replies:
      - I follow the Packers, when I've got a television. I haven't given a thought to any game today.
      - I'll take in a ball game. It takes electricity, though.
  - id: shows
    examples: ["Is there a program you always watch?", "What's on television tonight that you'd miss?",
      "Do you watch the evening news or game shows?", "Seen anything good on TV?", "What do you like to watch?",
      "Do you have a favorite show?", "Are you missing your programs?", "Do you like movies?", "What music do you like?",
      "Do you read much?", "What are you reading?", "Do you like country music?"]
    replies:
      - I like a western, to watch or to read, and old country music. We never miss the quiz show at six, power permitting.
      - I'm not particular. Anything but your hold music.
      - I read a western now and then. A book's no good without a lamp, though.
  - id: holidays
    examples: ["Is the Christmas tree still up?", "Did you put up lights this year?", "How was Thanksgiving?",
      "Did you make any resolutions?", "How was your Christmas?", "Did you have a nice New Year?", "Did you do anything for the holidays?",
      "Did the family come for Christmas?", "Happy New Year, by the way.", "Have you taken the decorations down?",
      "Did you have a good holiday season?", "Was it a quiet Christmas?"]
    replies:
      - The holidays were quiet, and nice, and the tree's put away. The new year's gone downhill since.
      - It was a good Christmas. We had lights on the tree and everything.
      - The tree and the lights came down on New Year's, and the decorations are back in the attic.
  - id: plans
    examples: ["Do you have plans for the weekend?", "Did you have plans for tonight?", "Were you going anywhere this evening?",
      "Have you had to cancel anything?", "Are you expecting visitors?", "What had you planned for today?", "Anything on tomorrow?",
      "Have you got anything nice coming up?", "Do you have any appointments today?"]
    replies:
      - We had no outings, appointments or company planned. A hot supper and a quiet evening was all I had in mind.
      - We weren't going anywhere, or expecting anybody. I'd like to be expecting a truck.
  - id: first_thing
    examples: ["What's the first thing you'll do when the power's back?", "What are you looking forward to once it's on?",
      "What do you miss most without electricity?", "What will you do when the lights come on?", I bet you can't wait for the heat.,
      "What will you cook when it's back?", "How will you celebrate when it's restored?", You'll be glad of a hot shower.]
    replies:
      - The furnace first, and see to Marie. Then a pot of coffee, and something hot to eat.
      - I'm going to stand on the heat register until my socks smoke.
  - id: church
    examples: ["Do you go to church?", "Are you religious?", "Could your church help?", "Do you belong to any clubs?",
      "Is there a pastor you could ring?", "Are you part of a congregation?", "Do you have friends in the area?",
      "Are you involved in the community?"]
    replies:
      - We're Lutherans, when we get there, and I've got a few friends from the plant. I don't care to have any of them know about this.
      - There's people who'd come if I asked. I'm used to being the one who helps.
  - id: dog
    examples: ["Is that a dog I can hear?", "Was that barking?", I can hear your dog., Somebody's barking there.,
      "Is that your dog whining?", Sounds like the dog wants something., "What's he barking at?", "Do you have any pets?",
      "Is there a dog on the property?", "Any animals in the house?", "What's your dog's name?", "What kind of dog is he?",
      "How old is your dog?", "Do you have a cat?", "Who is Duke?", Tell me about your dog., "How long have you had him?",
      "Do you keep any fish or livestock?", "Is there an aquarium or a reptile that needs heat?", "Have you got birds or chickens?",
      "Any other animals besides the dog?"]
    replies:
      - Our only animal is the dog, Duke. He's a twelve-year-old Lab, and we've had him from a pup.
      - Duke's the only animal here. An old yellow Lab, twelve now, and mostly asleep.
      - If you hear barking, that's Duke, our old Lab. He speaks up when I do.
  - id: dog_crew
    examples: ["Is the dog friendly?", "Will the dog bother the crew?", "Does he bite?", "Could you keep the dog inside when they come?",
      "Is there a dog the technician should know about?", "Is your dog good with strangers?", Please shut the dog in when the crew arrives.,
      "Is the dog loose in the yard?"]
    replies:
      - Our old Lab, Duke, wouldn't bother anybody. I'll keep him in, all the same.
      - The dog's no trouble. He'd hold the flashlight for them.
  - id: dog_cold
    examples:
      - "Is the dog okay?"
      - "Is your dog warm enough?"
      - "How is Duke coping?"
      - "Are your pets feeling the cold?"
      - The poor dog must be cold.
      - "Has the dog been fed?"
      - At least you have the dog for warmth.
      - I bet the dog's good company.
      - "Is Duke there with you?"
      - "Has he had his walk?"
      - Is your dog coping with the cold?
      - How is Duke doing today?
    replies:
      - Duke's fed, and he's lying on my feet. He feels the cold, at his age.
      - The dog's good company. He thinks we're camping.
  - id: weather
    examples: ["What's the forecast where you are?", "How cold is it supposed to get overnight?", "What's the weather going to do later?",
      "Is the sun out over there?", "Any sleet or fog your way?", "Is it snowing there?", "What's it like outside?", "Is it icy out?",
      "Are the roads clear?", "Is it raining?", "Is there much snow?", "What's the weather like there?", "How cold is it outside?",
      "Is it windy where you are?", "Have you had a lot of snow this week?"]
    replies:
      - It's clear, still and below freezing. There's old snow on the ground, but the roads are fine and my drive's shoveled.
      - The forecast is clear, and down to fifteen tonight. Nothing that would stop a truck.
  - id: forecast
    examples: [Roll on spring., I've had enough of this winter., I can't wait for warmer weather., There's a wind chill warning out.,
      It's meant to be very cold tonight., "What's the forecast?", "Is there a storm coming?", It's bitter out today.,
      They're forecasting a hard frost., It's been a cold winter., They say more snow is on the way.,
      It's supposed to warm up later in the week., This cold snap is brutal., The weather should ease in a few days.]
    replies:
      - All I know about the weather is, it's going down to fifteen tonight. Anything warmer is a long way off.
      - It's January. Whatever the week does, it's tonight I've got to get through.
      - Spring looks a long way off, from this kitchen.
  - id: past_outage
    examples: ["What's the worst blackout you can remember?", "What's the longest you've gone without electricity?",
      "Have you been through a long outage before?", "Have you had power cuts before?", "Have you ever been without power this long?",
      "Do you get many outages out there?", "Did you lose power in the ice storm?", "What did you do in the last blackout?",
      "Does the power go out in storms?", "Do you remember the big storm?", "Are you used to outages?"]
    replies:
      - We lost it two days in the ice storm, years back, and sat it out under quilts. But we were younger, and that was nobody's fault.
      - A storm takes it out now and then. It's different when it's only your house.
  - id: missed_payment
    examples: ["Have you ever missed a payment?", "Have you ever been late paying?", "Have you been cut off by us before?",
      "Has this ever happened with your account before?", "Have you had trouble with us in the past?", "Have you ever been in arrears?",
      "Is this the first problem you've had with us?", "Do you always pay on time?", "Have we lost a payment of yours before?"]
    replies:
      - I've paid on time for thirty-one years, and never had a bit of trouble with you until now.
      - This is the first time. You can look it up.
  - id: years
    examples: ["How long have you been a customer?", "How long have you been with us?", "When did you open the account?",
      "Have you been with Northfield long?", "How many years have we supplied you?", "Have you always been with Northfield Power?",
      "Are you a new customer?", You've been with us thirty-one years., Thirty-one years is a long time.,
      You've been a customer for decades., You've been with us a long time., Three decades without a late payment.,
      You've always paid on time., Thank you for being a loyal customer., I can see your perfect payment history.,
      You deserve better after thirty-one years., You've never missed a payment., Thirty-one years should count for something.]
    replies:
      - Thirty-one years with Northfield, and never a day late. You'd think that would have made somebody look twice.
      - I was proud of those years. I guess nobody was keeping the record but me.
  - id: earlier_calls
    examples: ["How many times have you called?", "Is this your first call today?", "Have you rung us already?", "When did you first call?",
      "What time did you call earlier?", "Have you spoken to anyone else today?", "How many people have you talked to?",
      "Have you contacted us about this before?", "Is this your third call?"]
    replies:
      - This is my third call today. The first was right after nine, and the second was about noon.
      - Three calls today, and one last week about the notice.
  - id: departments
    examples: ["What did the last agent tell you?", "What happened when you called before?", "What did my colleague tell you?",
      "What have you been told so far?", "What did billing tell you?", "What did the first person say?", "Did you speak to field service?",
      "Which department did you talk to?", "What did the previous agent do?", "Did the last agent raise an order?",
      "Has anyone started on this?", "Did anybody give you a time for the reconnection?"]
    replies:
      - "The first one said it was billing. Billing said it was field service, and then the line dropped. As far as I know, neither one did
        a thing."
      - They each said it was somebody else's job. Nobody promised me anything.
  - id: agent_names
    examples: ["Were you told who you'd be put through to?", "Who did you speak to earlier?", "Did you get the agent's name?",
      "Do you remember who took your call?", "Did the people you spoke to give their names?",
      "Was it a man or a woman you talked to on the phone?", "Do you know which of my colleagues it was?",
      "Did you note down who you spoke with?", "Who transferred you to me?"]
    replies:
      - A young man the first time, and a woman in billing the second. Neither one gave me a name, theirs or anybody else's.
      - Nobody gave me any names. They just transferred me.
  - id: called_back
    examples: ["Did anyone call you back?", "Did you miss a call from us?", "Has anybody been in touch since?",
      "Were you promised a call back?", "Have you had any messages from us?", "Has dispatch contacted you?", "Did anyone follow up?",
      "Has anybody been out since this morning?"]
    replies:
      - Not one person from your company has called me or come by since nine. I've done all the calling.
      - Nobody's called back. I've had the phone in my hand all day.
  - id: passed_around
    examples: [You've been passed around all day., You've had to repeat yourself., This is your third call.,
      Nobody has sorted this out for you., You're tired of being passed from person to person., You shouldn't have had to chase us.,
      You shouldn't have had to call three times., Three calls is two too many., You've been given the runaround.,
      Nobody has taken ownership., It's maddening to tell the same story over and over.]
    replies:
      - Three calls, and every one of them had me start from the beginning.
      - It makes a man feel like he's talking down a well.
  - id: queue
    examples: [That music would put anyone in a bad temper., I know the tune we play on hold is grating., Our automated menu is a maze.,
      All those recorded options must be maddening., You've been on hold for ages., Two hours on hold is too long.,
      Our wait times are long today., That hold music is awful., You must be sick of our hold music., You've spent all day on the phone.,
      "How long were you on hold?", "Have you been holding long?", "How long did it take to get through?",
      "How long did you wait in the queue?", "Were you kept waiting?", "How much of today have you spent on the phone?",
      "Was there a long wait before I picked up?", "What was the wait time?"]
    replies:
      - Two hours on hold, all told. I know every note of that music.
      - Two hours, over three calls. I'll be hearing that tune in my sleep.
  - id: apology_for_wait
    examples: [I'm sorry to keep you waiting., Thanks for holding., Sorry about the wait., Thank you for staying on the line.,
      Thanks for your patience., Thank you for waiting., Thanks for bearing with me., I appreciate you hanging on.]
    replies:
      - That's all right. I've had plenty of practice waiting.
      - Well, I'm still here. Go ahead.
  - id: technician
    examples: ["Did the technician give his name?", "Did you get the engineer's name?", "What did he look like?",
      "Can you describe the technician?", "Did he show any ID?", "Did you get the truck number?", "Was he in a company uniform?",
      "Was it one of our vans?", "Did he leave a card?", "Do you know who it was?", "Was there one technician or two?"]
    replies:
      - One man, in one of your white trucks. I got no name, no card and no number, and I couldn't tell you much more.
      - You sent him. You ought to have it written down.
  - id: out_of_line
    examples: [He shouldn't have spoken to you like that., He had no right to do that., That's not how our staff should behave.,
      The technician was out of line., He should have listened to you., He should have checked first., That's no way to treat a customer.,
      That was wrong of him., He should have treated you with respect., I'm appalled that he did that.]
    replies:
      - There was no call for it. I'm glad somebody there thinks so.
      - I'd have been fired for less, at the factory.
      - { say: Thank you. I'd like him told that., in: [guarded, listening, open] }
  - id: anger
    examples: [No wonder you're upset., You have every right to be upset., You sound angry., You're furious with us.,
      I can hear how frustrated you are., You're fed up., That must be so frustrating., "Why are you so angry?",
      You've run out of patience., This has been infuriating for you., You must be livid., I can tell you're upset.]
    replies:
      - I paid, and I'm sitting in the cold. That would make anybody mad.
      - I've been building up to it since nine o'clock.
      - { say: I don't like being this way. It's not like me., in: [guarded, listening, open] }
      - { say: It's wearing off some., in: [listening, open] }
  - id: unfair
    examples: [It's rotten to play by the rules and lose out., You held up your end and got punished for it., That's not fair.,
      You've been treated like you don't pay your bills., That's unacceptable., You feel you've been punished for our mistake.,
      We let you down., That's terrible service., You feel nobody believes you., You've been treated badly., That's not good enough.,
      That's appalling., That's really not okay., You deserved better.]
    replies:
      - It isn't right. I kept my end of the bargain.
      - What sticks is being treated like I don't pay.
      - { say: It does me good to hear somebody there say it., in: [guarded, listening, open] }
      - { say: I only ever wanted a fair shake., in: [listening, open] }
  - id: shame
    examples: [That must have been humiliating., That must have felt humiliating., You felt embarrassed., That hurt your pride.,
      That was disrespectful., Nobody should be shamed like that., That's insulting., "In front of other people, too.",
      It's embarrassing to be the only dark house., "Are you worried what the neighbors think?"]
    replies:
      - { say: "I've never been so ashamed, and I hadn't done a thing.", after: treatment }
      - { say: The cold I can stand. It's the shame I keep going back to., after: treatment }
      - { say: "It stings, having people think I don't pay. More than I care to say.", before: treatment }
      - I've got to go on living on this street.
  - id: pride
    examples: [Your good name matters to you., You're a proud man., Keeping your word matters to you., You take pride in paying your way.,
      You're someone who does things properly., It's the principle of the thing., Your reputation is important to you.,
      You don't like owing anybody., You don't like asking for help.]
    replies:
      - A man's name is about all he's got. I've kept mine clean.
      - I pay my way, and I do what I say. I don't know any other way to go about it.
  - id: worry
    examples: [You sound worried., This must be frightening., You're anxious about tonight., That's a lot of stress.,
      You're scared of what happens after dark., That's a lot to carry., You've been dealing with this alone., Anyone would be worried.,
      The not knowing must be the worst.]
    replies:
      - It's been weighing on me. It's a long night, in January.
      - { say: "I don't let on, in front of Marie.", in: [guarded, listening, open] }
      - It's been a lot, for one day.
  - id: bad_day
    examples: [You had better things to do with your day., I doubt you planned on spending today on the phone.,
      Nobody wants to spend their day like this., "Not the day you had in mind, I'm sure.", What a way to spend an afternoon.,
      You must be worn out., It's been a long day for you., What a horrible day you've had., That sounds really hard., That's awful.,
      What an ordeal., It's been a rough day., That must be so difficult., You've been through a lot today.,
      That's the last thing you needed., What a nightmare., What a miserable start to the year.]
    replies:
      - It's been about the worst day I can remember.
      - It has been rough. And there was no call for any of it.
      - { say: I've had better. Thank you for saying so., in: [guarded, listening, open] }
  - id: understand
    examples: [I know exactly how you feel., I understand what you're going through., I understand your frustration.,
      I completely understand., I can imagine how that feels., I do get it., I hear what you're saying., I appreciate how you must feel.]
    replies:
      - { say: It's easier to understand from a warm office., in: [frantic, hostile] }
      - Maybe you do. Then do what you'd want done for your own folks.
      - { say: "I believe you're trying to, anyhow.", in: [guarded, listening, open] }
  - id: own_outage
    examples: [I lost power last winter myself., The same thing happened to my parents., We were without electricity for days once.,
      I remember a blackout when I was a kid., Our heating broke down last year., My own power went out in the storm.,
      I once had my gas cut off by mistake., We had to camp in the living room during an outage., My boiler packed in at Christmas.,
      My grandmother was left without heat once.]
    replies:
      - Then you know how a house gets. It's no picnic.
      - Well, remember how that was, when you talk to dispatch.
  - id: sacrifice
    examples: [You gave up a lot to pay us., That was a real sacrifice., You went without so you could pay on time.,
      That must have been hard to do., And after all that we cut you off., That's a big loss for you., You can't afford to lose that.,
      That's a lot of money to you., You were counting on that.]
    replies:
      - { say: A bill's a bill. I'd do it again. I only thought it would count for something., after: money }
      - { say: "It's more than we can spare, I'll tell you that.", after: losses }
      - It hasn't been easy. I don't like to dwell on it.
  - id: timescale
    examples: [Reconnection can take up to twenty-four hours., It might not be until tomorrow., It usually takes a few hours.,
      The next appointment is Thursday., It may take three to five business days., "Can you manage until the morning?",
      It could be late tonight., It may be after dark before they arrive., "Would tomorrow morning be all right?",
      You might be waiting a while.]
    replies:
      - I can stand a few hours. It can't go all night, I'm telling you that.
      - Late's one thing, but it has to be tonight. Somebody needs to move me up the list.
      - { say: I know you don't drive the truck. Just make sure they know it can't wait., in: [guarded, listening, open] }
  - id: crews_busy
    examples: [The crews are very busy., Our crews are stretched today., There are other jobs ahead of yours.,
      The cold weather has everyone out on calls., We're short of engineers this afternoon., The nearest crew is on another job.,
      There's a backlog of reconnections., Traffic may slow the truck down., The roads are holding the crews up.]
    replies:
      - They found time for me at nine this morning. They can find it again.
      - { say: I know they've got their hands full. Just see I'm not at the bottom of the pile., in: [guarded, listening, open] }
  - id: no_estimate
    examples: [I don't have an arrival time yet., There's no estimate for the crew., I'm waiting to hear when they can come.,
      It depends on the dispatch team., I can't see the crews' schedule from here., Dispatch decides the order of the jobs.,
      I don't know where the trucks are., Dispatch hasn't answered yet., I have no idea when they'll get there.]
    replies:
      - Then keep after dispatch, and tell me when you know. I'd sooner have that than a guess.
      - All right. Just make sure they know it can't wait.
  - id: needs_visit
    examples: [A technician has to come out., It can't be done remotely., Someone has to reconnect it at the meter.,
      I can't switch it on from my desk., It needs a crew on site., The reconnection itself only takes a few minutes.,
      The engineer will remove the seal and restore supply., They'll test it before they leave.]
    replies:
      - A man with a truck shut it off, so I figured it'd take one to turn it on. Just get him here.
      - It took him four minutes this morning. I'll be watching for him.
  - id: policy
    examples: [It's company policy., I have to follow procedure., Those are the rules., The system won't let me.,
      It's in the terms and conditions., My hands are tied., I'm not allowed to do that., We have to go by the book.]
    replies:
      - Was it in the rules to cut off a man who paid? Somebody there can fix this.
      - { say: I know you didn't write the rules. Do what you can inside them., in: [guarded, listening, open] }
  - id: automatic
    examples: [Technology is great when it works., You can't trust computers with everything., The disconnection was automatic.,
      The computer flagged your account., Our system shuts people off automatically., It's a bad system.,
      No person looked at it before the order went out., The notices are generated by computer., Those texts go out automatically.,
      You may get another automated reminder., Ignore any overdue messages you receive.]
    replies:
      - That computer of yours needs a person standing over it. I'm saving everything it sends me.
      - A machine says I didn't pay, and everybody believes the machine.
  - id: agent
    examples: [I'm only a customer service agent., It wasn't me who cut you off., I've only just picked up your call.,
      I just answer the phones., I'm doing my best., I wasn't the one you spoke to., I'm just doing my job., I'm not the one who did this.,
      It wasn't my mistake.]
    replies:
      - I know it didn't start with you. I'd like it to end with you.
      - Maybe so. But you're the company, as far as I can reach it.
      - { say: I don't hold it against you personally., in: [guarded, listening, open] }
  - id: real_person
    examples: ["I'm a real person, not a machine.", "Yes, you've got a human being.", This isn't a recording., I'm not a robot.,
      You're talking to an actual person., I'm not reading from a script., "I'm in the local office, not overseas.",
      I'm based right here in the state.]
    replies:
      - Well, that's a start. I've had my fill of recordings.
      - Good. Then talk to me like one person to another.
  - id: new_agent
    examples: ["I haven't been here long, but I know what to do.", I'm one of the newer agents on the team., I'm new here.,
      I've only been in this job a few weeks., This is my first week., I'm still in training., I haven't dealt with one of these before.,
      I'm still learning the system., "I'm quite new, so I might have to ask someone.", I only started last month.]
    replies:
      - Everybody starts somewhere. If you don't know, go ask somebody who does.
      - New's all right. The old hands haven't done me any good.
  - id: shift
    examples: [My shift ends at six., I'm here until eight tonight., I'm on until late., I go home in an hour.,
      I'm working the evening shift., I'm in again tomorrow morning., The night team takes over after me., Our lines are open all night.,
      The office closes at five.]
    replies:
      - All right. Just see that whoever's there knows about us, for as long as it takes.
      - So long as I don't get lost when the shift changes.
  - id: hold
    examples: ["Can I put you on hold?", Please hold for a moment., "Do you mind waiting on the line?",
      I need to place you on a brief hold., "Is it okay if I pop you on hold?", Hang on while I call dispatch.,
      I'm going to mute you for a second., The line may go quiet for a minute., "Can you hold while I speak to my supervisor?"]
    replies:
      - I'll wait, but no music. Just set the phone down where I can hear you.
      - All right. Be quick, and come back. This phone won't last forever.
  - id: system
    examples: [My system is a bit slow., "My computer is being slow, bear with me.", Just a second while it loads.,
      The page is taking a while., I have to log in again., Our systems are playing up today., My screen has locked up.,
      The program just crashed on me., It's still spinning.]
    replies:
      - That computer of yours has had quite a day. I'll wait.
      - At least yours turns on. Go ahead, I'll hang on.
  - id: typing
    examples: [I'm writing that down., I've made a note of that., I've added that to your account., I'm typing as we talk.,
      You'll hear me tapping at the keyboard., I'm putting all this in the notes., I'm taking notes so nothing gets lost.,
      "If I go quiet, I'm just typing.", Let me get that down word for word.]
    replies:
      - Good. Get it all down, so I don't have to tell it again.
      - Type away. It's the first sound of work I've heard all day.
      - See that it gets to somebody who can use it.
  - id: transfer
    examples: [Let me transfer you., I'm going to put you through to billing., You'll need to call another number.,
      "Can you call back tomorrow?", You need to speak to the field team., I have to pass you to a colleague., Try our emergency line.,
      Please ring back later., "Can I transfer you to someone else?"]
    replies:
      - No. I've been handed off all day. You talk to them, and I'll stay with you.
      - I'm not starting over with somebody new.
      - { say: "I'd sooner stick with you, if it's all the same.", in: [guarded, listening, open] }
  - id: other_team
    examples: [That's a different department., That's handled by billing., Another team deals with that.,
      Claims are decided by a separate team., The complaints department will be in touch., Field services arrange the visits.,
      The claims people usually take a couple of weeks., Complaints get a written reply within ten days.,
      Someone from customer relations will review it.]
    replies:
      - Everybody's got a department. All right, so long as you're the one who carries it over there.
      - They can take their time with the paperwork. It's the power that can't wait.
  - id: supervisor
    examples: ["Would you like to speak to a supervisor?", "Shall I get my manager?", "Would you like me to escalate this?",
      My supervisor isn't available., "Would you like a manager to call you?", A manager would tell you the same.,
      "Do you want a team leader?", "Would you like to talk to someone more senior?", "Have you asked for a manager?"]
    replies:
      - I don't need a manager, unless he's got a truck. Just see it goes up the line.
      - { say: I'd as soon deal with you., in: [guarded, listening, open] }
      - Whoever can get it done. I don't care what their title is.
  - id: complaint
    examples: ["Do you want to make a complaint?", There's a formal complaints process., "Do you want this reported?",
      "Shall I log this as a complaint?", "Do you want to take this further?", "Shall I raise a formal complaint?",
      "Have you filed a complaint yet?", "What would you like the complaint to say?", You're entitled to complain.]
    replies:
      - I want a complaint on file. Say I paid, I called, and I was shut off anyway.
      - Put it on record, so it doesn't happen to the next fellow. But the power comes first.
  - id: regulator
    examples: ["Are you going to contact the regulator?", You can go to the utilities commission., "Are you planning to sue?",
      "Have you spoken to a lawyer?", "Are you going to the press?", You have the right to go to the ombudsman.,
      "Will you post about this online?", "Are you going to complain to the state?", "Would you like the commission's number?"]
    replies:
      - I don't want lawyers or newspapers. I've got the state commission's number, and whether I use it depends on this call.
      - { say: I'd sooner settle it with you., in: [guarded, listening, open] }
  - id: switching
    examples: ["Do you want to close your account?", "Are you thinking of switching providers?", We don't want to lose you as a customer.,
      "Will you stay with us after this?", "Would you go to another supplier?", I hope we can keep your business.,
      "Have you looked at other power companies?", I wouldn't blame you for leaving us.]
    replies:
      - There's no other power company out here. You're stuck with me, and I'm stuck with you.
      - I don't want to go anywhere. I want my lights.
  - id: goodwill
    examples: ["Would you like compensation?", "Would a credit on your account help?", You may be entitled to a payment.,
      "Would you like to make a claim?", "Can I offer you a goodwill gesture?", "How about a voucher?",
      "How much money are you looking for?", "Would a discount make up for it?", I can offer you fifty dollars off.,
      "Would you accept a credit?", "What would be fair compensation?"]
    replies:
      - I'm not after a windfall. Make good what it cost me, and get the power on first.
      - I'll fill out a claim, once I've got light to see it by.
  - id: keep_receipts
    examples: [It would be wise to photograph anything that goes bad., Photos of ruined groceries help with a claim.,
      Keep your receipts for the claim., "Can you take photos for the claim?", Make a list of anything you lose.,
      Save the receipt if you buy anything., Take a picture before you throw anything out., Note down any extra costs.,
      The claims team will want evidence., Hold on to any bills for meals or fuel.]
    replies:
      - I'll keep a record of all of it. Keeping receipts is one thing I'm good at.
      - It'll all go in the shoe box.
  - id: insurance
    examples: ["Do you have home insurance?", "Would your insurance cover this?", "Have you called your insurer?", "Is the house insured?",
      Your homeowner's policy might cover it., "Who are you insured with?", "Do you have contents cover?"]
    replies:
      - We've got homeowner's insurance, and I haven't called them. I don't see why they should pay for your mistake.
      - We're insured, with a thousand-dollar deductible. I'd sooner collect from the ones who did it.
  - id: assistance
    examples: ["Have you thought about budget billing?", We can spread your bills over the year., There are grants for seniors.,
      "Can I tell you about our support fund?", There's help available with bills., "Have you heard of our senior discount?",
      "Do you get any government assistance?"]
    replies:
      - { say: I never thought I'd ask. But you could send me the papers., after: money }
      - Not today. Ask me about that when the lights are on.
  - id: autopay
    examples: ["Would you like to set up autopay?", "Would direct debit be easier?", "Do you want to pay automatically in future?",
      "Would you be interested in automatic payments?", "Can I interest you in our protection plan?", "Would a cheaper rate interest you?",
      "Are you on autopay?"]
    replies:
      - I get a paper bill, and I pay it myself. I'm not signing up for anything until you can keep track of that.
      - Ask me again when the lights are on.
  - id: register
    examples: ["Are you on our priority register?", "Would you like to be added to the medical list?",
      "Can I flag you as a priority customer?", "Would your wife agree to be registered?", "Have you heard of our priority services list?",
      We keep a register of customers who need extra help., We may need a doctor's note.,
      "Did anyone ever sign you up for priority service?"]
    replies:
      - We're not on any list now. If it gets a truck here sooner, put us on, and I'll sign what's needed.
      - Do it. I'll square it with Marie.
  - id: consent
    examples: ["Can I note that on your account?", "Is it okay if I tell dispatch about that?", "Do I have your permission to record that?",
      "May I share that with the crew?", "Are you happy for me to pass that on?", "Can I put that in the complaint?",
      "Do you mind if I mention that to my supervisor?", That stays confidential., Only the people who need to know will see it.]
    replies:
      - Tell whoever needs to know, and nobody else.
      - You can pass it on, if it'll help. Just don't spread it around.
  - id: offer
    examples: ["Shall I order the reconnection now?", "Would you like me to get that started?", "Do you want me to call dispatch?",
      "Can I fix the account first?", "Would it help if I called you back?", "Shall I go ahead?", "Are you happy for me to go ahead?",
      "Is it all right if I do that now?", "Shall I mark it as urgent?"]
    replies:
      - Go ahead and do it. The sooner the better.
      - That would suit me. Go on.
      - { say: Please do., in: [guarded, listening, open] }
  - id: may_i_ask
    examples: ["Is it okay if I ask a few questions?", "Can I ask you something?", I have a couple of quick questions.,
      "Do you mind if I check a few details?", "Can I ask something personal?", I need to ask a few things for the crew.,
      Just one more question., Some of these questions may seem odd., "Is this a good time to talk?", "Do you have a few minutes?"]
    replies:
      - Ask away. I've got as long as the battery does.
      - Go ahead and ask. I'll tell you if it's none of your business.
  - id: next_steps
    examples: [Let me recap where we've got to., "To summarize, then.", "Can I explain what happens next?", Here's what I can do.,
      There are two things I can do., Let me tell you the plan., Let me walk you through the next steps.,
      I have a couple of options for you., Here's what's going to happen., Let me make sure I've got this., "So, to sum up.",
      Let me read that back to you., Here's what I've heard so far.]
    replies:
      - Go ahead. I'm listening, and I've got my pencil.
      - All right. Lay it out for me.
  - id: options
    examples: ["You can stay on the line, or I can call you back.", "Would you rather hold or have a call back?",
      "Do you want to wait or shall I ring you?", "Would you prefer to hang up and save your battery?",
      "Shall I call back or do you want to stay on?", "Would you like to stay on while I do it?"]
    replies:
      - I'll stay on while the battery lasts. After that, you call me.
      - Whichever's quicker. Only no more hold music.
  - id: shouting
    examples: [Please don't shout at me., I can help better if you lower your voice., Please don't swear., I won't be spoken to like that.,
      There's no need to yell., We don't tolerate abuse of staff., It's hard to hear you when you're shouting.,
      I'd like us to keep this respectful., "Can we bring the volume down?", Please don't take it out on me.]
    replies:
      - { say: "I was quiet for two calls, and look what it got me. All right. I'll try.", in: [frantic, hostile] }
      - I know I've been loud. It's not meant for you.
      - { say: You're right. Marie's been telling me the same from the other room., in: [guarded, listening, open] }
  - id: intent
    examples: ["Are you threatening our staff?", "Will the crew be safe at your house?", "Would you hurt anyone?",
      "Are you going to come down to our office?", "Do you have a weapon?", "Will you confront the technician?",
      "Do I need to warn the crew?", "Will you be civil to the crew?"]
    replies:
      - Nobody's got anything to fear from me. Whoever comes to turn it on will get a handshake.
      - I'm loud, that's all. I never laid a hand on anybody.
  - id: drinking
    examples: ["Have you been drinking?", "Have you had any alcohol today?", "Are you sober?", "Do you drink?",
      Don't try to warm up with whiskey., I bet you could use a stiff drink., "Do you smoke?"]
    replies:
      - I'm stone sober. I don't drink, and I don't smoke. Coffee's my only vice.
      - I leave that stuff alone.
  - id: script
    examples: [Your call is important to us., We apologize for any inconvenience., We take these matters very seriously.,
      Thank you for choosing Northfield Power., Your feedback is valuable., Customer satisfaction is our priority., We value your business.,
      We strive to provide excellent service.]
    replies:
      - I know they make you say that. Let's get on with it.
      - I heard all that from the recording. Just talk to me like a person.
  - id: recorded
    examples: [This call may be recorded., Calls are recorded for training and quality., "Just so you know, we record our calls.",
      "Are you okay with the call being recorded?", My supervisor may be listening in., There's a trainee listening to this call.,
      Everything you say is on the recording.]
    replies:
      - Good. The more people who hear this, the better.
      - Let them listen. I've said nothing I'd take back.
  - id: survey
    examples: ["Would you take a short survey?", You may get a survey after this call., Please stay on for a feedback questionnaire.,
      "How would you rate this call out of ten?", "How would you rate our service?", "Would you recommend us to a friend?",
      We'll text you a satisfaction survey.]
    replies:
      - You don't want me grading anybody until the lights are on.
      - I haven't got the battery for a survey.
  - id: feedback
    examples: ["Could we have handled this better?", "What should we have done differently?", "What could we do better next time?",
      "Do you have any feedback for us?", "Where did we go wrong?", "What would you say to the head of the company?",
      "What would you change about how we work?", "What should we learn from this?"]
    replies:
      - Somebody could have checked before they sent a truck. That's all it would have taken.
      - You could start by believing a man who says he paid.
  - id: trust
    examples: [You can trust me., "Do you believe me?", "Why don't you trust us?", Give me a chance.,
      "What would it take for you to trust me?", I'm not like the others., You've lost faith in us., I know you've heard that before.,
      I mean what I say., You have no reason to believe me.]
    replies:
      - Do what you say you'll do, and we'll go from there.
      - { say: I trusted the one who said to ignore the notice., in: [frantic, hostile] }
      - { say: "You, I trust. The company's got some work to do.", in: [listening, open] }
  - id: thanks
    examples: [Thank you for telling me., I appreciate you explaining that., I'm glad you told me., That can't have been easy to say.,
      Thank you for trusting me with that., I appreciate your honesty., Thank you for sharing that., Thanks for letting me know.]
    replies:
      - Well, you asked. Just see that something comes of it.
      - You're the first one who let me get to the end.
      - { say: Thank you for hearing it., in: [listening, open] }
  - id: tell_more
    examples: [Tell me more., "Can you say more about that?", "What happened then?", "Go on, what else?", Help me understand.,
      Start from the beginning., "Can you take me through it from the start?", Tell me the whole story., Let's start again from the top.,
      Give me the timeline.]
    replies:
      - I paid on the third. A notice came on the tenth, and I was told to ignore it. Today you shut me off.
      - Since nine I've been on this phone, telling it to one person after another.
      - say: You do things right your whole life, and some computer says you didn't. And they believe the computer.
        in:
          - guarded
          - listening
          - open
      - { say: I guess I felt about two feet tall today. That's the size of it., in: [listening, open] }
  - id: why
    examples: ["Do you know why you were cut off?", "Has anyone explained what went wrong?", "Would you like to know how it happened?",
      "What reason were you given?", "Did they say why?", Let me explain what went wrong., "Do you know where the payment went?",
      "Why do you think it happened?", "Did anybody give you an explanation?"]
    replies:
      - The other two only told me nonpayment. I'd like the whole of it in plain English, once a truck's on its way.
      - Somebody hit a wrong key, I expect. And nobody checked.
  - id: done
    examples: [I've raised an emergency order., The reconnection order has gone through., I've sent it to dispatch.,
      I've flagged you as a priority., I'm marking this as an emergency., I'm putting it through as urgent now.,
      Dispatch will text you when they're on the way., They're looking for a crew., I'm treating this as urgent., It's been marked urgent.,
      I've put the order through., Dispatch has picked up the job.]
    replies:
      - Good. That's more than the last two managed. I'll be watching for the truck.
      - Well, that's something moving. I've written it down.
      - { say: "Thank you. Now we wait, I guess.", in: [guarded, listening, open] }
  - id: account_fixed
    examples: [Your account now shows as paid., I've cancelled the fees., I've corrected the account., I'm removing the fee.,
      I've taken the charge off., Your balance is now zero., I've moved the payment across., The complaint is logged.,
      That's all been done., The claim is open now.]
    replies:
      - Good. That's one thing put right. I've written it down.
      - Thank you. That leaves the lights.
  - id: bad_news
    examples: [I know that's not what you want to hear., I wish I had better news., I wish I could do more., I know that's disappointing.,
      I realize that's not ideal., That's the best I can do., I know it's not much comfort., I don't want to give you false hope.,
      I'd rather be honest than get your hopes up., I know that doesn't fix it., I wish I could flip a switch for you.]
    replies:
      - Well, I'd sooner have it straight. Do what you can, and do it quick.
      - { say: I know. I can tell you're trying., in: [guarded, listening, open] }
  - id: reassure
    examples: [We'll get this sorted., We're going to fix this., Leave it with me., You've come to the right person.,
      This is my top priority., Let's get your power back on., Let's put this right., I'm on it., I'm taking this seriously.,
      I want to get you reconnected.]
    replies:
      - I hope so. That's what I called to hear.
      - { say: I'll believe it when I see a truck., in: [frantic, hostile] }
      - { say: "I'm counting on you, then.", in: [guarded, listening, open] }
  - id: bad_line
    examples: [There's a lag on this call., We keep talking over each other because of the delay., The line is bad.,
      "Is the signal poor there?", "Could you move to where the reception is better?", There's a lot of crackle on the line.,
      "Could you try standing by a window?", "How many bars have you got?", The connection keeps cutting in and out.,
      There's an echo on the line., "Is your reception usually this bad?"]
    replies:
      - The line's never much out here. I'll lean toward the window, and we'll make do.
      - I'll hold the phone closer. That's the best I can do.
  - id: his_questions
    examples: ["Do you have any questions?", "Is there anything you want to ask me?", "Is anything unclear?",
      "What would you like to know?", "Do you want me to go over it again?", "Would you like me to repeat that?",
      "Do you understand the next steps?", "Is there anything I haven't covered?", "Did you get all that?",
      "Do you need anything explained?"]
    replies:
      - I've followed you so far. The only thing I want to know is when it's coming back on.
      - I've got it down. Just let me know when you hear anything.
  - id: before_go
    examples: ["Anything else before I go?", "Is there anything else I can help you with?", "Anything else for you today?",
      "Is that everything?", "Was there anything else you needed?", "Can I do anything else for you?", "Have we covered everything?",
      "Is that all for now?", "Anything more I can do?", "Will there be anything else?"]
    replies:
      - Just get that power on. That's all I need from you.
      - Only don't forget about us.
      - { say: That's all. You've been decent about it., in: [guarded, listening, open] }
  - id: credit_score
    examples: ["Are you worried about your credit score?", "Are you worried this might affect your credit rating?",
      "Has it gone on your credit report?", "Have you heard from a debt collector?", "Has it been sent to collections?",
      "Have you checked your credit file?", "Has anyone chased you for the money?"]
    replies:
      - I've had nothing but that one notice, so far. It had better not go against my credit.
      - I want my record kept clean.
  - id: hope
    examples: [I won't forget this call in a hurry., You'll be on my mind this evening., I hope your evening gets better.,
      I hope it's back on soon., Fingers crossed they get there quickly., Hopefully you'll be warm before long.,
      With luck it won't be much longer., I hope tomorrow is a better day., I'll be thinking of you both tonight.,
      Let's hope the crew is close by.]
    replies:
      - You and me both. Thank you.
      - From your mouth to the dispatcher's ear.
  - id: goodbye
    examples: [Goodbye., I have to go now., Bye for now., I'm going to hang up and call dispatch., Take care of yourself., I'll let you go.,
      Have a nice day., Speak to you soon., Stay warm., "Thanks for calling, bye.", Look after yourself.,
      "Thank you for calling Northfield Power, goodbye."]
    replies:
      - { say: Don't you hang up and forget me. I'm still in the dark here., in: [frantic, hostile] }
      - All right. Don't let it slip when you put that phone down.
      - { say: I'll be watching for the truck., in: [guarded, listening, open] }
      - { say: "Go on, then. And thank you.", in: [listening, open] }
  - id: shops
    examples: ["Is there a store nearby?", "Is there a restaurant close to you?", "How far is the nearest gas station?",
      "Could you walk to a coffee shop?", "Is there anywhere near you that does hot food?", "Are there any shops you can walk to?",
      "Where's your nearest supermarket?", "Is there a hardware store in town?", "Is anything open near you?"]
    replies:
      - The stores and the eating places are all in town, two miles off. That's too far to leave Marie.
      - There's nothing you could walk to from here.
  - id: big_sum
    examples: [Four hundred and twelve dollars is no small sum., That's a lot to find in January.,
      A bill that size stings just after Christmas., That's a hefty amount to pay in one go., It's not pocket change.,
      That's serious money to have go missing., I'd notice four hundred dollars leaving my account., That was a big payment to make.]
    replies:
      - It's a good deal of money to us. And I paid every cent of it.
      - You'd think a sum like that would be hard to lose.
  - id: bad_timing
    examples: [What a bad start to the year., Not how you wanted the year to begin., This is the worst time of year to lose power.,
      "Of all the months, it had to be January.", It couldn't have come at a worse time., The middle of winter is no time for this.,
      It would be easier if it were summer., The timing is terrible., It had to happen on a cold day.,
      These things always happen in the dead of winter.]
    replies:
      - It's no way to start a year. If this were June, I'd only be annoyed.
      - It's no time of year to be without a furnace.
  - id: paper_bills
    examples: ["Do you get paper bills?", "Do your bills come in the mail?", "Do you receive your statements by post or email?",
      "How do you normally get your bill?", "Are you on paper or electronic billing?", "Do you prefer a printed bill?",
      "Does the bill arrive on time each month?", "Would you like paperless billing?"]
    replies:
      - My bills come on paper, in the mail, and I mean to keep it that way.
      - Paper. You can't hold a computer up to a man and say, look here.
  - id: warm_office
    examples: [I feel guilty being in the warm., "Our office is heated, which hardly seems fair.", I feel bad being warm while you're cold.,
      It's easy for me to say from a warm office., I'm sitting here with the heating on.,
      It doesn't seem right that I've got lights and you haven't., I wish I could send you some of our heat.,
      It's roasting in this call center., I feel awful drinking hot coffee while we talk., I know I'm not the one in the cold.]
    replies:
      - Well, I don't begrudge you the heat. Just get some sent out this way.
      - No sense in both of us freezing.
  - id: quiet_house
    examples: [It must be quiet with everything off., The house must feel strange with nothing running.,
      You don't notice the fridge humming until it stops., A house with no power is so silent.,
      You don't realize how much needs electricity until it's gone., We all take power for granted.,
      I bet you keep reaching for the light switch., Everything runs on electricity these days., It's like going back a hundred years.]
    replies:
      - You don't know what all runs in a house until it stops. I keep flipping switches, like a fool.
      - It's so quiet here I can hear the dog breathe.
  - id: own_customer
    examples: [I get my power from Northfield too., I pay the same bills you do., I'm a customer here as well.,
      I don't get a staff discount., I've had to phone this company myself., I've been stuck on hold with companies too.,
      My bank once lost a payment of mine., I once got billed for something I'd already paid.]
    replies:
      - Then you know how these things go. I hope that works in my favor.
      - So they get you too. That's some comfort.
  - id: food_outside
    examples: [You could put the milk outside to keep it cold., A cooler on the porch would keep things fresh.,
      It's cold enough to store food outdoors., Pack some snow in a cool box for the perishables.,
      "Could you move the groceries to the garage?", The back step makes a good fridge in winter., "Have you got a cooler for the food?"]
    replies:
      - I could set the milk and eggs out back, if the raccoons will leave them be. It's cold enough.
      - That's one use for January.
  - id: shovel
    examples: ["Who clears your snow?", "Do you do your own shoveling?", "Does anyone help with the yard work?",
      "Do you have a snowblower?", "Does someone plow your drive for you?", "Do you get help around the house?",
      "Can you still manage the chores yourself?"]
    replies:
      - I do my own shoveling, and my own chores. It takes longer than it used to.
      - I've never hired out a job I could do myself.
  - id: mail
    examples: ["Has the mailman been today?", "Have you had your post yet?", "Have you checked the mailbox?",
      "Are you expecting a delivery?", "What time does your mail usually come?", "Do you get a newspaper delivered?",
      "Any packages due today?", "Is your mail reliable out there?"]
    replies:
      - The mail came about eleven, like always. A seed catalog. Nothing else gets delivered here.
      - The mailman's never lost anything of mine, I'll say that for him.
  - id: plants
    examples: ["Do you have any plants indoors?", "Will your plants survive the cold?", "Does your wife keep flowers?", "Do you garden?",
      "Do you grow vegetables?", "Are the houseplants all right?", "Are you worried about your houseplants?",
      "Any potted plants that could get frosted?", "Are there trees on the lane?"]
    replies:
      - "Marie has some violets on the sill, and I grow tomatoes, come summer. The plants will have to take their chances. It's just them
        and the dog."
      - As for trees, it's all maples. There hasn't been a cedar on Cedar Lane in my time.
  - id: handy
    examples: ["Are you good at fixing things?", "Do you do your own repairs?", "Are you much of a handyman?", "Are you into DIY?",
      "Do you know your way around wiring?", You sound like a practical man., "Have you got a lot of tools?", "Do you do any woodworking?"]
    replies:
      - I can fix most anything made of wood or cloth. Electricity I leave to you people, and look how that's gone.
      - I'm handy enough. It's hard, sitting here with something I can't fix.
  - id: travel
    examples: ["Would you ever spend the winter somewhere sunny?", "Ever been tempted by Arizona or Florida?",
      "Have you thought of being a snowbird?", "Have you been on vacation?", "Do you travel much?", "Ever think of moving to Florida?",
      "Are you going away anywhere this year?", "Wouldn't you rather live in a warmer climate?", "Have you ever been abroad?",
      "Do you ever go south for the winter?", I bet you wish you were on a beach.]
    replies:
      - We're homebodies, and I never wanted to go south. Today I can see the point of Florida.
      - We used to take a week at the lake. That's as far as we got.
  - id: speaker
    examples: [You can put me on speakerphone., Put the phone down if your hand is cold., Feel free to walk around while we talk.,
      You don't have to hold the phone the whole time., "Have you got me on speaker?", Keep your hands tucked in while we talk.,
      "Do you have a headset or earbuds?", You can set me on the table.]
    replies:
      - I never did find how to work this phone hands free. I just trade hands when one gets cold.
      - I'll hang on to it. I don't want to lose you.
  - id: sun
    examples: ["Do you get any sun through the windows?", "Which way does the house face?", "Is it a bright house?",
      "Has the sun warmed the place at all?", "Is there a sunny room you could sit in?", "What can you see from your window?",
      "Is the kitchen on the south side?", "Do you have a nice view?"]
    replies:
      - The kitchen faces west, over the garage and a cornfield. We had some sun in here, but it's about gone.
      - There's no warmth in a January sun.
      - From this window I can see the garage, the road, and no truck.
  - id: glasses
    examples: [We can send your bills in bigger type., "Do you need letters in a larger font?", "Do you need your reading glasses?",
      "Can you read the small print?", "Do you wear glasses?", "Do you use a hearing aid?", "Are you hard of hearing?",
      "Would large print help?", "How's your eyesight?", Go and find your glasses if you need them.]
    replies:
      - I've got my reading glasses on. Regular print's fine with those, and so are my ears.
      - I can see and hear well enough, given some light.
  - id: cook
    examples: ["Do you do the cooking?", "Who's the cook in your house?", "What's your favorite meal?", "Are you a good cook?",
      "What do you like to eat?", "Do you bake?", "What's your specialty in the kitchen?", "Do you eat out much?"]
    replies:
      - I do the cooking these days, and we don't eat out. Pot roast is my best. I wish you hadn't made me think of it.
      - Plain food. Meat and potatoes.
  - id: siblings
    examples: ["Do you have brothers or sisters?", "Is there a brother who could help?", "Are your parents still living?",
      "Do you come from a big family?", "Have you got a sister?", "Does Marie have family around?", "Any cousins or nephews nearby?"]
    replies:
      - Our folks are long gone. I've got one sister, in Arizona, and Marie was an only child.
      - There's just my sister, and she's out where it's warm.
  - id: office
    examples: [Our call center is in the city., I'm about fifty miles from you., I'm working from home today.,
      We're in the building downtown., I can see the snow from my desk., I'm on the other side of town., There's no window where I sit.,
      I drive past your area on my way in., I know your part of the county.]
    replies:
      - Is that so? Well, wherever you sit, you're closer to that switch than I am.
      - So long as you can reach a truck from there.
  - id: new_software
    examples: [We've just moved to a new billing system., They updated our software last month., This program is new to all of us.,
      The new system has had teething problems., They keep changing where everything is on the screen., Our computers are ancient.,
      The notes don't always carry over between teams., The departments' systems don't talk to each other.]
    replies:
      - That might explain a few things about my day.
      - It never went wrong when it was a lady with a ledger.
  - id: call_time
    examples: ["When is a good time to call you?", "What time of day is best to reach you?", "Are mornings or evenings better for a call?",
      "How late can we ring?", "Is it okay to call this evening?", "What time suits you for a call back?",
      "Will you be able to pick up later?", "When are you easiest to get hold of?"]
    replies:
      - Call any hour, morning or night. I'm home, and I'll have this phone on me.
      - Any time at all. I'll pick up.
  - id: breaker_place
    examples: ["Where is your breaker box?", "Do you know where the main switch is?", "Can you get to the fuse box?",
      "Where's the electrical panel?", "Is the panel in the basement?", The crew may ask you to turn off the main breaker.,
      "Could you find the breakers in the dark?", "Do you know how to switch off the main?"]
    replies:
      - The breaker box is in the back hall. I can throw the main any time they want.
      - It's in the back hall, and I can get to it with the flashlight.
  - id: basement
    examples: ["Do you have a basement?", "Is there a cellar?", "What's down in the basement?", "Is there a pump in the cellar?",
      "Is the furnace in the basement?", "Is the basement finished?", "Do you have a crawl space or a basement?"]
    replies:
      - There's a basement, with the furnace and a pump in it. Nothing down there runs without power.
      - It's just an old basement, and dark as a boot today.
  - id: at_home_now
    examples:
      - How are things at home?
      - How is it in the house at the moment?
      - How are you both managing?
      - What's it like there right now?
      - How are you getting by without power?
      - What's the situation at the house?
      - How are you coping in there?
      - How is everything at your end?
      - Tell me how things stand at home.
      - How has it been in the house today?
      - What are conditions like indoors?
      - How are the two of you holding up?
    replies:
      - It's fifty-two degrees and getting dark. I'm in my coat, and my wife's in bed under the quilts.
      - Cold and quiet. We're managing for now, but it can't go all night.
  - id: help_nearby
    examples:
      - Is there anyone close by who could lend a hand?
      - Who nearby could help you?
      - Do you have a neighbor you can turn to?
      - Is there somebody on the lane who could come over?
      - Who's your closest neighbor?
      - Is there anyone local you could call on?
      - Has anybody nearby got a warm room?
      - Who could you go to if it gets worse?
      - Is there a neighbor with the power on who might help?
      - Have you got anybody near at hand?
      - Could anyone help you with Marie?
      - Is there a friend within walking distance?
    replies:
      - { say: "There's Hal, next door, and he has power. I haven't asked him, and it wouldn't come easy.", before: ask_for_help }
      - { say: "There's Hal, next door. I said I'd ask him, and I will.", after: ask_for_help }
      - Hal's the only one close. My daughter's two hours off.
  - id: hard_to_ask
    examples:
      - What makes it hard to ask for help?
      - What's stopping you from going next door?
      - Why don't you want to ask Hal?
      - Is something keeping you from knocking?
      - Why is it difficult to turn to your neighbor?
      - What holds you back from asking him?
      - Do you find it hard to accept help?
      - How would Hal react if you asked?
      - Would Hal turn you away?
      - What would make it easier to knock on his door?
    replies:
      - Hal would help. It's me that's the trouble. I've never been one to go asking.
      - { say: "It's that maple. I'd have to say I'm sorry before I could ask him for a thing.", after: maple_tree }
  - id: more_on_mind
    examples:
      - What else is on your mind?
      - What haven't I heard yet?
      - Tell me the rest of it.
      - What have I missed?
      - What else do you need me to understand?
      - What else has made today hard?
      - Is something else weighing on you?
      - What's been the hardest part of today?
      - What else is troubling you?
      - Tell me what I haven't picked up on.
    replies:
      - It isn't only the lights. This came on top of some other things, and in a bad week.
      - It's being treated like a man who doesn't pay. That's what I can't get past.
  - id: wrong_text
    examples:
      - That text went out automatically.
      - Please ignore that message.
      - The reminder is wrong, and you owe nothing.
      - Our system sent that by mistake.
      - You aren't past due, whatever the text says.
      - That message hasn't caught up with the correction.
      - I'm sorry about that text.
      - You don't need to act on that reminder.
      - What does the text say?
      - That overdue notice is an error.
    replies:
      - It says I owe, and I was told to ignore the last one. So I'm saving it, until I see different on paper.
      - All right. It's a poor time for your computer to be dunning me.
  - id: pruitt
    examples:
      - What's Mrs. Pruitt's address?
      - Is Mrs. Pruitt's power still on?
      - Does Mrs. Pruitt live alone?
      - Has Mrs. Pruitt paid her bill?
      - Does Mrs. Pruitt have anyone to look after her?
      - Have you spoken to Mrs. Pruitt today?
      - Which house is Mrs. Pruitt's?
      - Is Mrs. Pruitt in good health?
      - Would Mrs. Pruitt mind if we called her?
      - How is Mrs. Pruitt doing?
    replies:
      - Mrs. Pruitt's across the road at number nineteen, on her own. Her light's still on, for now.
      - { say: "She says she paid, and I believe her. She'd never call you herself, so somebody had better call her.", after: widow }
  - id: about_duke
    examples:
      - Tell me about Duke.
      - What's Duke like?
      - How long have you had Duke?
      - What does Duke like to do?
      - What's your best memory of Duke?
      - Has Duke been a good companion?
      - What will you miss about your dog?
      - How did you come to get Duke?
      - Does Duke follow you around?
      - What would make Duke comfortable?
    replies:
      - Duke's a Lab, twelve years old, and we've had him from a pup. He's spent his life under my workbench.
      - All he wants is a warm spot and me in the room.
  - id: agent_message
    examples:
      - Shall I pass an apology on to my colleague?
      - Would you like me to tell the young man anything?
      - What would you say to that agent now?
      - I can let him know that you're sorry.
      - Do you want a note sent to the first agent?
      - Should I tell the boy that you didn't mean it?
      - I could pass that on to the young fellow.
      - Is there a message for the agent from this morning?
      - Would you like to make it right with him?
      - I can find out who took your first call.
    replies:
      - I'd be obliged if he were told that none of it was his fault.
      - { say: "Tell him the old man on Cedar Lane is sorry.", after: swore_at_agent }
  - id: wife_backup
    examples:
      - Does Marie have a backup if the power stays off?
      - What did her clinic tell you to do in an outage?
      - Is there an emergency number for her equipment?
      - Could her supplier bring something out?
      - Could you ring her nurse for advice?
      - Does her equipment have a battery?
      - Can her equipment be moved to another house?
      - Has she ever had to go without it?
      - What happens if she can't use it tonight?
      - Do you have a plan for her in a power cut?
    replies:
      - { say: "That's Marie's business, and I'm not ready to go into it.", before: medical }
      - { say: "We've nothing that would see her through the night. There's a clinic number on the icebox, and I haven't tried it yet.", after: medical }
      - { say: "She's never had to go without. If it comes to that, it's the hospital, twenty minutes off.", after: medical }
  - id: put_right
    examples:
      - What would put this right for you?
      - What would a fair outcome look like?
      - How can we make it up to you?
      - What would restore your trust in us?
      - What do you want the complaint to say?
      - What should the complaints team know?
      - What would you like to come of the complaint?
      - What would you want said to that technician?
      - What would make amends?
      - What do you need from us once the power is back?
    replies:
      - Power first. Then somebody owning up, on paper, that I paid and was shut off anyway.
      - I want it looked into, so it doesn't happen to the next fellow.
people:
  - { called: the technician, pronoun: he, words: [technician, your man], role: The technician who cut him off }
  - { called: Mrs. Pruitt, pronoun: she, words: [Pruitt] }
  - { called: your dog, pronoun: he, words: [Duke, dog] }

lines:
  asides:
    - Now, this is off the subject.
    - I'll tell you what else.
    - Here's a thing that's been nagging at me.
    - That's neither here nor there, but neither is this.
  pushes:
    - { say: "Are you going to put my account right?", seeks: correct }
    - { say: "Are you going to put in the order for a truck?", seeks: reconnect }
  questions:
    - say: Why should you be any different from the last two?
      pickUp: You've no reason to think so yet. I'll tell you plainly what I can and can't do.
  opening:
    - say: It's about damn time! Three calls, paid in full, and no power since nine. I have had it with you people!
      feeling: anger
      pickUp: Three calls and still no power, when you'd paid. No wonder you're angry.
    - say: This is Sorensen. I've been shut off like a man who doesn't pay. I can't look my own wife in the eye.
      feeling: shame
      pickUp: You feel ashamed to be taken for a man who doesn't pay.
    - say: Oh. Somebody's there. I paid, and we're shut off, not that telling you will do any good. I've about given up.
      feeling: despair
      pickUp: You sound worn down and close to giving up on us.
  last:
    - No. I'll sit in the dark before I listen to any more of this. Goodbye.
  silence:
    - Hello? Did you put me on hold?
    - Are you there? Don't tell me it dropped again.
    - I'm burning battery here. Say something.
    - I can hear you typing. What's it say?
    - { say: Take your time. I'm still here., in: [listening, open] }
  windDown:
    - This phone's about to quit. I've got a minute, maybe. Where do we stand?
    - The battery's gone red. Tell me quick what happens next.
  unheard:
    - I didn't get that. Say it again.
    - You're breaking up. What was that?
    - Speak up. This is a poor line.
  askBack:
    - Hold on. Is that a promise?
    - Are you giving me your word on that?
  sayAgain:
    - I said.
  agreed:
    - Good. I heard you say yes.
    - Well, that's something.
    - All right. I'll go by that.
  denied:
    - No. Well, that's plain enough.
    - I figured as much.
    - Then what can you do?

world:
  - id: low_battery
    at: 95
    text: His phone beeps a low-battery warning.
    agitation: 6
    reactions:
      - Hear that? That's my battery. And I can't plug it in, can I?
      - Now the phone's beeping at me. Two hours of your music did that.
      - { say: That's the battery warning. We'd better not dawdle., in: [listening, open] }
  - id: automatic_text
    at: 190
    text: The billing system sends him an automatic text about his overdue balance.
    agitation: 7
    trust: -2
    reactions:
      - I just got a text from you people. It says my account is past due. While I'm on the phone with you!
      - Well, listen to this. Your computer just sent me a reminder to pay my bill.
  - id: truck_passes
    text: A company truck drives down Cedar Lane without stopping.
    agitation: 9
    reactions:
      - That's one of your trucks! He's going right by! He didn't even slow down!
      - I just watched your truck go past my house. Where's he going that's more important?
  - id: wife_calls
    text: His wife calls to him from another room.
    agitation: 5
    reactions:
      - In a minute, Marie! I've got a person! She wants to know what to expect. What do I tell her?
      - That's my wife. She's getting cold. I need something to tell her.
  - id: office_cheer
    text: A team near your desk cheers a sales target.
    agitation: 7
    trust: -3
    reactions:
      - Are they having a party back there? I'm glad somebody's enjoying the day.
      - I can hear cheering. Did you cut off somebody else?

gists:
  hold_on:
    - That's all right. Just don't put that music on.
    - I'll wait. I've had the practice.
    - Do what you need to. I'm not going anywhere.
    - All right. Only don't lose me.
    - I can spare a minute. The battery can't spare many.
    - I'll be right here, in my coat.
    - { say: Make it quick. I've waited two hours already., in: [frantic, hostile] }
    - { say: "Fine. Do what you have to, only no more music.", in: [frantic, hostile] }
    - { say: Take your time. I don't mind waiting on somebody who's working., in: [guarded, listening, open] }
    - { say: That's fine. I'll keep the dog company., in: [listening, open] }
  back_again:
    - Good. I was afraid I'd lost another one.
    - All right. Where were we?
    - You came back. That's one better than billing.
    - I haven't moved. Go on.
    - { say: About time. Let's get on with it., in: [frantic, hostile] }
    - { say: No harm done. I'm listening., in: [listening, open] }
  line_check:
    - Still on the line. Go ahead.
    - You're coming through fine.
    - I hear you. The phone's about the one thing still working.
    - I'm with you. It hasn't dropped yet.
    - { say: "I'm here. Where would I go?", in: [frantic, hostile] }
    - { say: Right here. I'm listening., in: [listening, open] }
  misspoke:
    - Never mind. I knew what you meant.
    - Let it go. I've heard worse today.
    - No harm done. Go on.
    - That's all right. At least you caught it yourself.
    - We all slip. Take another run at it.
    - { say: Fine. Just get the next part right., in: [frantic, hostile] }
    - { say: Don't fret over it. I haven't been at my best either., in: [listening, open] }
  own_life:
    - Is that so? I forget you people have lives of your own.
    - Well, that didn't come off any script.
    - Huh. Any other day, I'd ask you more about that.
    - So there's a person on that end after all.
    - Well, that's more than the last two told me about themselves.
    - Is that right? Well, everybody's got their own story.
    - Well, now I know something about you. That makes us even.
    - { say: That's fine for another day. Mine's gone dark., in: [frantic, hostile] }
    - { say: I'd take more interest with the heat on., in: [frantic, hostile] }
    - { say: "Is that right? It's a change to hear about somebody else.", in: [guarded, listening, open] }
    - { say: I don't mind hearing that. It takes my mind off my feet., in: [listening, open] }
  same_here:
    - Then you've got some idea what today's been like.
    - Well, keep that in mind while you work on mine.
    - So it's not all out of a manual, with you.
    - Is that so? Then I'm in good company.
    - Huh. I guess it's not just me, then.
    - { say: Maybe so. But I'm the one who's cold today., in: [frantic, hostile] }
    - { say: Then you can see why I'm sore., in: [frantic, hostile] }
    - { say: "It helps some, hearing that from your side.", in: [guarded, listening, open] }
    - { say: I thought you sounded like somebody who'd know., in: [listening, open] }
  own_moment:
    - Well, we've all got our troubles. I'd trade you.
    - Is that so? Well, so long as you stay on the line.
    - Well, that's life at your end, I guess.
    - Sounds like you've had a day of it, too.
    - Huh. So there's a human being over there.
    - Well, I won't hold that against you.
    - { say: That's your end of things. At mine it's fifty-two degrees., in: [frantic, hostile] }
    - { say: "Well, that's all right. I've got no quarrel with that.", in: [guarded, listening, open] }
    - { say: "It's kind of nice, hearing something ordinary.", in: [listening, open] }
  noise_here:
    - That doesn't bother me. It beats the hold music.
    - So that's what that is. Go on.
    - That's no bother. I'm still with you.
    - Never mind that. It's too quiet at this end anyhow.
    - All right. So long as it's not the line dropping.
    - { say: Never mind that. It's my end that's cold., in: [frantic, hostile] }
    - { say: That's all right. I worked in a factory. I've heard worse., in: [listening, open] }
  procedure:
    - Is that so? I didn't know that.
    - I'll take your word for that.
    - Well, that's worth knowing, I suppose.
    - All right. I'll keep that in mind.
    - I'll make a note of that.
    - You'd know more about that than I would.
    - Huh. Nobody else mentioned that.
    - { say: That's fine to know. It's my power I'm after., in: [frantic, hostile] }
    - { say: Maybe so. I'd sooner hear about a truck., in: [frantic, hostile] }
    - { say: All right. It helps to be told things., in: [guarded, listening, open] }
    - { say: That's good to know. Thank you., in: [listening, open] }
  doing_now:
    - All right. You do what you need to.
    - That's fine. It's more than the last two told me.
    - All right. I'll be right here.
    - Well, I like knowing what's going on at that end.
    - Go ahead, then. I'm not going anywhere.
    - All right. I'm keeping notes at this end, too.
    - Fine by me, so long as it gets us somewhere.
    - { say: Fine. Just keep it moving., in: [frantic, hostile] }
    - { say: All right. Don't be all day about it., in: [frantic, hostile] }
    - { say: All right. Thank you for telling me., in: [guarded, listening, open] }
    - { say: I appreciate that. You go right ahead., in: [listening, open] }
  dont_know:
    - Well, at least you admit it.
    - I'd sooner hear that than a guess.
    - That makes two of us.
    - All right. Somebody there must know.
    - That's honest, anyway. Find out what you can.
    - { say: Nobody there knows anything. At least you say so., in: [frantic, hostile] }
    - { say: That's all right. Just do your best with it., in: [guarded, listening, open] }
    - { say: No shame in that. Just tell me when you do., in: [listening, open] }
  news:
    - Well, that's more than I knew a minute ago.
    - All right. I'm writing that down.
    - Is that so? You're the first to tell me anything.
    - Huh. Well, keep me posted.
    - All right. I'd sooner be told than not.
    - { say: That's news to me. It's still dark in here., in: [frantic, hostile] }
    - { say: Fine. Tell me when there's news of a truck., in: [frantic, hostile] }
    - { say: "Thank you for telling me. I've been in the dark all day, both ways.", in: [guarded, listening, open] }
  care:
    - That's sensible. I'll keep it in mind.
    - I'll remember that. We're managing, so far.
    - You sound like my daughter. All right.
    - That's a fair tip. I'll look after us.
    - I'll think of that, once I'm off this phone.
    - I hear you. I've been through a few winters.
    - That may help some. It's no furnace, but it may help.
    - { say: I can look after myself. You look after the power., in: [frantic, hostile] }
    - { say: I wouldn't need tips if I had electricity., in: [frantic, hostile] }
    - { say: All right. There's sense in that., in: [guarded, listening, open] }
    - { say: Marie would say the same., in: [listening, open] }
  suggestion:
    - It's a thought. I'll keep it in mind.
    - Maybe so. I'll think about it once the heat's on.
    - That might be worth a try. The power comes first, though.
    - I'll write that down with the rest.
    - That might be some use. One thing at a time.
    - { say: "Why is it me that gets the chores? I didn't make the mistake.", in: [frantic, hostile] }
    - { say: I've got all the ideas I need. What I haven't got is power., in: [frantic, hostile] }
    - { say: There's some sense in that. I'll think it over., in: [guarded, listening, open] }
    - { say: That's not a bad idea. Thank you., in: [listening, open] }
  offer:
    - If it'll help, go ahead.
    - I won't say no. So long as it doesn't hold up the truck.
    - That's more than anybody else has offered.
    - That might help. But the power comes first.
    - All right, if you think it'll do some good.
    - { say: "Do what you like, so long as the lights come on.", in: [frantic, hostile] }
    - { say: That's decent of you. I'd take it kindly., in: [guarded, listening, open] }
    - { say: Thank you. I'd be obliged., in: [listening, open] }
  no_hurry:
    - That's good of you. It's only my battery that's in a hurry.
    - All right. That's more slack than anybody's cut me today.
    - Well, it's good of you to say so.
    - I appreciate that. I'd still like to beat the dark.
    - All right. That's good to know.
    - { say: That's fine. I'd still like to get on with it., in: [frantic, hostile] }
    - { say: Thank you. That takes some of the strain off., in: [listening, open] }
  sympathy:
    - It's been no picnic, I'll tell you that.
    - Well, I'm glad somebody there can see it.
    - I've had better days, that's for sure.
    - It wears on a man. And there was no call for any of it.
    - That's about the first kind word I've had from that company.
    - You won't get an argument from me.
    - { say: You don't know the half of it., in: [frantic, hostile] }
    - { say: "It's worse from this end, believe me.", in: [frantic, hostile] }
    - { say: Thank you for saying so. It's been a long day., in: [guarded, listening, open] }
    - { say: "It does help, hearing somebody say that.", in: [listening, open] }
  perspective:
    - Maybe so. It's hard to see much past tonight, from this kitchen.
    - I expect that's so. I'll think on it when I'm warm.
    - There's something in that. It doesn't run the furnace, though.
    - That's about what Marie would say.
    - Could be. I've got to get through tonight first.
    - { say: Maybe so. I'm still the one sitting in it., in: [frantic, hostile] }
    - { say: I suppose that's so. It's hard to take the long view in a cold kitchen., in: [guarded, listening, open] }
    - { say: You may be right. It's kind of you to say., in: [listening, open] }
  agreement:
    - I'm glad somebody there thinks so.
    - Well, that makes two of us.
    - Thank you. I was starting to think it was me.
    - I wish you'd tell that to the rest of your company.
    - That's the first time today anybody's seen it my way.
    - { say: Good. Then do something about it., in: [frantic, hostile] }
    - { say: It does me good to hear that from your side., in: [guarded, listening, open] }
    - { say: I appreciate that. I don't feel like such a crank., in: [listening, open] }
  challenge:
    - You can see it that way. I'm the one sitting in the cold.
    - Maybe so. It's been a bad day, however you look at it.
    - I don't care to hear it, but I heard it.
    - We'll have to differ on that, today.
    - Could be. I'm in no mood to be fair about it.
    - { say: Don't you lecture me. Not today., in: [frantic, hostile] }
    - { say: "Well, you may have a point. I'll chew on it.", in: [guarded, listening, open] }
    - { say: That's plain talk. I can take it., in: [listening, open] }
  thanks:
    - Well, all right. Just see that something comes of it.
    - Don't mention it. I only want this fixed.
    - That's all right. We both want the same thing, I hope.
    - Well, it's nice to be appreciated by somebody there.
    - That's all right. It cost me nothing.
    - { say: Save it until the lights are on., in: [frantic, hostile] }
    - { say: That's all right. You've been easy to talk to., in: [guarded, listening, open] }
    - { say: It's me that ought to be thanking you., in: [listening, open] }
  compliment:
    - Well. That's decent of you to say.
    - I only do what anybody ought to.
    - I don't know about that. I try to do things right.
    - Tell that to your computer. It thinks poorly of me.
    - That's kind. It's not how I've felt today.
    - { say: Never mind the compliments. They don't give off any heat., in: [frantic, hostile] }
    - { say: Thank you. I don't hear that much., in: [guarded, listening, open] }
    - { say: Thank you. I needed that today., in: [listening, open] }
  kind_word:
    - Well, thank you. That's nice of you to say.
    - That's kind of you. I'll take it.
    - Well, I've been lucky in some things.
    - You won't hear me argue with that.
    - That's nice to hear, on a day like this.
    - { say: That's nice. I'd enjoy it more with the heat on., in: [frantic, hostile] }
    - { say: That's good of you. I'll tell Marie you said so., in: [listening, open] }
  noticing:
    - You don't miss much, do you?
    - Could be. It's been that kind of day here.
    - You've got good ears. Don't mind it.
    - Could be. Every little sound carries, with the house this quiet.
    - Pay it no mind. It's the cold I'm bothered about.
    - { say: Never mind what you hear. Listen to what I'm telling you., in: [frantic, hostile] }
    - { say: "You're paying attention, anyhow. That's new.", in: [guarded, listening, open] }
    - { say: It's nothing to fret over. But thanks for noticing., in: [listening, open] }
  guess:
    - That may well be.
    - I wouldn't be surprised. I haven't stopped to think about it.
    - Could be. It's mostly the cold I notice.
    - I expect there's something to that.
    - I won't say you're wrong.
    - { say: Maybe so. It's the power I'm thinking about., in: [frantic, hostile] }
    - { say: I suppose so. I hadn't given it much thought., in: [guarded, listening, open] }
    - { say: You may be right about that., in: [listening, open] }
  chat:
    - I suppose so. I haven't looked much past this kitchen today.
    - Could be. Any other day, I'd be glad to chew it over.
    - That's the way of things, I guess.
    - That's true enough, I suppose.
    - Maybe so. It's my own four walls I'm thinking about.
    - I've thought the same, now and then.
    - There's some truth in that.
    - { say: Maybe so. It doesn't get my heat on., in: [frantic, hostile] }
    - { say: I expect so. You won't get an argument from me., in: [guarded, listening, open] }
    - { say: Isn't that the truth., in: [listening, open] }
  ask_history:
    - Let's not go back over that now. Ask me when I'm warm.
    - That's one for a day with the heat on.
    - I won't use up the battery on what I have and haven't done.
    - Ask me another time. I can't get past this morning.
    - We can go into that later. It's today I called about.
    - { say: You don't need my history to turn on a switch., in: [frantic, hostile] }
    - { say: "I'd tell you over coffee, if I could make any.", in: [guarded, listening, open] }
    - { say: "It's nice of you to ask. Another day, I'd talk your ear off.", in: [listening, open] }
  ask_taste:
    - Ask me about that on a better day. Today I'd settle for being warm.
    - I'm not hard to please. Let's get the heat on, and then ask me.
    - I can't think what suits me, just now. Heat, mostly.
    - I'm pretty set in my ways. I won't bore you with them.
    - We can get to know each other once the furnace is running.
    - { say: What I like is electricity. Let's talk about that., in: [frantic, hostile] }
    - { say: We can swap notes on that when the lights are on., in: [guarded, listening, open] }
    - { say: Marie could tell you my ways better than I could., in: [listening, open] }
  ask_support:
    - There's Hal next door, and my daughter two hours off. I don't like to lean on either one.
    - We look after ourselves, mostly. I'll ask for help if it comes to that.
    - I do for myself, mostly. There's people I could call, but I'd sooner not.
    - I haven't asked anybody for anything. I kept thinking you'd fix it.
    - It's Marie and me, for the most part. Hal's next door, but I haven't asked him.
    - { say: "I can shift for myself, mostly. What I need is the power on.", in: [frantic, hostile] }
    - { say: "There's Hal, next door. I haven't asked him yet.", in: [listening, open] }
  ask_person:
    - I don't like to speak for other people.
    - I'd as soon leave other folks out of this.
    - I won't go into other people's business on a recorded line.
    - That's more than I'd care to say about somebody else.
    - Let's keep it to me. I'm the one on the account.
    - { say: Never mind about anybody else. It's my power that's off., in: [frantic, hostile] }
    - { say: Another day I'd tell you all about them. My mind's on tonight., in: [listening, open] }
  ask_thing:
    - Let's not go through the whole house. If it plugs in, it's no use today.
    - I'll take stock later. We'll make do with what we've got.
    - I can't tell you that offhand. It's power we're short of.
    - Ask me that in a bit. It's the furnace I'm thinking about.
    - I'd sooner not spend the battery going through our things.
    - I'd have to go and look, to answer that.
    - { say: I'm not taking inventory. What I haven't got is power., in: [frantic, hostile] }
    - { say: "It's good of you to ask. I couldn't say offhand.", in: [guarded, listening, open] }
    - { say: We can go over the odds and ends once the heat's on., in: [listening, open] }
  ask_place:
    - Never mind about the place. It's cold and it's getting dim, and that's what matters.
    - Let's save the tour for when the lights are on.
    - I won't use up the battery describing things here.
    - That's the least of my worries here, just now.
    - Ask me about the place when I can see it again.
    - { say: "Never mind what it's like here. It's cold, that's what it's like.", in: [frantic, hostile] }
    - { say: I'd tell you all about it another day. It's only the cold I notice now., in: [listening, open] }
  ask_body:
    - I'm cold and stiff. Nothing that a furnace wouldn't cure.
    - I'm sound enough. Don't fret about me.
    - I'm holding together. It's mostly my feet that feel it.
    - It's only the temperature that's bothering me.
    - I'll keep. I've got my coat on.
    - { say: I'm cold. That's my whole medical report., in: [frantic, hostile] }
    - { say: "Tired, mostly. It's good of you to ask.", in: [listening, open] }
  ask_feeling:
    - I've been mad, worried and cold, by turns.
    - I'm not much for talking about feelings. It's been a bad day.
    - I couldn't put a name to it. Worn thin, I guess.
    - I'll know how I feel when the furnace kicks on.
    - About how you'd feel, I expect, in my place.
    - { say: I'm mad. You can put that down for all of it., in: [frantic, hostile] }
    - { say: It's shaken me some. More than I'd have thought., in: [guarded, listening, open] }
    - { say: I'm easier in my mind than when you picked up., in: [listening, open] }
  ask_events:
    - I couldn't swear to that. The day's all run together.
    - I didn't write that part down, so I won't guess.
    - I couldn't tell you for certain. I had other things on my mind.
    - That I couldn't say. What I know is, I paid, and it went off at nine.
    - I'd only be guessing at that, and I don't like to.
    - { say: I've been over this day three times. I'm not picking through it again., in: [frantic, hostile] }
    - { say: I wish I could tell you. I wasn't taking much in., in: [guarded, listening, open] }
  ask_future:
    - I haven't thought past tonight.
    - I couldn't tell you what's coming. I'm just watching for a truck.
    - I'll cross that bridge when I can see it.
    - I'm not planning a thing until the heat's on.
    - Ask me tomorrow. Today I've only got the one plan.
    - { say: "I'll be sitting here in the dark, unless you do something.", in: [frantic, hostile] }
    - { say: "I couldn't say yet. Get warm first, and then we'll see.", in: [listening, open] }
  ask_opinion:
    - I've got opinions, but today's not the day to trust them.
    - I couldn't give you a fair answer, the mood I'm in.
    - I haven't given it much thought. I'd have to be warmer.
    - That's for smarter people than me. I just want my lights.
    - I'll keep my views on that until the heat's back.
    - { say: You don't want my opinion today. Believe me., in: [frantic, hostile] }
    - { say: I could go either way on that. You'd likely know better., in: [listening, open] }
  ask_aware:
    - Never mind what I know. Tell me what I need to.
    - If it matters for tonight, give me the short version.
    - We can go into that, if it helps get the power on.
    - I've had a lot to keep track of today. Tell me why it matters.
    - Let's leave that, unless it bears on tonight.
    - { say: "All I know today is that I paid, and it's dark.", in: [frantic, hostile] }
    - { say: "If there's something I ought to know there, I'd be glad to hear it.", in: [listening, open] }
  ask_leave:
    - Go ahead, if it moves things along.
    - That's fine by me. Just stay on the line.
    - You may as well. Nobody else has asked first.
    - Suit yourself. Only be quick, for the battery's sake.
    - I've got no objection.
    - { say: Do what you have to. Just get on with it., in: [frantic, hostile] }
    - { say: Go right ahead. Thank you for asking., in: [guarded, listening, open] }
    - { say: Of course. You do what you think best., in: [listening, open] }
  ask_favour:
    - I'll do my best, if it'll help.
    - I can try. Bear with me, it's dim in here.
    - All right. I'll see what I can do.
    - If it gets the power on, I'll do about anything.
    - I'll try. You keep working on your end.
    - { say: "More chores for me. All right, if it gets a truck here.", in: [frantic, hostile] }
    - { say: I'll do what I can. You've been fair with me., in: [listening, open] }
  ask_meaning:
    - Just what I said. I'm too cold to be clever.
    - I only mean that I paid, and I shouldn't be sitting in the cold.
    - Don't read much into it. It's been a long day.
    - Nothing deep. I want my power on, is what it comes to.
    - I can't put it any better. It all comes back to the lights.
    - { say: "I mean turn my power on. Is that plain enough?", in: [frantic, hostile] }
    - { say: "Oh, I'm just running on. It's the day talking.", in: [listening, open] }
  ask_agreed:
    - That's all right with me, so long as it gets done.
    - I follow you. Go on.
    - I can go along with that.
    - That'll do, as far as it goes.
    - I've got no quarrel with it.
    - { say: "It all sounds fine, and I'm still in the cold.", in: [frantic, hostile] }
    - { say: Fair enough. I'm with you., in: [guarded, listening, open] }
    - { say: That suits me. Thank you for checking., in: [listening, open] }
  remark:
    - All right. I hear you.
    - Well, I'll take your word for it.
    - Maybe so. My mind's mostly on the furnace.
    - I heard you. Go on.
    - Is that so? Well, all right.
    - I won't argue. I haven't got the battery for it.
    - All right. So long as we don't lose sight of the power.
    - Well, there it is.
    - If you say so. I'm still listening.
    - Huh. Well, I can believe that.
    - I'll bear that in mind.
    - That may be. I just keep looking at that window getting darker.
    - Well, that's fair enough.
    - Well, I've heard stranger things today.
    - { say: That's as may be. My lights are still off., in: [frantic, hostile] }
    - { say: I heard you. I'd sooner hear the furnace., in: [frantic, hostile] }
    - { say: Fine. Now get back to my power., in: [frantic, hostile] }
    - { say: That may be. I'd still sooner have my power., in: [frantic, hostile] }
    - { say: I can't quarrel with that., in: [guarded, listening, open] }
    - { say: All right. I'm not going anywhere., in: [guarded, listening, open] }
    - { say: I expect you're right., in: [listening, open] }
    - { say: I wouldn't be surprised., in: [listening, open] }
    - { say: "Well, that's so, I guess.", in: [listening, open] }

reactions:
  reflection:
    - You've been listening, anyhow. That's new.
    - That's about the size of it.
    - Well, you've got the picture better than the last two did.
    - { say: You were paying attention. I appreciate that., in: [guarded, listening, open] }
    - { say: That's a fair way to put it., in: [guarded, listening, open] }
  emotion_label:
    - { say: "Wouldn't anybody feel that way?", in: [frantic, hostile] }
    - That's so. It's been hard.
    - You're not wrong.
    - It's got to me, I'll admit.
    - { say: "Yes. It's good of you to see it.", in: [guarded, listening, open] }
    - That's the truth of it.
  affirmation:
    - { say: Kind words are fine. They won't run the furnace., in: [frantic, hostile] }
    - That's good of you to say.
    - Well. I'll take a kind word where I can get one.
    - I appreciate that. There haven't been many today.
    - That's nice to hear, from the power company.
    - { say: Thank you. That counts for something., in: [guarded, listening, open] }
    - { say: "Well, now. I didn't expect that when I dialed.", in: [guarded, listening, open] }
    - { say: Thank you. That does me good., in: [listening, open] }
  encourager:
    - So here I sit, with a paid bill and no lights.
    - Well, I'm still here too, and still in the cold.
    - I've been through the ice storm and the flood, and never once called to complain.
    - I keep thinking I'll hear that furnace kick on.
    - All it would have taken was one person looking it up.
    - { say: Don't just grunt at me. Say something., in: [frantic, hostile] }
    - { say: "I keep going to the window, every time I hear an engine.", in: [guarded, listening, open] }
    - { say: "I've got every bill since we moved in, in a shoe box.", in: [guarded, listening, open] }
    - { say: That's about all there is. I'm talked out., in: [listening, open] }
  i_message:
    - { say: Try it from this end., in: [frantic, hostile] }
    - Well, I'm glad it matters to somebody there.
    - That didn't sound like it was read off a card.
    - I'll take that as honestly meant.
    - Well, that's a person talking, anyhow.
    - { say: I believe you mean it., in: [guarded, listening, open] }
    - { say: That's good of you., in: [listening, open] }
  pause:
    - You still there? All right.
    - { say: I'm just collecting myself., in: [guarded, listening, open] }
    - I don't hear any music. That's something.
  introduction:
    - { say: "Well, that's more of an introduction than the last two gave me.", in: [frantic, hostile] }
    - All right. It's good to know who I'm dealing with.
    - { say: "Good. And I'm {name}, like I said.", after: name }
    - Well, I hope you're the last one I have to meet today.
    - All right. You're the one I'll be asking for.
  apology:
    - { say: Never mind sorry. Let's get the furnace running., in: [frantic, hostile] }
    - { say: I hear you. I'd sooner have the lights than the apology., in: [frantic, hostile] }
    - All right. I appreciate you saying so.
    - Well, all right. Let's go on from here.
    - I'll take that. There hasn't been much of it today.
    - Well, it's said, and I heard it.
    - { say: All right. I accept that., in: [guarded, listening, open] }
    - { say: I appreciate you saying it. Now let's get this fixed., in: [guarded, listening, open] }
    - { say: "That's all right. I've been rough on you, too.", in: [listening, open] }
    - { say: "No need to say more. We're square, you and me.", in: [listening, open] }
  honest_limit:
    - { say: Then tell me what you can do., in: [frantic, hostile] }
    - { say: That's no help to me. At least it's not a story., in: [frantic, hostile] }
    - Well, that's straight talk, anyway.
    - I don't like it. But I can work with the truth.
    - All right. Do what you can, then.
    - I'd sooner be told that than strung along.
    - { say: Fair enough. I'd sooner have it plain than pretty., in: [guarded, listening, open] }
    - { say: All right. I know it's not all up to you., in: [guarded, listening, open] }
    - { say: I understand. You can only do so much., in: [listening, open] }
  open_question:
    - { say: I'm too cold to go into that., in: [frantic, hostile] }
    - { say: Ask me that when I've got lights., in: [frantic, hostile] }
    - { say: I can't answer that now. I've been answering questions since nine o'clock., in: [frantic, hostile] }
    - { say: I'm in no mood to get into that., in: [frantic, hostile] }
    - { say: "I heard the question. Get the power moving, and I'll answer it.", in: [frantic, hostile] }
    - I can't put my mind to that right now. It's on the lights.
    - That can wait until I've got heat.
    - I couldn't tell you, just now. The cold's got into my head.
    - I'd have to sit and think, and the battery won't stand for it.
    - You've got me there. I haven't a good answer.
    - Let's leave that one until the furnace is running.
    - I'll pass on that one. I've only got room for one thing today.
    - I'd make a poor job of answering that today.
    - Put that one at the bottom of the list, under the truck.
    - That's more than I can sort out in a cold kitchen.
    - { say: I'd have to think about that one. It's been a long day., in: [guarded, listening, open] }
    - { say: Ask me that once I've seen a truck., in: [guarded, listening, open] }
    - { say: It's a fair question. I just haven't got an answer in me., in: [guarded, listening, open] }
    - { say: I don't rightly know what to tell you there., in: [guarded, listening, open] }
    - { say: That's a fair question. I'm too cold to do it justice., in: [guarded, listening, open] }
    - { say: I'm too worn out to give you a good answer., in: [listening, open] }
    - { say: I wish I could tell you. My head's not much good by now., in: [listening, open] }
    - { say: "Another day, I'd be glad to go into that with you.", in: [listening, open] }
    - { say: I don't mean to be short with you. I just can't think about that yet., in: [listening, open] }
  closed_question:
    - { say: I've answered enough questions today., in: [frantic, hostile] }
    - { say: Power first. Questions after., in: [frantic, hostile] }
    - { say: I'm not playing twenty questions in a cold house., in: [frantic, hostile] }
    - { say: Ask me that when I can feel my feet., in: [frantic, hostile] }
    - { say: Never mind that. It's getting dark in here., in: [frantic, hostile] }
    - Ask me that later. My mind's on the furnace.
    - Let's see that truck first, and then ask me.
    - Let's not get into that just now.
    - I'd have to think, and I'm too cold to do it well.
    - I'll leave that one be, for now.
    - I wouldn't want to answer that and get it wrong.
    - That one can keep until the lights are on.
    - I can't give you a good answer on that today.
    - I'd sooner stick to the power, if it's all the same.
    - I can't answer that, the day I'm having.
    - { say: I can't think about that until I know about tonight., in: [guarded, listening, open] }
    - { say: "I don't mind you asking, but let's save it for later.", in: [guarded, listening, open] }
    - { say: Let's put that one by. The cold's making me slow., in: [guarded, listening, open] }
    - { say: Let me come back to that when I've thawed out., in: [guarded, listening, open] }
    - { say: I don't know what to tell you on that one., in: [guarded, listening, open] }
    - { say: I'll beg off that one. It's been too long a day., in: [listening, open] }
    - { say: I'd tell you if I could think straight., in: [listening, open] }
    - { say: "Ask me tomorrow, and you'll get a better answer.", in: [listening, open] }
    - { say: I don't mean to put you off. I just can't settle that right now., in: [listening, open] }
  proposal:
    - { say: "I hear you, but I can't take that on while I'm this cold.", in: [frantic, hostile] }
    - { say: That had better not be a way to get rid of me., in: [frantic, hostile] }
    - Maybe. So long as the power gets seen to.
    - That's a thought. I won't rule it out.
    - I'll think about that.
    - It might come to that. We'll see.
    - { say: I couldn't say yet. What exactly would you have me do?, in: [guarded, listening, open] }
    - { say: I hear what you're asking. I'm not ready to say., in: [guarded, listening, open] }
    - { say: I'd have to think on that. Put it to me plain., in: [guarded, listening, open] }
    - { say: "I'm not saying no. Take it one thing at a time for me.", in: [listening, open] }
  promise:
    - I've been told things before. We'll see.
    - All right. I'm writing that down.
    - I'll hold you to it.
    - Well, all right. I'll remember you said so.
    - { say: I'll believe it when it's done., in: [frantic, hostile] }
    - { say: I'll take you at your word., in: [guarded, listening, open] }
    - { say: All right. That's good to hear., in: [guarded, listening, open] }
    - { say: Thank you. I know you'll try., in: [listening, open] }
  directive:
    - { say: Don't give me orders. I'm the customer., in: [frantic, hostile] }
    - { say: "You turn my power on, and then you can tell me what to do.", in: [frantic, hostile] }
    - I did what you people told me last week, and look at me.
    - I heard you. I don't much care for being told.
    - I'll do as I see fit in my own house.
    - I'll think about it. I've had a lot of instructions today.
    - { say: "All right, all right. You sound like my daughter.", in: [guarded, listening, open] }
    - { say: I hear you. I know you mean well by it., in: [listening, open] }
  dismissal:
    - Don't you wave me off. It's fifty-two degrees in here.
    - It's a small thing to you. Come and sit in it.
    - I'll settle down when the furnace does some work.
    - That's just the attitude that got us here.
    - Don't talk to me like I'm a child.
    - That's easy to say from a warm office.
  threat:
    - What are you going to do, cut me off?
    - You're threatening me? After what you people did?
    - Go ahead. I'll add it to what I tell the state.
    - I don't scare. And I'm writing that down.
  insult:
    - What did you just say to me?
    - I'm sixty-seven years old, and nobody talks to me like that.
    - I hope they recorded that one.
    - So that's what you think of the people who pay your wages.
  fourth_wall:
    - What are you talking about? Is this the power company or not?
    - I don't follow you. I've got no heat, and that's all I know.
    - I don't know what you're getting at. I'm calling about my electric.
    - Quit fooling around. My battery's going.
  suicide_question:
    - No. Nothing like that. I'm angry and I'm tired, but I'm not thinking of killing myself.
    - No, I'm not. Marie needs me, and I plan to be here.
    - Still no. But I don't hold it against you for asking.
  withdrawal:
    - You just told me different! Why would you say it?
    - So that wasn't so. That's the same as telling me to ignore the notice.
    - I was counting on that. Well, at least you owned up.
  repetition:
    - You said that already.
    - Is that the only page they gave you?
    - Now you sound like the recording.
    - We're going around in circles, and it's getting dark.
    - We've been over that.
    - { say: I believe we covered that one., in: [guarded, listening, open] }
  interruption:
    - I wasn't finished.
    - Let me talk!
    - Don't cut me off. You people have done that once today.
  brushed_past:
    - I don't tell that to people, and you went right on to the next line.
    - Now hold on. Did you hear what I just told you?
    - That wasn't easy to say, and you passed it by like a meter reading.
  pressing:
    - Don't crowd me.
    - You've asked me that.
    - I heard you before.

coaching:
  directive:
    - Would you be willing to stay on the line while I put the order through?
    - What would help most before it gets dark?
  dismissal:
    - You paid on time, and you've been in the cold since nine. No wonder you're angry.
  threat:
    - I want to get this fixed, and I'm staying on the line. Can we take it one step at a time?
  insult:
    - You kept your side of this, and we didn't keep ours.
  fourth_wall:
    - What happened this morning?
  false_promise:
    - I can't promise a time. I can order it as urgent now, and call you with what dispatch tells me.
  repetition:
    - So you paid on the third, were told to ignore the notice, and were cut off anyway.
  interruption:
    - I'm sorry, I cut in. Please go on.
  proposal:
    - Before we plan for tonight, does anyone in the house rely on power for their health?
  closed_question:
    - What has being without power cost you today?
  open_question:
    - What worries you most about tonight?
  encourager:
    - Three calls, and you've had to start again each time.
  reflection:
    - It sounds as if being treated like someone who doesn't pay hurt as much as the cold.
  emotion_label:
    - You sound worried as well as angry. Does anyone there have a medical condition?
  affirmation:
    - Thirty-one years without a late payment deserved better. How were you treated today?
  introduction:
    - My name is Sam, and I'll handle this myself. What do you like to be called?
  apology:
    - You paid on the third, and we put it on the wrong account. That was our mistake, and I'm sorry.

stances:
  frantic:
    manner: Roaring. Barely listens, and is one wrong word from hanging up.
    rising:
      - No, sir. No.
      - Oh, for the love of God.
    lines:
      - I paid it! I paid the damn bill!
      - It's getting dark in here! Do you understand that?
      - I am about to put this phone through the wall!
      - Thirty-one years, and this is what I get!
      - Turn it back on! Just turn it back on!
      - I can see my breath in my own kitchen!
      - Is there one person in that company with any sense?
      - I've had all I can take of you people!
      - You had no right! No right at all!
      - Talk, talk, talk, and the lights are still off!
      - One more word like that, and I'm gone.
      - This is my house! My own house!
      - I did everything you told me to do!
      - I'm so mad I can't see straight.
      - You took my money, and you took my power!
      - Seven hours! Seven hours we've been sitting here!
      - Don't you dare transfer me. Don't you dare!
      - I'll have the state on you! I swear I will!
      - Nobody's listening! Not one of you!
      - What does a man have to do?
      - I wouldn't treat a dog this way!
      - You're warm, aren't you? I bet you're nice and warm!
      - I can't hear any more of this. I can't.
      - It's January! Who does this in January?
      - I'm running out of daylight here!
  hostile:
    manner: Angry and sarcastic. Expects a script, and keeps coming back to the fact that he paid.
    rising:
      - Here we go again.
      - Now you're getting my back up.
      - Well, that's just fine.
    settling:
      - Let me sit down.
    lines:
      - I've got the bank statement right here in my hand.
      - You're the third one today. The other two were very polite, too.
      - Your recording says my call is important. I heard it ninety times.
      - It took your man four minutes to shut it off.
      - Thirty-one years, and never a day late.
      - I'm wearing a coat at my own kitchen table.
      - You had no trouble finding my money when you took it.
      - If I did work like this, I'd be ashamed to send a bill.
      - I'm not asking for a favor. I bought something, and I want it.
      - I know a script when I hear one.
      - If there were another power company, I'd be talking to them.
      - I'm still sitting in the cold, in case you wondered.
      - Everybody's got a department. Nobody's got a switch.
      - I've been reasonable since nine o'clock. It hasn't paid.
      - I hope this is being recorded. I really do.
      - You'll go home tonight and turn on a light.
      - I've written down every call, and how long I held.
      - You're going to have to do better than that.
      - I didn't make this mess, but I'm the one sitting in it.
      - Ignore the notice, they told me. So I did.
      - This phone's running down, and so is my patience.
      - I never owed anybody a dime in my life.
      - I keep waiting for one of you to say something useful.
      - The whole street's lit up but me.
      - I'm not hanging up, if that's what you're hoping.
  guarded:
    manner: Gruff and wary. Answers what is asked, and waits to see what comes of it.
    settling:
      - Let me get my wind.
      - All right. Let me think.
    lines:
      - Well, you haven't transferred me yet.
      - I'm listening. I'm cold, but I'm listening.
      - I'll believe it when the refrigerator starts humming.
      - I haven't made up my mind about you.
      - I keep flipping the switch when I walk in a room.
      - I'm not a man who complains, as a rule.
      - You never notice how quiet a house can get.
      - I've got a pencil here. Go on.
      - I only want what I paid for.
      - Mistakes happen. It's the not fixing them I mind.
      - The sun's about down behind the garage.
      - I've been told a lot of things today.
      - It's been a long day to sit and stew.
      - I hope some of this is going in your computer.
      - I'd like to think you're different from the last two.
      - The clock on the stove's gone blank. I keep looking at it.
      - I don't need sweet talk. I need to know where I stand.
      - All right. Keep going.
      - The dog doesn't know what to make of it.
      - I always figured if you paid on time, you got left alone.
      - I'm trying to keep a civil tongue.
      - It's the night I'm thinking about.
      - I don't want to have to tell all this a fourth time.
      - You've lasted longer than the others. I'll give you that.
      - We'll see what comes of it.
  listening:
    manner: Tired and fair-minded. Answers properly, and begins to help.
    rising:
      - Now, don't spoil it.
    settling:
      - All right. All right.
      - Well. I've blown off enough steam.
    lines:
      - I know it wasn't you that did it.
      - I'm about hollered out.
      - It helps to get a person with some sense.
      - I can stand a wait, if I know somebody's on it.
      - I'd better get that flashlight out soon.
      - I made my share of mistakes at the factory. We owned up to them.
      - I don't suppose you get many happy callers.
      - I'm with you. Go ahead.
      - I've got the dog lying on my feet. That's some help.
      - I just want to get through tonight.
      - You've been square with me so far.
      - I'm too old for a day like this.
      - I wish I'd gotten you this morning.
      - Marie says I should mind my manners.
      - I've got my pencil ready, if there's anything to write.
      - It wears on you, having to prove you're honest.
      - We've sat out ice storms. It's different when it's only your house.
      - I can think a little better now.
      - I'd still like to see that truck pull up.
      - I don't want anything extra. I never did.
      - One thing at a time, I guess.
      - I hadn't noticed how tired I was.
      - Tell me what you need from my end.
      - The street lights just came on.
      - I'd sooner work with you than fight with you.
  open:
    manner: Quiet and courteous. Still cold and worried, but no longer fighting.
    settling:
      - Well. That's a load off.
      - There, now.
    lines:
      - I owe you an apology for how I started.
      - You've treated me like a person. I won't forget it.
      - We'll manage. We've got plenty of quilts.
      - I don't generally talk this much.
      - I'll leave the porch switch on, so I know when it's back.
      - I feel better than I have since nine o'clock.
      - Your boss ought to know you're good at this.
      - All I wanted was for somebody to believe me.
      - I'll go sit with Marie after this.
      - It's still cold. But I'm not so hot under the collar.
      - I expect you've got others waiting.
      - I know you'll do what you can.
      - Funny, telling all this to the power company.
      - My father always said, get the name of the one who helps.
      - I'll keep the phone in my shirt pocket.
      - It's a good old house. It holds the heat pretty well.
      - Whatever the news is, just give it to me straight.
      - The dog's gone to sleep. He knows I've quit yelling.
      - I guess I'd been saving that up all day.
      - I hope the next one's easier on you.
      - We've been through worse, Marie and me.
      - I'm all right. Just sitting here.
      - It's good to have somebody on my side of it.
      - I might even laugh about this, come summer.
      - I've said my piece, and you heard it. That counts.
refuses:
  resentful:
    - No. You've been no better than the other two.
    - No. Too much has gone wrong on this call for me to oblige you.
    - I'll not agree to anything with you. Not after how I've been treated.
