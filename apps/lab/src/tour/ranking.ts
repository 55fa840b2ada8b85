import { finishedRun } from "@core/ranking/testing/runs";
import { withRanking } from "@core/ranking-protocol/page";
import type { Entry, Issued, Receipt } from "@core/ranking-protocol/replies";
import type { Player } from "@core/tooling/browser/player";
import type { Page } from "playwright-core";
import type { Route } from "./route.ts";

const DAY = "2026-12-26";
const NOON = "2026-12-26T15:00:00.000Z";
const ISSUED: Omit<Issued, "ticket"> = { seed: 0, rules: 1, issuedAt: NOON, expiresAt: "2026-12-27T15:00:00.000Z" };
const RECEIPT: Receipt = { id: 4, rank: 4, score: 10, best: 10 };
/** The widest name and a long score are among them. */
const TOP = { WWWWWWWWWWWW: 1_284_500, "Jiboia 204": 21_340, Conceição: 4210, Ana: 10, "<i>zé</i>": 5 };

/** Made-up replies, so that the pictures are the same every time. */
async function fakeLeaderboard(page: Page): Promise<void> {
  const scores = (watchable: boolean): Entry[] =>
    Object.entries(TOP).map(([name, score], index) => {
      const stage = Math.ceil(Math.sqrt(score) / 6);
      return {
        id: index + 1,
        rank: index + 1,
        name,
        score,
        stage,
        steps: 1,
        durationMs: 1,
        createdAt: NOON,
        watchable,
      };
    });
  let tickets = 0;
  await page.route("**/snake/", async (route) =>
    route.fulfill({ contentType: "text/html", body: withRanking(await (await route.fetch()).text(), "../api/") }),
  );
  await page.route("**/api/runs", (route) =>
    route.fulfill({
      json: { ...ISSUED, ticket: String(tickets++), day: route.request().postDataJSON().daily ? DAY : undefined },
    }),
  );
  await page.route("**/api/scores", (route) => route.fulfill({ json: RECEIPT }));
  await page.route("**/api/scores/*/*", (route) => {
    const url = route.request().url();
    // A Wi-Fi login page, since a request that fails outright counts as an error of the page.
    if (url.includes("classic")) return route.fulfill({ body: "Entre no Wi-Fi" });
    const day = url.includes("day=") ? DAY : undefined;
    return route.fulfill({ json: { day, scores: url.includes("levels") ? [] : scores(!day) } });
  });
  await page.route("**/api/replays/*", (route) => route.fulfill({ json: finishedRun({ seed: 7 }, 100) }));
}

/** The first apple of seed 0 is five cells to the right, and then down. */
async function eatAndCrash(player: Player): Promise<void> {
  await player.press("ArrowRight", 600);
  await player.press("ArrowDown", 3000);
}

export const SNAKE_RANKING: Route = {
  path: "snake/",
  visit: { ready: "#app[data-show]", context: { locale: "pt-BR" }, prepare: fakeLeaderboard },
  async walk(player: Player, shoot: (name: string) => Promise<void>): Promise<void> {
    const click = (name: string): Promise<void> => player.page.getByRole("button", { name }).first().click();
    const shootOnce = async (selector: string, name: string): Promise<void> => {
      await player.page.locator(selector).first().waitFor();
      await player.wait(50);
      await shoot(name);
    };
    await player.setRefreshRate(20);
    await shootOnce(".title", "title");
    await click("Ranking");
    await shootOnce(".place", "board");
    await click("WWW");
    await shootOnce(".playback", "watching");
    await click("Fechar");
    await click("Níveis");
    await shootOnce("text=Ninguém", "empty");
    await click("Clássico");
    await shootOnce("text=Tentar de novo", "not-answering");
    await click("Voltar");
    await click("Desafio do dia");
    await shootOnce(".invitation", "daily");
    await eatAndCrash(player);
    await shootOnce(".result", "offer");
    await click("Salvar no ranking");
    await player.page.getByRole("textbox").fill("Ana");
    await shoot("nickname");
    await click("Salvar");
    await shootOnce(".own", "placed");
    await click("Jogar de novo");
    await player.wait(100);
    await eatAndCrash(player);
    await shootOnce(".result", "save-as");
    for (const name of ["Mais…", "Enviar partida"]) await click(name);
    await shootOnce(".notice", "sharing");
    await click("Voltar");
    await click("Jogar de novo");
    await player.wait(100);
    await player.press("ArrowRight", 300);
    await player.press("p");
    await shoot("pause");
    await click("Menu");
    await shootOnce(".title", "continue");
  },
};
