import type { RandomState } from "@core/kit";
import type { Mod } from "../tables/mod.ts";
import type { Age, Attribute, Cause, Changes, Condition, Gauge, Weather } from "../tables/names.ts";
import type { Tables } from "../tables/tables.ts";
import type { GameEvent, Happening } from "./event.ts";
import type { Dirt, Spot } from "./floor.ts";
import type { Dilemma, Story } from "./story.ts";
import type { Timer } from "./timers.ts";

/** A version of the rules. */
export type Rules = 1 | 2;

/** One walk of a sweep, which ends as the first piece of `state.dirt` is swept up. */
export interface Leg {
  readonly from: Spot;
  readonly startedAt: number;
  readonly endsAt: number;
}

export interface Activity {
  readonly action: string;
  readonly startedAt: number;
  readonly endsAt: number;
  /** What it will do to him if he finishes. */
  readonly changes: Changes;
  readonly leg: Leg | null;
  /** The result of its minigame, once that has been played. */
  readonly score?: number;
}

/** How often he has done an action. */
export interface Habit {
  readonly times: number;
  /** The last day that he saw it through, or 0. */
  readonly lastDay: number;
  /** When the latest few ended. */
  readonly recent: readonly number[];
}

/** The first time that something happened to him. */
export interface Memory {
  readonly time: number;
  readonly kind: "age" | "condition" | "incident";
  readonly id: string;
}

export interface Sample {
  readonly time: number;
  readonly attributes: Readonly<Record<Attribute, number>>;
}

/** The gauges that have lately risen by themselves, which are watched until a time. */
export interface Rises {
  readonly until: number;
  /** The lowest level of the highest band that each has risen into. */
  readonly peaks: { readonly [Name in Gauge]?: number };
  /** How often each has fallen back and risen again to no higher than its peak. */
  readonly returns: { readonly [Name in Gauge]?: number };
}

/** Every `time` counts rabbit-seconds from the midnight that began day 1. Read-only parts are replaced, never changed. */
export interface State {
  readonly rules: Rules;
  readonly seed: number;
  readonly name: string;
  /** A modder's tables, or `null` for the built-in ones of this rules version. `tablesOf` gives either. */
  readonly tables: Tables | null;
  /** What a mod changes in the built-in tables, and its words. */
  readonly mod?: Mod;
  status: "playing" | "won" | "lost";
  cause: Cause | null;
  time: number;
  day: number;
  secondOfDay: number;
  age: Age;
  weather: Weather;
  readonly attributes: Record<Attribute, number>;
  /** The id of the band that each attribute is in. */
  bands: Readonly<Record<Attribute, string>>;
  /** The hour of his death, as things stand: `time / 3600` never passes it. */
  lifespan: number;
  /** How far each gauge has drifted toward losing its next point, in 86,400ths. */
  readonly wear: Record<Gauge, number>;
  /** Only under tables in which a gauge rises by itself. It keeps a band from flipping back and forth. */
  rises?: Rises;
  conditions: readonly Condition[];
  activity: Activity | null;
  dirt: readonly Dirt[];
  /** Droppings still to come. */
  pending: number;
  /** When each thing that is on its way falls due. */
  readonly due: Record<Timer, number | null>;
  /** The day of a binge whose hangover has yet to come. */
  bingeDay: number | null;
  /** The last day that the school invited him, or 0. */
  invitedDay: number;
  habits: Readonly<Record<string, Habit>>;
  /** Every piece of dirt that has ever hit the floor. */
  messes: number;
  memories: readonly Memory[];
  /** His attributes at adoption and every four hours since. */
  history: readonly Sample[];
  /** The caller who is waiting for an answer. Rules 1 has none of these three fields. */
  dilemma?: Dilemma | null;
  /** His adult life, once it is settled. */
  destiny?: string | null;
  /** Also absent under tables that have no story. */
  story?: Story;
  random: RandomState;
  events: GameEvent[];
}

/** Adds to a count, up to the most that a save can hold. */
export function countUp(count: number, more = 1): number {
  return Math.min(count + more, Number.MAX_SAFE_INTEGER);
}

export function emit(state: State, happening: Happening): void {
  state.events.push({ time: state.time, ...happening });
}
