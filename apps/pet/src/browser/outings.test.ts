import { createGame, parseState, step } from "@core/pet";
import { expect, test } from "vitest";
import { adopt, click, comeBackAt, living, petSite, reload, textOf, until } from "./driver.ts";

const open = petSite();

/** The colour at a point of a canvas, given as shares of its size. */
function colourAt({ page }, selector, x, y) {
  return page.evaluate(`(() => {
    const canvas = document.querySelector("${selector}");
    return [...canvas.getContext("2d").getImageData(${x} * canvas.width, ${y} * canvas.height, 1, 1).data];
  })()`);
}

/** The floor at home is wood, and the park's is grass. */
async function isOnGrass(player) {
  const [red, green] = await colourAt(player, "#canvas", 0.98, 0.86);
  return green > red;
}

const isPainted = async (player) => (await colourAt(player, ".incident-picture", 0.5, 0.5))[3] === 255;

/** A rabbit who will be back from the park in a moment. */
function nearlyHome() {
  const out = step(createGame({ seed: 7, rules: 1 }), { action: "park" });
  return step(out, { seconds: out.activity.endsAt - out.time - 60 });
}

test("the picture goes to the park with him, and his incident is a panel that is announced and closed by a tap", async () => {
  const player = await open({ script: living(createGame({ seed: 7, rules: 1 })) });
  await click(player, "Leisure", "Park");
  await player.wait(500);
  expect(await isOnGrass(player)).toBe(false);
  await expect.poll(() => player.wait(300).then(() => isOnGrass(player))).toBe(true);

  await until(player, ({ activity }) => !activity, 1000);
  await expect.poll(() => isPainted(player)).toBe(true);
  const caption = await player.page.locator(".incident p").textContent();
  expect(caption).toMatch(/[+−-]\d/);
  expect(await player.page.getByRole("log").textContent()).toContain(caption);
  await player.wait(600);
  await player.finishAnimations();
  expect(await player.accessibilityFaults()).toEqual([]);
  await player.page.locator(".incident-picture").click();
  expect([await player.page.locator(".incident").isVisible(), await isOnGrass(player), player.errors]).toEqual([
    false,
    false,
    [],
  ]);
});

test("a panel ignores a tap that was already on its way, and goes for Esc, for a tray, and by itself", async () => {
  const player = await open({ script: `localStorage.clear(); ${living(nearlyHome())}` });
  const panel = player.page.locator(".incident");
  for (const dismiss of [
    () => player.page.keyboard.press("Escape"),
    () => click(player, "Food"),
    () => player.wait(12_000),
  ]) {
    await player.page.waitForSelector(".menu");
    await until(player, ({ activity }) => !activity, 100);
    await panel.dispatchEvent("click");
    expect(await panel.isVisible()).toBe(true);
    await dismiss();
    await player.wait(100);
    expect(await panel.isVisible()).toBe(false);
    await reload(player);
  }
});

test("when he comes home starving the panel is only its caption, so that he can be seen", async () => {
  const state = nearlyHome();
  const player = await open({
    script: living(parseState({ ...state, attributes: { ...state.attributes, nutrition: 1 } })),
  });
  await until(player, ({ activity }) => !activity, 100);
  expect(await player.page.locator(".incident p").isVisible()).toBe(true);
  expect(await player.page.locator(".incident-picture").isVisible()).toBe(false);
});

test("the account of an absence draws the incident that was missed", async () => {
  const player = await adopt(await open(), "Real time");
  await click(player, "Leisure", "Park");
  await comeBackAt(player, "2027-03-01T13:00:00-03:00");
  await expect.poll(() => isPainted(player)).toBe(true);
});

test("without a connection he goes out behind a note, the page says so, and the incident keeps its caption", async () => {
  const player = await open({ script: living(createGame({ seed: 7, rules: 1 })) });
  await player.page.waitForSelector(".menu");
  await player.page.route("**/*.js", (route) => route.abort());
  await click(player, "Leisure", "Park");
  await player.page.getByText("The picture couldn't be loaded").waitFor();
  await until(player, ({ activity }) => !activity, 1000);
  await player.page.locator(".incident-picture").waitFor({ state: "detached" });
  expect(await textOf(player, ".incident p")).toMatch(/\w+ \w+/);
});

test.each([
  [320, 568],
  [667, 320],
  [1040, 564],
])("at %i by %i, the Answer button is clear of a minigame's offer and of an incident", async (width, height) => {
  let waiting = createGame({ seed: 7 });
  while (!waiting.dilemma) waiting = step(waiting, { seconds: 600 });
  const out = step(waiting, { action: "park" });
  for (const [state, other] of [
    [step(waiting, { action: "bath" }), ".offer"],
    [step(out, { seconds: out.activity.endsAt - out.time - 10 }), ".incident"],
  ]) {
    const player = await open({ script: living(state), context: { viewport: { width, height }, locale: "pt-BR" } });
    await expect.poll(() => player.wait(300).then(() => player.page.isVisible(other))).toBe(true);
    await player.finishAnimations();
    const [answer, box] = [await player.boxOf(".doorbell"), await player.boxOf(other)];
    expect(Math.max(answer.x - box.x - box.width, answer.y - box.y - box.height)).toBeGreaterThanOrEqual(0);
    await player.close();
  }
});
