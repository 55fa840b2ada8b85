import { isNight } from "../state/clock.ts";
import { emit, type State } from "../state/state.ts";
import { changeStory } from "../state/story.ts";
import type { Rulebook } from "../tables/rulebook.ts";

/** The most reais that he can have, or owe. */
export const MAX_MONEY = 1_000_000;

/** In a life with no story there is no money, and nothing has a price. */
export function canAfford({ story }: State, price = 0): boolean {
  return !story || price === 0 || story.money >= price;
}

/** Returns the difference that it really made. */
export function addMoney(state: State, amount: number): number {
  const before = state.story?.money ?? 0;
  if (amount !== 0) changeStory(state, () => ({ money: Math.max(-MAX_MONEY, Math.min(before + amount, MAX_MONEY)) }));
  return (state.story?.money ?? 0) - before;
}

export function pay(state: State, amount: number): void {
  const money = addMoney(state, amount);
  if (money !== 0) emit(state, { type: "paid", money });
}

/** Whether a day has begun whose pocket money he has yet to get. */
export function isNewMorning({ story, day, secondOfDay }: State): boolean {
  return story !== undefined && story.paidDay < day && !isNight(secondOfDay);
}

export function payPocketMoney(state: State, book: Rulebook): void {
  if (!isNewMorning(state)) return;
  changeStory(state, () => ({ paidDay: state.day }));
  pay(state, book.tables.story?.pocketMoney[state.age] ?? 0);
}
