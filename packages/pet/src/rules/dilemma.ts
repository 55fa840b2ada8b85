import { DAY, MINUTE } from "../state/clock.ts";
import { emit, type State } from "../state/state.ts";
import { changeStory } from "../state/story.ts";
import type { Detail } from "../tables/names.ts";
import type { Rulebook } from "../tables/rulebook.ts";
import type { Outcome } from "../tables/tables.ts";
import { startCondition } from "./condition.ts";
import { lean } from "./destiny.ts";
import { mark, meets } from "./facts.ts";
import { applyChanges, checkHealth } from "./gauge.ts";
import { addMoney } from "./money.ts";
import { gainThing } from "./things.ts";

export function openDilemma(state: State, book: Rulebook, id: string): void {
  state.dilemma = { id, choices: openChoices(state, book, id) };
  changeStory(state, ({ coming }) => ({
    coming: coming.filter(({ card }) => card !== id),
    lapsesAt: state.time + (book.tables.story?.calls.patienceMinutes ?? 0) * MINUTE,
  }));
  emit(state, { type: "dilemma-opened", id });
}

/** A bath or a book while the caller waits can open the third choice. */
export function updateChoices(state: State, book: Rulebook): void {
  const { dilemma } = state;
  if (!dilemma) return;
  const choices = openChoices(state, book, dilemma.id);
  if (choices.length !== dilemma.choices.length) state.dilemma = { ...dilemma, choices };
}

/** The player answers, so it makes no difference whether he is asleep, busy or out. */
export function answerDilemma(state: State, book: Rulebook, id: string): Detail | undefined {
  const { dilemma } = state;
  if (!dilemma) return "no-dilemma";
  const choice = book.cards.get(dilemma.id)?.choices.find((other) => other.id === id);
  if (!choice || !dilemma.choices.includes(id)) return "not-a-choice";
  settle(state, book, dilemma.id, id, choice);
  return undefined;
}

export function lapseDilemma(state: State, book: Rulebook): void {
  const { dilemma, story } = state;
  if (dilemma && state.time >= (story?.lapsesAt ?? 0))
    settle(state, book, dilemma.id, null, book.cards.get(dilemma.id)?.lapse ?? {});
}

function openChoices(state: State, book: Rulebook, id: string): string[] {
  return book.cards.get(id)?.choices.flatMap((choice) => (meets(state, choice.needs) ? choice.id : [])) ?? [];
}

function settle(state: State, book: Rulebook, id: string, choice: string | null, outcome: Outcome): void {
  const { next, gives, starts } = outcome;
  // A consequence is due from the start of its day, so that it never waits a day more for having been chosen at dusk.
  const follows = next ? [{ card: next.card, at: (state.day - 1 + next.days) * DAY }] : [];
  state.dilemma = null;
  changeStory(state, ({ answers, coming, nextCallAt }) => ({
    answers: [...answers, { time: state.time, card: id, choice }],
    coming: [...coming, ...follows].sort((a, b) => a.at - b.at),
    lapsesAt: null,
    nextCallAt: Math.max(nextCallAt, state.time + (book.tables.story?.calls.gapMinutes ?? 0) * MINUTE),
  }));
  const settled = {
    id,
    changes: applyChanges(state, book, outcome.changes ?? {}),
    money: addMoney(state, outcome.money ?? 0),
  };
  emit(state, choice ? { type: "dilemma-answered", choice, ...settled } : { type: "dilemma-lapsed", ...settled });
  lean(state, outcome.leans);
  mark(state, outcome.marks);
  if (gives) gainThing(state, gives);
  if (starts) startCondition(state, book, starts);
  checkHealth(state, book, "accident");
}
