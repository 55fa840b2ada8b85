import { createGame, step } from "@core/fractions";
import { expect, test } from "vitest";
import { KEYS, toInput } from "./input.ts";

test("no key sends the engine an input that it does not know", () => {
  for (const action of Object.values({ ...KEYS.positions, ...KEYS.labels })) {
    const { events } = step(createGame(), toInput({ held: new Set([action]), pressed: [action] }));
    expect(events).not.toContainEqual({ type: "refused", reason: "unknown-input" });
  }
});
