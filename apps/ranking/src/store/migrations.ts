import type { Sqlite } from "./sqlite.ts";

/** A database's `user_version` is how many of these it has had. Add to the end, and never edit one that was released. */
const MIGRATIONS: readonly string[] = [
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

  -- How many players stand on each score, so that a rank is a sum over scores and not a count of players.
  CREATE TABLE tallies (
    board TEXT, score INTEGER, players INTEGER NOT NULL, PRIMARY KEY (board, score)
  ) STRICT, WITHOUT ROWID;
  CREATE TRIGGER tally_up AFTER INSERT ON standings BEGIN
    INSERT INTO tallies VALUES (new.board, new.score, 1) ON CONFLICT DO UPDATE SET players = players + 1;
  END;
  CREATE TRIGGER tally_down AFTER DELETE ON standings BEGIN
    UPDATE tallies SET players = players - 1 WHERE board = old.board AND score = old.score;
  END;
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
