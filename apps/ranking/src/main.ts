import { networkInterfaces } from "node:os";
import { resolve } from "node:path";
import { Command } from "commander";
import { reachableAt } from "./addresses.ts";
import { type Extras, startServer } from "./server.ts";
import { readSettings } from "./settings.ts";
import { backUp } from "./store/database.ts";

const { site, reload, backup } = new Command("ranking")
  .description(
    "Snake's leaderboard. It reads PORT, HOST, GAMES, DATA_DIR, ADMIN_KEY, ALLOWED_ORIGINS and TRUSTED_PROXIES.",
  )
  .option("--site <folder>", "also serve this built site")
  .option("--reload", "reload the site's open pages whenever it is built again")
  .option("--backup <file>", "copy the database to a new file and exit; a running server need not stop")
  .parse()
  .opts<Extras & { backup?: string }>();

try {
  const settings = readSettings(process.env);
  if (backup === undefined) {
    const { url, close } = await startServer(settings, { site, reload });
    for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, close);
    const places = reachableAt(url, networkInterfaces()).map((address) =>
      site ? `Fliperama is at ${address}` : `The leaderboard is at ${address}api/`,
    );
    console.log([...places, "Press Ctrl+C to stop."].join("\n"));
  } else {
    backUp(settings.dataDir, backup);
    console.log(`Copied the database to ${resolve(backup)}`);
  }
} catch (error) {
  if (!(error instanceof Error)) throw error;
  const taken = "code" in error && error.code === "EADDRINUSE";
  const problem = taken ? "that port is in use. Set PORT to another." : error.message;
  console.error(`Cannot ${backup === undefined ? "start" : "back up"}: ${problem}`);
  process.exitCode = 1;
}
