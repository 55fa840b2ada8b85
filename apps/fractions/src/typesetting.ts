import { html } from "@core/shell/dom";
import { named } from "@core/shell/widgets";
import { FRACTION, spoken } from "./speech.ts";

/** Plain text, or a fraction to set one term above the other. */
export type Run = string | { readonly top: string; readonly bottom: string };

export function runsOf(text: string): Run[] {
  return splitAround(text, FRACTION).map((piece) =>
    typeof piece === "string" ? piece : { top: piece[0] ?? "", bottom: piece[1] ?? "" },
  );
}

/** A short sum or comparison, or a lone fraction, with any punctuation around it. */
const EXPRESSION = /(^|\s)(\S{1,7}(?: [-+−×÷=<>] \S{1,8}){1,4}|\S{0,3}\d\/\d\S{0,4})(?!\S)/g;

/** In characters: more than any question or hint of practice has. */
const LONG_TEXT = 140;

/**
 * Text whose fractions are stacked under any element of the class "stacked", and read 1/2 elsewhere. In the game on a
 * phone, they also read 1/2 in a text of more than `longest` characters.
 */
export function typeset(text: string, longest = LONG_TEXT): HTMLElement {
  const nodesOf = (phrase = ""): (Node | string)[] => runsOf(phrase).map(nodeOf);
  const phrases = splitAround(text, EXPRESSION).flatMap((piece) =>
    typeof piece === "string" ? nodesOf(piece) : [html("span", "unbroken", ...nodesOf(piece[0]))],
  );
  return html("span", text.length > longest ? "typeset long" : "typeset", ...phrases);
}

/** Each match's groups, and the text between. A pattern's first group is only context, and stays with the text. */
function splitAround(text: string, pattern: RegExp): (string | string[])[] {
  const pieces: (string | string[])[] = [];
  let from = 0;
  for (const match of text.matchAll(pattern)) {
    const [whole, before, ...groups] = match;
    pieces.push(text.slice(from, match.index) + before, groups);
    from = match.index + whole.length;
  }
  return [...pieces, text.slice(from)].filter((piece) => piece !== "");
}

function nodeOf(run: Run): Node | string {
  if (typeof run === "string") return run;
  const stack = html("span", "fraction", html("span", "", run.top), html("i", "", "/"), html("span", "", run.bottom));
  stack.setAttribute("role", "img");
  return named(stack, spoken(`${run.top}/${run.bottom}`));
}
