import { readFile, stat } from "node:fs/promises";

/** `holding` names what the file should hold, for the error when it is over `maxBytes`. */
export async function readJson(file: string, maxBytes: number, holding: string): Promise<unknown> {
  if ((await stat(file)).size > maxBytes)
    throw new Error(`${file} is over ${maxBytes / 1000} kB, larger than any ${holding}`);
  const bytes = await readFile(file);
  try {
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch (error) {
    throw new Error(`${file} is not JSON saved as UTF-8: ${error instanceof Error ? error.message : error}`);
  }
}
