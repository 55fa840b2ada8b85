import type { Draft } from "../../generator/draft.ts";
import type { Element } from "../element.ts";
import type { ByIntensity } from "../stage.ts";

export interface Blackout {
  /** How far round the head the light reaches, in cells. Apples and the open portal glow too. */
  readonly radius: number;
}

const RADIUS: ByIntensity<number> = { 1: 5, 2: 4.6, 3: 4.2, 4: 3.8, 5: 3.5 };
/** On its own, the dark needs things to hide. */
const SOLO_LOOSE_PAIRS = 5;

/** Darkness. It changes what the player sees, and nothing that happens. */
export const blackout: Element = {
  place(draft: Draft): boolean {
    draft.stage.blackout = { radius: RADIUS[draft.intensity] };
    if (!draft.isMix) draft.loosePairs = SOLO_LOOSE_PAIRS;
    return true;
  },
};
