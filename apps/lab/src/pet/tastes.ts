// How a carer chooses when somebody calls.
import type { Choice } from "@core/pet";
import type { Home } from "./home.ts";

export type Taste = (open: readonly Choice[], home: Home) => Choice;

export const atRandom: Taste = (open, home) => home.dice.pick(open);

/** Takes what it values most, and any of those that it values alike. */
function valuing(worth: (choice: Choice) => number): Taste {
  return (open, home) => {
    const most = Math.max(...open.map(worth));
    return home.dice.pick(open.filter((choice) => worth(choice) === most));
  };
}

export const forMoney: Taste = valuing(({ money = 0 }) => money);

export const forPleasure: Taste = valuing(({ changes }) => changes?.mood ?? 0);

export function toward(destinies: readonly string[]): Taste {
  return valuing(({ leans }) => destinies.reduce((sum, id) => sum + (leans?.[id] ?? 0), 0));
}
