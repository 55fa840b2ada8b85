import { readdirSync, readFileSync } from "node:fs";

const ROOT = new URL("../../../../", import.meta.url);

/** The text of every file under one of the project's folders whose path matches, in the order of their paths. */
function textsIn(folder: string, pattern: RegExp): string[] {
  return readdirSync(new URL(folder, ROOT), { recursive: true, encoding: "utf8" })
    .map((path) => `${folder}/${path.replaceAll("\\", "/")}`)
    .filter((path) => pattern.test(path))
    .sort()
    .map((path) => readFileSync(new URL(path, ROOT), "utf8"));
}

/** Every `fixtures/OWNER/vN/NAME.json`, and each `NAME-2.json` and so on that a later version of the format put beside it. */
export function samplesOf<Sample>(owner: string, name: string): Sample[] {
  return textsIn(`fixtures/${owner}`, new RegExp(`/v\\d+/${name}(-\\d+)?\\.json$`)).map((text) => JSON.parse(text));
}

/** The versions, of a format with these upgrades, that are not among those sampled. */
export function unsampledVersions(upgrades: readonly unknown[], sampled: readonly number[]): number[] {
  return Array.from({ length: upgrades.length + 1 }, (_, index) => index + 1).filter((one) => !sampled.includes(one));
}

/** The local-storage keys that a game's client names in its source. */
export function storageKeysOf(game: string): string[] {
  const source = textsIn(`apps/${game}/src`, /^(?!.*(\/browser\/|\.test\.ts$)).*\.ts$/).join("\n");
  return [...new Set(source.match(new RegExp(`fliperama\\.${game}\\.[\\w-]+`, "g")))].sort();
}
