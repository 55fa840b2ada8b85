// Loaded on demand.
import { randomSeed } from "@core/shell/seed";
import { StageGenerator } from "@core/snake";
import { NEWEST_RULES } from "../newest-rules.ts";
import { practiceScreen } from "../screens/practice.ts";
import { practicePlan } from "./plan.ts";
import type { App } from "./show.ts";

const PAGE_STAGES = 12;

/** Offers every stage that the Journey has been taken to at any difficulty, on a new seed. It opens at the furthest. */
export function showPractice({ saves, display, play }: App, back: () => void): void {
  const furthest = saves.furthestStage;
  const seed = randomSeed();
  const generator = new StageGenerator(seed);
  const lastPage = Math.floor((furthest - 1) / PAGE_STAGES);
  let page = lastPage;
  const turn = (by: number) => (): void => {
    page += by;
    display.menus.redraw();
    // The pages have different numbers of buttons, so the focus would not stay by itself.
    document.querySelector<HTMLElement>(by < 0 ? ".practice .to-left" : ".practice .to-right")?.focus();
  };
  const draw = (): HTMLElement => {
    const stages = Array.from({ length: PAGE_STAGES }, (_, index) => generator.stage(page * PAGE_STAGES + index + 1));
    return practiceScreen(saves.words, stages, furthest, {
      play: (stage) => play(practicePlan({ seed, stage, difficulty: saves.settings.difficulty, rules: NEWEST_RULES })),
      earlier: page > 0 ? turn(-1) : undefined,
      later: page < lastPage ? turn(1) : undefined,
      back,
    });
  };
  display.menus.open(draw, back);
}
