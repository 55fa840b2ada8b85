import { expect, test } from "vitest";
import { spoken } from "./speech.ts";

test.each([
  ["1/2", "um meio"],
  ["2/3", "dois terços"],
  ["4/6", "quatro sextos"],
  ["0/5", "zero quintos"],
  ["3/1", "três inteiros"],
  ["7/10", "sete décimos"],
  ["1/11", "um onze avos"],
  ["19/20", "dezenove vinte avos"],
  ["25/100", "vinte e cinco centésimos"],
  ["100/101", "cem cento e um avos"],
  ["340/999", "trezentos e quarenta novecentos e noventa e nove avos"],
  ["1200/1000", "1200 milésimos"],
  ["Quanto é 1/2 + 1/2?", "Quanto é um meio mais um meio?"],
  ["1 inteiro", "1 inteiro"],
  ["25/12/2026", "25/12/2026"],
])("%s is read as %s", (text, words) => {
  expect(spoken(text)).toBe(words);
});

test.each([
  ["2 1/3 × 3 = 7", "dois inteiros e um terço vezes 3 é igual a 7"],
  ["2/3 = ?/9", "dois terços é igual a quanto sobre 9"],
  ["1/8 < 1/4", "um oitavo menor que um quarto"],
  ["0,5/2 em 01/02/2026", "0,5/2 em 01/02/2026"],
])("%s is said as %s", (text, words) => {
  expect(spoken(text)).toBe(words);
});
