// Turns as text that is safe in JSON and in a link. Each character stands for a phrase of two steps or more, so even a
// turn on every step takes half a byte, and a person's play takes about a fifth of one.
import { ensure, InputError } from "@core/kit";
import { DIRECTIONS, type Direction } from "../grid/grid.ts";

export type Turn = Direction | undefined;

const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

function straight(steps: number): Turn[] {
  return new Array(steps).fill(undefined);
}

/** One for each character: a turn and any second step; 1 to 10 straight steps and a turn; and four long straights. */
const PHRASES: readonly (readonly Turn[])[] = [
  ...DIRECTIONS.flatMap((first) => [...DIRECTIONS, undefined].map((second) => [first, second])),
  ...Array.from({ length: 10 }, (_, index) => DIRECTIONS.map((turn) => [...straight(index + 1), turn])).flat(),
  ...[11, 16, 32, 64].map(straight),
];

const PHRASE_BY_CODE = Array.from({ length: 128 }, (_, code) => PHRASES[ALPHABET.indexOf(String.fromCharCode(code))]);

export function encodeTurns(turns: readonly Turn[]): string {
  let code = "";
  for (let at = 0; at < turns.length; ) {
    // The last match is the longest. Past the end, the turns read as straight steps.
    const index = PHRASES.findLastIndex((phrase) => phrase.every((turn, offset) => turn === turns[at + offset]));
    code += ALPHABET[index];
    at += PHRASES[index]?.length ?? turns.length;
  }
  return code;
}

/** `field` names the code in any error. Work stops at `steps`, however much the code claims to hold. */
export function decodeTurns(code: string, steps: number, field: string): Turn[] {
  const turns = straight(steps);
  const goesOn = `goes on after the replay's ${steps} steps`;
  let decoded = 0;
  for (let at = 0; at < code.length; at++) {
    const phrase = PHRASE_BY_CODE[code.charCodeAt(at)];
    if (!phrase) throw new InputError(field, `has a character that is not a turn, at position ${at}`);
    ensure(decoded < steps, field, goesOn);
    for (let offset = 0; offset < phrase.length; offset++) if (phrase[offset]) turns[decoded + offset] = phrase[offset];
    decoded += phrase.length;
  }
  ensure(decoded >= steps, field, `is cut short: it holds ${decoded} of the replay's ${steps} steps`);
  // The last phrase may go past the end, but not with a turn.
  ensure(turns.length === steps, field, goesOn);
  return turns;
}
