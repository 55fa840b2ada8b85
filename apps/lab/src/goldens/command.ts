import { existsSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Argument, type Command } from "commander";
import { wholeNumber } from "../flags.ts";
import { progress, type Reporting, report, reportingCommand, table } from "../report.ts";
import { ADVENTURE } from "./adventure.ts";
import { FRACTIONS } from "./fractions.ts";
import { PET } from "./pet.ts";
import { PET_MINIGAMES } from "./pet-minigames.ts";
import { formatGoldens, type Recorder, record } from "./recording.ts";
import { SNAKE } from "./snake.ts";
import { SNAKE_MATCH } from "./snake-match.ts";

const RECORDERS = {
  fractions: FRACTIONS,
  "fractions-adventure": ADVENTURE,
  pet: PET,
  ...PET_MINIGAMES,
  snake: SNAKE,
  "snake-match": SNAKE_MATCH,
} satisfies Record<string, Recorder>;

const FIXTURES = fileURLToPath(new URL("../../../../fixtures", import.meta.url));

interface Flags extends Reporting {
  readonly rules?: number;
  readonly out?: string;
}

export function goldensCommand(): Command {
  return reportingCommand("goldens", "record the golden runs of a new rules version; fails if it already has them")
    .addArgument(new Argument("<game>").choices(Object.keys(RECORDERS)))
    .option("--rules <n>", "the version to record (default: the newest)", wholeNumber(1))
    .option("--out <folder>", "where to write, in place of the project's fixtures")
    .action(async (game: keyof typeof RECORDERS, flags: Flags) => {
      const { engine, suites }: Recorder = RECORDERS[game];
      const { rules } = engine.createGame({ rules: flags.rules });
      const folder = join(flags.out ?? FIXTURES, game, `v${rules}`, "goldens");
      if (existsSync(folder))
        throw new Error(`${folder} is already recorded, and must not change. For different play, add a rules version.`);

      progress(`playing ${game} by rules ${rules}`);
      const files = Object.entries(suites(rules)).map(([name, suite]) => ({
        file: join(folder, `${name}.json`),
        text: formatGoldens(record(engine, suite)),
        runs: suite.scripts.length,
        steps: suite.scripts.reduce((steps, { inputs }) => steps + inputs.length, 0),
      }));
      await mkdir(folder, { recursive: true });
      for (const { file, text } of files) await writeFile(file, text, { flag: "wx" });
      report(
        flags,
        files.map(({ file, runs, steps }) => ({ file, runs, steps })),
        table([["file", "runs", "steps"], ...files.map(({ file, runs, steps }) => [file, runs, steps])]),
      );
    });
}
