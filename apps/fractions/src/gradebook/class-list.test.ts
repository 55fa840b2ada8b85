import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import { readClassList } from "./class-list.ts";
import { GRADEBOOK } from "./format.ts";
import { withNewClass } from "./library.ts";

test.each([
  ["one to a line", "Ana Souza\nJoão D'Ávila\nBia"],
  ["from Windows, with gaps", "\ufeff Ana  Souza \r\n\r\nJoão\u00a0D'Ávila\r\nBia\r\n"],
  ["with accents apart", "Ana Souza\nJoão D'Ávila\nBia".normalize("NFD")],
  ["with a stray tab", "Ana\tSouza\nJoão D'Ávila\nBia"],
  ["numbered", "1. Ana Souza\n02 - João D'Ávila\n3º) Bia"],
  ["numbered by Word", "1.\tAna Souza\n2.\tJoão D'Ávila\n3.\tBia"],
  ["with bullets", "• Ana Souza;\n- João D'Ávila;\n* Bia"],
  ["in one line", "Ana Souza, João D'Ávila, Bia"],
  ["with a comma at each end", "Ana Souza,\nJoão D'Ávila,\nBia"],
  [
    "under a title and headings",
    "E.M. Cecília\t\t\n\nNº\tNome do(a) aluno(a)\tResponsável\n1\tAna Souza\tRita\n2\tJoão D'Ávila\tRui\n3\tBia\tLia\n\t\t",
  ],
  [
    "from a register with no headings",
    "1\tAna Souza\t5º ano B\t01/02/2016\n2\tJoão D'Ávila\t5º ano B\t03/04/2016\n3\tBia\t5º ano B\t05/06/2015",
  ],
  ["under its class's name", "Escola Cecília\n5º ano B\nProfª Lu\nAna Souza\nJoão D'Ávila\nBia\nTotal: 3"],
  ["numbered, between captions", "5ºB\n1 Ana Souza\n2 João D'Ávila\n3 Bia\n3 alunos"],
  ["of two pages", "Nº\tNome\n1\tAna Souza\n2\tJoão D'Ávila\nNº\tNome\n3\tBia"],
  ["as CSV", '"RA";"Nome completo"\n"11";"Ana Souza"\n"12";"João D\'Ávila"\n"13";"Bia"'],
  ["as CSV with commas", "Nome,Sobrenome,E-mail\nAna,Souza,a@x.br\nJoão,D'Ávila,j@x.br\nBia,,b@x.br"],
])("a list %s gives the same names", (_, text) => {
  expect(readClassList(text)).toMatchObject({ names: ["Ana Souza", "João D'Ávila", "Bia"], problems: [] });
});

test("one row of a register is one pupil", () => {
  expect(readClassList("33\tAna Souza\t5º B\t01/02/2016").names).toEqual(["Ana Souza"]);
});

test("a comma within a line is part of the name, and what is left out is listed", () => {
  expect(readClassList("Alunos:\nSouza, Ana\n---\nLima, Bia")).toEqual({
    names: ["Souza, Ana", "Lima, Bia"],
    skipped: ["Alunos:", "---"],
    problems: [],
  });
});

test.each([
  ["duas vezes", "Ana\nBia\nANA"],
  ["mais de uma coluna", "Ana\tRita\nBia\tLia"],
  ["vários nomes", "Ana, Bia, Caio\nDavi"],
  ["passa de 60 letras", "Ana ".repeat(20)],
  ["até 100", Array.from({ length: 101 }, (_, index) => `Ana ${index}`).join("\n")],
  ["longo demais", "a".repeat(50_001)],
])("where it would have to guess, it says: %s", (words, text) => {
  expect(readClassList(text).problems).toEqual([expect.stringContaining(words)]);
});

test("whatever list has no problem makes a class that can be stored", () => {
  const pieces = fc.constantFrom(
    "Ana",
    "é",
    "\u0301",
    "\n",
    "\t",
    ";",
    ",",
    "1.",
    '"',
    " ",
    "\u200b",
    "\ud83d",
    "Nome",
    "<b>",
  );
  fc.assert(
    fc.property(fc.array(pieces, { maxLength: 20 }), (text) => {
      const { names, problems } = readClassList(text.join(""));
      const book = withNewClass({ classes: [] }, { id: 1, name: "", year: 5, names: problems.length ? [] : names });
      expect(v.is(GRADEBOOK.schema, book)).toBe(true);
    }),
    { seed: 17, numRuns: 1000 },
  );
});
