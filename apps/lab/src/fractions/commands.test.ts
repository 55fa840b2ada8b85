import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { codeInHash } from "@core/fractions-client/lessons/carriers";
import { decodeLesson } from "@core/fractions-client/lessons/code";
import { expect, test } from "vitest";
import { lab, scratchFolder } from "../run-lab.ts";

const PACK = fileURLToPath(new URL("../../../../fixtures/fractions/v1/pack.csv", import.meta.url));

test("pack prints the questions, and makes a link and a one-file game that hold them", async () => {
  const html = join(scratchFolder(), "aula.html");
  const { status, stdout } = lab([
    "pack",
    PACK,
    "--link",
    "https://example.org/fractions/",
    "--html",
    html,
    "--lives",
    "2",
  ]);
  expect(status).toBe(0);
  expect(stdout).toContain("1. Quanto é 1/4 + 1/4?\n    2/8\n  * 1/2  (Dois quartos formam uma metade.)");
  const code = codeInHash(new URL(stdout.trim().split("\n").at(-1)).hash);
  expect(await decodeLesson(code)).toMatchObject({ lives: 2, questions: { length: 10 } });
  expect(readFileSync(html, "utf8")).toContain(`content="${code}"`);
});

test.each([
  ["Linha 2, coluna opcao1: “02/ago” parece uma fração", (text) => text.replace("2/8", "02/ago")],
  ["is not text saved as UTF-8. Give the .xlsx workbook itself", (text) => Buffer.from(text, "latin1")],
  ["is over 1000 kB", (text) => text.repeat(2000)],
])("pack fails, and says: %s", (message, spoil) => {
  const file = join(scratchFolder(), "pack.csv");
  writeFileSync(file, spoil(readFileSync(PACK, "utf8")));
  const { status, stdout, stderr } = lab(["pack", file]);
  expect(status).toBe(1);
  expect(stdout + stderr).toContain(message);
});

test("pack writes a workbook and a CSV that hold what it printed, shuffled or not", () => {
  const [xlsx, csv] = ["aula.xlsx", "aula.csv"].map((name) => join(scratchFolder(), name));
  const questionsOf = (...words) => JSON.parse(lab(["pack", ...words, "--json"]).stdout).questions;
  const printed = questionsOf(PACK, "--shuffle", "--xlsx", xlsx, "--csv", csv);
  expect(printed).toHaveLength(10);
  expect([questionsOf(xlsx), questionsOf(csv)]).toEqual([printed, printed]);
});

test("pack opens a workbook, and names the flag that settles a doubt", () => {
  const workbook = PACK.replace(".csv", "-libreoffice.xlsx");
  const asked = lab(["pack", workbook]);
  expect([asked.status, asked.stdout]).toEqual([1, expect.stringContaining('(1) --dates "day-first" or (2)')]);
  const { questions } = JSON.parse(lab(["pack", workbook, "--dates", "day-first", "--shuffle", "--json"]).stdout);
  expect(questions.map(({ options, answer }) => options[answer])).toEqual(["3/4", "12,5%", "0,2", "1 1/2"]);
});

test("pack follows the columns and the kind of key that it is given, and prints warnings", () => {
  const file = join(scratchFolder(), "pack.csv");
  writeFileSync(file, "N;Texto;X;Y;Chave\n1;Metade de 4?;2;4/2;2");
  const flags = ["--columns", ",pergunta,opcao1,opcao2,correta", "--first-row", "2", "--keys", "position"];
  expect(lab(["pack", file, ...flags]).stdout).toContain("  * 4/2\nAviso, linha 2, coluna opcao1: “2” vale o mesmo");
});

test("questions prints practice of the skill and level asked for", () => {
  const { questions } = JSON.parse(lab(["questions", "decimals", "--count", "2", "--level", "3", "--json"]).stdout);
  expect(questions).toMatchObject(Array(2).fill({ skill: "decimals", level: 3 }));
});
