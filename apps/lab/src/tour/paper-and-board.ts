import type { Player } from "@core/tooling/browser/player";
import type { Route } from "./route.ts";

export const PAPER_AND_BOARD: Route = {
  path: "fractions/",
  async walk(player: Player, shoot: (name: string) => Promise<void>): Promise<void> {
    const { page } = player;
    const click = async (...names: (string | RegExp)[]): Promise<void> => {
      for (const name of names) await page.getByRole("button", { name }).last().click();
      await player.finishAnimations();
    };
    await click("Treino, perguntas", "Abrir o quadro");
    await page.waitForSelector(".bd-shaded");
    await shoot("bars");
    await click("Aumentar o numerador", "Sobrepor", "Revelar o sinal", "Decimal", "Porcentagem");
    await shoot("laid-over");
    await click("Sobrepor", "Pizzas", "Aumentar o numerador", "Aumentar o numerador", "Esconder");
    await shoot("pies");
    await click("Mostrar", /^Reta/, "Sobrepor");
    await shoot("line");
    await click("Sobrepor", "Barra e reta", "Igualar partes");
    await shoot("bar-and-line");

    await click("Fechar", "Enviar para a turma", "Imprimir folhas");
    await page.waitForSelector(".ws-frame");
    await shoot("worksheets");
    await page.getByLabel("Gabarito com explicações").check();
    await page.locator(".ws-frame").last().scrollIntoViewIfNeeded();
    await shoot("key");
  },
};
