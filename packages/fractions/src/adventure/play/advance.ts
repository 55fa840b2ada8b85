import type { Refusal } from "../model/event.ts";
import { type Input, isUnderstood } from "../model/input.ts";
import { cloneState, ensureState, type State } from "../model/state.ts";
import { carry, playOut, useControl, watchDuck } from "./challenges.ts";
import { layoutOf } from "./layout.ts";
import { moveDuck } from "./moving.ts";
import { liveChallengeAt, reachedControl } from "./situation.ts";

/** Plays one tick and returns the new state. The given one is left as it was. */
export function step(state: State, input?: Input): State {
  const next = cloneState(state);
  advance(next, input);
  return next;
}

/** Plays one tick in place. */
export function advance(state: State, given: Input = {}): void {
  ensureState(state);
  state.events = [];
  const input = isUnderstood(given) ? given : {};
  if (input !== given) refuse(state, "unknown-input");
  if (state.status !== "playing") {
    if (Object.values(input).some(Boolean)) refuse(state, "game-over");
    return;
  }
  state.tick++;
  if (input.skip) skip(state);
  if (input.use !== undefined || (input.action && !state.held.action)) act(state, input.use);

  const before = liveChallengeAt(state, state.current);
  if (!(before?.challenge.phase === "showing" && playOut(state, before))) moveDuck(state, input);
  const after = state.challenges[state.current] === before?.challenge ? before : null;
  if (after && state.lostTicks === 0) watchDuck(state, after);

  if (state.held.jump !== Boolean(input.jump) || state.held.action !== Boolean(input.action))
    state.held = { jump: Boolean(input.jump), action: Boolean(input.action) };
  if (!before && state.duck.grounded && state.duck.x + state.duck.width / 2 >= layoutOf(state).goal.x) {
    Object.assign(state, { status: "won", cause: "reached-the-end" });
    state.events.push({ type: "ended" });
  }
}

/** Pressing the action button away from any control is no mistake, so it is not refused. */
function act(state: State, id: string | undefined): void {
  const live = liveChallengeAt(state, state.current);
  const control =
    id === undefined
      ? live && reachedControl(live, state.duck)
      : live?.controls.find((candidate) => candidate.id === id);
  if (live && control) useControl(state, live, control);
  else if (id !== undefined) refuse(state, "no-such-control");
}

function skip(state: State): void {
  const live = liveChallengeAt(state, state.current);
  if (live?.challenge.phase === "showing") refuse(state, "nothing-to-skip");
  else if (live) carry(state, live.place, live.situation.site.start);
  else carry(state, { x: 0, y: 0 }, layoutOf(state).goal);
}

function refuse(state: State, reason: Refusal): void {
  state.events.push({ type: "refused", reason });
}
