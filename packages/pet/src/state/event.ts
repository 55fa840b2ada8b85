import type { Age, Attribute, Cause, Changes, Condition, Detail, Reason, Weather } from "../tables/names.ts";
import type { Dirt } from "./floor.ts";

/** `changes` are what was really applied, within each attribute's range. */
export type Happening =
  | { readonly type: "refused"; readonly action: string; readonly reason: Reason; readonly detail?: Detail }
  | { readonly type: "started"; readonly action: string }
  | { readonly type: "finished" | "interrupted"; readonly action: string; readonly changes: Changes }
  | { readonly type: "incident"; readonly id: string; readonly luck: "good" | "bad"; readonly changes: Changes }
  | { readonly type: "condition-started" | "condition-ended"; readonly condition: Condition }
  | { readonly type: "band-changed"; readonly attribute: Attribute; readonly band: string; readonly rose: boolean }
  | { readonly type: "woke" | "vomited"; readonly changes: Changes }
  | { readonly type: "dirtied" | "swept"; readonly dirt: Dirt }
  | { readonly type: "burped" | "farted" | "hiccuped" | "asked-for-water" | "declined-school" }
  | { readonly type: "grew"; readonly age: Age }
  | { readonly type: "weather-changed"; readonly weather: Weather }
  | { readonly type: "ended"; readonly cause: Cause }
  | { readonly type: "dilemma-opened"; readonly id: string }
  | ({ readonly type: "dilemma-answered"; readonly choice: string } & Settled)
  | ({ readonly type: "dilemma-lapsed" } & Settled)
  | { readonly type: "hinted"; readonly destiny: string }
  | { readonly type: "became"; readonly stage: "teen" | "destiny"; readonly id: string }
  /** Pocket money, a wage or an incident's windfall; below 0, a price or a loss. */
  | { readonly type: "paid"; readonly money: number }
  | { readonly type: "gained"; readonly thing: string }
  | { readonly type: "scored"; readonly minigame: string; readonly score: number };

/** A dilemma, and what came of it. */
interface Settled {
  readonly id: string;
  readonly changes: Changes;
  readonly money: number;
}

/** Something that happened during a step, and when. */
export type GameEvent = Happening & { readonly time: number };
