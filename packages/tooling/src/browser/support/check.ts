import { lacking } from "./features.ts";
import { scriptFeatures } from "./scripts.ts";
import { type StyleUse, styleFeatures } from "./styles.ts";
import { OLDEST, type Versions } from "./versions.ts";

const INLINE = /<(script|style)\b[^>]*>(.*?)<\/\1>/gs;

/** What the built files of one page use and some of `versions` lack: each feature's path in MDN's data, and who lacks it. */
export function findTooNew(files: Record<string, string>, versions: Versions = OLDEST): Record<string, string[]> {
  const ofKind = (extension: string): string[] =>
    Object.entries(files).flatMap(([name, text]) => (name.endsWith(extension) ? text : []));
  const pages = ofKind(".html");
  const inline = (tag: string): string[] =>
    pages.flatMap((page) => [...page.matchAll(INLINE)].flatMap(([, name, text = ""]) => (name === tag ? text : [])));
  const uses: StyleUse[] = [
    ...new Set([
      ...scriptFeatures([...ofKind(".js"), ...inline("script")], versions),
      ...pages.flatMap(markupFeatures),
    ]),
  ].map((feature) => ({ feature, prefixes: [] }));
  uses.push(...[...ofKind(".css"), ...inline("style")].flatMap(styleFeatures));
  return Object.fromEntries(
    uses
      .map(({ feature, prefixes }) => [feature, lacking(feature, versions, prefixes)] as const)
      .filter(([, browsers]) => browsers.length > 0),
  );
}

function markupFeatures(page: string): string[] {
  return [...page.replace(INLINE, "").matchAll(/<(\w+)([^>]*)>/g)].flatMap(([, tag, rest = ""]) => [
    `html.elements.${tag}`,
    ...(rest.replace(/"[^"]*"/g, "").match(/[\w-]+/g) ?? []).flatMap((attribute) => [
      `html.elements.${tag}.${attribute}`,
      `html.global_attributes.${attribute}`,
    ]),
  ]);
}
