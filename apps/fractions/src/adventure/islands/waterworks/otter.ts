import { at, type Context, disc, rounded } from "@core/shell/brush";
import { shape, stroke } from "../../../scene/brush.ts";
import { COLOURS } from "../../../scene/palette.ts";
import type { Friend, Mood } from "../../art/look.ts";

const FUR = { face: "#a8704a", muzzle: "#f7e3c8", line: "#4a2a16" };

export const OTTER: Friend = {
  name: "Lontra Lia",
  greetings: {
    "waterworks-1": "A tempestade secou minhas eclusas! Encha cada uma e suba boiando.",
    "waterworks-2": "As máquinas só entendem porcentagem. 100% é a eclusa cheinha!",
    "waterworks-3": "Trocaram todas as réguas! Mas 2/5, 0,4 e 40% são a mesma altura.",
    "waterworks-4": "A bomba pifou. Agora é no balde, e sem desperdiçar!",
    "waterworks-5": "Tem cano furado por todo lado. Aproveite os jatos para subir!",
    "waterworks-6": "Ninguém sabe quanto cabe na barragem. Descubra, e a lente é sua!",
  },
  thanks: "Nem uma gota a mais! Você nasceu para a água.",
  paint,
};

function paint(context: Context, mood: Mood, seconds: number): void {
  const isHappy = mood === "happy";
  const sway = Math.sin(seconds * (isHappy ? 8 : 2));
  shape(context, `M14-22C36-8 52-14 ${62 + 3 * sway}-30 66-4 40 4 12-4Z`, FUR.face, FUR.line);
  for (const x of [-22, 2]) shape(context, rounded(x, -8, 21, 9, 5), FUR.line);
  context.rotate(isHappy ? 0.06 * sway : 0);
  shape(context, "M-22-8C-30-40-20-64-16-76H16C20-64 30-40 22-8Q0 0-22-8Z", FUR.face, FUR.line);
  shape(context, "M-22-8C-26-24-25-34-24-40H-13V-56H13V-40H24C25-34 26-24 22-8Q0 0-22-8Z", "#2f86e0", COLOURS.ink);
  stroke(context, "M-11-56-14-72M11-56 14-72", "#2f86e0", 4);
  shape(context, rounded(-7, -46, 14, 12, 3), "#7cc0ff", COLOURS.ink);
  at(context, -20, -60, () => {
    context.rotate(isHappy ? 2 + 0.4 * sway : 0.5);
    shape(context, "M-4 20v26l-6 5 2 11 5-7h6l5 7 2-11-6-5V20Z", "#c9d4e6", COLOURS.ink);
    shape(context, rounded(-6, -4, 12, 32, 6), FUR.face, FUR.line);
  });
  for (const x of [-24, 22]) shape(context, disc(x, -100, 6), FUR.face, FUR.line);
  shape(context, "M-28-86C-30-116 28-116 26-86 24-66-26-66-28-86Z", FUR.face, FUR.line);
  shape(context, "M-22-80C-20-94 12-94 14-80 10-68-18-68-22-80Z", FUR.muzzle);
  shape(context, "M-10-89h12q-1 7-6 7t-6-7Z", FUR.line);
  stroke(context, "M-18-82l-16-3M-18-79l-15 4M10-82l16-3M10-79l15 4", FUR.line, 1.3);
  for (const x of [-16, 8]) {
    if (isHappy) stroke(context, `M${x - 4}-94q4-6 8 0`, COLOURS.ink, 2.5);
    else shape(context, disc(x, -95, 3.4), COLOURS.ink);
  }
  if (isHappy) shape(context, "M-11-79h14q-1 8-7 8t-7-8Z", "#8a1f2c", FUR.line);
  else stroke(context, "M-9-74q5-4 10 0", FUR.line);
  shape(context, "M-32-104h58q0-3-4-4C20-130-22-130-24-108q-8 0-8 4Z", COLOURS.yellow, "#9a6b08");
  stroke(context, "M-1-124v14", "#9a6b08");
}
