import { answer } from "./answer.ts";
import { follow } from "./camera.ts";
import { fall, hasFallenOut, jump, walk } from "./duck.ts";
import { loseLife, respawn } from "./life.ts";
import { cloneState, type State, startingState } from "./state.ts";
import { PAD_INDEXES, type PadIndex } from "./world.ts";

/** What the player does in one tick. */
export interface Input {
  /** Walk, for as long as it is held. Both together cancel out. */
  readonly left?: boolean;
  readonly right?: boolean;
  /** A press of the jump button. One tick is enough, and every jump is the same height. */
  readonly jump?: boolean;
  /** Answer with this pad, without walking to it. */
  readonly pick?: PadIndex;
  /** Start over, once the game has ended. */
  readonly restart?: boolean;
}

/** Plays one tick, 1/60 s, and returns the new state. `state` is left untouched. */
export function step(state: State, input?: Input): State {
  const next = cloneState(state);
  advance(next, input);
  return next;
}

/** Plays one tick, 1/60 s, in place. */
export function advance(state: State, input: Input = {}): void {
  state.events = [];
  if (state.status !== "playing") {
    awaitRestart(state, input);
    return;
  }
  if (input.restart) state.events.push({ type: "refused", reason: "still-playing" });

  const locked = passTime(state);
  const landedOn = moveDuck(state, input);
  state.cameraX = follow(state.cameraX, state.duck);
  const pad = pickedPad(state, input) ?? landedOn;
  if (pad !== null && locked) state.events.push({ type: "refused", reason: "just-respawned" });
  if (pad !== null && !locked) answer(state, pad);
  if (hasFallenOut(state.duck)) fallIntoPit(state);
}

/** Returns whether this tick is one of those after a respawn in which nothing answers. */
function passTime(state: State): boolean {
  state.tick += 1;
  if (state.lockTicks === 0) return false;
  state.lockTicks -= 1;
  return true;
}

/** Returns the pad that the duck came down on, if any. */
function moveDuck({ duck, events }: State, input: Input): PadIndex | null {
  if (jump(duck, Boolean(input.jump))) events.push({ type: "jumped" });
  walk(duck, (input.right ? 1 : 0) - (input.left ? 1 : 0));
  const landing = fall(duck);
  if (landing !== "floor") return landing;
  events.push({ type: "landed" });
  return null;
}

function pickedPad(state: State, { pick }: Input): PadIndex | null {
  if (pick === undefined) return null;
  const pad = PAD_INDEXES.find((index) => index === pick) ?? null;
  if (pad === null) state.events.push({ type: "refused", reason: "no-such-pad" });
  return pad;
}

function fallIntoPit(state: State): void {
  state.events.push({ type: "fell", x: state.duck.x, y: state.duck.y });
  respawn(state);
  loseLife(state, "fell");
}

function awaitRestart(state: State, input: Input): void {
  if (input.restart) {
    Object.assign(state, startingState(state));
    state.events.push({ type: "restarted" });
  } else if (input.left || input.right || input.jump || input.pick !== undefined) {
    state.events.push({ type: "refused", reason: "game-over" });
  }
}
