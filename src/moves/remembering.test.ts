import { expect, test, vi } from "vitest";
import { remembering } from "./remembering.ts";

test("forgets the text that was asked about longest ago", () => {
  const work = vi.fn((text: string) => text.toUpperCase());
  expect([..."abacab"].map(remembering(work, 2)).join("")).toBe("ABACAB");
  expect(work.mock.calls.join("")).toBe("abcb");
});

test("tries again after a failure", async () => {
  const ask = remembering(vi.fn().mockRejectedValueOnce(new Error("once")).mockResolvedValue("fine"), 2);
  await expect(ask("a")).rejects.toThrow("once");
  expect(await ask("a")).toBe("fine");
});
