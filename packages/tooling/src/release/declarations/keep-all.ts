// Keeps the declarations and the examples of the built engines that the command line names, or of all of them.
import { examplesOf, keepExamples } from "../examples.ts";
import { ENGINES, folderOf, releaseOf } from "../package.ts";
import { KEPT, keepDeclarations } from "./kept.ts";

const named = process.argv.slice(2);
for (const engine of named.length > 0 ? named : ENGINES) {
  try {
    if (!ENGINES.some((known) => known === engine))
      throw new Error(`There is no engine called ${engine}. Choose from ${ENGINES.join(", ")}.`);
    console.log(await keepDeclarations(folderOf(engine), KEPT));
    keepExamples(releaseOf(folderOf(engine)), examplesOf(engine));
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    process.exitCode = 1;
  }
}
