import { expect, test } from "vitest";
import { at } from "../playtest.ts";
import { checkCourse, parseCourse, surveyCourse } from "./index.ts";

const courseOf = (...stages) => parseCourse({ version: 1, stages });
const faults = (...stages) => checkCourse(courseOf(...stages)).map(({ stage, rule, cells }) => [stage, rule, ...cells]);
const row = (y) => Array.from({ length: 16 }, (_, x) => at(x, y));
const PORTAL = [6, 7, 8, 9];
const NOOK = [at(0, 9), at(0, 11), at(1, 9), at(1, 11)];

test("an empty room is playable, and so is one with none of the generator's clear ground", () => {
  const lasers = [{ emitter: at(0, 22), direction: "right", off: 1, warn: 2, on: 30 }];
  expect(faults({}, { lasers, walls: [at(7, 1)], beetles: [at(6, 23)] })).toEqual([]);
});

test("a wall across the room shuts off the portal and the apples beyond, until rings cross it", () => {
  const stage = { walls: row(10), apples: [at(3, 3), at(3, 20)] };
  expect(faults(stage)).toEqual([
    [1, "portal", ...PORTAL],
    [1, "unreachable", at(3, 3)],
  ]);
  expect(faults({ ...stage, rings: [[at(8, 14), at(8, 6)]] })).toEqual([]);
});

test("a dead end is only marked, until an apple is in it", () => {
  expect(surveyCourse(courseOf({ walls: [...NOOK, at(14, 23), at(15, 22)] }))).toEqual([
    { problems: [], deadEnds: [at(0, 10), at(1, 10)], unreachable: [at(15, 23)] },
  ]);
  expect(faults({ walls: NOOK, apples: [at(0, 10)] })).toEqual([[1, "trap", at(0, 10)]]);
});

test("an apple on ice is a trap if every slide over it ends in a wall", () => {
  expect(faults({ ice: [at(0, 23)], apples: [at(0, 23)] })).toEqual([[1, "trap", at(0, 23)]]);
  expect(faults({ ice: [at(0, 20)], apples: [at(0, 20)] })).toEqual([]);
});

test("an entry must be open under each column by which the stage before can be left", () => {
  const blocked = { walls: [at(9, 23)] };
  expect(faults({}, blocked)).toEqual([[2, "entry", at(9, 23)]]);
  expect(faults({ walls: [at(9, 1)] }, blocked)).toEqual([]);
});

test("the portal must be reachable once its posts have grown", () => {
  expect(faults({ walls: PORTAL.map((x) => at(x, 3)) })).toEqual([[1, "portal", ...PORTAL]]);
});

test("random apples need floor to fall on, and creatures need floor to stand on", () => {
  expect(faults({ randomApples: 1, itemCells: [] })).toEqual([[1, "no-room", ...PORTAL]]);
  expect(faults({ randomApples: 1, walls: NOOK, itemCells: [at(1, 10)] })).toEqual([[1, "trap", at(1, 10)]]);
  expect(faults({ walls: [at(3, 3)], beetles: [at(3, 3)] })).toEqual([[1, "buried", at(3, 3)]]);
});

test("what is not a course is refused", () => {
  expect(() => checkCourse({ stages: [] })).toThrow("course.version is missing");
});
