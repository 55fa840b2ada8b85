// Shorthand for the tests beside this file. It is not part of the package.
import { readFileSync } from "node:fs";
import { advance, createGame, type GameEvent, type Input, type State, WORLD } from "./index.ts";

/** A default game with the duck standing at `x`, on the ground or on the platform whose top is at `top`. */
export function standingAt(x: number, top: number = WORLD.ground.y): State {
  const state = createGame();
  Object.assign(state.duck, { x, y: top - state.duck.height, grounded: true });
  return state;
}

export function feet({ duck }: State): number {
  return duck.y + duck.height;
}

export function play(state: State, input: Input = {}, ticks = 1): State {
  for (let i = 0; i < ticks; i++) advance(state, input);
  return state;
}

export function playUntil(state: State, type: GameEvent["type"], input: Input = {}): State {
  for (let i = 0; i < 1000; i++) {
    if (play(state, input).events.some((event) => event.type === type)) return state;
  }
  throw new Error(`"${type}" never happened`);
}

/** Answers the current question once the pads take an answer again: rightly, or with the pad `off` places further on. */
export function reply(state: State, off = 0): State {
  play(state, {}, state.lockTicks);
  return play(state, { pick: ((state.questions[state.questionIndex].answer + off) % 3) as Input["pick"] });
}

/** A stored value from `fixtures/fractions/v1`. */
export function sample(name: string): unknown {
  return JSON.parse(readFileSync(new URL(`../../../fixtures/fractions/v1/${name}.json`, import.meta.url), "utf8"));
}
