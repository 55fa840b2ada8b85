import { at, type Context, disc } from "@core/shell/brush";
import { shape, stroke } from "../../../scene/brush.ts";
import { COLOURS } from "../../../scene/palette.ts";
import type { Friend, Mood } from "../../art/look.ts";

const SHELL = { face: "#ff7a59", lit: "#ffb199", line: "#9c2f1c" };

export const CRAB: Friend = {
  name: "Seu Siri",
  greetings: {
    "beach-1": "A tempestade enterrou minhas chaves! Siga em frente e me ajude a achar.",
    "beach-2": "Aqui a areia tem riscos demais. Olhe bem o tamanho de cada pulo!",
    "beach-3": "A maré apagou meus riscos! E cuidado, que a areia fofa desmancha.",
    "beach-4": "Você achava que a praia acabava no 1? Ela continua!",
    "beach-5": "Esta praia vai até o 5. Minhas perninhas não aguentam!",
    "beach-6": "Meu pedaço da lente caiu no recife. Lá os números têm vírgula!",
  },
  thanks: "Pelas minhas pinças, você conseguiu!",
  paint,
};

function paint(context: Context, mood: Mood, seconds: number): void {
  const isHappy = mood === "happy";
  const sway = Math.sin(seconds * (isHappy ? 9 : 2.5));
  at(context, 0, isHappy ? -5 * Math.abs(sway) : 0, () => {
    for (const side of [-1, 1]) {
      at(context, 0, 0, () => {
        context.scale(side, 1);
        stroke(context, "M20-16q14 0 16 15M26-22q20-2 22 19M12-12q8 2 9 11", SHELL.line, 5);
        stroke(context, "M11-44l3-16", SHELL.line, 5);
        context.translate(28, -34);
        context.rotate(isHappy ? -0.25 + 0.3 * sway * side : 0.45 + 0.08 * sway);
        stroke(context, "M0 0q12-2 14-16", SHELL.line, 6);
        shape(context, "M14-12C0-14 0-36 11-42L15-27 24-40C33-30 28-12 14-12Z", SHELL.face, SHELL.line);
      });
    }
    shape(context, "M-36-28C-36-56 36-56 36-28 36-6-36-6-36-28Z", SHELL.face, SHELL.line);
    stroke(context, "M-27-35q4-7 12-9", SHELL.lit, 3.5);
    for (const x of [-14, 14]) {
      shape(context, disc(x, -64, 9), "#fff", SHELL.line);
      if (isHappy) stroke(context, `M${x - 4}-62q4-7 8 0`, COLOURS.ink, 2.5);
      else shape(context, disc(x - 3, -63, 4), COLOURS.ink);
    }
    shape(context, "M-30-71Q0-79 30-71 24-77 15-78 13-94 0-94T-15-78Q-24-77-30-71Z", "#f7dc8a", "#9a7424");
    stroke(context, "M-14-80q14-3 28 0", "#2f9be0", 3.5);
    if (isHappy) shape(context, "M-10-27h20q-1 12-10 12t-10-12Z", "#7a1f1f", SHELL.line);
    else stroke(context, "M-7-19q7-6 14 0", SHELL.line, 2.5);
    shape(context, "M0-35C-8-40-14-28-22-32-16-22-4-26 0-30 4-26 16-22 22-32 14-28 8-40 0-35Z", "#fff", SHELL.line);
  });
}
