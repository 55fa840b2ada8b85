import { describe, expect, test } from "vitest";
import { ATTRIBUTES, builtInTables, step } from "../index.ts";
import { DAY, does, pupil, wait } from "../playtest.ts";
import { LANGUAGES, narrate, recall, wordsFor } from "./index.ts";

const tables = builtInTables();
const keys = (entries) => Object.keys(entries).sort();
const lines = (words) => (typeof words === "string" ? [words] : Object.values(words).flatMap(lines));

describe.each(LANGUAGES)("in %s", (language) => {
  const words = wordsFor(language);

  test("every id of the tables has its words, and no words are left over", () => {
    const windows = Object.values(tables.outings).flatMap((outing) => Object.values(outing.windows));
    expect(keys(words.actions)).toEqual(keys(tables.actions));
    expect(keys(words.incidents)).toEqual(windows.flatMap(({ incidents }) => keys(incidents)).sort());
    expect(keys(words.messages)).toEqual(tables.messages.map(({ id }) => id).sort());
    for (const name of ATTRIBUTES) expect(keys(words.bands[name])).toEqual(keys(tables.attributes[name].bands));
  });

  test("every line is short enough for a caption", () => {
    expect(lines(words).filter((line) => line === "" || line.length > 90)).toEqual([]);
  });

  test("a rabbit is called by his own name, whatever is in it", () => {
    const named = lines(wordsFor(language, "$& <b>"));
    expect(named.filter((line) => line.includes("Pingo"))).toEqual([]);
    expect(named.filter((line) => line.includes("$& <b>")).length).toBeGreaterThan(50);
  });

  test("everything that he remembers can be told", () => {
    const { memories } = wait(does(pupil("09:00"), "school", ...Array(4).fill("cachaca"), "glucose"), 30 * DAY);
    expect(memories.length).toBeGreaterThanOrEqual(8);
    expect(memories.filter((memory) => !recall(memory, words))).toEqual([]);
  });
});

test("the school's two refusals are word for word", () => {
  const refusal = (state) => narrate(step(state, { action: "school" }).events[0], wordsFor("pt"));
  expect(refusal(does(pupil("08:00"), "school"))).toBe("Pingo já foi para a escola hoje");
  expect(refusal(pupil("18:01"))).toBe("As escolas já fecharam os portões, Pingo não pode ir mais à escola hoje");
});

test("what he does all day has more than one line", () => {
  const told = [0, 1, 2].map((time) =>
    narrate({ type: "finished", action: "milk", changes: {}, time }, wordsFor("pt")),
  );
  expect(new Set(told).size).toBe(3);
});

test("a modder's own entry has no sentence", () => {
  expect(narrate({ type: "finished", action: "pizza", changes: {}, time: 0 }, wordsFor("en"))).toBeUndefined();
});

test("an unknown language is named", () => expect(() => wordsFor("fr")).toThrow('language must be one of "pt" | "en"'));
