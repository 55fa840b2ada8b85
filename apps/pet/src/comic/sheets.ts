// Not part of the game: the lab runs this in a blank page, to put panels on numbered sheets.

import { AGES, WEATHERS } from "@core/pet";
import { contextOf } from "@core/shell/viewport";
import { BUILDS } from "../rabbit/builds.ts";
import { incidentPanel } from "./incident.ts";
import { type Panel, paintPanel } from "./panel.ts";
import { loadStagings } from "./stagings/load.ts";

type Entry = readonly [name: string, panel: Panel];

const PLACES = ["school", "park", "street", "bar"];
const HOURS = [9, 14, 18, 21];
const WHOLE = { x: -420, y: -372, width: 840, height: 430 };

export function drawPlaces(): Promise<string[]> {
  const entries = PLACES.flatMap((place) =>
    [
      ...HOURS.map((hour) => ({ hour, weather: "clear" as const })),
      ...WEATHERS.filter((weather) => weather !== "clear").map((weather) => ({ hour: 14, weather })),
    ].map(({ hour, weather }): Entry => [`${place} at ${hour}:00, ${weather}`, { place, hour, weather, focus: WHOLE }]),
  );
  return drawSheet(entries, 2, WHOLE.width, WHOLE.height);
}

export async function drawIncidents(): Promise<string[]> {
  const entries: Entry[] = [];
  for (const place of PLACES) {
    const ids = Object.keys(await loadStagings(place));
    for (const [i, id] of ids.entries())
      entries.push([
        id,
        await incidentPanel(id, i % 2 ? "good" : "bad", {
          place,
          hour: [9, 14, place == "school" ? 18 : 20][Math.min(2, Math.floor(i / Math.floor(ids.length / 3)))] ?? 9,
          weather: "clear",
          build: BUILDS[place == "bar" ? "adult" : (AGES[(i % (place == "school" ? 2 : 4)) + 1] ?? "adult")],
        }),
      ]);
  }
  return drawSheet(entries, 3, 480, 340);
}

async function drawSheet(entries: readonly Entry[], columns: number, width: number, height: number): Promise<string[]> {
  const sized = (size: { width: number; height: number }): HTMLCanvasElement =>
    Object.assign(document.createElement("canvas"), size);
  const sheet = sized({ width: columns * width, height: Math.ceil(entries.length / columns) * height });
  const [cell, context] = [sized({ width: width - 4, height: height - 4 }), contextOf(sheet)];
  context.font = "20px sans-serif";
  for (const [index, [, panel]] of entries.entries()) {
    const [x, y] = [(index % columns) * width, Math.floor(index / columns) * height];
    await paintPanel(cell, panel);
    context.drawImage(cell, x + 2, y + 2);
    context.clearRect(x, y, 42, 26);
    context.fillText(String(index + 1), x + 4, y + 20);
  }
  document.body.replaceChildren(sheet);
  return entries.map(([name]) => name);
}
