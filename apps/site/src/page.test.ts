// What the shell does with the page for every game, and the test player's own checks of it.
import { fileURLToPath } from "node:url";
import { testSite } from "@core/tooling/browser/test-site";
import { bundleAsGlobal } from "@core/tooling/bundle";
import { describe, expect, test } from "vitest";

const open = testSite(new URL("../dist", import.meta.url));
const shell = (name) => bundleAsGlobal(fileURLToPath(import.meta.resolve(`@core/shell/${name}`)), `shell_${name}`);
const NARROW = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true };
const LONG_NOTICE = "Este navegador não deixa salvar o jogo. Tudo funciona, mas só até você fechar a página.";

test.each([
  ["fractions", "#tally", []],
  ["snake", "#app[data-show]", ["Journey"]],
  ["pet", "#app[data-card]", ["I'm an adult", "Adopt"]],
])("a notice covers nothing of %s, upright or on its side, and gives its room back", async (game, ready, names) => {
  const player = await open({ ready, context: NARROW, script: await shell("notice") }, `${game}/`);
  for (const name of names) await player.page.getByRole("button", { name }).click();
  // The rest of Pingo comes on demand, and lays the page out again.
  if (game === "pet") await player.page.locator("#buttons button").first().waitFor();
  await player.wait(20);
  const before = await player.boxOf("#canvas");
  for (const [width, height] of [
    [667, 320],
    [320, 568],
  ]) {
    await player.page.evaluate(`shell_notice.showNotice("${LONG_NOTICE}")`);
    await player.resize(width, height);
    expect(await player.coveredByNotice("main, canvas, button, #scores, #tally, #top")).toEqual([]);
    expect(await player.offScreen()).toEqual([]);
  }
  await player.page.evaluate("shell_notice.hideNotice()");
  expect(await player.boxOf("#canvas")).toEqual(before);
});

test("a page hears that it may be going away and that it was rotated, but nothing of being discarded", async () => {
  const script = `${await shell("focus")}
    shell_focus.onGoingAway(() => { localStorage.heard += " away" });
    shell_focus.onRotate(() => { localStorage.heard += " rotated" });`;
  const player = await open({ ready: "main", script, context: NARROW });
  const heardAfter = async (act) => {
    await player.page.evaluate(`localStorage.heard = ""`);
    await act();
    return player.page.evaluate("localStorage.heard");
  };
  expect(await heardAfter(() => player.hideTab())).toBe(" away");
  expect(await heardAfter(() => player.page.evaluate(`document.dispatchEvent(new Event("freeze"))`))).toBe(" away");
  expect(await heardAfter(() => player.discardTab())).toBe("");
  expect(await heardAfter(() => player.showTab())).toBe("");
  expect(await heardAfter(() => player.page.reload())).toBe(" away");
  expect(await heardAfter(() => player.resize(320, 500))).toBe("");
  expect(await heardAfter(() => player.resize(500, 320))).toBe(" rotated");

  await player.setDate("2027-03-01T12:00:00Z");
  const other = await player.secondTab();
  expect(await other.page.evaluate("[localStorage.heard, Date.now()]")).toEqual([" rotated", Date.UTC(2027, 2, 1, 12)]);
});

test("the home page fits a 320 px phone, and the checks that say so can fail", async () => {
  const player = await open({ ready: "main", context: NARROW });
  expect([await player.smallText(), await player.offScreen("html")]).toEqual([[], []]);
  await player.page.evaluate(() => {
    document.body.innerHTML = `<b style="font-size: 20px; scale: 0.5">Small</b><b hidden style="font-size: 5px">Unseen</b>
      <button style="position: fixed; left: -9px; top: 0">Off</button><p class="notice" style="position: fixed; top: 0">Over</p>
      <div style="height: 40px; overflow: auto"><button style="margin-top: 30px">Below</button></div>`;
    document.body.style.minHeight = "0";
  });
  expect(await player.smallText()).toEqual(['b "Small": 10.0 px']);
  expect(await player.offScreen()).toEqual(['button "Off"', 'button "Below"']);
  expect(await player.offScreen("div")).toEqual(['button "Off"']);
  expect(await player.coveredByNotice("button")).toEqual(['button "Off"']);
});

describe("a game hosted alone", () => {
  const alone = testSite(new URL("../../fractions/dist", import.meta.url));

  test.each(["", "ilha-das-fracoes.html"])("offers no home page at /%s", async (path) => {
    const player = await alone({}, path);
    await player.press("p");
    expect(await player.page.locator("#paused button").allInnerTexts()).toContain("CONTINUAR");
    expect(await player.page.locator(".home").count()).toBe(0);
  });
});
