import { createGame, step } from "@core/pet";
import { graveOf } from "@core/pet/household";
import { storyAbout as english } from "@core/pet/story/en";
import { storyAbout as portuguese } from "@core/pet/story/pt";
import { samplesOf } from "@core/tooling/contract/samples";
import { describe, expect, test } from "vitest";
import { scriptOf } from "./script.ts";
import * as en from "./words/en.ts";
import * as pt from "./words/pt.ts";

const ROUTINES = [
  [
    "accept-school",
    "medicine",
    "carrot-soup",
    "bacon-soup",
    "sweep",
    "call-friend",
    "bath",
    "school",
    "street",
    "park",
  ],
  ["cachaca", "carrot-soup"],
  ["whip"],
  ["interrupt"],
];

function lived(routine, options) {
  let state = createGame({ name: "Zé", ...options });
  for (let turn = 0; state.status === "playing"; turn++) {
    const choice = routine.length > 1 ? state.dilemma?.choices[turn % 2] : undefined;
    state = step(state, { action: routine[turn % routine.length], choice, seconds: 1200 });
  }
  return graveOf(state);
}

const GRAVES = ROUTINES.flatMap((routine) => [1, 2, 2, 2].map((rules, seed) => lived(routine, { rules, seed })));

describe.each([
  ["English", { ...en, storyAbout: english }],
  ["Portuguese", { ...pt, storyAbout: portuguese }],
])("in %s", (_, tongue) => {
  const { forgotten } = tongue.captionsAbout("Zé");

  test("every moment of a life, under either rules, has words of its own", () => {
    const frames = GRAVES.map((grave) => scriptOf(grave, tongue)).flatMap(({ frames, end }) => [...frames, end]);
    expect(new Set(frames.map(({ moment }) => moment.kind)).size).toBeGreaterThanOrEqual(9);
    for (const { moment, tag, speech, heading, caption } of frames) {
      expect(caption, JSON.stringify(moment)).not.toBe(forgotten);
      expect([tag, speech ?? "", heading ?? "", caption].join()).not.toMatch(/undefined|\{name\}/);
      if (moment.kind === "choice") expect([speech, heading]).toEqual([expect.any(String), expect.any(String)]);
    }
  });

  test("a mod's card is told in the mod's words, with no mod at hand", () => {
    const grave = samplesOf("pet", "household")[0].graves.find(({ mod }) => mod);
    const { frames, subtitle } = scriptOf(grave, tongue);
    expect(frames.find(({ moment }) => moment.id === "noise").caption).toMatch(/sergeant|sargento/);
    expect(subtitle).toContain("Mod: Karaokê");
  });

  test("a moment that has no words is never shown as its id", () => {
    const [grave] = GRAVES;
    const moments = ["choice", "incident", "teen", "destiny", "age", "condition"].map((kind) => ({
      ...grave.moments[0],
      kind,
      id: "constructor",
      choice: "constructor",
    }));
    const { frames, end } = scriptOf({ ...grave, ending: "constructor", moments }, tongue);
    expect(frames.map(({ caption }) => caption)).toEqual(Array(6).fill(forgotten));
    expect(end.heading).toBe(tongue.wordsAbout("Zé").causes[grave.cause].title);
  });
});
