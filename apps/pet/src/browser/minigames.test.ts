import { createGame, step, tablesOf } from "@core/pet";
import { describe, expect, test } from "vitest";
import { DEMOS } from "../minigames/demos.ts";
import { adopt, click, comeBackAt, grownUp, LIFE_KEY, living, petSite, reload, textOf, until } from "./driver.ts";

const open = petSite();
const PHONE = { device: "phone-portrait", context: { viewport: { width: 320, height: 568 }, deviceScaleFactor: 1 } };
const TICK_MS = 1000 / 60;

/** An adult, who has just started this. */
function doing(action) {
  const adult = grownUp({ story: { ...createGame({ seed: 7 }).story, money: 100 } });
  const state = step(adult, { action });
  expect(state.activity?.action).toBe(action);
  return state;
}

const gameOf = ({ page }) => page.evaluate("window.minigameState");
/** Lets time pass, and returns the minigame as it then is. */
const after = ({ page }, ms) => page.evaluate(`display.run(${ms}), minigameState`);

/** Every frame is still stepped and painted, but the browser fills none of its pixels. Returns what undoes that. */
async function withoutPixels({ page }) {
  const context = await page.locator(".minigame .play > canvas").evaluateHandle((canvas) => canvas.getContext("2d"));
  const calls = ["fill", "stroke", "fillRect", "fillText", "strokeText", "drawImage"];
  await context.evaluate((own, names) => names.map((name) => Reflect.set(own, name, () => undefined)), calls);
  return () => context.evaluate((own, names) => names.map((name) => Reflect.deleteProperty(own, name)), calls);
}

async function takeOffer(player, take = () => player.page.locator(".offer").click()) {
  await player.wait(70);
  await take();
  await player.page.waitForSelector(".minigame");
}

/** Where a point of the arena is on the phone, which shows its whole width. */
const onPhone = ({ x, y }) => ({ x: (x * 2) / 3, y: (568 - 320) * 0.46 + (y * 2) / 3 });
const PADS = { left: { x: 60, y: 520 }, right: { x: 260, y: 520 } };
const ARROWS = { left: "ArrowLeft", right: "ArrowRight" };

/** Holds the arrows for as long as it takes to get from one point to another, at so many pixels a step. */
async function steer(player, from, to, speed) {
  for (const [gap, less, more] of [
    [to.x - from.x, "ArrowLeft", "ArrowRight"],
    [(to.y ?? 0) - (from.y ?? 0), "ArrowUp", "ArrowDown"],
  ])
    if (Math.abs(gap) > 2 * speed) await player.hold(gap < 0 ? less : more, (Math.abs(gap) / speed) * TICK_MS);
}

/** The next note, once it is due. */
async function awaitNote(player, { notes, tick }) {
  const note = notes.find(({ at, verdict }) => !verdict && at > tick + 4);
  await player.wait(note ? (note.at - tick - 2) * TICK_MS : 500);
  return note && (note.stroke === "thumb" ? "left" : "right");
}

const sideOf = (across) => (across < 0 ? "left" : "right");
/** The power rises a little faster at each kick. */
const msToTruePower = ({ kick, phaseTick }) => Math.max(0, 0.7 * (66 - 5 * kick) - phaseTick - 2) * TICK_MS;

/** One turn of each game's player, by each device. They get the game as it is, and what its demonstration would do. */
const GAMES = [
  {
    id: "penalties",
    action: "ball",
    idleMs: 22_000,
    async touch(player, game, { at }) {
      if (game.phase !== "aiming" || game.phaseTick > 25) return player.wait(270);
      await player.fingers.down(1, onPhone(at));
      await player.wait(msToTruePower(game));
      await player.fingers.up(1);
    },
    async keys(player, game, { at }) {
      // Every turn must let a frame pass, or the game would never hear of it.
      if (game.phase === "placing" && game.phaseTick < 20) await steer(player, game.aim, at, 3.6);
      if (game.phase !== "aiming") return player.wait(200);
      await player.wait(msToTruePower(game));
      await player.press("Space", 70);
    },
  },
  {
    id: "scrub",
    action: "bath",
    idleMs: 24_000,
    async touch(player, _, { at }) {
      await player.fingers.down(1, onPhone(at));
      for (const x of [-30, 30, -30, 30, -30, 30, -30, 30]) {
        await player.fingers.move(1, onPhone({ x: at.x + x, y: at.y }));
        await player.wait(70);
      }
      await player.fingers.up(1);
    },
    async keys(player, { sponge }, { at }) {
      await steer(player, sponge, at, 7);
      for (let stroke = 0; stroke < 6; stroke++) await player.press("Space", 110);
    },
  },
  {
    id: "market",
    action: "street",
    idleMs: 20_000,
    async touch(player, _, { at }) {
      await player.fingers.down(1, onPhone(at));
      await player.wait(200);
      await player.fingers.up(1);
    },
    async keys(player, { x, speed }, { at }) {
      const gap = at.x - x - 4 * speed;
      await (Math.abs(gap) > 13 ? steer(player, { x: 0 }, { x: gap }, 6.2) : player.wait(70));
    },
  },
  {
    id: "samba",
    action: "party",
    idleMs: 22_000,
    async touch(player, game) {
      const side = await awaitNote(player, game);
      if (side) await player.fingers.tap(PADS[side]);
    },
    async keys(player, game) {
      const side = await awaitNote(player, game);
      if (side) await player.press(ARROWS[side]);
    },
  },
  {
    id: "walk-home",
    action: "bar",
    idleMs: 24_000,
    async touch(player, _, { across }) {
      if (across) await player.fingers.down(1, PADS[sideOf(across)]);
      await player.wait(133);
      if (across) await player.fingers.up(1);
    },
    keys: (player, _, { across }) => (across ? player.hold(ARROWS[sideOf(across)], 133) : player.wait(133)),
  },
];

describe.each(GAMES)("$id", ({ id, action, idleMs, ...turns }) => {
  // Each is left alone for its first two thirds, which keeps the test short, so any points are from the last.
  test.each(["touch", "keys"])("is played by %s, and its score scales what he gets", async (device) => {
    const start = doing(action);
    const player = await open({ ...(device === "touch" ? PHONE : {}), script: living(start) });
    const press = (name, key) =>
      device === "touch" ? player.page.getByRole("button", { name }).tap() : player.press(key);
    await takeOffer(player, () => (device === "touch" ? player.page.locator(".offer").tap() : player.press("p")));
    const { time } = await player.state();
    expect(await textOf(player, ".card .how-to")).toMatch(device === "touch" ? /^(Hold|Rub|Drag|Tap) / : /arrows|←/i);
    await press("Let's go!", "Enter");

    const showPixels = await withoutPixels(player);
    let game = await after(player, idleMs);
    const idleScore = game.score;
    for (; game.status === "playing"; game = await after(player, 0))
      await turns[device](player, game, DEMOS[id].wish(game));
    expect(game.score).toBeGreaterThanOrEqual(idleScore + 15);

    await showPixels();
    await player.wait(1200);
    expect(await textOf(player, ".result h1")).toBe(`Score: ${game.score}`);
    expect(await player.state()).toMatchObject({
      time,
      activity: step(start, { score: game.score }).activity,
      story: { bests: { [id]: game.score } },
    });
    expect([await player.smallText(), await player.offScreen()]).toEqual([[], []]);
    await press("Done", "Enter");
    await until(player, ({ activity }) => !activity);
    expect(player.errors).toEqual([]);
    await player.close();
  });
});

test("an offer that is ignored downloads nothing, and after three baths it is a small icon that still plays", async () => {
  const player = await adopt(await open());
  const offer = player.page.locator(".offer");
  const baths = [];
  for (let bath = 0; bath < 4; bath++) {
    await click(player, "Hygiene");
    await player.finishAnimations();
    await click(player, "Bath");
    await player.finishAnimations();
    const { width } = await player.boxOf(".offer");
    if (bath < 3) await player.wait(4000);
    baths.push({ isSmall: width < 100, isStillOn: await offer.isVisible() });
    if (bath < 3) await until(player, ({ activity }) => !activity, 1000);
    if (bath === 2) await reload(player);
  }
  expect(baths).toEqual([false, false, false, true].map((isSmall) => ({ isSmall, isStillOn: true })));
  expect(player.requests.filter((url) => /scrub|session/.test(url))).toEqual([]);
  await takeOffer(player, () => click(player, "Scrub him yourself"));
  expect(player.requests.filter((url) => /scrub/.test(url))).toHaveLength(1);
});

test("a game pauses for a hidden tab and for Back, survives a reload, and if skipped leaves the usual result", async () => {
  const start = doing("ball");
  const player = await open({ script: living(start) });
  await takeOffer(player, () => player.doubleClick(".offer"));
  expect(await player.accessibilityFaults()).toEqual([]);
  await click(player, "Let's go!");
  const { tick } = await after(player, 2000);
  expect(await player.accessibilityFaults()).toEqual([]);
  await player.hideTab();
  await player.showTab();
  expect(await after(player, 500)).toMatchObject({ tick, screen: "waiting" });
  await player.press("Escape");
  expect((await after(player, 2000)).tick).toBeGreaterThan(tick);
  await player.page.goBack();
  await player.page.waitForSelector(".minigame .waiting");
  await click(player, "Carry on");
  const left = await after(player, 2000);

  await reload(player);
  await player.wait(70);
  await player.page.waitForSelector(".minigame .waiting");
  expect(await gameOf(player)).toEqual({ ...left, screen: "waiting" });
  await click(player, "Skip");
  expect([await gameOf(player), await player.page.locator(".offer").isVisible()]).toEqual([undefined, false]);
  expect(await player.state()).toMatchObject({ activity: start.activity, story: { bests: {} } });
  await reload(player);
  await player.wait(200);
  expect(await player.page.locator(".offer").getAttribute("aria-busy")).toBe("false");
});

test("in real time a ten-second bath waits for the game, through a reload too, and his clock then catches up", async () => {
  const player = await adopt(await open(), "Real time");
  await click(player, "Hygiene");
  await player.finishAnimations();
  await click(player, "Bath");
  await takeOffer(player);
  const { time, activity } = await player.state();
  expect(activity.endsAt - time).toBeLessThanOrEqual(tablesOf(createGame()).actions.bath.seconds);
  await click(player, "Let's go!");
  await player.wait(15_000);
  await comeBackAt(player, "2027-03-01T12:00:16-03:00");
  await click(player, "Carry on");
  await player.wait(22_000);
  expect(
    JSON.parse(await player.page.evaluate((key) => localStorage[key], LIFE_KEY)).data.pet.state.activity.score,
  ).toBe(0);
  await click(player, "Done");
  await player.wait(200);
  const caughtUp = await player.state();
  expect([caughtUp.activity, caughtUp.story.bests]).toEqual([null, { scrub: 0 }]);
  expect(caughtUp.time - time).toBeGreaterThanOrEqual(34);
});

test("a second tab that takes him takes the game too, and begins it anew if what was stored is no game", async () => {
  const player = await open({ script: living(doing("party")) });
  await takeOffer(player);
  await player.page.evaluate((key) => {
    localStorage[key] = localStorage[key].replace('"tick":0', '"tick":"soon"');
  }, "fliperama.pet.minigames");
  const second = await player.secondTab();
  await player.page.waitForSelector("#screen .card");
  await player.wait(100);
  expect(await player.page.locator(".minigame").count()).toBe(0);
  await second.wait(100);
  await second.page.waitForSelector(".minigame");
  expect([(await gameOf(second)).tick, second.errors]).toEqual([0, []]);
});

test.each([
  ["fails", (route) => route.abort(), 0],
  ["hangs", () => {}, 12_500],
])("a download that %s says so, and holds nothing up", async (_, answer, ms) => {
  const player = await open({ script: living(doing("party")) });
  await player.page.waitForSelector(".offer");
  await player.page.route("**/*.js", answer);
  await player.page.locator(".offer").click();
  await player.wait(ms);
  await player.page.getByText("He gets the usual result").waitFor();
  await until(player, ({ activity }) => !activity, 2000);
});
