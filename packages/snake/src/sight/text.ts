import { ensure } from "@core/kit";
import { ensureState } from "../api/advance.ts";
import type { Board, Cell, Direction } from "../grid/grid.ts";
import type { ItemKind } from "../model/item.ts";
import type { Stage } from "../model/stage.ts";
import type { JourneyState, State } from "../model/state.ts";
import { cellOfSaw, phaseOf, topOfLava } from "../model/timetable.ts";

/** Some cells and their symbol. A later mark covers an earlier one. */
type Mark = readonly [cells: readonly Cell[], symbol: string];

const HEADS: Record<Direction, string> = { up: "@^", right: "@>", down: "@v", left: "<@" };
const ITEMS: Record<ItemKind, string> = {
  apple: "()",
  golden: "$$",
  slow: "Sl",
  ghost: "Gh",
  double: "x2",
  scissors: "8<",
  shield: "Sh",
};

/** A game as it stands, or a stage as it is built: a line for each row, and two characters a cell so that it keeps its shape. */
export function boardText(subject: State | Stage): string {
  ensure(Boolean(subject) && typeof subject === "object", "state", "must be a game of Snake or a stage");
  if ("itemCells" in subject) return draw(subject, stageMarks(subject));
  ensureState(subject);
  return draw(subject.board, stateMarks(subject));
}

function draw({ width, height }: Board, marks: readonly Mark[]): string {
  const symbols = new Map(marks.flatMap(([cells, symbol]) => cells.map((cell) => [cell, symbol] as const)));
  const row = (y: number): string =>
    Array.from({ length: width }, (_, x) => symbols.get(y * width + x) ?? "  ").join("");
  return Array.from({ length: height }, (_, y) => `|${row(y)}|`).join("\n");
}

function stageMarks(stage: Stage): Mark[] {
  return [
    [lavaCells(stage, Number.POSITIVE_INFINITY), "~~"],
    [stage.itemCells, " ."],
    [stage.ice, "::"],
    [stage.walls, "##"],
    [stage.portal, "--"],
    [stage.entry, "^^"],
    [stage.posts, "||"],
    [beamsOf(stage).flatMap(({ cells }) => cells), "=="],
    [stage.saws.flatMap(({ path }) => path), "++"],
    ...stage.blinkers.map(({ cells }, index): Mark => [cells, index === 0 ? "AA" : "BB"]),
    ...ringMarks(stage),
    [stage.apples ?? [], ITEMS.apple],
    [stage.beetles, "be"],
    [stage.spectre ? [stage.spectre.cell] : [], "sp"],
    [stage.rival, "rr"],
    [stage.rival.slice(0, 1), "Rr"],
  ];
}

function stateMarks(state: State): Mark[] {
  const { board, items, snake, opponent } = state;
  const journey = state.mode === "journey" ? state : undefined;
  return [
    [board.walls, "##"],
    ...(journey ? floorMarks(journey) : []),
    ...items.map(({ kind, cell }): Mark => [[cell], ITEMS[kind]]),
    [opponent?.body ?? [], "rr"],
    [opponent?.body.slice(0, 1) ?? [], "Rr"],
    [snake.body, "oo"],
    ...(journey ? dangerMarks(journey) : []),
    [[snake.body[0]], HEADS[snake.heading]],
  ];
}

function floorMarks({ board, room }: JourneyState): Mark[] {
  const warning = [...beamsOf(board), ...board.blinkers].filter((pulse) => phaseOf(pulse, room.step).name === "warn");
  return [
    [board.ice, "::"],
    [board.portal, room.portalOpen ? "  " : "--"],
    [room.posts, "||"],
    [board.saws.flatMap(({ path }) => path), "++"],
    [warning.flatMap(({ cells }) => cells), "!!"],
    ...ringMarks(board),
  ];
}

function dangerMarks({ board, room }: JourneyState): Mark[] {
  const whileOn = (pulse: Stage["blinkers"][number]): readonly Cell[] =>
    phaseOf(pulse, room.step).name === "on" ? pulse.cells : [];
  return [
    [lavaCells(board, room.step), "~~"],
    [beamsOf(board).flatMap(whileOn), "=="],
    ...board.blinkers.map((pulse, index): Mark => [whileOn(pulse), index === 0 ? "AA" : "BB"]),
    [board.saws.map((saw) => cellOfSaw(saw, room.step)), "XX"],
    [room.meteors.map(({ cell }) => cell), "><"],
    [room.beetles.map(({ cell }) => cell), "be"],
    [room.spectre ? [room.spectre.cell] : [], "sp"],
  ];
}

function ringMarks({ rings }: Stage): Mark[] {
  return rings.map((pair, index) => [pair, `(${index + 1}`]);
}

function beamsOf({ lasers, turret }: Stage): Stage["lasers"] {
  return [...lasers, ...(turret?.beams ?? [])];
}

function lavaCells(stage: Stage, step: number): Cell[] {
  const first = topOfLava(stage, step) * stage.width;
  return Array.from({ length: stage.width * stage.height - first }, (_, index) => first + index);
}
