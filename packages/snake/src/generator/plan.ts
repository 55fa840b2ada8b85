// What a stage is to be, before anything is built. It all follows from the seed and the number, with no earlier stage.
import { Dice, seedRandom } from "@core/kit";
import { ELEMENT_IDS, type ElementId, type Intensity } from "../journey/stage.ts";
import { STREAMS } from "../luck.ts";

const FIRST_MIX = ELEMENT_IDS.length + 1;
const MIXABLE = ELEMENT_IDS.slice(ELEMENT_IDS.indexOf("blocks") + 1);
const CHAOS_EVERY = 5;
const STAGES_PER_INTENSITY = 4;
/** No mix has two from one of these groups. */
const CLASHES: readonly (readonly ElementId[])[] = [
  ["lasers", "turret", "lava"],
  ["meteors", "blackout"],
];
/** The portal's first column. These leave two cells between a post and the border. */
const PORTAL_COLUMNS = { first: 3, last: 9 };

export function elementsFor(seed: number, number: number): ElementId[] {
  if (number < FIRST_MIX) return ELEMENT_IDS.slice(number - 1, number);
  // Even stages draw freely, and odd ones avoid both their neighbours, so no element comes twice running.
  if (number % 2 === 0) return drawMix(seed, number, number === FIRST_MIX ? elementsFor(seed, number - 1) : []);
  return drawMix(seed, number, [...elementsFor(seed, number - 1), ...elementsFor(seed, number + 1)]);
}

function drawMix(seed: number, number: number, avoided: readonly ElementId[]): ElementId[] {
  const dice = new Dice(seedRandom(seed, STREAMS.mix, number));
  const mix: ElementId[] = [];
  let left = MIXABLE.filter((id) => !avoided.includes(id));
  while (mix.length < (number % CHAOS_EVERY === 0 ? 3 : 2)) {
    const drawn = dice.pick(left);
    const excluded = CLASHES.find((group) => group.includes(drawn)) ?? [drawn];
    mix.push(drawn);
    left = left.filter((id) => !excluded.includes(id));
  }
  return mix;
}

export function intensityOf(number: number): Intensity {
  const band = Math.floor(Math.max(0, number - FIRST_MIX) / STAGES_PER_INTENSITY);
  return ([1, 2, 3, 4] as const)[band] ?? 5;
}

/** The apples that open the portal. */
export function goalOf(number: number): number {
  if (number === 1) return 1;
  if (number <= 5) return 2;
  return number < FIRST_MIX ? 3 : Math.min(6, 4 + Math.floor((number - FIRST_MIX) / 8));
}

export function portalColumnOf(seed: number, number: number): number {
  return new Dice(seedRandom(seed, STREAMS.portal, number)).between(PORTAL_COLUMNS.first, PORTAL_COLUMNS.last);
}
