import { readFileSync } from "node:fs";
import { advance, type State } from "@core/pet";
import type { Player } from "@core/tooling/browser/player";
import { CARERS } from "../pet/carers.ts";
import { Home } from "../pet/home.ts";
import { click, keep, PET_VISIT } from "../pet/page.ts";
import type { Route } from "./route.ts";

const ROOT = new URL("../../../../", import.meta.url);

export const PET_ALBUM: Route<State> = {
  path: "pet/",
  visit: PET_VISIT,
  async walk(player: Player<State>, shoot: (name: string) => Promise<void>): Promise<void> {
    const { page } = player;
    const after = async (name: string, selector: string, ...buttons: string[]): Promise<void> => {
      await click(player, ...buttons);
      await page.waitForSelector(selector);
      await page.waitForLoadState("networkidle");
      await player.wait(200);
      await shoot(name);
    };
    const scrolled = async (name: string, share: number): Promise<void> => {
      await page
        .locator(".page > .scroll")
        .evaluate((box, to) => box.scrollTo(0, to * (box.scrollHeight - box.clientHeight)), share);
      await shoot(name);
    };
    const open = async (path: string): Promise<void> => {
      const chooser = page.waitForEvent("filechooser");
      await click(player, "Importar");
      await (await chooser).setFiles({
        name: "pingo.json",
        mimeType: "application/json",
        buffer: readFileSync(new URL(path, ROOT)),
      });
    };
    await player.setRefreshRate(20);
    await after("no-graves", ".album", "Sou adulto", "Álbum");
    await click(player, "Voltar");
    await open("docs/examples/pet-mod.json");
    await after("mod", "text=Karaokê");

    const home = new Home(7);
    advance(home.state, { buy: "party-hat", wear: "party-hat" });
    CARERS.sensible(home);
    await keep(player, home.state);
    await after("obituary", ".obituary");
    await scrolled("obituary-middle", 0.5);
    await scrolled("obituary-end", 1);
    await click(player, "Adotar Pingo II");
    await player.wait(200);
    await after("heir", ".medal");

    await click(player, "Opções");
    await open("fixtures/pet/v2/save-file-3.json");
    await after("importing", "text=Trazer só o álbum");
    await after("graves", ".cemetery", "Trazer só o álbum");
    await after("endings", ".endings", "Finais");
    await scrolled("endings-end", 1);
    await after("achievements", ".achievements", "Conquistas");
    await scrolled("achievements-end", 1);
    await click(player, "Túmulos");
    await page.locator(".stone").nth(3).click();
    await after("grave", ".grave");
    await scrolled("grave-end", 1);
    await after("removing", "text=Remover este", "Remover");
  },
};
