import { cpus } from "node:os";
import { Argument, type Command, Option } from "commander";
import { wholeNumber } from "../flags.ts";
import { type Reporting, report, reportingCommand } from "../report.ts";
import { benchAdventure } from "./adventure.ts";
import { benchAlone } from "./alone.ts";
import { benchClients, type ClientFlags, MEASURES } from "./clients/clients.ts";
import { benchGradebook } from "./gradebook.ts";
import { benchGrowth } from "./growth.ts";
import { benchLife } from "./life.ts";
import { benchFairness } from "./ranking/fairness.ts";
import { benchRanking } from "./ranking/ranking.ts";
import { benchUploads } from "./ranking/uploads.ts";
import { benchRooms } from "./rooms/rooms.ts";
import { GAMES } from "./scenes/games.ts";
import type { Section } from "./section.ts";

interface Flags extends Reporting, ClientFlags {
  readonly audit: number;
  readonly stored: number;
}

const PARTS: Record<string, (flags: Flags) => Section | Promise<Section>> = {
  snake: () => benchAlone("snake"),
  fractions: () => benchAlone("fractions"),
  pet: benchLife,
  growth: ({ audit }) => benchGrowth(audit),
  ranking: ({ stored, beside }) => benchRanking(stored, beside),
  fairness: ({ beside }) => benchFairness(beside),
  uploads: ({ beside }) => benchUploads(beside),
  rooms: benchRooms,
  gradebook: benchGradebook,
  adventure: benchAdventure,
  clients: benchClients,
};

export function benchCommand(): Command {
  const games = GAMES.map(({ name }) => name);
  const scenes = GAMES.flatMap((game) => game.scenes.map(({ name }) => name));
  return reportingCommand(
    "bench",
    "measure the engines' speed and growth, the leaderboard, the live rooms, a teacher's gradebook, and each client's weight and frame time; fails if over budget",
  )
    .addArgument(new Argument("[parts...]", "what to measure; everything by default").choices(Object.keys(PARTS)))
    .option(
      "--audit <stages>",
      "the usual audit, which growth compares with one ten times as large",
      wholeNumber(1),
      100_000,
    )
    .option("--stored <count>", "the scores that the leaderboard holds, for ranking", wholeNumber(1), 1_000_000)
    .option("--beside <folder>", "another built checkout, which ranking, fairness, uploads and clients measure too")
    .option(
      "--frames <count>",
      "the fewest frames to time on each screen, and twice the fewest to play on a slow phone",
      wholeNumber(1),
      500,
    )
    .addOption(new Option("--game <names...>", "only these clients").choices(games).default(games))
    .addOption(new Option("--scene <names...>", "only these scenes of the clients").choices(scenes))
    .addOption(
      new Option("--measure <names...>", "only these figures of the clients").choices(MEASURES).default(MEASURES),
    )
    .action(async (parts: string[], flags: Flags) => {
      const machine = `${cpus().length} × ${cpus()[0]?.model}, Node ${process.versions.node}`;
      const results: Record<string, unknown> = {};
      const lines = [machine];
      const overBudget: string[] = [];
      for (const [name, measure] of Object.entries(PARTS)) {
        if (parts.length > 0 && !parts.includes(name)) continue;
        const section = await measure(flags);
        results[name] = section.results;
        lines.push("", ...section.lines);
        overBudget.push(...section.overBudget);
      }
      if (overBudget.length > 0) lines.push("", `Over budget: ${overBudget.join(", ")}`);
      report(flags, { machine, ...results, overBudget }, lines);
      if (overBudget.length > 0) process.exitCode = 1;
    });
}
