import { readFile, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import {
  formatPack,
  inspectPack,
  PACK_LIMITS,
  PackError,
  type PackOptions,
  type Problem,
  packOf,
  packSheet,
  type Row,
  type Sheet,
  withOptionsShuffled,
} from "@core/fractions/packs";
import { hashFor, ONE_FILE, withLesson } from "@core/fractions-client/lessons/carriers";
import { encodeLesson } from "@core/fractions-client/lessons/code";
import { MAX_TITLE_LENGTH } from "@core/fractions-client/lessons/lesson";
import { type Command, Option } from "commander";
import { readText } from "../files.ts";
import { wholeNumber } from "../flags.ts";
import { type Reporting, report, reportingCommand } from "../report.ts";
import { SITE_FOLDER } from "../site.ts";
import { listed } from "./questions.ts";

interface Flags extends Reporting, Omit<PackOptions, "columns"> {
  readonly columns?: string;
  readonly shuffle?: boolean;
  readonly link?: string;
  readonly html?: string;
  readonly xlsx?: string;
  readonly csv?: string;
  readonly title: string;
  readonly lives?: number;
}

const SAVE_AS =
  'Give the .xlsx workbook itself, or paste its cells into the game\'s editor, or save it as "CSV UTF-8".';

export function packCommand(): Command {
  return reportingCommand("pack", "check a teacher's file of questions and print it, or every problem with it")
    .argument("<file>", "an .xlsx workbook, or CSV, Aiken or GIFT text")
    .addOption(
      new Option("--keys <kind>", "what the keys are, if the file leaves it in doubt").choices([
        "text",
        "letter",
        "position",
        "position-from-0",
      ]),
    )
    .addOption(
      new Option("--dates <order>", "turn dates back into fractions; day first, 03/02/26 was 3/2").choices([
        "day-first",
        "month-first",
      ]),
    )
    .option("--sheet <name>", "the workbook's sheet to read")
    .option(
      "--columns <roles>",
      "what each column holds, such as ,pergunta,opcao1,opcao2,correta,dica or pergunta,correta,errada",
    )
    .option("--first-row <n>", "with --columns, the row of the first question", wholeNumber(1, 1_000_000))
    .option("--shuffle", "put the options in a new order")
    .option("--link <address>", "also print a link that plays it in the game at this address")
    .option("--html <file>", "also write the one-file game with it inside")
    .option("--title <text>", "the lesson's name, for those two", "")
    .option("--lives <n>", "its lives; unlimited by default", wholeNumber(1, 99))
    .option("--xlsx <file>", "also write its questions, with all their options, as a workbook")
    .option("--csv <file>", "the same as CSV")
    .action(async (file: string, flags: Flags) => {
      try {
        await print(read(await open(file), flags), flags);
      } catch (error) {
        if (!(error instanceof PackError)) throw error;
        report(flags, { problems: error.problems }, [error.message, ...error.problems.flatMap(flagsFor).slice(0, 1)]);
        process.exitCode = 1;
      }
    });
}

async function open(file: string): Promise<string | Sheet[]> {
  if (!/\.(?:xls[xm]?|ods)$/i.test(file)) return readText(file, PACK_LIMITS.bytes, "pack", SAVE_AS);
  const { readWorkbook, WORKBOOK_LIMITS } = await import("@core/fractions/packs/workbook");
  if ((await stat(file)).size > WORKBOOK_LIMITS.bytes)
    throw new Error(`${file} is over ${WORKBOOK_LIMITS.bytes / 1000} kB, larger than any workbook of questions`);
  return readWorkbook(await readFile(file));
}

function read(source: string | Sheet[], { keys, dates, sheet, firstRow, columns: roles, shuffle }: Flags): Row[] {
  if (!roles !== !firstRow) throw new Error("--columns and --first-row must be given together");
  // The library checks the names.
  const columns = roles?.split(",").map((role) => role.trim() || null) as PackOptions["columns"];
  const { rows, problems } = inspectPack(source, { keys, dates, sheet, firstRow, columns });
  if (problems.length > 0) throw new PackError(problems);
  // A problem must name the column that the file has it in.
  packOf(rows);
  return shuffle ? withOptionsShuffled(rows) : [...rows];
}

/** How to answer a problem's question from the command line. */
function flagsFor({ choice, cause }: Problem): string[] {
  if (cause === "bad-header") return ["To say which column is which, use --columns and --first-row."];
  const flags = choice?.readings.map(
    ({ value }, index) => `(${index + 1}) --${choice.option} ${JSON.stringify(value)}`,
  );
  return flags ? [`Run it again with ${flags.join(" or ")}.`] : [];
}

async function writeSpreadsheets(rows: readonly Row[], { xlsx, csv }: Flags): Promise<void> {
  if (csv) await writeFile(csv, formatPack(rows));
  if (!xlsx) return;
  const { toWorkbook } = await import("@core/fractions-client/classroom/workbook");
  await writeFile(xlsx, new Uint8Array(await (await toWorkbook([packSheet(rows)])).arrayBuffer()));
}

async function print(rows: readonly Row[], flags: Flags): Promise<void> {
  const { questions, warnings } = packOf(rows);
  const { title, lives = null, html, link: address } = flags;
  if (title.length > MAX_TITLE_LENGTH) throw new Error(`--title can have up to ${MAX_TITLE_LENGTH} characters`);
  if (address !== undefined && !/^https?:\/\/./i.test(address))
    throw new Error("--link needs the game's address, such as https://example.org/fractions/");
  const code = await encodeLesson({ title, lives, questions });
  const link = address && new URL(hashFor(code), address).href;
  if (html) await writeFile(html, withLesson(await readFile(join(SITE_FOLDER, "fractions", ONE_FILE), "utf8"), code));
  await writeSpreadsheets(rows, flags);
  const warned = warnings.map(
    ({ row, column, message }) => `Aviso${row ? `, linha ${row}, coluna ${column}` : ""}: ${message}`,
  );
  report(flags, { questions, warnings, link }, [...listed(questions), ...warned, ...(link ? ["", link] : [])]);
}
