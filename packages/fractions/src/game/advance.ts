import { hasFallenOut } from "../platformer/body.ts";
import { follow } from "../platformer/camera.ts";
import type { World } from "../platformer/world.ts";
import { PAD_INDEXES, type PadIndex } from "../questions/question.ts";
import type { Ruleset } from "../rules/ruleset.ts";
import { answer } from "./answer.ts";
import { jumpDuck, moveDuck } from "./duck.ts";
import { type Input, isUnderstood } from "./input.ts";
import { loseLife, respawn } from "./life.ts";
import { withPadsOf } from "./pads.ts";
import { cloneState, ensureState, isPlayable, rulesetOf, type State, startingState } from "./state.ts";

/** Plays one tick, 1/60 s, and returns the new state. `state` is left untouched. */
export function step(state: State, input?: Input): State {
  const next = cloneState(state);
  advance(next, input);
  return next;
}

/** Plays one tick, 1/60 s, in place. An input that is not understood is refused, but its known fields still act. */
export function advance(state: State, input: Input = {}): void {
  ensureState(isPlayable(state));
  const ruleset = rulesetOf(state);
  state.events = [];
  if (!isUnderstood(input)) state.events.push({ type: "refused", reason: "unknown-input" });
  if (state.status === "playing") playTick(state, ruleset, input ?? {});
  else awaitRestart(state, input ?? {});
}

function playTick(state: State, ruleset: Ruleset, input: Input): void {
  const world = withPadsOf(state, ruleset.world);
  if (input.restart) state.events.push({ type: "refused", reason: "still-playing" });

  const locked = passTime(state);
  const landedOn = move(state, world, input);
  state.cameraX = follow(state.cameraX, state.duck, world);
  const pad = pickedPad(state, world, input) ?? landedOn;
  if (pad !== null && locked) state.events.push({ type: "refused", reason: "just-respawned" });
  if (pad !== null && !locked) answer(state, ruleset, pad);
  if (hasFallenOut(state.duck, world)) fallIntoPit(state, ruleset);
}

/** Returns whether this tick is one of those after a respawn in which nothing answers. */
function passTime(state: State): boolean {
  state.tick += 1;
  if (state.lockTicks === 0) return false;
  state.lockTicks -= 1;
  return true;
}

/** Returns the pad that the duck came down on, if any. */
function move({ duck, events }: State, world: World, input: Input): PadIndex | null {
  if (jumpDuck(duck, world, Boolean(input.jump))) events.push({ type: "jumped" });
  const landing = moveDuck(duck, world, (input.right ? 1 : 0) - (input.left ? 1 : 0));
  if (landing !== "floor") return landing;
  events.push({ type: "landed" });
  return null;
}

function pickedPad(state: State, { triggers }: World, { pick }: Input): PadIndex | null {
  if (pick === undefined) return null;
  const pad = PAD_INDEXES.find((index) => index === pick && index < triggers.length) ?? null;
  if (pad === null) state.events.push({ type: "refused", reason: "no-such-pad" });
  return pad;
}

function fallIntoPit(state: State, ruleset: Ruleset): void {
  state.events.push({ type: "fell", x: state.duck.x, y: state.duck.y });
  respawn(state, ruleset);
  loseLife(state, "fell");
}

function awaitRestart(state: State, input: Input): void {
  if (input.restart) {
    Object.assign(state, startingState(state), { events: state.events });
    state.events.push({ type: "restarted" });
  } else if (input.left || input.right || input.jump || input.pick !== undefined) {
    state.events.push({ type: "refused", reason: "game-over" });
  }
}
