// Shorthand for the tests beside this file. It is not part of the package.
import { readFileSync } from "node:fs";
import fc from "fast-check";
import Fraction from "fraction.js";
import {
  advance,
  CURRICULUM,
  createGame,
  type GameEvent,
  generateQuestions,
  type Input,
  type Question,
  type Skill,
  type State,
  WORLD,
} from "./index.ts";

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

/** A stored value from `fixtures/fractions`. */
export function sample(name: string, rules = 1): unknown {
  return JSON.parse(
    readFileSync(new URL(`../../../fixtures/fractions/v${rules}/${name}.json`, import.meta.url), "utf8"),
  );
}

/** A sheet of `count` questions for each seed, at every level of every year that has the skill, and of no year. */
export function sheetsOf(skill: Skill, count: number, seeds: readonly number[]): Question[][] {
  const years = CURRICULUM[skill].codes.map((code) => Number(code[3]));
  return [undefined, ...new Set(years)].flatMap((year) =>
    [1, 2, 3].flatMap((level) => seeds.map((seed) => generateQuestions({ skill, year, level, count, seed }))),
  );
}

/** The same `count` seeds every time, spread over their whole range. */
export function someSeeds(count: number): number[] {
  return [0, 0xffff_ffff, ...fc.sample(fc.noBias(fc.nat(0xffff_ffff)), { seed: 8, numRuns: count - 2 })];
}

/** A number as questions write it: 3, 3/4, 1 3/4, 0,75 or 75%. */
export const NUMBER = String.raw`\d+(?: \d+/\d+|/\d+|,\d+|%)?`;

export function numbersIn(text: string): string[] {
  return text.match(new RegExp(NUMBER, "g")) ?? [];
}

/** What a number is worth to fraction.js, which shares nothing with the generator. */
export function worthOf(text: string): Fraction {
  return text.endsWith("%") ? new Fraction(text.slice(0, -1)).div(100) : new Fraction(text.replace(",", "."));
}
