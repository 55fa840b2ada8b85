import { relative, resolve } from "node:path";
import type { Plugin } from "esbuild";

const ON_DEMAND = "on-demand";

/**
 * Keeps a page's first load in one chunk. Left alone, esbuild cuts it into one for each combination of on-demand parts
 * that share some of it, and several small files gzip worse than one. So each part is made to import all of `main`,
 * which has run by then. It is not for a `main` that awaits a part at its top level: each would wait for the other.
 */
export function wholeFirstLoad(main: string): Plugin {
  return {
    name: "whole-first-load",
    setup(build): void {
      build.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) =>
        kind === "dynamic-import"
          ? { path: relative(".", resolve(resolveDir, path)), namespace: ON_DEMAND }
          : undefined,
      );
      build.onLoad({ filter: /./, namespace: ON_DEMAND }, ({ path }) => ({
        contents: `import ${JSON.stringify(resolve(main))}; export * from ${JSON.stringify(resolve(path))};`,
        resolveDir: resolve("."),
      }));
    },
  };
}
