import { expect, test } from "vitest";
import { inPlayingOrder, seatTouchedAt, slotFor } from "./seats.ts";

const seatsOf = (drivers) =>
  Object.entries(drivers).map(([slot, driver]) => ({ slot: Number(slot), name: "", driver }));

test.each([
  [{}, "arrows", 1],
  [{ 1: "arrows" }, "pad-0", 0],
  [{ 0: "pad-0" }, "wasd", 1],
  [{ 0: "wasd", 1: "easy", 2: "hard", 3: "touch" }, "arrows", 2],
  [{ 0: "wasd", 1: "arrows", 2: "ijkl", 3: "touch" }, "pad-0", undefined],
])("beside %j, %s sits at slot %s", (drivers, device, slot) => {
  expect(slotFor(seatsOf(drivers), device)).toBe(slot);
});

test("of two players, the one at the first end has the first seat", () => {
  expect(inPlayingOrder(seatsOf({ 1: "touch", 2: "touch" })).map(({ slot }) => slot)).toEqual([2, 1]);
});

test.each([
  ["one finger has the whole screen", { 0: "hard", 1: "touch" }, [1, 1, 1, 1]],
  ["two have an end each", { 0: "touch", 1: "touch" }, [0, 0, 1, 1]],
  ["two at one end have a side each", { 1: "touch", 3: "touch" }, [1, 0, 1, 0]],
  ["of three, two share an end", { 0: "touch", 1: "touch", 2: "touch" }, [0, 2, 1, 1]],
  ["four have a corner each", { 0: "touch", 1: "touch", 2: "touch", 3: "touch" }, [0, 2, 3, 1]],
  ["keys have none of it", { 0: "wasd", 1: "arrows" }, [-1, -1, -1, -1]],
])("%s", (_, drivers, owners) => {
  const corners = [0.2, 0.8].flatMap((along) =>
    [0.2, 0.8].map((across) => seatTouchedAt(seatsOf(drivers), along, across)),
  );
  expect(corners).toEqual(owners);
});
