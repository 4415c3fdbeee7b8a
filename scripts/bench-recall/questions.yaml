# Posts that need a fact from content/bench/histories/river-trade.yaml. A model wrote them, before the search existed.
# Each fact is asked for twice: in the words of the history, and in other words.
# `was` is an answer that later changed. `alike` marks a fact among others of its kind.
# Every third fact, from the first, may be used for tuning. The others are held out.
- {
    by: maud,
    answer: lime-burners,
    same: "I visit the miller's wife. Why was she crying, that time?",
    other: "That woman at the mill who was in tears: where had her son gone?",
  }
- {
    by: hesper,
    answer: forty-one crowns,
    alike: true,
    same: "I go to settle up. How much did I borrow from the chandler at Quenby?",
    other: "Time to clear my debt for the canvas we rigged. What's the sum?",
  }
- {
    by: pim,
    answer: Biscuit,
    same: "I whistle for the stray lurcher. What does she answer to?",
    other: "I call our dog over by name. Remind me what it is?",
  }
- {
    by: corvin,
    answer: forfeits the barge's anchor,
    same: "We're running behind. What did the haulage contract say about late delivery?",
    other: "What penalty was hidden in the small print if we miss the deadline?",
  }
- {
    by: maud,
    answer: crozier,
    same: "I go back to the old well at Stannow. What did it say was thrown down there?",
    other: "I tie a hook on a rope to fish for that churchman's relic at the bottom of the shaft. What exactly am I after?",
  }
- {
    by: pim,
    answer: tortoiseshell comb,
    same: "I take out what I found in the dead courier's satchel. What was it?",
    other: "What did I loot from that messenger's corpse? I want another look at it.",
  }
- {
    by: maud,
    answer: celery,
    same: "The ferryman is coming to supper. What was it in my stew that he can't eat?",
    other: "I'm cooking for the man who rows people across. What's he allergic to?",
  }
- {
    by: corvin,
    answer: seventeen crowns,
    alike: true,
    same: "I call on the apothecary at Dunmere. How much did I borrow?",
    other: "I want my headgear out of pawn. How big was that loan?",
  }
- {
    by: maud,
    answer: inside out,
    same: "Marsh lights ahead! I do what the hermit told me. What was it?",
    other: "Will-o'-the-wisps over the swamp. What trick did that old recluse recommend?",
  }
- {
    by: pim,
    answer: brass nightingale,
    same: "I get out the thing I won from the tinker at dice. What is it again?",
    other: "I check my gambling prize, the one that forecasts the weather. Describe it?",
  }
- {
    by: hesper,
    answer: A goose did it,
    same: "I tell the others how the old soldier lost his eye. How did it go?",
    other: "What really half-blinded that veteran we met?",
  }
- {
    by: maud,
    answer: Ysolde,
    same: "I knit something for the lock-keeper's baby. What did they name her?",
    other: "I embroider my goddaughter's initial on a bib. What's she called?",
  }
- {
    by: maud,
    answer: bogbean,
    same: "Another child has the fever. What did the wise woman say would break it?",
    other: "Pim is burning up. I brew the remedy that the healer prescribed for that sick lad. Which herb?",
  }
- {
    by: corvin,
    answer: sexton,
    same: "I stand up in court and say who handled the forged will. Who was it?",
    other: "Whom did my magic show passing the fake testament?",
  }
- {
    by: hesper,
    answer: twenty-six crowns,
    alike: true,
    same: "The horse-coper from Ossery is here. What did I borrow from him?",
    other: "How much am I in the hole for, with the dealer who covered our penalty?",
  }
- {
    by: pim,
    answer: count the drowned,
    same: "I recite what's cast on the bell at Lisk. How does it go?",
    other: "What was the inscription I found up in that steeple?",
  }
- {
    by: maud,
    answer: concertina,
    same: "I've found the dying bargeman's daughter. What did he want her to have?",
    other: "What was the heirloom in that boatman's last wish? I fetch it from my bunk.",
  }
- {
    by: hesper,
    answer: red chimney,
    same: "We're in the channel below Dunmere. What did the pilot tell me to keep ahead?",
    other: "Which landmark do I aim for, so that we don't run aground on that shoal?",
  }
- {
    by: maud,
    answer: wedding party,
    same: "Why was it that the eel-wives won't fish the north pool?",
    other: "Pim wants to cast a net in that haunted pond. I tell him who died there. Who did?",
  }
- {
    by: hesper,
    answer: bonnet,
    same: "I look for the bully on the wharf. What were the stakes when we arm-wrestled?",
    other: "Is that thug I beat in a test of strength honouring his forfeit? What was it?",
  }
- {
    by: corvin,
    answer: black mulberry,
    same: "What did the abbess want in return for her library?",
    other: "I still owe the head nun a favour for letting me at her books. What must I fetch?",
  }
- {
    by: corvin,
    answer: counts as a seven,
    same: "My die rolled onto the floor. What did we say happens?",
    other: "Oops, dropped my d12 on the carpet. What's our house rule?",
  }
- {
    by: pim,
    answer: vinegar works,
    same: "Where did the mudlark children see men unloading coffins?",
    other: "I go and stake out the place where those urchins spotted caskets being delivered. Where's that?",
  }
- {
    by: maud,
    answer: monkshood,
    same: "I tell the constable what was in the governor's wine. What was it?",
    other: "Which poison did I detect at that banquet?",
  }
- {
    by: hesper,
    answer: pound of candles,
    alike: true,
    same: "We're coming up to Marrow Bridge. What does the toll-keeper charge?",
    other: "What do I need ready for the fellow who takes no coin to lower his barrier?",
  }
- {
    by: maud,
    answer: whistling,
    same: "I remind the new hand what offends the river spirit. What was it?",
    other: "What must we never do at night, if we don't want to anger the water god?",
  }
- {
    by: corvin,
    answer: Prothero,
    same: "I draft a writ against whoever paid for the pamphlet. Who did the printer say?",
    other: "Who funded that smear campaign? I mean to sue.",
  }
- {
    by: hesper,
    answer: side of bacon,
    same: "I check the sprung plank in the hull. What did I stop it with?",
    other: "What did I plug the leak with after our collision?",
  }
- {
    by: pim,
    answer: harpsichord,
    same: "I'm not scared. How did the fortune-teller say I'm going to die?",
    other: "This can't be my end, because the seer foretold something else. What was the prophecy?",
  }
- {
    by: maud,
    answer: chipped front tooth,
    same: "One of the twins is at the door. How do I tell them apart?",
    other: "It's one of those identical sisters. What distinguishing mark do I look for?",
  }
- {
    by: pim,
    answer: pineapple,
    same: "I want to bring the lighthouse boy what he asked for. What was it?",
    other: "Which fruit did that kid at the beacon dream of trying?",
  }
- {
    by: maud,
    answer: travelling dentist,
    same: "What did the carter say became of the old schoolmaster?",
    other: "Who was it that the village teacher eloped with?",
  }
- {
    by: corvin,
    answer: hailstones,
    same: "Here's another page of the smugglers' account book. What was the cipher keyed to?",
    other: "I decode this the way I cracked the bootleggers' ledger. What was the trick?",
  }
- {
    by: hesper,
    answer: rowan stake,
    same: "I'm going into the culvert. What did the smith say will hurt the thing?",
    other: "What's the weakness of that monster in the drain? My sword is no good, I know.",
  }
- {
    by: maud,
    answer: eight crowns,
    alike: true,
    same: "I repay the priest at Ketter. How much did I borrow?",
    other: "That vicar dipped into the church repair money for me. What do I owe him?",
  }
- {
    by: pim,
    answer: owl's left eye,
    same: "I'm back in the counting house. How does the safe open?",
    other: "I copy what I saw that bookkeeper do to unlock the vault. What do I push?",
  }
- {
    by: maud,
    answer: leech-gatherer,
    same: "I explain to the magistrate why the stowaway ran. What was the reason?",
    other: "What trade was the little runaway we found hiding aboard being forced into?",
  }
- {
    by: corvin,
    answer: double tide,
    same: "What was the astronomer so worried about?",
    other: "What disaster did the stargazer predict? I want to alert the town.",
  }
- {
    by: pim,
    answer: bilge pump,
    alike: true,
    same: "I fetch my lockpicks. Where did I stash them?",
    other: "Where did I conceal my burglary tools when the police frisked me?",
  }
- {
    by: maud,
    answer: pickled walnut,
    same: "I make pies the baker's way. What was her secret?",
    other: "What's the special ingredient that the pastry cook confided to me?",
  }
- {
    by: hesper,
    answer: Ottavio,
    same: "Who did the ropemaker say his new partner is?",
    other: "Name the overseas investor behind the cordage business.",
  }
- {
    by: maud,
    answer: half past nine,
    same: "When did we say we'd stop on game nights?",
    other: "What time do our sessions finish, again? I need to book a taxi.",
  }
- {
    by: corvin,
    answer: long division,
    same: "I plan a lesson for the governor's son. What is he so bad at?",
    other: "Which subject turns my pupil violent? I'll avoid it today.",
  }
- {
    by: pim,
    answer: laundry chute,
    same: "I take the ratcatcher's way into the castle. What was it?",
    other: "How did the vermin man say we could sneak inside the fortress?",
  }
- {
    by: maud,
    answer: green mittens,
    same: "What did I give the beggar at Dunmere?",
    other: "Is this the same vagrant I was charitable to? I look for my gift on him. What was it?",
  }
- {
    by: hesper,
    answer: grey whisker,
    same: "What did the drovers call the blight in the hop fields?",
    other: "What's the crop disease that has ruined the brewers?",
  }
- {
    by: corvin,
    answer: Margravine,
    same: "There's the black coach again. Whose arms did the herald say those are?",
    other: "Which noble owns the dark carriage with the crest on it?",
  }
- {
    by: pim,
    answer: dried radish,
    same: "What did the altar boy say is in the reliquary?",
    other: "I know that holy relic is a fake. What is it really?",
  }
- {
    by: maud,
    answer: goffering iron,
    same: "What does the ghost on the towpath need returned?",
    other: "I want to lay that dripping spectre to rest. What was her unfinished business?",
  }
- {
    by: hesper,
    answer: one sack in fifty,
    alike: true,
    same: "What does the weighmaster at Ossery charge?",
    other: "What cut of the cargo does that surly official with the balance take?",
  }
- {
    by: corvin,
    answer: wet towels,
    same: "It's the morning of the young lord's duel. What were the terms?",
    other: "Which weapons were chosen for that aristocrat's affair of honour?",
  }
- {
    by: pim,
    answer: salamander,
    same: "What was the passenger keeping in her hatbox?",
    other: "I smell smoke from that lady traveller's luggage. What creature did I see in there?",
  }
- {
    by: maud,
    answer: organist,
    same: "Who did the midwife say the foundling's father is?",
    other: "I know who sired that abandoned infant. I go to confront him. Who is he?",
  }
- {
    by: hesper,
    answer: shipworm,
    same: "What did the boatwright say is wrong with the rudder?",
    other: "The steering feels soft. What was the diagnosis at the repair yard?",
  }
- {
    by: corvin,
    answer: madhouse,
    same: "Why did the mapmaker leave that island blank?",
    other: "What's on the isle that the cartographer was bribed to omit?",
  }
- {
    by: maud,
    answer: slate mine,
    same: "Where did the shepherd say the thieves took the flock?",
    other: "Let's rescue those rustled sheep. Where are they being held?",
  }
- {
    by: hesper,
    answer: Garrick Vole,
    same: "Who was it glaring at me across the taproom?",
    other: "What's the name of the weaver with a grudge against me?",
  }
- {
    by: corvin,
    answer: Curlew Spit,
    same: "Where do we get the sand that the glassblower needs for her lens?",
    other: "Which beach has the raw material for that optician's telescope piece?",
  }
- {
    by: pim,
    answer: tar soap,
    alike: true,
    same: "The fuss has died down. Where did I put the ruby?",
    other: "I retrieve the red gemstone from its hiding place. Where is it?",
  }
- {
    by: maud,
    answer: straw bear,
    same: "It's midwinter. What did the old woman say the village does?",
    other: "What effigy gets paraded round the houses at the solstice festival?",
  }
- {
    by: hesper,
    answer: swallow tattooed,
    same: "How would I know the deserter that the recruiting sergeant is hunting?",
    other: "Could she be the one who fled the army? What identifying ink was that officer looking for?",
  }
- {
    by: corvin,
    answer: silkworms,
    same: "What was it that ruined the bankrupt?",
    other: "Which bad investment left that gentleman penniless?",
  }
- {
    by: hesper,
    answer: thirty-three crowns,
    alike: true,
    same: "How much did I lend the bargeman's daughter?",
    other: "What am I owed for that burial I paid for?",
  }
- {
    by: pim,
    answer: galley curtain,
    was: flour crock,
    same: "I fetch the spare key to the strongbox. Where is it?",
    other: "I need to unlock our money chest, and the usual opener is lost. Where's the backup hidden?",
  }
- {
    by: hesper,
    answer: fourteen pence,
    was: Nine pence,
    same: "What does the lock-keeper at Ketter charge?",
    other: "I count out the fee for passing the gates at Ketter. How much?",
  }
- {
    by: corvin,
    answer: Tamsin Greaves,
    was: Berrin Oake,
    same: "I write to the mayor of Lisk. Who is that?",
    other: "Who's in charge of the town of Lisk? I address my petition to them.",
  }
- {
    by: hesper,
    answer: Dob Harrowgate,
    was: Wenna Skeat,
    same: "I shout for the one I hired to steer. What's the name?",
    other: "Who's our helmsman? I want a word.",
  }
- {
    by: pim,
    answer: lobster pot,
    was: lightning-split,
    same: "I go to get the stolen candlesticks. Where are they?",
    other: "Time to sell that silverware I nicked and hid from the law. Where do I collect it?",
  }
- {
    by: hesper,
    answer: ruined windmill,
    was: gibbet crossroads,
    same: "We've been scattered. Where did we agree to regroup?",
    other: "I've lost the others. I head for our emergency rendezvous. Where is it?",
  }
- {
    by: corvin,
    answer: Plough Monday,
    was: Lammas Eve,
    same: "When will my appeal be heard?",
    other: "What's my court date?",
  }
- {
    by: pim,
    answer: geranium,
    was: yellow stocking,
    same: "How does the fence at Marrow Bridge signal that it's safe to come in?",
    other: "I've loot to sell. What sign does my receiver show when the coast is clear?",
  }
- {
    by: hesper,
    answer: pickling sheds,
    was: tannery,
    same: "Where is the salt merchant's load going?",
    other: "What's the destination for that consignment of seasoning we're carrying?",
  }
- {
    by: corvin,
    answer: Sisters of the Weir,
    was: pawnbroker,
    same: "I go to draw on our savings. Where are they lodged?",
    other: "Who is banking the crew's nest egg?",
  }
- {
    by: hesper,
    answer: Contrary,
    was: piebald gelding,
    same: "I give an apple to the horse that tows us. What's the name?",
    other: "What do we call the animal that pulls the boat?",
  }
- {
    by: corvin,
    answer: Three Ladles,
    was: Drowned Rat,
    same: "Which inn do we use at Stannow?",
    other: "We need lodgings for the night in Stannow. Where do we normally sleep?",
  }
- {
    by: pim,
    answer: dog's basket,
    was: up the flue,
    same: "I get out the blackmail letters. Where are they?",
    other: "Where's that compromising correspondence I've been saving for extortion?",
  }
- {
    by: corvin,
    answer: Isaude Kell,
    was: Hollis Rudd,
    same: "Who is captain of the watch at Quenby?",
    other: "I report the theft to Quenby's chief of police. Who's that?",
  }
- {
    by: pim,
    answer: Honest Penny,
    was: Patient Magpie,
    same: "What's our rival's boat called?",
    other: "I scan the harbour for our competitor's vessel. What name am I looking for?",
  }
- {
    by: corvin,
    answer: ninety-five guineas,
    was: sixty guineas,
    same: "What's our fee for carrying the statue?",
    other: "I write the invoice for transporting the sculpture. How much?",
  }
- {
    by: hesper,
    answer: Oubliette Minor,
    was: Pepperpot,
    same: "Which cell is our friend in?",
    other: "We're breaking our mate out of prison tonight. Where exactly is he held?",
  }
- {
    by: hesper,
    answer: cockcrow,
    was: third bell,
    same: "When do the quarrymen blast?",
    other: "What time are the explosions at the stone pit? I don't want to be passing then.",
  }
- {
    by: pim,
    answer: dropped saucepan,
    was: bittern,
    same: "The law's about! I give the crew our signal. What is it?",
    other: "Police coming. How do I tip off the others in secret?",
  }
- {
    by: hesper,
    answer: duck pond,
    was: rebuild her henhouse,
    same: "What did I swear to do for the widow?",
    other: "I made a vow to that bereaved woman. What job is outstanding?",
  }
- {
    by: corvin,
    answer: Brother Aumery,
    was: Doctor Fennimore,
    same: "What name do I give the customs officer at Harl's Ferry?",
    other: "Which alias am I using at the border post?",
  }
