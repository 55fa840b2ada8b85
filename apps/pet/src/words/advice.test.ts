import { createGame, parseState, step, WAKING } from "@core/pet";
import { wordsFor } from "@core/pet/text";
import { expect, test } from "vitest";
import { startRealClock } from "../life/real-pace.ts";
import { advice } from "./advice.ts";
import { ChosenLanguage } from "./chosen-language.ts";

const words = wordsFor("en");
const { messages, refusals } = words;
const born = createGame();
const rabbit = (levels) =>
  parseState({ ...born, attributes: { ...born.attributes, nutrition: 60, mood: 50, ...levels } });
const does = (start, ...actions) => actions.reduce((state, action) => step(state, { action, seconds: 5 }), start);
const said = (state) => advice(state, words).map(({ text }) => text);

test("an order is given if it can be followed, even while he is busy", () => {
  expect(said(does(rabbit({ hygiene: 10 }), "tv"))).toEqual([messages.stinking]);
});

test("a bath is not ordered for a rabbit who refuses one", () => {
  expect(said(rabbit({ hygiene: 10, discipline: -10 }))).toEqual([messages.unruly]);
});

test("asleep or out, nothing is ordered", () => {
  const hungry = rabbit({ nutrition: -10 });
  expect(said(step(hungry, { seconds: 13 * 3600 }))).toEqual([refusals.asleep]);
  expect(said(does(hungry, "park"))).toEqual([refusals.away]);
});

test("in a coma only glucose is ordered, and not once the day's has been given", () => {
  const coma = does(rabbit({ hygiene: 10 }), ...Array(4).fill("cachaca"));
  expect(advice(coma, words).filter(({ menu }) => menu)).toEqual([
    { text: messages.coma, menu: "health", urgent: true },
  ]);
  expect(advice(does(coma, "glucose", "cachaca"), words)[0]).toEqual({ text: refusals["once-a-day"], urgent: true });
});

test.each(["en", "pt"])("in real time, refusals in %s name the player's hours", async (language) => {
  const pet = {
    state: createGame({ secondOfDay: WAKING - 3600 }),
    clock: startRealClock(23 * 60, new Date(2027, 0, 10, 8).getTime()),
  };
  const { asleep, "once-a-day": once } = (await ChosenLanguage.load(language, true)).voiceFor(() => pet).words.refusals;
  expect([asleep, once]).toEqual([expect.stringContaining("09:00"), expect.stringContaining("01:00")]);
});
