// The server runs from a bundle: a TypeScript loader would double its memory, and threads do not inherit one.
import { rm } from "node:fs/promises";
import { build } from "esbuild";

await rm("dist", { recursive: true, force: true });
await build({
  entryPoints: ["src/main.ts", "src/judge.ts"],
  outdir: "dist",
  bundle: true,
  format: "esm",
  platform: "node",
  // libsql and tinypool find files of their own at run time. The others are CommonJS that needs a real `require`.
  external: ["libsql", "tinypool", "commander", "proxy-addr", "raw-body"],
});
