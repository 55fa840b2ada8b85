import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { StageGenerator } from "../index.ts";
import { at } from "../playtest.ts";
import { checkStage } from "./index.ts";

const generator = new StageGenerator(7, 1);
const row = (y, from = 0, to = 15) => Array.from({ length: to - from + 1 }, (_, x) => at(from + x, y));
const withoutItems = (stage, cells) => stage.itemCells.filter((cell) => !cells.includes(cell));
/** Clears the loose walls away, and builds these instead. */
const walled = (stage, cells) => ({ walls: [...row(0), ...cells], itemCells: withoutItems(stage, cells) });
const firstLaser = ({ lasers }, change) => ({ lasers: [{ ...lasers[0], ...change }, ...lasers.slice(1)] });

test.each([
  ["the wrong size", 2, () => ({ width: 20 }), "not 16 by 24"],
  ["a cell off the board", 2, (stage) => ({ itemCells: [...stage.itemCells, 384] }), "not on the floor"],
  ["a hole in the top wall", 2, (stage) => ({ walls: stage.walls.slice(1) }), "row 0"],
  ["a narrow portal", 2, (stage) => ({ portal: stage.portal.slice(1) }), "the portal is not"],
  ["a post missing", 2, (stage) => ({ posts: stage.posts.slice(1) }), "posts do not flank"],
  ["a broken rail", 3, ({ saws }) => ({ saws: [{ ...saws[0], path: [at(1, 9), at(3, 9)] }, saws[1]] }), "is broken"],
  ["an empty room", 2, (stage) => walled(stage, []), "blocks is named but missing"],
  ["an element missing", 15, () => ({ beetles: [] }), "beetles is named but missing"],
  ["an element too many", 5, () => ({ blackout: { radius: 5 } }), "blackout is there but not named"],
  ["a forbidden mix", 17, () => ({ elements: ["lava", "turret"] }), "may not mix"],
  ["a CAOS stage of two", 20, (stage) => ({ elements: stage.elements.slice(1) }), "must be 3"],
  ["the wrong goal", 23, () => ({ goal: 4 }), "after 5 apples"],
  ["a wall under the portal", 12, (stage) => walled(stage, [stage.portal[0] + 4 * 16 - 2]), "under the portal"],
  ["a wall at the entry", 12, (stage) => walled(stage, [stage.entry[3] - 7 * 16 + 1]), "at the entry"],
  ["a beetle in a wall", 5, (stage) => walled(stage, stage.beetles), "two things share"],
  ["lava too deep", 7, ({ lava }) => ({ lava: { ...lava, rows: 10 } }), "depth is 10, not 9"],
  ["too few rails", 3, ({ saws }) => ({ saws: saws.slice(1) }), "rails is 1, not 2"],
  ["blinkers in step", 6, ({ blinkers }) => ({ blinkers: [blinkers[0], { ...blinkers[1], offset: 0 }] }), "in turn"],
  ["a beam too few", 4, ({ lasers }) => ({ lasers: lasers.slice(1) }), "1 beams, not 2"],
  ["a short warning", 4, (stage) => firstLaser(stage, { warn: 2 }), "is timed 13/2/5"],
  ["a beam with its own beat", 4, (stage) => firstLaser(stage, { offset: 3 }), "off the beat"],
  ["a short beam", 4, (stage) => firstLaser(stage, { cells: stage.lasers[0].cells.slice(0, 8) }), "reach and gap"],
  ["a laser's gap shut off", 4, (stage) => ({ walls: [...stage.walls, ...row(10, 10)] }), "crosses no beam"],
  ["a wall across the room", 12, (stage) => walled(stage, row(10)), "cannot be reached"],
  ["a sealed corner", 12, (stage) => walled(stage, [at(0, 22), at(1, 23)]), "floor at (0,23) cannot"],
  ["a way round the rings", 8, (stage) => walled(stage, []), "not the only way"],
  ["an apple in a dead end", 12, (stage) => walled(stage, [at(1, 10), at(0, 9)]), "item at (0,10) could not"],
  [
    "an apple in a dead end that a post makes",
    4,
    (stage) => ({ walls: [...stage.walls, at(0, 1), at(0, 2)], itemCells: withoutItems(stage, [at(0, 1), at(0, 2)]) }),
    "item at (1,1) (1,2) could not",
  ],
  [
    "an apple on ice that only slides into walls",
    11,
    (stage) => ({ ...walled(stage, []), ice: [at(0, 23)], itemCells: [at(0, 23)] }),
    "item at (0,23) could not",
  ],
  [
    "an apple in a lane that the lava closes",
    7,
    (stage) => ({ ...walled(stage, [at(1, 12), at(1, 13), at(1, 14)]), itemCells: [at(0, 12), at(0, 13)] }),
    "item at (0,12) (0,13) could not",
  ],
  ["an apple on a rail", 3, (stage) => ({ itemCells: [...stage.itemCells, stage.saws[0].path[0]] }), "on a hazard"],
  ["an apple beside the lava", 7, (stage) => ({ itemCells: [...stage.itemCells, at(8, 14)] }), "on a hazard"],
  ["an apple in a laser's gap", 4, (stage) => ({ itemCells: [...stage.itemCells, at(14, 9)] }), "on a hazard"],
  ["nowhere for apples", 5, () => ({ itemCells: [] }), "too few"],
  [
    "an ambush at the entry",
    5,
    ({ entry }) => ({ beetles: [entry[0] - 1, entry[0] + 1, entry[0] - 16] }),
    "cannot survive ten steps",
  ],
  ["an early meteor", 12, () => ({ meteors: { interval: 2, warn: 8 } }), "first ten steps"],
])("the checker finds %s", (_, number, breakIt, message) => {
  const stage = generator.stage(number);
  expect(checkStage(stage)).toEqual([]);
  const problems = checkStage({ ...stage, ...breakIt(stage) });
  expect(problems.map((problem) => problem.message).join("\n")).toContain(message);
});

test("the checks, and the promises that they read, take nothing but types from the rest of the engine", () => {
  const read = (folder, pattern) =>
    readdirSync(new URL(folder, import.meta.url))
      .filter((file) => pattern.test(file))
      .flatMap((file) => readFileSync(new URL(folder + file, import.meta.url), "utf8").match(/^import [^;]*;/gm) ?? []);
  const checks = read("./", /^(?!check-stage|stage-schema)/);
  const promises = read("../rulesets/", /promises\.ts$/);
  expect([checks.length > 10, promises.length > 0]).toEqual([true, true]);
  const values = (lines) => lines.filter((line) => !line.startsWith("import type"));
  expect(values(checks).filter((line) => !line.includes('from "./'))).toEqual([]);
  expect(values(promises).filter((line) => !line.includes("-promises.ts"))).toEqual([]);
});
