import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { Dice, isTooNew, seedRandom } from "@core/kit";
import { checkMutations } from "@core/tooling/contract/mutation";
import { describe, expect, test } from "vitest";
import { advance, createGame, createReplay, DIRECTIONS, parseState, StageGenerator, verifyReplay } from "../index.ts";
import { at, autoplay, play } from "../playtest.ts";
import { crashAt } from "../rules/crash.ts";
import { nextCell } from "../rules/steering.ts";
import { COURSES, checkCourse, courseFromStage, formatCourse, parseCourse, solveCourse } from "./index.ts";
import { editAtRandom } from "./random-course.ts";

const viaJson = (value) => JSON.parse(JSON.stringify(value));
const courseOf = (...stages) => parseCourse({ version: 1, stages });
const sample = (file) =>
  readFileSync(new URL(`../../../../fixtures/snake/v1/courses/${file}`, import.meta.url), "utf8");

describe("a course", () => {
  test("has all its apples out at once, opens its portal with the last, and is won by leaving its last stage", () => {
    const state = createGame({ course: courseOf({ apples: [at(7, 20), at(7, 10)] }, { portal: 5 }) });
    expect(state.items.map(({ cell }) => cell)).toEqual([at(7, 20), at(7, 10)]);
    play(state, ".".repeat(12));
    expect(state.room.portalOpen).toBe(false);
    play(state, ".");
    expect(state.room.portalOpen).toBe(true);
    play(state, ".".repeat(11));
    expect(state).toMatchObject({ stage: 2, goal: 0, room: { portalOpen: true }, items: [] });
    expect(play(state, ".".repeat(24))).toContainEqual({ type: "ended", cause: "course-cleared" });
    expect(state).toMatchObject({ status: "won", stage: 2, score: 120 });
    expect(parseState(viaJson(state))).toEqual(state);
  });

  test("drops its random apples one at a time, after the placed ones, where there is room to turn", () => {
    const course = courseOf({ apples: [at(7, 22)], randomApples: 2, walls: [at(1, 9), at(1, 10)], ice: [at(9, 9)] });
    const state = createGame({ course });
    expect(state.board.itemCells).not.toContain(at(0, 9));
    expect(state.board.itemCells).not.toContain(at(9, 9));
    play(state, ".");
    expect(state).toMatchObject({ goal: 3, items: [{ kind: "apple" }] });
    expect(state.board.itemCells).toContain(state.items[0].cell);
  });

  test("has lasers that kill with no need to name them, and that a wall stops", () => {
    const lasers = [{ emitter: at(0, 20), direction: "right", off: 1, warn: 2, on: 20 }];
    const [open, screened] = [[], [at(6, 20)]].map((walls) => createGame({ course: courseOf({ lasers, walls }) }));
    for (const state of [open, screened]) play(state, "...");
    expect([open.cause, screened.cause]).toEqual(["laser", null]);
  });

  test("has power-ups only if it or the options ask, and can be started at a later stage", () => {
    const course = courseOf({ portal: 2 }, { level: 11 });
    expect(createGame({ course }).powerUps).toBe(false);
    expect(createGame({ course, powerUps: true }).powerUps).toBe(true);
    expect(createGame({ course: { ...course, powerUps: true } }).powerUps).toBe(true);
    expect(createGame({ course, startStage: 2 })).toMatchObject({ stepMs: 110, snake: { body: { 0: at(3, 23) } } });
  });

  test.each([
    [{ mode: "classic" }, "options.course can only be played in the Journey"],
    [{ startStage: 2 }, "options.startStage must be a whole number from 1 to 1, not 2"],
    [{ course: { version: 1, stages: [] } }, "options.course.stages must have 1 to 10 items, not 0"],
    [{ course: { version: 1, stages: [{ walls: [3] }] } }, "options.course.stages[0].walls[0] must be a whole number"],
    [
      { course: { version: 1, name: "x".repeat(41), stages: [{}] } },
      "options.course.name must be one line of up to 40",
    ],
  ])("is refused by name with %j", (options, message) => {
    expect(() => createGame({ course: courseOf({}), ...options })).toThrow(message);
  });

  test("from a later release is refused as newer, in every place that holds one", () => {
    const state = createGame({ course: courseOf({}) });
    const course = { version: 2, novelty: true };
    const replay = createReplay({ course: state.course }, []);
    for (const open of [
      () => parseCourse(course),
      () => parseCourse("course 2\nanything"),
      () => parseState({ ...state, course }),
      () => verifyReplay({ ...replay, options: { ...replay.options, course } }),
    ])
      expect(open).toThrow(expect.toSatisfy(isTooNew));
  });

  test("is not the Journey: a save with the course taken off, or another in its place, is refused", () => {
    const { course, ...state } = createGame({ course: COURSES[1] });
    expect(() => parseState(state)).toThrow("state.board");
    expect(() => parseState({ ...state, course: COURSES[2] })).toThrow("state.board");
    expect(() => parseState({ ...state, course, stage: 9 })).toThrow("state.stage");
  });
});

test("a generated stage, taken into a course and through its text, plays as it does in the Journey", () => {
  const seen = ({ snake, opponent, room, items, random, events, score, timeMs, cause }) => ({
    snake,
    opponent,
    room,
    items,
    random,
    events,
    score,
    timeMs,
    cause,
  });
  for (let startStage = 1; startStage <= 36; startStage++) {
    const seed = 977 * startStage;
    const course = parseCourse(formatCourse(courseFromStage(new StageGenerator(seed).stage(startStage))));
    expect(checkCourse(course)).toEqual([]);
    const [journey, copy] = [createGame({ seed, startStage }), createGame({ seed, course })];
    const { elements, intensity, entry, ...built } = journey.board;
    expect(copy.board).toMatchObject(built);
    autoplay(journey, (state) => {
      if (state.steps > 0) advance(copy, { turn: state.snake.pendingTurn ?? state.snake.heading });
      if (state.stage > startStage) expect(copy).toMatchObject({ status: "won", score: state.score });
      else if (!isDeepStrictEqual(seen(copy), seen(state))) expect(seen(copy)).toEqual(seen(state));
      return state.stage > startStage || state.steps > 120;
    });
  }
});

/** Plays on, by any turn that hits no wall, and holds the course to saving, replaying and being written as text. */
function use(course, dice) {
  const options = { course, seed: dice.between(0, 999), startStage: dice.between(1, course.stages.length) };
  const state = createGame(options);
  const turns = [];
  while (state.status === "playing" && state.steps < 60) {
    const open = DIRECTIONS.filter(
      (heading) => !crashAt(state, state.snake, nextCell(state, { ...state.snake, heading })),
    );
    turns.push(open.length > 0 ? dice.pick([open[0], ...open]) : undefined);
    advance(state, { turn: turns.at(-1) });
  }
  const { status, cause, score, steps } = state;
  const { options: _, durationMs, extraSteps, stage, ...verdict } = verifyReplay(viaJson(createReplay(options, turns)));
  const found = [parseState(viaJson(state)), verdict, parseCourse(formatCourse(course))];
  const wanted = [state, { status, cause, score, steps }, course];
  if (!isDeepStrictEqual(found, wanted)) expect(found).toStrictEqual(wanted);
  return cause;
}

test("over thousands of random edits, whatever is accepted can be played, saved, replayed and checked", () => {
  const dice = new Dice(seedRandom(20261229, 0));
  const counts = { accepted: 0, refused: 0 };
  const causes = new Set();
  let course = courseOf({});
  for (let edit = 0; edit < 3000; edit++) {
    if (edit % 50 === 0) course = courseOf({});
    try {
      course = parseCourse(editAtRandom(course, dice));
    } catch (error) {
      expect(error.name).toBe("InputError");
      counts.refused++;
      continue;
    }
    counts.accepted++;
    causes.add(use(course, dice));
    if (edit % 10 === 0) checkCourse(course);
  }
  expect(counts.accepted).toBeGreaterThan(2000);
  expect(counts.refused).toBeGreaterThan(300);
  for (const cause of ["laser", "turret", "saw", "blinker", "lava", "meteor", "beetle", "spectre", "course-cleared"])
    expect(causes).toContain(cause);
}, 60_000);

test("a course changed at random is refused, or can be used", () => {
  const dice = new Dice(seedRandom(1, 0));
  const samples = [JSON.parse(sample("every-element.json"))];
  checkMutations({ samples, parse: parseCourse, use: (course) => use(course, dice), runs: 300 });
}, 60_000);

test("the samples of version 1 open, and play as they did", () => {
  const course = parseCourse(sample("every-element.txt"));
  expect(course).toEqual(JSON.parse(sample("every-element.json")));
  const { replay, result, state } = JSON.parse(sample("played.json"));
  expect(verifyReplay(replay)).toMatchObject(result);
  expect(parseState(state)).toEqual(state);
});

test("a course that has been released is as it was, so that the best times kept for it still stand", () => {
  const hashOf = (course) => createHash("sha256").update(formatCourse(course)).digest("hex").slice(0, 16);
  const hashes = Object.fromEntries(COURSES.map((course) => [course.name, hashOf(course)]));
  expect(hashes).toMatchObject(JSON.parse(sample("shipped.json")));
});

test("each later stage of the twenty leaves six steps to read it in, from any column of its entry", () => {
  const hurried = COURSES.flatMap((course) =>
    course.stages.slice(1).flatMap((_, index) =>
      [-1, 0, 1, 2].flatMap((shift) => {
        const state = createGame({ course, startStage: index + 2 });
        state.snake.body = state.snake.body.map((cell) => cell + shift);
        play(state, "......");
        return state.cause ? `${course.name} ${state.stage}: ${state.cause}` : [];
      }),
    ),
  );
  expect(hurried).toEqual([]);
});

describe("the solver", () => {
  test.each(COURSES.map((course) => [course.name, course]))("beats %s within its par", (_, course) => {
    expect(checkCourse(course)).toEqual([]);
    const verdict = verifyReplay(createReplay({ course, seed: 1 }, solveCourse(course, { seed: 1 })));
    expect(verdict).toMatchObject({ status: "won", extraSteps: 0 });
    expect(verdict.durationMs).toBeLessThan(course.parMs);
  });

  test("has twenty courses to beat, each with a name of its own", () => {
    expect(new Set(COURSES.map(({ name }) => name)).size).toBe(20);
  });

  test("leaves the nearest apple for one that the lava would take", () => {
    const apples = [at(7, 20), at(7, 17), at(7, 14), at(7, 11), at(0, 22)];
    expect(solveCourse(courseOf({ apples, lava: { rows: 5, stepsPerRow: 3, startsAt: 12 } }))).toBeDefined();
  });

  test("gives up on a stage that the checker passes but no snake is quick enough for", () => {
    const course = courseOf({ apples: [at(0, 23)], lava: { rows: 21, stepsPerRow: 1, startsAt: 2 } });
    expect(checkCourse(course)).toEqual([]);
    expect(solveCourse(course)).toBeUndefined();
  });

  test("names an option that it cannot use", () => {
    expect(() => solveCourse(COURSES[0], { sead: 1 })).toThrow("options.sead is not a known field");
    expect(() => solveCourse(COURSES[0], { seed: -1 })).toThrow("options.seed");
  });
});
