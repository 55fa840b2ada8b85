import { existingFile } from "@core/ranking/store/database";
import { Sqlite } from "@core/ranking/store/sqlite";

const PLAYERS = 400_000;

/**
 * Stores `count` made-up scores. Half are on the Journey's Normal board and the rest on the other two that the bench
 * plays. Most are low, with a long tail up to 400,000, and each has a replay's worth of filler.
 */
export function storeCrowd(dataDir: string, count: number): void {
  const database = new Sqlite(existingFile(dataDir));
  database.script(`
    PRAGMA cache_size = -400000;
    BEGIN;
    WITH RECURSIVE runs (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM runs WHERE n < ${count}),
    drawn AS (SELECT n, 'p' || (n * 2654435761 % 4294967291 % ${PLAYERS}) AS player, (n * 48271 % 1000003) / 1e6 AS luck FROM runs)
    INSERT INTO scores
    SELECT n, printf('%016x', n * 2246822519 % 4294967291),
      CASE n % 4 WHEN 0 THEN 'classic/normal' WHEN 1 THEN 'levels/normal' ELSE 'journey/normal' END,
      player, player, min(400000, CAST(500 * luck / (1.001 - luck) AS INTEGER)), 1, 1000, 120000, n, 0, printf('%.350c', 'x')
    FROM drawn;
    INSERT INTO standings SELECT board, max(score), id FROM scores GROUP BY board, player;
    COMMIT;
    PRAGMA wal_checkpoint(TRUNCATE);
  `);
  database.close();
}
