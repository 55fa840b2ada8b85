// All that is said of a span, in Portuguese.

import { counted } from "../../../generator/wording.ts";
import { type Fraction, over, reduced, written } from "../../../questions/fraction.ts";
import type { Answer, Posed, Verdict } from "../mechanic.ts";
import { commonParts, countOf, GRAINS, grainsOf, type Numbers, type Pile, spanOf } from "./problem.ts";

/** Finer parts than these are no help to a child, so a length is then given in lowest terms. */
const FINEST_PARTS = 24;
const FINEST_PLANK = 12;

export function wordsOf(numbers: Numbers, plan: Answer, rides: boolean): Omit<Posed, "mechanic"> {
  const { saws, ready, piles } = numbers;
  const gap = gapOf(numbers);
  const given = ready && (saws ? `O trilho mede ${ready.label}` : `A ponte já tem ${ready.label}`);
  const deed = saws ? "Serre o que sobra!" : ready ? "Ponha o que falta!" : "Monte a ponte!";
  const stock = saws ? piles.map(({ parts }) => `Há uma serra que tira 1/${parts}.`) : piles.map(stockOf);
  return {
    prompt: given ? `O vão mede ${gap}. ${given}. ${deed}` : `O vão mede ${gap}. ${deed}`,
    teaching: `O vão mede ${ideaOf(numbers, plan)} ${saws ? "Serre" : "Monte"} e ${rides ? "embarque" : "puxe a alavanca"}!`,
    description: stock.join(" "),
  };
}

function stockOf({ parts, stock }: Pile): string {
  if (stock === null) return `Há muitas tábuas de 1/${parts}.`;
  return stock === 0 ? `As tábuas de 1/${parts} acabaram.` : `Há só ${counted(stock, "tábua")} de 1/${parts}.`;
}

/** The gap, and the sum that the plan comes from. */
function ideaOf(numbers: Numbers, plan: Answer): string {
  const { saws, gap, ready } = numbers;
  const parts = commonParts(numbers, plan);
  const alike = (grains: number): string => `${(grains * parts) / GRAINS}/${parts}`;
  const [wanted, had] = [grainsOf(gap), grainsOf([ready])];
  if (ready) {
    const [more, less] = [Math.max(wanted, had), Math.min(wanted, had)];
    const terms = `${alike(more)} − ${alike(less)}`;
    const given = saws ? `${ready.label} − ${gapOf(numbers)}` : `${gapOf(numbers)} − ${ready.label}`;
    return `${gapOf(numbers)}. ${saws ? "Sobra" : "Falta"} ${equal(given, terms, alike(more - less))}.`;
  }
  const [label, terms] = [gapOf(numbers), termsOf(numbers, plan)];
  if (gap.length > 1) return `${equal(label, gap.map((term) => alike(grainsOf([term]))).join(" + "), alike(wanted))}.`;
  if (terms.length > 1) return `${equal(label, terms.join(" + "))}.`;
  return `${label}, ou ${counted(plan.length, "tábua")} de 1/${plan[0]}.`;
}

/** What was added or sawn off, with the planks of each size taken together: "1/2 + 3/8". */
export function writtenAnswer(numbers: Numbers, answer: Answer): string {
  return termsOf(numbers, answer).join(" + ") || "nada";
}

export function explain(numbers: Numbers, answer: Answer): Pick<Verdict, "why" | "fault"> {
  const [span, wanted, gap] = [spanOf(numbers, answer), grainsOf(numbers.gap), gapOf(numbers)];
  if (span === wanted) {
    const sum = sumOf(numbers, answer);
    if (sum === gap && numbers.gap.length === 1)
      return { why: `Encaixou! ${answer.length} tábuas de 1/${answer[0]} dão ${gap}.` };
    return { why: `Encaixou! ${numbers.gap.length > 1 ? equal(gap, sum) : equal(sum, gap)}.` };
  }
  const asLaid = commonParts(numbers, answer);
  const parts = asLaid > FINEST_PLANK ? commonParts(numbers, [reduced(over(span, GRAINS)).denominator]) : asLaid;
  const alike = (grains: number): Fraction =>
    parts > FINEST_PARTS ? reduced(over(grains, GRAINS)) : over((grains * parts) / GRAINS, parts);
  const off = alike(Math.abs(span - wanted));
  const label = `${span < wanted ? "Falt" : "Sobr"}${off.numerator === 1 ? "ou" : "aram"} ${written(off)}`;
  const made = `${numbers.saws ? "o trilho" : "a ponte"} ficou com ${written(alike(span))}`;
  return {
    why: `${label}! O vão mede ${equal(gap, written(alike(wanted)))}, e ${made}.`,
    fault: { label, parts: off.numerator },
  };
}

export function statusOf(numbers: Numbers, draft: Answer): string {
  if (draft.length === 0) return numbers.saws ? "Nada foi serrado ainda." : "Nenhuma tábua foi posta ainda.";
  const emptied = numbers.piles.filter(({ parts, stock }) => stock !== 0 && countOf(draft, parts) === stock);
  const gone = emptied.map(({ parts }) => stockOf({ parts, stock: 0 }));
  return [`${numbers.saws ? "O trilho" : "A ponte"} está com ${sumOf(numbers, draft)}.`, ...gone].join(" ");
}

function gapOf({ gap }: Numbers): string {
  return gap.map(({ label }) => label).join(" + ");
}

function termsOf({ piles }: Numbers, answer: Answer): string[] {
  return piles.filter(({ parts }) => answer.includes(parts)).map(({ parts }) => `${countOf(answer, parts)}/${parts}`);
}

function sumOf(numbers: Numbers, answer: Answer): string {
  const { ready, saws } = numbers;
  return [...(ready ? [ready.label] : []), ...termsOf(numbers, answer)].join(saws ? " − " : " + ");
}

/** Sides that are written alike are said once. */
function equal(...sides: string[]): string {
  return [...new Set(sides)].join(" = ");
}
