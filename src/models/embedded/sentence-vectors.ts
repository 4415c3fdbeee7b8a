import { Tokenizer } from "@huggingface/tokenizers";
import { MINILM_WIDTH, miniLmTokenizer, openMiniLm } from "./minilm.ts";

/** MiniLM is meant for texts of up to 256 pieces, with its two marks. */
const MOST_PIECES = 254;

/** Gives a text a vector of length 1, near to those of texts that mean the same. It runs on a thread of its own. */
export async function openSentenceVectors(): Promise<(text: string) => Promise<Float32Array>> {
  const model = await openMiniLm({ ownThread: true });
  const tokenizer = new Tokenizer(await miniLmTokenizer(), {});
  return async (text) => {
    const { ids } = tokenizer.encode(text, { add_special_tokens: false });
    const { values } = await model.run(ids.slice(0, MOST_PIECES));
    const sum = new Float32Array(MINILM_WIDTH);
    for (let index = 0; index < values.length; index++)
      sum[index % MINILM_WIDTH] = (sum[index % MINILM_WIDTH] as number) + (values[index] as number);
    const length = Math.hypot(...sum);
    return sum.map((value) => value / length);
  };
}
