import type { Box } from "@core/fractions";
import { at, type Context, disc, rounded } from "@core/shell/brush";
import { shape, stroke } from "../../../scene/brush.ts";
import { paintFrog } from "../../art/frog.ts";
import { fillSky, outlineOf, scatter, wavyStrip } from "../../art/land.ts";
import type { Band, Look } from "../../art/look.ts";
import { luckAt } from "../../art/stage.ts";
import { paintFirefly, paintProp } from "./props.ts";
import { SONG } from "./song.ts";

const PEAT = { moss: "#6fdc9a", lit: "#b4f5b8", face: "#5b4173", deep: "#47325e", line: "#1f1233" };

/** The night goes by, from dusk to the first light: the sky's top and its horizon, and how full and how far across the moon is. */
const HOURS: Readonly<Record<string, readonly [string, string, number, number]>> = {
  "springs-1": ["#4a48b0", "#f59fb0", 0.25, 0.12],
  "springs-2": ["#353b9e", "#b98be0", 0.4, 0.22],
  "springs-3": ["#1c2770", "#4f7fd0", 0.5, 0.8],
  "springs-4": ["#17356b", "#46b0b8", 0.65, 0.84],
  "springs-5": ["#27346b", "#7cc79a", 0.8, 0.16],
  "springs-6": ["#3a3f9e", "#ffc79c", 1, 0.88],
};

const MANGROVES: Band = {
  width: 1200,
  y: -170,
  height: 215,
  parallax: 0.12,
  paint(context): void {
    for (let i = 0; i < 9; i++) {
      const [size, colour] = i < 5 ? [0.55 + luckAt(i) * 0.25, "#5566b0"] : [0.85 + luckAt(i) * 0.3, "#38478f"];
      at(context, i < 5 ? 90 + i * 250 : 190 + (i - 5) * 285, i < 5 ? 2 : 22, () => {
        context.scale(size, size);
        stroke(
          context,
          "M0-96V-34M0-40Q-26-30-32 0M0-40Q26-30 34 0M0-34Q-8-20-11 0M0-34Q10-20 13 0M0-70l-26-26M0-76l28-22",
          colour,
          7,
        );
        shape(context, "M-70-92a22 22 0 0 1 8-42 34 34 0 0 1 60-14 32 32 0 0 1 58 16 21 21 0 0 1 10 40Z", colour);
        stroke(context, "M-52-92v26M-38-92v14M44-92v30M56-92v16", colour, 4);
      });
    }
    for (let i = 0; i < 16; i++)
      stroke(context, `M${20 + i * 72} ${12 + luckAt(i, 4) * 28}h${14 + luckAt(i, 5) * 24}`, "rgb(255 255 255 / 0.22)");
    for (let i = 0; i < 12; i++) paintFirefly(context, 40 + i * 98, -10 - luckAt(i, 9) * 130);
  },
};

export const LOOK: Look = {
  friend: {
    name: "Sapo Saltão",
    greetings: {
      "springs-1": "Croac! Aqui ninguém anda: todo mundo pula. Conte os pulos antes de voar!",
      "springs-2": "Pulo pequeno, muitos pulos. Pulo grande, poucos. Tente não molhar os pés!",
      "springs-3": "Os vaga-lumes viram minha lente lá no alto. Junte meus pulos em um só!",
      "springs-4": "Hoje só aguento meio pulo. Quanto será a metade de 3/4?",
      "springs-5": "Se eu sei aonde vou e quantos pulos dou, sei o tamanho do pulo!",
      "springs-6": "Esta é a minha pista de corrida. O último pedaço da lente é o prêmio!",
    },
    thanks: "Croac! Você pula melhor do que eu!",
    paint: paintFrog,
  },
  song: SONG,
  bands: [MANGROVES],
  pit: { surface: "#2aa6a8", deep: "#17667d", foam: "#b9fff0" },
  paintSky,
  paintGround,
  paintPlatform,
  paintProp,
};

function paintSky(context: Context, width: number, height: number, horizon: number, level: string): void {
  const [top, glow, phase, across] = HOURS[level] ?? ["#353b9e", "#b98be0", 1, 0.85];
  fillSky(context, width, height, [
    [0, top],
    [horizon / height, glow],
    [horizon / height, "#4f6fb8"],
    [1, "#2b4a8a"],
  ]);
  for (let i = 0; i < 60; i++)
    shape(context, disc(luckAt(i, 1) * width, luckAt(i, 2) * (horizon - 70), 0.7 + luckAt(i, 3) * 1.3), "#ffffffcc");
  at(context, width * across, horizon - 170, () => {
    shape(context, disc(0, 0, 36), "rgb(255 255 255 / 0.12)");
    shape(
      context,
      `M0-36a36 36 0 0 1 0 72a${Math.abs(72 * phase - 36) + 0.01} 36 0 0 ${phase > 0.5 ? 1 : 0} 0-72Z`,
      "#fff8d6",
    );
  });
}

function paintGround(context: Context, ground: Box, area: Box): void {
  const outline = outlineOf(ground, 16);
  shape(context, outline, PEAT.deep);
  context.save();
  context.clip(outline);
  shape(context, wavyStrip(area, ground.y, ground.y + 120, { length: 150, height: 20 }), PEAT.face);
  shape(context, wavyStrip(area, ground.y, ground.y + 23, { length: 44, height: 16 }), "#2f8f7a");
  shape(context, wavyStrip(area, ground.y, ground.y + 16, { length: 44, height: 14 }), PEAT.moss);
  stroke(context, `M${ground.x + 14} ${ground.y + 5}h${ground.width - 28}`, PEAT.lit, 3);
  scatter(context, ground, area, { spacing: 76, depth: 110 }, (luck) => {
    context.rotate(luck * 50);
    if (luck < 0.2) stroke(context, "M0 0a2 2 0 0 1 4 0 5 5 0 0 1-9 1 8 8 0 0 1 14-5", "#7d62a0", 2.5);
    else if (luck < 0.6) stroke(context, "M-12 0q6-7 12 0t12 0", "#6a5088", 3);
  });
  context.restore();
  stroke(context, outline, PEAT.line);
}

/** A mossy log stays put. A giant lily pad drifts, and a brown one sinks. */
function paintPlatform(context: Context, { x, y, width }: Box, kind: "fixed" | "crumbling" | "moving"): void {
  if (kind === "fixed") {
    shape(context, rounded(x, y, width, 22, 11), "#9a6a55", PEAT.line);
    shape(context, disc(x + width - 11, y + 11, 7), "#d9ae8a", "#6b4234");
    shape(context, `M${x + 8} ${y}h${width - 34}q2 12-10 9t-18 2-20-3H${x + 20}q-16 6-12-8Z`, PEAT.moss, "#1f6b5c");
    return;
  }
  const [face, rim] = kind === "moving" ? ["#7ff0a8", "#ff8fc0"] : ["#d9c27a", "#9a7a45"];
  shape(context, `M${x + 1} ${y + 3}l7 15H${x + width - 8}l7-15Z`, rim, PEAT.line);
  for (let rib = x + 18; rib < x + width - 10; rib += 15) stroke(context, `M${rib} ${y + 9}v8`, "rgb(31 18 51 / 0.4)");
  shape(context, rounded(x, y, width, 8, 4), face, PEAT.line);
  if (kind === "crumbling") stroke(context, `M${x + width / 2} ${y}l-5 7 7 4-4 7`, PEAT.line, 2.5);
}
