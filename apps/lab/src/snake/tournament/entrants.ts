import { existsSync, statSync } from "node:fs";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { bundleAsModule, bundleUserModule } from "@core/tooling/bundle";
import { BotProcess, type Limits } from "./bot-process.ts";

const HERE = fileURLToPath(new URL(".", import.meta.url));
/** Each has a file in `built-in`. */
export const BUILT_IN: readonly string[] = ["autopilot", "random"];

export interface Entrant {
  readonly name: string;
  readonly bot: BotProcess;
}

export interface Field {
  readonly entrants: readonly Entrant[];
  /** Those that did not load, and so play no game. */
  readonly unloaded: readonly { readonly name: string; readonly fault: string }[];
}

/** Loads the bots that the command line names, for as long as `work` takes. */
export async function withEntrants<Result>(
  names: readonly string[],
  limits: Limits,
  work: (field: Field) => Promise<Result>,
): Promise<Result> {
  const sources = names.map(sourceOf);
  const twice = sources.findIndex((source, index) => sources.indexOf(source) < index);
  if (twice >= 0) throw new Error(`${names[twice]} is entered twice. To play a bot against itself, copy its file`);
  const folder = await mkdtemp(join(tmpdir(), "fliperama-"));
  const entrants: Entrant[] = [];
  const unloaded: Field["unloaded"][number][] = [];
  try {
    const host = join(folder, "host.mjs");
    await writeFile(host, await bundleAsModule(join(HERE, "host.ts")));
    for (const [index, source] of sources.entries()) {
      const given = names[index] ?? source;
      const name = names.some((other) => other !== given && basename(other) === basename(given))
        ? given
        : basename(given);
      const bundle = join(folder, `${index}.mjs`);
      const bot = new BotProcess({ host, bundle, source }, limits);
      const fault = (await compile(source, bundle)) ?? (await bot.start());
      if (fault) unloaded.push({ name, fault });
      else entrants.push({ name, bot });
    }
    return await work({ entrants, unloaded });
  } finally {
    await Promise.all(entrants.map(({ bot }) => bot.stop()));
    await rm(folder, { recursive: true });
  }
}

function sourceOf(name: string): string {
  if (BUILT_IN.includes(name)) return join(HERE, "built-in", `${name}.ts`);
  // npm runs a script in the project's folder, and says there where it was typed.
  const file = resolve(process.env.INIT_CWD ?? ".", name);
  if (existsSync(file) && statSync(file).isFile()) return file;
  throw new Error(`There is no file ${file}. A bot is a file of JavaScript or TypeScript, or ${BUILT_IN.join(" or ")}`);
}

/** Returns the first mistake, if there is one. */
async function compile(source: string, bundle: string): Promise<string | undefined> {
  try {
    await writeFile(bundle, await bundleUserModule(source, ["@core/snake"], HERE));
    return undefined;
  } catch (error) {
    const [first] = Object(error).errors ?? [];
    if (!first) throw error;
    return `does not compile: ${first.text}${first.location ? ` (${basename(first.location.file)}:${first.location.line})` : ""}`;
  }
}
