import { Dice, seedRandom } from "@core/kit";
import { expect, test } from "vitest";
import { createGame } from "../../index.ts";
import { at } from "../../playtest.ts";
import { formatCourse, parseCourse } from "../index.ts";
import { CLOCKWORK } from "../shipped/clockwork.ts";

const picture = (...rows) => ["######====######", ...rows, ...Array(23 - rows.length).fill(".".repeat(16))].join("\n");
const text = (lines, ...rows) => `course 1\nstage\n${picture(...rows)}\n${lines}`;

test("a capital letter marks a cell for the lines below, and a rail goes from corner to corner", () => {
  const lines = "saw A B 3,2 1,2 circuit every 2\nlaser C left on 5 off 9 warn 3\napples 4,5-6,5";
  expect(parseCourse(text(lines, ".A.B..#~*......C")).stages[0]).toMatchObject({
    walls: [at(6, 1)],
    ice: [at(7, 1)],
    apples: [at(8, 1), at(4, 5), at(5, 5), at(6, 5)],
    saws: [{ path: [17, 18, 19, 35, 34, 33], circuit: true, stepsPerCell: 2, offset: 0 }],
    lasers: [{ emitter: at(15, 1), direction: "left", off: 9, warn: 3, on: 5, offset: 0 }],
  });
});

test.each([
  ["Windows line ends and a byte order mark", (clean) => `\ufeff${clean.replaceAll("\n", "\r\n")}`],
  ["indents, blank lines and comments", (clean) => clean.replaceAll("\n", " \n\n  // a note\n\t")],
  ["capitals from a phone", (clean) => clean.replace(/^[a-z]/gm, (letter) => letter.toUpperCase())],
  ["spaces after commas", (clean) => clean.replaceAll(",", ", ").replaceAll(" every ", "\u00a0 every  ")],
])("text with %s is the same course", (_, retype) => {
  const clean = formatCourse(parseCourse(CLOCKWORK));
  expect(parseCourse(retype(clean))).toEqual(parseCourse(clean));
});

test.each([
  ["", 'course must start with the line "course 1"'],
  [text("", "...."), "course line 4 must be a row of 16 cells, not 4"],
  [text("................"), "course line 2 starts a stage of 25 rows, which must have 24"],
  [text("", "?..............."), 'course line 4 has "?", which stands for nothing'],
  [text("", "1..............."), 'course line 2 starts a stage with blinkers but no "blinkers" line'],
  [text("", "A..A............"), "course line 4 has a second A"],
  [text("constructor 1"), 'course line 27 starts with "constructor", which has no meaning there'],
  [text("beetles Z"), "course line 27 names Z, which is not in the picture"],
  [text("beetles 16,3"), 'course line 27 names "16,3", outside the room'],
  [text("level 2\nlevel 3"), 'course line 28 repeats "level"'],
  [text("level 2 fast"), 'course line 27 has "fast", which has no meaning there'],
  [text("blackout radius 3,5"), 'course line 27 must have a number after "radius"'],
  [text("saw 1,1 2,2 every 1"), "course line 27 must have each corner in the row or the column of the one before"],
  [text("laser 0,5 right off 9 on 5"), "course.stages[0].lasers[0].warn is missing"],
  [text("laser 0,5 right off 2 warn 2 on 2"), "course.stages[0].lasers[0] must have a cycle of 14 steps or more"],
  [text(`stage\n${picture()}\nstart 3,3`), "course line 52 cannot set a start"],
  [text("stage\n".repeat(10)), "course line 36 starts a stage past the 10 allowed"],
  [text(" ".repeat(200_000)), "course must be 200000 characters or fewer"],
])("a fault is named by its line or its field: %#", (damaged, message) => {
  expect(() => parseCourse(damaged)).toThrow(message);
});

test("a name is kept as it was typed, whatever it looks like", () => {
  for (const name of ["<b>stage</b> // 1, 2", "stage", "Ação  🐍"])
    expect(parseCourse(formatCourse({ version: 1, name, stages: [{}] })).name).toBe(name);
});

test("text changed at random is refused, or is a course that plays", () => {
  const dice = new Dice(seedRandom(7, 0));
  const words = CLOCKWORK.split(/(?<=\s)/);
  let accepted = 0;
  for (let run = 0; run < 600; run++) {
    const swapped = dice.pick(["", dice.pick(words), dice.pick(words), "0 ", "1e9 ", "3,3-", "__proto__ ", "\n"]);
    try {
      createGame({ course: parseCourse(words.with(dice.between(0, words.length - 1), swapped).join("")) });
      accepted++;
    } catch (error) {
      expect(error).toMatchObject({ name: "InputError", field: expect.stringMatching(/^course/) });
    }
  }
  expect(accepted).toBeGreaterThan(20);
});
