import { at, type Context, disc, rounded } from "@core/shell/brush";
import { shape, stroke } from "../../../scene/brush.ts";
import { COLOURS } from "../../../scene/palette.ts";
import type { Friend, Mood } from "../../art/look.ts";
import { paintOrange } from "./props.ts";

const FUR = { face: "#c08a55", dark: "#96633a", line: "#553218" };

export const CAPYBARA: Friend = {
  name: "Dona Capivara",
  greetings: {
    "orchard-1": "A tempestade levou minhas pontes! Pegue a serra, meu bem. Partes iguais, viu?",
    "orchard-2": "Tem patinho lá no alto da jabuticabeira. Suba, mas deixe um pouco de bambu para mim!",
    "orchard-3": "Já cortei tudo para o piquenique. Acho que cortei miudinho demais...",
    "orchard-4": "Deu cupim! Eles roem tudo torto. Confira se os pedaços são iguais.",
    "orchard-5": "Na fábrica é tudo grande. Às vezes uma tora só não basta!",
    "orchard-6": "É noite de festa! Reparta meus bolos sem choro, e meu pedaço da lente é seu.",
  },
  thanks: "Tudo bem repartido! Você é um doce de pato.",
  paint,
};

function paint(context: Context, mood: Mood, seconds: number): void {
  const isHappy = mood === "happy";
  const sway = Math.sin(seconds * (isHappy ? 7 : 1.8));
  shape(context, "M-22 0C-36-30-24-72 8-72S58-30 48 0Z", FUR.face, FUR.line);
  shape(context, "M-20-50Q-4-44 8-52L16-8Q-8 2-27-10Q-29-32-20-50Z", "#fffaf0", FUR.line);
  for (const x of [-18, -6, 6]) shape(context, disc(x, -17 + Math.abs(x + 6) / -6, 2.5), "#ff6470");
  stroke(context, "M34-44l5 6M38-30l4 7M28-56l6 5", FUR.dark);
  for (const x of [-28, 18]) shape(context, rounded(x, -9, 26, 9, [6, 6, 2, 2]), FUR.dark, FUR.line);
  at(context, 14, -44, () => {
    context.rotate(isHappy ? -2 + 0.4 * sway : 1.1);
    shape(context, rounded(-6, -5, 12, 30, 6), FUR.dark, FUR.line);
  });
  at(context, 0, -68, () => {
    context.rotate(isHappy ? 0.08 + 0.05 * sway : -0.08 + 0.02 * sway);
    shape(context, disc(18, -27, 7), FUR.dark, FUR.line);
    shape(context, "M24 0C28-32 0-32-40-24-54-20-54 10-40 13-14 20 20 22 24 0Z", FUR.face, FUR.line);
    shape(context, "M-40-24C-54-20-54 10-40 13Q-28-4-34-25Z", FUR.dark, FUR.line);
    stroke(context, "M-45-13l3 3", COLOURS.ink, 3);
    shape(context, disc(-4, 2, 6), "#f0a08a");
    if (isHappy) {
      stroke(context, "M-13-11q5-7 10 0", COLOURS.ink, 2.5);
      shape(context, "M-34 4q10 2 18-2-4 14-18 2Z", "#7a1f1f", FUR.line);
    } else {
      shape(context, disc(-8, -12, 3.5), COLOURS.ink);
      stroke(context, "M-15-21l12 3M-33 8q7-5 14 0", FUR.line, 2.5);
    }
    // She is never without an orange on her head, and juggles it when she is glad.
    paintOrange(context, -4, -38 - (isHappy ? 9 * Math.abs(sway) : 0), 11);
  });
}
