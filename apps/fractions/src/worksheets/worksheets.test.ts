import { createGame, SKILLS } from "@core/fractions";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { paginate } from "./paginate.ts";
import { defaultPlan, questionsOf } from "./questions.ts";
import { versionsOf } from "./versions.ts";

const onPaper = (lesson, plan) => questionsOf(lesson, { ...defaultPlan(lesson), ...plan });
const tally = (values) => [...new Set(values)].sort().map((value) => values.filter((one) => one === value).length);
const solved = ({ prompt, figure, options, answer }) =>
  JSON.stringify([prompt, figure, options[answer], options.toSorted()]);
const MIXED = onPaper({ practice: { count: 33 } });

describe("the questions on paper", () => {
  test("are a lesson's own, or the game's five", () => {
    expect(onPaper({ questions: MIXED.slice(0, 2) })).toEqual(MIXED.slice(0, 2));
    expect(onPaper({})).toEqual(createGame().questions);
  });

  test("share practice evenly among its skills, from easy to hard", () => {
    expect(tally(MIXED.map(({ skill }) => skill))).toEqual(SKILLS.map(() => 3));
    expect(MIXED.map(({ level }) => level).join("")).toMatch(/^1{11}2{11}3{11}$/);
  });

  test.each([1, 2, 5, 7, 10, 40])("are as many as asked for: %i, and all different", (count) => {
    for (const skills of [["halves-and-thirds"], ["decimals", "comparing", "equivalence"], undefined])
      expect(new Set(onPaper({ practice: { skills, count } }).map(solved)).size).toBe(count);
  });

  test("keep to the lesson's year, level and rules, and change with the draw", () => {
    const lesson = { practice: { year: 5, level: 2 } };
    expect(new Set(onPaper(lesson).map(({ code, level }) => `${code.slice(0, 4)} ${level}`))).toEqual(
      new Set(["EF05 2"]),
    );
    expect(onPaper({ rules: 1, practice: {} }).filter(({ code }) => code)).toEqual([]);
    expect(onPaper(lesson)).toEqual(onPaper(lesson));
    expect(onPaper(lesson, { seed: 2 })).not.toEqual(onPaper(lesson));
  });
});

describe("versions", () => {
  const versions = versionsOf(MIXED, 4, false);

  test("ask the same questions, with the same right answers, in orders of their own", () => {
    for (const { items } of versions) expect(items.map(solved).sort()).toEqual(MIXED.map(solved).sort());
    expect(new Set(versions.map(({ items }) => items.map(solved).join())).size).toBe(4);
    expect(new Set(versions.map(({ code }) => code)).size).toBe(4);
  });

  test("give a neighbour another question at every number, even among five", () => {
    const [a, b] = versionsOf(onPaper({}), 2, false);
    expect(a.items.filter(({ prompt }, at) => prompt === b.items[at].prompt)).toEqual([]);
  });

  test("favour no letter", () => {
    for (const { items } of versions) expect(tally(items.map(({ answer }) => answer))).toEqual([11, 11, 11]);
  });

  test("are the same however many are printed", () => {
    expect(versionsOf(MIXED, 2, false)).toEqual(versions.slice(0, 2));
  });

  test("leave a teacher's first version, her order if she asks, and options that depend on their place", () => {
    const own = [
      ["1/2", "2/4", "Todas as anteriores"],
      ["1/2", "2/4", "A e B"],
      ["Verdadeiro", "Falso", ""],
    ].map((options, index) => ({ prompt: `Pergunta ${index}`, options, answer: index < 2 ? 2 : 1, hint: "" }));
    const [first, ...others] = versionsOf(own, 4, true);
    expect(first.items).toEqual(own);
    for (const { items } of others) {
      expect(items.map(solved)).toEqual(own.map(solved));
      expect(items.map(({ options }) => options[2])).toEqual(["Todas as anteriores", "A e B", ""]);
      expect(items[1].options).toEqual(own[1].options);
    }
  });
});

describe("pages", () => {
  const heights = (blocks) => paginate(blocks, 100).map((page) => page.map(({ height }) => height));

  test("hold every block, in order, and end only when the next does not fit", () => {
    const property = fc.property(fc.array(fc.integer({ min: 1, max: 100 })), (all) => {
      const pages = heights(all.map((height) => ({ height })));
      expect(pages.flat()).toEqual(all);
      for (const [index, page] of pages.entries()) {
        const used = page.reduce((sum, height) => sum + height);
        expect(used).toBeLessThanOrEqual(100);
        expect(used + (pages[index + 1]?.[0] ?? 100)).toBeGreaterThan(100);
      }
    });
    fc.assert(property, { seed: 1 });
  });

  test("keep a version's key in one piece if it can be, and never end on its heading", () => {
    const key = (before, rows) =>
      [before, 10, ...rows].map((height, at) => ({ height, heads: at === 1 && rows.length }));
    expect(heights(key(50, [30, 30]))).toEqual([[50], [10, 30, 30]]);
    expect(heights(key(50, [40, 40, 40]))).toEqual([
      [50, 10, 40],
      [40, 40],
    ]);
    expect(heights(key(60, [40, 40, 40]))).toEqual([[60], [10, 40, 40], [40]]);
  });
});
