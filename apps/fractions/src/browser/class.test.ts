// A whole class with no server: the site is static, and everything that comes back is text.
import { readFileSync } from "node:fs";
import { readWorkbook } from "@core/fractions/packs/workbook";
import { createReport } from "@core/fractions/report";
import { testSite } from "@core/tooling/browser/test-site";
import { expect, test } from "vitest";
import { decodeHandIn, encodeHandIn } from "../hand-in/code.ts";
import { click, digOnce, play } from "./driver.ts";

const open = testSite(new URL("../../dist", import.meta.url));
const LAPTOP = { context: { viewport: { width: 800, height: 450 }, reducedMotion: "reduce" } };
const PHONE = {
  context: { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true, reducedMotion: "reduce" },
};
const TEACHER = { ready: ".teacher h2" };
const MARKUP = "<img src=x onerror=alert(1)>";
const FORMULA = "=SOMA(A1)";
/** A camera that sees whatever picture is put in `shown`. */
const CAMERA = `navigator.mediaDevices.getUserMedia = async () => {
  const canvas = Object.assign(document.createElement("canvas"), { width: 640, height: 480 });
  window.shown = new Image();
  setInterval(() => canvas.getContext("2d").drawImage(shown, 100, 20, 440, 440), 50);
  return (window.stream = canvas.captureStream());
}`;

const messageOf = ({ page }) => page.getByLabel("Mensagem com o código").inputValue();
const textOf = ({ page }, selector) => page.locator(selector).last().innerText();

async function downloaded(player, name) {
  const [download] = await Promise.all([player.page.waitForEvent("download"), click(player, name)]);
  return readFileSync(await download.path());
}

async function gridOf({ page }) {
  await page.locator(".grid").waitFor();
  const rows = await page.locator(".grid tbody tr:not(.whole-class)").allInnerTexts();
  return rows.map((row) => row.replace(/\s+/g, " ").trim()).sort();
}

function rowOf(name, state) {
  const [{ percent, rightFirstTime, asked }] = createReport(state).skills;
  return asked < 4 ? `${name} poucas respostas` : `${name} ${percent}% ${rightFirstTime} de ${asked}`;
}

test("a teacher gets back just what each played, from a chat with repeats, chatter and a cut code, and from her camera", {
  timeout: 120_000,
}, async () => {
  const teacher = await open(
    { ...TEACHER, script: CAMERA, context: { permissions: ["clipboard-read", "clipboard-write"] } },
    "#professor",
  );
  await teacher.page
    .getByLabel("Nomes dos alunos")
    .fill(["1. Ana Júlia", `2. ${MARKUP}`, `3. ${FORMULA}`, "4. Davi", "5. Eva"].join("\n"));
  expect(await teacher.accessibilityFaults()).toEqual([]);
  await click(teacher, "CRIAR A TURMA", "Treino Você");
  await teacher.page.getByText("Comparar e ordenar").click();
  await teacher.page.getByRole("group", { name: "Desafios" }).getByLabel("5", { exact: true }).check();
  await teacher.doubleClick("text=CRIAR A AULA");
  const { hash } = new URL(await teacher.page.getByLabel("Link da aula").inputValue());
  expect(await teacher.accessibilityFaults()).toEqual([]);

  // Two share a laptop, and take turns.
  const laptop = await open(LAPTOP, hash);
  await laptop.page.keyboard.press("Escape");
  expect(await laptop.accessibilityFaults()).toEqual([]);
  await click(laptop, "Ana Júlia");
  await play(laptop, 1, 0, 0);
  await click(laptop, "Pausar", "Entregar");
  const anaHalfway = await messageOf(laptop);
  await click(laptop, "Próximo aluno", MARKUP);
  expect(await laptop.state()).toMatchObject({ answers: [] });
  await laptop.doubleClick(".in-play .partner");
  expect(await laptop.state()).toMatchObject({ questionIndex: 2 });
  await click(laptop, `Vez de ${MARKUP}`);
  const second = await play(laptop, 0, 0, 0, 0, 0);
  await click(laptop, "ENTREGAR");
  const secondMessage = await messageOf(laptop);
  await click(laptop, "Voltar", "Ver relatório");
  await expect
    .poll(() => laptop.page.locator("select option").allTextContents())
    .toEqual([expect.stringContaining(MARKUP)]);
  await click(laptop, "Voltar ao jogo", "Vez de Ana Júlia");
  expect(await laptop.state()).toMatchObject({ questionIndex: 2 });
  const ana = await play(laptop, 2, 1, 0, 0, 0);
  await laptop.page.reload();
  await click(laptop, "Ana Júlia");
  expect(await textOf(laptop, ".hand-in h2")).toBe("Você já fez esta aula");
  const anaWhole = await messageOf(laptop);

  // One types a nickname on a phone, runs out of time, and shows her code to the camera.
  const phone = await open(PHONE, hash);
  await phone.page.getByLabel("escreva o seu nome").fill("Evinha");
  await phone.page.keyboard.press("Enter");
  await phone.page.locator(".in-play button").waitFor();
  const eva = await play(phone, 0, 0);
  await click(phone, "Pausar", "Entregar");
  expect([await phone.accessibilityFaults(), await phone.smallText()]).toEqual([[], []]);
  const photograph = await phone.page.locator(".qr").screenshot();

  const { handIn } = decodeHandIn(secondMessage);
  const chat = [
    `09/03/2026 14:01 - Prof. Lu: A aula: https://escola.test/${hash}`,
    `09/03/2026 14:05 - Mãe da Ana: ${anaWhole}`,
    "09/03/2026 14:06 - Pai do Davi: boa tarde 😊 é pra hoje?",
    `09/03/2026 14:07 - Rita: ${secondMessage}`,
    `09/03/2026 14:07 - Rita: ${secondMessage}`,
    `09/03/2026 14:08 - Mãe da Ana: ${anaHalfway}`,
    `09/03/2026 14:09 - Pai do Davi: ${encodeHandIn({ ...handIn, name: "Davi" }).slice(0, -6)}`,
    `09/03/2026 14:10 - Rui: ${encodeHandIn({ ...handIn, name: FORMULA })} ${encodeHandIn({ ...handIn, name: "Gil", lesson: 1 })}`,
  ];
  await click(teacher, "RECEBER AS ENTREGAS");
  await teacher.page.evaluate((text) => navigator.clipboard.writeText(text), chat.join("\n"));
  await teacher.page.getByLabel("Cole aqui").press("Control+V");
  expect((await textOf(teacher, ".outcome")).split(/\n+/)).toEqual([
    "3 alunos com entregas novas.",
    "2 códigos repetidos: cada partida conta uma vez só.",
    "2 códigos não entraram:",
    "Davi (mensagem de Pai do Davi, 09/03/2026 14:09): o código está cortado. Peça que envie de novo, inteiro.",
    "Gil (mensagem de Rui, 09/03/2026 14:10): o código é de outra aula, que não está neste aparelho.",
  ]);
  await click(teacher, "Ler QR com a câmera");
  await teacher.page.evaluate(`shown.src = "data:image/png;base64,${photograph.toString("base64")}"`);
  await teacher.page.getByText("Recebido: Evinha").waitFor();
  await teacher.page.getByLabel("Quem é Evinha?").selectOption("Eva");
  await click(teacher, "É esta pessoa", "VER OS RESULTADOS");
  const expected = [rowOf("Ana Júlia", ana), rowOf(MARKUP, second), rowOf(FORMULA, second), rowOf("Eva", eva)].sort();
  expect(await gridOf(teacher)).toEqual(expected);
  expect(await teacher.page.evaluate("stream.active")).toBe(false);
  expect(await teacher.page.locator(".roll .chip").allInnerTexts()).toEqual(["Eva", "Davi"]);
  expect(await teacher.accessibilityFaults()).toEqual([]);
  await teacher.page.getByLabel("Partida").selectOption({ index: 4 });
  await teacher.page.getByLabel("Quem jogou de verdade").selectOption("Davi");
  await click(teacher, "Passar a partida");
  expect(await teacher.page.locator(".roll .chip").allInnerTexts()).toEqual(["Davi", "Eva"]);
  await click(teacher, /^Desfazer$/);
  await teacher.page.reload();
  expect(await gridOf(teacher)).toEqual(expected);
  const [handIns] = readWorkbook(await downloaded(teacher, "Baixar planilha"));
  expect(handIns.lines.map(({ cells }) => cells[1])).toEqual(expect.arrayContaining([MARKUP, FORMULA]));

  // Everything moves to her phone in one file.
  await click(teacher, "Turmas");
  const buffer = await downloaded(teacher, "Baixar cópia");
  const atHome = await open({ ...PHONE, ...TEACHER }, "#professor");
  await atHome.page
    .locator(".teacher input[type=file]")
    .setInputFiles({ name: "turmas.json", mimeType: "application/json", buffer });
  await click(atHome, "5 alunos · 1 aula", "4 de 5");
  expect(await gridOf(atHome)).toEqual(expected);
  expect([await atHome.smallText(), await atHome.offScreen(".scroll, .wide-table")]).toEqual([[], []]);

  for (const { errors, requests, page } of [teacher, laptop, phone, atHome]) {
    expect(errors).toEqual([]);
    expect(requests.filter((url) => !url.includes(new URL(page.url()).host) && !url.startsWith("data:"))).toEqual([]);
  }
});

test("practice remembers a child who gives her name, and forgets her when she asks", async () => {
  const player = await open(LAPTOP);
  const levelOfNewPractice = async () => {
    await click(player, "COMEÇAR");
    return (await player.state()).questions[0].level;
  };
  await click(player, "Treino, perguntas", "Dizer meu nome");
  await player.page.getByLabel("Escreva o seu nome").fill("Bia");
  await click(player, "JOGAR");
  await player.page.getByText("Trocar de nome").waitFor();
  expect(
    await player.page.locator(".picture .part:not(:visible)").count(),
    "the teacher's styles hide no picture",
  ).toBe(0);
  await player.page.getByText("Comparar e ordenar").click();
  expect(await levelOfNewPractice()).toBe(1);
  await play(player, 0, 0);
  await click(player, "Treino, perguntas");
  expect(await levelOfNewPractice()).toBe(2);
  player.page.once("dialog", (question) => question.accept());
  await click(player, "Treino, perguntas", /^Relatório$/, "Apagar os meus dados", "Treinar");
  expect(await levelOfNewPractice()).toBe(1);
  expect(await player.page.evaluate("JSON.stringify(localStorage)")).not.toContain("Bia");
  expect(player.errors).toEqual([]);
});

test("attempts on the islands reach her reports and the teacher's grid, in a lesson and on her own map", {
  timeout: 120_000,
}, async () => {
  const teacher = await open(TEACHER, "#professor");
  await teacher.page.getByLabel("Nomes dos alunos").fill("Ana\nBia");
  await click(teacher, "CRIAR A TURMA", "Ilhas Fases");
  await teacher.page.getByRole("group", { name: "Praia" }).getByLabel("2. ").check();
  expect(await teacher.accessibilityFaults()).toEqual([]);
  await click(teacher, "CRIAR A AULA");
  const { hash } = new URL(await teacher.page.getByLabel("Link da aula").inputValue());

  const pupil = await open({ ...LAPTOP, ready: ".chooser" }, hash);
  await click(pupil, "Bia");
  await digOnce(pupil);
  await click(pupil, "Voltar");
  const inLesson = await messageOf(pupil);
  await click(pupil, "Próximo aluno", "Ana");
  await pupil.page.evaluate(() => location.assign("#ilhas"));
  await click(pupil, "Pular");
  await digOnce(pupil);
  await pupil.page.evaluate(() => location.assign("#"));
  await click(pupil, "Treino, perguntas", /^Relatório$/);
  expect(await pupil.page.locator("select option").allTextContents()).toEqual([
    expect.stringContaining("Ana · Praia 1"),
  ]);
  expect(await textOf(pupil, ".classroom table >> nth=0")).toContain("Frações na reta numérica");
  await click(pupil, "Entregar");

  expect(await teacher.page.locator("nav .tab").allInnerTexts()).toEqual(["‹ Todas as aulas"]);
  await click(teacher, "Todas as aulas");
  await teacher.page.getByRole("link", { name: "Receber", exact: true }).click();
  await teacher.page.getByLabel("Cole aqui").fill(`${inLesson}\n${await messageOf(pupil)}`);
  await click(teacher, "Ler os códigos", "VER OS RESULTADOS");
  expect(await gridOf(teacher)).toEqual(["Ana poucas respostas", "Bia poucas respostas"]);
  expect([...teacher.errors, ...pupil.errors]).toEqual([]);
});
