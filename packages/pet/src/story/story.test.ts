import { describe, expect, test } from "vitest";
import { AGES, builtInTables } from "../index.ts";
import { pingo, stillPingo, until } from "../playtest.ts";
import * as en from "./english.ts";
import * as pt from "./portuguese.ts";

const { actions, ages, story } = builtInTables();
const cards = Object.values(story.cards);
const keys = (entries) => Object.keys(entries).sort();
const distinct = (ids) => [...new Set(ids)].sort();
const lines = (words) => (typeof words === "string" ? [words] : Object.values(words).flatMap(lines));
const COMMON = ["carrot-soup", "bacon-soup", "milk", "water", "bath", "sweep", "brush-teeth", "ball", "tv", "book"];

test("there are 80 cards in 12 chains at least, and every character turns up in several chains", () => {
  expect(cards.length).toBeGreaterThanOrEqual(80);
  expect(distinct(cards.map(({ chain }) => chain)).length).toBeGreaterThanOrEqual(12);
  for (const id of keys(pt.storyAbout().characters))
    expect(
      distinct(cards.flatMap(({ character, chain }) => (character === id ? chain : []))).length,
      id,
    ).toBeGreaterThan(3);
});

test("every opening has a consequence, and every consequence stays in its chain", () => {
  for (const [id, { opens, chain, choices, lapse }] of Object.entries(story.cards)) {
    const sequels = [...choices, lapse].flatMap(({ next }) => (next ? story.cards[next.card].chain : []));
    expect(distinct(sequels), id).toEqual(opens || sequels.length > 0 ? [chain] : []);
  }
});

describe.each(Object.entries({ pt, en }))("in %s", (_, { storyAbout, quip }) => {
  const words = storyAbout();

  test("every id of the story has its words, and no words are left over", () => {
    for (const group of ["cards", "teens", "destinies", "vices", "things"])
      expect(keys(words[group])).toEqual(keys(story[group]));
    expect(keys(words.endings)).toEqual(distinct(story.endings.map(({ id }) => id)));
    expect(keys(words.chains)).toEqual(distinct(cards.map(({ chain }) => chain)));
    expect(keys(words.characters)).toEqual(distinct(cards.map(({ character }) => character)));
    expect(keys(words.places)).toEqual(distinct(cards.map(({ place = "home" }) => place)));
    for (const [id, { choices }] of Object.entries(story.cards))
      expect(keys(words.cards[id].choices), id).toEqual(distinct(choices.map((choice) => choice.id)));
    expect(keys(actions)).toEqual(expect.arrayContaining(keys(words.quips)));
  });

  test("no line is blank, too long for a panel, or used twice", () => {
    const told = Object.values(words.cards).flatMap(({ line, lapse, choices }) => [
      line,
      lapse,
      ...Object.values(choices).map((choice) => choice.line),
    ]);
    expect(told.filter((line) => line === "" || line.length > 140)).toEqual([]);
    expect(distinct(told)).toHaveLength(told.length);
  });

  test("a rabbit is called by his own name, whatever is in it", () => {
    const named = lines(storyAbout("$& {name}")).filter((line) => /Pingo|\{name\}/.test(line));
    expect(named.length).toBeGreaterThan(30);
    expect(named.filter((line) => !line.includes("$& {name}"))).toEqual([]);
  });

  test.each(AGES)("as a %s he has five lines for each common action, and repeats none until all are used", (age) => {
    const state = until(stillPingo(), ages[age].fromDay, "12:00");
    for (const action of COMMON) {
      let told = {};
      const said = Array.from({ length: 60 }, () => {
        const next = quip(state, action, words, told);
        told = next.told;
        return next.line;
      });
      const count = distinct(said).length;
      expect(count, action).toBeGreaterThanOrEqual(5);
      for (let first = 0; first + count <= said.length; first++)
        expect(distinct(said.slice(first, first + count)), action).toHaveLength(count);
    }
  });

  test("a line for a mood is heard in that mood alone", () => {
    const angry = words.quips["carrot-soup"].find(({ when }) => when?.includes("mood.angry")).line;
    const all = (state, told, left = 30) => {
      const next = quip(state, "carrot-soup", words, told);
      return left === 0 ? [] : [next.line, ...all(state, next.told, left - 1)];
    };
    expect(all(pingo({ mood: -10 }))).toContain(angry);
    expect(all(pingo({ mood: 70 }))).not.toContain(angry);
  });
});

test("both languages have the same quips for the same moments, so a change of language repeats none", () => {
  const moments = ({ storyAbout }) => JSON.stringify(storyAbout().quips, (key, value) => (key === "line" ? 0 : value));
  expect(moments(en)).toBe(moments(pt));
});
