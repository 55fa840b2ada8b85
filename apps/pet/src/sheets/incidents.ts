import { AGES, type Age, createGame, tablesOf } from "@core/pet";
import { incidentPanel } from "../comic/incident.ts";
import { sheetOfPanels } from "../comic/sheet.ts";

/** Every incident, two hours into its window. */
export async function drawSheet(only?: Age): Promise<string[]> {
  const state = createGame();
  const incidents = Object.entries(tablesOf(state).outings).flatMap(([outing, { windows }]) =>
    Object.values(windows).flatMap(({ from, incidents }) =>
      Object.keys(incidents).map((id) => ({ outing, id, hour: Number.parseInt(from, 10) + 2 })),
    ),
  );
  const panels = incidents.map(async ({ outing, id, hour }, index) => {
    const age = only ?? (outing === "bar" ? "adult" : (AGES[index % AGES.length] ?? "adult"));
    return [id, await incidentPanel({ ...state, age, weather: "clear" }, id, hour)] as const;
  });
  return sheetOfPanels({ columns: 3, width: 480, height: 350 }, await Promise.all(panels));
}
