import { type Command, InvalidArgumentError } from "commander";
import type { Admin } from "./admin.ts";

interface Flags {
  readonly id?: number;
  readonly variants?: boolean;
}

/** Adds the commands that look after the leaderboard. They work on the database, whether or not a server is running. */
export function addAdminCommands(program: Command, dataDir: () => string, print: (text: string) => void): void {
  async function run(task: (admin: Admin) => string[] | Promise<string[]>): Promise<void> {
    // Not before it is needed, so that the games are served on a machine where the database's library does not load.
    const admin = new (await import("./admin.ts")).Admin(dataDir());
    try {
      print((await task(admin)).join("\n"));
    } finally {
      admin.close();
    }
  }

  const aboutName = (verb: string, description: string): Command =>
    program
      .command(verb)
      .description(description)
      .argument("[name...]", "put -- before one that starts with a dash")
      .option("--id <number>", "take the name from this run, for one that is hard to type", wholeNumber);

  aboutName("runs", "list the runs of a name and of its variants; with no name, the latest runs").action(
    (words: string[], { id }: Flags) => run((admin) => admin.runs({ words, id })),
  );
  aboutName("remove", "remove all of a name's runs, for good")
    .option("--variants", "also those of names that differ only in accents, spacing or punctuation")
    .action((words: string[], { id, variants = false }: Flags) =>
      run((admin) => admin.remove({ words, id }, variants)),
    );
  aboutName("block", "refuse new runs under a name and its variants").action((words: string[], { id }: Flags) =>
    run((admin) => admin.block({ words, id })),
  );
  aboutName("unblock", "undo a block").action((words: string[], { id }: Flags) =>
    run((admin) => admin.unblock({ words, id })),
  );
  program
    .command("blocked")
    .description("list the blocked names")
    .action(() => run((admin) => admin.blocked()));
  program
    .command("drop-replays")
    .description("drop the replays of old runs that are nobody's best, for good")
    .requiredOption("--older-than <days>", "how old a run must be", wholeNumber)
    .option("--dry-run", "only say how many there are")
    .action(({ olderThan, dryRun = false }: { olderThan: number; dryRun?: boolean }) =>
      run((admin) => admin.dropReplays(olderThan, dryRun)),
    );
}

function wholeNumber(text: string): number {
  if (/^\d{1,15}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("It must be a whole number.");
}
