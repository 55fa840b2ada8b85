import type { Store } from "@core/shell/store";
import type { Board } from "./model.ts";

const MOST_UNDOS = 200;

/** The board as it is saved, and the way back through this visit's changes. */
export class Timeline {
  readonly #store: Store<Board>;
  readonly #past: Board[] = [];
  #future: Board[] = [];
  #current: Board;

  constructor(store: Store<Board>) {
    this.#store = store;
    this.#current = store.value;
  }

  get current(): Board {
    return this.#current;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** What another tab has left is one more change, which can be undone like any other. */
  catchUp(): void {
    this.change(this.#store.reload());
  }

  change(board: Board): void {
    if (JSON.stringify(board) === JSON.stringify(this.#current)) return;
    if (this.#past.push(this.#current) > MOST_UNDOS) this.#past.shift();
    this.#future = [];
    this.#set(board);
  }

  undo(): void {
    this.#move(this.#past, this.#future);
  }

  redo(): void {
    this.#move(this.#future, this.#past);
  }

  #move(from: Board[], to: Board[]): void {
    const board = from.pop();
    if (!board) return;
    to.push(this.#current);
    this.#set(board);
  }

  #set(board: Board): void {
    this.#current = board;
    this.#store.update(() => board);
  }
}
