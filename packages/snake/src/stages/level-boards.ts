import { Dice, seedRandom } from "@core/kit";
import { type Board, type Cell, cellsOf, type Rect, rect, rowOf } from "../grid/grid.ts";
import { STREAMS } from "../model/luck.ts";
import { ARENA } from "../model/stage.ts";

const { width, height } = ARENA;
const QUARTER = rect(0, 0, width / 2, height / 2);

/** The snake starts here heading up, in a lane down the middle that every level keeps clear. */
export const LEVEL_START: Cell = 25 * width + width / 2;

/** The top left quarter of levels 1 to 5, side by side. Each is mirrored across and down. */
const DRAWN = `
  ..........  ..........  ..........  ..........  ..........
  ..........  ..........  ..........  ..........  ..........
  ..........  ..........  ..........  ..........  ..######..
  ...###....  ..........  ...##.....  .....#....  ..#.......
  ...#......  ..........  ...##.....  .....#....  ..#.......
  ...#......  ...#####..  ..........  .....#....  ..#..###..
  ..........  ..........  ..........  ..####....  ..#..#....
  ..........  ..........  ......##..  ..........  .....#....
  ..........  ..........  ......##..  ..........  .....#....
  ..........  ..........  ..........  .......#..  ###.......
  ..........  #####.....  ..........  .......#..  ..........
  ..........  ..........  ..##......  ####...#..  .......#..
  ..........  ..........  ..##......  .......#..  ...#...#..
  ..........  ..........  ..........  ...##.....  ...#......
  ..........  .......###  ......####  ...##.....  ...#.....#`
  .trim()
  .split("\n")
  .map((line) => line.trim().split(/ +/));
const DRAWN_LEVELS = 5;

/** Free cells kept round each seeded piece. With two, no piece can close a way or make a dead end. */
const GAP = 2;
const PIECES = { first: 5, most: 9, levelsPerExtra: 2, tries: 200 };

/** The first levels, which are the same under every seed. */
export function drawnLevels(): Board[] {
  return Array.from({ length: DRAWN_LEVELS }, (_, index) => mirroredBoard(drawnWalls(index + 1)));
}

/** A level after the drawn ones. */
export function seededLevel(seed: number, level: number): Board {
  return mirroredBoard(seededWalls(seed, level));
}

function mirroredBoard(quarter: readonly Cell[]): Board {
  const across = quarter.map((cell) => cell + width - 1 - 2 * (cell % width));
  const top = quarter.concat(across).sort((a, b) => a - b);
  const bottom = top.map((cell) => width * height - 1 - cell).reverse();
  return { width, height, walls: top.concat(bottom) };
}

function drawnWalls(level: number): Cell[] {
  return cellsOf(QUARTER, ARENA).filter((cell) => DRAWN[rowOf(ARENA, cell)]?.[level - 1]?.[cell % width] === "#");
}

function seededWalls(seed: number, level: number): Cell[] {
  const dice = new Dice(seedRandom(seed, STREAMS.level, level));
  const wanted = Math.min(PIECES.most, PIECES.first + Math.floor((level - DRAWN_LEVELS - 1) / PIECES.levelsPerExtra));
  const pieces: Rect[] = [];
  for (let tries = 0; tries < PIECES.tries && pieces.length < wanted; tries++) {
    const length = dice.between(3, 6);
    const [across, down] = dice.pick([
      [length, 1],
      [1, length],
      [2, 2],
    ] as const);
    const piece = rect(
      dice.between(0, QUARTER.width - 1 - across),
      dice.between(0, QUARTER.height - down),
      across,
      down,
    );
    if (leavesLanes(piece) && pieces.every((other) => areApart(piece, other))) pieces.push(piece);
  }
  // `flatMap` is slow enough to show in the time it takes to verify a run.
  const walls: Cell[] = [];
  for (const piece of pieces) walls.push(...cellsOf(piece, ARENA));
  return walls;
}

/** A piece either touches the border or leaves a full lane beside it. */
function leavesLanes({ x, y }: Rect): boolean {
  return (x === 0 || x >= GAP) && (y === 0 || y >= GAP);
}

function areApart(a: Rect, b: Rect): boolean {
  const across = Math.max(a.x - b.x - b.width, b.x - a.x - a.width);
  return Math.max(across, a.y - b.y - b.height, b.y - a.y - a.height) >= GAP;
}
