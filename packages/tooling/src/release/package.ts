// An engine as its users get it: built, documented, and with nothing of the workspace left in its manifest.
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { run } from "../run.ts";
import { stageManual } from "./manual.ts";

export const ROOT: string = fileURLToPath(new URL("../../../..", import.meta.url));
export const ENGINES = ["fractions", "snake", "pet"] as const;

export function folderOf(engine: string): string {
  return join(ROOT, "packages", engine);
}

/** The declaration file of each entry point (such as `.` or `./bots`), from the package's folder. */
export function entryPointsOf(folder: string): Record<string, string> {
  const { exports } = manifestOf(folder);
  return Object.fromEntries(Object.entries(exports).map(([entry, { types }]) => [entry, types]));
}

/** What a release of the engine is called, such as `snake-v0.1.0`. */
export function releaseOf(folder: string): string {
  const { name, version } = manifestOf(folder);
  return `${name.replace("@core/", "")}-v${version}`;
}

/** Writes the engine's tarball into `destination`, and returns its path. */
export function pack(folder: string, destination: string): string {
  return withPackage(folder, (staged) => npmPack(staged, destination));
}

export function npmPack(staged: string, destination: string): string {
  return join(destination, run("npm", ["pack", "--silent", "--pack-destination", destination], staged));
}

/**
 * Tags a commit with no parent that holds just what the tarball does, so that `npm install git+URL#TAG` needs no build.
 * Returns the tag's name. A version that is already tagged must have the same contents.
 */
export function tag(folder: string, repository: string): string {
  return withPackage(folder, (staged, { name, version }) => {
    const label = releaseOf(folder);
    const env = {
      GIT_DIR: run("git", ["rev-parse", "--absolute-git-dir"], repository),
      GIT_WORK_TREE: staged,
      GIT_INDEX_FILE: join(staged, "..", "index"),
    };
    const git = (...words: string[]): string => run("git", words, staged, env);
    git("add", "--all", "--force");
    const tree = git("write-tree");
    if (!git("tag", "--list", label))
      git("tag", "--no-sign", label, git("commit-tree", tree, "-m", `${name} ${version}`));
    else if (git("rev-parse", `${label}^{tree}`) !== tree)
      throw new Error(`${label} already holds something else. Raise the version in ${name}'s package.json.`);
    return label;
  });
}

interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly exports: Record<string, { readonly types: string }>;
  readonly dependencies: Record<string, string>;
}

function manifestOf(folder: string): Manifest {
  return JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
}

function withPackage<Result>(folder: string, use: (staged: string, manifest: Manifest) => Result): Result {
  const source = manifestOf(folder);
  // The workspace's catalogue means nothing outside it. The version that the tests ran with is the floor.
  const ranges = Object.keys(source.dependencies).map((name) => [
    name,
    `^${manifestOf(join(folder, "node_modules", name)).version}`,
  ]);
  const manifest = {
    ...source,
    files: ["dist", "docs"],
    dependencies: Object.fromEntries(ranges),
    scripts: undefined,
    devDependencies: undefined,
  };
  const scratch = mkdtempSync(join(tmpdir(), "fliperama-"));
  const staged = join(scratch, "package");
  try {
    cpSync(join(folder, "dist"), join(staged, "dist"), { recursive: true });
    stageManual(readFileSync(join(folder, "README.md"), "utf8"), join(ROOT, "docs"), staged);
    cpSync(join(ROOT, "LICENSE"), join(staged, "LICENSE"));
    writeFileSync(join(staged, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
    return use(staged, manifest);
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
