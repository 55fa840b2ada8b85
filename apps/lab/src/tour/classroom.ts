import { readFileSync } from "node:fs";
import type { State } from "@core/fractions";
import { answerKey } from "@core/fractions-client/browser/driver";
import type { Player } from "@core/tooling/browser/player";
import type { Route } from "./route.ts";

const PACK = new URL("../../../../fixtures/fractions/v1/pack.csv", import.meta.url);
/** The longest of everything, and a fraction that a spreadsheet made a date. */
const AWKWARD = `${"Se 3/4 de uma turma muito grande foram ao passeio, ".repeat(4).slice(0, 199)}?`;
const PASTED = `${readFileSync(PACK, "utf8").replace("2/8,", "02/ago,")}"${AWKWARD}",a metade da turma inteira,1 1/2 turma e mais 2/3,WWWWWWWWWWWWWWWWWWWWWWWW,B,"${AWKWARD}"`;
/** Unknown headings, keys that may be positions, and dates that may be either way round. */
const UNCLEAR = "Texto;X;Y;Z;Chave\nQuanto é a metade de 4?;1;3;2;3\nQuanto é 1/3 de 3?;03/02/26;1;2;2";

async function answer(player: Player<State>, off: number): Promise<void> {
  await player.press(answerKey(await player.state(), off), 1500);
}

export const CLASSROOM: Route<State> = {
  path: "fractions/",
  // The same practice every time.
  visit: { seed: 4 },
  async walk(player: Player<State>, shoot: (name: string) => Promise<void>): Promise<void> {
    const { page } = player;
    const click = async (name: string): Promise<void> => {
      await page.getByRole("button", { name }).last().click();
      await player.wait(100);
    };
    await player.setRefreshRate(20);
    await click("Treino, perguntas");
    for (const skill of ["reta numérica", "Partes de um", "de uma quantidade", "Somar e"])
      await page.getByText(skill).click();
    await page.getByLabel("5", { exact: true }).first().check();
    await page.getByLabel("2", { exact: true }).check();
    await shoot("skills");
    await click("COMEÇAR");
    await player.hold("ArrowRight", 1500);
    await player.wait(100);
    await shoot("practice");
    for (const [index, off] of [1, 0, 0, 2, 0, 0, 0].entries()) {
      await answer(player, off);
      if (index < 5) await shoot(`answer-${index + 1}`);
    }
    await shoot("won");
    await click("Ver relatório");
    await page.getByLabel("Nome do aluno").fill("Maria Conceição");
    await shoot("report");

    await click("Minhas perguntas");
    await click("Colar perguntas");
    await page.getByLabel("Texto das perguntas").fill(UNCLEAR);
    await click("Continuar");
    await shoot("which-column");
    await click("Continuar");
    await shoot("which-key");
    await click("É a posição");
    await shoot("which-dates");
    await click("Cancelar");
    await click("Colar perguntas");
    await page.getByLabel("Texto das perguntas").fill(PASTED);
    await shoot("pasting");
    await click("Continuar");
    await shoot("looking-over");
    await click("Usar estas perguntas");
    await shoot("too-long");
    await page.getByLabel("Opção A", { exact: true }).fill("metade da turma inteira");
    for (let moves = 0; moves < 10; moves++) await click("Subir");
    await click("Enviar para a turma");
    await page.locator(".qr").waitFor();
    await shoot("sharing");
    await click("JOGAR");
    await answer(player, 1);
    await shoot("longest-texts");
  },
};
