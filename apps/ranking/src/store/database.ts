import { randomBytes } from "node:crypto";
import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { migrate } from "./migrations.ts";
import { Sqlite } from "./sqlite.ts";

const FILE_NAME = "ranking.db";

/** Opens the one file that holds everything, creating it and its folder on first use. */
export function openDatabase(dataDir: string): Sqlite {
  const file = join(dataDir, FILE_NAME);
  try {
    // The signing key is inside.
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    const database = new Sqlite(file);
    // A commit is with the operating system before it is acknowledged, which outlasts the process. Waiting for the
    // disk as well would hold up every read.
    database.script("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL");
    migrate(database);
    return database;
  } catch (cause) {
    throw new Error(`${file} cannot be opened: ${cause instanceof Error ? cause.message : cause}.`, { cause });
  }
}

/** Made on first use. It lives with the scores, so a backup keeps tickets valid and daily seeds the same. */
export function signingKeyOf(database: Sqlite): string {
  const stored = database.first<{ value: string }>("SELECT value FROM secrets WHERE name = 'signing-key'");
  if (stored) return stored.value;
  const key = randomBytes(32).toString("base64url");
  database.run("INSERT INTO secrets VALUES ('signing-key', ?)", key);
  database.script("PRAGMA wal_checkpoint");
  return key;
}

/** Writes a consistent copy, even while a server is using the database. */
export function backUp(dataDir: string, copy: string): void {
  const file = join(dataDir, FILE_NAME);
  if (!existsSync(file)) throw new Error(`there is no ${file}. Set DATA_DIR as the server has it.`);
  if (existsSync(copy)) throw new Error(`${copy} already exists.`);
  const database = new Sqlite(file);
  database.run("VACUUM INTO ?", copy);
  database.close();
}
