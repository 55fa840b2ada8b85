import { at, type Context, disc } from "@core/shell/brush";
import { shape, stroke } from "../../../scene/brush.ts";
import { COLOURS } from "../../../scene/palette.ts";
import type { Friend, Mood } from "../../art/look.ts";

const FEATHERS = { face: "#3566e0", lit: "#6f9bff", dark: "#2547b0", line: "#14256b" };
const BEAK = { face: "#3b3f55", lit: "#8288a6" };

export const MACAW: Friend = {
  name: "Arara Azul",
  greetings: {
    "clouds-1": "O vento embaralhou minhas nuvens! Elas só seguram você da menor para a maior.",
    "clouds-2": "Este é o meu pula-pula! Cuidado: número grande embaixo engana muita gente.",
    "clouds-3": "Que ventania! Meu truque é perguntar: passa da metade ou não passa?",
    "clouds-4": "Os balões da festa fugiram! Nem leve demais, nem pesado demais, viu?",
    "clouds-5": "Nuvem de chuva desmancha, corra! E olhe quanto falta para 1.",
    "clouds-6": "Meu pedaço da lente está no ninho, lá no alto, entre frações e vírgulas!",
  },
  thanks: "Arrasou! Nem eu voo tão alto!",
  paint,
};

function paint(context: Context, mood: Mood, seconds: number): void {
  const isHappy = mood === "happy";
  const beat = Math.sin(seconds * (isHappy ? 10 : 2.2));
  at(context, 0, isHappy ? -7 - 5 * beat : 0, () => {
    shape(context, "M10-40Q44-30 68-6 44-4 30-14 40-4 46 0 18-2 4-22Z", FEATHERS.dark, FEATHERS.line);
    stroke(context, "M-8-16V-2m-8 1 8-1 6 1M8-16V-2m-8 1 8-1 6 1", BEAK.face, 4);
    if (isHappy) paintWing(context, -12, -1, -0.95 - 0.3 * beat);
    shape(context, "M-20-74C-34-44-24-14 0-14S28-46 14-78Z", FEATHERS.face, FEATHERS.line);
    stroke(context, "M-18-48q4 5 8 0m-4 10q4 5 8 0m-2-18q4 5 8 0", FEATHERS.lit);
    paintWing(context, 10, 1, isHappy ? -1.8 - 0.3 * beat : -0.15 + 0.04 * beat);
    context.translate(-6, -88);
    context.rotate(isHappy ? 0.15 : -0.14 + 0.04 * beat);
    shape(context, "M-2-22q4-12 14-10-4 3-4 7 8-5 14 0-6 2-7 9Z", FEATHERS.lit, FEATHERS.line);
    shape(context, disc(0, 0, 23), FEATHERS.face, FEATHERS.line);
    shape(context, "M-14 4Q-2 8-8 20-14 22-18 18Z", COLOURS.yellow);
    shape(context, isHappy ? "M-15 8q4 14-6 17-8-2-9-8Z" : "M-15 5q3 13-7 14-6-3-7-10Z", BEAK.face, COLOURS.ink);
    shape(context, "M-17-13C-38-18-46 4-35 20-33 9-26 5-14 5Q-12-5-17-13Z", BEAK.face, COLOURS.ink);
    stroke(context, "M-25-9q-8 1-10 9", BEAK.lit, 2.5);
    shape(context, disc(-2, -5, 10), COLOURS.yellow, FEATHERS.line);
    if (isHappy) {
      stroke(context, "M-7-3q5-8 10 0", COLOURS.ink, 3);
      return;
    }
    shape(context, disc(-3, -4, 6), COLOURS.ink);
    shape(context, disc(-5, -6, 2), "#fff");
    stroke(context, "M-9-20 8-14", FEATHERS.line, 3);
  });
}

function paintWing(context: Context, x: number, side: number, angle: number): void {
  at(context, x, -66, () => {
    context.scale(side, 1);
    context.rotate(angle);
    shape(context, "M-8-2C6-14 24 6 20 50L12 40 8 50 2 38-3 44C-12 28-14 8-8-2Z", FEATHERS.dark, FEATHERS.line);
    stroke(context, "M-3 10q4 5 8 0m-3 12q4 5 8 0", FEATHERS.lit);
  });
}
