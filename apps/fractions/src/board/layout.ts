// Where the figures lie on the stage, in CSS pixels, and which piece is under a point.
import { type Board, isStacked, type Shape, type Side, wholesOf } from "./model.ts";

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** The inside of a figure's box, which is the same for both. */
export interface Frame extends Size {
  readonly shape: Shape;
  readonly wholes: number;
  /** Where the first whole starts, how long each is, and how far it is from the start of one to that of the next. */
  readonly start: number;
  readonly length: number;
  readonly pitch: number;
}

export interface Layout {
  readonly frame: Frame;
  /** The top left corners of the two boxes. */
  readonly apart: readonly [Point, Point];
  readonly stacked: readonly [Point, Point];
  /** The width of the handle that drags the second figure, on its right. */
  readonly grip: number;
}

const MARGIN = 8;

export function layOut(board: Board, stage: Size): Layout {
  const { shape, isComparing } = board;
  const [wholes, count] = [wholesOf(board), isComparing ? 2 : 1];
  const grip = isComparing ? Math.max(44, Math.min(stage.width / 20, stage.height / 5)) : 0;
  const gap = Math.max(MARGIN, stage.height / 18);
  const tall = (stage.height - gap * (count - 1)) / count - MARGIN;
  const wide = stage.width - grip - 3 * MARGIN;
  // Pies stand side by side where that lets them be larger.
  const inRows = Math.min(tall, wide / wholes);
  const inColumns = Math.min(stage.height - MARGIN, (wide - grip) / 2 / wholes);
  const isAbreast = shape === "pie" && isComparing && inColumns > inRows;
  const frame =
    shape === "pie"
      ? pieFrame(wholes, isAbreast ? inColumns : inRows)
      : stripFrame(shape, wholes, { width: wide, height: Math.min(tall, wide / (isComparing ? 3 : 2.6)) });

  const centre = { x: (stage.width - frame.width - grip) / 2, y: (stage.height - frame.height) / 2 };
  const spread = (x: number, y: number): [Point, Point] => [
    { x: centre.x - x / 2, y: centre.y - y / 2 },
    { x: centre.x + x / 2, y: centre.y + y / 2 },
  ];
  const apart = isAbreast
    ? spread(Math.min(wide / 2 + grip / 2, frame.width + 3 * grip), 0)
    : spread(0, (count - 1) * (frame.height + gap));
  // Two lines meet along the edges of their boxes.
  return { frame, apart, stacked: spread(0, shape === "line" ? frame.height : 0), grip };
}

function pieFrame(wholes: number, pitch: number): Frame {
  const length = pitch * 0.95;
  return { shape: "pie", wholes, width: wholes * pitch, height: pitch, start: (pitch - length) / 2, length, pitch };
}

function stripFrame(shape: Shape, wholes: number, size: Size): Frame {
  // A line has room at each end for its pin and its number, and no break between wholes.
  const [start, gap] = shape === "bar" ? [4, size.width / 60] : [Math.max(14, size.height / 5), 0];
  const pitch = (size.width - 2 * start + gap) / wholes;
  return { shape, wholes, ...size, start, length: pitch - gap, pitch };
}

export function cornerOf({ apart, stacked }: Layout, board: Board, side: Side): Point {
  return (isStacked(board) ? stacked : apart)[side];
}

/** How many wholes lie before a point of a box: 1.5 is half-way along, or around, the second. */
export function amountAt({ shape, wholes, start, length, pitch, height }: Frame, { x, y }: Point): number {
  const whole = Math.max(0, Math.min(wholes - 1, Math.floor((x - start + (pitch - length) / 2) / pitch)));
  const along = x - start - whole * pitch;
  if (shape !== "pie") return whole + Math.max(0, Math.min(1 - 1e-9, along / length));
  return whole + ((Math.atan2(along - length / 2, height / 2 - y) / (2 * Math.PI) + 1) % 1);
}

/** False in the corners around a pie. */
export function isOnFigure(frame: Frame, point: Point): boolean {
  const { shape, pitch } = frame;
  const centre = (Math.floor(amountAt(frame, point)) + 0.5) * pitch;
  return shape !== "pie" || Math.hypot(point.x - centre, point.y - pitch / 2) <= pitch / 2;
}
