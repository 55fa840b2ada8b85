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
  // These find files of their own at run time.
  external: ["libsql", "tinypool"],
});
