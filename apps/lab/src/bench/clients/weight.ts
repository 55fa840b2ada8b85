import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { SITE_FOLDER, type Visitor } from "../../site.ts";

/** Gzipped kilobytes, of 1,000 bytes. */
export interface Weight {
  readonly scriptKb: number;
  readonly totalKb: number;
}

export const WEIGHT_BUDGET: Weight = { scriptKb: 80, totalKb: 200 };

/** Weighs the files that a browser really asks for when it opens `path`, and its service worker. */
export async function weigh(visitor: Visitor, path: string): Promise<Weight> {
  const requests = await visitor(path, {}, async (player) => {
    await player.page.waitForLoadState("networkidle");
    return [...player.requests, new URL("sw.js", player.page.url()).href];
  });
  const weight = { scriptKb: 0, totalKb: 0 };
  for (const file of new Set(requests.map((url) => new URL(url).pathname.replace(/\/$/, "/index.html")))) {
    const kb = gzipSync(await readFile(join(SITE_FOLDER, file))).length / 1000;
    weight.totalKb += kb;
    if (file.endsWith(".js")) weight.scriptKb += kb;
  }
  return weight;
}
