import { expect, test, vi } from "vitest";
import { derived } from "./derived.ts";

test.each([1, 16])("remembering one answer in %i, objects that keep coming back are soon derived no more", (oneIn) => {
  const derive = vi.fn(({ side }) => side * side);
  const areaOf = derived(derive, oneIn);
  const squares = [{ side: 0 }, { side: 2 }, { side: 3 }];
  for (let round = 0; round < 100; round++) expect(squares.map((square) => areaOf(square))).toEqual([0, 4, 9]);
  expect(derive).toHaveBeenCalledTimes(squares.length * oneIn);
});
