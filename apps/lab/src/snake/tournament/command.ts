import { DIFFICULTIES, type Difficulty, MAX_REPLAY_STEPS, MODES, type Mode } from "@core/snake";
import { ARENAS, type Options } from "@core/snake/match";
import { type Command, InvalidArgumentError, Option } from "commander";
import { seedOption, wholeNumber } from "../../flags.ts";
import { type Reporting, report, reportingCommand } from "../../report.ts";
import { nthSeed } from "../../seeds.ts";
import { BUILT_IN, withEntrants } from "./entrants.ts";
import { headToHead } from "./head-to-head.ts";
import { sameSeeds } from "./same-seeds.ts";

interface Flags extends Reporting {
  readonly mode: Mode;
  readonly difficulty: Difficulty;
  readonly match?: boolean;
  readonly arena: Options["arena"];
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
    .addOption(
      new Option("--match", "let each pair of bots meet on one board instead").conflicts([
        "mode",
        "difficulty",
        "maxSteps",
      ]),
    )
    .addOption(
      new Option("--arena <name>", "where they meet")
        .choices([...ARENAS, "tour"])
        .default("tour")
        .implies({ match: true }),
    )
    .option("--games <n>", "how many seeds", wholeNumber(1, 10_000), 10)
    .addOption(seedOption("the first game's seed; the rest spread from it over the whole 32-bit range"))
    .option("--max-steps <n>", "stop a game after this many steps", wholeNumber(1, MAX_REPLAY_STEPS), 2000)
    .option("--move-ms <n>", "a bot that takes longer over a move forfeits", wholeNumber(1, AN_HOUR_MS), 1000)
    .option("--load-ms <n>", "a bot that takes longer to load forfeits", wholeNumber(1, AN_HOUR_MS), 60_000)
    .option("--site <url>", "the address of Snake, for the links", parseSite, "http://localhost:5080/snake/")
    .action((names: string[], flags: Flags) =>
      withEntrants(names, flags, async ({ entrants, unloaded }) => {
        const absent = unloaded.map(({ name, fault }) => `${name} forfeits every game: while loading, it ${fault}`);
        if (entrants.length < (flags.match ? 2 : 1))
          throw new Error([flags.match ? "A match needs two bots" : "No bot could be loaded", ...absent].join("\n"));
        const seeds = Array.from({ length: flags.games }, (_, game) => nthSeed(flags.seed, game));
        const plan = { entrants, seeds, site: flags.site };
        const { result, lines } = await (flags.match ? headToHead(plan, flags.arena) : sameSeeds(plan, flags));
        report(flags, { ...result, unloaded }, [...lines, ...(absent.length > 0 ? ["", ...absent] : [])]);
      }),
    );
}

function parseSite(text: string): string {
  if (!/^https?:\/\//.test(text) || !URL.canParse(text))
    throw new InvalidArgumentError("It must be like https://example.org/snake/.");
  return Object.assign(new URL(text), { hash: "" }).href;
}
