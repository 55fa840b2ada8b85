import { expect, test } from "vitest";
import { availability, builtInTables, createGame, parseMod, parseState, step, tablesOf } from "./index.ts";
import { DAY, does, HOUR, wait } from "./playtest.ts";
import { exampleMod, sample } from "./samples.ts";
import { storyAbout } from "./story/english.ts";
import { wordsAbout } from "./text/english.ts";

const reload = (state) => parseState(JSON.parse(JSON.stringify(state)));

function modWith(change) {
  const mod = exampleMod();
  change(mod);
  return mod;
}

test("the example mod adds an action and a card, with their words", () => {
  const mod = parseMod(exampleMod());
  const state = reload(wait(does(createGame({ mod }), "karaoke"), HOUR));
  expect(state.dilemma).toEqual({ id: "noise", choices: ["duet", "fine"] });
  expect(step(state, { choice: "fine" }).story.money).toBe(5);
  expect(wordsAbout("Zé", mod).actions.karaoke.line).toBe("Zé scored 98. The machine was frightened.");
  expect(storyAbout("Zé", mod).cards.noise.choices.fine.title).toBe("Pay the fine");
});

test("a save carries only what the mod changes, and other lives are untouched", () => {
  const [modded, plain] = [createGame({ mod: exampleMod() }), createGame()].map(
    (state) => JSON.stringify(state).length,
  );
  expect(modded - plain).toBeLessThan(JSON.stringify(exampleMod()).length + 10);
  expect(availability(createGame(), "karaoke").reason).toBe("unknown-action");
});

test("a mod merges into an entry, and removes one with null", () => {
  const mod = modWith(({ tables }) => Object.assign(tables.actions, { milk: { changes: { mood: 7 } }, whip: null }));
  const { actions } = tablesOf(createGame({ mod }));
  expect(actions.milk.changes).toEqual({ ...builtInTables().actions.milk.changes, mood: 7 });
  expect(actions.whip).toBeUndefined();
});

test("words in one language stand in for the other", () => {
  const mod = parseMod(modWith(({ words }) => delete words.en));
  expect(storyAbout("Zé", mod).chains.noise).toBe("A lei do silêncio");
});

test.each([
  ["mod.format", (mod) => Object.assign(mod, { format: "fliperama.pet.life" })],
  ["mod.version is from a newer version", (mod) => Object.assign(mod, { version: 2 })],
  ["mod.rules is from a newer version", (mod) => Object.assign(mod, { rules: 3 })],
  ["mod.words must have actions.karaoke", (mod) => Object.assign(mod, { words: {} })],
  [
    "mod.tables.actions.karaoke.changes.humor",
    ({ tables }) => Object.assign(tables.actions.karaoke.changes, { humor: 1 }),
  ],
  ["mod.tables.actions.nap is null", ({ tables }) => Object.assign(tables.actions, { nap: null })],
  [
    "noise.lapse.next.card",
    ({ tables }) => Object.assign(tables.story.cards.noise.lapse, { next: { card: "jail", days: 1 } }),
  ],
])("a faulty mod is refused: %s", (message, change) => {
  expect(() => parseMod(modWith(change))).toThrow(message);
});

test("tables of version 1 play a life with no story, just as under rules 1", () => {
  const [first, newest] = [{ rules: 1 }, {}].map((options) =>
    wait(
      does(createGame({ seed: 5, tables: sample("tables.json"), ...options }), "bacon-soup", "park", "cachaca"),
      31 * DAY,
    ),
  );
  expect(reload(newest)).toEqual({ ...first, rules: 2, dilemma: null, destiny: null });
});
