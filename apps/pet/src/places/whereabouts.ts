import { type State, tablesOf } from "@core/pet";

export const PLACES = ["school", "park", "street", "bar"];

/** The first rules name no places. */
const FIRST_RULES = new Map([
  ["school", "school"],
  ["park", "park"],
  ["date", "park"],
]);

/** Where he is seen during an action that takes him out. With no place that is drawn, it is the street. */
export function placeOf(state: State, action: string): string {
  const place = tablesOf(state).actions[action]?.place ?? FIRST_RULES.get(action);
  return PLACES.find((known) => known === place) ?? "street";
}
