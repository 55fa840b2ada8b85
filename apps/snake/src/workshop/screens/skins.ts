import { html } from "@core/shell/dom";
import { contextOf } from "@core/shell/viewport";
import { button, dialog } from "@core/shell/widgets";
import { createGame, type Snake } from "@core/snake";
import type { Medal } from "@core/snake/course";
import { paintSnake } from "../../scene/snake.ts";
import { icon } from "../../screens/widgets.ts";
import { dress, OUTFITS, SKIN_IDS, type SkinId } from "../../skins/outfits.ts";
import type { Workshop } from "../context.ts";

/** So many medals of a metal or better, or a stage of the Journey reached at any difficulty. */
type Feat = readonly [kind: Medal | "stage", count: number];

const FEATS: Record<SkinId, Feat> = {
  garden: ["bronze", 0],
  sky: ["bronze", 1],
  bee: ["stage", 5],
  berry: ["bronze", 5],
  zebra: ["stage", 10],
  candy: ["silver", 8],
  circuit: ["stage", 15],
  dragon: ["gold", 8],
  galaxy: ["stage", 25],
  rainbow: ["bronze", 20],
  royal: ["gold", 20],
};

const PIXELS_PER_CELL = 44;
const PORTRAIT = { width: 6, height: 3 };

function progressOf({ medals, app }: Workshop, [kind]: Feat): number {
  if (kind !== "stage") return medals.count(kind);
  return app.saves.furthestStage;
}

export function unlockedSkins(workshop: Workshop): SkinId[] {
  return SKIN_IDS.filter((id) => progressOf(workshop, FEATS[id]) >= FEATS[id][1]);
}

export function skinsScreen(workshop: Workshop, back: () => void): HTMLElement {
  const { words, app } = workshop;
  const { saves, display } = app;
  const unlocked = unlockedSkins(workshop);
  const tile = (id: SkinId): HTMLElement => {
    const [kind, count] = FEATS[id];
    const isOpen = unlocked.includes(id);
    const wear = (): void => {
      if (!isOpen) return;
      saves.wear(id);
      dress(display.scene, id);
    };
    const need = html("small", "", words.feats[kind](count));
    const soFar = html("small", "", icon("lock"), `${progressOf(workshop, FEATS[id])}/${count}`);
    const name = html("b", "", OUTFITS[id].names[words.tag === "en" ? "en" : "pt"]);
    const element = button("", wear, portrait(id), name, " ", ...(isOpen ? [] : [need, " ", soFar]));
    element.setAttribute("aria-pressed", String(id === (saves.skin || "garden")));
    element.setAttribute("aria-disabled", String(!isOpen));
    return element;
  };
  return dialog(
    "skins",
    saves.words.skins[0],
    html("div", "scroll gallery", ...SKIN_IDS.map(tile)),
    html("div", "buttons", button("", back, saves.words.back)),
  );
}

function portrait(id: SkinId): HTMLCanvasElement {
  const size = { width: PORTRAIT.width * PIXELS_PER_CELL, height: PORTRAIT.height * PIXELS_PER_CELL };
  const canvas = Object.assign(html("canvas", "skin-portrait"), size);
  const context = contextOf(canvas);
  const state = { ...createGame({ mode: "classic" }), items: [] };
  const { width } = state.board;
  const body: Snake["body"] = [4, 3, 2, width + 2, width + 1, width];
  const snake: Snake = { ...state.snake, body, heading: "right" };
  context.setTransform(PIXELS_PER_CELL, 0, 0, PIXELS_PER_CELL, PIXELS_PER_CELL / 2, PIXELS_PER_CELL / 2);
  const frame = { context, viewport: { context, scale: PIXELS_PER_CELL }, state, progress: 1, seconds: 1 };
  paintSnake(frame, { snake, before: snake, meals: [], dead: false, ...OUTFITS[id] });
  return canvas;
}
