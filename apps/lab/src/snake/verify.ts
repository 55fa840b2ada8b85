import { verifyReplay } from "@core/snake";
import type { Command } from "commander";
import { readJson } from "../files.ts";
import { type Reporting, report, reportingCommand } from "../report.ts";

/** The longest replay takes 100 kB. */
const MAX_FILE_BYTES = 256_000;

export function verifyCommand(): Command {
  return reportingCommand(
    "verify",
    "play a Snake replay again and print its result; fails if it is malformed or goes on after its end",
  )
    .argument("<file>", "a replay, as JSON")
    .action(async (file: string, flags: Reporting) => {
      const verdict = verifyReplay(await readJson(file, MAX_FILE_BYTES, "replay"));
      const { options, status, cause, score, stage, steps, durationMs, extraSteps } = verdict;
      report(flags, verdict, [
        `${options.mode} on ${options.difficulty}, seed ${options.seed}: ${cause ? `${status} (${cause})` : "not finished"}`,
        `score ${score}, stage ${stage}, ${steps} steps, ${(durationMs / 1000).toFixed(1)} s of play`,
        ...(extraSteps > 0 ? [`The replay goes on for ${extraSteps} steps after the game has ended.`] : []),
      ]);
      if (extraSteps > 0) process.exitCode = 1;
    });
}
