// MDN's browser-compat-data. A feature is named by its path there, such as "css.selectors.has".
import { createRequire } from "node:module";
import type { BrowserName, Identifier, SimpleSupportStatement } from "@mdn/browser-compat-data";
import type { Versions } from "./versions.ts";

const DATA: Identifier = createRequire(import.meta.url)("@mdn/browser-compat-data");

function entryOf(feature: string): Identifier | undefined {
  return feature
    .split(".")
    .reduce<Identifier | undefined>(
      (entry, key) => (entry && Object.hasOwn(entry, key) ? entry[key] : undefined),
      DATA,
    );
}

export function isKnown(feature: string): boolean {
  return entryOf(feature)?.__compat !== undefined;
}

/** The features directly under one. */
export function partsOf(feature: string): string[] {
  return Object.keys(entryOf(feature) ?? {})
    .filter((key) => key !== "__compat")
    .map((key) => `${feature}.${key}`);
}

/** The features, by the last part of their names. */
export function byName(features: readonly string[]): Map<string, string[]> {
  const index = new Map<string, string[]>();
  for (const feature of features) {
    const name = feature.slice(feature.lastIndexOf(".") + 1);
    index.set(name, [...(index.get(name) ?? []), feature]);
  }
  return index;
}

/** The browsers that lack a feature, or have only part of it. `prefixes` are those that it is also written with. */
export function lacking(feature: string, versions: Versions, prefixes: readonly string[] = []): string[] {
  const support = entryOf(feature)?.__compat?.support;
  if (!support) return [];
  const browsers = Object.entries({ ...versions, safari_ios: versions.safari }) as [BrowserName, number][];
  const isWhole = ({ flags, partial_implementation, alternative_name, prefix }: SimpleSupportStatement): boolean =>
    !flags && !partial_implementation && !alternative_name && (!prefix || prefixes.includes(prefix));
  return browsers
    .filter(([name, version]) => ![support[name] ?? []].flat().some((span) => isWhole(span) && covers(span, version)))
    .map((browser) => browser.join(" "));
}

function covers({ version_added, version_removed }: SimpleSupportStatement, version: number): boolean {
  // "≤79" is 79 at the latest. Neither false nor "preview" is a number, so neither is ever reached.
  const isReached = (since: unknown): boolean => Number.parseFloat(String(since).replace("≤", "")) <= version;
  return isReached(version_added) && !isReached(version_removed);
}
