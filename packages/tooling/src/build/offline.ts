import { createHash } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { BUNDLING, sourcesOf } from "./page.ts";

/** What a game needs to play. The icons are the browser's to keep, and a one-file copy would double the download. */
const NEEDED = /^index\.html$|^(?!sw\.js$).*\.(?:js|css|svg|woff2|webmanifest)$/;

/** A file that the bundler has named after its contents, and that so needs no revision of its own. */
const HASHED = /-[A-Z2-7]{8}\.\w+$/;

/**
 * Writes the service worker of the built game in `folder`, and returns its sources. Any later change to the game's files needs
 * it written again.
 */
export async function writeOfflineWorker(folder: string): Promise<string[]> {
  const urls = (await readdir(folder, { recursive: true })).map((file) => file.replaceAll("\\", "/")).sort();
  const files = [];
  for (const url of urls.filter((file) => NEEDED.test(file)))
    files.push({
      url,
      revision: HASHED.test(url)
        ? null
        : createHash("sha256")
            .update(await readFile(join(folder, url)))
            .digest("hex")
            .slice(0, 16),
    });
  return writeWorker("game-worker.ts", folder, { FILES: JSON.stringify(files) });
}

/** Writes the service worker of the home page in `folder`, beneath which each of `games` has a folder. */
export function writeHomeWorker(folder: string, games: readonly string[]): Promise<string[]> {
  return writeWorker("home-worker.ts", folder, { GAMES: JSON.stringify(games) });
}

async function writeWorker(source: string, outdir: string, define: Record<string, string>): Promise<string[]> {
  const built = await build({
    ...BUNDLING,
    entryPoints: { sw: fileURLToPath(new URL(`../worker/${source}`, import.meta.url)) },
    outdir,
    format: "iife",
    define: { ...define, "process.env.NODE_ENV": '"production"' },
  });
  return sourcesOf(built);
}
