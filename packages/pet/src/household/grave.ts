import { ensure, integer, parse } from "@core/kit";
import { ensureState } from "../state/arguments.ts";
import type { State } from "../state/state.ts";
import type { Mod, ModWords } from "../tables/mod.ts";
import { ATTRIBUTES } from "../tables/names.ts";
import { hashOf } from "./hash.ts";
import { type Grave, MAX_GENERATION, type Moment } from "./household.ts";
import { momentsOf } from "./moments.ts";

/** What the album keeps of a rabbit who has died, under any rules. */
export function graveOf(state: State, generation = 1): Grave {
  ensureState(state);
  const { name, day, cause, story, destiny = null, mod } = state;
  ensure(cause !== null, "state.status", "is playing: he is not dead yet");
  const grave: Grave = {
    id: idOf(state),
    name,
    generation: parse(integer(1, MAX_GENERATION), generation, "generation"),
    day,
    cause,
    ending: story?.ending ?? null,
    teen: story?.teen ?? null,
    destiny,
    moments: momentsOf(state, cause),
  };
  return mod ? { ...grave, mod: { title: mod.title, words: wordsNeeded(mod, grave) } } : grave;
}

/** A rabbit who was exported alive can die twice, in two ways, and then has two graves. */
function idOf({ seed, time, name, cause, attributes, messes, memories, story }: State): string {
  const answers = story?.answers.map(({ card, choice }) => `${card}:${choice}`) ?? [];
  const life = [name, cause, messes, memories.length, ...ATTRIBUTES.map((one) => attributes[one]), ...answers];
  return [seed, time, hashOf(life.join(" "))].map((part) => part.toString(36)).join("-");
}

function wordsNeeded({ words }: Mod, { moments, ending, teen, destiny }: Grave): Mod["words"] {
  const idsOf = (wanted: Moment["kind"]): string[] => moments.flatMap(({ kind, id }) => (kind === wanted ? id : []));
  const needed: { [Group in keyof ModWords]: readonly (string | null | undefined)[] } = {
    cards: idsOf("choice"),
    chains: moments.map(({ chain }) => chain),
    incidents: idsOf("incident"),
    actions: idsOf("habit"),
    teens: [teen],
    destinies: [destiny],
    endings: [ending],
  };
  const cut = (all: ModWords): ModWords =>
    Object.fromEntries(
      Object.entries(needed).flatMap(([group, ids]) => {
        const kept = Object.entries(all[group as keyof ModWords] ?? {}).filter(([id]) => ids.includes(id));
        return kept.length > 0 ? [[group, Object.fromEntries(kept)]] : [];
      }),
    );
  return Object.fromEntries(Object.entries(words).map(([language, all]) => [language, cut(all)]));
}
