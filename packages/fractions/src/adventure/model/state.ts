import { ensure } from "@core/kit";
import type { Body } from "../../platformer/body.ts";
import type { Answer, Point, Situation } from "../mechanics/mechanic.ts";
import type { Problem } from "../mechanics/tasks.ts";
import type { GameEvent } from "./event.ts";
import type { Plan, PlannedChallenge } from "./level.ts";
import type { Rules } from "./ruleset.ts";

export interface Duck extends Body {
  /** Rising from a jump whose button is still held. */
  isJumping: boolean;
  canFlap: boolean;
}

/** The attempts at one problem. */
export interface Round {
  /** In order. Of a long row of misses, only the first few and the latest are kept. */
  readonly answers: readonly Answer[];
  /** Ticks spent on them. */
  readonly ticks: number;
}

/** It is replaced rather than changed, so clones share it. */
export interface Challenge extends PlannedChallenge {
  /** That of the last round. */
  readonly problem: Problem;
  readonly draft: Answer;
  readonly phase: Situation<Problem>["phase"];
  /** The tick at which the phase began. */
  readonly since: number;
  /** One, and one more for each similar problem that followed a scaffold. */
  readonly rounds: readonly Round[];
}

export interface State {
  readonly rules: Rules;
  readonly seed: number;
  /** The level's id. */
  readonly level: string;
  readonly plan: Plan;
  /** There is no losing. */
  status: "playing" | "won";
  cause: "reached-the-end" | null;
  tick: number;
  /** From 0 to 3: those that the first attempts so far have made sure of. */
  stars: number;
  duck: Duck;
  /** The buttons that were down in the last tick. */
  held: { readonly jump: boolean; readonly action: boolean };
  /** The last firm footing, to which a fall returns the duck. */
  safe: Point;
  /** Ticks until a duck that has fallen in is back. */
  lostTicks: number;
  /** Crumblers that have been stood on, by their index in the layout, and the tick of that. */
  crumbling: readonly { readonly index: number; readonly since: number }[];
  foundDuckling: boolean;
  /** From left to right. */
  challenges: readonly Challenge[];
  /** The index of the first that is not solved, or their number once all are. */
  current: number;
  events: GameEvent[];
}

/** Refuses what is plainly no state of the adventure. Whether one is sound is for `parseState` to say. */
export function ensureState(state: Pick<State, "plan">): void {
  ensure(Array.isArray(state?.plan?.sections), "state", "must be a state of the adventure");
}

export function cloneState(state: State): State {
  ensureState(state);
  const { rules, seed, level, plan, status, cause, tick, stars, held, safe, lostTicks, crumbling } = state;
  const { x, y, width, height, vx, vy, facing, grounded, lateJumpTicks, earlyJumpTicks, isJumping, canFlap } =
    state.duck;
  // Written out, every clone has the same shape, which plays several times quicker than a spread's.
  return {
    rules,
    seed,
    level,
    plan,
    status,
    cause,
    tick,
    stars,
    duck: { x, y, width, height, vx, vy, facing, grounded, lateJumpTicks, earlyJumpTicks, isJumping, canFlap },
    held,
    safe,
    lostTicks,
    crumbling,
    foundDuckling: state.foundDuckling,
    challenges: state.challenges,
    current: state.current,
    events: [...state.events],
  };
}
