import { at, type Context, disc } from "@core/shell/brush";
import { shape, stroke } from "../../../scene/brush.ts";
import { COLOURS } from "../../../scene/palette.ts";
import type { Friend, Mood } from "../../art/look.ts";

const SHELL = { face: "#e3b25f", band: "#c48a3e", lit: "#f7dc9a", line: "#5f3a1e" };
const SKIN = { face: "#f7cfb0", ear: "#f29b94" };
const LEATHER = "#8a4a26";

export const ARMADILLO: Friend = {
  name: "Tatá",
  greetings: {
    "canyon-1": "Oxente! A tempestade levou minhas pontes. Me ajuda a montar outras?",
    "canyon-2": "Sobraram poucas tábuas pequenas. Vamos ter que misturar os tamanhos!",
    "canyon-3": "Aqui eu medi cada vão em dois pedaços. Some os dois e vá de bondinho!",
    "canyon-4": "Comecei estas pontes, levei um susto e virei bola. Quanto falta em cada uma?",
    "canyon-5": "Os trilhos da mina vieram compridos demais. Pegue a serra!",
    "canyon-6": "Meu pedaço da lente voou lá para o alto. Pegue carona nos redemoinhos!",
  },
  thanks: "Eita, que ponte arretada! Vou até rolar de alegria!",
  paint,
};

function paint(context: Context, mood: Mood, seconds: number): void {
  const isHappy = mood === "happy";
  // Now and then she is so glad that she rolls up and turns a somersault.
  const roll = isHappy ? (seconds % 3) - 2.2 : 0;
  if (roll > 0) {
    at(context, 0, -32 - 300 * roll * (0.8 - roll), () => paintBall(context, -roll * 2.5 * Math.PI * 2));
    return;
  }
  const sway = Math.sin(seconds * (isHappy ? 9 : 2.2));
  at(context, 6, isHappy ? -4 * Math.abs(sway) : 0, () => {
    shape(context, "M40-20q16 2 20 14-14 2-24-4Z", SHELL.band, SHELL.line);
    for (const x of [-22, -8, 16, 30]) shape(context, `M${x - 5}-18h11v18h-15q-1-5 4-6Z`, SKIN.face, SHELL.line);
    shape(context, "M-32-14C-40-82 52-82 46-14Q7-7-32-14Z", SHELL.face, SHELL.line);
    for (const [index, x] of [-5, 4, 13].entries())
      shape(
        context,
        `M${x} -64q${index * 3} 26 ${index * 2 - 2} 53h9q${index * 3 - 1} -27 ${2 - index * 2} -53Z`,
        SHELL.band,
        SHELL.line,
      );
    stroke(context, "M31-46h.1M36-34h.1M30-24h.1M39-22h.1M-14-50h.1M-14-22h.1", SHELL.lit, 5);
    at(context, -30, -34, () => {
      context.rotate(isHappy ? 0.15 + 0.08 * sway : -0.12 + 0.05 * sway);
      paintHead(context, isHappy);
    });
  });
}

/** Under the leather hat of the sertão, with its brim turned up. */
function paintHead(context: Context, isHappy: boolean): void {
  shape(context, "M8-14C14-34 30-32 26-20 24-12 16-8 12-8Z", SKIN.ear, SHELL.line);
  shape(context, "M17 0C18-24-12-26-20-8L-38 3Q-41 10-33 12C-14 22 16 22 17 0Z", SKIN.face, SHELL.line);
  shape(context, disc(-37, 6, 4), "#7a3b3b");
  shape(context, disc(4, 7, 5), SKIN.ear);
  if (isHappy) {
    stroke(context, "M-13-3q5-8 10 0", COLOURS.ink, 2.5);
    shape(context, "M-24 10q9 1 17-3-2 12-10 10Z", "#7a1f1f", SHELL.line);
  } else {
    shape(context, disc(-8, -4, 6.5), "#fff", SHELL.line);
    shape(context, disc(-10, -3, 3.3), COLOURS.ink);
    stroke(context, "M-22 13q6-5 12-1M-14-15l12 3", SHELL.line);
  }
  shape(context, "M-30-14C-32-54 20-58 22-20Q-4-26-30-14Z", LEATHER, SHELL.line);
  stroke(context, "M-24-22Q-4-30 16-26", SHELL.lit, 1.5);
  shape(context, "M-5-44l2 5h6l-5 3 2 6-5-4-5 4 2-6-5-3h6Z", COLOURS.yellow);
}

function paintBall(context: Context, angle: number): void {
  context.rotate(angle);
  shape(context, disc(0, 0, 31), SHELL.face, SHELL.line);
  shape(context, "M-13-28Q0-34 13-28 20 0 13 28 0 34-13 28-20 0-13-28Z", SHELL.band, SHELL.line);
  stroke(context, "M-5-30q-3 30 0 60M5-30q3 30 0 60", SHELL.line);
  stroke(context, "M-23-7h.1M-23 8h.1M23-7h.1M23 8h.1", SHELL.lit, 5);
  at(context, -12, -6, () => {
    context.scale(0.7, 0.7);
    paintHead(context, true);
  });
}
