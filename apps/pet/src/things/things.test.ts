import { createGame, FLOOR, forecast, parseMod, parseState, step, tablesOf } from "@core/pet";
import { wordsAbout } from "@core/pet/text/en";
import { describe, expect, test, vi } from "vitest";
import { doorway, floorPlan } from "../scene/room.ts";
import { NARROW, WIDE } from "../scene/stage.ts";
import { PIECE_IDS } from "./art/furniture.ts";
import { effectsOfFood, effectsOfThing } from "./effects.ts";
import { puttingToUse } from "./gifts.ts";
import { freestSpot, overlap, spotAt, standingOf, standingsOf } from "./standing.ts";
import { pieceInUse, pieceToIdleAt } from "./wanted.ts";
import { SHELVES, waresOn } from "./wares.ts";
import { LABELS as ENGLISH } from "./words/en.ts";
import { LABELS as PORTUGUESE } from "./words/pt.ts";

// The shell asks about the screen as it loads.
vi.hoisted(() => vi.stubGlobal("matchMedia", () => ({ matches: false })));

const HOUR = 3600;
const CORNER = { x: 0, y: 0 };
const words = wordsAbout("Pingo");
const mod = parseMod({
  format: "fliperama.pet.mod",
  version: 1,
  rules: 2,
  title: "Junk",
  tables: {
    actions: {
      jelly: { menu: "food", kind: "meal", seconds: 600, price: 7, changes: { mood: 4 }, droppings: 2, upsets: 30 },
    },
    story: {
      things: {
        bucket: {
          kind: "hat",
          price: 1,
          perDay: { study: 48 },
          night: { health: -1 },
          holds: ["social"],
          alters: { tv: { mood: -3 }, book: { mood: -3 } },
          forbids: { reason: "busy", actions: ["bath"] },
          urges: { hiccup: [30, 60] },
        },
        gnome: { kind: "furniture", price: 0 },
        lamp: { kind: "furniture", price: 2, perDay: { mood: 1 } },
        cot: { kind: "furniture", price: 3, usedFor: ["asleep", "tv"] },
      },
    },
  },
  words: {
    en: {
      actions: { jelly: { title: "Jelly", doing: "Wobbling", line: "It wobbled." } },
      things: Object.fromEntries(["bucket", "gnome", "lamp", "cot"].map((id) => [id, { title: id, line: "Junk." }])),
    },
  },
});

function rabbit(story = {}) {
  const born = createGame({ seed: 7, mod });
  return parseState({ ...born, story: { ...born.story, ...story } });
}
const withPieces = (...ids) => rabbit({ things: ids, placed: Object.fromEntries(ids.map((id) => [id, CORNER])) });
const wareOf = (state, shelf, id) => waresOn(state, shelf).find((ware) => ware.id === id);

describe("the shelves", () => {
  test("hold 30 or more wares, each with something to say for itself", () => {
    const state = createGame();
    const wares = SHELVES.flatMap((shelf) => waresOn(state, shelf));
    expect(wares.length).toBeGreaterThanOrEqual(30);
    for (const { id, shelf } of wares) {
      if (shelf === "furniture") expect(PIECE_IDS).toContain(id);
      if (shelf === "food") expect([ENGLISH.pitches[id], PORTUGUESE.pitches[id]], id).not.toContain(undefined);
      else expect(effectsOfThing(state, id, words, ENGLISH), id).not.toEqual([{ text: ENGLISH.nothing }]);
    }
  });

  test("are bare for a rabbit of rules 1", () => {
    expect(SHELVES.flatMap((shelf) => waresOn(createGame({ rules: 1 }), shelf))).toEqual([]);
  });

  test.each([-5, 0, 2, 40])("say that money is short only where the engine would refuse, with R$ %i", (money) => {
    const state = rabbit({ money });
    for (const { id, missing } of [...waresOn(state, "hat"), ...waresOn(state, "furniture")])
      expect(step(state, { buy: id }).story.things.includes(id), id).toBe(missing === 0);
  });

  test("count his debt in what he lacks", () => {
    expect(wareOf(rabbit({ money: -5 }), "food", "jelly").missing).toBe(12);
  });
});

describe("a label", () => {
  test("tells every effect of a mod's thing", () => {
    const { tv, book, bath } = words.actions;
    const clauses = effectsOfThing(rabbit(), "bucket", words, ENGLISH);
    expect([tv.title, book.title].map((title) => clauses[0].text.includes(title))).toEqual([true, true]);
    expect(clauses).toEqual([
      { text: expect.stringMatching(/^Extra for /), changes: { mood: -3 } },
      { text: "Each day", changes: { study: 28 } },
      { text: "Each night", changes: { health: -1 } },
      { text: "Social doesn't change by itself" },
      { text: `He won't do: ${bath.title}`, isCatch: true },
      { text: "Gives him hiccups", isCatch: true },
    ]);
  });

  test("gives as a day's gain what a day really adds", () => {
    const bare = rabbit({ things: ["bucket"] });
    const [before, after] = [bare, step(bare, { wear: "bucket" })].map((state) => step(state, { seconds: 24 * HOUR }));
    expect(after.attributes.study - before.attributes.study).toBe(28);
  });

  test("owns up to a thing that does nothing", () => {
    expect(effectsOfThing(rabbit(), "gnome", words, ENGLISH)).toEqual([{ text: ENGLISH.nothing }]);
  });

  test("tells a food's catches with what it would do now", () => {
    const state = rabbit({ money: 7 });
    expect(effectsOfFood(state, "jelly", words, ENGLISH)).toEqual([
      { text: "Right now", changes: forecast(state, "jelly") },
      { text: "Takes 10 min", isCatch: true },
      { text: "2 droppings", isCatch: true },
      { text: "30% chance of the runs", isCatch: true },
    ]);
  });
});

describe.each([
  ["narrow", NARROW],
  ["wide", WIDE],
])("in the %s room", (_, stage) => {
  const spots = [0, 90, 180, 270, FLOOR.width].flatMap((x) => [0, 50, 100, FLOOR.depth].map((y) => ({ x, y })));
  const standings = [...PIECE_IDS, "gnome"].flatMap((id) => spots.map((spot) => standingOf(id, spot, stage)));

  test("every piece is wholly in the picture, wherever it stands", () => {
    const isCut = ({ box }) => box.left < stage.x - 0.01 || box.right > stage.x + stage.width + 0.01 || box.top < 0;
    expect(standings.filter(isCut)).toEqual([]);
  });

  test("no piece hides the face of whoever is at the door", () => {
    const x = doorway().x + floorPlan(stage).door;
    const face = { left: x - 45, right: x + 45, top: 100, bottom: 250 };
    expect(standings.filter(({ box }) => overlap(box, face) > 0)).toEqual([]);
  });

  test("a piece that is taken hold of and let go stays where it was", () => {
    for (const standing of standings) {
      const { x, y } = standingOf(standing.id, spotAt(standing.id, standing, stage), stage);
      expect(Math.hypot(x - standing.x, y - standing.y), standing.id).toBeLessThan(1.5);
    }
  });

  test("a piece that is dragged out of the picture stays on the floor", () => {
    expect(spotAt("sofa", { x: -900, y: -900 }, stage)).toEqual(CORNER);
    expect(spotAt("sofa", { x: 9000, y: 9000 }, stage)).toEqual({ x: FLOOR.width, y: FLOOR.depth });
  });

  test("new pieces are put clear of one another", () => {
    const placed = {};
    for (const id of ["fridge", "fern", "sofa"]) placed[id] = freestSpot(id, placed, stage);
    const [a, b, c] = standingsOf(placed, stage).map(({ box }) => box);
    expect([overlap(a, b), overlap(a, c), overlap(b, c)]).toEqual([0, 0, 0]);
  });
});

describe("he goes to", () => {
  test("the piece that serves what he is doing, or his sleep, only while it is in the room", () => {
    const [furnished, stored] = [withPieces("lamp", "cot"), rabbit({ things: ["cot"] })];
    const inputs = [{}, { action: "tv" }, { action: "bath" }, { seconds: 13 * HOUR }];
    expect(inputs.map((input) => pieceInUse(step(furnished, input)))).toEqual([undefined, "cot", undefined, "cot"]);
    expect(pieceInUse(step(stored, { action: "tv" }))).toBeUndefined();
  });

  test("each piece that serves no action in turn, unless he is unwell", () => {
    const state = withPieces("lamp", "cot", "gnome");
    const visits = [5, 25, 35, 55].map((seconds) => pieceToIdleAt(state, "happy", seconds));
    expect(visits).toEqual([undefined, expect.any(String), undefined, expect.any(String)]);
    expect([visits[1], visits[3]].sort()).toEqual(["gnome", "lamp"]);
    expect(pieceToIdleAt(state, "sick", 25)).toBeUndefined();
  });
});

describe("a gift", () => {
  test("goes on his head, unless he has a hat on", () => {
    const state = rabbit({ things: ["bucket", "crown"] });
    expect(puttingToUse(state, "bucket", NARROW)).toEqual({ wear: "bucket" });
    expect(puttingToUse(step(state, { wear: "crown" }), "bucket", NARROW)).toBeUndefined();
  });

  test("goes into the room until the room is full", () => {
    const state = PIECE_IDS.reduce(
      (before, id) => step(before, puttingToUse(before, id, NARROW)),
      rabbit({ things: PIECE_IDS }),
    );
    expect(Object.keys(state.story.placed).sort()).toEqual(PIECE_IDS.slice(0, tablesOf(state).story.roomFor).sort());
    expect(state.events).toEqual([]);
  });
});
