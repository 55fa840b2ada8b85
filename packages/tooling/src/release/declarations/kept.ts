// The declarations of every release, kept in fixtures/ under the name of the release's tag.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundleDeclarations } from "../../build/declarations.ts";
import { entryPointsOf, ROOT, releaseOf } from "../package.ts";

export const KEPT: string = join(ROOT, "fixtures/declarations");
const ENTRY_POINTS = "entry-points.json";

/** The path of each entry point's declaration file. */
export type EntryPoints = Record<string, string>;

function mapFiles(entryPoints: EntryPoints, change: (file: string) => string): EntryPoints {
  return Object.fromEntries(Object.entries(entryPoints).map(([entry, file]) => [entry, change(file)]));
}

export function builtDeclarations(engineFolder: string): EntryPoints {
  return mapFiles(entryPointsOf(engineFolder), (file) => join(engineFolder, file));
}

export function keptDeclarations(releaseFolder: string): EntryPoints {
  const entryPoints: EntryPoints = JSON.parse(readFileSync(join(releaseFolder, ENTRY_POINTS), "utf8"));
  return mapFiles(entryPoints, (file) => join(releaseFolder, file));
}

export function keptReleases(engine: string): string[] {
  return readdirSync(KEPT).filter((release) => release.startsWith(`${engine}-v`));
}

/** Keeps the declarations of a built engine in a new folder of `destination`, and returns that folder. */
export async function keepDeclarations(engineFolder: string, destination: string): Promise<string> {
  const release = releaseOf(engineFolder);
  const folder = join(destination, release);
  if (existsSync(folder))
    throw new Error(`${release} is already kept, and is never overwritten. A new release needs a higher version.`);
  const entryPoints = mapFiles(entryPointsOf(engineFolder), (file) => file.replace("./dist/", ""));
  const input = Object.values(entryPoints).map((file) => [file.replace(/\.ts$/, ""), join(engineFolder, "dist", file)]);
  await bundleDeclarations({ input: Object.fromEntries(input), folder });
  writeFileSync(join(folder, ENTRY_POINTS), `${JSON.stringify(entryPoints, null, 2)}\n`);
  return folder;
}
