import { readFileSync } from "node:fs";
import { builtInTables, createGame, parseMod, parseState, step } from "@core/pet";
import { storyAbout } from "@core/pet/story/en";
import { expect, test } from "vitest";
import { adopt, click, comeBackAt, have, living, petSite, reload, textOf, until } from "./driver.ts";

const open = petSite();
const words = storyAbout();
const EXAMPLE = JSON.parse(readFileSync(new URL("../../../../docs/examples/pet-mod.json", import.meta.url), "utf8"));
const PHONE = { device: "phone-portrait", context: { viewport: { width: 320, height: 568 }, deviceScaleFactor: 1 } };
const flat = async (player, selector = ".card") => (await textOf(player, selector)).replace(/\s+/g, " ");
const cards = (player) => player.page.locator(".card").count();
const answers = async (player) => (await player.state()).story.answers;
const wordsHaveCome = (player) => player.page.waitForLoadState("networkidle");

function called(state = createGame({ seed: 7 })) {
  return state.dilemma ? state : called(step(state, { seconds: 600 }));
}

/** The example mod, with a character, a prop and a place that have no drawing, a third choice and a sequel. */
function modded() {
  const mod = structuredClone(EXAMPLE);
  const { noise } = mod.tables.story.cards;
  const third = { id: "argue", needs: { atLeast: { study: 99 } }, changes: { study: 1 } };
  Object.assign(noise, { character: "llama", prop: "tuba", place: "moon", choices: [...noise.choices, third] });
  mod.tables.story.cards.encore = { ...structuredClone(noise), opens: undefined };
  Object.assign(noise.choices[1], { next: { card: "encore", days: 1 }, gives: "party-hat" });
  for (const { cards } of Object.values(mod.words)) {
    cards.noise.choices.argue = { title: "<b>Argue</b>", line: "He argued." };
    cards.encore = cards.noise;
  }
  mod.words.en.characters = { llama: { title: "Dolores", line: "A llama." } };
  mod.words.en.places = { moon: "On the moon" };
  return called(
    step(createGame({ mod: parseMod(JSON.parse(JSON.stringify(mod))) }), { action: "karaoke", seconds: 300 }),
  );
}

/** A rabbit who needs no care, so that a test can let days pass. */
function hardy(options = {}) {
  const still = (key, value) =>
    key === "perDay" || key === "night" ? (typeof value === "number" ? 0 : undefined) : value;
  const tables = JSON.parse(JSON.stringify(builtInTables(), still));
  for (const card of Object.values(tables.story.cards)) card.lapse = { money: -1 };
  return createGame({ seed: 7, tables, ...options });
}

test("a caller's place is asked for at the knock, and until it comes the panel shows the figures without it", async () => {
  const held = [];
  const prepare = (page) => page.route(/\/(home|school|park|street|bar)-\w+\.js$/, (route) => void held.push(route));
  const player = await open({ script: living(called()), prepare });
  const picture = () => player.page.locator(".frame > canvas").evaluate((canvas) => canvas.toDataURL().length);
  await expect.poll(() => held.length).toBe(1);
  await click(player, "Answer");
  // A picture of one colour takes a few kilobytes.
  await expect.poll(picture).toBeGreaterThan(20_000);
  const bare = await picture();
  await held[0].continue();
  await expect.poll(picture).toBeGreaterThan(bare);
});

test("a caller slows 16× to 1×, can be left waiting, stops time while read, and gives the speed back", async () => {
  const player = await adopt(await open());
  await click(player, "Speed", "Speed");
  const { dilemma } = await until(player, (state) => state.dilemma);
  const card = words.cards[dilemma.id];
  await player.wait(100);
  expect(await textOf(player, ".speed")).toContain("1×");
  await click(player, "Answer");
  expect(await flat(player)).toContain(card.line);
  const { time } = await player.state();
  await player.wait(500);
  expect((await player.state()).time).toBe(time);

  await click(player, "Not now");
  expect((await have(player, "Food", "Milk")).dilemma.id).toBe(dilemma.id);
  await player.page.focus(".doorbell");
  await player.doublePress("Enter");
  expect(await answers(player)).toEqual([]);
  await player.press("Tab");
  await player.doublePress("Enter");
  expect(await answers(player)).toMatchObject([{ card: dilemma.id, choice: dilemma.choices[0] }]);
  expect(await flat(player)).toContain(card.choices[dilemma.choices[0]].line);
  await player.press("Escape", 100);
  expect([await cards(player), await player.page.isVisible(".doorbell")]).toEqual([0, false]);
  expect(await player.page.evaluate("document.activeElement.className")).toContain("menu food");
  expect(await textOf(player, ".speed")).toContain("16×");
  expect(player.errors).toEqual([]);
});

test("no double tap answers or skips the outcome, which outlasts a reload and moves with him to another tab", async () => {
  const state = called();
  const player = await open({ ...PHONE, script: living(state) });
  await wordsHaveCome(player);
  await player.finishAnimations();
  await player.doubleTap(".doorbell");
  await player.page.waitForSelector(".question");
  expect(await answers(player)).toEqual([]);
  await player.finishAnimations();
  await player.doubleTap(".reply >> nth=1");
  const { line } = words.cards[state.dilemma.id].choices[state.dilemma.choices[1]];
  expect(await flat(player)).toContain(line);

  await reload(player);
  expect(await flat(player)).toContain(line);
  await player.wait(100);
  const other = await player.secondTab();
  expect(await flat(other)).toContain(line);
  await click(other, "Go on");
  await click(player, "Bring him here");
  expect([await cards(player), (await answers(player)).length]).toEqual([0, 1]);
});

test("a mod's card shows with a stranger, says why a choice is locked, and its sequel says what brought it", async () => {
  const state = modded();
  const player = await open({ ...PHONE, script: living(state) });
  const check = async () => {
    expect(await player.accessibilityFaults()).toEqual([]);
    expect([...(await player.smallText()), ...(await player.offScreen())]).toEqual([]);
  };
  await wordsHaveCome(player);
  await check();
  await click(player, "Answer");
  expect(await flat(player)).toMatch(/^Disturbing the peace Dolores.*song being murdered/i);
  expect(await flat(player)).toContain(`<b>Argue</b> Needs: Study 99 or more (he has ${state.attributes.study})`);
  await check();
  await player.page.click("[aria-disabled=true]", { force: true });
  await click(player, "Pay the fine");
  expect(await answers(player)).toMatchObject([{ choice: "fine" }]);
  expect(await flat(player)).toMatch(/Five reais.*To be continued….*−R\$ 5.*Discipline \+15.*New: /);
  await check();
  expect(player.errors).toEqual([]);

  let sequel = step(state, { choice: "fine" });
  while (sequel.dilemma?.id !== "encore") sequel = called(step(sequel, { choice: sequel.dilemma?.choices[0] }));
  const later = await open({ script: living(sequel) });
  await click(later, "Answer");
  expect(await textOf(later, ".because")).toBe("Because on day 1 you chose “Pay the fine”");
});

test("words that cannot be fetched are told of, he can still be cared for, and the next try gets them", async () => {
  const blocked = /\/story-en-\w+\.js/;
  const player = await open({
    script: living(called()),
    prepare: (page) => page.route(blocked, (route) => route.abort()),
  });
  expect(await textOf(player, ".notice")).toContain("His story couldn't be loaded");
  await have(player, "Food", "Milk");
  await player.page.unroute(blocked);
  await click(player, "Answer");
  await player.page.waitForSelector(".question");
  expect(await player.page.locator(".notice").count()).toBe(0);
});

test("in real time, two visits a day meet every caller, and a longer absence tells what lapsed", async () => {
  const player = await open({ script: living(hardy({ secondOfDay: 12 * 3600 })) });
  await click(player, "Options", "Name and pace", "Real time", "Back", "Back");
  for (const date of ["01T21:30", "02T07:30", "02T21:30", "03T07:30", "03T21:30", "04T07:30"]) {
    await player.setDate(`2027-03-${date}-03:00`);
    await player.wait(100);
    await click(player, "Oh dear");
    if (!(await player.state()).dilemma) continue;
    expect(await textOf(player, ".doorbell small")).toMatch(/^waits \d+ h$/);
    await click(player, "Answer");
    await player.page.click(".reply >> nth=0");
    await click(player, "Go on");
  }
  const met = await answers(player);
  expect(met.length).toBeGreaterThanOrEqual(3);
  expect(met.filter(({ choice }) => choice === null)).toEqual([]);

  await comeBackAt(player, "2027-03-10T12:00-03:00");
  await wordsHaveCome(player);
  const { story } = await player.state();
  const lapsed = story.answers.slice(met.length);
  expect(lapsed.length).toBeGreaterThanOrEqual(3);
  const account = await flat(player);
  for (const { card } of lapsed) expect(account).toContain(`gave up waiting. ${words.cards[card].lapse} −R$ 1`);
  expect(account).toContain(words.teens[story.teen].line);
  await click(player, "Oh dear");
  expect(await textOf(player, ".card h1")).toBe(words.teens[story.teen].title);
});

test("a dilemma that lapses while it is being read closes, and says what came of it", async () => {
  const waiting = called(hardy());
  const state = step(waiting, { seconds: waiting.story.lapsesAt - waiting.time - 3 });
  const player = await open({ script: living(parseState({ ...state, conditions: [] })) });
  await click(player, "Options", "Name and pace", "Real time", "Back", "Back", "Answer");
  await player.wait(5000);
  expect(await cards(player)).toBe(0);
  expect(await player.page.getByRole("log").textContent()).toContain(words.cards[state.dilemma.id].lapse);
});

test("his destiny is revealed once he is up, and from then on he has its work, its pay and no other trade", async () => {
  const eve = step(hardy(), { seconds: 13 * 86_400 + 13 * 3600 });
  const player = await open({ script: living({ ...eve, lifespan: 700 }) });
  await wordsHaveCome(player);
  const { destiny } = await until(player, (state) => state.destiny);
  expect(await cards(player)).toBe(0);
  await until(player, ({ conditions }) => !conditions.includes("asleep"));
  expect(await flat(player)).toContain(words.destinies[destiny].line);
  const work = await textOf(player, ".prospects b >> nth=0");
  await click(player, "Go on", "Duties");
  expect(await player.page.locator(".option:has-text('+R$') > b").allInnerTexts()).toEqual([work]);
  await click(player, work);
  await until(player, ({ activity }) => !activity);
  expect(await player.page.getByRole("log").textContent()).toContain("Pay day: R$");
  await click(player, "Pingo's record");
  expect(await flat(player)).toContain(`His life: ${words.destinies[destiny].title}`);
});

test("no quip comes twice while there are others, even with a reload between", async () => {
  const player = await open({ script: living(createGame({ seed: 7 })) });
  const lines = new Set();
  for (let drink = 0; drink < 4; drink++) {
    if (drink === 2) await reload(player);
    await wordsHaveCome(player);
    await have(player, "Food", "Milk");
    lines.add(await textOf(player, ".caption"));
  }
  expect(lines.size).toBe(4);
  expect(words.quips.milk.map(({ line }) => line)).toEqual(expect.arrayContaining([...lines]));
});
