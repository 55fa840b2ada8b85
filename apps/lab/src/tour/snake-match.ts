import { ARENAS, type State } from "@core/snake/match";
import type { Player } from "@core/tooling/browser/player";
import type { Route } from "./route.ts";

export const SNAKE_MATCH: Route<State> = {
  path: "snake/",
  visit: { ready: "#app[data-show]", context: { locale: "pt-BR" } },
  async walk(player: Player<State>, shoot: (name: string) => Promise<void>): Promise<void> {
    const { page } = player;
    const click = (name: string): Promise<void> => page.getByRole("button", { name }).first().click();
    const waitUntil = async (isThere: (state: State) => boolean): Promise<void> => {
      await player.setRefreshRate(15);
      while (!isThere(await player.state())) await player.wait(200);
      await player.setRefreshRate(60);
    };
    await click("Jogar junto");
    await page.waitForSelector(".lobby");
    await player.wait(50);
    await shoot("empty-lobby");
    await click("Regras do duelo");
    await click("1");
    await shoot("settings");
    await click("Voltar");
    for (const slot of [0, 1]) {
      const join = `.seat[data-slot="${slot}"] .join`;
      if (await page.locator("html[data-touch]").count()) await player.fingers.tap(await player.centreOf(join));
      else await page.click(join);
    }
    for (const _ of [2, 3]) await click("+ CPU");
    for (const arena of ARENAS) {
      await click("Próxima arena");
      await player.wait(50);
      await shoot(arena);
    }
    await click("Começar");
    await player.wait(700);
    await shoot("countdown");
    await waitUntil(({ roundSteps, roundOver }) => roundSteps > 70 || roundOver);
    await shoot("round");
    await waitUntil(({ border, roundOver }) => border > 0 || roundOver);
    await shoot("border");
    await waitUntil(({ roundOver }) => roundOver);
    await player.wait(1800);
    await shoot("crash");
    await player.setRefreshRate(15);
    while (!(await page.isVisible(".result"))) await player.wait(1000);
    await shoot("result");
    await click("Assistir");
    await player.wait(2500);
    await shoot("replay");
    await click("Fechar");
    await click("Trocar jogadores");
    await click("Seus duelos");
    await shoot("kept-matches");
  },
};
