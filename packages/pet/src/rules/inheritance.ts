import { seedRandom } from "@core/kit";
import { MINUTE } from "../state/clock.ts";
import type { State } from "../state/state.ts";
import { PURPOSES } from "../state/streams.ts";
import { inOrder, type Rulebook } from "../tables/rulebook.ts";
import type { StoryTables } from "../tables/tables.ts";

/** What an heir keeps. */
export interface Inheritance {
  readonly heirloom?: string;
  readonly vice?: string;
}

/** Where an inherited piece of furniture stands when he arrives: at the back, clear of the rug. */
const HEIRLOOM_SPOT = { x: 40, y: 20 };

export function beginStory(state: State, book: Rulebook, { heirloom, vice }: Inheritance): void {
  const { story: tables } = book.tables;
  state.dilemma = null;
  state.destiny = null;
  if (!tables) return;
  const kind = heirloom && book.things.get(heirloom)?.kind;
  state.story = {
    money: tables.startMoney,
    teen: null,
    vice: vice ?? null,
    ending: null,
    things: heirloom ? [heirloom] : [],
    hat: heirloom && kind === "hat" ? heirloom : null,
    placed: heirloom && kind === "furniture" ? { [heirloom]: HEIRLOOM_SPOT } : {},
    worn: heirloom && kind === "hat" ? [{ time: state.time, hat: heirloom }] : [],
    marks: [],
    leanings: {},
    answers: [],
    coming: [],
    lapsesAt: null,
    nextCallAt: state.time + tables.calls.gapMinutes * MINUTE,
    lastCallDay: 0,
    paidDay: 1,
    bests: {},
    random: seedRandom(state.seed, PURPOSES.story),
  };
}

export function commonestVice({ habits }: State, vices?: StoryTables["vices"]): string | undefined {
  // Half a time, so that a vice with no actions wins only when he has done none of the others.
  const timesOf = (actions: readonly string[]): number =>
    actions.length === 0 ? 0.5 : actions.reduce((sum, id) => sum + (habits[id]?.times ?? 0), 0);
  return inOrder(vices).sort(([, a], [, b]) => timesOf(b.actions) - timesOf(a.actions))[0]?.[0];
}
