import { networkInterfaces } from "node:os";
import { resolve } from "node:path";
import { GAMES } from "@core/tooling/games";
import { Command } from "commander";
import { reachableAt } from "./addresses.ts";
import { addAdminCommands } from "./admin/commands.ts";
import { greeting } from "./greeting.ts";
import { type Extras, startServer } from "./server.ts";
import { DEFAULT_HOST, DEFAULT_PORT, type Flags, readSettings, type Settings } from "./settings.ts";
import { backUp } from "./store/database.ts";
import { libsqlProblem } from "./store/libsql.ts";

/** What differs between a checkout and the installed command. */
export interface Defaults {
  readonly dataDir: string;
  readonly site?: string;
}

interface Options extends Omit<Flags, "games">, Extras {
  readonly games?: string[];
  readonly backup?: string;
}

const MORE_HELP = `
For a class, without Pingo:
  fliperama --host 0.0.0.0 --games fractions,snake

The variables PORT, HOST, GAMES and DATA_DIR stand in for the first four flags.
ADMIN_KEY, ALLOWED_ORIGINS and TRUSTED_PROXIES are for a public server: see docs/ranking.md.`;

/** With no command it serves. Whatever a command throws is printed as the reason why it cannot be done. */
export async function runCommandLine(defaults: Defaults): Promise<void> {
  const program = new Command("fliperama")
    .description("Serves the games, Snake's leaderboard and the live rooms.")
    .option("--port <number>", `the port (default: ${DEFAULT_PORT})`)
    .option(
      "--host <address>",
      `where it listens; 0.0.0.0 lets a class in (default: ${DEFAULT_HOST}, this machine only)`,
    )
    // Several words, because PowerShell can hand on `a,b` as two.
    .option("--games <names...>", `which of ${GAMES.join(", ")} to serve (default: all)`)
    .option("--data <folder>", `where the scores are kept (default: ${defaults.dataDir})`)
    .option("--site <folder>", "serve the site that was built into this folder")
    .option("--reload", "reload the site's open pages whenever it is built again")
    .option("--backup <file>", "copy the database to a new file and exit; a running server need not stop")
    .addHelpText("after", MORE_HELP)
    .showHelpAfterError("Add --help to see what it takes.");

  /** The flags may stand before or after a command's name. Call it from an action, when they have been read. */
  const settings = (): Settings => {
    const { games, ...flags } = program.opts<Options>();
    return readSettings(process.env, { ...flags, games: games?.join() }, defaults.dataDir);
  };

  addAdminCommands(program, () => settings().dataDir, console.log);

  let task = "start";
  program.hook("preAction", (_, command) => {
    if (command !== program) task = `run "${command.name()}"`;
  });
  program.action(async ({ site = defaults.site, reload, backup }: Options) => {
    if (backup === undefined) return serve(settings(), { site, reload });
    task = "back up";
    backUp(settings().dataDir, backup);
    console.log(`Copied the database to ${resolve(backup)}`);
  });

  try {
    await program.parseAsync();
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    console.error(`Cannot ${task}: ${problemOf(error)}`);
    process.exitCode = 1;
  }
}

async function serve(settings: Settings, extras: Extras): Promise<void> {
  const problem = libsqlProblem();
  if (problem && !extras.site) throw new Error(problem);
  const { url, close } = await startServer(settings, { ...extras, withoutLeaderboard: problem !== undefined });
  // One Ctrl+C arrives several times: from the terminal, and from each process that started this one.
  new Promise((stop) => process.on("SIGINT", stop).on("SIGTERM", stop)).then(close);
  const addresses = reachableAt(url, networkInterfaces());
  const hasColours = process.stdout.isTTY && process.stdout.hasColors();
  const dataDir = resolve(settings.dataDir);
  console.log(greeting({ addresses, hasSite: Boolean(extras.site), dataDir, whyNoLeaderboard: problem, hasColours }));
}

/** The system's own words for a fault in listening name no way out. */
function problemOf({ code, syscall, message }: NodeJS.ErrnoException): string {
  if (code === "EADDRINUSE") return "that port is in use. Choose another with --port.";
  if (code === "EACCES" && syscall === "listen") return "this user may not use that port. Choose another with --port.";
  if (code === "EADDRNOTAVAIL" || syscall === "getaddrinfo")
    return "that host is not an address of this machine. To let a class in, use --host 0.0.0.0.";
  return message;
}
