import { readdir, readFile } from "node:fs/promises";
import { join, resolve } from "node:path";

/** Every built folder has one. */
export const LICENCES_FILE = "licences.txt";

const OWN_LICENCE = new URL("../../../../LICENSE", import.meta.url);
const RULE = `\n${"=".repeat(80)}\n`;
/** From the start of a path to the end of the innermost package's name. */
const PACKAGE_FOLDER = /^.*[\\/]node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/;
const LEGAL_FILE = /^(licen[cs]e|copying|notice)\b/i;

/** The project's licence, and that of every package which one of the bundled `sources` belongs to. */
export async function licencesOf(sources: readonly string[]): Promise<string> {
  const folders = new Set(sources.flatMap((source) => resolve(source).match(PACKAGE_FOLDER)?.[0] ?? []));
  const notices = await Promise.all([...folders].map(noticeOf));
  return mergeLicences([`Fliperama (MIT)\n\n${await readFile(OWN_LICENCE, "utf8")}`, ...notices.sort()]);
}

/** Joins texts that `licencesOf` gave, with each package once. */
export function mergeLicences(texts: readonly string[]): string {
  return [...new Set(texts.flatMap((text) => text.split(RULE)))].join(RULE);
}

async function noticeOf(folder: string): Promise<string> {
  const { name, version, license } = JSON.parse(await readFile(join(folder, "package.json"), "utf8"));
  const files = (await readdir(folder)).filter((file) => LEGAL_FILE.test(file)).sort();
  if (files.length === 0) throw new Error(`${name} has no licence file to ship with it, so it cannot be bundled.`);
  const texts = await Promise.all(files.map((file) => readFile(join(folder, file), "utf8")));
  return `${name} ${version} (${license})\n\n${texts.map((text) => text.trim()).join("\n\n")}\n`;
}
