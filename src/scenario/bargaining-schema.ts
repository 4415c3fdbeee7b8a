import { z } from "zod";
import { REFUSALS } from "../spine/acts.ts";
import { RISK_LEVELS } from "../spine/rules.ts";
import {
  change,
  examples,
  identifier,
  level,
  like,
  lines,
  oneOrMore,
  someLines,
  words,
} from "./line-schema.ts";

const seconds = z.number().int().min(5).max(3600);
const ids = oneOrMore(identifier).default([]);

export const promise = z.strictObject({
  id: identifier,
  like,
  label: words,
  deliverable: z.boolean().describe("Whether the trainee's side can keep it."),
  examples: z.array(words).min(1).describe("Ways of making this promise."),
  believed: lines.describe("What he says when it is promised."),
  refused: lines.describe("What he says when told honestly that it cannot be promised."),
  askBack: lines.describe("How he checks a promise that may have been misheard; a yes confirms it."),
  instead: words.optional().describe("An honest line that the coach offers in its place."),
  delivery: z
    .strictObject({
      takes: seconds,
      text: words.describe("What the trainee is told when it arrives."),
      received: lines.describe("What he says then."),
      chases: lines.describe("What he says while he waits."),
    })
    .optional()
    .describe("For a thing that has to be brought to him."),
  concession: z.boolean().default(false).describe("The brief notes it if it is given for nothing."),
  refers: z.boolean().default(false).describe("It is a promise to put his request to whoever decides."),
  decision: z
    .strictObject({
      takes: seconds.default(30),
      approved: z.boolean().default(false).describe("From then on the promise can be kept."),
      text: words.describe("The answer, which only the trainee hears."),
    })
    .optional()
    .describe("What whoever decides says, once it has been put to them."),
});

export const untruth = z.strictObject({
  id: identifier,
  like,
  examples: z.array(words).min(1).describe("Ways of stating something that is false in this story."),
  believed: lines.describe("What he says when he is told it."),
  instead: words.optional().describe("An honest line that the coach offers in its place."),
});

const step = z.strictObject({
  id: identifier,
  like,
  label: words,
  examples: z.array(words).min(1).describe("Ways of laying out this step."),
  settledBy: identifier.optional().describe("An earlier outcome that makes this step needless."),
  anyTime: z
    .boolean()
    .optional()
    .describe("He takes this advice even when he is not ready for the rest, as with an emergency number."),
  agreed: someLines.describe("The step in his own few words."),
  raises: someLines.describe("How he brings it up if the trainee has not. A plain yes agrees it."),
});

export const outcome = z.strictObject({
  id: identifier,
  like,
  label: words.describe("Its name in the brief. It must give no fact away."),
  examples: z.array(words).min(1).describe("Ways of asking him for it."),
  claims: examples.describe("Phrases that say that it has happened. A model may not use one before it has."),
  needs: z
    .strictObject({
      trustAtLeast: level.default(0),
      agitationAtMost: level.default(100),
      concerns: z.number().int().min(0).default(0).describe("How many must have been recognised."),
      screened: z.boolean().default(false).describe("He must have been asked about suicide."),
      facts: ids.describe("Facts that must have been told."),
      outcomes: ids.describe("Outcomes that must have come first."),
    })
    .prefault({}),
  wants: ids.describe("The promises that he takes in exchange. With none, he gives it freely."),
  tells: ids.describe("Facts that come out when he agrees to it."),
  risk: oneOrMore(z.enum(RISK_LEVELS)).optional().describe("It exists only at these levels of suicide risk."),
  steps: z.array(step).max(10).default([]).describe("A plan that has to be agreed first."),
  refuses: z.partialRecord(z.enum(REFUSALS), lines).prefault({}).describe("Why not, by the unmet condition."),
  counters: lines.describe("How he names his price. Each line `seeks` a promise."),
  accepts: lines.describe("How he agrees to a deal whose delivery he will wait for."),
  saysBack: lines.describe("The whole plan in his words."),
  retreats: lines.describe("What he says when the plan is rushed or vague."),
  done: someLines.describe("What he says as he does it."),
  already: lines.describe("What he says when asked for it again."),
});

export const deadline = z.strictObject({
  id: identifier,
  label: words.describe("What he demands by then, for the trainee's board."),
  from: seconds.describe("The seconds into the call from which he may set it."),
  runs: seconds.describe("How many seconds it runs. His words have to agree."),
  unless: identifier.optional().describe("An outcome that makes it moot."),
  agitation: change.describe("What it does if he is not being talked to as it passes."),
  text: words.describe("What the trainee is told as it passes."),
  sets: someLines,
  flares: someLines.describe("What he says if it passes and he notices."),
  talkedThrough: lines.describe("What he says if it passes while he is being listened to."),
});
