import type { JourneyState } from "@core/snake";
import type { Player } from "@core/tooling/browser/player";
import type { Route } from "./route.ts";

type Snake = Player<JourneyState>;
type Shoot = (name: string) => Promise<void>;

const VISIT = { ready: "#app[data-show]" };
/** For stages 1 to 14, the room's step at which its element shows best. */
const BEST_STEPS = [6, 16, 16, 20, 18, 22, 44, 16, 20, 17, 16, 22, 19, 18];

/** Few frames make a long wait quick. The last moments are played in full, so that sparks and glides look right. */
async function waitUntil(player: Snake, isThere: (state: JourneyState) => boolean, stride = 70): Promise<void> {
  await player.setRefreshRate(15);
  for (let state = await player.state(); state.status === "playing" && !isThere(state); state = await player.state())
    await player.wait(stride);
  await player.setRefreshRate(60);
  await player.wait(34);
}

export const SNAKE_SCREENS: Route<JourneyState> = {
  path: "snake/",
  visit: { ...VISIT, context: { locale: "pt-BR" } },
  cover: "chaos",
  homeCrop: { x: 419, y: 264, width: 528, height: 297 },
  async walk(player: Snake, shoot: Shoot): Promise<void> {
    const click = (name: string): Promise<void> => player.page.getByRole("button", { name }).first().click();
    await waitUntil(player, ({ steps }) => steps > 20, 700);
    await shoot("title");
    await click("Mais");
    await shoot("more");
    await click("partida perfeita");
    await player.page.getByRole("slider").fill("14000");
    await player.wait(100);
    await shoot("perfect-game");
    await click("Fechar");
    await click("Como jogar");
    await player.page.waitForSelector(".help");
    await shoot("help");
    await player.page.locator(".snapshot").nth(9).scrollIntoViewIfNeeded();
    await shoot("help-elements");
    await click("Voltar");
    await click("Opções");
    await click("Botões");
    await shoot("options");
    await click("Voltar");
    await click("Mais");
    await click("Níveis");
    await player.wait(50);
    await shoot("levels-with-buttons");
    await player.press("ArrowUp", 300);
    await player.press("p");
    await shoot("pause");
    await click("Opções");
    await click("Deslizar");
    await click("Voltar");
    await click("Continuar");
    await player.wait(100);
    await shoot("countdown");
    await player.press("m");
    await shoot("sound-off");

    await player.visit("#challenge=1&score=90&mode=versus&difficulty=easy&seed=4&stage=1&rules=1");
    await player.wait(50);
    await shoot("challenge");
    await player.press("ArrowUp", 2500);
    await shoot("versus");
    await waitUntil(player, () => false, 700);
    await player.wait(1100);
    await shoot("result");
    await click("Mais…");
    await shoot("result-more");
    await click("Assistir");
    await player.wait(1500);
    await shoot("replay");
    await click("Fechar");
    for (const name of ["Mais…", "Enviar partida"]) await click(name);
    await player.page.waitForSelector(".sharing");
    await shoot("sharing");
    await player.visit("#run=1&steps=9");
    await player.wait(50);
    await shoot("broken-link");
    await click("Suas partidas");
    await click("Apagar");
    await shoot("kept-runs");

    await player.visit("?stage=17&seed=303&auto=1");
    await waitUntil(player, ({ stage, room }) => stage === 19 && room.portalOpen, 400);
    await waitUntil(player, ({ stage }) => stage === 20);
    await player.wait(60);
    await shoot("scroll");
    await waitUntil(player, ({ room }) => room.step >= 20);
    await shoot("chaos");
  },
};

export const SNAKE_STAGES: Route<JourneyState> = {
  path: "snake/",
  visit: VISIT,
  async walk(player: Snake, shoot: Shoot): Promise<void> {
    for (const [index, step] of BEST_STEPS.entries()) {
      await player.visit(`?stage=${index + 1}&seed=7&auto=1`);
      await waitUntil(player, ({ room }) => room.step >= step, 120);
      await shoot(`stage-${index + 1}`);
    }
    await player.visit("?stage=35&seed=2&auto=1");
    await waitUntil(player, ({ events, stage }) => stage > 40 || events.some(({ type }) => type === "cut"), 80);
    await player.wait(150);
    await shoot("severed-tail");
    await player.visit("?stage=2&seed=40&auto=1");
    await waitUntil(player, ({ snake, stage }) => stage > 4 || snake.ghostMs > 0, 250);
    await player.wait(500);
    await shoot("ghost");
  },
};
