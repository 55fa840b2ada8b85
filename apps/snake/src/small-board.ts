import type { State } from "@core/snake";

/**
 * The options of Classic's small board. It has no power-ups, since Scissors would drag a game on into the top speeds.
 * Links and records name it and not its options, so they never change.
 */
export const SMALL_BOARD = { board: { width: 6, height: 9 }, powerUps: false } as const;

export function isOnSmallBoard({ mode, board }: State): boolean {
  return mode === "classic" && board.width === SMALL_BOARD.board.width && board.height === SMALL_BOARD.board.height;
}
