import { build } from "rolldown";
// Later versions of this plugin, or of what it installs, need Node 22.
import { dts } from "rolldown-plugin-dts";

interface Declarations {
  /** The declaration file of each entry point, by its name in `folder` without the final `.ts`. */
  readonly input: Record<string, string>;
  readonly folder: string;
  /** The declaration file of each package to fold in. Any other package stays an import. */
  readonly packages?: Record<string, string>;
}

/** Writes just what the entry points reach, with its comments. The schemas stay behind, and valibot's types with them. */
export async function bundleDeclarations({ input, folder, packages = {} }: Declarations): Promise<void> {
  await build({
    input,
    external: (id) => /^[@a-z][^:]*$/.test(id) && !(id in packages),
    treeshake: { moduleSideEffects: false },
    plugins: [
      { name: "packages", resolveId: { order: "pre", handler: (id) => packages[id] } },
      dts({ dtsInput: true, emitDtsOnly: true, tsconfig: false }),
    ],
    // Otherwise every part is headed by the path that it was built from.
    experimental: { attachDebugInfo: "none" },
    output: { dir: folder, minifyInternalExports: false },
  });
}
