import { AGES, builtInTables, createGame } from "@core/pet";
import { expect, test } from "vitest";
import { hatOf } from "../art/hats.ts";
import { BUILDS } from "../rabbit/builds.ts";
import { ADULTS } from "./adults.ts";
import { DECOR } from "./decor.ts";
import { TEENAGERS } from "./teenagers.ts";
import { buildOf, roleOf } from "./wardrobe.ts";

const { teens, destinies } = builtInTables().story;

test("every teenager and every life has a costume and something for the room", () => {
  expect(Object.keys(TEENAGERS).sort()).toEqual(Object.keys(teens).sort());
  expect(Object.keys(ADULTS).sort()).toEqual(Object.keys(destinies).sort());
  expect(Object.keys(DECOR).sort()).toEqual(Object.keys({ ...teens, ...destinies }).sort());
});

test("a teenager's costume lasts until he is grown, and a life's until he dies", () => {
  const roles = AGES.map((age) => roleOf({ age, destiny: "singer", story: { teen: "rebel" } }));
  expect(roles).toEqual([undefined, undefined, "rebel", "singer", "singer"]);
  expect(buildOf({ age: "old", destiny: "singer" })).toMatchObject({
    fur: BUILDS.old.fur,
    headgear: buildOf({ age: "adult", destiny: "singer" }).headgear,
  });
});

test.each(AGES)("a %s of rules 1, or in a modder's role, wears the plain clothes of his age", (age) => {
  expect(buildOf({ ...createGame({ rules: 1 }), age })).toBe(BUILDS[age]);
  for (const role of ["astronaut", "constructor"])
    expect(buildOf({ age, destiny: role, story: { teen: role } })).toBe(BUILDS[age]);
});

test("a bought hat replaces his headgear and nothing else", () => {
  const { drawing, parting } = hatOf("crown");
  const courier = { age: "adult", destiny: "courier" };
  expect(buildOf({ ...courier, story: { hat: "crown" } })).toEqual({ ...buildOf(courier), headgear: drawing, parting });
  expect(buildOf(courier).headgear).not.toEqual(drawing);
});
