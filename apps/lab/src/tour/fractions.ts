import type { State } from "@core/fractions";
import type { Player } from "@core/tooling/browser/player";
import type { Route } from "./route.ts";

export const FRACTIONS: Route<State> = {
  path: "fractions/",
  cover: "mid-jump",
  homeCrop: { x: 0, y: 0, width: 1366, height: 768 },
  async walk(player: Player<State>, shoot: (name: string) => Promise<void>): Promise<void> {
    await player.wait(600);
    await shoot("start");
    await player.hold("ArrowRight", 1500);
    await player.wait(100);
    await shoot("aiming");
    await player.press("ArrowUp", 880);
    await shoot("right-answer");

    await player.wait(1200);
    await player.page.keyboard.down("ArrowRight");
    await player.wait(100);
    await player.press("ArrowUp", 250);
    await shoot("mid-jump");
    await player.wait(800);
    await player.press("ArrowUp", 330);
    await shoot("behind-the-hint");
    await player.page.keyboard.up("ArrowRight");
    await player.press("1", 230);
    await shoot("wrong-answer");

    await player.wait(600);
    await player.hold("ArrowRight", 5000);
    await shoot("the-pit");
    await player.hold("ArrowRight", 1050);
    await shoot("splash");
    await player.wait(1000);
    await player.press("p", 20);
    await shoot("paused");
    await player.press("p");

    await player.press("2", 1500);
    await player.press("3", 1500);
    await player.press("2", 1500);
    await shoot("fourth-hint");
    await player.press("1", 1500);
    await shoot("won");

    await player.press("r", 100);
    for (const key of ["1", "3", "1", "3"]) await player.press(key, 1400);
    await shoot("lost");

    await player.press("r", 100);
    await player.press("1", 600);
    await player.visit("");
    await player.wait(20);
    await shoot("unfinished-games");
  },
};
