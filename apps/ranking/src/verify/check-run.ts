// Decides whether a replay is a whole, honest run of a ticket's game.
import { isDeepStrictEqual } from "node:util";
import {
  advance,
  createGame,
  createReplay,
  type Direction,
  InputError,
  parseReplay,
  type Replay,
  type State,
} from "@core/snake";
import { Refusal } from "../refusal.ts";
import type { Ticket } from "../tickets.ts";
import { checkPace, SHORTEST_STEP_MS } from "./pace.ts";

/** A few milliseconds of the Journey. */
export const SLICE_STEPS = 2500;
const NAMED_BY_TICKET = ["seed", "mode", "difficulty", "rules"] as const;

export interface SentRun {
  readonly ticket: Ticket;
  readonly ticketAgeMs: number;
  /** As JSON. */
  readonly replay: string;
  /** As many as the replay claims. It is never played for more. */
  readonly steps: number;
}

export interface Result {
  readonly score: number;
  readonly stage: number;
  readonly steps: number;
  readonly durationMs: number;
}

/** Plays the run a slice at a time, pausing between slices so that others can be played. Throws a `Refusal`. */
export function* checkRun({ ticket, ticketAgeMs, replay }: SentRun): Generator<void, Result> {
  const { options, turns } = readReplay(replay);
  checkOptions(options, ticket);
  checkPace(turns.length * SHORTEST_STEP_MS, ticketAgeMs);
  const state = createGame(options);
  while (playSlice(state, turns)) yield;
  const { status, score, stage, steps, timeMs } = state;
  if (status === "playing") throw new Refusal("unfinished", "The run has not ended.");
  if (steps < turns.length) throw new Refusal("past-the-end", `The run ends at step ${steps}, but the replay goes on.`);
  return { score, stage, steps, durationMs: timeMs };
}

/** Returns whether there is more to play. */
function playSlice(state: State, turns: readonly (Direction | undefined)[]): boolean {
  const end = Math.min(state.steps + SLICE_STEPS, turns.length);
  while (state.status === "playing" && state.steps < end) advance(state, { turn: turns[state.steps] });
  return state.status === "playing" && end < turns.length;
}

function readReplay(json: string): ReturnType<typeof parseReplay> {
  try {
    return parseReplay(JSON.parse(json));
  } catch (error) {
    throw error instanceof InputError ? new Refusal("bad-replay", `${error.message}.`) : error;
  }
}

function checkOptions(options: Replay["options"], ticket: Ticket): void {
  const wrong = NAMED_BY_TICKET.find((name) => options[name] !== ticket[name]);
  if (wrong)
    throw new Refusal("wrong-game", `The replay has ${wrong} ${options[wrong]}, but the ticket has ${ticket[wrong]}.`);
  // Whatever options the engine may have, a ranked run leaves the rest at the defaults of its rules.
  const { seed, mode, difficulty, rules } = options;
  const standard = new Map(Object.entries(createReplay({ seed, mode, difficulty, rules }, []).options));
  const [odd] = Object.entries(options).find(([name, value]) => !isDeepStrictEqual(value, standard.get(name))) ?? [];
  if (odd) throw new Refusal("non-standard", `A ranked run cannot change the option ${odd}.`);
}
