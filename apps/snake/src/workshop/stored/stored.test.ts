import { deflateSync } from "node:zlib";
import { Dice, seedRandom } from "@core/kit";
import { stubStorage } from "@core/shell/store-contract";
import { createReplay, verifyReplay } from "@core/snake";
import { COURSES, formatCourse, solveCourse } from "@core/snake/course";
import { samplesOf } from "@core/tooling/contract/samples";
import { beforeEach, describe, expect, test } from "vitest";
import { KeptRuns } from "../../kept/kept-runs.ts";
import { Progress } from "../../kept/progress.ts";
import { readLink } from "../../links.ts";
import { Saves } from "../../saves.ts";
import { hashInFile, LONGEST_IN_CHAT, linkFile } from "../../sharing/link-file.ts";
import { blankCourse } from "../editing/sheets.ts";
import { findingsOf } from "../editor/solving.ts";
import { verdictOf } from "../editor/verdict.ts";
import { shippedIndexOf } from "../words/course-text.ts";
import { en } from "../words/en.ts";
import { pt } from "../words/pt.ts";
import { clearOf } from "./clear.ts";
import { courseLink, readCourseLink } from "./course-link.ts";
import { Drafts, standingClear } from "./drafts.ts";
import { Medals } from "./medals.ts";

const BLANK = blankCourse();
const straight = (steps, course = BLANK, seed = 1) => clearOf({ course, seed }, Array(steps).fill(undefined));
const solved = (course, seed = 1) => clearOf({ course, seed }, solveCourse(course, { seed }));
const changed = (course, parts) => ({ ...course, stages: [{ ...course.stages[0], ...parts }] });

beforeEach(() => void stubStorage({}));

describe("a course's link", () => {
  const course = { ...COURSES[19], name: "<b>Ação & #1</b> 🐍" };
  const link = courseLink(course, solved(course), "Zé & Cia");

  test("holds the course, the run and the name, fits a chat, and is found in a file", () => {
    const { run } = readCourseLink(`${link}.`);
    expect(run).toMatchObject({ name: "Zé & Cia", options: { course, seed: 1 } });
    expect(verifyReplay(createReplay(run.options, run.turns)).status).toBe("won");
    expect(readLink(link)).toEqual({ kind: "course" });
    expect(link.length).toBeLessThan(LONGEST_IN_CHAT / 2);
    expect(hashInFile(linkFile("", `https://example.com/${link}`.replace(/.{60}/g, "$&\r\n")))).toBe(link);
  });

  test("of version 1 still opens", () => {
    const [{ link: sample, name, timeMs }] = samplesOf("snake", "course-link");
    const { run } = readCourseLink(sample);
    expect(run.name).toBe(name);
    expect(verifyReplay(createReplay(run.options, run.turns))).toMatchObject({ status: "won", durationMs: timeMs });
  });

  test("is refused if it is cut short anywhere", () => {
    for (let length = 0; length < link.length; length++)
      expect(readCourseLink(link.slice(0, length)).kind).toBe("broken");
  });

  test("with a changed letter is refused, or holds the same course and a run that clears it", () => {
    const dice = new Dice(seedRandom(3, 0));
    const kinds = Array.from({ length: 300 }, () => {
      const at = dice.between(1, link.length - 1);
      const read = readCourseLink(link.slice(0, at) + dice.pick([..."Az09-&=%", ""]) + link.slice(at + 1));
      if (read.run) expect(read.run.options.course).toEqual(course);
      if (read.run) expect(verifyReplay(createReplay(read.run.options, read.run.turns)).status).toBe("won");
      return read.kind;
    });
    expect(new Set(kinds)).toContain("race");
    expect(kinds.filter((kind) => kind === "broken").length).toBeGreaterThan(200);
  });

  test("is refused if its run does not clear it, or goes on after the end", () => {
    const kinds = [23, 24, 25].map((steps) => readCourseLink(courseLink(BLANK, straight(steps), "Ana")).kind);
    expect(kinds).toEqual(["broken", "race", "broken"]);
  });

  test("is told apart as newer, and is not unpacked past its limit", () => {
    const holding = (text) => link.replace(/map=[^&]*/, `map=${deflateSync(text).toString("base64url")}`);
    for (const newer of [
      link.replace("course=1", "course=2"),
      link.replace("rules=1", "rules=99"),
      holding("course 2"),
    ])
      expect(readCourseLink(newer).kind).toBe("newer");
    const padded = (spaces) => readCourseLink(holding(formatCourse(course) + " ".repeat(spaces))).kind;
    expect([padded(1000), padded(5_000_000)]).toEqual(["race", "broken"]);
  });
});

test("a draft is cleared for as long as its author's run still wins it", () => {
  const drafts = new Drafts(() => {});
  const isCleared = (course) => drafts.put({ id: "a", course, seed: 1 }) && Boolean(standingClear(drafts.find("a")));
  expect(isCleared(BLANK)).toBe(false);
  drafts.recordClear("a", straight(23));
  expect(isCleared(BLANK)).toBe(false);
  drafts.recordClear("a", straight(24));
  expect(isCleared({ ...BLANK, name: "New name" })).toBe(true);
  expect(isCleared(changed(BLANK, { walls: [87] }))).toBe(false);
  expect(isCleared(BLANK)).toBe(true);
  drafts.recordClear(
    "a",
    clearOf({ course: BLANK }, [...Array(13).fill(undefined), "left", "up", ...Array(10).fill(undefined)]),
  );
  expect(drafts.find("a").clear.steps).toBe(24);
});

test("two tabs keep each other's drafts", () => {
  const [one, other] = [new Drafts(() => {}), new Drafts(() => {})];
  one.put({ id: "a", course: BLANK, seed: 1 });
  other.put({ id: "b", course: BLANK, seed: 2 });
  expect(one.all().map(({ id }) => id)).toEqual(["b", "a"]);
});

test("a medal goes only to a run that clears the course on its own seed", () => {
  const [course] = COURSES;
  const medals = new Medals(() => {});
  for (const clear of [solved(course, 2), straight(10, course)]) medals.record(course, clear);
  expect(medals.count("bronze")).toBe(0);
  medals.record(course, solved(course));
  expect(["bronze", "gold"].map((medal) => new Medals(() => {}).count(medal))).toEqual([1, 1]);
  expect(shippedIndexOf({ ...BLANK, name: course.name })).toBe(-1);
});

test("every course has a name and a tip in both languages", () => {
  for (const words of [en, pt])
    expect(Object.keys(words.courses).sort()).toEqual(COURSES.map(({ name }) => name).sort());
});

test("runs of a course set no record, are kept while unfinished, and do not crowd out other results", () => {
  const [saves, runs] = [new Saves(), new KeptRuns(() => {})];
  const play = (options, steps) => {
    const progress = new Progress(saves, runs, { options });
    while (progress.state.status === "playing" && progress.state.steps < steps) progress.step(undefined);
    progress.save();
  };
  for (const seed of [1, 2]) play({ mode: "levels", seed }, 99);
  play({ course: BLANK }, 15);
  for (let tries = 0; tries < 12; tries++) play({ course: BLANK }, 99);
  expect(runs.all().map(({ variant, isOver }) => `${variant} ${isOver}`)).toEqual([
    ...["course true", "course false", "undefined true", "undefined true"],
  ]);
  expect(Progress.reopen(saves, runs, runs.all()[1]).state).toMatchObject({ course: BLANK, steps: 15, score: 10 });
  expect(saves.bestOf("journey", "normal")).toBeUndefined();
});

test("the solver's verdict is that it gave up, on a stage or on the whole course, and never that there is no way", () => {
  const [doomed] = changed(BLANK, { lava: { rows: 21, stepsPerRow: 1, startsAt: 1 }, apples: [368] }).stages;
  const course = { ...BLANK, stages: [...BLANK.stages, doomed] };
  const said = (index) =>
    [...findingsOf({ course, seed: 0, index })].map((search) => verdictOf(en, { surveys: [], index, search }).text);
  expect(said(0)).toEqual(["The solver got through in 3.2\u00a0s.", en.foundHereOnly]);
  expect(said(1)).toEqual(["The solver gave up. There may still be a way."]);
});
