import { type Cause, type Options, type State, type Tables, tablesOf } from "@core/pet";
import { CARERS, type Carer, masher } from "./carers.ts";
import { DAY, HOUR, Home } from "./home.ts";
import { type Modding, tablesWith } from "./tables-file.ts";

export const MASHING = "mashing ";
/** Not a carer but a trial: sensible care up to some day, and then 24 hours of nothing. */
export const LEFT_ALONE = "left alone";
/** Sensible care of a rabbit who was born with a vice and an heirloom. */
export const HEIR = "heir";

export interface Batch {
  /** A key of `CARERS`, `MASHING` and an action, `LEFT_ALONE` or `HEIR`. */
  readonly carer: string;
  readonly seeds: readonly number[];
  readonly modding: Modding;
}

/** How a life ended. `cause` is null for a rabbit who came through being left alone. */
export interface Life {
  readonly day: number;
  readonly cause: Cause | null;
  /** The cards that he met, answered or not. */
  readonly cards: readonly string[];
  readonly destiny: string | null;
  readonly ending: string | null;
  /** The most days that a consequence was overdue, when it came or when he died. */
  readonly daysLate: number;
}

export function liveBatch({ carer, seeds, modding }: Batch): { carer: string; lives: Life[] } {
  const carers: Partial<Record<string, Carer>> = { ...CARERS, [HEIR]: CARERS.sensible };
  const lives = seeds.flatMap((seed) => {
    const home = new Home(seed, carer === HEIR ? { ...modding, ...inheritance(seed, tablesWith(modding)) } : modding);
    if (carer !== LEFT_ALONE) (carers[carer] ?? masher(carer.slice(MASHING.length)))(home);
    else if (!leaveAlone(home)) return [];
    const { day, cause, destiny = null, story } = home.state;
    const cards = story?.answers.map(({ card }) => card) ?? [];
    return { day, cause, cards, destiny, ending: story?.ending ?? null, daysLate: daysLate(home.state) };
  });
  return { carer, lives };
}

/** A vice and an heirloom, each picked by the seed. */
export function inheritance(seed: number, { story }: Tables): Pick<Options, "vice" | "heirloom"> {
  const { vices = {}, things = {} } = story ?? {};
  const [vice, heirloom] = [vices, things].map(Object.keys).map((ids) => ids[seed % ids.length]);
  return { vice, heirloom };
}

function daysLate(state: State): number {
  const { answers = [], coming = [] } = state.story ?? {};
  const cards = tablesOf(state).story?.cards ?? {};
  const dayOf = (time: number): number => Math.floor(time / DAY);
  const came = answers.map(({ card, choice, time }, index) => {
    const next = (cards[card]?.choices.find(({ id }) => id === choice) ?? cards[card]?.lapse)?.next;
    const sequel = answers.slice(index + 1).find((later) => later.card === next?.card);
    return next && sequel ? dayOf(sequel.time) - dayOf(time) - next.days : 0;
  });
  return Math.max(0, ...came, ...coming.map(({ at }) => dayOf(state.time) - dayOf(at)));
}

/** Leaves at the first visit, from a random day on, after which he is fed, clean and healthy. Returns whether there was one. */
function leaveAlone(home: Home): boolean {
  const { state } = home;
  const { attributes } = state;
  const isWell = (): boolean =>
    attributes.nutrition > 40 &&
    attributes.hygiene > 40 &&
    attributes.health > 60 &&
    !state.conditions.some((condition) => ["sick", "coma", "fading"].includes(condition));
  CARERS.sensible(home, home.dice.between(10, 26 * 24) * HOUR);
  while (home.isAlive && !isWell()) CARERS.sensible(home, state.time + 1);
  if (!home.isAlive) return false;
  home.waitUntil(state.time + DAY);
  return true;
}
