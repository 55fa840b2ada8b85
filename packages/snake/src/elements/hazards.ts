import { CellSet } from "../grid/cell-set.ts";
import type { Cell } from "../grid/grid.ts";
import type { Crash } from "../model/event.ts";
import type { Game, StageWorld } from "../model/game.ts";
import { isGhost, type Snake } from "../model/snake.ts";
import { cutTo, type Danger } from "../rules/crash.ts";
import type { Hazard } from "./element.ts";

/** Takes a room to its next step, and returns where its hazards then are, or undefined if it has none. */
export function moveHazards(game: Game<StageWorld>, hazards: readonly Hazard[]): HazardMap | undefined {
  game.state.room.step += 1;
  if (hazards.length === 0) return undefined;
  for (const hazard of hazards) hazard.move?.(game);
  return new HazardMap(game, hazards);
}

/** Where a room's hazards are in one step. */
class HazardMap implements Danger {
  private readonly game: Game<StageWorld>;
  private readonly hazards: readonly Hazard[];
  private readonly deadly: CellSet;

  constructor(game: Game<StageWorld>, hazards: readonly Hazard[]) {
    this.game = game;
    this.hazards = hazards;
    this.deadly = new CellSet(game.state.board);
    for (const hazard of hazards) hazard.cover(game.state, this.deadly);
  }

  has(cell: Cell): boolean {
    return this.deadly.has(cell);
  }

  crashBetween(from: Cell, to: Cell): Crash | null {
    return this.crashOnTheWay(from, to) ?? this.crashAt(to);
  }

  /** What a head meets between two cells. */
  crashOnTheWay(from: Cell, to: Cell): Crash | null {
    for (const hazard of this.hazards) if (hazard.meets?.(this.game.state, from, to)) return hazard.crash;
    return null;
  }

  /** What makes a cell deadly, if anything does. */
  crashAt(cell: Cell): Crash | null {
    if (!this.deadly.has(cell)) return null;
    const covered = new CellSet(this.deadly);
    for (const hazard of this.hazards) {
      hazard.cover(this.game.state, covered);
      if (covered.has(cell)) return hazard.crash;
    }
    return null;
  }

  /** Cuts a snake from the first segment behind its head that is on a deadly cell. */
  cutTail(snake: Snake): void {
    if (isGhost(snake) || this.deadly.isEmpty()) return;
    const hit = this.deadly.firstAmong(snake.body, 1);
    const crash = hit > 0 && this.crashAt(snake.body[hit] ?? snake.body[0]);
    if (crash) cutTo(this.game, snake, hit, crash);
  }
}
