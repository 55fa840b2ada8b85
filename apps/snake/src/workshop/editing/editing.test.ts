import { Dice, seedRandom } from "@core/kit";
import { createGame, StageGenerator } from "@core/snake";
import { checkCourse, courseFromStage, parseCourse } from "@core/snake/course";
import { describe, expect, test } from "vitest";
import { cellAt as at, lineTo } from "./cells.ts";
import { knobsOf, turned } from "./knobs.ts";
import { Session } from "./session.ts";
import { blankCourse, withGeneratedStage, withoutStage, withStageAfter, withStagesSwapped } from "./sheets.ts";
import { TOOLS } from "./strokes.ts";
import { flipped, removed } from "./things.ts";

const open = (course = blankCourse()) => new Session({ course, seed: 0, index: 0 });
const boardOf = ({ now }) => createGame({ course: now.course, startStage: now.index + 1 }).board;

/** Drags from corner to corner, a cell at a time as a finger does, and lets go. Returns the last refusal. */
function drag(session, tool, corners, isMirrored = false) {
  const cells = corners.flatMap((corner, index) => (index === 0 ? corner : lineTo(corners[index - 1], corner)));
  const refusals = cells.map((_, end) => session.proposeStroke({ tool, cells: cells.slice(0, end + 1), isMirrored }));
  session.keep();
  return refusals.at(-1);
}

function apply(session, sheet) {
  expect(session.proposeSheet(sheet)).toBeUndefined();
  session.keep();
}

describe.each(TOOLS.filter((tool) => !["erase", "select", "blocks", "apples"].includes(tool)))(
  "the tool %s",
  (tool) => {
    test("puts its element in the game, tunes it to either end of each slider, and takes it out again", () => {
      const session = open();
      drag(session, tool, [at(3, 8)]);
      expect(boardOf(session).elements).toEqual([tool === "otherBlinkers" ? "blinkers" : tool]);
      const { picked } = session;
      for (const index of (picked ? knobsOf(session.sheet, picked) : []).keys()) {
        const knob = () => knobsOf(session.sheet, picked)[index];
        const boards = ["max", "min"].map((end) => {
          const wanted = knob()[end];
          apply(session, knob().set(wanted));
          expect(knob().value).toBe(wanted);
          return boardOf(session);
        });
        expect(boards[0]).not.toEqual(boards[1]);
      }
      if (picked) apply(session, removed(session.sheet, picked));
      else drag(session, "erase", [at(3, 8)]);
      expect(session.now.course).toEqual(blankCourse());
    });
  },
);

test("a wall goes round what stands in its way, and a stroke that starts on one takes walls down", () => {
  const session = open();
  drag(session, "beetles", [at(2, 5)]);
  drag(session, "blocks", [at(0, 5), at(4, 5)]);
  expect(session.sheet.walls).toEqual([0, 1, 3, 4].map((x) => at(x, 5)));
  drag(session, "blocks", [at(3, 5), at(9, 5)]);
  expect(session.sheet.walls).toEqual([at(0, 5), at(1, 5)]);
});

test("a rail follows the finger, is taken up by going back, and closes into a circuit", () => {
  const session = open();
  drag(session, "saws", [at(1, 3), at(6, 3), at(3, 3)]);
  drag(session, "saws", [at(1, 6), at(2, 6), at(2, 7), at(1, 7), at(1, 5)]);
  expect(session.sheet.saws).toMatchObject([
    { path: [at(1, 3), at(2, 3), at(3, 3)], circuit: false },
    { path: [at(1, 6), at(2, 6), at(2, 7), at(1, 7)], circuit: true },
  ]);
});

test("a laser is aimed by the drag, turned by its button, and mirrored with the mirror on", () => {
  const session = open();
  drag(session, "lasers", [at(2, 4), at(2, 9)]);
  apply(session, turned(session.sheet, session.picked));
  drag(session, "lasers", [at(0, 14)], true);
  expect(session.sheet.lasers.map(({ emitter, direction }) => [emitter, direction])).toEqual([
    [at(2, 4), "left"],
    [at(0, 14), "right"],
    [at(15, 14), "left"],
  ]);
});

test("a longer delay makes a beam fire that much later, and stays as its cycle is changed", () => {
  const session = open();
  drag(session, "lasers", [at(0, 14)]);
  const knob = (name) => knobsOf(session.sheet, session.picked).find((each) => each.name === name);
  apply(session, knob("delay").set(3));
  expect(session.sheet.lasers[0]).toMatchObject({ off: 13, warn: 6, on: 5, offset: 21 });
  apply(session, knob("off").set(1));
  expect(session.sheet.lasers[0]).toMatchObject({ off: 1, warn: 6, on: 7, offset: 11 });
});

test("a thing that is dragged leaves no trace, stays in the room, and stops short of another", () => {
  const session = open();
  drag(session, "blocks", [at(5, 2), at(5, 20)]);
  drag(session, "beetles", [at(2, 5)]);
  drag(session, "spectre", [at(9, 5)]);
  expect(drag(session, "ice", [at(2, 5), at(9, 5)])).toBe("taken");
  expect(session.sheet).toMatchObject({ beetles: [at(8, 5)], walls: { length: 19 }, ice: [] });
  drag(session, "select", [at(7, 23), at(7, 0)]);
  drag(session, "select", [at(7, 0), at(15, 0)]);
  expect(session.sheet).toMatchObject({ start: at(7, 1), portal: 11 });
});

test("past a limit, a stroke keeps what fitted", () => {
  const session = open();
  expect(drag(session, "apples", [at(0, 3), at(15, 3), at(15, 20)])).toBe("full");
  expect(session.sheet.apples).toHaveLength(20);
});

test("a stage from the Journey is untouched by looking and picking, and keeps its entry behind another stage", () => {
  const generated = new StageGenerator(9).stage(20);
  const session = open(withGeneratedStage(blankCourse(), 0, 9, 20));
  for (let cell = 0; cell < 384; cell++) drag(session, "select", [cell]);
  expect(session.canUndo).toBe(false);
  expect(session.now.course).toEqual(courseFromStage(generated));
  const course = withGeneratedStage(withStageAfter(blankCourse(), 0), 1, 9, 20);
  expect(createGame({ course, startStage: 2 }).board).toMatchObject({ entry: generated.entry, walls: generated.walls });
});

test("a flipped stage is as playable, and flips back", () => {
  for (let number = 1; number <= 30; number++) {
    const session = open(withGeneratedStage(blankCourse(), 0, 5, number));
    const before = flipped(flipped(session.sheet));
    apply(session, flipped(before));
    expect(checkCourse(session.now.course)).toEqual([]);
    expect(flipped(session.sheet)).toEqual(before);
  }
});

test("undo opens the stage that it changes", () => {
  const session = open(withStageAfter(blankCourse(), 0));
  drag(session, "ice", [at(3, 3)]);
  session.openStage(1);
  session.undo();
  session.openStage(1);
  session.redo();
  expect(session.now.index).toBe(0);
  expect(session.sheet.ice).toEqual([at(3, 3)]);
});

test("over thousands of random strokes, the course is always one that plays, and undo and redo retrace every step", () => {
  const dice = new Dice(seedRandom(20261229, 0));
  for (let round = 0; round < 20; round++) {
    const session = open();
    const courses = [session.now.course];
    for (let edit = 0; edit < 100; edit++) {
      const { course, index } = session.now;
      const from = dice.between(0, 383);
      const cells = [from, ...lineTo(from, at((from % 16) + dice.between(-3, 3), (from >> 4) + dice.between(-3, 3)))];
      const whole = [withStageAfter, withoutStage, withStagesSwapped][dice.between(0, 50)];
      if (whole) session.propose({ course: whole(course, index), index: dice.between(0, 3) });
      else session.proposeStroke({ tool: dice.pick(TOOLS), cells, isMirrored: dice.flip() });
      if (session.keep()) courses.push(session.now.course);
      else session.cancel();
    }
    expect(courses.length).toBeGreaterThan(60);
    expect(parseCourse(session.now.course)).toEqual(session.now.course);
    expect(checkCourse(session.now.course).filter(({ rule }) => rule === "buried")).toEqual([]);
    const retraced = (way) => courses.slice(1).map(() => session[way]() ?? session.now.course);
    expect(retraced("undo").every((course, step) => course === courses.at(-2 - step))).toBe(true);
    expect(retraced("redo").every((course, step) => course === courses[step + 1])).toBe(true);
  }
});
