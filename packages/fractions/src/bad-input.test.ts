import { describe, expect, test } from "vitest";
import * as engine from "./index.ts";
import * as packs from "./packs/index.ts";
import { reply } from "./playtest.ts";
import * as reports from "./report/index.ts";

const { createGame, InputError, parseState, step } = engine;
const REFUSED = { type: "refused", reason: "unknown-input" };

describe("an input that is not understood", () => {
  test.each([[{ rigth: true }], ["right"], [null], [1], [true], [["right"]], [() => {}]])("%j is refused", (input) => {
    for (const state of [createGame(), reply(createGame({ lives: 1 }), 1)]) {
      const next = step(state, input);
      expect(next).toEqual({ ...step(state), events: [REFUSED] });
      expect(parseState(next)).toEqual(next);
    }
  });

  test("leaves the known fields beside it to act", () => {
    const known = step(createGame(), { right: true, pick: 0 });
    expect(step(createGame(), { right: true, pick: 0, at: 5 })).toEqual({
      ...known,
      events: [REFUSED, ...known.events],
    });
    const lost = reply(createGame({ lives: 1 }), 1);
    expect(step(lost, { restart: true, at: 5 }).events).toEqual([REFUSED, { type: "restarted" }]);
  });
});

describe("an argument of the wrong kind", () => {
  const state = reply(createGame());
  const row = { prompt: "Metade de 8?", options: ["2", "4", "6"], key: 1, hint: "" };
  const report = reports.createReport(state);
  const VALUES = {
    state,
    row,
    report,
    rows: [row],
    text: "x",
    progress: engine.progressOf(state),
    snake: { rules: 1, status: "playing", snake: { body: [1] }, events: [] },
    questions: state.questions,
    nulls: [null],
    null: null,
    boolean: true,
    number: 7,
    undefined,
  };
  /** Each function's first argument, and the values above that are right for it. */
  const ARGUMENTS = {
    state: "advance cloneState createReport medalsOf parseState progressOf questionCount step targetPad",
    options: "createGame generateQuestions",
    progress: "parseProgress",
    text: "inspectPack parsePack readRows",
    row: "checkRow reviewRow withKeyResolved",
    rows: "formatPack packOf packSheet withDatesUndone withOptionsShuffled",
    questions: "rowsOf",
    report: "formatReport reportSheets",
  };
  const ALSO_RIGHT = ["createGame undefined", "questionCount report"];
  const functions = Object.entries({ ...engine, ...packs, ...reports }).filter(
    ([name, value]) => typeof value === "function" && !name.endsWith("Error"),
  );

  test.each(functions)("is named by %s", (name, call) => {
    const argument = Object.keys(ARGUMENTS).find((key) => ARGUMENTS[key].split(" ").includes(name));
    for (const [kind, value] of Object.entries(VALUES)) {
      if (kind === argument || ALSO_RIGHT.includes(`${name} ${kind}`)) continue;
      expect(() => call(value), kind).toThrow(
        expect.toSatisfy((error) => error instanceof InputError && error.field.split(/[.[]/)[0] === argument),
      );
    }
  });

  test.each([
    ["student", () => reports.formatReport(report, report)],
    ["details.date", () => reports.formatReport(report, "", { date: "09/03/2026" })],
    ["earlier", () => engine.progressOf(state, "x")],
    ["problems", () => new packs.PackError("x")],
    ["rows[0].key", () => packs.formatPack(state.questions)],
    ["state.rules", () => step({ ...state, rules: "constructor" })],
  ])("is named when it is %s", (field, call) => {
    expect(call).toThrow(expect.objectContaining({ name: "InputError", field }));
  });

  test("does not include what holds only the fields that are read, or a number in a cell", () => {
    const { questions, answers, status, duck } = state;
    expect(reports.createReport({ questions, answers })).toEqual(report);
    expect([engine.questionCount({ questions }), engine.targetPad({ status, duck })]).toEqual([5, null]);
    expect(packs.formatPack([{ ...row, hint: undefined, id: 3 }])).toBe(packs.formatPack([row]));
    expect(packs.packOf([{ ...row, options: [2, 4, 6] }])).toEqual(packs.packOf([row]));
    expect(reports.formatReport(report, 17)).toContain("\r\n17;1;");
  });
});
