// Builds the engine in the current folder into dist/, with the private kit folded in: the @core scope on the public
// registry is not ours, so neither the code nor its declarations may ask for it.
import { execFileSync } from "node:child_process";
import { readdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join, relative } from "node:path";
import { buildModules } from "./modules.ts";

interface Manifest {
  exports: Record<string, { default: string }>;
  dependencies: Record<string, string>;
}

function emitDeclarations(project: string, outDir: string): void {
  const flags = ["--noEmit", "false", "--declaration", "--emitDeclarationOnly"];
  const folders = ["--project", project, "--rootDir", `${project}/src`, "--outDir", outDir];
  execFileSync("tsc", [...flags, ...folders], { stdio: "inherit", shell: process.platform === "win32" });
}

async function pointAtBuiltFiles(file: string): Promise<void> {
  const kit = `./${relative(dirname(file), "dist/kit/index.js").replaceAll("\\", "/")}`;
  const declarations = await readFile(file, "utf8");
  await writeFile(file, declarations.replaceAll('"@core/kit"', `"${kit}"`).replace(/"(\.[^"]*)\.ts"/g, '"$1.js"'));
}

const manifest: Manifest = JSON.parse(await readFile("package.json", "utf8"));
await buildModules({
  input: Object.fromEntries(
    Object.values(manifest.exports)
      .map((entry) => entry.default.replace(/^\.\/dist\/(.*)\.js$/, "$1"))
      .map((name) => [name, `src/${name}.ts`]),
  ),
  platform: "neutral",
  external: Object.keys(manifest.dependencies),
});
emitDeclarations(".", "dist");
emitDeclarations("../kit", "dist/kit");
for (const file of await readdir("dist", { recursive: true })) {
  if (file.endsWith(".d.ts")) await pointAtBuiltFiles(join("dist", file));
}
