import { createGame, step } from "@core/fractions";
import { formatPack, packOf, packSheet, parsePack, readRows } from "@core/fractions/packs";
import { readWorkbook } from "@core/fractions/packs/workbook";
import { createReport, formatReport, reportSheets } from "@core/fractions/report";
import { hasLibreOffice, LibreOffice } from "@core/tooling/office/libreoffice";
import fc from "fast-check";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { toWorkbook } from "./workbook.ts";

/** What a spreadsheet would convert, run or split, and what a reader could take for a guard or an escape. */
const AWKWARD = [
  ..."1/2|25%|0,9|007|0.9|6|1 1/2|1.000|1e3|(5)|R$ 5,00|$5|10:30|3 PM|1 de maio|mar 5|Verdadeiro|false".split("|"),
  ...'=1+1|=A1|+3|-3|-A1|@SUM(1)|a, b; c|é "isso"|<b>&amp;|_x0041_|constructor|__proto__|\'tá'.split("|"),
];
const LIKE_GUARDS = ["'1/2", "''", "'=1", '="a"'];
const rowOf = (text, index) => ({
  number: index + 2,
  prompt: text,
  options: ["nada", text, index % 4 === 0 ? "" : "outra"],
  ...(index % 4 > 1 && { moreOptions: ["mais uma", "a última"].slice(0, (index % 4) - 1) }),
  key: index % 4 === 3 ? "opção 5" : 1,
  hint: `Entre 0,9 e 1; veja ${text}`,
});
const ROWS = AWKWARD.map(rowOf);

const bytesOf = async (sheets) => new Uint8Array(await (await toWorkbook(sheets)).arrayBuffer());
/** As a user sees them: the mark that keeps a cell as text has no width. */
const cellsOf = ({ lines }) => lines.map(({ cells }) => cells.map((cell) => cell.replace(/^\u200B/, "")));
const tableOf = ({ columns, rows }) => [columns.map(({ heading }) => heading), ...rows];

test("whatever is written reads back exactly, from CSV and from a workbook", async () => {
  const text = fc
    .array(fc.constantFrom(...AWKWARD, ...LIKE_GUARDS, '"', "; ", ",", "|"), { minLength: 1, maxLength: 3 })
    .map((pieces) => pieces.join("").trim());
  const samples = [...AWKWARD, ...LIKE_GUARDS, ...fc.sample(text, { seed: 15, numRuns: 400 })];
  // A pair of dollar signs is read as LaTeX.
  const rows = samples.filter((sample) => !sample.includes("$")).map(rowOf);
  expect(readRows(formatPack(rows))).toEqual(rows);
  const playable = ROWS.slice(0, 12);
  expect(parsePack(formatPack(playable))).toEqual(packOf(playable));
  expect(parsePack(readWorkbook(await bytesOf([packSheet(playable)])))).toEqual(packOf(playable));
  expect(readRows(readWorkbook(await bytesOf([packSheet(rows)])))).toEqual(rows);
});

test("CSV from the first release, which guarded text with an apostrophe, reads as it did", () => {
  const released = `\uFEFFpergunta;opcao1;opcao2;opcao3;correta;dica\r\n"'=1+1";"'1/2";"'25%";"''tá";B;'tá 0,9\r\n`;
  expect(readRows(released)).toEqual([
    { number: 2, prompt: "=1+1", options: ["1/2", "25%", "'tá"], key: 1, hint: "'tá 0,9" },
  ]);
});

describe.skipIf(!hasLibreOffice()).each([
  ["pt-BR", "0,9"],
  ["en-US", "0.9"],
])("LibreOffice in %s", (locale, nineTenths) => {
  const questions = [{ prompt: "Qual vale 0,9; ou 90%?", options: ["1/2", "9/10", "=1+1"], answer: 1, hint: "" }];
  const report = createReport(step(createGame({ questions }), { pick: 2 }));
  const about = ["007", { lesson: "3/4", date: "2026-03-09T14:05" }];
  let office: LibreOffice;
  beforeAll(async () => {
    office = await LibreOffice.create(locale);
  });
  afterAll(() => office.remove());

  test("shows each cell of a CSV as it was written, in its own column", async () => {
    const saved = await office.convert(
      {
        "pack.csv": formatPack(ROWS),
        "report.csv": formatReport(report, ...about),
        "plain.csv": `"=1+1";"${nineTenths}0";"1/2"`,
      },
      "xlsx",
    );
    const shown = (name) => cellsOf(readWorkbook(saved[name])[0]);
    // Quotation marks alone protect nothing, and the locale is in force.
    expect(shown("plain")).toEqual([["2", expect.stringMatching(/^0[.,]9$/), expect.not.stringMatching(/^1\/2$/)]]);
    expect(shown("pack")).toEqual(tableOf(packSheet(ROWS)));
    expect(readRows(readWorkbook(saved.pack))).toEqual(ROWS);
    expect(shown("report")[1].join("¦")).toMatch(
      /^007¦1¦Perguntas da turma¦Qual vale 0,9; ou 90%\?¦=1\+1¦9\/10¦não¦1¦0¦¦2026-03-09[^¦]*¦3\/4¦1\/2¦9\/10¦=1\+1$/,
    );
  });

  test("opens a workbook with its text as text, in columns that keep new text so", async () => {
    const files = {
      "pack.xlsx": await bytesOf([packSheet(ROWS)]),
      "report.xlsx": await bytesOf(reportSheets(report, ...about)),
    };
    const saved = await office.convert(files, "xlsx");
    expect(cellsOf(readWorkbook(saved.pack)[0])).toEqual(tableOf(packSheet(ROWS)));
    expect(readRows(readWorkbook(saved.pack))).toEqual(ROWS);
    expect(readWorkbook(saved.report).map(({ name }) => name)).toEqual(["Perguntas", "Habilidades"]);

    expect(
      String((await office.convert({ "report.xlsx": files["report.xlsx"] }, "csv")).report).split(/\r?\n/)[1],
    ).toBe('007;09/03/2026 14:05;3/4;1;Perguntas da turma;"Qual vale 0,9; ou 90%?";1/2;9/10;=1+1;=1+1;9/10;não;1;0;');

    const sheet = packSheet([rowOf("Quanto é? ".repeat(20), 1)]);
    const { long } = await office.convert({ "long.xlsx": await bytesOf([sheet]) }, "fods");
    expect(textColumns(String(long))).toBe(6);
    const heights = [...String(long).matchAll(/row-height="([\d.]+)/g)].map(([, height]) => Number(height));
    expect(Math.max(...heights) / Math.min(...heights)).toBeGreaterThan(4);
  });
});

/** How many columns of a flat OpenDocument sheet are formatted as text. */
function textColumns(xml) {
  const named = (pattern) => [...xml.matchAll(pattern)].map(([, name]) => name).join("|");
  const formats = named(/<number:text-style style:name="(\w+)"/g);
  const styles = named(new RegExp(`<style:style style:name="(\\w+)"[^>]*data-style-name="(?:${formats})"`, "g"));
  return (xml.match(new RegExp(`<table:table-column [^>]*default-cell-style-name="(?:${styles})"`, "g")) ?? []).reduce(
    (sum, column) => sum + Number(/repeated="(\d+)"/.exec(column)?.[1] ?? 1),
    0,
  );
}
