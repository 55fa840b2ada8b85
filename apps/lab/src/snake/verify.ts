import { readFile, stat } from "node:fs/promises";
import { verifyReplay } from "@core/snake";
import type { Command } from "commander";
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
      const verdict = verifyReplay(await readJson(file));
      const { options, status, cause, score, stage, steps, durationMs, extraSteps } = verdict;
      report(flags, verdict, [
        `${options.mode} on ${options.difficulty}, seed ${options.seed}: ${cause ? `${status} (${cause})` : "not finished"}`,
        `score ${score}, stage ${stage}, ${steps} steps, ${(durationMs / 1000).toFixed(1)} s of play`,
        ...(extraSteps > 0 ? [`The replay goes on for ${extraSteps} steps after the game has ended.`] : []),
      ]);
      if (extraSteps > 0) process.exitCode = 1;
    });
}

async function readJson(file: string): Promise<unknown> {
  if ((await stat(file)).size > MAX_FILE_BYTES)
    throw new Error(`${file} is over ${MAX_FILE_BYTES / 1000} kB, larger than any replay`);
  const bytes = await readFile(file);
  try {
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch (error) {
    throw new Error(`${file} is not JSON saved as UTF-8: ${error instanceof Error ? error.message : error}`);
  }
}
