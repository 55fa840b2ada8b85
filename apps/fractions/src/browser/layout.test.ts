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
const LONG = "Se 3/4 de uma turma muito grande foram ao passeio, ".repeat(4).slice(0, 200);

async function openLesson(lesson) {
  const visit = { device: "tablet", seed: 4, context: { deviceScaleFactor: 1, reducedMotion: "reduce" } };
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

test("a teacher's longest texts push nothing over anything else", async () => {
  const options = ["1/2", "W".repeat(24), "M".repeat(24)];
  const player = await openLesson({ questions: [{ prompt: LONG, options, answer: 0, hint: LONG }] });
  await answer(player, 1);
  for (const screen of SCREENS) {
    await player.resize(...screen);
    await player.wait(70);
    expect.soft(await overlaps(player), screen.join("×")).toEqual([]);
  }
});
