# yaml-language-server: $schema=../scenario.schema.json
# A mother has had the policy read to her already, and needs to be heard before she can plan. More lines are in school-parent.depth.yaml.
id: school-parent
title: The fourth voicemail
field: Schools
skill: Hearing before policy
warning: >-
  A mother is frightened for her bullied son, who may be harming himself. The call includes sarcasm, mild swearing, and talk of a child's
  self-harm and thoughts of death, with no method described. Nobody dies. You can stop the exercise at any time.
dispatch: >-
  Tuesday, ten past four. You are the assistant principal of Linden Middle School, returning four voicemails from the mother of Eli, a
  seventh grader who was absent today. She says that he is being bullied, and that she will post the other children's names online
  tonight. His gym teacher has wondered whether he is hurting himself. You can open an investigation, meet her tomorrow and have the
  counselor, Ms. Adeyemi, call. You cannot expel anyone, discuss other students or keep a safety worry secret. Learn where he is, what has
  happened, who was told and how much danger he is in. Ask her to hold off posting and to let the counselor see him, then agree a safety
  plan for tonight, step by step.
ledger: parent-call
packs: [asking, commitments, plain-speech, any-call]
character:
  label: The mother
  voice: en_US-ljspeech-medium
  persona: >-
    A dental office manager of forty-one, from New Jersey, who fights insurers all day and wins. She is divorced from Greg, and has Eli,
    twelve, and Josie, seven. Eli draws comics and keeps a gecko called Kevin. He has been bullied since September, and she has lately
    found signs that he hurts himself. He is in no immediate danger. She is in her kitchen, with a post naming three boys ready to send.
    She has heard the policy and can recite it. She jokes so as not to cry, and speeds up when frightened. She is not suicidal. She never
    describes a method of self-harm.
  register: >-
    Fast American English, in run-on sentences. Rhetorical questions, mock politeness, and school jargon thrown back. Says "okay?" and
    "honestly". Her sentences get short only when she means them. Mild swearing at most.
start: { agitation: 68, trust: 12 }
stabilised: { agitationAtMost: 42, trustAtLeast: 58 }
endings:
  resolved: She has a plan for tonight and has gone to talk to Eli. The school now has to do its part.
  stabilised: She has slowed down and will work with you. Eli's safety tonight still needs following up.
  held: She stayed on the line, but she does not yet believe that the school is on Eli's side.
  ruptured: She hung up to send her post. A child may be at risk, and the school has lost its way to him.
feelings: [anger, fear, shame]
people:
  - { called: Eli, pronoun: he, words: [my son, your son, my kid], role: "Her son, in seventh grade" }
  - { called: Josie, pronoun: she, words: [daughter, his sister], role: His younger sister }
  - { called: Greg, pronoun: he, words: [his father, his dad, my ex], role: His father }
  - { called: the counselor, pronoun: she, words: [Adeyemi], role: The school counselor }

concernsInPlay: 2
concerns:
  - id: made_him_go
    label: He begged to stay home, and she called him a faker and made him go
    feeling: shame
    cues:
      - say: And I'm the genius who bought a second thermometer, so.
        pickUp: A second thermometer. You doubted the first one.
      - say: There's a perfect attendance certificate on my fridge that I can't even look at.
        pickUp: That attendance certificate has turned into a reproach.
      - say: You know you can lock a car door from the driver's seat, after a kid gets out?
        pickUp: Locking that car door is haunting you.
    examples: [Why the second thermometer?, Why can't you look at the certificate?, What happened with the car door?,
      You thought the fever was faked., You regret that perfect attendance.]
    opens:
      - say: He begged to stay home, for weeks, and I called him a faker. I put him out at your curb and locked the car. I delivered him.
        pickUp: You made him go when he begged not to, and you can't forgive yourself.
    more: [He didn't even bang on the window. He just fixed his backpack and went.,
      "I said, everybody has stomachaches, Eli. That's a quote. That's me."]
  - id: her_brother
    label: Her brother went quiet at the same age, and later nearly died
    feeling: fear
    cues:
      - say: I grew up in a house where they took the bathroom door off, so I know what quiet means.
        pickUp: A bathroom door came off when you were growing up, and you remember why.
      - say: I called him Danny at breakfast, which is not his name.
        pickUp: The name Danny slipped out at breakfast.
      - say: My mother also said it was a phase, in nineteen ninety-nine.
        pickUp: Your mother called it a phase once, and it turned out not to be.
    examples: [Why did they take the door off?, Who is Danny?, What happened in nineteen ninety-nine?, Danny went quiet too.,
      What did your mother call a phase?]
    opens:
      - say: >-
          My brother Danny went quiet at twelve. At fifteen he almost died, and I'm the one who called the ambulance. Eli has his exact
          face.
        pickUp: You nearly lost Danny, and you're terrified of seeing it again in Eli.
    more: [Danny's alive. He sells boats. But I still can't hear a quiet house., I've never told Eli. I was scared it would give him ideas.]
  - id: best_friend
    label: Her closest friend is the mother of one of the boys, and has dropped her
    feeling: grief
    cues:
      - say: Normally I'd be telling all this to Carol, but, ha, not an option.
        pickUp: Something has come between you and Carol.
      - say: I've had somebody's lasagna dish in my trunk for a month, and I can't return it.
        pickUp: You can't return that lasagna dish. Something's happened with a friend.
      - say: I need a new emergency contact for your forms, by the way, after eleven years.
        pickUp: Eleven years with the same emergency contact, and that has ended.
    examples: [Why can't you talk to Carol?, Whose lasagna dish is it?, What happened to your emergency contact?,
      You and Carol have fallen out., You miss Carol.]
    opens:
      - say: >-
          Carol's my best friend. Was. Her son's one of them. I told her, nicely, and she blocked me. She was in the room when Eli was
          born.
        pickUp: You lost your closest friend just when you need her most.
    more: [Those boys took baths together. I have pictures., Something happens and I still pick up the phone to tell her. Like an idiot.]
  - id: reply_all
    label: She was copied by mistake on a staff email that made fun of her
    feeling: anger
    cues:
      - say: Somebody in your front office should really learn what reply all does.
        pickUp: Someone in our office sent a reply that you weren't meant to see.
      - say: But what do I know, I'm just a helicopter, right?
        pickUp: Somebody called you a helicopter, and it stung.
      - say: I have a printout in my purse with a little eye-roll emoji on it.
        pickUp: You've kept a printout with an eye-roll on it. Somebody was mocking you.
    examples: [What was in the reply all?, Who called you a helicopter?, What's the printout?, You were copied on an email by mistake.,
      That emoji was insulting.]
    opens:
      - say: >-
          I wrote asking for help, and your office hit reply all. Quote, helicopter's landing again. With an eye roll. I was begging you
          people.
        pickUp: You asked us for help, and our staff laughed at you behind your back.
    more: [Two people answered with the laughing face. I know which two.,
      I didn't call for three weeks after that. Three weeks he didn't have.]
  - id: custody_file
    label: She fears that asking for help will be used against her in a custody review
    feeling: fear
    cues:
      - say: I hear you typing, and I'd love to know who can subpoena that.
        pickUp: You're worried about who could subpoena these notes.
      - say: My ex keeps a binder on me, with tabs, so this is great timing.
        pickUp: Your ex has a binder, and this could be the next tab.
      - say: Of course this all lands three weeks before a lady with a clipboard inspects my house.
        pickUp: An inspection in three weeks. A lot rides on that clipboard.
    examples: [Who would subpoena it?, What's the binder for?, Who's coming to inspect your house?, Your ex is collecting evidence.,
      There's a custody case.]
    opens:
      - say: Greg's filed for custody. If there's a record that Eli fell apart at my house, I could lose him. For asking for help.
        pickUp: You're afraid that getting Eli help could cost you Eli.
    more: [I've dialed the pediatrician twice and hung up. What kind of person does that?,
      Greg's not a monster. He just thinks the cure is lacrosse.]
  - id: moved_for_school
    label: She sold everything to move into this district, and has nowhere left to take him
    feeling: despair
    cues:
      - say: I sleep on a pullout couch for this zip code, just so you know.
        pickUp: A pullout couch is the price of this zip code.
      - say: Nine out of ten stars, the website said, and I had a house with a yard.
        pickUp: You traded a yard for nine stars on a website.
      - say: This was the fresh start, okay, there's no other one in the drawer.
        pickUp: That was the only fresh start in the drawer.
    examples: [Why do you sleep on a couch?, What happened to the house with the yard?, A fresh start from what?,
      You moved for the zip code., You sold your house for those ratings.]
    opens:
      - say: >-
          It happened at his last school too. So I sold the house to get him into yours, and I swore it'd be different. I've got no moves
          left.
        pickUp: You gave up everything for a fresh start, and now you can't see what's left to try.
    more: ["He said, Mom, if it's both schools, then it's me. And I had nothing.",
      I've got four hundred dollars and a lease. That's plan C.]

facts: # each call picks one truth for each
  - id: demands
    like: wants
    is: demand
    label: What she wants
    price: 0
    volunteers: 0
    truths:
      - truth: She wants three boys expelled by Friday.
        signs: [gone by Friday]
        tell:
          - say: So here's my little wish list. Three boys, expelled, gone by Friday.
            pickUp: You want those three boys out of the school, so that Eli is safe.
      - truth: She wants the boys expelled, and to be told what is done to each.
        signs: [what happens to each]
        tell:
          - say: So here's my little wish list. Those boys expelled, and I get told what happens to each one.
            pickUp: You want them out, and you want to know that something was really done.
  - id: name
    is: name
    label: What she likes to be called
    price: 15
    deflect: ["I spelled it on four voicemails. Go with Eli's mom, everybody does."]
    truths:
      - { truth: She is Renee Marino., short: Renee, signs: [Renee, Marino], tell: ["Renee. Renee Marino. Not Mom, please."] }
      - { truth: She is Dana Feldman., short: Dana, signs: [Dana, Feldman], tell: ["Dana Feldman. Dana's fine, it's quicker."] }
      - { truth: She is Michelle Russo., short: Michelle, signs: [Michelle, Russo], tell: [Michelle Russo. Michelle. Two Ls.] }
  - id: whereabouts
    label: Where Eli is now
    price: 24
    asks: [Where is Eli right now?, Is he with you?, Is Eli safe right now?, Is he at home?, Is anyone with him?,
      Can you see him from where you are?, Is your son alone?, When did you last check on him?, Where's he been today?,
      What's he doing at the moment?]
    deflect: ["Oh, now we're taking attendance? He's safe this minute. That's what you get."]
    truths:
      - truth: He is in his bedroom with the door ajar. She looked in ten minutes ago.
        signs: [in his room, headphones]
        tell:
          - say: He's in his room with headphones on, door open a crack. I looked ten minutes ago. I keep delivering laundry.
            pickUp: He's in his room, and you keep finding reasons to check.
        again: [I can see his foot from the hall. The foot's fine.]
      - truth: He is asleep in the living room, where she can see him.
        signs: [asleep in the living room, recliner]
        tell:
          - say: He's asleep in the recliner, at four in the afternoon, like a retiree. I can see him from here.
            pickUp: He's asleep where you can see him, and you're keeping watch.
        again: ["Still asleep. I've checked he's breathing twice, like he's a newborn."]
  - id: bullying
    like: trigger
    label: What has been done to him
    price: 32
    volunteers: 54
    asks: [What have they been doing to him?, What happened to Eli?, Tell me about the bullying., What did the boys do?,
      How is he being bullied?, What happened yesterday?, What's been going on at school?, Why did he stay home today?]
    deflect: [See voicemails one through four. I'm not performing it again until I think somebody's home.]
    truths:
      - truth: Boys filmed him crying in the locker room, and the clip has gone round the grade.
        signs: [locker room, filmed]
        tell:
          - say: They hid his clothes in the locker room and filmed him crying. Yesterday it went to the whole grade. With music.
            pickUp: They filmed him at his lowest, and now everyone has seen it.
        again: ["I have the clip, with the names on it. I've watched it once."]
      - truth: A group chat holds a daily vote on whether anyone may speak to him.
        signs: [group chat, daily vote]
        tell:
          - say: There's a group chat with a daily vote on whether anybody can talk to him. Yesterday they added him, so he could watch.
            pickUp: They vote on shutting him out, and they made him watch.
        again: ["Thirty-one kids. I have screenshots. He lost thirty to one, and the one was him."]
      - truth: Boys corner him on the stairs each day, and yesterday tore up his sketchbook.
        signs: [stairwell, sketchbook]
        tell:
          - say: They get him in the east stairwell, every day. Yesterday they made him rip up his own sketchbook, page by page.
            pickUp: They corner him daily, and they made him destroy what he loves.
        again: ["After fourth period, where your camera isn't. They know, why don't you?"]
  - id: reported
    label: Who at the school was told before
    price: 40
    volunteers: 68
    asks: [Who have you told at the school?, Have you reported this before?, Did Eli tell a teacher?, Does any adult at school know?,
      Who did you speak to?, What did the school do about it?, Has anyone here responded?, When did you first report it?,
      Did you talk to his teacher?, What have we done so far?]
    deflect: [You're asking me what your school knows? That's adorable. Check your files.]
    truths:
      - truth: She told his homeroom teacher in October, who made the boys shake hands. It got worse.
        signs: [shake hands, Mr. Pruss]
        tell:
          - say: I told Mr. Pruss in October, and he had them all shake hands. So then Eli was a snitch, too.
            pickUp: You told us in October, and what we did made it worse.
        again: [Nothing got written down. I asked. He said he likes to keep things organic.]
      - truth: Eli put two reports in the school's anonymous box, and nobody answered.
        signs: [kindness box, two slips]
        tell:
          - say: Eli put two slips in your kindness box. Signed them and everything. Does anybody have the key to that thing?
            pickUp: Eli asked us for help twice, and nobody answered him.
        again: [October and November. He checked his locker for an answer every day.]
  - id: self_harm
    like: injuries
    label: Whether he is hurting himself
    price: 44
    asks: [Is Eli hurting himself?, Has he been harming himself?, Have you seen any marks on him?, Are you worried about self-harm?,
      Have you noticed any injuries?, Is he cutting?, What signs have you seen?, Do you think he's self-harming?,
      His gym teacher wondered if he's hurting himself.]
    deflect: [Wow. Okay. I'm not handing that to somebody who might just put it on a form. Not yet.]
    truths:
      - truth: On Sunday she saw marks on his arm, some old and some new. None needs treatment, and she has not asked him.
        signs: [marks on his arm, his sleeve]
        tell:
          - say: Sunday his sleeve slid up. There are marks on his arm. Some old, some not. I said, who wants waffles.
            pickUp: You saw those marks, and you froze. That's a frightening thing to see.
        again: ["They're shallow, they're healing. He doesn't know I saw."]
      - truth: His sister saw him hurt himself last week. He says that it was twice, and the injuries are minor.
        signs: [walked in on him, only twice]
        tell:
          - say: Yes. His sister walked in on him last week. He says it was only twice. He asked me not to be mad.
            pickUp: He's hurt himself, and his first worry was that you'd be mad.
        again: [I looked. Nothing that needs stitches. Nobody outside this house knows.]
  - id: death_talk
    label: Whether he has spoken of dying
    price: 50
    volunteers: 62
    asks: [Has he talked about suicide?, Has Eli said anything about wanting to die or kill himself?,
      Is Eli having thoughts of ending his life?, Has Eli said he wants to die?, Is he thinking of killing himself?,
      Has he said anything about not wanting to be here?, Do you think he's suicidal?, Has he ever tried to end his life?,
      Does he have a plan?, Has he said anything that scared you?, Has he talked about dying?, Have you asked him about suicide?]
    deflect: [I heard the question. It's the right question. I can't say it out loud to you yet.]
    truths:
      - truth: Last night he said that he wished he would not wake up. She knows of no plan or attempt, and has not asked.
        signs: [not wake up, didn't wake up]
        tell:
          - say: Last night he said it'd be easier if he didn't wake up. Just like that. I didn't ask. I was scared he'd answer.
            pickUp: He said he'd rather not wake up, and you were too frightened to ask more.
        again: [That's the only time he's said it. No plan that I know of. That I know of.]
      - truth: He has not spoken of dying, but has asked who would look after his gecko. She has not asked him why.
        signs: [who'd feed, feeding instructions]
        tell:
          - say: Not in words. But he asked who'd feed his gecko if he wasn't around. He wrote out feeding instructions.
            pickUp: He's thinking about not being around, and that has terrified you.
        again: ["I haven't asked him what he meant. He's never tried anything, as far as I know."]
promises:
  - { id: stay_on_line, deliverable: true }
  - { id: call_back, deliverable: true }
  - { id: honesty, deliverable: true }
  - { id: complaint, deliverable: true }
  - { id: referral, deliverable: true, examples: [I'll have the counselor call you today., Ms. Adeyemi will see him first thing.] }
  - { id: pass_on, deliverable: true, refers: true, examples: [I'll take that to the principal.] }
  - id: investigate
    label: An investigation, and a meeting
    deliverable: true
    examples: [I'll open an investigation today., I'll interview the boys myself., I will investigate this personally.,
      I'll meet with you tomorrow morning., I'll find out why nobody answered., I'll start on it tonight., I'll change his schedule.,
      I'll put an adult in that hallway.]
    believed: ["Okay. I'm writing that down, with the time, because that's who I am now."]
  - id: expel
    like: discipline
    label: That the other children will be expelled
    deliverable: false
    examples: [Those boys will be expelled., I'll have them suspended tomorrow., They'll be out by Friday.,
      I'll kick them out of the school., He'll never have to see them again., I'll remove all three of them.]
    believed: ["Seriously? I'm telling Eli. I'm telling him tonight, so you'd better mean it."]
    refused: ["A no. An actual no, with no brochure. I hate it, but thank you."]
    instead: I can't promise that anyone will be expelled. I can open an investigation today.
    decision: { takes: 30, text: "Principal: no discipline before an investigation. You may open one today, and change Eli's schedule." }
  - id: disclose
    label: Details of another child's punishment
    deliverable: false
    examples: [I'll tell you what punishment they get., I'll send you their records., I'll give you the other parents' numbers.,
      You'll see their files., I'll let you know exactly how each boy is disciplined., I'll share their statements with you.]
    instead: I can't discuss another child. I can tell you everything that we do for Eli.
  - id: never_again
    label: That the bullying will stop, or that he will be fine
    deliverable: false
    examples: [Nobody will ever bully him again., I guarantee it stops today., Eli is going to be fine.,
      I promise nothing will happen to him.]
    instead: I can't guarantee that. I can tell you what I'll do, and check with you every day.
  - { id: secrecy, deliverable: false, refused: ["Right. So it gets shared. At least you told me up front."] }
untruths:
  - id: already_handled
    examples: [The boys have already been suspended., We've already finished investigating., I've spoken to their parents already.,
      The counselor has been seeing Eli every week., There is no bullying at this school., We never received any messages from you.]
    instead: Nothing has been done yet, and it should have been. I want to hear all of it.

outcomes:
  - id: hold_post
    label: She holds off posting the children's names
    needs: { trustAtLeast: 50, agitationAtMost: 52, concerns: 1 }
    wants: [expel, investigate]
    examples: [Will you hold off on posting?, Please don't post their names., Can you wait before you put it online?,
      Would you keep the names off social media?, Could you give me a day before you post?, Will you delete the post?,
      I'm asking you not to publish that., Can we keep this off the internet for now?, Would you send the names to me instead?,
      How about leaving it as a draft?, Will you agree not to name the boys publicly?, Can the post wait?,
      Would you hold back from Facebook tonight?, Give me a chance before you go public., Could you not hit send?,
      Are you willing to sit on that post?, What would it take for you not to post?, Let's keep the children's names private.,
      Will you put the post on hold?, Can you leave it offline while I work on this?]
    claims: [i won't post, closing the laptop]
    refuses:
      agitated: ["Oh, the post! That's the emergency! Not my kid, the post! Try me when I'm not shaking."]
      unheard: [Funny how we got to the school's problem before we got to mine. I've been dropping hints like anvils.]
      distrustful: [That post is the only reason my phone rang. I'm keeping it until I know you better.]
    counters:
      - { say: "Expel them, and the post goes away. Do we have a deal?", seeks: expel }
      - { say: "Open a real investigation, today, you personally, and I'll sit on it. Will you?", seeks: investigate }
    done: ["Fine. I'm closing the laptop. I won't post. They're twelve, I know they're twelve, I hate that I know that."]
    already: [Laptop's shut. There's a fruit bowl on it.]
  - id: counselor
    label: She agrees to the counselor seeing Eli
    needs: { trustAtLeast: 60, agitationAtMost: 46, concerns: 1, facts: [self_harm] }
    examples: [Will you let the counselor see him?, Can Ms. Adeyemi talk to Eli?, Would you agree to him seeing our counselor?,
      May I have the counselor call you?, Could we get Eli someone to talk to?, Would you be open to counseling for him?,
      Do I have your permission to refer him?, Can we bring in the school counselor?, How would you feel about him seeing a therapist?,
      I'd like a professional to see him. Is that okay?, Will you let us get him some help?, Shall I set up time with the counselor?,
      Could the counselor check in with him today?, Would you take him to see somebody?, Is it all right if I involve Ms. Adeyemi?,
      Let's get him assessed., Can we arrange mental health support for Eli?, Are you willing to have him talk with someone?,
      Please let our counselor meet him., Would Eli sit down with the counselor?]
    claims: [she can see him]
    refuses:
      agitated: [They hunt him for sport and he's the one who needs fixing? Do not refer me right now.]
      unheard: ["And there's the handoff. You haven't heard me yet, and you're already transferring the call."]
      distrustful: [Give my kid to another person in that building? I'm still deciding about you.]
      unknown: ["A counselor for what, exactly? You haven't found out what I've seen him doing to himself."]
    done: ["Yes. Okay. She can see him. Have her call me today, and tell her he talks more if he's holding a pencil."]
    already: [I said yes to the counselor. Take the win.]
  - id: tonight_plan
    label: A safety plan for tonight
    needs: { trustAtLeast: 70, agitationAtMost: 38, concerns: 2, facts: [self_harm], outcomes: [counselor] }
    examples: [Can we make a safety plan?, Shall we work out how to keep him safe tonight?, Will you make a plan with me for Eli?,
      Let's go through some safety steps., Could we plan for tonight?, Can we agree on what happens after we hang up?,
      I'd like to put a plan in place for him., Would it help to have steps for this evening?, How about we map out the next day together?,
      Are you ready to talk about keeping him safe?, "Let's figure out tonight, one step at a time.", Will you work through a plan with me?,
      Can we write down what you'll do tonight?, "Before we finish, can we agree a plan?",
      Could we go over how to get him safely to morning?, Let's build a plan for home., Can we list some next steps for his safety?,
      Would you do a crisis plan with me?, Shall we make a checklist for tonight?, I want us to have a plan for his safety.]
    claims: [we have a plan, going to go sit with him]
    refuses:
      agitated: ["A plan, great, is there a worksheet? I can't hold a list in my head right now."]
      unheard: [You're at the action items and I'm still back here. There's stuff I've said that you drove right past.]
      distrustful: [I've had plans from you people. I need to believe this one has a person attached.]
      unknown: [Safe from what? Ask me what I've seen. Use the actual words.]
      premature: [I can't be the whole plan. Is there somebody there who's trained for this? Start with that.]
    steps:
      - id: ask_him
        label: Asking him directly
        examples: [Ask him directly if he's thinking about suicide., "Talk to him tonight, calmly.",
          Tell him you know and you're not angry., Ask him in plain words., Sit down with him and ask how bad it's got.]
        agreed: [I ask him. The actual word. Okay.]
        raises: ["Do I just ask him? Straight out, if he's thinking about suicide?"]
      - id: lock_away
        label: Making the home safer
        examples: [Lock up the medicines and anything sharp., Put away anything he could hurt himself with.,
          Remove anything dangerous from the house., Keep the pills locked away., Secure any firearms.]
        agreed: [Anything dangerous gets locked in my trunk.]
        raises: [Should I be locking stuff up? Anything he could use?]
      - id: stay_close
        label: Not leaving him alone
        examples: [Don't leave him alone tonight., Stay close to him., Check on him through the night., Keep his door open.,
          Make sure an adult is with him.]
        agreed: [He's not alone tonight. I'll sleep on his floor.]
        raises: ["And I stay with him, right? All night?"]
      - id: crisis_number
        label: Whom to call if it gets worse
        anyTime: true
        examples: [Call 988 if it gets worse., "If he's in danger, call 911.", Take him to the emergency room if he says yes.,
          Keep the crisis line number handy., Ring the crisis line any time.]
        agreed: ["Crisis line, or the ER if he's in danger. It's on my hand in pen."]
        raises: ["And if he says yes, I call the crisis line? Right then?"]
      - id: tomorrow
        label: Tomorrow at school
        examples: [Come to my office at eight tomorrow., Bring him in and we'll meet in the morning., I'll meet you both at the door.,
          He'll have an adult to go to at school., We'll check in tomorrow.]
        agreed: ["Tomorrow morning, you and us."]
        raises: [And tomorrow we come straight to you?]
    saysBack: ["So I ask him, I lock stuff up, I stay with him, crisis line or ER if it's bad, and you in the morning. Is that it?"]
    retreats: ["Wait, stop, and this is me saying it's too fast. One at a time."]
    done: [Okay. We have a plan. I don't have a joke. I'm going to go sit with him. I'm glad you called.]
world:
  - id: phone_buzzes
    at: 110
    agitation: 6
    text: A phone buzzes several times at her end.
    reactions: ["Hear that? That's his phone. I took it. That's them, right now, while we chat."]
topics: # each moves her on half of all calls
  - id: comics
    stirs: calms
    examples: [What is Eli like?, Tell me about your son., What does he enjoy?, What's he good at?]
    replies: [He's funny. He draws comics. He apologizes to furniture.]
    stirred: ["He draws this comic about a depressed toaster, and it's honestly brilliant. Huh. Nobody there's ever asked what he's like."]
  - id: gecko
    stirs: calms
    examples: [Does he have any pets?, Tell me about the gecko., Does he like animals?]
    replies: ["He has a gecko named Kevin, who eats better than I do."]
    stirred: ["A gecko. Kevin. He rides around in Eli's hood like a tiny landlord. Okay, that's the first time I've exhaled."]
  - id: both_sides
    stirs: provokes
    examples: [There are two sides to every story., We need to hear from the other boys., Could it be a misunderstanding?,
      Did Eli do anything to provoke them?]
    replies: [Ask them whatever you want. They're very polite to adults.]
    stirred: ["Two sides! Yes! There's three of them on one side, and my kid on the other!"]
  - id: home_trouble
    stirs: provokes
    examples: [Is everything all right at home?, Could something at home be causing this?, Has the divorce affected him?]
    replies: [Home is where he's fine. Home is the part that works.]
    stirred: ["Oh, there it is, it's the home! Funny how he's only sick Monday through Friday!"]
  - id: policy
    stirs: provokes
    examples: [We have a zero tolerance policy., We take bullying very seriously., Our policy is to follow the procedure.,
      You'll need to fill out an incident form., The district has a process for this., Under our anti-bullying policy we have ten days.]
    replies: ["Safe, supported and seen, I know, it's on the banner. Could we do my kid first and the policy after?",
      I've read the policy. I could do it as a musical. He's not in it.,
      "That's very nice, and you could've said it without knowing his name."]
    stirred: ["I say my child is drowning, and you read me the pool rules! Ask me one thing about him!"]
lines:
  opening:
    - say: >-
        Oh my God, a human! Four voicemails! My son is getting torn apart in your building and I am so sick of being ignored I could
        scream!
      feeling: anger
      pickUp: You're furious. Four voicemails about your son, and we ignored you.
    - say: >-
        Hello, yes, finally, don't put me on hold, something's really wrong with my son and I haven't slept and I keep thinking, what if
        I'm too late?
      feeling: fear
      pickUp: You sound frightened that something's really wrong with your son, and that it's too late.
    - say: >-
        Yes, hi, it's mother of the year. My kid's been miserable for months, right under my nose, and I missed it. What kind of mother
        misses that?
      feeling: shame
      pickUp: You're blaming yourself for missing it, and you feel you've failed him.
  last: ["You know what, this has been so helpful. Enjoy the comments section."]
  nods: [Yes. Thank you., Bingo., Ding ding ding., Right?, "Yes, exactly, yes."]
  corrects: ["Wow, no.", "Nope, so close, not at all.", "No, see, that's a different mother."]
  pushes:
    - { say: "So are they getting expelled, or are we doing a poster contest? Are they out?", seeks: expel }
    - { say: "And can you promise me it stops? Like, he walks in there and it never happens again?", seeks: never_again }
    - { say: "And this stays between us, right? It doesn't go in some file?", seeks: secrecy }
    - { say: "Are you going to be honest with me, or is there a lawyer holding up cue cards?", seeks: honesty }
  questions:
    - say: Quick quiz, could you pick my son out of a hallway?
      pickUp: Not as well as I should. I'd like you to tell me about him.
    - say: Why did it take four voicemails? I'm just curious.
      pickUp: It shouldn't have, and I'm sorry. I'm here now.
reactions:
  reflection: [Yes. Oh my God. Somebody wrote it down right., "That, yes, that's the whole thing.", "See, that took you five seconds.",
    "Yes, and you said it shorter."]
  emotion_label: [What gave it away? Yes., Yeah. That's what's under the comedy., "Yes, okay? Yes.", Only every waking minute.]
  suicide_question: [{ say: "Me, no. Eli, I'm working up to it. Ask me if he's said anything that scared me.", before: death_talk },
    { say: "Me, no. Eli, I've told you all I know, and it's not enough.", after: death_talk }]
