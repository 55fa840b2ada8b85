import { writeFile } from "node:fs/promises";
import { DIFFICULTIES, type Difficulty } from "@core/snake";
import { type Command, Option } from "commander";
import { seedOption, wholeNumber } from "../flags.ts";
import { type Reporting, report, reportingCommand } from "../report.ts";
import { proofOf } from "./proof.ts";

interface Flags extends Reporting {
  readonly seed: number;
  readonly difficulty: Difficulty;
  readonly length: number;
  readonly save?: string;
}

export function solveCommand(): Command {
  return reportingCommand("solve", "find turns that take the snake through a stage's portal; fails if there are none")
    .argument("<stage>", "its number", wholeNumber(1))
    .addOption(seedOption("the Journey's seed"))
    .addOption(new Option("--difficulty <name>", "how hard").choices(DIFFICULTIES).default("normal"))
    .option("--length <n>", "the snake's length as it comes in", wholeNumber(1), 4)
    .option("--save <file>", "write the replay there")
    .action(async (stage: number, flags: Flags) => {
      const { seed, difficulty, length: startLength, save } = flags;
      const proof = proofOf({ seed, stage, difficulty, startLength });
      if (!proof) throw new Error(`no way was found through stage ${stage} of seed ${seed}`);
      if (save) await writeFile(save, JSON.stringify(proof.replay));
      const letters = proof.turns.map((turn) => turn.charAt(0).toUpperCase()).join("");
      report(flags, proof, [`Stage ${stage} of seed ${seed} is beaten in ${proof.turns.length} steps:`, letters]);
    });
}
