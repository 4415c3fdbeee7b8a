import { activeScene, type Draft, presentCharacter, Refusal } from "./draft.ts";
import type { Beat } from "./events.ts";
import type { Pause, Phase } from "./state.ts";

export interface Interaction {
  readonly title?: string | undefined;
  readonly beats: Beat[];
}

export function commit(draft: Draft, { title = "", beats }: Interaction, handoff: boolean): void {
  draft.events.push({ type: "interaction", sceneId: draft.state.activeSceneId, title, beats, handoff });
}

/** With nobody named, everyone in the scene acts. */
export function openPhase(draft: Draft, wanted?: readonly string[]): string[] {
  const names = wanted?.length ? wanted : activeScene(draft).roster;
  const acting = [...new Set(names.map((name) => presentCharacter(draft, name).id))];
  draft.state.phase = { acting, posts: [], yielded: [] };
  draft.state.spotlight = "players";
  draft.state.rolled = [];
  return acting;
}

/** Lets everyone in the scene act again before a ruling. Their posts, their rolls and the spotlight all stand. */
export function reopenPhase(draft: Draft, { acting, posts }: Phase): string[] {
  const { roster } = activeScene(draft);
  draft.state.phase = {
    acting: [...new Set([...acting, ...roster])],
    posts: posts.map((post) => ({ ...post, kept: true })),
    yielded: acting.filter((id) => !roster.includes(id)),
  };
  return roster;
}

/** Sends some posts back. The others stand, and so does any roll already made. */
export function requestRevisions(draft: Draft, wanted?: readonly string[]): string[] {
  const { phase } = draft.state;
  if (!phase) throw new Refusal("wrong_mode", "There are no posts to revise. Call phase_open.");
  const revising = (wanted?.length ? wanted : phase.acting).map((name) => presentCharacter(draft, name).id);
  if (revising.some((id) => !phase.acting.includes(id))) {
    throw new Refusal("against_rules", `Only these can be asked to revise: ${phase.acting.join(", ")}.`);
  }
  phase.posts = phase.posts.filter((post) => !revising.includes(post.characterId));
  phase.yielded = phase.yielded.filter((id) => !revising.includes(id));
  return revising;
}

export function currentPause({ state }: Draft): Pause {
  if (!state.pause) throw new Refusal("wrong_mode", "The game is not paused. Open a pause first.");
  return state.pause;
}

/** Speaks out of character, opening a pause if there is none. */
export function speakAside(draft: Draft, author: string, text: string): void {
  draft.state.pause ??= { reason: text, posts: [], ready: [] };
  draft.state.pause.posts.push({ author, text });
  draft.events.push({ type: "pause_post", author, text });
}

export function setReady(draft: Draft, who: string, ready: boolean): void {
  const pause = currentPause(draft);
  pause.ready = pause.ready.filter((id) => id !== who);
  if (ready) pause.ready.push(who);
}
