import type { Picture } from "../questions/picture.ts";
import { PAD_INDEXES, type Question } from "../questions/question.ts";
import { fractionsBehind, readSerial } from "./date.ts";
import { readFigure } from "./figure.ts";
import { hasLatex } from "./latex.ts";
import { dependsOnTheRest, playedOptions } from "./played.ts";
import { type Column, OPTION_COLUMNS, type Problem, problem, quoted } from "./problem.ts";
import { answerOf, LETTERS, optionsOf, parseRow, type Row, tidied } from "./row.ts";
import { folded } from "./text.ts";
import { areEqual } from "./value.ts";

/** Fewer keys than this may share a pad by chance. */
const FEWEST_FOR_A_PATTERN = 3;

/** What an editor shows of a row, whether or not it has problems. */
export interface RowReview {
  /** As the class will read them, like the options. */
  readonly prompt: string;
  readonly hint: string;
  /** What the end of the prompt describes, as in "[figura: pizza 3/4]". */
  readonly figure?: Picture;
  /** Two to five. */
  readonly options: readonly string[];
  /** The right option's index among those, or null if the key points to none or to two. */
  readonly answer: number | null;
  /** The indexes of the options that reach the pads, from left to right. */
  readonly played: readonly number[];
  /** What a teacher should look at, and may leave as it is. */
  readonly warnings: readonly Problem[];
}

export function reviewRow(typed: Row): RowReview {
  const row = tidied(parseRow(typed, "row"));
  const [asked, { hint }] = [readFigure(row.prompt), row];
  const [options, answer] = [optionsOf(row), answerOf(row)];
  const played = playedOptions(options, answer);
  const at = (column: Column | undefined, found: Problem | undefined): Problem[] =>
    found ? [{ ...found, column: column ?? null, row: row.number ?? null }] : [];
  const warnings = [
    ...at("pergunta", unreadLatex(asked.prompt)),
    ...options.flatMap((option, index) =>
      at(
        OPTION_COLUMNS[index],
        unreadLatex(option) ??
          twin(options, index, answer) ??
          dependence(option, index === answer, played.includes(index)),
      ),
    ),
    ...at("opcao1", countsOfDays(options)),
    ...at("dica", unreadLatex(hint)),
  ];
  return { ...asked, hint, options, answer: answer ?? null, played, warnings };
}

/** A child soon learns that the key is always on one pad. */
export function warnOfOnePad(questions: readonly Question[]): Problem[] {
  const pad = PAD_INDEXES.find((index) => questions.every(({ answer }) => answer === index));
  if (pad === undefined || questions.length < FEWEST_FOR_A_PATTERN) return [];
  return [problem("same-pad", `A resposta certa é sempre a ${pad + 1}ª opção. Embaralhe as opções.`)];
}

function unreadLatex(text: string): Problem | undefined {
  const message = `${quoted(text)} tem um código de fórmula que o jogo mostra como está. Escreva-o com números e sinais comuns.`;
  return hasLatex(text) ? problem("latex", message) : undefined;
}

/** With no fraction beside them, such numbers may be meant, so they are no problem. */
function countsOfDays(options: readonly string[]): Problem | undefined {
  const [first = ""] = options;
  const date = options.every(readSerial) ? readSerial(first) : undefined;
  if (!date) return undefined;
  const doubt = `${quoted(first)} pode ser a fração ${fractionsBehind(date).join(" ou ")}, que a planilha trocou por uma data.`;
  return problem("date", `${doubt} Se as opções eram frações, digite-as de novo.`);
}

function twin(options: readonly string[], index: number, answer: number | undefined): Problem | undefined {
  const [option = "", right = ""] = [options[index], options[answer ?? -1]];
  // A copy of the key is worse than a warning, and `checkRow` has it.
  if (option === "" || folded(option) === folded(right)) return undefined;
  const first = options.findIndex((other) => folded(other) === folded(option));
  if (first < index)
    return problem("repeated-option", `${quoted(option)} repete a opção ${LETTERS[first]}. Troque uma das duas.`);
  if (!areEqual(option, right)) return undefined;
  const worth = `${quoted(option)} vale o mesmo que a resposta certa, ${quoted(right)}, e conta como erro.`;
  return problem("equal-options", `${worth} Troque-a, a não ser que a pergunta peça uma forma, como a irredutível.`);
}

function dependence(option: string, isKey: boolean, isPlayed: boolean): Problem | undefined {
  if (!dependsOnTheRest(option)) return undefined;
  const advice = isKey
    ? "Confira se nenhuma outra opção também está certa, pois o jogo só aceita uma."
    : isPlayed
      ? "Confira se ela faz sentido ao lado das que aparecem no jogo."
      : "Por isso ela fica fora do jogo, que mostra só três.";
  return problem("dependent-option", `${quoted(option)} depende das outras opções. ${advice}`);
}
