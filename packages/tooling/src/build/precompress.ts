import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { constants, gzipSync } from "node:zlib";

/** Pictures and fonts are compressed already. */
const TEXT = /\.(?:html|js|css|svg|txt|webmanifest)$/;

/**
 * Puts a `.gz` beside each text file in `folder`, so that a class's first visit costs the server no compressing.
 * There is no Brotli, which browsers do not accept over a classroom's plain HTTP.
 */
export async function precompress(folder: string): Promise<void> {
  for (const name of await readdir(folder, { recursive: true })) {
    const file = join(folder, name);
    if (TEXT.test(name))
      await writeFile(`${file}.gz`, gzipSync(await readFile(file), { level: constants.Z_BEST_COMPRESSION }));
  }
}
