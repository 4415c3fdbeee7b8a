import type { Figures } from "./figures.ts";

export interface Verdict {
  target: string;
  value: number;
  limit: number;
  met: boolean;
}

function ratio(a: number = Number.NaN, b: number = Number.NaN): number {
  return a / b;
}

/** Holds the figures against each target that they allow to be judged. */
export function verdictsOf(figures: Record<string, Figures | undefined>): Verdict[] {
  const { one, peer, pauses, memory, words, scores, noisy, class: atOnce } = figures;
  const ofPeer = (name: string): number => ratio(one?.[name], peer?.[name]);
  const targets: [target: string, value: number | undefined, limit: number][] = [
    ["Read speech: median gap, as a share of the peer's", ofPeer("readMedianMs"), 0.4],
    ["Read speech: 90th percentile, as a share of the peer's", ofPeer("readP90Ms"), 0.6],
    ["Read speech: share cut into", ratio(one?.readCutIns, one?.readTurns), 1 / 19],
    ["Telephone: median gap, as a share of the peer's", ofPeer("telephoneMedianMs"), 0.5],
    ["Telephone, no pause over a second: share cut into", ratio(one?.fluentCutIns, one?.fluentTurns), 2 / 22],
    ["Charged with an interruption", one?.charged, 0],
    ["Share of pauses of 1.2 s not waited out", ratio(pauses?.cutIns, pauses?.turns), 0.1],
    ["Word error rate, native, in per cent", words?.nativeCareful, 7],
    ["Word error rate, accented, in per cent", words?.accentedCareful, 15],
    ["Word error rate, telephone, in per cent", words?.telephoneCareful, 10],
    ["Typed and spoken: mean points apart, native", scores?.nativeMeanApart, 5],
    ["Typed and spoken: mean points apart, accented", scores?.accentedMeanApart, 5],
    ["Typed and spoken: mean points apart, telephone", scores?.telephoneMeanApart, 5],
    ["Typed and spoken: mean points apart, clear line", noisy?.clearMeanApart, 5],
    ["Typed and spoken: mean points apart, poor line", noisy?.poorMeanApart, 5],
    ["Typed and spoken: mean points apart, bad line", noisy?.badMeanApart, 5],
    ["A class: median gap, against one call's", ratio(atOnce?.medianMs, one?.medianMs), 2],
    ["A class: 90th percentile, against one call's", ratio(atOnce?.p90Ms, one?.p90Ms), 4],
    ["A class: memory, in MB", atOnce?.peakMegabytes, 2500],
    [
      "Memory after 20 calls, against 5",
      ratio(memory?.megabytesAfterCall20, memory?.megabytesAfterCall5),
      1.05,
    ],
  ];
  return targets.flatMap(([target, value, limit]) =>
    value === undefined || Number.isNaN(value) ? [] : { target, value, limit, met: value <= limit },
  );
}
