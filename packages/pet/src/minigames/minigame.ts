// What the five minigames share: the engine contract, built once around the rules of each.
import {
  COUNT,
  ensure,
  integer,
  isRecord,
  list,
  parse,
  RANDOM_STATE,
  type RandomState,
  rulesOption,
  SEED,
  seedRandom,
  storedRules,
} from "@core/kit";
import * as v from "valibot";
import { COORDINATE, clamp, type Point } from "./arena.ts";

/** Steps. */
export const SECOND = 60;
const USUAL_SCORE = 50;
const VERSIONS = { 1: true };
const MOST_EVENTS = 20;

/** Something that happened in the last step, and where in the arena. */
export interface MinigameEvent<Type extends string = string> extends Point {
  readonly type: Type;
}

export interface MinigameState<EventType extends string = string> {
  rules: 1;
  /** Steps so far, at 60 a second. */
  tick: number;
  /** It is won with a score of 50 or more. */
  status: "playing" | "won" | "lost";
  cause: "finished" | null;
  /** A whole number from 0 to 100: what has been earned so far. */
  score: number;
  random: RandomState;
  events: readonly MinigameEvent<EventType>[];
}

export interface MinigameOptions {
  /** Any unsigned 32-bit integer; 0 by default. */
  readonly seed?: number;
  /** The version of the rules; the newest by default. */
  readonly rules?: 1;
  /** From 0, the default, to 100. Only the walk home is harder for it. */
  readonly alcohol?: number;
}

export interface Minigame<State extends MinigameState, Input, Layout = unknown> {
  /** The fixed places and times that a painter needs. */
  readonly layout: Layout;
  createGame(options?: MinigameOptions): State;
  step(state: State, input?: Input): State;
  advance(state: State, input?: Input): void;
  cloneState(state: State): State;
  parseState(value: unknown): State;
}

export type OwnFields<State> = Omit<State, keyof MinigameState>;

interface Rules<State extends MinigameState, Input, Layout> {
  readonly layout: Layout;
  readonly eventTypes: readonly State["events"][number]["type"][];
  readonly fields: { [Field in keyof OwnFields<State>]: v.GenericSchema<unknown, State[Field]> };
  readonly input: v.GenericSchema<unknown, Input>;
  start(dice: { random: RandomState }, alcohol: number): OwnFields<State>;
  /** Plays one step. It replaces lists and objects rather than change them, so that clones can share them. */
  play(state: State, input: Input): void;
  /** It may be fractional, or past either end. */
  score(state: State): number;
  isOver(state: State): boolean;
}

const OPTIONS = v.strictObject({
  seed: v.optional(SEED),
  rules: rulesOption(VERSIONS),
  alcohol: v.optional(integer(0, 100)),
});

/** The rules come from a function, so that a bundler can drop those of a game that is not used. */
export function minigame<State extends MinigameState, Input, Layout>(
  describe: () => Rules<State, Input, Layout>,
): Minigame<State, Input, Layout> {
  const rules = describe();
  const schema = v.strictObject({
    rules: rulesOption(VERSIONS),
    tick: COUNT,
    status: v.picklist(["playing", "won", "lost"]),
    cause: v.nullable(v.picklist(["finished"])),
    score: integer(0, 100),
    random: RANDOM_STATE,
    events: list(v.strictObject({ type: v.picklist(rules.eventTypes), x: COORDINATE, y: COORDINATE }), 0, MOST_EVENTS),
    ...rules.fields,
  }) as unknown as v.GenericSchema<unknown, State>;

  const ownFields = Object.keys(rules.fields);

  /** Refuses what is plainly no state of this game. Whether one is sound is for `parseState` to say. */
  const ensureState = (state: State): void =>
    ensure(
      isRecord(state) && ownFields.every((field) => field in state),
      "state",
      "must be a state of this minigame, from its createGame or parseState",
    );

  const cloneState = (state: State): State => {
    ensureState(state);
    return { ...state };
  };

  const advance = (state: State, input?: Input): void => {
    ensureState(state);
    const given = parse(rules.input, input === undefined ? {} : input, "input");
    state.events = [];
    if (state.status !== "playing") return;
    state.tick++;
    rules.play(state, given);
    state.score = clamp(Math.round(rules.score(state)), 0, 100);
    if (!rules.isOver(state)) return;
    state.status = state.score >= USUAL_SCORE ? "won" : "lost";
    state.cause = "finished";
  };

  return {
    layout: rules.layout,
    advance,
    cloneState,
    createGame(options = {}): State {
      const { seed = 0, rules: version, alcohol = 0 } = parse(OPTIONS, options, "options");
      const dice = { random: seedRandom(seed, 0) };
      const own = rules.start(dice, alcohol);
      const shared: MinigameState = {
        rules: version,
        tick: 0,
        status: "playing",
        cause: null,
        score: 0,
        events: [],
        ...dice,
      };
      return { ...shared, ...own } as State;
    },
    step(state, input): State {
      const next = cloneState(state);
      advance(next, input);
      return next;
    },
    parseState(value): State {
      storedRules(VERSIONS, value, "state");
      const state = parse(schema, value, "state");
      ensure((state.cause === null) === (state.status === "playing"), "state.cause", "must be null only during play");
      return state;
    },
  };
}

export function emit<Type extends string>(state: MinigameState<Type>, type: NoInfer<Type>, { x, y }: Point): void {
  state.events = [...state.events.slice(1 - MOST_EVENTS), { type, x: clamp(x, -500, 1000), y: clamp(y, -500, 1000) }];
}
