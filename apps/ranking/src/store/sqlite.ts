// The only module that calls libsql, which aborts the process if it is given a boolean or reads text that is not
// UTF-8, and cuts text at a NUL.
import type Database from "libsql";
import { libsql } from "./libsql.ts";

type Values = readonly (string | number)[];

const BUSY_TIMEOUT_MS = 5000;
/** About 12 MB of log. */
const WRITES_PER_CHECKPOINT = 400;
/** SQLite's own checkpoint waits for the disk on this thread, so it is put off until the log is far longer than that. */
const LONGEST_LOG_PAGES = 50_000;
const UTF_8 = new TextDecoder("utf-8", { ignoreBOM: true });

/** SQLite could not do what it was asked, and says why: the disk is full, say, or a page is damaged. */
export class StorageError extends Error {}

export class Sqlite {
  readonly #file: string;
  readonly #database: Database.Database;
  readonly #statements = new Map<string, Database.Statement<unknown[]>>();

  #writes = 0;
  #checkpoint?: Promise<void>;

  constructor(file: string) {
    this.#file = file;
    this.#database = new (libsql().Database)(file);
    this.script(`PRAGMA busy_timeout = ${BUSY_TIMEOUT_MS}; PRAGMA wal_autocheckpoint = ${LONGEST_LOG_PAGES}`);
  }

  /** Statements with no values in them. */
  script(sql: string): void {
    try {
      this.#database.exec(sql);
    } catch (cause) {
      throw storageError(cause);
    }
  }

  /** Returns how many rows were changed. */
  run(sql: string, ...values: Values): number {
    return this.#use(sql, values, (statement) => statement.run(values).changes);
  }

  /** Returns the new row's id. */
  insert(sql: string, ...values: Values): number {
    return this.#use(sql, values, (statement) => Number(statement.run(values).lastInsertRowid));
  }

  first<Row>(sql: string, ...values: Values): Row | undefined {
    // Not `all`, whose cursor holds memory outside the heap until it is collected.
    const found = this.#use(sql, values, (statement) => statement.get(values));
    return found === undefined ? undefined : decoded(found);
  }

  all<Row>(sql: string, ...values: Values): Row[] {
    return this.#use(sql, values, (statement) => statement.all(values)).map(decoded<Row>);
  }

  /** All of `work` is stored, or none of it. */
  transaction<Result>(work: () => Result): Result {
    return this.#inTransaction(() => {
      const result = work();
      this.script("COMMIT");
      return result;
    });
  }

  /** Does `work` on pages read afresh from the disk, and then undoes it. */
  rehearse(work: () => unknown): void {
    this.script("PRAGMA shrink_memory");
    this.#inTransaction(work);
  }

  /** A transaction that waits for any checkpoint to finish, so that the log can start afresh. Reads never wait. */
  async write<Result>(work: () => Result): Promise<Result> {
    while (this.#checkpoint) await this.#checkpoint;
    const result = this.transaction(work);
    if (++this.#writes % WRITES_PER_CHECKPOINT === 0) {
      this.#checkpoint = this.#copyLog()
        .catch(keepLog)
        .finally(() => {
          this.#checkpoint = undefined;
        });
    }
    return result;
  }

  close(): void {
    try {
      // libsql lets go of the file only when its statements have been collected, so SQLite's checkpoint on closing may not come.
      this.script("PRAGMA wal_checkpoint");
    } catch (error) {
      keepLog(error);
    }
    this.#database.close();
  }

  /** Undoes whatever `work` does not commit. After some faults, such as a full disk, SQLite has done that already. */
  #inTransaction<Result>(work: () => Result): Result {
    this.script("BEGIN IMMEDIATE");
    try {
      return work();
    } finally {
      if (this.#database.inTransaction) this.script("ROLLBACK");
    }
  }

  /** Moves the log into the database, on another thread. */
  async #copyLog(): Promise<void> {
    const background = new (libsql().BackgroundDatabase)(this.#file, {});
    await background.exec("PRAGMA wal_checkpoint").finally(() => background.close());
  }

  #use<Result>(sql: string, values: Values, use: (statement: Database.Statement<unknown[]>) => Result): Result {
    if (!values.every(isSafe)) throw new TypeError("Only finite numbers and text with no NUL can be stored");
    try {
      const statement = this.#statements.get(sql) ?? this.#prepare(sql);
      this.#statements.set(sql, statement);
      return use(statement);
    } catch (cause) {
      // One that has failed may be left half way.
      this.#statements.delete(sql);
      throw storageError(cause);
    }
  }

  /** A query's text comes back as bytes, whatever column it is in, since damage can put any bytes anywhere. */
  #prepare(sql: string): Database.Statement<unknown[]> {
    const statement = this.#database.prepare(sql);
    if (!sql.startsWith("SELECT")) return statement;
    const columns = statement
      .columns()
      .map(({ name }) => `iif(typeof("${name}") = 'text', CAST("${name}" AS BLOB), "${name}") AS "${name}"`);
    return this.#database.prepare(`SELECT ${columns.join(", ")} FROM (${sql})`);
  }
}

function isSafe(value: unknown): boolean {
  return Number.isFinite(value) || (typeof value === "string" && !value.includes("\0"));
}

/** A byte that is not UTF-8 becomes U+FFFD. libsql adds its timing to a row. */
function decoded<Row>(found: unknown): Row {
  const { _metadata, ...row } = Object(found);
  for (const name in row) if (row[name] && typeof row[name] === "object") row[name] = UTF_8.decode(row[name]);
  return row;
}

function storageError(cause: unknown): StorageError {
  return new StorageError(Object(cause).message, { cause });
}

/** Nothing is lost: the log is part of the database, and stays for the next checkpoint. */
function keepLog(error: unknown): void {
  console.error(`The database's log could not be moved into it, and is kept: ${Object(error).message}.`);
}
