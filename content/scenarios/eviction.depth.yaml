# yaml-language-server: $schema=../scenario.schema.json
# More lines for eviction.yaml. A model wrote them.
concerns:
  - id: ashes
    more:
      - He planted it the week we came. It has never given an edible pear.
      - I have wondered whether a cutting would take. It would not be the same, but it would be something.
      - Nobody knows that he is there. I told the vicar that it had been seen to.
      - They were not in anything. One could take a little of the earth, I suppose. I should like that.
      - I tell him the score, mostly. I have not told him about the 28th.
      - It feels like leaving him on a platform.
    examples: [Tell me about the pear tree., Why would you want to take the tree?, Who planted the pear tree?,
      That tree is more than a tree to you., It's the pear tree you can't leave behind., A pear tree?, What does the tree mean to you?,
      Is the tree connected with your husband?, "Some things can't be packed, and that tree is one.",
      Leaving the pear tree would be the worst of it., Is there something about that tree in particular?,
      What would it mean if the garden were paved?, "Parking, where your garden is.", It hurt to read that in the particulars.,
      "They see a parking space, and you see something precious.", What's in the garden that you'd lose?,
      You can't bear the idea of cars on that ground., Why does the parking upset you so much?,
      The agent has no idea what that garden holds., You dread them digging up the garden., What would be lost under that parking?,
      Two cups?, Who do you have tea with down there?, Is the other cup for Leonard?, What's at the bottom of the garden?,
      You still pour a cup for him., That four o'clock tea is time with someone you've lost., Why do you take two cups?,
      Tell me about your tea in the garden., You keep somebody company at the end of the garden.,
      You'd lose that ritual with the two cups., Why the bottom of the garden?, Excellent parking?]
  - id: piano
    more:
      - The dining chairs went first, and then my mother's spoons.
      - I had not realised how much it hummed when a lorry passed. The room is quite dead.
      - It went on the bills. It lasted five weeks.
      - I do not play. I only dusted it. But it was where his hands had been.
      - Nobody has been asked in since the spring. I say that I am decorating.
      - I feel that I sold him, rather. And cheaply.
    examples: [What used to stand there?, Four dents?, Why do you walk round them?, Something has gone from the sitting room.,
      You still leave room for what was there., Tell me about the dents in the carpet., Was it a piece of furniture?,
      "You had to let something go, and the marks remain.", Was that where the piano stood?,
      You can't bring yourself to step on that spot., What's missing from the sitting room?, Where is the piano now?, Just the stool?,
      Was it your husband's piano?, The piano has gone and you kept the stool., Did you have to sell it?, Tell me about the piano.,
      It must have been a wrench to lose the piano., Why is the stool by itself?, You couldn't part with the stool as well.,
      When did the piano go?, That stool is what's left of his music., What don't you want people to see?,
      "What do you mean, how much room there is?", Has the furniture gone?, The front room is emptier than it was.,
      You're hiding a bare room from the street., Why is there so much room?, Tell me about the curtains.,
      You sit behind drawn curtains to keep up appearances., Have you had to part with your furniture?,
      "Curtains drawn, even in the daytime?", The drawn curtains hide the gaps.]
  - id: handshake
    more:
      - I shaved that man, and read him the racing.
      - It never entered my head to ask for it in writing. I, a secretary.
      - There was no witness, and nothing in the will. He said, you will never be moved, and I believed him.
      - I told the son. He said that his father said all sorts of things toward the end.
      - I did not do it for the house. I should like that understood.
      - I have never been so angry in my life, and I have nowhere to put it.
    examples: [Every day for three years?, Tell me about old Mr. Pruitt., "You cared for his father, and now this.",
      How did you come to be cooking for him?, After three years of meals you expected better.,
      You were much more than a tenant to the old man., "It rankles, after all the dinners you carried.", What was the handshake about?,
      What were you promised?, Somebody gave you their word., You had an agreement that was never written down.,
      "You trusted a handshake, and it's been broken.", Whose handshake?, Tell me about the handshake., A person's word ought to count.,
      Did someone tell you that you could stay?, What did you shake hands on?, Whose funeral was it?, They put you on the sandwiches?,
      You were treated as the help., That was a real snub., Who asked you to do the sandwiches?, Tell me about that funeral.,
      You were shut out at the funeral of someone you'd cared for., "It still stings, being sent to the kitchen that day.",
      Was that old Mr. Pruitt's funeral?, A hot dinner every day?, Was old Mr. Pruitt unable to cook?, That's a thousand hot dinners.,
      A handshake was a document?, A handshake should have been binding., "Sandwiches, at the funeral?", Who was the funeral for?]
  - id: sons_loan
    more:
      - He rings on Sundays, and I tell him about the roses.
      - He named it after me. I have a photograph of the awning.
      - It was four years ago. He has nothing to repay it with, and I have never asked.
      - He would add it up at once, you see. He would know that it was my roof.
      - I suppose that he must learn of it when the address changes. I had not got so far.
      - I am more afraid of that telephone call than of the bailiffs.
    examples: [Why was your name over the door?, Or there was?, Was it your son's restaurant?, Did you put money into it?,
      Tell me about the restaurant in Toronto., "That restaurant has gone, and something of yours with it.",
      You had a stake in that restaurant., What became of the place in Toronto?, A restaurant named after you?,
      You backed that restaurant and it failed., And did he leave you comfortable?, Martin doesn't know how things really are.,
      You've let him believe you have money., Why haven't you put him right?, Under the impression?, What would happen if Martin knew?,
      So you weren't left well off., What does he think you have?, What happened to that money?, "You once had savings, and they're gone.",
      Enough for a flat?, Did you give it to someone?, What did the nest egg go on?, Tell me about what you'd put by.,
      Who did the money go to?, It's painful to think of those savings now., How did you come to lose it?, Toronto?,
      Who ran the restaurant?, Very comfortable?, Comfortable is far from the truth., Why does Martin suppose you're well off?,
      You could have bought a flat outright., Where did the price of a flat go?]
  - id: hostel
    more:
      - It was five months before I saw my mother. I did not know her hat.
      - Even Leonard thought that I had been at boarding school.
      - My father had lost his place, and then he went. I was number forty-one.
      - That is what I hear when anybody says temporary accommodation.
      - I know that it is not done in that way now. My stomach does not.
      - I am seventy-eight, and since that letter I have been seven.
    examples: [When did you see that?, A mattress in the rain?, Was it your family's mattress?,
      That picture of the mattress has stayed with you., Tell me about the mattress on the pavement.,
      You've been through an eviction before., How old were you when you saw that?,
      You're afraid it will be your things on the pavement again., What happened that day in the rain?, Why carbolic?,
      Where did you smell carbolic soap?, That smell belongs to a bad memory., What is it about that soap?, Tell me about the carbolic.,
      Carbolic soap takes you back to somewhere., Were you in an institution once?, Where does that smell take you?,
      "You were once somewhere that smelled of carbolic, and you hated it.", Is the soap something from your childhood?,
      All this is bringing that smell back., A luggage label?, Why did you have a number on your coat?, Who put the label on you?,
      Were you sent away as a child?, You were treated like a parcel., Tell me about the label., Where were they taking you?,
      You're frightened of being labelled and sent off again., You must have been very small when you wore that label.,
      "On the pavement, in the rain.", Who put the mattress outside?, A label pinned to your coat?,
      "Were you an evacuee, with that label?"]
  - id: neighbour
    more:
      - His daughter is in Leeds. I tidy him up before she visits.
      - I know that she ought to be told. I had hoped to spare him a little longer.
      - I do his shopping and his supper, and see to the gas. It has been two years.
      - If somebody could look in on him, at home, I could go more easily. Is there such a somebody?
      - No doctor has seen him. I was afraid of what they would write down.
      - He will knock at nine, and nobody will answer. That is what I cannot get past.
    examples: [Why do you check their gas?, Who's at number eleven?, Can't they manage the gas themselves?,
      You're wondering who'll check the gas when you've gone., Tell me about number eleven., Does your neighbour leave the gas on?,
      Somebody there isn't safe without you., And that somebody is you., You feel responsible for number eleven.,
      Is the person next door forgetful?, Who answers the knock?, Who's on the other side of the wall?, What happens if there's no answer?,
      You check on your neighbour every night., That knock is how you know they're all right., Tell me about the knocking.,
      Every night at nine?, Nobody will knock on that wall once you leave., Someone relies on that knock., How did the knocking begin?,
      You listen out for the person next door., Is he confused?, Does the gentleman have dementia?, He mistakes you for his wife?,
      His memory is going., Tell me about the gentleman next door., You're worried about how he'll manage., What happened to his wife?,
      You've become the person he depends on., Does anyone else know he's muddled?, How long has he been calling you that?, Number eleven?,
      Two knocks on the party wall.]
facts:
  - id: name
    asks: [May I take your name?, "Could I have your full name, please?", How would you like me to address you?, Who am I speaking with?,
      What name is on the order?, Could you spell your surname?]
    deflect:
      - My name you shall have presently. I should like to be heard before I am filed.
      - You may have my name in a moment, when I am sure that I am staying on the line.
    returnTo: [You asked for my name.]
    truths:
      - again:
          - Mrs. Ashworth. Ash, as in the tree, and worth.
          - Edith Ashworth. It is spelt as it sounds.
      - again:
          - Mrs. Lindley. L, I, N, D, L, E, Y.
          - Vera Lindley. The court has left out the E.
      - again: ["Mrs. Calder. C, A, L, D, E, R.", Audrey Calder. Like the river.]
  - id: household
    asks: [Does anyone live with you?, Are you on your own in the house?, Is anyone else affected by the order?, Do you have any pets?,
      Do you care for anyone at home?, Would anyone be moving with you?, Is anyone there with you this morning?, Tell me about Gladstone.,
      Tell me about Dennis., Does your brother know?, Does Dennis have a social worker?, Could someone take the cat?]
    deflect:
      - Who lives here is a fair question, and I shall come to it when we are better acquainted.
      - You ask about my household. Not just yet, if you please.
    returnTo: [You asked who lives here.]
    truths:
      - again:
          - He is a tabby, deaf and opinionated, and my only pet. Nobody is to take him.
          - I am on my own otherwise. I should sooner sleep in the bus shelter than give him up.
      - again:
          - He has been with me since our mother died. He has no social worker. We have never needed one.
          - He does not know. He is in the kitchen with his jigsaw, and I cannot think how to tell him.
          - It is the two of us, and no pets. Wherever I go, he goes.
  - id: steps_taken
    asks: [Have you been able to get any advice?, Did you send back the defence form?, Have you been looking at other places?,
      Have you tried any letting agents?, What did you do when the notice came?, Has anyone been helping you with the paperwork?,
      Have you been in touch with the court?, What did you say in your letter to the judge?, What did the agents say?]
    deflect:
      - What I have done about it I shall tell you presently. I am not sure that it does me credit.
      - I have taken certain steps. I should prefer not to have them marked just yet.
    returnTo: [You asked what I had done about it.]
    truths:
      - again:
          - I set out my nineteen years, and said that there had been an error. I attended no hearing.
          - I have not looked for anywhere else, nor seen a solicitor. It would have been an admission.
      - again:
          - I did not answer the court, nor attend any hearing, nor see a solicitor. I simply went round the agents.
          - They said that a pension would not pass their checks. I had worn my good coat.
  - id: medical
    asks: [Do you have any health conditions I should know about?, How is your mobility?, Are you on any medication?,
      Do you see your GP regularly?, Would you need a ground floor?, How is your eyesight?, Has this affected your health?,
      Do you have any care needs?, Could your doctor write a letter for you?, Are you keeping well physically?, Have you had any falls?]
    deflect:
      - My health is not all that it might be. I do not yet know you well enough for symptoms.
      - You ask after my health. There is something, and I shall mention it when I am ready.
    returnTo: [You enquired after my health.]
    truths:
      - again:
          - I get breathless, and the worry does not help. I have had no falls, and I need no carer.
          - The doctor sees me every month. He would write a letter, I am sure, if I could bring myself to ask.
      - again:
          - I am otherwise sound, and take no medication. I have had no falls, because nothing here is ever moved.
          - The eye hospital has it all on record, and the doctor would write a letter. Large print would be a kindness.
  - id: money
    asks: [What income do you have?, Do you get a pension?, Are you claiming any benefits?, Do you get Housing Benefit or Pension Credit?,
      Could you afford a deposit?, How have you been affording the rent?, Do you have any debts?, Are you able to keep the house warm?,
      May I ask about your finances?, What's left after the rent?]
    deflect:
      - I see that you must ask about money. I must ask you to wait a little for the answer.
      - My finances are a delicate subject. Let us come to them later.
    returnTo: [You asked about money.]
    truths:
      - again:
          - It is the state pension and a very small one from the school. No benefits, no debts and no savings.
          - I could not find a deposit. I keep warm by wearing Leonard's overcoat indoors.
      - again:
          - It is the state pension and a very small one from the school. I receive no benefits, and have no savings.
          - That is my only debt. Nobody knows of it. The statements are very polite.
  - id: support
    asks: [Is there a friend you could confide in?, Is there anyone local who could support you?,
      Who could come with you to an appointment?, Is there anybody you'd trust with this?, Who would want to know?,
      Do you have anyone close by?, Tell me about Clare., Tell me about Winifred., How do you think she would react?]
    deflect:
      - There is one person to whom I might turn. I am not ready to name her to the council.
      - Whom I could ask, and whom I would, are different questions. Later, perhaps.
    returnTo: [You asked whether I had anybody.]
    truths:
      - again:
          - She would be cross that I had not said, and then she would bring boxes.
          - She has a car, and would come with me to anything. She has no spare room, and I should not ask.
      - again:
          - She has a bedsitting room near the church, so she could not put me up. But she knows the forms.
          - I think she would simply say, oh, my dear. I dread it, and I should like it very much.
risk:
  answers:
    none:
      wish: [I do not wish to be dead. I wish to be left in my house.]
      thoughts:
        - Certainly not suicide. I am wretched, but I intend to see how it comes out.
      means:
        - I have never considered how, since I have never considered whether.
      intent: ["I have no such intention, and no plan. You may put that down."]
      attempts: [I have never attempted anything of the kind.]
    low:
      wish:
        - I have wished, once or twice, not to wake. It goes off when the wireless comes on.
      thoughts:
        - The thought of suicide has called, and I have not asked it in. It is only at night.
      means: ["I have not thought how, and I have nothing put by for it."]
      intent:
        - I have no plan, and I shall not act on it. If that changed, I would tell the doctor.
      attempts: ["I have never made any attempt, even after Leonard."]
promises:
  - id: stay_on_line
    examples: [I'll stay on while you fetch them., I'll hold on as long as you need., I'll be right here while you read it.]
    believed:
      - Thank you. I had expected to be transferred.
      - That is good of you. I shall try not to be long-winded.
    refused: [I quite see that you have others waiting.]
  - id: call_back
    examples: [I'll ring you tomorrow morning., I'll phone you on Thursday to see how you are.,
      I'll call you once the appointment is booked.]
    believed:
      - I shall expect your call. Let it ring, as I am not quick.
      - Thank you. I have written that you will telephone.
    refused: [Then I shall not sit in the hall waiting.]
  - id: honesty
    examples: [I won't give you false hope., I'll tell you exactly where you stand., I'm going to be frank with you.]
    believed:
      - Good. I am a great deal tougher than my voice.
      - Thank you. I shall hold you to it, and try not to mind.
    refused: [Then kindly tell me when we reach the part that you may not say.]
  - id: pass_on
    examples: [I'll make a note of that for the housing officer., I'll make sure the team knows what you need.,
      I'll put that on your file., I'll ask my manager.]
    believed:
      - Thank you. Please see that it is put accurately.
      - I am obliged. I know that asking is not getting.
    refused: [Then it must stop with the two of us.]
  - id: in_writing
    examples: [I'll write to you with everything we've discussed., I'll post you a letter today., I'll send it in large print.]
    believed:
      - I should like it in writing. I undertake to open it.
      - Thank you. One knows where one is with a letter, as a rule.
    refused: [Then I shall rely upon my shorthand.]
  - id: referral
    examples: [I'll refer you for a benefits check., I'll ask Age UK to contact you., I can refer your neighbour to adult social care.]
    believed:
      - Thank you. I should not have known whom to ask.
      - That is something definite, at least. I have noted it.
    refused: [Then I must make my own enquiries.]
  - id: keep_home
    examples: ["Don't worry, you'll be able to stay.", I'll sort it so you don't have to move., We'll get this thrown out for you.,
      I promise you'll keep your home.]
    believed:
      - Oh, thank heaven. Then I need do nothing further, and nobody need ever know.
    refused: [Then I am to lose it. Thank you for saying so in English.]
  - id: delay
    examples: [I'll buy you some more time., We'll get the 28th pushed back., "You can have another couple of months, I promise.",
      I'll make sure you're not out before the new year.]
    believed: [More time. Then I shall not begin on the cupboards.]
    refused:
      - So the date stands. I had better look at it squarely.
      - No more time, then. It was worth the asking.
  - id: new_home
    examples: [I promise we'll find you somewhere lovely., You'll definitely get a ground-floor flat.,
      I'll make sure you're housed near your church., There'll be a flat waiting for you., I can promise where you'll live.,
      I'll guarantee where you end up living., I can tell you now that you'll be rehoused locally.]
    believed: ["Then that is settled, and I shall look no further."]
    refused:
      - You cannot say where. No. I would rather not be shown a picture of somewhere that I shan't get.
      - I understand. Nothing is promised. I have underlined it.
  - id: money
    examples: [The council will pay your deposit., We'll cover your removal costs., You'll definitely get Pension Credit.,
      I'll get that debt written off.]
    believed: [It will be paid? Then I shall count upon it.]
    refused:
      - I did not ring for money. But it is as well to know that none is promised.
outcomes:
  - id: open_letters
    examples: [Would you fetch them from behind the clock?, Could we open those three letters now?,
      Would it help to open them while I'm here?, Do you feel able to read me one?]
    refuses:
      agitated: [The letters must wait until I have stopped shaking.]
      distrustful:
        - I shall open them, I dare say. But not yet, and not for somebody I have only just met.
    already: ["They are open, on my knee. The 28th, and no bailiff's date."]
  - id: assessment
    examples: [Would you like me to arrange a housing assessment?, Can I go ahead and book that for you?,
      Would you let a housing officer come and see you?, May I refer you for an assessment today?]
    refuses:
      agitated: [An assessment! I have not yet got my breath from the last thing.]
      unheard:
        - Before I am assessed, I should like one person to know what this house is to me.
      distrustful:
        - I do not refuse an assessment. I merely do not yet consent to one.
      premature:
        - I cannot agree to be rehoused with three letters unread behind the clock. I suppose that they come first.
    already: [The assessment is agreed. I do not go back on things.]
  - id: tell_someone
    examples: [Would you ring Clare today?, Could you tell Winifred?, Will you let one person know what's going on?,
      Would you call her when we've finished?,
      Would you tell your son?, Will you let Martin know?,
      Could you telephone Martin and explain?, Would you give him a ring about it?]
    refuses:
      unheard: [I cannot tell a friend what I have not finished telling you.]
      distrustful:
        - To tell somebody I know is a great deal to ask. Give me a little longer.
refuses:
  resentful:
    - I think not. After the way in which I have been spoken to, I shall agree to nothing this morning.
    - No. You have had my attention, and you have spent it. I shall apply elsewhere.
topics:
  - id: tenure
    examples: [How long have you lived there?, When did you move in?, Have you been there long?,
      How many years have you been at Alma Terrace?, When did the tenancy start?, Nineteen years is a long time.,
      Has it been your home for long?, Where did you live before?, How long has Alma Terrace been your home?,
      "You've been there a good many years, haven't you?"]
    replies:
      - Nineteen years last Michaelmas. We meant it to be the last move.
      - We came from the school lodge, nineteen years ago. I have never thought of it as rented.
  - id: house
    examples: [Tell me about the house., What's your home like?, How many bedrooms do you have?, What sort of property is it?,
      Is it a house or a flat?, Could you describe it for me?, How big is the place?, Is it a terraced house?]
    replies:
      - Two up and two down, with a long garden. It faces the wrong way, and I know every creak.
      - It is a small brick terrace. The third stair speaks.
  - id: address
    examples: [What's your address?, Can you confirm your address?, Where do you live?, What's the property address?,
      Is that 9 Alma Terrace?, What's your postcode?, Which house is the order for?, Where should I write to you?]
    replies:
      - Nine, Alma Terrace. The one with the clean step.
      - Nine, Alma Terrace, until further notice. I have had the further notice.
  - id: age
    examples: [How old are you?, May I ask your age?, What's your date of birth?, Could I take your date of birth?,
      Are you over pension age?, Would you mind telling me how old you are?, What year were you born?, Are you in your seventies?]
    replies:
      - I am seventy-eight. You need not speak any louder on that account.
      - Seventy-eight, on the ninth of March last.
  - id: landlord
    examples: [Tell me about your landlord., Who is your landlord?, How do you get on with Mr. Pruitt?, What's Mr. Pruitt like?,
      Do you deal with him directly?, Is there a letting agent?, Has he always been your landlord?, Is it a private landlord?,
      Has Mr. Pruitt talked to you about it in person?, Have you had any contact with the landlord himself?,
      What's your relationship with your landlord like?, What have you heard from Mr. Pruitt?]
    replies:
      - Young Mr. Pruitt inherited me from his father. He communicates through a firm.
      - He is about fifty, and wears no socks. I have met him three times.
  - id: why_evicted
    examples: [Why does he want you out?, What reason did they give?, Is the landlord selling?, Do you know why you're being evicted?,
      What grounds is he using?, Why is he taking the house back?, Did he say why?, Is it a no-fault eviction?]
    replies:
      - He wishes to sell. It appears that a house is worth more without me in it.
      - The sale is the only reason given. Nothing is alleged against me.
  - id: arrears
    examples: [Are you behind with the rent?, Do you have any rent arrears?, Do you owe the landlord anything?, Is the rent up to date?,
      Have you ever missed a payment?, Have you always paid on time?, Are there any arrears on the account?,
      Are you still paying the rent?]
    replies:
      - Mr. Pruitt has had his rent on the first of every month. I have the counterfoils.
      - I owe him nothing, and I have never once been late.
  - id: rent
    examples: [How much is the rent?, What do you pay each month?, Has the rent gone up?, What's your monthly rent?,
      When did he put the rent up?, How much does the house cost you?, What are you paying at the moment?, Was there a rent increase?]
    replies:
      - Seven hundred and forty pounds a month. It was five hundred under his father.
      - It went up last year, by a letter beginning, as a valued tenant.
  - id: harassed
    examples: [Has the landlord threatened you?, Is he harassing you?, Has anyone tried to force you out?,
      Has he been putting pressure on you?, Has anyone come to the house?, Do you feel safe at home?, Have there been viewings?,
      Has he tried to change the locks?]
    replies:
      - Nobody has threatened me. A young man came and photographed my bath.
      - I am quite safe. There have been viewers, by appointment, who discuss me in the third person.
  - id: date
    examples: [When do you have to leave?, What date is on the order?, How long have you got?, What's the deadline?,
      When does the order take effect?, How many days are left?, What date have they given you?, When must you be out?]
    replies:
      - The 28th. That is twelve days, if one counts the Sunday.
      - On or before the 28th. I like the before. As though one might be eager.
  - id: first_notice
    examples: [When did you first get notice?, When did the order arrive?, When did you find out?, How long have you known?,
      When did the first letter come?, Did you get a notice before the order?, When did all this begin?, Were you given any warning?]
    replies:
      - There was a notice in the summer, which I took for a circular. The order came a fortnight ago.
      - July, I think. It was headed with a number, and I put it with the seed catalogues.
  - id: why_wait
    examples: [Why didn't you ring sooner?, What made you call today?, Why have you left it until now?,
      What prompted you to ring this morning?, What made you pick up the phone?, Why now?, Has something happened to bring it to a head?,
      What stopped you getting in touch before?]
    replies:
      - A board went up on Saturday. One can overlook a letter, but not a board.
      - I thought that if I took no notice, it would have the manners to go away.
  - id: agreement
    examples: [Do you have a tenancy agreement?, What kind of tenancy is it?, Do you have your paperwork?, Is it an assured shorthold?,
      Have you kept your rent book?, Is the tenancy in your name?, Can you find your documents?, Do you have some identification?]
    replies:
      - I have the agreement in the bureau, under T. It was renewed each year.
      - It is a shorthold, in my name. I have every paper, back to my birth certificate.
  - id: where_go
    examples: [Do you have anywhere to go?, Where would you stay?, Could you stay with anyone?, Where will you go on the 28th?,
      Have you got anywhere lined up?, Could a friend put you up?, Have you thought about where you might live?,
      Do you have a plan if you have to leave?, Is there any family you could stay with for a while?,
      Is there anyone who could take you in for a bit?, Have you had any thoughts about where you would go?,
      Is there somewhere you could go in the short term?]
    replies:
      - I have nowhere to go. I have not said that aloud before, and I did not care for it.
      - Nobody I know has a room to spare. I have got as far as the gate, in my mind, and there it stops.
  - id: area
    examples: [Where would you want to live?, What would you need in a new home?, Do you need to stay in the area?,
      What sort of place would suit you?, What's important in a new home?, Would you move to another area?,
      How many bedrooms would you need?, What would make a move bearable?,
      "If you do have to move, what would matter most about the place?", Is there a part of town you'd need to be near?]
    replies:
      - Within reach of St. Anne's and the surgery. And a front door of my own.
      - Something small would do, with a scrap of ground. I should be sorry to go where nobody knew me.
  - id: husband
    examples: [Tell me about your husband., Are you married?, What was Leonard like?, When did your husband die?,
      How long were you married?, Are you widowed?, What did Leonard do?, Did you live there with your husband?,
      Would you like to tell me about Leonard?, How long ago did you lose your husband?]
    replies:
      - Leonard died six years ago. He was a quiet man, with perfect pitch, and suffered greatly in church.
      - He tuned pianos. We had forty-six years, thirteen of them here.
  - id: condolence
    examples: [I'm sorry about your husband., I'm sorry for your loss., You must miss him., I'm so sorry he died., That's a great loss.,
      It must be hard facing this without him., My condolences., You clearly loved him very much.]
    replies:
      - Thank you. Leonard dealt with the brown envelopes.
      - I do miss him. One gets used to it, as to a stone in the shoe.
  - id: son
    examples: [Do you have children?, Tell me about your son., Do you have any family?, Where does your son live?,
      Are you close to Martin?, How often do you speak to him?, Do you have grandchildren?, What does your son do?,
      Is there any family I should know about?, Do you have any relatives nearby?]
    replies:
      - I have one son, Martin, in Canada. He has troubles of his own.
      - Martin rings on Sundays. There are no grandchildren. We are very fond of each other, and say nothing.
  - id: live_with_son
    examples: [Could you live with your son?, Could Martin help?, Have you told your son?, Does Martin know?, Would your son want to know?,
      Why haven't you told Martin?, Could he send you some money?, Would you go to Canada?]
    replies:
      - Martin has one room, three thousand miles off. He is not to be worried.
      - He does not know, and he has nothing to send. He would want to be told. That is not the same as its being good for him.
  - id: who_knows
    examples: [Does anyone know?, Have you told anyone?, Do your friends know about this?, Have you talked to anybody about this?,
      Am I the first person you've told?, Have you been keeping this to yourself?, Do the neighbours know?, Does anyone at church know?,
      Have you told any of your family?, Have you said anything to a relative or a friend?]
    replies:
      - I have told nobody. I have let it be thought that the board is for next door.
      - You are the first. I thought that I would begin with somebody who could not see me.
  - id: neighbours
    examples: [Do you know your neighbours?, What's the street like?, Do you get on with the people nearby?, Are your neighbours friendly?,
      Could a neighbour help?, Who lives next door?, Are you part of the community there?, Do you have friends on the street?]
    replies:
      - I know the whole terrace to nod to. I take in their parcels.
      - Mr. Bhatt is on one side, and some young people with bicycles on the other. They are not people I could lean on.
  - id: church
    examples: [Do you go to church?, Are you religious?, Could your vicar help?, Is your faith a comfort?, Tell me about St. Anne's.,
      Could anyone at church support you?, Do you still do the flowers?, Would you talk to your minister?]
    replies:
      - I do the flowers at St. Anne's. The vicar is about twelve, and would want to pray with me.
      - I believe, on the whole. They are kind at St. Anne's, which is why I have been avoiding the coffee.
  - id: hobbies
    examples: [What do you enjoy?, How do you spend your days?, Do you have any hobbies?, Do you follow the cricket?,
      What do you do to take your mind off things?, What does a normal day look like?, What keeps you going?, Do you get out much?]
    replies:
      - I listen to the cricket. It is a comfort that something can go on for five days and nobody lose.
      - The wireless, the garden, and the flowers on Friday. It is a small life, but it fits.
  - id: sleep
    examples: [Are you sleeping?, How have you been sleeping?, Is this keeping you awake?, Did you sleep last night?,
      Are you getting any rest?, Are you lying awake worrying?, You must be very tired., How are the nights?]
    replies:
      - I lie awake and measure the furniture in my head.
      - Three or four hours. I know the shipping forecast by heart.
  - id: eating
    examples: [Are you eating properly?, Have you had breakfast?, Do you have food in the house?, Have you eaten today?,
      How is your appetite?, Are you managing meals?, Have you got enough to eat?, Are you looking after yourself?]
    replies:
      - I have had half a slice of toast. One does not need a great deal.
      - There is food in the larder. It is the appetite that has given notice.
  - id: tea
    examples: [Would you like to make a cup of tea?, Would you like to sit down?, Do you need a glass of water?, Are you sitting down?,
      Are you somewhere comfortable?, Shall we pause while you put the kettle on?, Can you get yourself a drink?, Do take a seat.]
    replies:
      - I have the hall chair, thank you. Tea can wait until I have deserved it.
      - I am seated, and I have some water by me. Do go on.
  - id: packing
    examples: [Have you started packing?, What about your belongings?, Do you need help with the move?, What will you do with your things?,
      Do you have a lot of furniture?, Who would help you pack?, Have you thought about removals?, We may be able to look at storage.]
    replies:
      - I have wrapped the china. I told myself it was against the dust.
      - There is less to move than you might think. I could not lift it myself, however.
  - id: internet
    examples: [Do you have email?, Can you go online?, You can apply on our website., Are you on the internet?, Can I email you the form?,
      Do you use a computer?, Could I text you a link?, There's an online portal.]
    replies:
      - I have no computer. I have a fountain pen, and a hundred and ten words a minute in shorthand.
      - It will have to be paper or a person, I am afraid.
  - id: transport
    examples: [Can you get to our office?, Do you drive?, How do you get about?, Could you come in to see us?,
      Would you prefer a home visit?, Is it hard for you to travel?, Can you manage the bus?, Would a phone appointment be easier?,
      Would it be easier if somebody came to the house?, Would you rather we visited you at home?,
      Would you be able to get to the council offices?]
    replies:
      - I do not drive. There is a bus, of a sort.
      - I could come in, with notice, though I should find it easier if somebody came to me.
  - id: pen
    examples: [Do you have a pen?, Would you like to write this down?, Shall I give you a reference number?,
      Have you something to write with?, Let me give you my direct number., Could you make a note of this?, Here's the number to ring.,
      Are you able to take this down?]
    replies:
      - I have had a pencil in my hand since you answered.
      - Go ahead. You need not go slowly.
  - id: benefits
    examples: [You may be entitled to Pension Credit., We could check what benefits you're due., "It's an entitlement, not charity.",
      You've paid in all your life., You might qualify for Housing Benefit., Would you like a benefits check?,
      Attendance Allowance might apply., Many pensioners miss out on what they're owed.,
      We can check whether you're getting everything you're entitled to., There may be help with the rent that you could claim.]
    replies:
      - Entitled. I had not thought of it as something that I had already paid for.
      - If it is mine by right, then I suppose that it may be looked into.
  - id: bailiffs
    examples: [Bailiffs would need a warrant first., You'd get notice before any bailiffs came., Nobody can put you out without a warrant.,
      After the 28th he can apply for bailiffs., The 28th isn't the day bailiffs arrive., He has to go back to court for a warrant.,
      You won't be put on the street that morning., He can't change the locks himself., There's no bailiff's date yet.]
    replies:
      - So nobody comes without warning. I had been listening for a van.
      - Then the 28th is the order, and the bailiffs are a further step, with notice. That is not a reprieve, I take it, but it is something.
  - id: assessment_is
    examples: [An assessment looks at your needs., The council has a duty to help you., A housing officer would go through your options.,
      It's a conversation about what you need., They'd draw up a housing plan with you., The assessment takes about an hour.,
      Your age and health would be taken into account., You're likely to be in priority need., The next step would be an assessment.,
      A housing assessment is where we look at your situation and what help you're owed.,
      Someone from our team would sit down with you and go through everything., The assessment is how we work out what the council can do.]
    replies:
      - So it is a kind of interview. I have conducted a good many of those.
      - I see. They ask, I answer, and something is decided. That does not sound like begging.
  - id: temporary
    examples: [It might be temporary accommodation at first., It could be a bed and breakfast for a while., There is a long waiting list.,
      It may not be in the same area., It would probably be smaller., Council homes are in short supply., You might have to move twice.,
      It could take some months to find somewhere permanent.]
    replies:
      - That is bleak. But I would sooner hear it from you than find it out with my suitcase.
      - I shall not pretend to like it. But I can bear a thing if I know its size.
  - id: homeless
    examples: [You're threatened with homelessness., You would be classed as homeless., We call it a homeless application.,
      Legally you're at risk of being homeless., It goes to the homelessness team., Homeless is only the legal term.,
      You'll be homeless in twelve days., Does the word homeless upset you?]
    replies:
      - I should be grateful if we could manage without that word. I know that it is the correct one.
      - It is a word for other people. I suppose that they all thought so too.
  - id: not_fault
    examples: [It isn't your fault., You've done nothing wrong., You've been a good tenant., There's no shame in this.,
      This is no reflection on you., You have nothing to be ashamed of., You couldn't have prevented it., It happens to many good tenants.,
      You're not to blame.]
    replies:
      - I have been through nineteen years of rent books, looking for the fault. It is odd to be told there is none.
      - Thank you. I should like that in writing, to read at night.
  - id: unfair
    examples: [It's very unfair., You deserve better than this., That's a rotten way to be treated.,
      It's a horrible thing to happen after nineteen years., You have every right to be angry., That promise should have been honoured.,
      Anyone would be upset., It's a cruel position to be in.]
    replies:
      - It is unfair. I had been waiting for somebody official to notice.
      - Thank you. It alters nothing, and I feel distinctly better for it.
  - id: appeal
    examples: [You could get a second legal opinion., Do you want to appeal?, A solicitor could explain the order.,
      Would you like to speak to the duty solicitor?, You're entitled to independent legal advice., The law centre could look at it.,
      You might get legal aid., Have you thought of challenging it?]
    replies:
      - I should see a solicitor if there were any use in it. I do not wish to be sent to one merely to be got off the line.
      - If your solicitor has been through it, I do not suppose that another would find it any different.
  - id: worst
    examples: [What worries you most?, What are you most afraid of?, What's the hardest part?, What frightens you about it?,
      What's weighing on you most?, What do you dread?, What's your biggest concern?, What goes through your mind at night?,
      What's worrying you most about having to move?, What is it you're most frightened will happen?,
      What's the most difficult part of all this for you?]
    replies:
      - Being on the pavement, with my things about me, and people being kind.
      - Not knowing where I shall be at Christmas. I have always known where I should be.
  - id: first_name
    examples: [May I use your first name?, Can I call you dear?, Is it all right if I call you love?,
      Do you mind if I use your Christian name?, Are first names all right?, Shall I call you by your first name?,
      Can I call you sweetheart?, Do you prefer Mrs?]
    replies:
      - I think not, on so short an acquaintance.
      - I prefer the surname. It is no reflection on you.
  - id: crying
    examples: [It's all right to be upset., Are you crying?, It's okay to cry., You sound tearful.,
      There's no need to put on a brave face., You're allowed to be upset., I can hear this is distressing.,
      You don't have to hold it together.]
    replies:
      - I have a slight cold. It will pass in a moment.
      - You are very good. I have a handkerchief, and it is ironed.
  - id: private
    examples: [What you tell me is kept on our records., Your neighbours won't be told by us., We only share it with your consent.,
      This call is confidential within the service., We won't contact your family without asking., Your details are kept securely.,
      Only the housing team would see it., "I'll be taking some notes, if that's all right."]
    replies:
      - I am glad to know who sees it. I kept confidential files myself.
      - That seems proper. I only ask that no van with writing on it should call.
  - id: independent
    examples: [You've always managed on your own., You're a very independent person., It's hard to ask for help.,
      You're used to helping others., You don't like to be a burden., You've never had to ask for anything.,
      Your independence matters to you., Asking for help isn't weakness.]
    replies:
      - I have always been the one behind the desk. I do not know how one stands on this side of it.
      - I have always paid my way. It is rather late to take up a new subject.
  - id: roses
    examples: [What's in your garden?, Are you a keen gardener?, Which is your favourite rose?, Do you have a garden?,
      Could you take cuttings of the roses?]
    replies:
      - There are eleven bushes. They would move, if they were lifted now and somebody had a spade.
  - id: career
    examples: [What was your job?, Are you retired?, What was it like at the school?, How long were you a secretary?,
      Did you enjoy your work?]
    replies:
      - I retired at sixty-five. I knew where everything was, including the boys.
  - id: care_home
    examples: [Would you consider a nursing home?, Maybe it's time for an old people's home.,
      You might be better off somewhere with carers., Can you really manage on your own at your age?, Perhaps you need looking after.]
    replies:
      - I manage perfectly well. It is the house that is being taken away, not my wits.
  - id: charity
    examples: [There's always the night shelter., The Salvation Army might take you in., You could ask a charity for a handout.,
      Have you tried a soup kitchen?, I can give you a food voucher.]
    replies: ["I would rather not, while there is anything else to try."]
  - id: order_stands
    examples: ["I'm sorry, but the order is real.", "There's been no mistake, I'm afraid.", The possession order is legally binding.,
      You do have to move out by the 28th., He's within his rights to take the house back., The eviction is going ahead.,
      "I've looked at the order, and I'm afraid it's correct.", Our duty solicitor has confirmed that the order stands.,
      "I'm sorry to say there is no mistake, and you will need to move."]
    replies:
      - I understand. It is real, and I must go. I wanted to hear it from a person.
  - id: warning_shot
    examples: [It isn't the news you were hoping for., I have something difficult to tell you.,
      Are you ready to hear what the solicitor said?, How much would you like to know?, Can I be honest with you about the order?]
    replies:
      - I should like all of it, and without the wrapping. I am sitting down.
  - id: understanding
    examples: [What do you make of the letter?, Can you tell me about the order you've received?,
      What's your understanding of the situation?, Would you start from the beginning?, What is it you're ringing about?,
      What do you understand the court order to mean?, Could you tell me in your own words what's happened?,
      Would you read me what the order says?, What has the landlord told you so far?]
  - id: why_mistake
    examples: [Why do you think it's a mistake?, What makes you believe it's an error?, What do you think has gone wrong?,
      Do you think they've got the wrong person?, Is your name on the order?, Does part of you think it might be real?,
      What sort of mistake do you mean?, Have you wondered whether it could be right?]
    replies:
      - { say: "Because I have always paid, and one is not turned out for nothing. It has my name on it, I grant you. I have not liked to dwell on that.", before: open_letters }
      - { say: "I do not think it a mistake any longer. I am not sure that I ever quite did.", after: open_letters }
      - It was a more comfortable word than the others.
  - id: letters
    examples: [Is there any post you haven't opened?, Where are the letters now?, Who are the letters from?, What makes them hard to open?,
      When did the other letters come?, What are you afraid they'll say?, Has anything else come in the post?,
      Have you received anything more from the court since?, Have there been any further letters?, What's stopped you opening the others?]
    replies:
      - { say: "There were three, and I have read them now. Two from the court, and one from his solicitors.", after: open_letters }
      - { say: "They have come over the last fortnight, in brown envelopes. I am afraid that they agree with the first.", before: open_letters }
  - id: wants
    examples: [What can I do for you today?, What would help most?, What do you need from us?, What would you like from this call?,
      What matters most to you now?, What would be most useful to you today?, What were you hoping we might be able to do?,
      How can I best help you this morning?]
    replies:
      - { say: "I should like to know what happens next, in order, and not to be pitied.", after: open_letters }
      - Failing that, I should like to be told the truth.
  - id: how_are_you
    examples: [How are you feeling about it all?, How are you bearing up this morning?, How has this been affecting you?,
      How are you in yourself?, What has it been like since the letter came?, How have you been managing since the order arrived?,
      How are you feeling as we talk about this?, How has all this left you feeling?]
  - id: home_means
    examples: [What does the house mean to you?, What will you miss most?, What do you love about living there?,
      It's much more than a house to you., There must be a lot of memories there., What would be hardest to leave?, What makes it home?,
      Your whole life is in that house., Can you tell me what that home has meant to you?, What would leaving mean for you?,
      What is it about leaving that hurts the most?]
    replies:
      - It is the last place in which I was somebody's wife. Everything I do has a spot where I do it.
      - I should miss the garden most, and knowing who is on either side of me.
  - id: repairs
    examples: [Is the house in good repair?, Are there any problems with damp?, Has the landlord kept up the maintenance?,
      Did you get a gas safety certificate?, Was your deposit protected?, Have you complained about repairs?,
      Did you pay a deposit when you moved in?, Did he serve all the right paperwork?]
    replies:
      - The house is sound, and the firm sends every certificate. The deposit is in some scheme. They are horribly correct.
      - I have never complained of anything. I see to small matters myself.
  - id: telephone
    examples: [What's the best number for you?, Can I take a phone number?, Do you have a mobile?, Is this your landline?,
      When is a good time to ring?, May I call you back on this number?, How would you like us to contact you?,
      Would you prefer a letter or a call?]
    replies:
      - This telephone, in the hall, any morning. I have no mobile. A letter to follow would be welcome.
      - I am always in, except on Friday afternoons, when I do the flowers.
  - id: ask_landlord
    examples: [Would the landlord give you longer?, Could you ask Mr. Pruitt to reconsider?, Might the buyer keep you on as a tenant?,
      Has he offered you anything?, Would he negotiate?, Would you like us to contact the landlord?, Has the house been sold yet?,
      Could you buy the house yourself?]
    replies:
      - It is not yet sold, but his firm says vacant possession, and no discussion. I cannot buy it. You may try him, by all means.
      - He has offered nothing but a reference.
  - id: old_landlord
    examples: [What was your old landlord like?, When did his father die?, Did you get on with the previous landlord?,
      Were things different under the father?, Who owned the house before?, Did you know the old man well?,
      How did the son come to own it?, What changed when the old landlord died?]
    replies:
      - Old Mr. Pruitt was a gentleman, and I knew him well. He died last year, and it all went to the son.
      - He came for the rent himself while he could, and stayed for cake.
  - id: bring_papers
    examples: [You'll need to bring the order and some ID., Could you gather your bank statements?,
      Please have your tenancy agreement ready., They'll want proof of your income., Keep all the letters together.,
      A letter from your GP would help., Could you put your papers in a folder?, The officer will need to see the court order.]
    replies:
      - I shall have it all in a folder, with tabs. That much I can do.
      - It is the first thing that you have asked of me at which I am any good.
  - id: sheltered
    examples: [Would you consider sheltered housing?, There are retirement flats with their own front door.,
      "Some schemes have a warden, but you stay independent.", Have you thought about an almshouse?,
      Housing associations have flats for older people., There's housing set aside for over-sixties.,
      "It's independent living, not a care home.", Would a bungalow scheme interest you?]
    replies:
      - If it has my own front door, and nobody makes me sing, I would look at it.
      - I had thought that such places were all one thing. I am prepared to be corrected.
  - id: private_rent
    examples: [Could you rent privately again?, We could look at other private lets., There's a scheme that can help with deposits.,
      Some landlords work with the council., Would you take another private tenancy?, You could join the housing register.,
      You can bid for council properties., There are several options we can look at.]
    replies:
      - I would consider it. I should like somewhere that cannot be sold from under me again.
      - Put it on the list. I find that I am glad there is a list.
  - id: leonard_say
    examples: [What would Leonard say?, What would your husband want for you?, What would he tell you to do?,
      How would Leonard have handled this?, Would your husband want you to face this alone?, What do you think he'd make of it?,
      Do you think he'd blame you?, "If he were here, what would he advise?"]
    replies:
      - He would say, now then, old girl, and put the kettle on. Then he would make me ask for help.
      - He never blamed me for anything. It was very provoking.
  - id: why_not_tell
    examples: [What stops you telling people?, Why have you kept it quiet?, What do you think they would say?,
      What would it mean if people knew?, Are you worried what others will think?, What makes it so hard to tell a friend?,
      Why mustn't anyone know?, What feels shameful about it?, What's made it difficult to tell anyone?,
      What would it be like to let somebody know?, What feels so mortifying about it?]
    replies:
      - They would be sorry for me. I have been respected for a long while, and one cannot be both.
      - People suppose that one must have done something. I always supposed so.
  - id: if_friend
    examples: [What would you say to a friend in your position?, Would you think less of someone else?,
      "If a friend were in trouble, wouldn't you want to know?", You've helped plenty of people yourself., People often like to be asked.,
      Perhaps it's your turn to be helped., Your friends would want to help., Would you judge a neighbour for this?]
    replies:
      - I should be hurt if a friend had not told me. That is neatly done, and I resent it slightly.
      - I have always found it more blessed to give. It is certainly more comfortable.
  - id: neighbour_help
    examples: [Adult social care could assess your neighbour., There's support for people with memory problems.,
      Could you speak to his daughter?, He may be able to get help at home., Would you let me raise a concern for Mr. Bhatt?,
      Someone else could check on him., His GP ought to know., He needn't necessarily go into a home.]
    replies:
      - { say: "If he might be helped where he is, then I shall ring his daughter, and you may tell whom you must.", after: neighbour }
      - { say: "I should be glad to know that such help exists. I will say no more than that at present.", before: neighbour }
      - I should want it done gently.
  - id: take_with
    examples: [Could you take a cutting from the tree?, Perhaps you could take some of the soil.,
      Is there a way to bring something of the garden with you?, Could you mark leaving in some way?, Might the ashes be moved?,
      Would the vicar help you say goodbye?, You could plant something at the new place., What would you want to take with you?]
    replies:
      - Something from the garden, in a pot. I could manage a pot. I had not thought of it as allowed.
      - { say: "A cutting, and some of the earth. He would travel in that, I think. He was never fussy.", after: ashes }
      - I should like to take my leave properly, and not be hurried.
  - id: breath
    examples: [Take a moment., Let's take a slow breath., Take all the time you need., There's no hurry at all.,
      I'll wait until you're ready., That's a lot to take in., Let it sink in for a minute., We can go as slowly as you like.]
    replies:
      - Thank you. I shall just look at the barometer for a moment. There.
      - That is considerate. I am still here.
  - id: appointment
    examples: [What day would suit you?, Are you free on Wednesday?, Would tomorrow morning work?, Morning or afternoon?,
      When would be convenient?, Could you do ten o'clock?, Is there any day you can't do?, How about later this week?]
    replies:
      - Any day but Friday afternoon, and mornings are best. My diary is not crowded.
      - The sooner the better, I suppose. I never thought to say so.
  - id: advice_bodies
    examples: [Age UK could help you., Shelter have a helpline., Citizens Advice may be useful.,
      A debt adviser could look at that with you., "There's free, confidential advice available.", Would you speak to a money adviser?,
      There are people who support older tenants., An advocate could go with you.]
    replies:
      - If it is advice and not alms, I have no objection. One at a time, please.
      - Give me the number, and I shall ring it. I seem to have broken the ice.
  - id: see_doctor
    examples: [Would you talk to your GP about how you're feeling?, Your doctor should know about the strain.,
      The Samaritans are there day and night., "If those thoughts get stronger, please ring someone.",
      Would you like some emotional support?, Could you book in with the surgery?, There's a line you can ring if the nights are bad.,
      Would counselling help?]
    replies:
      - I could mention it at the surgery. And I shall keep the number by the telephone, for the nights.
      - I have never been one for talking. You may have noticed that I have not stopped.
  - id: stay_put
    examples: [Don't hand in your keys yet., Please don't leave before you've had advice., Keep paying the rent for now.,
      Don't sign anything from the landlord., Ring us if a bailiff's notice comes., Open any new letters straight away.,
      Let us know if anything changes., Don't move out with nowhere to go.]
    replies:
      - Very well. I have written that down, and I shall do as you say.
      - I am good at following a procedure, once I am told that there is one.
  - id: no_fault_law
    examples: [The law lets a landlord take the house back to sell., Paying the rent doesn't protect you from this kind of order.,
      It's called a no-fault eviction., He doesn't have to show you did anything wrong., A verbal promise isn't enough in law.,
      The court had no choice once the paperwork was right., Your age doesn't stop the order.,
      A possession order means the court has given him the house back.]
    replies:
      - So one may do everything properly and be put out all the same. I had thought better of the law.
      - I follow it. I do not admire it, but I follow it.
  - id: sorry_news
    examples: [I'm sorry it isn't better news., I wish I could tell you something different., I'm so sorry this is happening to you.,
      I know that's not what you wanted to hear., I'm sorry to be the one to tell you., I wish I could change it.,
      This must come as a shock., I know this is a blow.]
    replies:
      - I believe that you are sorry. It cannot be pleasant at your end either.
      - It is less of a shock than I should like. I had been not knowing it for some weeks.
  - id: angry
    examples: [What makes you angriest?, Who are you angry with?, What feels so outrageous?, Do you feel badly treated?,
      How do you feel towards the landlord?, "What do you mean, like a squatter?", What has upset you most about how it was done?,
      Do you feel insulted?]
    replies:
      - That it was done by post. Nineteen years, and he could not walk up the path.
      - I am referred to throughout as the defendant. I have never so much as kept a library book.
  - id: glad_rang
    examples: [You did the right thing by ringing., I'm glad you called., It took courage to pick up the phone.,
      You've come to the right place., You're not wasting my time., This is what we're here for., It's not too late to get help.,
      Thank you for telling me all this.]
    replies:
      - That is kind. I had my hat on for an hour before I dialled.
      - I am glad that somebody thinks so. It felt like giving myself up.
  - id: not_alone
    examples: [You don't have to face this alone., I'm here to help., We'll go through it together.,
      I want to help you with what comes next., We'll take it one step at a time., I'm listening., There are things we can do.,
      Let's focus on what we can do.]
    replies:
      - Thank you. One thing at a time, then, and in order, if you please.
      - It is some while since anybody said we to me.
  - id: coped_before
    examples: [How have you got through hard times before?, What helped when Leonard died?, Where do you find your strength?,
      You've come through a lot in your life., What's helped you cope so far?, You sound very resilient.,
      How have you managed these past weeks?, What usually steadies you?]
    replies:
      - I make a list, and do the first thing on it. When Leonard died, the first thing was, get up.
      - Routine, chiefly. One winds the clock, whatever is behind it.
  - id: taken_in
    examples: [Does that make sense?, What have you understood from what I've said?, Can you tell me back what happens next?,
      Is that clear so far?, Would you like me to go over it again?, Have I explained that properly?,
      What will you take away from this call?, Are you following me?]
    replies:
      - { say: "I follow your words perfectly. It is believing them that takes the time.", before: open_letters }
      - { say: "I must leave, the date is the 28th, and any bailiff would give notice. I have it down.", after: open_letters, before: assessment }
      - { say: "I must leave, nothing is promised, and I am to be assessed. I believe that is a true record.", after: assessment }
      - You have been quite clear, thank you.
  - id: feel_now
    examples: [How do you feel now you've read them?, How are you feeling after hearing that?, What's going through your mind now?,
      How does that sit with you?, Is it a relief to know?, What was it like to say that aloud?, Do you feel any steadier?,
      How does that sound to you?]
    replies:
      - { say: "Rather hollow, but steadier. It is less tiring than pretending.", in: [listening, open] }
      - { say: "Somewhat winded, if you must know.", in: [frantic, hostile, guarded] }
      - As one does after the dentist. It is out, and I keep feeling the place.
  - id: after_call
    examples: [What will you do after this call?, What are your plans for the rest of today?, Will you be all right when we hang up?,
      What's your next step?, Will you be okay this afternoon?, What will you do first?, Is there something nice you can do today?,
      How will you spend the day?]
    replies:
      - I shall be all right. I shall make a pot of tea, and then a list.
      - I shall change out of these shoes, and go and stand in the garden.
  - id: questions
    examples: [Do you have any questions for me?, Is there anything you'd like me to explain?, What would you like to know?,
      Is there anything you want to ask?, What information would help?, Is anything unclear?, What would you like me to go through first?,
      Have I answered everything?]
    replies:
      - I should like to know what happens, in what order, and what is required of me.
      - Only whether it is always as quick as this. But I suppose that it has not been quick.
  - id: ask_ok
    examples: [May I ask you a few questions?, Could I take some details?, Would you mind a personal question?,
      I need to ask about your circumstances., Is it all right if I ask something delicate?, Can I ask you something directly?,
      Some of these questions may feel intrusive., Might I check a few things?]
    replies:
      - You may. I have asked a good many such questions myself, from the other chair.
      - Ask it plainly, and I shall either answer or say that I shan't.
  - id: anything_else
    examples: [Is there anything else I should know?, Is something else troubling you?, Is there more to it?, What else is on your mind?,
      Have I missed anything important?, Is there anything else I can help with?, Is there something you haven't said?,
      Anything more you'd like to tell me?]
    replies:
      - There are one or two things that do not go on a form. I have perhaps alluded to them.
      - I do not come at things directly. You must stop me when I say something odd.
  - id: your_choice
    examples: [It's entirely your decision., You needn't answer if you'd rather not., Nothing will be done without your agreement.,
      We can come back to that., You're still in charge., You don't have to decide today., I won't press you., Only if you feel ready.]
    replies:
      - Thank you. It is some time since anything was up to me.
      - That is civil. I am more likely to do a thing when I need not.
  - id: fresh_start
    examples: [It could be a fresh start., You might like somewhere new., It's only bricks and mortar., Somewhere smaller may be easier.,
      Things often work out for the best., Try to stay positive., Home is wherever you make it., At least you have some time.]
    replies:
      - I dare say. I should be obliged if I might mind about this one first.
      - I am not yet ready for the bright side. Kindly keep it for me.
  - id: complaint
    examples: [Would you like to make a complaint?, You could write to your MP., Your councillor might take it up.,
      Do you want to speak to my manager?, You can complain if you're unhappy., You could go to the ombudsman.,
      Would you like my supervisor?, You could tell the local paper.]
    replies:
      - If it will not keep me in the house, I shall save the stamp.
      - I have no wish to make a noise. I only wanted somebody to put it right.
  - id: eligibility
    examples: [Are you a British citizen?, Have you always lived in the borough?, Do you own any other property?,
      Have you ever been a council tenant?, Have you applied to us before?, Are you on the housing register already?,
      Do you have a local connection?, Have you been in touch with the council before?]
    replies:
      - I am British, I have lived in this town for fifty years, I own no property, and I have never applied to you for anything.
      - My only dealings with the council have concerned the bins.
  - id: drink
    examples: [Do you drink at all?, Have you been drinking?, Do you take anything to help you cope?, Any problems with alcohol or drugs?,
      Do you smoke?, Are you having a drink to get to sleep?, Do you have any addictions?, Have you had a sherry this morning?]
    replies:
      - I neither drink nor smoke, nor anything else. I begin to see that it was an oversight.
      - Tea, and that is the extent of it.
  - id: hearing
    examples: [Was there a court hearing?, Did a judge hear the case?, Which court made the order?, Do you have the claim number?,
      Is there a reference on the letter?, Does it have a court stamp?, Have you got the order in front of you?, Who signed the order?]
    replies:
      - I have it here. It is from the county court, with a seal and a long number. It seems to have been decided upon the papers.
      - It is signed by nobody. A district judge is mentioned.
  - id: refuse_to_go
    examples: [What would happen if you stayed?, Are you thinking of refusing to leave?, Staying on could add court costs.,
      Ignoring it won't make it go away., It's safer to plan for the 28th., We need to start preparing now., There isn't much time.,
      It's better to act before the date.]
    replies:
      - I shall not chain myself to anything. If it must be faced, I would rather be ready than be fetched.
      - I have tried ignoring it. I cannot recommend the method.
  - id: how_tell
    examples: [What might you say to her?, How would you begin that conversation?, Would it help to practise the words?,
      Would it be easier to write a note?, You could simply say you need some help., When could you ring her?,
      You needn't tell her everything., How might you break it to them?]
    replies:
      - I suppose that I should say, I have had some bad news about the house. After that it would have to come out by itself.
      - I should make a note first, and ring before I could improve it.
lines:
  asides:
    - I am wandering from the agenda.
    - This is not strictly relevant.
    - I shall put this under any other business.
    - Forgive an old woman a digression.
    - I had not meant to mention this.
  nods: [Quite., Correct., That is about the size of it.]
  invites:
    - Perhaps you would enlarge on that.
    - Up to a point. What had you in mind?
  forgives:
    - Handsomely said. We shall strike it out.
    - Never mind. I once sent the bishop the wrong letter.
  puzzled: [I think we must have a crossed line., Is that on your form?]
  asksMeaning:
    - I should not like to take that down wrongly. What did you mean?
  withdraws: [Quite. I have been forward., I shall not detain you with it.]
  wrongName: [You have somebody else's file open.]
  insists:
    - I asked you a question, and I noticed where you went instead.
    - That was not an answer. I have typed enough of those to know.
  tests: ["Would you read that back to me, please?"]
  noMore:
    - That concludes the item.
    - I have said all that I care to on that head.
  silence:
    - Are you there, or have I been put on to the music?
    - I shall wait. I am told that it is a virtue.
  windDown: [I must not keep you much longer. I am a little tired.]
  agreed: [Thank you. I have made a note.]
  denied: [No. I see. I have made a note.]
  acknowledges:
    - That is a part of it.
    - Something of the sort.
    - You are not far off.
ownFeelings:
  anger: [I am extremely angry. I was taught to do it quietly.]
  shame:
    - I am ashamed. I cross the road from people I have known for years.
  fear: [I am frightened. It is a most undignified sensation.]
reactions:
  reflection:
    - That is correct in every particular.
    - Yes. It is a relief not to have to say it twice.
    - You have the sense of it exactly.
  emotion_label:
    - I am afraid so. One tries not to give way.
    - That is perceptive, and slightly impertinent. Yes.
  open_question:
    - I should want notice of that question.
    - I had my remarks written out, and that is not among them.
  closed_question:
    - I could not swear to it either way.
    - I should have to look that up.
  affirmation:
    - One was not given the option of going to pieces.
    - That is civil of you.
  introduction:
    - Good morning. I am writing that down.
    - How do you do. It is something to have reached a person.
  apology: [You did not do it. But thank you.]
  directive: ["I took dictation for thirty years, and I have retired."]
  dismissal: ["It is only my home, of course."]
  threat: [I have been threatened by a court. You will have to do better.]
  brushed_past:
    - I have just told you something that I have told nobody, and you have moved to the next item.
    - I see. That was not on the form, so we pass on.
    - You might have paused there. It cost me something to say.
  pressing:
    - You have already asked me that.
    - I heard you the first time.
    - Kindly do not press me.
  shaming:
    - I am quite able to reproach myself, thank you.
    - That was unkind, and I think you know it.
  insult: [I have not been addressed so in seventy-eight years.]
  i_message:
    - It is good of you to mind. I had not expected it of the council.
    - Thank you. I am not used to being a cause of concern.
  proposal:
    - I shall take that under consideration.
    - Possibly. I should like to think before I am committed.
  encourager:
    - I am coming to it. One has to go round by the road.
    - Bear with me. I am not practised at this.
  repetition: [You have said that. I have it down twice.]
  time_pressure: [I am aware of the time. I have thought of little else.]
  interruption: [I had not finished.]
  fourth_wall: [I do not follow you. I am speaking of my house.]
gists:
  remark: [I dare say., That is noted., So I understand.]
  sympathy:
    - It has been a trying autumn.
    - Please do not be too kind. I shall not get through it.
  perspective: [I am a little old for fresh starts.]
  procedure:
    - Thank you. I have that down.
    - I follow. It is a great deal of machinery for one old woman.
  news: [I see. I shall need a moment to file that.]
  ask_leave: [You may ask. I may not answer.]
  no_hurry: [That is considerate. The last office timed me.]
stances:
  frantic:
    lines:
      - They shall have to carry me out!
      - This is my home! It is my home!
      - I cannot get my breath.
      - I will not be disposed of!
      - Nineteen years!
    rising: [Really!, "No. No, I will not."]
  hostile:
    lines:
      - I should like the name of your superior.
      - I am not a case. I am a ratepayer.
      - You need not use that soothing voice.
      - I was dealing with officials before you were born.
      - I did not ring to be managed.
    rising: [I beg your pardon., Indeed?]
    settling: [Forgive me. That was sharp., Well.]
  guarded:
    lines:
      - Pray continue.
      - I am taking this down, you know.
      - I have not yet formed a view of you.
      - I am not in the habit of ringing people up.
      - I had expected this to take two minutes.
    settling: [Very well., I will say this.]
  listening:
    lines:
      - You have a sensible manner.
      - I am attending.
      - It is a strain, keeping up a front in one's own hall.
      - I would sooner know the worst.
      - I have put down my pencil.
    settling: [Between ourselves., I confess.]
  open:
    lines:
      - You have been frank, and I am grateful.
      - I find I can think about it, now that it has been said.
      - I have started again before. I had forgotten that.
      - You would have done well in a school office.
      - I believe I could eat something.
    settling: ["Well, there it is.", Do you know?]
