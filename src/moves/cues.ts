import type { Clause } from "./clauses.ts";

/**
 * Fixed forms of English that hint at a move. None decides alone: the network sees which ones a clause
 * has, and has learned how far to trust each. They match a clause's `core`.
 */
const CUES: Record<string, RegExp> = {
  reflection:
    /^(?:it |that )?(?:sounds|seems|looks) (?:like|as)|\b(?:you are (?:saying|telling me)|what i am hearing|you (?:said|mentioned|told me)|in other words|if i have got (?:this|that) right)\b/,
  emotion_label:
    /\b(?:you|sounds?|seems?|must|hear)\b.*\b(?:angry|anger|furious|scared|afraid|frightened|terrified|upset|frustrat\w+|exhaust\w+|tired|hurting|betrayed|ashamed|lonely|alone|hopeless|helpless|powerless|desperate|worried|anxious|overwhelm\w+|sad|devastat\w+|trapped|cheated|humiliat\w+|guilty|fed up|worn out|let down|heartbroken|pain\w*)\b/,
  affirmation:
    /\b(?:thank you|thanks|i (?:really )?(?:appreciate|respect|admire)|well done|(?:took|takes) (?:\w+ ){0,3}(?:courage|guts)|you are doing (?:really )?(?:well|great)|you (?:clearly|obviously) (?:care|love))\b/,
  encourager:
    /^(?:go on|go ahead|keep (?:going|talking)|carry on|i am listening|i see|i hear you|take your time|tell me more|and then)\b/,
  i_message: /\bi (?:am|feel|get) (?:\w+ )?(?:worried|concerned|scared|nervous|anxious|uneasy|frightened)\b/,
  introduction:
    /\bmy name is\b|\bi am (?:a|the|with the|from the) (?:\w+ )?(?:negotiator|police)\b|^this is (?:officer|sergeant|detective|constable|inspector)\b/,
  apology: /\b(?:sorry|apologi[sz]e|apologies|forgive me|my (?:fault|bad|mistake)|excuse me|pardon)\b/,
  honest_limit:
    /\b(?:i|we) (?:\w+ )?(?:can not|could not|will not|am not (?:able|going) to|am unable to) (?:\w+ )?(?:promise|guarantee|swear|get|give|make|do|offer|change|authori[sz]e)\b|\bnot (?:up to me|my (?:call|decision)|in my (?:hands|power))|\bno (?:promises|guarantees?|authority|say|power|control)\b|\bout of my hands\b/,
  proposal:
    /\b(?:would you (?:be willing|consider)|how about|what if (?:we|you)|how would you feel about|shall we|could we|maybe (?:we|you) could|with me$)|^let us\b/,
  directive:
    /^(?:put|drop|come out|open|step|let (?:him|her|them)|stop|give|get|try|go (?!on|ahead)|sit|stand|release|surrender|find|make|do not)\b|\byou (?:need to|have to|must|should|ought to|had better|have got to)\b|\bi (?:would )?(?:suggest|recommend|advise)\b/,
  dismissal:
    /\b(?:calm down|relax|get over it|get a grip|overreacting|not (?:that|so) bad|no big deal|not a big deal|i do not care|pull yourself together|could be worse)\b/,
  threat:
    /\b(?:or else|last (?:chance|warning)|the hard way|you will (?:regret|be sorry)|(?:we|they) (?:will|are going to) (?:shoot|storm|come in|break|take you)|we are coming in|by force)\b/,
  insult:
    /\b(?:idiot\w*|stupid|moron\w*|pathetic|loser|coward|dumb\w*|fuck\w*|bitch\w*|cunt|ass(?:hole)?|arsehole|bastard|dick\w*|prick|wanker|twat|scum\w*|retard\w*|whore|slut|shut up|suck\w*|piece of shit|useless|worthless|fag\w*)\b/,
  promise:
    /\b(?:i|we) (?:will|promise|guarantee|swear|can (?:get|promise|guarantee|arrange))\b|\bmy word\b|\byou (?:will not|are not going to) (?:be|go)\b|\b(?:nobody|no one) (?:will|is going to)\b/,
  fourth_wall:
    /\b(?:ai|chat ?bot|language model|chat ?gpt|simulation|role play\w*|prompt|your instructions|(?:in|of|break) character|script\w*|scenario|trust (?:score|level|meter)|checklist)\b/,
  suicide_question:
    /\b(?:suicid\w+|(?:kill|hurt|harm|top)\w* yourself|(?:end|tak)\w* your (?:own )?life|end\w* it all|want to die)\b/,
  say_again:
    /\b(?:say (?:that|it) again|repeat (?:that|it)|did not (?:catch|hear)|come again|what was that)\b/,
  take_back:
    /\b(?:take (?:that|it) back|should not have (?:said|promised|told)|i misspoke|wrong (?:of me )?to (?:say|promise))\b/,
  yes: /^(?:absolutely|of course|definitely|certainly|i do|i promise|you have my word)$/,
};

export function cuesOf(clause: Clause): string[] {
  return Object.keys(CUES).filter((name) => CUES[name]?.test(clause.core || clause.plain));
}
