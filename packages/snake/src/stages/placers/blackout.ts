import type { ByIntensity } from "../../model/stage.ts";
import type { Draft } from "../draft.ts";

const RADIUS: ByIntensity<number> = { 1: 5, 2: 4.6, 3: 4.2, 4: 3.8, 5: 3.5 };
/** On its own, the dark needs things to hide. */
const SOLO_LOOSE_PAIRS = 5;

/** Darkness. It changes what the player sees, and nothing that happens. */
export function placeBlackout(draft: Draft): boolean {
  draft.stage.blackout = { radius: RADIUS[draft.intensity] };
  if (!draft.isMix) draft.loosePairs = SOLO_LOOSE_PAIRS;
  return true;
}
