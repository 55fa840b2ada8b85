// Who comes to the door, and when.
import { DAY, HOUR, MINUTE, NEVER, WAKING } from "../state/clock.ts";
import type { State } from "../state/state.ts";
import { changeStory, type Story } from "../state/story.ts";
import type { Rulebook } from "../tables/rulebook.ts";
import type { Card } from "../tables/tables.ts";
import { isAwakeAtHome } from "./condition.ts";
import { openDilemma } from "./dilemma.ts";
import { meets } from "./facts.ts";
import { rollStory } from "./pick.ts";

/** Seconds of the day: the day's first caller comes between the first two, and a second by the third. */
const MORNING = [WAKING + 20 * MINUTE, 12 * HOUR] as const;
const LAST_CALL = 20 * HOUR;
const BETWEEN_CALLS = 3 * HOUR;

/** A caller who finds him out or asleep comes the moment that he is neither, and some other rule marks that moment. */
export function nextCall({ story, time }: State): number {
  if (!story) return NEVER;
  return story.lapsesAt ?? (story.nextCallAt > time ? story.nextCallAt : NEVER);
}

export function receiveCaller(state: State, book: Rulebook): void {
  const { story } = state;
  if (!story || state.dilemma || state.time < story.nextCallAt || !isAwakeAtHome(state)) return;
  const id = drawCard(state, book, story);
  const nextCallAt = drawNextCall(state, book, story);
  changeStory(state, () => ({ nextCallAt, lastCallDay: state.day }));
  if (id) openDilemma(state, book, id);
}

/** An urgent opening, or else a consequence that is due, or else any opening, or else a consequence before its time. */
function drawCard(state: State, book: Rulebook, { answers, coming: [soonest] }: Story): string | undefined {
  const begun = new Set(answers.map(({ card }) => book.cards.get(card)?.chain));
  const canOpen = ({ opens, chain }: Card): boolean =>
    opens?.ages.includes(state.age) === true && !begun.has(chain) && meets(state, opens.needs);
  const openings = [...book.cards].filter(([, card]) => canOpen(card));
  const urgent = openings.filter(([, { opens }]) => opens?.urgent);
  if (urgent.length === 0 && soonest && soonest.at <= state.time) return soonest.card;
  const pool = urgent.length > 0 ? urgent : openings;
  return pool[rollStory(state, pool.length)]?.[0] ?? soonest?.card;
}

function drawNextCall(state: State, book: Rulebook, { lastCallDay }: Story): number {
  const midnight = state.time - state.secondOfDay;
  const within = (from: number, until: number): number => midnight + from + rollStory(state, until - from + 1);
  const earliest = state.secondOfDay + BETWEEN_CALLS;
  const hasTime = lastCallDay < state.day && earliest <= LAST_CALL;
  if (hasTime && rollStory(state, 100) < (book.tables.story?.calls.secondChance ?? 0))
    return within(earliest, LAST_CALL);
  return DAY + within(...MORNING);
}
