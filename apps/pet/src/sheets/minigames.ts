// Not part of the game: the lab runs this in a blank page, to put every minigame on one sheet.
import { contextOf } from "@core/shell/viewport";
import { buildOf, type Looks } from "../lives/wardrobe.ts";
import { DEMOS } from "../minigames/demos.ts";
import { STILL } from "../minigames/hand.ts";
import { Round } from "../minigames/round.ts";
import { SHOWS } from "../minigames/shows.ts";
import { areaFor, Stage } from "../minigames/stage.ts";
import { wordsAbout } from "../minigames/words/en.ts";
import { MINIGAMES, type MinigameId } from "../minigames/words/offers.ts";

const CELL = { width: 880, height: 480 };
const COLUMNS = 2;
/** Who plays each game, the step at which it is drawn, and whether by night. */
const MOMENTS: Record<MinigameId, readonly [looks: Looks, ticks: number, isNight: boolean]> = {
  market: [{ age: "child" }, 640, false],
  "walk-home": [{ age: "adult", destiny: "barfly" }, 410, true],
  scrub: [{ age: "baby" }, 420, false],
  samba: [{ age: "adult", destiny: "singer" }, 1150, true],
  penalties: [{ age: "teenager", story: { teen: "jock" } }, 108, false],
};

/** Draws the games with no word or name, and returns their names in order. */
export async function drawSheet(): Promise<string[]> {
  const [width, height] = [COLUMNS * CELL.width, Math.ceil(MINIGAMES.length / COLUMNS) * CELL.height];
  const sheet = contextOf(Object.assign(document.createElement("canvas"), { width, height }));
  for (const [index, id] of MINIGAMES.entries()) {
    const [looks, ticks, isNight] = MOMENTS[id];
    const cell = contextOf(Object.assign(document.createElement("canvas"), CELL));
    const nothing = (): void => undefined;
    const stage = new Stage(cell, buildOf(looks), isNight, { play: nothing, say: nothing });
    Object.assign(stage, { letter: nothing, burst: nothing, shake: nothing });
    const round = new Round((await SHOWS[id]()).show, { seed: 3, alcohol: 60 }, stage, wordsAbout("Pingo"));
    while (round.state.tick < ticks) {
      const { at, across = 0, press } = DEMOS[id].wish(round.state);
      round.step({ ...STILL, pointer: at, touch: at, across, pressed: press ? [press] : [] });
    }
    stage.frame(areaFor(CELL.width, CELL.height), 1, 1100, () => round.paint(1));
    const [x, y] = [(index % COLUMNS) * CELL.width, Math.floor(index / COLUMNS) * CELL.height];
    sheet.drawImage(cell.canvas, x, y);
    Object.assign(sheet, { fillStyle: "#fff" }).fillRect(x, y, 32, 36);
    Object.assign(sheet, { fillStyle: "#000", font: "24px sans-serif" }).fillText(String(index + 1), x + 9, y + 27);
  }
  document.body.replaceChildren(sheet.canvas);
  return [...MINIGAMES];
}
