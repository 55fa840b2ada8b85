import { expect, test } from "vitest";
import { advance, createGame, ISLANDS, LEVELS, layoutOf, parseLevel, solveLevel } from "../index.ts";
import { TASKS } from "../mechanics/tasks.ts";
import { faultsOfRuns } from "../solver/survey.ts";

const DATA = LEVELS.map((id) => parseLevel(parseLevel(id)));

test("six islands of six levels lead to a castle that has every mechanic, and no run is drawn twice", () => {
  expect(DATA.map(({ island }) => island)).toEqual(ISLANDS.flatMap((id) => Array(id === "castle" ? 1 : 6).fill(id)));
  const mechanicsOf = (levels) =>
    new Set(levels.flatMap(({ sections }) => sections.flatMap(({ task }) => TASKS[task]?.mechanic ?? [])));
  expect(mechanicsOf(DATA.slice(-1))).toEqual(mechanicsOf(DATA));
  const runs = DATA.flatMap(({ sections }) => sections.flatMap(({ run }) => run?.join("\n") ?? []));
  expect(new Set(runs).size).toBe(runs.length);
});

test.each(DATA)(
  "$id has five to eight challenges, one duckling, and runs that a child can cross",
  ({ id, sections }) => {
    const challenges = sections.filter(({ task }) => task);
    expect(challenges.length).toBeGreaterThanOrEqual(5);
    expect(challenges.length).toBeLessThanOrEqual(8);
    expect(challenges.filter(({ lesson }) => !lesson).length).toBeGreaterThanOrEqual(4);
    expect(challenges.every(({ task }) => task in TASKS)).toBe(true);
    const state = createGame({ level: id });
    expect(layoutOf(state).ducklings).toHaveLength(1);
    expect(faultsOfRuns(state)).toEqual([]);
  },
);

test.each(LEVELS)("%s is finished with three stars by walking inputs alone", (level) => {
  const state = createGame({ level, seed: 11 });
  const inputs = solveLevel({ level, seed: 11 });
  for (const input of inputs) advance(state, input);
  expect([state.status, state.stars]).toEqual(["won", 3]);
  expect(inputs.some((input) => "use" in input || "skip" in input)).toBe(false);
});
