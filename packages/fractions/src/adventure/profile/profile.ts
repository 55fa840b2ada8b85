// What one child has achieved in the archipelago. It only ever grows, so two copies can always be merged.
import { entries, integer, newestVersion, parse, upgradeVersioned } from "@core/kit";
import * as v from "valibot";
import { PROFILE_UPGRADES } from "../../upgrades.ts";
import { ensureState, type State } from "../model/state.ts";
import { NAME } from "../play/parse-level.ts";
import { OUTFITS, type Outfit, PLAIN } from "./outfits.ts";

const MOST_STARS = 3;

interface Best {
  readonly stars: number;
  readonly duckling: boolean;
}

/** Plain JSON. */
export interface Profile {
  /** The version of this format. */
  readonly version: number;
  /** The best of each finished level, by its id. */
  readonly levels: Readonly<Record<string, Best>>;
  /** What she has chosen. `standingOf` says what she may wear. */
  readonly outfit: Outfit;
}

const idsOf = <Id extends string>(prices: Readonly<Record<Id, number>>): Id[] => Object.keys(prices) as Id[];

const PROFILE = v.strictObject({
  version: integer(1),
  // Levels of one's own add to it without end, so a limit would refuse what the engine itself made.
  levels: entries(
    NAME,
    v.strictObject({ stars: integer(0, MOST_STARS), duckling: v.boolean() }),
    0,
    Number.POSITIVE_INFINITY,
  ),
  outfit: v.strictObject({ hat: v.picklist(idsOf(OUTFITS.hat)), colour: v.picklist(idsOf(OUTFITS.colour)) }),
});

/** That of a child who has not played. */
export function createProfile(): Profile {
  return { version: newestVersion(PROFILE_UPGRADES), levels: {}, outfit: { ...PLAIN } };
}

/** Turns outside data into a profile. Throws an `InputError` that names the damaged field. */
export function parseProfile(value: unknown): Profile {
  return parseProfileAt(value, "profile");
}

function parseProfileAt(value: unknown, name: string): Profile {
  return parse(PROFILE, upgradeVersioned(value, PROFILE_UPGRADES, name), name);
}

/** The profile with a finished level in it. An unfinished one adds nothing, and a worse game takes nothing away. */
export function profileAfter(state: State, earlier: Profile = createProfile()): Profile {
  ensureState(state);
  const known = parseProfileAt(earlier, "earlier");
  if (state.status !== "won") return known;
  const levels = { [state.level]: { stars: state.stars, duckling: state.foundDuckling } };
  return mergeProfiles(known, { ...known, levels });
}

/** The best of both in each level. The outfit is the first one's, unless that is the plain one. */
export function mergeProfiles(first: Profile, second: Profile): Profile {
  const [one, other] = [parseProfileAt(first, "first"), parseProfileAt(second, "second")];
  const levels = new Map(Object.entries(one.levels));
  for (const [id, { stars, duckling }] of Object.entries(other.levels)) {
    const best = levels.get(id);
    levels.set(id, { stars: Math.max(stars, best?.stars ?? 0), duckling: duckling || best?.duckling === true });
  }
  const isPlain = one.outfit.hat === PLAIN.hat && one.outfit.colour === PLAIN.colour;
  return { ...one, levels: Object.fromEntries(levels), outfit: isPlain ? other.outfit : one.outfit };
}
