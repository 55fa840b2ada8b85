import { LIMITS } from "../questions/question.ts";
import { fractionsBehind, readDate } from "./date.ts";
import { readFigure } from "./figure.ts";
import { playedOptions } from "./played.ts";
import { type Column, OPTION_COLUMNS, type Problem, problem, quoted } from "./problem.ts";
import { answerOf, LETTERS, meanings, optionsOf, parseRow, type Row, tidied } from "./row.ts";
import { folded } from "./text.ts";

const ZERO_DENOMINATOR = /(?:^|[^\d/])(\d+ ?\/ ?0+)(?![.,]?\d|\/)/;
const FORMULA_ERROR = /^(?:#(?:NAME\?|NOME\?|VALUE!|VALOR!|DIV\/0!|REF!|N\/[AD]|ERROR!|#{3,})|Erro?:\d{3})$/i;
const SEVERAL_KEYS = /^opcoes |^[a-e](?:(?:[,;] ?| e )[a-e])+$/;

/** Everything that keeps a row from being a question. */
export function checkRow(typed: Row): Problem[] {
  const row = tidied(parseRow(typed, "row"));
  const [{ prompt }, { hint }] = [readFigure(row.prompt), row];
  const options = optionsOf(row);
  const played = playedOptions(options, answerOf(row));
  const ofOptions = options.map((option, index) =>
    at(
      OPTION_COLUMNS[index],
      blank(option, `Falta a opção ${LETTERS[index]}.`) ??
        // One that is left out of the game need not fit on a pad.
        checkText(option, played.includes(index) ? LIMITS.option : LIMITS.sentence) ??
        checkDate(option, options),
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

function at(column: Column | undefined, found: Problem | undefined): Problem | undefined {
  return found && { ...found, column: column ?? null };
}

function blank(text: string, message: string): Problem | undefined {
  return text === "" ? problem("blank", message) : undefined;
}

function checkText(text: string, most: number): Problem | undefined {
  if (text.length > most)
    return problem("too-long", `O texto tem ${text.length} caracteres, e só cabem ${most}. Encurte-o.`);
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
  const advice = "Na planilha, digite a fração com um apóstrofo na frente, como em '1/2.";
  return problem("date", `${quoted(text)} parece uma fração que a planilha transformou em data. ${advice}`, { fixes });
}

function checkKey(row: Row, ofOptions: readonly (Problem | undefined)[]): Problem | undefined {
  const [key, options] = [String(row.key), optionsOf(row)];
  const [right, other] = meanings(row);
  if (right === undefined) {
    // Putting such an option right will give the key its match.
    if (ofOptions.some((found) => found?.fixes.includes(key))) return undefined;
    return at("correta", checkDate(key, options) ?? problem("no-key", whyNoKey(key, options.length)));
  }
  if (other !== undefined) {
    const both = `${quoted(key)} pode ser o texto de uma opção ou indicar outra: a ${LETTERS[right]} ou a ${LETTERS[other]}.`;
    const advice = `Marque a certa ou, na planilha, escreva “opção ${right + 1}” ou “opção ${other + 1}”.`;
    return at("correta", problem("ambiguous-key", `${both} ${advice}`));
  }
  const answer = options[right];
  if (answer === undefined)
    return at("correta", problem("no-key", `A opção ${LETTERS[right]} está marcada como certa, mas está em branco.`));
  const copy = options.findIndex(
    (option, index) => index !== right && !ofOptions[index] && folded(option) === folded(answer),
  );
  if (copy < 0) return undefined;
  const message = `${quoted(answer)} aparece em duas opções, e só uma conta como certa. Troque uma das duas.`;
  return at(OPTION_COLUMNS[copy], problem("equal-options", message));
}

function whyNoKey(key: string, count: number): string {
  if (key === "") return "Falta dizer qual é a opção certa.";
  if (SEVERAL_KEYS.test(folded(key)))
    return `Há mais de uma resposta certa (${quoted(key)}), e o jogo só aceita uma. Marque uma e apague as outras certas.`;
  const letter = /^\d$/.test(key) && LETTERS.slice(0, count)[Number(key) - 1];
  const advice = letter
    ? `Para indicar a ${key}ª opção, escreva ${letter}.`
    : `Use o texto de uma delas, ou a sua letra, de A a ${LETTERS[count - 1]}.`;
  return `A resposta ${quoted(key)} não é nenhuma das opções. ${advice}`;
}
