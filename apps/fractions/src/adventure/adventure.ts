// The archipelago's one entry. Import it on demand:
//
//   const { openAdventure } = await import("./adventure/adventure.ts");
//   await openAdventure({ leave });                  // the child's own map, as `islands-door.ts` opens it
//   await openAdventure({                            // a teacher's levels: all open, in order, whatever her profile
//     list: { id, title, levels: ["beach-2", "canyon-1"], child, done: ["ENTREGAR", showHandIn] },
//     report: ({ state, child, list }) => save(choicesOf(state)),   // after each attempt, and when a level is won
//     leave: closeAdventure,                         // she pressed the map's back button
//   });
//
// While it is open the five-question game is hidden, and neither steps, paints nor takes keys. It keeps the address
// that it was opened at, adds one history entry for a level, and closes when the address changes. Open the same list
// after a reload, and the child is back where she was. A list's stars and skills count on her own map too.

import { Flow } from "./flow.ts";
import { loadPlainSheet } from "./outfits/dress.ts";
import type { Visit } from "./visit.ts";

let flow: Flow | undefined;

export async function openAdventure(visit: Visit): Promise<void> {
  const address = location.href;
  await loadPlainSheet();
  if (location.href !== address) return;
  flow ??= new Flow();
  flow.open(visit);
}

/** Saves the level in progress, and shows the five-question game again. */
export function closeAdventure(): void {
  flow?.close();
}
