import { readFileSync } from "node:fs";
import fc from "fast-check";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { createGame, InputError } from "../index.ts";
import { formatPack, PackError, packOf, parsePack, readRows, withDatesUndone } from "./index.ts";

const SAMPLE = readFileSync(new URL("../../../../fixtures/fractions/v1/pack.csv", import.meta.url), "utf8");
const [HEADER, ...BODY] = Papa.parse(SAMPLE.trim()).data;
const CLEAN = parsePack(SAMPLE);
const saved = (rows, delimiter = ";", more = {}) => Papa.unparse(rows, { delimiter, ...more });
const one = (...cells) => saved([HEADER, cells]);

function problemsIn(text) {
  try {
    parsePack(text);
    return [];
  } catch (error) {
    expect(error).toBeInstanceOf(PackError);
    return error.problems;
  }
}

test("the sample pack of format 1 opens whole, and plays", () => {
  expect(CLEAN.questions.map(({ answer }) => answer)).toEqual([1, 0, 2, 1, 0, 2, 1, 0, 2, 1]);
  expect(CLEAN.questions[2]).toEqual({
    prompt: "Qual decimal é igual a 3/4?",
    options: ["0,34", "3,4", "0,75"],
    answer: 2,
    hint: "",
  });
  expect(createGame(CLEAN).questions).toEqual(CLEAN.questions);
});

test.each([
  ["semicolons, a byte order mark and a separator line", `\uFEFFsep=;\r\n${saved([HEADER, ...BODY])}`],
  ["tabs, as copied from a spreadsheet", [HEADER, ...BODY].map((row) => row.join("\t")).join("\n")],
  ["tabs and no header", BODY.map((row) => row.join("\t")).join("\r\n")],
  ["a title and no header", saved([["Prova de frações"], ["Turma", "B"], ...BODY])],
  ["a chat's fence around it", `\`\`\`csv\n${SAMPLE}\`\`\``],
  ["old Mac line ends", saved([HEADER, ...BODY], ",", { newline: "\r" })],
  ["mixed line ends", `${saved([HEADER, BODY[0]])}\n${saved(BODY.slice(1))}`],
  ["every cell quoted, with a space after each comma", saved([HEADER, ...BODY], ", ", { quotes: true })],
  ["a Markdown table", [HEADER, HEADER.map(() => "---"), ...BODY].map((row) => `| ${row.join(" | ")} |`).join("\n")],
  [
    "headings as people write them",
    saved([["PERGUNTA", "Opção #1", "opção_2", "Alternativa C", "Resposta correta", "Dica (opcional)"], ...BODY]),
  ],
  ["columns in another order", saved([HEADER, ...BODY].map((row) => row.toReversed()))],
  [
    "a numbering and a column of notes",
    saved([["Questão", ...HEADER, "obs"], ...BODY.map((row, i) => [i + 1, ...row, "ok"]), [11]]),
  ],
  [
    "titles, blank rows and blank columns",
    saved([
      ["Escola; 5º ano, turma B"],
      [],
      ["", ...HEADER, ""],
      ...BODY.flatMap((row) => [
        ["", ...row, ""],
        ["", "", ""],
      ]),
    ]),
  ],
  ["questions above the header", saved([...BODY.slice(0, 2), HEADER, ...BODY.slice(2)])],
  ["a longer heading for the hint", SAMPLE.replace("dica", "Dica do professor")],
  ["the header again on a new page", saved([HEADER, ...BODY.slice(0, 4), HEADER, ...BODY.slice(4)])],
  [
    "spaces and line breaks in cells",
    saved([HEADER, ...BODY].map((row) => row.map((cell) => ` ${cell.replace(" ", " \n")}\u00A0`))),
  ],
  ["decomposed accents", SAMPLE.normalize("NFD")],
  ["Word's fractions", SAMPLE.replaceAll("1/4", "¼").replace("1 3/4", "1¾")],
  [
    "cells kept as text",
    saved([
      HEADER,
      ...BODY.map((row) => row.map((cell, i) => (/^\d\/\d$/.test(cell) ? [`'${cell}`, `="${cell}"`][i % 2] : cell))),
    ]),
  ],
  [
    "keys in other words",
    SAMPLE.replace(",A,", ",a),")
      .replace(",B,", ",Letra B,")
      .replace(",C,", ",opção 3,")
      .replace(",dois quintos,O", ",DOIS QUINTOS,O"),
  ],
  ["its own CSV", formatPack(readRows(SAMPLE))],
])("it is the same pack with %s", (_, text) => {
  expect(parsePack(text)).toEqual(CLEAN);
});

test("the hint's column is optional, and a copied cell may start with a quotation mark", () => {
  const { questions } = parsePack('pergunta\topcao1\topcao2\topcao3\tcorreta\n"Meio" é quanto?\t1/2\t1/3\t2\tA');
  expect(questions).toEqual([{ prompt: '"Meio" é quanto?', options: ["1/2", "1/3", "2"], answer: 0, hint: "" }]);
});

describe("a fraction that a spreadsheet made a date", () => {
  test.each([
    ..."01/fev|1-fev.|2-Jan|01-Feb|Jan-02|1 de fevereiro|01/02|01/02/2026|1/2/26|01.02.2026|2026-02-01|2026/02/01|1/2/2026 0:00|46054"
      .split("|")
      .map((date) => [date, "1/2"]),
    ["jan/50", "1/50"],
    ["03/fev", "3/2"],
    ["03/mar", "3/3"],
    ["45351", "2/29"],
  ])("is recognised in %s, which was %s", (date, fraction) => {
    const [found, ...others] = problemsIn(one("Qual?", "5/40", date, "7", "B"));
    expect([found.row, found.column, found.cause, found.fixes[0], others]).toEqual([2, "opcao2", "date", fraction, []]);
  });

  test.each(["10/12", "1/2", "3 maçãs", "2 metros", "1,5", "12/100"])("but %s is none", (option) => {
    expect(problemsIn(one("Em 01/02/2026, qual?", "5/40", option, "7", "B"))).toEqual([]);
  });

  test.each(["$1/$2/2026", "$2/$1/26"])("is undone all through a pack whose dates read %s, 7/2 included", (form) => {
    const dated = saved([HEADER, ...BODY.map((row) => row.map((cell) => cell.replace(/^(\d+)\/(\d+)$/, form)))]);
    expect(problemsIn(dated)).toHaveLength(15);
    expect(packOf(withDatesUndone(readRows(dated)))).toEqual(CLEAN);
  });

  test("is not turned upside down when a pack has fractions above one", () => {
    const rows = readRows(saved([HEADER, ["Um e meio?", "03/fev", "05/04/2026", "04/03/2026", "03/fev"]]));
    expect(withDatesUndone(rows)).toMatchObject([{ options: ["3/2", "5/4", "4/3"], key: 0 }]);
  });

  test("nor is a large number among numbers", () => {
    expect(problemsIn(one("Metade de 90000?", "45000", "30000", "9000", "A"))).toEqual([]);
  });

  test("but options that could all be counts of days get a warning", () => {
    expect(parsePack(one("Qual?", "46054", "46082", "46113", "A")).warnings).toMatchObject([{ cause: "date" }]);
  });

  test("is reported once, whether or not the key became one too", () => {
    for (const key of ["01/fev", "1/2"])
      expect(problemsIn(one("Qual?", "01/fev", "5/40", "7", key))).toMatchObject([{ column: "opcao1" }]);
    expect(problemsIn(one("Qual?", "1/2", "5/40", "7", "01/fev"))).toMatchObject([
      { column: "correta", cause: "date" },
    ]);
  });
});

test.each([
  ["1/2", "2/4"],
  ["1/2", "0,5"],
  ["0.50", "50%"],
  ["1 1/2", "3/2"],
  ["2/2", "1 inteiro"],
  ["1/2 de litro", "0,5 litros"],
  ["1.000", "1000"],
  ["R$ 2,50", "r$ 2,5"],
  ["metade", "3/6"],
  ["3/4", "Três quartos"],
  ["um terço", "2 sextos"],
  ["A) 1/2", "B) 2/4."],
  ...["1+2/7", "1 + 2/7", "1 e 2/7", "1 inteiro e 2/7", "1(2/7)", "1.2/7", "1²⁄₇", "um e dois sétimos"].map((mixed) => [
    "9/7",
    mixed,
  ]),
  ["1,5", "um e meio"],
  ["$\\frac{9}{7}$", "\\(1\\dfrac27\\)"],
])("the key %s beside %s gets a warning, though both can be wrong", (key, twin) => {
  expect(parsePack(one("Qual?", key, "9", twin, "A")).warnings).toMatchObject([
    { row: 2, column: "opcao3", cause: "equal-options" },
  ]);
  expect(parsePack(one("Qual?", key, "9", twin, "B")).warnings).toEqual([]);
});

test("amounts that are only close, or of different units, are not equal", () => {
  expect(parsePack(one("Qual?", "1/3", "0,3333333333333333333333", "1/3 kg", "A")).warnings).toEqual([]);
});

test("a key that could be a text or a letter is refused, and `opção 1` settles it", () => {
  expect(problemsIn(one("Qual ponto?", "B", "A", "C", "A"))).toMatchObject([{ cause: "ambiguous-key" }]);
  expect(parsePack(one("Qual ponto?", "B", "A", "C", "opção 1")).questions[0].answer).toBe(0);
  expect(parsePack(one("Qual ponto?", "A", "B", "C", "B")).questions[0].answer).toBe(1);
});

test("every problem comes at once, with its row as the spreadsheet numbers it", () => {
  const text = saved([
    ["Título"],
    HEADER,
    ["Duas\nlinhas", "1", "2", "3", "4"],
    [],
    ["Quanto é 3/0?", "1/0", "", "#NOME?", ""],
    ["p".repeat(201), "o".repeat(25), "4", "6", "2", "d".repeat(201)],
  ]);
  expect(problemsIn(text).map(({ row, column, cause }) => `${row} ${column} ${cause}`)).toEqual([
    "3 correta no-key",
    ...["pergunta zero-denominator", "opcao1 zero-denominator", "opcao2 blank", "opcao3 formula", "correta no-key"].map(
      (rest) => `5 ${rest}`,
    ),
    ...["pergunta too-long", "opcao1 too-long", "correta no-key", "dica too-long"].map((rest) => `6 ${rest}`),
  ]);
  expect(() => parsePack(text)).toThrow("Linha 3, coluna correta: A resposta “4” não é nenhuma das opções.");
  expect(() => parsePack(text)).toThrow("Para indicar a 2ª opção, escreva B.");
  expect(readRows(text)[1]).toEqual({
    number: 5,
    prompt: "Quanto é 3/0?",
    options: ["1/0", "", "#NOME?"],
    key: "",
    hint: "",
  });
});

test.each([
  ["no-questions", null, ""],
  ["no-questions", null, "Era uma vez, um pato."],
  ["no-questions", null, saved([HEADER])],
  ["bad-header", 1, saved([HEADER.slice(0, 4), BODY[0]])],
  ["bad-header", 1, saved([[...HEADER, "gabarito"], BODY[0]])],
  ["extra-cells", 2, `${HEADER}\nQuanto é 1/2?,0,5,0,2,1,2,A,`],
  ["extra-cells", 2, `${HEADER.join(";")};;\nQual?;1;2;3;A;Divida em 2; pegue 1`],
  ["open-quote", 3, `${HEADER}\n${BODY[0]}\n"Qual?,1,2,3,A\n${BODY[0]}`],
  ["too-many", null, saved([HEADER, ...Array(501).fill(BODY[0])])],
  ["too-large", null, SAMPLE + " ".repeat(1_000_000)],
])("a text that cannot be cut into questions is refused as %s (%#)", (cause, row, text) => {
  expect(problemsIn(text)).toMatchObject([{ cause, row }]);
  expect(() => readRows(text)).toThrow(PackError);
});

test("a pack may be as large as the limits", () => {
  const row = ["p".repeat(200), "o".repeat(24), "b1", "c1", "A", "d".repeat(200)];
  expect(parsePack(saved([HEADER, ...Array(500).fill(row)])).questions).toHaveLength(500);
});

test("a pile of accents on one letter is cut down", () => {
  const { questions } = parsePack(one("Qual?", "1", "2", "3", "A", `x${"\u0301\u0316".repeat(200_000)}`));
  expect(questions[0].hint).toHaveLength(9);
});

test("what is not text is named", () => {
  expect(() => parsePack(undefined)).toThrow(new InputError("text", "is missing"));
});

describe("fuzzing", () => {
  const piece = fc.constantFrom(...`;,\t|"'=\n\r -/.%0123ABC½é\0`, "01/fev", "pergunta", "correta", "\uD800");
  const noise = fc.oneof(fc.string({ unit: piece }), fc.string({ unit: "binary" }));

  test("a damaged pack either plays or gets a PackError", () => {
    const edits = fc.array(fc.tuple(fc.nat(SAMPLE.length), fc.nat(30), noise), { minLength: 1, maxLength: 4 });
    fc.assert(
      fc.property(edits, (changes) => {
        const text = changes.reduce((old, [at, cut, added]) => old.slice(0, at) + added + old.slice(at + cut), SAMPLE);
        if (problemsIn(text).length === 0) expect(createGame(parsePack(text)).status).toBe("playing");
      }),
      { seed: 8, numRuns: 2000 },
    );
  });

  test("whatever was typed comes back from its CSV, and no cell of that starts a formula", () => {
    const typed = fc.array(fc.tuple(noise, noise, noise, noise, fc.constantFrom("A", "B", "?"), noise), {
      minLength: 1,
      maxLength: 3,
    });
    fc.assert(
      fc.property(typed, (cells) => {
        const rows = readRows(
          saved(
            [HEADER, ...cells.map(([prompt, ...rest]) => [prompt, ...rest].map((cell) => cell.replaceAll('"', "”")))],
            "\t",
            { quotes: true },
          ),
        );
        const csv = formatPack(rows);
        expect(readRows(csv)).toEqual(rows);
        expect(
          Papa.parse(csv, { delimiter: ";" })
            .data.flat()
            .filter((cell) => /^[=+\-@]/.test(cell)),
        ).toEqual([]);
      }),
      { seed: 8, numRuns: 1000 },
    );
  });
});
