// Plain JavaScript that imports only Node, because it runs before anything is installed.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../../../..", import.meta.url));
const MODULES = join(ROOT, "node_modules");
/** Holds `fingerprint()` as it was at the last install that finished. */
const INSTALLED = join(MODULES, ".installed");

export const SITE = join(ROOT, "apps/site/dist");

/** Whether the dependencies are those that the checkout asks for. */
export function isInstalled() {
  return existsSync(INSTALLED) && readFileSync(INSTALLED, "utf8") === fingerprint();
}

/** The only step that needs the network. */
export function install() {
  // pnpm inherits npm's silence, and a first install is long enough to look like a hang.
  if (!existsSync(MODULES)) console.error("Downloading the tools. This first time can take a few minutes.");
  rmSync(INSTALLED, { force: true });
  // Through a shell, because on Windows npm is a batch file. Standard output is kept for the command that was asked for.
  const command = "npm run -s pnpm -- install --frozen-lockfile";
  check(spawnSync(command, { cwd: ROOT, shell: true, stdio: ["inherit", 2, 2] }));
  writeFileSync(INSTALLED, fingerprint());
}

/**
 * Runs Turborepo, which does again only the tasks whose sources have changed. Ends this process if it fails.
 * @param {string[]} words
 * @param {import("node:child_process").StdioOptions} [stdio]
 */
export function turbo(words, stdio = "inherit") {
  // It looks for pnpm on the path. Set in place, since Windows spells the variable's name in several ways.
  process.env.PATH = `${join(MODULES, ".bin")}${delimiter}${process.env.PATH}`;
  process.env.TURBO_TELEMETRY_DISABLED = "1";
  check(spawnSync(process.execPath, [join(MODULES, "turbo/bin/turbo"), ...words], { cwd: ROOT, stdio }));
}

/** @param {import("node:child_process").SpawnSyncReturns<unknown>} result */
function check({ error, status }) {
  if (error) throw error;
  if (status !== 0) process.exit(status ?? 1);
}

/** All that decides what an install does. The folder counts, because links on Windows do not survive a move. */
function fingerprint() {
  const manifests = ["apps", "packages"].flatMap((group) =>
    readdirSync(join(ROOT, group)).map((name) => join(group, name, "package.json")),
  );
  // The last is the trace of an `npm install`, which undoes pnpm's.
  const others = ["package.json", "pnpm-lock.yaml", "pnpm-workspace.yaml", "node_modules/.package-lock.json"];
  const files = [...manifests, ...others].map((file) => join(ROOT, file));
  const hash = createHash("sha256").update([ROOT, process.platform, process.arch].join());
  for (const file of files.filter(existsSync)) hash.update(readFileSync(file));
  return hash.digest("hex");
}
