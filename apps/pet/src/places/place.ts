// Every place is drawn from one origin: the spot on the floor where he stands, with y growing downward.
import type { Weather } from "@core/pet";
import type { Drawing } from "../art/drawing.ts";

export const TIMES_OF_DAY = ["morning", "afternoon", "dusk", "night"] as const;
export type TimeOfDay = (typeof TIMES_OF_DAY)[number];

export interface Ambience {
  readonly time: TimeOfDay;
  readonly weather: Weather;
}

export interface Area {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface Place {
  /** All that stands still. */
  scenery(ambience: Ambience): Drawing;
  /** The little that moves, behind him. */
  motion(ambience: Ambience, seconds: number): Drawing;
  /** Indoors, the windows and doors through which rain and snow are seen. Outdoors they fall on everything. */
  readonly openings?: readonly Area[];
}

/** Where the floor meets the back of every place. */
export const HORIZON = -100;
/** Details reach 440 each way. Walls, ground and sky go on to this distance, so that a picture of any shape is filled. */
export const FAR = 2400;

export function timeOfDay(hour: number): TimeOfDay {
  if (hour < 6 || hour >= 19) return "night";
  return hour < 12 ? "morning" : hour < 17 ? "afternoon" : "dusk";
}

export function isWet({ weather }: Ambience): boolean {
  return weather === "rain" || weather === "storm";
}

export function isLampLit({ time, weather }: Ambience): boolean {
  return time === "dusk" || time === "night" || weather === "storm";
}
