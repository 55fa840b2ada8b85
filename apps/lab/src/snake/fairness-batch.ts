import type { Difficulty } from "@core/snake";
import { type Arena, advance, cpuTurn, createGame } from "@core/snake/match";

export interface Batch {
  readonly arena: Arena;
  /** The CPU in each seat. */
  readonly cpus: readonly Difficulty[];
  /** Each seed from `from` up to `until` plays one round. */
  readonly from: number;
  readonly until: number;
}

export interface Tally {
  readonly arena: Arena;
  /** Rounds won by each seat, and from each starting place, in the order of their cells. */
  readonly bySeat: number[];
  readonly byStart: number[];
  draws: number;
}

export function emptyTally(arena: Arena, players: number): Tally {
  return { arena, bySeat: new Array(players).fill(0), byStart: new Array(players).fill(0), draws: 0 };
}

export function playBatch({ arena, cpus, from, until }: Batch): Tally {
  const tally = emptyTally(arena, cpus.length);
  for (let seed = from; seed < until; seed++) {
    const state = createGame({ arena, players: cpus.length, seed: seed >>> 0 });
    const starts = state.snakes.map(({ body }) => body[0]);
    while (!state.roundOver) advance(state, { turns: cpus.map((level, seat) => cpuTurn(state, seat, level)) });
    const { roundWinner } = state;
    if (roundWinner === null) {
      tally.draws += 1;
      continue;
    }
    const place = starts.filter((cell) => cell < (starts[roundWinner] ?? 0)).length;
    tally.bySeat[roundWinner] = (tally.bySeat[roundWinner] ?? 0) + 1;
    tally.byStart[place] = (tally.byStart[place] ?? 0) + 1;
  }
  return tally;
}
