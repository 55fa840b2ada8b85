import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { PACK_LIMITS, type Pack, PackError, parsePack } from "@core/fractions/packs";
import { hashFor, ONE_FILE, withLesson } from "@core/fractions-client/lessons/carriers";
import { encodeLesson } from "@core/fractions-client/lessons/code";
import { MAX_TITLE_LENGTH } from "@core/fractions-client/lessons/lesson";
import type { Command } from "commander";
import { readText } from "../files.ts";
import { wholeNumber } from "../flags.ts";
import { type Reporting, report, reportingCommand } from "../report.ts";
import { SITE_FOLDER } from "../site.ts";
import { listed } from "./questions.ts";

interface Flags extends Reporting {
  readonly link?: string;
  readonly html?: string;
  readonly title: string;
  readonly lives?: number;
}

const SAVE_AS = 'Save it as "CSV UTF-8", or paste its cells into the game\'s editor.';

export function packCommand(): Command {
  return reportingCommand("pack", "check a teacher's CSV of questions and print it, or every problem with it")
    .argument("<file>", "with the columns pergunta, opcao1, opcao2, opcao3, correta, dica")
    .option("--link <address>", "also print a link that plays it in the game at this address")
    .option("--html <file>", "also write the one-file game with it inside")
    .option("--title <text>", "the lesson's name, for those two", "")
    .option("--lives <n>", "its lives; unlimited by default", wholeNumber(1, 99))
    .action(async (file: string, flags: Flags) => {
      const text = await readText(file, PACK_LIMITS.bytes, "pack", SAVE_AS);
      try {
        await print(parsePack(text), flags);
      } catch (error) {
        if (!(error instanceof PackError)) throw error;
        report(flags, { problems: error.problems }, [error.message]);
        process.exitCode = 1;
      }
    });
}

async function print({ questions }: Pack, flags: Flags): Promise<void> {
  const { title, lives = null, html, link: address } = flags;
  if (title.length > MAX_TITLE_LENGTH) throw new Error(`--title can have up to ${MAX_TITLE_LENGTH} characters`);
  if (address !== undefined && !/^https?:\/\/./i.test(address))
    throw new Error("--link needs the game's address, such as https://example.org/fractions/");
  const code = await encodeLesson({ title, lives, questions });
  const link = address && new URL(hashFor(code), address).href;
  if (html) await writeFile(html, withLesson(await readFile(join(SITE_FOLDER, "fractions", ONE_FILE), "utf8"), code));
  report(flags, { questions, link }, [...listed(questions), ...(link ? ["", link] : [])]);
}
