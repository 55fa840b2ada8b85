import { likenessOf } from "@core/ranking-protocol/name";
import type { Sqlite } from "./sqlite.ts";

export interface BlockedName {
  /** As the admin typed it. */
  readonly name: string;
  readonly blockedAt: number;
}

/** The names under which no run is taken. Each stands for all that look like it. */
export class BlockedNames {
  readonly #database: Sqlite;

  constructor(database: Sqlite) {
    this.#database = database;
  }

  /** The entry that covers a name, if one does. */
  find(name: string): BlockedName | undefined {
    return this.#database.first(
      "SELECT name, blocked_at AS blockedAt FROM blocked_names WHERE likeness = ?",
      likenessOf(name),
    );
  }

  all(): BlockedName[] {
    return this.#database.all("SELECT name, blocked_at AS blockedAt FROM blocked_names ORDER BY likeness");
  }

  add({ name, blockedAt }: BlockedName): void {
    this.#database.run("INSERT INTO blocked_names VALUES (?, ?, ?)", likenessOf(name), name, blockedAt);
  }

  remove(name: string): void {
    this.#database.run("DELETE FROM blocked_names WHERE likeness = ?", likenessOf(name));
  }
}
