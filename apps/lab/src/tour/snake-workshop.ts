import type { JourneyState } from "@core/snake";
import { type Course, solveCourse } from "@core/snake/course";
import type { Player } from "@core/tooling/browser/player";
import type { Route } from "./route.ts";

const KEYS = { up: "ArrowUp", right: "ArrowRight", down: "ArrowDown", left: "ArrowLeft" };

/** Plays the course that is waiting to start, by the solver's turns. `midway` is called once. */
async function clear(player: Player<JourneyState>, midway: () => Promise<void>): Promise<void> {
  let state = await player.state();
  const turns = solveCourse(state.course as Course, { seed: state.seed }) ?? [];
  for (const [steps, turn] of turns.entries()) {
    if (steps === 0 || turn !== state.snake.heading) await player.press(KEYS[turn]);
    for (; state.steps === steps; state = await player.state()) await player.wait(50);
    if (steps === 14) await midway();
  }
  await player.wait(1100);
}

export const SNAKE_WORKSHOP: Route<JourneyState> = {
  path: "snake/",
  visit: { ready: "#app[data-show]", context: { locale: "pt-BR" } },
  async walk(player: Player<JourneyState>, shoot: (name: string) => Promise<void>): Promise<void> {
    const { page } = player;
    const click = async (name: string, shows?: string): Promise<void> => {
      await page
        .getByRole("button", { name: new RegExp(`^(\\d+ )?${name}`) })
        .last()
        .click();
      if (shows) await page.waitForSelector(shows);
      await player.wait(70);
    };
    const draw = async (...corners: [number, number][]): Promise<void> => {
      const { x, y, width } = await player.boxOf(".overlay");
      for (const [index, [column, row]] of corners.entries()) {
        await page.mouse.move(x + ((column + 0.5) * width) / 16, y + ((row + 0.5) * width) / 16);
        if (index === 0) await page.mouse.down();
      }
      await page.mouse.up();
      await player.wait(70);
    };
    const solved = async (): Promise<void> => {
      await player.wait(400);
      await page.waitForSelector(".finding .good");
    };

    await player.setRefreshRate(20);
    await player.wait(70);
    await shoot("title");
    await click("Oficina", ".editor");
    await solved();
    await shoot("new");
    await click("Espelho");
    await draw([0, 8], [4, 8], [4, 5], [0, 5]);
    await click("Espelho");
    await draw([9, 18], [13, 18]);
    await draw([9, 20], [14, 20], [14, 18]);
    await click("Maçã");
    await draw([12, 19]);
    await shoot("problem");
    await click("Desfazer");
    await click("Serra");
    await draw([3, 10], [12, 10], [12, 13], [3, 13], [3, 10]);
    await click("Laser");
    await draw([0, 16]);
    await solved();
    await player.wait(1500);
    await shoot("laser");
    await click("Enviar", ".clear-first");
    await shoot("clear-first");
    await click("Jogar do começo", ".invitation");
    await clear(player, () => shoot("trying"));
    await shoot("cleared");
    await click("Enviar", ".nickname");
    await page.keyboard.type("Ana\n");
    await shoot("link");
    const link = await page.locator("input.link").inputValue();
    await click("Voltar");
    await click("Editar", ".editor");
    await click("Fases", ".film");
    await click("Nova");
    await click("Da Jornada", ".sample");
    await shoot("from-the-journey");
    await click("Usar");
    await click("Lava");
    await draw([1, 19]);
    await click("Torre");
    await draw([10, 2]);
    await player.wait(1000);
    await shoot("turret");
    await click("Fases", ".film");
    await shoot("stages");
    await click("Pronto");
    await click("Pista", ".course-card");
    await shoot("course");
    await click("Como texto");
    await shoot("text");
    await click("Voltar");
    await click("Voltar", ".drafts");
    await shoot("drafts");
    await click("Pistas", ".courses");
    await click("Pomar", ".invitation");
    await clear(player, () => shoot("orchard"));
    await shoot("medal");
    await click("Pistas", ".courses");
    await shoot("courses");
    await click("Peles", ".skins");
    await click("Céu");
    await shoot("skins");
    await player.visit(link);
    await page.waitForSelector(".invitation");
    await player.wait(70);
    await shoot("invitation");
    await player.press("ArrowUp", 4500);
    await shoot("race-result");
  },
};
