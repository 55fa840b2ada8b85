import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { State } from "@core/fractions";
import { answer } from "@core/fractions-client/browser/driver";
import { learner, NAMES, played } from "@core/fractions-client/gradebook/simulated-class";
import { encodeHandIn } from "@core/fractions-client/hand-in/code";
import { playOf } from "@core/fractions-client/hand-in/hand-in";
import { decodeLesson } from "@core/fractions-client/lessons/code";
import { GAME_TOPIC, NAME_TOPIC } from "@core/fractions-client/live/topics";
import { launch } from "@core/ranking/testing/process";
import { overHttp, RoomClient } from "@core/room-protocol/client";
import type { Player } from "@core/tooling/browser/player";
import { SITE_FOLDER } from "../site.ts";
import type { Route } from "./route.ts";

/** Shown in place of the server's own, which only this machine can reach. */
const SCHOOL_ADDRESS = "http://192.168.0.12:5080/";
const CLASS = NAMES.slice(0, 32);
const IN_THE_ROOM = [...CLASS.slice(2, 29), "Juju"];

type Shoot = (name: string) => Promise<void>;

/** A live lesson on the real server: the teacher's board and projector, and then one pupil's way through it. */
export const LIVE_ROOM: Route<State> = {
  path: "fractions/#sala",
  visit: { ready: ".join h2" },
  async walk(player: Player<State>, shoot: Shoot): Promise<void> {
    await shoot("no-server");
    const dataDir = await mkdtemp(join(tmpdir(), "fliperama-"));
    const server = await launch({ DATA_DIR: dataDir }, { flags: ["--site", SITE_FOLDER] });
    try {
      await player.page.route("**/api/rooms", async (route) =>
        route.fulfill({ json: { ...(await (await route.fetch()).json()), addresses: [SCHOOL_ADDRESS] } }),
      );
      await player.page.goto(server.url);
      await shoot("home");
      await player.page.getByRole("link", { name: "Área do professor" }).click();
      const code = await teach(player, shoot, server.url);
      await takePart(player, shoot, code);
    } finally {
      await player.page.goto("about:blank");
      await server.stop();
      await rm(dataDir, { recursive: true });
    }
  },
};

async function click(player: Player<State>, ...names: string[]): Promise<void> {
  const { page } = player;
  for (const name of names) {
    await page.getByRole("button", { name }).or(page.getByRole("link", { name })).last().click();
    await player.wait(50);
  }
}

async function teach(player: Player<State>, shoot: Shoot, url: string): Promise<string> {
  const { page } = player;
  await page.getByLabel("Nomes dos alunos").fill(CLASS.join("\n"));
  await player.setRefreshRate(20);
  await player.wait(500);
  await click(player, "CRIAR A TURMA", "Treino Você");
  await page.getByRole("group", { name: "Desafios" }).getByLabel("10", { exact: true }).check();
  await click(player, "CRIAR A AULA");
  await page.getByRole("button", { name: "ABRIR A SALA" }).scrollIntoViewIfNeeded();
  await shoot("sending");
  await click(player, "ABRIR A SALA");
  const code = (await page.locator(".room-code").textContent()) ?? "";
  await shoot("board-empty");
  await click(player, "PROJETAR");
  await shoot("projector-empty");

  await playClass(url, code, 1, (pupil) => (pupil * 5) % 16);
  await page.getByText(`${IN_THE_ROOM.length} alunos entraram`).waitFor();
  await shoot("projector");
  await click(player, "Fechar");
  await shoot("board");
  await page.locator(".live-pupils").evaluate((list) => list.scrollIntoView());
  await shoot("board-pupils");
  await playClass(url, code, 2, () => Number.POSITIVE_INFINITY);
  await click(player, "PROJETAR");
  await page.getByText("A ponte está pronta").waitFor();
  await shoot("projector-done");
  await click(player, "Fechar", "Encerrar");
  await page.getByText("A sala está encerrada").scrollIntoViewIfNeeded();
  await shoot("closed");
  await click(player, "Reabrir");
  await page.getByRole("link", { name: "Resultados", exact: true }).last().click();
  await page.locator(".grid").waitFor();
  await shoot("results-while-open");
  return code;
}

/** Made-up pupils really play, each as far as `attempts` says, and send what their pages would. */
async function playClass(
  url: string,
  code: string,
  revision: number,
  attempts: (pupil: number) => number,
): Promise<void> {
  const client = new RoomClient(overHttp(`${url}api/`));
  const { reply } = await client.find(code);
  const lesson = reply && decodeLesson(reply.lesson);
  if (!reply || !lesson?.assignment || "islands" in lesson) throw new Error("The room has no lesson of questions");
  for (const [index, name] of IN_THE_ROOM.entries()) {
    const [pupil, seed] = [`${index}`.padStart(32, "0"), index + 1];
    const play = playOf(played(lesson, seed, learner(seed, index % 9 === 2 ? 0 : 75), attempts(index)));
    const text = encodeHandIn({ lesson: lesson.assignment.id, name, startedAt: 0, play });
    await client.post(reply.room, { pupil, letter: { topic: NAME_TOPIC, revision: 1, text: name } });
    await client.post(reply.room, { pupil, letter: { topic: GAME_TOPIC + seed, revision, text } });
  }
}

async function takePart(player: Player<State>, shoot: Shoot, code: string): Promise<void> {
  const { page } = player;
  await page.evaluate(() => location.assign("#sala"));
  await page.getByLabel("Código da sala", { exact: true }).waitFor();
  await shoot("code");
  await page.keyboard.type("KM0");
  await shoot("wrong-code");
  await page.getByLabel("Código da sala", { exact: true }).fill(code);
  await click(player, CLASS[0] ?? "");
  await page.locator("[data-room=live] .name-tag button").first().waitFor();
  await answer(player);
  await shoot("playing");
  // A Wi-Fi login page, since a request that fails outright counts as an error of the page.
  await page.route("**/letters", (route) => route.fulfill({ body: "Entre no Wi-Fi" }));
  await answer(player);
  await page.locator("[data-room=waiting]").waitFor();
  await shoot("cut-off");
  while ((await player.state()).status === "playing") await answer(player);
  await shoot("finished-cut-off");
  await page.unroute("**/letters");
  await page.locator("#ending").getByText("já chegaram").waitFor();
  await shoot("finished");
}
