import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { parsePack } from "@core/fractions/packs";
import { readWorkbook } from "@core/fractions/packs/workbook";
import { testSite } from "@core/tooling/browser/test-site";
import { describe, expect, onTestFinished, test } from "vitest";
import { answer } from "./driver.ts";

const open = testSite(new URL("../../dist", import.meta.url));
const fixture = (name) => readFileSync(new URL(`../../../../fixtures/fractions/v1/${name}`, import.meta.url), "utf8");
const LINKS = JSON.parse(fixture("links.json"));
const { questions: QUESTIONS } = parsePack(fixture("pack.csv"));
/** As a spreadsheet copies them. */
const CELLS = QUESTIONS.map(({ prompt, options, answer, hint }) =>
  [prompt, ...options, "ABC"[answer], hint].join("\t"),
).join("\n");
const CLIPBOARD = { context: { permissions: ["clipboard-read", "clipboard-write"] } };

const text = (player, selector) => player.page.locator(selector).first().textContent();
const field = (player, label) => player.page.getByLabel(label, { exact: true });

async function click(player, ...names) {
  for (const name of names) await player.page.getByRole("button", { name }).last().click();
  await player.wait(20);
}

async function editor(visit) {
  const player = await open(visit);
  await click(player, "Treino, perguntas", "Minhas perguntas");
  return player;
}

async function paste(player, cells) {
  await player.page.evaluate((copied) => navigator.clipboard.writeText(copied), cells);
  await player.page.keyboard.press("Control+V");
}

async function saved(player, button) {
  const folder = mkdtempSync(join(tmpdir(), "fliperama-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [download] = await Promise.all([player.page.waitForEvent("download"), click(player, button)]);
  const file = join(folder, download.suggestedFilename());
  await download.saveAs(file);
  return file;
}

test("a teacher pastes ten questions, fixes a date and shares the link; a child plays it; the report is saved", async () => {
  const teacher = await editor(CLIPBOARD);
  await field(teacher, "Nome da aula").pressSequentially("Prova <b>mad</b> 123");
  await click(teacher, "Colar perguntas");
  await paste(teacher, CELLS.replace("\t1/5\t", "\t1/0\t"));
  await click(teacher, "Continuar", "Usar estas perguntas", "Enviar para a turma");
  expect(await text(teacher, ".status")).toBe("10 perguntas, 1 para corrigir");
  expect(await text(teacher, ".form .problems")).toContain("Linha 2 da planilha, Opção B: “1/0” não é uma fração");
  expect(await teacher.accessibilityFaults()).toEqual([]);
  await field(teacher, "Opção B").fill("01/mai");
  await click(teacher, "Era 1/5", "Enviar para a turma", "Copiar");
  const link = await teacher.page.evaluate(() => navigator.clipboard.readText());
  expect(await teacher.accessibilityFaults()).toEqual([]);
  // None of that typing reached the game behind.
  expect(await teacher.state()).toMatchObject({ answers: [], duck: { x: 90 } });

  const child = await open({ context: { timezoneId: "America/Sao_Paulo" } }, new URL(link).hash);
  await child.setDate("2026-03-10T02:05:00Z");
  expect(await child.state()).toMatchObject({ questions: QUESTIONS, lives: null });
  expect(await child.page.title()).toBe("Prova <b>mad</b> 123 · Ilha das Frações");
  for (const off of [2, 1, 2, 1, ...Array(10).fill(0)]) await answer(child, off);
  expect(await child.state()).toMatchObject({ status: "won", score: 1000 });
  await child.finishAnimations();
  await click(child, "Ver relatório");
  await field(child, "Nome do aluno").fill("=Zé");
  expect(await text(child, ".facts")).toContain("9 de 10 de primeira");
  expect(await child.accessibilityFaults()).toEqual([]);
  const rows = readFileSync(await saved(child, "Baixar planilha em CSV"), "utf8").split("\r\n");
  expect(rows[1].replaceAll(/["\u200B]/g, "")).toBe(
    "=Zé;1;Perguntas da turma;Quanto é 1/4 + 1/4?;2/8 | 1/4 | 2/8 | 1/4 | 1/2;1/2;não;5;3;;2026-03-09 23:05;Prova <b>mad</b> 123;2/8;1/2;1/4",
  );
  const [, skills] = readWorkbook(readFileSync(await saved(child, "Baixar planilha (.xlsx)")));
  expect(skills.lines[1].cells.join(";")).toMatch(
    /^=Zé;2026-03-09[^;]*;Prova <b>mad<\/b> 123;;Perguntas da turma;10;9;90$/,
  );
  expect([...teacher.errors, ...child.errors]).toEqual([]);
  expect(child.requests.filter((url) => !url.startsWith(new URL(".", link).href))).toEqual([]);
});

describe("the editor", () => {
  test("previews a typed question, and keeps it through a reload and an undone deletion", async () => {
    const player = await editor();
    await click(player, "Nova pergunta");
    await player.page.keyboard.type("Metade de <i>1/2</i>?");
    for (const [letter, option] of Object.entries({ A: "1/4", B: "2/8", C: "1" }))
      await field(player, `Opção ${letter}`).fill(option);
    await field(player, "Opção A é a certa").check();
    expect(await text(player, ".preview .panel")).toBe("Metade de <i>1/2</i>?");
    expect(await text(player, ".form .problems")).toContain("“2/8” vale o mesmo que a resposta certa");
    await player.page.reload();
    await click(player, "Treino, perguntas", "Minhas perguntas", "Metade de");
    await field(player, "Opção B").fill("1/8");
    player.page.once("dialog", (question) => question.dismiss());
    await click(player, "Apagar todas");
    expect(await text(player, ".status")).toBe("1 pergunta");
    player.page.once("dialog", (question) => question.accept());
    await click(player, "Apagar todas", "Desfazer", "JOGAR");
    expect((await player.state()).questions).toEqual([
      { prompt: "Metade de <i>1/2</i>?", options: ["1/4", "1/8", "1"], answer: 0, hint: "" },
    ]);
    await answer(player);
    expect((await player.state()).status).toBe("won");
  });

  test("opens a CSV, adds rows pasted into a field, and saves a CSV that reads back", async () => {
    const player = await editor(CLIPBOARD);
    await player.page.setInputFiles("[type=file]", {
      name: "a.csv",
      mimeType: "text/csv",
      buffer: Buffer.from(fixture("pack.csv")),
    });
    await click(player, "Usar estas perguntas", "Qual fração é maior?");
    await paste(player, CELLS.replace(/\t(\d+)\/(\d+)(?=\t)/g, "\t$1/$2/2026"));
    await click(player, /A certa é “ ?um meio/, "Adicionar");
    await expect.poll(() => text(player, ".status")).toBe("20 perguntas");
    expect(parsePack(readFileSync(await saved(player, "Baixar perguntas em CSV"), "utf8")).questions).toEqual([
      ...QUESTIONS,
      ...QUESTIONS,
    ]);
  });

  test("fetches the workbook writer only when asked, says so if it cannot, and offers a template that opens", async () => {
    const player = await editor();
    await player.page.context().setOffline(true);
    await click(player, "Baixar modelo (.xlsx)");
    await player.page.getByText("Não foi possível montar a planilha. Verifique a conexão").waitFor();
    await player.page.context().setOffline(false);
    await player.page.reload();
    await click(player, "Treino, perguntas", "Minhas perguntas");
    await player.page.setInputFiles("[type=file]", await saved(player, "Baixar modelo (.xlsx)"));
    await click(player, "Usar estas perguntas");
    expect(await text(player, ".status")).toBe("3 perguntas");
  });

  test("shows what another tab typed, and takes in the questions of a link", async () => {
    const player = await editor();
    const other = await player.page.context().newPage();
    await other.goto(player.page.url() + LINKS.pack);
    for (const name of ["Treino, perguntas", "Minhas perguntas", "Trazer as perguntas em jogo"])
      await other.getByRole("button", { name }).click();
    await expect.poll(() => text(player, ".status")).toBe("10 perguntas");
  });
});

describe("practice", () => {
  test.each(["desktop", "phone-portrait"])(
    "loads on demand, answers the option chosen and stacks its fractions on a %s",
    async (device) => {
      const player = await open({ device, context: { deviceScaleFactor: 1 } });
      const loadedAtFirst = player.requests.length;
      const shape = () => player.page.locator("#prompt .fraction, #hint .fraction").first().boundingBox();
      await answer(player);
      const inline = await shape();
      expect(inline.width).toBeGreaterThan(inline.height);

      await click(player, "Treino, perguntas");
      await player.page.getByText("Somar e subtrair").click();
      expect(player.requests.slice(loadedAtFirst).join()).toContain("classroom");
      expect(await player.accessibilityFaults()).toEqual([]);
      await click(player, "COMEÇAR");
      await answer(player, 1);
      const { questions, answers } = await player.state();
      expect(await text(player, "#hint .text")).toBe(questions[0].feedback[answers[0].pick]);
      const stacked = await shape();
      expect(stacked.height).toBeGreaterThan(stacked.width);
      expect(await player.accessibilityFaults()).toEqual([]);

      await player.page.reload();
      await player.page.waitForSelector("canvas");
      expect((await player.state()).practice.skills).toEqual(["adding-subtracting"]);
      await click(player, "Treino, perguntas", "cinco desafios originais");
      expect(await player.state()).toMatchObject({ practice: null, lives: 3 });
    },
  );

  test("is held to a school year, also after a reload, and marks a hint that is about the question before", async () => {
    const player = await open();
    await click(player, "Treino, perguntas");
    await player.page.getByText("Somar e subtrair").click();
    expect(await player.page.locator(".skill small").first().innerText()).toBe("2º e 3º ano");
    await player.page.getByRole("radio", { name: "4º" }).check();
    expect(await player.page.locator(".skill small").allInnerTexts()).toEqual([
      "4º ano · EF04MA09",
      "4º ano · EF04MA10",
    ]);
    await click(player, "TREINAR TUDO");
    await player.page.waitForURL(/#lesson=/);
    await player.page.reload();
    await player.page.waitForSelector("canvas");
    for (const off of [0, 1]) await answer(player, off);
    expect(await player.page.locator("#hint .past").count()).toBe(0);
    await answer(player);
    expect(await text(player, "#hint .past .text")).toMatch(/^No desafio anterior/);
    expect(await player.state()).toMatchObject({ score: 100, practice: { year: 4 } });
    const places = await player.page.locator("#progress i").evaluateAll((all) => all.map((place) => place.className));
    expect(places.slice(0, 3)).toEqual(["medal earned", "medal missed", "medal"]);
  });

  test("a figure is described to a screen reader", async () => {
    const player = await open();
    await click(player, "Treino, perguntas");
    await player.page.getByText("Frações na reta").click();
    await click(player, "COMEÇAR");
    while ((await player.page.locator("#figure svg").count()) === 0) await answer(player);
    expect(await text(player, "#spoken-prompt")).toMatch(/^Uma reta vai do 0 ao \d, com \d+ espaços iguais/);
  });
});

describe("a link", () => {
  test("that was cut short gets a message and the default game; a good one, typed or by Back, ends both", async () => {
    const player = await open({}, LINKS.pack.slice(0, -9));
    expect(await player.page.getByRole("alert").innerText()).toContain("incompleto");
    expect((await player.state()).questions).toHaveLength(5);
    await player.page.goto(player.page.url().replace(/#.*/, LINKS.practice));
    await expect.poll(() => text(player, "#counter")).toBe("DESAFIO 1 de 20");
    expect(await player.page.getByRole("alert").count()).toBe(0);
    await player.page.goto(player.page.url().slice(0, -9));
    await player.page.getByRole("alert").waitFor();
    await player.page.goBack();
    await expect.poll(() => text(player, "#counter")).toBe("DESAFIO 1 de 20");
    expect(await player.page.getByRole("alert").count()).toBe(0);
  });
});

describe("the report", () => {
  test("outlasts playing again and a reload, and prints whole with nothing else", async () => {
    const player = await open({}, LINKS.pack);
    for (const off of [0, 1, 2, 1]) await answer(player, off);
    await player.press("r", 100);
    await answer(player);
    // A report is written just after the frame of its answer.
    const kept = () => player.page.evaluate(() => JSON.parse(localStorage["fliperama.fractions.reports"]).data.length);
    await expect.poll(kept).toBe(2);
    await player.page.reload();
    await click(player, "Treino, perguntas", /^Relatório/);
    await player.page.getByLabel("Partida").selectOption({ index: 1 });
    expect(await text(player, ".facts")).toContain("1 de 2 de primeira");
    await player.page.emulateMedia({ media: "print" });
    expect(await player.page.locator("canvas:visible, button:visible, select:visible").count()).toBe(0);
    expect(await player.page.locator(".scroll").evaluate((box) => getComputedStyle(box).overflowY)).toBe("visible");
    expect(await player.page.locator("tbody tr:visible").count()).toBe(1 + 2);
  });

  test("and the editor's draft open from storage of format 1", async () => {
    const stored = Object.entries(JSON.parse(fixture("local-storage.json"))).map(([key, value]) => [
      key,
      JSON.stringify(value),
    ]);
    const player = await editor({
      prepare: (page) => page.addInitScript((pairs) => Object.assign(localStorage, Object.fromEntries(pairs)), stored),
    });
    expect(await text(player, ".status")).toBe("2 perguntas, 1 para corrigir");
    await click(player, "Relatório");
    expect(await field(player, "Nome do aluno").inputValue()).toBe("Maria Conceição");
    expect(await text(player, ".facts")).toContain("1 de 2 de primeira");
  });
});

describe("the one-file game", () => {
  const fromDisk = async (url) => {
    const player = await open({ context: { offline: true } }, url);
    expect(player.requests.filter((request) => !request.startsWith("data:"))).toEqual([url]);
    return player;
  };

  test("plays the default game from a disk, and does not lead to the pet", async () => {
    const file = new URL("../../dist/ilha-das-fracoes.html", import.meta.url);
    const player = await fromDisk(file.href);
    await answer(player);
    expect((await player.state()).score).toBe(100);
    expect(readFileSync(file, "utf8")).not.toMatch(/pingo|pet\/|<a /i);
    expect(player.errors).toEqual([]);
  });

  test("saves the largest lesson as a workbook with no network, and says so if a wrong clock prevents it", async () => {
    const player = await fromDisk(new URL("../../dist/ilha-das-fracoes.html", import.meta.url).href);
    await click(player, "Treino, perguntas", "Minhas perguntas");
    await player.setDate("1970-01-02");
    await click(player, "Baixar modelo (.xlsx)");
    await player.page.getByText("Confira a data deste aparelho").waitFor();
    await player.setDate("2026-03-09");
    // Large enough for the library to compress it in a worker.
    const rows = Array.from(
      { length: 500 },
      (_, index) => `${index}${" é quanto?".repeat(19)};1/2;25%;007;A;${index}${" dá isso.".repeat(19)}`,
    );
    const csv = ["pergunta;opcao1;opcao2;opcao3;correta;dica", ...rows].join("\n");
    await player.page.setInputFiles("[type=file]", { name: "a.csv", mimeType: "text/csv", buffer: Buffer.from(csv) });
    await click(player, "Usar estas perguntas");
    const workbook = readFileSync(await saved(player, "Baixar perguntas (.xlsx)"));
    expect(parsePack(readWorkbook(workbook))).toEqual(parsePack(csv));
    expect(player.errors).toEqual([]);
  });

  test("carries a lesson, and can make another file with a different one", async () => {
    const teacher = await open({}, LINKS.pack);
    await click(teacher, "Treino, perguntas", "Minhas perguntas", "Trazer as perguntas em jogo", "Enviar para a turma");
    const first = await fromDisk(pathToFileURL(await saved(teacher, "Baixar o jogo")).href);
    expect((await first.state()).questions).toEqual(QUESTIONS);
    await click(first, "Treino, perguntas", "Enviar para a turma");
    const second = await fromDisk(pathToFileURL(await saved(first, "Baixar o jogo")).href);
    await answer(second);
    expect(await second.state()).toMatchObject({ score: 100, practice: { count: 10 } });
    expect([...first.errors, ...second.errors]).toEqual([]);
  });
});
