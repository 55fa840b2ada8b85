import type { Player, Visit } from "@core/tooling/browser/player";
import type { Visitor } from "../../site.ts";
import type { Game } from "../scenes/scene.ts";

/** 400 kbit/s each way, and two seconds before each answer starts. */
const SLOW_3G = { offline: false, latency: 2000, downloadThroughput: 50_000, uploadThroughput: 50_000 };

/** Seconds from asking for a game's page, with nothing cached, to the first frame of play. */
export function timeOpening(visitor: Visitor, game: Game): Promise<number> {
  let start = 0;
  const prepare: Visit["prepare"] = async (page) => {
    const session = await page.context().newCDPSession(page);
    await session.send("Network.enable");
    await session.send("Network.emulateNetworkConditions", SLOW_3G);
    start = performance.now();
  };
  return visitor(`${game.name}/`, { ...game.visit, device: game.phone, prepare }, async (player: Player) => {
    await game.start?.(player);
    await player.timeFrames(1, true);
    return (performance.now() - start) / 1000;
  });
}
