// The people and things in word problems, and Portuguese agreement.
import { type Fraction, written } from "../questions/fraction.ts";

export const CHILDREN = [
  ...["Ana", "Bia", "Iara", "Lia", "Maitê", "Sofia"].map((name) => ({ name, pronoun: "ela" })),
  ...["Caio", "Davi", "João", "Léo", "Miguel", "Raoni"].map((name) => ({ name, pronoun: "ele" })),
];

export const FOODS = [
  { one: "uma pizza", ofThe: "da pizza" },
  { one: "um bolo", ofThe: "do bolo" },
  { one: "uma torta", ofThe: "da torta" },
  { one: "um pudim", ofThe: "do pudim" },
  { one: "uma melancia", ofThe: "da melancia" },
];

/** All are feminine, so "quantas" and "delas" fit each. */
export const TREASURES = ["figurinhas", "bolinhas de gude", "conchas", "balas", "jabuticabas", "moedas"];

/** "3/4 de litro", but "1/2 litro". */
export function portion(amount: Fraction, unit: string): string {
  return written(amount) === "1/2" ? `1/2 ${unit.replace("um ", "")}` : `${written(amount)} de ${unit}`;
}

/** "1 parte", "3 partes". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}
