import { fileURLToPath } from "node:url";
import { COURSES, formatCourse, solveCourse } from "@core/snake/course";
import { listen, staticSite } from "@core/tooling/serve";
import { expect, test } from "vitest";
import { PHONE, reload, SMALL, snakeSite, texts } from "./driver.ts";

const open = snakeSite();
const KEYS = { up: "ArrowUp", right: "ArrowRight", down: "ArrowDown", left: "ArrowLeft" };
const SWIPES = { up: [0, -40], right: [40, 0], down: [0, 40], left: [-40, 0] };
const at = (x, y) => y * 16 + x;
const stage = async (player) => (await player.state()).course.stages[0];
const verdict = (player) => player.page.locator(".finding p").innerText();

/** Presses a button, waits for what it should bring, and lets a frame pass. */
async function press(player, name, brings) {
  const target = player.page.getByRole("button", { name: new RegExp(`^(\\d+ )?${name}`) }).last();
  // Game time runs ahead here, so outside the editor Chrome would take a tap for the end of the last swipe's fling.
  const byTouch = await player.page.evaluate(
    "navigator.maxTouchPoints > 0 && Boolean(document.querySelector('.editor'))",
  );
  await (byTouch ? target.tap() : target.click());
  if (brings) await player.page.waitForSelector(brings);
  await player.wait(50);
}

async function openEditor(visit, path) {
  const player = await open(visit, path);
  await player.setRefreshRate(20);
  await press(player, "Workshop", ".editor");
  return player;
}

async function pointsOf(player, cells) {
  const { x, y, width } = await player.boxOf(".overlay");
  const side = width / 16;
  return cells.map((cell) => ({ x: x + ((cell % 16) + 0.5) * side, y: y + ((cell >> 4) + 0.5) * side }));
}

async function dragFinger(player, ...cells) {
  const [first, ...rest] = await pointsOf(player, cells);
  await player.fingers.down(1, first);
  for (const point of rest) await player.fingers.move(1, point);
  await player.fingers.up(1);
  await player.wait(50);
}

async function dragMouse(player, cells, button = "left") {
  for (const [index, { x, y }] of (await pointsOf(player, cells)).entries()) {
    await player.page.mouse.move(x, y);
    if (index === 0) await player.page.mouse.down({ button });
  }
  await player.page.mouse.up({ button });
  await player.wait(50);
}

async function swipe(player, turn) {
  const [across, down] = SWIPES[turn];
  await player.fingers.down(1, { x: 200, y: 400 });
  await player.fingers.move(1, { x: 200 + across, y: 400 + down });
  await player.fingers.up(1);
}

/** Plays the course that is waiting to start, by real input. The solver only says which way to turn. */
async function clear(player, steer = (turn) => player.press(KEYS[turn]), turns = undefined) {
  let state = await player.state();
  for (const [steps, turn] of (turns ?? solveCourse(state.course, { seed: state.seed })).entries()) {
    if (steps === 0 || turn !== state.snake.heading) await steer(turn);
    for (let wait = steps === 0 ? 50 : 100; state.steps === steps; wait = 50) {
      await player.wait(wait);
      state = await player.state();
    }
  }
  await player.wait(1100);
  return state;
}

async function expectSound(player) {
  expect([...(await player.smallText()), ...(await player.offScreen(".scroll, .toolbox"))]).toEqual([]);
  expect(await player.accessibilityFaults()).toEqual([]);
}

test("on a phone, a newcomer builds a stage with a laser and a saw, clears it and sends it, and a friend races it offline", async () => {
  const author = await openEditor(PHONE);
  await press(author, "Laser");
  await dragFinger(author, at(0, 17));
  await press(author, "Saw");
  await dragFinger(author, at(3, 6), at(12, 6));
  await dragFinger(author, at(1, 20), at(3, 20));
  await press(author, "Remove");
  await press(author, "Course$");
  await author.page.getByLabel("Name").fill("<b>Mine</b> & yours");
  await press(author, "Done");
  expect(await stage(author)).toMatchObject({ lasers: [{ emitter: at(0, 17) }], saws: [{ path: { length: 10 } }] });
  await expectSound(author);

  await press(author, "Share", ".clear-first");
  await press(author, "Play from the start", ".invitation");
  const detour = ["up", "left", "up", "right", ...Array(22).fill("up")];
  expect(await clear(author, (turn) => swipe(author, turn), detour)).toMatchObject({ status: "won", steps: 26 });
  await press(author, "Share", ".nickname");
  await author.page.keyboard.type("Ana\n");
  const { hash } = new URL(await author.page.locator("input.link").inputValue());
  expect(author.errors).toEqual([]);

  const server = await listen(staticSite(fileURLToPath(new URL("../../dist", import.meta.url)), "/snake"));
  const friend = await open({ context: { ...SMALL.context, serviceWorkers: "allow" } }, `${server.url}snake/`);
  expect(friend.requests.filter((url) => /workshop|solver/.test(url))).toEqual([]);
  await expect.poll(() => friend.page.evaluate("Boolean(navigator.serviceWorker.controller)")).toBe(true);
  await server.close();
  await friend.visit(hash);
  await friend.page.waitForSelector(".invitation");
  await friend.setRefreshRate(20);
  expect(await texts(friend, ".stage b, .invitation .hint")).toEqual([
    "<b>Mine</b> & yours",
    "Race: beat Ana, who took 3.4\u00a0s",
  ]);
  const [invitation, board] = [await friend.boxOf(".invitation"), await friend.boxOf("#board")];
  expect(invitation.x + invitation.width).toBeLessThanOrEqual(board.x);
  await clear(friend);
  expect(await texts(friend, ".result h1, .lead .ahead")).toEqual(["0.3\u00a0s", "You win the race!"]);
  await press(friend, "More…");
  await press(friend, "Edit a copy", ".editor");
  await friend.wait(400);
  await expect.poll(() => verdict(friend)).toBe("The solver got through in 3.2\u00a0s.");
  await press(friend, "Share", ".clear-first");
  expect(friend.errors).toEqual([]);
});

test("on a laptop, keys and the mouse edit a draft that outlasts a try, a reload and a second tab", async () => {
  const player = await openEditor();
  const keys = async (names) => {
    for (const name of names.split(" ")) await player.press(name);
    await player.wait(50);
  };
  await keys("KeyX ArrowUp ArrowUp");
  await player.page.keyboard.down("Shift");
  await keys(Array(7).fill("ArrowLeft").join(" "));
  await player.page.keyboard.up("Shift");
  await keys("KeyX");
  expect(await verdict(player)).toBe("The portal cannot be reached.");
  expect((await player.page.locator(".overlay .unreachable").getAttribute("d")).match(/M/g)).toHaveLength(13 * 16);
  await dragMouse(player, [at(6, 14), at(8, 14)], "right");
  await keys("KeyE KeyE ArrowDown ArrowDown Space KeyR");
  await player.page.getByRole("slider", { name: "On", exact: true }).press("ArrowRight");
  await player.wait(50);
  const built = await stage(player);
  expect(built).toMatchObject({ walls: { length: 13 }, lasers: [{ emitter: at(8, 16), direction: "up", on: 6 }] });
  await expectSound(player);

  await player.wait(400);
  await player.page.waitForSelector(".finding .good");
  await press(player, "Watch", ".playback");
  await player.wait(4500);
  expect((await player.state()).status).toBe("won");
  await keys("Escape KeyT");
  await player.page.waitForSelector(".invitation");
  await keys("ArrowUp Escape");
  await press(player, "Edit", ".editor");
  await keys("Control+z Control+z Control+z");
  expect((await stage(player)).lasers).toEqual([]);
  await keys("Control+y Control+Shift+z Control+y");
  await reload(player);
  await player.page.waitForSelector(".editor");
  expect(await stage(player)).toEqual(built);

  const other = await player.secondTab();
  await press(other, "Workshop", ".drafts");
  await press(other, "Untitled course", ".editor");
  await dragMouse(other, [at(1, 3)]);
  await player.page.waitForSelector(".notice");
  await player.wait(50);
  expect((await stage(player)).walls).toHaveLength(14);
  await keys("Control+z");
  expect(await stage(player)).toEqual(built);
  expect([...player.errors, ...other.errors]).toEqual([]);
});

test("the editor takes strokes while the solver searches, and then says that it gave up", async () => {
  const player = await openEditor(SMALL);
  // The beam never leaves the time to cross the ice, which only a long search can suspect.
  const ice = Array.from({ length: 8 * 16 }, (_, index) => at(0, 6) + index);
  const lasers = [7, 12].map((y) => ({ emitter: at(0, y), direction: "right", off: 1, warn: 2, on: 30 }));
  await press(player, "Course$");
  await press(player, "As text");
  await player.page.locator("textarea").fill("course 1\nstage\n....");
  await press(player, "Apply");
  expect(await texts(player, ".course-text strong")).toEqual(["Line 3 must be a row of 16 cells, not 4."]);
  expect(await player.page.$eval(":focus", (text) => text.value.slice(text.selectionStart, text.selectionEnd))).toBe(
    "....",
  );
  await player.page.locator("textarea").fill(formatCourse({ version: 1, stages: [{ ice, lasers }] }));
  await press(player, "Apply");
  await player.wait(400);
  await expect.poll(() => player.page.workers().length).toBe(1);
  expect(await verdict(player)).toBe("Looking for a way through…");

  await dragMouse(player, [at(0, 17), at(15, 17)]);
  await dragMouse(player, [at(6, 17), at(8, 17)]);
  await dragMouse(player, [at(5, 18), at(5, 23)]);
  await dragMouse(player, [at(9, 18), at(9, 23)]);
  expect((await stage(player)).walls).toHaveLength(25);
  await player.wait(400);
  await player.page.waitForSelector(".finding .unsure", { timeout: 60_000 });
  expect(await verdict(player)).toBe("The solver gave up. There may still be a way.");
}, 90_000);

test("a course survives a reload, earns a medal and a skin, and the skin is worn in every mode", async () => {
  const player = await open(SMALL);
  await player.setRefreshRate(20);
  await press(player, "Courses", ".courses");
  await expectSound(player);
  await press(player, "Skins", ".skins");
  expect(await player.page.getByRole("button", { name: /^Sky/ }).getAttribute("aria-disabled")).toBe("true");
  await press(player, "Back");
  await press(player, "Orchard", ".invitation");
  await clear(player);
  expect(await texts(player, ".medal-won b, .honour")).toEqual(["Gold", "New skin: Sky"]);
  await press(player, "Next course", ".invitation");
  await player.press("ArrowUp", 300);
  const { steps } = await player.state();
  await reload(player);
  await player.page.waitForSelector(".pause");
  expect(await player.state()).toMatchObject({ course: COURSES[1], steps });

  await press(player, "Courses", ".courses");
  expect(await texts(player, ".courses .hint")).toEqual(["1 of 20 medals"]);
  await press(player, "Skins", ".skins");
  await press(player, "Sky");
  await player.visit("");
  await press(player, "More");
  await press(player, "Classic", ".invitation");
  const headColour = async () => {
    await player.wait(50);
    return player.page.evaluate(() => {
      const [canvas, { board, snake }] = [document.getElementById("canvas"), gameState];
      const [side, cell] = [canvas.width / board.width, snake.body[1]];
      const [x, y] = [(cell % board.width) + 0.5, Math.floor(cell / board.width) + 0.5];
      const [, green, blue] = canvas.getContext("2d").getImageData(x * side, y * side, 1, 1).data;
      return blue > green ? "blue" : "green";
    });
  };
  await expect.poll(headColour).toBe("blue");
  expect(player.errors).toEqual([]);
});

test("nothing covers a course that waits for its first move, on an upright phone", async () => {
  const player = await open(PHONE);
  await press(player, "Courses", ".courses");
  await press(player, "Orchard", ".invitation");
  const [prompt, status, pause] = await Promise.all(
    [".invitation", "#status", ".pause-button"].map((part) => player.boxOf(part)),
  );
  expect(prompt.y).toBeGreaterThanOrEqual(0);
  expect(prompt.y + prompt.height).toBeLessThanOrEqual(status.y);
  expect(prompt.x + prompt.width).toBeLessThanOrEqual(pause.x);
  expect(await texts(player, ".banner")).toEqual([]);
});

test("a damaged or newer course link is named as such, on the title", async () => {
  const player = await open(SMALL, "#course=1&name=Ana&map=eJx&steps=3");
  await expect.poll(() => texts(player, ".notice")).toEqual([expect.stringContaining("broken or incomplete")]);
  await player.visit("#course=2&anything");
  await expect.poll(() => texts(player, ".notice")).toEqual([expect.stringContaining("newer version")]);
  expect(await player.page.locator(".title").count()).toBe(1);
});
