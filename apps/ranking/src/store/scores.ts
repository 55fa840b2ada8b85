import { type Board, boardKey, UNNAMED_RULES } from "@core/ranking-protocol/board";
import { playerOf } from "@core/ranking-protocol/name";
import type { Receipt } from "@core/ranking-protocol/replies";
import type { Sqlite } from "./sqlite.ts";

export interface Score {
  readonly id: number;
  /** The ticket's id. */
  readonly ticket: string;
  /** From `storedBoard`. */
  readonly board: string;
  readonly name: string;
  readonly score: number;
  readonly stage: number;
  readonly steps: number;
  readonly durationMs: number;
  readonly createdAt: number;
  readonly watchableAt: number;
  /** As JSON, or empty if it has been dropped. */
  readonly replay: string;
}

type Listed = Omit<Score, "ticket" | "board" | "replay"> & { readonly replayBytes: number };
type Standing = Pick<Score, "id" | "score">;

const LISTED = `id, name, score, stage, steps,
  duration_ms AS durationMs, created_at AS createdAt, watchable_at AS watchableAt`;
const LEAVE_STANDINGS =
  "DELETE FROM standings WHERE (board, score, id) = (SELECT board, score, id FROM scores WHERE id = ?)";

/**
 * A board's name in the database. Every index starts with it, so each version of the rules has lists and ranks of its
 * own. The boards of the first rules keep the names they always had, so that no stored score has to be rewritten.
 */
export function storedBoard(board: Board, rules: number): string {
  return rules === UNNAMED_RULES ? boardKey(board) : `${boardKey(board)}@${rules}`;
}

/** Every verified run, and the order in which their players stand. Add and remove inside a transaction. */
export class Scores {
  readonly #database: Sqlite;

  constructor(database: Sqlite) {
    this.#database = database;
  }

  top(board: string, take: number): Listed[] {
    return this.#database.all(
      `SELECT ${LISTED}, octet_length(replay) AS replayBytes FROM scores
       WHERE id IN (SELECT id FROM standings WHERE board = ? ORDER BY score DESC, id LIMIT ?) ORDER BY score DESC, id`,
      board,
      take,
    );
  }

  find(column: "id" | "ticket", value: number | string): Score | undefined {
    return this.#database.first(`SELECT ${LISTED}, ticket, board, replay FROM scores WHERE ${column} = ?`, value);
  }

  wasRemoved(ticket: string): boolean {
    return this.#database.first("SELECT 1 FROM removed_tickets WHERE ticket = ?", ticket) !== undefined;
  }

  add(run: Omit<Score, "id">): Score {
    const { ticket, board, name, score, stage, steps, durationMs, createdAt, watchableAt, replay } = run;
    const values = [
      ticket,
      board,
      playerOf(name),
      name,
      score,
      stage,
      steps,
      durationMs,
      createdAt,
      watchableAt,
      replay,
    ];
    const before = this.#bestOf(run);
    const id = this.#database.insert("INSERT INTO scores VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", ...values);
    if (!before || score > before.score) {
      if (before) this.#database.run(LEAVE_STANDINGS, before.id);
      this.#database.run("INSERT INTO standings VALUES (?, ?, ?)", board, score, id);
    }
    return { id, ...run };
  }

  /**
   * The player's next best run, if there is one, takes its place. Returns whether there was such a score. It goes by
   * what the row itself holds, so that one whose name is damaged can be removed too.
   */
  remove(id: number): boolean {
    const database = this.#database;
    if (database.run(LEAVE_STANDINGS, id) > 0)
      database.run(
        `INSERT INTO standings SELECT board, score, id FROM scores
         WHERE (board, player) = (SELECT board, player FROM scores WHERE id = ?1) AND id != ?1
         ORDER BY score DESC, id LIMIT 1`,
        id,
      );
    database.run("INSERT INTO removed_tickets SELECT ticket FROM scores WHERE id = ?", id);
    return database.run("DELETE FROM scores WHERE id = ?", id) > 0;
  }

  receiptFor(run: Score): Receipt {
    const best = this.#bestOf(run) ?? run;
    // Everyone on this score or above, less those who reached it later: for a new run, nobody.
    const place = this.#database.first<{ rank: number }>(
      `SELECT (SELECT total(players) FROM tallies WHERE board = ?1 AND width = 256 AND band > ?2 >> 8)
            + (SELECT total(players) FROM tallies WHERE board = ?1 AND width = 1 AND band BETWEEN ?2 AND ?2 | 255)
            - (SELECT count(*) FROM standings WHERE board = ?1 AND score = ?2 AND id > ?3) AS rank`,
      run.board,
      best.score,
      best.id,
    );
    return { id: run.id, rank: place?.rank ?? 1, score: run.score, best: best.score };
  }

  #bestOf({ board, name }: Pick<Score, "board" | "name">): Standing | undefined {
    return this.#database.first(
      "SELECT id, score FROM scores WHERE board = ? AND player = ? ORDER BY score DESC, id LIMIT 1",
      board,
      playerOf(name),
    );
  }
}
