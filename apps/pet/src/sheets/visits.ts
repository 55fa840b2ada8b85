import { type Age, createGame, tablesOf } from "@core/pet";
import { sheetOfPanels } from "../comic/sheet.ts";
import { buildOf } from "../lives/wardrobe.ts";
import { loadVisits } from "../places/visits/load.ts";
import { PLACES } from "../places/whereabouts.ts";

const NARROW = { x: -240, y: -320, width: 480, height: 378 };
const MOMENT = 1.1;

/** Every turn of everything that he does away from home, in the costume of the life that does it. */
export async function drawSheet(age: Age = "adult"): Promise<string[]> {
  const { actions } = tablesOf(createGame());
  const panels = PLACES.map(async (place) =>
    Object.entries((await loadVisits(place)).actions).flatMap(([action, visit]) => {
      const destiny = actions[action]?.needs?.anyOf?.[0]?.replace("destiny.", "");
      const setting = { place, hour: 14, weather: "clear", build: buildOf({ age, destiny }), focus: NARROW } as const;
      return visit.map((turn, index) => [`${action} ${index + 1}`, { ...setting, pose: turn(MOMENT) }] as const);
    }),
  );
  return sheetOfPanels({ columns: 3, width: NARROW.width, height: NARROW.height }, (await Promise.all(panels)).flat());
}
