import { type Cell, OUTSIDE } from "../../grid/grid.ts";
import { isGhost } from "../../model/snake.ts";
import type { MatchSnake, State } from "../model/state.ts";
import { type Atlas, atlasOf } from "./atlas.ts";

/** A search for a way to live gives up after this many cells for each step that it looks ahead. */
const TRIES_PER_STEP = 12;

/** The next few steps as one snake can foresee them: hazards keep their timetable, and bodies leave their cells in turn. */
export class Outlook {
  readonly atlas: Atlas;
  private readonly now: number;
  private readonly length: number;
  /** For each cell, how many steps from now a head may first enter it. */
  private readonly freeIn: number[];
  private tries = 0;

  constructor(state: State, snake: MatchSnake) {
    this.atlas = atlasOf(state);
    this.now = state.roundSteps;
    this.length = snake.body.length;
    this.freeIn = new Array(this.atlas.cells);
    for (const other of state.snakes) {
      if (other.crash || (other !== snake && isGhost(other))) continue;
      const { body } = other;
      // Another's tail stays put if it eats, so it is given a step more.
      const slack = other === snake ? 0 : 1;
      for (let index = body.length - 1; index >= 0; index--)
        this.freeIn[body[index] ?? 0] = body.length - index + slack;
    }
  }

  /** Whether a head can go from one cell to the next, as the `ahead`th step from now. */
  isOpen(from: Cell, to: Cell, ahead: number): boolean {
    if (to === OUTSIDE || (this.freeIn[to] ?? 0) > ahead) return false;
    const deadly = this.atlas.deadlyAt(this.now + ahead);
    // A saw that comes the other way is met between the two.
    return !deadly.has(to) && !(deadly.has(from) && this.atlas.deadlyAt(this.now + ahead - 1).has(to));
  }

  /** The most steps, up to `depth`, that the snake is found to last if it starts by going one way. */
  stepsAlive(from: Cell, way: number, depth: number): number {
    this.tries = TRIES_PER_STEP * depth;
    return this.walk(from, way, 1, depth);
  }

  /** How many cells a head that has gone to `start` would reach before any of the others. */
  territory(start: Cell, others: readonly Cell[]): number {
    const isClaimed: boolean[] = new Array(this.atlas.cells);
    const spread = (front: readonly Cell[], ahead: number): Cell[] => {
      const reached: Cell[] = [];
      for (const cell of front) {
        for (let way = 0; way < 4; way++) {
          const next = this.atlas.exit(cell, way);
          if (next === OUTSIDE || isClaimed[next] || !this.isOpen(cell, next, ahead)) continue;
          isClaimed[next] = true;
          reached.push(next);
        }
      }
      return reached;
    };
    isClaimed[start] = true;
    let [own, theirs, count] = [[start], spread(others, 1), 0];
    for (let ahead = 2; own.length > 0; ahead++) {
      count += own.length;
      theirs = spread(theirs, ahead);
      own = spread(own, ahead);
    }
    return count;
  }

  private walk(from: Cell, way: number, ahead: number, depth: number): number {
    const cell = this.atlas.exit(from, way);
    if (!this.isOpen(from, cell, ahead)) return ahead - 1;
    if (ahead === depth || this.tries-- <= 0) return ahead;
    const before = this.freeIn[cell] ?? 0;
    this.freeIn[cell] = ahead + this.length;
    let most = this.walk(cell, way, ahead + 1, depth);
    if (!this.atlas.ice.has(cell)) {
      if (most < depth) most = Math.max(most, this.walk(cell, (way + 1) % 4, ahead + 1, depth));
      if (most < depth) most = Math.max(most, this.walk(cell, (way + 3) % 4, ahead + 1, depth));
    }
    this.freeIn[cell] = before;
    return most;
  }
}
