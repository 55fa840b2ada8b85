import { generateQuestions } from "@core/fractions";
import { testSite } from "@core/tooling/browser/test-site";
import jsQR from "jsqr";
import { expect, test } from "vitest";
import { LONGEST_QR } from "../classroom/qr-code.ts";
import { hashFor } from "../lessons/carriers.ts";
import { encodeLesson } from "../lessons/code.ts";

const open = testSite(new URL("../../dist", import.meta.url));
const PHONE = { deviceScaleFactor: 2, hasTouch: true, isMobile: true };
const SCREENS = {
  "1366×640": { viewport: { width: 1366, height: 640 } },
  "667×320": { viewport: { width: 667, height: 320 }, ...PHONE },
  "320×568": { viewport: { width: 320, height: 568 }, ...PHONE },
};
const TITLE = "Revisão de frações para a prova do 5º ano B, turma da manhã!";
const QUESTIONS = generateQuestions({ seed: 1, count: 80, skill: "fraction-of-a-quantity" }).map(
  ({ prompt, options, answer }) => ({
    prompt,
    options,
    answer,
    hint: "",
  }),
);
const hashOf = (count) => hashFor(encodeLesson({ title: TITLE, lives: null, questions: QUESTIONS.slice(0, count) }));

async function click(player, ...names) {
  for (const name of names) await player.page.getByRole("button", { name }).last().click();
  await player.wait(20);
}

/** Opens the share page of a lesson, and returns its link. */
async function share(player, count) {
  await player.page.evaluate(() => localStorage.clear());
  await player.visit(hashOf(count));
  await click(player, "Treino, perguntas", "Minhas perguntas", "Trazer as perguntas em jogo");
  await player.page.getByLabel("Nome da aula").fill(TITLE);
  await click(player, "Enviar para a turma");
  return player.page.getByLabel("Link da aula").inputValue();
}

/** Reads the code from a picture of the window, as a camera would, once it has checked that no corner is cut off or covered. */
async function scan(player, selector) {
  const shot = (await player.page.screenshot()).toString("base64");
  const { pixels, side, hidden, shown } = await player.page.locator(selector).evaluate(async (code, png) => {
    const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob());
    const squares = code.viewBox.baseVal.width;
    const { a: scale, e: x, f: y } = code.getScreenCTM();
    const shown = squares * scale;
    const corners = [4, shown - 4].flatMap((across) => [4, shown - 4].map((down) => [x + across, y + down]));
    // jsQR misjudges the grid of a good code unless its squares are a whole number of pixels wide,
    // so the middle of each is enlarged.
    const side = squares * 4;
    const context = new OffscreenCanvas(side, side).getContext("2d");
    const middles = new OffscreenCanvas(squares, squares).getContext("2d");
    context.imageSmoothingEnabled = middles.imageSmoothingEnabled = false;
    middles.drawImage(
      image,
      ...[x, y, shown, shown].map((length) => length * devicePixelRatio),
      0,
      0,
      squares,
      squares,
    );
    context.drawImage(middles.canvas, 0, 0, side, side);
    const hidden = corners.filter((corner) => document.elementFromPoint(...corner) !== code);
    return { pixels: context.getImageData(0, 0, side, side).data, side, hidden, shown };
  }, shot);
  expect(hidden).toEqual([]);
  return { text: jsQR(pixels, side, side)?.data, shown };
}

test.each(Object.entries(SCREENS))(
  "at %s, the shortest and longest codes scan, on the page and filling the screen",
  async (_, context) => {
    const player = await open({ context });
    const most = QUESTIONS.findLastIndex(
      (_, count) => count > 0 && (player.page.url() + hashOf(count)).length <= LONGEST_QR,
    );
    for (const count of [1, most]) {
      const link = await share(player, count);
      expect(link.length > LONGEST_QR - 100).toBe(count === most);
      expect((await scan(player, ".qr")).text).toBe(link);
      await click(player, "tela cheia");
      await player.page.waitForSelector(".slide:fullscreen");
      const { text, shown } = await scan(player, ".slide .qr");
      expect(text).toBe(link);
      expect(shown).toBeCloseTo(Math.min(...Object.values(context.viewport)), 0);
      await click(player, "Fechar");
      await player.page.waitForFunction(() => !history.state?.isProjecting);
    }
    expect(player.errors).toEqual([]);
  },
);

test("Esc, Back and the end of full screen each return to the share page, and leave nothing for Back to undo", async () => {
  const player = await open();
  const { page } = player;
  await share(player, 1);
  const place = () => page.evaluate(() => navigation.currentEntry.index);
  const before = await place();
  for (const leave of [
    () => player.press("Escape"),
    () => page.goBack(),
    () => page.evaluate(() => document.exitFullscreen()),
  ]) {
    await click(player, "tela cheia");
    await page.waitForSelector(".slide:fullscreen");
    await leave();
    await page.waitForSelector(".projector", { state: "detached" });
    await expect.poll(place).toBe(before);
    await expect.poll(() => page.evaluate(() => document.fullscreenElement)).toBe(null);
    await expect.poll(() => page.locator(":focus").textContent()).toBe("Mostrar o código em tela cheia");
  }
  await page.evaluate(() => delete Element.prototype.requestFullscreen);
  await click(player, "tela cheia");
  expect(await player.accessibilityFaults()).toEqual([]);
  await player.press("Escape");
  expect([await page.locator(".slide:visible").count(), await page.locator(".qr:visible").count()]).toEqual([0, 1]);
  expect(player.errors).toEqual([]);
});
