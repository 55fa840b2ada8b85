const BELOW_TWENTY =
  "zero um dois três quatro cinco seis sete oito nove dez onze doze treze catorze quinze dezesseis dezessete dezoito dezenove".split(
    " ",
  );
const TENS = "vinte trinta quarenta cinquenta sessenta setenta oitenta noventa".split(" ");
const HUNDREDS = "cento duzentos trezentos quatrocentos quinhentos seiscentos setecentos oitocentos novecentos".split(
  " ",
);
/** Every other denominator is its number followed by "avos". */
const PART_NAMES: Record<number, string> = {
  1: "inteiro",
  2: "meio",
  3: "terço",
  4: "quarto",
  5: "quinto",
  6: "sexto",
  7: "sétimo",
  8: "oitavo",
  9: "nono",
  10: "décimo",
  100: "centésimo",
  1000: "milésimo",
};

const SIGNS: Record<string, string> = {
  "+": "mais",
  "-": "menos",
  "−": "menos",
  "×": "vezes",
  "÷": "dividido por",
  "=": "é igual a",
  "<": "menor que",
  ">": "maior que",
};

/**
 * A fraction in running text, either of whose terms may be a question mark. Dates and decimals do not match.
 * Its groups are what comes just before it, and its two terms.
 */
export const FRACTION = /(^|[^\d/.,]|(?:^|\D)[.,])(\d+|\?(?=\/\d)) ?\/ ?(\d+|\?)(?![\d/]|[.,]\d)/g;

/** Rewrites the fractions in `text` as a teacher says them. A screen reader would read 2/3 as a date, or "2 barra 3". */
export function spoken(text: string): string {
  return text
    .replace(/([\d?] )([-+−×÷=<>])(?= [\d?])/g, (_, before, sign) => `${before}${SIGNS[sign]}`)
    .replace(/(^|[^\d/,])(\d+) (?=\d+\/\d)/g, (_, before, wholes) => `${before}${fractionWords(Number(wholes), 1)} e `)
    .replace(FRACTION, (_, before: string, top: string, bottom: string) =>
      top === "?" || bottom === "?"
        ? before + `${top} sobre ${bottom}`.replace("?", "quanto")
        : before + fractionWords(Number(top), Number(bottom)),
    );
}

function fractionWords(numerator: number, denominator: number): string {
  const name = PART_NAMES[denominator];
  const parts = name ? `${name}${numerator === 1 ? "" : "s"}` : `${numberWords(denominator)} avos`;
  return `${numberWords(numerator)} ${parts}`;
}

/** From a thousand up the digits are left for the screen reader. */
function numberWords(number: number): string {
  if (number >= 1000) return String(number);
  if (number === 100) return "cem";
  if (number < 20) return BELOW_TWENTY[number] ?? "";
  const [head, rest] =
    number > 100
      ? [HUNDREDS[Math.floor(number / 100) - 1], number % 100]
      : [TENS[Math.floor(number / 10) - 2], number % 10];
  return rest === 0 ? `${head}` : `${head} e ${numberWords(rest)}`;
}
