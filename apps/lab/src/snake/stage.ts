import { boardText, type Stage, StageGenerator } from "@core/snake";
import type { Command } from "commander";
import { seedOption, wholeNumber } from "../flags.ts";
import { type Reporting, report, reportingCommand } from "../report.ts";

const COLUMN_WIDTH = 36;
const LEGEND = [
  "## wall    -- portal   ^^ entry    || post      . item cell   ~~ lava in the end   :: ice",
  "== beam    ++ rail     AA BB blinker groups    (1 (2 rings    be beetle   sp spectre   Rr rival",
];

interface Flags extends Reporting {
  readonly seed: number;
  readonly count: number;
  readonly across: number;
}

export function stageCommand(): Command {
  return reportingCommand("stage", "print a stage of Snake's Journey as text")
    .argument("<number>", "the stage's number", wholeNumber(1))
    .addOption(seedOption("the Journey's seed"))
    .option("--count <n>", "print this many stages, from that one on", wholeNumber(1, 1000), 1)
    .option("--across <n>", "stages side by side", wholeNumber(1), 2)
    .action((number: number, flags: Flags) => {
      const generator = new StageGenerator(flags.seed);
      const stages = Array.from({ length: flags.count }, (_, index) => generator.stage(number + index));
      const lines: string[] = [];
      for (let first = 0; first < stages.length; first += flags.across) {
        lines.push(...sideBySide(stages.slice(first, first + flags.across).map(drawStage)), "");
      }
      report(flags, { seed: flags.seed, stages }, [...lines, ...LEGEND]);
    });
}

function drawStage(stage: Stage): string[] {
  return [`${stage.number}: ${stage.elements.join(" ")}`, ...boardText(stage).split("\n")];
}

function sideBySide(drawings: string[][]): string[] {
  return (drawings[0] ?? []).map((_, line) =>
    drawings
      .map((drawing) => drawing[line]?.padEnd(COLUMN_WIDTH))
      .join("")
      .trimEnd(),
  );
}
