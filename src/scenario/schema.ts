import { z } from "zod";
import { REFUSALS } from "../spine/acts.ts";
import { QUESTION_GISTS, REMARK_GISTS } from "../spine/gists.ts";
import { CONDUCT, FEELINGS, MOVES } from "../spine/moves.ts";
import type { Rules, StanceId } from "../spine/rules.ts";
import { deadline, outcome, promise, untruth } from "./bargaining-schema.ts";
import { DEFAULT_MOVERS, DEFAULT_STANCES } from "./defaults.ts";
import type { Ledger } from "./ledger-schema.ts";
import { change, examples, identifier, level, like, lines, someLines, words } from "./line-schema.ts";
import { concern, person, risk, topic } from "./listening-schema.ts";

export const DEFAULT_SCENARIO = "standoff";

const moverId = z.enum([...MOVES, ...CONDUCT]);

const mover = z.strictObject({
  agitation: change,
  trust: change,
  backfires: z
    .strictObject({ belowTrust: level, agitation: change, trust: change })
    .optional()
    .describe("What happens instead while trust is low."),
});

const truth = z.strictObject({
  truth: words.describe("The fact in plain words, for the brief once it is told, and for a model."),
  short: words.optional().describe("What {fact_id} stands for in lines."),
  signs: z.array(words).min(1).describe("Words or phrases that give this truth away; every `tell` has one."),
  tell: someLines.describe("How he tells it."),
  again: lines.describe("What he says when asked again."),
});

const fact = z.strictObject({
  id: identifier,
  like,
  label: words.describe("Its name on the checklist. The trainee sees this even for a missed fact."),
  checklist: z.boolean().default(true),
  is: z
    .enum(["name", "demand"])
    .optional()
    .describe("He minds if his name is got wrong; a demand goes on the board."),
  price: level.describe("The trust at which he tells it when asked."),
  volunteers: level.optional().describe("The trust at which he tells it unasked; 0 for at once."),
  asks: examples.describe("Questions that are after this fact."),
  vagueAsks: examples.describe("Questions that come near but are not precise enough to get it."),
  truths: z.array(truth).min(1).describe("One is picked by the call's seed."),
  deflect: lines.describe("What he says when asked below the price."),
  evade: lines.describe("What he says to a vague question."),
  returnTo: lines.describe("A lead-in for telling it later, after he first turned the question down."),
});

// He answers `missed_it` by saying his last line again, so it takes no lines.
const { missed_it, ...answeredGists } = { ...REMARK_GISTS, ...QUESTION_GISTS };
const gistLines = Object.fromEntries(
  Object.entries(answeredGists).map(([id, gist]) => [id, lines.describe(`When the trainee ${gist}`)]),
) as Record<keyof typeof answeredGists, typeof lines>;

const gists = z.strictObject({
  ...gistLines,
  remark: lines.describe("For any other statement. Each line has to fit whatever was said."),
});

const stance = z.strictObject({
  from: level.describe("The agitation at which this stance begins."),
  manner: words.describe("How he talks in it, for a model."),
  pace: z.number().min(0.7).max(1.4).describe("Speaking rate; 1 is the voice's own."),
  loudness: z.number().min(0.2).max(1),
  lines: lines.describe("What he says when nothing more particular fits."),
  rising: lines.describe("A few words as he flares into this stance."),
  settling: lines.describe("A few words as he calms into it."),
});

function stanceWithDefaults(id: StanceId): z.ZodPrefault<z.ZodType<z.output<typeof stance>>> {
  const { from, manner, pace, loudness } = stance.shape;
  const usual = DEFAULT_STANCES[id];
  return stance
    .extend({
      from: from.default(usual.from),
      manner: manner.default(usual.manner),
      pace: pace.default(usual.pace),
      loudness: loudness.default(usual.loudness),
    })
    .prefault({});
}

const worldEvent = z.strictObject({
  id: identifier,
  at: z
    .number()
    .positive()
    .optional()
    .describe("Seconds into the call; without it, it is only sent in by hand."),
  text: words.describe("What the trainee is told has happened."),
  agitation: change,
  trust: change,
  reactions: lines,
  private: z.boolean().default(false).describe("Only the trainee hears of it, as with intelligence."),
  hangsUp: z.boolean().default(false).describe("He puts the phone down after his reaction, until rung back."),
});

const fixedLines = z.strictObject({
  opening: someLines,
  last: lines.describe("His last line before the line goes dead."),
  reopening: lines.describe("How he answers when he is rung back."),
  pushes: lines.describe("His demands. One that `seeks` a promise waits for an answer."),
  questions: lines.describe("What he asks the trainee. He expects an answer."),
  tests: lines.describe("How he checks that he is being heard, when he doubts it."),
  insists: lines.describe("When his question, demand or test was talked past."),
  nods: lines.describe("A word or two of assent, before he goes on."),
  asides: lines.describe("A few words that lead from an answer to a cue about something else."),
  acknowledges: lines.describe("To a turn that is on his subject, and may or may not have it right."),
  shrugs: lines.describe("To a reflection that would fit anybody."),
  invites: lines.describe("When he cannot tell whether he has been understood."),
  corrects: lines.describe("To a wrong reflection, before he puts it right."),
  forgives: lines.describe("When a slip has been owned."),
  puzzled: lines.describe("To something absurd or beside the point."),
  asksMeaning: lines.describe("To something that may have been meant badly."),
  wrongName: lines.describe("When he is called by the wrong name."),
  contradicted: lines.describe("When the trainee goes back on what they said."),
  withdraws: lines.describe("The few words with which he falls silent."),
  noMore: lines.describe("When he is asked for more on a subject, and has said it all."),
  accepts: lines.describe("To a deal, where the outcome has no lines of its own."),
  chases: lines.describe("While he waits for something that was promised."),
  already: lines.describe("When he is asked for what he has done already."),
  silence: lines,
  windDown: lines,
  unheard: lines.describe("When the trainee spoke but no words came through."),
  askBack: lines.describe("Checks any doubtful promise; a yes confirms it."),
  sayAgain: lines.describe("A lead-in before he repeats himself on request."),
  agreed: lines.describe("After a plain yes that promises nothing."),
  denied: lines.describe("After a plain no."),
});

export const scenarioFileSchema = z.strictObject({
  id: identifier,
  title: words,
  field: words.optional().describe("The line of work, such as Housing. The picker shows it."),
  skill: words.optional().describe("What the story teaches, in a few words. The picker shows it."),
  difficulty: z
    .enum(["easy", "standard", "hard"])
    .default("standard")
    .describe("Moves the start, prices, needs and concerns in play. The numbers are written for standard."),
  warning: words.describe("The content warning."),
  dispatch: words.describe("What the trainee knows before the call."),
  ledger: z.string().describe("A shipped ledger's id, or the path of a YAML file relative to this one."),
  packs: z
    .array(z.string())
    .max(20)
    .default([])
    .describe("Shipped packs' ids, or paths relative to this file."),
  character: z.strictObject({
    label: words.describe("What the transcript calls him. Not his name, if that is a fact."),
    persona: words.describe("Who he is, for a model. It must hold no priced fact."),
    register: words.describe("How he speaks, for a model."),
    voice: z
      .string()
      .regex(/^[a-z]+_[A-Z]+-\w+-\w+$/, "name a Piper voice, such as en_US-john-medium")
      .default("en_US-john-medium")
      .describe("A Piper voice."),
  }),
  clock: z
    .strictObject({
      seconds: z.number().int().min(30).max(3600).default(300),
      windDown: z.number().int().min(0).default(60),
    })
    .prefault({}),
  start: z.strictObject({ agitation: level, trust: level }).describe("Where he stands when he picks up."),
  ruptureAbove: level.default(95).describe("Past this agitation he hangs up."),
  ringBacks: z.number().int().min(0).max(5).default(0).describe("How often he answers after hanging up."),
  stabilised: z
    .strictObject({
      agitationAtMost: level,
      trustAtLeast: level,
      concerns: z
        .number()
        .int()
        .min(0)
        .default(2)
        .describe("How many must have been recognised, if he has any."),
    })
    .describe("What it takes to leave him calm."),
  endings: z
    .strictObject({ stabilised: words, held: words, ruptured: words, resolved: words.optional() })
    .describe("What the brief says of each ending."),
  diminishing: z
    .number()
    .min(0)
    .max(1)
    .default(0.75)
    .describe("What each further use of a calming move pays."),
  movers: z
    .partialRecord(moverId, mover)
    .transform((own): Rules["movers"] => ({ ...DEFAULT_MOVERS, ...own }))
    .prefault({})
    .describe("What each move does to him. One that is left out has its usual effect."),
  stances: z
    .strictObject({
      frantic: stanceWithDefaults("frantic"),
      hostile: stanceWithDefaults("hostile"),
      guarded: stanceWithDefaults("guarded"),
      listening: stanceWithDefaults("listening"),
      open: stanceWithDefaults("open"),
    })
    .prefault({}),
  feelings: z.array(z.enum(FEELINGS)).default([]).describe("The seed picks the one that he presents with."),
  concerns: z.array(concern).max(20).default([]).describe("What he needs to have understood."),
  concernsInPlay: z.number().int().min(1).default(3).describe("How many of them the seed picks for a call."),
  people: z.array(person).max(40).default([]).describe('Those whom a trainee may mean by "he" or "she".'),
  risk: risk.prefault({}).describe("His hidden risk of suicide."),
  facts: z.array(fact).min(1).max(30).describe("What he knows and the trainee can earn."),
  promises: z.array(promise).max(60).default([]).describe("What can and cannot be delivered."),
  untruths: z.array(untruth).max(60).default([]).describe("What it would be a lie to tell him."),
  outcomes: z
    .array(outcome)
    .max(12)
    .default([])
    .describe("What can be achieved. The last resolves the call."),
  deadlines: z.array(deadline).max(10).default([]),
  topics: z.array(topic).max(400).default([]).describe("Subjects that he has something to say about."),
  world: z.array(worldEvent).max(60).default([]).describe("Things that happen during the call."),
  reactions: z.partialRecord(moverId, lines).prefault({}).describe("What he says to each move."),
  gists: gists.prefault({}).describe("What he says to each kind of turn when no topic fits."),
  lines: fixedLines,
  ownFeelings: z
    .partialRecord(z.enum(FEELINGS), lines)
    .prefault({})
    .describe("How he says what he really feels."),
  refuses: z.partialRecord(z.enum(REFUSALS), lines).prefault({}).describe("Why not, for any outcome."),
  coaching: z
    .partialRecord(moverId, lines)
    .prefault({})
    .describe("Better lines for the trainee, listed under the move that they would replace."),
});

export type ScenarioFile = z.output<typeof scenarioFileSchema>;
/** A story compiled with its depth, packs and ledger: all that a call and its brief depend on, and plain JSON. */
export type Scenario = Omit<ScenarioFile, "ledger"> & {
  format: number;
  ledger: Ledger;
  /** What the reader listens for: each outcome and each step of a plan. */
  requests: { id: string; examples: string[]; isStep?: boolean }[];
};
export type Concern = Scenario["concerns"][number];
export type Outcome = Scenario["outcomes"][number];
export type Fact = Scenario["facts"][number];
export type Truth = Fact["truths"][number];
export type PromiseKind = Scenario["promises"][number];
export type Stance = Scenario["stances"]["open"];
