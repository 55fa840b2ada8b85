// Items come in mirrored sets, one for each corner in use, so that luck favours no seat.
import { CellSet } from "../../grid/cell-set.ts";
import type { Cell } from "../../grid/grid.ts";
import type { ItemKind } from "../../model/item.ts";
import { anyOf, happens } from "../../model/luck.ts";
import { removeItem } from "../../rules/items.ts";
import { imagesOf, MIRRORS, mirroredCell } from "../arenas/mirrors.ts";
import { depthAt, fromEdge } from "./border.ts";
import type { MatchGame } from "./match-game.ts";

/** Tops the board up with sets of apples, while there is room. Each may bring a set of bonuses, until the border closes. */
export function dealApples(game: MatchGame): void {
  const { state, tuning, match, rules } = game;
  while (state.items.filter(({ kind }) => kind === "apple").length < match.options.apples) {
    if (!deal(game, "apple", null)) return;
    if (!state.powerUps || state.room.step === 0 || state.room.step >= rules.closing.startsAt) continue;
    if (happens(state, tuning.golden.percent)) deal(game, "golden", state.timeMs + tuning.golden.staysMs);
    const kind = happens(state, tuning.powerUp.percent) ? anyOf(state, tuning.powerUp.kinds) : undefined;
    if (kind) deal(game, kind, state.timeMs + tuning.powerUp.staysMs);
  }
}

/** Takes away what the border has reached. */
export function burnItems({ state, rules }: MatchGame): void {
  const depth = depthAt(rules.closing, state.room.step);
  for (const item of state.items) {
    if (fromEdge(state.board, item.cell) >= depth) continue;
    removeItem(state, item);
    state.events.push({ type: "expired", kind: item.kind, cell: item.cell });
  }
}

/** Returns whether there was room. */
function deal(game: MatchGame, kind: ItemKind, expiresAt: number | null): boolean {
  const { state } = game;
  const cells = freeSet(game);
  state.items = [...state.items, ...cells.map((cell) => ({ kind, cell, expiresAt }))];
  for (const cell of cells) state.events.push({ type: "spawned", kind, cell });
  return cells.length > 0;
}

/** Off the outermost cells that are left, where eating would mean grazing the edge. */
function freeSet({ state, snakes, match, rules }: MatchGame): Cell[] {
  const { board, items, room } = state;
  const mirrors = match.options.players === 2 ? MIRRORS.slice(0, 2) : MIRRORS;
  const taken = new CellSet(board);
  const cells = [...items.map(({ cell }) => cell), ...snakes.flatMap(({ body }) => body)];
  for (const mirror of mirrors) for (const cell of cells) taken.add(mirroredCell(board, cell, mirror));
  const depth = depthAt(rules.closing, room.step);
  const cell = anyOf(
    state,
    board.itemCells.filter((one) => !taken.has(one) && fromEdge(board, one) > depth),
  );
  return cell === undefined ? [] : imagesOf(board, cell, mirrors);
}
