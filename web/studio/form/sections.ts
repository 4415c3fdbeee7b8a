import type { Choices, Story } from "../../../src/server/studio/wire.ts";
import { freshId, readable } from "../story.ts";
import {
  entriesOf,
  FEELINGS,
  type Field,
  type KindList,
  named,
  type Options,
  RISK_LEVELS,
  STANCES,
} from "./field.ts";

/** Every field of the form, in the author's terms. */

export interface Section {
  title: string;
  intro?: string;
  fields: Field[];
}

type Maker = (key: string, label: string, hint?: string) => Field;

const maker =
  (kind: "text" | "paragraph" | "examples" | "lines"): Maker =>
  (key, label, hint) =>
    ({ kind, key, label, hint }) as Field;
const text: Maker = maker("text");
const paragraph: Maker = maker("paragraph");
const examples: Maker = maker("examples");
const lines: Maker = maker("lines");
const number = (key: string, label: string, usual?: number): Field => ({ kind: "number", key, label, usual });
const choice = (key: string, label: string, options: Options, unset?: string): Field => ({
  kind: "choice",
  key,
  label,
  options,
  unset,
});
const ticks = (key: string, label: string, options: Options, hint?: string): Field => ({
  kind: "ticks",
  key,
  label,
  options,
  hint,
});
const yesOrNo = (key: string, label: string, unset?: string): Field =>
  choice(
    key,
    label,
    () => [
      [true, "Yes"],
      [false, "No"],
    ],
    unset,
  );
const like = (list: KindList, label: string, hint: string): Field => ({
  kind: "like",
  key: "like",
  list,
  label,
  hint,
});
const row = (...fields: Field[]): Field => ({ kind: "row", fields });
const fold = (label: string, ...fields: Field[]): Field => ({ kind: "fold", label, fields });

function entries(key: string, noun: string, heading: string, fresh: Story, ...fields: Field[]): Field {
  const withId = (story: Story): Story => ({ id: freshId(story, noun.replaceAll(" ", "_")), ...fresh });
  const hasId = key !== "truths" && key !== "people";
  return {
    kind: "entries",
    key,
    label: readable(key),
    noun,
    heading,
    fields,
    fresh: hasId ? withId : () => fresh,
  };
}

const ID: Field = text(
  "id",
  "Short name",
  "Other parts of the story know it by this. Lower case, with no spaces.",
);
const USUAL_VOICE = "en_US-john-medium";
const VOICES: Options = () => [
  [USUAL_VOICE, "A man, American"],
  ["en_US-bryce-medium", "A man, American (second voice)"],
  ["en_US-norman-medium", "A man, American (third voice)"],
  ["en_US-kristin-medium", "A woman, American"],
  ["en_US-ljspeech-medium", "A woman, American (second voice)"],
  ["en_GB-cori-high", "A woman, British"],
];
const REFUSALS: [string, string][] = [
  ["agitated", "Refusing while too agitated"],
  ["resentful", "Refusing after too much has gone wrong"],
  ["unheard", "Refusing while not yet understood"],
  ["distrustful", "Refusing for lack of trust"],
  ["unknown", "Refusing until a fact is out"],
  ["premature", "Refusing until an earlier outcome"],
];
const refusals: Field[] = REFUSALS.map(([key, label]) => lines(`refuses.${key}`, label));

const CALL: Section = {
  title: "The call",
  fields: [
    text("title", "Title"),
    row(text("field", "Line of work"), text("skill", "Skill it teaches"), {
      kind: "choice",
      key: "difficulty",
      label: "Difficulty",
      options: named("easy", "standard", "hard"),
      usual: "standard",
    }),
    paragraph(
      "dispatch",
      "Dispatch note",
      "All that the trainee knows before the call. Keep the hidden facts out of it.",
    ),
    paragraph("warning", "Content warning"),
    row(
      choice("ledger", "Scored as", (session) => named(...session.choices.ledgers)(session)),
      number("clock.seconds", "Length, in seconds", 300),
    ),
  ],
};

const CHARACTER: Section = {
  title: "Who they are",
  fields: [
    lines("lines.opening", "First words", "What they say on picking up."),
    row(
      text("character.label", "Called in the transcript"),
      { kind: "choice", key: "character.voice", label: "Voice", options: VOICES, usual: USUAL_VOICE },
      { kind: "speech", key: "packs", label: "Way of speaking" },
    ),
    fold(
      "More about them",
      paragraph(
        "character.persona",
        "Who they are",
        "For a language model that plays the part. Keep the hidden facts out of it.",
      ),
      paragraph("character.register", "How they speak", "For a language model that plays the part."),
      ticks(
        "feelings",
        "Feelings they may arrive with",
        FEELINGS,
        "Each call picks one. Give each some first words that show it.",
      ),
      ticks(
        "risk.levels",
        "Risk of suicide",
        RISK_LEVELS,
        "Each call picks one of those ticked. With none ticked, they are at no risk.",
      ),
      entries(
        "people",
        "person",
        "called",
        { pronoun: "she" },
        row(
          text("called", "Called"),
          choice("pronoun", "Pronoun", named("he", "she")),
          text("role", "Role, for the trainee's board"),
        ),
        examples("words", "Other words for them"),
      ),
    ),
  ],
};

const CONCERNS: Section = {
  title: "What they need understood",
  intro:
    "The worries beneath the demand. They drop hints, and trust stays low until the trainee picks one up. Write more concerns than a call uses, so that no script can pass.",
  fields: [
    entries(
      "concerns",
      "concern",
      "label",
      { feeling: "fear" },
      text("label", "The concern"),
      {
        kind: "lines",
        key: "cues",
        label: "Hints they drop",
        hint: "One concrete, unexplained detail each. Two or three work best.",
        beside: "pickUp",
      },
      lines("opens", "What they say once it is picked up"),
      row(choice("feeling", "What they feel about it", FEELINGS)),
      fold(
        "More on this concern",
        lines("more", "What they add after that"),
        examples("examples", "Other ways of picking it up"),
        ID,
      ),
    ),
    row(number("concernsInPlay", "Concerns in each call", 3)),
  ],
};

const FACTS: Section = {
  title: "What they hide",
  intro:
    "What the trainee has to find out. A fact is told once it is asked for and trust is high enough. A good call takes trust to 80.",
  fields: [
    entries(
      "facts",
      "fact",
      "label",
      { price: 30, truths: [{}] },
      row(text("label", "Name on the checklist"), number("price", "Trust it takes, 0 to 100")),
      like(
        "facts",
        "Kind of question",
        "A common question comes with ways of asking it, and of turning it down.",
      ),
      examples("asks", "Ways of asking for it", "For a question of your own, ten work best."),
      entries(
        "truths",
        "version",
        "truth",
        {},
        text("truth", "The truth, in plain words"),
        lines("tell", "How they tell it"),
        examples(
          "signs",
          "Words that give it away",
          "Words from the telling that appear nowhere else. Parley watches for them.",
        ),
        fold(
          "More on this version",
          lines("again", "If asked again"),
          text("short", "Short form", "Any line can use it, by the fact's short name in braces."),
        ),
      ),
      fold(
        "More on this fact",
        lines("deflect", "If asked too early"),
        lines("returnTo", "Leading into a late answer"),
        examples("vagueAsks", "Questions that are too vague"),
        lines("evade", "To a vague question"),
        row(
          number("volunteers", "Trust at which it is told unasked"),
          yesOrNo("checklist", "On the checklist", "Yes, as usual"),
          choice("is", "It is their", named("name", "demand"), "Neither name nor demand"),
        ),
        ID,
      ),
    ),
  ],
};

const PROMISES: Section = {
  title: "What can be promised",
  intro:
    "List what the trainee's side can deliver, and what it cannot. A false promise soothes for the moment, and fails the call.",
  fields: [
    entries(
      "promises",
      "promise",
      "label",
      { deliverable: false },
      like("promises", "Kind of promise", "A common promise comes with its name, examples and replies."),
      row(text("label", "The promise"), yesOrNo("deliverable", "Can be delivered")),
      examples("examples", "Ways of promising it"),
      fold(
        "More on this promise",
        lines("believed", "When it is promised"),
        lines("refused", "When told honestly that it cannot be"),
        lines("askBack", "Checking that they heard it right"),
        text("instead", "An honest line in its place"),
        row(
          yesOrNo("concession", "Noted if given for nothing", "As usual"),
          yesOrNo("refers", "It passes a request up", "As usual"),
        ),
        row(
          number("delivery.takes", "Seconds to deliver it"),
          text("delivery.text", "What the trainee is told on delivery"),
        ),
        lines("delivery.chases", "While they wait for it"),
        lines("delivery.received", "When it arrives"),
        row(
          text("decision.text", "The answer from above"),
          yesOrNo("decision.approved", "It is approved", "Not asked, or no"),
          number("decision.takes", "Seconds to get the answer"),
        ),
        ID,
      ),
    ),
    {
      kind: "lines",
      key: "lines.pushes",
      label: "Demands they make",
      hint: "A bare yes to one makes the promise that it asks for.",
      beside: "seeks",
    },
    fold(
      "Lies the trainee might tell",
      entries(
        "untruths",
        "lie",
        "examples",
        {},
        like("untruths", "Kind of lie", "A common lie comes with examples."),
        examples("examples", "Ways of stating it"),
        lines("believed", "When they are told it"),
        text("instead", "An honest line in its place"),
      ),
    ),
  ],
};

const OUTCOMES: Section = {
  title: "What can be achieved",
  intro:
    "What they can agree to do, beyond calming down. Reaching the last one ends the call. A story may have none.",
  fields: [
    entries(
      "outcomes",
      "outcome",
      "label",
      { needs: { trustAtLeast: 60, agitationAtMost: 45, concerns: 1 } },
      like("outcomes", "Kind of outcome", "A common outcome comes with its name and ways of asking for it."),
      text("label", "The outcome"),
      examples("examples", "Ways of asking for it"),
      lines("done", "What they say as they do it"),
      fold(
        "Conditions and bargaining",
        row(
          number("needs.trustAtLeast", "Trust at least", 0),
          number("needs.agitationAtMost", "Agitation at most", 100),
          number("needs.concerns", "Concerns picked up", 0),
        ),
        ticks("needs.facts", "Facts that must be out", entriesOf("facts")),
        ticks("needs.outcomes", "Outcomes that come first", entriesOf("outcomes")),
        ticks(
          "wants",
          "Promises they take in exchange",
          entriesOf("promises"),
          "With none ticked, they give it freely.",
        ),
        { kind: "lines", key: "counters", label: "Naming their price", beside: "seeks" },
        lines("accepts", "Agreeing to a deal"),
        ticks("tells", "Facts that come out with it", entriesOf("facts")),
        ticks("risk", "Only at these levels of suicide risk", RISK_LEVELS),
        ...refusals,
        lines("already", "If asked for it again"),
        examples("claims", "Phrases that say it has happened"),
        ID,
      ),
      fold(
        "A plan to agree first",
        entries(
          "steps",
          "step",
          "label",
          {},
          text("label", "The step"),
          examples("examples", "Ways of laying it out"),
          lines("agreed", "The step in their words"),
          lines("raises", "How they bring it up"),
          choice("settledBy", "Not needed after", entriesOf("outcomes"), "Always needed"),
          yesOrNo("anyTime", "Taken before they are ready for the rest", "No"),
        ),
        lines("saysBack", "The whole plan in their words"),
        lines("retreats", "When the plan is rushed"),
      ),
    ),
    fold(
      "What the brief says of each ending",
      text("endings.resolved", "The last outcome was reached"),
      text("endings.stabilised", "They were left calm"),
      text("endings.held", "The line only stayed open"),
      text("endings.ruptured", "They hung up"),
    ),
  ],
};

function moreToSay({ moments, movers }: Choices): Section {
  const pools = (holder: string, hints: Record<string, string>): Field[] =>
    Object.entries(hints).map(([key, hint]) => lines(`${holder}.${key}`, readable(key), hint));
  const byMove = Object.fromEntries(movers.map((id) => [id, ""]));
  const { opening, pushes, ...otherMoments } = moments.lines;
  return {
    title: "More to say",
    intro: "None of this is needed: the way of speaking supplies general lines. Your own are said first.",
    fields: [
      fold(
        "Subjects the trainee may bring up",
        entries(
          "topics",
          "subject",
          "examples",
          {},
          examples("examples", "What a trainee might say"),
          lines("replies", "Replies"),
          fold(
            "More on this subject",
            choice("stirs", "On half of all calls, it", named("calms", "provokes"), "Does nothing"),
            lines("stirred", "What they say then"),
            ID,
          ),
        ),
      ),
      fold("Replies to each move", ...pools("reactions", byMove)),
      fold("Replies to kinds of remark", ...pools("gists", moments.gists)),
      fold(
        "Lines for each mood",
        ...STANCES.flatMap((id) => [
          lines(`stances.${id}.lines`, `${readable(id)}: when nothing else fits`),
          lines(`stances.${id}.rising`, `${readable(id)}: flaring into it`),
          lines(`stances.${id}.settling`, `${readable(id)}: calming into it`),
        ]),
      ),
      fold(
        "Lines for set moments",
        ...pools("lines", otherMoments),
        ...refusals,
        ...["anger", "fear", "shame", "grief", "despair", "relief"].map((id) =>
          lines(`ownFeelings.${id}`, `Naming their own ${id}`),
        ),
      ),
      fold("Better lines for the coach to offer", ...pools("coaching", byMove)),
      fold(
        "Things that happen",
        entries(
          "world",
          "event",
          "text",
          {},
          text("text", "What the trainee is told"),
          row(
            number("at", "Seconds into the call, or sent in by hand"),
            number("agitation", "Change in agitation", 0),
            number("trust", "Change in trust", 0),
          ),
          lines("reactions", "How they react"),
          row(
            yesOrNo("private", "Only the trainee hears", "No, as usual"),
            yesOrNo("hangsUp", "They then hang up", "No, as usual"),
          ),
        ),
        entries(
          "deadlines",
          "deadline",
          "label",
          { from: 60, runs: 120, agitation: 10 },
          text("label", "What they demand by then"),
          row(
            number("from", "Set from second"),
            number("runs", "Runs for, in seconds"),
            number("agitation", "Agitation as it passes", 0),
          ),
          choice("unless", "Dropped after", entriesOf("outcomes"), "Never dropped"),
          text("text", "What the trainee is told as it passes"),
          lines("sets", "Setting it"),
          lines("flares", "If they notice it pass"),
          lines("talkedThrough", "If they are talked through it"),
        ),
      ),
    ],
  };
}

const SETTINGS: Section = {
  title: "Fine settings",
  intro: "Difficulty moves these numbers for you. They are written for Standard.",
  fields: [
    fold(
      "Numbers, packs and short name",
      row(
        number("start.agitation", "Agitation at the start"),
        number("start.trust", "Trust at the start"),
        number("ruptureAbove", "They hang up above agitation", 95),
      ),
      row(
        number("stabilised.agitationAtMost", "Calm: agitation at most"),
        number("stabilised.trustAtLeast", "Calm: trust at least"),
        number("stabilised.concerns", "Calm: concerns picked up", 2),
      ),
      row(
        number("clock.windDown", "Wind-down, in seconds", 60),
        number("ringBacks", "Times they answer again", 0),
      ),
      ticks("packs", "Packs it draws on", (session) => named(...session.choices.packs)(session)),
      text(
        "id",
        "Short name of the story",
        "It stands in records and exports. Left empty, it is made from the title when first published.",
      ),
    ),
  ],
};

export function sectionsFor(choices: Choices): Section[] {
  return [CALL, CHARACTER, CONCERNS, FACTS, PROMISES, OUTCOMES, moreToSay(choices), SETTINGS];
}
