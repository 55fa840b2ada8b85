import { builtInTables, createGame, parseState, step } from "@core/pet";
import type { Player } from "@core/tooling/browser/player";
import { click, edited, keep, PET_VISIT } from "../pet/page.ts";
import { autoplayRun } from "../snake/autoplay-run.ts";
import type { BusyScene } from "./frames.ts";

/** A whole game with an answer as soon as one is allowed, so that two bursts of sparks are always in the air. */
export const FRACTIONS: BusyScene = {
  path: "fractions/",
  phone: "phone-landscape",
  async round({ page: { keyboard } }: Player, frames: (count: number) => Promise<void>): Promise<void> {
    await keyboard.down("ArrowRight");
    for (const key of ["1", "1", "2", "3", "3", "2", "1", "r"]) {
      await keyboard.press(key);
      await keyboard.press("ArrowUp");
      await frames(32);
    }
  },
};

/** With this seed, stage 40 is a CAOS of blackout, blinkers and beetles: the dearest elements to paint. */
const SNAKE_RUN = { mode: "journey", difficulty: "normal", seed: 92, startStage: 33 } as const;
const BUSIEST_STAGE = 40;
const stepsTo = (lastStage: number): number => autoplayRun({ options: SNAKE_RUN, lastStage, maxSteps: 5000 }).steps;
let portalStep = 0;

/** A replay, so that no bot's thinking is timed, from just before the scroll into that stage. */
const SNAKE: BusyScene = {
  path: "snake/",
  phone: "phone-portrait",
  ready: "#app[data-show]",
  async setUp(player: Player): Promise<void> {
    const { steps, turns } = autoplayRun({ options: SNAKE_RUN, lastStage: BUSIEST_STAGE + 2, maxSteps: 5000 }).replay;
    const { mode, difficulty, seed, startStage } = SNAKE_RUN;
    portalStep = stepsTo(BUSIEST_STAGE);
    await player.visit(
      `#run=1&steps=${steps}&turns=${turns}&mode=${mode}&difficulty=${difficulty}&seed=${seed}&stage=${startStage}&rules=1`,
    );
  },
  async round({ page }: Player, frames: (count: number) => Promise<void>): Promise<void> {
    await page.getByRole("slider").fill(String(portalStep - 3));
    await frames(400);
  },
};

/** Four hard CPUs, their thinking included, with many apples in the arena that has every hazard, round after round. */
const SNAKE_MATCH: BusyScene = {
  path: "snake/",
  phone: "phone-portrait",
  ready: "#app[data-show]",
  async setUp({ page }: Player): Promise<void> {
    const press = (name: string): Promise<void> => page.getByRole("button", { name }).first().click();
    for (const name of ["Play together", "Previous arena", "Match settings", "Many", "Back"]) await press(name);
    for (let seat = 0; seat < 4; seat++) for (const name of ["+ CPU", "CPU · Normal"]) await press(name);
    await press("Start");
  },
  async round({ page }: Player, frames: (count: number) => Promise<void>): Promise<void> {
    if (await page.isVisible(".result")) await page.keyboard.press("Enter");
    await frames(400);
  },
};

/** Party after party, the busiest action, in a storm, with a stinking host and as much dirt as the floor holds. */
const PET: BusyScene = {
  path: "pet/",
  phone: "phone-portrait",
  ready: PET_VISIT.ready,
  async setUp(player: Player): Promise<void> {
    const dirt = Array.from({ length: 100 }, (_, index) => ({
      kind: "dropping",
      x: (index * 97) % 361,
      y: (index * 53) % 151,
    }));
    // By these tables neither drink nor sickness stops the parties, and the storm lasts.
    const usual = builtInTables();
    const party = {
      menu: "social",
      seconds: 3600,
      changes: { mood: 80, social: 60, hygiene: -60, health: 20 },
    } as const;
    const tables = {
      ...usual,
      actions: { ...usual.actions, party },
      conditions: {},
      life: { ...usual.life, weatherMinutes: 1440 },
    };
    const filthy = edited(parseState({ ...createGame({ tables }), dirt }), { hygiene: -20 });
    await keep(player, step(filthy, { weather: "storm" }));
  },
  async round(player: Player, frames: (count: number) => Promise<void>): Promise<void> {
    await click(player, "Social", "Festa");
    await frames(620);
  },
};

export const SCENES: Record<string, BusyScene> = {
  fractions: FRACTIONS,
  snake: SNAKE,
  "snake-match": SNAKE_MATCH,
  pet: PET,
};
