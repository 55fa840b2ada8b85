// The only module that touches libsql, which aborts the process if it is given a boolean and cuts text at a NUL.
import Database from "libsql";
import BackgroundDatabase from "libsql/promise";

type Values = readonly (string | number)[];

const BUSY_TIMEOUT_MS = 5000;
/** About 12 MB of log. */
const WRITES_PER_CHECKPOINT = 400;
/** SQLite's own checkpoint waits for the disk on this thread, so it is put off until the log is far longer than that. */
const LONGEST_LOG_PAGES = 50_000;

export class Sqlite {
  readonly #file: string;
  readonly #database: Database.Database;
  readonly #statements = new Map<string, Database.Statement<unknown[]>>();

  #writes = 0;
  #checkpoint?: Promise<void>;

  constructor(file: string) {
    this.#file = file;
    this.#database = new Database(file);
    this.script(`PRAGMA busy_timeout = ${BUSY_TIMEOUT_MS}; PRAGMA wal_autocheckpoint = ${LONGEST_LOG_PAGES}`);
  }

  /** Statements with no values in them. */
  script(sql: string): void {
    this.#database.exec(sql);
  }

  run(sql: string, ...values: Values): void {
    this.#prepared(sql).run(safe(values));
  }

  /** Returns the new row's id. */
  insert(sql: string, ...values: Values): number {
    return Number(this.#prepared(sql).run(safe(values)).lastInsertRowid);
  }

  first<Row>(sql: string, ...values: Values): Row | undefined {
    // Not `all`, whose cursor holds memory outside the heap until it is collected. libsql adds its timing to the row.
    const found = this.#prepared(sql).get(safe(values));
    const { _metadata, ...row } = Object(found);
    return found === undefined ? undefined : row;
  }

  all<Row>(sql: string, ...values: Values): Row[] {
    return this.#prepared(sql).all(safe(values)) as Row[];
  }

  /** All of `work` is stored, or none of it. */
  transaction<Result>(work: () => Result): Result {
    return this.#database.transaction(work).immediate();
  }

  /** A transaction that waits for any checkpoint to finish, so that the log can start afresh. Reads never wait. */
  async write<Result>(work: () => Result): Promise<Result> {
    while (this.#checkpoint) await this.#checkpoint;
    const result = this.transaction(work);
    if (++this.#writes % WRITES_PER_CHECKPOINT === 0) {
      this.#checkpoint = this.#copyLog()
        .catch(console.error)
        .finally(() => {
          this.#checkpoint = undefined;
        });
    }
    return result;
  }

  close(): void {
    // libsql lets go of the file only when its statements have been collected, so SQLite's checkpoint on closing may not come.
    this.script("PRAGMA wal_checkpoint");
    this.#database.close();
  }

  /** Moves the log into the database, on another thread. If it fails, the log just stays for the next one. */
  async #copyLog(): Promise<void> {
    const background = new BackgroundDatabase(this.#file, {});
    await background.exec("PRAGMA wal_checkpoint").finally(() => background.close());
  }

  #prepared(sql: string): Database.Statement<unknown[]> {
    const statement = this.#statements.get(sql) ?? this.#database.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }
}

function safe(values: Values): Values {
  const isSafe = (value: unknown): boolean =>
    Number.isFinite(value) || (typeof value === "string" && !value.includes("\0"));
  if (!values.every(isSafe)) throw new TypeError("Only finite numbers and text with no NUL can be stored");
  return values;
}
