// A teacher's page with a school year in it: how much of the browser's storage that takes, and how long it takes to open.
import { GRADEBOOK } from "@core/fractions-client/gradebook/format";
import type { Gradebook } from "@core/fractions-client/gradebook/gradebook";
import { simulatedGradebook } from "@core/fractions-client/gradebook/simulated-class";
import { newestVersion } from "@core/kit";
import { percentile } from "../percentile.ts";
import { progress, table } from "../report.ts";
import { withSite } from "../site.ts";
import type { Section } from "./section.ts";

const CLASS = { pupils: 40, lessons: 200 };
/** Playing 8,000 games would take a minute, so this many lessons are played, and each is then given over again. */
const PLAYED_LESSONS = 20;
const RUNS = 5;
/** Browsers store about 5 million characters for a site. */
const BUDGET = { characters: 1_250_000, ms: 1000 };
const DAY = 86_400;

/** Run in the page from its start: when the grid has first been laid out and painted. */
const STOPWATCH = `window.opened = new Promise((resolve) => new MutationObserver(() => {
  if (document.querySelector(".grid")) requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
}).observe(document, { childList: true, subtree: true }))`;

export async function benchGradebook(): Promise<Section> {
  progress("A year of a class");
  const text = JSON.stringify({ version: newestVersion(GRADEBOOK.upgrades), data: yearOfLessons() });
  const times = await withSite((visitor) =>
    visitor("fractions/#professor", { realTime: true, ready: ".teacher h2", script: STOPWATCH }, async (player) => {
      await player.page.evaluate(`localStorage.setItem("${GRADEBOOK.key}", ${JSON.stringify(text)})`);
      const measured = [];
      for (let run = 0; run < RUNS; run++) {
        await player.visit("#professor/1/resultados");
        measured.push(await player.page.evaluate<number>("opened"));
      }
      return measured;
    }),
  );
  const result = { ...CLASS, characters: text.length, ms: Math.round(percentile(times, 0.5)) };
  return {
    results: [result],
    lines: table([
      ["Gradebook", "pupils", "lessons", "characters stored", "ms from the address to the grid"],
      ["one class", result.pupils, result.lessons, result.characters, result.ms],
    ]),
    overBudget: (["characters", "ms"] as const)
      .filter((key) => result[key] > BUDGET[key])
      .map((key) => `gradebook ${key}`),
  };
}

function yearOfLessons(): Gradebook {
  const { classes } = simulatedGradebook(CLASS.pupils, PLAYED_LESSONS, false);
  const rounds = Array.from({ length: CLASS.lessons / PLAYED_LESSONS }, (_, round) => round * PLAYED_LESSONS).reverse();
  return {
    classes: classes.map((schoolClass) => ({
      ...schoolClass,
      lessons: rounds.flatMap((days) =>
        schoolClass.lessons.map((lesson) => ({
          ...lesson,
          id: lesson.id + days,
          createdAt: lesson.createdAt + days * DAY,
          results: lesson.results.map(
            ([pupil, startedAt, ...rest]) => [pupil, startedAt + days * DAY, ...rest] as const,
          ),
        })),
      ),
    })),
  };
}
