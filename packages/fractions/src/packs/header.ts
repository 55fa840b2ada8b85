import type { ColumnRole } from "./options.ts";
import { OPTION_COLUMNS } from "./problem.ts";
import { LETTERS } from "./row.ts";
import { folded } from "./text.ts";

// Each is matched against a heading that has lost its case, accents, punctuation and any remark in brackets.
const PROMPT = /^(?:perguntas?|enunciados?|question(?:text)?|prompt|(?:texto|enunciado)da(?:pergunta|questao))$/;
const OPTION =
  /^(?:(?:opcao|opc?|alternativa|alt|resposta|resp|option|answer|choice|letra|item)(?:0?([0-5])|([a-e]))|([a-e]))$/;
const KEY =
  /^(?:indiceda)?(?:(?:opcao|alternativa|alt|resposta|resp|letra)?(?:correta|certa)|respostascorretas|resposta|gabarito|answer(?:key)?|(?:correct|right)(?:answers?|option)?)(?:index|idx|indice)?$/;
const WRONG =
  /^(?:(?:opcao|alternativa|resposta)?(?:errada|incorreta)|distrator|distractor|(?:incorrect|wrong)(?:answer|option)?)[\da-e]?$/;
const HINT = /^(?:dica|explicacao|hint|(?:answer)?explanation)/;
/** Only the templates of Kahoot, Blooket and Quizizz have these, and their keys are positions from 1. */
const OF_A_QUIZ_SITE = /^(?:timelimit|timeinseconds|questiontype|limitedetempo)/;
const LIKE_AN_OPTION = /^(?:op[ct]|alt|resp|answer|choice|f$)/;
/** Longer than any heading. */
const LONGEST = 80;

export interface Header {
  /** As far as the last heading. */
  readonly columns: readonly ColumnRole[];
  /** What the headings say of a key that is a number. An index may count from either end. */
  readonly numbering?: "position" | "position-from-0" | "index";
  /** A column that follows the options and might be one more, though its heading is unknown. */
  readonly doubtful?: number;
}

/** Undefined if the row is no header. Other columns, such as a numbering, have no role. */
export function readHeader(cells: readonly string[]): Header | undefined {
  const words = cells.slice(0, cells.findLastIndex(Boolean) + 1).map(wordOf);
  const isFromZero = words.some((word) => OPTION.exec(word)?.[1] === "0");
  const columns = words.map((word) => roleOf(word, isFromZero));
  // "Questão" heads the prompts, unless another column does: then it is their numbering.
  if (!columns.includes("pergunta") && words.includes("questao")) columns[words.indexOf("questao")] = "pergunta";
  // A question may well have the options A, B and C.
  const isTelling = columns.includes("pergunta") || columns.includes("correta");
  if (!isTelling || new Set(columns.filter(Boolean)).size < 3) return undefined;

  const next = columns.findLastIndex((role) => role?.startsWith("opcao") || role === "errada") + 1;
  const lacksThird = !columns.includes("opcao3") && !columns.includes("errada");
  const isDoubtful = next > 0 && columns[next] === null && (lacksThird || LIKE_AN_OPTION.test(words[next] ?? ""));
  const keyHeading = folded(cells[columns.indexOf("correta")]?.slice(0, LONGEST) ?? "");
  return {
    columns,
    numbering: isFromZero ? "position-from-0" : numberingOf(keyHeading, words),
    doubtful: isDoubtful ? next : undefined,
  };
}

export function isPromptHeading(cell: string): boolean {
  return /^(?:perg|enun|ques|prom|text)/i.test(cell);
}

/** "Question #" is a numbering, and Kahoot's "Question - max 120 characters" is not. */
function wordOf(heading: string): string {
  return folded(heading.slice(0, LONGEST).normalize("NFKC"))
    .replace(/\(s\)/g, "")
    .replace(/\(([a-e\d])\)$/, "$1")
    .replace(/\([^)]*\)?|[-–] (?:max|choose|up to|ate|escolha).*/g, "")
    .replace(/[^a-z0-9#]|#(?=.)/g, "");
}

function roleOf(word: string, isFromZero: boolean): ColumnRole {
  const [, number, letter, bareLetter] = OPTION.exec(word) ?? [];
  if (number) return OPTION_COLUMNS[Number(number) - (isFromZero ? 0 : 1)] ?? null;
  const named = letter ?? bareLetter;
  if (named) return OPTION_COLUMNS[LETTERS.indexOf(named.toUpperCase())] ?? null;
  if (PROMPT.test(word)) return "pergunta";
  if (KEY.test(word)) return "correta";
  if (WRONG.test(word)) return "errada";
  return HINT.test(word) ? "dica" : null;
}

function numberingOf(keyHeading: string, words: readonly string[]): Header["numbering"] {
  if (/\b0 ?(?:-|a|to|,) ?[1-4]\b|(?:0|zero).based/.test(keyHeading)) return "position-from-0";
  if (/\b1 ?(?:-|a|to|,) ?[2-5]\b/.test(keyHeading)) return "position";
  if (words.some((word) => OF_A_QUIZ_SITE.test(word))) return "position";
  return /index|idx|indice/.test(keyHeading) ? "index" : undefined;
}
