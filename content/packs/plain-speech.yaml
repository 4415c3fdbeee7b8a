# General replies in plain, blunt American speech. Each line has to fit any turn of its kind, in any story.

lines:
  last:
    - That's it. I'm done talking to you.
    - No. We're finished. I'm hanging up.
    - I gave you a chance, and you didn't hear a word. We're done.
    - Forget it. This whole call was a mistake.
    - I don't have to listen to this. Goodbye.
    - Enough. I'm getting off this phone.
  reopening:
    - You again. What is it?
    - I almost didn't pick up. Say what you called to say.
    - I'm here. Don't make me sorry I answered.
    - All right, I picked up. Do better this time.
    - I'm still mad. But go ahead.
    - One more try. That's all you get.
  questions:
    - What happens now?
    - What can you actually do for me?
    - Why should I believe you?
    - What have they told you about me?
    - Who makes the decisions on your end?
    - What would you do, in my place?
    - Why do you care what happens to me?
    - What do you make of all this, honestly?
  tests:
    - Are you even listening? What did I just tell you?
    - Say it back to me. What have I been telling you?
    - Let's see if you heard me. What did I say?
    - Tell me what you think this is about.
    - You tell me, then. What's bothering me?
    - What's one thing I've said to you? Just one.
  insists:
    - That's not an answer. I'm still waiting for one.
    - You went right past what I said.
    - Don't change the subject on me.
    - Hold on. You didn't answer me.
    - I noticed you skipped over that. I want an answer.
    - I've been answering you. Now you answer me.
  asides:
    - You know what I keep thinking about?
    - And here's another thing.
    - My mind keeps going somewhere else.
    - I don't know why this comes to me now.
    - There's something else on my mind.
    - Funny what you think of.
    - And I can't get this out of my head.
    - This is beside the point, I know.
  nods:
    - Yes.
    - That's right.
    - That's it.
    - Exactly.
    - Right.
    - Yeah.
    - You've got it.
    - That's it exactly.
    - Yeah, that's right.
    - You heard me right.
    - That's the truth.
    - Yeah, that's it.
    - You've got that right.
    - That's just it.
    - Yes, exactly.
    - That's how it is.
  shrugs:
    - You could say that to anybody.
    - That's easy to say.
    - That sounds like something off a card.
    - That's pretty general.
    - People say that. It doesn't tell me they heard me.
    - Sure. That goes for half the people alive.
    - That's not wrong. It just isn't much.
    - I guess. There's more to it than that.
  invites:
    - Something like that. What are you getting at?
    - I'm not sure. How do you mean?
    - Could be. What makes you say that?
    - Partly. Which part do you mean?
    - I can't tell if you've got it. Say a little more.
    - You might be close. Put it another way.
  corrects:
    - No. That's not what I said.
    - No, you've got that wrong.
    - That's not it at all.
    - No. I don't know where you got that.
    - No, that's way off.
    - You heard me wrong.
    - No. Listen to me.
    - That isn't how it is.
  forgives:
    - All right. At least you'll admit it.
    - Okay. Most people wouldn't own up to that.
    - Fine. Anybody can get it wrong once.
    - All right. I'd rather you fix it than fake it.
    - Okay. I'll let that one go.
    - That's fair. It's a lot to keep straight.
  puzzled:
    - What? What are you talking about?
    - What's that got to do with anything?
    - You're not making any sense.
    - You lost me completely.
    - Are you talking to me, or somebody else?
    - I have no idea what to do with that.
    - Where did that come from?
  asksMeaning:
    - Hold on. What do you mean by that?
    - Wait. What are you saying, exactly?
    - How am I supposed to take that?
    - I'm not sure I like how that sounded. What did you mean?
    - Back up. What are you telling me?
    - Say that plainer. What did you mean?
  wrongName:
    - That's not my name.
    - You've got my name wrong.
    - Wrong name.
    - I don't know who that is, but it isn't me.
    - You could at least get my name right.
    - I never told you to call me that.
  contradicted:
    - That's not what you said a minute ago.
    - Hold on. You told me different before.
    - First it's one thing, then it's another.
    - Your story just changed.
    - That doesn't square with what you told me.
    - You can't have it both ways.
  withdraws:
    - I've got nothing to say to that.
    - Right.
    - Forget I said anything.
    - Never mind.
    - I shouldn't have told you.
    - Fine. Think what you want.
  noMore:
    - That's about all there is to it.
    - I've told you what I know about that.
    - There's not much more I can say about it.
    - That's the whole of it.
    - I'd only be repeating myself.
    - You know as much about it as I do now.
    - I've said all I can on that one.
  accepts:
    - All right. Once I have it, I'll do my part.
    - Deal. You come through, and so will I.
    - Okay. Your end first, then mine.
    - I can live with that. I'll do it when you deliver.
    - Fine. Keep your word and I'll keep mine.
    - That's fair. I'll be waiting on it.
  chases:
    - I'm still waiting on what you promised.
    - Where's what you promised me?
    - I haven't forgotten what you said I'd get.
    - Nothing's shown up yet, you know.
    - How much longer on what you promised?
    - You said it was coming. I don't see it.
  already:
    - I've done that already.
    - That's done. You don't have to ask twice.
    - We settled that.
    - I did that. Keep up.
    - You already got that from me.
    - That's taken care of.
  silence:
    - Hello? Are you still there?
    - Did this thing cut out? Hello?
    - You've gone quiet on me.
    - { say: "Say something. I don't like it this quiet.", in: [frantic, hostile] }
    - { say: "You're talking to somebody else, aren't you?", in: [frantic, hostile, guarded] }
    - { say: "I guess you don't know what to say either.", in: [guarded, listening, open] }
    - { say: "It's awful quiet on your end. You didn't leave, did you?", in: [guarded, listening, open] }
    - { say: "You still with me? I was getting used to the company.", in: [listening, open] }
  windDown:
    - { say: "I'm about done with this phone, so make it count.", in: [frantic, hostile] }
    - { say: "I can't keep this up much longer.", in: [frantic, hostile] }
    - I need to get off in a minute and think.
    - I can't stay on much longer.
    - I've got about a minute left in me.
    - { say: "I'm worn out. I'll need to stop soon.", in: [guarded, listening, open] }
  unheard:
    - What? I didn't catch that.
    - You're breaking up. Say it again.
    - I can't hear you. Talk into the phone.
    - That was all static. What did you say?
    - Nothing came through. Try again.
    - I missed that. One more time.
  askBack:
    - Wait. Is that a promise?
    - Hold on. Are you promising me that?
    - I want to be sure I heard right. You're giving me your word?
    - Back up a second. Did you just promise me that?
    - Do I have your word on that?
    - So that's a promise, is it?
  sayAgain:
    - I'll say it again.
    - One more time, then.
    - Here it is again.
    - Like I said.
    - { say: "Listen this time.", in: [frantic, hostile] }
    - { say: "Sure. Here's what I said.", in: [guarded, listening, open] }
  agreed:
    - All right, then.
    - Okay. I heard you.
    - Well, that's a plain answer.
    - Okay. I'll take that for now.
    - { say: "Fine. We'll see.", in: [frantic, hostile, guarded] }
    - { say: "All right. I'll go with that.", in: [guarded, listening, open] }
    - Okay, then.
  denied:
    - Okay. If you say so.
    - All right. At least it's an answer.
    - No, huh? All right.
    - Well, that's plain enough.
    - { say: "I'll remember you said that.", in: [frantic, hostile, guarded] }
    - { say: "Fair enough. I like that better than a runaround.", in: [guarded, listening, open] }
    - All right. Now I know.
reactions:
  reflection:
    - That's right.
    - That's exactly it.
    - Yeah. You've got it.
    - That's what I've been trying to say.
    - Yes. That's how it is.
    - You heard me right.
    - That's about the size of it.
    - Right. That's what I mean.
    - Yeah, that's it in a nutshell.
    - You've got it straight.
    - { say: "Yes! Finally!", in: [frantic, hostile] }
    - { say: "That's what I'm telling you!", in: [frantic] }
    - { say: "Right. So you are listening.", in: [hostile, guarded] }
    - { say: "Yeah. I'm not used to people getting it.", in: [hostile, guarded] }
    - { say: "Yes. You put it better than I did.", in: [listening, open] }
    - { say: "That's it. It helps to hear it said back.", in: [listening, open] }
  emotion_label:
    - Yeah. That's how it feels.
    - That's the word for it.
    - Yes. That's exactly the feeling.
    - You've got that right.
    - Yeah. I guess it shows.
    - That's it. That's what it's like.
    - Yes. More than I can tell you.
    - You read me right.
    - Yeah. You hit it.
    - That's just how I feel.
    - { say: "Yes! Of course that's how I feel!", in: [frantic] }
    - { say: "You're damn right.", in: [frantic, hostile] }
    - { say: "Yeah. Anybody would feel that way.", in: [hostile, guarded] }
    - { say: "Yeah. You noticed.", in: [hostile, guarded] }
    - { say: "Yes. It helps that you see it.", in: [listening, open] }
    - { say: "Yeah. I don't say it much, but that's it.", in: [listening, open] }
  open_question:
    - I don't have a good answer for that right now.
    - I'd have to think about that, and I can't think straight.
    - I honestly don't know how to answer that.
    - That's a fair question. I just can't get my head around it.
    - I can't find the words for that one.
    - { say: "I don't know! My head's spinning!", in: [frantic] }
    - { say: "I'm too worked up to answer that.", in: [frantic, hostile] }
    - { say: "I'm not ducking you. I just haven't worked that out.", in: [guarded, listening, open] }
  closed_question:
    - I couldn't tell you for sure.
    - I heard the question. I can't give you a straight answer yet.
    - I'd only be guessing right now.
    - I don't want to tell you wrong, so I won't say.
    - Hard to say, the state I'm in.
    - { say: "I can't keep it all straight right now!", in: [frantic] }
    - { say: "I've got too much coming at me to say.", in: [frantic, hostile] }
    - { say: "I'm honestly not sure. I'd tell you if I was.", in: [guarded, listening, open] }
  affirmation:
    - That's decent of you to say.
    - I'm not used to hearing that.
    - You don't have to say that. But I heard it.
    - Well, it's something that you noticed.
    - { say: "I can't take that in right now!", in: [frantic] }
    - { say: "Nice words. I keep waiting for the catch.", in: [frantic, hostile] }
    - { say: "Thanks. I needed to hear that.", in: [listening, open] }
    - { say: "That means more than you'd think.", in: [listening, open] }
  encourager:
    - It's hard to know where to start.
    - I keep going over it in my head.
    - It all just piled up.
    - I never thought it would get to this.
    - I'm trying to get it in order.
    - { say: "There's so much of it I can't get it out!", in: [frantic, hostile] }
    - { say: "It's not easy to talk about.", in: [guarded, listening, open] }
    - { say: "I haven't said much of this out loud.", in: [listening, open] }
  i_message:
    - Okay. I'll take it that you mean that.
    - All right. It's good to know where you stand.
    - You sound like you mean it.
    - I hear what you're telling me.
    - { say: "I can't take that in right now!", in: [frantic] }
    - { say: "Maybe you mean that. I haven't made up my mind about you.", in: [frantic, hostile] }
    - { say: "I'd like to believe that.", in: [hostile, guarded] }
    - { say: "I believe you. Thanks for saying it.", in: [listening, open] }
  pause:
    - { say: "I'm not finished. I'm just getting my breath.", in: [frantic, hostile] }
    - { say: "At least you know when to be quiet.", in: [frantic, hostile] }
    - { say: "You're letting me talk. That's new.", in: [hostile, guarded] }
    - I thought you'd jump in there.
    - { say: "Thanks for not rushing me.", in: [guarded, listening, open] }
    - { say: "I don't mind the quiet.", in: [listening, open] }
    - I was just thinking.
  introduction:
    - All right. Now I know who I'm talking to.
    - Okay. I'll try to remember that.
    - So you're the one I've got.
    - { say: "Fine! I just need somebody to listen!", in: [frantic] }
    - { say: "Fine. I hope you're good at listening.", in: [frantic, hostile] }
    - { say: "Okay. I wish we were talking some other way.", in: [guarded, listening, open] }
    - { say: "I'm glad to know who I've got.", in: [listening, open] }
  apology:
    - All right. I heard that.
    - Well, I don't hear sorry very often.
    - Okay. That counts for something.
    - { say: "Sorry doesn't fix it!", in: [frantic] }
    - { say: "Sorry's a start. It doesn't change anything.", in: [frantic, hostile] }
    - { say: "Thanks for saying so.", in: [guarded, listening, open] }
    - { say: "I can tell you mean it.", in: [listening, open] }
  honest_limit:
    - I don't like it, but at least it's the truth.
    - I'd rather be told than strung along.
    - You could have bluffed me. I noticed you didn't.
    - All right. At least I know where I stand.
    - { say: "That's not what I want to hear! But at least it's straight.", in: [frantic] }
    - { say: "Fine. Just don't ever lie to me.", in: [frantic, hostile] }
    - { say: "Fair enough. I can work with the truth.", in: [guarded, listening, open] }
    - { say: "I understand. That makes me believe the rest.", in: [listening, open] }
  proposal:
    - I hear what you're asking. I'm not ready to say.
    - I can't decide that right now.
    - { say: "I can't take on one more thing right now!", in: [frantic] }
    - { say: "I hear you. That's faster than I can go.", in: [frantic, hostile] }
    - { say: "Not yet. Don't rush me.", in: [hostile, guarded] }
    - { say: "I'm not there yet. I'm not saying never.", in: [guarded] }
    - { say: "That doesn't sound crazy. Let me think on it.", in: [listening, open] }
    - { say: "I might. Give me a little time with it.", in: [listening, open] }
  directive:
    - { say: "Don't tell me what to do!", in: [frantic] }
    - { say: "Stop ordering me around!", in: [frantic] }
    - I'll make up my own mind about that.
    - { say: "Everybody knows what I should do. Nobody asks.", in: [frantic, hostile, guarded] }
    - { say: "When I'm good and ready, and not before.", in: [hostile, guarded] }
    - You could try asking.
    - I don't take well to being told.
    - { say: "Don't start bossing me. We were doing all right.", in: [listening, open] }
  dismissal:
    - { say: "Don't you brush me off!", in: [frantic, hostile] }
    - Easy for you to say. It's not your life.
    - Don't talk to me like I'm making a fuss over nothing.
    - You have no idea what this is like.
    - That doesn't help. It never has.
    - { say: "Oh, well, thanks. I feel all better now.", in: [hostile, guarded] }
    - { say: "That stung. I thought you understood.", in: [listening, open] }
  threat:
    - Are you threatening me?
    - So that's how it is.
    - { say: "I knew it! I knew it would come to this!", in: [frantic] }
    - You think scaring me is going to help?
    - { say: "There it is. The nice voice, and then the stick.", in: [hostile, guarded] }
    - Push me, and you'll only make it worse.
    - { say: "We were talking. Why would you say that?", in: [guarded, listening, open] }
  insult:
    - Who do you think you are, talking to me like that?
    - So that's what you really think. Good to know.
    - { say: "Go to hell!", in: [frantic] }
    - They pay you to talk to people like that?
    - You don't get to say that to me.
    - { say: "Real nice. You feel big now?", in: [hostile, guarded] }
    - { say: "That hurt. I guess you meant it to.", in: [listening, open] }
  shaming:
    - You think I don't know how it looks?
    - So that's what you think of me.
    - I didn't need that from you.
    - Go ahead, rub it in.
    - I feel bad enough without your help.
    - You don't get to judge me.
  promise:
    - All right. We'll see.
    - I'm going to remember you said that.
    - Okay. We'll see if you're as good as your word.
    - { say: "I'll believe it when I see it.", in: [frantic, hostile] }
    - { say: "All right. I like knowing what's coming.", in: [guarded, listening, open] }
    - { say: "Okay. I'll take you at your word.", in: [listening, open] }
  false_promise:
    - You mean that? I'm going to hold you to it.
    - Well, that changes things. You gave me your word, now.
    - I didn't think you could do that. I'm counting on it.
    - That's what I needed to hear. Don't let me down.
    - Okay, good. I'm trusting you, you know.
    - All right. I'm hanging everything on that.
  lie:
    - Really? All right. I believe you.
    - I didn't know that. That changes things.
    - Well, if you say so, I'll take it as true.
    - Okay. I'm trusting you on that.
    - You wouldn't say it if it wasn't so.
    - Huh. That's not what I expected to hear.
  withdrawal:
    - You're taking it back? I knew it was too good.
    - You can't say a thing and then unsay it.
    - I was counting on that.
    - So what else have you told me that isn't so?
    - Then why did you say it in the first place?
    - I'd already started to hope. Don't do that to me again.
  fourth_wall:
    - What are you talking about?
    - You think this is some kind of game? It's my life.
    - I don't know what that means. Talk sense.
    - I'm a real person with a real problem here.
    - What kind of thing is that to say?
    - Don't get weird on me. Just talk to me.
  safety_instruction:
    - All right. I hear you on that.
    - I know you're trying to keep things safe.
    - Okay. I'll keep that in mind.
    - I understand why you're saying it.
    - { say: "I hear you! I'm trying!", in: [frantic, hostile] }
    - { say: "That's sensible. I won't argue with it.", in: [guarded, listening, open] }
  trade:
    - I'm not making that deal.
    - That trade doesn't do anything for me.
    - That's not what I'm after.
    - I don't want to bargain over that.
    - No deal. Not on those terms.
    - You'd have to offer something I need.
  suicide_question:
    - I'm not thinking about killing myself. I understand why you'd ask.
    - Suicide isn't on my mind. I'm upset, but it isn't that.
    - I don't want to die. I want this put right.
    - I've got no thought of ending my life. I'd tell you.
    - It's nothing like that. I mean to be here tomorrow.
    - I'm not suicidal. It's all right that you asked.
  repetition:
    - You said that already.
    - I heard you the first time.
    - Saying it again doesn't make it any better.
    - We're going in circles.
    - { say: "Stop saying the same thing!", in: [frantic] }
    - { say: "Are you a recording? Say something else.", in: [frantic, hostile] }
    - { say: "You're repeating yourself. Talk to me like a person.", in: [guarded, listening, open] }
  interruption:
    - { say: "Let me finish!", in: [frantic, hostile] }
    - { say: "I was talking. Do you mind?", in: [frantic, hostile] }
    - { say: "Can I get to the end of one sentence?", in: [hostile, guarded] }
    - Hang on, I wasn't done.
    - Let me get it out.
    - { say: "Wait, please. I was getting to something.", in: [listening, open] }
  critical_error:
    - I can't believe you just said that to me.
    - Did you really just say that?
    - Do you hear yourself? Do you know what you just said?
    - How am I supposed to trust you after that?
    - My God. And you're the one who's supposed to help.
    - I'm not going to forget you said that.
  time_pressure:
    - Don't you put a clock on me.
    - Now you've got me watching the clock.
    - Don't talk to me about time.
    - Counting minutes at me only makes it worse.
    - I was doing better before you brought up the time.
    - I can't think with a clock running.
  rushing:
    - No. Wait. This is going too fast.
    - Slow down. I'm not ready.
    - That's too much at once. Back up.
    - Hold on. I don't know what I'm agreeing to.
    - You're rushing me, and it's making me nervous.
    - Stop. One thing at a time.
  kept_deal:
    - You came through. I'll give you that.
    - You kept your word.
    - Well, you did what you said you would.
    - I didn't think you'd do it, but you did.
    - That's one promise somebody kept.
    - All right. You held up your end.
  broken_deal:
    - We had a deal.
    - You gave me your word on that.
    - I knew I couldn't count on you.
    - You said it, and you didn't do it.
    - So that's what your word is worth.
    - I believed you. That's what gets me.
  brushed_past:
    - I just told you something hard, and you went right on to what you want.
    - Hold on. Did you take in what I just said?
    - That cost me something to say, and you stepped right over it.
    - I open up, and you go straight to the next thing.
  pressing:
    - You're pushing.
    - You asked me that already.
    - Ease off.
    - Asking again won't do it.
gists:
  hold_on:
    - Go ahead. I'll wait.
    - Do what you need to.
    - All right. Just don't forget I'm on here.
    - Okay. I can give you a second.
    - { say: "Fine, but make it quick.", in: [frantic, hostile] }
    - { say: "Take your time. I could use the breather.", in: [listening, open] }
  back_again:
    - All right. I'm right where you left me.
    - Okay. I'm still on.
    - Let's pick it back up, then.
    - There you are.
    - { say: "About time.", in: [frantic, hostile] }
    - { say: "Good. I'm glad you're back.", in: [listening, open] }
  line_check:
    - I'm here, and I can hear you.
    - You're coming through.
    - I hear you fine.
    - Still here.
    - The line's all right on my end.
    - I've got you.
  misspoke:
    - Forget it. I know what you meant.
    - Let it go.
    - All right. I won't hold it against you.
    - Never mind. Nothing's coming out right for me either.
    - { say: "Fine. Just say it plain next time.", in: [frantic, hostile] }
    - { say: "That's all right. I'd rather have real than smooth.", in: [listening, open] }
  own_life:
    - Is that right? I forget there's a whole life on your end.
    - Well, now I know one thing about you.
    - It's strange, hearing about somebody else's life right now.
    - Huh. I wouldn't have guessed that.
    - { say: "Any other day, I might ask you about it.", in: [frantic, hostile] }
    - { say: "I don't mind hearing that. It makes you more than a voice.", in: [guarded, listening, open] }
  same_here:
    - Then maybe you know a little about it.
    - Is that right? I get to thinking I'm the only one.
    - I wouldn't have figured we had much in common.
    - It's never quite the same, though.
    - { say: "Maybe so. But that's your story, and this is mine.", in: [frantic, hostile] }
    - { say: "Then you know it's not simple.", in: [guarded, listening, open] }
  own_moment:
    - Well, I'd still trade places with you.
    - It's funny, picturing your end of this.
    - At least there's a real person on that end.
    - That's the most ordinary thing I've heard all day.
    - { say: "That's your end of things. I've got mine.", in: [frantic, hostile] }
    - { say: "Don't worry about it on my account.", in: [guarded, listening, open] }
  noise_here:
    - All right. I'd rather be told than left guessing.
    - If that's all it is, fine.
    - Okay. Thanks for explaining.
    - So that's what that is.
    - Just tell me when there's anything else like that.
    - { say: "Everything's got me jumpy right now.", in: [frantic, hostile] }
  procedure:
    - So that's how it works.
    - All right. At least somebody's explaining it.
    - I follow. I don't have to like it.
    - Okay. That's clearer than it was.
    - { say: "I can't care about how it works right now.", in: [frantic, hostile] }
    - { say: "That helps, knowing how it goes.", in: [guarded, listening, open] }
  doing_now:
    - All right. At least something's being done.
    - Okay. Tell me what comes of it.
    - You do that.
    - That's a start.
    - { say: "Fine. I'll believe it when it gets somewhere.", in: [frantic, hostile] }
    - { say: "Thanks. I like knowing what you're doing.", in: [guarded, listening, open] }
  dont_know:
    - At least you admit it.
    - I'd rather hear that than a guess.
    - All right. Tell me if you find out.
    - Well, that's honest.
    - { say: "Somebody ought to know.", in: [frantic, hostile] }
    - { say: "That's all right. Nobody knows everything.", in: [listening, open] }
  news:
    - All right. I'm taking that in.
    - Okay. Keep telling me what you hear.
    - I'd rather know than not.
    - I need a second with that.
    - { say: "I don't know what to do with that right now.", in: [frantic, hostile] }
    - { say: "Thanks for telling me.", in: [guarded, listening, open] }
  care:
    - I know you mean well.
    - I haven't been thinking much about myself.
    - That's probably good advice.
    - Maybe in a minute.
    - { say: "I can't think about being comfortable right now.", in: [frantic, hostile] }
    - { say: "It's good of you to think of it.", in: [guarded, listening, open] }
  suggestion:
    - I'd have to think about that.
    - Maybe. I can't tell from here if it would work.
    - It sounds simple when you say it.
    - I'll keep it in mind.
    - { say: "I'm not ready for fixes yet.", in: [frantic, hostile] }
    - { say: "That might be worth a try.", in: [listening, open] }
  offer:
    - I'll keep that in mind.
    - Well, it's an offer. I noticed.
    - Let me think about whether I want that.
    - I might take you up on that.
    - { say: "I can't tell yet if that would help.", in: [frantic, hostile] }
    - { say: "That's good of you.", in: [guarded, listening, open] }
  no_hurry:
    - All right. I need a second anyway.
    - Good. I can't do this fast.
    - Okay. That takes a little of the pressure off.
    - I'm not used to being given time.
    - { say: "It doesn't feel like there's time.", in: [frantic, hostile] }
    - { say: "Thanks. I can breathe a little.", in: [listening, open] }
  sympathy:
    - It is a lot.
    - It hasn't been easy.
    - It's been hard. I won't pretend it hasn't.
    - I wouldn't wish it on anybody.
    - { say: "You don't know the half of it.", in: [frantic, hostile] }
    - { say: "Thanks for seeing that.", in: [guarded, listening, open] }
  perspective:
    - It's hard to see it that way from here.
    - I'd like to believe that.
    - Maybe someday it'll look like that.
    - I can't see that far right now.
    - { say: "That's easy to say from where you sit.", in: [frantic, hostile] }
    - { say: "There might be something in that.", in: [listening, open] }
  agreement:
    - I'm glad somebody sees it.
    - So it's not just me.
    - That's what I think too.
    - It's good to hear somebody say so.
    - { say: "Well, agreeing with me is a start.", in: [frantic, hostile] }
    - { say: "Thanks. I was starting to doubt myself.", in: [listening, open] }
  challenge:
    - That's not how it looks from here.
    - I don't like hearing that.
    - You can see it your way. I'm the one living it.
    - Well, you say what you think, anyhow.
    - { say: "Don't argue with me right now.", in: [frantic, hostile] }
    - { say: "That's hard to hear. You may have a point.", in: [listening, open] }
  thanks:
    - Well, all right.
    - You don't have to thank me.
    - Sure.
    - It's nice to have it noticed.
    - { say: "Don't thank me yet.", in: [frantic, hostile] }
    - { say: "You're welcome.", in: [guarded, listening, open] }
  compliment:
    - I don't know about that.
    - I do my best.
    - That's nice of you to say.
    - I don't hear that much.
    - { say: "You don't have to butter me up.", in: [frantic, hostile] }
    - { say: "Thanks. I'll take that.", in: [guarded, listening, open] }
  kind_word:
    - That's good of you to say.
    - I think so too.
    - It's nice to hear somebody else say it.
    - I won't argue with that.
    - { say: "It's hard to think about the good things right now.", in: [frantic, hostile] }
    - { say: "Thanks. That means something to me.", in: [listening, open] }
  noticing:
    - You don't miss much.
    - You're listening pretty close.
    - I hadn't been paying attention to that.
    - Could be. My mind's on other things.
    - { say: "Never mind that right now.", in: [frantic, hostile] }
    - { say: "It's odd, having somebody pay that much attention.", in: [guarded, listening, open] }
  guess:
    - You might be right. I haven't thought about it.
    - That's a fair guess.
    - It's hard to picture from your end, I bet.
    - I can see why you'd think so.
    - { say: "You're guessing.", in: [frantic, hostile] }
    - { say: "At least you're trying to picture it.", in: [guarded, listening, open] }
  chat:
    - I haven't been paying much attention to that.
    - I guess the world's still going on.
    - Could be. My mind's been elsewhere.
    - Any other day I'd have something to say about that.
    - { say: "I'm in no mood for small talk.", in: [frantic, hostile] }
    - { say: "It's nice to hear about something ordinary.", in: [listening, open] }
  ask_history:
    - That feels like somebody else's life right now.
    - It's hard to think back. Today's crowding everything out.
    - That's a longer story than I've got in me.
    - I'd tell it wrong, the way my head is.
    - { say: "I can't go digging up the past right now.", in: [frantic, hostile] }
    - { say: "I'd like to tell you about that sometime, when this is behind me.", in: [listening, open] }
  ask_taste:
    - I haven't enjoyed much of anything lately.
    - I used to have an answer for that. It's all gone flat.
    - Nothing fancy. I'm not hard to please.
    - I've been out of my usual habits since all this.
    - { say: "I can't think about what I like right now.", in: [frantic, hostile] }
    - { say: "It's been a while since anybody asked. I'm drawing a blank.", in: [guarded, listening, open] }
  ask_support:
    - There's people, I guess. I don't like putting my troubles on them.
    - There's nobody I've told. I'd have to explain it all first.
    - Nobody I've asked. I'm not good at asking for help.
    - Nobody I could face right now.
    - There's nobody I want dragged into this.
    - Right now you're who I've got, and that's about all I can manage.
  ask_person:
    - You're asking about somebody else, and I'd only be guessing.
    - I'd like to answer that, but I don't want to tell you wrong about them.
    - That's a fair thing to ask. I just can't speak for them.
    - You'd get a better answer to that from them than from me.
    - I heard the question. I can't think about anybody else right now.
    - I ought to be able to answer that, but it's gone out of my head.
  ask_thing:
    - I'd have to look, and I don't want to stop talking to do it.
    - I couldn't tell you offhand.
    - I haven't been keeping track of things.
    - I'm not sure. It's not something I've checked.
    - { say: "I can't take inventory right now.", in: [frantic, hostile] }
    - { say: "I don't know without checking. My mind's been elsewhere.", in: [guarded, listening, open] }
  ask_place:
    - I've hardly noticed what's around me.
    - I'm no good at describing places.
    - Nothing about it stands out to me right now.
    - I'm looking right at things and not seeing them.
    - { say: "I don't want to describe the place to you.", in: [frantic, hostile] }
    - { say: "It's ordinary enough. I haven't been taking it in.", in: [guarded, listening, open] }
  ask_body:
    - I'm so keyed up I can hardly tell.
    - I haven't stopped to notice my body.
    - Mostly I just feel wrung out.
    - I'm tense all over. Past that, I couldn't say.
    - { say: "My heart's pounding. That's all I can feel.", in: [frantic, hostile] }
    - { say: "I'm tired more than anything.", in: [guarded, listening, open] }
  ask_feeling:
    - It's all tangled up. It's hard to pick out one feeling.
    - It comes in waves.
    - I feel a lot of things, and none of them for long.
    - I'm not good at putting names on it.
    - { say: "It's all coming at once.", in: [frantic, hostile] }
    - { say: "It's heavy. That's the best I can put it.", in: [guarded, listening, open] }
  ask_events:
    - The details have all run together.
    - I've been over it so many times I'm not sure anymore.
    - I couldn't give you that exactly. It's a blur.
    - I remember how it felt better than the particulars.
    - { say: "I can't get the details straight right now.", in: [frantic, hostile] }
    - { say: "I don't want to tell you wrong. I wasn't taking that in.", in: [guarded, listening, open] }
  ask_future:
    - I haven't thought that far ahead.
    - I can't see past this right now.
    - That depends on how this goes.
    - I don't know. I'm taking it a minute at a time.
    - { say: "I can't think about later.", in: [frantic, hostile] }
    - { say: "I'd like to get to where I can think about that.", in: [listening, open] }
  ask_opinion:
    - I go back and forth on that.
    - I don't trust my own judgment right now.
    - I could argue it either way.
    - I haven't made up my mind on that.
    - { say: "I'm too worked up to be fair about it.", in: [frantic, hostile] }
    - { say: "I'd want to sleep on that before I said.", in: [guarded, listening, open] }
  ask_aware:
    - If I heard that, it didn't sink in.
    - Not that I remember. I've had a lot thrown at me.
    - I'm not clear on it.
    - I couldn't tell you much about it.
    - { say: "I don't know what I've been told anymore.", in: [frantic, hostile] }
    - { say: "You'd better assume I don't know.", in: [guarded, listening, open] }
  ask_leave:
    - Go ahead.
    - I guess so.
    - You can try.
    - All right. At least you asked.
    - { say: "If you have to.", in: [frantic, hostile] }
    - { say: "Sure. I don't mind.", in: [guarded, listening, open] }
  ask_favour:
    - Give me a minute on that.
    - I can only do one thing at a time, and right now it's talking.
    - Maybe in a bit.
    - Let me get my head straight first.
    - { say: "I can't take on anything else right now.", in: [frantic, hostile] }
    - { say: "I'll try, once I've caught my breath.", in: [guarded, listening, open] }
  ask_meaning:
    - I mean it just the way I said it.
    - I don't know how else to put it.
    - It's clearer in my head than it comes out.
    - I'm not saying it well.
    - { say: "I mean what I said.", in: [frantic, hostile] }
    - { say: "I'm still working out what I mean.", in: [guarded, listening, open] }
  ask_agreed:
    - I follow you.
    - I understand what you're saying.
    - It makes sense, as far as it goes.
    - I'm with you so far.
    - { say: "I heard you. That's not the same as agreeing.", in: [frantic, hostile] }
    - { say: "Yeah, that's clear enough.", in: [guarded, listening, open] }
  remark:
    - All right. I hear you.
    - Okay. I'm taking that in.
    - { say: "If you say so.", in: [frantic, hostile, guarded] }
    - I don't know what to say to that.
    - Well, that may be.
    - I'll think about that.
    - Huh. All right.
    - { say: "I can't take that in right now.", in: [frantic, hostile] }
    - { say: "Okay. I follow you.", in: [guarded, listening, open] }
    - { say: "That's something to think about.", in: [listening, open] }
stances:
  frantic:
    lines:
      - I can't think!
      - I can't take much more of this!
      - Nobody is listening!
      - This is too much!
      - I don't know what to do!
      - It's all coming apart!
      - Why is this happening?
      - I can't slow my head down!
      - Somebody has to do something!
      - This isn't right! None of it!
      - I can hardly breathe!
      - How did it get like this?
    rising:
      - No, no, no!
      - That does it!
      - Oh, my God!
      - Stop it!
      - Enough!
      - I don't believe this!
  hostile:
    lines:
      - I've heard it all before.
      - Talk is cheap.
      - You'll have to do better than that.
      - I'm not impressed so far.
      - I'm sick of being handled.
      - Words don't fix anything.
      - I've been patient long enough.
      - You don't know the first thing about me.
      - I'm not going to be brushed off.
      - I want to be taken seriously.
      - Don't think I'm that easy.
      - I've had it up to here.
    rising:
      - Now wait a minute.
      - Oh, come on.
      - Here we go.
      - Hey.
      - Unbelievable.
      - Now you listen.
    settling:
      - Okay. Okay.
      - Let me get my breath.
      - Hang on.
      - Give me a second.
      - All right. Okay.
      - Let me slow down.
  guarded:
    lines:
      - I'm still here.
      - I'd like to believe you.
      - We'll see.
      - I haven't made up my mind about you.
      - I'm listening, for now.
      - I don't trust easy.
      - I'm not sure talking does any good.
      - I don't like being this way.
      - I keep waiting for the catch.
      - I'm trying to keep my head.
      - I don't know how much to tell you.
      - You're all right so far.
    rising:
      - Hold on, now.
      - Wait.
      - Hm.
      - Now, see.
      - Careful.
      - Hang on a second.
    settling:
      - All right.
      - Well.
      - Okay, look.
      - Huh.
      - Well, okay.
      - I'll say this.
  listening:
    lines:
      - I'm listening.
      - I only want to know where I stand.
      - I'm so tired.
      - It's been a long day.
      - I know you didn't cause this.
      - You've let me talk. I noticed that.
      - I'm thinking a little clearer.
      - I don't want to fight with you.
      - I wish it hadn't come to this.
      - I'm trying to work out what's next.
      - It's a lot to sort through.
      - I didn't expect to say this much.
    rising:
      - Oh.
      - Hey, now.
      - Wait a second.
      - Come on.
      - Really?
      - Hold on.
    settling:
      - You know what?
      - Whew.
      - Okay, then.
      - Well, now.
      - I'll be honest.
      - I have to say.
  open:
    lines:
      - It helps, being taken seriously.
      - Thank you for staying on the line.
      - I'm calmer than I was.
      - I'm sorry if I was rough on you.
      - I feel more like myself.
      - I needed somebody to hear it.
      - I can think again.
      - It's not fixed, but it's lighter.
      - I'm glad it was you I got.
      - I didn't know how much I was holding in.
      - I trust you to be straight with me.
      - I'd like to get this right from here.
    settling:
      - You know something?
      - Oh, boy.
      - Honestly?
      - I can breathe again.
      - I'll tell you the truth.
      - Let me just say it.
ownFeelings:
  anger:
    - I'm angry. That's what I am.
    - I'm furious, if you want to know.
    - I'm mad, plain and simple.
    - What I am is fed up and angry.
    - I'm so mad I can hardly see.
    - It makes my blood boil.
  fear:
    - I'm scared. That's what this is.
    - I'm frightened, if you want to know.
    - I'm worried sick.
    - The truth is, I'm afraid.
    - I'm scared to death.
    - It's fear. My stomach's in knots.
  shame:
    - I'm ashamed. That's the truth of it.
    - I can hardly look at myself.
    - I feel about two inches tall.
    - I'm humiliated, if you want to know.
    - Mostly I'm ashamed of myself.
    - I'm embarrassed it's come to this.
  grief:
    - It just hurts. That's what it is.
    - I'm heartsick, if you want to know.
    - I'm sad, all the way down.
    - It's like something's been torn out of me.
    - My heart's broken. That's all.
    - What I am is grieving.
  despair:
    - I'm just worn out. I can't see a way through.
    - I've run out of hope, that's all.
    - I feel beaten.
    - It's more like nothing I do matters.
    - I'm empty. That's what it is.
    - It feels hopeless.
  relief:
    - I'm relieved, if anything.
    - It's more like a weight came off.
    - Mostly I'm glad.
    - I feel lighter, to tell you the truth.
    - It's relief, more than anything.
    - Honestly, I'm thankful.
refuses:
  agitated:
    - Not now. I can't even think straight.
    - No. Not while I'm this wound up.
    - I'm too worked up to decide anything.
    - Don't ask me that while my head's spinning.
    - I can't. I need to settle down first.
    - Not while everything's coming at me.
  distrustful:
    - No. I don't know you well enough for that.
    - Not yet. I don't know if I can trust you.
    - That's a lot to ask, from somebody I just met.
    - I'd have to be a lot surer of you first.
    - Not on your say-so. Not yet.
    - You haven't earned that yet.
  unheard:
    - No. You still don't know what this is about.
    - Not until somebody understands why I'm in this.
    - You're asking for things, and you haven't heard me yet.
    - Hear me out first. Then ask.
    - I've been trying to tell you something, and you keep missing it.
    - No. There's more to this than you've picked up on.
  unknown:
    - Not yet. There are things you haven't even asked me.
    - You don't know enough about it to ask me that.
    - You don't have the whole picture yet.
    - Find out how things stand here first.
    - There's something you don't know yet.
    - Ask me what's going on before you ask me for that.
  premature:
    - One thing at a time. There's something to settle before that.
    - You're getting ahead of yourself.
    - That's not the first step.
    - That's too big a jump. Start smaller.
    - We're not up to that yet.
    - Something else has to come first.
  resentful:
    - No. Too much has gone wrong on this call.
    - Not for you. Not after how this has gone.
    - No. You lost me a while back, and you haven't owned it.
