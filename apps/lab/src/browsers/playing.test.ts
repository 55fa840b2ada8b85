import { differences } from "@core/tooling/browser/drivers/appearance";
import { DrivenPage, WINDOWS } from "@core/tooling/browser/drivers/driven-page";
import { testDriver } from "@core/tooling/browser/drivers/test-driver";
import { describe, expect, test } from "vitest";
import { SITE_FOLDER } from "../site.ts";
import { WALKS } from "./walks.ts";

/** What each walk's keys must bring about, and words that must be there to see, by screen. */
const EXPECTED = {
  home: { home: { words: ["Ilha das Frações", "Snake VS", "Pingo"] } },
  fractions: {
    start: { words: ["0", "3"] },
    "right-answer": { state: { score: 100, questionIndex: 1 }, words: ["100"] },
    "wrong-answer": { state: { lives: 2 } },
    paused: { words: ["Pausa"] },
    won: { state: { status: "won" } },
    lesson: { state: { questions: { length: 10 } } },
  },
  snake: {
    run: { state: { mode: "levels", status: "playing", snake: { heading: "left" } } },
    result: { state: { status: "lost", cause: "wall" } },
    journey: { state: { stage: 35 } },
  },
  pet: {
    food: { state: { activity: null } },
    eating: { state: { activity: { action: expect.any(String) } } },
  },
  "pet-life": {
    arranging: { state: { story: { placed: { fern: { y: expect.toSatisfy((y) => y > 0) } } } } },
    obituary: { words: ["Aqui jaz Pingo"] },
    heir: { state: { name: "Pingo II", status: "playing", story: { things: ["sofa"] } } },
  },
};

async function screensOf(driver, page, window) {
  const screens = {};
  await DrivenPage.use(driver, SITE_FOLDER, WINDOWS[window], (driven) =>
    WALKS[page](driven, async (name) => {
      screens[name] = { state: await driven.state(), ...(await driven.appearance()) };
    }),
  );
  return screens;
}

const drivers = { chromium: testDriver("chromium"), firefox: testDriver("firefox"), webkit: testDriver("webkit") };
/** To keep the tests short, Pingo's second walk is taken in one window. */
const windowsFor = (page) => (page === "pet-life" ? ["narrow"] : Object.keys(WINDOWS));
const CASES = Object.keys(WALKS).flatMap((page) => windowsFor(page).map((window) => [page, window]));

describe.each(CASES)("%s in a %s window", (page, window) => {
  // Chromium's layouts are the reference, because every other browser test looks at those.
  let reference = null;

  test.for(["firefox", "webkit"])("plays in %s, and looks as it does in Chromium", async (name, { skip }) => {
    const screens = await screensOf((await drivers[name]()) ?? skip(), page, window);
    for (const [screen, { state, words = [] }] of Object.entries(EXPECTED[page])) {
      if (state) expect.soft(screens[screen].state, screen).toMatchObject(state);
      expect.soft(screens[screen].words, screen).toEqual(expect.arrayContaining(words));
    }
    for (const [screen, { offScreen }] of Object.entries(screens)) expect.soft(offScreen, screen).toEqual([]);

    reference ??= await screensOf((await drivers.chromium()) ?? skip(), page, window);
    for (const [screen, appearance] of Object.entries(screens))
      expect.soft(differences(appearance, reference[screen]), screen).toEqual([]);
  });
});
