import { LIMITS, PAD_INDEXES } from "../questions/question.ts";
import { fractionsBehind, readDate } from "./date.ts";
import { type Column, OPTION_COLUMNS, type Problem, problem, quoted } from "./problem.ts";
import { LETTERS, meanings, parseRow, type Row, tidied } from "./row.ts";
import { areEqual } from "./value.ts";

const ZERO_DENOMINATOR = /(?:^|[^\d/])(\d+ ?\/ ?0+)(?![.,]?\d|\/)/;
const FORMULA_ERROR = /^(?:#(?:NAME\?|NOME\?|VALUE!|VALOR!|DIV\/0!|REF!|N\/[AD]|ERROR!|#{3,})|Erro?:\d{3})$/i;

/** Everything that keeps a row from being a question. */
export function checkRow(typed: Row): Problem[] {
  const row = tidied(parseRow(typed, "row"));
  const { prompt, options, hint } = row;
  const ofOptions = PAD_INDEXES.map((pad) =>
    at(
      OPTION_COLUMNS[pad],
      blank(options[pad], `Falta a opção ${LETTERS[pad]}.`) ??
        checkText(options[pad], LIMITS.option) ??
        checkDate(options[pad], options),
    ),
  );
  const problems = [
    at("pergunta", blank(prompt, "Falta a pergunta.") ?? checkText(prompt, LIMITS.sentence)),
    ...ofOptions,
    checkKey(row, ofOptions),
    at("dica", checkText(hint, LIMITS.sentence)),
  ];
  return problems.flatMap((found) => (found ? [{ ...found, row: row.number ?? null }] : []));
}

function at(column: Column, found: Problem | undefined): Problem | undefined {
  return found && { ...found, column };
}

function blank(text: string, message: string): Problem | undefined {
  return text === "" ? problem("blank", message) : undefined;
}

function checkText(text: string, most: number): Problem | undefined {
  if (text.length > most) return problem("too-long", `O texto tem ${text.length} caracteres, e só cabem ${most}.`);
  if (FORMULA_ERROR.test(text))
    return problem(
      "formula",
      `A planilha trocou o texto por ${quoted(text)}. Digite-o de novo, com um apóstrofo (') na frente.`,
    );
  const [, zero] = ZERO_DENOMINATOR.exec(text) ?? [];
  return zero
    ? problem("zero-denominator", `${quoted(zero)} não é uma fração: o denominador não pode ser zero.`)
    : undefined;
}

function checkDate(text: string, options: readonly string[]): Problem | undefined {
  const date = readDate(text, options);
  if (!date) return undefined;
  const fixes = fractionsBehind(date);
  const advice = `Na planilha, digite a fração com um apóstrofo na frente: '${fixes[0]}.`;
  return problem("date", `${quoted(text)} parece uma fração que a planilha transformou em data. ${advice}`, { fixes });
}

function checkKey(row: Row, ofOptions: readonly (Problem | undefined)[]): Problem | undefined {
  const { key, options } = row;
  const [right, other] = meanings(row);
  if (right === undefined) {
    // Putting such an option right will give the key its match.
    if (ofOptions.some((found) => found?.fixes.includes(String(key)))) return undefined;
    return at("correta", checkDate(String(key), options) ?? problem("no-key", whyNoKey(String(key))));
  }
  if (other !== undefined) {
    const both = `${quoted(String(key))} pode ser o texto de uma opção ou a letra de outra (${LETTERS[right]} ou ${LETTERS[other]}).`;
    return at("correta", problem("ambiguous-key", `${both} Escreva “opção 1”, “opção 2” ou “opção 3”.`));
  }
  const isSound = (pad: number): boolean => !ofOptions[pad];
  const twin = PAD_INDEXES.filter(isSound).find(
    (pad) => pad !== right && isSound(right) && areEqual(options[pad], options[right]),
  );
  if (twin === undefined) return undefined;
  const message = `${quoted(options[twin])} vale o mesmo que a resposta certa, ${quoted(options[right])}. Troque uma das duas.`;
  return at(OPTION_COLUMNS[twin], problem("equal-options", message));
}

function whyNoKey(key: string): string {
  if (key === "") return "Falta dizer qual é a opção certa.";
  const byPlace = /^[123]$/.test(key) ? ` Para indicar a ${key}ª opção, escreva ${LETTERS[Number(key) - 1]}.` : "";
  return `A resposta ${quoted(key)} não é nenhuma das três opções.${byPlace || " Use o texto de uma delas, ou A, B ou C."}`;
}
