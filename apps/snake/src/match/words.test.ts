import { createGame, step } from "@core/snake/match";
import { expect, test } from "vitest";
import { en } from "../words/en.ts";
import { pt } from "../words/pt.ts";
import { verdictOf } from "./words.ts";

const SEATS = ["Ana", "", "Rui"].map((name, slot) => ({ slot, name, driver: "touch" }));
const MIDDLE = 8 * 27 + 13;

/** Three heads come to the middle cell, from the left, the right and above. */
function meeting(lengths) {
  const state = createGame({ players: 3, apples: 0 });
  for (const [seat, [stride, heading]] of [
    [-1, "right"],
    [1, "left"],
    [-27, "down"],
  ].entries())
    Object.assign(state.snakes[seat], {
      heading,
      body: Array.from({ length: lengths[seat] }, (_, index) => MIDDLE + stride * (index + 1)),
    });
  return step(state);
}

test("heads that meet are told of once, with why the round went as it did", () => {
  expect(verdictOf(en, SEATS, meeting([4, 5, 6]))).toEqual({
    heading: "Rui takes the round",
    lines: ["Ana met Blaze and Rui head on.", "Rui was longer: 6 × 5 × 4."],
  });
  expect(verdictOf(pt, SEATS, meeting([4, 4, 4]))).toEqual({
    heading: "Ninguém leva a rodada",
    lines: ["Ana bateu de frente com Cascavel e Rui."],
  });
});
