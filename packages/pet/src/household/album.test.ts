import { readFileSync } from "node:fs";
import { checkMutations } from "@core/tooling/contract/mutation";
import { describe, expect, test } from "vitest";
import { createGame, InputError, parseState, step, tablesOf, viceOf } from "../index.ts";
import { DAY } from "../playtest.ts";
import { exampleMod, savedStates } from "../samples.ts";
import { storyAbout } from "../story/english.ts";
import {
  bury,
  createHeir,
  createHousehold,
  graveOf,
  heirName,
  MAX_GRAVES,
  mergeHouseholds,
  noteLife,
  parseHousehold,
  progressOf,
  removeGrave,
} from "./index.ts";
import { live } from "./played.ts";

const EMPTY = createHousehold();
const LIVES = [1, 2, 3, 4].map((seed) => live(createGame({ seed }), { shops: true, likes: ["park"] }));
const [FIRST, SECOND] = LIVES;
const stored = (value) => JSON.parse(JSON.stringify(value));
const neglected = (options) => step(createGame(options), { seconds: 31 * DAY });

describe("the album", () => {
  test("burying the same life twice adds one grave, even after a save and a load", () => {
    const once = bury(EMPTY, FIRST);
    expect(once.graves).toHaveLength(1);
    expect(bury(once, parseState(stored({ ...FIRST, events: [] })))).toBe(once);
    expect(bury(once, SECOND).graves).toHaveLength(2);
  });

  test("one rabbit who dies in two ways has two graves", () => {
    expect(bury(bury(EMPTY, FIRST), neglected({ seed: FIRST.seed })).graves).toHaveLength(2);
  });

  test("the living are noted, but not buried", () => {
    let state = createGame();
    while (!state.dilemma) state = step(state, { seconds: 600 });
    const noted = noteLife(EMPTY, state);
    expect(noted).toEqual({ ...EMPTY, cards: [state.dilemma.id] });
    expect(noteLife(noted, state)).toBe(noted);
    expect(() => bury(EMPTY, state)).toThrow("he is not dead yet");
  });

  test("merging keeps all of both, once", () => {
    const [mine, theirs] = [LIVES.slice(0, 3), LIVES.slice(2)].map((lives) =>
      lives.reduce((all, one) => bury(all, one), EMPTY),
    );
    const both = mergeHouseholds(mine, theirs);
    expect(both.graves).toEqual(LIVES.map((life) => graveOf(life)));
    for (const list of ["endings", "cards", "achievements"])
      expect(both[list]).toEqual(expect.arrayContaining([...mine[list], ...theirs[list]]));
    expect(mergeHouseholds(both, theirs)).toBe(both);
  });

  test("a full album is small, drops nobody to make room, and takes another once a grave is removed", () => {
    const graves = Array.from({ length: MAX_GRAVES }, (_, index) => ({
      ...graveOf(LIVES[index % 4]),
      id: `g${index}`,
    }));
    const full = parseHousehold({ ...bury(EMPTY, FIRST), graves });
    expect(JSON.stringify(full).length).toBeLessThan(250_000);
    expect(() => bury(full, SECOND)).toThrow("household.graves has room for 200, not 201");
    expect(() => mergeHouseholds(full, bury(EMPTY, SECOND))).toThrow(InputError);
    const freed = removeGrave(full, "g0");
    expect(freed).toEqual({ ...full, graves: graves.slice(1) });
    expect(bury(freed, SECOND).graves.at(-1)).toEqual(graveOf(SECOND));
  });
});

describe("a grave's moments", () => {
  test.each(LIVES.map((life) => [life.seed, life]))("of seed %i all happened to him, in order", (_, life) => {
    const { moments } = graveOf(life);
    expect(moments.map(({ time }) => time)).toEqual(moments.map(({ time }) => time).sort((a, b) => a - b));
    expect([moments.length, moments[0].kind, moments.at(-1).kind]).toEqual([6, "arrival", "end"]);
    const choices = moments.filter(({ kind }) => kind === "choice");
    expect(choices.length).toBeGreaterThan(1);
    for (const { id, choice, time } of choices) expect(life.story.answers).toContainEqual({ card: id, choice, time });
    for (const { kind, id, time } of moments.filter((one) => one.kind === "incident"))
      expect(life.memories).toContainEqual({ kind, id, time });
  });

  test("show him at the age and in the hat of their time", () => {
    const seen = [];
    const life = live(createGame({ seed: 3 }), { shops: true }, ({ time, age, story }) =>
      seen.push({ time, age, hat: story.hat }),
    );
    const choices = graveOf(life).moments.filter(({ kind }) => kind === "choice");
    for (const { time, age, hat = null } of choices) expect(seen).toContainEqual({ time, age, hat });
    const { moments } = graveOf(life);
    expect([moments[0].hat, moments.at(-1).hat]).toEqual([undefined, life.story.hat]);
  });

  test("even a life of minutes has four", () => {
    let state = createGame();
    while (state.status === "playing") state = step(state, { action: "whip", seconds: 60 });
    expect(graveOf(state).moments.map(({ kind }) => kind)).toEqual(expect.arrayContaining(["arrival", "high", "end"]));
    expect(parseHousehold(stored(bury(EMPTY, state))).graves[0].moments).toHaveLength(4);
  });

  test("of a mod's life keep the words that they need, and no others", () => {
    let state = step(createGame({ mod: exampleMod() }), { action: "karaoke", seconds: 300 });
    while (state.dilemma?.id !== "noise") state = step(state, { choice: state.dilemma?.choices[0], seconds: 600 });
    const grave = graveOf(step(state, { choice: "duet", seconds: 31 * DAY }));
    expect(grave.moments).toContainEqual(expect.objectContaining({ id: "noise", choice: "duet" }));
    expect(storyAbout("Zé", grave.mod).cards.noise.choices.duet.title).toBe("Offer him the harmony");
    expect(grave.mod.words.en.actions).toBeUndefined();
  });
});

describe("an heir", () => {
  test("keeps the thing that was picked, and his father's vice", () => {
    const heirloom = FIRST.story.things.at(-1);
    expect(createHeir(FIRST, { heirloom }).story).toMatchObject({ things: [heirloom], vice: viceOf(FIRST) });
    expect(createHeir(FIRST).story.things).toEqual([]);
  });

  test("cannot keep what his father never had, or come before his death", () => {
    const heirloom = Object.keys(tablesOf(FIRST).story.things).find((id) => !FIRST.story.things.includes(id));
    expect(() => createHeir(FIRST, { heirloom })).toThrow("options.heirloom must be one of his father's things");
    expect(() => createHeir(createGame())).toThrow("he is not dead yet");
  });

  test("lives by his father's mod", () => {
    expect(createHeir(neglected({ mod: exampleMod() })).mod).toEqual(exampleMod());
  });

  test.each([
    ["Pingo", 1, "Pingo II"],
    ["Pingo II", 2, "Pingo III"],
    ["Zé", 3, "Zé IV"],
    ["x".repeat(20), 1, `${"x".repeat(17)} II`],
    ["🐰".repeat(10), 1, `${"🐰".repeat(8)} II`],
  ])("of %s, of generation %i, is %s", (name, generation, heir) => expect(heirName({ name, generation })).toBe(heir));
});

test.each(savedStates())(
  "the released state %s dies under rules 1, is buried and has an heir under rules 2",
  (_, saved) => {
    const dead = live(parseState(saved));
    const { graves } = parseHousehold(stored(bury(EMPTY, dead)));
    expect(dead.rules).toBe(1);
    expect(graves).toMatchObject([{ name: saved.name, day: dead.day, cause: dead.cause, ending: null }]);
    expect(createHeir(dead)).toMatchObject({ rules: 2, story: { vice: expect.any(String) } });
  },
);

describe("parseHousehold", () => {
  const sample = JSON.parse(
    readFileSync(new URL("../../../../fixtures/pet/v2/household.json", import.meta.url), "utf8"),
  );

  test("opens the sample whole", () => expect(parseHousehold(sample)).toEqual(sample));

  test.each([
    [null, "household must be an object"],
    [createGame(), "household.version is missing"],
    [{ ...sample, version: 2 }, "household.version is from a newer version of the game"],
    [{ ...sample, graves: [sample.graves[0], sample.graves[0]] }, "household.graves must not repeat"],
    [
      { ...sample, graves: [{ ...sample.graves[0], moments: [] }] },
      "household.graves[0].moments must have 4 to 6 items",
    ],
    [{ ...sample, achievements: ["cheating"] }, "household.achievements[0]"],
  ])("refuses what is damaged, foreign or newer (%#)", (value, message) => {
    expect(() => parseHousehold(value)).toThrow(message);
  });

  test("refuses a changed household, or it can be used and stored again", () => {
    checkMutations({
      samples: [sample],
      parse: parseHousehold,
      isRefusal: (error) => error instanceof InputError,
      use(household) {
        const later = mergeHouseholds(household, sample);
        expect(progressOf(parseHousehold(stored(later))).achievements).toHaveLength(24);
      },
      runs: 300,
    });
  });
});

test("an heir is named after a grave, and his father's state is refused in its place", () => {
  expect(() => heirName(createGame())).toThrow(expect.objectContaining({ field: "grave.generation" }));
  expect(() => heirName()).toThrow(expect.objectContaining({ field: "grave" }));
});
