import { InputError } from "@core/kit";
import { type Cell, distance, neighbour, rowOf, toward } from "../../grid/grid.ts";
import { ROOM } from "../../model/stage.ts";

const NUMBER = /^\d{1,16}(\.\d{1,17})?$/;
const POINT = /^([A-Z]|\d+,\d+)(-([A-Z]|\d+,\d+))?$/;
const QUOTED_LENGTH = 20;
const MOST_CELLS = ROOM.width * ROOM.height;

/** The cell that each capital letter of a picture marks. */
export type Marks = ReadonlyMap<string, Cell>;

/** One line of a course's text. Its words are taken as they are asked for, and any left over is an error. */
export class Line {
  readonly text: string;
  /** Its first word, in small letters. Empty for a row of a picture. */
  readonly keyword: string;
  readonly #number: number;
  #words: string[];

  constructor(text: string, number: number) {
    const [first = "", ...words] = text.replace(/\s+/g, " ").replace(/ ?, ?/g, ",").split(" ");
    this.text = text;
    this.keyword = /^[a-z]{2}[a-z\d-]*$/i.test(first) ? first.toLowerCase() : "";
    this.#number = number;
    this.#words = this.keyword ? words : [];
  }

  fail(problem: string): never {
    throw new InputError(`course line ${this.#number}`, problem);
  }

  #ensure(holds: boolean, problem: string): asserts holds {
    if (!holds) this.fail(problem);
  }

  /** All that follows the keyword, as it was typed. */
  rest(): string {
    this.#words = [];
    return this.text.slice(this.keyword.length).trim();
  }

  /** Which of these words it has, if any. */
  choice<Word extends string>(...choices: readonly Word[]): Word | undefined {
    const found = choices.find((word) => this.#indexOf(word) >= 0);
    if (found) this.#words.splice(this.#indexOf(found), 1);
    return found;
  }

  /** The numbers after a word, or with no word, after the keyword. Undefined if the word is not there. */
  numbers(count: number, word?: string): number[] | undefined {
    const at = word === undefined ? 0 : this.#indexOf(word);
    if (at < 0) return undefined;
    if (word !== undefined) this.#words.splice(at, 1);
    const taken = this.#words.splice(at, count);
    const wanted = count === 1 ? "a number" : `${count} numbers`;
    this.#ensure(
      taken.length === count && taken.every((text) => NUMBER.test(text)),
      `must have ${wanted} after "${word ?? this.keyword}"`,
    );
    return taken.map(Number);
  }

  number(word?: string): number | undefined {
    return this.numbers(1, word)?.[0];
  }

  /** Every cell that it names. `A-B` stands for all from one to the other, in reading order. */
  cells(marks: Marks, count?: number): Cell[] {
    const cells: Cell[] = [];
    for (const word of this.#words.filter((word) => POINT.test(word))) {
      const [first = 0, last = first] = word.split("-").map((point) => this.#cellAt(point, marks));
      this.#ensure(first <= last, `has a run that goes backward: ${word}`);
      for (let cell = first; cell <= last; cell++) cells.push(cell);
      this.#ensure(cells.length <= MOST_CELLS, "names more cells than a room has");
    }
    this.#words = this.#words.filter((word) => !POINT.test(word));
    this.#ensure(cells.length === (count ?? cells.length), `must name ${count === 1 ? "one cell" : `${count} cells`}`);
    return cells;
  }

  /** The way from corner to corner. A closed one goes on to just short of where it began. */
  path(marks: Marks, closed = false): Cell[] {
    const corners = this.cells(marks);
    const path = corners.slice(0, 1);
    for (const corner of [...corners.slice(1), ...(closed ? path : [])]) {
      let cell = path.at(-1) ?? corner;
      const isStraight = cell % ROOM.width === corner % ROOM.width || rowOf(ROOM, cell) === rowOf(ROOM, corner);
      this.#ensure(isStraight, "must have each corner in the row or the column of the one before");
      while (distance(ROOM, cell, corner) > 0) {
        cell = neighbour(ROOM, cell, toward(ROOM, cell, corner));
        path.push(cell);
      }
    }
    return closed ? path.slice(0, -1) : path;
  }

  finish(): void {
    this.#ensure(this.#words.length === 0, `has ${quoted(this.#words[0] ?? "")}, which has no meaning there`);
  }

  #indexOf(word: string): number {
    return this.#words.findIndex((other) => other.toLowerCase() === word);
  }

  #cellAt(point: string, marks: Marks): Cell {
    const [x = 0, y] = point.split(",").map(Number);
    const cell = y === undefined ? marks.get(point) : y * ROOM.width + x;
    this.#ensure(cell !== undefined, `names ${point}, which is not in the picture`);
    this.#ensure(y === undefined || (x < ROOM.width && y < ROOM.height), `names ${quoted(point)}, outside the room`);
    return cell;
  }
}

export function quoted(text: string): string {
  return JSON.stringify(text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}…` : text);
}
