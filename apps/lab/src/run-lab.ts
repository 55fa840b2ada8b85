// Shorthand for the tests beside this file.
import { type SpawnSyncReturns, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

const CLI = fileURLToPath(new URL("cli.ts", import.meta.url));

export function lab(args: string[], environment: Record<string, string> = {}): SpawnSyncReturns<string> {
  const env = { ...process.env, ...environment };
  return spawnSync(process.execPath, ["--import", "tsx", CLI, ...args], { encoding: "utf8", env });
}

/** A folder that is removed when the test ends. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "fliperama-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}
