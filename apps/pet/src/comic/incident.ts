import { type State, tablesOf } from "@core/pet";
import { type Drawing, flat, put } from "../art/drawing.ts";
import { bang } from "../art/signs.ts";
import { buildOf } from "../lives/wardrobe.ts";
import { confetti, DAZED, PROUD } from "../places/acting.ts";
import { FAR, timeOfDay } from "../places/place.ts";
import { stripe, times } from "../places/shapes.ts";
import { placeOf } from "../places/whereabouts.ts";
import { type Panel, paintPanel } from "./panel.ts";
import { loadStagings } from "./stagings/load.ts";
import type { Staging } from "./stagings/staging.ts";

type Luck = "good" | "bad";

const FOCUS = { x: -245, y: -322, width: 490, height: 356 };

/** For an incident that has no drawing, such as a modder's. */
const GENERAL: Record<Luck, Staging> = {
  good: { pose: { ...PROUD, y: -20 }, behind: confetti() },
  bad: { pose: { ...DAZED, seated: true }, behind: [put(bang, 0, -110, 4.4)] },
};

/** Rays that push the place into the background, so that the joke is seen first. */
function rays(luck: Luck, hour: number): Drawing {
  const veil = timeOfDay(hour) === "night" ? "#5a5a9c66" : "#fff8ea8c";
  const wedges = times(12, (index) =>
    put([flat(luck === "good" ? "#ffe45c38" : "#ff6a5524", "M0 0-120-900H120Z")], 0, -110, 1, (index * Math.PI) / 6),
  );
  return [flat(veil, stripe(-FAR, FAR)), ...wedges];
}

/** The outing that an incident belongs to, and how it went. */
function find(state: State, id: string): { place: string; luck: Luck } {
  for (const [action, { windows }] of Object.entries(tablesOf(state).outings))
    for (const { incidents } of Object.values(windows))
      for (const [other, { luck }] of Object.entries(incidents))
        if (other === id) return { place: placeOf(state, action), luck };
  return { place: "street", luck: "bad" };
}

/** The panel that tells one of his incidents, with him as he is in `state`. */
export function incidentPanel(state: State, id: string, hour: number): Promise<Panel> {
  const { place, luck } = find(state, id);
  return stagedIncident(id, luck, { place, hour, weather: state.weather, build: buildOf(state) });
}

/** The same with no state, as for a rabbit in the album. */
export async function stagedIncident(id: string, luck: Luck, setting: Panel): Promise<Panel> {
  const staging = new Map(Object.entries(await loadStagings(setting.place))).get(id) ?? GENERAL[luck];
  const panel = { ...setting, focus: FOCUS, ...staging };
  return { ...panel, behind: [...rays(luck, panel.hour), ...(panel.behind ?? [])] };
}

/** Paints it at the size that the canvas has on the page. */
export async function paintIncident(canvas: HTMLCanvasElement, state: State, id: string, hour: number): Promise<void> {
  const panel = await incidentPanel(state, id, hour);
  canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
  canvas.height = Math.round(canvas.clientHeight * devicePixelRatio);
  await paintPanel(canvas, panel);
}
