import { testSite } from "@core/tooling/browser/test-site";
import { expect, test } from "vitest";
import { encodeLesson } from "../lessons/code.ts";
import { answer } from "./driver.ts";

const open = testSite(new URL("../../dist", import.meta.url));
const SMALL = { context: { viewport: { width: 480, height: 320 }, timezoneId: "UTC", reducedMotion: "reduce" } };
const PHONE = { device: "phone-portrait", context: { deviceScaleFactor: 1, reducedMotion: "reduce" } };
const linkTo = (lesson) => `#lesson=${encodeLesson({ title: "", lives: 5, ...lesson })}`;
const PRACTICE = linkTo({ practice: { count: 20 } });
const PACK = linkTo({
  title: "Prova <b>",
  questions: ["Um?", "Dois?"].map((prompt) => ({ prompt, options: ["a", "b", "c"], answer: 0, hint: "" })),
});

const offered = async ({ page }) =>
  (await page.locator(".saved-game:visible .words").allInnerTexts()).map((text) => text.replaceAll("\u00a0", " "));
const named = (name) => `role=button[name=/${name}/] >> nth=-1`;
const reports = ({ page }) => page.locator("select option").allTextContents();

async function click({ page }, ...names) {
  for (const name of names) await page.click(named(name));
}

async function progress(player) {
  const { questions, questionIndex, score, lives, answers, practice } = await player.state();
  return { questions, questionIndex, score, lives, answers, practice };
}

async function reload({ page }) {
  await page.reload();
  await page.waitForSelector("canvas");
}

test("15 answers of 20 outlast a reload, Back, and a hidden, discarded or closed tab, as one report", async () => {
  let player = await open(SMALL, PRACTICE);
  expect(await offered(player)).toEqual([]);
  // The page has been open since another day.
  await player.setDate("2027-03-01T10:00Z");
  for (const off of [...Array(15).fill(0), 1]) await answer(player, off);
  const before = await progress(player);
  const ways = [
    () => reload(player),
    async () => {
      await player.page.goto("about:blank");
      await player.page.goBack();
      await player.page.waitForSelector("canvas");
    },
    async () => {
      await player.hideTab();
      await player.discardTab();
    },
    async () => {
      const closed = player;
      // With no link, as from a bookmark of the game.
      player = await closed.secondTab();
      await closed.page.close();
    },
  ];
  for (const leave of ways) {
    await leave();
    expect(await offered(player)).toEqual([
      `Treino\nDesafio 16 de 20 · ${before.score} pontos · 4 vidas\n01/03/2027, 10:00`,
    ]);
    await click(player, "CONTINUAR");
    expect(await progress(player)).toEqual(before);
    expect(await player.page.innerText("#hint .verdict")).toContain("Não é");
  }
  await expect.poll(() => player.page.url()).toContain("#lesson=");
  for (let left = 5; left > 0; left--) await answer(player);
  await reload(player);
  expect(await offered(player)).toEqual([]);
  await click(player, "Treino, perguntas", "Relatório");
  expect(await reports(player)).toEqual(["01/03/2027, 10:00 · Treino"]);
  expect(await player.page.innerText(".facts")).toContain("19 de 20 de primeira");
  expect(player.errors).toEqual([]);
});

test("the next child is asked, and neither her own game nor another lesson costs the first child hers", async () => {
  const player = await open(PHONE);
  await answer(player);
  await reload(player);
  for (const key of ["1", "Space", "Enter", "Escape"]) await player.press(key, 100);
  expect(await player.state()).toMatchObject({ tick: 0, score: 0 });
  expect(await player.accessibilityFaults()).toEqual([]);
  await player.doubleTap("#afresh");
  await answer(player, 1);
  expect(await player.state()).toMatchObject({ score: 0, lives: 2 });

  await player.visit(PACK);
  expect(await offered(player)).toEqual([]);
  await answer(player);
  await reload(player);
  expect(await offered(player)).toEqual([expect.stringContaining("Prova <b>\nDesafio 2 de 2 · 100 pontos · 5 vidas")]);

  await player.setDate(new Date(Date.now() + 16 * 86_400_000).toJSON());
  await player.visit("");
  expect(await offered(player)).toEqual([]);
  await click(player, "Treino, perguntas");
  await player.doubleTap(named("Jogos em andamento"));
  expect(await offered(player)).toHaveLength(3);
  // This button lies over the answers.
  await player.doubleTap(".saved-game:has-text('100 pontos · 3 vidas')");
  await player.wait(700);
  expect(await player.state()).toMatchObject({ score: 100, lives: 3, answers: { length: 1 } });
  await click(player, "Pausar");
  await player.doubleTap("#start-over");
  await player.wait(700);
  expect(await player.state()).toMatchObject({ score: 0, answers: [] });
  expect(player.errors).toEqual([]);
});

test("a game taken up in a second tab leaves the first, which says so", async () => {
  const first = await open(SMALL);
  await answer(first);
  await first.hideTab();
  const second = await first.secondTab();
  await click(second, "CONTINUAR");
  await answer(second);
  await second.press("m");
  await first.showTab();
  await expect.poll(() => first.page.getAttribute("#mute", "aria-pressed")).toBe("true");
  await expect.poll(() => offered(first)).toEqual([expect.stringContaining("Desafio 3 de 5")]);
  expect(await first.page.getByRole("alert").innerText()).toContain("outra aba");
  await answer(second);
  await expect.poll(() => offered(first)).toEqual([expect.stringContaining("Desafio 4 de 5")]);
  await click(first, "CONTINUAR");
  expect(await first.page.getByRole("alert").count()).toBe(0);
});

test("a link that cannot be opened for want of a network says so, and the message never goes in mid-walk", async () => {
  const script = `const later = setTimeout;
    setTimeout = (run, ms) => (ms === 10000 ? void (globalThis.expireNotice = run) : later(run, ms))`;
  const player = await open({ ...SMALL, script });
  const { page } = player;
  const whole = await player.boxOf("canvas");
  await answer(player);
  await page.context().setOffline(true);
  await page.evaluate((hash) => location.assign(hash), PACK);
  expect(await page.getByRole("alert").innerText()).toContain("Verifique a conexão");

  await click(player, "CONTINUAR");
  const shrunk = await player.boxOf("canvas");
  await player.hold("ArrowRight", 200);
  await page.evaluate("expireNotice()");
  expect(await player.boxOf("canvas")).toEqual(shrunk);
  await answer(player);
  expect(await player.boxOf("canvas")).toEqual(whole);
  expect(await player.state()).toMatchObject({ score: 200 });
});

test("a life lost in the sea is saved, even if the tab then crashes", async () => {
  const player = await open(SMALL);
  await answer(player);
  while ((await player.state()).lives === 3) await player.hold("ArrowRight", 3500);
  await player.page.evaluate("new Promise((done) => setTimeout(done))");
  await player.discardTab();
  expect(await offered(player)).toEqual([expect.stringContaining("100 pontos · 2 vidas")]);
});

test("a game is offered again on plain HTTP and in the one-file game, or the page says that it cannot save", async () => {
  const player = await open(SMALL);
  const address = player.page.url();
  const { origin } = new URL(address);
  await player.page.route("http://escola.test/**", async (route) =>
    route.fulfill({
      response: await route.fetch({ url: route.request().url().replace("http://escola.test", origin) }),
    }),
  );
  const file = new URL("../../dist/ilha-das-fracoes.html", import.meta.url).href;
  for (const place of [address.replace(origin, "http://escola.test"), file]) {
    await player.visit(place + PACK);
    expect(await player.page.evaluate("isSecureContext")).toBe(place === file);
    await answer(player);
    await reload(player);
    await click(player, "CONTINUAR");
    expect(await player.state()).toMatchObject({ score: 100, questionIndex: 1 });
  }
  expect(player.errors).toEqual([]);

  await player.page.evaluate("Storage.prototype.setItem = () => { throw Error() }; 0");
  await player.wait(500);
  await answer(player, 1);
  expect(await player.page.getByRole("alert").innerText()).toContain("não deixa salvar os jogos em andamento");
});

test("Apagar twice deletes one report, and every deletion in a row can be undone", async () => {
  const player = await open(PHONE);
  for (const day of [1, 2, 3, 4]) {
    await player.setDate(`2027-03-0${day}T12:00Z`);
    await answer(player);
    await click(player, "Pausar", "Novo jogo");
  }
  await click(player, "Treino, perguntas", "Relatório");
  const all = await reports(player);
  expect(all).toHaveLength(4);
  await player.doubleTap(named("Apagar"));
  expect(await reports(player)).toEqual(all.slice(1));
  await click(player, "Apagar", "Apagar", "Apagar", "Treinar", "Relatório");
  expect(await reports(player)).toEqual([]);
  await player.doubleTap(named("Desfazer$"));
  expect(await reports(player)).toEqual(all.slice(3));
  await click(player, "Desfazer tudo");
  expect(await reports(player)).toEqual(all);
  await reload(player);
  expect(await offered(player)).toHaveLength(4);

  await click(player, "Treino, perguntas", "Relatório", "Apagar");
  await player.page.getByLabel("Nome do aluno").fill("Ana");
  await click(player, "Voltar ao jogo");
  await expect.poll(() => offered(player)).toHaveLength(3);
  expect((await offered(player))[0]).toContain("Ana · Jogo original");
});

test("a double tap that closes the classroom or an overlay answers nothing beneath", async () => {
  const player = await open(PHONE);
  await player.setRefreshRate(15);
  await click(player, "Treino, perguntas");
  await player.doubleTap(named("Voltar ao jogo"));
  expect(await player.page.getAttribute("#mute", "aria-pressed")).toBe("false");
  await player.doubleTap("#resume");
  await click(player, "Treino, perguntas");
  await player.doubleTap(named("TREINAR TUDO"));
  await player.wait(300);
  expect(await player.state()).toMatchObject({ answers: [], practice: { count: 10 }, duck: { x: 90 } });
});
