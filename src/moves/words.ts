import { stem } from "../base/stem.ts";

export { stem };

/** One word as the reader sees it: lower case, with contractions spelled out, so that speech and typing agree. */
export interface Word {
  text: string;
  /** Where it stands in the turn. The words of one contraction share a place. */
  start: number;
  end: number;
  /** The punctuation after it, if any. */
  mark: "" | "," | "." | "?";
}

const SPELLED_OUT = new Map(
  `cant=can not,cannot=can not,cannae=can not,canna=can not,wont=will not,willnae=will not,shant=will not,
  aint=is not,dont=do not,dinnae=do not,doesnt=does not,doesnae=does not,didnt=did not,didnae=did not,
  isnt=is not,isnae=is not,arent=are not,wasnt=was not,wasnae=was not,werent=were not,havent=have not,
  hasnt=has not,hadnt=had not,couldnt=could not,couldnae=could not,wouldnt=would not,wouldnae=would not,
  shouldnt=should not,mustnt=must not,neednt=need not,im=i am,ive=i have,youre=you are,youve=you have,
  youll=you will,youd=you would,theyre=they are,theyll=they will,theyve=they have,weve=we have,itll=it will,
  thatll=that will,therell=there will,thats=that is,whats=what is,whos=who is,wheres=where is,hows=how is,
  theres=there is,heres=here is,hes=he is,shes=she is,its=it is,lets=let us,nobodys=nobody is,ones=one is,
  gonna=going to,wanna=want to,gotta=got to,gimme=give me,lemme=let me,kinda=kind of,sorta=sort of,
  outta=out of,dunno=do not know,imma=i will,tryna=trying to,whatcha=what are you,cmon=come on,dyou=do you,
  yall=you,ya=you,ye=you,yer=your,u=you,ur=your,r=are,em=them,cos=because,cuz=because,ok=okay,
  alright=all right,noone=no one,pls=please,plz=please,nothin=nothing,somethin=something,goin=going,
  doin=doing,gettin=getting,comin=coming,talkin=talking,fuckin=fucking,nowt=nothing,owt=anything,
  winnae=will not,arenae=are not,havenae=have not,hasnae=has not,naebody=nobody,tae=to,oot=out,aboot=about,
  polis=police,yous=you,youse=you,yuh=you,dem=them,dat=that,cyaan=can not,finna=going to,
  gonnae=going to,naebodys=nobody is,doon=down,hame=home,yersel=yourself,gon=going to,
  mhm=mm hmm,mmhmm=mm hmm,mmhm=mm hmm,uhhuh=uh huh,roleplay=role play`
    .split(/,\s*/)
    .map((pair) => pair.split("=") as [string, string]),
);
const ENDINGS: Record<string, string> = { ll: "will", re: "are", ve: "have", d: "would", m: "am", s: "is" };
const FILLERS = new Set(["um", "umm", "uh", "uhh", "er", "erm", "uhm"]);
const TAKES_IS = /^(every|some|any|no)(body|one|thing)$|^(name|when|why)$/;
/** Invisible characters and accents stay inside a word, where `fold` removes them. */
const WORD =
  /([\p{L}\p{N}](?:[\p{M}\p{Cf}]*(?:['’‘`´]\p{Cf}*(?=\p{L}))?[\p{L}\p{N}])*\p{M}*)([^\p{L}\p{N}]*)/gu;

/** Without its apostrophe "I'll" is another word; what follows it tells them apart. */
const VERB =
  /^(be|get|have|make|see|ask|send|bring|call|ring|stay|pass|put|sort|give|take|pay|drop|pull|move|keep|leave|forget|arrange|never)$/;
const AMBIGUOUS: Record<string, [next: RegExp, meaning: string]> = {
  ill: [/^(?!(and|or|in|with|health|at|for)$)./, "i will"],
  id: [/^(like|love|rather|be|say|have|never|really|start|hate|think)$/, "i would"],
  well: [VERB, "we will"],
};

function spellOut(token: string, next: string): string[] {
  const bare = token.replaceAll("'", "");
  const known = SPELLED_OUT.get(bare);
  if (known && (bare !== "ones" || bare !== token)) return known.split(" ");
  const [stem = "", ending = ""] = token.split("'");
  if (Object.hasOwn(ENDINGS, ending)) {
    return ending === "s" && !TAKES_IS.test(stem) ? [stem, "s"] : [stem, ENDINGS[ending] ?? ""];
  }
  const ambiguous = Object.hasOwn(AMBIGUOUS, token) ? AMBIGUOUS[token] : undefined;
  return ambiguous?.[0].test(next) ? ambiguous[1].split(" ") : [bare];
}

function markOf(gap: string): Word["mark"] {
  if (gap.includes("?")) return "?";
  if (/[.!;\n…]/.test(gap)) return ".";
  return /[,:—–]| -|- |--/.test(gap) ? "," : "";
}

function fold(token: string): string {
  return token
    .toLowerCase()
    .replace(/[’‘`´]/g, "'")
    .normalize("NFKD")
    .replace(/[\p{M}\p{Cf}]/gu, "");
}

/** "I'll, I'll ask" is one "I'll"; a doubled "no" or "okay" is meant. */
function isStammer(token: string, next: string): boolean {
  return token === next && !/^(no|yes|yeah|okay|right|sorry|mm|very|that|you|it)$/.test(token);
}

export function splitWords(text: string): Word[] {
  const matches = [...text.matchAll(WORD)];
  const tokens = matches.map((match) => fold(match[1] ?? ""));
  const words: Word[] = [];
  matches.forEach((match, index) => {
    const token = tokens[index] ?? "";
    const next = tokens[index + 1] ?? "";
    const isTitle = /^(mr|mrs|ms|dr|sgt|insp)$/.test(token);
    const mark = isTitle ? "" : markOf(match[2] ?? "");
    const ends = mark === "." || mark === "?";
    if ((FILLERS.has(token) && next !== "huh") || (isStammer(token, next) && !ends)) {
      const last = words.at(-1);
      if (last && ends && last.mark !== "?") last.mark = mark;
      return;
    }
    const place = { start: match.index, end: match.index + (match[1] ?? "").length };
    const parts = spellOut(token, mark ? "" : next);
    parts.forEach((part, at) => {
      words.push({ text: part, ...place, mark: at === parts.length - 1 ? mark : "" });
    });
  });
  return words;
}

export function endsSentence({ mark }: Word): boolean {
  return mark === "." || mark === "?";
}

export function plainText(words: readonly Word[]): string {
  return words.map((word) => word.text).join(" ");
}

const FUNCTION_WORDS = new Set(
  `a an the i me my mine myself you your yours yourself he him his she her it we us our they them their this that
  these those there here is am are was were be been being do does did have has had will would can could shall
  should may might must not no and or but so if then than as because of to in on at for with from by about into
  up out off over s just really very quite all any some what who how why when where which okay right well yeah
  yes oh now like got get going let sir mate man please mm hmm huh bit kind sort thing things one too also`.split(
    /\s+/,
  ),
);

export function isContentWord(word: string): boolean {
  return !FUNCTION_WORDS.has(word);
}

/** The stem of each word that carries meaning, in order. */
export function contentStems(text: string): string[] {
  return splitWords(text).flatMap((word) => (isContentWord(word.text) ? stem(word.text) : []));
}
