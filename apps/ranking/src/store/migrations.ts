import type { Sqlite } from "./sqlite.ts";

/** A database's `user_version` is how many of these it has had. Add to the end, and never edit one that was released. */
export const MIGRATIONS: readonly string[] = [
  `
  CREATE TABLE secrets (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;

  -- Ids are never given out twice, and their order is the order of arrival. Instants are milliseconds since 1970.
  CREATE TABLE scores (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    ticket TEXT NOT NULL UNIQUE,
    board TEXT NOT NULL,
    player TEXT NOT NULL,
    name TEXT NOT NULL,
    score INTEGER NOT NULL,
    stage INTEGER NOT NULL,
    steps INTEGER NOT NULL,
    duration_ms INTEGER NOT NULL,
    created_at INTEGER NOT NULL,
    watchable_at INTEGER NOT NULL,
    replay TEXT NOT NULL
  ) STRICT;
  CREATE INDEX scores_by_player ON scores (board, player, score DESC);

  -- All that is left of a removed score, so that it cannot be sent again.
  CREATE TABLE removed_tickets (ticket TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;

  -- Each player's best run, in the order of the board: the top five are its first five rows.
  CREATE TABLE standings (
    board TEXT, score INTEGER, id INTEGER, PRIMARY KEY (board, score DESC, id)
  ) STRICT, WITHOUT ROWID;

  -- How many players stand on each score (a width of 1) and in each band of 256 scores. A rank is then a sum of a few
  -- hundred rows, however many players are ahead.
  CREATE TABLE tallies (
    board TEXT, width INTEGER, band INTEGER, players INTEGER NOT NULL, PRIMARY KEY (board, width, band)
  ) STRICT, WITHOUT ROWID;
  CREATE TRIGGER tally_up AFTER INSERT ON standings BEGIN
    INSERT INTO tallies VALUES (new.board, 1, new.score, 1), (new.board, 256, new.score / 256, 1)
    ON CONFLICT DO UPDATE SET players = players + 1;
  END;
  CREATE TRIGGER tally_down AFTER DELETE ON standings BEGIN
    UPDATE tallies SET players = players - 1 WHERE board = old.board AND width = 1 AND band = old.score;
    UPDATE tallies SET players = players - 1 WHERE board = old.board AND width = 256 AND band = old.score / 256;
  END;
  `,
  `
  CREATE TABLE blocked_names (
    likeness TEXT PRIMARY KEY, name TEXT NOT NULL, blocked_at INTEGER NOT NULL
  ) STRICT, WITHOUT ROWID;

  -- Written and emptied by a health check, to learn whether the disk takes writes.
  CREATE TABLE health_probe (filler BLOB) STRICT;

  -- From this version on, a score's replay may have been dropped, and is then empty.
  `,
];

/** Brings a database up to date, wholly or not at all. One from a newer version is refused and left as it is. */
export function migrate(database: Sqlite, migrations = MIGRATIONS): void {
  database.transaction(() => {
    const version = database.first<{ user_version: number }>("PRAGMA user_version")?.user_version ?? 0;
    if (version > migrations.length) throw new Error("it is from a newer version of Fliperama");
    for (const [index, sql] of migrations.slice(version).entries())
      database.script(`${sql}; PRAGMA user_version = ${version + index + 1}`);
  });
}
