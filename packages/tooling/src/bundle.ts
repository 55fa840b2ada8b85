import { build } from "esbuild";

/** Bundles a module into one classic script that puts the module's exports in the global `name`. */
export async function bundleAsGlobal(file: string, name: string, external: string[] = []): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [file],
    bundle: true,
    write: false,
    format: "iife",
    target: "es2022",
    minifyWhitespace: true,
    globalName: name,
    // A browser driver runs scripts inside a function, where a `var` is no global.
    footer: { js: `globalThis.${name}=${name};` },
    external,
  });
  return outputFiles.map((output) => output.text).join("");
}

/** Bundles a module, and everything it imports, into one ES module. */
export async function bundleAsModule(file: string): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [file],
    bundle: true,
    write: false,
    format: "esm",
    platform: "node",
  });
  return outputFiles.map((output) => output.text).join("");
}
