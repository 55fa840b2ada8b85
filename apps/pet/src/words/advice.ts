import { availability, type Menu, messages, type Reason, type State, tablesOf } from "@core/pet";
import type { Words } from "@core/pet/text";

/** The one action that a message's words ask for. Any other message is answered by whatever is in its menu. */
const ASKS_FOR = new Map([
  ["coma", "glucose"],
  ["dying", "medicine"],
  ["sick", "medicine"],
  ["frail", "medicine"],
  ["stinking", "bath"],
  ["dirty", "bath"],
  ["dirty-room", "sweep"],
  ["expelled", "study"],
  ["unruly", "book"],
]);

export interface Advice {
  readonly text: string;
  readonly menu?: Menu;
  readonly urgent?: boolean;
}

/** What there is to say about him, the most pressing first. An order that cannot be followed gives way to the reason why. */
export function advice(state: State, words: Words): Advice[] {
  if (state.cause) return [{ text: words.causes[state.cause].title }];
  const absent = (["asleep", "away"] as const).find((condition) => state.conditions.includes(condition));
  if (absent) return [{ text: words.refusals[absent] }];
  const all = messages(state).flatMap(({ id, menu, urgent }): Advice[] => {
    const lock = lockOn(state, id, menu);
    const text = words.messages[id];
    if (!lock) return text ? [{ text, menu, urgent }] : [];
    return urgent ? [{ text: words.refusals[lock], urgent }] : [];
  });
  const distinct = all.filter(({ text }, index) => all.findIndex((other) => other.text === text) === index);
  if (distinct.length > 0) return distinct;
  const [first] = messages(state);
  const lock = first && lockOn(state, first.id, first.menu);
  return [{ text: lock ? words.refusals[lock] : words.remarks.content }];
}

/** Being busy is no lock, since the player can interrupt him. */
function lockOn(state: State, message: string, menu?: Menu): Reason | undefined {
  const asked = ASKS_FOR.get(message);
  const reasons = Object.entries(tablesOf(state).actions)
    .filter(([id, action]) => (asked ? id === asked : action.menu === menu))
    .map(([id]) => availability(state, id).reason);
  return reasons.every((reason) => reason && reason !== "busy") ? reasons[0] : undefined;
}
