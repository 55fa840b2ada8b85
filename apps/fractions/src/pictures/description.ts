import type { Fraction, Picture, Question } from "@core/fractions";

const [BAR, SQUARE] = [
  ["Uma barra", "barras"],
  ["Um quadrado", "quadrados"],
];
const NOUNS = { pie: ["Um círculo", "círculos"], bar: BAR, ruler: BAR, grid: SQUARE, area: SQUARE };

/** The prompt, after what a child who cannot see its figure needs to know. */
export function promptWithFigure({ prompt, figure }: Question): string {
  return figure ? `${figure.fractions.map((fraction) => describe(figure, fraction)).join(" ")} ${prompt}` : prompt;
}

function wholesIn({ numerator, denominator }: Fraction): number {
  return Math.ceil(numerator / denominator) || 1;
}

/** It says what there is to count, and leaves the fraction to the child. */
function describe({ shape, wholes, objects, joined }: Picture, fraction: Fraction): string {
  const { numerator, denominator } = fraction;
  if (shape === "line") {
    const place = `${numerator} ${numerator === 1 ? "espaço" : "espaços"}`;
    return `Uma reta vai do 0 ao ${wholes ?? wholesIn(fraction)}, com ${denominator} espaços iguais entre o 0 e o 1. A seta está a ${place} do 0.`;
  }
  if (shape === "set") {
    const each = (objects ?? denominator) / denominator;
    if (numerator === denominator) return `Bolinhas na figura: ${numerator * each}.`;
    return `Bolinhas pintadas: ${numerator * each}. Bolinhas brancas: ${(denominator - numerator) * each}.`;
  }
  if (shape === "shares")
    return `Círculos: ${numerator}. Cada um tem ${denominator} partes iguais, e uma está pintada.`;
  const [one, many] = NOUNS[shape];
  if (joined)
    return `${one} tem ${denominator - joined} partes pequenas e uma grande, do tamanho de ${joined} pequenas. Partes pequenas pintadas: ${numerator}.`;
  const count = wholesIn(fraction);
  const subject =
    count === 1
      ? `${one} tem ${denominator} partes iguais`
      : `Há ${count} ${many}, com ${denominator} partes iguais em cada`;
  return `${subject}. Partes pintadas: ${numerator}. Em branco: ${count * denominator - numerator}.`;
}
