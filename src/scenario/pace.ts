/** The time between a trainee's turns where no real clock runs: in a replay, a probe or a check of a scenario. */
export const TURN_GAP_MS = 15_000;
