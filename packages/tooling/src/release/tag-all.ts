// Makes each built engine's git tag in this checkout. It pushes nothing.
import { ENGINES, folderOf, ROOT, tag } from "./package.ts";

try {
  for (const engine of ENGINES) console.log(tag(folderOf(engine), ROOT));
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
