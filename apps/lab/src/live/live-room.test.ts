// A live lesson on the built server and the built site, with each person in a browser context of her own.
import { LEVELS } from "@core/fractions/adventure";
import { createReport } from "@core/fractions/report";
import { click, digOnce, play } from "@core/fractions-client/browser/driver";
import { playIn } from "@core/fractions-client/gradebook/results";
import { decodeHandIn } from "@core/fractions-client/hand-in/code";
import { playOf } from "@core/fractions-client/hand-in/hand-in";
import { encodeLesson } from "@core/fractions-client/lessons/code";
import { launch } from "@core/ranking/testing/process";
import { scratchFolder } from "@core/ranking/testing/test-server";
import { overHttp, RoomClient } from "@core/room-protocol/client";
import { Inbox } from "@core/room-protocol/inbox";
import { newSecret } from "@core/room-protocol/secret";
import { findBrowser, launchBrowser } from "@core/tooling/browser/launch";
import { Player } from "@core/tooling/browser/player";
import { listen, staticSite } from "@core/tooling/serve";
import jsQR from "jsqr";
import type { Browser } from "playwright-core";
import { afterAll, afterEach, beforeAll, beforeEach, expect, onTestFinished, test } from "vitest";
import { SITE_FOLDER } from "../site.ts";

/** The browser takes this name for loopback, but treats it as any address on a school's network: not secure. */
const SCHOOL = "escola.test";
const MARKUP = "<img src=x onerror=alert(1)>";
const LAPTOP = { viewport: { width: 800, height: 450 }, reducedMotion: "reduce" };
const PHONE = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true, reducedMotion: "reduce" };

let browser: Browser | undefined;
beforeAll(async () => {
  if (findBrowser())
    browser = await launchBrowser([`--host-resolver-rules=MAP ${SCHOOL} 127.0.0.1`, "--no-proxy-server"]);
});
beforeEach(({ skip }) => skip(!browser));
afterEach(() => Promise.all(browser?.contexts().map((context) => context.close()) ?? []));
afterAll(() => browser?.close());

async function schoolServer() {
  const DATA_DIR = scratchFolder();
  const start = (PORT) => launch({ DATA_DIR, PORT }, { flags: ["--site", SITE_FOLDER] });
  let running = await start("0");
  const { port } = new URL(running.url);
  onTestFinished(() => running.stop("SIGKILL"));
  return {
    local: running.url,
    url: `http://${SCHOOL}:${port}/`,
    crash: () => running.stop("SIGKILL"),
    async restart() {
      running = await start(port);
    },
  };
}

async function chooseName(player, name) {
  await player.page.locator(".chooser").getByRole("button", { name }).click();
  await player.page
    .locator(".name-tag")
    .getByRole("button", { name: `${name}: trocar` })
    .waitFor();
}

const sees = ({ page }, text) => page.getByText(text).filter({ visible: true }).first().waitFor();
const lines = async ({ page }, selector) =>
  (await page.locator(selector).allInnerTexts()).map((text) => text.replace(/\s+/g, " ").trim());

async function makeLesson(teacher, names) {
  await teacher.page.getByLabel("Nomes dos alunos").fill(names.join("\n"));
  await click(teacher, "CRIAR A TURMA", "Treino Você");
  await teacher.page.getByText("Comparar e ordenar").click();
  await teacher.page.getByRole("group", { name: "Desafios" }).getByLabel("5", { exact: true }).check();
  await click(teacher, "CRIAR A AULA");
}

/** A teacher's end with no browser, for the tests that are about the pupil's. */
async function roomWithNoPage(server, content) {
  const lesson = encodeLesson({ title: "", lives: null, ...content, assignment: { id: 7, names: ["Ana"] } });
  const texts = [];
  const { code } = await new Promise((onOpened) => {
    const onMail = ({ letters }) => letters.every(({ text }) => texts.push(text));
    const client = new RoomClient(overHttp(`${server.local}api/`));
    const inbox = new Inbox({ client, key: newSecret(), lesson, onOpened, onMail, onProblem() {} });
    onTestFinished(() => inbox.stop());
  });
  return { code, latestPlay: () => texts.flatMap((text) => decodeHandIn(text).handIn ?? []).at(-1)?.play };
}

/** What a phone's camera would read. */
async function scan({ page }, selector) {
  const png = await page.locator(selector).screenshot();
  const { pixels, width, height } = await page.evaluate(async (base64) => {
    const picture = await createImageBitmap(await (await fetch(`data:image/png;base64,${base64}`)).blob());
    const { width, height } = picture;
    const context = new OffscreenCanvas(width, height).getContext("2d");
    context.drawImage(picture, 0, 0);
    return { pixels: context.getImageData(0, 0, width, height).data, width, height };
  }, png.toString("base64"));
  return jsQR(Uint8ClampedArray.from(pixels), width, height).data;
}

async function faultsOf(player) {
  return [
    ...(await player.accessibilityFaults()),
    ...(await player.smallText()),
    ...(await player.offScreen(".scroll")),
  ];
}

test("a pupil who is taken out of the room is told, stays out after a reload, and catches up when let back", async () => {
  const server = await schoolServer();
  const teacher = await Player.open(browser, `${server.url}fractions/#professor`, {
    context: PHONE,
    ready: ".teacher h2",
  });
  await makeLesson(teacher, ["Ana"]);
  expect(await teacher.page.locator(".sending > .qr").isHidden()).toBe(true);
  await click(teacher, "ABRIR A SALA");
  const code = await teacher.page.locator(".room-code").textContent();
  const board = () => lines(teacher, ".live-pupils li > div");
  const laptop = await Player.open(browser, `${server.url}fractions/#sala`, { context: LAPTOP, ready: ".join" });
  await laptop.page.keyboard.type(code);
  await chooseName(laptop, "Ana");
  await expect.poll(board).toEqual(["Ana Entrou"]);

  await teacher.page.getByText("Tirar alguém da sala").tap();
  await teacher.page.getByLabel("Quem sai").selectOption({ label: "Ana" });
  const told = teacher.page.waitForResponse("**/api/rooms");
  await click(teacher, "Tirar da sala");
  await told;
  expect(await faultsOf(teacher)).toEqual([]);
  await teacher.page.reload();
  await teacher.page.getByText("Tirar alguém da sala").tap();
  await play(laptop, 0, 0);
  await laptop.page.waitForSelector("[data-room=over]");
  expect(await board()).toEqual(["Ana Não entrou"]);

  const toldAgain = teacher.page.waitForResponse("**/api/rooms");
  await click(teacher, "Deixar voltar");
  await toldAgain;
  await play(laptop, 0);
  await expect.poll(board).toEqual(["Ana Desafio 4 de 5"]);
});

test("over plain HTTP, through a cut and a restart of the server, the grid ends exactly equal to what each played", {
  timeout: 240_000,
}, async () => {
  const server = await schoolServer();
  const teacher = await Player.open(browser, `${server.url}fractions/#professor`, { ready: ".teacher h2" });
  expect(await teacher.page.evaluate("[isSecureContext, crypto.subtle]")).toEqual([false, undefined]);
  await makeLesson(teacher, ["Ana", MARKUP, "Caio", "Davi"]);
  await teacher.doubleClick("text=ABRIR A SALA");
  const code = await teacher.page.locator(".room-code").textContent();
  const board = () => lines(teacher, ".live-pupils li > div");
  await click(teacher, "PROJETAR");
  const address = await teacher.page.locator(".class-screen .room-address").textContent();
  const scanned = await scan(teacher, ".class-screen .qr");

  // Two share a laptop, and type what the projector says. One scans it with a phone.
  const laptop = await Player.open(browser, `http://${address}`, { context: LAPTOP, ready: ".join" });
  await laptop.page.keyboard.type("cccccc");
  await sees(laptop, "Não achei essa sala");
  expect(await faultsOf(laptop)).toEqual([]);
  await laptop.page.getByLabel("Código da sala", { exact: true }).fill(code.toLowerCase());
  await chooseName(laptop, "Ana");
  const phone = await Player.open(browser, scanned, { context: PHONE });
  await chooseName(phone, "Caio");
  await play(laptop, 0, 1, 0);
  await play(phone, 1, 2);
  await sees(teacher, "2 alunos entraram");
  expect(await faultsOf(teacher)).toEqual([]);
  expect((await lines(teacher, ".class-screen")).join()).not.toMatch(/Ana|Caio|Davi/);
  await teacher.page.goBack();
  await expect
    .poll(board)
    .toEqual([`${MARKUP} Não entrou`, "Ana Desafio 3 de 5", "Caio Desafio 1 de 5", "Davi Não entrou"]);
  await expect.poll(() => lines(teacher, ".stuck p")).toEqual(["Caio errou 2 vezes a mesma."]);
  expect(await faultsOf(teacher)).toEqual([]);

  // The laptop loses the network. Ana finishes, and the next pupil starts.
  await laptop.page.context().setOffline(true);
  const ana = await play(laptop, 0, 2, 0, 0);
  await sees(laptop, "Sem conexão");
  await click(laptop, "Ana: trocar");
  await chooseName(laptop, MARKUP);
  const second = await play(laptop, 1, 0, 0, 0, 0);

  // The teacher loses it too. Caio's next answers reach only the server, which then dies with them.
  await teacher.page.route("**/api/**", (route) => route.abort());
  await teacher.page.reload();
  await sees(teacher, "Não foi possível falar com o servidor");
  const taken = phone.page.waitForResponse((reply) => reply.request().postData()?.includes("ILHA"));
  await play(phone, 0);
  await taken;
  await server.crash();
  const caio = await play(phone, 0, 1, 0, 0, 0);
  await sees(phone, "Sem conexão");
  expect(await faultsOf(phone)).toEqual([]);
  await server.restart();
  await teacher.page.unroute("**/api/**");
  expect(await teacher.page.locator(".room-code").textContent()).toBe(code);
  await sees(phone, "Suas respostas já chegaram");
  expect(await phone.page.getByRole("button", { name: "ENTREGAR" }).count()).toBe(0);

  // The laptop's tab is closed with nothing sent. Later, someone opens the game there for any reason.
  await click(teacher, "Resultados");
  await laptop.page.goto("about:blank");
  await laptop.page.context().setOffline(false);
  await laptop.page.goto(`${server.url}fractions/`);
  const played = { [MARKUP]: second, Ana: ana, Caio: caio };
  const grid = Object.entries(played).map(([name, state]) => {
    const [{ percent, rightFirstTime, asked }] = createReport(state).skills;
    return `${name} ${percent}% ${rightFirstTime} de ${asked}`;
  });
  await expect.poll(() => lines(teacher, ".grid tbody tr:not(.whole-class)")).toEqual(grid);
  const stored = JSON.parse(await teacher.page.evaluate('localStorage["fliperama.fractions.gradebook"]'));
  const [{ pupils, lessons }] = stored.data.classes;
  const nameOf = (pupil) => pupils.find(({ id }) => id === pupil).name;
  expect(lessons[0].results.map((result) => [nameOf(result[0]), playIn(result)]).sort()).toEqual(
    Object.entries(played).map(([name, state]) => [name, playOf(state)]),
  );

  // Once the room has closed, a pupil who plays on is told to hand in by code.
  await click(teacher, "Sala aberta", "Encerrar");
  await sees(teacher, "A sala está encerrada");
  await click(phone, "JOGAR NOVAMENTE");
  await phone.wait(200);
  await play(phone, 0);
  await sees(phone, "A sala foi encerrada. Use Entregar");

  for (const { errors, requests } of [teacher, laptop, phone]) {
    expect(errors.filter((error) => !error.startsWith("Failed to load resource"))).toEqual([]);
    expect(requests.filter((url) => !url.startsWith(server.url) && !url.startsWith("data:"))).toEqual([]);
  }
});

test("the service workers keep nothing of a room, and let a pupil reload and play on while the server is down", async () => {
  const server = await schoolServer();
  const { code, latestPlay } = await roomWithNoPage(server, { practice: { count: 5 } });
  const pupil = await Player.open(browser, `${server.local}fractions/`, {
    context: { ...LAPTOP, serviceWorkers: "allow" },
  });
  const workers = () =>
    pupil.page.evaluate(
      "navigator.serviceWorker.getRegistrations().then((all) => all.map(({ active }) => active?.state))",
    );
  await expect.poll(workers).toEqual(["activated", "activated"]);
  await pupil.page.goto(server.local);
  await pupil.page.goto(`${server.local}SALA/${code}`);
  await chooseName(pupil, "Ana");
  await play(pupil, 0);
  await expect.poll(latestPlay).toBeDefined();

  await server.crash();
  await pupil.page.reload();
  await chooseName(pupil, "Ana");
  const state = await play(pupil, 1, 0);
  await server.restart();
  await expect.poll(latestPlay).toEqual(playOf(state));
  expect(state.answers).toHaveLength(3);
  const kept = await pupil.page.evaluate(async () => {
    const lists = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return lists.flat().map(({ url }) => url);
  });
  expect(kept.length).toBeGreaterThan(10);
  expect(kept.filter((url) => /\/(api|sala)\b/i.test(url))).toEqual([]);
});

test("a lesson of islands opens its level with the network down, and the attempt arrives when it is back", async () => {
  const server = await schoolServer();
  const { code, latestPlay } = await roomWithNoPage(server, { islands: [LEVELS[0]] });
  const pupil = await Player.open(browser, `${server.url}sala/${code}`, { context: LAPTOP, ready: ".chooser .name" });
  await pupil.page.waitForLoadState("networkidle");
  await pupil.page.context().setOffline(true);
  await click(pupil, "Ana");
  await digOnce(pupil);
  await click(pupil, "Voltar");
  await sees(pupil, "Sem conexão");
  await pupil.page.context().setOffline(false);
  await sees(pupil, "Suas respostas já chegaram");
  const { handIn } = decodeHandIn(await pupil.page.getByLabel("Mensagem com o código").inputValue());
  expect(latestPlay()).toEqual(handIn.play);
  expect(handIn.play.choices.level).toBe(LEVELS[0]);
});

test("on a static host, teacher and pupil are told what is missing, and no server is asked", async () => {
  const host = await listen(staticSite(SITE_FOLDER));
  onTestFinished(host.close);
  const visitor = await Player.open(browser, host.url, { ready: "main" });
  expect(await visitor.page.getByText("código de sala").isVisible()).toBe(false);
  await visitor.page.goto(`${host.url}fractions/#professor`);
  await makeLesson(visitor, ["Ana"]);
  await sees(visitor, "Este endereço não tem sala ao vivo");
  await visitor.page.goto(`${host.url}fractions/#sala=KM7P4X`);
  await sees(visitor, "Este endereço não tem salas ao vivo");
  await click(visitor, "Jogar sem sala");
  await expect.poll(async () => (await play(visitor, 0)).answers.length).toBeGreaterThan(0);
  expect([visitor.errors, visitor.requests.filter((url) => url.includes("/api/"))]).toEqual([[], []]);
});
