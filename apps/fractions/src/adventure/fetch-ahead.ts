import { CATALOGUE } from "./catalogue.ts";
import { loadLook } from "./islands/islands.ts";
import { loadAllPainters } from "./mechanics/painters.ts";
import { loadPlainSheet } from "./outfits/dress.ts";

/**
 * Fetches now what these levels would fetch as each opens. Over plain HTTP no service worker keeps the game, so a
 * class could not otherwise go on to its next level while the network is down.
 */
export async function fetchAhead(levels: readonly string[]): Promise<void> {
  const looks = CATALOGUE.filter(({ id }) => levels.includes(id)).map(({ island }) => loadLook(island));
  // A level that then cannot open says so itself.
  await Promise.allSettled([...looks, loadAllPainters(), loadPlainSheet()]);
}
