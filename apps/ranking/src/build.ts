// The server runs from a bundle: a TypeScript loader would cost it memory, and threads do not inherit one.
import { writeFile } from "node:fs/promises";
import { LICENCES_FILE, licencesOf } from "@core/tooling/build/licences";
import { buildModules } from "@core/tooling/build/modules";

const sources = await buildModules({
  input: {
    main: "src/main.ts",
    installed: "src/installed.ts",
    bin: "src/bin.ts",
    relaunch: "src/relaunch.ts",
    judge: "src/judge.ts",
  },
  platform: "node",
  // It finds files of its own at run time, as libsql does. The root's package.json lists both, for the installed command.
  external: ["tinypool"],
});
await writeFile(`dist/${LICENCES_FILE}`, await licencesOf(sources));
