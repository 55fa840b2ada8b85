import { COLUMNS, type Column, type Problem, problem } from "./problem.ts";
import { folded } from "./text.ts";

/** A heading, once it has lost its case, accents, punctuation and any remark in brackets. */
const HEADINGS: Record<Column, RegExp> = {
  pergunta: /^(?:perguntas?|enunciado|question|prompt)$/,
  opcao1: /^(?:(?:opcao|alternativa|resposta|option)(?:0?1|a)|a)$/,
  opcao2: /^(?:(?:opcao|alternativa|resposta|option)(?:0?2|b)|b)$/,
  opcao3: /^(?:(?:opcao|alternativa|resposta|option)(?:0?3|c)|c)$/,
  opcao4: /^(?:(?:opcao|alternativa|resposta|option)(?:0?4|d)|d)$/,
  opcao5: /^(?:(?:opcao|alternativa|resposta|option)(?:0?5|e)|e)$/,
  correta: /^(?:(?:opcao|alternativa|resposta)?(?:correta|certa)|resposta|gabarito|answer|correct)$/,
  dica: /^(?:dica|explicacao|hint)/,
};
/** Longer than any heading. */
const LONGEST = 60;

export type Heading = keyof typeof HEADINGS;

/** What each cell of a header names, or undefined if the row is no header. Other columns, such as a numbering, name nothing. */
export function readHeader(cells: readonly string[]): (Heading | undefined)[] | undefined {
  const words = cells.map((cell) => folded(cell.slice(0, LONGEST)).replace(/\(.*\)|[^a-z0-9]/g, ""));
  const headings = words.map((word) => (Object.keys(HEADINGS) as Heading[]).find((name) => HEADINGS[name].test(word)));
  // "Questão" heads the prompts, unless another column does: then it is their numbering.
  if (!headings.includes("pergunta") && words.includes("questao")) headings[words.indexOf("questao")] = "pergunta";
  // A question may well have the options A, B and C.
  const isTelling = headings.includes("pergunta") || headings.includes("correta");
  return isTelling && new Set(headings.filter(Boolean)).size >= 3 ? headings : undefined;
}

export function checkHeader(headings: readonly (Heading | undefined)[], row: number): Problem[] {
  return COLUMNS.flatMap((column) => {
    const times = headings.filter((heading) => heading === column).length;
    if (times > 1)
      return [problem("bad-header", `Há ${times} colunas que valem como “${column}”. Deixe só uma.`, { row })];
    return times === 0 && !/dica|[345]/.test(column)
      ? [problem("bad-header", `Falta a coluna “${column}”.`, { row })]
      : [];
  });
}
