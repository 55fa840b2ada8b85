import type { State } from "@core/fractions";
import { answer } from "@core/fractions-client/browser/driver";
import { backupOf } from "@core/fractions-client/gradebook/backup";
import { NAMES, simulatedGradebook } from "@core/fractions-client/gradebook/simulated-class";
import type { Player } from "@core/tooling/browser/player";
import type { Route } from "./route.ts";

/** A teacher's first lesson, two pupils at one machine, and then a class some weeks into the term. */
export const TEACHER: Route<State> = {
  path: "fractions/#professor",
  visit: { ready: ".teacher h2" },
  async walk(player: Player<State>, shoot: (name: string) => Promise<void>): Promise<void> {
    const { page } = player;
    const click = async (...names: string[]): Promise<void> => {
      for (const name of names) {
        const choices = page.getByRole("button", { name }).or(page.getByRole("link", { name }));
        await choices.last().click();
        await player.wait(50);
      }
    };
    const shootAt = async (title: string, name: string): Promise<void> => {
      await page.getByRole("heading", { name: title }).last().waitFor();
      await shoot(name);
    };
    await player.setRefreshRate(20);
    await shoot("first-visit");
    await page.getByLabel("Nomes dos alunos").fill(
      `Nº\tNome\n${NAMES.slice(0, 32)
        .map((name, index) => `${index + 1}\t${name}`)
        .join("\n")}`,
    );
    await click("CRIAR A TURMA");
    await shootAt("Escolha a primeira aula", "kinds-of-lesson");
    await click("Diagnóstico");
    await shootAt("Diagnóstico", "diagnostic");
    await click("Voltar", "Ilhas Fases");
    await shootAt("Ilhas", "islands");
    await click("Voltar", "Treino Você");
    await page.getByRole("group", { name: "Desafios" }).getByLabel("5", { exact: true }).check();
    await click("CRIAR A AULA");
    await shootAt("Por link", "sending");

    const lessonPage = page.url();
    await page.goto(await page.getByLabel("Link da aula").inputValue());
    await shootAt("Quem vai jogar?", "who-plays");
    await click("Bruno Souza");
    await answer(player);
    await click("trocar de aluno", "Maria Conceição Souza");
    await answer(player, 1);
    await shoot("playing");
    await player.press("p", 50);
    await shoot("paused");
    await click("CONTINUAR");
    for (let left = 5; left > 0; left--) await answer(player);
    await shoot("finished");
    await click("ENTREGAR");
    await shoot("handing-in");
    const message = await page.getByLabel("Mensagem com o código").inputValue();

    await page.goto(lessonPage);
    await click("RECEBER AS ENTREGAS");
    await page
      .getByLabel("Cole aqui")
      .fill(`09/03/2026 14:05 - Mãe da Maria: ${message}\n09/03/2026 14:07 - Bruno: ILHA1-GgtCcnVubyBTb3V6Ya`);
    await click("Ler os códigos");
    await shoot("collected");

    await click("Turmas");
    const backup = {
      name: "turmas.json",
      mimeType: "application/json",
      buffer: Buffer.from(backupOf(simulatedGradebook(32, 8))),
    };
    await page.locator(".teacher input[type=file]").setInputFiles(backup);
    await page.getByText("Cópia aberta").waitFor();
    await shoot("classes");
    await click("5º ano B");
    await shootAt("Aulas", "lessons");
    await click("forma A");
    await shootAt("Acertos na primeira", "lesson-results");
    await page.getByRole("heading", { name: "As perguntas mais difíceis" }).evaluate((title) => title.scrollIntoView());
    await shoot("hardest-questions");
    await click("Todas as aulas");
    await page.getByRole("link", { name: "Resultados", exact: true }).click();
    await shootAt("Resultados:", "grid");
    await click("Grupos");
    await page.locator(".group").first().waitFor();
    await shoot("groups");
    await click("Evolução");
    await shootAt("Antes e depois", "before-and-after");
    await page.getByRole("heading", { name: "Aula a aula" }).evaluate((title) => title.scrollIntoView());
    await shoot("over-time");
    await click("Bruno Souza");
    await shootAt("Bruno Souza", "pupil");
    await click("Alunos");
    await shootAt("Acrescentar alunos", "class-list");
  },
};
