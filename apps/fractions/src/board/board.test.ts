import { Store } from "@core/shell/store";
import { stubStorage } from "@core/shell/store-contract";
import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import { amountAt, isOnFigure, layOut } from "./layout.ts";
import * as model from "./model.ts";
import { readingsOf } from "./readings.ts";
import { BOARD } from "./saved-board.ts";
import { Timeline } from "./timeline.ts";

const { NEW_BOARD, SHAPES, signOf, upTo, wholesOf } = model;
const figureOf = (text) => ({
  shaded: upTo(Number(text.split("/")[0])),
  parts: Number(text.split("/")[1]),
  isHidden: false,
});
const boardOf = (a, b = "0/1", more = {}) => ({ ...NEW_BOARD, figures: [figureOf(a), figureOf(b)], ...more });
const written = (board) => board?.figures.map(({ shaded, parts }) => `${shaded.length}/${parts}`).join(" ");

test.each([
  ["1/3", "<", "1/2"],
  ["33/99", "=", "1/3"],
  ["5/4", ">", "99/100"],
  ["0/7", "=", "0/2"],
])("%s %s %s", (a, sign, b) => expect(signOf(boardOf(a, b))).toBe(sign));

test("cutting keeps the shaded area where it is, and simplifying undoes it", () => {
  const cut = model.split(model.painted(boardOf("0/3"), 0, 1, true), 0, 2);
  expect(cut.figures[0]).toMatchObject({ parts: 6, shaded: [2, 3] });
  expect(written(model.simplified(cut, 0))).toBe("1/3 0/1");
  expect(model.simplified(boardOf("2/3"), 0)).toBeUndefined();
});

test("the common denominator is the least, if the board can draw it", () => {
  expect(written(model.withCommonDenominator(boardOf("3/4", "5/6")))).toBe("9/12 10/12");
  expect(model.withCommonDenominator(boardOf("1/11", "1/13"))).toBeUndefined();
});

test("wholes come and go with a typed fraction, and stay under a stroke", () => {
  const onTheWay = model.withNumerator(boardOf("3/4"), 0, 7);
  expect([onTheWay, model.withDenominator(onTheWay, 0, 8)].map(wholesOf)).toEqual([2, 1]);
  expect(wholesOf(model.filled(onTheWay, 0, 1))).toBe(2);
  expect(model.withWholes(onTheWay, 1)).toBeUndefined();
  expect(model.withNumerator(onTheWay, 0, 17)).toBeUndefined();
});

test("any run of changes leaves a board that can be saved, and those that keep a value do", () => {
  const keeping = [model.split, model.simplified, model.withCommonDenominator, model.withWholes];
  const change = fc.tuple(
    fc.constantFrom(...keeping, model.withNumerator, model.withDenominator),
    fc.nat(1),
    fc.nat(12),
  );
  const values = ({ figures }) => figures.map(({ shaded, parts }) => shaded.length / parts);
  const property = fc.property(fc.array(change, { minLength: 15 }), (changes) => {
    let board = model.painted(boardOf("0/4", "2/3", { wholes: 2 }), 0, 6, true);
    for (const [apply, side, number] of changes) {
      const next = (apply === model.withWholes ? apply(board, number) : apply(board, side, number + 1)) ?? board;
      expect(v.parse(BOARD.schema, next)).toEqual(next);
      if (keeping.includes(apply)) expect(values(next)).toEqual(values(board));
      board = next;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});

test.each([
  ["3/4", "= 0,75 = 75%"],
  ["2/3", "≈ 0,667 ≈ 66,7%"],
  ["1/16", "= 0,0625 = 6,25%"],
  ["7/100", "= 0,07 = 7%"],
  ["1/99", "≈ 0,010 ≈ 1,0%"],
  ["7/4", "= 1 3/4 = 1,75 = 175%"],
  ["6/3", "= 2 = 200%"],
  ["0/5", "= 0 = 0%"],
])("%s %s", (fraction, expected) => {
  const board = boardOf(fraction, "0/1", { showsDecimal: true, showsPercent: true });
  expect(readingsOf(board, board.figures[0]).join(" ")).toBe(expected);
});

test.each(SHAPES)("both figures of the shape %s, and the handle, fit any stage without touching", (shape) => {
  for (const [width, height] of [
    [1920, 620],
    [1366, 400],
    [1024, 420],
    [667, 130],
    [390, 400],
    [320, 230],
  ])
    for (const wholes of [1, 2, 3, 4]) {
      const { frame, apart, stacked, grip } = layOut({ ...NEW_BOARD, shape, wholes }, { width, height });
      for (const { x, y } of [...apart, ...stacked])
        expect(Math.min(x, y, width - x - frame.width - grip - 4, height - y - frame.height)).toBeGreaterThanOrEqual(0);
      expect(apart[1].x - apart[0].x > frame.width || apart[1].y - apart[0].y > frame.height).toBe(true);
    }
});

test("a pie's pieces go clockwise from the top, and its corners are no piece", () => {
  const { frame } = layOut({ ...NEW_BOARD, shape: "pie", wholes: 2 }, { width: 1366, height: 400 });
  const at = (x, y) => ({ x: x * frame.pitch, y: y * frame.pitch });
  expect(amountAt(frame, at(0.8, 0.5))).toBeCloseTo(0.25);
  expect(amountAt(frame, at(1.2, 0.5))).toBeCloseTo(1.75);
  expect([at(1.2, 0.5), at(1.05, 0.05)].map((point) => isOnFigure(frame, point))).toEqual([true, false]);
});

test("changes are saved, undone and redone, and one that changes nothing is no step", () => {
  stubStorage({});
  const open = () => new Timeline(new Store(BOARD, expect.fail));
  const timeline = open();
  for (const fraction of ["1/4", "2/4", "2/4"]) timeline.change(boardOf(fraction));
  timeline.undo();
  expect(written(open().current)).toBe("1/4 0/1");
  timeline.redo();
  expect(written(timeline.current)).toBe("2/4 0/1");
  timeline.undo();
  timeline.change(boardOf("3/4"));
  expect(timeline.canRedo).toBe(false);
});
