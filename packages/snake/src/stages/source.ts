import type { Board } from "../grid/grid.ts";

/**
 * Where a game's boards come from: a generator, data, or some of each. It gives the same board for the same seed and
 * number, in any order, which is what lets a save be checked and a replay be played again.
 */
export type StageSource<Kind extends Board> = (seed: number, number: number) => Kind;

/** Boards given as data, for numbers 1 and up, and those of `rest` after them. Each game gets a copy of its own. */
export function listedStages<Kind extends Board>(boards: readonly Kind[], rest: StageSource<Kind>): StageSource<Kind> {
  const texts = boards.map((board) => JSON.stringify(board));
  return (seed, number) => {
    const text = texts[number - 1];
    return text === undefined ? rest(seed, number) : JSON.parse(text);
  };
}
