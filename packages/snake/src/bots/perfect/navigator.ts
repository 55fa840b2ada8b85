import { type Cell, OUTSIDE, type Size } from "../../grid/grid.ts";
import type { State } from "../../model/state.ts";
import { Doors } from "./doors.ts";
import { Routes } from "./routes.ts";
import { Streets } from "./streets.ts";

/** Laps of the board that it may spend on detours for one apple, before it settles for a loop, which cannot fail. */
const PATIENCE_LAPS = 2;

/**
 * Takes the quickest way to each apple that leaves the body on a loop through every cell. When that way would seal some
 * floor off, it heads for that floor first, one safe step at a time.
 */
export class Navigator {
  readonly #streets: Streets;
  /** The way that it is committed to, last cell first. */
  #plan: Cell[] = [];
  /** Where the head is if the latest move was taken. */
  #expected: Cell | undefined;
  #detourSteps = 0;

  constructor(board: Size) {
    this.#streets = new Streets(board);
  }

  next({ snake: { body }, items }: State): Cell | undefined {
    const apple = items.find(({ kind }) => kind === "apple")?.cell ?? body[0];
    if (body[0] !== this.#expected || apple !== this.#plan[0]) this.#plan = this.#choose(body, apple);
    this.#expected = this.#plan.pop();
    this.#detourSteps = this.#expected === apple ? 0 : this.#detourSteps + 1;
    return this.#expected;
  }

  #choose(body: readonly [Cell, ...Cell[]], apple: Cell): Cell[] {
    const { round, out, blocks } = this.#streets;
    const [head] = body;
    if (this.#detourSteps > PATIENCE_LAPS * 4 * blocks) return this.#alongLoop(body, apple);
    const after = (way: readonly Cell[]): Cell[] => way.concat(body).slice(0, body.length + Number(way[0] === apple));
    const routes = new Routes(this.#streets, body);
    const direct = routes.to(apple);
    const doors = direct.length > 0 ? new Doors(this.#streets, after(direct)) : undefined;
    if (doors?.makeLoop) return direct;

    const sealed = doors && routes.reached.find((cell) => cell !== head && doors.part(cell, apple));
    const wanted = (sealed === undefined ? direct : routes.to(sealed)).at(-1);
    const ways = [round[head] ?? OUTSIDE, out[head] ?? OUTSIDE];
    const safe = (wanted === ways[1] ? ways.reverse() : ways).find((cell) => {
      const moved = after([cell]);
      return cell !== OUTSIDE && !moved.includes(cell, 1) && new Doors(this.#streets, moved).makeLoop;
    });
    return safe === undefined ? [] : [safe];
  }

  #alongLoop(body: readonly [Cell, ...Cell[]], apple: Cell): Cell[] {
    const doors = new Doors(this.#streets, body);
    const way: Cell[] = [];
    for (let cell = body[0]; doors.makeLoop && cell !== apple; way.push(cell)) cell = doors.after(cell);
    return way.reverse();
  }
}
