import { playerOf, tidyName } from "@core/ranking-protocol/name";
import { DAY_MS } from "../calendar.ts";
import { BlockedNames } from "../store/blocked-names.ts";
import { existingFile, openDatabase } from "../store/database.ts";
import type { Sqlite } from "../store/sqlite.ts";
import { Records } from "./records.ts";
import { counted, quoted, runTable, timeText } from "./text.ts";

const LATEST_RUNS = 50;

/** A name as it was typed, or the id of a run that has it. */
export interface Who {
  readonly words: readonly string[];
  readonly id?: number;
}

/** What the admin can do. Each method returns the lines that say what was found or done. */
export class Admin {
  readonly #database: Sqlite;
  readonly #records: Records;
  readonly #blocked: BlockedNames;

  constructor(dataDir: string) {
    existingFile(dataDir);
    this.#database = openDatabase(dataDir);
    this.#records = new Records(this.#database);
    this.#blocked = new BlockedNames(this.#database);
  }

  runs(who: Who): string[] {
    if (who.words.length === 0 && who.id === undefined) {
      const latest = this.#records.latest(LATEST_RUNS);
      return [...runTable(latest), latest.length > 0 ? `The latest ${counted(latest.length, "run")}.` : "No runs yet."];
    }
    const name = this.#nameOf(who);
    const runs = this.#records.runsLike(name);
    return [...runTable(runs), `${counted(runs.length, "run")} under ${quoted(name)} and its variants.`];
  }

  /** A variant may be somebody else, as Joao and João can be, so its runs go only when asked. */
  async remove(who: Who, withVariants: boolean): Promise<string[]> {
    const name = this.#nameOf(who);
    const alike = this.#records.runsLike(name);
    const runs = alike.filter((run) => withVariants || playerOf(run.name) === playerOf(name));
    if (alike.length === 0) throw new Error(`there is no run under ${quoted(name)}.`);
    await this.#records.remove(runs);
    const lines = [...runTable(runs), `Removed ${counted(runs.length, "run")}.`];
    if (alike.length > runs.length)
      lines.push(
        `Left ${counted(alike.length - runs.length, "run")} under variants of the name: --variants removes those too.`,
      );
    if (!this.#blocked.find(name)) lines.push("The name can be used again until you block it.");
    return lines;
  }

  block(who: Who): string[] {
    const name = this.#nameOf(who);
    const earlier = this.#blocked.find(name);
    if (!earlier) this.#blocked.add({ name, blockedAt: Date.now() });
    const lines = [
      earlier
        ? `${quoted(name)} is blocked already, as ${quoted(earlier.name)}.`
        : `Blocked ${quoted(name)}, with its variants in case, accents, spacing and punctuation.`,
    ];
    const { length } = this.#records.runsLike(name);
    if (length > 0)
      lines.push(`It still has ${counted(length, "run")}, which "remove --variants" takes off the boards.`);
    return lines;
  }

  unblock(who: Who): string[] {
    const name = this.#nameOf(who);
    const entry = this.#blocked.find(name);
    if (!entry) throw new Error(`${quoted(name)} is not blocked.`);
    this.#blocked.remove(name);
    return [`Unblocked ${quoted(entry.name)} and its variants.`];
  }

  blocked(): string[] {
    const entries = this.#blocked.all();
    return [
      ...entries.map(({ name, blockedAt }) => `Since ${timeText(blockedAt)} UTC  ${quoted(name)}`),
      `${counted(entries.length, "name")} blocked.`,
    ];
  }

  async dropReplays(days: number, isDryRun: boolean): Promise<string[]> {
    const { runs, bytes } = await this.#records.dropReplays(Date.now() - days * DAY_MS, isDryRun);
    const what = `${counted(runs, "replay")} (${Math.ceil(bytes / 1000)} kB) of runs over ${counted(days, "day")} old`;
    return [`${isDryRun ? "Would drop" : "Dropped"} ${what} that are nobody's best. Their scores stay.`];
  }

  close(): void {
    this.#database.close();
  }

  /** It need not be one that a new run could have, since the rules for names were once looser. */
  #nameOf({ words, id }: Who): string {
    const typed = tidyName(words.join(" "));
    if ((typed === "") === (id === undefined))
      throw new Error("give a name, or else --id and the id of one of its runs.");
    const name = id === undefined ? typed : this.#records.run(id)?.name;
    if (name === undefined) throw new Error(`there is no run ${id}.`);
    return name;
  }
}
