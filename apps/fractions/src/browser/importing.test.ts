import { readFileSync } from "node:fs";
import { testSite } from "@core/tooling/browser/test-site";
import { expect, test } from "vitest";

const open = testSite(new URL("../../dist", import.meta.url));
const WORKBOOK = readFileSync(new URL("../../../../fixtures/fractions/v1/pack-libreoffice.xlsx", import.meta.url));
const SMALL_PHONE = {
  device: "phone-portrait",
  context: { viewport: { width: 360, height: 640 }, deviceScaleFactor: 1 },
};

const button = (player, name) => player.page.getByRole("button", { name }).last();
const keys = (player) => player.page.locator(".chip.key .typeset").allTextContents();
const choose = (player, name, content) =>
  player.page.setInputFiles("[type=file]", { name, mimeType: "text/plain", buffer: Buffer.from(content) });

async function click(player, ...names) {
  for (const name of names) await button(player, name).click();
  await player.wait(20);
}

async function editor(visit, address) {
  const player = await open(visit, address);
  await click(player, "Treino, perguntas", "Minhas perguntas");
  return player;
}

async function reload(player) {
  await player.page.reload();
  await click(player, "Treino, perguntas", "Minhas perguntas");
}

async function expectPage(player, title) {
  await player.page.getByRole("heading", { name: title }).waitFor();
  expect([await player.accessibilityFaults(), await player.smallText()]).toEqual([[], []]);
}

test("she says which column is which and what her keys mean, and a reload, Back or a double tap loses nothing", async () => {
  const player = await editor(SMALL_PHONE);
  await choose(player, "a.csv", "Chave;Texto;X;Y;Z\n3;Metade de 4?;1;3;2\n1;Um terço de 9?;3;1;6");
  await expectPage(player, "Qual coluna é qual?");
  await click(player, "Continuar");
  expect(await player.page.locator(".footer .problems").textContent()).toContain("Falta a coluna da pergunta");
  for (const [letter, label] of Object.entries({ A: "Resposta certa", B: "Pergunta", C: "Opção A", D: "Opção B" }))
    await player.page.getByLabel(`Coluna ${letter}`).selectOption({ label });
  await reload(player);
  await player.page.getByLabel("Coluna E").selectOption({ label: "Opção C" });
  await player.doubleTap(".footer .main");
  await expectPage(player, "Qual é a resposta certa?");
  await click(player, "É a própria resposta");
  expect(await keys(player)).toEqual(["3", "1"]);
  await click(player, "Rever o gabarito", "É a posição");
  await player.page.goto("about:blank");
  await player.page.goBack();
  await click(player, "Treino, perguntas", "Minhas perguntas");
  await expectPage(player, "Confira as perguntas");
  await player.doubleTap(".footer .main");
  expect(await player.page.locator(".status").textContent()).toBe("2 perguntas");
  expect(await keys(player)).toEqual(["2", "3"]);
  expect(player.errors).toEqual([]);
});

test("a workbook's reader loads on demand, and its questions replace hers until she undoes that", async () => {
  const player = await editor();
  await choose(player, "a.txt", "Metade de 10?\nA) 2\nB) 5\nANSWER: B");
  await click(player, "Usar estas perguntas");
  const loaded = player.requests.length;
  await choose(player, "a.xlsx", WORKBOOK);
  await expectPage(player, "Quais eram as frações?");
  expect(player.requests.length).toBeGreaterThan(loaded);
  await click(player, /A certa é “ ?três quartos/, "Substituir");
  expect(await keys(player)).toEqual(["3/4", "12,5%", "0,2", "1 1/2"]);
  await reload(player);
  await click(player, "Desfazer a troca");
  expect(await keys(player)).toEqual(["5"]);

  await click(player, "JOGAR");
  expect(await player.page.locator("#answers button:visible").count()).toBe(2);
  await player.press("3", 700);
  await player.press("2", 700);
  expect(await player.state()).toMatchObject({ status: "won", answers: { length: 1 } });
  expect(player.errors).toEqual([]);
});

test("the one-file game opens a workbook with no network", async () => {
  const player = await editor(
    { context: { offline: true } },
    new URL("../../dist/ilha-das-fracoes.html", import.meta.url).href,
  );
  await choose(player, "a.xlsx", WORKBOOK);
  await click(player, /A certa é “ ?três quartos/);
  expect(await keys(player)).toHaveLength(4);
});

test("a faulty file says what to do, a fifth option can be the key, and a warning waits to be accepted", async () => {
  const player = await editor();
  for (const [name, content, words] of [
    ["a.csv", Buffer.from("fração", "latin1"), "a própria planilha (.xlsx)"],
    ["a.csv", Buffer.alloc(1_000_001, "a"), "1 MB"],
    ["a.xlsx", WORKBOOK.subarray(0, 900), "danificado"],
  ]) {
    await choose(player, name, content);
    await player.page.locator(".message", { hasText: words }).waitFor();
  }
  const text = "pergunta,a,b,c,d,correta\nSimplifique 2/4.,0,5,2,4,3,A";
  await choose(player, "a.csv", text);
  await expectPage(player, "Corrija “a.csv”");
  expect(await player.page.locator(".scroll .problems").textContent()).toContain("Linha 2: “A” ficou depois da última");
  await player.page.getByLabel("Texto das perguntas").fill(text.replace("0,5", '"0,5"'));
  await click(player, "Continuar", "Usar estas perguntas", "Simplifique", "+ Opção");
  await player.page.keyboard.type("1/2");
  await player.page.getByLabel("Opção E é a certa").check();
  for (const [letter, date] of Object.entries({ B: "2026-01-03", C: "2026-01-04" }))
    await player.page.getByLabel(`Opção ${letter}`, { exact: true }).fill(date);
  await click(player, "Trocar todas as datas", /um terço/);
  await click(player, "JOGAR");
  await player.page.locator(".message", { hasText: "confira o aviso da pergunta 1" }).waitFor();
  await click(player, "Está certo assim", "Embaralhar as opções");
  await reload(player);
  expect(await player.page.locator(".chip").count()).toBe(5);
  await click(player, "JOGAR");
  const [{ options, answer }] = (await player.state()).questions;
  expect([options[answer], options.includes("0,5")]).toEqual(["1/2", false]);
});
