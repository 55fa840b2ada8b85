// Reads a course's text form into plain data, which the schema then judges like any other.
import { ensure } from "@core/kit";
import { type Cell, DIRECTIONS } from "../../grid/grid.ts";
import { COURSE_LIMITS } from "../../model/course.ts";
import { ROOM } from "../../model/stage.ts";
import { Line, type Marks, quoted } from "./line.ts";
import { FLOOR, LAYERS, PORTAL } from "./symbols.ts";

/** Above the text of the largest course. */
const MAX_LENGTH = 200_000;
const VERSION = 1;

type Data = Record<string, unknown>;
type Reader = (line: Line, marks: Marks) => unknown;

/** For each keyword, the field that it sets. */
const HEADINGS: Record<string, readonly [string, Reader]> = {
  name: ["name", (line) => line.rest()],
  "par-ms": ["parMs", (line) => line.number()],
  "power-ups": ["powerUps", () => true],
};

const SINGLES: Record<string, readonly [string, Reader]> = {
  start: ["start", (line, marks) => line.cells(marks, 1)[0]],
  level: ["level", (line) => line.number()],
  "random-apples": ["randomApples", (line) => line.number()],
  "item-cells": ["itemCells", (line, marks) => line.cells(marks)],
  beetles: ["beetles", (line, marks) => line.cells(marks)],
  rival: ["rival", (line, marks) => line.path(marks)],
  spectre: ["spectre", (line, marks) => ({ cell: line.cells(marks, 1)[0], stepsPerCell: line.number("every") })],
  blinkers: ["blinkers", timingOf],
  blackout: ["blackout", (line) => ({ radius: line.number("radius") })],
  meteors: ["meteors", (line) => ({ interval: line.number("every"), warn: line.number("warn") })],
  lava: [
    "lava",
    (line) => ({ rows: line.number("rows"), stepsPerRow: line.number("every"), startsAt: line.number("from") }),
  ],
  turret: [
    "turret",
    (line, marks) => ({
      cell: line.cells(marks, 1)[0],
      reach: line.numbers(4, "reach"),
      clockwise: line.choice("clockwise", "anticlockwise") !== "anticlockwise",
      ...timingOf(line),
    }),
  ],
  ...Object.fromEntries(
    LAYERS.map(({ keyword }) => [keyword, [keyword, (line: Line, marks: Marks) => line.cells(marks)]]),
  ),
};

/** A stage may have several of these lines. */
const REPEATED: Record<string, readonly [string, Reader]> = {
  rings: ["rings", (line, marks) => line.cells(marks, 2)],
  laser: [
    "lasers",
    (line, marks) => ({ emitter: line.cells(marks, 1)[0], direction: line.choice(...DIRECTIONS), ...timingOf(line) }),
  ],
  saw: [
    "saws",
    (line, marks) => {
      const circuit = line.choice("circuit") !== undefined;
      const path = line.path(marks, circuit);
      return { path, circuit, stepsPerCell: line.number("every"), offset: line.number("offset") };
    },
  ],
};

function timingOf(line: Line): Data {
  return Object.fromEntries(["off", "warn", "on", "offset"].map((word) => [word, line.number(word)]));
}

export function readCourseText(text: string): unknown {
  ensure(text.length <= MAX_LENGTH, "course", `must be ${MAX_LENGTH} characters or fewer, not ${text.length}`);
  const [first, ...lines] = text
    .split(/\r\n?|\n/)
    .map((line, index) => ({ text: line.trim(), number: index + 1 }))
    .filter(({ text }) => text !== "" && !text.startsWith("//"))
    .map(({ text, number }) => new Line(text, number));
  ensure(first?.keyword === "course", "course", `must start with the line "course ${VERSION}"`);
  const version = first.number();
  // What follows may be beyond this release, and the schema says so.
  if (version !== VERSION) return { version };
  first.finish();

  const sections: Line[][] = [[]];
  for (const line of lines) {
    if (line.keyword === "stage") sections.push([]);
    if (sections.length > COURSE_LIMITS.stages + 1)
      line.fail(`starts a stage past the ${COURSE_LIMITS.stages} allowed`);
    sections.at(-1)?.push(line);
  }
  const [headings = [], ...stages] = sections;
  const read = stages.map(readStage);
  const course = {
    version,
    ...readLines(headings, new Map(), HEADINGS, {}),
    start: read[0]?.start,
    stages: read.map(({ start: _, ...stage }) => stage),
  };
  // This drops whatever a line left out, so that the schema calls it missing.
  return JSON.parse(JSON.stringify(course));
}

function readLines(lines: readonly Line[], marks: Marks, singles: typeof SINGLES, repeated: typeof SINGLES): Data {
  const data: Data = {};
  for (const line of lines) {
    const table = [singles, repeated].find((keywords) => Object.hasOwn(keywords, line.keyword));
    const [field, read] = table?.[line.keyword] ?? [];
    if (!field || !read)
      return line.fail(`starts with ${quoted(line.keyword || line.text)}, which has no meaning there`);
    if (table === singles && field in data) line.fail(`repeats "${line.keyword}"`);
    if (table === repeated) data[field] ??= [];
    const [list, value] = [data[field], read(line, marks)];
    if (Array.isArray(list)) list.push(value);
    else data[field] = value;
    line.finish();
  }
  return data;
}

function readStage([heading, ...lines]: readonly Line[], index: number): Data {
  const title = heading as Line;
  // It may be numbered or named, for the reader's sake.
  title.rest();
  const rows = lines.filter(({ keyword }) => !keyword);
  const { portal, drawn, marks } = readPicture(title, rows);
  const said = lines.filter(({ keyword }) => keyword);
  const start = said.find(({ keyword }) => keyword === "start");
  if (index > 0) start?.fail("cannot set a start: a later stage is entered under the portal of the one before");

  const { "group-1": one, "group-2": other, blinkers, ...data } = readLines(said, marks, SINGLES, REPEATED);
  const listed: Data = { ...data, "group-1": one, "group-2": other };
  const [walls, ice, first = [], second = [], apples] = LAYERS.map(({ symbol, keyword }) => [
    ...(drawn.get(symbol) ?? []),
    ...((listed[keyword] ?? []) as Cell[]),
  ]);
  if (!blinkers && first.length + second.length > 0) title.fail('starts a stage with blinkers but no "blinkers" line');
  return { ...data, portal, walls, ice, apples, blinkers: blinkers && { groups: [first, second], ...blinkers } };
}

function readPicture(
  title: Line,
  [top, ...rows]: readonly Line[],
): { portal: number; drawn: Map<string, Cell[]>; marks: Marks } {
  const { width, height } = ROOM;
  for (const row of top ? [top, ...rows] : [])
    if (row.text.length !== width) row.fail(`must be a row of ${width} cells, not ${row.text.length}`);
  if (!top || rows.length !== height - 1)
    return title.fail(`starts a stage of ${top ? rows.length + 1 : 0} rows, which must have ${height}`);
  if (!new RegExp(`^#+${PORTAL}#+$`).test(top.text)) top.fail(`must be all wall but for the portal, ${PORTAL}`);

  const drawn = new Map<string, Cell[]>(LAYERS.map(({ symbol }) => [symbol, []]));
  const marks = new Map<string, Cell>();
  for (const [y, row] of rows.entries()) {
    for (const [x, symbol] of row.text.split("").entries()) {
      const cell = (y + 1) * width + x;
      if (marks.has(symbol)) row.fail(`has a second ${symbol}`);
      if (/[A-Z]/.test(symbol)) marks.set(symbol, cell);
      else if (drawn.has(symbol)) drawn.get(symbol)?.push(cell);
      else if (symbol !== FLOOR) row.fail(`has ${quoted(symbol)}, which stands for nothing`);
    }
  }
  return { portal: top.text.indexOf(PORTAL), drawn, marks };
}
