// Hand-painted capitals for signs and blackboards. They are strokes, so a sign is a drawing like any other.
import { line, type Part, put } from "../art/drawing.ts";
import { INK } from "../art/palette.ts";

const RING = "M3 0Q0 0 0 5T3 10 6 5 3 0";
const BOWL = "M0 10V0Q6 0 6 3T0 6";

/** Each is 6 wide and 10 tall. */
// biome-ignore format: an alphabet reads best as a block
const GLYPHS: Partial<Record<string, string>> = {
  A: "M0 10 3 0 6 10M1 7H5", B: "M0 0V10Q6 10 6 7T1 5Q5 4 5 2T0 0", C: "M6 1Q0-2 0 5T6 9", D: "M0 0V10Q6 10 6 5T0 0",
  E: "M5 0H0V10H5M0 5H4", F: "M6 0H0V10M0 5H4", G: "M5 1Q0-2 0 5T6 9V6H3", H: "M0 0V10M6 0V10M0 5H6", I: "M3 0V10M1 0H5M1 10H5",
  J: "M5 0V7Q5 12 0 9", K: "M0 0V10M6 0 0 6M2 4 6 10", L: "M0 0V10H5", M: "M0 10V0L3 6 6 0V10", N: "M0 10V0L6 10V0", O: RING,
  P: BOWL, Q: `${RING}M4 7 7 11`, R: `${BOWL}M2 6 6 10`, S: "M5 1Q0-1 0 2T3 5 6 8 0 9", T: "M0 0H6M3 0V10",
  U: "M0 0V6Q0 10 3 10T6 6V0", V: "M0 0 3 10 6 0", W: "M0 0 1 10 3 4 5 10 6 0", X: "M0 0 6 10M6 0 0 10", Y: "M0 0 3 5 6 0M3 5V10",
  Z: "M0 0H6L0 10H6", 0: RING, 1: "M1 2 4 0V10", 2: "M0 2Q2-1 5 1T0 10H6", 3: "M0 0H6L2 4Q6 4 6 7T0 9", 4: "M5 10V0L0 7H6",
  5: "M6 0H1L0 4Q6 3 6 7T0 9", 6: "M5 0Q0 1 0 6T3 10 6 7 3 4 0 6", 7: "M0 0H6L2 10", 8: "M3 5C-2 3 1 0 3 0S8 3 3 5 1 10 3 10 8 7 3 5",
  9: "M1 10Q6 9 6 4T3 0 0 3 3 6 6 4", "+": "M0 5H6M3 2V8", "-": "M1 5H5", "=": "M0 3H6M0 7H6", "!": "M3 0V6M3 10v.1",
  "?": "M0 2Q3-2 6 2L3 6M3 10v.1", ".": "M2 10v.1", ",": "M3 9 2 12", "/": "M5 0 1 10", $: "M5 2Q0 0 0 3T3 5 6 7 0 8M3-1V11",
  "\u0301": "M2-2 5-4", "\u0302": "M1-2 3-4 5-2", "\u0303": "M0-3Q2-5 3-3T6-3", "\u0327": "M3 10q2 2-1 3",
};
const ADVANCE = 8.8;
const LEADING = 15;

/** Set by the lab before a contact sheet loads, so that no sign gives away what a picture is of. */
const ARE_SIGNS_BLANK = "blankSigns" in globalThis;

/** Capitals `height` tall, centred on a point. A "|" starts a new line. */
export function writing(text: string, x: number, y: number, height: number, colour = INK, weight = 1.9): Part {
  if (ARE_SIGNS_BLANK) return put([]);
  const lines = text.split("|").map((words) => [...words.normalize("NFC")]);
  const letters = lines.flatMap((characters, row) =>
    characters.map((character, column) => {
      const strokes = [...character.normalize("NFD")].map((mark) => GLYPHS[mark] ?? "").join("");
      const [left, top] = [column - (characters.length - 1) / 2, row - (lines.length - 1) / 2];
      return put([line(strokes, colour, weight)], left * ADVANCE - 3, top * LEADING - 5);
    }),
  );
  return put(letters, x, y, height / 10);
}
