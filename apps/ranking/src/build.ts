// The server runs from a bundle: a TypeScript loader would cost it memory, and threads do not inherit one.
import { buildModules } from "@core/tooling/build/modules";

await buildModules({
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
