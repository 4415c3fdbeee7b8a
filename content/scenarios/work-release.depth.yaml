# yaml-language-server: $schema=../scenario.schema.json
# More lines for work-release.yaml, written by a model.
concerns:
  - id: daily_call
    more:
      - Miss one call and she'll have the Coast Guard out.
      - She already buried one of us. Couldn't hand her this too.
      - Ought to come from me. Not a recording.
      - Told her I've seen a whale. Had to go read up on whales.
    examples: [What happens at two o'clock tomorrow?, Who's waiting by the phone?, Do you call your Mamaw every day at two?,
      Your grandmother will be waiting for a call that doesn't come., You won't be able to ring her at two.,
      Why can't you call Mamaw from here?, You're worried about her sitting by that phone.,
      What will she think when the phone doesn't ring?, Two o'clock is your time with her., Tell me about Mamaw and that phone call.,
      Two o'clock is when Mamaw expects you., What's wrong with the recording?, Why does it matter that the call says where it's from?,
      Somebody doesn't know you're calling from a jail., That recording would give you away., Who are you keeping this place from?,
      You can't use the jail phone because of that message., The recording announces that you're an inmate.,
      You'd be ashamed for her to hear that recording., "Who would you be calling, if not for the recording?",
      So calling from here would tell someone where you are., You don't want them to hear county jail on the line.,
      What's Alaska got to do with it?, Who's the old lady?, Why does she need the Alaska forecast?,
      Does she think you're working in Alaska?, You've been telling her you're up north., Pretending to be in Alaska is a lot to keep up.,
      You check the forecast so she stays convinced., Alaska is your alibi., You told an old lady you were in Alaska to spare her.,
      Tell me about looking up the weather for her.]
  - id: ruined_pie
    more:
      - Forty tries to get that crust. Sold out by noon.
      - Stood there and said yes sir. That's what I'm kicking.
      - Miss Opal typed that menu herself.
      - Was going to keep that menu in my Bible.
    examples: [How did Sykes get pie on his thumb?, What happened with Deputy Sykes?, Tell me about the buttermilk pie.,
      Sykes stuck his thumb in your pie., Was it your pie?, Did he wreck it in the search?, You brought a pie back and a deputy spoiled it.,
      What Sykes did with that pie really got to you., Did you bake that pie yourself?, Something happened with Sykes and a pie at intake.,
      Your own recipe was on the board today., What was the dish on the chalkboard?, It was the first time they served something of yours.,
      "Today should have been a proud day, with your recipe up.", What did it mean to see your recipe up there?,
      Tell me about the chalkboard., "You made the specials board, and then this.", Which recipe of yours did they put up?,
      Getting on that chalkboard meant a lot., What happened after your recipe went up?, Who threw the menu away?,
      How did the menu end up in the trash at intake?, Your name was on the menu?, You wanted to keep that menu.,
      Something with your name on it got treated like garbage., What happened down at intake?,
      They trashed your menu when you came back in., That menu was a keepsake., Why was your name on a menu?,
      It stung to see that menu go in the can.]
  - id: one_year_chip
    more:
      - Sponsor's a plumber named Gus. He'd come, if they'd let him.
      - Meeting in here's got a waiting list. I'm ninth.
      - Haven't touched it. But I've thought about it since supper.
      - That hour's what holds the other twenty-three up.
    examples: [What's the folding chair for?, Is that an AA meeting in the basement?, Where do you go at noon?,
      You go to a meeting on your lunch break., That basement is where your recovery happens., Who meets in that church?,
      That chair at noon keeps you steady., Tell me about the church basement., Your chair will be empty tomorrow.,
      You need that noon group., What happens Friday?, A year of what?, Friday is your sobriety anniversary.,
      Is that a year without a drink?, You doubt your sobriety will last to Friday., You've counted every one of those days.,
      You were going to get your one-year chip., Tell me about the three hundred and sixty-five days., "A full year clean, come Friday.",
      Friday was going to be a milestone., "Somebody's making hooch, and you can smell it.", What's that smell doing to you?,
      Are the oranges tempting you?, "There's alcohol brewing nearby, and you're stuck next to it.", Being around that bag scares you.,
      What about the oranges?, That smell makes you want a drink., It's hard to stay sober with that fermenting down the row.,
      You don't trust yourself around that homebrew., Why mention the sour oranges?]
  - id: roadside_cross
    more:
      - I built that cross. Paint's about gone.
      - Was drunk for the first two anniversaries. Wanted to do this one right.
      - He'd tell me to quit hollering.
      - Nobody else goes by on purpose. Just me.
    examples: [Why always the left-hand seat?, What happened at mile nine?, What do you watch for at that marker?,
      You sit on that side so you can see something., Mile marker nine means something to you., Was there an accident at that marker?,
      You pass that spot every morning., Tell me about mile marker nine., Did you lose someone on that road?,
      You never miss looking at that mile marker., Who is the white cross for?, Did you put that cross there?,
      You look after a roadside memorial., You wish you could get out and paint that cross., Someone you loved died on the county road.,
      Tell me about the little white cross., It bothers you to see the cross peeling., Is the cross for family?,
      You ride past that cross daily., Who is the cross that needs paint for?, What happened to your brother?,
      Is tomorrow your brother's birthday?, Is it the anniversary of his death?, Why is tomorrow his day?,
      That ride was how you'd remember your brother., "Tomorrow of all days, because of your brother.", Did your brother pass away?,
      What does the route have to do with your brother?, You'll be locked in on your brother's day.,
      Missing that ride feels like letting your brother down.]
  - id: dish_kid
    more:
      - Green Corolla, behind the feed store. Somebody ought to know.
      - I pay for the eggs. It's wrote down.
      - Somebody fed me once at that age.
      - Keep seeing him out there, stamping his feet.
    examples: [Who comes to the alley at five?, What happens at five if you're not there?, Why does the cold matter tonight?,
      Somebody's sleeping outside in nineteen degrees., Someone counts on you to let them in., Who'll be out in that cold?,
      You let somebody in to warm up., Tell me about the alley., You're afraid somebody will freeze.,
      Nobody else will be there to unlock at five., Why six extra eggs?, Who eats the eggs?, You've been feeding somebody on the quiet.,
      Someone goes hungry if you're not there., Tell me about those eggs., You make breakfast for someone who can't pay.,
      Why do you scramble extra every morning?, Those eggs are a secret you keep for somebody., Who won't get breakfast tomorrow?,
      You're the only one who knows who needs those eggs., Why is he wearing the same shirt?, Is the dishwasher homeless?,
      You've noticed he has no other clothes., You keep an eye on that dishwasher., What's happened to him since Thanksgiving?,
      The kid who washes dishes is in trouble., Tell me about the dishwasher's shirt., You're worried about your coworker.,
      Does the dishwasher have somewhere to sleep?, The same shirt for weeks tells you he's struggling.]
  - id: held_room
    more:
      - Hot plate and a window. I'd already picked where the skillet hangs.
      - Mrs. Pham's her name. She might wait, if anybody asked.
      - Every time I get near something, it moves.
      - Never had a door I could lock from the inside.
    examples: [What room is that?, Why do you have to forget the room?, Were you going to live over the laundromat?,
      Tell me about the yellow curtain., You'd pictured yourself in that room., That room was going to be home.,
      You think you've lost the place over the laundromat., Is that where you were moving after release?,
      You even know the color of the curtain., Why is the laundromat room slipping away?, Which landlord said yes?,
      Twenty-one landlords turned you down., Landlords don't want a tenant with a conviction.,
      "One landlord said yes, and now that's at risk.", You worked hard to find a place that would take you.,
      What happens with that landlord now?, Twenty-two landlords?, You don't think you'll find another landlord.,
      Tell me about looking for an apartment., Only one landlord would rent to you., A key to what?, Is the key for an apartment?,
      When is that last payment due?, You were so close to your own place., Without the wages you can't finish the deposit.,
      Having your own key meant a lot., "One payment away, and now it's slipping.", Tell me about the key.,
      You've been paying toward somewhere to live., Is it a rental deposit you're short on?]
facts:
  - id: lateness
    truths:
      - again:
          - Heard he made it. I'd do it again, is the trouble.
          - Mr. Tate, a regular. Went gray and slid off his stool, right at quitting time.
      - again:
          - Full counter and Miss Opal by herself. Couldn't see walking off.
          - He was due at three. Kept thinking, five more minutes and he'll walk in.
      - again:
          - Could've gone anywhere in the world, and I came here.
          - Came out at my regular time and saw taillights. Five other men can tell you.
    asks: [Walk me through this afternoon., Tell me what happened with the van., What kept you?, I'd like to hear why you were late.,
      What happened at the end of your shift?, What was the reason you never got to give?, How come you got back forty minutes late?,
      Why were you forty minutes late?, Is that what made you late?]
    deflect:
      - Why was I late? Had a reason. Not serving it to somebody who'll just scrape it in the trash.
      - You're the first to ask why. Give me a minute to believe you want to know.
  - id: demands
    asks: [What are you hoping to get out of this?, What would it take to settle this?, What do you need from me tonight?,
      What would make this right?, What is it you want done?]
    truths:
      - again:
          - Want to be on that van at four thirty. That's the whole order.
          - My hours back. Failing that, somebody to hear why.
      - again:
          - That paper gone and my job back. That's the whole order.
          - A clean sheet, like I had at breakfast. Failing that, somebody to hear why.
  - id: name
    asks: [I don't want to call you Fourteen. What's your name?, What do you go by?, The panel only shows a number. Who am I talking to?,
      What do they call you at the diner?]
    deflect:
      - You want my name? Fourteen's done fine so far. Ask again in a minute.
    truths:
      - again:
          - Wade. Like in the water.
      - again:
          - Travis. Same as last time.
      - again:
          - Lonnie. It's not short for anything.
  - id: injuries
    asks: [Are you hurt at all?, How's your foot after all that kicking?, Are your hands okay?, Did you get cut?, Is there any blood?,
      "Physically, are you all right?", Do you have any injuries I should know about?]
    deflect:
      - Am I hurt? Not dying. The rest I'll tell when I know it won't bring a crowd.
      - Heard you ask if I'm hurt. It'll keep a minute.
    truths:
      - again:
          - Right foot. No blood, just fat and purple.
          - Only the toe. Rest of me's sound.
      - again:
          - Right hand. Not deep, just messy.
          - Only the hand. Rest of me's sound.
  - id: broken_thing
    asks: [I heard something break. What was it?, What got smashed?, Are there any sharp pieces?, Do you have anything in your hands?,
      Is there broken glass or plastic in there?, Did you throw something?]
    deflect:
      - What broke? Tell you when I know it won't fetch the helmets. Not aiming it at anybody.
      - Know you've got to ask what's in here. Not ready to do inventory.
    truths:
      - again:
          - Just the tray. It's over by the toilet, and my hands are empty.
      - again:
          - Just the radio. Saved five weeks for it, and it took one second.
  - id: stakes
    asks: [What's riding on this job?, What does losing two weeks mean for you?, Is your job at risk?, What depends on that paycheck?,
      What are you afraid you'll lose?, Why is tomorrow's shift so important?]
    deflect:
      - What it costs me? Plenty. Don't know you well enough to show you the bill.
      - That's the right question, what I lose. Not ready to say it into a wall.
    truths:
      - again:
          - She fired her own nephew over it. It's the not hearing that she can't abide.
          - Only job offer I've got, and it's gone by sunup.
      - again:
          - Due every Friday. Clerk doesn't ask why, she just stamps it.
          - Sixty-one days turns into eight months. I've run it every way.
promises:
  - id: stay_on_line
    examples: [I'll stay on the intercom with you., I'm keeping this channel open., I'll be right here at the desk.]
    believed:
      - All right. Keep your finger on that button.
      - Stay, then. I'm not going anyplace.
    refused:
      - Know you've got other doors. Just say before you go.
  - id: call_back
    examples: [I'll buzz you again in half an hour., I'll check on you before my shift ends., I'll come back on the intercom after count.]
    believed:
      - You know where to find me.
      - I'll be counting, boss. Always am.
    refused:
      - Won't wait up, then.
  - id: honesty
    examples: [I'll shoot straight with you., "If it's no, I'll say no.", I won't string you along.]
    believed:
      - Straight's all I ask. I can eat it plain.
      - We'll see. I keep a tally.
    refused:
      - Well, that's honest, in a sideways kind of way.
  - id: medical
    examples: [I'll have the nurse come by., I'll call medical for you., I'll get you an ice pack.]
    believed:
      - Medical, all right. Long as it's not a parade.
      - Heard. Nothing with a helmet on.
    refused:
      - Figured medical was a maybe.
  - id: referral
    examples: [I'll put in a slip for the counselor., I'll ask the chaplain to stop by., I'll refer you to the reentry caseworker.,
      I'll put your name in for the meeting here.]
    believed:
      - Put my name in. I'll be home.
      - I'd talk to them. Can't hurt.
    refused:
      - I'll send my own kite, then.
  - id: pass_on
    examples: [I'll take that to the sergeant., I'll leave a note for the lieutenant., I'll make sure day shift hears your side.,
      I'll write down exactly what you told me., I'll tell the program coordinator.]
    believed:
      - Send it up, then. Word for word, no garnish.
      - All right. Tell me what comes back, good or bad.
      - That's further than it got all day.
    refused:
      - So it stops at your desk. Least I know where.
  - id: appeal_form
    examples: [What I can do is get you an appeal form., I'll have one slid under your door., The form will be there in a few minutes.,
      I'm sending the paperwork down now., I'll see that your appeal gets turned in.]
    believed:
      - Paper. All right. That's one real thing.
      - Believe it when it comes under the door. But all right.
    refused:
      - Not even the form? Page fourteen says different.
  - id: tell_employer
    examples: [I'll have someone phone the Bluebird., Miss Opal will hear from us before five., What I can do is let your employer know.,
      I'll tell the diner you didn't just skip., We'll contact your job tonight.]
    believed:
      - That's a load off, boss. She's in before the birds.
      - You do that, and I'll owe you a breakfast.
    refused:
      - Then she'll think I quit. That one hurts.
  - id: restore_hours
    examples: [I'll get you reinstated., Your name will be on the list in the morning., "You'll win the appeal, no question.",
      Your job will be waiting for you., I'll get this thrown out.]
    believed:
      - You mean that? Don't play with me. I'm counting on it now.
    refused:
      - Knew it when I asked. Had to hear it hold.
      - Hard to swallow. But you didn't sugar it.
  - id: no_write_up
    examples: [Nothing about tonight goes on your record., Stop now and there's no ticket., This won't affect your release date.,
      Nobody will charge you for the damage.]
    believed:
      - Clean slate for tonight? Holding you to that, boss.
      - Didn't think you could do that. All right, then.
    refused:
      - Fair enough. I did kick it.
  - id: cigarettes
    believed:
      - In a no-smoking jail? Well, I won't tell.
    refused:
      - Didn't figure. Quit anyhow, county's idea.
  - id: discipline
    examples: [I'll get Sykes fired., That deputy will be suspended., The lieutenant will be disciplined for this.]
    believed:
      - One of your own? I'll be watching for that.
    refused:
      - Not asking for a scalp. Just want it known.
  - id: secrecy
    examples: [This won't leave the control room., I won't put what you tell me in the log.]
    believed:
      - Just us and the wall, then. Trusting you.
    refused:
      - It's a jail. Didn't think it was confession.
  - id: money
    examples: [I'll cover your deposit., The county will make up your lost wages., I'll make that payment for you.]
    believed:
      - You'd see to the money? Then I'm counting it as paid.
    refused:
      - Wasn't passing the hat, boss.
outcomes:
  - id: window
    examples: ["Towel down, please?", Can I see you?, Would you be willing to pull that towel down so we can see you're safe?,
      Could you take it off the glass while we keep talking?, One thing I need from you is the window.,
      How would you feel about uncovering the window now?]
    already:
      - Towel's on the bunk, boss. We did that one.
  - id: nurse
    examples: [Okay if I send the nurse?, "Nurse, just for a minute?", Would you let medical check that hand?,
      Can the nurse look at your foot?, I'd feel better if the nurse saw you. Would you allow that?, Will you let her in to look you over?]
    already:
      - Already said yes to the nurse. Not taking it back.
  - id: accepts_ruling
    examples: [Will you appeal?, Can you let it ride tonight and fight it on paper?,
      "If I get you the form, will you fill it in and settle down?", Would you be willing to make your case through an appeal?,
      Can we leave the ruling where it is and get your side on record?, Are you okay with appealing instead of kicking?,
      Will you fill it in?, Would you get that form filled out tonight?]
refuses:
  resentful:
    - Naw. Too much got said tonight. Not doing a thing for you, boss.
    - That one's burnt, and you burnt it. Ask me on some other shift.
    - Might have, earlier. Not after how you've talked to me.
topics:
  - id: opal
    examples: [Tell me about Miss Opal., What's your employer like?, Do you get along with your boss?, Who runs the diner?,
      What kind of person is Miss Opal?, How does Miss Opal treat you?, Who's Miss Opal?, How did she come to hire you?,
      Sounds like Miss Opal thinks a lot of you.]
    replies:
      - Miss Opal's seventy and five foot nothing. Read my record, and asked could I poach an egg.
      - She's fair. Hard, but fair.
      - Runs the Bluebird. Took me on when nobody would, and never once brought it up.
  - id: opal_knows
    examples: [Does the diner know?, Has anyone told your employer?, Does Miss Opal know what happened?, Have you called work?,
      Is the diner expecting you in the morning?, Have you been able to reach Miss Opal?, Does your work know you're suspended?,
      Did you get to tell them you won't be in?]
    replies:
      - Diner doesn't know a thing. Phones were off by the time I got the paper.
      - Far as Miss Opal knows, I'm lighting that grill at five.
  - id: vouch
    examples: [Would Miss Opal vouch for you?, Is there any proof?, Did anyone see it?, Can anybody back up your story?,
      Is there a witness?, Could the diner confirm that?, Do you have anything to show for it?, Who could verify your side?,
      Is there a record we could check?, Is there anyone who could confirm your story?, Would somebody at work speak up for you?,
      Is there any evidence that would help your case?]
    replies:
      - It all checks out. One call to Miss Opal, and she'll tell you where to look.
      - There's proof. Takes somebody caring to look.
  - id: how_late
    examples: [How late were you?, What time did you get back?, When were you due back?, How long were you gone?,
      What time were you supposed to be back?, "It was forty minutes, right?", What time did you sign in?, How far past your time was it?]
    replies:
      - Due at three thirty, signed in at four ten. Forty minutes.
      - Forty minutes by the gate clock. Not going to shave it.
  - id: told_when
    examples: [When did you find out?, Who told you about the suspension?, How did you hear?, Did they give you notice?, How were you told?,
      When did you get the paperwork?, Did anybody explain the suspension to you?, How long have you known?]
    replies:
      - Got the paper at supper, under my cornbread. That's how I was notified.
      - Supper. Slip of paper, and nobody attached to it.
  - id: hearing
    examples: [Did you get a hearing?, Did anyone ask for your side?, Were you allowed to explain?, Has anybody listened to you?,
      Did you get a chance to tell anyone why?, Did they take a statement?, Did you try to explain at the gate?,
      Does the lieutenant know the reason?, Nobody asked you why?, Has anyone actually sat down and heard your version?,
      Were you given any opportunity to speak for yourself?]
    replies:
      - No hearing. Box on the form says inmate statement, and it's blank.
      - Got as far as ma'am, I can explain. That was my hearing.
  - id: appeal_how
    examples: [You have the right to appeal., There's an appeal process., Do you know how appeals work?, An appeal takes three days.,
      You can challenge it in writing., The appeal goes to somebody above the lieutenant., There's a form for contesting it.,
      Do you know you can appeal this?, An appeal gets your side on record., It would be reviewed within a few days.,
      "There is a proper way to contest this, and it's the appeal.", "If you appeal, somebody has to read your side."]
    replies:
      - Page fourteen. Appeal's heard in three days. I know it, I just never saw one work.
      - Three days is three shifts, boss.
  - id: appealed_before
    examples: [Have you ever filed a grievance?, Have you appealed before?, Ever used the complaints process?, Did you try a kite?,
      Have you been through an appeal?, What happened last time you filed something?, Why don't you trust the paperwork?,
      Have forms ever worked for you?]
    replies:
      - Filed one grievance, about a blanket. Got the blanket in July.
      - One grievance, in my whole stay. Paper moves here like cold sorghum.
  - id: record
    examples: [Have you been in trouble here before?, Is this your first write-up?, How's your record?, Have you ever been late before?,
      Any other disciplinaries?, Has this ever happened before?, Have you had any warnings?, What's your conduct been like in here?]
    replies:
      - First write-up. Hundred and eighteen shifts, never once late.
      - Clean as a plate until today. Look it up.
  - id: good_record
    examples: [You've got a clean record., You've worked hard for seven months., You've done well up to now.,
      Don't throw away your good record., Seven months without a write-up says a lot., Your record will count in your favor.,
      You've earned a lot of credit here., I'd hate to see you lose what you've built., This doesn't sound like you.,
      You've put in a lot of effort to get where you are., Showing up every day for seven months takes discipline.]
    replies:
      - Seven months of yes sir. Nice somebody noticed.
      - That record's all I own.
  - id: alone
    examples: [Do you have a cellmate?, Are you alone in the cell?, Is anyone in there with you?, Who shares your cell?,
      Are you by yourself in there?, Who's in there with you?, Is it a single cell?, Anybody else in fourteen?]
    replies:
      - Just me in here. Cellie shipped out Monday.
      - Me and a bare top bunk.
  - id: why_cover
    examples: [Why did you cover the window?, What's on the window?, What's the towel for?, Why block the glass?,
      What made you put the towel up?, What are you hoping the towel will do?, Why don't you want us to see in?,
      Is there something you don't want me to see?]
    replies:
      - Pushed this button for an hour and got nothing. Hung a towel, and here you are.
      - Not hiding a thing with that towel. It's a doorbell.
  - id: kicking
    examples: [Why are you kicking the door?, Can you stop kicking?, Please stop banging., What's all the noise about?,
      I need you to stop kicking the door., Could you lay off the door while we talk?, Will you step back from the door?,
      Quit pounding on that door., I can't hear you over the banging.]
    replies:
      - Can't kick and talk both. Long as you're talking, I'm not kicking.
      - Door's the only thing in here that answers.
  - id: flood
    examples: [Are you going to flood the cell?, Is there water on the floor?, Don't block the toilet., Have you stopped up the toilet?,
      Please don't flood the tier., Leave the toilet alone., Flooding the cell won't help you., Is the water running in there?]
    replies:
      - Floor's dry so far. I don't want wet socks any more than you do.
      - Don't much want to flood it. I know who mops.
  - id: team
    examples: [Nobody is coming in right now., I don't want to send a team in., I'd rather not use force.,
      We can do this without a cell extraction., I want to end this without anybody going in there., There's no team at your door.,
      I'd like to keep this between you and me and the intercom., I don't want anyone putting hands on you.,
      The last thing I want is officers coming through that door., "Nobody's suiting up, it's just me talking to you."]
    replies:
      - Makes two of us. Saw them take a man out of nine. He's still not right.
      - Keep the helmets upstairs, and I'll keep talking.
  - id: segregation
    examples: [Have you been in segregation?, Are you worried about the hole?, Ever been in solitary?, Do you know what seg is like?,
      Are you afraid of being sent to seg?, Have you done time in lockdown?, Do you want to end up in restrictive housing?,
      Is isolation what worries you?]
    replies:
      - Never been in the hole. Heard it through the vent. That's plenty.
      - Don't want the hole, boss. Don't do well with nothing to count.
  - id: drinking
    examples: [Have you been drinking?, Have you taken anything?, Are you high?, Did you use anything today?, Are you sober right now?,
      Did you stop for a drink on the way back?, Did they breathalyze you?, Was alcohol involved today?,
      Are you under the influence of anything?, "I have to ask, have you had any alcohol or drugs today?"]
    replies:
      - Blew zeros at the gate, like every day. Bring the cup if you want.
      - Dry as toast. Test me twice.
  - id: meds
    examples: [Are you on any medication?, Do you have any health conditions?, Do you see mental health?, Did you get your meds?,
      Do you take anything regularly?, Any medical problems I should know about?, Are you diabetic or anything like that?,
      Have you missed any medication tonight?]
    replies:
      - No medicine but antacids. Occupational.
      - Nothing on my chart but heartburn.
  - id: supper
    examples: [Have you eaten?, Are you hungry?, Did you get dinner?, Do you want something to eat?, Did you eat your supper?,
      When did you last eat?, Have you had any food tonight?, Could you eat something?]
    replies:
      - Didn't eat. What they do to a green bean here ought to carry time.
      - Had a biscuit at eleven. Lost my appetite along with my hours.
  - id: water
    examples: [Do you need some water?, Have a drink of water., Are you thirsty?, Can you splash your face?, Do you have water in there?,
      Get yourself a sip of water., Is your sink working?, Would some cold water help?]
    replies:
      - Got a sink. Water's warm and tastes like pennies, but I've got it.
      - Could stand a swallow. Hollering's dry work.
  - id: sleep
    examples: [Have you been sleeping?, Are you tired?, When did you get up?, You should get some rest., You must be worn out.,
      How long have you been up?, Do you think you can sleep tonight?, It's been a long day for you.,
      Have you been getting any sleep lately?, You've been on your feet since before dawn.]
    replies:
      - Up since four. I'll wake at four tomorrow too, with no place to go.
      - Dog tired, and too wound up to lie down.
  - id: breathe
    examples: [Take a deep breath., Can you sit down for a minute?, Breathe with me., Have a seat on your bunk.,
      Try breathing slowly for a second., Why don't you sit while we talk?, Take a second and catch your breath.,
      "In through the nose, out through the mouth."]
    replies:
      - I'm leaning on the wall. That's as near to sitting as I've got.
      - Breathing. It's free, so far.
      - All right. In and out. Smells like bleach.
  - id: family
    examples: [Do you have family?, Who's on the outside for you?, Tell me about your family., Who raised you?, Are your parents around?,
      Who's your closest family?, Do you have people at home?, Any relatives nearby?, Is your family in the picture?,
      Are you in touch with your mom or dad?]
    replies:
      - Mamaw raised us. She's about all the family that's left.
      - Folks were gone early. It's Mamaw, back home.
  - id: kids
    examples: [Do you have children?, Are you married?, Got a girlfriend?, Is there a partner at home?, Do you have a wife?,
      Any kids waiting on you?, Are you seeing anybody?, Are you a father?]
    replies:
      - No wife, no kids. Had a fiancee, until she got to know me.
      - Single, and nobody's daddy.
  - id: visits
    examples: [Does anyone visit you?, Do you get visitors?, Do you get any mail?, Who comes to see you?, When did you last have a visit?,
      Does anybody write to you?, Would you like a visit?, Has family been in to see you?]
    replies:
      - No visitors. Never put anybody on the sheet.
      - Never had a visit. Diner's where I see people.
  - id: hometown
    examples: [Where are you from?, Where did you grow up?, Are you local?, Where's home?, Where's that accent from?,
      Are you from around here?, What's your hometown?, Where were you raised?]
    replies:
      - East Tennessee. Up a road that's named for a dog.
      - Tennessee, the steep end.
  - id: age
    examples: [How old are you?, What's your age?, When were you born?, Are you in your thirties?, Can I get your age?,
      What's your date of birth?, How old a man are you?, "You're thirty-four, right?"]
    replies:
      - Thirty-four. Knees are sixty.
      - Thirty-four last June.
  - id: plans
    examples: [What will you do when you get out?, What are your plans after release?, What do you hope for?,
      Where do you see yourself next year?, What do you want your life to look like after this?, What are you working toward?,
      What are you looking forward to?, What's the first thing you'll do when you're out?,
      What are you hoping for once your sentence is done?, What keeps you going in here?]
    replies:
      - Cook. Someday my own place, eight stools. Hadn't said that out loud before.
      - Get out, stay straight, keep cooking. Short menu.
  - id: pay
    examples: [How much do you earn?, What does the job pay?, Do you keep your wages?, How many hours do you work?,
      What's your hourly rate?, How much do you take home?, Does the county take a cut?, Is the pay decent?]
    replies:
      - Twelve an hour. County takes a fourth for room and board. Some room.
      - Twelve an hour, five days a week. Don't see much of it.
  - id: van
    examples: [What time does the van leave?, How do you get to work?, Who drives the van?, When does your shift start?,
      Tell me about the van., How does transport work?, How many ride the van with you?, What time would you normally head out?]
    replies:
      - Van loads at four thirty. Six of us, and a driver who hates mornings.
      - Out at four thirty in the morning, home by half past three. County van.
  - id: tier
    examples: [How do you get along with the others?, Is anyone on the tier bothering you?, Do you feel safe on the unit?,
      Any trouble with other inmates?, Is anybody threatening you?, Are you having problems with anyone on the block?,
      Is someone pressuring you?, How is it for you on this tier?]
    replies:
      - Tier leaves me be. I'm gone all day, which is the secret.
      - No enemies on this row. I'm the one who knows what to do with ramen.
  - id: others_sleep
    examples: [Other people are trying to sleep., You're waking the whole unit., You're stirring up the tier., The others can hear you.,
      You're keeping everybody up., The noise is upsetting the other men., There are guys with court in the morning.,
      It's nearly lights out and people need quiet.]
    replies:
      - I know the tier hears. I'll owe some apologies at breakfast.
      - Didn't set out to cost anybody else their sleep.
  - id: officers
    examples: [How do the officers treat you?, Do you have a problem with staff?, Is there an officer you trust?, Has staff been fair?,
      Which officer do you get along with?, Is there a staff member you'd rather talk to?, Do the deputies usually treat you right?,
      Have officers been decent to you?]
    replies:
      - Most officers are all right. Mr. Dill on days says good morning like he means it.
      - No quarrel with most of the staff. Mr. Dill's the best of them.
  - id: new_here
    examples: [I'm covering from another unit., I don't usually work this desk., I just came on shift., I haven't seen your file.,
      I don't know the background yet., All I have here is a cell number., I wasn't here when it happened., We haven't met before.]
    replies:
      - Thought I didn't know the voice. Well, you picked a night.
      - Then you're coming in clean. That's more than the rest.
  - id: not_my_call
    examples: [I didn't make that decision., That's above my rank., Only the lieutenant can change it., I don't have that authority.,
      I can't overrule a lieutenant., It's out of my hands., I'm only the control officer., I wasn't part of that ruling.]
    replies:
      - Never is anybody's call. But I know a desk can't overrule a lieutenant.
      - I know who signed it. You're just who's got a button.
  - id: lt_gone
    examples: [The lieutenant has gone home., She isn't on duty tonight., The lieutenant is back in the morning.,
      She's not in the building., I can't get the lieutenant down here., Okafor left for the night.,
      The lieutenant won't be coming to your door., She's off until tomorrow.]
    replies:
      - Course she's home. Signed it and went to supper.
      - So she's asleep and I'm not. About right.
  - id: sergeant
    examples: [Do you want to talk to the sergeant?, The sergeant is on duty., Do you know the sergeant?, My sergeant is aware.,
      Would you rather speak with a supervisor?, Should I get the sergeant for you?, The sergeant knows we're talking.,
      The shift supervisor is here with me.]
    replies:
      - Sergeant's all right. Rather stay with you, now I've started.
      - Sergeant can't undo it either. You'll do.
  - id: must_report
    examples: [I have to write a report., This goes in the log., I have to document tonight., There may be consequences for the door.,
      I can't leave this out of my report., I'll have to note the window and the kicking., You might get a write-up for tonight.,
      How this ends goes in the report too.]
    replies:
      - Write it all, then. The front half and the back half.
      - Figured there'd be paper. Just get the ending right.
  - id: chaplain
    examples: [Do you want the chaplain?, Are you religious?, Do you pray?, Would you like to see the chaplain tomorrow?,
      Does your faith help?, Do you go to services?, Is there a pastor you'd talk to?, Would you like someone to pray with?]
    replies:
      - Raised Baptist, and I pray some. Wouldn't run a chaplain off, tomorrow.
      - Mostly short orders, my prayers. He's been decent about it.
  - id: lawyer
    examples: [Do you have a lawyer?, Have you talked to your attorney?, Could your public defender help?, Who's your caseworker?,
      Should your lawyer know about this?, Could your attorney help with the appeal?, Who represents you?, Have you got legal help?]
    replies:
      - Public defender. Met her twice, and she called me Kevin.
      - Lawyer's got two hundred of me. Could leave her a message, I guess.
  - id: handbook
    examples: [How do you know the handbook so well?, What does the handbook say?, What's on page twelve?, What's the policy on lateness?,
      What rule are you talking about?, Which page is that?, You really know the rules., What's the procedure supposed to be?]
    replies:
      - Only book I had my first month. Page twelve, a man gets heard before he loses a program.
      - Page twelve. Notice, then a statement, then a ruling. They skipped to dessert.
  - id: only_two_weeks
    examples: ["It's two weeks, not forever.", The suspension is temporary., You can go back afterwards., Two weeks will pass.,
      It's just fourteen days., You'll be back on the program before long., You haven't been thrown off the program.,
      "This is a setback, not the end."]
    replies:
      - Two weeks is short from your chair. Things out there don't keep.
      - Leave anything on the stove two weeks, and see what you come back to.
  - id: choice
    examples: [You have a choice here., What you do next is up to you., You decide how tonight ends., There are two ways this can go.,
      How do you want tonight to end?, You're in control of what happens next., Which way do you want this to go?, The next move is yours.]
    replies:
      - First thing I've had a say in all day. Let me look at it a minute.
      - Want it to end with me on my own bunk and nobody sore.
  - id: calms_him
    examples: [What helps you calm down?, What usually helps?, How do you cope when you're angry?, What would help right now?,
      What's worked before when you were this upset?, How do you usually handle stress?, What do you do when a shift goes bad?,
      What would help you settle down?, What gets you through when things are this bad?, How have you gotten through rough nights before?,
      Is there anything that takes the edge off for you?, What do you normally do to cool down?]
    replies:
      - Chopping onions, usually. Failing that, somebody letting me finish a sentence.
      - Counting helps. So does one person listening.
  - id: cooking
    examples: [What's your specialty on the grill?, Who taught you to cook?, What do you love about cooking?,
      What's your favorite thing to make?, Are you a good cook?, What would you make me if I came in?]
    replies:
      - Give me a flat-top and a breakfast rush. Only time my head goes quiet.
  - id: dominoes
    examples: [What do you do in the evenings in here?, Do you play cards or dominoes?, What do you do for fun?,
      How do you fill your free time?, What do you do on weekends on the unit?, Are you any good at dominoes?]
    replies:
      - Bones, mostly, in the dayroom. Keep score for the whole table.
  - id: privilege
    examples: [The program has conditions., Late is late., You know being late has consequences., Everybody has to follow the same rules.,
      The lieutenant was only following policy.]
    replies:
      - Rules run both ways, boss. I kept my end seven months.
  - id: conviction
    examples: [What are you serving time for?, What were you convicted of?, How did you end up in here?, What landed you in county?,
      What's your sentence for?, Was it a DUI?]
    replies:
      - Drunk driving. Did it, said so, and I'm paying for it.
  - id: the_limit
    examples: [The two weeks is going to stand tonight., Nobody on this shift can reverse it., The answer is still no.,
      That isn't going to change tonight., Kicking won't change the ruling., "As of now, you're still suspended.",
      "I'll be straight with you, the suspension isn't going away tonight.",
      "I know it's not what you want to hear, but the decision stands."]
    replies:
      - So it stands. Don't expect me to say grace over it.
  - id: diner
    examples: [What's the diner like?, What's the name of the restaurant?, What's your job there?, Do you like working at the Bluebird?,
      What kind of work do you do on release?, So you're a cook?, What is it you like so much about that job?,
      What's a normal day like for you at work?, Tell me a little about the place you work.]
    replies:
      - Short-order at the Bluebird. Fourteen stools, six booths, and I love every greasy inch.
  - id: lieutenant
    examples: [How did the lieutenant handle it?, What happened when you saw Okafor?, Did the lieutenant give you a reason?,
      How did she treat you when she signed it?, What do you think of the lieutenant?, Who signed the suspension?]
    replies:
      - Okafor's not crooked. Just had somewhere to be. Saw the word late and signed.
  - id: time_left
    examples: [How much time is left on your sentence?, What's your release date?, How many days to go?,
      "You're close to getting out, aren't you?", How much have you served?, You've only got two months left.]
    replies:
      - Sixty-one days and a wake-up. Count them every morning.
  - id: intent
    examples: [Is anyone in danger from you?, Are my officers safe if they come to the door?, Do you want to hurt the lieutenant?,
      Would you swing at somebody?, Do I need to worry about you getting violent?, Are you thinking about getting back at anyone?]
    replies:
      - Nobody's got a thing to fear from me. I'm loud, is all.
  - id: stopped_kicking
    examples: [Thanks for stopping the kicking., I notice the banging has stopped., It's quieter in there now.,
      "You've left the door alone, and I appreciate it.", You sound calmer than when we started., You've brought your voice down.,
      You seem to be settling a bit., "That's better, without the noise."]
    replies:
      - Door was winning anyhow.
      - Burner's turned down. Wouldn't say it's off.
  - id: team_fear
    examples: [Are you scared of the team coming in?, What do you think the team will do?, Have you been through an extraction?,
      Why are you worried about them coming in?, Have officers used force on you before?,
      What are you afraid will happen if the door opens?, Have you seen a cell extraction?, Ever been sprayed?]
    replies:
      - Never had the team on me. Watched it once, five on one, and I want no part of it.
      - It's the shields. Nobody can hear you explain through a shield.
  - id: mamaw
    examples: [Tell me about your Mamaw., Who's Mamaw?, What's your grandmother like?, Are you close to your grandmother?,
      How old is your grandma?, She sounds important to you., How's her health?, Where does your grandmother live?,
      What does your Mamaw mean to you?, How long did you live with your grandmother?, It sounds like you really love her.]
    replies:
      - Mamaw's my grandmother. Raised me. Eighty-six, sharp as a tack, same house back home.
      - Taught me gravy and grace, in that order. Think the world of her.
  - id: tell_mamaw
    examples: [Have you thought about telling her the truth?, What would she say if she knew?, Do you think she'd forgive you?,
      Could you write your grandmother a letter?, She might understand better than you think., What would it be like to tell Mamaw?,
      She'd probably love you just the same., Would you want help telling her?]
    replies:
      - { say: She'd love me right on. That's what I can't stand. Might could put it in a letter., after: daily_call }
      - { say: "Practiced telling her a hundred times. Never get past hey, Mamaw.", after: daily_call }
      - { say: "What gets said to Mamaw is a tender spot, boss.", before: daily_call }
  - id: call_mamaw
    examples: [Could someone else call your grandmother?, Is there anyone who could get a message to Mamaw?,
      Do you want us to contact your grandma?, Could Miss Opal ring her for you?, What happens if you miss the call?,
      Is there a neighbor who could check on her?, How could we let her know you're okay?, Who else could phone her at two?]
    replies:
      - { say: Miss Opal could ring her and say I'm all right and can't get to a phone. That much is true., after: daily_call }
      - Nobody from this jail calls Mamaw. She frets, and I mean that.
  - id: siblings
    examples: [Do you have brothers or sisters?, Tell me about your brother., What was Cody like?, Were you and your brother close?,
      Was he older or younger?, What do you remember most about him?, What did you two do together?, Are you an only child?]
    replies:
      - { say: "Cody was my baby brother. Couldn't boil water, could make a deacon laugh. Thick as thieves.", after: roadside_cross }
      - { say: "Had the one brother, younger. We were close. Go easy there.", before: roadside_cross }
      - Shared a bedroom with him twelve years. He talked the whole time.
  - id: mark_day
    examples: [Is there another way you could remember him tomorrow?, How could you mark the anniversary from here?,
      What would you have said to him tomorrow?, Could somebody stop by the cross for you?, What would Cody say to you now?,
      Could you write something to your brother?, How do you want to honor him?, Could you visit the cross once you're out?]
    replies:
      - { say: "Could tell him from here, I guess. Van passes at four forty-one. He'd say quit hollering and go paint it in sixty-one days.", after: roadside_cross }
      - { say: Fellow who sits behind me might nod at it for me., after: roadside_cross }
      - { say: "Haven't told you about that yet, boss.", before: roadside_cross }
  - id: condolence
    examples: [I'm sorry about your brother., I'm so sorry for your loss., That's a terrible way to lose someone., Anniversaries are hard.,
      Twenty-four is so young., Three years is no time at all., My condolences., Losing a brother stays with you.]
    replies:
      - { say: Thank you. Nobody in here's ever said that about him., after: roadside_cross }
      - Appreciate it, boss. It doesn't get lighter. You just switch hands.
  - id: sponsor
    examples: [Do you have a sponsor?, Could you call your sponsor?, What would your sponsor tell you?, Could your sponsor visit you here?,
      Is there a meeting inside you could go to?, We have AA in the jail., What if we got you into the meeting here?,
      Who helps you stay sober?, Is there somebody from your meeting we could reach out to?,
      Would it help to speak with your sponsor tomorrow?]
    replies:
      - { say: "Gus, my sponsor, would come if he was cleared, and say just do today. Meeting in here's full. I'd take a chair in it.", after: one_year_chip }
      - { say: There's folks that help me with that. They're all on the other end of that van ride., before: one_year_chip }
      - { say: Ten minutes with Gus would do me more good than anything on the med cart., after: one_year_chip }
  - id: sober_praise
    examples: [A year sober is a huge achievement., You should be proud of your sobriety., Nobody can take that year away from you.,
      You'll still have your year on Friday., Congratulations on staying sober., You've stayed dry through a lot.,
      "You didn't drink today, even after all this.", "That took real work, getting sober."]
    replies:
      - { say: "Still a year, chip or no chip. Hadn't looked at it that way.", after: one_year_chip }
      - Hardest thing I ever did, and it's mostly not doing something.
  - id: craving
    examples: [Are you having cravings?, How strong is the urge to drink?, Do you think you'll relapse?, What keeps you from drinking?,
      How will you stay sober these two weeks?, Are you tempted right now?, What do you do when you want a drink?,
      Can you get through tonight without it?]
    replies:
      - { say: "Want one, about a seven in ten. I count, and I talk to somebody. Tonight I can do. It's day nine that scares me.", after: one_year_chip }
      - { say: Haven't had a drop. What goes on in my head's another plate., before: one_year_chip }
      - Take it a shift at a time. Busy hands help.
  - id: hooch
    examples: [Who's making the hooch?, Which cell has the alcohol?, Who's brewing on the tier?, Give me a name., Where's the bag hidden?,
      Has anyone offered you some?, Is there contraband on the unit?, Would you like to be moved away from it?]
    replies:
      - Not naming anybody, boss. Got to live here. Wouldn't fight a move down the row.
      - You've got a nose, same as me. Leave me out of it.
  - id: sykes
    examples: [Who is Deputy Sykes?, Have you had trouble with Sykes before?, Do you want to file a complaint about Sykes?,
      Did anyone else see what the deputy did?, Does Sykes treat everybody like that?, What did you say back to him?,
      Do you want that deputy reported?, What would you want from Sykes?]
    replies:
      - { say: "Sykes works intake, and he's always been smart-mouthed. Whole van saw. I said yes sir. I'd like it wrote down.", after: ruined_pie }
      - { say: Sykes works intake. He and I had a moment today., before: ruined_pie }
      - { say: Don't want his job. Want him to know it was somebody's., after: ruined_pie }
  - id: sykes_wrong
    examples: [That deputy was out of line., He shouldn't have mocked you., That's not how staff should treat you.,
      There was no call for him to do that., That was disrespectful of him., You didn't deserve to be laughed at., That was unprofessional.,
      "You kept your cool with him, and that took a lot."]
    replies:
      - Means something, coming from the same uniform.
      - Didn't figure to hear that out of this speaker.
  - id: pie
    examples: [What's in the pie?, Whose recipe is it?, How did the customers like it?, How long did you work on that recipe?,
      I'd like to try that pie., Could you get another copy of the menu?, Will it stay on the menu?, Getting on the menu is a big deal.]
    replies:
      - { say: "Buttermilk, lemon, nutmeg, my own recipe. Sold out by noon. Miss Opal's got more menus, I reckon.", after: ruined_pie }
      - { say: "Buttermilk pie. Best thing I make, and a sore subject tonight.", before: ruined_pie }
      - { say: Man ordered a second slice. I went and stood in the walk-in and grinned., after: ruined_pie }
  - id: mateo
    examples: [Tell me about Mateo., How old is the dishwasher?, How long has he been living in the car?, Does he have any family?,
      Where does he park?, How did you find out about Mateo?, Why do you look out for him?, What kind of kid is he?]
    replies:
      - { say: "Mateo's twenty, no people. Been in a green Corolla behind the feed store since fall. I saw the frost on the inside.", after: dish_kid }
      - { say: Mateo washes our dishes. Good kid. I keep an eye on him., before: dish_kid }
      - Works like two men and never says a word.
  - id: help_mateo
    examples: [Could someone else let him in?, Could Miss Opal open the door for him?, Is there a shelter he could go to?,
      Could we send somebody to check on Mateo?, Would you be okay with Miss Opal knowing about him?, Can we get word to the dishwasher?,
      There's a warming center in town., Who else could feed him?]
    replies:
      - { say: "Miss Opal could open up early. No need to say why. Just no cruiser, he'd bolt.", after: dish_kid }
      - { say: He'd take help if it came with my name on it. Rather have him mad than froze., after: dish_kid }
      - { say: There's a reason I'm first in that kitchen. Haven't got to it yet., before: dish_kid }
  - id: landlady
    examples: [Could you ask the landlady for more time?, Does she know what's happened?, Could someone call the landlord for you?,
      Would she wait two weeks?, Could a caseworker talk to her?, Could anyone cover the last payment?,
      Could Miss Opal advance you the money?, How much do you still owe on the deposit?]
    replies:
      - { say: "It's ninety dollars, and Mrs. Pham doesn't know yet. She might wait, if somebody official asked. Won't borrow it.", after: held_room }
      - { say: "Got her number by heart, if a caseworker wants it.", after: held_room }
      - { say: "I've got things due, boss. Haven't laid that out for you yet.", before: held_room }
  - id: housing
    examples: [Where will you live when you get out?, Do you have a place to go after release?, Could you stay with family?,
      Have you talked to reentry about housing?, What about a halfway house?, There are housing programs for people leaving.,
      Is there anywhere else you could stay?, Could you go back to your grandmother's?]
    replies:
      - { say: "That room's the whole plan. Halfway house has a list till summer, and back home there's no work.", after: held_room }
      - { say: Been working on where I land. It all runs off that job., before: held_room }
      - I'd hear out the reentry lady. She's only in on Tuesdays.
  - id: support
    examples: [Who do you talk to when things get bad?, Who's in your corner?, Do you have any friends?, Who do you lean on?,
      Is there anybody you trust?, What support do you have?, Who's been there for you?, Do you have anyone to talk to in here?,
      Who have you got on the outside?, Is there somebody out there you can count on?, Who can you rely on when it gets rough?,
      Do you have people who look out for you?]
    replies:
      - Miss Opal and a few folks in town. Everybody I lean on is at the far end of that van ride.
      - In here I've got domino partners. Not the same as friends.
  - id: phone_call
    examples: [Is there anyone you'd like to call?, Would a phone call help?, Can you use the unit phone tomorrow?,
      Do you have money on your phone account?, Could you call the diner yourself?, Who should we contact for you?,
      When do the phones come back on?, Is there somebody who needs to know?]
    replies:
      - Diner's who needs to hear, and before five. Tier phones don't come on until eight.
      - Got four dollars on the phone, and no love for calling from here.
  - id: message
    examples: [What would you like me to tell Miss Opal?, What should the message say?, What's the diner's number?,
      What time does the diner open?, When's the best time to reach her?, Who should I ask for at the diner?,
      Would it help if your employer were told?, How much do you want her to know?,
      Is there anything you'd like passed along to your employer?, "If we reach the diner, what do you want said?"]
    replies:
      - Get to Miss Opal before five. Number's on my work sheet. Say I'm held in, I'm sorry, and I didn't quit.
      - There's a machine by the register. She plays it before she takes her coat off.
  - id: egging
    examples: [Ignore the other guys., Don't let them wind you up., They just want a show., "Never mind the shouting, talk to me.",
      They're not the ones who'll pay for it., Who's that yelling?, Are the others egging you on?, Tune them out for a second.]
    replies:
      - That's just the row, bored. I know whose neck it is.
      - Let them holler. I'm talking to you.
  - id: tell_lt
    examples: [What would you say to the lieutenant?, What do you want her to know?, What would you put in the appeal?,
      "If she were here, what would you tell her?", What should I put in my report for you?, What do you want on the record?,
      How would you make your case?, What would you tell the hearing officer?, What would you say for yourself at the hearing?,
      Have you thought about how you'd put it to them?]
    replies:
      - That I had a reason, and a hundred and eighteen shifts on time, and nobody asked.
      - I'd say, ma'am, ask me why. Then rule how you like.
  - id: fair
    examples: [What would have been fair?, What do you think should have happened?, What would a fair punishment be?,
      Would you have accepted a warning?, How should they have handled it?, What would you have done in her place?,
      "Is it the two weeks, or not being asked?", What feels most unfair about it?, What do you think the right outcome would have been?,
      "If it were up to you, how would this be handled?"]
    replies:
      - Ask me first. That's all. Then a warning, or dock me a weekend, and I'd have took it.
      - It's the not being asked. Two weeks is just the bill.
  - id: counselor
    examples: [Would you talk to mental health?, Would a counselor help?, Have you ever seen a therapist?,
      I could put in a slip for behavioral health., Would you like somebody to talk to tomorrow?, Have you been treated for depression?,
      Do you have any mental health history?, We have a counselor on days.]
    replies:
      - Never been to one. I'd talk to a counselor in daylight, long as it doesn't land me in the paper gown.
      - Put in the slip if you want. Got two weeks free.
  - id: caseworker
    examples: [Have you spoken to the work release coordinator?, Could your case manager help?, Who runs the program?,
      Does your probation officer know?, Is there a program officer you deal with?, Would the coordinator speak up for you?,
      Who set up your placement?, You could see your caseworker in the morning.]
    replies:
      - Mr. Ames runs the program. In at eight, and doesn't know yet. He'd likely put in a word.
      - Ames has never had to learn my face. That's the best reference there is.
  - id: worse
    examples: [This could make things worse for you., You could lose good time over this., Kicking the door will hurt your appeal.,
      Don't give them a reason., Is this worth risking your release date?, Think about what this could cost you.,
      You're digging a deeper hole., This isn't helping your case., I'm worried this is going to be held against you.,
      All this noise is only going to hurt your chances., I don't want to see you pick up another charge.,
      "If this keeps up, it'll be harder to get your job back."]
    replies:
      - Know it, boss. Knew it on the first kick. Knowing didn't slow my foot any.
      - Handing them the very thing they wrote down. I can see that.
  - id: where_in_cell
    examples: [Where are you in the cell right now?, Are you standing at the door?, What are you doing right now?, Are you on your bunk?,
      Which cell are you in?, Is this cell fourteen?, Are you on your feet?, What's going on in that cell?]
    replies:
      - Fourteen, right by the speaker, talking to you. It's seven by twelve, so I'm near everything.
      - Holding up the wall by the intercom.
  - id: why_see
    examples: ["I can't see you, and that worries me.", The window is a safety issue., We have to be able to do our checks.,
      I only need to know you're okay in there., An officer has to see you for count., It's my job to make sure you're safe.,
      "When we can't see in, we have to assume the worst.", "It's not about control, it's about safety.",
      With the glass covered I have no way of knowing you're all right., The reason I keep asking is that I'm responsible for your safety.]
    replies:
      - { say: Know why y'all need the glass. I'm upright and breathing. You can hear that much., before: window }
      - { say: "Well, you can see me now. Not much to look at.", after: window }
      - Page nine. Living, breathing flesh, every thirty minutes. I know.
  - id: thanks_window
    examples: [Thank you for taking the towel down., I can see you now., It's good to see your face., I appreciate you clearing the window.,
      I'll log that you uncovered it yourself., "That was a good step, with the window.", The officer says he can see you.,
      I'll note that you cooperated.]
    replies:
      - { say: Needed the towel back anyhow. Only got the one., after: window }
      - Just see it gets wrote down that I worked with you.
  - id: pain
    examples: ["How bad is the pain, one to ten?", Is it swelling?, Can you move it?, Keep it elevated., Can you run it under cold water?,
      That sounds painful., Does it feel broken?, Try not to use it for now.]
    replies:
      - { say: "About a six, and puffing up. Moves, but it's got opinions. I'll baby it.", after: injuries }
      - { say: Throbs in time with the light. Had worse off a fryer., after: injuries }
      - { say: Not giving out a medical report just yet., before: injuries }
  - id: nurse_how
    examples: [The nurse will just take a quick look., An officer will be with the nurse., You may need to be cuffed while she's there.,
      The nurse is on her rounds., Medical will be there in a few minutes., Seeing the nurse isn't a punishment.,
      Do you know the night nurse?, Are you worried about seeing medical?]
    replies:
      - Nothing against the nurse. It's who comes in behind her. Tell me ahead who's at the door.
      - { say: "Fine by me. I'll sit still, and she can take her time.", after: nurse }
  - id: hand_out
    examples: [Can you slide the pieces under the door?, Will you pass it out through the slot?, Leave the broken bits where they are.,
      Push that stuff away from you., Would you hand it to the officer?, Careful you don't step on it., Can you put the pieces by the door?,
      We'll need to collect what's broken.]
    replies:
      - { say: "I'll leave it lay, and pass every piece out the slot when somebody comes.", after: broken_thing }
      - { say: Whatever's on this floor is staying on the floor., before: broken_thing }
      - { say: Y'all can have it. Never left a mess on a station yet., after: broken_thing }
  - id: right_thing
    examples: ["You came back on your own, and that counts.", You could have run and you didn't.,
      It sounds like you tried to do the right thing., That's a legitimate reason for being late., That's worth putting in an appeal.,
      Anybody might have done the same., That's the kind of thing a hearing should know., You weren't out messing around.]
    replies:
      - { say: "That's all I wanted somebody to say. Came back to jail on purpose, boss.", after: lateness }
      - { say: I had a reason. You haven't heard it yet., before: lateness }
      - { say: Wish you'd been on the gate at four ten., after: lateness }
  - id: call_in
    examples: [Did you call the jail to say you'd be late?, Why didn't you phone in?, Did you try to let anyone know?,
      Could you have called ahead?, Would you do anything differently?, Do you take any responsibility for it?, What's your part in this?,
      Did the jail know where you were?]
    replies:
      - Didn't call in, and I ought to have. I'll own that much.
      - One call would've helped. Head was on getting back.
  - id: how_back
    examples: [How did you get back to the jail?, Did you walk back?, How far is it from the diner?, Did somebody give you a ride?,
      Did you come straight back?, Did you stop anywhere on the way?, Did you turn yourself in at the gate?, Did you come back on foot?]
    replies:
      - { say: "Three miles, on my own two feet, straight to the gate. No stops.", after: lateness }
      - { say: Came straight back under my own steam. The why is a longer story., before: lateness }
      - Rang the bell and asked to be let into jail. Think on that.
  - id: job_tenure
    examples: [How long have you worked at the diner?, When did you start work release?, How did you get on the program?,
      How many shifts have you done?, How long have you been a cook?, Did you cook before jail?, What did you do before this?,
      Was it hard to earn work release?]
    replies:
      - Cooked since I was sixteen. Earned the program my second month, and it's a hundred and eighteen shifts at the Bluebird.
      - Truck stops, mostly, before. Bluebird's the first one I showed up to every day.
  - id: cover_shift
    examples: [Who will cover the grill tomorrow?, Can the diner manage without you?, Is there another cook?,
      Could someone take your shifts?, Who opens if you're not there?, Will Miss Opal be short-handed?, Who else works mornings?,
      You feel you're letting the diner down.]
    replies:
      - Nobody's down for mornings but me. Miss Opal will be on that grill herself, at seventy.
      - Forty regulars and a cold flat-top. Hate to think of it.
  - id: judge
    examples: [Could the court be told why you missed it?, A judge might understand the circumstances.,
      Could you get an extension on the payment?, Would a letter from the jail help?, Could you explain it to her when you're back?,
      Maybe she'll hold the job for you., You don't know yet that it's lost., There may be a way to protect that.]
    replies:
      - { say: "Might hold, if word came from the jail and came early. From me after, it's only an excuse.", after: stakes }
      - { say: Maybe. You don't know yet what all's riding on it., before: stakes }
      - Like to believe that. Been a poor day for it.
  - id: help_form
    examples: [Do you need help filling out the form?, Do you have a pencil?, Are you okay with reading and writing?,
      Just write what you told me., Put the times and names down., Do you know what to write?, Keep it to the facts on the form.,
      List your witnesses on it.]
    replies:
      - I can write it. Times, names, no adjectives. All I lack is the county's paper and something with a point.
      - Write tickets all day. It'll be short, and it'll be right.
  - id: rest_of_night
    examples: [What will you do for the rest of tonight?, Will you be okay once we're done talking?, Can you keep it quiet till morning?,
      Will you buzz me if it builds up again?, Press the button if you need me., What's your plan for tonight?, Can I check on you later?,
      Will you tell me if you start feeling worse?, Are you going to be all right in there overnight?,
      "If it starts getting to you again later, what will you do?", Can I count on you to hit the intercom first?]
    replies:
      - If it boils up again, I'll push the button before I try the door. Just answer it.
      - Lie here and count block, I expect. Wouldn't mind a buzz later.
  - id: two_weeks_plan
    examples: [What will you do with the two weeks?, Could you work in the jail kitchen meanwhile?, There are classes you could take.,
      How will you get through the days?, Would a trusty job help?, What will tomorrow look like for you?,
      Is there a way to keep busy inside?, What happens for you in the morning?, How are you going to fill the time while you're off work?,
      What will you do with yourself all day tomorrow?]
    replies:
      - Wake at four and listen to the van leave. Put me in the jail kitchen, and I might last. Somebody ought to help those beans.
      - Don't know. Never been here in the daytime, hardly.
  - id: worst_part
    examples: [What's the hardest part of this?, What's bothering you most?, What hurts the most about today?, What's weighing on you?,
      What's really going on?, Is there more to it than the hours?, What's underneath all this?, What keeps going through your head?,
      "Out of all of this, what's getting to you the most?", What's the piece of this that I'm missing?,
      What is it about tonight that's hit you so hard?]
    replies:
      - Did it all right, and it counted for nothing. And things out there were leaning on me showing up.
      - It's not the hours. It's what was in them.
  - id: how_are_you
    examples: [How are you feeling right now?, Where's your head at?, How are you doing in there?, Are you feeling any calmer?,
      "How angry are you, one to ten?", How's it going in fourteen?, How are you holding up in there right now?,
      "Where are you at now, compared to when we started?"]
    replies:
      - { say: "Like a grease fire, boss. That's how.", in: [frantic, hostile] }
      - { say: Still hot. Not spitting., in: [guarded] }
      - { say: Wrung out. Better than when you buzzed., in: [listening, open] }
      - Had better Wednesdays.
  - id: greeting
    examples: ["Fourteen, this is control.", Control to cell fourteen., "Fourteen, can you hear me?", This is the control desk.,
      "Cell fourteen, come to the intercom.", "Hey, fourteen.", "Evening, fourteen, it's the officer at control.",
      "Control here, pick up for me."]
    replies:
      - Fourteen. Been here all evening, boss.
      - I hear you, Control.
  - id: here_to_listen
    examples: [I'm here to listen., I want to understand., I'd like to help if I can., You've got my attention., Talk to me.,
      I'm not here to punish you., Let's work this out together., I've got time for you.]
    replies:
      - You'd be the first today. Short version, they took my work release and never asked me why.
      - All right. See if you're still there in five minutes.
  - id: button
    examples: [How long were you pressing the button?, I'm sorry nobody answered the intercom., Did you try calling the desk first?,
      What did you try before the door?, You shouldn't have had to wait an hour., Did you ask an officer for help?,
      Have you tried talking to anyone tonight?, Did anybody come by earlier?, What have you already tried to get somebody's attention?,
      How long had you been trying to reach us?]
    replies:
      - Asked nice at supper, then pushed this button an hour. Door was my third choice.
      - Officer on rounds said take it up with days. Never broke stride.
  - id: temper
    examples: [Do you often lose your temper?, Have you ever blown up like this before?, Is this how you usually handle things?,
      Do you have a history of violence?, Have you been in fights here?, Do you have anger problems?, When did you last get this mad?,
      Is this normal for you?, Is it like you to get this worked up?, Has anything like tonight ever happened with you before?]
    replies:
      - First time I've raised my voice in this building. No fights, here or out. Surprised me too.
      - Usually swallow it. Guess I got full.
  - id: language
    examples: [Watch your language., Lower your voice., There's no need to shout., Don't talk to me like that.,
      I'll talk when you stop yelling., Let's keep this respectful., Could you bring the volume down?, You don't have to call me boss.]
    replies:
      - Tried polite for seven months. But all right. It's not you I'm mad at.
      - Kitchen habit, boss. I'll mind my mouth if you'll mind what comes out of it.
  - id: cold_cell
    examples: [Are you warm enough in there?, Do you have a blanket?, Is the light on in your cell?, Do you need anything for the cell?,
      Is it cold on the tier?, Do you have what you need for the night?, Is your mattress all right?, Anything you need from the cart?]
    replies:
      - Got a blanket, a mat and a light that never quits. Cell's not the trouble.
      - Nothing I need comes on a cart.
  - id: what_next
    examples: [What do you think happens next?, What are you expecting us to do?, Where do we go from here?,
      What do you see as your options?, What would be a good next step?, How do you see this ending?, What could you live with tonight?,
      What's realistic for tonight?, What could we do right now that would make tonight easier?,
      "Given that the ruling won't change, what would help?", What's one thing we could sort out before morning?]
    replies:
      - Figure it's helmets or paperwork. I could live with tonight if I knew my side would get read.
      - Want the diner told and me heard. Past that I can't see.
  - id: nothing_counts
    examples: [Those seven months still count., One bad day doesn't erase it., You're more than a write-up., You're not a bad person.,
      You've changed a lot since the wreck., You matter to people., Don't give up on yourself., You've come too far to quit.]
    replies:
      - Like to think so. Hard to see it from this side of the door.
      - Say that again about four in the morning, would you?
lines:
  asides:
    - Here's one that's not on the ticket.
    - Got something else on the back burner.
    - Side order, boss.
    - Something else keeps boiling up.
    - Nobody ordered this, but here.
  nods:
    - Yep.
    - That's so.
    - You got it, boss.
    - Right as rain.
  corrects:
    - Naw, you've got somebody else's order.
    - Not even close, boss.
  shrugs:
    - They teach y'all that one at the academy?
    - That'd fit any cell on the row.
    - That's off the laminated card, boss.
  invites:
    - Might be. Keep going.
    - Say that plainer.
  forgives:
    - All right. Everybody drops a plate.
    - Never heard an officer say that. Go on.
  puzzled:
    - Do what, now?
    - Boss, you got the right cell?
  insists:
    - Order's still hanging, boss. I asked you something.
    - You walked right by my question.
  tests:
    - Read it back to me. What'd I just say?
  silence:
    - You take your finger off the button?
    - Control? Anybody home?
  noMore:
    - That's the whole plate.
    - Scraped that pan clean, boss.
  windDown:
    - Lights go down in a minute, boss. Say what you've got.
  agreed:
    - Heard, then.
    - All right, boss.
  denied:
    - No it is.
    - Well. I asked.
reactions:
  reflection:
    - That's how it went down.
    - First one today to get it straight.
    - Couldn't have plated it better.
    - That's it, with nothing left off.
  emotion_label:
    - Since about supper, yeah.
    - Guess it carries over the speaker.
    - That's what it is, all right.
  introduction:
    - A name. Usually it's just Control.
    - All right. Evening.
  apology:
    - Sorry, from a speaker in the wall. Well, I'll take it.
  affirmation:
    - Don't butter me, boss. But thanks.
    - I do try.
  directive:
    - Been told what to do since four this morning.
    - That an order? Get in line.
  threat:
    - There it is. Bring them, then!
    - What are you going to take? You got it all!
  dismissal:
    - You go home at six, boss. Don't tell me what's small.
  open_question:
    - Would have to let that one simmer.
    - Don't have that one ready, boss.
  closed_question:
    - Couldn't swear to it either way.
    - Can't say, boss.
  brushed_past:
    - Just told you something I don't tell, and you went right to your next ticket.
    - Well. Laid that on the counter and you wiped around it.
    - That's it? I say all that, and you want a favor?
  pressing:
    - Same order, same kitchen.
    - You just asked that, boss.
    - Leaning on it won't cook it faster.
  encourager:
    - Getting to it, boss.
    - Well, there's more where that came from.
  i_message:
    - Been a while since anybody in this building worried over me.
    - Huh. Sounded like you meant that.
  insult:
    - Been called worse by better, boss!
    - There's the county I know!
  shaming:
    - Think I don't tell myself that? Don't need help!
  repetition:
    - Served me that one already.
  interruption:
    - Wasn't done, boss.
  kept_deal:
    - Said it and did it. I'll be.
  broken_deal:
    - Knew it. Knew it when you said it.
stances:
  frantic:
    lines:
      - Forty minutes! Forty!
      - Open this door and say it!
      - I did it right! I did it all right!
  hostile:
    lines:
      - Easy to be calm on that end of the speaker.
      - Page twelve, boss. Look it up.
      - Y'all love a rule until it's mine.
  guarded:
    lines:
      - Foot's on the floor. For now.
      - Still at the speaker.
      - Haven't made up my mind about you.
  listening:
    lines:
      - Down to a simmer, I guess.
      - Know you didn't sign it.
      - Go ahead, boss. I've got all night.
  open:
    lines:
      - Sorry about the racket.
      - Sixty-one days. I can do sixty-one days.
      - Come by the diner sometime. Eggs are on me.
