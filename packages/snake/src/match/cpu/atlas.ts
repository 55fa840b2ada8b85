import { derived } from "@core/kit";
import { CellSet } from "../../grid/cell-set.ts";
import { type Cell, DIRECTIONS, OUTSIDE } from "../../grid/grid.ts";
import { Search } from "../../grid/search.ts";
import type { StageWorld } from "../../model/game.ts";
import { emptyRoom } from "../../model/room.ts";
import { createSnake } from "../../model/snake.ts";
import { terrainOf } from "../../model/terrain.ts";
import { obstacleAt } from "../../rules/crash.ts";
import { nextCell } from "../../rules/steering.ts";
import type { State } from "../model/state.ts";
import { MatchGame } from "../rules/match-game.ts";
import type { Ruleset } from "../rules/ruleset.ts";
import { RULESETS } from "../rules/rulesets.ts";

/** Stands for the distance to a cell that cannot be reached. */
export const FAR = 255;

/** What anyone can read off an arena, asked of the rules once and remembered. A way is an index into `DIRECTIONS`. */
export class Atlas {
  readonly cells: number;
  readonly ice: CellSet;
  private readonly world: StageWorld;
  private readonly rules: Ruleset;
  private readonly exits: Cell[] = [];
  private readonly entrances: Cell[][];
  private readonly distances: (Uint8Array | undefined)[] = [];
  private readonly deadly = new Map<number, CellSet>();

  constructor(state: State) {
    this.rules = RULESETS[state.rules];
    this.world = new MatchGame(state, this.rules).state;
    this.cells = state.board.width * state.board.height;
    this.ice = terrainOf(state.board).ice;
    this.entrances = Array.from({ length: this.cells }, () => []);
    for (let cell = 0; cell < this.cells; cell++) {
      for (const heading of DIRECTIONS) {
        const next = nextCell(this.world, createSnake([cell], heading));
        this.exits.push(obstacleAt(this.world, next) ? OUTSIDE : next);
        this.entrances[next]?.push(cell);
      }
    }
  }

  /** Where a head goes from a cell, through rings and round the edge, or `OUTSIDE` if into a wall. */
  exit(cell: Cell, way: number): Cell {
    return this.exits[4 * cell + way] ?? OUTSIDE;
  }

  /** In moves, with no snake or hazard about. */
  distance(from: Cell, to: Cell): number {
    this.distances[to] ??= this.distancesTo(to);
    return this.distances[to][from] ?? FAR;
  }

  /** The cells that hazards cover at a step of the round. */
  deadlyAt(step: number): CellSet {
    let cells = this.deadly.get(step);
    if (!cells) {
      cells = new CellSet(this.world.board);
      const world = { ...this.world, room: { ...emptyRoom(), step } };
      for (const hazard of this.rules.hazards) hazard.cover(world, cells);
      this.deadly.set(step, cells);
    }
    return cells;
  }

  private distancesTo(target: Cell): Uint8Array {
    const distances = new Uint8Array(this.cells).fill(FAR);
    const search = new Search(terrainOf(this.world.board).walls, [target]);
    for (let cell = search.next(); cell !== undefined; cell = search.next()) {
      distances[cell] = search.distance;
      for (const entrance of this.entrances[cell] ?? []) search.reach(entrance);
    }
    return distances;
  }
}

const atlasesOf = derived((_: State["board"]) => new Map<number, Atlas>());

export function atlasOf(state: State): Atlas {
  const atlases = atlasesOf(state.board);
  const key = 2 * state.rules + Number(state.options.wrap);
  const atlas = atlases.get(key) ?? new Atlas(state);
  atlases.set(key, atlas);
  return atlas;
}
