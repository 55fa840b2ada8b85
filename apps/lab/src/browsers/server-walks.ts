// The two things that need a server, done by real keys and clicks.
import type { State as Quiz } from "@core/fractions";
import { answerKey } from "@core/fractions-client/browser/driver";
import type { State as Run } from "@core/snake";
import { createAutopilot } from "@core/snake/bots";
import { type DrivenPage, SEED } from "@core/tooling/browser/drivers/driven-page";
import type { Walk } from "./walks.ts";

type Stop = Parameters<Walk>[1];

const ARROWS = { up: "ArrowUp", right: "ArrowRight", down: "ArrowDown", left: "ArrowLeft" };

/** Eats one apple, crashes, and sends the run. Returns the player's own row of the leaderboard. */
export async function rankARun(page: DrivenPage, name: string, stop: Stop): Promise<string> {
  const autopilot = createAutopilot();
  await page.open("snake/", "#app[data-show]");
  await page.click("Mais modos", "Níveis");
  await page.waitFor(".invitation");
  // Until the first move, the game takes the seed of a ticket that comes late.
  while ((await page.state<Run>()).seed === SEED) await page.wait(67);
  for (let run = await page.state<Run>(); run.score === 0; run = await page.state<Run>()) {
    await page.press(ARROWS[autopilot(run)], 67);
    while ((await page.state<Run>()).steps === run.steps) await page.wait(67);
  }
  await page.wait(6000);
  await stop("result");
  await page.click("Salvar no ranking");
  await page.waitFor(".nickname");
  await page.type(name);
  await stop("nickname");
  await page.press("Enter");
  const row = await page.read(".own", name);
  await stop("ranked");
  return row;
}

/** The teacher opens a room, and a pupil joins it by its code and answers once. Returns her row on the teacher's board. */
export async function holdALesson(teacher: DrivenPage, pupil: DrivenPage, stop: Stop): Promise<string> {
  await teacher.open("fractions/#professor", "textarea");
  await teacher.click("Nomes dos alunos");
  await teacher.type("Ana");
  await teacher.press("Enter");
  await teacher.type("Bia");
  await stop("class");
  await teacher.click("CRIAR A TURMA", "Treino", "CRIAR A AULA", "ABRIR A SALA");
  const code = await teacher.read(".room-code");
  await stop("room");

  await pupil.open("fractions/#sala", ".join h2");
  await pupil.type(code.replace(/\W/g, "").toLowerCase());
  await pupil.waitFor(".chooser");
  await stop("names");
  await pupil.click("Ana");
  await pupil.waitFor("[data-room=live] .name-tag button");
  await pupil.press(answerKey(await pupil.state<Quiz>(), 0), 3000);
  const row = await teacher.read(".live-pupils li:has(.hit)", "Ana");
  await stop("answered");
  return row;
}
