// What the shell does with input for every game, tried in the games themselves.
import { testSite } from "@core/tooling/browser/test-site";
import { describe, expect, test } from "vitest";

const site = testSite(new URL("../dist", import.meta.url));
const PHONE = { device: "phone-portrait", context: { deviceScaleFactor: 1 } };
const SIDEWAYS = { ...PHONE, context: { ...PHONE.context, viewport: { width: 667, height: 320 } } };
const SMALL = { context: { viewport: { width: 640, height: 360 } } };
const READY = { snake: "#app[data-show]", pet: "#app[data-card]", fractions: "#game:not([hidden])" };

async function open(game, visit) {
  const player = await site({ ready: READY[game], seed: 7, ...visit }, `${game}/`);
  await player.setRefreshRate(15);
  return player;
}

const named = (name) => `role=button[name=/^${name}/] >> nth=-1`;
const shows = ({ page }, selector) => page.locator(selector).isVisible();

async function click({ page }, ...names) {
  for (const name of names) await page.click(named(name));
}

/** Of what two boxes share along one axis. */
function middleOf(a, b, start, size) {
  const [from, to] = [Math.max(a[start], b[start]), Math.min(a[start] + a[size], b[start] + b[size])];
  expect(to).toBeGreaterThan(from);
  return (from + to) / 2;
}

async function loseClassic(player) {
  await player.press("ArrowLeft", 3000);
  expect(await shows(player, ".result")).toBe(true);
}

describe("a double tap", () => {
  test("on Another, under an obituary, stops at the form", async () => {
    const player = await open("pet", SIDEWAYS);
    await click(player, "I.m an adult");
    const adopt = await player.boxOf(named("Adopt"));
    await click(player, "Adopt");
    while ((await player.state()).status === "playing") {
      await click(player, "Discipline");
      await player.finishAnimations();
      await click(player, "Whip");
      do await player.wait(1000);
      while (await player.page.evaluate("gameState.activity && !gameState.cause"));
    }
    await player.wait(4000);
    // Where the form's own button is about to be.
    await player.page.waitForSelector(".obituary");
    const again = await player.boxOf(named("Another"));
    await player.doubleTap({ x: middleOf(adopt, again, "x", "width"), y: middleOf(adopt, again, "y", "height") });
    expect([await shows(player, ".adoption"), (await player.state()).status]).toEqual([true, "lost"]);
  });

  test("on Apagar deletes one report, and so do a double click and Enter twice", async () => {
    const player = await open("fractions", PHONE);
    for (let game = 0; game < 5; game++) {
      await player.setDate(`2027-03-0${game + 1}`);
      await player.setRefreshRate(15);
      await player.press("1", 700);
      await click(player, "Pausar", "Novo jogo");
    }
    await click(player, "Treino, perguntas", "Relatório");
    const reports = () => player.page.locator("select option").count();
    expect(await reports()).toBe(5);
    await player.doubleTap(named("Apagar"));
    expect(await reports()).toBe(4);
    await player.doubleClick(named("Apagar"));
    expect(await reports()).toBe(3);
    await player.page.focus(named("Apagar"));
    await player.doublePress("Enter");
    expect(await reports()).toBe(2);
  });

  test("on Snake's Menu stops at the title, and on Play again leaves the run waiting", async () => {
    const player = await open("snake", PHONE);
    await click(player, "More", "Classic");
    await loseClassic(player);
    await player.doubleTap(named("Play again"));
    await player.wait(300);
    expect(await player.state()).toMatchObject({ status: "playing", steps: 0 });
    await loseClassic(player);
    await player.doubleTap(named("Menu"));
    expect(await shows(player, ".title")).toBe(true);
  });

  test("spares the row that slides under the finger, but not a button that stays, nor one beside it", async () => {
    const player = await open("pet", PHONE);
    await player.page.evaluate(() => {
      document.body.innerHTML = `<style>body, button { display: block; place-items: start } button { width: 99px; height: 44px }</style>
        <button id="stays" onclick="this.textContent++">0</button><button id="beside" onclick="this.textContent++">0</button>
        ${'<button class="row" onclick="this.remove()"></button>'.repeat(4)}`;
    });
    const rows = () => player.page.locator(".row").count();
    await player.doubleTap("#stays");
    await player.quickly(async () => {
      for (const y of [40, 48, 110, 110]) await player.fingers.tap({ x: 50, y });
      expect(await rows()).toBe(3);
      await player.fingers.tap({ x: 50, y: 160 });
      await player.wait(450);
      await player.fingers.tap({ x: 50, y: 160 });
    });
    expect([await player.page.innerText("#stays"), await player.page.innerText("#beside"), await rows()]).toEqual([
      "3",
      "1",
      1,
    ]);
  });

  test("on All games stops at the home page", async () => {
    // The test says how long after the first tap, by which a page's clock starts, the second comes.
    const script = `Object.defineProperty(Event.prototype, "timeStamp", { get: () => window.stamp ?? 150 })`;
    const player = await site({ ...PHONE, ready: READY.snake, realTime: true, script }, "snake/");
    await player.fingers.tap(await player.centreOf(".home"));
    await player.page.waitForURL("**/jogos/");
    await player.page.evaluate(
      `addEventListener("click", (event) => { window.clicks++; event.preventDefault() }); window.clicks = 0`,
    );
    const card = await player.centreOf("h2 >> nth=0");
    await player.fingers.tap(card);
    await player.page.evaluate("window.stamp = 2000");
    await player.fingers.tap(card);
    expect(await player.page.evaluate("clicks")).toBe(1);
  });

  test("is not a swipe that starts where the button was", async () => {
    const player = await open("snake", PHONE);
    await click(player, "More");
    const { x, y } = await player.centreOf(named("Classic"));
    await player.quickly(async () => {
      await player.fingers.tap({ x, y });
      await player.fingers.down(1, { x, y });
      await player.fingers.move(1, { x: x - 40, y });
    });
    await player.wait(70);
    expect(await player.state()).toMatchObject({ steps: 1, snake: { heading: "left" } });
  });
});

test("Enter, Space or a gamepad's button, twice or held, opens one screen, and steering is never held back", async () => {
  const script = `window.pad = { mapping: "", buttons: [{ pressed: false }], axes: Array(10).fill(0) };
    navigator.getGamepads = () => [pad]`;
  const player = await open("snake", { ...SMALL, script });
  const { keyboard } = player.page;
  const pad = async (...changes) => {
    for (const change of changes) {
      await player.page.evaluate(`pad.${change}`);
      await player.wait(70);
    }
  };
  const ways = [
    () => player.doublePress("Enter"),
    () => player.doublePress("Space"),
    () => pad(...[true, false, true, false].map((pressed) => `buttons[0].pressed = ${pressed}`)),
  ];
  for (const pressTwice of ways) {
    await pressTwice();
    await player.wait(300);
    expect(await player.state()).toMatchObject({ mode: "journey", steps: 0 });
    await player.press("Escape");
    await click(player, "Menu");
  }

  await player.page.focus(named("Options"));
  for (const _ of ["the press", "a repeat"]) {
    await keyboard.down("Enter");
    await player.wait(600);
  }
  await keyboard.up("Enter");
  expect(await player.page.innerText("[aria-label=Sound] [aria-pressed=true]")).toBe("On");
  expect(await shows(player, ".options")).toBe(true);

  await player.press("Escape");
  await click(player, "More");
  await player.page.focus(named("Classic"));
  // With NumLock off, as here, the keypad's 4 is an arrow.
  await player.quickly(async () => {
    for (const key of ["Enter", "Numpad4"]) await player.press(key, 70);
  });
  expect(await player.state()).toMatchObject({ mode: "classic", snake: { heading: "left" } });
  await pad("axes[9] = 1 / 7", "axes[9] = 9 / 7", "axes[9] = 9 / 7");
  expect((await player.state()).snake.heading).toBe("down");
});

test("the keypad walks the duck with NumLock off, and answers with it on", async () => {
  const player = await open("fractions", SMALL);
  const { x } = (await player.state()).duck;
  for (const key of ["Numpad1", "Numpad2", "Numpad3"]) await player.press(key, 100);
  await player.hold("Numpad6", 200);
  expect((await player.state()).answers).toEqual([]);
  expect((await player.state()).duck.x).toBeGreaterThan(x);
  // The driver's keyboard has no NumLock.
  const devtools = await player.page.context().newCDPSession(player.page);
  await devtools.send("Input.dispatchKeyEvent", { type: "keyDown", code: "Numpad1", key: "1", isKeypad: true });
  await player.wait(100);
  expect((await player.state()).score).toBe(100);
});
