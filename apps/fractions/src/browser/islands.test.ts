import { readFileSync } from "node:fs";
import { testSite } from "@core/tooling/browser/test-site";
import { expect, test } from "vitest";
import { giveAna, LEVEL, MAP, nearlyWon, playedUntil, profileOf, rideToTheEnd } from "./islands-driver.ts";

const open = testSite(new URL("../../dist", import.meta.url));
const on = (width, height, more = {}) => ({
  ready: "main:not([hidden])",
  context: { viewport: { width, height }, reducedMotion: "reduce", ...more },
});
const SMALL = on(568, 320);
const PAUSED = ".level-pause:not([hidden])";

const level = ({ page }) => page.evaluate("adventureState");
const stop = ({ page }, id) => page.getAttribute(`[data-level="${id}"]`, "aria-label");
const focused = ({ page }) => page.evaluate(() => document.activeElement.ariaLabel);
const stored = ({ page }, name) =>
  page.evaluate((key) => JSON.parse(localStorage.getItem(key)).data, `fliperama.fractions.${name}`);

async function click({ page }, ...names) {
  for (const name of names)
    await page.locator("button:visible:not([inert] *)").filter({ hasText: name }).first().click();
}

async function openAsAna(past, visit = SMALL) {
  const player = await open(visit);
  await giveAna(player, past);
  await player.page.click("#islands");
  await player.page.waitForSelector(MAP);
  return player;
}

test("a newcomer plays without typing, the five questions wait, and a reload and Back retrace her steps", async () => {
  const player = await open(SMALL);
  const { page } = player;
  await player.press("1", 700);
  const questions = await player.state();
  await page.click("#islands");
  await page.waitForSelector(".story");
  for (const _ of [1, 2, 3]) await player.press("Enter");
  expect(await focused(player)).toMatch(/^Praia 1/);
  await player.press("Enter");
  await page.waitForSelector(LEVEL);
  const start = await level(player);
  await player.hold("ArrowRight", 300);
  await player.press("2", 50);
  expect(await player.state()).toEqual(questions);
  const walked = await level(player);
  expect(walked.duck.x).toBeGreaterThan(start.duck.x);

  await page.goBack();
  await page.waitForSelector(MAP);
  await page.goBack();
  await page.waitForSelector("#paused");
  expect(await player.state()).toEqual(questions);

  await page.goForward();
  await click(player, "JOGAR");
  await page.waitForSelector(LEVEL);
  await player.hold("ArrowRight", 300);
  const before = await level(player);
  await page.reload();
  await page.waitForSelector(PAUSED);
  await player.wait(100);
  expect(await level(player)).toEqual(before);
  await click(player, "Voltar ao mapa");
  await page.waitForFunction("history.state.level === null", undefined, { polling: 20 });
  await page.getByRole("button", { name: "Voltar", exact: true }).click();
  await page.waitForSelector("#game");
  expect(player.errors).toEqual([]);
});

test("a level outlasts another level and a closed tab, and two tabs keep each other's stars", async () => {
  const [one, two] = [nearlyWon("beach-1"), nearlyWon("beach-2")];
  const first = await openAsAna({
    profile: { ...profileOf(0), levels: { "beach-1": { stars: 1, duckling: true } } },
    unfinished: [one, two],
  });
  await click(first, "CONTINUAR");
  await first.page.waitForSelector(PAUSED);
  const second = await first.secondTab("#ilhas");
  await second.page.waitForSelector(MAP);
  expect(await stop(second, "beach-2")).toMatch(/em andamento/);
  await second.press("ArrowRight");
  await second.press("Enter");
  await second.page.waitForSelector(PAUSED);
  expect(await level(second)).toEqual(two);

  await rideToTheEnd(first);
  await rideToTheEnd(second);
  expect((await stored(first, "profiles"))[0].profile.levels).toEqual({
    "beach-1": { stars: 3, duckling: true },
    "beach-2": { stars: 3, duckling: two.foundDuckling },
  });
  expect(await stored(first, "levels")).toEqual([]);
  await click(second, "Chapéu de palha");
  expect((await stored(second, "profiles"))[0].profile.outfit.hat).toBe("straw");

  await second.wait(800);
  await click(second, "PRÓXIMA FASE");
  await second.page.waitForSelector(".result", { state: "detached" });
  await second.hold("ArrowRight", 200);
  const begun = await level(second);
  expect(begun.level).toBe("beach-3");
  await second.hideTab();
  await first.page.reload();
  await click(first, "CONTINUAR");
  await first.page.waitForSelector(PAUSED);
  expect(await level(first)).toEqual(begun);
  await second.showTab();
  await second.page.waitForSelector(MAP);
  expect(await second.page.textContent(".notice")).toMatch(/outra aba/);
  expect([...first.errors, ...second.errors]).toEqual([]);
});

test("progress goes to another device in a file, and a bad file or another child's changes nothing", async () => {
  const unfinished = [playedUntil("beach-4", ({ current }) => current === 1)];
  const home = await openAsAna({ profile: profileOf(3, { hat: "cap", colour: "blue" }), unfinished });
  await home.page.click("[title=Menu]");
  await click(home, "Meu progresso");
  const [saved] = await Promise.all([home.page.waitForEvent("download"), click(home, "Guardar em um arquivo")]);
  const buffer = readFileSync(await saved.path());
  expect(saved.suggestedFilename()).toBe("ilhas-ana.json");

  const school = await open(SMALL, "#ilhas");
  await click(school, "Pular");
  await school.page.click("[title=Menu]");
  await click(school, "Meu progresso");
  const choose = async (button, content) => {
    const [chooser] = await Promise.all([school.page.waitForEvent("filechooser"), click(school, button)]);
    await chooser.setFiles({ name: "a.json", mimeType: "application/json", buffer: content });
  };
  const before = await stored(school, "profiles");
  await choose("Abrir um arquivo", buffer.subarray(0, 500));
  await school.page.getByText(/danificado.*Nada foi alterado/).waitFor();
  expect(await stored(school, "profiles")).toEqual(before);
  await choose("Escolher outro arquivo", buffer);
  await click(school, "Jogar como Ana", "Pular");
  expect(await stop(school, "beach-1")).toMatch(/3 estrelas, patinho encontrado/);
  expect(await stop(school, "beach-4")).toMatch(/em andamento/);
  expect((await stored(school, "profiles")).map(({ profile }) => profile)).toEqual([
    profileOf(3, { hat: "cap", colour: "blue" }),
    profileOf(0),
  ]);
});

test("whoever comes after a child with no name is asked, and a name takes the stars along", async () => {
  const player = await open(SMALL);
  await giveAna(player, { profile: profileOf(2) });
  await player.page.evaluate(() => localStorage.removeItem("fliperama.fractions.children"));
  await player.visit("#ilhas");
  await click(player, "Começar do zero", "Pular");
  expect(await stop(player, "beach-2")).toMatch(/fechada/);
  await click(player, "trocar", "5 estrelas");
  await player.page.click("[title=Menu]");
  await click(player, "Pôr o meu nome");
  await player.page.fill(".chooser input", "Bia");
  await player.press("Enter");
  await player.page.waitForSelector(".who:has-text('Bia')");
  await player.visit("#ilhas");
  await player.page.waitForSelector(".who:has-text('Bia')");
  expect(await stop(player, "beach-2")).toMatch(/2 estrelas/);
});

test("progress with no name can be deleted, after a question that Esc answers with no", async () => {
  const player = await open(SMALL);
  await giveAna(player, { profile: profileOf(2), unfinished: [nearlyWon("beach-3")] });
  await player.page.evaluate(() => localStorage.removeItem("fliperama.fractions.children"));
  await player.visit("#ilhas");
  await click(player, "5 estrelas");
  const ask = async () => {
    await player.page.click("[title=Menu]");
    await click(player, "Meu progresso", "Apagar este progresso");
  };
  await ask();
  await player.press("Escape");
  expect(await stop(player, "beach-2")).toMatch(/2 estrelas/);
  await ask();
  await click(player, "Sim, apagar", "Pular");
  expect(await stop(player, "beach-2")).toMatch(/fechada/);
  expect((await stored(player, "profiles")).map(({ profile }) => profile)).toEqual([profileOf(0)]);
  expect(await stored(player, "levels")).toEqual([]);
});

test("in the one-file game, a gamepad takes the sixth, walks the map, dresses the duck and starts a level", async () => {
  const script = `window.pad = { mapping: "standard", buttons: Array.from({ length: 17 }, () => ({ pressed: false })), axes: [0, 0] };
    navigator.getGamepads = () => [pad]`;
  const player = await open({ ...SMALL, script }, new URL("../../dist/ilha-das-fracoes.html", import.meta.url).href);
  const [A, B, UP, DOWN, RIGHT] = [0, 1, 12, 13, 15];
  const push = async (...buttons) => {
    for (const index of buttons) {
      for (const pressed of [true, false]) {
        await player.page.evaluate(`pad.buttons[${index}].pressed = ${pressed}`);
        await player.wait(17);
      }
    }
  };
  const { levels } = profileOf(6);
  await giveAna(player, { profile: { ...profileOf(0), levels }, unfinished: [nearlyWon("beach-1")] });
  await player.page.click("#islands");
  await player.page.waitForSelector(".story:has-text('Seu Siri')");
  await push(A, UP, RIGHT, RIGHT, A, DOWN, RIGHT);
  await player.wait(500);
  await push(A, B, RIGHT);
  expect((await stored(player, "profiles"))[0]).toMatchObject({
    told: ["opening", "beach"],
    profile: { outfit: { hat: "cap" } },
  });
  await push(A);
  await player.page.waitForSelector(LEVEL);
  expect((await level(player)).level).toBe("beach-2");
  expect(player.requests.filter((url) => !/^(file|data):/.test(url))).toEqual([]);
  expect(player.errors).toEqual([]);
});

test.each([
  [320, 568],
  [568, 320],
])("at %i by %i every screen fits, and a finger plays the map", async (width, height) => {
  const visit = on(width, height, { hasTouch: true, isMobile: true });
  const player = await openAsAna({ profile: profileOf(5), unfinished: [nearlyWon("beach-6")] }, visit);
  const { page } = player;
  const check = async () => {
    expect([...(await player.smallText()), ...(await player.offScreen(".sea, .scrolls"))]).toEqual([]);
    if (width < height) expect(await player.accessibilityFaults()).toEqual([]);
  };
  await check();
  await page.tap("[title=Guarda-roupa]");
  await check();
  await player.press("Escape");
  await page.tap('[data-level="beach-5"]');
  expect(await page.textContent(".dock-words")).toMatch(/Praia 5/);
  for (const _ of ["choose", "play"]) await page.tap('[data-level="beach-6"]');
  await page.waitForSelector(PAUSED);
  await rideToTheEnd(player);
  await check();
  await click(player, "CONTINUAR");
  await page.waitForSelector(".story:has-text('Seu Siri')");
  await check();
});
