import { cp, rm } from "node:fs/promises";
import { build } from "esbuild";

/** Builds a static page into dist/: the bundled entry points, the fonts they use, and everything in public/. */
export async function buildPage(entryPoints: string[]): Promise<void> {
  await rm("dist", { recursive: true, force: true });
  await build({
    entryPoints,
    outdir: "dist",
    bundle: true,
    minify: true,
    format: "esm",
    target: ["es2022", "chrome105", "firefox110", "safari16"],
    charset: "utf8",
    loader: { ".woff2": "file" },
    // Pictures are served from public/ as they are.
    external: ["*.svg"],
  });
  await cp("public", "dist", { recursive: true });
}
