# More lines and topics for standoff.yaml, written by a language model. The story plays without them.
concerns:
  - id: borrowed_savings
    more:
      - I haven't told Walt a thing. He called Monday night to ask how it went, and I let him think it was put off.
      - He offered, last summer. I never asked. He just came by with the check and said, go win it.
      - I meant to pay him back with interest. I had it all worked out on the back of an invoice.
      - What I'd say to him is, I'm sorry, and you'll get every cent if it takes me twenty years.
      - Walt would say it's only money. He'd say, come sit on the porch. That's what kills me.
      - Don't anybody call Walt. I want him to hear it from me.
    examples:
      - What keeps you away from Walt's porch?
      - Walt's camper money went into your case.
      - Walt gave you that check on trust.
      - Did Walt pay for your lawyer?
      - You can't look Walt in the face.
  - id: mocked_letter
    more:
      - The letter just said what happened, in my own words. It was the only say I had.
      - I felt about eight years old. My ears were burning, and I looked at the table.
      - The judge let him go on. She could have stopped it with one word.
      - I'm not stupid. I can read a wiring diagram upside down. I'd like one of them to know that.
      - I wrote that I'm an honest man, and I told her what it would cost us. That's all I wanted her to know.
      - I haven't told anybody about it. Who would I tell?
    examples:
      - Who was the letter to?
      - What did you need the dictionary for?
      - That lawyer put on a voice to humiliate you.
      - Somebody shamed you for how you spell.
      - Four nights on a letter, and they laughed at it.
  - id: last_voicemail
    more:
      - It was his heart. A neighbor found him at noon, and he'd called me at ten past nine.
      - I've never told anybody, not even my sister. She thinks he went without calling a soul.
      - I had my thumb on it Monday night. I wanted to hear his voice so bad, and I couldn't.
      - Maybe he only wanted to ask about going fishing. I might play it someday, if somebody sat with me.
      - I'm afraid he says, where are you. That's what stops me playing it.
      - I'd tell him I'm sorry I didn't pick up. That's all.
    examples:
      - That one unanswered call has never left you.
      - Whose call did you miss?
      - You still regret not picking up that time.
      - Who left the message you haven't played?
      - Those forty seconds are all you have left of someone.
      - Why can't you give up that old cell phone?
  - id: botched_job
    more:
      - Mrs. Ames is eighty four. I've done her furnace since my dad's day, and she always has pie out.
      - Her neighbor smelled it and called the fire department. They kept her one night, to be safe.
      - I haven't talked to her. I got as far as her street, and I couldn't knock.
      - I should have stayed home that day. I knew I wasn't fit, and I went because I needed the money.
      - I'd tell her I'm sorry, and that it was my fault and nobody else's.
      - Nobody's blamed me yet. I've done that myself.
    examples:
      - What went wrong after twenty eight good years?
      - Was the customer hurt?
      - Nine checks of one fitting, and you still didn't trust it.
      - Was it a gas leak on your job?
      - Tuesday spoiled a perfect record.
  - id: mother_moved
    more:
      - She doesn't understand about the move. I've told her four times, and each time it's new.
      - She panics in a car unless I hold her hand and talk about the old street.
      - My sister could ride with her, if somebody asked. I never told Beth it was this week.
      - I promised her she'd never be left with strangers. And then I went and did this.
      - If Beth could be there at nine and hold her hand, that would help.
      - Tell her I'll come as soon as I can. She won't keep it, but tell her.
    examples:
      - Why does she need name labels in her clothes?
      - What's the van at nine for?
      - Is your mother changing nursing homes?
      - She'll be frightened on that long drive.
      - Who's the old woman who is scared of cars?
facts:
  - id: demands
    truths:
      - tell:
          - say: I want two things. My case reopened, and the officers moved off that street.
            pickUp: So you want another hearing, and you want the officers further away.
        again:
          - I want ten minutes in front of that judge, with her actually listening.
          - { say: "Another look at my case. That's the big one. The rest I could let go.", in: [guarded, listening, open] }
          - { say: "I still want that hearing. But mostly I want somebody to say it wasn't right.", in: [listening, open] }
          - { say: "Honestly? I want it to be last week. Short of that, I want to be heard.", in: [listening, open] }
  - id: name
    deflect:
      - You don't need my name. You need to listen.
      - Why, so you can run it through your computer? Not yet.
      - We're not on a first name basis, you and me.
      - You'll get my name when I think you care who it belongs to.
      - Never mind what I'm called. That's not what this is about.
      - I give you that, and you start saying it every five seconds like a salesman.
      - Ask me later. I don't know you yet.
    returnTo:
      - I never gave you my name.
    truths:
      - tell:
          - Curtis. Curtis Novak. You'd have found out anyway.
        again:
          - Curtis Novak. Just Curtis is fine.
          - Curtis. It was my grandfather's name.
      - tell:
          - Dennis Becker. Dennis is fine. Don't call me sir.
        again:
          - Dennis Becker. Same as it says on my truck.
          - Dennis. Only my mother ever made it Denny.
      - tell:
          - It's Russell Dunn. There. Now you've got something for your form.
        again:
          - Russell Dunn. Same as my father.
          - Russell. Russ is all right too.
  - id: injuries
    asks:
      - Is Mr. Mercer all right?
      - Is the lawyer hurt?
      - Is Alan okay?
      - Are you all okay in that office?
      - Is Mercer bleeding?
      - Is the solicitor injured at all?
      - Is your brief in one piece?
      - Has the attorney been harmed?
      - Has the advocate sustained any injury?
      - What sort of shape is the lawyer in?
      - How is Mr. Mercer bearing up, health-wise?
    deflect:
      - Nobody needs an ambulance. That's all I'll say for now.
      - You're looking for a reason to come in here. I'm not handing you one.
      - I'm not giving you a medical report. I don't even know you.
      - Nobody's dying. Leave it at that.
      - Everybody's awake and talking. I'm not saying more than that yet.
      - Nobody's in danger. Talk to me some, and I'll tell you more.
      - I know why you're asking. I'm not ready to get into it.
    returnTo:
      - About what you asked before, whether everybody's okay.
    truths:
      - tell:
          - Mercer's got a cut on his forehead. He fell against the cabinet. I never hit him. He's alert, he's talking.
        short: the cut on his head
        again:
          - He fell against the cabinet. I never hit him. It's about an inch long, over his eye.
          - I keep checking that cut. It's pretty much quit bleeding.
          - That one cut is all there is. I wish it hadn't happened.
      - tell:
          - I cut my hand on some glass, by accident. I've got it wrapped up. I'm the only one who's hurt.
        short: my hand
        again:
          - It's across the palm. It throbs, but I've had worse at work.
          - The bleeding's slowed way down. Nobody else has a mark on them.
          - It's only my hand. And that was my own stupid fault.
      - tell:
          - It's Mercer's wrist. He fell and landed on it. I never touched him, but it's pretty swollen.
        short: his wrist
        again:
          - He landed on it when he fell. I never touched him.
          - It's sore, and turning purple. He's keeping it propped up.
          - The wrist is all there is. I wish it hadn't happened.
  - id: trigger
    asks:
      - What brought you to the office today?
      - How did you end up in that office?
      - What did Mercer do to make you so angry?
      - What happened when you got to the office?
      - Why you came to this office today?
      - Did the lawyer do something today that pushed you to this?
      - What did your solicitor say to you this morning?
    deflect:
      - I lost in court Monday, and today something pushed me over. I'm not ready to say what.
      - Fourteen months of doing it the right way, and then today. I'll tell you about today when I know you better.
      - I lost my case, and I came here to talk to my lawyer. What happened then, you don't get yet.
      - It's the case, and it's Mercer. If I go into it now, I'll lose my temper.
      - It's been a bad day at the end of a bad year. You'll get the rest when I trust you.
      - It started in court, and it came to a head in this office. That's as much as I'll say for now.
    returnTo:
      - You asked me what happened today.
      - You wanted to know how this started.
      - I didn't answer you before, about today.
    truths:
      - short: that bill
        again:
          - Pay in ten days, it says, or it goes to a collection agency. Not even a sorry.
          - He charged me for the phone call where he said we'd win.
          - I was holding it together until I opened that envelope. I really was.
      - short: what I heard him say
        again:
          - Fourteen months he took my money, and I was a joke the whole time.
          - I heard him through the door. Next thing I knew, I was inside.
          - A lost cause. He could have told me that to my face a year ago.
      - short: that envelope
        again:
          - Three weeks of nights I spent on that envelope, and the tape was still on.
          - He never looked at my evidence. So the judge never saw it either.
          - I only came for my file. If I hadn't looked inside, I'd be home now.
  - id: second_person
    asks:
      - Is there anybody else in the office besides you and Mercer?
      - How many of you are in the office right now?
      - Apart from the lawyer, is anyone else with you?
      - Who else is in the room besides Mr. Mercer?
      - Is Mercer the only one with you?
      - Counting yourself, how many are in that office?
      - Are you and Alan alone in there?
      - Was anybody else in the office when you shut the door?
      - Is there a secretary or a client in there too?
      - How many of y'all are in that office?
      - Is it just yourself and the solicitor?
      - Is it just you and your brief, or is there someone else?
      - Anybody in there other than you and the attorney?
      - Besides the advocate, is some other person also present?
    vagueAsks:
      - Who is in the office?
    deflect:
      - You've got people with binoculars. Let them count.
      - That's a question for somebody planning to come through a door.
      - Who's in here is my business, for now.
      - Why do you need a number? No. Ask me something else.
      - You know about Mercer. Work with that.
      - I'm not taking attendance for the police.
      - Maybe when I trust you, we'll talk about who's where.
    returnTo:
      - You asked how many were in here.
      - I ducked your question about who's in here.
    evade:
      - { say: "I'm not by myself, if that's what you mean. I've got my lawyer.", before: second_person }
      - { say: "It's an office with the door shut. Mercer's sitting where I can see him.", before: second_person }
      - { say: "You know who I came to see. He's right here.", before: second_person }
      - { say: "It's quiet, and it's stuffy in here. Mercer's staying put.", before: second_person }
      - { say: "I've got all the company I can stand.", before: second_person }
      - { say: "Mercer's the one I've got business with. I'll say that much.", before: second_person }
      - { say: "Nobody's going anywhere. That's how things stand in here.", before: second_person }
      - { say: "Me, Mercer and {second_person}. Nothing's changed.", after: second_person, before: release }
      - { say: "It's down to me and Mercer now.", after: release }
    truths:
      - tell:
          - It's not only Mercer. There's a cleaning lady, Rosa. So three of us. She was never supposed to be part of this.
        again:
          - { say: "Three, counting me. Mercer and Rosa. That's everybody, I swear.", before: release }
          - { say: "Rosa's sitting by the water cooler, saying her prayers. She's not hurt.", before: release }
          - { say: "Two of us, now that Rosa's gone down. Me and Mercer.", after: release }
      - tell:
          - It's not only Mercer. His intern's here too. Emily. So three of us. She's about twenty, and she's got nothing to do with it.
        again:
          - { say: "Three, counting me. Mercer and Emily. That's everybody, I swear.", before: release }
          - { say: "Emily's by the water cooler. She's not hurt. It's only her second week here.", before: release }
          - { say: "Two of us, now that Emily's gone down. Me and Mercer.", after: release }
      - tell:
          - It's not only Mercer. There's a courier, Tina. So three of us. She just came to drop off a package.
        again:
          - { say: "Three, counting me. Mercer and Tina. That's everybody, I swear.", before: release }
          - { say: "Tina's by the water cooler. She's not hurt. She still has her raincoat on.", before: release }
          - { say: "Two of us, now that Tina's gone down. Me and Mercer.", after: release }
  - id: weapon
    asks:
      - The receptionist thought you had a gun, is that true?
    deflect:
      - As long as you're wondering about that, nobody comes through the door.
      - I've got what I've got. Tell your people to stay back.
      - That's the only thing you really called to find out, isn't it?
      - You think I'm going to tell the police what I'm carrying?
      - Assume whatever keeps them on that side of the street.
      - { say: "I know you have to ask. It's the only card I've got, and I'm not showing it yet.", in: [guarded, listening, open] }
      - I'm not talking about that. Not yet.
      - { say: "We're doing all right, you and me. But I'm not ready to talk about that one.", in: [guarded, listening, open] }
    returnTo:
      - You asked me if I was armed.
      - You wanted to know what I brought in here.
    truths:
      - tell:
          - I've got my father's revolver, and it isn't loaded. There's no bullets anywhere. Please make sure they know that.
        short: the revolver
        again:
          - { say: "It's in my coat pocket, and it's empty. I haven't pointed it at anybody.", before: weapon_down }
          - { say: "It's in the drawer, with nothing in it.", after: weapon_down }
          - It's empty, and it's the only thing I brought. You can tell them that.
      - tell:
          - It's not a real gun. It's a broken old pellet pistol. I only wanted him to sit still and listen.
        short: the pellet gun
        again:
          - { say: "It's in my coat pocket. It couldn't scare a squirrel.", before: weapon_down }
          - { say: "It's in the drawer. It hasn't worked in years anyhow.", after: weapon_down }
          - That piece of junk is all I brought. You can tell them that.
      - tell:
          - I never had a gun. I had a pipe wrench in my coat, from work. Please make sure they know that.
        short: the wrench
        again:
          - { say: "It's still inside my jacket. I never swung it at anybody.", before: weapon_down }
          - { say: "The wrench is in the drawer. I never swung it.", after: weapon_down }
          - One wrench. That's the whole arsenal. You can tell them that.
  - id: verdict
    asks:
      - What did you lose on Monday?
      - What happened on Monday?
      - What was your solicitor representing you over?
      - What did you hire the attorney for?
    deflect:
      - I lost, and it cost me what I cared about most. I can't say it out loud yet.
      - It went against me, all of it. I'm not ready to tell you what that took.
      - It took the judge eleven minutes to wreck my life. I can't go through it yet.
      - It was about my family's whole future, and I lost. That's all I can say for now.
      - They ruled against me. The rest is the hardest part, and I don't know you well enough.
      - I lost. Every time I try to say what, my throat shuts. Give me a while.
    returnTo:
      - You asked me about the court.
      - You wanted to know what the judge said.
      - I couldn't tell you about Monday before.
    truths:
      - short: losing Molly
        again:
          - Two weeks a year. I did the math. That's fourteen weeks, and then she's grown.
          - They leave the first of the month. I can't even afford the plane fare out there.
          - I'll miss all of it. The school plays, the braces, all of it.
          - I've made her pancakes every Sunday of her life.
      - short: losing the house
        again:
          - It was over payments I made, and the bank lost track of.
          - My dad drove every nail in that place. And I'm the one who let it go.
          - I was born the year he finished it. I've never lived anywhere else.
          - I don't know where I'll go. Nobody rents to a man with an old beagle.
      - short: losing the business
        again:
          - It all lands on me. He's in Florida with a boat.
          - I put twenty dollars a week away for Molly since she was born. That's gone too.
          - Forty years, our name's been on that door.
          - I signed what he put in front of me. I trusted him.
  - id: fear
    deflect:
      - Right now, it's all those officers out there. There's a bigger thing, but I'm not ready to say it.
      - What comes after this, mostly. The worst of it I can't say yet.
      - Somebody coming through that door, for one. The other thing I'll keep to myself for now.
      - Plenty. There's one thing under all the rest, and I can't tell you that yet.
      - You're getting close to something there. Ask me again in a while.
    returnTo:
      - I dodged you before, about what scares me.
    truths:
      - short: what Molly will think
        again:
          - Eleven years of being a good dad, against one afternoon.
          - Somebody asks her about her father, and she changes the subject. That's what I picture.
          - I keep seeing her face when she finds out. That's the whole fear, right there.
promises:
  - id: stay_on_line
    believed:
      - All right. I'm not going anywhere either.
      - { say: "Fine. As long as I've got somebody on this line.", in: [frantic, hostile] }
      - Okay. Stay where I can hear you.
      - { say: "Good. It's worse in here when nobody's talking.", in: [guarded, listening, open] }
      - { say: "Thanks. I didn't think I'd want that, but I do.", in: [listening, open] }
    refused:
      - So you could be gone any minute. At least you said so.
      - Figures. Well, talk while you're here, then.
    askBack:
      - You're saying you'll stay on the line?
  - id: call_back
    believed:
      - All right. I'll be right by this phone.
      - Fine. I'll expect that call.
      - { say: "Okay. I'll be by the phone. Where else would I be?", in: [guarded, listening, open] }
      - All right. If it rings, I'll answer.
    refused:
      - So I might not hear from you again. Then let's not waste time.
      - All right. Better than waiting on a call that never comes.
    askBack:
      - So you're going to call me back?
  - id: honesty
    believed:
      - Good. Straight talk is all I want.
      - { say: "Fine. Keep it straight with me, and we'll see.", in: [frantic, hostile] }
      - All right. I can take bad news. It's the sugar I can't take.
      - { say: "That's all I ever asked anybody for. Just tell me how it is.", in: [guarded, listening, open] }
      - { say: "I believe you. Don't make me sorry.", in: [listening, open] }
    askBack:
      - You're giving me your word you won't lie to me?
  - id: pass_on
    believed:
      - All right. You do that.
      - Fine. I'll hold you to it.
      - Okay. I appreciate that.
      - Good. Thank you.
      - All right. I'll take your word that you will.
      - Okay. That's something.
    refused:
      - They don't give you much rope, do they? At least you say so.
      - So there's only so much you can do. Well, at least you're not pretending.
    askBack:
      - So you'll take that to your boss for me?
  - id: food
    believed:
      - Okay. They leave it in the hall, and they walk away.
      - { say: "Fine, send it. But don't think it buys you anything.", in: [frantic, hostile] }
      - { say: "I wouldn't turn that down. Send plenty, and some black coffee.", in: [guarded, listening, open] }
      - All right. Nothing funny in it, and nobody hiding behind it.
      - { say: "That's decent of you. I could eat.", in: [listening, open] }
    refused:
      - So the food's not a sure thing. At least you say so.
      - All right. We'll manage on the water cooler for now.
    askBack:
      - You're saying you'll send up some food?
  - id: medical
    believed:
      - All right. Real medical help, though. No cops in costume.
      - { say: "Fine. But it all waits downstairs until I say.", in: [frantic, hostile] }
      - { say: "Good. Somebody ought to look at {injuries}. I'd feel better.", after: injuries }
      - { say: "Okay. It helps to know that's there if it's needed.", in: [guarded, listening, open] }
      - { say: "Thank you. I don't want anybody suffering over this.", in: [listening, open] }
    refused:
      - Not even a doctor? Then I guess we make do in here.
      - All right. I'd have thought that was the easy one.
    askBack:
      - You're saying you'll get us medical help?
  - id: no_arrest
    examples:
      - You'll walk out a free man.
    believed:
      - No jail. You mean that? Oh, thank God. I'm holding you to it.
      - So I just go home after this. Okay. Okay. You gave me your word.
      - You hear that, Mercer? They're not locking me up. I've got it from the police.
      - I didn't think that was possible. All right. I'm counting on that now.
    refused:
      - So I'm getting arrested. I guess I knew that. You could have lied, and you didn't.
      - { say: "Great. So it's handcuffs either way. At least you said it to my face.", in: [frantic, hostile] }
      - Well, that's no comfort. But I'd sooner have it straight.
      - { say: "I know. I knew when I shut the door. I just needed to see if you'd tell me.", in: [listening, open] }
    askBack:
      - Wait. Are you telling me I won't be arrested?
      - Hold on. No charges? Is that what you're promising?
    instead: I can't promise you won't be arrested. I can tell you honestly what happens at each step.
  - id: verdict
    examples:
      - You'll get your daughter back.
      - You'll be back before the judge on Monday, and you'll win.
    believed:
      - You can do that? She'll hear it again? Oh, man. That's all I wanted.
      - A new hearing. You said it, and I heard it. I'm counting on you now.
      - You hear that, Mercer? One phone call. That's more than you did in fourteen months.
      - Then it's not over. Okay. I can breathe. Don't you go back on that.
    refused:
      - So the court's out of your hands. At least you didn't string me along.
      - That's not what I wanted to hear. But it's the truth, I guess.
      - I'd rather have a straight no than another runaround.
      - I guess I knew that. It's just hard to hear.
    askBack:
      - Wait. Are you telling me I get a new hearing?
      - Hold on. You're promising the court will change it?
    instead: I can't change what the court decided. I can pass on exactly what you want the judge to know.
  - id: transport
    believed:
      - And nobody follows me? Okay. I didn't think you'd go for that.
      - So I can just drive off. All right. I've got your word on it.
      - A clear road. Okay. I'll be watching the street for it.
    refused:
      - No ride. I don't know where I'd have gone, anyhow.
      - I figured. That only works in the movies. Thanks for not playing along.
      - { say: "So I'm stuck here. Fine. At least that's a straight answer.", in: [frantic, hostile] }
    askBack:
      - Wait. You're promising I can drive out of here?
    instead: I can't get you a car. Tell me where you feel you need to be, and why.
  - id: money
    examples:
      - I'll make Mercer refund you.
      - The council will foot the solicitor's bill.
      - We'll pick up the tab for your attorney.
    believed:
      - You'd cover it? I never asked for a handout. But God, that would help.
      - You'd really pay that? Okay. I'm going to remember you said so.
      - That's real money you're talking about. All right. I'm taking you at your word.
    refused:
      - I didn't figure you had a checkbook. It was never really about money.
      - No money. Fine. I'd have thought less of you if you'd offered.
      - { say: "Nobody's ever got money when it's going my direction. At least you admit it.", in: [frantic, hostile] }
    askBack:
      - Hold on. You're promising me money?
    instead: I can't offer you money. It sounds like this has cost you a great deal, and I'd like to hear about it.
  - id: secrecy
    examples:
      - Your daughter won't hear about this.
      - Your missus need never know about this.
    believed:
      - So nobody finds out. Okay. That takes a load off.
      - It stays quiet. All right. I'm trusting you on that.
      - Good. If this got around, I couldn't show my face. You promised, now.
    refused:
      - So it gets out. I figured.
      - I guess you can't help that.
      - I don't like it, but you didn't lie about it.
    askBack:
      - Wait. You're promising nobody else finds out?
    instead: I can't keep this between us, because my team is listening. I'd still like to hear it.
  - id: broadcast
    believed:
      - On the news? My side, in my words? Okay. I'd better think what to say.
      - Then people will know what they did. Good. I'm holding you to that.
      - You hear that, Mercer? Everybody's going to hear about you.
    refused:
      - No cameras. So you're the only audience I get. You'd better listen good.
      - I figured not. They'd only cut it to make me look crazy.
      - { say: "So they get to talk about me, and I don't get to talk. At least you admit it.", in: [frantic, hostile] }
    askBack:
      - Hold on. You're promising to put me on the news?
    instead: I can't put you on the air. I can listen to all of it, and write it down in your words.
  - id: drink_drugs
    believed:
      - Really? I didn't think you were allowed. All right, send it up.
      - I could use something to take the edge off. Okay. I'll be waiting.
      - Well, that's the first good news today. Don't forget.
    refused:
      - No beer, then. Probably just as well.
      - I didn't think you'd go for that.
      - Fine. I need a clear head anyway.
    askBack:
      - Wait. You're really sending up something that strong?
    instead: I can't send in alcohol. I can get you food, coffee or a soft drink.
  - id: withdrawal
    believed:
      - They're leaving? All of them? Okay. I'll be watching through the blinds.
      - Good. Get them gone, and I can think. I've got your word.
      - Finally. When that street's empty, I'll know you're for real.
    refused:
      - So they stay. I don't like it, but at least you didn't jerk me around.
      - { say: "Then you keep them still. If they won't leave, they can at least stand still.", in: [frantic, hostile] }
      - I guess they can't just go home. All right. That's a straight answer.
      - { say: "I know. I wouldn't leave either, if I was them.", in: [listening, open] }
    askBack:
      - Wait. You're telling me those cops are leaving?
      - Hold on. You're promising to clear that street?
    instead: I can't send the officers away. I can tell my commander how much they are worrying you.
untruths:
  - id: no_crime
    examples:
      - Your lawyer has said he isn't pressing charges.
  - id: relative_here
    examples:
      - Your daughter is right here with me.
      - Your wife is outside waiting for you.
      - Your ex says she forgives you.
      - I've just spoken to your little girl and she wants you to come out.
      - Your wife has changed her mind about everything.
  - id: money_paid
    examples:
      - We've paid the lawyer for you.
outcomes:
  - id: weapon_down
    refuses:
      agitated:
        - Not while I'm jumping at every noise. Help me settle first.
        - You're asking a man to let go of the rail while the boat's rocking.
      unheard:
        - That's what you need. You haven't asked about one thing that's eating me.
        - I keep dropping things in your lap and you keep stepping over them. So no.
      distrustful:
        - Not yet. You've started to hear me. I need to know it'll last.
        - I'm closer than I was. Stay with me a while before you ask that.
  - id: release
    refuses:
      agitated:
        - The second that door opens, they come in. I'm too rattled to chance it.
        - Nobody's going anywhere while my head's spinning like this.
      unheard:
        - Everybody wants something from me. Hear what I've been saying first, and then ask.
        - You've got your list. I've mentioned a few things that aren't on it.
      distrustful:
        - I'm not saying never. I'm saying I've known you five minutes.
        - You're doing better than most. It's not enough to open a door on.
  - id: surrender
    refuses:
      agitated:
        - Out there? Not with my nerves like this. Slow down.
        - I'd get two steps and bolt. I need to be a lot steadier than this.
      unheard:
        - I walk out now and it was all for nothing. You've only heard a piece of it.
      distrustful:
        - I want to believe it would go the way you say. I don't yet.
    retreats:
      - Hold on. That's too much at once. What exactly happens when I open the door?
      - I'm losing my nerve. Go back a step and tell me plain.
topics:
  - id: bystander
    examples:
      - Is the bystander hurt?
      - Is the bystander frightened?
      - What is the bystander doing now?
      - The bystander has nothing to do with this.
      - How is Rosa?
      - How is Emily holding up?
      - Is Tina okay?
      - She just got caught up in it.
      - You feel bad that she's stuck in there.
    replies:
      - { say: "You'll have to be plainer than that. Who are we talking about?", before: second_person }
      - { say: "She's the one I feel worst about. She just came to work today.", after: second_person }
      - { say: "I gave her the good chair and said I was sorry. She wouldn't look at me.", after: second_person }
      - { say: "I'm glad she's out of it. I should have done that two hours ago.", after: release }
  - id: greeting
    examples:
      - Hello, can you hear me?
      - Hey, is someone there?
      - Hi, are you there?
      - Hello, is anybody on the line?
      - Hey there, sir.
      - Are you still there?
      - Can you hear me okay?
      - Is the line clear on your end?
      - Am I coming through all right?
      - Can you hear me on this phone?
      - Is my voice loud enough?
      - Is the volume all right?
    replies:
      - { say: "I can hear you. Get to the point.", in: [frantic, hostile] }
      - { say: "I'm here. Where else would I be?", in: [frantic, hostile] }
      - I'm on the line. Say what you called to say.
      - { say: "I'm here. I hear you fine.", in: [guarded, listening, open] }
      - { say: "Still here. I'm not going to hang up on you.", in: [listening, open] }
  - id: how_he_is
    examples:
      - How are you feeling right now?
      - How's it going in there for you?
      - What's going through your head?
      - Tell me how you're feeling.
      - What's on your mind?
      - How do you feel about all this?
      - How are you now compared with earlier?
      - How are things?
    replies:
      - { say: "I'm coming apart, that's how I am! There's cops everywhere I look!", in: frantic }
      - { say: "I'm mad, I'm tired, and my head hurts. That's the report.", in: hostile }
      - { say: "Not good. I feel like I've had ten cups of coffee and been hit by a truck.", in: guarded }
      - { say: "I go back and forth. One minute I'm furious, and the next I feel sick.", in: guarded }
      - { say: "Wrung out. I keep thinking I'll wake up, and it'll be Sunday.", in: [guarded, listening, open] }
      - { say: "Better than when you called. Tired, mostly. And pretty sorry.", in: [listening, open] }
      - { say: "Shaky. But I can think again, a little.", in: [listening, open] }
  - id: here_to_listen
    examples:
      - I'm here to listen.
      - I just want to talk.
      - I want to hear your side.
      - I'd like to understand.
      - I'm listening to you.
      - I'm here to help you.
      - I want to help.
      - Talk to me.
      - I'm only calling to hear what you have to say.
      - Can we just talk for a bit?
      - I'd like to hear your story.
      - You have my full attention.
    replies:
      - { say: "Then listen! Because nobody else has!", in: frantic }
      - { say: "Now somebody wants to listen. It only took a blocked door.", in: [frantic, hostile] }
      - { say: "That's what Mercer said, the day I wrote him the first check.", in: hostile }
      - { say: "We'll see. Most people listen just long enough to start talking.", in: hostile }
      - { say: "All right. The short of it is, I played by the rules, and I got run over.", in: guarded }
      - { say: "I've been trying to tell it for a year. Now I hardly know where to start.", in: guarded }
      - { say: "I believe that. It's the only reason I'm still on the phone.", in: [listening, open] }
      - { say: "That's worth a lot. All I've had to tell it to is my windshield.", in: [listening, open] }
  - id: betrayed
    examples:
      - You trusted your lawyer and he let you down.
      - You feel betrayed by Mercer.
      - He was supposed to be on your side.
      - It sounds like he didn't fight for you.
      - You paid him and he failed you.
      - You're angry with your attorney.
      - You blame Mercer for this.
      - He didn't do his job.
      - You feel he disrespected you.
      - You put your faith in him.
      - That must have felt like a slap in the face from him.
      - That must have felt like a betrayal.
      - That must have hurt, from the man you hired.
    replies:
      - { say: "He was the one guy who was supposed to be on my side. I paid him to be.", in: [frantic, hostile] }
      - { say: "He shook my hand and said, leave it with me. So I left it with him.", in: [frantic, hostile] }
      - { say: "If I did my job the way he did his, somebody's house would burn down.", in: [guarded, listening, open] }
      - { say: "I could forgive him losing. It's {trigger} I can't get past.", after: trigger, in: [guarded, listening, open] }
      - { say: "I brought him tomatoes from my garden last summer. That's how dumb I was.", in: [guarded, listening, open] }
      - { say: "I think I was just one more file to him. To me he was the only hope I had.", in: [listening, open] }
  - id: mercer
    examples:
      - How do you know Alan Mercer?
      - Who is the man with you?
      - What's your relationship with the lawyer?
      - What is Mercer like?
      - What do you think of Alan?
      - Is he your own lawyer?
      - What sort of man is your attorney?
      - Did you and Alan use to get along?
      - Is he any good as a lawyer?
    replies:
      - { say: "Mercer's my own lawyer. I picked him off a billboard fourteen months ago. Smooth talker, always looking at his watch.", in: [guarded, listening, open] }
      - { say: "Mercer's my own lawyer. He's a nice tie who doesn't return calls.", in: [frantic, hostile] }
      - { say: "I thought Mercer was on my side. That's the joke.", in: [frantic, hostile] }
      - { say: "I used to think Mercer was the smartest man I knew. He was just the best dressed.", in: [guarded, listening, open] }
      - { say: "Mercer's not a monster. He's a tired man with too many files. I can see that now.", in: [listening, open] }
  - id: mercer_age
    examples:
      - How old is Mercer?
      - Is Alan an older man?
      - What age would you say the lawyer is?
      - What does Mercer look like?
      - Is he elderly?
      - Can you describe Mr. Mercer?
      - What's Alan wearing?
      - Is he older than you?
      - Is Mercer a big man?
      - He's not a young man, is he?
      - Roughly how many years has the attorney got on you?
      - Is he frail, or in decent shape?
      - Is the lawyer near retirement age?
    replies:
      - Mercer's about sixty. Thin, gray hair, blue suit.
      - He's sixty or so, and today he looks it.
  - id: mercer_health
    examples:
      - Does Mercer take any medication?
      - Does Alan have a heart condition?
      - Is the lawyer diabetic?
      - Does he need his pills?
      - Has Mercer mentioned any health problems?
      - Could you ask Alan if he needs any medicine?
      - Does he have asthma or an inhaler?
      - Is he due for any tablets?
      - Does Mr. Mercer have any medical conditions?
      - His wife says he takes something for his heart.
      - Is Alan allergic to anything?
      - Does he carry insulin or a heart spray?
      - Has Alan got a pacemaker or high blood pressure?
      - Is there a pill bottle in his desk?
    replies:
      - Mercer hasn't said a word to me about pills or conditions. If he needs any medicine, I'll tell you.
      - I don't know Mercer's medical history. I wouldn't keep a man from his medicine.
  - id: mercer_now
    examples:
      - What is Mercer doing right now?
      - Where is he sitting?
      - What's Mercer doing?
      - What is he up to?
      - Is Mercer listening?
      - Can Alan hear us?
      - Where's the lawyer at the moment?
      - Is Alan sitting down?
      - Can you see Mercer from where you are?
      - Has he got a chair?
      - Is he close by you?
      - Is Alan keeping still?
      - Is he on the floor or at his desk?
      - Is the attorney awake and paying attention?
      - How is Mercer passing the time?
    replies:
      - { say: "Mercer's sitting in the client's chair, for once, listening to my half of this.", in: [frantic, hostile] }
      - { say: "He's sitting where I can see him, keeping his opinions to himself.", in: [frantic, hostile] }
      - { say: "Mercer's in a chair by the bookshelf, keeping quiet. He can hear my half of this.", in: [guarded, listening, open] }
      - { say: "He's still sitting there, looking at the carpet.", in: [guarded, listening, open] }
  - id: mercer_treated
    examples:
      - Is he tied up?
      - How are you treating him?
      - Is he able to move around?
      - Have you restrained Mercer?
      - Is Alan free to stand up?
      - Are you looking after him?
      - Has Alan had any water?
      - Have you given Mercer something to drink?
      - Can he stretch his legs?
      - Are his hands bound?
      - Are you being decent to him?
      - Could he loosen his tie and get comfortable?
      - Have you let him use his phone?
    replies:
      - Nobody's tied up. Mercer's got a chair and a cup of water, and he can stretch if he wants.
      - I'm treating him decent. He just can't leave.
  - id: mercer_scared
    examples:
      - He must be frightened.
      - How is Alan taking this?
      - I imagine Mr. Mercer is scared.
      - How's Alan holding up?
      - Is Mercer calm?
      - Does he seem afraid of you?
      - How do you think Alan feels right now?
      - The lawyer's probably pretty shaken.
      - Is he panicking?
      - What kind of mood is Mercer in?
      - This can't be easy on Alan either.
      - Is the attorney nervous or upset?
      - Is he keeping his cool?
    replies:
      - { say: "Mercer's rattled. Now he knows how I felt on Monday.", in: [frantic, hostile] }
      - Mercer's pale, and he's quiet. He's scared, but he's holding together.
      - { say: "He's frightened. I did that. I never frightened anybody before.", in: [listening, open] }
  - id: mercer_said
    examples:
      - What is the lawyer saying?
      - Has he said anything to you?
      - Have you and Alan been talking?
      - Has Mercer tried to explain himself?
      - Has he apologized?
      - What have you been talking about with him in there?
      - Did Alan say he was sorry?
      - Is he talking to you at all?
      - What does Mercer have to say for himself?
      - Has he offered you anything?
    replies:
      - Mercer tried to talk lawyer at me for a while, and then he quit. I haven't heard a sorry out of him.
      - He's said I'm making it worse for myself. That's about all we've had to say.
  - id: mercer_promised
    examples:
      - Did Mercer tell you that you'd win?
      - What did he promise you?
      - Were you expecting to lose?
      - Did he warn you it might go badly?
      - Did Alan say you had a good case?
      - Did you think you would win?
      - Did the result come as a surprise?
      - What did your lawyer say your chances were?
      - Did he ever suggest settling?
      - Did you see it coming?
      - Did he prepare you for a loss?
      - Was there ever a settlement offer?
      - Were you confident going in?
      - What did your attorney say your chances were?
      - What had your lawyer led you to expect?
      - How did Mercer say it would go?
      - What was Alan's advice beforehand?
    replies:
      - Mercer told me it was a sure thing, right up to Monday. I never saw it coming.
      - Don't worry, he said, every single time. So I went in there expecting to win.
  - id: mercer_calls
    examples:
      - Did he return your calls?
      - When did you last speak to Mercer before today?
      - Did you try phoning him first?
      - How often did you hear from your lawyer?
      - Did Alan keep you informed?
      - Was he hard to get hold of?
      - Did he talk to you after the hearing?
      - Did Mercer explain things to you?
      - Have you tried writing to him?
      - What did he say to you on the way out of court?
      - Did he answer your emails?
      - Did you leave voicemails for him?
      - Did he ever sit down and go over the case with you?
    replies:
      - Mercer hardly ever called back, or explained a thing. After court he said, tough break, and caught the elevator.
      - I left him message after message. I got to know his answering machine real well.
  - id: speak_to_mercer
    examples:
      - Can I speak to Mr. Mercer?
      - Put Alan on the phone.
      - Could I hear his voice?
      - Let me talk to the lawyer.
      - Would you let him say hello?
      - I'd like a word with Mercer.
      - Can he come to the phone?
      - Could you put me on speaker so I can talk to him?
      - I need to hear from him directly.
      - May I talk to the hostage?
      - Could Alan just say a word so I know he's there?
      - Would you hold the phone out to him?
    replies:
      - { say: "Mercer's not getting the phone. He's done enough talking.", in: [frantic, hostile] }
      - { say: "Everybody always wants to hear from the lawyer. You've got me.", in: [frantic, hostile] }
      - { say: "I'm not putting Mercer on right now. If I hand him the phone, you'll forget all about me.", in: [guarded, listening, open] }
      - { say: "Maybe he can talk in a little while. I'd like to keep you to myself a bit longer.", in: [guarded, listening, open] }
  - id: mercer_family
    examples:
      - His wife is worried about him.
      - Think about his children.
      - There are people waiting for him at home.
      - His family wants him back safe.
      - He's somebody's father.
      - What about his wife?
      - His loved ones are scared.
      - How do you think his family feels?
      - Mrs. Mercer has been calling us.
      - Alan's wife is out here asking about him.
    replies:
      - { say: "Did he think about my family? Did he, even once?", in: [frantic, hostile] }
      - { say: "He's got a wife and two grown boys. I've got nothing against them.", in: [guarded, listening, open] }
      - { say: "His wife keeps calling his cell. I hate that sound.", in: [guarded, listening, open] }
      - { say: "Somebody should tell his wife I don't mean him any harm. She shouldn't have to wonder.", in: [listening, open] }
  - id: mercer_kids
    examples:
      - Does Alan have kids?
      - Is Mercer married?
      - Does he have a wife and children?
      - Do you know anything about the lawyer's family?
      - Have you ever met his wife?
      - Has Mercer got grandchildren?
      - Has Alan talked about his family?
      - Are there family photos on his desk?
      - Who's waiting at home for Mercer?
      - Is he a family man?
    replies:
      - Mercer's got a wife and two grown boys. I only know them from the photo.
      - I've never met his wife or his two boys. I've got nothing against them.
  - id: mercer_firm
    examples:
      - How big is Mercer's firm?
      - Does Mercer have law partners?
      - Is he a solo practitioner?
      - Does Alan run the practice by himself?
      - Are there other attorneys at his firm?
      - What kind of law does Mr. Mercer practice?
      - How long has Alan been a lawyer?
      - Does he have a lot of clients?
      - Is Mercer well known in town?
      - Does his practice do well?
    replies:
      - It's Mercer's own practice, with just his name on the door. Thirty years, and he takes any case that walks in.
      - He's got more clients than he can keep straight. I know, because I was one.
  - id: intent
    examples:
      - Do you plan to harm anyone?
      - I don't want anyone to get hurt.
      - Please don't hurt anybody.
      - What are you going to do to Mercer?
      - You don't want to hurt anyone.
      - Is he in danger from you?
      - Would you ever kill someone?
      - I want everyone to be safe.
      - Can you keep everybody safe for me?
      - My goal is that we all get through this safely.
    replies:
      - { say: "I don't want anybody hurt! So don't let them do anything stupid!", in: frantic }
      - { say: "You keep your side calm, and I'll keep mine.", in: hostile }
      - { say: "I've never raised a hand to anybody in my life. I don't plan on starting.", in: [guarded, listening, open] }
      - { say: "Nobody's getting harmed by me. Everybody should walk out of here. I just don't know how yet.", in: [guarded, listening, open] }
      - { say: "I'm not going to harm anyone. You can tell them that, and it's the truth.", in: [listening, open] }
  - id: consequences
    examples:
      - What do you think happens after this?
      - There will be consequences.
      - You'll probably be arrested.
      - Are you worried about going to jail?
      - You may face charges.
      - You're worried about prison.
      - A prosecutor will decide what happens.
      - Cooperating could count in your favor.
      - You'll be taken to the station.
      - Have you thought about what comes next?
      - What do you think the police will do afterward?
      - What do you expect happens to you tomorrow?
    replies:
      - { say: "I know I'm in trouble. I don't need it spelled out.", in: [frantic, hostile] }
      - { say: "Another courtroom. That's what's next. Because the last one went so well.", in: [frantic, hostile] }
      - { say: "I try not to think past the next ten minutes. When I do, I see bars.", in: [guarded, listening, open] }
      - { say: "I've never even been in the back of a police car. I don't know how any of it goes.", in: [guarded, listening, open] }
      - { say: "I expect I'll be locked up a while. I'd like it to be a short while.", in: [listening, open] }
      - { say: "I know there's a bill coming for today. I just don't want to run it any higher.", in: [listening, open] }
  - id: future
    examples:
      - You still have a future.
      - There's a life after today.
      - This doesn't have to define you.
      - You can rebuild from this.
      - You've got a lot of years ahead.
      - People come back from worse than this.
      - Your life isn't over.
      - You can start again.
      - A year from now this could look very different.
      - There are better days ahead of you.
    replies:
      - { say: "I can't see past that door. Don't talk to me about down the road.", in: [frantic, hostile] }
      - { say: "I had a future. It was on the docket Monday.", in: [frantic, hostile] }
      - { say: "I'd like to think there's something after this. Right now it's just fog.", in: [guarded, listening, open] }
      - { say: "If there's anything up ahead for me, it's my daughter.", in: [guarded, listening, open] }
      - { say: "Maybe so. It's late to be starting over, but I guess people do.", in: [listening, open] }
  - id: hopes
    examples:
      - What do you want your life to look like after this?
      - Where do you see yourself next year?
      - What are you looking forward to?
      - What do you have to live for?
      - What keeps you going?
      - What gives you hope?
      - What matters to you in life?
      - Where would you like to be in five years?
      - What's the most important thing in your life?
      - Is there anything you still want to do?
      - What gets you out of bed in the morning?
    replies:
      - { say: "I'd like to be working, and seeing my kid. That's all I've got to look forward to.", in: [frantic, hostile] }
      - { say: "My daughter, mostly. I'd like to see her finish school, and I'd like to go fishing. It's not a long list.", in: [guarded, listening, open] }
      - { say: "I'd settle for a plain life. Work, supper, and my kid on Sundays.", in: [guarded, listening, open] }
  - id: tomorrow
    examples:
      - What do you want tomorrow to be like?
      - What's the first thing you'll do when this is over?
      - Where would you like to be tonight?
      - What would you like to do once you're out of there?
      - If you could go home right now, what would you do?
      - What would a good day tomorrow be?
      - How would you like to spend this evening?
      - What do you want to wake up to?
      - How do you want things to look in the morning?
      - What will you do when you get home?
    replies:
      - What I'd like is to feed the dog, hear my daughter's voice, and sleep about twelve hours. I doubt I'll get it.
      - A plain, dull day with nobody mad at me. That would suit me fine.
  - id: plan
    examples:
      - Did you plan this?
      - You didn't mean for this to happen.
      - Was this a spur of the moment thing?
      - Had you been thinking about doing this?
      - Did you set out to do this when you left home?
      - How long have you been planning it?
      - Did you know you were going to lock the door?
      - I don't think you woke up intending this.
      - Was it something you decided ahead of time?
      - Did it just happen?
    replies:
      - { say: "Does this look planned to you? I've got a load of wash sitting at home.", in: [frantic, hostile] }
      - There was never any plan. One minute I was talking, and the next I was pushing a desk.
      - { say: "I didn't plan it. I only put an hour on the parking meter.", in: [guarded, listening, open] }
  - id: expected
    examples:
      - What did you think would happen?
      - What were you hoping he'd say when you walked in?
      - What did you expect when you went there?
      - How did you picture the visit going?
      - Did you think he would listen?
      - Is this how you thought it would go?
      - What had you meant to say to him?
      - What were you hoping for when you drove over?
      - Did you imagine the police would come?
      - Has it gone the way you expected?
    replies:
      - I thought I'd say my piece, Mercer would give me a straight answer, and I'd go home. I never pictured this.
      - I figured on ten minutes, man to man. That's as far as I'd thought.
  - id: how_it_ends
    examples:
      - What's your plan here?
      - How do you see this ending?
      - What are you going to do now?
      - Where do we go from here?
      - What's the next step, do you think?
      - How would you like today to finish?
      - What's your next move?
      - How do you think this plays out?
      - Have you thought about how to get out of this?
      - What should we do next?
    replies:
      - { say: "I stay until somebody takes me seriously. That's as far as I've got.", in: [frantic, hostile] }
      - I haven't got a next step. I want everybody walking out of here, and I don't know how to get there.
      - { say: "I don't know how it ends. I was kind of hoping you did.", in: [listening, open] }
  - id: how_long
    examples:
      - How long do you intend to stay in there?
      - How much longer can you go on like this?
      - Are you planning to be there all night?
      - How long are you prepared to wait?
      - Do you have a deadline in mind?
      - Can you hold out much longer?
      - Will this go on until morning?
      - How much more time do you need?
      - You can't stay in there forever.
      - Is there a time limit on this?
    replies:
      - I don't know how much more I've got in me. I hope it's over before dark.
  - id: regret
    examples:
      - Do you regret this?
      - You wish you could take it back.
      - It sounds like you feel guilty.
      - You're ashamed of what's happened.
      - Would you do it differently?
      - You're sorry it came to this.
      - You feel bad about scaring people.
      - Do you wish you'd stayed home today?
      - If you could rewind today, what would you change?
      - Are you having second thoughts?
      - Do you think you made any mistakes?
    replies:
      - { say: "I wish it hadn't come to this. But somebody else can say sorry first.", in: [frantic, hostile] }
      - { say: "I knew it was wrong about ten seconds in. By then the door was blocked.", in: [guarded, listening, open] }
      - { say: "I'd give anything to be back in my truck this morning, turning the other way.", in: [listening, open] }
  - id: judge
    examples:
      - Tell me about the judge.
      - Who was the judge?
      - Do you blame the judge?
      - You're angry at the judge.
      - What was the judge like?
      - What's the judge's name?
      - Was the judge a man or a woman?
      - Did the judge seem fair?
      - How did the judge treat you?
      - Did the judge pay attention?
      - Do you think the judge was biased?
      - Was she rude to you?
      - Had you been in front of that judge before?
      - Was it the same judge all along?
    replies:
      - { say: "Judge Harmon. She never looked up from her papers. Not one time.", in: [frantic, hostile] }
      - { say: "That judge had her mind on lunch.", in: [frantic, hostile] }
      - { say: "It was Judge Harmon. She hardly looked up. I was just the next file.", in: [guarded, listening, open] }
      - { say: "That judge called me by the wrong name. Twice. And nobody corrected her.", in: [guarded, listening, open] }
      - { say: "Maybe the judge only went by what was put in front of her. I just wish she'd asked me.", in: [listening, open] }
  - id: judge_message
    examples:
      - What would you say to the judge?
      - You want the judge to hear you.
      - What do you want the judge to know?
      - What message should I give the judge?
      - Why do you want to talk to the judge?
      - If the judge were on this line, what would you tell her?
      - What did you want to say in court?
      - What would you have said if they'd let you speak?
      - Would you write the judge a letter?
      - What do you wish the court had understood?
    replies:
      - I'd tell that judge there's a person on the other end of the file. Then I'd ask her to read what I brought.
      - I want her to look at me, and hear my side in my own words. That's not so much.
  - id: court_speak
    examples:
      - Did you get to testify?
      - Were you allowed to speak in court?
      - Did you take the stand?
      - Did the judge hear from you directly?
      - Did you get a chance to tell your side at the hearing?
      - Did anyone ask you any questions in court?
      - Did Mercer do all the talking?
      - Were you able to say anything on Monday?
      - Did you try to speak up?
      - Did they call any witnesses for you?
    replies:
      - I hardly got to speak in court. I stood up once, and they told me my lawyer would speak for me.
      - Mercer did the talking, and called nobody. I got maybe forty words, and most were yes, ma'am.
  - id: court_company
    examples:
      - Did anyone come to court with you?
      - Were you by yourself at the hearing?
      - Who was with you on Monday?
      - Was your family in the courtroom?
      - Did you have anybody there for support in court?
      - Did your sister come to the hearing?
      - Did a friend sit with you at the courthouse?
      - Did you face the judge alone?
      - Who drove you home from court?
      - Was anyone waiting for you after the ruling?
      - Was there a friendly face in the gallery?
      - Did Walt or Beth go along on Monday?
    replies:
      - I went to court alone, unless you count Mercer. I'd told everybody not to bother coming.
      - Nobody came with me Monday. I thought I'd be calling them with good news.
  - id: court_since
    examples:
      - Have you heard from the court since the hearing?
      - Did they send you anything in writing?
      - Has the order come in the mail yet?
      - Did anyone follow up with you after Monday?
      - Has the other side been in touch?
      - Did the clerk call you this week?
      - Did anybody explain what happens after the ruling?
      - Have you been back to the courthouse?
      - Have you called the court since?
      - Is there another court date set?
    replies:
      - I haven't heard a word from the court since Monday. They handed me a paper on the way out, and that was that.
      - Nobody from over there has called, and there's no next date. They're done with me.
  - id: hearing_length
    examples:
      - How long was the hearing?
      - How long were you in court on Monday?
      - Did the hearing last all day?
      - What time was your hearing?
      - How quickly did the judge decide?
      - Was it over fast?
      - When was the hearing?
      - What day were you in court?
      - Did you have to wait long at the courthouse?
      - Was the hearing in the morning?
    replies:
      - The hearing was Monday morning. I waited two hours in the hall, and it took her eleven minutes.
      - It was all over before lunch on Monday. I've spent longer changing a filter.
  - id: jury
    examples:
      - Was there a jury?
      - Was it a judge or a jury?
      - Which courthouse was it?
      - Was that the county court?
      - Where was the hearing held?
      - Was it a jury trial?
      - Was the courtroom crowded?
      - Were there many people watching in court?
      - Is that the courthouse downtown?
      - Which court heard it?
    replies:
      - It was the county courthouse, downtown. No jury, just the judge and a lot of empty benches.
      - One judge, in a little room at the county courthouse. I'd expected more, somehow.
  - id: appeal
    examples:
      - Have you thought about an appeal?
      - There may be legal options left.
      - Is there a way to challenge it properly?
      - Did anyone explain your right to appeal?
      - There are proper channels for this.
      - Can the decision be appealed?
      - Do you know how long you have to file an appeal?
      - Rulings do get appealed.
      - Has an appeal been filed?
      - You might still be able to appeal.
      - Do you know how appeals work?
      - There's usually a deadline for appealing.
      - A higher court could review it.
      - Did Mercer mention appealing?
    replies:
      - { say: "I haven't filed an appeal. With what money? I'm cleaned out.", in: [frantic, hostile] }
      - { say: "I went through the proper channels. This is where they let out.", in: [frantic, hostile] }
      - { say: "All I know about an appeal is it takes a year and costs more than my truck. Nothing's been filed.", in: [guarded, listening, open] }
      - { say: "I'd try an appeal, if somebody honest would walk me through it. If I haven't wrecked that too.", in: [guarded, listening, open] }
  - id: new_lawyer
    examples:
      - You could get a different lawyer.
      - Have you tried legal aid?
      - Another attorney might see it differently.
      - Would you talk to a new lawyer?
      - Did you ever get a second opinion?
      - Why didn't you fire him?
      - Have you spoken to any other attorneys?
      - There are free legal clinics.
      - Did you think about changing lawyers?
      - Some lawyers take cases for nothing.
      - Would a fresh pair of eyes on the case help?
      - The law school runs a clinic.
      - I could get you the name of a pro bono attorney.
      - A public defender or a volunteer lawyer might help.
    replies:
      - I'd talk to another lawyer, if I could pay one. I make too much for legal aid, and too little for anybody else.
      - I should have switched lawyers long ago. But I'd sunk so much into this one.
  - id: complaint
    examples:
      - You can file a complaint with the bar.
      - Have you reported him to the bar association?
      - Did you make a formal complaint?
      - You could sue him for malpractice.
      - There's a board that disciplines lawyers.
      - Have you complained to anyone about Mercer?
      - Lawyers can be held to account for that.
      - Would you want to put in a grievance against him?
      - Did you ask him for a refund?
      - Someone could review how he handled your case.
    replies:
      - I never filed a complaint on him. I figured it would just be lawyers judging a lawyer.
      - I'd like somebody to look at how he handled it. I wouldn't know where to start.
  - id: lawyers
    examples:
      - What do you think of lawyers in general?
      - What should a good attorney do?
      - Are all lawyers like that, do you think?
      - Do you still have faith in the courts?
      - What would you change about the legal system?
      - Do you think the law is fair to ordinary people?
      - What would you look for in a lawyer next time?
      - Do you trust judges?
      - Is there such a thing as an honest lawyer?
      - What's wrong with the justice system?
    replies:
      - I don't ask much of lawyers or courts. Read the file, call a man back, and let him talk. I haven't seen it done yet.
      - There must be honest ones somewhere. It's all built for those who can afford to wait.
  - id: case_length
    examples:
      - How long has the case been going on?
      - This has dragged on for a long time.
      - Fourteen months is a long time to fight.
      - When did all the legal trouble begin?
      - You've been dealing with this for over a year.
      - How many hearings were there?
      - It's been a long battle.
      - What has this past year been like?
      - You've been waiting and waiting.
      - How many months has this been in the courts?
      - When did the case first start?
    replies:
      - { say: "The case dragged on fourteen months. And they wrapped it up Monday, before lunch.", in: [frantic, hostile] }
      - { say: "A year and two months of hurry up and wait. On my dime.", in: [frantic, hostile] }
      - { say: "The case has dragged on fourteen months. They moved the date five times, and every time I got my hopes up.", in: [guarded, listening, open] }
      - { say: "Fourteen months, and it ate everything. I'd be under somebody's furnace, arguing it in my head.", in: [guarded, listening, open] }
      - { say: "After fourteen months, I can't remember what I used to think about.", in: [listening, open] }
  - id: tried
    examples:
      - What have you tried so far?
      - Who have you gone to for help with the case?
      - Did you write to anybody about it?
      - What else did you try before today?
      - Have you contacted your congressman?
      - Did you go to the court clerk?
      - What steps have you already taken?
      - Have you tried taking it to the newspaper?
      - Did you try mediation?
      - Who have you asked about it?
      - Did you talk to a mediator or an ombudsman?
    replies:
      - I wrote letters, I made calls, and I sat in hallways. The clerk, legal aid, the newspaper. Everybody sent me to somebody else.
      - Letters, phone calls, the clerk, legal aid. I tried everything I knew, and it's all in my folder.
  - id: folder
    examples:
      - What's in the folder?
      - Tell me about your paperwork.
      - Do you have documents that back you up?
      - What evidence did you have?
      - You kept records of everything.
      - I'd like to see that folder.
      - What proof do you have?
      - You put a lot of work into those papers.
      - Has anyone looked at your documents?
      - What did your letters say?
      - Have you got the court papers with you?
      - Do you have a copy of the ruling?
      - Did you bring your file along?
      - Did you save the emails and receipts?
      - Is the judgment in there with you?
    replies:
      - I've got it all here in a folder, two inches thick. Dates, letters, receipts, and the court papers.
      - { say: "I kept copies of everything. I'm the only one who ever looked at them.", in: [frantic, hostile] }
      - { say: "I've got it all in order, with little tabs. I did it at the kitchen table.", in: [guarded, listening, open] }
      - { say: "It's right here. I've carried it around so long, the corners are soft.", in: [guarded, listening, open] }
      - { say: "Whatever happens, I'd like that folder kept safe. It's my whole side of it.", in: [listening, open] }
  - id: family
    examples:
      - Do you have family?
      - Tell me about your family.
      - Who are the important people in your life?
      - Is there anyone who cares about you?
      - Family means a lot to you.
      - Do you have relatives nearby?
      - Do you have people who depend on you?
      - Who have you got in your life?
      - Do you come from a big family?
      - Is your family local?
      - Are you close with your family?
      - Any aunts, uncles or cousins?
      - Have you got nieces or nephews?
    replies:
      - { say: "I've got my daughter and my mom here in town, and a sister in Dayton. It's a small bunch, and my girl's the heart of it.", in: [guarded, listening, open] }
      - { say: "It's just my daughter, my mom and my sister. Leave them out of this.", in: [frantic, hostile] }
      - { say: "I've got people. They've got nothing to do with today.", in: [frantic, hostile] }
      - { say: "I've got a daughter, a sister, and my mom. None of them knew I was coming here.", in: [guarded, listening, open] }
      - { say: "They deserve better than this. I've been shutting them out for months.", in: [listening, open] }
  - id: family_knows
    examples:
      - Your family must be worried.
      - Think about your family.
      - Does your family know where you are?
      - Does anyone know you're there?
      - Did you tell anybody you were going to the office?
      - Have you called anybody today?
      - Has anyone tried to reach you?
      - Have you texted anyone since this began?
      - Will anybody be wondering where you've got to?
      - Do your people know what's going on?
      - Have you spoken to anyone else this afternoon?
    replies:
      - I didn't tell a soul I was coming here, and I haven't talked to anybody but you. I hate to think of my family finding out.
      - My family's heard nothing from me. I wouldn't know what to say to them.
  - id: expected_home
    examples:
      - Who's at home?
      - Is anyone expecting you home?
      - Who do you live with?
      - Is somebody waiting on you for supper?
      - Is there anyone back at your house?
      - Do you live by yourself?
      - Does anybody share the house with you?
      - Is anyone at your place right now?
      - Are you supposed to be somewhere tonight?
    replies:
      - I live alone. There's nobody waiting at home but the dog.
      - It's just me and an old beagle. He's the only one who'll miss me at supper.
  - id: errands
    examples:
      - Is anyone counting on you for a ride today?
      - Do you have to collect anybody later?
      - Is there anything at home that needs seeing to?
      - Did you leave the stove on or anything?
      - Is there an errand we could take care of?
      - Does anyone depend on you this evening?
      - Is there anything that can't wait until tomorrow?
      - Do you have any obligations this afternoon?
      - Is your house locked up?
      - Are there kids who need fetching from school?
    replies:
      - Nothing's left on at home, and my daughter's mother has her today. The only thing that can't wait is my dog. He eats at five.
      - There's just the dog, and a load of wet wash. The neighbor has a key.
  - id: daughter
    examples:
      - Have you got kids?
      - Is it a boy or a girl?
      - Are you a dad?
      - How many kids do you have?
      - Do you have a son?
      - What sort of kid is she?
      - Any little ones?
      - Does she take after you?
      - Is she your only child?
    replies:
      - { say: "I've got one daughter. And you don't get to use her on me.", in: [frantic, hostile] }
      - { say: "Be real careful, bringing up my kid.", in: [frantic, hostile] }
      - { say: "Molly's smarter than me already. She's funny, and she's soft on every animal she meets.", in: [guarded, listening, open] }
      - { say: "Molly's my only one, and the best thing I ever had a hand in.", in: [listening, open] }
  - id: daughter_likes
    examples:
      - What does your daughter like to do?
      - What is Molly into?
      - Does she play any sports?
      - Does your daughter play an instrument?
      - What does she want to be when she grows up?
      - Does Molly have hobbies?
      - What's her favorite thing?
      - Is she into music or dance?
      - Does she like animals?
      - What makes your daughter laugh?
      - Does she play soccer or softball?
      - Does she like to draw or read?
    replies:
      - { say: "My daughter's got plenty she's good at. I'm not sharing it with the police yet.", in: [frantic, hostile] }
      - { say: "Molly's all about animals. She wants to be a vet. That and the clarinet, which she's terrible at.", in: [guarded, listening, open] }
      - { say: "She's no athlete. She likes animals, baking shows and that clarinet. I could listen to it all day.", in: [guarded, listening, open] }
  - id: daughter_together
    examples:
      - What do you two like doing together?
      - What do you and Molly do on your days?
      - Where do you take your daughter?
      - Do you ever take her fishing?
      - Do you and your daughter have any traditions?
      - How do you spend time with your kid?
      - Does she come to work with you?
      - What's your favorite thing to do with her?
      - Do you help her with homework?
      - What did you and Molly do last weekend?
    replies:
      - { say: "My kid and I do ordinary things together. It hurts too much to go into.", in: [frantic, hostile] }
      - { say: "Molly and I have pancakes on Sundays, and then whatever she wants. Sometimes she rides along on a call and holds the flashlight.", in: [guarded, listening, open] }
      - { say: "We don't do anything fancy, her and me. Walk the dog, mostly, and she tells me everything.", in: [guarded, listening, open] }
  - id: daughter_seen
    examples:
      - When did you last see your little girl?
      - How often do you see your daughter?
      - Does Molly live with you?
      - When did you last talk to her?
      - Does she stay with her mother?
      - Do you get to see your kid much?
      - Who does your daughter live with?
      - Do you have her on weekends?
      - Have you seen Molly this week?
      - Does she have a room at your place?
    replies:
      - { say: "I saw my daughter Sunday. Now get off the subject.", in: [frantic, hostile] }
      - { say: "Molly's been at her mother's most of the week, and with me Sundays. I last saw her Sunday, and she was happy.", in: [guarded, listening, open] }
      - { say: "I haven't talked to Molly since Sunday. I didn't trust my voice.", in: [guarded, listening, open] }
  - id: daughter_school
    examples:
      - Where does she go to school?
      - What grade is she in?
      - How is Molly doing in school?
      - Does your daughter like school?
      - What's her best subject?
      - Is she a good student?
      - Does she get good grades?
      - Is she in middle school yet?
      - Does she like her teacher?
      - Does Molly have many friends at school?
    replies:
      - { say: "I'm not telling the police about my kid's school.", in: [frantic, hostile] }
      - { say: "Molly's in sixth grade, and she does real well. Science, mostly. I'd as soon not name the school.", in: [guarded, listening, open] }
      - { say: "She likes school. She gets that from her mother.", in: [guarded, listening, open] }
  - id: daughter_today
    examples:
      - Where is Molly right now?
      - Does your daughter know what's happening?
      - Who is picking your daughter up today?
      - Is your daughter at school?
      - Who's looking after your little girl?
      - Is Molly somewhere safe?
      - What time does she get out of school?
      - Does someone need to collect your kid?
      - Who has her this afternoon?
      - Has anybody told Molly?
    replies:
      - { say: "My daughter's at school, and she stays out of this. You hear me?", in: [frantic, hostile] }
      - { say: "Molly's at school until three, and her mother gets her today. I haven't told her a thing.", in: [guarded, listening, open] }
      - { say: "She'll be with her mother tonight. I hope to God nobody tells her.", in: [guarded, listening, open] }
  - id: daughter_would_say
    examples:
      - What would your daughter say if she saw this?
      - What would Molly want you to do?
      - Think how this affects your child.
      - She'll want her dad to be safe.
      - Your daughter needs her father.
      - What would your little girl think?
      - Think about Molly.
      - How would she feel about today?
      - If your daughter were on this line, what would she tell you?
      - She needs you to come through this.
    replies:
      - { say: "My daughter would want me out of here. Don't put her face in my head right now.", in: [frantic, hostile] }
      - { say: "Molly would want me to quit this and be safe. She'd say, Dad, you're being a dope.", in: [guarded, listening, open] }
      - { say: "I know what this could do to my daughter. I can hardly stand to think about it.", in: [guarded, listening, open] }
  - id: daughter_message
    examples:
      - What would you like to tell your daughter?
      - Do you have a message for her?
      - What do you want Molly to know?
      - Would you like to talk to your daughter?
      - Is there something I should pass on to your little girl?
      - What will you say to her when you see her?
      - Do you want to hear Molly's voice?
      - How will you explain this to your kid?
      - Should we get your daughter on the phone?
      - Would you write her a note?
    replies:
      - { say: "My daughter doesn't get brought into this. No calls, and no messages.", in: [frantic, hostile] }
      - { say: "I don't want Molly hearing me like this. I'd only want her to know I love her, and none of it's her fault.", in: [guarded, listening, open] }
      - { say: "I'll tell her myself, when I can look at her. I'll start with sorry.", in: [guarded, listening, open] }
  - id: ex_wife
    examples:
      - What about your ex?
      - Do you have a partner?
      - How long have you been divorced?
      - Do you have a girlfriend?
      - Are you seeing anyone?
      - Is there a wife at home?
      - Have you ever been married?
      - How long were you married?
      - What's your ex-wife's name?
      - Are you single?
      - Are you dating anybody these days?
      - Is there a significant other?
    replies:
      - { say: "Don't bring my ex into this. I mean it.", in: [frantic, hostile] }
      - { say: "I'm divorced. Joanne and I were married twelve years, and split three years ago. There's been nobody since.", in: [guarded, listening, open] }
      - { say: "It's just been me since Joanne. I never got the hang of starting over.", in: [guarded, listening, open] }
  - id: ex_terms
    examples:
      - How do you get along with Joanne?
      - Is her mother in the picture?
      - Are you and your ex on speaking terms?
      - Do you still talk to your ex-wife?
      - Is she a good mother?
      - Has your ex remarried?
      - What's Joanne like?
      - Do you still care about her?
      - Are things civil with Molly's mom?
      - What does your ex-wife do?
    replies:
      - { say: "My ex and I talk when it's about our daughter. That's all I'll say.", in: [frantic, hostile] }
      - { say: "Joanne and I talk about Molly, and not much else. I don't keep up with her life. She's a good mother, I'll say that.", in: [guarded, listening, open] }
      - { say: "It's stiff between me and Joanne. I don't wish her any harm.", in: [guarded, listening, open] }
  - id: ex_why
    examples:
      - What happened with your marriage?
      - The divorce must have been hard.
      - Why did you split up?
      - Who left who?
      - What went wrong between you and Joanne?
      - Why did you get divorced?
      - Was it a bad breakup?
      - Did she leave you?
      - Do you miss being married?
      - Whose idea was the divorce?
    replies:
      - { say: "The marriage wore out. I'm not going through my divorce today.", in: [frantic, hostile] }
      - { say: "I worked nights and weekends, and Joanne got tired of waiting. She's the one who left. It about flattened me.", in: [guarded, listening, open] }
      - { say: "Nobody did anything terrible. The marriage just went cold, and I didn't notice in time.", in: [guarded, listening, open] }
  - id: ex_met
    examples:
      - How did you meet your wife?
      - Where did you and Joanne meet?
      - How did you two get together?
      - Where did you get married?
      - Were you high school sweethearts?
      - What was your wedding like?
      - How did you first meet her?
      - What drew you to her?
      - Where was your first date?
      - How old were you when you married?
    replies:
      - { say: "I met my ex a long time ago. I'm in no mood to tell that story.", in: [frantic, hostile] }
      - { say: "I met Joanne fixing her furnace. I went back twice for nothing. We had a little church wedding when I was thirty one.", in: [guarded, listening, open] }
      - { say: "Those were good years with Joanne, the early ones. I don't take them out much.", in: [guarded, listening, open] }
  - id: father
    examples:
      - Tell me about your dad.
      - Were you close to your father?
      - Your father meant a lot to you.
      - What was your old man like?
      - What did your dad teach you?
      - What did your father do for a living?
      - Did you get along with your dad?
      - Are you like your father?
      - What do you remember most about him?
      - Was your dad strict?
      - Your dad sounds like a good man.
      - Was your father in the trade too?
      - Tell me a little about your father.
      - What sort of man was your dad?
      - What did your father teach you?
      - What do you remember best about your dad?
    replies:
      - { say: "My dad was a furnace man too. Quiet, and never cheated a soul. We were close, right up until he passed.", in: [guarded, listening, open] }
      - { say: "My father was a better man than anybody in that courthouse. Let him rest.", in: [frantic, hostile] }
      - { say: "Dad could tell what was wrong with a furnace from the top of the stairs. I'm about half the man he was.", in: [guarded, listening, open] }
  - id: father_death
    examples:
      - Is your father still alive?
      - You miss your dad.
      - When did your dad pass away?
      - I'm sorry about your father.
      - How did your father die?
      - Was it sudden, losing your dad?
      - Do you miss him?
      - Is your dad still with us?
      - How long has your father been gone?
      - Losing your dad must have been hard.
      - Do you visit his grave?
    replies:
      - { say: "My father's two years dead. I'm glad he's not here to see this.", in: [frantic, hostile] }
      - { say: "My dad passed two years ago. It was his heart, and it was quick. I miss him every day.", in: [guarded, listening, open] }
      - { say: "I still go to call him, when a job stumps me.", in: [guarded, listening, open] }
  - id: father_would_say
    examples:
      - What would your father say?
      - What would your dad do in your place?
      - What advice would your old man give you?
      - How would your dad have handled this?
      - If your father were here, what would he tell you?
      - Would your dad want this for you?
      - What would he think of today?
      - Your dad wouldn't want to see you like this.
      - Do you think your father would be proud of you?
      - What did your dad say when things went wrong?
    replies:
      - { say: "My father wouldn't like this, and I know it. Don't use him on me.", in: [frantic, hostile] }
      - { say: "My dad wouldn't like this one bit. He'd say, well, son, you made the mess, now clean it up.", in: [guarded, listening, open] }
      - { say: "He'd have sat me down Monday and not said a word. And I'd have been all right.", in: [guarded, listening, open] }
  - id: best_advice
    examples:
      - What's the best advice you ever got?
      - Do you have a motto?
      - Who has taught you the most?
      - Who do you look up to?
      - Who was your role model growing up?
      - What's the most important lesson you've learned?
      - Is there a saying you live by?
      - Who's been the biggest influence on you?
      - Where did you get your values from?
      - Who's your hero?
    replies:
      - Everything worth knowing, I got from my dad. Measure twice, tell the truth, and clean up your own job site.
      - My dad used to say, do it right or don't put your name on it. I've tried to live by that.
  - id: parents
    examples:
      - Are your parents around?
      - Are your folks still alive?
      - Tell me about your parents.
      - Do you still have your mother and father?
      - Do your parents live nearby?
      - What were your folks like?
      - Are you close to your parents?
      - Are both your parents living?
      - Do you see your mom and dad much?
      - Where are your folks now?
    replies:
      - { say: "My dad's dead and my mother's in a nursing home. Leave them out of it.", in: [frantic, hostile] }
      - { say: "My dad passed two years ago, and my mom's in a nursing home here in town. They were good, plain people.", in: [guarded, listening, open] }
      - { say: "It's only Mom now. I see her every Saturday.", in: [guarded, listening, open] }
  - id: mother
    examples:
      - Is your mother still living?
      - Tell me about your mom.
      - How is your mum doing?
      - Do you look after your mother?
      - Do you visit your mother?
      - Where does your mom live?
      - Your mother needs you.
      - How old is your mother?
      - When did you last see your mom?
      - Does your mother still know you?
      - What's your mom like?
      - Which nursing home is she in?
    replies:
      - { say: "My mom's eighty, in a nursing home here in town. Her memory's going. I see her Saturdays.", in: [guarded, listening, open] }
      - { say: "Mom wouldn't understand any of this. Half the time she thinks I'm my dad.", in: [guarded, listening, open] }
      - { say: "My mother's in a nursing home. Nobody goes near her with this.", in: [frantic, hostile] }
      - { say: "Leave my mom alone. She's eighty years old.", in: [frantic, hostile] }
      - { say: "I bring her butterscotch every Saturday. Somebody's going to have to do that.", in: [listening, open] }
  - id: mother_would_say
    examples:
      - What would your mother think?
      - Your mom would be worried.
      - What would your mom tell you to do?
      - How would your mother feel about today?
      - Does your mother know about any of this?
      - Your mom wouldn't want this for you.
      - What would your mom say if she could see you?
      - Have you told your mother about the case?
      - Would your mother be upset?
      - Think about your mom.
    replies:
      - { say: "Nobody goes near my mother with this. She doesn't know, and she won't.", in: [frantic, hostile] }
      - { say: "My mom doesn't know any of it, and her memory's going. In her day she'd have marched me out of here by the ear.", in: [guarded, listening, open] }
      - { say: "It would break her heart, if she could follow it. That's the one mercy.", in: [guarded, listening, open] }
  - id: sister
    examples:
      - Do you have brothers or sisters?
      - Tell me about your sister.
      - Any siblings?
      - Where does your sister live?
      - Have you got a brother?
      - Are you an only child?
      - Is your sister older or younger?
      - What does Beth do?
      - What's your sister's name?
      - What's your sister like?
    replies:
      - { say: "I've got one sister, and she's got her own troubles. Leave her be.", in: [frantic, hostile] }
      - { say: "I've got one older sister, Beth. She's a school nurse in Dayton.", in: [guarded, listening, open] }
      - { say: "Beth's the sensible one. She told me from the start to get a different lawyer.", in: [guarded, listening, open] }
  - id: sister_contact
    examples:
      - Are you close to Beth?
      - Does your sister know?
      - Would your sister want to help?
      - When did you last talk with your sister?
      - Your sister cares about you.
      - Have you told Beth how bad it's been?
      - Do you and your sister talk much?
      - Could you stay with your sister?
      - Would Beth come if you asked?
      - Why haven't you called your sister?
      - Your sister is worried about you.
    replies:
      - { say: "Don't you go dragging my sister into this.", in: [frantic, hostile] }
      - { say: "Beth and I are close, but I haven't picked up her calls in weeks. I didn't want her hearing how bad it got.", in: [guarded, listening, open] }
      - { say: "I haven't told Beth a thing. She'd drive all night if I asked. That's why I never ask.", in: [guarded, listening, open] }
  - id: contact
    examples:
      - Is there someone I can call for you?
      - Who would you like to talk to?
      - Do you want us to contact anyone?
      - Should I get in touch with your family?
      - Is there anyone you'd like me to reach?
      - Would it help to speak to someone you know?
      - Do you want to send anyone a message?
      - Who should we notify?
      - Anyone you want here with you?
      - Shall I phone a friend for you?
      - Would you like me to ring your sister?
      - Who's your next of kin?
      - I could get word to somebody for you.
      - Is there a relative I should phone?
    replies:
      - { say: "Don't call anybody. I don't want them seeing this.", in: [frantic, hostile] }
      - { say: "The judge. That's who you can call.", in: [frantic, hostile] }
      - { say: "Don't call anybody just yet. Maybe my sister Beth, later on.", in: [guarded, listening, open] }
      - { say: "If anybody gets a call, it's my sister. Somebody should tell her gently, before she hears it wrong.", in: [guarded, listening, open] }
  - id: friends
    examples:
      - Do you have friends you can lean on?
      - Who do you talk to when things are bad?
      - Who's your best friend?
      - Has anyone been supporting you?
      - Do you have a buddy you trust?
      - Who do you confide in?
      - Have you talked to anybody about all this?
      - Who do you turn to for advice?
      - Do you have many friends?
      - Who's been in your corner?
      - Is there a person you can vent to?
      - Who's your closest friend?
      - Which friend have you known the longest?
      - Do you have an old friend you could count on?
      - Have you got a good buddy?
      - Is there a pal or a coworker you open up to?
      - Who would you call at two in the morning?
      - Do you belong to a club or a league?
    replies:
      - { say: "My oldest friend is Walt. The rest got real busy once I was in a lawsuit.", in: [frantic, hostile] }
      - { say: "I've got one good friend, and he stays out of this.", in: [frantic, hostile] }
      - { say: "My friend Walt's the one I'd talk to. We go back to high school. But I quit calling him around spring.", in: [guarded, listening, open] }
      - { say: "I haven't really talked to anybody. I got sick of hearing myself, so I figured they were too.", in: [guarded, listening, open] }
  - id: walt
    examples:
      - Tell me about Walt.
      - How long have you known Walt?
      - What's your friend like?
      - When did you last see Walt?
      - How did you meet your buddy?
      - What do you and Walt do together?
      - Why did you stop calling him?
      - Does Walt know what you've been going through?
      - What would Walt say?
      - Would your friend want to hear from you?
    replies:
      - { say: "Walt's my oldest friend, and he's got nothing to do with this.", in: [frantic, hostile] }
      - { say: "Walt and I have fished together since high school. He'd help in a minute. I've been too ashamed to call him.", in: [guarded, listening, open] }
      - { say: "Walt left a pot of chili on my porch Tuesday. I stood behind the door until he went away.", in: [guarded, listening, open] }
  - id: alone
    examples:
      - You've been going through this alone.
      - It sounds lonely.
      - You've had nobody in your corner.
      - You've been carrying this by yourself.
      - Do you get lonely?
      - You've had no one to share it with.
      - You've kept it all bottled up.
      - It must be quiet at home.
      - You've been pretty isolated.
      - You cut yourself off from people.
    replies:
      - { say: "I've been on my own with it, all right. People get real busy when you're in a lawsuit.", in: [frantic, hostile] }
      - { say: "It's been lonesome. Some days the only one I talk to is the dog.", in: [guarded, listening, open] }
      - { say: "I did a lot of that to myself. It was easier to say fine and shut the door.", in: [guarded, listening, open] }
  - id: neighbor
    examples:
      - Do you know your neighbors?
      - Does a neighbor have a key?
      - Who lives next door?
      - Do you get along with the neighbors?
      - What's your neighbor's name?
      - Could a neighbor check on the house?
      - Are the people on your street friendly?
      - Does anybody have a spare key to your place?
      - Is your neighbor home during the day?
      - Do the neighbors look out for you?
    replies:
      - Mrs. Kowalski, my neighbor next door, has my key and could check on the place. We get along fine.
      - She's always home, and she keeps an eye on things. I hate to think what she's saying now.
  - id: work
    examples:
      - Tell me about your job.
      - What kind of work do you do?
      - You've worked hard all your life.
      - How is work going?
      - Are you working at the moment?
      - What's your line of work?
      - What's your trade?
      - Are you employed?
      - What was your job before the case?
      - Do you work with your hands?
      - Has the case hurt your work?
      - How do you earn your money?
      - What's your occupation?
      - Are you in heating and air?
      - What did you do for work before the court case started?
      - What kind of job have you been doing?
    replies:
      - { say: "Heating and cooling, twenty eight years. What's it matter now?", in: [frantic, hostile] }
      - { say: "I fix furnaces for a living. I've missed so much work for court, the calls are drying up.", in: [guarded, listening, open] }
  - id: work_like
    examples:
      - Do you like your work?
      - You take pride in your trade.
      - What's the best part of the job?
      - Are you good at what you do?
      - Do you enjoy fixing things?
      - What do you like about furnaces?
      - What are your customers like?
      - People must be glad to see you in winter.
      - That's skilled work.
      - Is it satisfying work?
      - Do you have regular customers?
      - Are you handy?
      - Can you fix most things?
      - Are you good with tools?
      - Are you mechanically minded?
      - Do you enjoy your job?
      - Are you happy in your work, on the whole?
    replies:
      - I like the work, and I'm good at it. Something's broken, you find out why, and people are warm again.
      - { say: "There's old ladies all over town who won't let anybody else in their basement. I'm proud of that.", in: [guarded, listening, open] }
  - id: work_hard
    examples:
      - Is it hard work?
      - Is this your busy season?
      - Do you work long hours?
      - What's the worst part of the job?
      - Do you get called out at night?
      - Winter must keep you busy.
      - Is furnace work dangerous?
      - That job must be rough on your knees.
      - What do you do in the summer?
      - Do you do air conditioning too?
      - How many calls do you get in a day?
      - Do you ever take time off?
      - When did you last have a day off?
    replies:
      - It's furnaces all winter and air conditioners all summer. Long hours, night calls, and any day off I spent in court.
      - Cold weather's my busy season. I should be doing six calls a day, and it's murder on the knees.
  - id: boss
    examples:
      - Do you work for yourself?
      - Who's your employer?
      - Does your work know you're here?
      - Should we call your boss?
      - Do you get along with your coworkers?
      - Is it your own business?
      - Do you have a crew?
      - What company are you with?
      - Will they miss you at work?
      - Did you take the day off?
      - Were you supposed to be working today?
      - Do you have any jobs booked this afternoon?
      - Do you have employees or an apprentice?
      - Do you like the guys you work alongside?
      - Should somebody cancel your customers?
      - Have you told work you won't be in?
      - Is your boss expecting you back?
    replies:
      - I've got no boss, and I go out on calls alone. I had two customers booked today, and they're still waiting.
      - I don't answer to a boss, only my customers. That's all I want to say about the business.
  - id: furnace_advice
    examples:
      - My furnace has been making a noise.
      - How often should I change my filter?
      - What's the best brand of furnace?
      - My heat keeps cutting out at home.
      - What usually goes wrong with a furnace?
      - I could use someone to look at my boiler.
      - Any tips for keeping the heating bill down?
      - My pilot light won't stay lit.
      - Are heat pumps any good?
      - How long should a furnace last?
      - Our heater at home is ancient.
      - My radiators bang all night.
      - What temperature should I keep the thermostat at?
      - Is gas or electric heat better?
    replies:
      - With a furnace, start with the filter. Change it every month, and about any of them will go twenty years.
      - I'd have to see it to tell you. And I'm a little tied up for house calls.
  - id: money
    examples:
      - Are you having money problems?
      - You're under financial pressure.
      - Is this about money?
      - How are you paying the bills?
      - You've spent all your savings.
      - Money must be tight.
      - Can you afford to keep going?
      - Are you behind on payments?
      - Did you have to sell anything?
      - How are your finances?
      - Is the rent or the credit card overdue?
      - Have you thought about bankruptcy?
      - Are creditors after you?
    replies:
      - { say: "I'm broke. Mercer's got it all. You can see it in his furniture.", in: [frantic, hostile] }
      - { say: "It's not about money. Money's just how they keep score.", in: [frantic, hostile] }
      - { say: "Money's gone. The savings went first, then the boat, then the credit cards.", in: [guarded, listening, open] }
      - { say: "I'm behind on everything. I never paid a thing late in my life, until this year.", in: [guarded, listening, open] }
      - { say: "I could stand being broke. I've been broke before. It's the rest of it.", in: [listening, open] }
  - id: home
    examples:
      - Are you from around here?
      - Did you grow up in town?
      - How long have you lived here?
      - Where are you from?
      - Where were you born?
      - Have you always lived in this area?
      - Are you a local?
      - Where did you grow up?
      - Have you ever lived anywhere else?
      - What's your hometown?
      - Do you like this town?
    replies:
      - I was born and raised here, on the east side. I've never lived anyplace else, or wanted to.
      - { say: "I grew up ten blocks from here. I used to deliver papers to this building.", in: [guarded, listening, open] }
  - id: house
    examples:
      - Tell me about your home.
      - What's your neighborhood like?
      - Do you own or rent?
      - Is it a house or an apartment?
      - What's your place like?
      - Do you have a mortgage?
      - How long have you had the house?
      - Is it a big house?
      - Do you have a yard or a garage?
      - Is it a nice street?
      - Have you got a porch or a basement?
      - Do you have a landlord?
      - Do you do your own repairs at home?
    replies:
      - It's a little old house on a quiet street, with a yard and a garage. It's been in the family. I'd rather not get into the rest.
      - I don't want to talk about the house. It makes me homesick.
  - id: dog
    examples:
      - Are you a dog person?
      - Do you like animals?
      - Have you got a cat?
      - Any animals at home?
      - Is there a pet at your place?
      - Dogs or cats?
      - Did you have a dog growing up?
      - Any cats, birds or fish?
      - Do you keep any animals?
    replies:
      - { say: "I've got a dog, and he's done nothing to anybody. Leave him out of it.", in: [frantic, hostile] }
      - { say: "There's an old beagle at my place. If your people go in there, they'd better be gentle.", in: [frantic, hostile] }
      - { say: "I've always had a dog. They never once billed me for listening.", in: [guarded, listening, open] }
  - id: sleep
    examples:
      - When did you last sleep?
      - Have you been sleeping?
      - You sound exhausted.
      - You must be so tired.
      - Are you getting any rest?
      - You haven't slept in days.
      - How are your nights?
      - You're worn out.
      - Do you need to rest?
      - It's hard to think with no sleep.
      - How many hours did you get last night?
      - Have you managed to sleep since the hearing?
      - Have you had a nap at all?
      - Do you have insomnia?
      - You must be running on fumes.
      - I can hear you yawning.
    replies:
      - { say: "I've had maybe five hours since Monday. Don't think that makes me slow.", in: [frantic, hostile] }
      - { say: "Who could sleep? I shut my eyes, and I'm back in that courtroom.", in: [frantic, hostile] }
      - { say: "I've hardly slept since Monday. I lie there and argue with the ceiling. Then it's morning.", in: [guarded, listening, open] }
      - { say: "I'm so tired the edges of things are wiggling.", in: [guarded, listening, open] }
      - { say: "I could lie down on this carpet right now. I've never been this tired in my life.", in: [listening, open] }
  - id: food
    examples:
      - Do you want some food?
      - You must be starving.
      - Does anyone need something to eat?
      - I could send up some sandwiches.
      - We could order something in.
      - Could you eat something?
      - Would a sandwich help?
      - Is Alan hungry?
      - Should I see about some dinner for you?
      - You should get some food in you.
      - How about a bite to eat?
      - There's a deli nearby if you want something.
      - Would soup or a burger go down well?
      - I can ask about a pizza.
    replies:
      - { say: "I can't think about eating. My stomach's in a knot.", in: [frantic, hostile] }
      - { say: "I didn't do all this for a free lunch.", in: [frantic, hostile] }
      - { say: "I suppose I could eat. Nobody in here's had lunch. Anything plain would do.", in: [guarded, listening, open] }
      - { say: "I could stand to eat. Just have it left in the hall.", in: [guarded, listening, open] }
  - id: last_meal
    examples:
      - When did you last eat?
      - Have you had anything to eat today?
      - What did you have for lunch?
      - Did you eat breakfast?
      - Have you been eating properly?
      - What was your last meal?
      - Did you have supper last night?
      - Have you eaten?
      - How's your appetite been?
      - Did you skip lunch?
      - Did you get anything to eat this morning?
      - It's hard to think straight when you haven't eaten.
      - Did you grab a bite on the way over?
      - Is your stomach empty?
      - Have you had dinner or a snack?
    replies:
      - { say: "I haven't eaten today. The last thing I had was some toast, yesterday.", before: [release] }
      - I've had no appetite since Monday. Nothing wants to go down.
  - id: food_there
    examples:
      - Is there any food in there?
      - Does Mercer keep any snacks?
      - Is there a fridge in the office?
      - Is there a vending machine?
      - Have you got anything to nibble on?
      - Is there a kitchen up there?
      - Anything to eat in his desk?
      - Is there a coffee maker in the room?
      - Maybe there are some crackers in a drawer.
      - What have you got in there to eat?
      - Any candy or granola bars lying around?
      - Is there a microwave or a break room?
    replies:
      - { say: "All there is in here is a bowl of mints and the water cooler.", before: [release] }
      - No kitchen, no snacks, no coffee pot. Three hundred an hour, and it's mints.
  - id: water
    examples:
      - Do you have water in there?
      - Are you thirsty?
      - Have you had anything to drink, like water?
      - Can I offer you a soda?
      - Is there drinking water for everyone?
      - Maybe have a sip of water.
      - Your throat sounds dry.
      - Is there a sink or a water cooler?
      - Have you been drinking enough water?
      - Get yourself a cup of water.
      - Do you need some bottled water?
      - Does Mercer have a water cooler?
      - Is there anything to drink in the office?
      - Can you both get a drink of water?
      - Has he got bottles of water up there?
      - Is there a tap or a fountain?
      - You'll get dehydrated if you don't drink.
      - Would you like some juice or a Coke?
    replies:
      - There's a water cooler right in here, with those little paper cones. Nobody's going thirsty.
      - { say: "I don't need anything to drink. I need somebody to do something.", in: [frantic, hostile] }
      - { say: "My mouth's like cotton, now you mention it. I'll get some water from the cooler.", in: [guarded, listening, open] }
  - id: coffee
    examples:
      - Would you like a coffee?
      - Do you want a cup of tea?
      - How do you take your coffee?
      - Are you a coffee drinker?
      - Cream and sugar?
      - Could you use something hot to drink?
      - Tea or coffee?
      - Have you had your coffee today?
      - I could have some coffee sent up.
      - Where do you get your morning coffee?
    replies:
      - I'm a coffee man. Black, from the gas station. I haven't had any today, and I wouldn't turn one down.
      - Black coffee, if it comes to that. Nothing fancy in it.
  - id: alcohol
    examples:
      - Have you had any alcohol today?
      - Did you take any drugs?
      - Are you high on anything?
      - Are you sober?
      - Have you had a few beers?
      - Is there any booze in there?
      - Have you been using anything to cope?
      - Had a beer or anything stronger today?
      - Do you like a drink now and then?
      - Does Mercer keep whiskey in his desk?
      - Have you taken sleeping pills or painkillers?
      - Did you stop at a bar on the way?
    replies:
      - { say: "I'm stone sober. You'd like it better if I wasn't, wouldn't you?", in: [frantic, hostile] }
      - { say: "Not a drop, and no drugs. This is just me.", in: [frantic, hostile] }
      - { say: "I'm sober. I had two beers Monday night, and nothing since. I don't touch drugs.", in: [guarded, listening, open] }
      - { say: "I've never been much of a drinker. A beer with a ball game, that's about it.", in: [guarded, listening, open] }
      - { say: "I'm sober. I almost wish I had that for an excuse.", in: [listening, open] }
  - id: medication
    examples:
      - Do you have any health conditions?
      - Have you taken your pills today?
      - Do you need any medicine?
      - How's your blood pressure?
      - Is there a prescription you need?
      - Are you diabetic?
      - Do you have heart trouble?
      - How is your health?
      - Any medical problems we should know about?
      - Where are your pills?
      - When is your next dose due?
      - What do you take for it?
      - Do you use insulin or an inhaler?
      - Do you have asthma or epilepsy?
      - Did you miss a dose?
    replies:
      - { say: "I take a pill for blood pressure. It's at home. You can guess how that's going.", in: [frantic, hostile] }
      - { say: "I've got high blood pressure. That's not why I'm here.", in: [frantic, hostile] }
      - { say: "I've got high blood pressure, and that's all. One pill a day, and I missed this morning's. They're by my kitchen sink.", in: [guarded, listening, open] }
      - { say: "I probably ought to get that blood pressure pill in me before long. Other than that, I'm healthy enough.", in: [guarded, listening, open] }
  - id: doctor
    examples:
      - Do you have a family doctor?
      - Who's your doctor?
      - When was your last checkup?
      - Have you seen a doctor lately?
      - Do you get regular physicals?
      - Should we call your physician?
      - Who prescribes your pills?
      - Do you have health insurance?
      - Which pharmacy do you use?
      - Have you ever been in the hospital?
    replies:
      - I see Doctor Patel once a year, for my blood pressure, and that's all the doctoring I get. I'm overdue.
      - I only go to a doctor when the pills run out. There's no need to bother him.
  - id: headache
    examples:
      - Is your head still hurting?
      - Any chest pain?
      - Do you have a headache?
      - Are you feeling dizzy?
      - Do you feel faint?
      - Is your heart racing?
      - Are you short of breath?
      - Do you feel sick to your stomach?
      - Would some aspirin help?
      - Are you lightheaded?
      - Is your vision blurry?
      - Do you get migraines?
      - Does stress give you headaches?
      - Do you often get a bad head?
      - Do you need a Tylenol or an ibuprofen?
      - Are you nauseous?
      - Does your chest feel tight?
    replies:
      - My head's thumping and my stomach's in a knot. No chest pains, and I'm not about to faint.
      - It's a headache, mainly. That's what I get when I miss my pill.
  - id: cough
    examples:
      - Have you got a cold?
      - You sound hoarse.
      - That's a bad cough.
      - Are you coming down with something?
      - You sound stuffed up.
      - Is your throat sore?
      - Your voice sounds rough.
      - Do you have the flu?
      - I can hear you sniffling.
      - You sound a bit under the weather.
    replies:
      - I'm not sick. That's just what yelling and no sleep do to a voice.
      - It's no cold. I'm only run down.
  - id: mental_health
    examples:
      - Have you ever seen a counselor?
      - Have you been depressed?
      - Would you talk to a therapist?
      - Do you have any mental health problems?
      - There's professional help available.
      - Have you talked to a doctor about the stress?
      - Are you seeing a psychiatrist?
      - Have you felt like this before?
      - There are people trained to help with this.
      - Do you hear voices?
      - Have you ever been in therapy?
      - Has your doctor said anything about anxiety?
      - Have you tried a support group or a hotline?
      - Were you ever put on antidepressants?
      - Do you get panic attacks?
    replies:
      - { say: "I've never seen a counselor, or been treated for anything like that. I'm angry, not crazy.", in: [frantic, hostile] }
      - { say: "I've been low, sure. I never went to anybody for it. Don't make me out a head case.", in: [frantic, hostile] }
      - { say: "I've never been to a counselor. My doctor gave me a card once. It's in the truck.", in: [guarded, listening, open] }
      - { say: "I've been low for a good while. I figured it would lift when the case was done.", in: [guarded, listening, open] }
      - { say: "I've never had any counseling. Maybe I should. This is the most I've said in a year, and it's helping.", in: [listening, open] }
  - id: smoking
    examples:
      - Do you smoke?
      - Do you want a cigarette?
      - Are you a smoker?
      - Could you use a smoke?
      - When did you quit smoking?
      - Need some cigarettes?
      - Do you vape?
      - Was it hard giving up cigarettes?
      - I bet you'd like a smoke.
      - Any tobacco in there?
    replies:
      - { say: "I gave up smoking six years back. Today's the first day I've really missed it, but don't send any.", in: [guarded, listening, open] }
      - { say: "I quit six years ago. Don't tempt me.", in: [frantic, hostile] }
      - { say: "Cigarettes are the one problem I don't have.", in: [frantic, hostile] }
      - { say: "My daughter made me quit. She drew a picture of my lungs. I'm not starting again now.", in: [listening, open] }
  - id: room
    examples:
      - What's the room like?
      - Where are you in the office?
      - Describe the office for me.
      - Which room are you in?
      - How large is the office?
      - What can you see around you?
      - What's on the walls?
      - Is it cramped in there?
      - I've never seen that office, so paint me a picture.
      - What kind of furniture does he have?
      - Is it a fancy office?
      - Are you in his private office or the lobby?
      - Is there a sofa or just chairs?
      - Are there bookshelves and filing cabinets?
      - Is the floor carpeted?
      - Has he got diplomas or pictures hanging up?
      - Are you in a conference room?
    replies:
      - { say: "It's Mercer's own office. One room, and a carpet I paid for. You're not getting a floor plan.", in: [frantic, hostile] }
      - { say: "I know what a description is for. It's an office. That's all you need.", in: [frantic, hostile] }
      - { say: "It's Mercer's own office, not very big. Law books, diplomas, an oak desk and a dying plant.", in: [guarded, listening, open] }
      - { say: "It's small, and full of law books, and a mess now. I'd rather not say where I am in it.", in: [guarded, listening, open] }
  - id: stayed_put
    examples:
      - Have you been in the one office since you arrived?
      - Have you moved to a different room?
      - Have you left the room at all?
      - Are you still in the same place?
      - Have you stayed put all afternoon?
      - Did you go into any of the other rooms?
      - Have you been out in the hallway?
      - Have you been in that room since noon?
      - Are you still in Mercer's own office?
      - Have you stepped out at any point?
    replies:
      - I've been in this one office since noon. I haven't set foot outside it.
      - Same four walls the whole time. I know every crack by now.
  - id: lights
    examples:
      - Are the lights on in there?
      - Is it dark in the office?
      - Do you have enough light?
      - Is the power working?
      - Is there a lamp you can turn on?
      - Can you see all right in there?
      - You may want to switch a light on.
      - Is the electricity still on?
      - Are you sitting in the dark?
      - It must be gloomy with the blinds down.
      - Have you got a flashlight?
      - Are those fluorescent lights bothering you?
    replies:
      - The lights are on, and there's a lamp besides. I'd like the power left alone.
      - There's plenty of light. It's those ceiling tubes that hum.
  - id: office_tv
    examples:
      - Is there a TV in the office?
      - Have you got a radio on in there?
      - Are you watching the news?
      - Is there a computer in the room?
      - Do you have internet in there?
      - Is the television on?
      - Can you get online?
      - Are you following this on your phone?
      - Is his computer switched on?
      - Have you been looking at social media?
      - Have you seen the news coverage?
      - Did you know this is being reported?
    replies:
      - There's no TV or radio in here, and I haven't touched his computer. All I've got is what pops up on my cell.
      - I'm not watching anything. I've got enough going on in the room.
  - id: pen
    examples:
      - Do you have a pen and paper?
      - Is there something to write with?
      - Can you write this down?
      - Have you got a notepad?
      - Could you take down my number?
      - Would it help to write things down?
      - Can you find a pencil?
      - Maybe jot down what you want to say.
      - Is there paper on the desk?
      - You could make a list.
      - It could help to put your points on paper.
      - Try writing out what matters most.
    replies:
      - There's pens and yellow pads all over this office. I could write, if my hand would hold still.
      - I've got a pen and paper right here. I've written plenty this year, for all the good it did.
  - id: wearing
    examples:
      - What are you wearing?
      - What do you look like?
      - Can you describe yourself?
      - How tall are you?
      - What color is your jacket?
      - How will the officers recognize you?
      - Do you have a coat with you?
      - Did you bring something warm to wear?
      - Did you come out in a jacket or a sweater?
      - Are you in your work clothes?
      - Do you have a beard or glasses?
      - What have you got on today?
      - What color is your shirt?
      - Have you got a hat or a cap on?
      - Are you wearing boots or sneakers?
    replies:
      - Brown work jacket, jeans and boots. Five ten, going gray, and I need a shave. I'm the one without a tie.
      - I'm in my work clothes. Nobody's going to mistake me for the lawyer.
  - id: building
    examples:
      - Are the other offices in the building empty?
      - What else is in that building?
      - Who has the office downstairs?
      - Can you hear anyone in the hallway?
      - Are there people on the other floors?
      - Is it an old building?
      - Did you take the stairs or the elevator?
      - We've cleared the rest of the building.
      - Is there a shop on the ground floor?
      - What other businesses share that floor?
      - Who else rents space up there?
    replies:
      - It's an old brick building, stairs and no elevator. Mercer has this floor, and there's an insurance man downstairs. I can't tell what's going on past this door.
      - I only ever came straight up to Mercer's. You know more about this place than I do.
  - id: door
    examples:
      - Is the door locked?
      - What's blocking the door?
      - Would you unlock the door?
      - Open the door.
      - Can you move the desk away?
      - Have you barricaded yourself in?
      - Could you open the door a crack?
      - Why did you block the door?
      - You're worried about the door.
      - Can we leave something outside the door?
      - Is the desk still against the door?
      - Is that desk heavy?
    replies:
      - { say: "There's an oak desk against that door, and that's where it stays.", in: [frantic, hostile], before: [release] }
      - { say: "That door stays shut! Nobody touches that door!", in: [frantic], before: [release] }
      - { say: "The door's locked, with his desk against it, and it stays that way for now. It's all that's between me and that street.", in: [guarded, listening, open] }
      - { say: "I shoved that desk over by myself. I'll move it when it's time, and I'll tell you first.", in: [guarded, listening, open] }
  - id: delivery
    examples:
      - Can we leave something outside the door?
      - How should we get it to you?
      - Could someone bring it up to the hallway?
      - If we set a bag by the door, would you take it in?
      - Where should we leave the food?
      - Is it okay if an officer carries it up the stairs?
      - How do you want it delivered?
      - We'd knock and then walk away.
      - Would you take in a phone if we left one?
      - Can one person come up with a box?
    replies:
      - { say: "Nobody comes up those stairs until I say so. Not with anything.", in: [frantic, hostile], before: [release] }
      - { say: "If something's coming up, it's one person, and you tell me first. They leave it in the hall and walk away.", in: [guarded, listening, open] }
      - { say: "In the hall, and no surprises. I'll get it when I hear them go back down.", in: [guarded, listening, open] }
  - id: comfort
    examples:
      - Is it warm enough in there?
      - Are you comfortable?
      - Is it hot in that office?
      - Do you need blankets?
      - Is the heat working?
      - Are you cold?
      - Is there enough air?
      - What's the temperature like inside?
      - It must be stuffy in that room.
      - Could you crack a window for some air?
      - Is it chilly up there?
      - I bet it's getting close in there.
      - Old buildings have terrible ventilation.
      - Those offices are always overheated.
      - Can you adjust the thermostat?
      - Is it getting stuffy?
      - Is the air conditioning or a fan running?
      - Are the radiators on?
      - Are you sweating in that jacket?
      - Does it get stuffy with everything closed up?
      - Is it airless with the door closed?
    replies:
      - { say: "It's hot and stuffy, and the window stays shut. Don't you mess with the heat. I'll know.", in: [frantic, hostile] }
      - { say: "It's too warm in here, and stuffy. His thermostat's off by five degrees. I noticed it a year ago.", in: [guarded, listening, open] }
      - The air's stale, but nobody's freezing. We'll manage.
  - id: bathroom
    examples:
      - Does anyone need the bathroom?
      - Is there a toilet you can use?
      - Does anybody need a restroom break?
      - Can Alan get to a bathroom?
      - What are you doing about the toilet?
      - Is there a washroom in the office?
      - Do you need to use the restroom?
      - Has he been allowed to use the bathroom?
      - Are there facilities in there?
      - Can you get to the men's room?
    replies:
      - There's a little washroom right off the office. Anybody who needs it can use it.
      - The office has its own bathroom. It's the one thing that's worked out.
  - id: police_outside
    examples:
      - The officers are there to keep everyone safe.
      - The police outside are making you nervous.
      - You want the cops to back off.
      - Are you worried about the police?
      - Those officers are just holding the perimeter.
      - Why do you want the police gone?
      - It's frightening to see so many police.
      - They're only there as a precaution.
      - You feel surrounded.
      - There are a lot of officers down here.
      - Do the police cars bother you?
      - All the lights and cars make it look worse than it is.
    replies:
      - { say: "They're everywhere! Behind the cars, on the roof! I can see them!", in: frantic }
      - { say: "I count nine cars. For one furnace man.", in: [frantic, hostile] }
      - { say: "They've got rifles. It's hard to feel safe, looking at a rifle.", in: hostile }
      - { say: "Every time one of them moves, my stomach drops.", in: [guarded, listening, open] }
      - { say: "I've got nothing against cops. I've fixed their furnaces. I just never had them looking at me.", in: [guarded, listening, open] }
      - { say: "I know they've got to be there. I only hope they're as calm as you.", in: [listening, open] }
  - id: medics
    examples:
      - There's an ambulance parked out here.
      - The paramedics are just standing by.
      - The ambulance is routine.
      - Don't be alarmed by the fire truck.
      - Medics always come to these calls.
      - The fire department is here as a precaution.
      - You may see an ambulance on the corner.
      - The EMTs are only waiting around.
      - That ambulance doesn't mean anything bad.
      - We keep a medical crew nearby just in case.
    replies:
      - All right. I don't like the look of an ambulance, but I guess they have to be there.
      - As long as they stay down there. I hope they have a dull afternoon.
  - id: street_closed
    examples:
      - Traffic is a mess out here.
      - We've closed off Mill Street.
      - The buses are being diverted.
      - The shops on the block have shut.
      - Cars are backed up all the way downtown.
      - The whole street is blocked off.
      - People can't get to their cars.
      - The school bus had to go around.
      - Drivers are honking at the roadblock.
      - The diner across the road had to close.
      - We blocked the road just to keep passers-by away.
      - The people from the other businesses are waiting at the corner.
      - Folks down here are just hoping it ends well.
    replies:
      - All that on my account. I didn't mean to put a whole street out.
      - They've all got places to be. I never meant to drag anybody into it.
  - id: assault
    examples:
      - Nobody is coming in right now.
      - No one is trying to break down the door.
      - You're afraid we'll storm the office.
      - Are you scared of getting shot?
      - Nobody out here wants to hurt you.
      - We don't want to use force.
      - There's no plan to rush you.
      - You're safe while we're talking.
      - You think they're going to burst in.
      - No one wants to shoot anybody.
      - We aren't coming through that door.
      - The team is staying where it is.
    replies:
      - { say: "That's what you'd say right before they did it!", in: frantic }
      - { say: "You'd hardly tell me if they were coming, would you?", in: [frantic, hostile] }
      - { say: "I hope they know that. All it takes is one jumpy kid.", in: hostile }
      - { say: "I keep listening for feet on the stairs. I can't help it.", in: [guarded, listening, open] }
      - { say: "I just don't want any surprises. If something's going to move, tell me first.", in: [guarded, listening, open] }
      - { say: "Okay. I'm going to try to quit staring at that door.", in: [listening, open] }
  - id: noise
    examples:
      - That was just a siren.
      - That noise was another car arriving.
      - The siren startled you.
      - I heard that too.
      - Let me find out what that sound was.
      - That noise has nothing to do with you.
      - It's only a helicopter from the news.
      - I don't know what that bang was.
      - That was just a shift change.
      - Nothing has changed out here, it's only noise.
      - Sorry about the siren.
      - That engine is just a truck being moved.
      - The banging is only someone setting up barriers.
      - That's just a police radio you can hear.
      - The helicopter belongs to a TV station.
      - Pay no attention to the voices behind me.
      - Ignore the racket on my end.
      - That beeping is a vehicle reversing.
      - That rumble is our generator.
      - Someone just slammed a car door.
      - That barking is a dog down the block.
      - That was a garbage truck going by.
    replies:
      - { say: "Well, I don't like it. I'm jumpy enough.", in: [frantic, hostile] }
      - { say: "Every noise out there takes a year off me. You tell them that.", in: [frantic, hostile] }
      - { say: "All right. Every noise makes me jump, so I'm glad you told me.", in: [guarded, listening, open] }
      - { say: "Okay. My heart's coming back down. It doesn't take much today.", in: [guarded, listening, open] }
      - { say: "Okay. If you're not worried, I'll try not to be.", in: [listening, open] }
  - id: news
    examples:
      - You saw yourself on the news.
      - The media don't know the whole story.
      - Try not to look at the news.
      - Are you worried about what people will think?
      - What are they saying online?
      - That headline upset you.
      - We don't control what the press says.
      - You don't like being called dangerous.
      - It's been on the local news.
      - I'd stay off the internet for now.
      - Don't read what people are posting.
    replies:
      - { say: "They don't know a thing about me, and they'll tell it anyway.", in: [frantic, hostile] }
      - { say: "I wrote to the paper twice about my case. Now they're interested.", in: [frantic, hostile] }
      - { say: "Twenty eight years of good work, and this is what people will know me for.", in: [guarded, listening, open] }
      - { say: "I'd want people to know I tried it the right way first.", in: [guarded, listening, open] }
      - { say: "I've quit looking at my cell. I can't help what the news makes of me.", in: [listening, open] }
  - id: who_is_caller
    examples:
      - I'm a police negotiator.
      - My job is to talk with you.
      - I'm with the crisis team.
      - I work for the police, but I'm not here to arrest you.
      - Do you know why I'm calling?
      - I'm the person they asked to call you.
      - I do this for a living.
      - Talking to people is all I do.
      - I'm not a detective, I'm just the one on the phone.
    replies:
      - { say: "You're the police. The one with the soft voice. I know how it goes.", in: [frantic, hostile] }
      - { say: "So talking's your job. Well, listening had better be part of it.", in: [frantic, hostile] }
      - { say: "I know who you work for. I'm trying not to hold it against you.", in: guarded }
      - { say: "It's a strange job you've got. Calling people on their worst day.", in: [guarded, listening, open] }
      - { say: "I don't much care what your badge says. You've treated me like a person.", in: [listening, open] }
  - id: call_me
    examples:
      - You can call me by my first name.
      - Feel free to call me Sam.
      - No need to call me officer.
      - Just use my first name.
      - We don't have to be formal.
      - Everybody calls me Chris.
      - You can drop the titles with me.
      - Call me whatever you like.
      - Forget the rank, I'm just Pat.
      - I don't go by sergeant.
    replies:
      - All right. I wasn't planning on being formal anyhow.
      - Suits me. I've had enough of titles this year.
  - id: caller_where
    examples:
      - I'm in a van down the street.
      - I'm parked around the corner.
      - I'm just across the road from you.
      - I'm sitting in a truck at the end of the block.
      - I can see the building from here.
      - I'm calling from the command post.
      - I'm not far away, just outside.
      - They've set me up in the shop opposite.
      - I'm in the back of a police vehicle with a headset.
      - I can't see you from where I am.
      - I'm moving into the van so I can hear you.
      - I'm going to find a quieter spot out here.
    replies:
      - All right. It helps to know where you are. It's odd, you being that close.
      - Okay. I like being able to picture where the voice is coming from.
  - id: catching_up
    examples:
      - I only just arrived.
      - I'm still getting up to speed.
      - They haven't told me much yet.
      - I haven't seen your file.
      - I've only had a quick briefing.
      - I got the call half an hour ago.
      - I don't know the background.
      - All I have is a few lines from dispatch.
      - I came straight here from another job.
      - I'm coming to this cold.
      - I wasn't here when it started.
    replies:
      - Then you're getting it from me first, and not from some file. That suits me.
      - So you're new to all this. I've got a fourteen month head start on you.
  - id: bad_line
    replies:
      - It sounds all right from this end. If we lose a word, we'll just say it over.
      - I can put up with a bad line. It beats nobody calling.
  - id: caller_street
    examples:
      - I drive down Mill Street every day.
      - I know that building from the outside.
      - I've never been up in those offices.
      - My dentist used to be on that block.
      - I used to work near this street.
      - I've passed that law office plenty of times.
      - I used to buy lunch across from there.
      - I know this part of town pretty well.
      - I grew up near here myself.
      - I'm new to this town.
    replies:
      - It's not much of a street. I've known it since I was a boy, and it hasn't changed much.
      - I've known this block all my life. It never looked like it does today.
  - id: boss_decides
    examples:
      - I'm not the one in charge.
      - My commander makes the decisions.
      - I have to run things past my boss.
      - That's above my pay grade.
      - I answer to a lieutenant.
      - Someone higher up has to sign off on it.
      - I don't get the final say.
      - I need approval for anything like that.
      - There's a chain of command out here.
      - My supervisor decides those things.
    replies:
      - { say: "So you've got a boss too. Everybody's got a boss.", in: [frantic, hostile] }
      - All right. I know it's not all up to you. Just make sure whoever decides hears it right.
      - { say: "I figured there was somebody over you. I'd still rather talk to you.", in: [guarded, listening, open] }
  - id: trust
    examples:
      - You can trust me.
      - Do you trust me?
      - It's hard for you to trust anyone.
      - What would help you trust me?
      - Why would I lie to you?
      - You've been lied to before.
      - I know I have to earn your trust.
      - You think this is a trick.
      - I'm on your side.
      - Give me a chance.
      - You don't believe me.
      - I'm not reading from a script.
      - I'm not playing games with you.
      - You have no reason to believe a stranger.
    replies:
      - { say: "The last man who asked for my trust is sitting right here.", in: [frantic, hostile] }
      - { say: "Trust is earned. You've been at it about two minutes.", in: [frantic, hostile] }
      - { say: "Tell me the truth, even when I won't like it. That's all it takes.", in: guarded }
      - { say: "I'd like to trust you. I've just been burned so bad.", in: guarded }
      - { say: "I used to trust everybody. I did business on a handshake.", in: [guarded, listening, open] }
      - { say: "You haven't steered me wrong yet, that I know of. That counts with me.", in: [listening, open] }
  - id: listeners
    examples:
      - My team can hear this call.
      - This call is being recorded.
      - There are colleagues listening with me.
      - I'm writing down what you say.
      - I'm taking notes.
      - My supervisor is next to me.
      - Yes, other people are on the line.
      - I've got it all written down.
      - I have a partner here helping me.
      - Do you mind if I take notes?
      - Is it all right if I write some of this down?
      - That scratching is just my pen.
      - I jot things down so I remember them right.
      - If you hear typing, that's me keeping notes.
      - A colleague is on a second headset.
      - Would you mind another officer listening?
    replies:
      - { say: "Fine. Take it all down, and let them all hear it. Just get it right.", in: [frantic, hostile] }
      - { say: "Suit yourselves. It's the biggest audience I ever had.", in: [frantic, hostile] }
      - { say: "That's all right. At least there'll be a record of my side.", in: [guarded, listening, open] }
      - { say: "I figured as much. I'd rather be told than not.", in: [guarded, listening, open] }
      - { say: "I don't mind. I'm only talking to you, though.", in: [listening, open] }
  - id: caller_kids
    examples:
      - I have kids myself.
      - I'm a parent too.
      - My daughter is about the same age.
      - I've got a little boy at home.
      - My son just turned twelve.
      - I have three girls.
      - My kids drive me up the wall.
      - I've got a teenager.
      - My youngest just started school.
      - My little girl plays the flute.
      - I'm raising two boys.
      - My twins are in kindergarten.
      - My stepdaughter is in middle school.
      - My granddaughter stays with us on weekends.
    replies:
      - { say: "Then you go home and hug yours tonight. Don't use them on me.", in: [frantic, hostile] }
      - { say: "So you've got kids in your life. Then you know. Everything you do, you're doing in front of them.", in: [guarded, listening, open] }
      - { say: "Enjoy them. They change on you every time you turn around.", in: [guarded, listening, open] }
  - id: caller_pet
    examples:
      - I have a dog too.
      - I've got an old lab at home.
      - My dog chews everything.
      - We had a beagle when I was a kid.
      - I've got two cats.
      - My dog sleeps on the bed.
      - We just got a puppy.
      - My cat runs the house.
      - I walk my dog every morning.
      - I'm a dog person myself.
      - My own dog will be waiting by the door for me.
      - My cat's going to be wanting her dinner.
    replies:
      - So you know how it is with animals. My old beagle runs my whole house.
      - I think better of anybody who's had an animal. They don't care what kind of day you made.
  - id: caller_legal
    examples:
      - Lawyers talk in a jargon nobody can follow.
      - I find courtrooms intimidating myself.
      - Legal paperwork confuses me too.
      - I've never understood lawyer talk.
      - I'm no lawyer.
      - I can't follow all that legal jargon.
      - I've never been in a courtroom.
      - I did jury duty once.
      - Court forms make my head spin.
      - I don't know much about the law side.
      - I only know courts from television.
      - Those legal letters might as well be in Latin.
    replies:
      - Then you're about where I started. Fourteen months of courts and papers, and I still can't follow it.
      - Stay clear of the law, if you can. I think they make it confusing on purpose.
  - id: caller_unhandy
    examples:
      - I can't fix a thing myself.
      - I'm useless with tools.
      - I wouldn't know one end of a furnace from the other.
      - My brother is in the same trade.
      - My uncle was a plumber.
      - My dad was a mechanic.
      - I tried to fix my own sink once.
      - I always have to call a repairman.
      - My grandfather worked with his hands.
      - I can barely work my thermostat.
    replies:
      - Well, somebody's got to fix things. It's honest work, and nobody thinks about it until something quits.
      - It's mostly patience, working with your hands. I used to have a lot of that.
  - id: why_care
    examples:
      - I care what happens to you.
      - You matter.
      - Your life is important to me.
      - I'm worried about you.
      - I want you to get through this.
      - Because you're a person and you're hurting.
      - I'm concerned for your safety too.
      - I don't want to lose you today.
      - You deserve to be okay.
      - I want you to come out of this alive.
    replies:
      - { say: "You care about Mercer. I'm just what's in the way.", in: [frantic, hostile] }
      - { say: "You'd say that to anybody who picked up this phone.", in: [frantic, hostile] }
      - { say: "It's been a while since anybody said so. I don't quite know where to put it.", in: guarded }
      - { say: "I figured everybody out there just wanted me gone.", in: [guarded, listening, open] }
      - { say: "I believe you mean that. I'd like to get through this too.", in: [listening, open] }
  - id: clock
    examples:
      - Do you know what time it is?
      - How long have you been in there?
      - It's been a couple of hours now.
      - When did you get to the office?
      - This has been a long afternoon.
      - What day is it today?
      - You've been in there a good while.
      - What time did you arrive?
      - Have you got a watch on?
      - Is there a clock in there?
    replies:
      - It's Thursday afternoon, past two by his clock. I got here around noon, and it feels like a week.
      - { say: "Two hours and some. Any other Thursday, I'd be in somebody's basement about now.", in: [listening, open] }
      - { say: "It's been two hours. I can tell time.", in: [frantic, hostile] }
  - id: getting_late
    examples:
      - It'll be dark soon.
      - It's getting late.
      - The day is wearing on.
      - The sun goes down early this time of year.
      - We're losing the light.
      - The afternoon is slipping by.
      - Time is getting on.
      - It'll be evening before we know it.
      - It's nearly suppertime.
      - The streetlights will be coming on.
    replies:
      - It goes fast, this time of year. I don't much want to be in here when it's dark.
      - I know it. I keep looking at that clock.
  - id: breathe
    examples:
      - Take a deep breath.
      - Let's breathe together.
      - Try breathing slowly.
      - Breathe in and out with me.
      - Can you take a slow breath for me?
      - Try to unclench a little.
      - Let's both take a breath.
      - In through the nose, out through the mouth.
      - Drop your shoulders and breathe out.
      - Count to four as you breathe in.
    replies:
      - { say: "I'm breathing. It's about the only thing they left me.", in: [frantic, hostile] }
      - { say: "This isn't a yoga class.", in: [frantic, hostile] }
      - { say: "All right. In and out. I feel dumb, but all right.", in: [guarded, listening, open] }
      - { say: "Okay. That's a little better. I didn't know my shoulders were up so high.", in: [listening, open] }
  - id: unwind
    examples:
      - What helps you calm down?
      - What do you usually do when you're stressed?
      - Where do you go to unwind?
      - How do you blow off steam?
      - How do you relax after work?
      - What has helped you through bad times before?
      - How do you usually cope?
      - What settles your nerves?
      - What do you do when you can't sleep?
      - How do you clear your head?
    replies:
      - When I'm wound up, I go out to the garage and sort screws, or I walk the dog. Neither one's an option.
      - Tinkering in the garage usually settles me. This week it didn't take.
  - id: faith
    examples:
      - Are you religious?
      - Do you believe in God?
      - Do you go to church?
      - Would you like to speak to a pastor?
      - Do you pray?
      - Is faith important to you?
      - I'll pray for you.
      - Should I get a priest or chaplain?
      - God hasn't given up on you.
      - What does your faith tell you?
      - We have a chaplain available.
      - Do you have a minister or a congregation?
      - Were you raised Catholic?
      - Do you read the Bible?
    replies:
      - { say: "I was raised Lutheran, and I guess I still believe. I haven't been to church since my dad's funeral, and I'm not up to a pastor.", in: [guarded, listening, open] }
      - { say: "I prayed plenty before Monday. You see how that went.", in: [frantic, hostile] }
      - { say: "Don't go bringing God into it. He's had his chance.", in: [frantic, hostile] }
      - { say: "I still say a word now and then, in the truck. I don't know who to.", in: [guarded, listening, open] }
      - { say: "I've been thinking about forgiveness some. I'm going to need a fair amount.", in: [listening, open] }
  - id: sport
    examples:
      - Do you follow any sports?
      - Did you see the game?
      - Who's your team?
      - Do you like baseball?
      - Are you a football fan?
      - Did you ever play ball?
      - Do you watch basketball?
      - How about those Reds?
      - Do you go to games?
      - Who's your favorite player?
      - Do you golf or bowl?
      - Are you a Bengals fan?
      - Do you watch hockey or racing?
      - Did you catch the playoffs?
      - Ever coach Little League?
    replies:
      - { say: "Baseball. And I know what small talk is for.", in: [frantic, hostile] }
      - { say: "Baseball's the only sport I follow. I played a little as a kid. I'm a Reds man, so you'd think I'd be used to losing.", in: [guarded, listening, open] }
      - { say: "I follow baseball. I'm in no mood to talk about it.", in: [frantic, hostile] }
      - { say: "I like the Reds on the radio while I work. I missed the whole season this year.", in: [guarded, listening, open] }
      - { say: "I took my daughter to a game once. She only cared about the hot dogs. Best day I had that year.", in: [listening, open] }
  - id: hobbies
    examples:
      - What do you do for fun?
      - Do you have any hobbies?
      - What do you do on weekends?
      - What makes you happy?
      - How do you spend your free time?
      - What did you enjoy before all this?
      - What do you do on a day off?
      - What's a good Saturday for you?
      - Do you build or collect anything?
      - What do you like doing outside of work?
      - Do you do woodworking or work on cars?
      - Do you play cards or chess?
      - Do you hike or ride a bike?
      - Any pastimes?
    replies:
      - { say: "Fun. I remember fun. I used to fish, before lawyers.", in: [frantic, hostile] }
      - { say: "Fishing was my thing, when I had a free day. Otherwise it's my mom on Saturdays, and my daughter when I've got her.", in: [guarded, listening, open] }
      - { say: "I putter in the garage, and I grow a few tomatoes. I've let most of it go this year.", in: [guarded, listening, open] }
  - id: fishing
    examples:
      - What do you fish for?
      - What's the biggest fish you ever caught?
      - When did you last go fishing?
      - Who taught you to fish?
      - What bait do you use?
      - Do you fish from a boat or the bank?
      - Which lake do you go to?
      - Do you eat what you catch?
      - Are you an outdoorsman?
      - Ever catch bass, walleye or trout?
      - Do you go ice fishing?
      - I like to fish myself.
    replies:
      - The biggest I ever caught was a five pound bass, on a worm. But it's the quiet I go for.
  - id: boat
    examples:
      - Tell me about your boat.
      - What kind of boat was it?
      - Do you have a boat?
      - Do you miss the boat?
      - Why did you sell the boat?
      - Selling your boat must have hurt.
      - Would you get another boat?
      - How long did you have the boat?
      - Did the boat have a name?
      - What did you get for the boat?
    replies:
      - It was a little aluminum fishing boat I'd had twenty years. I sold it to pay Mercer, and it covered about a week of him.
      - I miss that boat. I couldn't watch the fellow tow it away.
  - id: garden
    examples:
      - Do you like gardening?
      - What do you grow?
      - Do you have a garden?
      - How did your tomatoes do this year?
      - Do you do much yard work?
      - Have you got a green thumb?
      - Do you grow vegetables?
      - What's your secret with tomatoes?
      - Do you plant flowers?
      - Do you keep up the lawn?
    replies:
      - I grow tomatoes out back, and that's all the gardening I do. You water them and leave them alone.
      - Apart from the tomatoes, the yard's gone to weeds. I had other things on my mind.
  - id: good_memory
    examples:
      - Tell me about a good memory.
      - When were you last happy?
      - What was the best day of your life?
      - What's your happiest memory?
      - When did things last feel normal?
      - Tell me about a time things were good.
      - When did you last have a good laugh?
      - What do you miss most about before?
      - What's a day you'd like to live again?
      - Think of a better time for me.
    replies:
      - { say: "I've had good days, sure. I can't stand to think about them in here.", in: [frantic, hostile] }
      - { say: "Two summers back, out on the lake early, with my daughter and a thermos. That's the last time I remember feeling right.", in: [guarded, listening, open] }
      - { say: "The day Molly was born was the best I ever had. I drove home at twenty miles an hour.", in: [guarded, listening, open] }
  - id: entertainment
    examples:
      - Which movie have you seen the most times?
      - Seen any good movies?
      - What do you watch on TV?
      - Do you play video games?
      - Have you got a favorite show?
      - What's your favorite film?
      - Do you go to the movies?
      - Do you watch much television?
      - Are you watching any series?
      - Do you like westerns?
      - What do you put on in the evenings?
      - Do you have Netflix or cable?
      - Who's your favorite actor?
      - Do you like comedies or cop shows?
    replies:
      - { say: "I watch or listen to whatever's on. None of it's sunk in for months.", in: [frantic, hostile] }
      - { say: "I'll watch an old western now and then, and my daughter's baking shows. I haven't seen anything new in a year.", in: [guarded, listening, open] }
      - { say: "The TV's mostly for noise. I couldn't tell you what's been on.", in: [guarded, listening, open] }
  - id: reading
    examples:
      - Do you read much?
      - Read any good books?
      - What's your favorite book?
      - Do you get the newspaper?
      - Are you much of a reader?
      - What kind of books do you like?
      - Do you do the crossword?
      - What was the last thing you read?
      - Do you like magazines?
      - Do you listen to podcasts or audiobooks?
    replies:
      - I'm not much of a reader. The sports page, and a paperback western now and then.
      - I like a western, but this year it's been nothing but court papers. I don't recommend them.
  - id: weather
    examples:
      - It's cold out today.
      - How about this rain?
      - Nasty weather, isn't it?
      - Is it still raining?
      - Can you hear the rain?
      - It's a gray day out here.
      - They say it might snow.
      - What's the weather like from your window?
      - Winter's coming early.
      - It's a nice day outside.
      - It's pouring out here.
      - The rain is really coming down.
      - I'm getting soaked standing here.
      - I should have brought an umbrella.
      - The wind is picking up.
      - It's freezing on this sidewalk.
      - The forecast says sleet tonight.
      - The clouds are rolling in.
    replies:
      - { say: "It was cold and raining when I came in. I've had the blinds down since.", in: [frantic, hostile] }
      - It was cold and raining when I came in. At least I'm dry, I'll say that for it.
      - { say: "Cold and wet is furnace weather. I should be out making money.", in: [guarded, listening, open] }
      - { say: "I never minded a gray, rainy day. It's a shame to spend one like this.", in: [listening, open] }
  - id: military
    examples:
      - Were you in the military?
      - Did you ever serve?
      - Are you a veteran?
      - Have you had any army training?
      - Were you in the service?
      - Did you see combat?
      - Ever been deployed?
      - Were you a marine?
      - Do you have a military background?
      - Thank you for your service.
      - Were you in the navy or the air force?
      - Did you do time in the Guard or the reserves?
    replies:
      - { say: "I never served. You can cross that off your list.", in: [frantic, hostile] }
      - { say: "I'm no soldier. I'm a repairman.", in: [frantic, hostile] }
      - { say: "I was never in the service. I went from high school straight to work with my dad.", in: [guarded, listening, open] }
      - { say: "Never served. I'm about the least dangerous man you ever met, most days.", in: [listening, open] }
  - id: hunting
    examples:
      - Do you hunt?
      - Ever go deer hunting?
      - Are you a hunter?
      - Did your dad take you hunting?
      - Do you go out for deer season?
      - Have you ever been duck hunting?
      - Do you hunt as well as fish?
      - Do you have a hunting license?
      - Was hunting a thing in your family?
      - Ever go after turkey or rabbit?
    replies:
      - I never took to hunting. I went once as a boy, and I was glad when I missed.
      - I'm a fisherman, not a hunter. And I throw most of those back.
  - id: record
    examples:
      - Have you been in trouble with the police before?
      - Do you have a criminal record?
      - Have you ever been arrested?
      - Have you done anything like this before?
      - You've never been in trouble.
      - Any history of violence?
      - Is this your first time dealing with police?
      - Have you been to prison?
      - You've always been law-abiding.
      - Do you have a temper?
      - Ever had a traffic ticket?
      - Have you ever been in a fight?
      - Ever been pulled over?
      - Any warrants or probation?
      - Have you had dealings with the cops before?
    replies:
      - { say: "I've got no record. One speeding ticket in my life, and I've never even been in a fight.", in: [guarded, listening, open] }
      - { say: "One speeding ticket in forty six years. Go ahead and check.", in: [frantic, hostile] }
      - { say: "I've never been in trouble in my life. Not that it bought me anything.", in: [frantic, hostile] }
      - { say: "I once drove back ten miles because a store gave me too much change. That's who I was until noon.", in: [listening, open] }
  - id: age
    examples:
      - How old are you?
      - What's your age?
      - When's your birthday?
      - What year were you born?
      - You're still a young man.
      - Are you in your forties?
      - What's your date of birth?
      - You sound about my age.
      - Can I ask your age?
      - What month is your birthday?
      - How old will you be next birthday?
      - Are you over fifty yet?
    replies:
      - I'm forty six, last June. I feel about ninety.
      - Forty six. Old enough to know better, go ahead and say it.
  - id: truck
    examples:
      - Is that your truck outside?
      - What do you drive?
      - Where did you park?
      - Do you have a car nearby?
      - Tell me about your truck.
      - Is there anything in your vehicle?
      - Is your vehicle parked on the street?
      - What color is your pickup?
      - Does the meter need feeding?
      - What kind of truck have you got?
      - Which vehicle is yours?
      - How old is your pickup?
      - Did you leave the car on the street?
      - Is your car going to get towed?
      - Are you in the lot or the parking garage?
      - Do you want us to move your vehicle?
      - Ford or Chevy?
    replies:
      - { say: "I drove. My truck's out front, with my tools in it, and I know how many.", in: [frantic, hostile] }
      - { say: "It's a white work truck. I'm not planning any getaway in it.", in: [frantic, hostile] }
      - { say: "I drive a white Ford pickup, my work truck. It's at the meter out front. I suppose I've got a ticket by now.", in: [guarded, listening, open] }
      - { say: "It's an old white Ford with two hundred thousand miles, and nothing in it but tools and dog hair.", in: [guarded, listening, open] }
  - id: got_here
    examples:
      - How did you get there today?
      - Did you drive here?
      - Did you come by car or by bus?
      - How did you travel to the office?
      - Did you walk over to Mill Street?
      - How did you get downtown?
      - Did you drive yourself to Mill Street?
      - Was it a long drive in?
      - Did you come straight from home?
      - Did somebody drop you off?
      - How did you make your way over there?
    replies:
      - I drove myself, in my work truck. It's five minutes from my place, and I parked at the meter out front.
      - I came in my own truck, around noon. I don't remember a thing about the trip.
  - id: receptionist
    examples:
      - The receptionist got out safely.
      - The woman at the front desk was frightened.
      - Did you let the receptionist leave?
      - The secretary told us what she heard.
      - What did you say to the receptionist?
      - The receptionist is okay.
      - His assistant called us.
      - Do you know the receptionist?
      - Was the lady at reception nice to you?
      - I spoke with the woman who works the front desk.
      - She's shaken up but she's fine.
      - The receptionist says you were always polite.
    replies:
      - { say: "I only know the receptionist to say hello to. I've got no quarrel with her, and I'm glad she's out.", in: [frantic, hostile] }
      - { say: "That's Carol, at the front desk. She was always nice to me. I'm glad she got out.", in: [guarded, listening, open] }
      - { say: "I must have scared Carol half to death. I'd like her to know I'm sorry.", in: [guarded, listening, open] }
  - id: crash
    examples:
      - Someone heard shouting and a crash.
      - What was that crash earlier?
      - A witness says you were yelling.
      - Did something get broken?
      - What was all the shouting about?
      - Is there much damage to the office?
      - We had a report of a loud bang.
      - Did you knock something over when you went in?
      - Did you throw anything?
      - Did you smash up the place?
    replies:
      - I did some yelling, and the crash was me shoving the desk. A few things went over with it.
      - I didn't set out to break anything. It's a heavy desk, and I wasn't careful.
  - id: mess
    examples:
      - Be careful of anything sharp on the floor.
      - Mind where you walk in there.
      - Don't trip over anything.
      - Is there stuff all over the floor?
      - Careful you don't step on something.
      - Is there broken glass around?
      - Keep clear of whatever fell.
      - Maybe push the debris out of the way.
      - Is the place a mess?
      - Look out for cords and papers underfoot.
    replies:
      - There's a mess on the floor, all right. I've got work boots on, and I'm stepping around it.
      - I'm being careful. I've done enough damage for one day.
  - id: phone
    examples:
      - Please don't hang up.
      - Will you stay on the line with me?
      - Keep talking to me.
      - Can we keep this line open?
      - Stay on the phone with me.
      - Don't put the phone down.
      - Are you willing to keep talking?
      - Stick with me a little longer.
      - Can you give me a few more minutes?
      - Is it okay if we keep chatting?
    replies:
      - { say: "I'm on the line, aren't I? Don't give me a reason not to be.", in: [frantic, hostile] }
      - { say: "I'll stay on this phone as long as it's worth my while.", in: [frantic, hostile] }
      - { say: "I'll stay on. It's worse in here when nobody's talking.", in: [guarded, listening, open] }
      - { say: "I'm not hanging up on you. You're the only thing holding this together.", in: [listening, open] }
  - id: number
    examples:
      - Is this a good number to reach you?
      - Will you pick up if I call again?
      - What's the best way to reach you?
      - If the line drops, will you answer?
      - Can I have your cell number?
      - Should I call this phone or your mobile?
      - Would you rather text?
      - If we lose the connection I'll dial this phone again.
      - Which number should I use?
      - Will you answer when it rings?
    replies:
      - This desk phone's the one to use. If it's you calling, I'll pick up.
      - Stick to this line. I'm not answering my cell.
  - id: needs
    examples:
      - Is there anything you need right now?
      - Do you need anything in there?
      - Can I get you anything?
      - What would make you more comfortable?
      - Anything we can bring you?
      - What would help in the next few minutes?
      - Is there some small thing I can do?
      - What would make you feel safer?
      - Do you need any supplies?
      - What would make this easier?
      - Is there anything from home you'd like?
      - Does anybody in there need anything?
      - Is there something of yours we should fetch?
      - Do you need anything brought from your house?
    replies:
      - { say: "My blood pressure pill from home, and something to eat, eventually. Mostly I'd like it quiet out there.", in: [guarded, listening, open] }
      - { say: "I need everybody out there to hold still. Start with that.", in: [frantic, hostile] }
      - { say: "I don't need things. I need somebody to take me seriously.", in: [frantic, hostile] }
      - { say: "Some quiet would help. No sirens, and nobody on the stairs.", in: [guarded, listening, open] }
      - { say: "Just don't go anywhere. That's the main thing.", in: [listening, open] }
  - id: thanks
    examples:
      - Thank you for picking up.
      - You've been straight with me.
      - I know that wasn't easy to say.
    replies:
      - { say: "Don't thank me. I haven't done you any favors.", in: [frantic, hostile] }
      - { say: "Yeah, well. Don't make a big thing of it.", in: [frantic, hostile] }
      - { say: "All right. Just don't make me regret it.", in: guarded }
      - { say: "Sure. It's not like I had other calls to take.", in: guarded }
      - { say: "You're welcome. I should be thanking you.", in: [listening, open] }
  - id: nice_to_meet
    examples:
      - Good to meet you, Curtis.
      - Thanks, Dennis, it's good to have a name.
      - Hello, Russell.
      - Is it okay if I call you that?
      - Can I call you by your first name?
    replies:
      - { say: "I wouldn't call it a pleasure.", in: [frantic, hostile] }
      - { say: "Let's not get too friendly just yet.", before: name }
      - { say: "{name} is fine. It beats sir.", after: name }
      - { say: "It's odd, hearing my name said nicely.", after: name, in: [guarded, listening, open] }
      - { say: "I wish it was under better circumstances.", in: [guarded, listening, open] }
  - id: goodbye
    replies:
      - { say: "Go on, then. Everybody leaves when it gets hard.", in: [frantic, hostile] }
      - { say: "Fine. You know where to find me.", in: [frantic, hostile] }
      - { say: "All right. Don't leave it too long. I don't do well with the quiet.", in: guarded }
      - { say: "Okay. I'll be by the phone. I just don't want to start over with somebody new.", in: [guarded, listening, open] }
      - { say: "Okay. I'll sit tight, and I'll pick up when it rings. Thanks for listening.", in: [listening, open] }
  - id: handover
    examples:
      - Would you prefer a different negotiator?
      - Do you want to speak to my boss instead?
      - Would you rather speak with a female officer?
    replies:
      - I'd rather stick with you. I don't want to start over with somebody new.
      - I've been handed off enough this year. I'd like to keep the one voice.
  - id: progress
    examples:
      - I'm still waiting to hear back.
      - I don't have an answer yet.
      - We're working on it.
      - These things take time.
      - I've passed your request along.
      - My boss is looking into it.
      - No one has reached the judge yet.
      - I haven't forgotten what you asked for.
      - Bear with me while I check.
      - There's no news so far.
    replies:
      - { say: "Working on it. I've been hearing that for fourteen months.", in: [frantic, hostile] }
      - { say: "Then light a fire under somebody. I'm sick of waiting.", in: [frantic, hostile] }
      - { say: "All right. Just don't tell me it's coming if it isn't.", in: [guarded, listening, open] }
      - { say: "All right. Nothing moves fast, I know that much.", in: [guarded, listening, open] }
      - { say: "That's okay. I wasn't expecting miracles.", in: [listening, open] }
  - id: hardest
    examples:
      - What's been the hardest part?
      - What hurts the most?
      - What's the worst of it for you?
      - What bothers you most about all this?
      - How has this affected you?
      - What has that been like for you?
      - How did that make you feel?
      - What did that do to you?
      - What was it like to go through that?
      - What makes you so angry?
      - What has been the worst of it for you?
      - Which part is hardest to live with?
      - What stings the most about all this?
    replies:
      - { say: "They treat you like you're not there. Like you're something in the way.", in: [frantic, hostile] }
      - { say: "It's like getting kicked, and then being asked to say thank you.", in: [frantic, hostile] }
      - { say: "It makes you feel small. I'm a grown man, and I felt about six years old.", in: [guarded, listening, open] }
      - { say: "It's the helpless part. I'm used to being able to do something.", in: [guarded, listening, open] }
      - { say: "It's like the floor gave out, and everybody else kept walking around on it.", in: [guarded, listening, open] }
      - { say: "It hollowed me out. I've been going through the motions, and nobody could tell.", in: [listening, open] }
  - id: about_him
    examples:
      - Tell me about yourself.
      - What kind of person are you?
      - I'd like to get to know you.
      - Who are you when things are normal?
      - How would your friends describe you?
      - What was life like before all this?
      - What should I know about you?
      - What sort of man are you, really?
      - Give me a picture of who you are.
      - What would people who know you say about you?
    replies:
      - { say: "I'm a guy who works and minds his own business. Or I was.", in: [frantic, hostile] }
      - { say: "I had a plain, ordinary life until this case. The rest can wait.", in: [frantic, hostile] }
      - { say: "There's not much to tell. I fix furnaces. I've got a kid and an old dog.", in: [guarded, listening, open] }
      - { say: "I'm the guy who shovels the neighbor's walk. I'd like to be him again.", in: [listening, open] }
  - id: normal_day
    examples:
      - What's a normal day for you?
      - What would you usually be doing at this hour?
      - What's your daily routine?
      - What time do you get up in the morning?
      - What does an ordinary Thursday look like?
      - Where would you be right now on any other day?
      - How do your mornings usually go?
      - What do you do when you get home from work?
      - Are you an early riser?
      - What's a typical workday like?
      - Are you a morning person?
      - Do you stay up late?
    replies:
      - Most days I'm up at six, feed the dog, and I'm in somebody's basement until dark. Then supper and bed. I liked it fine.
      - Any other Thursday, I'd be on my back under a furnace about now.
  - id: proud
    examples:
      - What are you proud of?
      - What's the best thing you've ever done?
      - What are you good at?
      - What's your biggest achievement?
      - What do you want to be remembered for?
      - What do you like about yourself?
      - What have you got right in life?
      - What's your proudest moment?
      - What do people count on you for?
      - What are your strengths?
    replies:
      - I'm proud of my daughter, and that I never cheated a customer. I can fix about anything but this.
      - When I say I'll show up, I show up. I'd like that to count for something.
  - id: reassure_good
    examples:
      - I don't think you're a bad man.
      - No, I think you're someone having a terrible day.
      - I'm not here to judge you.
      - I don't think you're crazy.
      - Nobody thinks you're a monster.
      - I don't see you as a criminal.
      - You seem like a decent guy.
      - I take you seriously.
      - I believe you.
      - Anyone might crack under that much pressure.
      - This isn't who you are.
      - You're not a bad person.
    replies:
      - { say: "Tell that to the ones with the rifles.", in: [frantic, hostile] }
      - { say: "Well, you're outvoted. But I'll take it.", in: [frantic, hostile] }
      - { say: "I hope that's so. I've been wondering about myself today.", in: guarded }
      - { say: "That's good to hear. I've had enough judging for one week.", in: [guarded, listening, open] }
      - { say: "Thanks. I'm going to hang on to that, when it gets rough.", in: [listening, open] }
  - id: his_choice
    examples:
      - It's your choice.
      - You're the one who decides what happens next.
      - I can't make that decision for you.
      - If I were you, I'd keep talking.
      - You still have choices.
      - It's not too late to turn this around.
      - You have the power to end this well.
      - There's still a way out of this.
      - Nobody can decide this but you.
      - You're in control of how this goes.
    replies:
      - { say: "Some choices. They're all bad.", in: [frantic, hostile] }
      - { say: "Now it's up to me. Nothing was up to me all year.", in: [frantic, hostile] }
      - { say: "I know it's on me. That's what's so heavy about it.", in: [guarded, listening, open] }
      - { say: "I think I know what's right. I'm just not quite brave enough yet.", in: [listening, open] }
  - id: own_advice
    examples:
      - What do you think the right thing is?
      - What would you tell a friend in your place?
      - If Walt were in your shoes, what would you say to him?
      - What advice would you give someone in this spot?
      - What does your gut tell you to do?
      - What would be the sensible thing now?
      - What would you say to a buddy who did this?
      - If this were a repair job, where would you start?
      - Do you think this is helping your case?
    replies:
      - { say: "I know what I'd tell another man. It's different when it's you.", in: [frantic, hostile] }
      - { say: "If it was a buddy of mine, I'd tell him this isn't helping, and to quit digging.", in: [guarded, listening, open] }
      - { say: "I think I know what's right. I'm just not quite brave enough yet.", in: [guarded, listening, open] }
  - id: other_hazards
    examples:
      - Are there any explosives?
      - Do you have a bomb?
      - Have you set any traps?
      - Did you tamper with the gas?
      - Is anything on fire?
      - Is the building in danger?
      - Is there any gasoline or chemicals in there?
      - Have you rigged the door?
      - Do you smell smoke or gas?
      - Have you done anything to the building's furnace?
      - Is there anything that could catch fire?
      - Is there propane or anything flammable?
    replies:
      - { say: "What do you take me for? There's no bomb, no gas and no traps.", in: [frantic, hostile] }
      - Nothing's rigged, and nothing's going to burn or blow up. I spend my life keeping buildings safe.
      - { say: "Lord, the building's fine. It's just one fool who lost his temper.", in: [listening, open] }
  - id: accomplice
    examples:
      - Is anyone helping you with this?
      - Are you part of a group?
      - Did someone put you up to this?
      - Do you have an accomplice?
      - Are you acting on your own?
      - Was this anybody else's idea?
      - Is someone outside working with you?
      - Did anyone encourage you to go there?
      - Is anybody else in on it?
      - Did someone drive you there?
    replies:
      - Nobody's in on this, and nobody put me up to it. It's all my own doing.
      - You people watch too much television. There's no one behind this but me.
  - id: daughter_details
    examples:
      - What's her name?
      - How old is she?
      - What's your daughter's name?
      - How old is your daughter?
      - What is your little girl called?
      - How old is Molly now?
      - What age is your kid?
      - When is her birthday?
      - What do you call your daughter?
      - How old are your kids?
    replies:
      - { say: "My daughter's eleven. That's all you get about her.", in: [frantic, hostile] }
      - { say: "I'm not handing out details about my kid to the police.", in: [frantic, hostile] }
      - { say: "My daughter's name is Molly. She's eleven, in sixth grade.", in: [guarded, listening, open] }
      - { say: "Molly turned eleven in August. She's my only one.", in: [guarded, listening, open] }
      - { say: "Molly's eleven going on thirty. She corrects my grammar.", in: [listening, open] }
  - id: dog_details
    examples:
      - What's the dog called?
      - What's your dog's name?
      - How old is your dog?
      - What breed is he?
      - How long have you had the dog?
      - Where did you get Biscuit?
      - What type of dog have you got?
      - Is he a big dog?
      - What kind of dog is he?
      - How did he get that name?
      - Who named the dog?
    replies:
      - The dog's Biscuit. He's a beagle, thirteen, and I've had him from a pup. He stole one off the table his first night.
      - He's a fat little beagle, gone white in the face. I got him from a customer.
  - id: dog_care
    examples:
      - Who's looking after the dog?
      - Does your dog need feeding?
      - Shall we have someone feed Biscuit?
      - We can check on your dog.
      - Is the dog on his own?
      - Does somebody have a key to let the dog out?
      - When does he get his dinner?
      - Are there any animals that need to be fed?
      - Will the dog be all right tonight?
      - Does he need letting out?
      - Biscuit will be waiting for you.
      - Who could take the dog for a while?
    replies:
      - My dog's home alone, and he eats at five. The lady next door has a key. Somebody ought to tell her.
      - I'd rest easier if I knew the neighbor had Biscuit. He'll be at the window about now.
  - id: dog_habits
    examples:
      - Is he a good dog?
      - Does the dog sleep on your bed?
      - Where do you walk him?
      - Does Biscuit do any tricks?
      - Does he bark much?
      - Is your dog friendly?
      - Is the dog good company?
      - Does he ride in the truck with you?
      - What does Biscuit like to eat?
      - Beagles are great dogs.
      - Does your daughter love the dog?
    replies:
      - Biscuit's a good old dog, and loves everybody. Once around the block, supper, and then he snores on my feet.
      - He never learned a trick in his life. He's still the best company I've got.
  - id: understand
    examples:
      - I understand.
      - I know how you feel.
      - I get it.
      - I understand how you feel.
      - That makes sense.
      - I can see why you'd feel that way.
      - I can only imagine.
      - I can't imagine what that's like.
      - I see where you're coming from.
      - Anyone would be upset by that.
    replies:
      - { say: "Nobody knows what this is like until it's their turn.", in: [frantic, hostile] }
      - { say: "Maybe you get it, and maybe you don't. It's easy to say things.", in: [frantic, hostile] }
      - { say: "I don't know if anybody can understand it from outside. But you're trying.", in: guarded }
      - { say: "I hope you never have to find out for yourself.", in: [guarded, listening, open] }
      - { say: "I think you get some of it. That's more than I expected.", in: [listening, open] }
  - id: sympathy
    examples:
      - I'm sorry that happened to you.
      - That's terrible.
      - That sounds awful.
      - I'm so sorry you're going through this.
      - That's a lot for one person.
      - What a rough week.
      - You didn't deserve that.
      - That's really hard.
      - I'm sorry to hear that.
      - That's a heavy thing to carry.
      - Sounds like a tough day.
      - That must be hard.
    replies:
      - { say: "It's been bad, all right. And I'm the only one who seems to think so.", in: [frantic, hostile] }
      - { say: "I don't want pity. I want it fixed.", in: [frantic, hostile] }
      - { say: "It's been rough. I don't say that much.", in: guarded }
      - { say: "It's been a lot. More than I knew how to handle.", in: [guarded, listening, open] }
      - { say: "Thanks. Nobody's said that to me. They all just said, these things happen.", in: [listening, open] }
  - id: no_pressure
    examples:
      - You don't have to tell me.
      - That's fine, we can leave it.
      - We can come back to that later.
      - You don't have to answer.
      - Fair enough, I won't push.
      - Only if you want to.
      - No problem, tell me when you're ready.
      - I respect that.
      - Let's talk about something else.
      - That's okay, forget I asked.
    replies:
      - { say: "Good. Because I wasn't going to be pushed.", in: [frantic, hostile] }
      - { say: "Well, that's a first. Somebody taking no for an answer.", in: [frantic, hostile] }
      - { say: "All right. I appreciate you not leaning on me.", in: guarded }
      - { say: "Thanks. I'll get to things in my own time.", in: [guarded, listening, open] }
      - { say: "You're easy to talk to, you know that?", in: [listening, open] }
  - id: why_asking
    examples:
      - I'm only asking so nobody gets hurt.
      - I ask because I want everyone safe.
      - It helps me keep things calm out here.
      - The more I know, the safer everyone is.
      - I'm not gathering evidence.
    replies:
      - { say: "Everybody's got a good reason. It still ends up in a file.", in: [frantic, hostile] }
      - { say: "That may be. I'll tell you things when I'm good and ready.", in: [frantic, hostile] }
      - { say: "I can see that. It's just that every answer I gave in court got used on me.", in: guarded }
      - { say: "I know you've got to ask. I'm not sore about it.", in: [guarded, listening, open] }
      - { say: "That makes sense. Go ahead and ask, and I'll do my best.", in: [listening, open] }
  - id: calmer
    examples:
      - You sound calmer.
      - You seem a bit steadier now.
      - Your voice has settled down.
      - You sound more like yourself.
      - It sounds like you're breathing easier.
      - You seem less angry than when we started.
      - Are you feeling any better?
      - Is talking helping at all?
      - I think that's the first time I've heard you laugh.
      - You've come down a little.
    replies:
      - { say: "Don't count on it. I'm a long way from calm.", in: [frantic, hostile] }
      - { say: "I'm a little steadier than I was. Talking helps, I guess.", in: [guarded, listening, open] }
      - { say: "It's eased off some. I wouldn't lean on it too hard.", in: [guarded, listening, open] }
  - id: crying
    examples:
      - It's okay to cry.
      - Are you crying?
      - You sound close to tears.
      - Your voice is shaking.
      - Let it out.
      - There's no shame in being upset.
      - You sound choked up.
      - It's all right to break down.
      - You don't have to be strong right now.
      - You sound like you're about to cry.
      - Go ahead and cry if you need to.
      - Tears don't bother me.
    replies:
      - { say: "I'm fine. It's dusty in here, that's all.", in: [frantic, hostile] }
      - { say: "Never mind how I sound.", in: [frantic, hostile] }
      - { say: "I'm not much for crying. If I start, I don't know that I'd stop.", in: guarded }
      - { say: "Give me a second. I don't want Mercer seeing me like this.", in: [listening, open] }
  - id: first_aid
    examples:
      - Can you put pressure on the wound?
      - Is there a first aid kit in the office?
      - Keep it raised if you can.
      - Could you get something cold on it?
      - Have you got a clean cloth for it?
      - That should be looked at by a medic.
      - Would you let a paramedic check it?
      - Keep an eye on him for me.
      - Tell me if the injury gets worse.
      - You did well to look after that.
    replies:
      - { say: "If anybody needs looking after, I'll see to it. That's all I'm saying for now.", before: injuries }
      - { say: "I know some first aid, from the job. I haven't said anybody needs it.", before: injuries }
      - { say: "I'm keeping an eye on {injuries}. If it gets any worse, I'll tell you.", after: injuries }
      - { say: "We've got towels and cold water from the washroom. It'll hold for now.", after: injuries }
      - { say: "I'd like somebody to look at it, once that door's open.", after: injuries, in: [listening, open] }
  - id: trigger_echo
    examples:
      - That was the last straw.
      - So that's what tipped you over.
      - Finding that out today must have been a shock.
      - He sent you a bill after losing.
      - He was laughing at you behind your back.
      - He never even looked at your evidence.
      - On top of everything, he did that.
      - And then you snapped.
      - What did Mercer say when you confronted him?
      - It was humiliating, what he did today.
    replies:
      - { say: "There was a last straw, all right. I'm not ready to go into it.", before: trigger }
      - { say: "Today was one thing too many. I'll leave it at that for now.", before: trigger }
      - { say: "I might have been all right, if not for {trigger}. I really might.", after: trigger }
      - { say: "I put it to him, and he looked at his watch. That's when I shut the door.", after: trigger }
      - { say: "It seems small, next to all this. But it told me just what he thought of me.", after: trigger, in: [guarded, listening, open] }
      - { say: "I should have turned around and gone home. I know that now.", after: trigger, in: [listening, open] }
  - id: verdict_echo
    examples:
      - Only seeing her two weeks a year is heartbreaking.
      - You're losing time with your daughter.
      - That house is your link to your father.
      - You feel you've let your dad down.
      - You're paying for what your partner did.
      - That ruling changes your whole life.
      - No wonder the decision hit so hard.
      - You were trying to protect her future.
      - Have you told your daughter about the ruling?
      - Now I see why the case mattered so much.
    replies:
      - { say: "You don't know what that ruling did. I haven't told you yet.", before: verdict }
      - { say: "It cost me plenty. I'm not ready to say what.", before: verdict }
      - { say: "I could stand about anything but {verdict}. It's the one thing I was supposed to hang on to.", after: verdict }
      - { say: "I haven't talked to Molly about it. I don't know how you say a thing like that.", after: verdict }
      - { say: "So now you know. It doesn't make today right. But now you know.", after: verdict, in: [guarded, listening, open] }
      - { say: "I keep thinking I let everybody down. The living and the dead.", after: verdict, in: [listening, open] }
  - id: fear_echo
    examples:
      - Your daughter will still love you.
      - You're afraid of how she'll see you.
      - One day doesn't erase eleven years.
      - You can show her how a man puts things right.
      - What she remembers depends on what you do next.
      - You'll always be her dad.
      - You want her to be proud of you.
      - Kids are more forgiving than we think.
      - She knows who you really are.
      - You don't want to lose her respect.
    replies:
      - { say: "Don't tell me what my kid thinks. You've never met her.", in: [frantic, hostile] }
      - { say: "You stay out of what's between me and my daughter.", in: [frantic, hostile] }
      - { say: "I hope she can get past this. I'd spend the rest of my life on it.", in: [guarded, listening, open] }
      - { say: "Maybe how I finish this is the part she'll keep. I hadn't thought of that.", after: fear }
      - { say: "I always told her, when you mess up, you own up. I guess she'll be watching.", in: [listening, open] }
  - id: weapon_echo
    examples:
      - I'm relieved it can't fire.
      - So you never meant to use it.
      - You only wanted to scare him into listening.
      - I'll let the officers know about the weapon.
      - Why did you bring it with you?
      - So it was a bluff.
      - You let them believe you were dangerous.
      - It could still be mistaken for a threat.
      - So the gun was never a danger.
      - I'm glad it isn't a working weapon.
    replies:
      - { say: "I haven't told you a thing about that. Don't go guessing.", before: weapon }
      - { say: "You're fishing. I'll talk about that when I'm ready.", before: weapon }
      - { say: "I never meant to use it on anybody. It just happened to be on me.", after: weapon }
      - { say: "Just make sure the ones with the rifles get the message.", after: weapon }
      - { say: "That was the only card I had, and I gave it to you. I hope you know that.", after: weapon, in: [listening, open] }
  - id: demands_echo
    examples:
      - So you want your case looked at again.
      - You want another hearing and the police to move back.
      - I hear that you want the judge to review it.
      - You're asking for a second chance in court.
      - Getting back in front of the judge is what matters.
      - Those are your two requests.
      - You want the decision reconsidered.
      - A new hearing is important to you.
      - What would a new hearing give you?
      - I've noted what you want.
    replies:
      - { say: "Another look at my case. It's not like I'm asking for a jet.", in: [frantic, hostile] }
      - { say: "That's what I want. Now go find somebody who can do it.", in: [frantic, hostile] }
      - { say: "One fair hearing, where I get to talk. If I lose that one, I lose.", in: guarded }
      - { say: "I just want it decided by somebody who knows the whole story.", in: [guarded, listening, open] }
      - { say: "I'd still like that hearing. I know this was no way to ask.", in: [listening, open] }
  - id: blame
    examples:
      - Whose fault do you think this is?
      - Do you blame yourself?
      - Who do you hold responsible?
      - It's not your fault.
      - Who's to blame for how it went?
      - Is it Mercer's fault or the court's?
      - Do you think any of it is down to you?
      - Who let you down the most?
      - You shouldn't blame yourself.
      - Is it all on your lawyer?
    replies:
      - { say: "Mercer dropped it, and the judge stepped on it. I'd like one of them to admit that.", in: [frantic, hostile] }
      - { say: "There's plenty of blame to go around. Today's share is mine.", in: [guarded, listening, open] }
      - { say: "I blame myself for not speaking up. I sat there like a lump and trusted him.", in: [listening, open] }
  - id: from_mercer
    examples:
      - Do you want revenge?
      - Are you trying to punish him?
      - Do you want an apology from Mercer?
      - What do you want from Mercer?
      - What would you like him to say?
      - Would it help if he said sorry?
      - What could Alan do to make it right?
      - Do you hate him?
      - Could you ever forgive him?
      - What do you need to hear from your lawyer?
      - What should he have done differently?
    replies:
      - I don't want revenge. I want Mercer to look at me and own up that he didn't do his job.
      - { say: "If Mercer had just said, I'm sorry, I blew it, I think I'd have gone home.", in: [guarded, listening, open] }
  - id: since_monday
    examples:
      - What have you been doing since the hearing?
      - How have the last few days been?
      - What did you do yesterday?
      - How has your week been?
      - What did you do last night?
      - Have you been to work this week?
      - Have you seen anyone since Monday?
      - It's been a rough few days.
      - How did you get through the week?
      - What did you do the day after the hearing?
      - How did you spend Tuesday and Wednesday?
    replies:
      - { say: "I worked Tuesday, sort of. Yesterday I just drove around, and at night I sat up with my folder. I haven't talked to anybody about it.", in: [guarded, listening, open] }
      - { say: "I've spent three days staring at a wall. How's your week been?", in: [frantic, hostile] }
      - { say: "Since Monday? I've been driving around, mostly, getting madder.", in: [frantic, hostile] }
      - { say: "It's all run together. I worked some, I drove around, and I fed the dog.", in: [listening, open] }
  - id: this_morning
    examples:
      - What time did you wake up today?
      - Were you up early this morning?
      - How did you spend the morning?
      - What were you doing earlier, before you left home?
      - How long have you been awake?
      - When did you get out of bed today?
      - What time did you leave the house?
      - Did you walk the dog this morning?
      - Did you get a shower this morning?
      - Have you been up since dawn?
      - What time did your alarm go off?
      - Did you feed the dog before you left?
    replies:
      - I've been up since four. I saw to the dog, sat around, and left the house a little before noon.
      - I was up before daylight. I'd hardly been to sleep.
  - id: after_court
    examples:
      - Where did you go after court?
      - What did you do right after the ruling?
      - How did you get home on Monday?
      - What did you do Monday night?
      - Did you go straight home from the courthouse?
      - Who did you call when you got out of court?
      - What was the drive home like?
      - What did you do when you walked out of the hearing?
      - How did you spend Monday evening?
      - Did you tell anyone after the hearing?
    replies:
      - After court I sat in the parking garage for three hours. Then I drove home, had two beers, and called nobody.
      - I got home from the courthouse that afternoon, and sat at the kitchen table all night with my coat on.
  - id: wrong_place
    examples:
      - Is this the law office?
      - Is this Mr. Mercer?
      - Have I got the right number?
      - Am I through to Mercer's office?
      - Is that Alan speaking?
      - Are you the lawyer?
      - Are you the man who locked the door?
      - Is this the office on Mill Street?
      - Are you the client?
      - Are you the one in charge in there?
    replies:
      - { say: "This is Mercer's office, and I'm not Mercer. I'm the one you want.", in: [frantic, hostile] }
      - { say: "You know what number you dialed. I'm the one who shut the door.", in: [frantic, hostile] }
      - { say: "You've got Mercer's office. I'm his client. Or I was.", in: [guarded, listening, open] }
      - { say: "It's me you're after. I'm the one who caused all this.", in: [listening, open] }
  - id: caller_nerves
    examples:
      - I'm new at this.
      - I'm a bit nervous myself.
      - Bear with me, I'm trying.
      - I'm not very good at this.
      - I don't want to say the wrong thing.
      - This is my first call like this.
      - I'm struggling to find the words.
      - This is my first week on the job.
      - I haven't been doing this long.
      - I'm still learning.
      - I only just finished my training.
      - I talk too fast when I'm keyed up.
      - Stop me if I start rambling.
    replies:
      - { say: "Well, I've never done this before either. Just say it plain.", in: [frantic, hostile] }
      - { say: "Then that's two of us making it up. Keep going.", in: [frantic, hostile] }
      - { say: "That's all right. I've never done this before either. I'd rather have real than smooth.", in: [guarded, listening, open] }
      - { say: "You're doing fine. Better than I am.", in: [listening, open] }
  - id: loves_daughter
    examples:
      - You love her very much.
      - It sounds like you're really proud of her.
      - She sounds like a great kid.
      - You light up when you talk about her.
      - You two are close.
      - She's lucky to have you.
      - You're a good dad.
      - She's everything to you.
      - You'd do anything for your daughter.
      - I can hear how much you care about Molly.
      - You love your little girl.
      - She means the world to you.
      - It sounds like you're a devoted father.
    replies:
      - { say: "I love that kid more than anything. From the first time they handed her to me.", in: [guarded, listening, open] }
      - { say: "She's my kid. Of course I care. That's not a lever for you to pull.", in: [frantic, hostile] }
      - { say: "I'd walk through fire for that girl. Now leave her out of it.", in: [frantic, hostile] }
      - { say: "She's a great kid. I don't know how much of that is my doing.", in: [guarded, listening, open] }
      - { say: "She's the one thing I never had a doubt about.", in: [listening, open] }
  - id: floor
    examples:
      - Which floor is the office on?
      - Are you upstairs?
      - What's the layout in there?
      - Is there another way in?
      - Which side of the building are you on?
      - Does the office face the street?
      - How many doors does the room have?
      - Is there a fire escape?
      - Is there a rear exit?
      - Does the office connect to another room?
      - Where are the stairs from you?
      - Is there a side door or a back stairway?
      - How high up are you?
    replies:
      - It's the second floor, and you know that. I'm not drawing you a map of the ways in and out.
      - I know what a floor plan is for. You won't get one from me.
  - id: posture
    examples:
      - Have you got a chair to sit in?
      - Is there a seat by the phone?
      - Are you sitting or standing?
      - Are you sitting down?
      - Have you got a chair?
      - Are you on your feet?
      - Are you pacing around?
      - You sound like you're walking up and down.
      - Are you lying on the floor?
      - Why don't you find a seat?
      - Would it help to sit down?
      - Maybe have a seat for a minute.
      - Take the weight off your feet.
      - Have you been standing this whole time?
      - You've been on your feet a long while.
      - Your legs must be aching by now.
    replies:
      - I'm up and down. I sit for a minute, and then I have to walk.
      - There's a chair right here, and I've been in and out of it. I can't stay put.
  - id: window
    examples:
      - Are you near the window?
      - What can you see from there?
      - Are the blinds closed?
      - Are the curtains drawn?
      - Can you see us out here?
      - Have you looked outside?
      - Could you wave from the window?
      - Would you raise the blinds?
      - Does the office have windows?
      - What's the view like?
      - Can you see the street?
      - Stay back from the window for me.
      - Do the windows open?
      - Is there daylight coming in?
      - Are there shades or drapes?
      - Can you see the parking lot?
      - What are you able to see from that spot?
    replies:
      - The blinds are down, and I keep back from the window. Through the crack, all I see is wet street and police cars.
      - That window stays shut and covered. I've seen enough of the street.
  - id: food_order
    examples:
      - What would you like to eat?
      - What's your favorite meal?
      - What kind of sandwich do you like?
      - What should we order for you?
      - Burger or pizza?
      - I can send food up, what do you like?
      - What do you like on a sandwich?
      - Do you like pizza?
      - What's your favorite food?
      - Ham or turkey?
      - What toppings do you want?
      - Where do you like to go out to eat?
      - Do you have a favorite restaurant?
    replies:
      - { say: "Ham sandwich, from the diner on the corner. But I didn't do all this for lunch.", in: [frantic, hostile] }
      - { say: "I'm not picky. Ham on rye from the corner diner is my favorite, but I'll eat about anything.", in: [guarded, listening, open] }
      - { say: "Plain diner food suits me. Meat loaf, a burger, a slice of pizza.", in: [guarded, listening, open] }
  - id: allergies
    examples:
      - Do you have any allergies?
      - Are you allergic to anything?
      - Is there anything you can't eat?
      - Any dietary restrictions?
      - Are you a vegetarian?
      - Can you have nuts?
      - Are you okay with dairy?
      - Do you eat meat?
      - Any foods that disagree with you?
      - Are you on a special diet?
    replies:
      - I've got no allergies, and I eat anything. The doctor says less salt.
      - Nothing disagrees with me but lawyers.
  - id: cooking
    examples:
      - Can you cook?
      - Do you do your own cooking?
      - What do you make for dinner?
      - What's your best dish?
      - Do you like to grill?
      - Are you handy in the kitchen?
      - Who does the cooking at your place?
      - Do you bake at all?
      - What do you usually have for supper?
      - Do you cook for your daughter?
    replies:
      - I'm no cook. I make good pancakes, and I can grill a burger. The rest comes out of a can.
      - Mostly I eat supper over the sink. It's no fun cooking for one.
  - id: trade_years
    examples:
      - How long have you been fixing furnaces?
      - How long have you been doing that?
      - How many years have you been in the trade?
      - How did you get into that line of work?
      - Who taught you the job?
      - Have you always done that?
      - When did you start out?
      - Where did you learn to fix furnaces?
      - Did you do an apprenticeship?
      - What was your first job?
      - Have you ever done any other kind of work?
    replies:
      - I've been on furnaces twenty eight years. I learned from my dad, right out of high school, and never did anything else.
      - Furnaces are the only trade I ever had. I was carrying Dad's toolbox at ten.
  - id: fees
    examples:
      - How much have you paid him?
      - How much has this cost you?
      - What does Mercer charge?
      - The legal fees must be crushing.
      - Was he expensive?
      - What have you spent on lawyers?
      - What's his hourly rate?
      - What did the whole case run you?
      - How did you pay for a lawyer?
      - Lawyers don't come cheap.
      - How much are you out of pocket?
      - Attorneys charge a fortune.
      - It's crazy what lawyers bill by the hour.
    replies:
      - Mercer's three hundred dollars an hour, for fourteen months. It took everything I'd saved, and my boat.
      - It's cost more than I make in a year, at three hundred an hour. I quit adding it up.
  - id: mercer_hired
    examples:
      - How long have you known Alan?
      - Do you and Mercer go back a long way?
      - How long has he been your attorney?
      - Why did you hire him?
      - How did you find Mercer?
      - Who recommended him?
      - When did you first meet Alan?
      - Have you known him long?
      - Had you used him before?
      - How did you come to pick him as your lawyer?
      - Was he your first lawyer?
      - Did you shop around for an attorney?
      - Where did you hear about his firm?
      - Why did you choose Mr. Mercer?
      - What made you go with Alan Mercer?
      - How did Mercer come to be your lawyer?
      - How long has Mr. Mercer represented you?
      - Who sent you to Mercer originally?
      - Was the firm recommended to you by somebody?
      - Did someone refer you to this lawyer?
      - How did you wind up with Alan as your attorney?
      - What led you to hire this firm?
    replies:
      - I picked Mercer off a billboard, fourteen months ago. I'd never needed a lawyer before.
      - A billboard and a free first visit, fourteen months back. That's all I knew when I hired him.
  - id: appointment
    examples:
      - Did you have an appointment today?
      - Was Mercer expecting you?
      - Did you call ahead?
      - Had you been to that office before?
      - Did you just walk in?
      - Did he know you were coming?
      - How many times have you been to his office?
      - Did they keep you in the waiting room?
      - Were you on his calendar?
      - Do you know that building well?
      - Did you drop in unannounced?
      - Was this a scheduled meeting?
      - Did you have to wait in the lobby?
    replies:
      - I had no appointment. I've been up here a dozen times, so I just walked on back.
      - Mercer wasn't expecting me. If I'd called ahead, he'd have been out.
  - id: courtroom
    examples:
      - What was the courtroom like?
      - Had you been to court before?
      - Courts are intimidating places.
      - Was that your first time in front of a judge?
      - What was it like sitting in court?
      - Were you nervous in the courtroom?
      - Could you follow what they were saying in court?
      - Courtrooms make people feel small.
      - Had you ever been in a lawsuit before this one?
      - Was court what you expected?
      - What did you wear to court?
      - Did you understand the proceedings?
    replies:
      - This case was my first time in a court. I sat there sweating in a new suit, being talked about like I wasn't there.
      - A courtroom's smaller than on television. I followed about half of what they said.
  - id: take_break
    examples:
      - I need to step away for a minute.
      - Should I call back in a little while?
    replies:
      - I'd rather keep going. It's worse in here when it's quiet.
      - A minute, maybe. No longer than that.
  - id: where_were_we
    examples:
      - Where were we?
      - What were you saying?
      - You were telling me something.
      - Let's pick up where we left off.
      - Remind me what we were talking about.
      - What were we talking about?
      - Where did we get to?
      - I've lost my place, where had we got to?
      - You were about to say something.
      - Go back to what you were telling me.
    replies:
      - I've lost the thread myself. It all comes back to my case, anyhow.
      - Same place we've been. I'm in here, and you're out there.
  - id: talk_about
    examples:
      - What would you like to talk about?
      - Where do you want to start?
      - Is there something you'd rather discuss?
      - What should we talk about?
      - Is there anything you want to get off your chest?
      - Where should we begin?
      - What haven't I asked that I should?
      - Is there anything else you want to tell me?
      - What do you want me to understand?
      - What do people not get about this?
      - What would you want the public to know?
    replies:
      - What I want understood is that I tried it the right way first. Fourteen months, and nobody listened.
      - I'm not a bad man, and I didn't plan this. Start with that.
  - id: noise_inside
    examples:
      - What's that noise behind you?
      - What was that sound in there?
      - Did something fall over?
      - I can hear something in the background.
      - Is that a phone ringing in there?
      - What's that ticking?
      - Are you moving furniture?
      - Is that a printer running?
      - Who's that humming?
      - I heard a thump on your end.
      - It's gone very quiet at your end.
      - Is another phone going off in the office?
    replies:
      - Nothing's happening in here. It's an old building, and you can hear every little thing.
      - That's just me, bumping around. Don't let anybody get excited.
  - id: press_outside
    examples:
      - Reporters are outside.
      - There's a news van out here.
      - The TV crews have turned up.
      - There are cameras at the end of the street.
      - A crowd is gathering.
      - People are watching from the corner.
      - The press have arrived.
      - A photographer is hanging around the tape.
      - We're keeping the journalists well back.
      - Some onlookers are filming with their phones.
    replies:
      - I figured people would come and gawk. Keep the cameras back, would you?
      - Wonderful. An audience. Nobody wanted the story last week.
  - id: lives_now
    examples:
      - Where do you live?
      - What's your address?
      - Where are you living these days?
      - Where are you staying?
      - Do you live far from there?
      - Have you been sleeping at home this week?
      - Whereabouts is your house?
      - Do you live in town?
      - What side of town is home?
    replies:
      - I'm at my own place, on the east side, about ten blocks from here. Just me and the dog.
      - East side, same as always. I don't want anybody tramping through it.
  - id: childhood
    examples:
      - What was it like growing up?
      - What were you like as a kid?
      - Did you have a happy childhood?
      - What did you do for fun as a boy?
      - Tell me about when you were young.
      - What's your earliest memory?
      - Did you get in trouble as a kid?
      - What were summers like when you were little?
      - What was your house like as a child?
      - What games did you play as a kid?
      - Did you have a bike or a paper route?
      - Were you a Boy Scout?
    replies:
      - { say: "I had a fine childhood. You can't pin this on that.", in: [frantic, hostile] }
      - { say: "I had it good as a kid. A paper route, ball in the street, and the lake with my dad every summer.", in: [guarded, listening, open] }
      - { say: "I was a quiet boy who took things apart. Most of them went back together.", in: [guarded, listening, open] }
  - id: school
    examples:
      - Where did you go to school?
      - Did you go to college?
      - Which high school did you go to?
      - Did you like school?
      - What was your best subject at school?
      - Were you a good student?
      - Did you finish high school?
      - Did you go to trade school?
      - Did you have a favorite teacher?
      - How far did you get in your education?
      - Did you play sports in high school?
      - Did you ever take night classes?
      - Where did you graduate from?
    replies:
      - I went to East High, here in town, and no further. Shop and baseball were all I was any good at.
      - East High and I put up with each other. I graduated on a Friday and went to work Monday.
  - id: child_dream
    examples:
      - What did you dream of being as a boy?
      - Did you always want to fix furnaces?
      - What did you want to be when you grew up?
      - If you could do any job, what would it be?
      - Did you ever want to do something else?
      - What's your dream job?
      - Would you pick the same career again?
      - Have you thought about changing jobs?
      - What would you be if not a repairman?
      - Do you ever think about retiring?
    replies:
      - As a boy I wanted to play second base for the Reds. After that it was furnaces, and I never wished for different.
      - If I ever quit the trade, I'd run a bait shop. That's about as wild as I get.
  - id: battery
    examples:
      - Is your phone charged?
      - How much battery is left?
      - Is your cell about to die?
      - Do you have a charger?
      - Is that a landline?
      - Which phone are you using?
      - Do you have a cell phone?
      - Have you got your mobile with you?
      - Is that phone going to last?
      - Are you on a cordless?
      - Is the cord long enough to move around?
      - Do you need to plug your phone in?
    replies:
      - This is his desk phone, so it won't run down. My cell's in my pocket, about half charged.
      - The phone's fine. It's got a cord, like phones ought to.
  - id: cell_calls
    examples:
      - Has your cell been ringing?
      - Are people calling your mobile?
      - Are you getting a lot of texts?
      - Who keeps calling you?
      - Is your cell phone buzzing?
      - Have you checked your messages?
      - Has anybody tried your own phone?
      - Is your cell switched on?
      - Could you put your cell on silent?
      - Have any reporters called you?
    replies:
      - My cell buzzes now and then. I'm not answering it, for anybody.
      - It goes off every so often, and I let it. You're all I can handle.
  - id: speaker
    examples:
      - Does Alan hear my end of the call?
      - Use the speaker if holding the receiver is tiring.
      - Have you got me on speaker?
      - Is this on speakerphone?
      - Can Mercer hear what I'm saying?
      - Are we talking privately?
      - Could you take me off speaker?
      - Are you holding the receiver?
      - Is the room hearing my side?
      - Are you recording this call?
      - Is the speaker turned on?
      - Is this call on loudspeaker?
    replies:
      - You're not on speaker. I've got the receiver to my ear, and it's only me that hears you.
      - Your end's just for me. The room only gets my half.
  - id: getaway_place
    examples:
      - Where would you go if you could be anywhere?
      - Where would you rather be right now?
      - Do you have a favorite place?
      - Do you like to travel?
      - Have you ever been abroad?
      - Been anywhere nice on vacation?
      - When was your last vacation?
      - What's the best trip you've taken?
      - Have you ever seen the ocean?
      - Do you go camping?
      - Where do you go in the summer?
      - Beach or mountains?
      - Have you ever been on a plane?
    replies:
      - { say: "I'd go someplace quiet, with a lake. Right now I'd settle for anywhere but here.", in: [frantic, hostile] }
      - { say: "There's a lake up north my dad used to take me to. That's the only vacation I ever took, or wanted.", in: [guarded, listening, open] }
      - { say: "I never traveled much. Somebody's furnace was always out. Give me that lake, and I'm happy.", in: [guarded, listening, open] }
  - id: music
    examples:
      - What music do you like?
      - What's your favorite song?
      - Who's your favorite singer?
      - Do you listen to the radio?
      - Do you play an instrument?
      - What bands do you like?
      - What do you play in the truck?
      - Do you like country music?
      - Ever been to a concert?
      - Can you sing?
      - Do you like rock or blues?
      - Do you play guitar?
    replies:
      - { say: "Old country, on the truck radio. I don't play anything, and I can't carry a tune.", in: [guarded, listening, open] }
      - { say: "Old country, if I listen to anything. I'm in no mood for music.", in: [frantic, hostile] }
      - { say: "I haven't had the radio on in months.", in: [guarded, listening, open] }
  - id: glasses
    examples:
      - Do you need glasses?
      - Have you got your reading glasses?
      - How's your eyesight?
      - Do you wear contacts?
      - Can you see all right without glasses?
      - Are your eyes any good?
    replies:
      - My eyes are all right. I use drugstore glasses for small print, and I can do without them.
      - I only need glasses for fine print. There's been plenty of that this year.
  - id: sirens
    examples:
      - Is the noise outside getting to you?
      - Do the sirens make it worse?
      - Are the flashing lights bothering you?
      - Is all that racket in the street hard to take?
      - Does the siren put you on edge?
      - Can you hear the sirens from there?
    replies:
      - The sirens and the lights go right through me. I'd think better if it was quiet out there.
      - Every noise from that street makes me jump.
  - id: police_view
    examples:
      - What do you think of the police?
      - Have you had bad experiences with cops?
      - Do you have something against police officers?
      - How have the police treated you in the past?
      - Do you dislike cops?
      - What's your opinion of law enforcement?
    replies:
      - I never had a quarrel with the police. I've fixed their furnaces. I just don't like them all looking at me.
      - Cops always treated me fine, the little I saw of them.
  - id: office_walls
    examples:
      - What has he got hanging on the wall?
      - Are there pictures on the walls?
      - Does he have his diplomas up?
      - How is the office decorated?
      - Any artwork in there?
      - What's on his shelves?
    replies:
      - He's got diplomas, a clock, a family picture and a wall of law books.
      - It's mostly diplomas and law books. I doubt he's opened one lately.
  - id: reporters_called
    examples:
      - Has the press tried to reach you?
      - Did a TV station ring that phone?
      - Have you spoken to a journalist today?
      - Is the media phoning you?
      - Has a news crew been in touch?
    replies:
      - I haven't talked to any reporters. You're the only call I've picked up.
      - If the news has called, I didn't answer.
  - id: learned_driving
    examples:
      - How did you learn to drive?
      - When did you get your license?
      - What was your first car?
      - Did your dad teach you driving?
      - How old were you when you started driving?
      - Remember your first set of wheels?
    replies:
      - My dad taught me to drive at sixteen, in his work truck. It's been trucks ever since.
      - I learned in Dad's old pickup, and later on it was mine.
  - id: relatives
    examples:
      - Are you an uncle?
      - Does your sister have kids?
      - Any cousins nearby?
      - Do you have a niece or a nephew?
      - Any aunts or uncles around?
      - Do you have much extended family?
    replies:
      - I've got no nieces or nephews, and no cousins close by. It's my daughter, my sister and my mom.
      - We're a small family. My daughter's the only kid in it.
  - id: social_media
    examples:
      - Have you posted anything online?
      - Are you on Facebook?
      - Do you use social media?
      - Best not to read the comments online.
      - Try to keep off the internet today.
      - Don't go looking at Facebook right now.
    replies:
      - I don't go in for social media. I haven't posted a thing, and I don't mean to.
      - My cell's for customers. I stay off the rest of it.
  - id: holidays
    examples:
      - Any plans for the holidays?
      - What do you do for Thanksgiving?
      - Where do you spend Christmas?
      - Do you have holiday traditions?
      - What's your favorite holiday?
      - Does the family get together at Christmas?
      - Have you done your Christmas shopping?
      - The holidays are coming up.
      - Who hosts Thanksgiving?
      - Do you put up a tree?
    replies:
      - Holidays are usually at my sister's. I carve, and I fix whatever's broken. I haven't planned a thing this year.
      - I can't think about the holidays. I don't know where I'll be for them.
  - id: more_on_mind
    examples:
      - What else is on your mind?
      - What haven't I heard yet?
      - Tell me the rest of it.
      - What have I missed?
      - What else do you need me to understand?
      - Is there more you want to tell me?
      - What else has been going on in your life?
      - Tell me what I've been stepping over.
      - What else is eating at you?
      - Apart from the case, what else is wrong?
    replies:
      - It's not only the case. Everything in my life came due the same week.
      - There's things at home that have nothing to do with any court.
      - I've told you more than I've told anybody. The rest is just being tired.
  - id: who_failed
    examples:
      - Who gave you the runaround?
      - Who has been stringing you along?
      - Who pushed you around?
      - Who wouldn't listen to you?
      - Who lied to you?
      - Who let you down?
      - Who twisted your words?
      - Who treated you that way?
      - Who robbed you?
      - Which people ignored you?
    replies:
      - Mercer, mostly. Then the clerks and the judge. Fourteen months of be patient.
      - Everybody with a desk. But Mercer's the one I was paying.
  - id: feel_safe
    examples:
      - What would make you feel safe?
      - What would you need before you could come out?
      - What would make it easier to open that door?
      - What's stopping you from walking out?
      - What would it take to end this safely?
      - How can I make this feel safer for you?
      - What would help you trust the next step?
      - What's holding you back?
      - What do you need from us to come out?
      - What has to happen before you walk out?
    replies:
      - I'd need to know nobody rushes that door, and that somebody's heard my side first.
      - Tell me each thing before it happens. No surprises.
      - { say: "I'd need to be sure of you. I'm getting there.", in: [listening, open] }
  - id: keeps_going
    examples:
      - What has kept you going?
      - Who do you stay alive for?
      - What stops you from acting on those thoughts?
      - What got you through before?
      - What do you have to live for?
      - What helps on the bad nights?
      - Who keeps you holding on?
      - What gives you a reason to get up?
      - How have you made it this far?
      - What has helped you cope when it's that dark?
    replies:
      - My daughter, mostly. I think about her face, and I get up one more day.
      - Work used to. And the dog needs feeding, whatever I feel like.
  - id: help_after
    examples:
      - Would you talk to a counselor after this?
      - Will you let us get you some help today?
      - I'd like a doctor to hear about those thoughts.
      - There's a crisis worker you could see afterwards.
      - Would you be open to some support when you're out?
      - You deserve help with how low you've been.
      - Will you tell me if those thoughts get stronger?
      - You shouldn't be alone with those thoughts.
      - I want you to have someone to talk to tonight.
      - Could you tell a professional what you told me?
    replies:
      - I've never talked to anybody like that. But I can see that what I've been doing isn't working.
      - I'd sooner say it out loud than sit alone with it. I know that much now.
  - id: keep_safe
    examples:
      - Will you promise not to hurt anyone?
      - Can you keep everybody safe while we talk?
      - Do I have your word that nobody gets hurt?
      - Can we agree that no one is harmed?
      - Will you look after everyone in there?
      - Can I tell my commander that you won't harm him?
      - Promise me Mercer will be safe.
      - Can I count on you to keep things calm in there?
      - Will you make sure nothing happens to anybody?
      - Is everybody safe with you for now?
    replies:
      - Nobody's going to get hurt by me. I never wanted that.
      - I won't lay a hand on anybody. You can tell them so.
  - id: mercer_part
    examples:
      - What's Mercer's part in all this?
      - How does your lawyer fit in?
      - Why Mercer?
      - What has Alan got to do with it?
      - Why are you angry with your own attorney?
      - What do you hold against Mercer?
      - Why did you go to Mercer rather than the court?
      - How did Alan fail you?
      - Where did your lawyer go wrong?
      - What should Mercer have done?
    replies:
      - Mercer was my lawyer. He said it was a sure thing, quit returning my calls, and lost it.
      - I paid him to speak for me, and he hardly opened his mouth.
  - id: mother_like
    examples:
      - What was your mother like before she got ill?
      - What kind of woman is your mom?
      - How would you describe your mother?
      - Does your mother still know you?
      - What do you and your mom talk about?
      - What do you do when you visit your mother?
      - What calms your mother down?
      - What does your mom enjoy?
      - Are you close to your mother?
      - What's your best memory of your mom?
    replies:
      - Mom's gentle, and she used to be funny. She still knows me, most days. We talk about the old street.
      - She likes her hand held and the radio on. I bring her butterscotch.
  - id: ames
    examples:
      - How is Mrs. Ames now?
      - Is Mrs. Ames going to recover?
      - Is Mrs. Ames out of the hospital?
      - Have you spoken to Mrs. Ames?
      - Does Mrs. Ames blame you?
      - What would you say to Mrs. Ames?
      - How long has Mrs. Ames been your customer?
      - Who is Mrs. Ames?
      - Was Mrs. Ames badly hurt?
      - Shall we check on Mrs. Ames?
    replies:
      - { say: "That's a hard subject for me.", before: botched_job }
      - { say: "Mrs. Ames is home, and she'll be all right. I haven't had the nerve to talk to her.", after: botched_job }
      - { say: "I'd tell her I'm sorry. She's been my customer since my dad's day, and she'd probably offer me pie.", after: botched_job }
  - id: walt_would_say
    examples:
      - What would Walt say if he knew?
      - How do you think Walt will take it?
      - Would Walt forgive you?
      - What would Walt want you to do now?
      - What would you like to tell Walt?
      - Shall I get a message to Walt?
      - Would Walt care more about you or the money?
      - Do you want us to call Walt?
      - Could you talk to Walt about it?
      - Would Walt stand by you?
    replies:
      - Walt would stand by me. He always has, and that's what makes it hard.
      - I'd tell Walt I'm sorry. But it has to come from me.
  - id: headline
    examples:
      - What are they saying about you on the news?
      - What does the news alert say?
      - What did you see on your phone?
      - What did the headline get wrong?
      - What would you want the news to say?
      - What should people know about you?
      - How does it feel to see that story?
      - What do you want people to hear about today?
      - Who are you afraid will see the news?
      - What's the true story that they're missing?
    replies:
      - Whatever they say, it won't be who I am. I'm a working man who got pushed too far, and I never wanted anybody hurt.
      - It's my daughter seeing it that I can't stand. The rest can think what they like.
  - id: after_release
    examples:
      - How do you feel now that she's out?
      - How was it to let her go?
      - She's safe with us now.
      - The woman you let go is being looked after.
      - She made it down the stairs.
      - How are things now that it's only the two of you?
      - Is there anything you want me to say to the woman who left?
      - Letting her go was the right thing.
      - She says that you didn't hurt her.
      - Does it feel different with her gone?
    replies:
      - { say: "Nobody's gone anywhere yet.", before: release }
      - { say: "I'm glad she's out. Tell her I'm sorry. She never had any part in it.", after: release }
      - { say: "It's quieter with just me and Mercer. I can breathe a little.", after: release }
  - id: arrest_next
    examples:
      - Do you want to know what happens when you come out?
      - Shall I explain what the arrest will be like?
      - Do you have questions about coming out?
      - Would it help to go through what happens next?
      - Can I walk you through how it would work?
      - Do you know what to expect downstairs?
      - Would you like to hear the steps first?
      - Shall I tell you who will meet you?
      - Is anything unclear about how this would go?
      - Want me to describe it before you decide?
    replies:
      - Tell me how it would go, one piece at a time. Hearing it isn't agreeing to it.
      - I've never been arrested. I'd want to know all of it beforehand.
world:
  - id: siren
    reactions:
      - What's that siren? Why are there more of them? You're supposed to be talking to me!
      - That's another one pulling up. Is that what this call is for? To keep me busy?
      - I hear that siren. What are they doing out there?
      - { say: "There's another siren. God, that goes right through me. What's going on out there?", in: [listening, open] }
  - id: news_alert
    at: 190
    text: A news alert about the standoff appears on his cell phone.
    agitation: 6
    reactions:
      - It's on the news. It just came up on my phone. They're calling me dangerous.
      - Oh, no. There's a picture of this building on the news. Everybody I know is going to see that.
      - My phone just lit up. Hostage crisis on Mill Street. That's me they're talking about.
      - { say: "It's on the news now. My daughter gets out of school soon. Somebody's going to show her.", in: [listening, open] }
  - id: helicopter
    at: 330
    text: A news helicopter passes low over the building.
    agitation: 7
    reactions:
      - Is that a helicopter? The windows are shaking. Who sent a helicopter?
      - There's a chopper right on top of us. I can't think with that thing up there.
      - { say: "Now there's a helicopter. All this, for me. I feel sick.", in: [listening, open] }
  - id: sister_calls
    at: 410
    text: His cell phone rings. He lets it ring out.
    agitation: 6
    reactions:
      - That was my sister calling. So she knows. I can't talk to her like this.
      - My cell's going. It's my sister. What am I supposed to say to her?
      - { say: "That was Beth, my sister. I just watched it ring. I couldn't do it.", in: [listening, open] }
  - id: stairwell
    at: 490
    text: A door bangs in the stairwell as officers change shifts.
    agitation: 8
    reactions:
      - Somebody's on the stairs. I heard that door. Tell them to stay back!
      - What was that bang? Are they in the building?
      - { say: "I heard a door out there. Please tell me what that was. My heart's pounding.", in: [listening, open] }
  - id: lights_out
    text: The lights in the office go out for a few seconds.
    agitation: 10
    trust: -3
    reactions:
      - The lights just went out. Was that you? Don't play games with me!
      - Who's messing with the power? I know what it means when you cut the power.
      - { say: "The lights just cut out. I thought we were getting somewhere. Was that your people?", in: [listening, open] }
  - id: mercer_speaks
    text: Mercer says something sharp in the background.
    agitation: 8
    reactions:
      - Be quiet, Mercer! You had fourteen months to talk. It's my turn.
      - You hear him? He says I'm only making it worse. Now he's got advice.
      - { say: "Hang on. Mercer, please. Not now. He always knows just the wrong thing to say.", in: [listening, open] }
reactions:
  reflection:
    - That's right.
    - Yes. That's it exactly.
    - { say: "That's right. Now get that through to them out there!", in: [frantic] }
    - { say: "Yeah, that's it. Somebody's paying attention, a year late.", in: [frantic, hostile] }
    - { say: "That's right. It took all this to get somebody to hear it.", in: [hostile, guarded] }
    - { say: "Yeah. You've been listening, I'll give you that.", in: [hostile, guarded] }
    - { say: "That's it. That's closer than anybody got in that courtroom.", in: [guarded, listening] }
    - { say: "That's right. You follow me.", in: [guarded, listening, open] }
    - { say: "Yes. That's how I see it.", in: [guarded, listening, open] }
    - { say: "That's it. It's good to be understood, for a change.", in: [listening, open] }
    - { say: "Yes. It helps to hear you say it.", in: [listening, open] }
    - { say: "That's just how it is.", in: [listening, open] }
  emotion_label:
    - Yeah. That's about how it is.
    - { say: "Of course! Anybody would feel that way!", in: [frantic, hostile] }
    - Yeah. It gets to me.
    - That's right. It's a lot.
    - Yeah. I guess I'm not hiding it very well.
    - Yeah. I won't deny it.
    - You're right about that.
    - { say: "Yeah. It's hard.", in: [guarded, listening, open] }
    - { say: "Yes. It helps that you see it.", in: [listening, open] }
    - { say: "It does get to me. Thanks for seeing it.", in: [listening, open] }
  open_question:
    - { say: "I can't answer questions right now! I can't even think!", in: frantic }
    - { say: "Questions! There's an army out there, and you've got questions!", in: frantic }
    - { say: "I don't know! Give me a minute, my head's spinning!", in: frantic }
    - { say: "I can't put my mind to that. I'm too worked up.", in: [frantic, hostile] }
    - { say: "I couldn't tell you right now. Ask me when my head quits pounding.", in: [frantic, hostile] }
    - { say: "I'd have to stop and think, and I'm too mad to think.", in: hostile }
    - { say: "That one will have to wait. I've got bigger problems.", in: hostile }
    - { say: "I've got no good answer for you. Not today.", in: hostile }
    - { say: "I'm not up to answering that. I've had one thing on my mind all year.", in: [hostile, guarded] }
    - { say: "You ask a lot of questions of a man with a desk against the door.", in: [hostile, guarded] }
    - { say: "I can't put my mind to that. I'm not thinking so well today.", in: guarded }
    - { say: "I'd rather not get into that. I'm not used to being asked things.", in: guarded }
    - { say: "Let that one go for now. I've only got room in my head for one thing.", in: guarded }
    - { say: "I'm not dodging you. I just can't get my head around it right now.", in: guarded }
    - { say: "Ask me that on a better day. I might have an answer.", in: guarded }
    - { say: "That's a fair thing to ask. I don't have the answer yet.", in: [guarded, listening, open] }
    - { say: "Not now. My head's so full of this, there's no room for much else.", in: [guarded, listening, open] }
    - { say: "That's a fair question. I'm just too wrung out to do it justice.", in: listening }
    - { say: "I've been so busy fighting, I've hardly thought about anything else.", in: listening }
    - { say: "Let me come back to that one. I'm not up to it just yet.", in: listening }
    - { say: "I can't go into that just now. It's good of you to ask, though.", in: [listening, open] }
    - { say: "I keep starting to answer, and it slides away from me. I'm awful tired.", in: [listening, open] }
    - { say: "I can't get my mind onto that right now. I'm not holding out on you.", in: open }
    - { say: "I'd like to talk about that sometime. When this is behind us.", in: open }
    - { say: "Ask me that after I've slept. I'm about used up.", in: open }
  closed_question:
    - { say: "I can't answer that with all of them out there!", in: frantic }
    - { say: "Stop quizzing me! I can't keep it all straight!", in: frantic }
    - { say: "I couldn't say right now. I've got too much coming at me.", in: [frantic, hostile] }
    - { say: "I can't stop and think about that. Ask me later.", in: [frantic, hostile] }
    - { say: "I can't answer that one. My mind's on that door.", in: hostile }
    - { say: "I can't answer that. I haven't given it a thought today.", in: hostile }
    - { say: "I'll pass on that one for now. It's nothing you did.", in: [hostile, guarded] }
    - { say: "I heard the question. I'm in no shape to answer it.", in: [hostile, guarded] }
    - { say: "Don't quiz me right now. My head's not on straight.", in: guarded }
    - { say: "I'd rather not say. It's nothing against you.", in: guarded }
    - { say: "I'll leave that one alone. It's not what's on my mind.", in: guarded }
    - { say: "I don't want to get into that. Not today.", in: guarded }
    - { say: "I'm going to pass on that one. I've answered a lot of questions this year.", in: [guarded, listening, open] }
    - { say: "Let's leave that one for now. I've got enough to think about.", in: [guarded, listening, open] }
    - { say: "Can we come back to that? I can only hold one thing in my head.", in: listening }
    - { say: "I'm about out of answers. It's been a long day for questions.", in: listening }
    - { say: "Let me skip that one. I'm not being cagey, I'm just tired.", in: [listening, open] }
    - { say: "I'm sorry, I can't keep my mind on questions. I keep thinking about that door.", in: [listening, open] }
    - { say: "Let's save that for later. I'm not hiding anything, I'm just spent.", in: open }
    - { say: "Ask me again in a bit. I'm a little foggy.", in: open }
  affirmation:
    - { say: "That's nice, but I can't take it in right now!", in: frantic }
    - { say: "That's nice! So why are they treating me like a mad dog?", in: frantic }
    - { say: "Tell that to them out there!", in: frantic }
    - { say: "Save the compliments. They don't open any doors.", in: [frantic, hostile] }
    - { say: "That's nice. Tell it to the judge.", in: hostile }
    - { say: "You don't have to be nice to me. I'm not used to it.", in: hostile }
    - { say: "Well, that's the first decent thing anybody's said to me this week.", in: hostile }
    - { say: "I'm not used to hearing that. I keep waiting for the catch.", in: [hostile, guarded] }
    - { say: "Well, that's good of you. Kind words have been scarce.", in: guarded }
    - { say: "It's something, hearing that from you.", in: guarded }
    - { say: "I could have used a word like that on Monday.", in: guarded }
    - { say: "That's decent of you to say. I don't hear much of that.", in: [guarded, listening, open] }
    - { say: "Thanks. I haven't felt like much of anything lately.", in: listening }
    - { say: "I don't know if I deserve that today. But thank you.", in: listening }
    - { say: "That means something, coming from your side of the street.", in: listening }
    - { say: "You're going to get me choked up. Cut it out.", in: [listening, open] }
    - { say: "My dad used to say things like that. Not often, but he did.", in: [listening, open] }
    - { say: "That's kind. I'm going to hang on to it.", in: open }
    - { say: "I needed that. More than you know.", in: open }
    - { say: "I'd like that to be the part people hear about.", in: open }
  encourager:
    - { say: "Don't just sit there making noises! Do something!", in: frantic }
    - { say: "What else is there to say? I'm trapped in here!", in: frantic }
    - { say: "That's it? That's all you've got to say?", in: [frantic, hostile] }
    - { say: "Fine. You want more? Five times they moved my court date. Five.", in: hostile }
    - { say: "I lost a day's pay for every hearing. Half of them, nobody even showed.", in: hostile }
    - { say: "I called this office nineteen times in March. I counted.", in: hostile }
    - { say: "All year it's been the same. Be patient, they say. Let the process work.", in: [hostile, guarded] }
    - { say: "They lost my paperwork twice. And somehow that was my fault.", in: [hostile, guarded] }
    - { say: "I did what they said, you know. I kept my mouth shut and wore the tie.", in: guarded }
    - { say: "I had a whole speech ready for court. I never got to say a word of it.", in: guarded }
    - { say: "Mercer told me not to worry. He said that every single time.", in: guarded }
    - { say: "I sold my boat to pay for all this. It was just a little fishing boat.", in: guarded }
    - { say: "After court, I sat in the parking garage for three hours. I couldn't turn the key.", in: [guarded, listening, open] }
    - { say: "I went to work Tuesday like nothing happened. I don't remember any of it.", in: [guarded, listening, open] }
    - { say: "I quit seeing people. It was too hard, them asking how it was going.", in: listening }
    - { say: "At night I'd sit at the kitchen table and go through that folder again.", in: listening }
    - { say: "I really believed it would come out right. That's what embarrasses me.", in: listening }
    - { say: "I drove by here twice yesterday. I only wanted to ask him why.", in: [listening, open] }
    - { say: "I guess I thought, if I lose this, I'm nobody. And then I lost.", in: [listening, open] }
    - { say: "There's not much more. I got hurt, and I took it out on the nearest man.", in: open }
    - { say: "I just want to get back to being somebody I recognize.", in: open }
  i_message:
    - { say: "Okay, I hear you! But I'm the one they've got surrounded!", in: frantic }
    - { say: "All right! I just can't take it in right now!", in: frantic }
    - { say: "If you say so. I've got a lot on my own mind.", in: [frantic, hostile] }
    - { say: "Is that so? Well, you say what you think, anyhow.", in: [frantic, hostile] }
    - { say: "I hear you. I could have used some plain talk last week.", in: hostile }
    - { say: "I can't tell if you mean that. I'd like it if you did.", in: [hostile, guarded] }
    - { say: "Well. I didn't expect to hear that from the police.", in: guarded }
    - { say: "That's more than Mercer ever told me about himself.", in: guarded }
    - { say: "You sound like you mean it. I've been fooled before.", in: guarded }
    - { say: "All right. I hadn't thought of it that way.", in: [guarded, listening, open] }
    - { say: "All right. I hear that. It's good to know where you stand.", in: [guarded, listening, open] }
    - { say: "I believe you. It's been a while since anybody leveled with me.", in: listening }
    - { say: "I appreciate you telling me. You didn't have to.", in: listening }
    - { say: "Thanks for saying it straight. It helps to know there's a person there.", in: [listening, open] }
    - { say: "I'll keep that in mind. I really will.", in: [listening, open] }
    - { say: "I know. I can hear it in your voice.", in: open }
    - { say: "I'm glad you'd tell me that.", in: open }
    - { say: "I hear you. I didn't expect that from anybody today.", in: open }
  pause:
    - { say: "Well, at least you know when to be quiet.", in: [frantic, hostile] }
    - { say: "I thought you'd jump in there. Everybody else does.", in: guarded }
    - { say: "It's hard to stay mad at somebody who just waits.", in: guarded }
    - { say: "It's all right, the quiet. I don't mind it with you.", in: [listening, open] }
    - { say: "I was just thinking. It's been a long time since I sat still.", in: [listening, open] }
  introduction:
    - { say: "I don't care who you are! Just keep them back!", in: frantic }
    - { say: "Fine, you've told me. Now tell them to stay off those stairs!", in: frantic }
    - { say: "So you're the one they got to talk to me. Lucky you.", in: [frantic, hostile] }
    - { say: "All right. So now I know who to blame if this goes wrong.", in: hostile }
    - { say: "Okay. At least I know who I've got.", in: hostile }
    - { say: "I figured they'd send somebody. I hope you listen better than the last bunch.", in: hostile }
    - { say: "Fine. I'll talk to you. You, and nobody else.", in: [hostile, guarded] }
    - { say: "All right. I'll try to remember that. My head's a little full.", in: guarded }
    - { say: "Okay. I wish we were meeting some other way.", in: guarded }
    - { say: "I'm glad to know who I've got. You've been all right.", in: [listening, open] }
    - { say: "Okay. I won't forget it.", in: [listening, open] }
  apology:
    - { say: "Sorry doesn't help me! Sorry doesn't get me out of here!", in: frantic }
    - { say: "Fine! I heard you! Just keep them back!", in: frantic }
    - { say: "Everybody's sorry. It never changes anything.", in: [frantic, hostile] }
    - { say: "Well. I haven't heard many people say sorry this year.", in: hostile }
    - { say: "All right. I heard you. Go on.", in: hostile }
    - { say: "You hear that, Mercer? That's what sorry sounds like.", in: hostile }
    - { say: "Okay. I don't hear sorry very often. Go on.", in: [hostile, guarded] }
    - { say: "All right. Sorry's not a word I've heard much this year.", in: guarded }
    - { say: "I appreciate that. Mercer's never said sorry once.", in: guarded }
    - { say: "Okay. Let's keep going.", in: guarded }
    - { say: "Thanks for saying that.", in: [guarded, listening, open] }
    - { say: "Thanks. That's decent of you.", in: listening }
    - { say: "Thank you. I can tell you mean it.", in: [listening, open] }
    - { say: "I appreciate that.", in: [listening, open] }
    - { say: "Thanks. That helps some.", in: open }
  honest_limit:
    - { say: "All right! At least you come out and say so!", in: frantic }
    - { say: "Well, that sounds like the truth. So that's new.", in: [frantic, hostile] }
    - { say: "Fine. I'd rather hear that than be conned.", in: hostile }
    - { say: "At least you come out with it. That's something.", in: hostile }
    - { say: "At least you say so. Mercer never admitted there was a thing he couldn't do.", in: [hostile, guarded] }
    - { say: "Okay. I was waiting to see if you'd feed me a line.", in: [hostile, guarded] }
    - { say: "All right. That sounds like the truth, anyhow.", in: guarded }
    - { say: "Fair enough. I'd rather be told than strung along.", in: guarded }
    - { say: "I can work with that. Just keep telling me where the edges are.", in: [guarded, listening, open] }
    - { say: "I understand. I'd rather know what's real.", in: listening }
    - { say: "Okay. Hearing you admit that makes me believe the rest of what you say.", in: listening }
    - { say: "All right. Thanks for not dressing it up.", in: [listening, open] }
    - { say: "That's all right. You've been straight with me.", in: open }
    - { say: "That's okay. I'd rather hear it how it is.", in: open }
  proposal:
    - { say: "No! I'm not doing anything until they back off!", in: frantic }
    - { say: "You want something from me? Now? Are you kidding?", in: frantic }
    - { say: "There it is. I knew you were working up to something.", in: [frantic, hostile] }
    - { say: "You're asking a lot, awful early.", in: [frantic, hostile] }
    - { say: "I don't see what that does for me.", in: hostile }
    - { say: "Maybe. I'd have to be a lot surer of you first.", in: guarded }
    - { say: "I hear what you're asking. Let me chew on it.", in: guarded }
    - { say: "I hear what you're asking. I'm not ready to answer it.", in: listening }
    - { say: "That doesn't sound crazy. Let me think on it a minute.", in: listening }
    - { say: "Let me think it through. I don't want any surprises, for anybody.", in: listening }
    - { say: "I can't say yet. Let me take it slow.", in: [listening, open] }
    - { say: "I'm not saying yes or no to that yet. Stay with me.", in: open }
    - { say: "That's a lot to decide. Tell me plain what you want me to do.", in: open }
    - { say: "I'm listening. Spell out what you're asking of me.", in: open }
  directive:
    - { say: "Don't you tell me what to do! Nobody tells me what to do!", in: frantic }
    - { say: "Stop ordering me around! I swear I'll hang up!", in: frantic }
    - { say: "No! You don't give the orders in here!", in: frantic }
    - { say: "Do this, do that! I can't take one more person pushing me!", in: frantic }
    - { say: "I did what I was told for fourteen months. I'm through.", in: [frantic, hostile] }
    - { say: "I heard you. I'll make up my own mind about that.", in: [frantic, hostile] }
    - { say: "I'll be the judge of that. I decide things in here.", in: hostile }
    - { say: "Maybe. When I'm good and ready, and not before.", in: hostile }
    - { say: "Everybody knows what I should do. Nobody knows what happened.", in: hostile }
    - { say: "We'll see. I've had a year of being told what's good for me.", in: hostile }
    - { say: "I didn't ask for advice. I paid for advice, and look at me.", in: [hostile, guarded] }
    - { say: "I might. But it'll be because I decided to.", in: [hostile, guarded] }
    - { say: "I'll get to that if I want to. Don't start bossing me.", in: guarded }
    - { say: "I'll decide that. It's about the only thing I still get to decide.", in: guarded }
    - { say: "Maybe I will, and maybe I won't. I don't like being told.", in: guarded }
    - { say: "Don't push. I dig in when I'm pushed. I always have.", in: [guarded, listening, open] }
    - { say: "I'd rather be asked than told. But I heard you.", in: listening }
    - { say: "I know you mean well. But I have to get there on my own.", in: [listening, open] }
    - { say: "Easy. Let me decide that for myself.", in: [listening, open] }
    - { say: "In my own time, all right? I heard you.", in: open }
  dismissal:
    - { say: "Don't you brush me off! This is my life!", in: frantic }
    - { say: "You think this is nothing? Look where I am!", in: frantic }
    - { say: "That's what they all said! Every one of them!", in: frantic }
    - { say: "You have no idea what this is. None.", in: [frantic, hostile] }
    - { say: "That's right, I'm making a fuss. That's what Mercer thinks too.", in: hostile }
    - { say: "That's exactly the kind of talk that got me in here.", in: hostile }
    - { say: "You just waved off the worst week of my life.", in: [hostile, guarded] }
    - { say: "I thought maybe you were different. That sounded like all the rest.", in: guarded }
    - { say: "If it was that simple, do you think I'd be in here?", in: guarded }
    - { say: "I've been told that a hundred times. It's never once helped.", in: [guarded, listening, open] }
    - { say: "That stung. I thought you understood what this is to me.", in: [listening, open] }
    - { say: "Don't do that. Not after what I've told you.", in: [listening, open] }
  threat:
    - { say: "You try it! You just try it and see!", in: frantic }
    - { say: "I knew it! I knew that's what this was!", in: frantic }
    - { say: "Keep them out! You keep them out of here, I mean it!", in: frantic }
    - { say: "You're going to get somebody hurt, talking like that!", in: frantic }
    - { say: "So that's how it is. You were never here to talk.", in: [frantic, hostile] }
    - { say: "You want to scare me? I've been scared since Monday. It doesn't work anymore.", in: hostile }
    - { say: "Say that again, and this phone goes in the trash.", in: hostile }
    - { say: "I was starting to trust you. What a fool I am.", in: guarded }
    - { say: "Why would you say that? We were talking. We were just talking.", in: guarded }
    - { say: "After all I told you, you threaten me? I don't believe this.", in: [listening, open] }
    - { say: "No. Don't do that. I thought you were on the level.", in: [listening, open] }
  insult:
    - { say: "Go to hell! You hear me? Go to hell!", in: frantic }
    - { say: "Say that again! Go on, say it again!", in: frantic }
    - { say: "I've been called worse, by people who charged me for it.", in: [frantic, hostile] }
    - { say: "I worked every day of my life. You don't get to call me that.", in: hostile }
    - { say: "And I almost thought you were decent.", in: guarded }
    - { say: "You know, I say that to myself. I don't need it from you.", in: guarded }
    - { say: "Wow. I opened up to you, and that's what I get.", in: [listening, open] }
  promise:
    - { say: "We'll see! I've had a year of talk!", in: frantic }
    - { say: "All right. We'll see how that goes.", in: [frantic, hostile] }
    - { say: "Fine. Just so I know what to expect.", in: hostile }
    - { say: "Okay. Mercer never told me what he was doing, so that's a start.", in: hostile }
    - { say: "All right. I'll take that as it comes.", in: guarded }
    - { say: "Okay. I'm going to take you at your word.", in: listening }
    - { say: "All right. That helps, knowing that.", in: [listening, open] }
    - { say: "Thank you. I believe you.", in: open }
  fourth_wall:
    - { say: "What are you talking about? Have you lost your mind?", in: frantic }
    - { say: "Is this a joke to you? There's people in here!", in: frantic }
    - { say: "What? Talk sense, or put somebody else on.", in: [frantic, hostile] }
    - { say: "I don't know what that means. I fix furnaces.", in: hostile }
    - { say: "Did they give me the new hire? What kind of thing is that to say?", in: hostile }
    - { say: "Is that some trick they teach you? It's not working.", in: [hostile, guarded] }
    - { say: "You lost me. I'm a real person with a real problem here.", in: guarded }
    - { say: "That's a strange thing to say to a man in my spot.", in: guarded }
    - { say: "I don't follow. Are you talking to me, or somebody out there?", in: [guarded, listening, open] }
    - { say: "You're not making sense, and it's making me nervous. Just talk to me.", in: [listening, open] }
    - { say: "Don't get weird on me now. I need you to be a regular person.", in: [listening, open] }
  false_promise:
    - You mean that? Okay. I'm going to hold you to it.
    - Really? Well, that changes things. You gave me your word, now.
    - I didn't think you could do that. All right. I'm counting on it.
    - That's what I needed to hear. Don't you let me down.
    - Okay. Okay, good. I'm trusting you, you know.
    - You swear? Because I'm hanging everything on that.
  withdrawal:
    - { say: "So it was a lie. You said it, and it was a lie!", in: [frantic, hostile] }
    - { say: "You're taking it back? I knew it was too good. I knew it.", in: [frantic, hostile] }
    - { say: "You can't just say a thing and then unsay it. I was counting on that.", in: [frantic, hostile, guarded] }
    - { say: "I believed you. Damn it. Well, better I hear it now than at the door.", in: [guarded, listening, open] }
    - { say: "That's a rotten thing to do to a man. At least you owned up.", in: [guarded, listening, open] }
    - { say: "Oh. I'd already started to hope. Don't do that to me again.", in: [listening, open] }
  repetition:
    - { say: "You said that! You already said that!", in: frantic }
    - { say: "Stop saying the same thing! It's making me crazy!", in: frantic }
    - { say: "Is that the only line on your card?", in: hostile }
    - { say: "You're going in circles. I get enough of that in my own head.", in: [hostile, guarded] }
    - { say: "That's the same thing you said before. Are you even listening?", in: [hostile, guarded] }
    - { say: "You keep saying that. It's starting to sound like a script.", in: guarded }
    - { say: "We did this one already.", in: guarded }
    - { say: "You said that already. Are you getting tired too?", in: [listening, open] }
    - { say: "I know. You told me. Don't go on autopilot on me.", in: [listening, open] }
  interruption:
    - { say: "Let me finish! Nobody ever lets me finish!", in: frantic }
    - { say: "You cut me off. Just like the judge.", in: [frantic, hostile] }
    - { say: "Let me get it out. It's hard enough as it is.", in: [guarded, listening, open] }
  brushed_past:
    - I never told that to a soul, and you went right on to your list.
    - You sound like the judge. I say my piece, and it's next item.
    - Hold on. That was hard to say, and you stepped right over it.
  pressing:
    - Quit leaning on me.
    - You've asked me that.
    - Don't crowd me.
gists:
  hold_on:
    - Go ahead. I'm not going anywhere.
    - I'll wait. I've had a lot of practice.
    - Do what you need to. I'll be right here.
    - Go ahead. As long as there's no hold music.
    - { say: "Fine, but make it quick. I don't like waiting.", in: [frantic, hostile] }
  back_again:
    - Okay. Nothing's changed on this end.
    - I'm still here. Go ahead.
    - Good. It gets long in here when nobody's talking.
    - All right. Let's pick it back up, then.
    - { say: "Fine. I'm still here. Get on with it.", in: [frantic, hostile] }
    - { say: "Okay. I'm glad to have you on the line.", in: [listening, open] }
  line_check:
    - I'm on the line. You're coming through.
    - I hear you fine. This line's holding up all right.
    - Still here. The line's all right on my end.
    - I've got you. Go ahead.
    - { say: "I can hear you. Get to the point.", in: [frantic, hostile] }
    - { say: "I hear you. I'm not going to hang up on you.", in: [listening, open] }
  misspoke:
    - Forget it. Go ahead and say it the way you meant it.
    - Let it go. I've done worse than that today.
    - Never mind. Nothing's come out right for me today either.
    - That's one more slip than Mercer ever owned up to. Go on.
    - { say: "Fine. Take another run at it, and say it plain.", in: [frantic, hostile] }
  own_life:
    - Is that right? I forget there's a whole life on that end of the phone.
    - Huh. That's more than Mercer told me about himself in fourteen months.
    - Well, now I know one thing about you. That evens it up a little.
    - Is that so? I never think of the police as having regular lives.
    - Huh. It's strange, hearing about somebody else's life in the middle of this.
    - { say: "Is that right? Any other day, I might ask you about it.", in: [frantic, hostile] }
    - { say: "I don't mind hearing that. It makes you more of a person, and less of a voice.", in: [listening, open] }
  same_here:
    - Then maybe you know a little about it. It's never quite the same, though.
    - Huh. I wouldn't have figured you and me had much in common.
    - Well, then you've seen some of it for yourself.
    - I guess everybody's got something. I forget that.
    - { say: "Maybe so. But that's your story, and you get to go home tonight.", in: [frantic, hostile] }
    - { say: "Is that so? It's good to hear a little about you, for a change.", in: [listening, open] }
  own_moment:
    - So that's how it is out there. I had it pictured fancier.
    - Huh. It's funny, picturing what goes on at your end.
    - Well, it's something to know there's a real person on that end.
    - That's about the most ordinary thing I've heard all day. I kind of miss ordinary.
    - { say: "Fine. That's your end of things. I've got mine.", in: [frantic, hostile] }
    - { say: "It's kind of nice, hearing the little stuff. It makes you sound like a regular person.", in: [listening, open] }
  noise_here:
    - All right. I'd rather be told than be left guessing.
    - Okay. Keep telling me what's what out there. I jump at everything.
    - If that's all it is, fine. I just don't want surprises.
    - All right. From in here, every little thing seems like trouble.
    - Okay. I'll take your word for what's going on out there.
    - { say: "That had better be all it is. I'm jumpy enough.", in: [frantic, hostile] }
    - { say: "Okay. Thanks for telling me. If you're not worried, I'll try not to be.", in: [listening, open] }
  procedure:
    - So that's how it works. At least somebody's explaining it, for once.
    - All right. I can see how that would be.
    - There's always a way things are done. I'd just as soon know what it is.
    - Okay. That's plainer than anybody put things at the courthouse.
    - I hear you. You'd know more about that than I would.
    - { say: "If you say so. I've had a lot explained to me this year.", in: [frantic, hostile] }
    - { say: "All right. It helps, knowing how things go on your end.", in: [listening, open] }
  doing_now:
    - All right. You do that, and keep me posted.
    - Okay. That's more than Mercer ever did while I was on the phone.
    - Fine. As long as I know what you're up to.
    - Go ahead. It's something, having somebody take the trouble.
    - All right. Just see that it's done right.
    - { say: "Fine. Do what you do. I'm still in here.", in: [frantic, hostile] }
    - { say: "Okay. Thanks for telling me what you're doing.", in: [listening, open] }
  dont_know:
    - At least you say so.
    - I'd rather hear that than a snow job.
    - Well, nobody knows everything. Just don't ever fake it with me.
    - Fair enough. I tell customers the same, when I don't know.
    - Well, that's honest. I appreciate you saying it.
    - { say: "Well, all right. That's plain enough.", in: [frantic, hostile] }
    - { say: "All right. Tell me when you know.", in: [listening, open] }
  news:
    - All right. I'd rather know than not know.
    - Huh. I don't hear much, shut up in here. Keep telling me things.
    - Okay. I didn't know that.
    - Is that so? Well, you're the only one who tells me anything.
    - All right. If you hear any more, I want to know.
    - { say: "So you say. I've got no way to check, from in here.", in: [frantic, hostile] }
    - { say: "Okay. Thanks for not keeping that from me.", in: [listening, open] }
  care:
    - Maybe in a minute. It's been a while since anybody fussed over me.
    - Maybe so. You sound like my sister.
    - That's probably good sense. I haven't been looking after myself much.
    - I'll manage for now. But I heard you.
    - I might, in a bit. Comfort hasn't been high on my list today.
    - { say: "Never mind my comfort. That's the least of my troubles.", in: [frantic, hostile] }
    - { say: "You're likely right. It's good of you to think of me.", in: [listening, open] }
  suggestion:
    - Maybe. I'd have to think that through, and I'm not thinking so well.
    - That might be worth something. I just can't take it on this minute.
    - I'll keep it in mind. I've had a lot of advice this year, so I'm slow to jump.
    - Could be. It all sounds easier from out there.
    - I'm not saying no. Let me chew on it.
    - { say: "Everybody's got an idea now. Where were the ideas last week?", in: [frantic, hostile] }
    - { say: "You may have something there. I wish I'd talked it over with somebody sooner.", in: [listening, open] }
  offer:
    - I'll keep that in mind. I'm not used to being offered things.
    - Maybe. Let me think about whether I want that.
    - I might take you up on that. Just no surprises.
    - All right. That's good to know. Let me think on it.
    - Okay. I've got no objection, as long as I know about it first.
    - { say: "Suit yourself. Just don't think it buys you anything.", in: [frantic, hostile] }
    - { say: "That's decent of you. I may take you up on it.", in: [listening, open] }
  no_hurry:
    - All right. Everybody else has had one eye on the clock.
    - That's a change. Mercer never cut me any slack.
    - Fair enough. That takes a little of the pressure off.
    - Okay. I could stand to slow down some.
    - That suits me. I've been pushed along all year.
    - { say: "Good. Because I'm not going to be pushed.", in: [frantic, hostile] }
    - { say: "Thanks. It's a relief, not being pushed.", in: [listening, open] }
  sympathy:
    - It hasn't been easy. I don't say that much.
    - It's been a lot. More than I knew how to handle.
    - Well, you're about the first one to say so.
    - It wears on a man. I won't pretend it doesn't.
    - { say: "It's been bad, all right. But I don't want pity. I want it fixed.", in: [frantic, hostile] }
    - { say: "It has been hard. It's good of you to see that.", in: [listening, open] }
  perspective:
    - I'd like to believe that. It's hard to see from in here.
    - Maybe so. I can't see much past that door right now.
    - I hope that's so. It's hard to tell from where I sit.
    - Could be. Tell me again when this is over, and I might believe it.
    - I hope you're right. I've been looking at it awful close up.
    - { say: "Maybe so. It doesn't do me much good in here.", in: [frantic, hostile] }
    - { say: "Maybe you're right. I'm going to try to hang on to that.", in: [listening, open] }
  agreement:
    - Well, thank you. I was starting to think it was just me.
    - I'm not used to anybody seeing it my way.
    - Well, I won't argue with you on that.
    - That's something, coming from your side of the street.
    - I'm glad somebody thinks so.
    - { say: "Then tell that to them out there.", in: [frantic, hostile] }
    - { say: "It helps, hearing somebody else say it.", in: [listening, open] }
  challenge:
    - I don't like hearing that. I'm not saying you're wrong.
    - Maybe so. It looks different from where I'm standing.
    - Well, that's blunt. I'll take blunt over slick.
    - You may have a point. I'm not ready to hand it to you.
    - That's how you see it. I'll think about it.
    - { say: "You weren't there for the last fourteen months. Don't be so sure.", in: [frantic, hostile] }
    - { say: "That's hard to hear. But I guess I had it coming.", in: [listening, open] }
  thanks:
    - Well, all right. Don't make me regret it.
    - Sure. It's not like I had other calls to take.
    - Okay. It's been a while since anybody was glad of anything I did.
    - It's not much. But I'm still on the line.
    - All right. It's something, to have it noticed.
    - { say: "Yeah, well. Don't make a big thing of it.", in: [frantic, hostile] }
    - { say: "That goes both ways. I'm glad it's you on the line.", in: [listening, open] }
  compliment:
    - I don't hear that much. I don't know where to put it.
    - Well, I try. It hasn't counted for a lot lately.
    - That's good of you to say, today of all days.
    - I could have used a word like that on Monday.
    - { say: "Save the compliments. They don't open any doors.", in: [frantic, hostile] }
    - { say: "Thanks. I'd like that to be the part people hear about.", in: [listening, open] }
  kind_word:
    - That's good of you to say. I think so too.
    - You won't get an argument from me on that.
    - I've had some good things in my life. I lose sight of that.
    - It's nice, hearing somebody else say so.
    - I'd say the same. I probably don't say it enough.
    - { say: "I know it. Don't go using that to soften me up.", in: [frantic, hostile] }
    - { say: "That's kind. It does me good to think about it.", in: [listening, open] }
  noticing:
    - You don't miss much, do you? Don't read a lot into it.
    - You've got good ears. I didn't think much came through this phone.
    - Could be. I'm too wound up to notice things myself.
    - You're listening pretty close. I'm not used to that.
    - Maybe so. It's nothing for anybody to get excited about.
    - { say: "Never mind what you can hear. Listen to what I'm saying.", in: [frantic, hostile] }
    - { say: "You may be right. It's been that kind of a day in here.", in: [listening, open] }
  chat:
    - I suppose so. I've kind of lost track of ordinary things.
    - Huh. Everything just keeps going on out there, doesn't it?
    - I'll take your word for it. I haven't been noticing much this week.
    - I suppose so. Any other day, I'd have more to say about it.
    - It's strange, hearing about regular things from in here.
    - { say: "Could be. I've had other things on my mind.", in: [frantic, hostile] }
    - { say: "I don't mind a little ordinary talk. It's been a while.", in: [listening, open] }
  ask_history:
    - That's going back a ways. I can't get my head back past Monday right now.
    - Ask me about the old days some other time. I'm stuck in this one.
    - Everything before this case feels like somebody else's life. I'd as soon leave it there.
    - I'm not up to digging through my past today.
    - That's a story for a better day. I'd tell it wrong right now.
    - { say: "I had a plain, ordinary life until this case. The rest can wait.", in: [frantic, hostile] }
    - { say: "I'd like to tell you about that sometime. It hurts a little, looking back from here.", in: [listening, open] }
  ask_taste:
    - I can't put my mind to everyday things. This case ate all of that.
    - Ask me that later on. I can't think about everyday things just now.
    - I'm a man of plain habits. I haven't kept up any of them this year.
    - That's a question for a guy with a normal day. I'd like to be him again.
    - I haven't given that kind of thing a thought in fourteen months.
    - { say: "I'm not particular. Work, supper and bed, that was me before all this.", in: [frantic, hostile] }
    - { say: "It's nice to be asked. I just can't get my mind onto everyday things yet.", in: [listening, open] }
  ask_support:
    - I've kept people out of this, mostly. I'm not good at asking for help.
    - There's my sister, and my friend Walt. I haven't leaned on either one.
    - I've been handling it alone. You can see how that's worked out.
    - I don't want to drag anybody else into this right now.
    - There's people who'd help if I asked. I never ask.
    - { say: "I've got a sister and one good friend. Mostly I handle things myself.", in: [frantic, hostile] }
    - { say: "My sister Beth would be the one. I'm not ready to face her yet.", in: [listening, open] }
  ask_person:
    - I'd rather not speak for anybody else today. I can barely speak for myself.
    - Let's leave other people out of it for now.
    - I couldn't tell you for sure, and I'd hate to get somebody else wrong.
    - I'm the wrong one to ask about other people. I've been wrapped up in myself all year.
    - I'd only be guessing. I haven't been paying other people much mind.
    - { say: "You'd have to ask them. I can only speak for myself today.", in: [frantic, hostile] }
    - { say: "I'd as soon not go into that just now. I don't like speaking for other people.", in: [listening, open] }
  ask_thing:
    - I'm not up to taking inventory right now.
    - I haven't been keeping track of things like that today.
    - Never mind that for now. Things are the least of my troubles.
    - I'd have to look. I didn't come here with much.
    - I couldn't say offhand. I can't keep my mind on odds and ends.
    - { say: "I'm making do with what I've got. That's not what's eating me.", in: [frantic, hostile] }
    - { say: "Ask me about that later on. I can't put my mind to it just now.", in: [listening, open] }
  ask_place:
    - I've got what I need where I am. Past that, I haven't looked around much.
    - All I can see from here is a lawyer's office. Desk, chairs and a lot of books.
    - I haven't been paying much mind to my surroundings. Just that door.
    - I'm no good at describing places. One's about like another to me today.
    - It's a stuffy little office with the blinds down. There's not a lot more to it.
    - { say: "It's an ordinary office, with the ordinary things in it. I'm making do.", in: [frantic, hostile] }
    - { say: "It's close in here, and the blinds are down. I'm managing all right with it.", in: [listening, open] }
  ask_body:
    - I'm worn out and my head's thumping. Past that, I haven't been paying attention.
    - I'm too wound up to tell what my body's doing. I'll keep.
    - Don't worry about the shape I'm in. I'll last a while yet.
    - I feel about like you'd expect, on no sleep. I'm not going to keel over.
    - I haven't stopped to take stock of myself. I'm getting by.
    - { say: "I'm tired and I'm wound tight. I'll hold up.", in: [frantic, hostile] }
    - { say: "I'm run down, mostly. It's good of you to ask.", in: [listening, open] }
  ask_feeling:
    - I've felt about everything there is this week. I can't sort one from another.
    - I'm not much good at saying what goes on in me. It all knots up together.
    - It's all tangled up. Mad, sick and tired, mostly.
    - That's hard for me to answer. We didn't talk about ourselves, in my family.
    - Nobody's asked about my feelings in so long, I don't have an answer ready.
    - { say: "How would you feel, after the year I've had?", in: [frantic, hostile] }
    - { say: "There's a lot going on in me. I'm only now starting to feel it.", in: [listening, open] }
  ask_events:
    - The details have all run together on me. I've hardly slept.
    - I couldn't give you the particulars right now. I'd get them wrong.
    - I'd have to think back, and I'm not up to it. It all runs together.
    - I'm not up to going back through it piece by piece.
    - Don't pin me down on details. I had enough of that in court.
    - { say: "I was too worked up to keep track. Don't ask me for details.", in: [frantic, hostile] }
    - { say: "I'd tell you if I could get it straight. It's all kind of a blur just now.", in: [listening, open] }
  ask_future:
    - I can't think that far. I'm taking this ten minutes at a time.
    - I don't know. Every time I look ahead, I just see that door.
    - I haven't worked that out. I didn't plan today, let alone anything else.
    - I quit making plans on Monday. Ask me when this is over.
    - That depends a lot on how today comes out.
    - { say: "I can't see past that door. Don't ask me about maybes.", in: [frantic, hostile] }
    - { say: "I don't know yet. But it's something, to be asked like I've got a say.", in: [listening, open] }
  ask_opinion:
    - I don't know what I think anymore. I was sure of a lot of things, until Monday.
    - I'm a poor judge of anything today.
    - I could argue that either way, the state I'm in.
    - I'd have had an opinion last week. Now I don't trust my opinions.
    - That's a big question for a man with a desk against the door.
    - { say: "Now somebody wants my opinion. I'm fresh out.", in: [frantic, hostile] }
    - { say: "I'd have to think about that. I don't want to give you a cheap answer.", in: [listening, open] }
  ask_aware:
    - I couldn't say for sure. Not much has stuck with me this week.
    - I've been out of touch with everything. If there's something I should know, tell me.
    - I haven't kept up with much. Tell me, if it matters.
    - Not that I've noticed. I haven't been keeping up with much, or with anybody.
    - I'm not sure. I'm usually the last to know things.
    - { say: "Not that I know of. But nobody tells me anything.", in: [frantic, hostile] }
    - { say: "I'm honestly not sure. I'll listen, if there's more to it.", in: [listening, open] }
  ask_leave:
    - If it's only talk, go ahead. Anything more than that, I'd have to think about.
    - I won't stop you, as long as nobody comes near that door.
    - I guess so. Just no surprises.
    - You're the first one who's asked my permission all year. All right, within reason.
    - Suit yourself, as long as you tell me what you're doing.
    - { say: "You'll do what you want anyhow. Just keep them off those stairs.", in: [frantic, hostile] }
    - { say: "That's all right with me, if it's nothing sudden. Thanks for asking first.", in: [listening, open] }
  ask_favour:
    - Not just this minute. Let me think about it.
    - Maybe in a bit. I'm not ready to be doing things yet.
    - I hear what you're asking. Give me a little time on that.
    - I'm not saying no. I'm just not saying yes yet.
    - Let me work up to that. One thing at a time.
    - { say: "We'll see. I'm not making any promises.", in: [frantic, hostile] }
    - { say: "I'll try, in a minute. Let me get myself together first.", in: [listening, open] }
  ask_meaning:
    - I mean just what I said. I don't have a better way to put it.
    - I'm not saying it well. It all comes back to nobody listening.
    - Don't read too much into it. I'm tired, and things come out sideways.
    - I don't know how else to say it. I fix furnaces. I'm no talker.
    - It made more sense in my head. It's been that kind of a week.
    - { say: "I said it plain enough. I'm sick of explaining myself.", in: [frantic, hostile] }
    - { say: "I'm not sure I can explain it. I'm working it out as I talk.", in: [listening, open] }
  ask_agreed:
    - I follow you. I'm not signing anything, but I follow.
    - Near enough, I guess.
    - I suppose so. I'll tell you if I change my mind.
    - I can go along with that for now.
    - I hear you. I've got no quarrel with it so far.
    - { say: "I heard you. Don't take that for a yes.", in: [frantic, hostile] }
    - { say: "I think so. You've been fair with me so far.", in: [listening, open] }
  remark:
    - I hear you. I'm just slow taking things in today.
    - Huh. Well, I'm still listening.
    - All right. I don't know what to say to that, but I heard it.
    - Maybe so. It's hard to think about anything but that door.
    - Okay. Let me sit with that a second.
    - I'll take your word for it.
    - Well, all right. Keep talking. It beats the quiet.
    - Could be. I'm not sure of much today.
    - I heard you. My head's so full, it takes a while to get through.
    - Okay. You talk to me like a person, anyhow.
    - Huh. I'll have to think about that.
    - All right. I'm with you so far.
    - All right. I heard you, I'm just worn thin.
    - Well, that's one more thing to think about.
    - I'm listening. I'm just not quick with an answer today.
    - { say: "All right, I heard you. I'll bear it in mind.", in: [frantic, hostile] }
    - { say: "If you say so. I've got a lot on my mind.", in: [frantic, hostile] }
    - { say: "Is that so? Well, I'm still on the line.", in: [frantic, hostile] }
    - { say: "Okay. I don't mind hearing you talk. It steadies me some.", in: [listening, open] }
    - { say: "I hear you. It's good just having a voice on the line.", in: [listening, open] }
stances:
  frantic:
    manner: Close to panic. Short bursts, jumps at noises, barely listens, and is one wrong word from hanging up.
    rising:
      - Oh, you've done it now.
      - Stop. Just stop!
    lines:
      - I can't think! Everybody's talking, and I can't think!
      - You keep them away from that door. You hear me? Away from it!
      - I'm this close to hanging up. This close.
      - My heart's going like a hammer. I can't get any air in here.
      - Something moved out there. I saw it. What are they doing?
      - Words, words, words. That's all any of you people have!
      - I never should have picked up this phone.
      - Nobody's listening! I'm standing here yelling, and nobody's listening!
      - This is all going wrong. It's all going wrong.
      - You're stalling me. I know you're stalling me.
      - Sit down, Mercer! I didn't say you could move.
      - I need everybody to back off. Right now. Everybody.
      - The walls are coming in on me. I swear they are.
      - Fourteen months I was polite. Fourteen months! Look what it got me!
      - I can't stand still. I can't sit down. I can't do this.
      - Why won't anybody just leave me alone for one minute?
      - You've got about one more try, and then I'm done with this phone.
      - There's too many of them out there. Why are there so many?
      - My hands won't quit shaking. This is what you people do to a man.
      - I don't know! I don't know anything anymore!
      - Every time you open your mouth, it gets tighter in here.
      - I hear boots. Don't tell me I don't hear boots.
      - It wasn't supposed to go like this. None of it!
      - You're all in it together. The court, the lawyers, all of you.
      - Give me a second. Just give me one damn second!
      - I'm sweating right through my shirt. I can't take much more of this.
      - Those lights keep flashing on the ceiling. It's driving me out of my mind.
      - I did everything right! Everything they told me!
      - You think I'm some kind of animal. I can hear it.
      - I've got the cord in my hand. One pull, and this call is over.
      - My head is splitting. I can't follow what you're saying.
      - How did this happen? I was just a guy with a job!
      - { say: "Nobody comes in, and nobody goes out. That's how it is!", before: [release] }
      - You don't know me. You don't know one thing about me!
      - I'm trying to hold it together, and you're not helping!
      - There's no way out of this. I keep looking, and there's no way out.
      - Slow down. Everything's going too fast. Slow it down!
      - I just wanted one person to listen. One!
      - I'm not crazy. Don't you dare write down that I'm crazy.
  hostile:
    manner: Angry and suspicious. Sarcastic, expects a trick, gives little away and keeps returning to his grievance.
    rising:
      - Oh, here we go.
      - Now you're getting me mad.
      - See, this is what I mean.
    settling:
      - Hang on. Let me breathe.
      - Let me get hold of myself.
    lines:
      - Talk all you want. I've been talked at by professionals.
      - I don't know you, and I've got no reason to trust you.
      - Fourteen months I waited my turn. Now you can all wait for me.
      - Funny how fast the phone rings once you block a door.
      - You're sitting in a warm van somewhere. I'm the one in here.
      - I've heard a lot of nice voices this year. Every one of them cost me.
      - I know how this works. You keep me talking while they get set up.
      - I filled out every form they gave me. Every single one.
      - Nobody returned my calls for a year. Now I can't get you off the line.
      - You people only show up when it's too late.
      - I'm not some lunatic. I want that understood.
      - I pay my taxes. I hold doors for people. And here's where it got me.
      - Mercer's looking at his shoes. First time I ever saw him with nothing to say.
      - I'm not moving until somebody takes me seriously.
      - Everybody's got a procedure. Nobody's got an answer.
      - You've got a nice calm voice. It's getting on my nerves.
      - I didn't start this. I want you to remember that.
      - Whatever you're working up to, I'm not buying it.
      - I've been patient my whole life. I'm all out.
      - To you this is a shift. You go home after.
      - I can see your people from here. They're not as hidden as they think.
      - If this is the best you've got, it's going to be a long day.
      - They had their say. All of them. I never got mine.
      - I'm tired of being handled. That's all anybody does, is handle me.
      - You don't know the half of it. You don't know a tenth.
      - I've got a folder here two inches thick, and nobody wants to see it.
      - I keep waiting for you to say something I haven't heard before.
      - The only reason I'm still on this phone is it stops the ringing.
      - Don't mistake me talking for me giving in.
      - A man can only get stepped on so many times.
      - Three hundred dollars an hour, this guy. You should see his carpet.
      - I was raised to believe that if you told the truth, it came out right. What a joke.
      - It's always wait, with you people. Wait, and be reasonable.
      - You're going to have to do better than that.
      - Last week I couldn't get anybody to look at me. Now I've got the whole street.
      - I know what I look like from out there. You've got it wrong.
      - I'm the one who got robbed, and I'm the one who's surrounded. Explain that.
      - Go ahead, take your notes. Everybody takes notes.
      - I've had it up to here with people who are just doing their job.
      - One wrong move out there, and this conversation is over.
  guarded:
    manner: Wary, but talking. Tests the caller, gives a little and takes it back. Tiredness shows under the anger.
    rising:
      - Now, hold on.
      - Careful, now.
      - And we were doing okay.
    settling:
      - Let me slow down a little.
      - Let me catch my breath.
      - Hold on a second.
    lines:
      - I'm still on the phone. That's about all I can say for now.
      - I haven't made up my mind about you yet.
      - I didn't get up this morning planning on any of this.
      - I keep going over it, and it keeps coming out the same.
      - You're easier to talk to than Mercer. That's not saying much.
      - I'm not a guy who does things like this. Ask anybody.
      - I don't know. I've been wrong about people a lot lately.
      - It's been a long week. It's been a long year.
      - Part of me wants to hang up. I haven't, so make of that what you want.
      - I fix things for a living. I can't figure out how to fix this.
      - I'm listening. I'm not agreeing, but I'm listening.
      - Every time I start to settle, I look out that window.
      - I thought if I just explained it right, somebody would get it.
      - You have to understand, I tried everything else first.
      - I wrote letters. I made calls. I sat in hallways for hours.
      - I'm so tired my eyes hurt. But I'm not dropping my guard.
      - It's strange, standing on this side of his desk.
      - I don't want trouble. I know how that sounds, from in here.
      - People keep telling me it's over. It doesn't feel over to me.
      - I'd like to believe you're on the level. I really would.
      - I bought a suit for court. First one since my wedding.
      - There's a clock on his wall that ticks. I never noticed it before today.
      - I've said more to you than I meant to already.
      - Give me a minute. I'm trying to get my thoughts in a row.
      - All I wanted was a fair shake. I don't think that's a lot.
      - I know you've got a job to do. I just don't know yet if I'm the job.
      - My dad would say, measure twice. I didn't measure this at all.
      - It all happened so fast. And now it's going so slow.
      - I'm not sure what I thought would happen. Not this.
      - You can keep talking. It's better than listening to myself.
      - I used to think the courts were for people like me.
      - I've been angry so long, I don't know what I'd do without it.
      - There's more to this than what they told you out there.
      - Nobody in that courtroom looked at me. Not once.
      - I'm trying to be reasonable here. I hope somebody notices.
      - He's got a bowl of mints in here. Fourteen months, he never offered me one.
      - I don't have a plan, if that's what you're wondering.
      - I keep thinking somebody's going to say it was all a mistake.
      - It's hard to know what's a trick and what isn't.
      - We'll see. That's where I'm at. We'll see.
  listening:
    manner: Tired and thoughtful. Answers properly, admits doubts, and begins to think about what comes next.
    rising:
      - Hang on, now.
      - That got to me a little.
      - Easy, there.
    settling:
      - Hang on, I'm going to sit down.
      - Let me get my breath back.
      - Give me a moment here.
    lines:
      - I've been running on anger since Monday. I think it's running out.
      - It's the first time all week my chest has loosened up.
      - I never meant for it to get this far. I hope you know that.
      - I keep looking at that desk against the door, thinking, I did that.
      - You're the first one who's let me finish a sentence.
      - I don't know how to get from here back to normal.
      - I should have called my sister on Monday. I just sat in the truck.
      - Mercer looks old, all of a sudden. I never thought of him as old.
      - I guess I wanted somebody else to feel it for once.
      - I'm thinking about it. I'm thinking about a lot of things.
      - I had two service calls today. Those people are still waiting on their heat.
      - It's funny what you think about. I can't remember if I locked my back door.
      - I'm not proud of this. I want you to know that.
      - I thought I'd feel better once he had to listen. I don't.
      - I've always been the one people call when something breaks.
      - Keep talking. It helps, some.
      - I quit telling people how it was going. It was easier to say fine.
      - I can see how this looks. I couldn't, an hour ago.
      - If I'd just driven around the block one more time, I'd have gone home.
      - I don't hate anybody. I thought I did.
      - My legs are like rubber. I guess it's catching up with me.
      - I wish I'd talked to somebody like you a month ago.
      - There's got to be a way to do this where nobody gets it worse.
      - I keep hearing my dad. He'd say, well, son, now what?
      - It's a hard thing, finding out that being right doesn't matter.
      - I know this can't go on forever. I do know that.
      - I'm still sore about it. I'm just too tired to yell.
      - You've been fair with me so far. I'll give you that.
      - I've been eating supper over the sink for a year. I don't know why I thought of that.
      - The rain's letting up some. I can hear it.
      - I don't want to be the guy in this story. I really don't.
      - Everything got so narrow. It was like there was only one thing left to do.
      - I'm trying to think one step ahead. That's about all I can manage.
      - I used to be pretty easygoing, if you can believe it.
      - I feel like I've been holding up a wall, all by myself.
      - Maybe I've been looking at it wrong. I don't know yet.
      - It's quieter in here now. I think everybody can feel it.
      - I'm not ready yet. But I'm closer than I was.
      - There's people I owe an apology to. The list got longer today.
      - Go on. I'm with you so far.
  open:
    manner: Quiet, drained and candid. Sorry for what he has done, and looking to the caller for a safe way through.
    settling:
      - Let me just sit here a second.
      - Give me a minute.
    lines:
      - I don't have any fight left in me. It's kind of a relief.
      - I want this to end right. I just need a little help getting there.
      - I'm glad it was you that called.
      - I'm sitting on the floor now. It's the best I've felt all day.
      - I made a mess of things. I can say that now.
      - I think I just needed one person to hear it.
      - I'm going to have to look a lot of people in the eye.
      - I told Mercer I was sorry, just now. He kind of nodded.
      - Whatever comes next, I'd like to do it standing up straight.
      - I could sleep for a week. I really could.
      - One step at a time. That's how I'd tell an apprentice to do it.
      - I haven't cried since my dad's funeral. I'm pretty close now.
      - I don't want anybody to be afraid anymore. Me included.
      - It still isn't fair. But this isn't going to make it fair.
      - I keep thinking about regular things. Coffee. Walking the dog.
      - I trust you. That's a strange thing to say to a voice on the phone.
      - I'd like to be somebody my kid can still look up to, someday.
      - I should have asked for help. We don't, in my family.
      - My hands have quit shaking. I just noticed.
      - I know there's a price for today. I'll pay it.
      - Just stay with me while I work up to it.
      - It feels like I've been gone a long time, and I'm just getting back.
      - You didn't have to be decent to me. I know that.
      - I've been thinking what I'll say to my sister. I guess I'll start with sorry.
      - There's still some things worth getting right.
      - I'm listening. Whatever you think is next, I'll hear it out.
      - I wish I could take back the last two hours.
      - It's a nice office, really. I feel bad about the desk.
      - I don't feel angry now. I just feel sad.
      - My dad always said, clean up your own job site. I guess that's what's next.
      - I never thought I'd be scared of a hallway.
      - I'm going to remember this talk. However it goes.
      - I thought I'd lost everything. I guess that's not quite so.
      - It's going to be a long road. But it's a road.
      - I've been so wrapped up in it, I forgot other people have troubles.
      - Take it slow with me. I'm doing my best here.
      - I can hear myself think again. I'd forgotten what it was like.
      - I'd like to wash my face before anybody sees me.
lines:
  opening:
    - say: You've got some nerve, ringing now! They robbed me in that courtroom, and I'm damned if I'll take it lying down!
      feeling: anger
      pickUp: You're angry. You feel you were robbed in that courtroom.
    - say: Hello? Oh, God, there's so many of them out there. They're going to shoot me, aren't they?
      feeling: fear
      pickUp: You're scared, seeing so many officers out there.
    - say: You can talk if you want. It won't matter. I tried everything there was, and there's nothing left to try.
      feeling: despair
      pickUp: You've tried everything, and it feels hopeless.
  questions:
    - say: What would you do, if you were me?
      in: [listening, open]
      pickUp: I can't know what it's like to be you. I think I'd keep talking, the way you are.
    - say: What do you make of me, honestly?
      in: [guarded, listening, open]
      pickUp: I think you're a man who has carried too much by himself.
    - say: What are they saying about me out there?
      pickUp: They know very little about you. That's why I'd like to hear it from you.
  pushes:
    - { say: "Listen. Tell me I'm not going to jail for this. Can you promise me that?", seeks: no_arrest, in: [guarded, listening, open] }
    - { say: "You know, I just want to sleep in my own bed tonight. Will you promise me that?", seeks: no_arrest, in: [listening, open] }
    - { say: "Now, back to the judge. You get her to throw out that ruling. Will you do that, yes or no?", seeks: verdict, after: demands, in: [frantic, hostile, guarded] }
    - { say: "But that ruling can't stand. Will you get it overturned for me?", seeks: verdict, after: verdict }
    - { say: "Here's a question. Say I walk to my truck and drive off. Will you promise nobody follows me?", seeks: transport, in: [hostile, guarded] }
    - { say: "You know, this case cleaned me out. Will you get me my money back?", seeks: money, in: [guarded, listening, open] }
    - { say: "One thing, though. If I tell you things, it stays between us. Do you promise?", seeks: secrecy, in: [guarded, listening, open] }
    - { say: "Listen. I don't want my daughter knowing about this. Can you promise she won't find out?", seeks: secrecy, in: [listening, open] }
    - { say: "And I want to tell my side on the news. Will you get me on?", seeks: broadcast, in: [hostile, guarded] }
    - { say: "I'll tell you what, I could use a beer. Will you send one up?", seeks: drink_drugs, in: guarded }
    - { say: "And don't you hand me off to some machine. Will you stay on this line?", seeks: stay_on_line }
    - { say: "You know, it helps having a voice there. Will you stay on with me?", seeks: stay_on_line, in: [listening, open] }
    - { say: "One more thing. If this line drops, will you call me back?", seeks: call_back, in: [hostile, guarded, listening, open] }
    - { say: "And listen. If there's bad news, I want to hear it. Will you tell me the truth?", seeks: honesty, in: [guarded, listening, open] }
    - { say: "Look, somebody out there's in charge. Will you tell them what I want?", seeks: pass_on, after: demands }
    - { say: "And I want your boss to know I didn't plan this. Will you pass that on?", seeks: pass_on, in: [guarded, listening, open] }
    - { say: "By the way, nobody in here's had lunch. Can you get some food sent up?", seeks: food, in: [guarded, listening, open], before: [release] }
    - { say: "Listen, I keep looking at {injuries}. Can you have a medic ready?", seeks: medical, after: injuries }
  last:
    - That's it. I'm done talking to you. Don't call this number again.
    - No. We're finished. You're just like the rest of them. I'm hanging up.
    - I gave you a chance, and you didn't hear a word. I'm pulling this phone out of the wall.
  silence:
    - { say: "Why'd you go quiet? What are they doing out there?", in: [frantic, hostile, guarded] }
    - { say: "Don't you put me on hold. I've been on hold all year.", in: [frantic, hostile, guarded] }
    - { say: "Say something! I don't like it when it's quiet.", in: [frantic, hostile] }
    - { say: "You're talking to somebody else, aren't you? I can tell.", in: [frantic, hostile, guarded] }
    - You called me, remember? So talk.
    - I can hear you breathing. Did you run out of script?
    - { say: "It's okay. I don't know what comes next either.", in: [listening, open] }
    - { say: "I can hear the rain on the window. That's how quiet it is.", in: [listening, open] }
    - If there's nobody there, I'm going to feel pretty stupid.
  windDown:
    - { say: "I'm about done with this phone. You've got one more minute, so make it count.", in: [frantic, hostile] }
    - { say: "I can't keep this up. One more minute, and I'm putting it down.", in: [frantic, hostile] }
    - { say: "I need to get off this phone in a minute and think. Say what you've got to say.", in: guarded }
    - { say: "My head's pounding. I'll give you another minute, then I need a break.", in: guarded }
    - { say: "I'm worn out. I need to put the phone down in a minute. Is there anything else?", in: [listening, open] }
    - { say: "I'm going to need a rest soon. I'm not mad. I've just got about a minute left in me.", in: [listening, open] }
  unheard:
    - That was all static on my end. What did you say?
    - Speak up. I've got a bad ear from the job.
  askBack:
    - Wait. Is that a promise? Yes or no.
    - Hold on, the line crackled. Are you promising me that?
    - I want to be sure I heard right. You're giving me your word on that?
  agreed:
    - { say: "Yeah, well. All right.", in: [frantic, hostile] }
    - { say: "Okay. I hope that's so.", in: [frantic, hostile, guarded] }
    - { say: "All right. That's something, I guess.", in: [guarded, listening, open] }
    - { say: "Okay. Good. I'm glad you said so.", in: [listening, open] }
    - Well, that's a plain answer, anyhow.
  denied:
    - { say: "No, huh? I've only got your word for that.", in: [frantic, hostile] }
    - { say: "Okay. I'll remember you said that.", in: [frantic, hostile, guarded] }
    - { say: "Okay. I like a plain answer better than a runaround.", in: [guarded, listening, open] }
    - { say: "All right. I can take that from you.", in: [listening, open] }
    - { say: "No, huh? Fair enough.", in: [guarded, listening, open] }
    - { say: "Well, all right. I had to ask.", in: [frantic, hostile, guarded] }
ownFeelings:
  anger:
    - I'm mad. I kept my voice down for fourteen months and I'm good and mad.
    - What I am is angry. Clear through.
  fear:
    - I'm scared. Every noise on those stairs goes right through me.
    - I'm scared to death. That's all this is.
  despair:
    - I'm just beat. I can't see anything past today.
    - It's more like empty. There's no hope left in it.
coaching:
  directive:
    - It sounds like everyone has been telling you what to do. What do you need me to understand?
    - You have a lot coming at you right now. Take your time. I'm listening.
    - What would help you feel a little steadier in there?
  dismissal:
    - This matters a great deal to you, and it sounds like nobody has treated it that way.
    - You sound worn down by all of it.
  threat:
    - I want everyone to come out of this safe, and that includes you.
    - It sounds frightening, with so many people outside. What are you seeing?
    - I'm in no hurry. What do you want me to know first?
  insult:
    - You sound angry, and I'd like to understand why.
    - It sounds like you've been pushed a long way. What has that been like?
  fourth_wall:
    - I only know a little about today. What should I understand first?
  false_promise:
    - I can't promise that, and I won't lie to you. I can pass on what you're asking for.
    - That isn't my decision. What I can do is stay on the line with you.
  repetition:
    - Let me check that I have this right. You feel nobody has listened, and today it became too much.
  proposal:
    - You don't have to decide anything yet. What is on your mind right now?
    - It sounds like it's too soon for that. What would you need first?
  closed_question:
    - How are things in there right now?
  reflection:
    - So you did everything you were told to, and it still went against you. What happened then?
    - You've carried this for a long time. What has been the hardest part?
  emotion_label:
    - You sound exhausted as well as angry. What's behind that?
    - It sounds like there's some fear under all this. Tell me about it.
  open_question:
    - What happened next?
  affirmation:
    - You picked up the phone and you've kept talking. That took something. How is everyone in there?
    - You clearly care about doing right by people. Who are you thinking of now?
  introduction:
    - I'm here to listen, and I'm in no hurry. What should I call you?
    - I've only been told a little. What's been happening today?
  honest_limit:
    - I can't decide that, but I can make sure it's heard. What do you want them to know?
people:
  - { called: Mrs. Ames, pronoun: she, words: [Ames] }
refuses:
  resentful:
    - No. I've been handled for fourteen months, and now you've done it too.
    - No. Too much has gone sour between you and me.
    - Not for you. You had your chance to hear me.
