// The whole programs of the manual. Those of each release are kept, and must run on every later one.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./package.ts";

const KEPT = join(ROOT, "fixtures/examples");

export interface Example {
  readonly code: string;
  /** What it must print: the comment after each `console.log`. */
  readonly prints: string;
}

/** Those of an engine's README and of the manual, in a checkout. */
export function examplesOf(engine: string, checkout: string = ROOT): Example[] {
  const docs = join(checkout, "docs");
  return [join(checkout, "packages", engine, "README.md"), ...readdirSync(docs).map((page) => join(docs, page))]
    .filter((page) => page.endsWith(".md"))
    .flatMap((page) => [...readFileSync(page, "utf8").matchAll(/^```ts\n(.*?)^```/gms)])
    .map(([, code = ""]) => ({
      code,
      prints: [...code.matchAll(/^console\.log\(.*\); \/\/ (.*)$/gm)].map(([, line]) => line).join("\n"),
    }))
    .filter(({ code }) => code.includes(`from "@core/${engine}`));
}

export function keepExamples(release: string, examples: readonly Example[]): void {
  writeFileSync(join(KEPT, `${release}.json`), `${JSON.stringify(examples, null, 2)}\n`, { flag: "wx" });
}

export function keptExamples(engine: string): Example[] {
  return readdirSync(KEPT)
    .filter((file) => file.startsWith(`${engine}-v`))
    .flatMap((file): Example[] => JSON.parse(readFileSync(join(KEPT, file), "utf8")));
}
