// Builds the engine in the current folder into dist/, with the private kit folded in: the @core scope on the public
// registry is not ours, so neither the code nor its declarations may ask for it.
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { run } from "../run.ts";
import { bundleDeclarations } from "./declarations.ts";
import { buildModules } from "./modules.ts";

interface Manifest {
  exports: Record<string, { default: string }>;
  dependencies: Record<string, string>;
}

function emitDeclarations(project: string, outDir: string): void {
  const flags = ["--noEmit", "false", "--declaration", "--emitDeclarationOnly"];
  const folders = ["--project", project, "--rootDir", `${project}/src`, "--outDir", outDir];
  run("tsc", [...flags, ...folders], ".");
}

const manifest: Manifest = JSON.parse(await readFile("package.json", "utf8"));
const names = Object.values(manifest.exports).map((entry) => entry.default.replace(/^\.\/dist\/(.*)\.js$/, "$1"));
await buildModules({
  input: Object.fromEntries(names.map((name) => [name, `src/${name}.ts`])),
  platform: "neutral",
  external: Object.keys(manifest.dependencies),
});

const emitted = await mkdtemp(join(tmpdir(), "fliperama-"));
try {
  emitDeclarations(".", join(emitted, "engine"));
  emitDeclarations("../kit", join(emitted, "kit"));
  await bundleDeclarations({
    input: Object.fromEntries(names.map((name) => [`${name}.d`, join(emitted, "engine", `${name}.d.ts`)])),
    folder: "dist",
    packages: { "@core/kit": join(emitted, "kit", "index.d.ts") },
  });
} finally {
  await rm(emitted, { recursive: true });
}
