import type { ByIntensity } from "../../model/stage.ts";
import type { Draft } from "../draft.ts";

/** The first target shows after one interval, so even at 3 nothing lands in a room's first ten steps. */
const INTERVAL: ByIntensity<number> = { 1: 5, 2: 4, 3: 3, 4: 3, 5: 3 };
const WARN = 8;

export function placeMeteors(draft: Draft): boolean {
  draft.stage.meteors = { interval: INTERVAL[draft.intensity], warn: WARN };
  return true;
}
