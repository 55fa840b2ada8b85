import { html } from "@core/shell/dom";
import { named } from "@core/shell/widgets";
import { FRACTION, spoken } from "./speech.ts";

/** Plain text, or a fraction to set one term above the other. */
export type Run = string | { readonly top: string; readonly bottom: string };

export function runsOf(text: string): Run[] {
  const pieces = text.split(FRACTION);
  return pieces.flatMap((piece, index): Run[] => {
    if (index % 3 === 0) return piece === "" ? [] : [piece];
    return index % 3 === 1 ? [{ top: piece, bottom: pieces[index + 1] ?? "" }] : [];
  });
}

/** A short sum or comparison, or a lone fraction, with any punctuation around it. */
const EXPRESSION = /((?<!\S)(?:\S{1,7}(?: [-+−×÷=<>] \S{1,8}){1,4}|\S{0,3}\d\/\d\S{0,4})(?!\S))/;

/** Text whose fractions are stacked under any element of the class "stacked", and read 1/2 elsewhere. */
export function typeset(text: string): HTMLElement {
  const phrases = text.split(EXPRESSION).flatMap((phrase, index) => {
    const nodes = runsOf(phrase).map(nodeOf);
    return index % 2 === 0 ? nodes : [html("span", "unbroken", ...nodes)];
  });
  return html("span", "typeset", ...phrases);
}

function nodeOf(run: Run): Node | string {
  if (typeof run === "string") return run;
  const stack = html("span", "fraction", html("span", "", run.top), html("i", "", "/"), html("span", "", run.bottom));
  stack.setAttribute("role", "img");
  return named(stack, spoken(`${run.top}/${run.bottom}`));
}
