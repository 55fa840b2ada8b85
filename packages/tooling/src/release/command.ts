// The `fliperama` command as its users get it: the built server and site, where they are in a checkout.
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { npmPack, ROOT } from "./package.ts";

/** Writes the command's tarball into `destination`, and returns its path. It holds what an install from git does. */
export function packCommand(destination: string): string {
  const manifest: { files: string[] } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  const staged = mkdtempSync(join(tmpdir(), "fliperama-"));
  try {
    for (const path of [...manifest.files, "README.md", "LICENSE"])
      cpSync(join(ROOT, path), join(staged, path), { recursive: true });
    const shipped = { ...manifest, scripts: undefined, devDependencies: undefined, packageManager: undefined };
    writeFileSync(join(staged, "package.json"), `${JSON.stringify(shipped, null, 2)}\n`);
    return npmPack(staged, destination);
  } finally {
    rmSync(staged, { recursive: true });
  }
}
