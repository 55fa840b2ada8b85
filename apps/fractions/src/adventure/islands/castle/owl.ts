import { at, type Context, disc, rounded } from "@core/shell/brush";
import { shape, stroke } from "../../../scene/brush.ts";
import { COLOURS } from "../../../scene/palette.ts";
import type { Friend, Mood } from "../../art/look.ts";

const PLUMAGE = { face: "#c9955e", wing: "#9a6a3c", mask: "#fff1dc", line: "#4a2a16" };

export const OWL: Friend = {
  name: "Coruja Faroleira",
  greetings: { castle: "Uhu, os seis sextos da lente! Leve-os ao alto do farol. Use tudo o que aprendeu!" },
  thanks: "Seis sextos: um inteiro! O farol vai brilhar de novo.",
  paint,
};

function paint(context: Context, mood: Mood, seconds: number): void {
  const isHappy = mood === "happy";
  const beat = Math.sin(seconds * (isHappy ? 9 : 2));
  context.translate(0, isHappy ? -10 - 6 * beat : 0);
  for (const side of [-1, 1]) {
    at(context, 28 * side, -62, () => {
      context.scale(side, 1);
      context.rotate(isHappy ? -1.2 + 0.5 * beat : -0.1);
      shape(context, "M-6-4C18-4 20 28 12 46L6 40 2 46-3 38C-10 26-12 8-6-4Z", PLUMAGE.wing, PLUMAGE.line);
    });
    stroke(context, `M${11 * side}-8v7m-6 1 6-4 6 4`, "#e07d14", 3.5);
  }
  shape(context, "M-33-84C-42-40-34-5 0-5S42-40 33-84C24-104-24-104-33-84Z", PLUMAGE.face, PLUMAGE.line);
  shape(context, "M-20-44Q0-52 20-44C22-18 12-9 0-9S-22-18-20-44Z", PLUMAGE.mask);
  stroke(context, "M-13-36l4 4 4-4M5-36l4 4 4-4M-4-24l4 4 4-4", PLUMAGE.wing);
  for (const x of [-15, 15]) {
    shape(context, disc(x, -72, 16), PLUMAGE.mask, "#9a6b08");
    if (isHappy) stroke(context, `M${x - 7}-69q7-11 14 0`, COLOURS.ink, 3);
    else {
      shape(context, disc(x - 2, -72, 9), COLOURS.yellow);
      shape(context, disc(x - 3, -72, 5.5), COLOURS.ink);
    }
  }
  shape(context, "M-6-63H6L0-50Z", "#ffa62b", "#a85611");
  shape(context, "M-27-96C-36-124 36-124 27-96Z", "#fffaf0", COLOURS.ink);
  shape(context, rounded(-33, -99, 62, 9, 4), COLOURS.ink);
  shape(context, disc(0, -108, 4.5), COLOURS.yellow, "#9a6b08");
}
