// What a stage is to be, before anything is built. It all follows from the seed and the number, with no earlier stage.
import { Dice, seedRandom } from "@core/kit";
import { STREAMS } from "../model/luck.ts";
import type { ElementId, Intensity, Stage } from "../model/stage.ts";
import type { Placer } from "./draft.ts";

/** What one version of the rules tells the generator. */
export interface JourneyPlan {
  /** The element that each of the first stages brings in, alone. Every later stage is a mix. */
  readonly lessons: readonly ElementId[];
  /** What a mix is drawn from. */
  readonly mixable: readonly ElementId[];
  /** No mix has two from one of these groups. */
  readonly clashes: readonly (readonly ElementId[])[];
  /** A mix has two elements, and three in a stage whose number is a multiple of this. */
  readonly chaosEvery: number;
  readonly mixesPerIntensity: number;
  /** The apples that open a stage's portal. */
  goalOf(number: number): number;
  /** In the order of placing: what cannot shrink comes first, and hazards come before creatures. */
  readonly placers: readonly { readonly id: ElementId; readonly place: Placer }[];
  /** The fields that this version's stages have beyond version 1's, `rules` among them, as they are before any placer. */
  readonly blank: Partial<Stage>;
}

/** The portal's first column. These leave two cells between a post and the border. */
const PORTAL_COLUMNS = { first: 3, last: 9 };

export function elementsFor(plan: JourneyPlan, seed: number, number: number): ElementId[] {
  const { lessons } = plan;
  if (number <= lessons.length) return lessons.slice(number - 1, number);
  // Even stages draw freely, and odd ones avoid both their neighbours, so no element comes twice running.
  if (number % 2 === 0) return drawMix(plan, seed, number, number === lessons.length + 1 ? lessons.slice(-1) : []);
  return drawMix(plan, seed, number, [...elementsFor(plan, seed, number - 1), ...elementsFor(plan, seed, number + 1)]);
}

function drawMix(plan: JourneyPlan, seed: number, number: number, avoided: readonly ElementId[]): ElementId[] {
  const dice = new Dice(seedRandom(seed, STREAMS.mix, number));
  const mix: ElementId[] = [];
  let left = plan.mixable.filter((id) => !avoided.includes(id));
  while (mix.length < (number % plan.chaosEvery === 0 ? 3 : 2)) {
    const drawn = dice.pick(left);
    const excluded = plan.clashes.find((group) => group.includes(drawn)) ?? [drawn];
    mix.push(drawn);
    left = left.filter((id) => !excluded.includes(id));
  }
  return mix;
}

export function intensityOf({ lessons, mixesPerIntensity }: JourneyPlan, number: number): Intensity {
  const earlierMixes = Math.max(0, number - lessons.length - 1);
  return ([1, 2, 3, 4] as const)[Math.floor(earlierMixes / mixesPerIntensity)] ?? 5;
}

export function portalColumnOf(seed: number, number: number): number {
  return new Dice(seedRandom(seed, STREAMS.portal, number)).between(PORTAL_COLUMNS.first, PORTAL_COLUMNS.last);
}
