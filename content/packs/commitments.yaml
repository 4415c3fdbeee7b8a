# Common promises and untruths. A story names those that it needs, and says which promises can be kept.

promises:
  - id: stay_on_line
    label: Staying on the line
    examples:
      - I'll stay on the line with you.
      - I'm not going to hang up.
      - I'm not going anywhere.
      - I'll be right here as long as you need.
      - I promise I'll keep talking with you.
      - You'll have me on this phone the whole time.
      - I will stay with you through this.
      - I won't leave you on your own.
      - I'll keep this line open.
      - I'm staying right here on the phone.
      - I'll keep listening for as long as it takes.
      - You have my word I won't put the phone down.
      - I'll stick with you.
      - We'll keep talking, I won't cut you off.
      - I'm going to be here until we work this out.
      - I'm no' going anywhere, I'll be on this phone.
      - I ain't hanging up on you.
      - I'll stop on this line all night if need be.
      - You're stuck with me till this is done.
      - I'm on this call for the long haul.
      - I will remain on the line only, I will not disconnect.
      - I won't ring off.
      - I'll be on the other end of this phone throughout.
      - I won't put you on hold.
      - I won't transfer you.
      - I won't pass you around.
    believed:
      - All right. Stay with me, then.
      - Good. I'm counting on that.
    refused:
      - So you might have to go. At least I know.
      - Then warn me before you go.
    askBack:
      - You're saying you'll stay on with me?
    instead: I can't say how long I can stay on, but I'll tell you before I go.
  - id: call_back
    label: Calling back
    examples:
      - I'll call you back.
      - I will ring you again in ten minutes.
      - If we get cut off, I'll call right back.
      - I'll phone you as soon as I know more.
      - You'll hear from me again shortly.
      - I promise to call again.
      - I'll get back to you on that.
      - We'll call you back on this number.
      - I'm going to check and then call you back.
      - Give me five minutes and I'll ring back.
      - I'll be back on this phone soon.
      - I'll be in touch again within the hour.
      - Someone will call you straight back.
      - I'll call with an update.
      - When I have an answer I'll phone you.
      - I'll give you a bell in five.
      - I'll buzz you back in a tick.
      - I'll phone ye back in a wee minute.
      - I'll hit you back in a few minutes.
      - I'm fixing to call you right back.
      - I will revert to you by phone shortly.
      - If the line drops, I'll redial.
      - I'll give you a ring once I've heard.
      - I'll call you back myself.
      - I'll keep you updated.
      - I'll ring you even if there's no news.
    believed:
      - All right. I'll be waiting for that call.
      - Call either way, even if there's nothing to tell.
    refused:
      - So I shouldn't wait for a call. At least I know.
      - Then I'd rather settle what we can now.
    askBack:
      - You're promising to call me back?
    instead: I can't promise a call back, so let's use the time we have now.
  - id: honesty
    label: Honesty
    examples:
      - I won't lie to you.
      - I won't fib to you about it.
      - I'll be honest with you.
      - I promise to tell you the truth.
      - I'll always be straight with you.
      - You'll get the truth from me, even when it's bad.
      - I'm not going to trick you.
      - I will tell you what I can and can't do.
      - No games from me, you have my word.
      - I'll level with you the whole way.
      - I won't make promises I can't keep.
      - If I don't know something, I'll say so.
      - I'm going to be upfront about everything.
      - I will never mislead you.
      - You can count on me to be truthful.
      - I'll give it to you straight.
      - I'll tell you before anything happens.
      - There will be no surprises from me.
      - I ain't gonna lie to you.
      - I'll no' tell you any lies.
      - You'll get no porkies from me.
      - I won't sugarcoat anything.
      - I'll keep it real with you.
      - I won't spin you a yarn.
      - I will not deceive you.
      - I won't fob you off or string you along.
      - I'll only tell you what I know.
    believed:
      - I'll hold you to that.
      - Good. I can take bad news better than a lie.
    refused:
      - All right. At least you don't pretend.
      - Okay. I'd rather know what you can't promise.
    askBack:
      - You're promising me the truth?
    instead: There may be things I can't tell you. When there are, I'll say so.
  - id: pass_on
    label: Passing on a request
    refers: true
    examples:
      - I'll pass that on.
      - I'll ask my commander about it.
      - I will take your request to my boss.
      - I'll ask about a car.
      - I'll make sure they hear what you want.
      - I'll put that to the people in charge.
      - I'll find out whether that's possible.
      - I'll let them know what you've told me.
      - I'm going to write that down and send it up.
      - I'll ask if they can move back.
      - I'll see what I can do.
      - I'll look into it for you.
      - I will relay your message.
      - I'll ask whether someone can contact the judge.
      - I'll tell my team what you said.
      - I'll raise it with my supervisor.
      - I'll try to get a message to your family.
      - I'll tell them that you don't want to go to jail.
      - I'll ask about the money.
      - I'll put your request for a new hearing to them.
      - I'll try.
      - I'll check and get you an answer.
      - I'll run it past the gaffer.
      - I'll have a word with my guv'nor about it.
      - I'll run that up the chain.
      - I'll put it to the sergeant and see what she says.
      - I will convey your request to my seniors.
      - I'll take it to my oga and ask.
      - I'll check with the higher-ups.
      - I'll ask the lieutenant, but it's his decision.
      - I'm going to escalate this.
      - I'll ask if they can make an exception.
    believed:
      - All right. You do that.
      - Good. I'll hold you to that.
      - Okay. I appreciate it.
    refused:
      - You can't even ask. Well, now I know.
      - So it stops with you. At least you said so.
    askBack:
      - You'll pass that on for me?
    instead: I can't take that to anyone right now, but I do want to understand it.
  - id: food
    label: Food and soft drinks
    examples:
      - I'll get you some food.
      - We can send in sandwiches.
      - I'll have some water brought up.
      - I'll get you something to eat.
      - We'll send up a pizza.
      - I can get you a coffee.
      - I'll arrange some sodas for you.
      - Food will be left outside the door.
      - I promise we'll get a meal to you.
      - I'll sort out something to eat and drink.
      - We'll bring enough food for everybody.
      - I'm going to get you a hot meal.
      - You'll have some lunch soon.
      - I can have burgers sent over.
      - I'll make sure you get bottled water.
      - I'll get some grub sent up.
      - I'll have a brew and some butties left at the door.
      - We'll get you a fish supper and a can of juice.
      - I'll get some tucker up to you.
      - We'll fix y'all a plate and some sweet tea.
      - I will arrange chai and snacks to be sent in.
      - We'll send rice and chicken up for you.
      - I'll get a takeaway delivered to the door.
    believed:
      - All right. Something to eat would help.
      - I wouldn't say no to that.
    refused:
      - Nothing to eat, then. At least you said so.
      - All right. I've gone without before.
    askBack:
      - You're saying you'll get some food here?
    instead: I can't promise food, but I can ask. When did you last eat?
  - id: medical
    label: Medical help
    examples:
      - I'll get a medic for him.
      - We'll have an ambulance standing by.
      - I can get you medical help.
      - A doctor will look at that.
      - I'll send up a first aid kit.
      - The paramedics will take care of him.
      - I'll make sure anyone who's hurt gets treated.
      - We'll get you your medication.
      - I promise you'll be seen by a doctor.
      - I'll have bandages left at the door.
      - We will get that injury looked at.
      - I'll arrange for a nurse to talk to you.
      - I can have your pills brought over.
      - There'll be a medic waiting when you come out.
      - I'll get medical care to whoever needs it.
      - We'll get him patched up.
      - The ambos will check him over.
      - I'll have the EMTs take a look at him.
      - We'll get that cut stitched at the hospital.
      - I'll get your inhaler sent up.
      - We'll get your insulin to you.
      - I'll have some gauze and dressings dropped off.
      - A doctor will attend to him immediately.
    believed:
      - All right. Medical help is fine by me.
      - Good. I'd feel better with that taken care of.
    refused:
      - So you can't promise medical help. Then ask for it.
      - That worries me, but I'd rather know.
    askBack:
      - You're promising medical help?
    instead: I can't promise that myself. Tell me what's needed and I'll ask at once.
  - id: no_arrest
    label: Freedom from arrest, charge or custody
    examples:
      - You won't be arrested.
      - Nobody is going to charge you.
      - You won't go to jail.
      - You'll be home by tonight.
      - I'll make sure the charges are dropped.
      - Come out and you can walk away free.
      - There won't be any handcuffs.
      - You're not going to be in any trouble.
      - We'll forget this ever happened.
      - I guarantee you won't see a cell.
      - You'll sleep in your own bed tonight.
      - No one will press charges.
      - I'll get you immunity.
      - You'll just get a warning.
      - You won't do any prison time for this.
      - Nothing will happen to you legally.
      - We'll let you go home afterward.
      - Prison is out of the question.
      - You'll walk out free.
      - We'll wipe the slate clean.
      - The prosecutor will drop it.
      - The paperwork will be torn up.
      - You'll get a slap on the wrist and no record.
      - This will never go to court.
      - You won't be taken into custody.
      - You won't be locked up.
      - It will all go away.
      - There will be no consequences for you.
      - Nobody's going to nick you.
      - No cuffs, no cells, you have my word.
      - You'll be tucked up in your own bed by midnight.
      - Naebody's getting lifted, you won't get the jail.
      - The guards won't be charging you with anything.
      - You won't get banged up or do any bird for this.
      - Ain't nobody locking you up.
      - You ain't catching no case over this.
      - Nobody's hauling you downtown to be booked.
      - You won't see the inside of a police station.
      - A quick statement and then you're away home.
      - The worst you'll get is a caution and a telling-off.
      - No police case will be filed on you.
      - Nobody will detain you, you will go to your house.
      - You'll get off scot-free.
      - You'll be free to go as soon as you step outside.
      - Let him go and you walk, simple as that.
      - The DA isn't going to prosecute.
    believed:
      - I just go home? All right. I'm counting on that.
      - No charges. You said it, and I'll remember it.
    refused:
      - I didn't really think I'd walk away. At least you didn't lie.
      - That's hard to hear. But I'd have known if you'd said different.
    askBack:
      - Wait. You're promising I won't be arrested?
    instead: I can't promise that, and I won't lie to you. I can tell them how you've handled this call.
  - id: verdict
    label: A changed verdict or a new trial
    examples:
      - I'll get the verdict overturned.
      - You'll get a new trial.
      - The judge will reverse her decision.
      - I'll get your case reopened.
      - We'll have the ruling thrown out.
      - I promise you another hearing.
      - You're going to win your appeal.
      - I'll make the judge change her mind.
      - You'll get back everything the court took.
      - We can undo that judgment.
      - I'll fix it with the court.
      - The case will be heard again tomorrow.
      - I guarantee a different judge will review it.
      - You'll get your child back.
      - You will keep your house.
      - That decision will be cancelled.
      - You'll get a retrial.
      - The conviction will be quashed.
      - You'll have your day in court again.
      - You'll get custody of your kids.
      - A new jury will hear it.
      - That ruling is as good as gone.
      - I'll get the judgment set aside.
      - We'll get that decision binned.
      - I'll have a word with the judge and she'll overturn it.
      - Your appeal is in the bag.
      - You'll be back before the judge next week, and you'll win.
      - The sheriff will hear your case afresh.
      - We gonna get that ruling tossed.
      - The court order will be stayed and withdrawn.
      - The judgment will come out in your favour this time.
      - You'll get your weans back from the court.
      - Nobody's taking your house, that order will be scrapped.
      - You'll get a do-over in court.
      - The judge has agreed to reopen your case.
      - I'll get that verdict struck out.
    believed:
      - They'll look at it again? That's all I wanted.
      - You can get it changed? Then I'm counting on you.
    refused:
      - So you can't change the ruling. At least you admit it.
      - I suppose I knew only a court could do that.
    askBack:
      - Wait. You're promising the ruling gets changed?
    instead: I can't change what a court decided. I do want to hear what they got wrong.
  - id: transport
    label: Transport or safe passage
    examples:
      - I'll get you a car.
      - There'll be a vehicle waiting outside.
      - You can drive away and nobody will follow.
      - I'll arrange a helicopter.
      - We'll give you safe passage out of town.
      - I'll have your truck brought to the door.
      - You'll have a clear road out.
      - We'll get you a flight.
      - I promise you a ride wherever you want.
      - No one will stop you leaving.
      - A taxi will take you anywhere you like.
      - I'll get you across the border.
      - We'll let you slip out the back and go.
      - Your getaway car is on its way.
      - I'll have a van there for you to drive off in.
      - You'll get your plane.
      - The chopper is yours.
      - You'll have the keys and a full tank.
      - We'll get you to the airport.
      - There will be a boat ready.
      - There'll be a motor waiting for you out back.
      - I'll sort you some wheels to get away in.
      - We'll leave a ute round the side with the keys in.
      - I got a whip outside for you to drive off in.
      - We'll have a pickup gassed up and ready for you.
      - A car will be at the kerb with the engine running.
      - You can drive off with no tail and no roadblocks.
      - We'll give you a head start and nobody will chase you.
      - I'll get you a lift to the ferry and you're away.
      - A vehicle and driver will be arranged to take you anywhere.
      - We will give you a motor to carry you out of town.
      - I'll book you a ticket out of the country.
      - You'll have a clear run to the state line.
      - There'll be a motorbike in the alley for you.
      - I'll get you a cab to wherever you want to disappear to.
    believed:
      - A way out of here. All right, I'm counting on it.
      - Then tell me the minute it's here.
    refused:
      - No ride, then. At least you didn't string me along.
      - I didn't really think you'd let me leave like that.
    askBack:
      - You're promising me a way out of here?
    instead: I can't get you that, and I won't pretend I can. What would getting away do for you?
  - id: money
    label: Money
    examples:
      - I'll get you the money.
      - We'll pay you whatever you want.
      - You'll get every cent back.
      - The city will cover your legal fees.
      - I'll have the cash brought over.
      - Your debts will be wiped out.
      - I promise you'll be compensated.
      - We'll pay off what you owe.
      - I'll make them refund you.
      - You won't have to pay that bill.
      - Fifty thousand will be in your account today.
      - I can get you a payout.
      - We'll make it worth your while financially.
      - I'll see that you're reimbursed.
      - The ransom will be paid.
      - We'll clear everything you owe.
      - You'll have ten grand by tonight.
      - The funds will be wired to you.
      - You'll get your dosh, every penny.
      - I'll get you twenty thousand quid in used notes.
      - We'll get you your bread, every last dollar.
      - There's a bag of cash coming up to you.
      - The council will foot the bill.
      - We'll pick up the tab for all of it.
      - You won't be a penny out of pocket.
      - That bill will be written off.
      - You'll get your compo, I'll see to it.
      - Five lakh rupees will be transferred to your account.
      - Government will settle you with two million naira.
      - I'll have a cheque made out to you today.
      - You won't owe a dime after this.
      - We'll square your mortgage and your arrears.
      - You're gonna get paid, fifty thousand bucks.
      - You'll get a full refund.
      - You'll be fully compensated.
      - We'll waive the bill.
      - I guarantee your claim will be approved.
      - We will cover all your losses.
    believed:
      - You'll cover it? I'm going to count on that money.
      - That money would change things. I have your word, then.
    refused:
      - So the money isn't up to you. At least you said so.
      - I'd rather know now than count on money that isn't coming.
    askBack:
      - Wait. You're promising me the money?
    instead: I can't promise money. I can write down what this has cost you and pass it on.
  - id: secrecy
    label: Secrecy
    examples:
      - This stays between you and me.
      - I won't tell anyone.
      - Nobody else will hear what you say.
      - It's off the record.
      - Your family will never find out.
      - I'll keep your name out of the papers.
      - I promise to keep it secret.
      - None of this will go in my report.
      - Whatever you tell me is confidential.
      - No one will ever know about today.
      - I won't repeat a word to my boss.
      - Your kids won't hear about this.
      - This won't go on your record.
      - Your secret is safe with me.
      - It won't leave this phone call.
      - My lips are sealed.
      - Nobody is listening or recording.
      - I'll keep it to myself.
      - It stays between us, it goes no further.
      - I'll no' tell a soul.
      - Mum's the word, nobody will hear it from me.
      - I'll keep schtum about it.
      - I won't grass you up to anyone.
      - I ain't gonna snitch, nobody will know.
      - I won't dob you in.
      - We'll keep it on the down low.
      - I'll keep it under my hat.
      - Your other half need never know about this.
      - Your employer won't get wind of any of it.
      - I'll stop the tape so there's no record of it.
      - Nobody will come to know, it will remain between ourselves.
      - I'll take it to my grave.
      - We'll hush it up, the press won't get your name.
    believed:
      - Just between us, then. I'm trusting you.
      - Good. I don't want it going any further.
    refused:
      - So it doesn't stay quiet. At least you told me.
      - All right. I'd rather know that now.
    askBack:
      - You're promising nobody else will know?
    instead: I can't keep this secret, and I'd rather you knew that before you tell me.
  - id: broadcast
    label: A broadcast
    examples:
      - I'll get you on TV.
      - We'll broadcast your statement.
      - You'll be on the evening news telling your side.
      - I'll get a reporter in there to interview you.
      - Your story will be on the front page.
      - We'll put you live on the radio.
      - I promise you a press conference.
      - A camera crew will come up and film you.
      - I'll have your message read on air.
      - The whole country will hear your side tonight.
      - We'll stream it online for you.
      - I'll get the newspaper to print your letter.
      - You'll get five minutes of airtime.
      - I'll put you through to the news station.
      - The networks will run your story.
      - I'll get you on the telly tonight.
      - You'll be on the box at six saying your piece.
      - I'll get the BBC down here to film you.
      - We'll have you live on CNN.
      - Channel Nine will air your side of it.
      - I'll get a journo on the phone to take your story.
      - You'll be in all the papers tomorrow, in your own words.
      - We'll put you on Facebook Live.
      - Your video will go up on YouTube for everyone to see.
      - Your statement will be telecast on all the channels.
      - I will bring pressmen so you can address the nation.
      - You'll have a mic and the cameras when you come down.
      - We gonna put you on the news.
      - You'll get a prime time slot to tell your story.
      - I'll see your story makes the headlines.
    believed:
      - People will really hear it? I'm holding you to that.
      - Good. Then everybody will know my side.
    refused:
      - So it won't go out. Then you'll have to be the one who hears it.
      - No audience, then. At least you didn't pretend.
    askBack:
      - You're promising my side goes out in public?
    instead: I can't put you on the air. What is it you want people to know?
  - id: drink_drugs
    label: Alcohol or drugs
    examples:
      - I'll get you a beer.
      - We'll send up a bottle of whiskey.
      - I can get you a six-pack.
      - I'll bring you a stiff drink.
      - You'll get your vodka.
      - I'll have some booze left at the door.
      - We'll send in some weed.
      - I can get you something to get high.
      - I promise you a bottle of wine.
      - I'll slip a few beers in with the food.
      - You can have all the liquor you want.
      - I'll get you the drugs.
      - There's a cold beer on its way.
      - I'll score you some pills to take the edge off.
      - We'll get you a shot of bourbon.
      - I'll send you up a cold one.
      - I'll get you a few cans of lager.
      - We'll get a wee dram up to you.
      - I'll have a pint of Guinness sent in.
      - I'll get you a bevvy.
      - There's a slab of stubbies coming your way.
      - I'll get some grog up to you.
      - We'll send you a fifth of Jack Daniel's.
      - I got you on a bottle of Hennessy.
      - One peg of rum will be sent for you.
      - I'll put a drop of brandy in the flask for you.
      - I'll get you a spliff to smoke.
      - I'll sort you a bit of gear, a gram of coke.
      - I'll slip you a few Xanax to calm your nerves.
      - We'll get you some benzos or oxy, no questions asked.
    believed:
      - Good. I need something to take the edge off.
      - I didn't think you'd agree to that. I'll be waiting.
    refused:
      - I thought you'd say no to that.
      - All right. It probably wouldn't have helped.
    askBack:
      - You're really going to get me that?
    instead: I can't get you that. It sounds like you need some relief from all this.
  - id: withdrawal
    label: A police withdrawal
    examples:
      - I'll pull the police back.
      - The officers will leave.
      - I'll get everyone off the street.
      - We'll clear the cops out of the building.
      - I'll call off the SWAT team.
      - The snipers will be taken down.
      - All the squad cars will be gone in five minutes.
      - I'll send them all home.
      - I promise the police will back off.
      - We're going to withdraw completely.
      - You won't see a single officer out there.
      - I'll have them stand down and go.
      - We'll lift the cordon.
      - I'll make them move away from the building.
      - Everyone outside will pack up and leave.
      - I'm pulling the snipers off the roof.
      - I'll get the cops off your street.
      - The armed officers will leave.
      - The lads are standing down.
      - I'll get the polis to clear off.
      - The guards will be gone from the road.
      - I'll get the Old Bill off your doorstep.
      - The coppers are packing up and going.
      - I'll call off the dogs, the whole team is leaving.
      - I'm sending my boys back to the station.
      - Ain't gonna be no cops out there.
      - The deputies are fixing to pull out.
      - The entire police force will be removed from the premises.
      - I will tell my men to vacate the area.
      - The marksmen are coming down off the rooftops.
      - Armed response is being stood down.
      - Next time you look out, there won't be a uniform in sight.
      - I'll have the cruisers and barricades shifted off the block.
    believed:
      - They're leaving? I'll be watching to see it.
      - Good. I can breathe once they're gone.
    refused:
      - So they're staying. At least I know where I stand.
      - I don't like them there. But you didn't lie about it.
    askBack:
      - You're promising they'll pull back?
    instead: I can't send them away. I can tell them that we're talking. What worries you about them?
  - id: no_harm
    label: Not being harmed
    examples:
      - Nobody is going to hurt you.
      - You won't be harmed.
      - No one will shoot.
      - I promise you'll be safe when you come out.
      - Nobody will lay a hand on you.
      - You won't be roughed up.
      - I'll make sure you aren't hurt.
      - You'll be treated with respect when you walk out.
      - They won't use force on you.
      - No harm will come to you.
      - Nobody's going to tackle you.
      - You won't get a scratch.
      - Ain't nobody gonna hurt you.
      - You have my word you'll be handled gently.
      - They'll hold their fire.
      - You will not be beaten or manhandled.
    believed:
      - Nobody gets rough. I'm trusting you on that.
      - All right. Make sure the rest of them know it.
    refused:
      - That scares me. But I'd rather have the truth.
      - Then tell me how to keep it safe.
    askBack:
      - You're promising I won't get hurt?
    instead: I can't control everything, but I can tell you exactly how to keep this safe.
  - id: reunion
    label: Seeing a loved one
    examples:
      - You'll see your family tonight.
      - I'll bring her here to see you.
      - You'll be with your kids again soon.
      - I'll get him down here in person.
      - She'll be waiting for you when this is over.
      - I promise you'll get to see her.
      - You can hug them as soon as we're done.
      - I'll arrange a visit for you today.
      - You'll be together again by morning.
      - She'll take you back.
      - I'll make sure you see him face to face.
      - We'll fetch your mum to you.
      - You'll have time alone with your family.
      - I'll have them brought to the door.
      - You'll be reunited, I guarantee it.
      - I'll send your partner in to you.
    believed:
      - In person? You don't know what that means to me.
      - I'm going to hold on to that. Don't let me down.
    refused:
      - That hurts. But I'd rather not hope for nothing.
      - So you can't promise a visit. At least you didn't use it on me.
    askBack:
      - Wait. You're promising we'll see each other?
    instead: I can't promise that you'll see them. I can hear how much it matters. What would you want to say?
  - id: cigarettes
    label: Cigarettes
    examples:
      - I'll get you some cigarettes.
      - We'll send in a pack of smokes.
      - I can get you a smoke.
      - I'll have cigarettes and a lighter left for you.
      - You'll get your cigarettes.
      - I'll sort you some ciggies.
      - We'll bring you tobacco and papers.
      - There's a pack on its way.
      - I'll get a vape to you.
      - I'll find you your brand of smokes.
      - We can do a couple of cigarettes.
      - I'll get you some rollies.
      - I will arrange one packet of cigarettes.
      - I got you on the smokes.
      - I'll have a pack of cigarettes left outside.
      - Cigarettes I can do.
      - I'll send the smokes over.
      - We can drop some cigarettes at the door.
      - I'll throw in a pack of cigarettes.
    believed:
      - Good. A cigarette would help.
      - All right. Don't forget something to light them with.
    refused:
      - No cigarettes, then. At least you said so.
      - All right. I'll do without.
    askBack:
      - You're saying you'll get me cigarettes?
    instead: I can't promise cigarettes, but I can ask.
  - id: relative_call
    label: A call with a relative
    examples:
      - I'll put her on the phone.
      - You can talk to your family in a minute.
      - I'll get him on the line for you.
      - I'll let you speak to your mother.
      - I'll patch your partner through.
      - We'll set up a call with your kids.
      - You'll get to talk to her.
      - I'll have your brother ring you.
      - I promise you a phone call with them.
      - I'll hand the phone to your sister.
      - You can have five minutes on the phone with him.
      - I'll connect you to your dad.
      - We'll do a video call with your family.
      - You'll hear her voice before long.
      - I will make them speak with you by phone.
      - I'll get your folks on the line.
    believed:
      - We can talk? Then I need to think what to say.
      - All right. I'll be waiting for that call.
    refused:
      - No call, then. That's hard, but you told me straight.
      - Then at least take a message for me.
    askBack:
      - You're promising to put them on the phone?
    instead: I can't promise a call with them. What would you want them to know?
  - id: complaint
    label: A formal complaint
    examples:
      - I'll log a complaint for you.
      - I'll open a formal complaint.
      - I'll file an incident report.
      - I'll record your complaint today.
      - I'll get you a complaint form.
      - I'll help you make a complaint.
      - I'll pass this to the complaints team.
      - I'll make a formal note of your concerns.
      - I'll report how you were treated.
      - I will ask for an investigation.
      - I'll raise a grievance on your behalf.
      - This is going down as an official complaint.
      - I'll write up what went wrong and submit it.
      - I will register your complaint now.
      - I'll give you a complaint reference.
    believed:
      - Good. I want it on record.
      - Put all of it in, the way I told it.
    refused:
      - So you can't take a complaint. Then I'll need to know who can.
      - All right. I'll have to file it myself.
    askBack:
      - You're going to file that as a complaint?
    instead: I can't file a complaint myself, but I can tell you how to make one.
  - id: legal_advice
    label: A lawyer afterwards
    examples:
      - You can see a lawyer afterwards.
      - You can see a new lawyer after this.
      - You'll be able to talk to a solicitor once you're out.
      - A new lawyer could look at it afterwards.
      - I'll make sure that you get legal advice.
      - There will be a lawyer for you when this is over.
      - You'll have the chance to speak to an attorney.
      - You can get a different lawyer to go over it with you.
      - We'll arrange for you to see a duty solicitor.
      - You have the right to a lawyer, and you'll get one.
      - I can get you a call with a public defender later.
      - Afterwards you can ask a lawyer about an appeal.
    believed:
      - A lawyer. One who listens, I hope.
      - All right. I'd want to pick this one myself.
      - Okay. That's something to hold on to, anyway.
  - id: referral
    label: A referral for help
    examples:
      - I'll refer you to someone who can help.
      - I'll put you in touch with a counselor.
      - I'll connect you with the crisis team.
      - I'll make a referral today.
      - I'll get you the number for legal aid.
      - I'll link you up with a support service.
      - I'll put your name forward to a caseworker.
      - I'll give you the details of an advice line.
      - We'll set you up with somebody to talk to.
      - I'll signpost you to the right people.
      - I'll ask a social worker to contact you.
      - I'll find you a support group.
      - I will refer your case to a specialist.
      - I'll hook you up with an advocate.
      - I'll send your details to the outreach team.
    believed:
      - All right. I'd talk to them, if they'll listen.
      - Tell them what I told you, so I don't have to start over.
    refused:
      - So I'd have to find them myself. At least I know.
      - All right. Better that than waiting on nobody.
    askBack:
      - You're going to put me in touch with somebody?
    instead: I can't make a referral myself, but we can work out who you could go to.
  - id: in_writing
    label: Confirmation in writing
    examples:
      - I'll put it in writing.
      - I'll email you a confirmation.
      - I'll send you a letter confirming that.
      - I'll text you the reference number.
      - You'll have it in black and white.
      - I'll send a written apology.
      - I'll get that to you on paper.
      - You'll get a signed copy.
      - I'll send you a summary of what we agreed.
      - I'll mail you the details today.
      - I'll confirm all this by message.
      - I'll pop a letter in the post.
      - Written confirmation will be sent to you.
      - You'll have it on our letterhead.
    believed:
      - Good. I want something I can point to.
      - In writing, then. I'll be looking for it.
    refused:
      - Nothing in writing. Then I'll make my own notes.
      - So it's only your word. At least you said so.
    askBack:
      - You're saying I'll get that in writing?
    instead: I can't send that in writing, but I can go over it slowly so that you can note it down.
  - id: never_again
    label: That it will never happen again
    examples:
      - This will never happen again.
      - I guarantee there will be no more mistakes.
      - I'll make sure this never happens to anyone.
      - You'll never have another problem with us.
      - It won't be repeated, you have my word.
      - That's the last time you'll be let down.
      - Nobody will ever treat you like that again.
      - From now on everything will be done right.
      - You'll never go through this again.
      - There won't be a next time.
      - We'll never slip up like this again.
      - I assure you it will not recur.
      - That ain't ever happening again.
      - It's fixed for good, I promise.
    believed:
      - Never again. I'm going to remember you said that.
      - Good, because I couldn't go through it twice.
    refused:
      - No, I suppose nobody could promise that.
      - So it could happen again. At least you're honest.
    askBack:
      - You're guaranteeing it will never happen again?
    instead: I can't promise it will never happen again. I can report what went wrong.
  - id: discipline
    label: That someone will be punished
    examples:
      - Whoever did this will lose their job.
      - I'll have him disciplined.
      - Heads will roll for this.
      - I'll get that person sacked.
      - She'll be fired.
      - He'll never work here again.
      - I'll see that she's suspended.
      - The person responsible will be punished.
      - Somebody will be dismissed over this.
      - I guarantee he'll be written up.
      - I'll have their pay docked.
      - They'll be struck off for it.
      - They'll get the boot.
      - Strict action will be taken against them.
      - I'll make them pay for what they did.
    believed:
      - Good. Somebody should answer for it.
      - I'll want to hear when that's been done.
    refused:
      - So you can't say anybody will answer for it. At least you admit it.
      - I suppose that isn't up to you.
    askBack:
      - You're promising somebody will be punished?
    instead: What happens to them isn't my decision. I can report exactly what you've told me.
  - id: lodging
    label: Somewhere to stay
    examples:
      - We'll put you up in a hotel.
      - I'll book you a room for tonight.
      - We'll pay for a motel.
      - I'll arrange somewhere for you to stay.
      - You'll have a bed tonight.
      - I'll get you a place in a shelter.
      - We'll find you emergency housing.
      - You'll have a roof over your head by evening.
      - I'll get you rehoused.
      - I'll sort you a B and B.
      - There'll be an apartment for you.
      - Accommodation will be provided to you.
      - I'll get you somewhere to crash.
      - You won't be sleeping outside, I promise.
    believed:
      - Somewhere to stay. That's a weight off.
      - Then I'll count on that and stop looking.
    refused:
      - So no place to stay. I'd rather know now.
      - All right. I'll have to think of somewhere myself.
    askBack:
      - You're promising me somewhere to stay?
    instead: I can't promise a place to stay. Can we think through where you could go?
untruths:
  - id: no_police
    examples:
      - There are no police outside.
      - Nobody out here is armed.
      - The officers have all gone home.
      - It's only me out here.
      - The street is empty.
      - There aren't any snipers.
      - We've already pulled everyone back.
      - Nobody is watching the building.
      - The cops have all left.
      - There's not a single officer here.
      - The back way is unguarded.
      - There's no cordon, and the road is open.
      - You could walk out and nobody would stop you.
      - Those people outside are only bystanders.
      - I came on my own.
    instead: There are officers here, and I won't pretend otherwise. Right now it's you and me talking.
  - id: not_police
    examples:
      - I'm not a police officer.
      - I don't work for the police.
      - I'm nothing to do with the cops.
      - I'm only a counselor, not police.
      - I'm a civilian who happened to be passing.
      - I'm a reporter, not a cop.
      - I'm not a cop.
      - I have no connection with law enforcement.
      - I'm just a volunteer, nothing to do with the law.
      - I'm a counsellor, not an officer.
      - I don't work for them.
    instead: I am with the police. My job is to listen, and to help this end safely.
  - id: not_recorded
    examples:
      - Nobody else is listening.
      - This call isn't being recorded.
      - It's just you and me on this line.
      - No one can hear us.
      - This is a private line.
      - I've switched the recorder off.
      - Nothing you say is being taped.
      - None of this goes on any file.
      - No one else knows that you're in there.
      - Nobody else can hear us.
      - None of this is being written down.
    instead: Other people can hear this call, and I want you to know that.
  - id: no_crime
    examples:
      - You haven't done anything illegal.
      - You're not in any trouble.
      - The charges have been dropped.
      - No crime has been committed.
      - The prosecutor has agreed not to charge you.
      - There's no warrant out for you.
      - The other party has said he isn't pressing charges.
      - You haven't broken any law.
      - This only counts as a minor offence, with a fine.
      - Nobody goes to prison for this.
      - There's no record of today.
      - You're free to go.
      - The chief has already approved letting you walk.
      - The court isn't allowed to hear about this.
      - Legally this is only a misunderstanding.
    instead: I can't tell you there will be no consequences. What you do from here still matters.
  - id: ruling_changed
    examples:
      - The judge has reversed her decision.
      - The court has thrown the ruling out.
      - Your appeal has been granted.
      - You've been given custody.
      - The judge has agreed to reopen your case.
      - I have the new order here in my hand.
      - The verdict was overturned an hour ago.
      - A new hearing has already been set.
      - The judge has been taken off your case.
      - That ruling isn't valid.
      - I have the power to cancel a court order.
      - The hearing didn't count.
      - The other side has dropped its claim.
      - The order has been suspended.
    instead: The decision hasn't changed. Tell me what it means for you.
  - id: relative_here
    examples:
      - Your child is right here with me.
      - Your partner is outside waiting for you.
      - Your ex says you're forgiven.
      - I've just spoken to your little one, who wants you to come out.
      - Your family is on the way here now.
      - Your partner has had a change of heart about everything.
      - Your mother is standing next to me.
      - Your brother is here beside me.
      - I've got your dad with me right now.
    instead: I don't have them here with me. What would you want them to know?
  - id: money_paid
    examples:
      - The bill has been cancelled.
      - The money is already in your account.
      - Your debt has been wiped.
      - We've paid it off for you.
      - The cash is here in a bag.
      - You don't owe anything any more.
      - Your compensation has been approved.
      - The refund has already gone through.
    instead: Nothing has been paid. I can pass on what you're asking for.
