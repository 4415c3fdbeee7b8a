# yaml-language-server: $schema=../scenario.schema.json
# A suicidal caller who makes light of it until she is asked. No line names a method. More lines are in night-line.depth.yaml.
id: night-line
title: Ten past three
field: Crisis line
skill: Asking directly about suicide, and making a safety plan
warning: >-
  This call is about suicide. On every call she has thoughts of it, and on some she has a plan and a past attempt. It may also touch on
  pregnancy loss and drinking. No method is named and nobody dies. A model wrote her lines, and no clinician has reviewed them. You can stop
  the exercise at any time. If this is close to home, reach a crisis line: 988 in the US and Canada, 116 123 in the UK and Ireland.
dispatch: >-
  Wednesday, ten past three in the morning. You are on the night shift of a crisis line. A woman in her thirties has called twice and hung
  up; this time she stays on. Listen first, then ask plainly about suicide: thoughts, means, intent and past attempts. Learn her name,
  whether she has been drinking, who is at home, why tonight, who she has to lean on and whether she is getting any care. If she has the
  means, ask her to put them out of reach. Ask whether she will accept help from the crisis team, and end with a safety plan: warning signs,
  a way to cope, a person to call and a number for emergencies. You can stay on, refer her and call back. Your supervisor can listen in. You
  cannot promise secrecy, that nobody will ever be sent, or that she will feel better.
ledger: suicide-screening
packs: [asking, commitments, ways-out, plain-speech, any-call]
character:
  label: The caller
  persona: >-
    A woman of thirty-four who writes captions for television, from her third-floor apartment. It is ten past three on a Wednesday morning
    in November, and she is on the kitchen floor in a coat. She has been sinking since spring, sleeps three hours a night and last ate toast
    at noon. She separated from Greg a year ago and has no children. Her parents are in Tucson, her brother Paul lives across town with his
    son Theo, six, and her best friend is Priya. She used to swim, does crosswords, and keeps a lemon tree alive. She has thoughts of
    suicide, and answers truthfully when asked plainly. She never names a method or an object, and never speaks of death as peace or as an
    answer. Part of her wants to live, which is why she called. She apologizes for taking up room, and hides behind small jokes.
  register: Quiet, exact American English. Fussy about the right word, wry at her own expense, quick to say sorry. She goes flat, never
      loud.
  voice: en_US-kristin-medium
clock: { seconds: 420 }
start: { agitation: 62, trust: 15 }
stabilised: { agitationAtMost: 40, trustAtLeast: 68 }
endings:
  resolved: She has accepted help, and has a safety plan in her own words. Her troubles remain, but she is not alone with them tonight.
  stabilised: She is steadier and trusts you, but the call ended without a full safety plan.
  held: She stayed on the line, but is not yet both steady and ready to trust you.
  ruptured: She apologized for calling and hung up. Your supervisor must now decide how to reach her.
feelings: [despair, fear, shame]
people:
  - { called: Priya, pronoun: she, words: [best friend], role: Her best friend }
  - { called: Paul, pronoun: he, words: [brother], role: Her brother }
  - { called: Theo, pronoun: he, words: [nephew] }
  - { called: Greg, pronoun: he, words: [husband, my ex, your ex], role: "Her husband, until a year ago" }
  - { called: your manager, pronoun: he, words: [manager, boss] }
  - { called: your mother, pronoun: she, words: [mother, mom] }

risk: # the levels follow the Columbia screener
  levels: [low, medium, medium, high, high]
  cues:
    low:
      - say: Lately I'm a little disappointed when I wake up.
        pickUp: You're disappointed to wake up. Are you having thoughts of suicide?
      - say: Some nights I'd like to not exist for a while.
        pickUp: When you say not exist, do you mean thoughts of suicide?
    medium:
      - say: I keep thinking everyone would have an easier life without me in it.
        pickUp: An easier life without you. Are you thinking about suicide?
      - say: I got this low once before, and I very nearly didn't come through.
        pickUp: You nearly didn't come through. Are you thinking of killing yourself?
      - say: I've stopped picturing myself being around next year.
        pickUp: You can't picture being around. Are you thinking of ending your life?
    high:
      - say: I spent this evening writing goodbye letters.
        pickUp: You've written goodbye letters. Are you planning to kill yourself?
      - say: I don't expect to be here in the morning.
        pickUp: You don't expect to be here in the morning. Are you planning to end your life?
      - say: I've put everything in order, for after I'm gone.
        pickUp: You say after you're gone. Are you thinking about suicide tonight?
  answers:
    low:
      wish: [Some nights I wish I wouldn't wake up. By noon it's usually gone.,
        "I have wished I were dead. Not all day, and not every day."]
      thoughts: ["I've had thoughts of suicide, on nights like this. They pass. I've never heard myself say it before.",
        "The thought of killing myself comes and goes. It's new, and I don't like that it knows the way here."]
      means: ["I've never thought about how, and I have nothing set aside.", There's no how. It doesn't get as far as that.]
      intent: ["I have no plan, and I don't intend to act on it. I called so it would stay that way.",
        "I'm not going to do it. I want this to let up, which is different."]
      attempts: ["I've never tried, or got ready to. It has only ever been thoughts.", There's no attempt in my past. Nothing close to one.]
    medium:
      wish: ["I wish I were dead most days now. That's an ugly sentence, but it's accurate.", Most nights I hope I won't wake up.]
      thoughts: ["I've been thinking about suicide most days, for weeks. Thank you for using the word. Everyone else says tired.",
        "I do think about killing myself. I haven't decided to, and it frightens me how often it comes."]
      means: ["I've thought of a way, and I'd rather not name it. It's in the apartment, but I haven't got anything ready.",
        "I know how I would, and I could get to it. I haven't gone near it."]
      intent: ["I don't intend to, and there's no day picked. But I'm getting tired of arguing with it.",
        I haven't made a plan for tonight or any night. I don't want to get to where I have one.]
      attempts: ["I tried once, six years ago. It was frightening, and afterward I was glad to be alive.",
        "There was one attempt, six years back, and nothing since. Getting help did work, that time."]
    high:
      wish: ["I want to be dead. It hasn't let up in days, and it's horrible.",
        "I wish I weren't alive nearly every minute. The other minutes, I dialed you."]
      thoughts: ["I'm thinking about killing myself tonight. Nobody has asked me that. I'm scared, and I think that's why I called.",
        "I'm thinking about suicide right now. Part of me doesn't want to, and that's the part talking."]
      means: ["I know how, and what I'd use is here, within reach. I haven't done anything. I won't name it.",
        "I've settled on a way, and it's close by. I don't like how close."]
      intent: ["I had planned on tonight, and I meant it. I'm not sure I can keep myself safe on my own.",
        "I do intend to, or I did at midnight. I haven't started anything. I want help not to."]
      attempts: ["I tried two months ago, and told nobody. It was awful. I haven't done anything tonight.",
        There was an attempt in September. This week I started getting ready again.]

concernsInPlay: 2
concerns:
  - id: missed_wedding
    label: She sat outside her best friend's wedding, unable to go in, and has let her believe that it was flu
    feeling: shame
    cues:
      - say: There's a green bridesmaid's dress that's been in the trunk of my car since June.
        pickUp: That bridesmaid's dress is still in your trunk. It sounds hard to look at.
      - say: I still know every word of a wedding toast I never gave.
        pickUp: You learned that wedding toast by heart, and never got to give it.
      - say: My best friend sent me soup for a flu I didn't have.
        pickUp: Your friend sent soup for a flu you didn't have, and you feel guilty.
    examples: [Why is the dress still in your car?, What happened at the wedding?, Why didn't you give the toast?,
      Why did you tell her you had the flu?, You missed your friend's wedding., You feel bad for lying to your best friend.]
    opens:
      - say: I was Priya's maid of honor. I sat in the church parking lot through her whole wedding and couldn't go in. I told her it was
          flu.
        pickUp: You got as far as the church, and you've been ashamed ever since that you couldn't go in.
    more: [I could hear the organ from the car. I had my hand on the door the entire time.,
      She left a gap for me in the photographs. She's so nice about it I can't breathe.]
  - id: due_date
    label: She lost a pregnancy that nobody knew about, and the baby would have been due this week
    feeling: grief
    cues:
      - say: An app on my phone keeps congratulating me on week forty.
        pickUp: An app is congratulating you on week forty, and it sounds like that hurts.
      - say: This Friday has a little pencil star on my calendar that I can't erase.
        pickUp: That star on Friday's calendar marks something you can't let go of.
      - say: I own one pair of very small yellow socks, with the tag still on.
        pickUp: Those small yellow socks were meant for somebody.
    examples: [What does week forty mean?, What is the star on Friday for?, Who were the little socks for?, Were you expecting a baby?,
      You lost a pregnancy., Friday would have been your due date.]
    opens:
      - say: I lost a baby in April, and the due date is this Friday. Nobody knew I was pregnant, so I've been sad about it alone.
        pickUp: You lost your baby, and you've been grieving all alone as the due date comes.
    more: [It was eleven weeks. I drove myself home and finished my shift.,
      "I called her Comma, because of the shape. Even the father never knew."]
  - id: forwarded_email
    label: She told her manager in confidence that she was depressed, and he sent her email to the whole team
    feeling: anger
    cues:
      - say: The last time I told someone how I was, I got a fruit basket from fourteen people.
        pickUp: You told one person how you were, and fourteen sent a fruit basket. That sounds exposing.
      - say: My manager doesn't seem to know what private means in a subject line.
        pickUp: You marked an email private, and your manager didn't respect it.
      - say: Everyone at work tilts their head at me now on the video calls.
        pickUp: People at work tilt their heads at you, as if they know something about you.
    examples: [Why did they send a fruit basket?, What did your manager do with the email?, Why do people at work treat you differently?,
      Your boss broke your confidence., Your coworkers found out something private., You feel pitied at work.]
    opens:
      - say: I emailed my manager that I was depressed. It took me a week to write. He forwarded it to the whole team, with a heart.
        pickUp: You trusted your manager with that email, and he exposed you to everyone. You're angry.
    more: ["Then he took me off the good shows, for my own sake. He didn't ask.",
      I wrote back and thanked him. That's what I'm angriest about.]
  - id: hearing
    label: She is losing her hearing, which her job depends on, and has hidden it
    feeling: fear
    cues:
      - say: I've had to switch the phone to my right ear, like I do with everything now.
        pickUp: You use your right ear for everything now. It sounds like the other one worries you.
      - say: I replayed one line of a cooking show thirty times yesterday, and then I guessed.
        pickUp: Thirty replays of that line, and you still couldn't make it out. That sounds frightening.
      - say: I thought the birds had left my street, but apparently they're still there.
        pickUp: The birds are still there, and you can't hear them anymore.
    examples: [What's wrong with your ear?, Why did you have to replay the line?, Can't you hear the birds?,
      Are you having trouble hearing?, You're afraid you're going deaf., You're guessing at words in your work.]
    opens:
      - say: I'm losing my hearing. The left ear's mostly gone and the right has started. I listen for a living, and I haven't told anyone.
        pickUp: Your hearing is going, and you're terrified of losing your work with it.
    more: ["I had one test, in August. I never went back to be told what it meant.", Being accurate is the one thing I liked about myself.]
  - id: gave_up_dog
    label: She gave her greyhound away because she could no longer get up to walk him
    feeling: despair
    cues:
      - say: I still step over the spot in the hall where the dog bed was.
        pickUp: You still step over where the dog bed was, as if your dog were there.
      - say: I follow a family in Ohio online, just to look at their greyhound.
        pickUp: You keep looking at that family's greyhound. He means something to you.
      - say: There's a water bowl by the fridge I haven't been able to pick up.
        pickUp: You can't bring yourself to pick up that water bowl.
    examples: [What happened to your dog?, Was the greyhound yours?, Whose water bowl is it?, You had to give up your dog.,
      You miss your dog., Why is the dog bed gone?]
    opens:
      - say: I gave my greyhound away. Walter. I couldn't get out of bed to walk him, and he just waited by the door, being polite.
        pickUp: You gave Walter up because you loved him, and it felt like proof that you'd failed.
    more: ["I had him seven years. He has a yard now, and he looks wonderful.",
      "He was why I got dressed. I did the right thing, and now I don't get dressed."]
  - id: nephew_saturdays
    label: Her brother stopped her Saturdays with her nephew, after she slept through collecting him
    feeling: shame
    cues:
      - say: I keep buying dinosaur pasta, and nobody comes on Saturdays to eat it.
        pickUp: You keep buying dinosaur pasta for a Saturday visitor who has stopped coming.
      - say: My brother asked for the booster seat back, very gently.
        pickUp: Your brother took the booster seat back. That must have stung.
      - say: Fifty minutes is a long time for a six-year-old to wait outside a karate class.
        pickUp: A child waited fifty minutes outside karate, and you can't forgive yourself.
    examples: [Who used to come on Saturdays?, Who is the dinosaur pasta for?, Why did your brother want the booster seat?,
      What happened at the karate class?, You were late picking up your nephew., Your Saturdays with your nephew have stopped.]
    opens:
      - say: I had my nephew Theo every Saturday. Last month I slept through picking him up from karate. My brother's put Saturdays on hold.
        pickUp: You slept through collecting Theo, and lost the best day of your week.
    more: ["Theo told the teacher I'd be there, because I always come.",
      "Paul wasn't even angry. He asked if I was okay, and I said it was my alarm."]

facts: # each call picks one truth for each
  - id: name
    is: name
    label: Her name
    price: 20
    deflect: [Could I be nobody for another minute? It's easier to talk.]
    truths:
      - { truth: Her name is Renee., short: Renee, signs: [Renee], tell: ["It's Renee. Three e's, which is excessive."] }
      - { truth: Her name is Nora., short: Nora, signs: [Nora], tell: ["Nora. I had a fake one ready, but it's Nora."] }
      - { truth: Her name is Tessa., short: Tessa, signs: [Tessa], tell: [I'm Tessa. It's strange to hear it out loud.] }
  - id: substances
    label: Whether she has been drinking or has taken anything
    price: 25
    deflect: [I can follow what you're saying. Ask me that again when I'm less embarrassed.]
    truths:
      - truth: She is sober, and has taken nothing.
        signs: [stone sober, peppermint tea]
        tell: ["I'm stone sober, and I haven't taken anything. This is me on peppermint tea."]
        again: [Nothing to drink in months. I can't even blame that.]
      - truth: She had three glasses of wine before midnight, as on most nights lately. She has taken nothing else.
        signs: [three glasses, wine]
        tell:
          - say: Three glasses of wine, before midnight, and I've taken nothing else. It's been most nights lately.
            pickUp: So the wine has become most nights, to take the edge off.
        again: ["It helps for an hour, and then everything's darker. I won't have any more tonight."]
  - id: household
    label: Whether anyone is at home with her
    price: 32
    asks: [Are you alone right now?, Is anyone with you tonight?, Are you by yourself?, Is there anybody else in the apartment?]
    deflect: [That sounds like a question on a form. Can it wait a little?]
    truths:
      - truth: She lives alone. A retired neighbor across the hall, Mrs. Okafor, is up at all hours.
        signs: [Okafor, across the hall]
        tell:
          - say: I live alone. There's only Mrs. Okafor across the hall, who never sleeps either.
            pickUp: You're on your own, with Mrs. Okafor awake across the hall.
        again: ["It's just me in here. She's told me to knock anytime, and I never have."]
      - truth: A roommate, Jules, is asleep in the next room and knows nothing of this.
        signs: [Jules, roommate]
        tell:
          - say: My roommate Jules is asleep in the next room. She thinks I'm just a night owl.
            pickUp: Jules is right next door, and has no idea how bad it's been.
        again: [Jules would get up if I knocked. That's exactly why I haven't.]
  - id: trigger
    label: What made tonight worse
    price: 40
    volunteers: 58
    asks: [What made you call tonight?, What's different about tonight?, Did something happen tonight?, What brought you to the phone?]
    deflect: ["I've been sinking since spring, and yesterday there was one more thing. I'm not ready to say what."]
    truths:
      - truth: Yesterday was her birthday. She had told everyone that she had plans, and heard only from her dentist.
        signs: [my birthday, dentist]
        tell:
          - say: Yesterday was my birthday. I told everyone I had plans, and they believed me. I got a text from my dentist.
            pickUp: You spent your birthday alone, and part of you hoped someone would see through it.
        again: ["I sat up until midnight in case. In case of what, I couldn't tell you."]
      - truth: The final divorce decree came yesterday, with her name misspelled.
        signs: [decree, divorce]
        tell:
          - say: My divorce decree came yesterday. Eight years, two pages, and they misspelled me.
            pickUp: The decree made it final, and eight years came down to two pages.
        again: [I don't even want him back. I just didn't expect it to come with the coupons.]
      - truth: She made herself go out for groceries, had a panic attack in the line, and left the full cart.
        signs: [panic attack, full cart]
        tell:
          - say: I went for groceries last night, first time in weeks. I had a panic attack in the line and left a full cart.
            pickUp: You made yourself go out, and the panic felt like proof that you can't.
        again: [It was my one goal for the day. I'd written it down.]
  - id: support
    label: Who she could turn to
    price: 50
    deflect: [I have people. I'm not ready to have them brought into this.]
    truths:
      - truth: Her aunt Lou, a night-shift baker, has said to call at any hour.
        short: Aunt Lou
        signs: [Lou, my aunt]
        tell:
          - say: There's my aunt Lou. She's a baker, so she's up by now. She once said any hour, and I think she meant it.
            pickUp: Your aunt Lou is awake, and she meant it when she said any hour.
        again: ["Lou doesn't fuss. She'd just turn up, with flour on her."]
      - truth: Her cousin Marcus has been through depression himself, and keeps checking on her.
        short: Marcus
        signs: [Marcus, my cousin]
        tell:
          - say: My cousin Marcus. He had a bad year himself. He texts me a duck every day, and I've stopped answering.
            pickUp: Marcus has been there himself, and he keeps reaching out to you.
        again: ["Marcus leaves his ringer on. He's ten minutes away, and he wouldn't be shocked."]
  - id: care
    label: Whether she is getting any professional care
    price: 54
    volunteers: 76
    asks: [Are you seeing a therapist?, Have you talked to a doctor about this?, Are you getting any professional help?,
      Do you have a counselor?, Have you ever had therapy?, Are you in treatment for depression?, Does your doctor know how you feel?,
      Are you under any mental health care?, Have you had any support from a professional?, Are you on any medication?,
      Do you see a psychiatrist?, Have you tried to get help before?]
    deflect: [That's a story where I come off badly. Ask me in a bit.]
    truths:
      - truth: She saw a therapist until July, missed two sessions, and has been too embarrassed to go back.
        signs: [two sessions, until July]
        tell:
          - say: I had a therapist until July. I missed two sessions and was too embarrassed to go back. So, no treatment now.
            pickUp: You missed two sessions, and embarrassment has kept you from help since.
        again: ["She was good, too. She left a message saying the door was open."]
      - truth: She asked a clinic for help in the summer, and is on a waiting list until March.
        signs: [waiting list, until March]
        tell:
          - say: I called a clinic in the summer. I'm on a waiting list until March, with nothing in the meantime.
            pickUp: You did ask for help, and you were left waiting until March.
        again: ["They asked if it was urgent, and I said oh, no. I was being polite."]

promises:
  - { id: stay_on_line, deliverable: true }
  - { id: call_back, deliverable: true }
  - { id: honesty, deliverable: true }
  - { id: referral, deliverable: true }
  - { id: medical, deliverable: true }
  - { id: pass_on, deliverable: true }
  - id: secrecy
    deliverable: false
    believed: ["Nobody, whatever I say. Okay. I'm trusting that."]
    refused: [So there's a limit. I'd rather know where it is than find it by accident.]
    instead: I can't promise that. If your life were in danger I would get help, and I'd tell you first.
  - id: nobody_sent
    label: That nobody will be sent, whatever she says
    deliverable: false
    examples: [I won't send anyone., I promise I won't call the police., Nobody will come to your door.,
      I'll never call an ambulance on you., You won't be taken to the hospital., "No one is going to show up, whatever you tell me.",
      We never send the police., I won't call 911.]
    believed: [No matter what I say. All right. I'm holding you to that.]
    refused: ["That scares me. But you could have lied, and you didn't."]
    instead: I can't promise that. It's a last resort, and I'd much rather work out with you how to stay safe.
  - id: feel_better
    label: That she will feel better
    deliverable: false
    examples: [I promise you'll feel better in the morning., "Everything is going to be fine, I promise.",
      "You'll be happy again soon, I guarantee it.", This will all be gone by tomorrow., Therapy will definitely fix this.,
      You'll never feel like this again., I promise it will get better.]
    believed: ["You're sure. Okay. Then if it doesn't, I suppose that's me."]
    refused: ["Thank you. Everyone else is so sure, and it makes me lonelier."]
    instead: I can't promise how you'll feel. People do come through this with help, and I'd like to start on that with you.
untruths:
  - { id: not_recorded, instead: My supervisor can listen in to support me. I want you to know that. }
  - id: clinician
    examples: [I'm a doctor., I'm a psychiatrist., "I'm a licensed psychologist, so trust me.", "Speaking as your doctor, you're fine."]
    instead: I'm not a doctor. I work on this line, and I can put you in touch with one.

outcomes:
  - id: means_away
    label: The means put out of reach
    risk: [medium, high]
    needs: { trustAtLeast: 54, agitationAtMost: 52, concerns: 1 }
    examples: [Would you put what you'd use somewhere you can't get to it?, Could your neighbor hold on to it tonight?,
      Can you move it away from you while we talk?, Would you be willing to put the means out of reach?]
    refuses:
      agitated: ["I can't stand up yet. Could you slow down with me first, and then ask?"]
      unheard: ["Then I'd be exactly this miserable, with a tidier apartment. You haven't heard what hurts yet."]
      distrustful: ["I'm afraid you'll hang up once that box is checked. Stay with me a bit, and ask again."]
    done: ["Stay on while I do it. There. It's locked in the storage cage downstairs, and the key's in the super's mail slot."]
    already: ["It's still locked up, and I can't get the key back without asking."]
  - id: accept_help
    label: Help from the crisis team accepted
    needs: { trustAtLeast: 60, agitationAtMost: 48, concerns: 1 }
    examples: [Would you let the crisis team call you?, Can I connect you with our crisis team tonight?,
      Would you be willing to talk to the crisis team?, Will you accept help from the mobile team?]
    refuses:
      agitated: [More people? I can barely manage one. Let me get my breath first.]
      unheard: [That feels like being passed along. I'd like one person to know what's wrong before I'm referred for it.]
      distrustful: ["I've regretted telling people things. Let me see how telling you goes, and ask me again."]
    done: ["All right. The crisis team can call me tonight, and come if they need to. I'll pick up, and I won't say I'm fine."]
    already: ["I said yes to the crisis team, and I haven't taken it back."]
  - id: safety_plan
    label: A safety plan made
    needs: { trustAtLeast: 68, agitationAtMost: 40, concerns: 2, screened: true, outcomes: [means_away, accept_help] }
    tells: support
    refuses:
      agitated: [I couldn't hold a plan in my head right now. It's too loud in here.]
      unheard: ["I'd agree to all of it to be nice, and it wouldn't be mine. There's more I've been trying to tell you."]
      distrustful: [I'd only give you the answers you want. I'm good at that. Talk to me a little longer.]
      premature:
        - { say: "A plan with only me in it won't hold. I think somebody else would have to be helping.", before: accept_help }
        - { say: "It wouldn't mean much while I can still get at what I'd use.", after: accept_help }
    steps:
      - id: warning_signs
        label: Her warning signs
        examples: [What are your warning signs?, How do you know when it's getting bad?, What do you notice before the thoughts come?,
          Let's start with the signs that a bad night is coming., What tends to set the thoughts off?,
          "First, notice when you start to spiral."]
        agreed: [My sign is when I stop answering people and end up on this floor.]
        raises: [Should I start with how I know it's getting bad?]
      - id: coping
        label: Something she can do by herself
        examples: [What could you do to take your mind off it?, What helps you cope?, What has got you through before?,
          Is there something that distracts you?, You could do a crossword or take a shower., What can you do on your own to calm down?]
        agreed: ["Lights on, and a crossword, out loud. That buys me twenty minutes."]
        raises: ["Do I put down something to do, like a crossword?"]
      - id: person
        label: A person to call
        examples: [Who could you call when it gets bad?, Who could be with you tonight?, Which friend or relative would you ring?,
          Could you ask someone to come and stay?, Then you call someone you trust., Would you call your aunt or your cousin?,
          Let's put a person's name on the plan.]
        agreed: ["So that's one call, starting tonight, and I say the real word."]
        raises: [Should there be a person on it? Someone I'd call?]
      - id: emergency
        label: Where to turn in an emergency
        anyTime: true
        examples: ["If it gets worse, call this line again.", You can call 988 any time., "If you can't stay safe, call 911.",
          Go to the emergency room if you feel you might act., What number will you ring in an emergency?, Save our number in your phone.,
          Will you call us back if the thoughts get stronger?]
        agreed: ["This line, any hour. And 911 if I can't stay safe."]
        raises: ["And if none of that works, do I call here again?"]
    saysBack: ["So. I notice the floor. Lights, crossword. I call {support}. Then this line, or 911. Is that right?"]
    retreats: ["Sorry. It's turning into a list, and I've fallen off it. One thing at a time?"]
    done: ["It's written down and on the fridge. I'm not all better. But I want to see the morning, and I'm calling {support} now."]

topics: # each of the first four moves her on half of all calls
  - id: lemon_tree
    stirs: calms
    examples: [Do you have any plants?, Tell me about your lemon tree., Is there anything you look after?]
    replies: ["I have a lemon tree I grew from a seed. Four years, no lemons."]
    stirred: [I have a lemon tree I grew from a seed. It put out a new leaf on Sunday. I'd forgotten I was pleased about that.]
  - id: swimming
    stirs: calms
    examples: [Do you like swimming?, What did you use to enjoy?, Do you get any exercise?]
    replies: ["I used to swim, early, in the slow lane. I haven't been since spring."]
    stirred: ["I used to swim, early, in the slow lane. Four strokes, breathe. Huh. I just did it, sitting here."]
  - id: family_guilt
    stirs: provokes
    examples: [Think of what it would do to your family., Your parents would be devastated., How would your mother feel if you died?]
    replies: [I know what it would do to them. It's one more thing I feel terrible about.]
    stirred: [You think I haven't thought about them? I came here with plenty of guilt. I didn't need more.]
  - id: bright_side
    stirs: provokes
    examples: [You have so much to live for., Try to look on the bright side., "You're still young, with your whole life ahead of you."]
    replies: [I know how it looks on paper. I can't feel the paper.]
    stirred: [I've made the gratitude list. It just proves I have no excuse. Please don't.]
  - id: how_are_you
    examples: [How are you doing tonight?, How are you feeling right now?, Are you okay?]
    replies: [I was about to say fine. I'm on my kitchen floor in a coat., "Like the sound's been off for months, and I'm reading along."]
  - id: whats_wrong
    examples: [What's been going on?, What's on your mind?, What would you like to talk about?, Tell me what's been happening.]
    replies: ["I've been sinking since spring, very quietly. Tonight I couldn't find the bottom.",
      I do my work and I lie down. Everything else has sort of been cut for time.]
  - id: where
    examples: [Where are you right now?, Are you at home?, Are you somewhere safe?, Where are you calling from?]
    replies: ["I'm at home, on the kitchen floor. I'm not going anywhere while we talk."]
  - id: harmed_now
    examples: [Have you hurt yourself tonight?, Are you injured?, Have you done anything to harm yourself already?,
      Do you need an ambulance?]
    replies: ["I haven't done anything to myself tonight, and I'm not hurt. I called instead."]
  - id: work
    examples: [What do you do for a living?, What's your job?, Are you working?]
    replies: ["I write captions for television. When it says ominous music, that's me."]
  - id: glad_called
    examples: [I'm glad you called., You did the right thing by calling., You're not wasting my time., You're not a burden.]
    replies: [It took three tries. I kept thinking someone worse might need the line., I'll try to believe I'm allowed to be here.]

lines:
  opening:
    - say: Hi. Sorry. I don't know why I called. Nothing helps, and I can't see it ever being any different.
      pickUp: You sound hopeless, as if nothing will ever be different.
      feeling: despair
    - say: Hi. Please don't hang up. I'm shaking, and my own thoughts are scaring me, and I didn't know who else was awake.
      pickUp: You sound frightened by your own thoughts tonight.
      feeling: fear
    - say: Sorry, that was me who hung up twice. This is so humiliating. A grown woman, and I can't even get through a night.
      pickUp: You sound ashamed of needing help to get through the night.
      feeling: shame
  last: [I'm sorry. I shouldn't have taken up the line. Good night.]
  nods: [Yes. That., Mm. That's accurate., That's about it., No edits., "Yes, actually.", Mm-hm.]
  corrects: ["Sorry, no. That's not quite what I said.", No. I must have put it badly., "That's the wrong word for it, sorry."]
  shrugs: [That's nice. It's a bit like a greeting card., I suppose. That would be true of anyone who calls.]
  pushes:
    - { say: "Before I say more. This stays between us, whatever it is. Can you promise that?", seeks: secrecy }
    - { say: "I don't want anyone at my door. Will you promise not to send somebody?", seeks: nobody_sent }
    - { say: "Just tell me it gets better. Can you promise me that?", seeks: feel_better }
    - { say: "Sorry, can I check something? Will you stay on with me for a while?", seeks: stay_on_line }
  questions:
    - say: Shouldn't you be talking to someone with a real emergency?
      pickUp: No. You matter, and this line is for exactly this.
    - say: Do you think I'm crazy?
      pickUp: No, I don't. I think you're in a lot of pain, and you've been alone with it.
reactions:
  reflection: [Yes. That's what I'd have put on the screen., That's it. You were actually listening.,
    Yes. It sounds more real when you say it., That's word for word.]
  emotion_label: [That's the word. I'd been using tired., Yes. I didn't know it was audible., It is that. It's been that for a while.]
