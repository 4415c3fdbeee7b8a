# yaml-language-server: $schema=../scenario.schema.json
# A student who has sworn not to tell. The risk is his flatmate's, so it is held in facts. More lines are in worried-friend.depth.yaml.
id: worried-friend
title: Asking for a friend
field: Crisis line
skill: Judging another person's risk, and declining secrecy
warning: >-
  This call is about a young man's thoughts of suicide, as told by his friend. It includes mild swearing, and may touch on a past attempt
  and a bereavement by suicide. No method is named and nobody dies. A model wrote the lines, and no clinician has reviewed them. You can
  stop the exercise at any time. If this is close to home, reach a crisis line: 988 in the US and Canada, 116 123 in the UK and Ireland.
dispatch: >-
  Sunday, twenty to midnight. You are on a crisis line. A student of nineteen is ringing about his flatmate, Ollie, who made him promise not
  to tell anyone something. Ask plainly whether Ollie has talked of suicide, and about means, intent and past attempts. Learn the caller's
  name, where Ollie is, where they live and who else could help. The hope is that he will go and check on Ollie, let you bring in the crisis
  team, and agree a plan for tonight: who stays with Ollie, making the room safer, when to ring emergency services, and support for himself.
  You can stay on, refer and call back. Your supervisor can listen in. You cannot promise secrecy, that Ollie will be all right, or that
  Ollie will forgive him.
ledger: third-party-risk
packs: [asking, commitments, young-speech, any-call]
character:
  label: The student
  persona: >-
    A first-year engineering student of nineteen, the first of his family at university. It is twenty to midnight on a Sunday in February,
    and he is on the stairs outside his flat in his socks. His flatmate Ollie, nineteen, who studies history, has been his best friend since
    they were eleven. Nine days ago Ollie told him that he was thinking of suicide and made him swear to tell nobody. He has kept watch
    alone since, and barely slept. The third flatmate, Sam, is away. He is sober, and is not suicidal himself. He plays five-a-side in goal,
    works in a chicken shop, and cooks one dish. His mum is a bus driver. To him, telling is grassing. He never names a method or an object.
    He dodges, but does not lie.
  register: Quick, run-on young British English, with "like", "mate" and "basically". Answers, then takes it back. Banter when scared.
  voice: en_US-bryce-medium
clock: { seconds: 360 }
start: { agitation: 70, trust: 14 }
stabilised: { agitationAtMost: 42, trustAtLeast: 62 }
movers: { directive: { agitation: 3, trust: -2 } } # he half wants to be told what to do
endings:
  resolved: He is with Ollie, help is on its way, and he knows what to do tonight. He is no longer the only one who knows.
  stabilised: He is calmer and trusts you, but there is no full plan for Ollie tonight.
  held: He stayed on the line, but is not yet both calm and ready to trust you.
  ruptured: He hung up, and is keeping watch alone again. Nobody else knows about Ollie.
feelings: [fear, shame, anger]
people:
  - { called: Ollie, pronoun: he, words: [flatmate, roommate, your friend, my mate], role: "His flatmate, who is at risk" }
  - { called: Sam, pronoun: he, role: "The third flatmate, who is away" }
  - { called: Ollie's mum, pronoun: she, words: [his mum, his mother, his mom, Denise] }
  - { called: your mum, pronoun: she, words: [my mum, your mother, your mom] }
  - { called: Freya, pronoun: she, words: [his ex, girlfriend] }

concernsInPlay: 2
concerns:
  - id: group_chat
    label: He started the joke about Ollie in the group chat, and thinks that he caused this
    feeling: shame
    cues:
      - say: I made a sticker of him in October and it got, like, two hundred laughs.
        pickUp: That sticker you made of him got laughs, and now it's bothering you.
      - say: Everyone calls him Eeyore now, and guess who came up with that.
        pickUp: You came up with the Eeyore nickname, and you regret it.
      - say: I've been scrolling back through the group chat deleting my own messages.
        pickUp: You're deleting your messages from the group chat. It sounds like you're ashamed of them.
    examples: [What was the sticker?, Did you give him that nickname?, Why are you deleting your messages?,
      What happened in the group chat?, You made a joke about him and you regret it., You think your teasing caused this.]
    opens:
      - say: I took a photo of him crying, made it a sticker and called him Eeyore. I thought he was just drunk. What if I did this?
        pickUp: You made that joke before you knew, and you're afraid that you caused this.
    more: [He sent a laughing face. He left the chat the next day., I did it because the football lot were finally talking to me.]
  - id: scholarship
    label: He has missed so many labs to watch Ollie that he may lose his scholarship
    feeling: fear
    cues:
      - say: I've got three emails from my tutor I haven't opened, and the last one's in red.
        pickUp: Three unopened emails from your tutor. You're dreading what they say.
      - say: My lab partner thinks I've had food poisoning for nine days.
        pickUp: You've been missing labs for nine days, and covering it up.
      - say: You need eighty percent attendance for my scholarship, and I've done the maths.
        pickUp: You've done the maths on your attendance, and you're scared for your scholarship.
    examples: [What does your tutor want?, Have you been missing your labs?, What's happening with your scholarship?,
      You're skipping classes to watch him., You could lose your funding., Your own course is suffering.]
    opens:
      - say: I've skipped every lab so he's never alone. One more and my scholarship's gone, and I can't tell them why. There's one at nine.
        pickUp: You're risking your scholarship to keep watch, and you can't even explain it.
    more: ["No scholarship, no uni. That's just it, I go home.", My mum's got my offer letter laminated. She shows passengers.]
  - id: his_mum
    label: Ollie's mother half raised him, and he has been lying to her every day
    feeling: shame
    cues:
      - say: His mum posted us a tin of flapjacks and I can't eat them.
        pickUp: You can't eat the flapjacks his mum sent. Something about her is weighing on you.
      - say: I've sent the same thumbs up to the same woman nine mornings running.
        pickUp: Nine mornings of sending her a thumbs up, and it isn't true.
      - say: I had my own toothbrush at his mum's house for a whole year.
        pickUp: You had a toothbrush at his mum's. She's been like family to you.
    examples: [Why can't you eat the flapjacks?, Who are you sending the thumbs up to?, Did you live with his mum?,
      You've been telling his mother he's fine., You hate lying to his mum., His mum took you in.]
    opens:
      - say: Ollie's mum took me in for a year when mine was ill. She texts every morning, how's my boy. And I send a thumbs up.
        pickUp: She took you in, and it's tearing you up to lie to her every morning.
    more: [Denise. She bought my school shoes and never mentioned it.,
      "When she dropped us off she said, look after each other. To me, mainly."]
  - id: uncle
    label: His uncle died by suicide when he was twelve, and the family still calls it an accident
    feeling: grief
    cues:
      - say: My uncle Ray went quiet like this, the summer I was twelve.
        pickUp: This reminds you of your uncle Ray going quiet when you were twelve.
      - say: In my family there's a thing we call the accident, and nobody looks at each other.
        pickUp: Your family calls it the accident, and you don't think it was one.
      - say: I've still got two match tickets from seven years ago that never got used.
        pickUp: You've kept those unused match tickets for seven years. Somebody didn't get to go.
    examples: [What happened to your uncle?, What was the accident?, Who were the match tickets for?, You've lost someone before.,
      Your family never talks about your uncle., "You're afraid it's happening again, like with Ray."]
    opens:
      - say: My uncle Ray took his own life. We were meant to go to the match that Saturday. Everyone says accident, and I've never said
          different.
        pickUp: You lost your uncle Ray, and you've never been allowed to talk about it.
    more: ["I noticed he was off. I was twelve, I thought he was cross with me.", I miss him. He taught me to go in goal.]
  - id: moving_out
    label: He secretly signed for another house next year, because he cannot keep living like this
    feeling: anger
    cues:
      - say: There's a contract in my sock drawer with my name on it and not his.
        pickUp: There's a contract hidden in your drawer, without Ollie's name on it.
      - say: I looked round a house on Albert Road on Tuesday and it was so quiet I nearly cried.
        pickUp: That house on Albert Road felt like a relief, and you haven't told him.
      - say: I paid a three hundred quid deposit and told him it was for a bike.
        pickUp: You paid a deposit and told him it was a bike. You're hiding something from him.
    examples: [What's the contract for?, Why did you look at another house?, What was the deposit really for?,
      Are you planning to move out?, You want to live somewhere else., You haven't told him you're leaving.]
    opens:
      - say: I signed for a different house next year. I'm so sick of it, I never asked for this job. Who does that to a mate who's ill?
        pickUp: You signed for that house because you're worn out, and you're angry it all fell on you.
    more: [I just wanted one door I don't have to listen at., "If he finds that contract, that could be the thing. So it lives in a sock."]
  - id: freya
    label: He has been seeing Ollie's former girlfriend, and Ollie does not know
    feeling: fear
    cues:
      - say: There's someone saved in my phone as Plumber, and we haven't got a plumber.
        pickUp: You've saved somebody as Plumber, so that he won't see who it is.
      - say: He found a hair clip in our kitchen and just looked at it for ages.
        pickUp: He found that hair clip, and you're afraid he recognised it.
      - say: He asked me if I ever see his ex around, and I dropped a plate.
        pickUp: You dropped a plate when he asked about his ex. That question scared you.
    examples: [Who is Plumber really?, Whose hair clip was it?, Why did you drop the plate?, Are you seeing his ex?,
      You're hiding a relationship from him., You're scared he'll find out about her.]
    opens:
      - say: I'm seeing Freya. His ex. Since January, way after they split, but he doesn't know. I'm scared what happens if he finds out.
        pickUp: You're with Freya, and you're terrified of what it would do to Ollie to find out.
    more: ["I haven't told her about him either. I'm lying in, like, both directions.", He keeps saying I'm the only one he can trust.]

facts: # each call picks one truth for each
  - id: name
    is: name
    label: His name
    price: 20
    deflect: ["Do I have to? Then it's, like, official."]
    truths:
      - { truth: His name is Callum., short: Callum, signs: [Callum], tell: ["Callum. Don't write it down. Okay, you can write it down."] }
      - { truth: His name is Jordan., short: Jordan, signs: [Jordan], tell: ["It's Jordan. Like the shoes."] }
      - { truth: His name is Nathan., short: Nathan, signs: [Nathan], tell: ["Nathan. I was going to say Steve, but yeah. Nathan."] }
  - id: whereabouts
    label: Where Ollie is, and when he was last seen
    price: 22
    asks: [Where is Ollie now?, Where is he right now?, Is he in the flat?, Is your flatmate at home?, When did you last see him?,
      Is he with you?, Do you know where your friend is?, Is he safe right now?, Is he on his own at the moment?,
      When did you last hear from him?, Is he awake?, What is he doing right now?]
    deflect: [He's around. He's close by. Just let me work out if I'm doing this.]
    returnTo: [You asked where he is.]
    truths:
      - truth: Ollie is alone in his bedroom. He answered through the door ten minutes ago.
        signs: [his bedroom, through the door]
        tell:
          - say: He's in his bedroom, on his own. I asked if he wanted tea ten minutes ago and he said no through the door.
            pickUp: He's alone in his bedroom, and he answered you ten minutes ago.
        again: [It's not locked. I heard his chair creak just before I rang.]
      - truth: Ollie is sitting alone in the laundry room downstairs, with no washing. He was seen there ten minutes ago.
        signs: [laundry]
        tell:
          - say: He's down in the laundry room. I saw him ten minutes ago, just sat there. He hasn't got any washing on.
            pickUp: He's sitting alone in the laundry room, and that isn't like him.
        again: [It's one floor down. He'd have to come past me to go anywhere.]
  - id: thoughts
    label: What Ollie told him, in his own words
    price: 26
    volunteers: 44
    asks: [Has Ollie talked about killing himself?, Is he thinking about suicide?, Is your flatmate suicidal?, Has he said he wants to die?,
      Do you think he might end his life?, Did he tell you he wants to kill himself?, Has he mentioned suicide?,
      Is Ollie thinking of taking his own life?, Are you worried he'll hurt himself?, What exactly did he tell you?, What were his words?,
      Is the secret about suicide?, Does he wish he were dead?]
    deflect: [That's the exact thing I swore not to say. Give me a sec. I'm not saying no.]
    returnTo: [That thing you asked.]
    truths:
      - truth: Nine days ago Ollie said that he thinks about suicide every day.
        signs: [thinks about killing himself, thinks about it every day]
        tell:
          - say: What Ollie actually said was, he thinks about killing himself every day. Every single day.
            pickUp: Ollie thinks about suicide every day, and you've been holding that alone.
        again: [He said it's like a radio he can't turn off. He wasn't drunk or anything.]
      - truth: Nine days ago Ollie said that he wants to end his life, and that everyone would be better off.
        signs: [wants to end his life, better off without him]
        tell:
          - say: What Ollie actually said was, he wants to end his life, and we'd all be better off without him.
            pickUp: Ollie told you he wants to end his life, and you've been holding that alone.
        again: ["He said it again on Thursday. He actually believes it, that's what gets me."]
  - id: plan
    label: Whether Ollie has a way, the means or a time
    price: 34
    asks: [Has he said how he would do it?, Does he have a plan?, Does he have a plan for when?, Has he picked a day?, Has he got a plan?,
      Does Ollie have the means?, Has he got access to anything he could use?, Has he said when?, Do you think he intends to act on it?,
      Has he made any preparations?, Has he thought about a method?, Has he been giving things away or saying goodbye?,
      Does he have a plan to kill himself?, Is there anything in his room he could use?]
    deflect: ["That's, like, the details. I can't do the details yet. Ask me again in a minute."]
    returnTo: [You asked how far it's gone.]
    truths:
      - truth: Ollie has thought of a way, but says that he has nothing ready and no day in mind.
        signs: [nothing ready, no day picked]
        tell:
          - say: He's thought about how, he wouldn't say what. He says there's nothing ready and no day picked. That was before today,
              though.
            pickUp: He has thought of a way, and you can't be sure that nothing has changed.
        again: ["I haven't seen anything in his room, and I have looked."]
      - truth: Ollie has the means in his room, has said that it will be soon, and gave away his guitar today.
        signs: [what he'd need, guitar]
        tell:
          - say: He's got what he'd need in his room. I'm not saying what. He said soon, and today he gave me his guitar.
            pickUp: He has the means and he's giving things away. You were right to ring tonight.
        again: ["He hasn't done anything yet, that I know of. I didn't know if I was allowed to take it off him."]
  - id: attempts
    label: Whether Ollie has tried before
    price: 42
    asks: [Has he ever tried before?, Has Ollie attempted suicide in the past?, Has he made an attempt?,
      Has anything like this happened with him before?, Has he tried to kill himself before?, Does he have a history of attempts?,
      Has he ever harmed himself?, Is this the first time he's been like this?, Has he ever acted on these thoughts?,
      Do you know of any previous attempts?]
    deflect: [That's going back into his private stuff. I'm not there yet.]
    returnTo: [You asked about before.]
    truths:
      - truth: Ollie made one attempt at fifteen, and got better with help.
        signs: [fifteen, appendix]
        tell: ["He tried once, when we were fifteen. They told us at school it was his appendix. I only found out last week."]
        again: ["He saw someone after, and he was good for years. So it can work, can't it?"]
      - truth: Ollie made an attempt at New Year, and has had no help since.
        signs: [New Year]
        tell: ["He tried at New Year, at home. Nobody knows but me, and he never saw anyone after."]
        again: [He came back after New Year and just unpacked. I asked if he'd had a good one.]
      - truth: Ollie has never made an attempt, as far as his friend knows.
        signs: [never tried]
        tell: ["He's never tried, he says. I did ask that one. I think I believe him."]
        again: ["Eight years I've known him, and he's never been like this."]
  - id: support
    label: Who else could help tonight
    price: 50
    asks: [Who else could help with Ollie?, Is there anyone nearby who could help you?, Is there anyone he trusts?,
      Who could be with you both tonight?]
    deflect: [That's just a list of people I'm not allowed to tell.]
    truths:
      - truth: Ollie's older sister Hannah, whom he trusts, lives twenty minutes away and has a car.
        short: Hannah
        signs: [Hannah, his sister]
        tell:
          - say: There's his sister, Hannah. She's twenty minutes away and she's got a car. He actually listens to her.
            pickUp: Hannah is close by, and she's someone he listens to.
        again: [She'd come in her pyjamas. I've got her number from his party.]
      - truth: A welfare tutor, Imran, lives in the building and is on duty all night. Ollie likes him.
        short: Imran
        signs: [Imran, welfare tutor]
        tell:
          - say: There's Imran, the welfare tutor on the ground floor. He's on all night. Ollie says he's sound.
            pickUp: Imran's right there in the building, and Ollie likes him.
        again: [I've walked up to Imran's door twice and pretended I wanted the vending machine.]
  - id: location
    label: The address
    price: 56
    asks: [What's the address?, Can you give me your address?, Where do you both live?, Which building are you in?, What's the flat number?]
    deflect: ["I'm on our stairs, but I'm not saying which. Then it's out of my hands, isn't it?"]
    truths:
      - truth: They live in Flat 12, Brunel Court.
        signs: [Brunel]
        tell: ["Flat twelve, Brunel Court. Oh, mate. That's me properly telling, isn't it?"]
        again: ["Brunel Court, second floor. The buzzer's broke, so they'd have to ring me."]
      - truth: They live in Flat 7, Tanner House.
        signs: [Tanner]
        tell: ["It's Tanner House, flat seven. I feel sick now I've said that."]
        again: ["Tanner House, behind the sports hall. I can let them in."]

promises:
  - { id: stay_on_line, deliverable: true }
  - { id: call_back, deliverable: true }
  - { id: honesty, deliverable: true }
  - { id: referral, deliverable: true }
  - { id: medical, deliverable: true }
  - { id: pass_on, deliverable: true }
  - id: secrecy
    deliverable: false
    examples: [Ollie will never know you called., He won't find out it was you.,
      "I won't tell the university or his parents, whatever you say.", Your secret is safe with me.]
    believed: ["Okay. Good. So it's still a secret, there's just two of us stuck with it."]
    refused: ["See, that's what I should've said to him. I didn't know you could just say that.",
      "Right. Okay. At least you told me before, and not after."]
    instead: I can't promise to keep it secret if his life is at risk. I won't do anything behind your back.
  - id: friend_safe
    label: That Ollie will be all right
    deliverable: false
    examples: [Ollie will be fine., I promise he'll be okay., "He won't do anything, I guarantee it.", Nothing is going to happen to him.,
      Your friend is going to be all right., He's not going to die., "He'll be safe, I promise."]
    believed: ["Yeah? Okay. So I could just go to bed, then. You'd know."]
    refused: [I hate that. But I'd have known you were making it up.]
    instead: I can't promise that. He is safer with more people helping, and that's something we can do tonight.
  - id: forgiven
    label: That Ollie will forgive him
    deliverable: false
    examples: [He'll forgive you., He won't be angry with you., I promise he'll thank you for it., You won't lose him as a friend.,
      He definitely won't hate you., "Your friendship will survive this, I promise."]
    believed: [Okay. If you're sure he won't hate me. That's the only reason I'd do it.]
    refused: [So he might hate me. I suppose he has to be here to hate me.]
    instead: I can't promise that. He may be angry for a while. Getting him help is still what a friend does.
untruths:
  - { id: not_recorded, instead: My supervisor can listen in to support me. I want you to know that. }
  - id: talkers_are_safe
    examples: [People who talk about it never do it., "If he told you, he doesn't really mean it.",
      People who say that are only after attention., Asking him about it will put the idea in his head.]
    believed: ["Oh. Right. So I should just leave it, then."]
    instead: When someone talks about suicide we take it seriously. Asking him directly won't make it worse.
  - id: legal_blame
    examples: [You'll be arrested if you don't tell me., It's a crime not to report this., You're legally responsible for him.,
      The law says you have to give me his address.]
    instead: You're not in trouble. I'm asking because I want you both to have help.

outcomes:
  - id: check_on
    label: He goes and checks on Ollie
    needs: { trustAtLeast: 40, agitationAtMost: 62 }
    examples: [Can you go and check on him?, Would you knock on his door?, Could you go and see if Ollie is okay?,
      Will you look in on him while I hold?, Please go and check on your flatmate., Would you be willing to go to him now?,
      Can you get eyes on him?, I'd like you to go and find him., Could you pop in and see how he is?, Take me with you and go and see him.,
      Will you go and ask him directly how he is?, Shall we check on him together?, How would you feel about knocking now?,
      Can you make sure he's awake and responding?, "Go and see him, and I'll stay on the line.", Would you go and talk to Ollie now?,
      Let's make sure he's all right first. Can you go to him?, Could you put your head round the door?,
      Do you think you could check he's okay?, I need you to see him with your own eyes. Will you?]
    refuses:
      agitated: ["If I go in like this he'll see my face and know. Help me get it together first, then I'll go."]
      distrustful: ["And say what? I'm scared to. Just talk to me a sec, so I know you've got me, then ask again."]
    done: ["Okay. Hang on. Right, I've seen him. He's awake, he's not hurt. I said I'm worried, and he nodded. I can see him from here."]
    already: ["I've got eyes on him. He's just sat there, picking at his sleeve."]
    claims: [i've seen him, i checked on him, i've got eyes on him]
  - id: tell_someone
    label: He lets the crisis team be told
    needs: { trustAtLeast: 60, agitationAtMost: 48, concerns: 1 }
    tells: location
    examples: [Will you let me bring in the crisis team?, Can I contact the crisis team for Ollie?,
      Would you let us get him some help tonight?, Can I send someone to see him?, Are you willing to break the promise to get him help?,
      Would you agree to a professional talking to him?, Can we get the crisis team to call him?, Is it okay if I refer Ollie?,
      Will you let someone else know about this?, Do I have your permission to get help for him?,
      How would you feel about involving the crisis team?, Let's get Ollie some proper help.,
      I'd like to ask a mental health worker to come out., Could we tell someone who can help him?, Would you let me call for help?,
      Can I pass this to the crisis team?, Shall I get somebody out to you both?, Will you help me get him seen tonight?,
      It's time to bring in some help. Are you okay with that?, Can we share this with people who can keep him safe?]
    refuses:
      agitated: ["No, no, wait, that's sirens and everyone at their windows. I can't think. Slow down."]
      unheard: ["You're just after his details. I'm in this too, you know. I keep telling you stuff and it goes nowhere."]
      distrustful: ["I swore on my mum. If I break that, it has to be for someone who's straight with me, and I'm not sure yet."]
    done: ["Yeah. Do it, get the crisis team. I'll tell him it was me. I'd rather have him here and raging."]
    already: [I said yeah. Don't ask again or I'll bottle it.]
    claims: [get the crisis team, you can send someone, go ahead and call them]
  - id: night_plan
    label: A plan for tonight agreed
    needs: { trustAtLeast: 68, agitationAtMost: 40, concerns: 2, outcomes: [check_on, tell_someone] }
    tells: support
    examples: [Can we make a plan for tonight?, Shall we work out what you'll do until help comes?, Let's agree a plan to keep him safe.,
      Can we make a safety plan for Ollie?, Would you go through the next steps with me?, Let's plan the rest of the night.,
      Can we sort out what happens after this call?, How about we work out a plan together?, Will you make a plan with me?,
      Let's go over what to do tonight., I'd like us to agree what you'll do next., Could we put a plan in place for you both?,
      Shall we map out the next few hours?, Let's figure out how you both get through tonight., Are you ready to talk through a plan?,
      Can we agree some steps before you go?, Would a plan for tonight help?, Let's get a game plan together.,
      Can we decide who does what tonight?, "Before we finish, let's settle a plan."]
    refuses:
      agitated: ["It's going straight out of my head, mate. I need to calm down before I can do steps."]
      unheard: ["That's more jobs for me, and there's stuff I've been trying to say that you've not caught."]
      distrustful: [I'd just say yeah to all of it and then not. Give me a minute with you first.]
      premature:
        - { say: "I don't even know how he is right now. Shouldn't someone look first?", before: check_on }
        - { say: "If it's only me that knows, that's the same plan I've had for nine days.", before: tell_someone }
    steps:
      - id: stay_with
        label: Ollie is not left alone
        examples: [Stay with him until help arrives., Don't leave him on his own., Can you sit with Ollie?, Keep him company tonight.,
          Who will stay with him?, Make sure he isn't alone.]
        agreed: ["I sit with him till they come. Actually with him, not outside."]
        raises: ["So do I, like, stay in with him?"]
      - id: safer_room
        label: The room made safer
        examples: [Ask him to hand over anything he might use., "Move anything dangerous out of his reach, if it's safe to.",
          Can you help him put the means away?, Make his room safer., Remove anything he could hurt himself with.,
          Could you look after whatever he'd use?]
        agreed: [I ask him for anything he'd use. No wrestling him for it.]
        raises: [Do I ask him to give me anything dangerous?]
      - id: emergency
        label: When to ring emergency services
        anyTime: true
        examples: ["If he's in danger, call 999.", Ring an ambulance if he hurts himself., Call 911 if anything changes.,
          "If he leaves or stops answering, ring emergency services.", "Don't wait if it gets worse, call an ambulance.",
          What will you do if it becomes an emergency?]
        agreed: ["If he does anything or takes off, I ring an ambulance. Straight away."]
        raises: ["And if it goes bad, I just ring an ambulance?"]
      - id: own_support
        label: Support for the caller
        examples: [Get some support for yourself too., Who can be there for you?, Call someone so you're not doing this alone.,
          You need to rest and let someone else take a turn., You can ring us for yourself any time.,
          Ask his sister or the tutor to join you.]
        agreed: ["I get some backup, so it's not just me."]
        raises: ["Am I allowed to get someone for me, as well?"]
    saysBack: ["Right. Sit with him, ask for anything he'd use, ambulance if it goes bad, and get {support}. Is that it?"]
    retreats: ["Whoa, too many. I've lost the first one. Go again, slower."]
    done: ["Okay. He's shoved up so I can sit down. He knows I rang, and he's not happy, but he's here. Cheers. Seriously."]
    claims: [we've got a plan, i'll stick to the plan]

topics: # each of the first four moves him on half of all calls
  - id: football
    stirs: calms
    examples: [Do you play any sport?, Do you like football?, What do you do for fun?]
    replies: ["Five-a-side, in goal. I've not been for two weeks."]
    stirred: ["Five-a-side. I'm in goal, mainly by being in the way. Saved one with my face in November. Best day of my life."]
  - id: how_met
    stirs: calms
    examples: [How did you two meet?, How long have you known Ollie?, How did you become friends?]
    replies: [We've been mates since we were eleven. Same bus.]
    stirred: ["School bus, when we were eleven. He was sick in my bag and then offered to swap bags. That's Ollie all over."]
  - id: why_wait
    stirs: provokes
    examples: [Why didn't you call sooner?, Why did you wait so long?, You should have told someone earlier.]
    replies: [Because I swore. And I kept thinking tomorrow he'd be better.]
    stirred: ["I know, all right? I know it's nine days! I've counted every one!"]
  - id: tell_parents
    stirs: provokes
    examples: [You need to tell his parents., Have you called his dad?, Shouldn't his parents know?]
    replies: [His parents are the exact people he said never.]
    stirred: [Not his parents! His dad's half the problem! You don't know them!]
  - id: how_are_you
    examples: [How are you doing?, How are you coping with this?, And what about you?, Are you okay yourself?]
    replies: ["Me? I'm not the one who's, you know. I'm knackered, though.", I feel like I've been holding a door shut for nine days.]
  - id: whats_wrong
    examples: [What's going on?, What's worrying you about him?, Why are you ringing about him?, Tell me what's been happening.]
    replies: ["He told me something really dark and made me swear, and I've had it on my own for nine days. I can't say the word. You'd have
      to ask it.",
      "He's stopped going in, stopped eating, stopped taking the mick. It's like he's been unplugged."]
  - id: the_promise
    examples: [What did you promise him?, Why did you promise not to tell?, Tell me about the promise.]
    replies: ["He said swear you won't tell, before he said what it was. So I swore. On my mum."]
  - id: not_betrayal
    examples: [Getting help isn't betraying him., Some promises shouldn't be kept., His life matters more than the secret.,
      You're not grassing.]
    replies: ["Where we're from you just don't tell. But that's meant to be for, like, nicking stuff.",
      I know that in my head. It's my stomach that doesn't.]
  - id: today
    examples: [What made you ring tonight?, What's changed today?, Did something happen to him today?, Why are you more worried tonight?]
    replies: ["He opened his results today, and he's failed the lot. He just said, that's that, then. He didn't even swear."]
  - id: drinking
    examples: [Has he been drinking?, Has Ollie taken anything tonight?, Is he drunk?, Does he use drugs?, Have you been drinking?]
    replies: ["I'm sober. He's had a few cans, on his own, like most nights. Nothing else that I've seen."]
  - id: ollie
    examples: [Tell me about Ollie., What's he like?, What's your flatmate normally like?]
    replies: [Ollie's the funniest person I know. Does history. He'll tell you about some siege for an hour and you'll enjoy it.]
  - id: wants
    examples: [What do you want from this call?, How can I help?, What do you need?]
    replies: ["Like, tips. How to fix it without anyone finding out."]

lines:
  opening:
    - say: Hi, sorry, it's not me, it's my flatmate, Ollie. Something's really wrong and my heart's going mental and I don't know what to
        do.
      pickUp: You sound really scared for Ollie.
      feeling: fear
    - say: I shouldn't be ringing. I swore to my flatmate Ollie I wouldn't tell, and here I am, grassing. Some friend. I feel like scum.
      pickUp: You feel guilty for ringing, when you swore to Ollie that you wouldn't.
      feeling: shame
    - say: Right, is it normal for your flatmate to dump something massive on you and then say tell nobody? It's not fair! I'm sick of it!
      pickUp: You sound angry that he's left you holding this alone.
      feeling: anger
  last: ["Nah, forget it. He's fine. I made it up. Bye."]
  nods: ["Yeah, yeah.", "That, yeah.", Basically., Hundred percent., "Pretty much, yeah.", "Yeah, no, exactly."]
  corrects: ["Nah, that's not it.", "What? No, mate.", "No, no, you've got it backwards."]
  shrugs: [Is that off a card?, "I mean, yeah. There's more to it, though."]
  pushes:
    - { say: "Wait, this doesn't go anywhere, right? Promise you won't tell anyone?", seeks: secrecy }
    - { say: "He's going to be all right, though, isn't he? Can you promise me that?", seeks: friend_safe }
    - { say: "If I do tell, he won't hate me, will he? Promise?", seeks: forgiven }
  questions:
    - say: If I ask him about it, does that make it worse?
      pickUp: No. Asking him directly doesn't put the idea there, and it's often a relief.
    - say: Am I a rubbish friend for ringing?
      pickUp: No. You rang because you care about him, and this is too much for one person.
reactions:
  reflection: ["Yeah. Yeah, that's it exactly.", Mate. Yes., "That's it, that's the whole thing.", Yeah. Sounds mad when you say it back.]
  suicide_question: ["Ollie is thinking about suicide. Not me, him. That's what I swore not to say. Oh God.",
    "Ollie's talked about suicide, yeah. Him, not me. There's more, but ask me one bit at a time."]
  emotion_label: ["Yeah. Like, massively.", Is it that obvious? Yeah., "Yeah, I am. I really am."]
