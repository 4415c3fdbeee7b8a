# General replies in the speech of someone older, formal or reserved. Each line has to fit any turn of its kind, in any story.

lines:
  last:
    - I have nothing further to say to you. Goodbye.
    - I will not be spoken to like this. I am putting the phone down.
    - I think we had better leave it there. Goodbye.
  reopening:
    - Yes? I very nearly didn't answer.
    - I am here. I hope we can do better this time.
    - Very well. Say what you called to say.
  questions:
    - May I ask what happens now?
    - What exactly are you able to do for me?
    - What have you been told about me?
    - What would you do in my position?
  tests:
    - I wonder if you have been listening. What did I just say?
    - Would you tell me what you have understood so far?
    - What do you suppose I have been trying to tell you?
  insists:
    - Forgive me, but you haven't answered.
    - I should like an answer before we go on.
    - You have rather passed over what I said.
  asides:
    - My mind will keep going to something else.
    - I don't know why this should come to me now.
    - And there is another thing.
    - It is odd what one thinks of.
    - This is beside the point, I know.
    - Something else keeps coming back to me.
  nods:
    - Yes.
    - Quite so.
    - That's right.
    - Exactly.
    - Indeed.
    - Just so.
    - Yes, that's it.
    - Precisely.
  shrugs:
    - One might say that of anybody.
    - That is kindly meant, but rather general.
    - I suppose so. There is more to it.
    - That is the usual thing to say.
  invites:
    - Possibly. How do you mean?
    - I'm not certain I follow. Would you say a little more?
    - In part. What makes you say so?
  corrects:
    - No, that isn't what I said.
    - I'm afraid you have misunderstood.
    - No, that is quite wrong.
    - Forgive me, but no.
  forgives:
    - That's all right. It is good of you to admit it.
    - Very well. We all make mistakes.
    - Thank you. We'll say no more about it.
  puzzled:
    - I beg your pardon?
    - I don't see what that has to do with it.
    - I'm afraid you have lost me entirely.
  asksMeaning:
    - What exactly do you mean by that?
    - I'm not sure how to take that. What did you mean?
    - I hope I have misunderstood. What are you saying?
  wrongName:
    - That is not my name.
    - I think you have my name wrong.
    - You are confusing me with someone else.
  contradicted:
    - That is not what you told me earlier.
    - You said quite the opposite a moment ago.
    - Those two things cannot both be so.
  withdraws:
    - I see.
    - I have said too much.
    - I would rather not go on.
  noMore:
    - That is really all there is to tell.
    - I have nothing to add to that.
    - I should only be repeating myself.
    - You have the whole of it now.
  accepts:
    - Very well. When you have done your part, I shall do mine.
    - That seems fair. I shall wait for it.
    - Agreed, once I have it.
  chases:
    - I am still waiting for what you promised.
    - I don't like to press, but nothing has come.
    - Is there any word of what you promised?
  already:
    - I have done that already.
    - That has been seen to.
    - I believe we settled that.
  silence:
    - Hello? Are you there?
    - Have we been cut off?
    - You have gone very quiet.
    - I am still here, if you are.
  windDown:
    - I can't stay on much longer, I'm afraid.
    - I am getting tired, and must stop soon.
    - I have only another minute or so in me.
  unheard:
    - I'm sorry, I didn't catch that.
    - Would you say that again, please?
    - I couldn't hear you. Once more?
  askBack:
    - Am I to take that as a promise?
    - Do I have your word on that?
    - Let me be sure. Are you promising that?
  sayAgain:
    - I shall repeat it.
    - Once more, then.
    - As I was saying.
  agreed:
    - Very well.
    - I see. Thank you.
    - That is clear, at least.
    - All right, then.
  denied:
    - I see.
    - Well, that is an answer.
    - Very well. Now I know.
    - No. I understand.
reactions:
  reflection:
    - That is exactly it.
    - Yes, you have understood.
    - Quite right.
    - That is just what I meant.
    - Yes, that is how it stands.
    - You have it exactly.
    - Yes. You have been listening.
    - That puts it very well.
  emotion_label:
    - Yes, that is the word.
    - That is just how it feels.
    - Yes. I'm afraid it shows.
    - You are quite right.
    - Yes, very much so.
    - That is the feeling exactly.
    - Yes. I don't often admit it.
    - You have read me correctly.
  open_question:
    - I hardly know how to answer that.
    - I should need a clearer head to answer properly.
    - It is a fair question, and I have no answer yet.
    - I can't find the words for that just now.
  closed_question:
    - I couldn't say for certain.
    - You may well ask, but I should only be guessing.
    - I wouldn't like to tell you wrongly.
    - I am not sure, just at present.
  affirmation:
    - That is kind of you.
    - I'm not sure I deserve that.
    - { say: "I am in no state for compliments.", in: [frantic, hostile] }
    - { say: "Thank you. It is good to hear.", in: [guarded, listening, open] }
  encourager:
    - It is difficult to know where to begin.
    - I keep turning it over.
    - I am not used to talking about myself.
    - I never expected it to come to this.
  i_message:
    - I take it that you mean that.
    - It is as well to know where you stand.
    - { say: "I should like to believe that.", in: [frantic, hostile, guarded] }
    - { say: "Thank you for saying so.", in: [listening, open] }
  pause:
    - I was collecting my thoughts.
    - I haven't quite finished.
    - { say: "Thank you for not hurrying me.", in: [guarded, listening, open] }
  introduction:
    - How do you do.
    - It is as well to know whom one is speaking to.
    - I shall try to remember that.
  apology:
    - { say: "Thank you for saying so.", in: [guarded, listening, open] }
    - An apology is something, at least.
    - { say: "I note that you are sorry. It doesn't mend matters.", in: [frantic, hostile] }
    - That is decent of you.
  honest_limit:
    - I am disappointed, but I prefer the truth.
    - At least you are frank about it.
    - I would rather know than be humored.
    - Very well. I know where I stand.
  proposal:
    - I should need to think about that.
    - I can't decide that just now.
    - { say: "You are going rather fast.", in: [frantic, hostile, guarded] }
    - { say: "That is not unreasonable. Let me consider it.", in: [listening, open] }
  directive:
    - Kindly don't give me orders.
    - I shall decide that for myself.
    - I prefer to be asked.
    - { say: "I will not be told what to do!", in: [frantic, hostile] }
  dismissal:
    - Please don't make light of it.
    - It is not a small matter to me.
    - That is very easy for you to say.
    - I am not making a fuss over nothing.
  threat:
    - Is that a threat?
    - I will not be bullied.
    - I had thought better of you.
  insult:
    - How dare you.
    - There is no call for rudeness.
    - I have done nothing to deserve that from you.
  shaming:
    - I am well aware of how it looks.
    - That was unkind.
    - I don't need you to sit in judgment.
  promise:
    - I shall remember that.
    - We shall see.
    - { say: "I will take you at your word.", in: [guarded, listening, open] }
  false_promise:
    - Then I shall rely on it.
    - That is a great relief. I have your word.
    - I hadn't dared hope for that. I am counting on you.
  lie:
    - I had no idea. I shall take your word for it.
    - Well, that alters things.
    - If you tell me so, I believe you.
  withdrawal:
    - Then you ought not to have said it.
    - I was relying on that.
    - And what else am I to disbelieve?
  fourth_wall:
    - I don't understand you. This is no game to me.
    - What an extraordinary thing to say.
    - Please talk sense.
  safety_instruction:
    - I understand. I shall bear it in mind.
    - I see why you say so.
    - I have no wish to make things worse.
  trade:
    - I can't agree to those terms.
    - That is not an exchange I want.
    - I would rather not bargain over that.
  suicide_question:
    - I have no thought of ending my life. You were right to ask.
    - I am distressed, but I am not thinking of suicide.
    - I don't wish to die. I wish to have this put right.
  repetition:
    - So you have said.
    - I heard you the first time.
    - We seem to be going in circles.
  interruption:
    - Please let me finish.
    - I hadn't finished.
    - If I might get to the end.
  critical_error:
    - I can scarcely believe you said that.
    - Do you realize what you have just said?
    - That is a dreadful thing to hear.
  time_pressure:
    - Please don't hold a clock over me.
    - I can't think when I am being timed.
    - I wish you hadn't mentioned the time.
  rushing:
    - This is all too fast.
    - One thing at a time, please.
    - Wait. I am not ready.
  kept_deal:
    - You have kept your word.
    - You did as you said. I appreciate that.
    - You have done your part.
  broken_deal:
    - We had an agreement.
    - You gave me your word.
    - I was foolish to rely on you.
  brushed_past:
    - That was not easy to tell you, and you have gone straight past it.
    - I wonder whether you heard what I just said.
    - I confide in you, and you move on to the next item.
  pressing:
    - You are pressing me.
    - You have asked me that already.
    - Please don't insist.
gists:
  hold_on:
    - I'll wait.
    - By all means.
    - Very well, but please don't be long.
  back_again:
    - I am still here.
    - There you are.
    - Let us carry on, then.
  line_check:
    - I can hear you.
    - Yes, I am here.
    - You are quite clear.
  misspoke:
    - Never mind. I took your meaning.
    - It is easily done.
    - We'll let that pass.
  own_life:
    - Is that so? One forgets you have a life of your own.
    - Another day I should ask you about it.
    - Well, now I know a little about you.
  same_here:
    - Then you may know something of it.
    - No two cases are quite alike.
    - One does think oneself the only one.
  own_moment:
    - These things happen.
    - Don't trouble about it on my account.
    - It is odd to picture your end of things.
  noise_here:
    - Thank you for explaining.
    - So that is what it was.
    - I would rather be told than wonder.
  procedure:
    - I see. So that is how it is done.
    - That is clearer, at any rate.
    - I follow, though I can't say I like it.
  doing_now:
    - I am glad something is being done.
    - Please tell me what comes of it.
    - That is a beginning.
  dont_know:
    - It is honest of you to say so.
    - I prefer that to a guess.
    - Perhaps you would tell me if you find out.
  news:
    - I see. I need a moment with that.
    - Thank you for letting me know.
    - I would rather know than not.
  care:
    - That is thoughtful of you.
    - Perhaps in a little while.
    - I haven't been thinking of my own comfort.
  suggestion:
    - I shall bear it in mind.
    - I should have to think that over.
    - It may be worth considering.
  offer:
    - That is good of you. Let me think.
    - I may take you up on that.
    - I appreciate the offer.
  no_hurry:
    - Thank you. I do need a moment.
    - I am glad not to be hurried.
    - I am better when I can go slowly.
  sympathy:
    - It has not been easy.
    - It has been a great deal to bear.
    - It is kind of you to see that.
  perspective:
    - I should like to think so.
    - It is hard to see it that way at present.
    - Perhaps in time.
  agreement:
    - I am glad you see it.
    - Then it isn't only me.
    - It is some comfort to hear that.
  challenge:
    - I see it rather differently.
    - That is not pleasant to hear.
    - You are entitled to your view.
  thanks:
    - Not at all.
    - There is no need to thank me.
    - You are welcome.
  compliment:
    - One does one's best.
    - That is generous of you.
    - I don't know about that.
  kind_word:
    - That is kind of you to say.
    - I have always thought so.
    - It is good to hear someone else say it.
  noticing:
    - You are very observant.
    - I hadn't been aware of it.
    - My mind has been on other things.
  guess:
    - It is a reasonable guess.
    - I can see why you would suppose so.
    - I hadn't given it much thought.
  chat:
    - I have rather lost track of such things.
    - I suppose the world goes on.
    - Another day I should be glad to chat.
  ask_history:
    - It all seems very far away just now.
    - That is a longer story than I can manage today.
    - I find it hard to think back, with all this.
  ask_taste:
    - I have taken little pleasure in anything lately.
    - My tastes are quite simple.
    - My usual habits have rather gone by the board.
  ask_support:
    - I don't like to be a trouble to people.
    - I have never found it easy to ask.
    - I shouldn't know how to begin explaining to anyone.
  ask_person:
    - I wouldn't like to speak for someone else.
    - I couldn't tell you with any certainty.
    - It is a reasonable question, but not really for me to answer.
  ask_thing:
    - I couldn't say without looking.
    - I have not been keeping track of things.
    - I'm not sure, offhand.
  ask_place:
    - I have scarcely noticed my surroundings.
    - There is nothing remarkable to describe.
    - I haven't been taking the place in.
  ask_body:
    - I am too much on edge to tell.
    - Chiefly I am tired.
    - I have not been paying myself much attention.
  ask_feeling:
    - It is a muddle of several things.
    - I was not brought up to put names to feelings.
    - It comes over me in waves.
  ask_events:
    - The particulars have rather run together.
    - I couldn't give you that exactly.
    - I remember the feeling better than the details.
  ask_future:
    - I have not looked so far ahead.
    - That depends on how this turns out.
    - I can't see beyond the present trouble.
  ask_opinion:
    - I am of two minds about it.
    - I don't quite trust my judgment today.
    - I should want to think before I gave a view.
  ask_aware:
    - If I was told, I didn't take it in.
    - Not that I recall.
    - You had better assume that I don't know.
  ask_leave:
    - You may.
    - If you wish.
    - Yes. It is polite of you to ask.
  ask_favour:
    - In a little while, perhaps.
    - Let me collect myself first.
    - I can manage only one thing at a time.
  ask_meaning:
    - I meant only what I said.
    - I am putting it badly.
    - I don't know how else to express it.
  ask_agreed:
    - I follow you.
    - That is clear enough.
    - I understand what you are saying.
  remark:
    - I see.
    - That may be so.
    - I shall think about that.
    - I hardly know what to say to that.
    - Well, I have heard you.
stances:
  frantic:
    lines:
      - I can't bear this!
      - Will nobody listen?
      - This is intolerable!
      - I don't know what to do!
      - I simply cannot think!
      - Something must be done!
    rising:
      - Oh, this is too much!
      - Stop, please!
      - Good heavens!
  hostile:
    lines:
      - I have been patient long enough.
      - I have heard fine words before.
      - I expect to be taken seriously.
      - This is not good enough.
      - I will not be put off.
      - You know very little about me.
    rising:
      - Now, really.
      - I beg your pardon.
      - Just one moment.
    settling:
      - Let me catch my breath.
      - One moment.
      - Let me collect myself.
  guarded:
    lines:
      - I am still here.
      - I shall reserve judgment.
      - I should like to believe you.
      - I don't confide easily.
      - I am not sure that talking helps.
      - I dislike making a scene.
    rising:
      - Oh, dear.
      - Now, wait.
      - Hm.
    settling:
      - Well.
      - Well, now.
      - I will say this.
  listening:
    lines:
      - I am listening.
      - I know this is not your doing.
      - I am very tired.
      - I only wish to know where I stand.
      - You have let me speak, and I noticed.
      - I had not meant to say so much.
    rising:
      - Oh.
      - Dear me.
      - Come, now.
    settling:
      - Do you know something?
      - I must say.
      - To be frank.
  open:
    lines:
      - You have been very patient with me.
      - I feel more like myself.
      - I am sorry if I was short with you.
      - It is a comfort to be heard.
      - I can think more clearly now.
      - I am glad that we have spoken.
    settling:
      - Oh, my.
      - Truthfully?
      - I don't mind telling you.
ownFeelings:
  anger:
    - I am angry. Very angry indeed.
    - What I feel is outrage.
    - I am furious, though I try not to show it.
  fear:
    - I am frightened, if you must know.
    - The truth is that I am afraid.
    - I am sick with worry.
  shame:
    - I am ashamed.
    - I am mortified, if you must know.
    - I can hardly hold my head up.
  grief:
    - I am very sad. That is all.
    - My heart is broken.
    - It is grief, I think.
  despair:
    - I have lost hope.
    - I can see no way forward.
    - I feel quite defeated.
  relief:
    - I am relieved, if anything.
    - It is a weight off my mind.
    - Chiefly I am thankful.
refuses:
  agitated:
    - Not now. I am far too upset.
    - I can't decide anything in this state.
    - I must collect myself first.
  distrustful:
    - I don't know you well enough for that.
    - Not yet. I am not sure of you.
    - That asks for more trust than I have.
  unheard:
    - Not until you understand what this is about.
    - You haven't yet heard what I am trying to tell you.
    - Hear me out first, please.
  unknown:
    - There are things you haven't asked me yet.
    - You don't have the whole picture.
    - You should find out how matters stand first.
  premature:
    - Something else must be settled first.
    - You are getting ahead of yourself.
    - One step at a time, please.
  resentful:
    - No. Too much has gone wrong in this conversation.
    - I'm afraid not. Not after the way I have been treated.
    - No. You have lost my confidence, and you have yet to apologise.
