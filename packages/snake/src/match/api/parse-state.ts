import { COUNT, ensure, integer, list, parse, RANDOM_STATE, storedRules, type Upgrade, upgradeState } from "@core/kit";
import * as v from "valibot";
import { ensureSame, type Schema, snakeOn } from "../../api/state-parts.ts";
import { ITEM_KINDS, TIMED_POWERS } from "../../model/item.ts";
import { CRASH_CAUSES, copyState, type MatchEvent, REFUSALS, type State, seated } from "../model/state.ts";
import { MatchGame } from "../rules/match-game.ts";
import { outcomeOf, setUpRound } from "../rules/round.ts";
import type { Ruleset } from "../rules/ruleset.ts";
import { RULESETS } from "../rules/rulesets.ts";
import { parseStoredOptions } from "./create-game.ts";

/** One for each field that a match's state has gained. Add to the end, and never edit a released one. */
const STATE_UPGRADES: readonly Upgrade[] = [];
/** Above what a step emits, apart from two events for each item. */
const MAX_EVENTS = 200;
const CAUSE = v.picklist(CRASH_CAUSES);
const KIND = v.picklist(ITEM_KINDS);
const ROUND = v.pipe(COUNT, v.minValue(1));
/** What follows from the rest of a state, and so is only compared with what that gives. */
const IMPLIED = ["rules", "arena", "board", "status", "cause", "winner", "border", "borderIn", "stepMs"] as const;

/** Turns outside data, such as a parsed save, into a state. Throws an `InputError` that names the damaged field. */
export function parseState(value: unknown): State {
  const rules = RULESETS[storedRules(RULESETS, value, "state")];
  const stored = Object(upgradeState(value, STATE_UPGRADES));
  const options = parseStoredOptions(stored.options, "state.options");
  const { arena, board } = setUpRound(options, rules, parse(ROUND, stored.round, "state.round"), []);
  const cells = board.width * board.height;
  const cell = integer(0, cells - 1);
  const seat = integer(0, options.players - 1);
  const crash = { cause: CAUSE, cell, into: list(seat, 0, options.players - 1) };
  const standing = v.looseObject({ wins: integer(0, options.roundsToWin), crash: v.nullable(v.strictObject(crash)) });
  const saved = parse(
    v.strictObject({
      ...Object.fromEntries([...IMPLIED, "options"].map((field) => [field, v.unknown()])),
      round: ROUND,
      roundOver: v.boolean(),
      roundWinner: v.nullable(seat),
      drawsInARow: integer(0, rules.drawsToStalemate),
      roundSteps: COUNT,
      steps: COUNT,
      timeMs: COUNT,
      snakes: list(standing, options.players, options.players),
      items: list(v.strictObject({ kind: KIND, cell, expiresAt: v.nullable(COUNT) }), 0, cells),
      random: RANDOM_STATE,
      events: list(eventWith(seat, cell, crash.into), 0, 2 * cells + MAX_EVENTS),
    }),
    stored,
    "state",
  );
  const snakeSchema = snakeOn(board, false, rules.tuning);
  const snakes = saved.snakes.map(({ wins, crash: fall, ...snake }, index) =>
    seated(parse(snakeSchema, snake, `state.snakes[${index}]`), wins, fall),
  );
  const blank = { status: "playing", cause: null, winner: null, border: 0, borderIn: 0, stepMs: 0 } as const;
  const state: State = { ...saved, ...blank, rules: options.rules, options, arena, board, snakes };
  new MatchGame(state, rules).commit();
  Object.assign(state, outcomeOf(state, rules));
  for (const field of IMPLIED) ensureSame(stored[field], state[field], `state.${field}`);
  checkRound(state, rules);
  return copyState(state);
}

function checkRound({ status, roundOver, roundWinner, snakes, items }: State, { tuning }: Ruleset): void {
  const dealt = ["apple", "golden", ...tuning.powerUp.kinds];
  ensure(!items.some(({ kind }) => !dealt.includes(kind)), "state.items", "holds something that a match never deals");
  ensure(new Set(items.map(({ cell }) => cell)).size === items.length, "state.items", "must not share a cell");
  ensureSame(roundOver, snakes.filter(({ crash }) => crash === null).length <= 1, "state.roundOver");
  ensure(roundOver || status === "playing", "state.status", "cannot end before the round does");
  ensure(roundOver || roundWinner === null, "state.roundWinner", "must be null until the round is over");
}

function eventWith(seat: Schema<number>, cell: Schema<number>, into: Schema<number[]>): Schema<MatchEvent> {
  return v.variant("type", [
    v.strictObject({ type: v.picklist(["spawned", "expired"]), kind: KIND, cell }),
    v.strictObject({ type: v.literal("ate"), seat, kind: KIND, cell }),
    v.strictObject({ type: v.literal("wore-off"), seat, power: v.picklist(TIMED_POWERS) }),
    v.strictObject({ type: v.literal("shielded"), seat, cause: CAUSE }),
    v.strictObject({ type: v.literal("cut"), seat, cause: CAUSE, cells: v.array(cell) }),
    v.strictObject({ type: v.literal("teleported"), seat, from: cell, to: cell }),
    v.strictObject({
      type: v.picklist(["warned", "fired"]),
      element: v.picklist(["lasers", "blinkers", "lava"]),
      cell,
    }),
    v.strictObject({ type: v.literal("crashed"), seat, cause: CAUSE, cell, into }),
    v.strictObject({ type: v.literal("round-started"), round: ROUND }),
    v.strictObject({ type: v.picklist(["round-ended", "ended"]), winner: v.nullable(seat) }),
    v.strictObject({ type: v.literal("refused"), seat: v.nullable(seat), reason: v.picklist(REFUSALS) }),
  ]);
}
