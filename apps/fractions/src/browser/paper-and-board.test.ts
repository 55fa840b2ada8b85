import { readFileSync } from "node:fs";
import { parsePack } from "@core/fractions/packs";
import { testSite } from "@core/tooling/browser/test-site";
import { expect, test } from "vitest";
import { hashFor } from "../lessons/carriers.ts";
import { encodeLesson } from "../lessons/code.ts";

const open = testSite(new URL("../../dist", import.meta.url));
const PACK = readFileSync(new URL("../../../../fixtures/fractions/v1/pack.csv", import.meta.url), "utf8");

const press = (player, name) => player.page.getByRole("button", { name }).last().click();

async function opened(button, ready, visit, path) {
  const player = await open(visit, path);
  await press(player, "Treino, perguntas");
  await press(player, button);
  await player.page.waitForSelector(ready);
  return player;
}

const fractions = ({ page }) =>
  page.locator(".bd-numerals input").evaluateAll(([a, b, c, d]) => `${a.value}/${b.value} ${c.value}/${d.value}`);

async function pointIn(player, selector, across, down = 0.5) {
  const { x, y, width, height } = await player.boxOf(selector);
  return { x: x + across * width, y: y + down * height };
}

async function drag({ page }, from, to) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y);
  await page.mouse.up();
}

test("a lesson's sheets print as previewed, with a key that fits each version", async () => {
  const longest = {
    prompt: `<b>${"Se 3/4 de 1 1/2 W".repeat(12)}`.slice(0, 200),
    figure: { shape: "pie", fractions: [{ numerator: 7, denominator: 4 }], signs: [] },
    options: ["W".repeat(24), "1/2 < 2/3 < 3/4", ""],
    answer: 1,
    hint: "",
  };
  const questions = [...parsePack(PACK).questions, longest];
  const hash = hashFor(encodeLesson({ title: "<i>5º B</i>", lives: null, questions }));
  const player = await opened("Imprimir a aula", ".ws-frame", {}, hash);
  const { page } = player;
  expect(await player.accessibilityFaults()).toEqual([]);
  for (const label of ["Letra grande", "Frente e verso"]) await page.getByLabel(label).check();

  await page.emulateMedia({ media: "print" });
  const texts = (selector) => page.locator(selector).allTextContents();
  const asked = await page
    .locator(".ws-question")
    .evaluateAll((all) => all.map((one) => [...one.querySelectorAll("p, li")].map(({ textContent }) => textContent)));
  const key = await texts(".ws-answer");
  expect(asked).toHaveLength(2 * questions.length);
  for (const [index, [prompt, ...choices]] of asked.entries()) {
    const { options, answer } = questions.find((question) => question.prompt === prompt);
    const right = choices.find((choice) => choice.slice(1) === options[answer]);
    expect(key[index]).toBe(`${(index % questions.length) + 1}.${right}`);
  }
  expect(await texts(".ws-title h3")).toEqual(Array(3).fill("<i>5º B</i>"));
  const pages = await page.locator(".ws-body").evaluateAll((bodies) =>
    bodies.map((body) => ({
      overflows: body.scrollHeight > body.clientHeight || body.scrollWidth > body.clientWidth,
      starts: body.querySelector(".ws-title") !== null,
    })),
  );
  expect(pages.filter(({ overflows, starts }, index) => overflows || (starts && index % 2 === 1))).toEqual([]);
  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
  expect(pdf.match(/\/MediaBox \[0 0 59[45][\d.]* 84[12][\d.]*\]/g)).toHaveLength(pages.length);

  await page.emulateMedia({ media: null });
  await page.goBack();
  await page.waitForSelector(".worksheets", { state: "detached" });
  expect([await page.title(), new URL(page.url()).hash, player.errors]).toEqual([
    "<i>5º B</i> · Ilha das Frações",
    hash,
    [],
  ]);
});

test("on the board a teacher types, paints, lays over, reveals and undoes, and a reload brings it back", async () => {
  const player = await opened("Abrir o quadro", ".bd-shaded");
  const { page } = player;
  const [first, second] = [".bd-side-0 > .bd-surface", ".bd-side-1 > .bd-surface"];
  const sign = () => page.locator(".bd-sign").textContent();
  const type = async (text) => {
    await page.getByLabel("denominador", { exact: true }).first().fill(text);
    await page.keyboard.press("Enter");
  };
  await type("0");
  expect(await page.locator(".bd-message").textContent()).toContain("vai de 1 a 100");
  await type("8");
  await drag(player, await pointIn(player, first, 0.3), await pointIn(player, first, 0.8));
  await page.locator(second).press("ArrowRight");
  expect([await fractions(player), await sign()]).toEqual(["6/8 2/3", "?"]);

  await drag(player, await player.centreOf(".bd-grip"), await pointIn(player, first, 0.99));
  await player.finishAnimations();
  expect(await player.boxOf(second)).toEqual(await player.boxOf(first));
  await press(player, "Revelar o sinal");
  await press(player, "Igualar partes");
  expect([await fractions(player), await sign()]).toEqual(["18/24 16/24", ">"]);
  await page.keyboard.press("Control+z");
  await press(player, "Decimal");
  await press(player, /^Esconder$/);
  expect(await page.locator(".bd-readings").allTextContents()).toEqual(["= 0,75", ""]);
  expect(await player.accessibilityFaults()).toEqual([]);

  const projector = await player.secondTab();
  await press(projector, "Treino, perguntas");
  await press(projector, "Abrir o quadro");
  await press(projector, "Pizzas");
  await page.waitForSelector('.bd-stage[data-shape="pie"]');

  await page.reload();
  await press(player, "Revelar a fração");
  expect([await fractions(player), await sign()]).toEqual(["6/8 2/3", ">"]);
  await projector.page.close();
  await press(player, "Tela cheia");
  await page.waitForSelector(".bd-slate:fullscreen");
  await press(player, /^Fechar$/);
  await page.waitForFunction(() => !history.state?.fullWindow && !document.fullscreenElement, null, { polling: 20 });
  expect(player.errors).toEqual([]);
});

test("on a phone the board takes fingers, keeps its controls in reach, and closes with Esc", async () => {
  const player = await opened("Abrir o quadro", ".bd-shaded", { device: "phone-portrait" });
  await player.fingers.tap(await pointIn(player, ".bd-side-1 > .bd-surface", 0.9));
  await player.doubleTap('.bd-side-0 [aria-label="Aumentar o denominador"]');
  expect(await fractions(player)).toBe("1/4 2/3");
  await press(player, /^Reta/);
  await press(player, "Porcentagem");
  await player.fingers.down(1, await pointIn(player, ".bd-side-0 > .bd-surface", 0.3));
  await player.fingers.move(1, await pointIn(player, ".bd-side-0 > .bd-surface", 0.7));
  await player.fingers.up(1);
  expect(await fractions(player)).toBe("3/4 2/3");
  for (const [width, height] of [
    [320, 568],
    [667, 320],
  ]) {
    await player.resize(width, height);
    expect([await player.offScreen(".bd-tools, .scroll"), await player.smallText()]).toEqual([[], []]);
  }
  await player.press("Escape");
  await player.page.waitForSelector(".board", { state: "detached" });
  expect(await player.page.locator(".classroom").isVisible()).toBe(true);
});
