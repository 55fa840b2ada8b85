import { expect, test } from "vitest";
import { createGame } from "../index.ts";
import * as games from "./index.ts";

test.each(Object.entries(games))("%s refuses what is no state of its own", (_, game) => {
  const others = Object.values(games).flatMap((other) => (other === game ? [] : other.createGame()));
  for (const use of [game.step, game.advance, game.cloneState])
    for (const wrong of [undefined, null, 7, {}, createGame(), ...others])
      expect(() => use(wrong)).toThrow(expect.objectContaining({ name: "InputError", field: "state" }));
});
