import type { Player } from "@core/tooling/browser/player";
import { autoplayRun } from "../../snake/autoplay-run.ts";
import type { Frames, Game, Scene } from "./scene.ts";

/** A replay of the Journey, so that no bot's thinking is timed, from just before the scroll into a stage. */
function journey(name: string, seed: number, startStage: number, stage: number): Scene {
  const options = { mode: "journey", difficulty: "normal", rules: 1, seed, startStage } as const;
  let portalStep = 0;
  return {
    name,
    async setUp(player: Player): Promise<void> {
      const { steps, turns } = autoplayRun({ options, lastStage: stage + 2, maxSteps: 5000 }).replay;
      portalStep = autoplayRun({ options, lastStage: stage, maxSteps: 5000 }).steps;
      await player.visit(
        `#run=1&steps=${steps}&turns=${turns}&mode=journey&difficulty=normal&seed=${seed}&stage=${startStage}&rules=1`,
      );
    },
    async round({ page }: Player, frames: Frames): Promise<void> {
      await page.getByRole("slider").fill(String(portalStep - 3));
      await frames(400);
    },
  };
}

/** Four hard CPUs, their thinking included, with many apples in the arena that has every hazard, round after round. */
const MATCH: Scene = {
  name: "snake-match",
  async setUp({ page }: Player): Promise<void> {
    const press = (name: string): Promise<void> => page.getByRole("button", { name }).first().click();
    for (const name of ["Play together", "Previous arena", "Match settings", "Many", "Back"]) await press(name);
    for (let seat = 0; seat < 4; seat++) for (const name of ["+ CPU", "CPU · Normal"]) await press(name);
    await press("Start");
  },
  async round({ page }: Player, frames: Frames): Promise<void> {
    if (await page.isVisible(".result")) await page.keyboard.press("Enter");
    await frames(400);
  },
};

export const SNAKE_GAME: Game = {
  name: "snake",
  phone: "phone-portrait",
  visit: { ready: "#app[data-show]" },
  async start({ page }: Player): Promise<void> {
    await page.keyboard.press("Enter");
    await page.waitForSelector("#app[data-show=run]");
  },
  // With seed 92, stage 40 is a CAOS of blackout, blinkers and beetles: the dearest elements to paint.
  // With seed 1, stage 25 has lava, ice and the spectre.
  scenes: [journey("snake", 92, 33, 40), journey("snake-25", 1, 18, 25), MATCH],
};
