import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** How an engine's README, in its folder of the repository, links to a page of the manual. */
const README_LINK = /\]\(\.\.\/\.\.\/docs\/([\w-]+\.md)/g;
/** A link or a picture whose target is another file of the repository. */
const FILE_LINK = /!?\[([^\]]*)\]\((?!\w+:|#)([^)#]+)[^)]*\)/g;

/** Puts an engine's README into `staged`, with the pages of `docs` that it links to. No link there leads to a missing file. */
export function stageManual(readme: string, docs: string, staged: string): void {
  const pages = [...readme.matchAll(README_LINK)].map(([, page = ""]) => page);
  writeFileSync(join(staged, "README.md"), readme.replace(README_LINK, "](docs/$1"));
  for (const page of pages) {
    const text = readFileSync(join(docs, page), "utf8");
    mkdirSync(join(staged, "docs"), { recursive: true });
    writeFileSync(
      join(staged, "docs", page),
      text.replace(FILE_LINK, (link, words, file) => (pages.includes(file) ? link : words)),
    );
  }
}
