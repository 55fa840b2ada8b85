import type { RandomState } from "@core/kit";
import type { GameEvent } from "./event.ts";
import type { Spot } from "./floor.ts";
import type { Age, Attribute, Cause, Changes, Condition, DirtKind, Gauge, Weather } from "./tables/names.ts";
import type { Tables } from "./tables/tables.ts";

export const RULES_VERSIONS = [1] as const;
export type Rules = (typeof RULES_VERSIONS)[number];

export const TIMERS = [
  "dropping",
  "sickness",
  "vomit",
  "hiccup",
  "thirst",
  "hangover",
  "diarrhoea",
  "weather",
] as const;
export type Timer = (typeof TIMERS)[number];

export interface Dirt extends Spot {
  readonly kind: DirtKind;
}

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
}

/** How often he has done an action. */
interface Habit {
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

interface Sample {
  readonly time: number;
  readonly attributes: Readonly<Record<Attribute, number>>;
}

/** Every `time` counts rabbit-seconds from the midnight that began day 1. Read-only parts are replaced, never changed. */
export interface State {
  readonly rules: Rules;
  readonly seed: number;
  readonly name: string;
  /** A modder's tables, or `null` for the built-in ones of this rules version. `tablesOf` gives either. */
  readonly tables: Tables | null;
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
  random: RandomState;
  events: GameEvent[];
}

export function cloneState(state: State): State {
  return {
    ...state,
    attributes: { ...state.attributes },
    wear: { ...state.wear },
    due: { ...state.due },
    events: [...state.events],
  };
}
