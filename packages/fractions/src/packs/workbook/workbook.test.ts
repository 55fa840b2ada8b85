import { readFileSync } from "node:fs";
import { checkMutations } from "@core/tooling/contract/mutation";
import fc from "fast-check";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { createGame } from "../../index.ts";
import { inspectPack, PackError, parsePack } from "../index.ts";
import { readWorkbook, WORKBOOK_LIMITS } from "./index.ts";

const SAMPLE = readFileSync(new URL("../../../../../fixtures/fractions/v1/pack-libreoffice.xlsx", import.meta.url));
const keysOf = ({ questions }) => questions.map(({ options, answer }) => options[answer]);
const text = (words) => `<c t="inlineStr"><is><t>${words}</t></is></c>`;
const row = (...cells) => `<row>${cells.join("")}</row>`;
const quiz = (key) => row(...["pergunta", "a", "b", "correta"].map(text)) + row(...["Q?", key, "9", "A"].map(text));
const refusal = (cause) => expect.objectContaining({ problems: [expect.objectContaining({ cause })] });

/** `sheets` has each sheet's rows by its name. Style 1 has `format`. */
function workbook(sheets, { format = 0, properties = "", strings = "" } = {}) {
  const names = Object.keys(sheets);
  const links = [...names.map((_, at) => [at, "worksheet"]), ["styles", "styles"], ["strings", "sharedStrings"]];
  const listed = names.map(
    (name, at) => `<sheet name="${name}" r:id="${at}" ${name === "oculta" ? 'state="hidden"' : ""}/>`,
  );
  const [id, code] =
    typeof format === "number" ? [format, ""] : [164, `<numFmt numFmtId="164" formatCode='${format}'/>`];
  const parts = {
    "workbook.xml": `<workbook><workbookPr ${properties}/>${listed.join("")}</workbook>`,
    "_rels/workbook.xml.rels": `<a>${links.map(([at, type]) => `<Relationship Id="${at}" Type="/${type}" Target="/xl/${at}.xml"/>`).join("")}</a>`,
    "styles.xml": `<a><numFmts>${code}</numFmts><cellXfs><xf numFmtId="0"/><xf numFmtId="${id}"/></cellXfs></a>`,
    "strings.xml": `<sst>${strings}</sst>`,
    ...Object.fromEntries(names.map((name, at) => [`${at}.xml`, `<x:sheetData>${sheets[name]}</x:sheetData>`])),
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [`xl/${path}`, strToU8(xml)])), {
    level: 1,
  });
}

test("a workbook typed into LibreOffice in Portuguese opens, once its dates are settled", () => {
  const sheets = readWorkbook(SAMPLE);
  expect(() => parsePack(sheets)).toThrow("(1) 2/6; 3/4; 1/8. A certa é “3/4”. (2) 6/2; 4/3; 8/1.");
  expect(keysOf(parsePack(sheets, { dates: "day-first" }))).toEqual(["3/4", "12,5%", "0,2", "1 1/2"]);
});

test.each([
  [0.30000000000000004, 0, "0,3"],
  [0.25, 10, "25%"],
  [0.75, 12, "3/4"],
  [1234.5, '"R$" #,##0.00', "R$ 1.234,50"],
  [46054, 16, "2026-02-01"],
  [42064, 17, "mar/15"],
  [44592, 14, "2026-02-01", 'date1904="1"'],
  [1.5, "[[", "1,5"],
])("%s in the format %s reads %s", (value, format, shown, properties) => {
  const [{ lines }] = readWorkbook(workbook({ a: row(`<c s="1"><v>${value}</v></c>`) }, { format, properties }));
  expect(lines[0].cells[0].trim()).toBe(shown);
});

test("cells keep their places, formulas their results, and styled text its parts", () => {
  const strings = "<si><r><t>1 &lt; </t></r><r><t>2</t></r></si>";
  const cells =
    '<row r="7"><c r="B7" t="s"><v>0</v></c><c r="D7" t="b"><f>1=1</f><v>1</v></c><c r="XFD7" s="1"/></row>';
  expect(readWorkbook(workbook({ a: cells }, { strings }))[0].lines).toEqual([
    { number: 7, cells: ["", "1 < 2", "", "Verdadeiro"] },
  ]);
});

test("notes and hidden sheets are passed over, and she chooses between two that have questions", () => {
  const sheets = { notas: row(text("Leia-me")), oculta: quiz("6"), A: quiz("7") };
  expect(keysOf(parsePack(readWorkbook(workbook(sheets))))).toEqual(["7"]);
  const two = readWorkbook(workbook({ ...sheets, B: quiz("8") }));
  expect(inspectPack(two).problems).toMatchObject([
    { choice: { option: "sheet", readings: [{ value: "A" }, { value: "B" }] } },
  ]);
  expect(keysOf(parsePack(two, { sheet: "B" }))).toEqual(["8"]);
});

test("the limit on the unpacked size holds when the archive understates it", () => {
  const bytes = Buffer.from(workbook({ a: quiz("7") + " ".repeat(WORKBOOK_LIMITS.unpackedBytes) }));
  // The size stands in the part's own header, and again in the directory.
  bytes.writeUInt32LE(100, bytes.lastIndexOf("PK\x03\x04") + 22);
  bytes.writeUInt32LE(100, bytes.lastIndexOf("PK\x01\x02") + 24);
  expect(() => readWorkbook(bytes)).toThrow(refusal("too-large"));
});

test.each([
  ["too-large", workbook({ a: row('<c r="XFD1"><v>1</v></c>').repeat(100) })],
  [
    "too-large",
    workbook({ a: row('<c t="s"><v>0</v></c>').repeat(2000) }, { strings: `<si><t>${"x".repeat(999)}</t></si>` }),
  ],
  ["too-large", new Uint8Array(WORKBOOK_LIMITS.bytes + 1)],
  ["bad-workbook", strToU8("pergunta;a;b;correta")],
  ["bad-workbook", SAMPLE.subarray(0, 2000)],
  ["bad-workbook", workbook({ a: "<row><c>" })],
])("a workbook is refused as %s (%#)", (cause, bytes) => {
  expect(() => readWorkbook(bytes)).toThrow(refusal(cause));
});

test("a changed workbook is refused or plays", () => {
  const cells = [
    { t: "s", v: 0 },
    { s: 1, v: 0.25 },
    { r: "C1", v: 3 },
    { t: "str", v: "x" },
    { t: "str", v: "B" },
  ];
  const parse = (given) => {
    const xml = [given?.cells].flat().map((cell) => {
      const { v, ...attributes } = Object(cell);
      return `<c ${Object.entries(attributes)
        .map(([name, value]) => `${name}="${value}"`)
        .join(" ")}><v>${v}</v></c>`;
    });
    const bytes = workbook({ a: row(...xml) }, { format: given?.format, strings: "<si><t>Qual é?</t></si>" });
    return parsePack(readWorkbook(bytes));
  };
  const samples = ["0%", "# ?/?", 14, 4].map((format) => ({ cells, format }));
  checkMutations({ samples, parse, use: createGame, runs: 300 });
});

test("damaged bytes are read or get a PackError", () => {
  const property = fc.property(fc.noBias(fc.nat(SAMPLE.length - 1)), fc.nat(255), (at, byte) => {
    try {
      inspectPack(readWorkbook(Uint8Array.from(SAMPLE).fill(byte, at, at + 1)));
    } catch (error) {
      expect(error).toBeInstanceOf(PackError);
    }
  });
  fc.assert(property, { seed: 15, numRuns: 200 });
});
