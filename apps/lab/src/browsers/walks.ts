// Each page's main screens, reached by real keys and clicks. The tests check them, and `lab browsers` photographs them.
import { readFileSync } from "node:fs";
import type { State } from "@core/fractions";
import { answerKey } from "@core/fractions-client/browser/driver";
import { createGame, type State as Rabbit, step } from "@core/pet";
import type { DrivenPage } from "@core/tooling/browser/drivers/driven-page";

/** `stop` is called on each screen, with its name. */
export type Walk = (page: DrivenPage, stop: (screen: string) => Promise<void>) => Promise<void>;

const LINKS = new URL("../../../../fixtures/fractions/v1/links.json", import.meta.url);
const ISLAND = "#game:not([hidden])";

const home: Walk = async (page, stop) => {
  await page.open("", "main");
  await stop("home");
};

const fractions: Walk = async (page, stop) => {
  const answer = async (off: number): Promise<void> => page.press(answerKey(await page.state<State>(), off), 1500);
  await page.open("fractions/", ISLAND);
  await stop("start");
  await page.hold("ArrowRight", 1500);
  await page.press("ArrowUp", 2000);
  await stop("right-answer");
  await answer(1);
  await stop("wrong-answer");
  await page.press("p");
  await stop("paused");
  await page.press("p");
  for (let left = 4; left > 0; left--) await answer(0);
  await stop("won");
  await page.click("Treinar mais");
  await page.waitFor("dialog[open]");
  await stop("practice");
  await page.click("Relatório");
  await stop("report");
  await page.open(`fractions/${JSON.parse(readFileSync(LINKS, "utf8")).pack}`, ISLAND);
  await stop("lesson");
  await page.click("Treino, perguntas", "Minhas perguntas");
  await stop("editor");
};

const snake: Walk = async (page, stop) => {
  await page.open("snake/", "#app[data-show]");
  await stop("title");
  await page.click("Opções");
  await stop("options");
  await page.press("Escape");
  await page.click("Como jogar");
  await page.waitFor(".help");
  await stop("help");
  await page.press("Escape");
  await page.click("Mais modos", "Níveis");
  await page.press("ArrowUp", 400);
  await page.press("ArrowLeft", 400);
  await stop("run");
  await page.press("p");
  await stop("paused");
  await page.press("p", 6000);
  await stop("result");
  await page.click("Mais…", "Assistir");
  await stop("replay");
  await page.open("snake/?stage=35&seed=2&auto=1", "#app[data-show]");
  await stop("journey");
};

const pet: Walk = async (page, stop) => {
  await page.open("pet/", "#app[data-card]");
  await stop("notice");
  await page.click("Sou adulto");
  // The rest of the game, and then the words of his story, come on demand. No game time may pass while they do.
  await page.waitFor("#buttons button");
  await stop("adoption");
  await page.click("Adotar", "Ficha");
  await page.waitFor(".story .scroll h2");
  await page.press("Escape");
  await page.wait(4000);
  await page.click("Comida");
  await stop("food");
  await page.press("Tab");
  await page.press("Enter");
  await stop("eating");
  await page.wait(4000);
  await page.click("Ficha");
  await stop("record");
  await page.press("Escape");
  await page.click("Opções");
  await stop("options");
};

async function moveIn(page: DrivenPage, state: Rabbit, ready: string): Promise<void> {
  const settings = { noticeSeen: true, sound: true, language: "pt", realWeather: false };
  const life = { owner: "the lab", pet: { state: { ...state, events: [] }, clock: { pace: "story" } } };
  await page.store({
    "fliperama.pet.settings": { version: 1, data: settings },
    "fliperama.pet.life": { version: 1, data: life },
  });
  await page.open("pet/", ready);
}

const petLife: Walk = async (page, stop) => {
  await moveIn(page, createGame({ seed: 7 }), ".to-shop");
  await page.clickToOpen("Venda", ".shop");
  await page.click("Móveis", "Samambaia");
  await stop("shop");
  await page.click("Comprar");
  await page.drag("Samambaia", { x: 60, y: 50 });
  await stop("arranging");
  await page.click("Pronto", "Higiene", "Banho");
  await page.clickToOpen("Esfregar", ".minigame");
  // No stop here: a minigame's remarks are picked at random.
  await page.clickToOpen("Bora", ".minigame .play:not([inert])");

  await moveIn(page, step(createGame({ seed: 7, heirloom: "sofa" }), { seconds: 9e5 }), ".obituary");
  await stop("obituary");
  await page.click("Álbum", "Conquistas");
  await stop("achievements");
  await page.click("Voltar", "Adotar Pingo II");
  await stop("heir");
};

export const WALKS = { home, fractions, snake, pet, "pet-life": petLife } satisfies Record<string, Walk>;
