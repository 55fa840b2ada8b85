import { expect, test } from "vitest";
import { adopt, click, comeBackAt, have, petSite, reload, textOf } from "./driver.ts";

const open = petSite();
const at = (day, time) => `2027-03-${String(day).padStart(2, "0")}T${time}-03:00`;
const cardOf = async (player) => (await textOf(player, ".card")).replace(/\s+/g, " ");

test("his clock follows the player's, shifted to the bedtime chosen, and the screen shows the player's", async () => {
  const player = await open();
  await click(player, "I'm an adult", "Real time");
  await player.page.getByLabel("Bedtime").fill("01:30");
  expect(await textOf(player, ".night")).toContain("sleeps from 01:30 to 11:30");
  await click(player, "Adopt");
  expect(await textOf(player, ".clock")).toBe("12:00");
  await player.wait(10_100);
  expect((await player.state()).secondOfDay).toBe(8.5 * 3600 + 10);
});

test("adopted at 23:10 he stays up an hour, as the form says, and then says when he will wake", async () => {
  const player = await open();
  await player.setDate(at(1, "23:10"));
  await click(player, "I'm an adult", "Real time");
  expect(await textOf(player, ".night")).toContain("up until 00:10, and then sleeps until 09:00");
  await click(player, "Adopt", "Social");
  expect(await textOf(player, ".option:has-text('Party') .lasts")).toBe("1 h");
  await click(player, "Party");
  await player.wait(1100);
  expect(await textOf(player, ".progress small")).toBe("59 min");

  await comeBackAt(player, at(2, "08:59"));
  const account = await cardOf(player);
  expect(account).toMatch(/Now Pingo is asleep. Try at 09:00.* Mar 2, 00:10 Pingo is out cold/);
  expect(account).not.toMatch(/food|Bath|sweep/);
  // The card is still open as he wakes.
  await player.wait(61_000);
  expect(await cardOf(player)).toMatch(/Now Pingo is (dying of hunger|very hungry).* Mar 2, 09:00 .*invites Pingo/);
});

test("the account adds up until it is read, through a reload, a hidden tab and a discarded one", async () => {
  const player = await adopt(await open(), "Real time");
  await have(player, "Food", "Bacon soup", 2);
  await comeBackAt(player, at(2, "13:00:30"));
  expect(await player.state()).toMatchObject({ day: 2, secondOfDay: 12 * 3600 + 30 });
  const lost = 484 - (await player.state()).lifespan;
  const account = await cardOf(player);
  for (const part of ["1 d 1 h", `took ${lost} h off his life`, "has fallen ill", "invites Pingo", "dying of hunger"])
    expect(account).toContain(part);

  await player.hideTab();
  await player.setDate(at(2, "14:00:30"));
  await player.showTab();
  await player.wait(100);
  expect(await cardOf(player)).toMatch(/gone for 1 d 2 h.*has fallen ill/);
  await player.hideTab();
  await player.setDate(at(2, "15:00:30"));
  await player.discardTab();
  await player.wait(100);
  await reload(player);
  expect(await cardOf(player)).toMatch(/gone for 1 d 3 h.*has fallen ill/);

  await player.press("Escape");
  await player.discardTab();
  await player.wait(100);
  expect(await player.page.locator(".card").count()).toBe(0);
});

test("a week in which he died is a week, and his story follows with no outlook", async () => {
  const player = await adopt(await open(), "Real time");
  await comeBackAt(player, at(8, "12:00"));
  expect(await cardOf(player)).toMatch(/gone for 7 d\..*Life −\d+h.*Pingo starved/);
  await click(player, "Oh dear");
  await player.page.waitForSelector(".obituary");
  await click(player, "Record");
  expect(await textOf(player, ".card h1")).toBe("Starved");
  expect(await textOf(player, "#app")).not.toMatch(/till day|life enough/);
});

test("the babysitter freezes everything, across reloads, and two hours away afterwards are two hours", async () => {
  const player = await adopt(await open(), "Real time");
  await click(player, "Options", "Call the babysitter");
  const { time } = await player.state();
  await comeBackAt(player, at(20, "18:00"));
  await player.wait(3000);
  expect((await player.state()).time).toBe(time);
  await click(player, "I'm back");
  await comeBackAt(player, at(20, "20:00:10"));
  expect(Math.floor(((await player.state()).time - time) / 60)).toBe(150);
  expect(await cardOf(player)).toContain("gone for 2 h.");
  expect(await textOf(player, ".clock")).toBe("20:00");
});

test("a clock set back neither reverses nor freezes him, and putting it right does not kill him", async () => {
  const player = await adopt(await open(), "Real time");
  const { time } = await player.state();
  await comeBackAt(player, "2027-02-20T12:00:00-03:00");
  await player.wait(5000);
  expect((await player.state()).time - time).toBeOneOf([4, 5]);
  await comeBackAt(player, at(1, "12:01"));
  expect((await player.state()).time - time).toBeOneOf([59, 60, 61]);
});
