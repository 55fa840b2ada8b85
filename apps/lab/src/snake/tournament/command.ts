import { DIFFICULTIES, type Difficulty, MAX_REPLAY_STEPS, MODES, type Mode } from "@core/snake";
import { type Command, InvalidArgumentError, Option } from "commander";
import { seedOption, wholeNumber } from "../../flags.ts";
import { progress, type Reporting, report, reportingCommand, table } from "../../report.ts";
import { nthSeed } from "../../seeds.ts";
import { BUILT_IN, type Entrant, withEntrants } from "./entrants.ts";
import { playSolo, type SoloRun } from "./solo.ts";
import { soloStandings } from "./standings.ts";

interface Flags extends Reporting {
  readonly mode: Mode;
  readonly difficulty: Difficulty;
  readonly games: number;
  readonly seed: number;
  readonly maxSteps: number;
  readonly moveMs: number;
  readonly loadMs: number;
  readonly site: string;
}

const AN_HOUR_MS = 3_600_000;

export function tournamentCommand(): Command {
  return reportingCommand("tournament", "play Snake bots against each other, and print a table and links to watch")
    .argument("<bots...>", `files of JavaScript or TypeScript, or ${BUILT_IN.join(" or ")}`)
    .addOption(new Option("--mode <name>", "what every bot plays, on the same seeds").choices(MODES).default("journey"))
    .addOption(new Option("--difficulty <name>", "how hard").choices(DIFFICULTIES).default("normal"))
    .option("--games <n>", "how many seeds", wholeNumber(1, 10_000), 10)
    .addOption(seedOption("the first game's seed; the rest spread from it over the whole 32-bit range"))
    .option("--max-steps <n>", "stop a game after this many steps", wholeNumber(1, MAX_REPLAY_STEPS), 2000)
    .option("--move-ms <n>", "a bot that takes longer over a move forfeits", wholeNumber(1, AN_HOUR_MS), 1000)
    .option("--load-ms <n>", "a bot that takes longer to load forfeits", wholeNumber(1, AN_HOUR_MS), 60_000)
    .option("--site <url>", "the address of Snake, for the links", parseSite, "http://localhost:5080/snake/")
    .action((names: string[], flags: Flags) =>
      withEntrants(names, flags, async ({ entrants, unloaded }) => {
        const absent = unloaded.map(({ name, fault }) => `${name} forfeits every game: while loading, it ${fault}`);
        if (entrants.length === 0) throw new Error(`No bot could be loaded.\n${absent.join("\n")}`);
        const { result, lines } = await soloTournament(entrants, flags);
        report(flags, { ...result, unloaded }, [...lines, ...(absent.length > 0 ? ["", ...absent] : [])]);
      }),
    );
}

async function soloTournament(
  entrants: readonly Entrant[],
  flags: Flags,
): Promise<{ result: object; lines: string[] }> {
  const { mode, difficulty, games, site } = flags;
  const runs: SoloRun[] = [];
  for (let game = 0; game < games; game++) {
    progress(`game ${game + 1} of ${games}`);
    for (const entrant of entrants)
      runs.push(await playSolo(entrant, { mode, difficulty, seed: nthSeed(flags.seed, game) }, flags.maxSteps));
  }
  const standings = soloStandings(runs);
  const lines = [
    `${games} ${games === 1 ? "game" : "games"} of ${mode} on ${difficulty}, the same for every bot`,
    ...table([
      ["bot", "mean score", "best", "mean stage", "top score in", "forfeits"],
      ...standings.map((row) => [row.bot, row.meanScore, row.best.score, row.meanStage, row.topScores, row.forfeits]),
    ]),
    "",
    ...runs
      .filter(({ fault }) => fault)
      .map(({ bot, seed, steps, fault }) => `${bot} forfeits seed ${seed} at step ${steps + 1}: it ${fault}`),
    ...standings
      .filter(({ best }) => best.steps > 0)
      .map(({ bot, best }) => `Watch the best game of ${bot} (${best.outcome}): ${site}${best.hash}`),
  ];
  const result = {
    standings: standings.map(({ best, ...row }) => ({ ...row, bestScore: best.score })),
    runs: runs.map(({ hash, ...run }) => ({ ...run, link: site + hash })),
  };
  return { result, lines };
}

function parseSite(text: string): string {
  if (!/^https?:\/\//.test(text) || !URL.canParse(text))
    throw new InvalidArgumentError("It must be like https://example.org/snake/.");
  return Object.assign(new URL(text), { hash: "" }).href;
}
