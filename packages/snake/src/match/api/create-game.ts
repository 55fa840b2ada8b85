import { derived, ensure, integer, parse, rulesOption, SEED, storedRules } from "@core/kit";
import * as v from "valibot";
import { type Arena, type FullOptions, type Options, SHAPES, SPEEDS } from "../model/options.ts";
import type { State } from "../model/state.ts";
import { openRound, setUpRound } from "../rules/round.ts";
import type { Ruleset } from "../rules/ruleset.ts";
import { RULESETS } from "../rules/rulesets.ts";

const RULES = rulesOption(RULESETS);

const optionsUnder = derived(({ defaults, arenas }: Ruleset) =>
  v.strictObject({
    players: v.optional(integer(2, 4), defaults.players),
    arena: v.optional(v.picklist([...(Object.keys(arenas) as Arena[]), "tour"]), defaults.arena),
    shape: v.optional(v.picklist(SHAPES), defaults.shape),
    seed: v.optional(SEED, defaults.seed),
    rules: RULES,
    roundsToWin: v.optional(integer(1, 9), defaults.roundsToWin),
    apples: v.optional(integer(0, 12), defaults.apples),
    speed: v.optional(v.picklist(SPEEDS), defaults.speed),
    wrap: v.optional(v.boolean(), defaults.wrap),
    powerUps: v.optional(v.boolean(), defaults.powerUps),
  }),
);

/** Starts a match. Throws an `InputError` that names any option it cannot use. */
export function createGame(given: Options = {}): State {
  const options = parseOptions(given, "options");
  const rules = RULESETS[options.rules];
  const state: State = {
    rules: options.rules,
    options,
    status: "playing",
    cause: null,
    winner: null,
    drawsInARow: 0,
    border: 0,
    borderIn: 0,
    stepMs: 0,
    steps: 0,
    timeMs: 0,
    events: [],
    ...setUpRound(options, rules, 1, new Array(options.players).fill(0)),
  };
  openRound(state, rules);
  state.events = [];
  return state;
}

/** `name` starts the field of any error. */
export function parseOptions(value: unknown, name: string): FullOptions {
  const { rules } = parse(v.object({ rules: RULES }), value, name);
  return parse(optionsUnder(RULESETS[rules]), value, name);
}

/** Options that were saved. None may be missing, since a default in its place would play some other match. */
export function parseStoredOptions(value: unknown, name: string): FullOptions {
  storedRules(RULESETS, value, name);
  const options = parseOptions(value, name);
  for (const key of Object.keys(options)) ensure(Object(value)[key] !== undefined, `${name}.${key}`, "is missing");
  return options;
}
