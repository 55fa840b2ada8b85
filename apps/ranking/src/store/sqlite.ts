// The only module that touches libsql, which aborts the process if it is given a boolean and cuts text at a NUL.
import Database from "libsql";

type Values = readonly (string | number)[];

const BUSY_TIMEOUT_MS = 5000;

export class Sqlite {
  readonly #database: Database.Database;
  readonly #statements = new Map<string, Database.Statement<unknown[]>>();

  constructor(file: string) {
    this.#database = new Database(file);
    this.script(`PRAGMA busy_timeout = ${BUSY_TIMEOUT_MS}`);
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
    return this.all<Row>(sql, ...values)[0];
  }

  all<Row>(sql: string, ...values: Values): Row[] {
    return this.#prepared(sql).all(safe(values)) as Row[];
  }

  /** All of `work` is stored, or none of it. */
  transaction<Result>(work: () => Result): Result {
    return this.#database.transaction(work).immediate();
  }

  close(): void {
    this.#database.close();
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
