import { readFile, stat } from "node:fs/promises";

/** `holding` names what the file should hold, for the error when it is over `maxBytes`. `advice` is for one that is not UTF-8. */
export async function readText(file: string, maxBytes: number, holding: string, advice = ""): Promise<string> {
  if ((await stat(file)).size > maxBytes)
    throw new Error(`${file} is over ${maxBytes / 1000} kB, larger than any ${holding}`);
  const bytes = await readFile(file);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Error(`${file} is not text saved as UTF-8. ${advice}`.trim());
  }
}

export async function readJson(file: string, maxBytes: number, holding: string): Promise<unknown> {
  const text = await readText(file, maxBytes, holding);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Error(`${file} is not JSON: ${error instanceof Error ? error.message : error}`);
  }
}
