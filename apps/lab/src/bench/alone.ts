import { execFileSync } from "node:child_process";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildModules } from "@core/tooling/build/modules";
import type { Section } from "./section.ts";

/**
 * Benchmarks an engine in a plain Node process. Under the loader that runs this TypeScript, the yardstick's typed arrays
 * are far slower, which would flatter everything measured against it.
 */
export async function benchAlone(engine: "snake" | "fractions"): Promise<Section> {
  const dir = await mkdtemp(join(tmpdir(), "fliperama-"));
  try {
    const input = { engines: fileURLToPath(new URL("engines.ts", import.meta.url)) };
    await buildModules({ input, platform: "node", external: [], output: { dir, entryFileNames: "[name].mjs" } });
    const words = [join(dir, "engines.mjs"), engine];
    return JSON.parse(
      execFileSync(process.execPath, words, { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] }),
    );
  } finally {
    await rm(dir, { recursive: true });
  }
}
