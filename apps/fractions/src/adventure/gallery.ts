// A page with the level screen and nothing else, for the lab to photograph and play. It is no part of the site.
import { parseState } from "@core/fractions/adventure";
import { watchTouch } from "@core/shell/touch";
import { DuckPainter } from "../scene/duck.ts";
import { FONT } from "../scene/palette.ts";
import { loadSprites } from "../scene/sprites.ts";
import { LevelScreen } from "./level/level-screen.ts";

let screen: LevelScreen | undefined;

export async function show(state: unknown): Promise<void> {
  const [{ duck }] = await Promise.all([loadSprites(), document.fonts.load(`16px ${FONT}`)]);
  const ignore = (): void => undefined;
  watchTouch();
  screen ??= new LevelScreen(document.body.appendChild(document.createElement("main")), {
    stepped: ignore,
    ended: ignore,
    left: ignore,
    restarted: ignore,
  });
  await screen.begin(parseState(state), new DuckPainter(duck));
}
