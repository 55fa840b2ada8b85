import { type Drawing, flat, put } from "../art/drawing.ts";
import { bang } from "../art/signs.ts";
import { confetti, DAZED, PROUD } from "../places/acting.ts";
import { FAR, timeOfDay } from "../places/place.ts";
import { stripe, times } from "../places/shapes.ts";
import type { Panel } from "./panel.ts";
import { loadStagings } from "./stagings/load.ts";
import type { Staging } from "./stagings/staging.ts";

export type Luck = "good" | "bad";

/** Where and when it happened, and how he looked. */
export type Setting = Required<Pick<Panel, "place" | "hour" | "weather" | "build">>;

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

/** The panel that tells an incident. */
export async function incidentPanel(id: string, luck: Luck, setting: Setting): Promise<Panel> {
  const stagings = new Map(Object.entries(await loadStagings(setting.place)));
  const panel = { ...setting, ...(stagings.get(id) ?? GENERAL[luck]), focus: FOCUS };
  return { ...panel, behind: [...rays(luck, panel.hour), ...(panel.behind ?? [])] };
}
