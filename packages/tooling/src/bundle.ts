import { dirname } from "node:path";
import { pathToFileURL } from "node:url";
import { type BuildOptions, build } from "esbuild";

/** Bundles a module into one classic script that puts the module's exports in the global `name`. */
export function bundleAsGlobal(file: string, name: string, external: string[] = []): Promise<string> {
  return bundle(file, {
    format: "iife",
    target: "es2022",
    minifyWhitespace: true,
    globalName: name,
    // A browser driver runs scripts inside a function, where a `var` is no global.
    footer: { js: `globalThis.${name}=${name};` },
    external,
  });
}

/** Bundles a module, and everything it imports, into one ES module. */
export function bundleAsModule(file: string): Promise<string> {
  return bundle(file, {
    format: "esm",
    platform: "node",
    // An engine's chunks name each other for their order alone, and have no side effects to lose.
    logOverride: { "ignored-bare-import": "silent" },
  });
}

/**
 * Bundles a user's own module, in JavaScript or TypeScript, for Node. It still finds the files beside it, and its errors name
 * its own lines. The `lent` packages are taken from the folder `lender`, so the user need not have installed them.
 */
export function bundleUserModule(file: string, lent: readonly string[], lender: string): Promise<string> {
  const url = JSON.stringify(pathToFileURL(file).href);
  return bundle(file, {
    format: "esm",
    platform: "node",
    sourcemap: "inline",
    sourceRoot: `${pathToFileURL(lender).href}/`,
    logLevel: "silent",
    absWorkingDir: lender,
    alias: Object.fromEntries(lent.map((name) => [name, name])),
    define: { "import.meta.url": url, "import.meta.dirname": JSON.stringify(dirname(file)) },
    banner: { js: `const require = process.getBuiltinModule("node:module").createRequire(${url});` },
  });
}

async function bundle(file: string, options: BuildOptions): Promise<string> {
  const { outputFiles } = await build({ ...options, entryPoints: [file], bundle: true, write: false });
  return outputFiles.map((output) => output.text).join("");
}
