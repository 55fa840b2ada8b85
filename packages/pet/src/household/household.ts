import type { Mod } from "../tables/mod.ts";
import type { Age, Cause } from "../tables/names.ts";
import type { AchievementId } from "./achievement-ids.ts";

/** The most graves that an album holds. None is ever dropped to make room: the player chooses one to remove. */
export const MAX_GRAVES = 200;
export const MAX_GENERATION = 1000;
export const PANELS = { fewest: 4, most: 6 };

export const MOMENT_KINDS = [
  "arrival",
  "choice",
  "incident",
  "teen",
  "destiny",
  "age",
  "condition",
  "habit",
  "high",
  "low",
  "end",
] as const;

/** One panel of his obituary, with all that is needed to draw it once his tables are gone. */
export interface Moment {
  readonly kind: (typeof MOMENT_KINDS)[number];
  /**
   * What it is about: the card, incident, kind of teenager, destiny, age, condition or action; for `high` and `low`,
   * the attribute; for `arrival`, his first age; and for `end`, the cause.
   */
  readonly id: string;
  readonly time: number;
  /** How he looked then. */
  readonly age: Age;
  readonly hat?: string;
  /** Home, unless it is given. */
  readonly place?: string;
  /** Of a `choice`: what he answered, unless he let it lapse, and the card's chain and picture. */
  readonly choice?: string;
  readonly chain?: string;
  readonly character?: string;
  readonly face?: string;
  readonly prop?: string;
  readonly pose?: string;
  /** Of an `incident`. */
  readonly luck?: "good" | "bad";
  /** Of a `habit`: how often he did it. */
  readonly times?: number;
}

export interface Grave {
  /** The same for every copy of one death. */
  readonly id: string;
  readonly name: string;
  /** 1 for a rabbit who was nobody's heir. */
  readonly generation: number;
  /** The day of his death. */
  readonly day: number;
  readonly cause: Cause;
  readonly ending: string | null;
  readonly teen: string | null;
  readonly destiny: string | null;
  /** Four to six, oldest first. */
  readonly moments: readonly Moment[];
  /** Of a mod that he lived by: its title, and only those of its words that his strip needs. */
  readonly mod?: Pick<Mod, "title" | "words">;
}

/** What outlives a rabbit. It is plain JSON, and is replaced, never changed. */
export interface Household {
  readonly version: 1;
  /** In the order of their burial. */
  readonly graves: readonly Grave[];
  /** The built-in endings that have been found and cards that have been seen. Removing a grave takes none away. */
  readonly endings: readonly string[];
  readonly cards: readonly string[];
  readonly achievements: readonly AchievementId[];
}

export function createHousehold(): Household {
  return { version: 1, graves: [], endings: [], cards: [], achievements: [] };
}
