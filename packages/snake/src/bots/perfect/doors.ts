import { type Cell, OUTSIDE } from "../../grid/grid.ts";
import type { Streets } from "./streets.ts";

const [UNDECIDED, OPEN, SHUT] = [0, 1, 2];

/**
 * What a body says of the doors: each that it went through is open, and each that it went past is shut. It lies on a
 * loop through every cell just when the open doors, and some undecided ones, can make a tree of all the blocks.
 */
export class Doors {
  /** Whether the body keeps to the lanes, with no door both open and shut, and no ring of open ones. */
  readonly isLawful: boolean;
  readonly #streets: Streets;
  /** By cell, for the door that leads out from it. */
  readonly #doors: Uint8Array;
  /** By block: another of the same group, or itself for the one that stands for the group. */
  readonly #group: Int16Array;
  #groups: number;

  constructor(streets: Streets, body: readonly Cell[]) {
    this.#streets = streets;
    this.#doors = new Uint8Array(4 * streets.blocks);
    this.#group = new Int16Array(streets.blocks).map((_, block) => block);
    this.#groups = streets.blocks;
    this.isLawful = body.every((cell, index) => this.#follow(cell, body[index - 1] ?? cell));
    for (let cell = 0; cell < this.#doors.length; cell++) if (this.#doors[cell] === UNDECIDED) this.#open(cell);
  }

  get makeLoop(): boolean {
    return this.isLawful && this.#groups === 1;
  }

  /** Whether shut doors cut one cell off from another. */
  part(cell: Cell, other: Cell): boolean {
    return this.#groupOf(cell) !== this.#groupOf(other);
  }

  /** The next cell on one of the loops that hold the body. */
  after(cell: Cell): Cell {
    return (this.#doors[cell] === OPEN ? this.#streets.out[cell] : this.#streets.round[cell]) ?? OUTSIDE;
  }

  #follow(from: Cell, to: Cell): boolean {
    const { out, round, facing } = this.#streets;
    const door = this.#doors[from];
    if (to === from) return true;
    if (to === out[from]) return door === OPEN || (door === UNDECIDED && this.#open(from));
    const beyond = facing[from] ?? OUTSIDE;
    this.#doors[from] = SHUT;
    if (beyond !== OUTSIDE) this.#doors[beyond] = SHUT;
    return to === round[from] && door !== OPEN;
  }

  /** Opens a door, unless it is in the border or would close a ring. */
  #open(cell: Cell): boolean {
    const beyond = this.#streets.facing[cell] ?? OUTSIDE;
    if (beyond === OUTSIDE || !this.part(cell, beyond)) return false;
    this.#group[this.#groupOf(cell)] = this.#groupOf(beyond);
    this.#groups -= 1;
    this.#doors[cell] = this.#doors[beyond] = OPEN;
    return true;
  }

  #groupOf(cell: Cell): number {
    const group = this.#group;
    let block = this.#streets.blockOf[cell] ?? 0;
    while (group[block] !== block) {
      // Skipping a link on the way keeps later searches short.
      const further = group[group[block] ?? 0] ?? 0;
      group[block] = further;
      block = further;
    }
    return block;
  }
}
