# yaml-language-server: $schema=../scenario.schema.json
# More lines for worried-friend.yaml. A model wrote them.
concerns:
  - id: group_chat
    more:
      - People still use it. Someone sent it today about a late bus.
      - I've never said sorry, because then it's a thing that happened.
      - I didn't know he was ill. I swear I didn't. I keep saying that like it's a receipt.
      - He's never mentioned it. Not once. That's worse than if he'd lamped me.
      - I want to say sorry. I've just got to get the first word out.
      - He was low before the sticker, I know that. I still didn't help, did I?
    examples: [What kind of sticker?, What was the picture of?, "Two hundred people laughed at him, and you started it.",
      That sticker doesn't seem funny now., You wish you'd never made that sticker., Tell me about the sticker.,
      What happened in October with the sticker?, Did he see the sticker?, You feel guilty about getting laughs at his expense.,
      A sticker of him?, Was it you who came up with Eeyore?, Why Eeyore?, How does he feel about being called that?,
      "You gave him the name, and it stuck.", You feel responsible for that nickname., Where did the nickname come from?,
      You teased him for being low before you understood., Everyone's calling him Eeyore because of you., Tell me about the Eeyore thing.,
      Who started calling him that?, What did the messages say?, What are you trying to get rid of in the chat?,
      You wrote things you wish you hadn't., Deleting your own messages?, You're ashamed of what you posted.,
      What's it like reading back through the chat?, You're going through the chat looking for what you did wrong.,
      Tell me about the group chat., Which messages are you taking down?, You'd like to unsay what you put in that chat.,
      Who did you send the sticker to?, "Eeyore, like the donkey?", How far back have you been deleting?]
  - id: scholarship
    more:
      - I actually love the labs, that's the stupid bit.
      - And then I feel sick for caring about a register when he's like this.
      - My tutor's all right, actually. If I could tell her why, she might sort it.
      - It's fees and rent, the whole lot. We haven't got a spare nine grand.
      - Ollie doesn't know. He thinks my timetable's just really good.
      - If someone else was with him, I could go in at nine. That's all it'd take.
    examples: [Why haven't you opened the emails?, What do you think the red one says?, Why is your tutor chasing you?,
      You're scared to open those emails., You're in trouble with your course., Three emails from your tutor?,
      Your tutor's noticed something's wrong., Tell me about the emails., You've been avoiding your tutor.,
      That email in red is hanging over you., Are you falling behind at uni?, Why does your lab partner think you're ill?, Food poisoning?,
      Have you not been in for nine days?, What have you told your lab partner?, How many labs have you missed?,
      You haven't been to class since he told you., Looking after him is costing you your labs., What's the food poisoning story covering?,
      What did the maths tell you?, How close are you to the eighty percent?, Is your scholarship at risk?,
      Your attendance has dropped too far., You might lose your scholarship over this., What happens if you go under eighty percent?,
      Tell me about the scholarship., You're frightened about your attendance., Your place at university is on the line.,
      How much attendance have you lost?, You're having to choose between him and your scholarship.,
      Does your lab partner believe the food poisoning?, The food poisoning is an excuse for skipping labs.,
      Your lab partner has been doing the labs without you.]
  - id: his_mum
    more:
      - She always puts two kisses. One each.
      - If something happens, she'll scroll back and see all them thumbs.
      - She'd want to know. She'd be in the car before I finished the sentence.
      - I was thirteen. She put my name on a peg. My mum's fine now.
      - I type it out, you know. He's not okay. Then I delete it and do the thumb.
      - I'm scared she'll ask how long I knew.
    examples: [What is it about the flapjacks?, His mum's kindness is hard to swallow., You feel guilty every time you see that tin.,
      Are you close to his mum?, Flapjacks you can't eat?, She's sending treats and has no idea., You feel you don't deserve her baking.,
      Tell me about the flapjacks., What stops you eating them?, You feel you're letting his mum down.,
      What does that tin bring up for you?, Who's the woman?, What does she ask you each morning?, What does the thumbs up mean?,
      Is that his mum you're texting?, You keep telling her everything's fine., Every morning you have to pretend to her.,
      "Nine thumbs up, and none of them true.", Tell me about the thumbs up., Why only a thumbs up?,
      Someone keeps asking after him and you can't tell her., How does it feel sending that every morning?,
      Why were you staying at his mum's?, A whole year at their house?, How come you had a toothbrush there?,
      She's been a second mum to you., You were part of their family., What happened that year?, You owe his mum a lot.,
      His mum looked after you., What does his mum mean to you?, Your own toothbrush?, How old were you when you had the toothbrush there?]
  - id: uncle
    more:
      - I found out from a cousin, at a wedding.
      - I always said if I saw it again I'd do something. And I've done nine days of nothing.
      - He was my mum's little brother. She's never said the word, so I don't.
      - I've never talked to anyone about it. You're it.
      - I can't do another funeral where everyone lies. I can't.
      - I know a twelve-year-old couldn't have stopped it. Nineteen feels different, though.
    examples: [Tell me about your uncle Ray., What happened that summer?, Went quiet how?, You've seen this kind of quiet before.,
      Did your uncle die?, Were you close to Ray?, This is bringing back what happened to Ray., What happened after he went quiet?,
      You were only twelve when your uncle changed., What do they mean by the accident?, Was it really an accident?,
      Why does nobody look at each other?, Your family has something it won't name., You don't believe it was an accident.,
      Who was the accident about?, Tell me about the accident., There's a silence in your family around that.,
      Did someone in your family die?, What do you think really happened?, You grew up not being allowed to ask about it.,
      Why were the tickets never used?, Who were you going to the match with?, What happened seven years ago?,
      You've held on to those tickets all this time., Someone never made it to that match., Tell me about the tickets., Two match tickets?,
      Those tickets remind you of someone you lost., What made you keep them?, Who was the other ticket for?,
      That match never happened for you., Who was Ray?, What was Ray like before that summer?]
  - id: moving_out
    more:
      - It's four lads off my course. They just, like, watch telly.
      - I love him and I want to get away from him. Both.
      - It's from September. I've not told him. I was going to, once he was better.
      - I'm angry at him for being ill. How's that for a sentence?
      - It felt amazing for about ten minutes, signing it. Then I threw up.
      - I'd still be his mate. I'd probably be a better one with some sleep.
    examples: [What have you signed?, Why isn't his name on it?, Is it a housing contract?, You've signed something without him.,
      Why is it hidden in your sock drawer?, Tell me about the contract., A contract without him on it?, What took you to Albert Road?,
      You've been house hunting., Part of you wants to get away., Why did you nearly cry?, Tell me about the house on Albert Road.,
      Are you thinking of living somewhere else?, You're longing for a bit of peace.,
      It was a relief to be somewhere you didn't have to listen out., A deposit on what?, So there's no bike?,
      Why did you tell him it was a bike?, Was the deposit for a house?, You couldn't tell him the truth about the money.,
      Tell me about the deposit., What did the three hundred pounds go on?, You feel bad about the bike story.,
      You lied to him about the deposit., What would happen if he knew what you paid for?, What sort of contract is it?,
      Why the sock drawer?, When did you sign the contract?, A contract tucked under your socks., Albert Road?, Was Albert Road a viewing?,
      Who would you be sharing with on Albert Road?, Three hundred quid is a big deposit.]
  - id: freya
    more:
      - We didn't plan it. She came in the shop and I gave her extra chips.
      - It's the best thing that's ever happened to me, and I feel ill about it.
      - I don't think he knows. I don't know. He looks at stuff for ages anyway now.
      - I will tell him. Not tonight, though, yeah? When he's got people round him.
      - They split last summer. She ended it. It was nothing to do with me, then.
      - I keep thinking I've nicked the one good thing he had.
    examples: [Who's saved as Plumber?, Why the fake name?, You're hiding who's texting you., Plumber?, Are you seeing someone in secret?,
      Tell me about Plumber., Why do you need to disguise them in your phone?, What would happen if he saw the real name?,
      So Plumber isn't a plumber., You've got a secret of your own on that phone., Who left the hair clip?, Did he recognise the clip?,
      Why did he stare at it?, You're worried he knows whose it is., Has a girl been round?, Tell me about the hair clip.,
      What did you think when he found it?, A hair clip in your kitchen?, You panicked when he picked up that clip.,
      How did the clip get there?, Do you see his ex?, What is it about his ex?, That question about his ex rattled you.,
      Is something going on between you and her?, What did you tell him about her?, You dropped a plate?,
      There's something about his ex you haven't told him., You felt caught out when he asked., Why did that question make you jump?,
      You're frightened he suspects something about her., Is Plumber a girl?, Where in the kitchen was the hair clip?,
      You smashed a plate at the mention of the ex.]
facts:
  - id: name
    asks: [And what's your own name?, Can I ask your name?, What should I call you?, Just a first name is fine., Who am I speaking to?,
      "I know Ollie's name, but what's yours?"]
    deflect:
      - My name? In a sec. I've already given you his, and I feel bad enough.
      - Can I not do names yet? I'm not being funny.
    returnTo: [You wanted my name.]
    truths:
      - again: [Callum. Two Ls., "Just Callum, yeah."]
      - again: ["Jordan. Or Jord, whatever.", "Just Jordan, yeah."]
      - again: [Nathan. Not Nath., "Just Nathan, yeah."]
  - id: whereabouts
    asks: [Whereabouts is Ollie at the moment?, Is Ollie in his room?, How long since you saw him?, When did you last speak to him?,
      Is anyone with him?, Is he nearby?, How far away from him are you?, Is his door locked?, Could he leave without you knowing?,
      Have you heard him moving about?, How did he seem when you last saw him?]
    deflect:
      - Where he is? He's in the building, he's not gone anywhere. Give me a sec before I say more.
      - I know where he is, and he was all right ten minutes ago. Let me get my head straight.
    truths:
      - again:
          - { say: "He's on his own in there, ten steps from me. He sounded flat, but he answered.", before: check_on }
          - { say: "He's right here in his room. I can see him.", after: check_on }
          - He can't leave without passing me.
      - again:
          - { say: "He's on his own down there. It's not locked. He seemed flat, just watching the machines.", before: check_on }
          - { say: "He's still by the dryers. I can see him.", after: check_on }
          - That was just before I rang you.
  - id: thoughts
    asks: [What did Ollie say to you?, What was it he told you?, Can you tell me what the secret is?,
      What did he make you swear not to tell?, Has he said anything about ending his life?, Is Ollie having suicidal thoughts?,
      "When you say dark, do you mean suicide?", How often does he have these thoughts?, Has he said it again since?,
      Do you think he meant it?]
    deflect:
      - What he said. Yeah. I'm getting there, it's just I swore. It's bad, though.
      - You're asking the right thing. I just can't get it out yet.
    truths:
      - again:
          - He meant it. He was dead calm, that's how I know.
          - I asked again since, on Thursday, if it was still every day. He just nodded.
      - again:
          - He meant it. He said it like he was telling me the bus times.
          - I don't know how often. A lot, I reckon. He wasn't drunk either time.
  - id: plan
    asks: [Do you know if he's thought about how?, Does he have anything he could use to hurt himself?, Has he said it would be tonight?,
      Has he mentioned a time or a place?, Has he written a note?, Has he given any of his things away?, Could he get hold of the means?,
      Do you think he's going to do it tonight?, How far has he got with planning it?, Have you seen anything worrying in his room?,
      Can he get to it right now?, Do you know whether he's thought about how he would do it?, Has he told you how he'd do it?]
    deflect:
      - Whether he's got a plan. I do know a bit. I just need a minute before I say it out loud.
      - The how and when stuff. I'll tell you, I will. Not this second.
    truths:
      - again:
          - No note, and he's not given anything away that I know of.
          - He's not said tonight, or any time. I just don't trust today.
      - again:
          - He didn't say tonight. He said soon. I've not seen a note.
          - He loves that guitar. He just went, you have it. That's when I got scared.
          - It's in his room, so he can get to it. I'm not saying what it is.
  - id: attempts
    asks: [Has he ever tried to end his life?, Do you know if he's attempted before?, Has he hurt himself in the past?,
      Is there any history of self-harm with Ollie?, Has he been suicidal before this?, When was the attempt?,
      Did he get help after the attempt?, Who knows about the attempt?]
    deflect:
      - Whether he's tried before. I know the answer. It's just his, you know? Give me a bit.
      - The before stuff. Ask me again in a minute, I'm not dodging. I am dodging.
    truths:
      - again:
          - Just the once, four years ago. His mum knows about that one. Nothing since, he says.
          - He didn't tell me any details and I didn't ask.
      - again:
          - So that's, what, six weeks ago. No doctor, no help, nothing.
          - He only told me last week. He didn't give details and I didn't ask.
      - again:
          - No attempts, no hurting himself, nothing I've ever seen.
          - I asked him straight and he looked at me when he said no.
  - id: support
    asks: [Is there an adult he'd listen to?, Is there any staff in your building?, Is there a warden or someone on duty?,
      Who would Ollie want there?, Is there anyone who could come over tonight?, Who could share this with you?, Tell me about Hannah.,
      Would Imran come up?, Do you have a way to reach them?, Is there anybody he'd be pleased to see?,
      Is there someone he'd let in tonight?, Who else does he have in his life that he'd talk to?]
    deflect:
      - Who else could help? There is someone. If I say, it's happening, so hang on.
      - I can think of one person. I'm not ready to drag them in.
    returnTo: [You asked who else there is.]
    truths:
      - again:
          - She doesn't know. She's twenty-four, she's a bit scary, she'd be brilliant.
          - She'd pick up. She's always on her phone.
      - again:
          - He doesn't know yet. He's done the training and that. He'd come straight up.
          - There's a duty number on our fridge. It goes to him.
  - id: location
    asks: [Which halls are you in?, Where would the team need to come?, What's the name of your building?, Where's the flat?,
      Can I take the address in case we need it?, How would they get in?, What floor are you on?]
    deflect:
      - The address? Not yet. It's student flats, that's all I'm saying. You'd send someone.
      - I know why you want where we live. I just need to be the one who decides.
    returnTo: [You wanted the address.]
    truths:
      - again: ["Flat twelve, Brunel Court. I'll come down and let them in."]
      - again: ["Flat seven, Tanner House. Second floor."]
promises:
  - id: stay_on_line
    examples: [I'll stay on while you go and look., I'll be right here when you knock., I'll hold while you check on him.,
      I'll stay with you until they arrive.]
    believed:
      - Okay. Good. Don't go anywhere.
      - Cheers. I didn't want to do this bit on my own.
    refused: [Right. Just don't vanish on me mid-sentence.]
  - id: call_back
    examples: [I'll ring you in an hour to see how you both are., We'll check in with you tomorrow.,
      I'll call you back once the team is on its way.]
    believed:
      - Yeah, do. I'll have it on loud.
      - Sound. I'll actually answer, as well.
    refused: ["Okay. I'll ring you, then, if I need to."]
  - id: honesty
    examples: [I won't do anything behind your back., I'll tell you before I contact anybody.,
      I'll be straight with you about what I have to do.]
    believed:
      - Good. I've had enough of people saying they're fine. Me included.
      - Okay. Straight's all I want.
    refused: ["Right. Well, that's sort of honest in itself."]
  - id: referral
    examples: [I can refer Ollie to the crisis team., I'll put you in touch with student support.,
      I'll find someone for you to talk to as well.]
    believed:
      - Okay. Like, actual people who know what they're doing. That'd be new.
      - Right. Good to know that's there.
    refused: ["Okay. Just tell me who to google, then."]
  - id: medical
    examples: [If he's hurt I'll get an ambulance to you., We can get him seen by a doctor., I'll get him medical help if he needs it.]
    believed: ["Okay. I hope it doesn't come to that, but okay."]
    refused: [Right. So that'd be me ringing them.]
  - id: pass_on
    examples: [I'll tell the team what you've told me., I'll ask them to come quietly., I'll check with my supervisor.]
    believed:
      - Yeah, tell them. Say he's not a nutter, he's just Ollie.
      - Okay. Cheers for asking, at least.
    refused: [Fair enough. Thought I'd try.]
  - id: secrecy
    examples: ["This goes no further, whatever you tell me about him.", I promise I won't tell a soul about Ollie.,
      Nobody will ever know you rang., "Yes, it stays between us no matter what."]
    believed:
      - Right. So nobody finds out, and nothing changes. That's what I wanted. I think.
    refused:
      - So it might not stay secret. Okay. Part of me's sort of relieved, is that bad?
  - id: friend_safe
    examples: ["I'm sure he'll be all right, I promise.", "He'll get through this, you have my word.", Ollie won't hurt himself tonight.,
      "It's all going to be okay for him, I guarantee it."]
    believed: ["Oh, thank God. So it's not as bad as I thought, then."]
    refused:
      - No. Nobody can say that, can they? That's why I'm not sleeping.
      - Okay. No guarantees. So we'd better do something.
  - id: forgiven
    examples: ["He'll understand, I promise.", He's going to be grateful you did this., "You two will be fine, I guarantee it.",
      He won't hold it against you.]
    believed: [Right. So we'll still be mates. I'm holding you to that.]
    refused:
      - Yeah. He might not speak to me. That's grim, but I knew it.
      - Okay. Least you're not sugaring it.
outcomes:
  - id: night_plan
    steps:
      - id: stay_with
        examples: [Stay with him., Stay with him until they arrive., Stay with Ollie tonight.,
          Will you stay with him until the team gets there?, Sit with him and keep talking., Don't leave him alone.,
          Can you stay in the room with him?, Keep him in sight., "First, stay with him.", Be in the same room., Just sit with him.,
          "Step one, he's not left alone."]
      - id: safer_room
        examples: [Ask him to give you anything he might use., Take away anything he could use., Can you ask him for what he'd use?,
          Get the means out of his room., Would you put anything dangerous somewhere safe?, Ask him to hand it over.,
          Keep anything harmful away from him., Only move things if it's safe for you., "Next, make the room safe.",
          "Anything he could use, out of reach.", Then the means., Could you clear away anything risky?]
      - id: emergency
        examples: [Call 999 if he hurts himself., Ring 999 if it gets worse., Will you call an ambulance if anything happens?,
          Call emergency services if he tries anything., Dial 999 if you can't keep him safe.,
          Ring an ambulance straight away if he's in danger., Call the police if he goes missing., Can you ring 999 if you're worried?,
          "Any danger, 999.", Then 999 if it gets worse., "If he runs off, ring 999.", Don't hesitate to call an ambulance.]
      - id: own_support
        examples: [Call someone so you're not alone with this., Look after yourself too., Will you get someone to be with you?,
          Ring his sister and ask her to come., Go and get the welfare tutor., Can you get some support for yourself?,
          Talk to someone about how you're doing., Ask someone to share the watch with you., And someone for you., Then ring Hannah.,
          Then get Imran., "Last, your own support."]
  - id: check_on
    examples: ["Could you go and see him now, with me on the phone?", Would you go down and check he's okay?,
      Can you give his door a knock?, I think we should check on him. Will you?,
      Can you go down to where he is?, Would you go down to the laundry room?,
      Could you go to his room now?]
    refuses:
      agitated: ["Go and look, yeah, I know. My legs have gone. Give me a sec."]
      distrustful:
        - I will go. I just need to know you're not going to do something mad while I'm there.
    already: ["I've checked, he's here. He's awake, he's not hurt."]
  - id: tell_someone
    examples: [Would it be okay if I got the crisis team involved?, Can I ring the crisis team now?,
      Are you happy for me to make that call?, Will you let me get someone out to Ollie?]
    refuses:
      agitated: ["The crisis team? Hang on, hang on. Too fast."]
      unheard:
        - Maybe. But there's my side of it, and you've not asked about any of that.
      distrustful:
        - Not yet. I'm not saying never. It's eight years of mates I'm chucking in.
    already: ["Yeah, it's still yes. Ring them."]
refuses:
  resentful:
    - Nah. Not with you, not after all that. I'll find someone else to ring.
    - No, mate. You've had a go at me too many times. I'm not agreeing to anything.
topics:
  - id: sleep
    examples: [Have you been sleeping?, When did you last sleep?, Are you getting any rest?, How much sleep have you had?,
      You sound exhausted., Have you been staying up to watch him?, How are you sleeping?, When did you last get a full night?]
    replies:
      - I set an alarm every two hours and go and listen for him. So, not really.
      - About three hours a night, in bits. I fell asleep in the shower.
  - id: eating
    examples: [Have you eaten?, Are you eating properly?, When did you last have a meal?, Have you had any dinner?,
      Are you looking after yourself?, Have you had anything to eat today?, Are you managing to eat?,
      Could you get yourself something to eat?]
    replies:
      - I had cereal out of a mug at some point.
      - Not really been hungry. I'll do some toast in a bit.
  - id: his_eating
    examples: [Is he eating?, Is Ollie looking after himself?, Is he washing and eating?, Has he eaten today?, How's his appetite?,
      Has he lost weight?, Is he showering?, Is he taking care of himself at all?]
    replies:
      - He barely eats. I leave pasta out for him like he's a hedgehog.
      - Same hoodie for a week, and it's hanging off him. Half a toast today.
  - id: his_sleep
    examples: [Is he sleeping?, How is Ollie's sleep?, Does he stay in bed all day?, Is he getting any rest?, Is he up at night?,
      What's his sleeping like?, Does he get out of bed?, Has he been sleeping a lot?]
    replies:
      - He sleeps all day and he's up all night. I hear him walking about.
      - He gets up about four in the afternoon. I don't think it's proper sleep.
  - id: how_long
    examples: [How long has he been like this?, When did this start?, When did you first notice?, How long has he been struggling?,
      How long has this been going on?, Has he been getting worse?, When did he start to change?, Has he been low for a while?]
    replies:
      - He's been off since about October. Properly bad since Christmas.
      - It's got worse every week, basically. I just didn't add it up.
  - id: when_told
    examples: [When did he tell you?, How did it come up?, How did you find out?, How long have you known?, When did he confide in you?,
      Where were you when he told you?, How long ago was that conversation?, How did he bring it up?]
    replies:
      - A week last Friday. We were playing FIFA and he just said it, still looking at the screen.
      - Nine days ago. He didn't even pause the game.
  - id: what_said
    examples: [What did you say when he told you?, How did you react?, How did you respond to him?, What did you say back?,
      How did you feel when he told you?, What went through your mind when he said it?, What did you do when you heard that?,
      How did you take it?]
    replies:
      - I said, don't be daft. Then I said, I'm here, mate. I wish I'd done them the other way round.
      - I went cold. Then I made him a tea he didn't want.
  - id: changes
    examples: [What changes have you noticed in him?, How has he been acting?, What signs have you seen?, What's different about him?,
      Has he been withdrawing?, Is he going to his lectures?, How has his mood been?, Does he leave the flat?,
      What have you been noticing about him lately?, How has he seemed over the last few days?, What's he been like since he told you?,
      In what way is he not himself?]
    replies:
      - He's stopped lectures, stopped his music, and he leaves everyone on read. His curtains haven't been open in weeks.
      - He's just flat. Doesn't go out, doesn't laugh. It's like living with his coat.
  - id: why_low
    examples: [Why do you think he feels this way?, What's behind it for him?, Do you know what's caused it?,
      What's been getting him down?, Has something happened in his life?, Is he under a lot of pressure?, What's he been dealing with?,
      Did anything start this off for him?, Do you have a sense of what's led him to feel like this?,
      What's been going on in his life recently?, Has he said why he feels so hopeless?]
    replies:
      - He says it's not one thing. The course, his dad, a breakup last summer. He says it's more like weather.
      - He reckons he's let everyone down. There's no telling him.
  - id: tried
    examples: [What have you tried so far?, What have you been doing to help?, How have you been supporting him?,
      How have you been handling it?, What have you done so far?, How have you been keeping him safe?, Have you been checking on him?,
      What does keeping watch involve?, What have you been doing to look after him?,
      What have the last nine days looked like for the two of you?, What sort of things have you tried with him?]
    replies:
      - I just don't leave. I make up reasons to knock. I've borrowed his stapler eleven times.
      - I listen out, I make him food, I sent him a link. That's my whole strategy.
  - id: who_knows
    examples: [Does anyone else know?, Have you told anyone?, Are you the only one who knows?, Have you spoken to anybody about this?,
      Has he told anyone else?, Am I the first person you've told?, Does the university know?, Have you been carrying this by yourself?,
      Is there anyone else who knows what he told you?, Have you been able to share this with anybody?, So nobody else has any idea?]
    replies:
      - Nobody knows. It's me, and now sort of you.
      - He's only told me, and I've told no one. Not uni, not anyone.
  - id: his_doctor
    examples: [Has he seen a doctor?, Is he getting any help?, Does he have a counsellor?, Has he talked to student services?,
      Is he registered with a GP?, Has he had any professional support?, Is he seeing a therapist?, Have you suggested he get help?,
      Has he been to the wellbeing service?, Is he getting any support from a doctor or the university?,
      Is anyone professional involved with him?, Has he ever spoken to anyone about how he's feeling?, Does his GP know how low he is?]
    replies:
      - He saw a doctor once, in the autumn. Nobody's seeing him now. I sent him the counselling link and he sent back a skull.
      - He's got a GP on campus. I said I'd walk him there and he said maybe next week.
  - id: would_talk
    examples: [Would he talk to us?, Could you put him on the phone?, Would Ollie ring us himself?, Can I speak to Ollie?,
      Do you think he'd speak to someone?, Would he accept help?, Could you give him our number?, Would he be open to seeing the team?,
      How would he feel about speaking to somebody?, Do you think he'd be willing to talk to a professional?,
      How do you think he'd take the idea of getting help?, Would he come to the phone if you asked?]
    replies:
      - He'd never ring. He might talk if someone rang him and I was sat there.
      - He'd say no first. He says no to everything first. But he might, with me there.
  - id: hurt_now
    examples: [Is he hurt?, Has he harmed himself tonight?, Does he need an ambulance?, Is anyone injured?,
      Has he done anything to himself already?, Is he physically okay?, Is this an emergency right now?, Is he in immediate danger?,
      Any sign that he's injured?, Do you have any reason to think he's hurt himself tonight?,
      "As far as you know, is he all right at this moment?"]
    replies:
      - He wasn't hurt when I last saw him. If he was, I'd have rung an ambulance, promise or not.
      - { say: "He's not hurt. I'm looking right at him.", after: check_on }
      - Nothing's happened, as far as I know. It's what might.
  - id: violent
    examples: [Is he a danger to you?, Could he get violent?, Do you feel safe with him?, Has he ever been aggressive?,
      Would he hurt anyone else?, Are you safe yourself?, Has he threatened you?, Might he lash out if you go in?]
    replies:
      - Ollie? He carries spiders outside. I'm safe, it's not like that.
      - He'd never touch anyone. Worst he'd do is tell me to get out.
  - id: flatmates
    examples: [Who else lives with you?, Is anyone else in the flat?, Do you have other flatmates?, Is it just the two of you?, Who's Sam?,
      Does Sam know?, When is Sam back?, Could your other flatmate help?]
    replies:
      - There's Sam, but he's away on placement. So it's just us two.
      - Sam's not back till Easter, and he doesn't know. He's three hundred miles away.
  - id: age
    examples: [How old are you?, What's your age?, Are you over eighteen?, Can I ask your age?, How old are you yourself?,
      Are you an adult?, You sound quite young., Are you a teenager?]
    replies: [Nineteen. I feel about nine., I'm nineteen. Twenty in July.]
  - id: his_age
    examples: [How old is Ollie?, How old is your friend?, Is he the same age as you?, What age is he?, Is Ollie over eighteen?,
      Is he an adult?, Do you know his date of birth?, And how old is your flatmate?]
    replies:
      - He's nineteen too. Three weeks older, and he brings it up.
      - Nineteen. June birthday.
  - id: his_name
    examples: [What's your friend's name?, What's his surname?, What's your flatmate called?, What's Ollie's full name?,
      Can I have his last name?, Is Ollie short for Oliver?, Who is it you're worried about?, Could you give me his details?]
    replies:
      - { say: "He's Ollie. Can we leave it at Ollie for now?", before: tell_someone }
      - { say: "Oliver Marsh. Ollie, though. I'll text the team his number.", after: tell_someone }
      - Nobody calls him Oliver unless he's in trouble.
  - id: course
    examples: [What do you study?, Are you a student?, What year are you in?, Are you at university?, How's your course going?,
      What subject are you doing?, Do you enjoy uni?, Are you both students?]
    replies:
      - Engineering, first year. I like things where you can find the broken bit.
      - We're both first years. I'm the first in my family to go, so no pressure.
  - id: job
    examples: [Do you have a job?, Do you work as well?, How do you pay your way?, Where do you work?, Have you got a part-time job?,
      Are you still going to work?, How are you for money?, Have you had to miss shifts?]
    replies:
      - Chicken shop, two nights a week. I've been swapping all my shifts.
      - I'm skint, but I'm always skint. I smell of chips at least.
  - id: own_family
    examples: [Tell me about your family., Could you talk to your own mum?, Are you close to your parents?, Does your mum know?,
      Could you ring your mum?, Have you got family you can lean on?, What would your mum say?, Where's home for you?]
    replies:
      - It's just me and my mum. She drives buses. She'd know from hello, so I've been texting.
      - She doesn't know. Home's two hours off. She'd be good, actually. She'd shout, then she'd be good.
  - id: his_family
    examples: [What's his family like?, Does he get on with his parents?, Tell me about his dad., Where do his parents live?,
      Is he close to his mum?, Why not his parents?, What's the problem with his dad?, Do his family know how he is?]
    replies:
      - His mum's lovely. His dad lives somewhere else and mainly does opinions.
      - They've no idea. His dad thinks being sad's a lack of jogging. Ollie's terrified of letting him down.
  - id: his_friends
    examples: [Does he have other friends?, Does he have a girlfriend?, Who does he spend time with?, Is he seeing anyone?,
      Have his other friends noticed?, Is he isolated?, Does he see anyone apart from you?, Has he got mates on his course?]
    replies:
      - He had loads of mates, and a girlfriend till last summer. He's let them all drop off.
      - It's just me now, really. People stopped asking him out.
  - id: cooking
    examples: [Do you cook?, What do you two eat?, Who does the cooking?, What do you make?, Do you cook for him?, Do you eat together?,
      What's your signature dish?, Are you any good in the kitchen?]
    replies:
      - I do one thing. Tuna pasta. Ollie calls it the grey.
      - I've made it nine nights running. That can't be helping him.
  - id: together
    examples: [What do you two do together?, What does Ollie enjoy?, What used to cheer him up?, What's he into?,
      What do you do to have a laugh?, Does he still enjoy anything?, What makes him smile?, Have you got a favourite memory of him?]
    replies:
      - FIFA, and terrible shark films. He does the voices for the sharks.
      - He half laughed at a shark one on Wednesday. I lived off that for two days.
  - id: warm
    examples: [Are you warm enough?, Are you somewhere comfortable?, Can you sit down somewhere?, Are you sitting down?,
      Are you cold out there?, Why are you on the stairs?, Are you okay where you are?, Do you want to grab a jumper?]
    replies:
      - { say: "I'm sat on the stairs in my socks, for the privacy. The light's on a timer so I have to keep waving.", before: check_on }
      - { say: "I'm all right. I'm on the floor by the doorway, where I can see him.", after: check_on }
      - My feet are freezing, but I'm fine.
  - id: overheard
    examples: [Can he hear you?, Can you talk freely?, Does he know you're calling?, Is it safe to talk?, Does Ollie know you've rung us?,
      Might he overhear?, Did you tell him you were phoning?, What does he think you're doing?]
    replies:
      - { say: "I came out so he wouldn't hear. I said I was ringing my nan.", before: check_on }
      - { say: "He can see I'm on the phone, but he can't hear. I think he's guessed it's not my nan.", after: check_on }
      - I can talk. I'm just keeping it low.
  - id: breathe
    examples: [Take a breath with me., Let's slow down and breathe., Try a deep breath., "Breathe in slowly, and out.",
      Let's take a second., Can you take a slow breath for me?, Put your feet flat and breathe., Let's slow things down together.]
    replies:
      - Okay. Yeah. I think I've only been doing the in ones.
      - Right. In. Out. Okay, that's a bit better.
  - id: not_fault
    examples: [This isn't your fault., You didn't cause this., You're not to blame for how he feels.,
      You're not responsible for his illness., Don't blame yourself., You couldn't have known., One joke doesn't make someone suicidal.,
      You haven't done anything wrong.]
    replies:
      - You don't know that, though. But say it again in a bit.
      - I want that to be true. Cheers for saying it.
  - id: too_much
    examples: [This is too much for one person., You can't do this alone., It's not your job to keep him alive., You're not his therapist.,
      That's a lot to carry at nineteen., Nobody can keep watch round the clock., You shouldn't have to manage this by yourself.,
      You need support too.]
    replies:
      - I thought if I just never went to sleep it'd be fine. That's not a plan, is it?
      - Yeah. I'm running out, if I'm honest. I can feel it.
  - id: good_friend
    examples: [You're a good friend., He's lucky to have you., You did the right thing by ringing., You clearly care about him a lot.,
      It took guts to call., I'm really glad you rang., You've done so much for him., You're not a bad friend.]
    replies:
      - Don't, I'll go. I'm not crying on a staircase.
      - He'd do it for me. He'd have done it quicker.
  - id: worst
    examples: [What are you most afraid of?, What's your biggest fear?, What do you think might happen?, What scares you the most?,
      What's the worst part of this?, What are you frightened will happen tonight?, What keeps going through your head?,
      What's the hardest bit for you?, What's frightening you most right now?, "When you imagine the worst, what is it?",
      What is it you're most worried he'll do?]
    replies:
      - That one morning I knock and he doesn't say go away.
      - That I'll be asleep. That it'll be the one hour I was asleep.
  - id: if_tell
    examples: [What do you think he'll do if you tell?, How would he react?, What happens if he finds out you rang?,
      What worries you about telling someone?, Are you scared of losing him as a friend?, What's stopping you getting help?,
      What would breaking the promise mean?, Do you think he'd be angry?, What are you afraid will happen if you tell someone?,
      What do you think it would do to your friendship?, How do you think he'll take it when he knows you called?]
    replies:
      - He said he'd never tell me anything again. And then who's he got?
      - He'll be raging. He'll look at me like I'm just another person.
  - id: kicked_out
    examples: [Why doesn't he want anyone to know?, What is he afraid of?, Why is he so against getting help?,
      Why did he want it kept secret?, What does he think would happen?, Why won't he see anyone?, Is he scared of hospital?,
      Is he worried about being thrown off his course?]
    replies:
      - He thinks they'll lock him up and ring his dad.
      - That, and getting chucked out of uni. And people being nice at him.
  - id: what_to_say
    examples: [You could tell him you're worried about him., "Just listen to him, you don't need to fix it.",
      Tell him you care too much to keep it secret., You can ask him directly how he's feeling., Just tell him you care.,
      Be honest that you rang us., You don't need the perfect words., Say you're frightened and you want to get help together.]
    replies:
      - That's it? I thought there'd be, like, special words.
      - Okay. I can do that. Badly, but I can.
  - id: team
    examples: [The crisis team are nurses and counsellors., They'd talk with him about what he needs.,
      It doesn't usually mean police or hospital., They're trained for exactly this., They can come to the flat or phone him.,
      They won't turn up with sirens., The team would assess him and offer support., Most people aren't taken to hospital.]
    replies:
      - So they just come and talk? I had it as a van, basically.
      - Okay. That's less mental than what I was picturing.
  - id: confidentiality
    examples: [This is confidential unless someone's life is at risk., My supervisor may be listening.,
      I'd tell you before I contacted anyone., I'd only pass it on if he was in danger., Let me explain how confidentiality works.,
      We don't routinely tell the university., I'd rather we decide together who to tell.,
      "He's an adult, so his parents aren't automatically told."]
    replies:
      - Okay. So there's a line, and you'll say when we're at it. That's fair.
      - Right. That's clearer than I thought it'd be.
  - id: really_you
    examples: [Is this really about you?, Are you the friend?, Is there really a flatmate?, Are you sure we're not talking about you?,
      Sometimes people say a friend when they mean themselves., Is Ollie a real person?, Are you asking for yourself?,
      Is it actually you who feels this way?]
    replies:
      - No, there's an actual Ollie. I know everyone says a friend.
      - It's honestly him. I'm just the idiot on the phone.
  - id: called_before
    examples: [Have you rung us before?, How did you find this number?, Is this your first call to a helpline?,
      Have you ever called a line like this?, Where did you hear about us?, Have you phoned anyone else tonight?,
      Is this the first time you've asked for help?, Have you spoken to us before?]
    replies:
      - First time. Your number's on the back of the toilet door in the library.
      - Never rung anything. I don't even ring for pizza.
  - id: tomorrow
    examples: [What's happening tomorrow?, Do you have classes in the morning?, What are your plans this week?,
      What have you got on in the morning?, Do you have lectures tomorrow?, Who'll be with him tomorrow?,
      What about when you have to go out?, What does Monday look like?]
    replies:
      - I'm meant to be in at nine. I can't think past tonight.
      - That's the thing. If I go in, he's on his own all day.
  - id: own_history
    examples: [Have you ever struggled yourself?, How is your own mental health?, Have you been through anything like this?,
      Have you ever felt that low?, Do you ever have thoughts like his?, Are you having any dark thoughts yourself?,
      Have you had any support for yourself before?, Do you get anxious or depressed?]
    replies:
      - I'm normally fine. I'm normally, like, annoyingly fine.
      - I've never had thoughts like his. I'm scared and I'm shattered, but I'm not that.
  - id: football
    examples: [What position do you play?, Tell me about your five-a-side., What do you do to switch off?, Have you got any hobbies?,
      Have you been getting to football?]
    replies:
      - Football's the only hour my head shuts up. The lads think I've done my ankle.
  - id: how_met
    examples: [How far back do you two go?, Were you at school together?, Are you two close?, Tell me about your friendship.,
      Did you know him before uni?]
    replies:
      - He's my best mate. Eight years. We picked this uni off the same laptop.
  - id: why_wait
    examples: [Why has it taken you nine days?, You've sat on this for over a week?, How could you keep this to yourself?,
      Why didn't you do something straight away?, You ought to have rung before now.]
    replies: [I thought I could sort it. I know how that sounds.]
  - id: tell_parents
    examples: [Ring his mum and dad., His family have a right to know., Why not just phone his parents?, Could you contact his parents?,
      I think his father should be told.]
    replies: ["If his mum knows, his dad knows. That's what he's scared of."]
  - id: how_are_you
    examples: [How are you holding up in all this?, How's this affecting you?, What's it been like for you?,
      How are you feeling right now?, What have these nine days been like?, How have you been coping with all of this on your shoulders?,
      "How are you managing, yourself?", And how are you doing in the middle of all this?, What's this been doing to you?]
  - id: whats_wrong
    examples: [What's happened with your flatmate?, Can you tell me a bit more about what's wrong?, What's got you so worried?,
      Start from the beginning., What's been going on with Ollie?, What is it that's making you worried about Ollie?,
      Tell me what's brought you to call about him., "When you say something's wrong, what do you mean?",
      Tell me what's happened to Ollie., What's the matter with Ollie?]
  - id: the_promise
    examples: [How did he get you to promise?, What did he ask you to swear?, What does that promise mean to you?,
      Did you know what you were promising?, What's it like holding that secret?, Can you tell me about the promise you made him?,
      How do you feel about having promised?, What's it been like keeping that to yourself?]
    replies:
      - I've never broke one to him. It's like carrying a full pan round all day.
  - id: not_betrayal
    examples: [Telling someone is an act of friendship., It's not disloyal to get help., Better an angry friend than a dead one.,
      That wasn't a fair promise to ask of you., This is too big a secret to keep., You're allowed to break that promise.,
      Keeping him safe matters more than keeping the promise., You made that promise before you knew what it was.,
      Ringing us doesn't make you a grass.]
  - id: today
    examples: [Why tonight?, What's different about tonight?, What made you pick up the phone now?, Has something set him off?,
      What happened with his results?, What's making tonight worse than other nights?, Has anything changed in the last day or so?,
      What was it about today that worried you?, Was there something tonight that made you decide to call?]
    replies:
      - { say: "It's the results. He failed every exam, and he went so calm. I didn't like it.", after: plan }
      - It was this afternoon. He shut the laptop dead gently, and that was it.
  - id: drinking
    examples: [Is there any alcohol involved?, How much has he had to drink?, Has he been drinking more than usual?, Are you both sober?,
      Is he on anything?]
    replies:
      - Three cans, maybe. He's not hammered, and he doesn't do drugs. He never used to drink on his own.
  - id: ollie
    examples: [What kind of person is he?, What was he like before all this?, What does Ollie study?, What do you like about him?,
      How would you describe him?]
    replies: [He's soft as anything. Remembers everyone's birthday. Or he did.]
  - id: wants
    examples: [What were you hoping I could do?, What would help you most right now?, What would you like to happen?,
      What do you need from me tonight?, What would a good outcome be?, What do you feel you need right now?,
      What were you hoping might come out of calling?, What do you think would help him tonight?]
    replies:
      - I want him okay, and I want someone to tell me what I'm meant to do.
  - id: his_meds
    examples: [Is he on any medication?, Does he have a diagnosis?, Is he taking antidepressants?, Does he have any health conditions?,
      Has he been diagnosed with depression?, Has he been prescribed anything?, Is he physically well?,
      Does he have a mental health condition?]
    replies:
      - He's not on anything, and nobody's given it a name that I know of. Physically he's fine.
      - I googled depression and it was basically his diary.
  - id: his_mother
    examples: [Tell me about Ollie's mum., What's his mum like?, Would his mum be supportive?, Do you know his mother well?,
      How would his mum react?, Is his mum in touch with him?, Would he want his mum to know?, Could his mum come up?]
    replies:
      - She's lovely. She'd drop everything, but she's two hours away and he's begged me not to.
      - { say: "Denise would be gutted, then she'd be amazing. I want it to come from him, or us together.", after: his_mum }
      - He lets her ring out. He can't do the voice any more.
  - id: breakup
    examples: [What happened with his girlfriend?, Tell me about the breakup., How did he take the split?, Is he still upset about his ex?,
      Are they still in touch?, How long were they together?, Who ended it?, Was the breakup hard on him?]
    replies:
      - They were together two years and she ended it last summer. He took it bad. They don't speak.
      - { say: "He's not over Freya, I don't think. Which is, yeah. You see my problem.", after: freya }
      - He doesn't talk about it much.
  - id: results
    examples: [What do the results mean for him?, Can he resit?, Will he have to leave the course?, How did he react to failing?,
      What did he mean by that's that?, Was he expecting to fail?, Failing exams can be sorted out., Did he sit the exams?]
    replies:
      - There's resits, but he's not hearing it. He just went really calm, like it settled something. That's what scared me.
      - He sat them and wrote about a page. He used to get top marks without trying.
  - id: keeps_going
    examples: [What keeps him going?, Has he said what's stopped him?, "Does he have anything to live for, in his eyes?",
      Is there anything he's looking forward to?, What matters to him?, Does he talk about the future?, What's kept him safe so far?,
      Are there any reasons he gives for staying?]
    replies:
      - His mum, he said. And the dog at home. He's stopped talking about next year, though.
      - And he told me, didn't he? That's got to be a bit of him wanting help.
  - id: where_you
    examples: [Where are you at the moment?, Where are you ringing from?, Are you at home now?, Are you in the flat yourself?,
      Are you somewhere private?, Is anyone with you?, Are you on your own right now?, Are you in halls?]
    replies:
      - { say: "On the stairs outside our flat, on my own. Student block.", before: check_on }
      - { say: "Just by the doorway, where I can see him. Nobody else about.", after: check_on }
      - I've not left the building since Tuesday.
  - id: asking_safe
    examples: [Asking about suicide doesn't make it worse., Talking about it won't put the idea in his head.,
      It's often a relief to be asked., It's safe to use the word with him., You can't make it worse by asking.,
      Asking directly actually helps., It's okay to bring it up with him., Talking openly lowers the risk.]
    replies:
      - Seriously? I've been tiptoeing round it for nine days, talking about bins.
      - Okay. That's good. I thought saying it might, like, set it off.
  - id: asked_him
    examples: [Have you talked to him about it since?, Have you asked him how he's feeling today?, Have you two spoken about it again?,
      Have you told him you're worried?, Does he know how scared you are?, Do you ask him about it directly?,
      What does he say when you ask?, Will he talk to you about it?]
    replies:
      - A bit, once or twice. Mostly I go, you all right, and he goes, yeah. I've not asked him properly today.
      - He doesn't know how scared I am. I do a cheerful voice. It's horrible.
  - id: could_say
    examples: [What could you say to him?, How would you start the conversation?, What would you like to tell him?,
      Do you want to practise what to say?, How might you explain that you rang?, What do you want him to know?,
      What will you say when you see him?, How could you put it to him?]
    replies:
      - Like, I'm scared, mate, and I can't do it on my own, and I want you here. Is that all right?
      - I'd probably open with do you want a tea. Then the real thing.
  - id: listening
    examples: [I'm here to listen., Take your time., There's no rush., You can tell me as much or as little as you like.,
      I'm not here to judge you., We'll work this out together., You're not on your own with it now., You've come to the right place.]
    replies:
      - Okay. Cheers. It's all going to come out in the wrong order.
      - Right. That helps, actually. I've only had the ceiling to talk to.
  - id: not_trouble
    examples: [You're not in trouble., Nobody's going to blame you., Ollie isn't in any trouble., He hasn't done anything wrong.,
      This isn't about getting anyone told off., You won't be punished for ringing., Being suicidal isn't a crime., I'm not the police.]
    replies:
      - Okay. It feels like being outside the head's office, that's all.
      - Good. I keep waiting for the telling off.
  - id: serious
    examples: [I'm taking this seriously., You're right to be worried., This sounds serious., I'm concerned about Ollie's safety.,
      Those are real warning signs., I think he's at risk tonight., You're not overreacting., He needs professional help.,
      Trust your gut on this.]
    replies:
      - Yeah. I sort of wanted you to say I was being dramatic. But I knew.
      - Okay. That's horrible to hear, and it's a relief. Both.
  - id: gut
    examples: ["How worried are you, out of ten?", What does your gut tell you?, How serious do you think it is?,
      Do you think he's safe tonight?, How bad do you think it's got?, Does tonight feel different to you?, What's your instinct?,
      Do you think he's at risk right now?]
    replies:
      - Like, a nine. Tonight feels different. I can't prove it, it just does.
      - My gut says don't go to bed. So I haven't.
  - id: normal_feel
    examples: [It's okay to be angry with him., It's normal to feel scared., Anyone would feel torn., You can love him and be fed up.,
      It makes sense that you're overwhelmed., Your feelings matter too., That doesn't make you a bad person.,
      You're allowed to have your own life.]
    replies:
      - Is it, though? Okay. I thought I was meant to just be, like, noble.
      - Cheers. I've been feeling bad about feeling bad.
  - id: angry
    examples: [What are you angry about?, What feels unfair?, Are you cross with Ollie?, Do you resent him for it?,
      "What do you mean, he dumped it on you?", What is it you're sick of?, Do you feel trapped?, Does it feel like he's put this on you?]
    replies:
      - He handed me this massive thing and then tied my hands. And I can't even be narked, because he's ill.
      - I just want one night off. That's all.
  - id: grassing
    examples: [What does grassing mean to you?, Why does it feel like grassing?, Why do you feel like a bad friend?,
      What makes you feel guilty about ringing?, Why is loyalty so important to you?, Where did you learn not to tell?,
      Why do you feel like scum?, Does this feel like a betrayal?]
    replies:
      - Where I grew up, you don't tell on your mates. Ever. He picked me because I wouldn't.
      - It's the one thing I'm known for. Keeping my gob shut.
  - id: swap
    examples: [What would you want him to do if it were you?, "If it were the other way round, would he tell?",
      What would Ollie do in your shoes?, Would the old Ollie want you to keep quiet?, What would you tell a mate in your position?,
      Could you live with him being angry?, "Which matters more, the promise or Ollie?", Why do you think he told you?]
    replies:
      - He'd have rung someone day one, and let me hate him. I'd take him raging over him gone.
      - Maybe he told me because he wanted someone to do something. I've thought that.
  - id: uni_support
    examples: [The university has a wellbeing team., Student services could help., Have you tried the uni counselling service?,
      There's Nightline for students too., Your students' union has advisers., You could get counselling for yourself.,
      Would you talk to someone at uni about how you're doing?, Does your university offer support?]
    replies:
      - There's a wellbeing place, weekdays. I could go. I didn't think it was for, like, the mate.
      - I've walked past it. It's got beanbags. I'll give it a go.
  - id: extenuating
    examples: [You could apply for extenuating circumstances., Your tutor might understand if you explained., Could you email your tutor?,
      Universities make allowances for things like this., You needn't name Ollie to tell them you've had an emergency.,
      You could ask for an extension., Would you talk to your department?, There may be a way to protect your attendance.]
    replies:
      - Is that a thing? For when it's not even you that's ill? I could email in the morning.
      - { say: "If that saves the scholarship I'll cry. I'll open the red one tomorrow and tell her.", after: scholarship }
      - I didn't know you could ask. Nobody at home's been to uni.
  - id: gp_tomorrow
    examples: [He should see his GP tomorrow., Could you go to the doctor with him?, You could ring 111., Could you take him to A and E?,
      Would he go to hospital with you?, Can you book him an urgent appointment?, A doctor could really help him.,
      There's an out-of-hours service.]
    replies:
      - I'd go with him, wherever. It's getting him out the door. He'd take it better if someone came here.
      - I can ring the doctor's at eight. It's tonight I don't know about.
  - id: gets_better
    examples: [People do recover from this., Depression is treatable., "With help, things can change for him.",
      Suicidal feelings can pass., Lots of students go through this and come out the other side., It's a good sign that he told you.,
      There is help that works., "He's ill, and he can be treated."]
    replies:
      - I really want that. I want him boring me about castles again.
      - Okay. I needed to hear there's, like, an after.
  - id: call_us
    examples: [You can ring us any time., We're here all night., Call back if anything changes., Ollie can ring this line too.,
      Save this number., There's a text service if he'd prefer., We're open twenty-four hours., You can call for yourself as well.]
    replies:
      - Okay. I'll save it, and I'll give it him. He might text, he hates talking.
      - Cheers. Good to know someone's up.
  - id: phone
    examples: [What's your number in case we get cut off?, Can I take a contact number?, Is this the best phone to reach you on?,
      Have you got enough battery?, Can we ring you back on this?, Will you keep your phone on?, Do you have a charger?,
      How's your signal?]
    replies:
      - This one's fine, it's my mobile. Battery's not great, but there's a charger in the kitchen.
      - I'll keep it on. It's not left my hand all week.
  - id: text_him
    examples: [Could you text him?, Have you tried ringing him?, Is he answering his phone?, Has he been online?,
      Has he posted anything worrying?, Has he messaged you tonight?, Does he reply to your texts?, Has he said anything on social media?]
    replies:
      - He doesn't answer his phone and he's not posted for weeks. It's in person or nothing with him.
      - I sent him a meme at ten. Not even opened.
  - id: scared_to_look
    examples: [What's stopping you going to him?, Are you scared of what you might find?, What makes it hard to knock?,
      What would help you go and see him?, What worries you about checking?, Would it be easier with me on the line?,
      What do you need before you go in?, Are you nervous about facing him?]
    replies:
      - { say: "I'm scared of what I'll see, and that he'll know I've told. It'd help if you stayed on.", before: check_on }
      - { say: "I was bricking it, but it's done. It's better seeing him than guessing.", after: check_on }
      - Every time I go to him I hold my breath.
  - id: how_he_looks
    examples: [How does he seem now?, What did he say when you went in?, How did he look?, Is he talking to you?,
      How did he react when you said you were worried?, Can you still see him?, Is he calm?, Is he making sense?]
    replies:
      - { say: "He's quiet. Tired, red eyes, but he's making sense. He didn't tell me to go, and I can still see him.", after: check_on }
      - { say: "Flat, last I saw. Quiet, making sense, just nobody home. I've not been to him since I rang.", before: check_on }
      - He looks about twelve, to be honest.
  - id: if_refuses
    examples: [What if he says no?, What will you do if he gets angry?, He might be upset at first., What if he won't hand it over?,
      What if he tells you to go away?, Don't put yourself at risk., Don't try to physically stop him., He may not want the help.]
    replies:
      - Then I stay near, I don't fight him, and I ring someone. Yeah?
      - He can be as narky as he likes. I've had eight years' practice.
  - id: after_call
    examples: [What will you do after this call?, What's your next step?, What are you going to do now?,
      What's the first thing you'll do when we hang up?, What was your plan for tonight?, How will you get through the night?,
      Do you know what to do next?, What happens when you put the phone down?]
    replies:
      - { say: "Sit up and listen out for him, same as every night. That's all I've got.", before: tell_someone }
      - { say: "Go and sit with him, tell him I rang, and wait for the team.", after: tell_someone }
      - Put the kettle on, probably. It's what I do instead of knowing things.
  - id: feel_now
    examples: [How do you feel now you've told me?, Is it a relief to say it?, How does that plan sound?, Are you feeling any calmer?,
      Do you feel able to do that?, How are you feeling about all this now?, Has talking helped?, Does that feel manageable?]
    replies:
      - { say: "Better. Bit sick, but better. Like I've put a sofa down.", in: [listening, open] }
      - { say: "Still pretty wired, to be honest. But I'm still on.", in: [frantic, hostile, guarded] }
      - Scared. But, like, scared with a direction.
  - id: own_rest
    examples: [You need some sleep yourself., When will you get a rest?, Can you take a break tomorrow?, What could you do for yourself?,
      You can't pour from an empty cup., Try to get some rest once help arrives., What would help you recharge?,
      Make some time for yourself this week.]
    replies:
      - If someone else had him, I'd sleep for about a day. Then football.
      - I will. Once it's not just me.
  - id: ask_ok
    examples: [Can I ask you something directly?, I need to ask a few questions about his safety.,
      Is it okay if I ask some blunt questions?, Mind if I ask something difficult?, I'm going to ask you straight.,
      Can I check a few things with you?, Would it be easier if I asked and you said yes or no?, Can I ask a bit more about him?]
    replies:
      - Yeah, go on. It's easier if you ask and I just answer.
      - Do it. Quick, like a plaster.
  - id: anything_else
    examples: [Is there anything else I should know?, Is something else on your mind?, What haven't you told me?,
      Is there more to it for you?, Anything else worrying you?, Have I missed anything?, What else is going on for you?,
      Is there something you're holding back?]
    replies:
      - There's, like, my own stuff. It keeps slipping out. I don't know if it counts.
      - Probably. I say things and then hope you didn't notice. Or did.
  - id: condolence
    examples: [I'm so sorry about your uncle., I'm sorry for your loss., That's a lot for a twelve-year-old.,
      That must have been a terrible loss., I'm sorry you went through that., You were only a child.,
      I'm sorry nobody talked to you about it., That's really sad to hear.]
    replies:
      - Cheers. I never know what to do when people say that.
      - { say: "Thanks. Nobody's ever said sorry about Ray. Not for what it really was.", after: uncle }
      - Yeah. It's all right. Well, it's not.
  - id: crying
    examples: [It's okay to cry., Are you crying?, You sound close to tears., Let it out if you need to., It's all right to be upset.,
      You don't have to be strong with me., I can hear your voice going., You don't have to joke with me.]
    replies:
      - I'm not crying, it's dusty. Okay, I'm a bit crying.
      - If I stop joking I'll properly go. Give us a sec.
  - id: your_choice
    examples: [It's your call., You don't have to tell me yet., We'll go at your pace., I won't push you., You can leave that for now.,
      Only say what you're comfortable with., We can come back to that., You don't have to decide this second.]
    replies:
      - Okay. Cheers. That makes me want to tell you more, annoyingly.
      - Right. Ta. Just don't let me wriggle off completely.
  - id: how_long_wait
    examples: [The team could be a little while., I don't know how long they'll take., They'll ring you first.,
      Someone should be in touch within the hour., I'm contacting the team now., They'll need you to let them in.,
      They'll want to speak to Ollie., Keep your phone free for their call.]
    replies:
      - Okay. I'll keep my phone on and stay by him. I'm good at waiting, I've had practice.
      - Right. Should I tidy? No. Sorry. Stupid.
  - id: dont_know_him
    examples: [You know him better than anyone., You're the one he trusted., He told you for a reason., He obviously trusts you.,
      You mean a lot to him., You noticed when nobody else did., He means the world to you., He's like a brother to you.]
    replies:
      - Yeah. He's basically my brother. That's why I can't get it wrong.
      - He does trust me. That's what makes this so grim.
  - id: why_secret
    examples: [Why do you need it to stay secret?, What are you worried I'll do?, Who are you afraid I'll tell?,
      What do you think happens if I pass it on?, Why does that promise from me matter?, Are you worried about the police coming?,
      What do you imagine help would look like?, What's your worry about the crisis team?]
    replies:
      - I've got this picture of police at the door, everyone filming, and him looking at me.
      - I just don't want it taken off me and done to him.
lines:
  nods: ["Yeah, that.", Bang on., Literally.]
  invites: [Sort of? How do you mean?, Ish. Go on.]
  forgives:
    - Nah, you're all right. I'm talking at about ninety.
    - It's fine, I said it weird.
  puzzled: [You what?, "Sorry, what's that got to do with Ollie?"]
  asksMeaning: ["Hang on, what are you saying?", What's that meant to mean?]
  withdraws: [Yeah. Cheers for that., Right. Shouldn't have said.]
  wrongName: ["That's not me, mate."]
  insists:
    - You dodged that. I do that, I know what it looks like.
    - No, but answer, though.
  tests: [Are you typing? What did I just say?]
  noMore: ["That's all I know, honest.", That's the lot.]
  silence:
    - Hello? Don't go quiet, I've had enough quiet.
    - You still there? The signal's rubbish on these stairs.
  windDown: ["I'm on four percent, by the way."]
  agreed: [Okay. Sound., "Right, okay."]
  denied: [Oh. Right., Okay. Worth a go.]
  acknowledges:
    - Yeah, that's some of it.
    - Sort of, yeah.
    - Yeah. Along them lines.
ownFeelings:
  fear: ["I'm bricking it, is what I am."]
  shame: [I feel like a snake. That's what it is.]
  anger: ["I'm fuming, if I'm honest. Which is horrible."]
reactions:
  reflection:
    - Yes. Thank you. God.
    - That's what I've been trying to say.
    - Spot on, yeah.
  emotion_label: ["Yeah. All day, every day.", "Bit, yeah. Okay, loads."]
  open_question:
    - Dunno. My head's like forty tabs open.
    - I don't know, mate. Ask me an easier one.
  closed_question: [Dunno. Maybe? Don't quote me., I honestly couldn't tell you.]
  affirmation: ["Shut up. I mean, thanks.", "Doesn't feel like it, but cheers."]
  encourager:
    - It's just, yeah. It's all of it at once.
    - I'm getting there. I go the long way round.
  introduction: [All right. Hiya., Hi. You sound more normal than I thought.]
  honest_limit: ["That's rubbish. Fair, but rubbish."]
  directive: [Don't do the teacher voice.]
  dismissal: [You haven't seen him. It's not just a bad week.]
  threat: [This is exactly what he said would happen!]
  brushed_past:
    - Mate, I've just told you the worst thing I've got, and you're on to the next job.
    - Did you hear what I just said, though? I've never told anyone that.
    - Oh. Right. We're just going past that, are we?
  pressing:
    - You've just asked me that.
    - Stop going on, mate.
    - Asking twice doesn't help.
  shaming:
    - Yeah, I know I've messed it up. That's why I rang.
    - Wow. Okay. I already felt like dirt, but cheers.
  insult: [Are you allowed to say that? I rang you for help!]
  apology:
    - Nah, it's all right.
    - You're fine. I'm all over the place as well.
  i_message:
    - Yeah. Me too. It's sort of good someone else is.
    - Okay. That makes it feel real, you saying that.
  proposal:
    - Maybe. Let me get my head round it.
    - I dunno. Possibly. Not this second.
  repetition: [You said that one already.]
  time_pressure: ["Don't rush me, I'll just panic!"]
  fourth_wall: ["What? Mate, this is my actual flatmate."]
  safety_instruction: [Okay. Yeah. Got it.]
  suicide_question:
    - It's suicide we're talking about, yeah. Ollie, not me. Ask me the next bit on its own and I'll try.
    - Yeah, it's that serious. It's him, I'm fine. Ask it me again, short, I keep freezing on that word.
    - It's Ollie that's suicidal. Sorry, every time you say it my head goes white. Which bit did you want?
    - He's the one at risk, yeah, not me. Go again, simple as you can.
    - That's what this is, with him. I'm not like that myself. Sorry, ask me that one again?
    - Ollie, yeah. Not me. I'm trying to answer, it's just hearing it out loud.
gists:
  remark:
    - Right. Yeah.
    - I mean, maybe, yeah.
    - Okay. Hadn't thought of it like that.
  sympathy:
    - It's been a week, yeah.
    - Nobody's said that. Well, nobody knows.
  no_hurry: [Cheers. I talk fast when I'm like this.]
  ask_person: [I don't know. You'd think I would.]
  ask_leave: ["Go on, then."]
  suggestion: [Could do. I'd probably mess it up.]
stances:
  frantic:
    lines:
      - I can't, I can't, I don't know what I'm doing!
      - I'm nineteen! I can't even do a wash!
      - What if it's already too late?
      - Just tell me what to do!
      - I think I'm going to be sick.
    rising: ["Oh, no, no, no.", Mate!]
  hostile:
    lines:
      - I knew I shouldn't have rung.
      - You don't even know him.
      - It's easy for you, you get to go home.
      - I'm not a grass, all right?
      - Forget I said half of that.
    rising: [Hang on., Whoa.]
    settling: [Sorry. Okay., Right. Right.]
  guarded:
    lines:
      - I'm only asking, like, in theory.
      - I keep thinking he's going to come round the corner.
      - I don't know how much I'm allowed to say.
      - Hang on, the light's gone off again.
      - I practised this and it's all gone.
    settling: ["Okay, so.", Thing is.]
  listening:
    lines:
      - Go on, I'm listening.
      - My leg's stopped going, at least.
      - It's weird, saying it to a person.
      - I just want him back how he was.
      - You're all right, you.
    settling: [To be fair., Honestly?]
  open:
    lines:
      - I should've done this a week ago.
      - I feel about two stone lighter.
      - I can't be the whole plan, can I?
      - I want to do this properly.
      - He's my best mate. That's all it is.
    settling: [Phew., Not going to lie.]
