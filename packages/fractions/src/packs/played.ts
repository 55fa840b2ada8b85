// The game has three pads, and a question may have five options.
import { LIMITS, PAD_INDEXES, type PadIndex, type Question } from "../questions/question.ts";
import { readFigure } from "./figure.ts";
import { answerOf, LETTERS, optionsOf, type Row } from "./row.ts";
import { folded } from "./text.ts";
import { areEqual } from "./value.ts";

const ABOUT_THE_REST =
  /\b(?:tod[ao]s|nenhuma?|amb[ao]s|as duas|all|none|both)\b.*\b(?:anterior|acima|abaixo|alternativa|opc[ao]|respostas|outras|demais|corret|cert[ao]|errad|above|these|dess[ae]s|dest[ae]s|del[ae]s|das duas|das tres)|^(?:todas|ambas|as duas|n\.? ?[dr]\.? ?a)\.?$/;
const BY_LETTER =
  /^(?:(?:apenas|somente|so|as|letras|opcoes|alternativas) )*[a-e](?:, ?[a-e])* (?:e|ou|and) [a-e](?: (?:estao|sao) \w+)?\.?$/;
const LABEL = /^\(?([a-e])(?:\) ?|\. )(?=.)/i;

/** Whether an option means something else once others are left out or moved: "todas as anteriores", "A e B". */
export function dependsOnTheRest(option: string): boolean {
  return ABOUT_THE_REST.test(wordsOf(option)) || namesOthers(option);
}

export function namesOthers(option: string): boolean {
  return BY_LETTER.test(wordsOf(option));
}

function wordsOf(option: string): string {
  return folded(option.slice(0, LIMITS.sentence)).replace(LABEL, "");
}

/** Options typed as "a) 1/2", "b) 1/3" lose their letters, which would be wrong once some are left out or moved. */
export function withoutLabels(options: readonly string[]): string[] {
  const areLabelled = options.every((option, index) => LABEL.exec(option)?.[1]?.toUpperCase() === LETTERS[index]);
  return options.map((option) => (areLabelled ? option.replace(LABEL, "") : option));
}

/**
 * The indexes of the options that reach the pads, in their order: the key, and the two others that make the fairest
 * question. Among equally good ones the row's own text decides, so that the key favours no pad and a row always plays the same.
 */
export function playedOptions(options: readonly string[], answer: number | undefined): number[] {
  const indexes = [...options.keys()];
  if (options.length <= PAD_INDEXES.length) return indexes;
  const key = answer ?? 0;
  const drawback = (option: string, index: number): number =>
    [
      option.length > LIMITS.option,
      options.indexOf(option) < index,
      dependsOnTheRest(option),
      areEqual(option, options[key] ?? ""),
    ].reduce((sum, isSo) => sum * 2 + Number(isSo), 0);
  // An option either side of the key would put it on the middle pad two times in three.
  const wantedPad = [...options.join("")].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 65_521, 0) % 3;
  const others = indexes.filter((index) => index !== key);
  const drawbacks = options.map(drawback);
  const cost = (trio: readonly number[]): number =>
    trio.reduce((sum, index) => sum + (index === key ? 0 : (drawbacks[index] ?? 0)), 0) * 3 +
    Math.abs(trio.indexOf(key) - wantedPad);
  return others
    .flatMap((first, at) => others.slice(at + 1).map((second) => [first, second, key].sort((a, b) => a - b)))
    .reduce((best, trio) => (cost(trio) < cost(best) ? trio : best));
}

/** For a tidied row that has no problem. */
export function questionOf(row: Row): Question {
  const [typed, answer] = [optionsOf(row), answerOf(row) ?? 0];
  const played = playedOptions(typed, answer);
  const options = played.length < typed.length ? withoutLabels(typed) : typed;
  const [a = "", b = "", c = ""] = played.map((index) => options[index]);
  return { ...readFigure(row.prompt), options: [a, b, c], answer: played.indexOf(answer) as PadIndex, hint: row.hint };
}
