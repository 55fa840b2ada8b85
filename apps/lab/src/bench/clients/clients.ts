import { join } from "node:path";
import { progress } from "../../report.ts";
import { type Visitor, withSite } from "../../site.ts";
import { checkouts } from "../checkouts.ts";
import { GAMES } from "../scenes/games.ts";
import type { Game } from "../scenes/scene.ts";
import type { Section } from "../section.ts";
import { timeScene } from "./frames.ts";
import { timeOpening } from "./opening.ts";
import { paceScene } from "./pace.ts";
import { type ClientResult, describe, missedTargets } from "./results.ts";
import { weigh } from "./weight.ts";

const NO_GPU = ["--disable-gpu"];

export const MEASURES = ["opening", "pace", "frames"] as const;

export interface ClientFlags {
  readonly frames: number;
  readonly game: readonly string[];
  readonly scene?: readonly string[];
  readonly measure: readonly (typeof MEASURES)[number][];
  readonly beside?: string;
}

export async function benchClients(flags: ClientFlags): Promise<Section> {
  const [, beside] = checkouts(flags.beside);
  const games = GAMES.filter(
    ({ name, scenes }) =>
      flags.game.includes(name) && scenes.some((scene) => flags.scene?.includes(scene.name) ?? true),
  );
  const results: ClientResult[] = [];
  const measureAll = async (own: Visitor, other?: Visitor): Promise<void> => {
    for (const game of games) results.push(await measure(game, flags, own, other));
  };
  await withSite(
    (own) =>
      beside ? withSite((other) => measureAll(own, other), NO_GPU, join(beside, "apps/site/dist")) : measureAll(own),
    NO_GPU,
  );
  return { results, lines: describe(results), overBudget: results.flatMap(missedTargets) };
}

async function measure(game: Game, flags: ClientFlags, own: Visitor, other?: Visitor): Promise<ClientResult> {
  const result: ClientResult = { game: game.name, weight: await weigh(own, `${game.name}/`), paces: [], screens: [] };
  if (flags.measure.includes("opening")) {
    progress(`opening ${game.name} on a slow connection`);
    result.openingSeconds = await timeOpening(own, game);
  }
  for (const scene of game.scenes.filter(({ name }) => flags.scene?.includes(name) ?? true)) {
    if (flags.measure.includes("pace")) {
      progress(`playing ${scene.name} on a slow phone`);
      result.paces.push({ scene: scene.name, ...(await paceScene(own, game, scene, flags.frames / 2)) });
    }
    // The other checkout may lack the rest, and timing them all would take too long.
    const isBusiest = scene === game.scenes[0];
    if (!flags.measure.includes("frames") || !(isBusiest || flags.scene)) continue;
    for (const device of ["desktop", game.phone] as const) {
      progress(`timing ${scene.name} on ${device}`);
      const sites = other && isBusiest ? [own, other] : [own];
      const [costs, beside] = await timeScene(sites, game, scene, device, flags.frames);
      if (costs) result.screens.push({ scene: scene.name, device, ...costs, beside });
    }
  }
  return result;
}
