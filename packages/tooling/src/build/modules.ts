import { build, type OutputOptions } from "rolldown";

interface Modules {
  /** The source of each file to write, by its name in dist/. */
  readonly input: Record<string, string>;
  readonly platform: "neutral" | "node";
  /** Packages to leave as imports. */
  readonly external: readonly string[];
  /** For somewhere other than dist/. */
  readonly output?: OutputOptions;
}

/**
 * Builds readable ES modules into dist/, and returns their sources. Unlike esbuild, this keeps `const`, which lets V8 fold an
 * engine's figures.
 */
export async function buildModules({ input, platform, external, output }: Modules): Promise<string[]> {
  const built = await build({
    input,
    platform,
    external: (id) => external.some((name) => id === name || id.startsWith(`${name}/`)),
    // No module of an engine is imported for its effects, and an import that says otherwise makes its users' bundlers warn.
    treeshake: { moduleSideEffects: platform === "node" },
    transform: { target: "es2022" },
    output: { dir: "dist", cleanDir: true, format: "esm", ...output },
  });
  return built.output.flatMap((file) => (file.type === "chunk" ? file.moduleIds : []));
}
