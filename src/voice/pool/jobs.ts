import { readFile } from "node:fs/promises";
import { tidy } from "../audio/shape.ts";
import type { Clip, Recogniser, Recognition } from "../ears/recogniser.ts";
import type { WhisperFiles } from "../ears/whisper-files.ts";
import type { Piper } from "../mouth/piper.ts";
import { SPEAKING_RATE, type VoiceFiles } from "../mouth/voice-files.ts";

let recogniser: Recogniser | undefined;
/** The voices that were used last, oldest first. */
const voices = new Map<string, Piper>();
const VOICES_KEPT = 2;

/** What a worker can do. Each job imports its own libraries, so that a worker holds only what it uses. */
export const jobs = {
  async build(files: WhisperFiles): Promise<void> {
    await (await import("../ears/whisper-build.ts")).buildWhisper(files);
  },

  async recognise({ files, clip }: { files: WhisperFiles; clip: Clip }): Promise<Recognition> {
    recogniser ??= await (await import("../ears/recogniser.ts")).Recogniser.open(files);
    return recogniser.recognise(clip);
  },

  async synthesise({ files, words }: { files: VoiceFiles; words: string }): Promise<Float32Array> {
    const voice = voices.get(files.model) ?? (await (await import("../mouth/piper.ts")).Piper.open(files));
    voices.delete(files.model);
    voices.set(files.model, voice);
    for (const [name, unused] of [...voices].slice(0, -VOICES_KEPT)) {
      voices.delete(name);
      await unused.close();
    }
    return tidy(await voice.say(words), SPEAKING_RATE);
  },

  async readRecording(path: string): Promise<Float32Array> {
    const { decodeWav } = await import("../audio/wav.ts");
    try {
      return tidy(decodeWav(await readFile(path), SPEAKING_RATE), SPEAKING_RATE);
    } catch (error) {
      throw new Error(`Cannot play ${path} as a WAV file: ${(error as Error).message}`);
    }
  },
};

export type JobName = keyof typeof jobs;
export type JobInput<Name extends JobName> = Parameters<(typeof jobs)[Name]>[0];
export type JobOutput<Name extends JobName> = Awaited<ReturnType<(typeof jobs)[Name]>>;
export type JobReply = { output: unknown } | { error: string };
