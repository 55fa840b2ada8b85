import { builtInTables } from "@core/pet";
import { expect, test } from "vitest";
import { PROPS } from "../art/props.ts";
import { character, characterIcon, FIGURES, voiceOf } from "./characters.ts";
import { FACES } from "./faces.ts";

const ids = [...Object.keys(FIGURES), "a-modders-own"];
const distinct = (things) => new Set(things.map((thing) => JSON.stringify(thing))).size;

test("whoever calls in a card has a figure, and whatever they show or bring has a drawing", () => {
  const cards = Object.values(builtInTables().story.cards);
  expect(cards.length).toBeGreaterThan(0);
  expect(
    cards.filter(
      ({ character, face, prop }) => !FIGURES[character] || !FACES.includes(face) || (prop && !(prop in PROPS)),
    ),
  ).toEqual([]);
});

test("everyone has an icon and a voice of their own", () => {
  expect(distinct(ids.map((id) => characterIcon(id)))).toBe(ids.length);
  expect(distinct(ids.map(voiceOf))).toBe(ids.length);
});

test.each(ids)("%s has four faces, each of which stirs and talks", (id) => {
  expect(distinct(FACES.map((face) => characterIcon(id, face)))).toBe(FACES.length);
  for (const face of FACES) {
    const frames = [
      character(id, face, "cake", 0.05),
      character(id, face, "cake", 1),
      character(id, face, "cake", 0.05, true),
    ];
    expect(distinct(frames)).toBe(frames.length);
    expect(JSON.stringify(frames)).not.toMatch(/NaN|null/);
  }
});

test.each(["dragon", "constructor"])("a modder's %s is a glad stranger with a parcel", (id) => {
  expect(character(id, id, id, 1)).toEqual(character("a-modders-own", "glad", "parcel", 1));
});
