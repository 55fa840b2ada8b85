import { MINUTE } from "../state/clock.ts";
import type { Changes } from "../tables/names.ts";
import type { Action, Entries } from "../tables/tables.ts";

function food(price: number, droppings: number, changes: Changes, more?: Partial<Action>): Action {
  return { menu: "food", kind: "meal", seconds: 3, price, droppings, changes, ...more };
}

/** Soup is free, so each of these does something that soup does not, and has a catch. */
// biome-ignore format: a table reads best with one row to a line
export const foods: Entries<Action> = {
  "cheese-bread": food(3, 1, { nutrition: 15, social: 10, lifespan: 1 }),
  coxinha: food(5, 1, { nutrition: 30, mood: 10, health: -5, lifespan: 1 }),
  pastel: food(6, 2, { nutrition: 10, mood: 35, hygiene: -15 }),
  brigadeiro: food(2, 1, { nutrition: 5, mood: 20, health: -2, discipline: -5 }),
  acai: food(10, 2, { nutrition: 25, mood: 10, hygiene: -20, health: 10, lifespan: 2 }),
  feijoada: food(18, 8, { nutrition: 70, mood: 30, discipline: -10, lifespan: 8 }, { seconds: 20 * MINUTE }),
  "hot-dog": food(4, 3, { nutrition: 35, mood: 10, hygiene: -15 }, { upsets: 50 }),
  salad: food(8, 1, { nutrition: 15, mood: -15, health: 15, lifespan: 5 }),
  watermelon: food(5, 1, { nutrition: 15, lifespan: 1 }, { cures: ["thirsty"], eases: { hangover: 180 }, leaves: { litter: 2 } }),
  corn: food(4, 6, { nutrition: 30, lifespan: 4 }),
  "carrot-cake": food(12, 3, { nutrition: 30, mood: 30, social: 10, lifespan: 2 }),
  coffee: food(3, 2, { study: 5, discipline: 5, alcohol: -10, health: -2 }),
};

/** As with soup, food forced on a stuffed rabbit adds nothing to his life. */
export const WASTED_WHEN_STUFFED: Entries<Changes> = Object.fromEntries(
  Object.entries(foods).flatMap(([id, { changes }]) =>
    changes.lifespan ? [[id, { lifespan: -changes.lifespan }]] : [],
  ),
);
