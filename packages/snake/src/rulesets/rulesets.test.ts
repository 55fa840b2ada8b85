// Adds two versions of the rules that exist only here, the way that docs/extending.md describes.
import { readdirSync, readFileSync } from "node:fs";
import { describeGoldens } from "@core/tooling/contract/golden-files";
import { describe, expect, test, vi } from "vitest";
import { solveStage } from "../bots/index.ts";
import { checkStage } from "../check/index.ts";
import * as engine from "../index.ts";
import { autoplay, lay, play } from "../playtest.ts";

const { createGame, createReplay, parseState, StageGenerator, step, verifyReplay } = engine;

vi.mock("./rulesets.ts", async (original) => {
  const { RULESETS } = await original();
  const { RULES_1 } = await import("./rules-1.ts");
  const { PLAN_1 } = await import("./rules-1-plan.ts");
  const { generatedStages } = await import("../stages/generate.ts");
  const { listedStages } = await import("../stages/source.ts");
  const next = Object.keys(RULESETS).length + 1;

  function placeMines(draft) {
    const cells = [];
    for (let tries = 0; tries < 3 + draft.intensity; tries++) {
      const spot = draft.findSpot(1, 1, { fromBarriers: 2, fromHazards: 1, fromBorder: 2 }, 3, draft.lastDryRow, 8);
      if (!spot) continue;
      draft.barriers.addRect(spot);
      cells.push(spot.y * 16 + spot.x);
    }
    draft.stage.mines = cells;
    return cells.length >= 2;
  }
  const { journey, promises, tuning, defaults } = RULES_1;
  const mined = {
    ...RULES_1,
    defaults: { ...defaults, startLength: 6 },
    tuning: { ...tuning, points: { ...tuning.points, apple: 11 } },
    journey: {
      ...journey,
      stages: generatedStages({
        ...PLAN_1,
        lessons: [...PLAN_1.lessons, "mines"],
        mixable: [...PLAN_1.mixable, "mines"],
        placers: [...PLAN_1.placers, { id: "mines", place: placeMines }],
        blank: { rules: next + 1, mines: [] },
      }),
      hazards: [
        ...journey.hazards,
        { id: "mines", crash: "mine", cover: ({ board }, cells) => cells.addAll(board.mines) },
      ],
    },
    promises: {
      ...promises,
      lessons: [...promises.lessons, "mines"],
      harderAfter: promises.harderAfter.map((last) => last + 1),
      presence: (stage) => ({ ...promises.presence(stage), mines: stage.mines.length > 0 }),
      hazardCells: (stage) => [...promises.hazardCells(stage), ...stage.mines],
    },
  };

  const empty = journey.stages(0, 1);
  const laser = { emitter: 128, cells: [129, 130, 131], off: 9, warn: 3, on: 2, offset: 0 };
  const handMade = { ...empty, goal: 2, walls: [...empty.walls, 128], elements: ["lasers"], lasers: [laser] };
  const drawn = { ...RULES_1, journey: { ...journey, stages: listedStages([handMade], journey.stages) } };
  return { RULESETS: { ...RULESETS, [next]: drawn, [next + 1]: mined } };
});

const MINED = createGame().rules;
const DRAWN = MINED - 1;
const viaJson = (value) => JSON.parse(JSON.stringify(value));

describe("a version with a fifteenth element", () => {
  test("is the default, with defaults and figures of its own", () => {
    expect(MINED).toBeGreaterThan(2);
    const [old, current] = [createGame({ rules: 1 }), createGame()];
    expect([old.snake.body.length, current.snake.body.length]).toEqual([4, 6]);
    for (const state of [old, current]) autoplay(state, ({ score }) => score > 0);
    expect([old.score, current.score]).toEqual([10, 11]);
  });

  test("builds other stages from 15 on, and each version's stages keep that version's promises", () => {
    let mined = 0;
    for (let number = 1; number <= 60; number++) {
      const [old, current] = [1, MINED].map((rules) => new StageGenerator(number, rules).stage(number));
      expect([checkStage(old), checkStage(current)]).toEqual([[], []]);
      expect(old).not.toHaveProperty("mines");
      if (current.mines.length > 0) mined++;
    }
    expect(mined).toBeGreaterThan(3);
    const lesson = new StageGenerator(0).stage(15);
    expect(lesson.elements).toEqual(["mines"]);
    expect(checkStage({ ...lesson, rules: undefined })).not.toEqual([]);
    expect(checkStage({ ...lesson, itemCells: [...lesson.itemCells, lesson.mines[0]] })).toMatchObject([
      { rule: "items" },
    ]);
  });

  test("kills by it, and only that version can save such a death", () => {
    const state = createGame({ startStage: 15 });
    const [mine] = state.board.mines;
    lay(state, state.snake, mine % 16, Math.floor(mine / 16) + 1, "up", 1);
    const dead = step(state);
    expect(dead).toMatchObject({ status: "lost", cause: "mine" });
    expect(parseState(viaJson(dead))).toEqual(dead);
    const old = { ...createGame({ rules: 1 }), status: "lost", cause: "mine" };
    expect(() => parseState(old)).toThrow(expect.objectContaining({ field: "state.cause" }));
  });

  test("is solved and replayed by its own rules", () => {
    const replay = createReplay({ seed: 3, startStage: 15, powerUps: false }, solveStage({ seed: 3, stage: 15 }));
    expect(verifyReplay(viaJson(replay))).toMatchObject({ stage: 16, options: { rules: MINED, startLength: 6 } });
  });
});

test("a stage given as data plays, saves and replays, and leads on to seeded ones", () => {
  const state = createGame({ rules: DRAWN });
  expect(play(structuredClone(state), "RDLURDLUR")).toContainEqual({ type: "warned", element: "lasers", cell: 129 });
  expect(parseState(viaJson(state))).toEqual(state);
  const turns = autoplay(state, ({ stage }) => stage === 3);
  expect(verifyReplay(createReplay({ rules: DRAWN }, turns))).toMatchObject({ stage: 3, score: state.score });
});

describe("with later versions present, version 1", () => {
  const V1 = new URL("../../../../fixtures/snake/v1/", import.meta.url);
  const read = (path) => JSON.parse(readFileSync(new URL(path, V1), "utf8"));

  describeGoldens("snake", engine);

  test.each(readdirSync(new URL("states", V1)))("opens the saved state %s whole", (file) => {
    expect(parseState(read(`states/${file}`))).toEqual(read(`states/${file}`));
  });

  test.each(readdirSync(new URL("replays", V1)))("gives the replay %s its result", (file) => {
    expect(verifyReplay(read(`replays/${file}`))).toMatchObject(read("replay-results.json")[file]);
  });
});
