// Loaded on demand: the looks that the player's snake can wear. None is orange, which is the rival's.
import { disc } from "@core/shell/brush";
import { SKINS, shape, stroke } from "../scene/palette.ts";
import { along, type Pattern } from "../scene/pattern.ts";
import type { Scene } from "../scene/scene.ts";
import { GIRTH, type Outfit } from "../scene/snake.ts";

export const SKIN_IDS = [
  ...["garden", "sky", "bee", "berry", "zebra", "candy"],
  ...["circuit", "dragon", "galaxy", "rainbow", "royal"],
] as const;
export type SkinId = (typeof SKIN_IDS)[number];

const HALF = GIRTH / 2;
const STAR = "M0-.2.05-.05.2 0 .05.05 0 .2-.05.05-.2 0-.05-.05Z";

function filled(every: number, motif: string): Pattern {
  return along((context, mark) => shape(context, motif, mark), every);
}

function drawn(every: number, motif: string, width: number): Pattern {
  return along((context, mark) => stroke(context, motif, mark, width), every);
}

function outfit(en: string, pt: string, [body = "", light = "", mark = ""]: string[], pattern: Pattern): Named {
  return { names: { en, pt }, skin: { body, light, mark, fierce: false }, pattern };
}

interface Named extends Outfit {
  readonly names: Readonly<Record<"en" | "pt", string>>;
}

export const OUTFITS: Record<SkinId, Named> = {
  garden: { names: { en: "Garden", pt: "Jardim" }, skin: SKINS.player },
  sky: outfit("Sky", "Céu", ["#3fb6f5", "#9be0ff", "#f6f9ff"], drawn(0.7, "M.1-.2-.1 0 .1.2", 0.1)),
  bee: outfit("Bee", "Abelha", ["#ffd92e", "#fff08a", "#26201a"], filled(0.7, `M-.15-${HALF}h.3v${GIRTH}h-.3Z`)),
  berry: outfit(
    "Berry",
    "Amora",
    ["#d1459b", "#f58bcd", "#ffe9a8"],
    along((context, mark, count) => shape(context, disc(0, count % 2 ? 0.16 : -0.16, 0.075), mark), 0.45, 2),
  ),
  zebra: outfit(
    "Zebra",
    "Zebra",
    ["#e9edf5", "#ffffff", "#1b2030"],
    filled(0.62, `M.05-${HALF}h.2L.1.14ZM-.28 ${HALF}h.22L-.2-.14Z`),
  ),
  candy: outfit("Candy", "Pirulito", ["#fff3f6", "#ffffff", "#f0365b"], filled(0.6, `M0-${HALF}h.26L0 ${HALF}h-.26Z`)),
  circuit: outfit(
    "Circuit",
    "Circuito",
    ["#14907f", "#2bb8a2", "#c8ffe6"],
    drawn(1, "M.42.14H.1L-.1-.14h-.14M-.32-.14a.04.04 0 1 0 0 .01", 0.07),
  ),
  dragon: outfit("Dragon", "Dragão", ["#c2263c", "#ee5a5f", "#ffd23f"], filled(0.5, "M-.2-.2Q-.1 0-.2.2L.26 0Z")),
  galaxy: outfit(
    "Galaxy",
    "Galáxia",
    ["#5a43d6", "#8f78ff", "#ffffff"],
    along(
      (context, mark, count) => {
        context.translate(0, [0.1, -0.14, 0][count % 3] ?? 0);
        shape(context, count % 2 ? disc(0, 0, 0.05) : STAR, mark);
      },
      0.6,
      6,
    ),
  ),
  rainbow: outfit(
    "Rainbow",
    "Arco-íris",
    ["#f6f9ff", "#ffffff", "#ffffff"],
    along((context, _, count) => shape(context, disc(0, 0, HALF), `hsl(${(count * 360) / 14} 90% 62%)`), 0.34, 14),
  ),
  royal: outfit(
    "Royal",
    "Realeza",
    ["#e8b921", "#fff0a0", "#7a2bd0"],
    filled(0.9, "M.16-.22h-.34L-.02-.11-.24 0-.02.11-.18.22h.34Z"),
  ),
};

/** A name from a later release is worn as the usual skin. */
export function dress(scene: Scene, name: string): void {
  scene.outfit = OUTFITS[SKIN_IDS.find((id) => id === name) ?? "garden"];
}
