// What the admin's commands do to the database. A server may be using it, so they never hold it for long.
import { setTimeout } from "node:timers/promises";
import { likenessOf } from "@core/ranking-protocol/name";
import { type Score, Scores } from "../store/scores.ts";
import type { Sqlite } from "../store/sqlite.ts";

export type Run = Pick<Score, "id" | "board" | "name" | "score" | "createdAt">;

export interface Replays {
  runs: number;
  bytes: number;
}

const RUN = "id, board, name, score, created_at AS createdAt";
const BATCH = { read: 20_000, dropped: 2000, removed: 100 };
/** Longer than a server that is waiting to write sleeps between its first tries. */
const BETWEEN_WRITES_MS = 25;
/** Takes a range of ids and an instant. */
const DROPPABLE = `id > ? AND id <= ? AND created_at < ? AND octet_length(replay) > 0 AND NOT EXISTS
  (SELECT 1 FROM standings AS best WHERE (best.board, best.score, best.id) = (scores.board, scores.score, scores.id))`;

export class Records {
  readonly #database: Sqlite;

  constructor(database: Sqlite) {
    this.#database = database;
  }

  run(id: number): Run | undefined {
    return this.#database.first(`SELECT ${RUN} FROM scores WHERE id = ?`, id);
  }

  /** Oldest first. */
  latest(count: number): Run[] {
    return this.#database.all<Run>(`SELECT ${RUN} FROM scores ORDER BY id DESC LIMIT ?`, count).reverse();
  }

  /** On every board, oldest first. It reads every name, which spares each new score an index that only this would use. */
  runsLike(name: string): Run[] {
    const likeness = likenessOf(name);
    return this.#idRanges(BATCH.read).flatMap((range) => {
      // As one value, because libsql is slow to hand over rows.
      const found = this.#database.first<{ names: string }>(
        "SELECT json_group_array(json_array(id, name)) AS names FROM scores WHERE id > ? AND id <= ?",
        ...range,
      );
      const names: [number, string][] = JSON.parse(found?.names ?? "[]");
      return names.flatMap(([id, other]) => (likenessOf(other) === likeness && this.run(id)) || []);
    });
  }

  async remove(runs: readonly Run[]): Promise<void> {
    const scores = new Scores(this.#database);
    for (let start = 0; start < runs.length; start += BATCH.removed) {
      await this.#write(() => {
        for (const { id } of runs.slice(start, start + BATCH.removed)) scores.remove(id);
      });
    }
  }

  /** Those of the runs from before an instant that are nobody's best on their board. */
  async dropReplays(before: number, isDryRun: boolean): Promise<Replays> {
    const database = this.#database;
    const total = { runs: 0, bytes: 0 };
    for (const range of this.#idRanges(BATCH.dropped)) {
      const { runs = 0, bytes = 0 } =
        database.first<Replays>(
          `SELECT count(*) AS runs, total(octet_length(replay)) AS bytes FROM scores WHERE ${DROPPABLE}`,
          ...range,
          before,
        ) ?? {};
      const drop = (): number => database.run(`UPDATE scores SET replay = '' WHERE ${DROPPABLE}`, ...range, before);
      total.runs += isDryRun || runs === 0 ? runs : await this.#write(drop);
      total.bytes += bytes;
    }
    return total;
  }

  async #write<Result>(work: () => Result): Promise<Result> {
    const result = await this.#database.write(work);
    await setTimeout(BETWEEN_WRITES_MS);
    return result;
  }

  /** Each is from after its first id up to its second. */
  #idRanges(size: number): [number, number][] {
    const last = this.latest(1)[0]?.id ?? 0;
    return Array.from({ length: Math.ceil(last / size) }, (_, index) => [index * size, (index + 1) * size]);
  }
}
