import { cp, readFile, rm, writeFile } from "node:fs/promises";
import { type BuildOptions, type BuildResult, build, type Plugin } from "esbuild";
import { withTooOldMessage } from "../browser/support/too-old.ts";
import { BUILD_TARGET } from "../browser/support/versions.ts";
import { licencesOf } from "./licences.ts";

export const BUNDLING: BuildOptions = {
  outdir: "dist",
  bundle: true,
  minify: true,
  format: "esm",
  target: BUILD_TARGET,
  charset: "utf8",
  metafile: true,
  // Pictures are served from public/ as they are.
  external: ["*.svg"],
};

/** The files that a build took in. */
export function sourcesOf({ metafile }: BuildResult): string[] {
  return Object.keys(metafile?.inputs ?? {});
}

/**
 * Builds a static page into dist/: the bundled entry points, what they load on demand, their fonts, and everything in public/.
 * Returns its sources.
 */
export async function buildPage(entryPoints: string[], plugins: Plugin[] = []): Promise<string[]> {
  await rm("dist", { recursive: true, force: true });
  const built = await build({ ...BUNDLING, entryPoints, plugins, splitting: true, loader: { ".woff2": "file" } });
  await cp("public", "dist", { recursive: true });
  await writeFile("dist/index.html", await readPage());
  return sourcesOf(built);
}

/** Adds files to dist/ that the page asks for by name, each whole in itself: a worker's script, or a style sheet for later. */
export async function buildApart(entryPoints: string[]): Promise<string[]> {
  return sourcesOf(await build({ ...BUNDLING, entryPoints, entryNames: "[name]", format: "iife" }));
}

/** Builds the same page as one file that asks for nothing, and so plays from `file://`. */
export async function buildOneFile(entryPoints: string[], name: string): Promise<void> {
  const built = await build({ ...BUNDLING, entryPoints, write: false, loader: { ".woff2": "dataurl" } });
  const output = (extension: string): string =>
    built.outputFiles.find(({ path }) => path.endsWith(extension))?.text ?? "";
  const styled = (await readPage()).replace(/<link rel="stylesheet".*>/, () => `<style>${output(".css")}</style>`);
  const licences = `<!--\n${(await licencesOf(sourcesOf(built))).replaceAll("-->", "-- >")}-->`;
  let page = styled.replace("</body>", () => `${licences}</body>`);
  for (const picture of new Set(styled.match(/[\w/-]+\.svg/g)))
    page = page.replaceAll(picture, `data:image/svg+xml;base64,${await readFile(`public/${picture}`, "base64")}`);
  await writeFile(
    `dist/${name}`,
    page.replace(/<script type="module".*>/, () => `<script type="module">${output(".js")}</script>`),
  );
}

async function readPage(): Promise<string> {
  return withTooOldMessage(await readFile("public/index.html", "utf8"));
}
