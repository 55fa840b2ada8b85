import { randomBytes } from "node:crypto";
import {
  appendFileSync,
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { migrate } from "./migrations.ts";
import { Sqlite } from "./sqlite.ts";

const FILE_NAME = "ranking.db";
/** The signing key is inside. */
const PRIVATE = { file: 0o600, folder: 0o700 };

/** Opens the one file that holds everything, creating it and its folder on first use. */
export function openDatabase(dataDir: string): Sqlite {
  const file = join(dataDir, FILE_NAME);
  try {
    mkdirSync(dataDir, { recursive: true, mode: PRIVATE.folder });
    if (!existsSync(file)) appendFileSync(file, "", { mode: PRIVATE.file });
    const database = new Sqlite(file);
    // A commit is with the operating system before it is acknowledged, which outlasts the process. Waiting for the
    // disk as well would hold up every read.
    database.script("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL");
    migrate(database);
    // Here, so that a fault in reading or making it is told with the name of the file.
    signingKeyOf(database);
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

/** The database's path, for a command that should not make a new one if it was given the wrong folder. */
export function existingFile(dataDir: string): string {
  const file = join(dataDir, FILE_NAME);
  if (existsSync(file)) return file;
  throw new Error(`there is no ${file}. Give --data or DATA_DIR as the server has it.`);
}

/** Writes a consistent copy that only this user can read, even while a server is running. It appears whole or not at all. */
export function backUp(dataDir: string, copy: string): void {
  const file = existingFile(dataDir);
  // An empty file is what the first release left when a backup failed.
  const found = statSync(copy, { throwIfNoEntry: false });
  if (found && !(found.isFile() && found.size === 0)) throw new Error(`${copy} already exists.`);
  if (!existsSync(dirname(copy))) throw new Error(`there is no folder ${dirname(copy)}.`);
  const partial = `${copy}.${randomBytes(4).toString("hex")}.partial`;
  const database = new Sqlite(file);
  try {
    writeFileSync(partial, "", { flag: "wx", mode: PRIVATE.file });
    database.run("VACUUM INTO ?", partial);
    // SQLite does not wait for the disk.
    const written = openSync(partial, "r+");
    fsyncSync(written);
    closeSync(written);
    renameSync(partial, copy);
  } finally {
    for (const leftover of [partial, `${partial}-journal`]) rmSync(leftover, { force: true });
    database.close();
  }
}
