import { dirname, relative, resolve } from "node:path";
import { build as bundle, type Plugin } from "esbuild";

const ON_DEMAND = "on-demand";

/**
 * Keeps a page's first load in one chunk. Left alone, esbuild cuts it into one for each combination of on-demand parts
 * that share some of it, and several small files gzip worse than one. So each part is made to import all of `main`,
 * which has run by then. If `main` awaits a part at its top level, each would wait for the other, so the parts then
 * import only what `main` does.
 */
export function wholeFirstLoad(main: string, mainAwaits = false): Plugin {
  return {
    name: "whole-first-load",
    async setup(build): Promise<void> {
      const paths = mainAwaits ? await importsOf(main) : [resolve(main)];
      const imports = paths.map((path) => `import ${JSON.stringify(path)};`).join("");
      build.onResolve({ filter: /^(?:\.|@core\/)/ }, async ({ kind, path, resolveDir }) => {
        if (kind !== "dynamic-import") return undefined;
        const found = await build.resolve(path, { kind: "import-statement", resolveDir });
        return { errors: found.errors, path: relative(".", found.path), namespace: ON_DEMAND };
      });
      build.onLoad({ filter: /./, namespace: ON_DEMAND }, ({ path }) => ({
        contents: `${imports}export * from ${JSON.stringify(resolve(path))};`,
        resolveDir: resolve(dirname(main)),
      }));
    },
  };
}

/** What a file imports before it runs, as it names them. */
async function importsOf(file: string): Promise<string[]> {
  const { metafile } = await bundle({ entryPoints: [file], format: "esm", write: false, metafile: true });
  return Object.values(metafile.outputs)
    .flatMap(({ imports }) => imports)
    .flatMap(({ kind, path }) => (kind === "import-statement" ? [path] : []));
}
