import { LEVELS_1 } from "../levels/levels.ts";
import { ISLANDS, type IslandId, type LevelData } from "../model/level.ts";
import { OUTFITS, type Outfit, PLAIN } from "./outfits.ts";
import { type Profile, parseProfile } from "./profile.ts";

const LAST: IslandId = "castle";

/** What a profile comes to. Only the game's own levels count. */
export interface Standing {
  readonly stars: number;
  readonly ducklings: number;
  /** The levels that she may play, in order. */
  readonly open: readonly string[];
  /** The islands that have given her their sixth of the lens. */
  readonly sixths: readonly IslandId[];
  /** Whether she has finished the castle, and so the story. */
  readonly isLit: boolean;
  /** Her choice, less whatever her stars have not unlocked. */
  readonly outfit: Outfit;
}

export function standingOf(profile: Profile): Standing {
  return standingAmong(LEVELS_1, parseProfile(profile));
}

/**
 * Finishing a level opens the next on its island, whatever the stars. Finishing an island's first level, which teaches
 * its idea, also opens the next island, so an older child reaches any topic in five levels. The castle needs every sixth.
 */
export function standingAmong(all: readonly Pick<LevelData, "id" | "island">[], { levels, outfit }: Profile): Standing {
  const isFinished = (id: string | undefined): boolean => id !== undefined && Object.hasOwn(levels, id);
  const idsOn = (wanted: IslandId): string[] => all.flatMap(({ id, island }) => (island === wanted ? id : []));
  const islands = ISLANDS.filter((island) => island !== LAST);
  const sixths = islands.filter((island) => isFinished(idsOn(island).at(-1)));
  const isReached = (island: IslandId): boolean => {
    if (island === LAST) return sixths.length === islands.length;
    const before = islands[islands.indexOf(island) - 1];
    return before === undefined || isFinished(idsOn(before)[0]);
  };
  const open = ISLANDS.flatMap((island) =>
    // A teacher's lesson may have taken her to a level out of turn.
    idsOn(island).filter((id, i, ids) => isFinished(id) || (i === 0 ? isReached(island) : isFinished(ids[i - 1]))),
  );
  const bests = all.flatMap(({ id }) => levels[id] ?? []);
  const stars = bests.reduce((sum, best) => sum + best.stars, 0);
  return {
    stars,
    ducklings: bests.filter(({ duckling }) => duckling).length,
    open,
    sixths,
    isLit: sixths.length === islands.length && isFinished(idsOn(LAST).at(-1)),
    outfit: {
      hat: stars >= OUTFITS.hat[outfit.hat] ? outfit.hat : PLAIN.hat,
      colour: stars >= OUTFITS.colour[outfit.colour] ? outfit.colour : PLAIN.colour,
    },
  };
}
