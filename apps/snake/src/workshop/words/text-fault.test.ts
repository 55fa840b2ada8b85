import { Dice, seedRandom } from "@core/kit";
import { COURSES, formatCourse, parseCourse } from "@core/snake/course";
import { expect, test } from "vitest";
import { courseEntry } from "./course-text.ts";
import { en } from "./en.ts";
import { pt } from "./pt.ts";
import { textFault } from "./text-fault.ts";

const EMPTY = formatCourse({ version: 1, stages: [{}] });

function faultOf(words, text) {
  try {
    parseCourse(text);
  } catch (error) {
    return textFault(words, text, error);
  }
}

test.each([
  ["hello", 'The course must start with the line "course 1".', 'A pista deve começar com a linha "course 1".'],
  ["course 1\nstage\n....", "Line 3 must be a row of 16 cells, not 4.", "A linha 3 deve ter 16 casas, e tem 4."],
  [
    `${EMPTY}\nlaser 0,5 right off 9 on 5`,
    "Stage 1: laser 1 › warn is missing.",
    "Fase 1: laser 1 › warn está faltando.",
  ],
  [
    `${EMPTY}\nsaw 1,1 4,1 every 13`,
    "Stage 1: saw 1 › every must be a whole number from 1 to 12, not 13.",
    "Fase 1: saw 1 › every deve ser um número inteiro de 1 a 12, e não 13.",
  ],
])("a fault is told in each language, by the text's own keywords: %#", (text, english, portuguese) => {
  expect([faultOf(en, text).message, faultOf(pt, text).message]).toEqual([english, portuguese]);
});

test("the line at fault can be selected", () => {
  const text = `${EMPTY}\n\nbeetles Z\nlevel 2`;
  expect(text.slice(...faultOf(en, text).range)).toBe("beetles Z");
});

test("no fault of a text changed at random is left in English", () => {
  const dice = new Dice(seedRandom(7, 0));
  const texts = COURSES.map((course) => formatCourse(course).split(/(?<=\s)/));
  const messages = new Set();
  for (let run = 0; run < 1500; run++) {
    const words = dice.pick(texts);
    const swapped = dice.pick(["", dice.pick(dice.pick(texts)), "0 ", "999 ", "1.5 ", "3,3-", "15,0 ", "Z ", "\n"]);
    const text = words.with(dice.between(2, words.length - 1), swapped).join("");
    messages.add(faultOf(pt, text)?.message.replace(/"[^"]*"|\d+/g, "") ?? "");
  }
  expect(messages.size).toBeGreaterThan(25);
  expect([...messages].filter((message) => /\b(must|has|is|starts|names|repeats|cannot)\b/.test(message))).toEqual([]);
});

test("a course with no name goes by whoever sent it", () => {
  const course = parseCourse(EMPTY);
  const names = [[course], [course, "Ana"], [{ ...course, name: "Maze" }, "Ana"]].map(
    (given) => courseEntry(en, ...given)[0],
  );
  expect(names).toEqual(["Untitled course", "A course from Ana", "Maze"]);
});
