import { readFileSync } from "node:fs";
import { createGame, createReplay, step } from "@core/snake";
import { createAutopilot } from "@core/snake/bots";
import { expect, test } from "vitest";
import { click, crash, reload, SMALL, snakeSite, steer, texts } from "./driver.ts";

const open = snakeSite();
const CIRCLE = ["left", "down", "right", "up"];
const CIRCLE_KEYS = ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp"];
const fixture = (name) => new URL(`../../../../fixtures/snake/v1/${name}`, import.meta.url);
const storing = (values) => ({
  ...SMALL,
  script: `if (origin !== "null") for (const [key, value] of Object.entries(${JSON.stringify(values)})) localStorage[key] ??= JSON.stringify(value)`,
});

/** A run that `choose` plays for some steps, and that then goes straight on until it crashes. */
function record(options, steps, choose = createAutopilot()) {
  const [states, turns] = [[createGame(options)], []];
  for (let [state] = states; state.status === "playing"; state = states.at(-1)) {
    turns.push(state.steps < steps ? choose(state) : undefined);
    states.push(step(state, { turn: turns.at(-1) }));
  }
  return { replay: createReplay(options, turns), states, final: states.at(-1) };
}

/** A player who has just finished that run, at its result. */
async function after({ replay, final: { mode, difficulty, score } }) {
  const flags = { isOver: true, isSent: false, recordScore: 0, waitingTurns: [] };
  const run = { id: "a", revision: "a", savedAt: 0, replays: [replay], mode, difficulty, score, ...flags };
  const player = await open(storing({ "fliperama.snake.runs": { version: 2, data: [run] } }));
  await click(player, "Last run");
  return player;
}

async function linkFrom(player, offer, name) {
  await click(player, offer);
  await player.page.getByRole("textbox", { name: "Your nickname" }).fill(name);
  await player.press("Enter");
  return player.page.inputValue("input.link");
}

/** How blue the middle of each cell of Classic's board is. */
function blues(player) {
  return player.page.evaluate(() => {
    const canvas = document.querySelector("#canvas");
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const middle = (index) => Math.floor(((index + 0.5) * canvas.width) / 20);
    const blue = (cell) => data[4 * (middle(Math.floor(cell / 20)) * canvas.width + middle(cell % 20)) + 2];
    return Array.from({ length: 600 }, (_, cell) => blue(cell));
  });
}

test("a friend races the first player's snake exactly where it was, through its Slow and a reload, and sends a rematch", async () => {
  // On this seed, Slow is eaten at the 17th step.
  const first = record({ mode: "classic", seed: 1380 }, 70);
  const slow = first.states.find(({ snake }) => snake.slowMs > 0);
  const ana = await after(first);
  const link = await linkFrom(ana, "Challenge a friend", "<b>Ana");

  const friend = await open(SMALL, new URL(link).hash);
  await friend.wait(20);
  expect(await texts(friend, ".invitation .hint")).toEqual([`Race <b>Ana: beat ${first.final.score} on Normal`]);
  const floor = await blues(friend);
  // The friend goes round on the spot, at full speed.
  for (let steps = 0; steps < slow.steps + 30; steps++) await friend.press(CIRCLE_KEYS[steps % 4], steps ? 130 : 17);
  await reload(friend);
  // What paints the pacer loads on demand.
  await friend.page.waitForLoadState("networkidle");
  await friend.wait(20);

  const own = await friend.state();
  const then = first.states.findLast(({ timeMs }) => timeMs <= own.timeMs);
  expect([own.status, then.snake.slowMs > 0, own.steps - then.steps > 10]).toEqual(["playing", true, true]);
  const [from, to] = [then.snake.body, first.states[then.steps + 1].snake.body];
  const isNear = (cell, other, reach) =>
    Math.abs((cell % 20) - (other % 20)) <= reach && Math.abs(Math.floor(cell / 20) - Math.floor(other / 20)) <= reach;
  const tinted = (await blues(friend)).flatMap((blue, cell) => (blue > floor[cell] + 25 ? [cell] : []));
  // It is between two steps. Apart from it, only its name and the friend's own snake have come onto the floor.
  expect(tinted).toEqual(expect.arrayContaining(from.filter((cell) => to.includes(cell))));
  const isExplained = (cell) =>
    [...from, ...to].includes(cell) || isNear(cell, from[0], 2) || isNear(cell, own.snake.body[0], 1);
  expect(tinted.filter((cell) => !isExplained(cell))).toEqual([]);
  expect(await texts(friend, ".pacer b, .lead b")).toEqual([`${then.score}`, `${then.score} behind`]);

  await click(friend, "Continue");
  await crash(friend);
  expect(await texts(friend, ".result h1")).toEqual(["<b>Ana wins"]);
  expect(await friend.accessibilityFaults()).toEqual([]);
  await ana.visit(new URL(await linkFrom(friend, "Send a rematch", "Bia")).hash);
  expect(await texts(ana, ".pacer small")).toEqual(["BIA"]);
  await steer(ana, ({ score }) => score > 0);
  expect(await texts(ana, ".lead b")).toEqual(["10 ahead"]);
  await crash(ana);
  expect(await texts(ana, ".result h1")).toEqual(["You win the race!"]);
  for (const name of ["More…", "Race your best"]) await click(ana, name);
  expect(await texts(ana, ".invitation .hint")).toEqual([`Race Past you: beat ${first.final.score} on Normal`]);
  expect([...ana.errors, ...friend.errors]).toEqual([]);
});

test("a link too long for a chat says so, and its file opens the same race", async () => {
  const autopilot = createAutopilot();
  const circleAndEat = (state) => (state.steps < 4000 ? CIRCLE[state.steps % 4] : autopilot(state));
  const player = await after(record({ mode: "classic", seed: 4 }, 4050, circleAndEat));
  const link = await linkFrom(player, "Challenge a friend", "Ana");
  expect(await texts(player, ".warning")).toEqual([expect.stringContaining(link.length.toLocaleString("en"))]);
  const [download] = await Promise.all([player.page.waitForEvent("download"), click(player, "Save as a file")]);
  const saved = readFileSync(await download.path());

  for (const name of ["Back", "Menu", "More", "Races"]) await click(player, name);
  const choose = async (buffer) => {
    const [chooser] = await Promise.all([player.page.waitForEvent("filechooser"), click(player, "Open a file")]);
    await chooser.setFiles({ name: download.suggestedFilename(), mimeType: "text/plain", buffer });
  };
  await choose(saved.subarray(0, 1500));
  await expect.poll(() => texts(player, ".notice")).toEqual([expect.stringContaining("only part of one")]);
  await choose(saved);
  await expect.poll(() => texts(player, ".pacer small")).toEqual(["ANA"]);
  expect([player.page.url(), player.errors]).toEqual([link, []]);
});

test("a static site has a daily challenge, which adds to the streak and gives a result to paste", async () => {
  const player = await open(storing({ "fliperama.snake.days": { version: 1, data: ["2027-03-08", "2027-03-09"] } }));
  await player.setDate("2027-03-11T02:00Z");
  await reload(player);
  expect(await texts(player, ".calendar .badge")).toEqual(["2-day streak"]);
  await click(player, "Daily challenge");
  expect(await player.state()).toMatchObject({ mode: "journey", difficulty: "normal", seed: 20270310 });
  expect(await texts(player, "#scores .figure:last-child")).toEqual([
    expect.stringMatching(/^DAILY CHALLENGE\s+Mar 10$/),
  ]);
  await steer(player, ({ score }) => score > 0);
  const { score } = await crash(player);
  await reload(player);
  expect(await texts(player, ".streak, .result .hint")).toEqual(["3-day streak"]);
  await click(player, "Share result");
  expect(await player.page.innerText("p.link")).toContain(`Stage 1 · ${score} pts · 3-day streak`);

  await player.setDate("2027-03-11T03:00Z");
  for (const name of ["Back", "Play again"]) await click(player, name);
  expect([(await player.state()).seed, player.errors]).toEqual([20270311, []]);
});

test("a stage that was reached can be practised, and Classic has a small board", async () => {
  const records = JSON.parse(readFileSync(fixture("local-storage.json"), "utf8"))["fliperama.snake.records"];
  const player = await open(storing({ "fliperama.snake.records": records }));
  for (const name of ["More", "Practice", "Stage 12"]) await click(player, name);
  const { seed, stage } = await player.state();
  expect([stage, await texts(player, ".wordy")]).toEqual([12, ["No record"]]);
  await crash(player);
  await click(player, "Play again");
  expect(await player.state()).toMatchObject({ seed, stage, steps: 0 });

  for (const name of ["Pause", "Menu", "More", "Small Classic"]) await click(player, name);
  expect((await player.state()).board).toMatchObject({ width: 6, height: 9 });
  expect([await texts(player, ".apples b"), player.errors]).toEqual([["4/54"], []]);
});
