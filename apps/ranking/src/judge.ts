// Runs on a worker thread, and decides whether a replay is a whole, honest run of a ticket's game.
import { isDeepStrictEqual } from "node:util";
import { createReplay, InputError, parseReplay, type Replay, type Verdict, verifyReplay } from "@core/snake";
import { Refusal, type RefusalCode } from "./refusal.ts";
import type { Ticket } from "./tickets.ts";

/** For the delay of the network, and a device whose clock runs a little fast. */
const SLACK_MS = 5000;
/** No step of any game is shorter, so the length alone can show that a run is too fast, before it is played. */
export const SHORTEST_STEP_MS = 55;
const NAMED_BY_TICKET = ["seed", "mode", "difficulty", "rules"] as const;

export interface Case {
  readonly ticket: Ticket;
  readonly replay: unknown;
  readonly receivedAt: number;
}

/** An error would lose its class on the way out of the thread, so a refusal travels as data. */
export type Ruling = { readonly verdict: Verdict } | { readonly code: RefusalCode; readonly message: string };

export default function judge(hearing: Case): Ruling {
  try {
    return { verdict: tryCase(hearing) };
  } catch (error) {
    if (error instanceof Refusal) return { code: error.code, message: error.message };
    if (error instanceof InputError) return { code: "bad-replay", message: `${error.message}.` };
    throw error;
  }
}

function tryCase({ ticket, replay, receivedAt }: Case): Verdict {
  const { options, turns } = parseReplay(replay);
  const ageMs = receivedAt - ticket.issuedAt;
  checkOptions(options, ticket);
  checkPace(turns.length * SHORTEST_STEP_MS, ageMs);
  const verdict = verifyReplay(replay);
  if (verdict.status === "playing") throw new Refusal("unfinished", "The run has not ended.");
  if (verdict.extraSteps > 0)
    throw new Refusal("past-the-end", `The run ends at step ${verdict.steps}, but the replay goes on.`);
  checkPace(verdict.durationMs, ageMs);
  return verdict;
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

function checkPace(durationMs: number, ageMs: number): void {
  if (durationMs <= ageMs + SLACK_MS) return;
  const [takes, age] = [durationMs, ageMs].map((ms) => (ms / 1000).toFixed(1));
  throw new Refusal("too-fast", `The run takes at least ${takes} s to play, but the ticket is only ${age} s old.`);
}
