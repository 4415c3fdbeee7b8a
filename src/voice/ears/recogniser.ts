import { readFile } from "node:fs/promises";
import { Tokenizer } from "@huggingface/tokenizers";
import { type Ending, endingOf, type Marks, marksOf } from "./ending.ts";
import { endsInLoop, hearAroundLoops } from "./loops.ts";
import { FRAME_MS, MEL_BANDS } from "./mel.ts";
import type { WhisperFiles } from "./whisper-files.ts";
import { WhisperModel } from "./whisper-model.ts";

export interface Clip {
  /** Log-mel frames, one after another. */
  mel: Float32Array;
  /** The same speech as audio, for a recogniser elsewhere. */
  samples?: Float32Array;
  /** The tokens found in an earlier, shorter clip of the same speech. They save time and change nothing. */
  draft?: readonly number[];
  /** Text that is taken to have come before, for its spellings. Only the careful recogniser can be given one. */
  prompt?: string;
}

export interface Recognition extends Ending {
  /** Empty when the clip holds no speech. */
  text: string;
  tokens: number[];
  /** The geometric mean of the tokens' chances, where the recogniser gives them. */
  confidence?: number;
}

const NOTHING: Recognition = { text: "", tokens: [], closure: 0, finality: 0, hesitation: 0 };
const NO_SPEECH = 0.5;
/** Words whose tokens are on average less likely than this were made up for a tone or a siren. */
const INVENTED = 0.08;
/** Above this chance of no speech, the words have to be likelier than that chance. */
const DOUBTFUL_SPEECH = 0.3;
/** A siren or a creak comes back as "Wooooo". A hum is kept, as it can be an encourager. */
const DRAWN_OUT = /\p{L}*(?![mh])(\p{L})\1{3}\p{L}*/giu;
/** More than anyone says, so that a loop is cut short. */
const TOKENS_PER_SECOND = 10;
/** Whisper sometimes stops at a full stop with a clause to go, so there the end must win by this log odds. */
const RELUCTANCE_TO_END = 1;
const GUESS_AFTER_MISS = 6;

/** Greedy Whisper, which checks a draft in one pass and gives nothing for noise. */
export class Recogniser {
  private readonly opening: number[];
  private readonly end: number;
  private readonly noSpeech: number;
  private readonly allowed: Uint8Array;
  private readonly marks: Marks;

  private constructor(
    private readonly model: WhisperModel,
    private readonly tokenizer: Tokenizer,
    { multilingual, suppressed }: WhisperFiles,
  ) {
    const task = multilingual ? ["en", "transcribe"] : [];
    this.opening = ["startoftranscript", ...task, "notimestamps"].map((name) => this.special(name));
    this.end = this.special("endoftext");
    // Exports disagree on its name, but not on its place.
    this.noSpeech = this.special("notimestamps") - 1;
    this.allowed = new Uint8Array(this.end).fill(1);
    for (const token of suppressed) this.allowed[token] = 0;
    this.marks = marksOf((name) => tokenizer.token_to_id(name));
  }

  static async open(files: WhisperFiles): Promise<Recogniser> {
    const definition = JSON.parse(await readFile(files.tokenizer, "utf8")) as { model: object };
    // Merges are only for encoding a prompt, and take much memory.
    const model = files.role === "quick" ? { ...definition.model, merges: [] } : definition.model;
    const tokenizer = new Tokenizer({ ...definition, model }, {});
    return new Recogniser(await WhisperModel.open(files), tokenizer, files);
  }

  async recognise({ mel, draft = [], prompt }: Clip): Promise<Recognition> {
    const context = prompt
      ? [this.special("startofprev"), ...this.tokenizer.encode(prompt, { add_special_tokens: false }).ids]
      : [];
    const parts = await hearAroundLoops(mel, (part) => this.decode(part, draft, context));
    const spoken = parts.filter(({ text }) => text !== "");
    return {
      ...(spoken.at(-1) ?? NOTHING),
      text: spoken.map(({ text }) => text).join(" "),
      tokens: spoken.flatMap(({ tokens }) => tokens),
    };
  }

  /** Null if it fell into a loop. */
  private async decode(
    mel: Float32Array,
    draft: readonly number[],
    context: readonly number[],
  ): Promise<Recognition | null> {
    const opening = [...context, ...this.opening];
    const decode = await this.model.listen(mel);
    const limit = 8 + (TOKENS_PER_SECOND * FRAME_MS * mel.length) / MEL_BANDS / 1000;
    const tokens: number[] = [];
    /** What could have followed the opening, and each token since. */
    const rows: Float32Array[] = [];
    let guess = draft;
    let next = await decode(0, [...opening, ...guess]);
    const noSpeech = Math.exp(next[context.length]?.[this.noSpeech] ?? 0);
    if (noSpeech > NO_SPEECH) return NOTHING;
    next = next.slice(opening.length - 1);

    for (;;) {
      for (const [index, row] of next.entries()) {
        const best = this.likeliest(row, this.marks.stops.includes(tokens.at(-1) ?? -1));
        rows.push(row);
        if (best === this.end) return this.result(tokens, rows, noSpeech);
        tokens.push(best);
        if (endsInLoop(tokens) || tokens.length > limit) return null;
        if (best !== guess[index]) break;
      }
      guess = continuation(draft, tokens);
      next = await decode(opening.length + tokens.length - 1, [...tokens.slice(-1), ...guess]);
    }
  }

  private result(tokens: number[], rows: Float32Array[], noSpeech: number): Recognition {
    const text = tokens.length ? this.tokenizer.decode(tokens).trim() : "";
    const logChance = tokens.reduce((sum, token, index) => sum + (rows[index]?.[token] ?? 0), 0);
    const confidence = Math.exp(logChance / tokens.length);
    const least = noSpeech > DOUBTFUL_SPEECH ? noSpeech : INVENTED;
    if (!/[\p{L}\p{N}]/u.test(text.replace(DRAWN_OUT, "")) || confidence < least) return NOTHING;
    return { text, tokens, confidence, ...endingOf(tokens, rows, this.marks) };
  }

  private likeliest(row: Float32Array, afterStop: boolean): number {
    let [best, highest] = [this.end, (row[this.end] as number) - (afterStop ? RELUCTANCE_TO_END : 0)];
    for (let token = 0; token < this.end; token++) {
      if ((row[token] as number) > highest && this.allowed[token])
        [best, highest] = [token, row[token] as number];
    }
    return best;
  }

  private special(name: string): number {
    const id = this.tokenizer.token_to_id(`<|${name}|>`);
    if (id === undefined) throw new Error(`The recogniser's tokenizer has no <|${name}|>.`);
    return id;
  }
}

/** Where the draft goes on from the latest token, if it has that token near the same place. */
function continuation(draft: readonly number[], tokens: readonly number[]): readonly number[] {
  const place = draft.indexOf(tokens.at(-1) ?? -1, Math.max(0, tokens.length - 4));
  return place < 0 ? [] : draft.slice(place + 1, place + 1 + GUESS_AFTER_MISS);
}
