import { createGame, generateQuestions, SKILLS } from "@core/fractions";
import { testSite } from "@core/tooling/browser/test-site";
import { expect, test } from "vitest";
import { encodeLesson } from "../lessons/code.ts";
import { answer } from "./driver.ts";

const open = testSite(new URL("../../dist", import.meta.url));
/** Phones and tablets both ways up, and each side of the change from the upright layout to the wide one. */
const SCREENS = [
  [320, 568],
  [390, 750],
  [600, 900],
  [768, 960],
  [820, 1100],
  [800, 990],
  [640, 340],
  [780, 360],
  [1100, 820],
];
const PHONES = [
  [320, 568],
  [667, 320],
];
/** Notes the size in CSS pixels of all that is written on a canvas. */
const WATCH_CANVAS = `window.written = [];
  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
    written.push([text, (/([\\d.]+)px/.exec(this.font)[1] * this.getTransform().d) / devicePixelRatio]);
    fillText.call(this, text, ...place);
  }`;
const LONG = "Se 3/4 de uma turma muito grande foram ao passeio, ".repeat(4).slice(0, 200);

async function openLesson(lesson, seed = 4) {
  const visit = {
    device: "tablet",
    seed,
    script: WATCH_CANVAS,
    context: { deviceScaleFactor: 1, reducedMotion: "reduce" },
  };
  return open(visit, `#lesson=${encodeLesson({ title: "", lives: null, ...lesson })}`);
}

function overlaps({ page }) {
  return page.$$eval("#challenge, #tally, #toolbar, #hint .hint, .circle, #instruction", (parts) =>
    parts.flatMap((part, index) =>
      parts.slice(index + 1).flatMap((other) => {
        const [a, b] = [part.getBoundingClientRect(), other.getBoundingClientRect()];
        const meet = a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
        return meet ? [`${part.id || part.className} and ${other.id || other.className}`] : [];
      }),
    ),
  );
}

/** What cannot be read or reached on the smallest phones, both ways up. */
async function faultsOnPhones(player) {
  const faults = [];
  for (const screen of PHONES) {
    await player.page.evaluate("written = []");
    await player.resize(...screen);
    await player.wait(70);
    const painted = await player.page.evaluate("written");
    const cut = await player.page.$$eval("#prompt, .label, .hint, .overlay", (boxes) =>
      boxes
        .filter((box) => box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 1)
        .map((box) => `cut: ${box.textContent}`),
    );
    const found = [
      ...(painted.length === 0 ? ["nothing was painted"] : []),
      ...painted.filter(([, size]) => size < 10.99).map(([text, size]) => `canvas "${text}": ${size} px`),
      ...(await player.smallText()),
      ...(await player.offScreen(".scroll, #saved-games")),
      ...cut,
    ];
    faults.push(...found.map((fault) => `${screen.join("×")} ${fault}`));
  }
  return faults;
}

test("every screen can be read and reached on the smallest phones, under a notice too", async () => {
  const player = await openLesson({ lives: 2, practice: { skills: ["number-line"] } });
  const check = async (screen) => expect.soft(await faultsOnPhones(player), screen).toEqual([]);
  const click = async (...names) => {
    for (const name of names) await player.page.getByRole("button", { name }).last().click();
  };
  await player.setRefreshRate(15);
  await player.hold("ArrowRight", 1500);
  await check("the tip, and the duck's bubble");
  await answer(player, 1);
  await check("a hint, and the life lost");
  await answer(player, 2);
  await check("the ending");
  await player.press("r", 100);
  await answer(player);
  await click("Pausar");
  await check("paused");
  await click("Ver relatório");
  await check("a report");
  await click("Treinar");
  await check("the skills");
  await click("Enviar para a turma");
  await check("sharing");
  await click("Minhas perguntas", "Nova pergunta");
  await player.page.getByLabel("Opção A", { exact: true }).fill("1 1/2 turma");
  await check("the editor");

  await player.visit("#lesson=broken");
  await check("the offer, under a notice");
  await player.visit("#lesson=broken");
  await click("começar um novo");
  await answer(player, 1);
  await check("the game's own hint, under a notice");
  expect(await player.coveredByNotice("#challenge, #tally, canvas, button")).toEqual([]);
});

test("a question with a figure can be read on every screen, and no panel or button covers another", async () => {
  const player = await openLesson({ practice: { skills: ["number-line"] } });
  while ((await player.page.locator("#figure svg").count()) === 0) await answer(player);
  await answer(player, 1);
  for (const screen of SCREENS) {
    await player.resize(...screen);
    await player.wait(70);
    const size = await player.page.$eval("#prompt", (prompt) => Number.parseFloat(getComputedStyle(prompt).fontSize));
    expect.soft(size, screen.join("×")).toBeGreaterThanOrEqual(14);
    expect.soft(await overlaps(player), screen.join("×")).toEqual([]);
  }
});

test("the longest question that has a figure fits the smallest phones, and its panel on a wide screen", async () => {
  const practice = { skills: ["percentages"], year: 5 };
  const lengthAt = (seed) => {
    const [{ prompt, figure }] = createGame({ seed, practice }).questions;
    return figure ? prompt.length : 0;
  };
  const all = SKILLS.flatMap((skill) => generateQuestions({ skill, count: 200 })).filter(({ figure }) => figure);
  const longest = Math.max(...all.map(({ prompt }) => prompt.length));
  const seed = Array.from({ length: 200 }, (_, index) => index).find((one) => lengthAt(one) === longest);
  expect(seed).toBeDefined();
  const player = await openLesson({ practice }, seed);
  await answer(player, 1);
  expect(await faultsOnPhones(player)).toEqual([]);
  await player.resize(1280, 800);
  await player.wait(70);
  const overflow = await player.page.$eval("#challenge", (panel) => panel.scrollWidth - panel.clientWidth);
  expect(overflow).toBeLessThanOrEqual(1);
});

test("a teacher's longest texts push nothing over anything else", async () => {
  const options = ["1 1/2 turma e mais 2/3", "W".repeat(24), "M".repeat(24)];
  const player = await openLesson({ questions: [{ prompt: LONG, options, answer: 0, hint: LONG }] });
  await answer(player, 1);
  expect.soft(await faultsOnPhones(player)).toEqual([]);
  for (const screen of SCREENS) {
    await player.resize(...screen);
    await player.wait(70);
    expect.soft(await overlaps(player), screen.join("×")).toEqual([]);
  }
});
