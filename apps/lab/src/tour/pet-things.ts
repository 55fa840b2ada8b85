import { createGame, type Input, parseState, type Spot, type State, step } from "@core/pet";
import type { Player } from "@core/tooling/browser/player";
import { click, keep, PET_VISIT } from "../pet/page.ts";
import type { Route } from "./route.ts";

const FURNISHED = {
  bookshelf: { x: 0, y: 0 },
  hammock: { x: 150, y: 0 },
  fern: { x: 0, y: 150 },
  "paddling-pool": { x: 250, y: 150 },
};
const AT_THE_DOOR = { fridge: { x: 360, y: 40 }, sofa: { x: 360, y: 150 } };

export const PET_THINGS: Route<State> = {
  path: "pet/",
  visit: PET_VISIT,
  async walk(player: Player<State>, shoot: (name: string) => Promise<void>): Promise<void> {
    const after = async (name: string, ms: number, ...buttons: string[]): Promise<void> => {
      await click(player, ...buttons);
      await player.wait(ms);
      await shoot(name);
    };
    const open = async (button: string): Promise<void> => {
      await click(player, button);
      await player.page.waitForSelector(".card");
    };
    await keep(player, owning(150, FURNISHED));
    await after("furnished", 300);
    await open("Venda");
    await after("hats", 100, "Capacete viking");
    await after("snacks", 100, "Comprar", "Lanches", "Feijoada");
    await after("too-dear", 100, "Móveis", "Computador");
    await after("arranging", 200, "Ventilador", "Comprar");
    await after("trying-it-out", 1500, "Pronto");
    await open("Venda");
    await after("full-room", 100, "Filtro de barro");

    await keep(player, owning(-12, FURNISHED, { action: "bath" }));
    await after("in-the-pool", 1200);
    await open("Venda");
    await after("in-debt", 100);
    await keep(player, owning(0, FURNISHED, { action: "bacon-soup", seconds: 5 * 3600 }));
    await after("dirt-behind-furniture", 300);
    await keep(player, owning(0, AT_THE_DOOR, { seconds: 5 * 3600 }));
    await after("caller-behind-furniture", 300);
  },
};

/** A newborn with this much money and this furniture, after some inputs. */
function owning(money: number, placed: Record<string, Spot>, ...inputs: Input[]): State {
  const born = createGame({ seed: 7 });
  const state = parseState({ ...born, story: { ...born.story, money, things: Object.keys(placed), placed } });
  return inputs.reduce((before, input) => step(before, input), state);
}
