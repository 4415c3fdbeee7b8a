# General replies in the speech of a teenager or young adult. Each line has to fit any turn of its kind, in any story.

lines:
  last:
    - I'm done. Bye.
    - Forget it. I knew this was pointless.
    - Nope. I'm hanging up.
  reopening:
    - What.
    - I almost didn't answer. What do you want?
    - Okay, I picked up. Don't do that again.
  questions:
    - So what happens now?
    - Why do you even care?
    - What did they tell you about me?
    - What can you actually do, though?
  tests:
    - Are you even listening? What did I just say?
    - Okay, so what did I tell you, then?
    - Say it back. What do you think this is about?
  insists:
    - You didn't answer me.
    - Um, you just skipped what I said.
    - Don't change the subject. I want an answer.
  asides:
    - And this is random, sorry.
    - I keep thinking about something else, too.
    - Don't know why this is in my head.
    - And there's this other thing.
    - My brain keeps going somewhere else.
    - This isn't even related.
  nods:
    - Yeah.
    - Exactly.
    - Right.
    - Yeah, that.
    - That's it.
    - Yes.
    - Yeah, exactly.
    - You got it.
  shrugs:
    - You could say that to literally anyone.
    - That's such a script thing to say.
    - I guess. That's kind of generic.
    - Sure. Everyone says that.
  invites:
    - Kind of? What do you mean?
    - Sort of. Why do you say that?
    - I don't know. Say it a different way?
  corrects:
    - No. That's not what I said.
    - What? No.
    - No, that's so not it.
    - You've got it wrong.
  forgives:
    - Okay. At least you admit it.
    - It's fine. People don't usually say sorry.
    - Okay. You get another try.
  puzzled:
    - Wait, what?
    - What does that have to do with anything?
    - That's so random.
  asksMeaning:
    - What's that supposed to mean?
    - Wait, what are you saying?
    - Um, how did you mean that?
  wrongName:
    - That's not my name.
    - Wow, wrong name.
    - That's not even me.
  contradicted:
    - That's not what you said before.
    - You literally just said the opposite.
    - Your story keeps changing.
  withdraws:
    - Whatever.
    - Never mind.
    - Forget I said anything.
  noMore:
    - That's basically it.
    - There's nothing else to say about it.
    - I already told you all of it.
    - That's the whole thing.
  accepts:
    - Okay. You first, then I will.
    - Deal. Once I actually have it.
    - Fine. If you come through, I will too.
  chases:
    - So where's the thing you promised?
    - I'm still waiting, you know.
    - You said it was coming.
  already:
    - I already did.
    - That's done, remember?
    - We did that already.
  silence:
    - Hello?
    - Did you hang up?
    - Um, are you still there?
    - You went really quiet.
  windDown:
    - I can't do this much longer.
    - I need to go in a minute.
    - I'm kind of running out of talking.
  unheard:
    - What? You cut out.
    - I didn't hear that.
    - Say that again?
  askBack:
    - Wait, is that a promise?
    - You swear?
    - Are you actually promising that?
  sayAgain:
    - Okay, again.
    - Like I said.
    - I'll say it again.
  agreed:
    - Okay.
    - Okay, then.
    - All right, I guess.
    - Got it.
  denied:
    - Oh. Okay.
    - Okay. At least you said it.
    - Right. Okay.
    - Well, now I know.
reactions:
  reflection:
    - Yeah, exactly.
    - That's it.
    - Yes. That's what I mean.
    - Yeah, you get it.
    - That's literally it.
    - Right. That's what I'm saying.
    - Yeah. You actually listened.
    - Yes, that.
  emotion_label:
    - Yeah. That's how it feels.
    - Yeah. So much.
    - That's the word.
    - Yes. Exactly that.
    - Yeah. I guess it's obvious.
    - That's exactly the feeling.
    - Yeah, you got it.
    - Yeah. Nobody else noticed.
  open_question:
    - I don't know how to answer that.
    - I honestly don't know. My brain's fried.
    - I can't explain it right now.
    - I'm not ignoring you. I just don't have an answer.
  closed_question:
    - I heard the question. I'm just not sure.
    - I'd just be guessing.
    - I honestly couldn't tell you.
    - I don't know. I can't think right now.
  affirmation:
    - People don't really say that to me.
    - I don't know what to do with that, but okay.
    - { say: "You have to say that.", in: [frantic, hostile] }
    - { say: "Thanks. That's actually nice.", in: [guarded, listening, open] }
  encourager:
    - It's just a lot.
    - I don't even know where to start.
    - I keep replaying it.
    - It's weird saying it out loud.
  i_message:
    - Okay. You sound like you mean it.
    - I mean, okay. I hear you.
    - { say: "You don't even know me, though.", in: [frantic, hostile] }
    - { say: "Thanks for saying that.", in: [guarded, listening, open] }
  pause:
    - Sorry. I was thinking.
    - I'm not done.
    - { say: "Thanks for not pushing.", in: [guarded, listening, open] }
  introduction:
    - Okay. Hi.
    - Okay. I'll try and remember.
    - So you're who I get.
  apology:
    - Okay. I don't hear that a lot.
    - { say: "Sorry doesn't really fix it.", in: [frantic, hostile] }
    - { say: "Thanks for saying it.", in: [guarded, listening, open] }
    - Okay. I heard you.
  honest_limit:
    - That sucks. But at least you're honest.
    - Okay. Better than lying to me.
    - At least you didn't fake it.
    - I hate that, but okay.
  proposal:
    - I don't know. I'd have to think.
    - I can't decide that right now.
    - { say: "Whoa, slow down.", in: [frantic, hostile, guarded] }
    - { say: "Maybe. That's not the worst idea.", in: [listening, open] }
  directive:
    - Don't tell me what to do.
    - You could just ask.
    - Everyone's always ordering me around.
    - { say: "Stop bossing me!", in: [frantic, hostile] }
  dismissal:
    - It's a big deal to me.
    - Wow. Okay. So I'm just being dramatic.
    - You don't get it at all.
    - Easy for you to say.
  threat:
    - Are you seriously threatening me?
    - I knew you'd turn on me.
    - Scaring me isn't going to help.
  insult:
    - Wow. Seriously?
    - You can't talk to me like that.
    - So that's what you really think.
  shaming:
    - I already feel bad, okay?
    - Thanks for judging me.
    - You think I don't know that?
  promise:
    - Okay. We'll see.
    - I'm going to remember that.
    - { say: "Okay. I believe you.", in: [listening, open] }
  false_promise:
    - For real? Okay. I'm counting on that.
    - Oh my God, okay. You promised.
    - Seriously? Okay. Don't let me down.
  lie:
    - Wait, really? Okay.
    - Oh. I didn't know that.
    - Okay. I believe you, then.
  withdrawal:
    - You can't just take it back.
    - So you lied.
    - Then why did you even say it?
  fourth_wall:
    - What? This isn't a game.
    - Why are you being weird?
    - This is my actual life.
  safety_instruction:
    - Okay, I hear you.
    - I know. I'm not trying to make it worse.
    - Okay. I get why you're saying it.
  trade:
    - That's not a deal I want.
    - No. That doesn't help me.
    - I'm not trading for that.
  suicide_question:
    - I'm not thinking about killing myself. It's okay that you asked.
    - I'm not suicidal. I'm just really upset.
    - I don't want to die. I just want this fixed.
  repetition:
    - You already said that.
    - I heard you the first time.
    - You're kind of on a loop.
  interruption:
    - Can I finish?
    - I was still talking.
    - Let me just say it.
  critical_error:
    - I can't believe you just said that.
    - Did you seriously just say that?
    - That's so messed up.
  time_pressure:
    - Don't put a timer on me.
    - Great, now I'm watching the clock.
    - Talking about time just makes it worse.
  rushing:
    - Wait, wait. Too fast.
    - I'm not ready.
    - That's way too much at once.
  kept_deal:
    - You actually did it.
    - Okay. You kept your word.
    - I didn't think you would, but you did.
  broken_deal:
    - We had a deal.
    - You promised.
    - I'm so stupid for believing you.
  brushed_past:
    - Wow. I tell you that, and you just move on?
    - Did you even hear what I just said?
    - That was really hard to say, and you skipped right over it.
  pressing:
    - Stop pushing.
    - You already asked.
    - Seriously, again?
gists:
  hold_on:
    - Okay. I'll wait.
    - Sure.
    - Fine. Don't take forever.
  back_again:
    - I'm still here.
    - Okay, hi.
    - There you are.
  line_check:
    - Yeah, I can hear you.
    - I'm here.
    - You're coming through fine.
  misspoke:
    - It's fine. I know what you meant.
    - Don't worry about it.
    - I say stuff wrong all the time.
  own_life:
    - Huh. I forget you're an actual person.
    - Oh. I wouldn't have guessed that.
    - It's weird hearing about your life right now.
  same_here:
    - Really? I thought it was just me.
    - It's not the same, though.
    - Then maybe you kind of get it.
  own_moment:
    - That's so normal it's weird.
    - It's fine.
    - It's funny picturing your end.
  noise_here:
    - Oh, okay. Thanks for telling me.
    - So that's what that was.
    - Okay. I'm just jumpy.
  procedure:
    - Okay. So that's how it works.
    - I think I get it.
    - At least you're explaining it.
  doing_now:
    - Okay. Tell me what happens.
    - At least that's something.
    - Okay. I hope it helps.
  dont_know:
    - At least you admit it.
    - Okay. Better than making it up.
    - Tell me if you find out.
  news:
    - Oh. Okay.
    - I need a second with that.
    - Thanks for telling me, I guess.
  care:
    - Maybe in a bit.
    - I haven't really been thinking about me.
    - That's nice of you to think of.
  suggestion:
    - Maybe. I'd have to think.
    - It sounds easy when you say it.
    - I don't know if that would work.
  offer:
    - Maybe. Let me think.
    - Oh. That's nice of you.
    - I might want that. I don't know yet.
  no_hurry:
    - Okay. Thanks.
    - Good, because I need a second.
    - People usually rush me.
  sympathy:
    - Yeah. It's a lot.
    - It really sucks.
    - It's been pretty bad.
  perspective:
    - It doesn't feel like that right now.
    - I want to believe that.
    - Maybe. I can't see it yet.
  agreement:
    - Right? Thank you.
    - So it's not just me.
    - I'm glad somebody thinks so.
  challenge:
    - That's not how I see it.
    - I really don't want to hear that.
    - You're not the one living it.
  thanks:
    - Sure.
    - It's okay.
    - You don't have to thank me.
  compliment:
    - I don't know about that.
    - Oh. Thanks, I guess.
    - I don't hear that a lot.
  kind_word:
    - Yeah. I think so too.
    - That's nice of you to say.
    - Thanks. That matters to me.
  noticing:
    - You noticed that?
    - I wasn't really paying attention.
    - You're listening really closely.
  guess:
    - Maybe. I haven't thought about it.
    - I can see why you'd think that.
    - That's not a bad guess.
  chat:
    - I haven't really been paying attention.
    - It's weird that normal stuff is still happening.
    - I can't really do small talk right now.
  ask_history:
    - That feels like forever ago.
    - It's a long story, and I'm too tired to tell it right.
    - I can't really think back right now.
  ask_taste:
    - I haven't been into anything lately.
    - Just normal stuff. Nothing's fun right now.
    - I'm blanking. It's been a while since I cared.
  ask_support:
    - I don't want to dump this on anyone.
    - I wouldn't know what to say to them.
    - I'm bad at asking for help.
  ask_person:
    - I don't want to speak for them.
    - I'm honestly not sure.
    - I get why you're asking. It's just not my thing to tell.
  ask_thing:
    - I'd have to check.
    - I'm not sure. I've lost track of stuff.
    - I don't know off the top of my head.
  ask_place:
    - I haven't really been looking around.
    - It's just a place. Nothing stands out.
    - I'm bad at describing stuff.
  ask_body:
    - I'm too wired to tell.
    - Mostly I'm just tired.
    - I feel kind of shaky. That's all I notice.
  ask_feeling:
    - It's like everything at once.
    - I don't know what to call it.
    - It keeps coming in waves.
  ask_events:
    - It's all kind of a blur.
    - I don't remember exactly.
    - I remember how it felt more than the details.
  ask_future:
    - I haven't thought that far.
    - It depends how this goes.
    - I can't think past right now.
  ask_opinion:
    - I keep changing my mind about that.
    - I don't know what I think anymore.
    - I could see it either way.
  ask_aware:
    - Not that I remember.
    - If someone told me, it didn't go in.
    - Not really. Assume I don't know.
  ask_leave:
    - I guess.
    - Sure, go ahead.
    - Okay. Thanks for asking first.
  ask_favour:
    - Maybe in a minute.
    - I can only do one thing right now.
    - Let me get my head together first.
  ask_meaning:
    - I don't know how else to say it.
    - Just what I said.
    - It made more sense in my head.
  ask_agreed:
    - Yeah, I follow.
    - I get what you're saying.
    - That makes sense, I think.
  remark:
    - Okay.
    - I mean, maybe.
    - I don't know what to say to that.
    - Huh. Okay.
    - I'll think about it.
stances:
  frantic:
    lines:
      - I can't do this!
      - I'm freaking out!
      - Nobody's listening!
      - I don't know what to do!
      - It's all too much!
      - Everything's falling apart!
    rising:
      - Oh my God!
      - Stop!
      - No, no, no!
  hostile:
    lines:
      - You don't know me.
      - This is so pointless.
      - Everyone says the same stuff.
      - I'm sick of being talked at.
      - Nobody takes me seriously.
      - You're just doing your job.
    rising:
      - Seriously?
      - Oh, come on.
      - Are you kidding me?
    settling:
      - Okay. Okay.
      - Hang on.
      - Let me breathe.
  guarded:
    lines:
      - I'm still here.
      - I don't know about you yet.
      - I don't usually talk about stuff.
      - I don't know if this is helping.
      - I keep waiting for the lecture.
      - You're okay so far, I guess.
    rising:
      - Um.
      - Wait.
      - Hang on a sec.
    settling:
      - I mean.
      - Okay, so.
      - Huh.
  listening:
    lines:
      - I'm listening.
      - I'm so tired.
      - I know it's not your fault.
      - You're easier to talk to than I thought.
      - I didn't mean to say this much.
      - I just want to know what happens.
    rising:
      - Oh.
      - Hey.
      - Come on.
    settling:
      - Honestly?
      - You know what?
      - Okay, wow.
  open:
    lines:
      - This is actually helping.
      - Sorry if I was rude.
      - I feel a little more normal.
      - Thanks for not hanging up.
      - I can kind of think again.
      - I really needed to tell someone.
    settling:
      - Can I be honest?
      - Whew.
      - For real, though.
ownFeelings:
  anger:
    - I'm mad. Like, really mad.
    - I'm angry, okay?
    - I'm furious, actually.
  fear:
    - I'm scared, okay?
    - I'm actually terrified.
    - I'm just really afraid.
  shame:
    - I'm so ashamed.
    - I'm embarrassed. Like, sick with it.
    - I can't even look at myself.
  grief:
    - I'm just really sad.
    - It hurts. That's what it is.
    - I'm heartbroken, okay?
  despair:
    - It just feels hopeless.
    - I feel empty.
    - It's like nothing's ever going to change.
  relief:
    - I'm relieved, actually.
    - It's more like I can breathe again.
    - Mostly I'm just glad.
refuses:
  agitated:
    - I can't. I'm freaking out too much.
    - Not now. I can't even think.
    - I need to calm down first.
  distrustful:
    - I don't even know you.
    - Not yet. I don't know if I trust you.
    - That's a lot to ask when we just met.
  unheard:
    - No. You still don't get what this is about.
    - You haven't even heard me yet.
    - I keep trying to tell you something, and you keep missing it.
  unknown:
    - There's stuff you haven't even asked.
    - You don't know the whole thing yet.
    - Ask me what's going on first.
  premature:
    - That's skipping ahead.
    - There's other stuff to sort out first.
    - That's too big. Start smaller.
  resentful:
    - No. Not after how this whole call has gone.
    - No way. You kind of blew it with me.
    - No. I don't trust you now, and you haven't even said sorry.
