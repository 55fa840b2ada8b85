import { Dice, seedRandom } from "@core/kit";
import Fraction from "fraction.js";
import { expect, test } from "vitest";
import { describeChallenge, viewOf } from "../../index.ts";
import { atTask, play, useAll } from "../../playtest.ts";
import { PLANKS } from "./planks.ts";
import { PLANKS_TASKS } from "./tasks.ts";

// A cart changes the crossing, and not the numbers.
const IDS = Object.keys(PLANKS_TASKS).filter((id) => !id.startsWith("cart"));
const POSED = new Map(
  IDS.map((task) => {
    const dice = new Dice(seedRandom(1, 0));
    return [
      task,
      [1, 2, 3].map((difficulty) => Array.from({ length: 80 }, () => PLANKS_TASKS[task].pose(dice, difficulty))),
    ];
  }),
);
const problemsOf = (task) => [
  ...new Map(
    POSED.get(task)
      .flat()
      .map((one) => [one.prompt + one.description, one]),
  ).values(),
];
const asking = (task, words) => problemsOf(task).find(({ prompt, description }) => words.test(prompt + description));
const repeated = (count, value) => Array(count).fill(value);

function valueOfSum(text) {
  const [first, ...rest] = text.split(/ ([+−]) /);
  let value = new Fraction(first);
  for (let i = 0; i < rest.length; i += 2) value = value[rest[i] === "+" ? "add" : "sub"](rest[i + 1]);
  return value;
}

/** What must be added or sawn off, and every way of taking up to eight pieces, from the words alone. */
function read({ prompt, description }) {
  const [gap, ready = "0"] = [...prompt.matchAll(/(?:mede|tem) ([^.]+)\./g)].map(([, text]) => text);
  const piles = [...description.matchAll(/Há (?:só (\d+))?[^.]*1\/(\d+)\./g)];
  let answers = [[]];
  for (const [, stock = 8, parts] of piles)
    answers = answers.flatMap((answer) =>
      Array.from({ length: Math.min(stock, 8 - answer.length) + 1 }, (_, n) => [...answer, ...repeated(n, +parts)]),
    );
  const needed = valueOfSum(gap).sub(ready).abs();
  const fits = (answer) => answer.reduce((sum, parts) => sum.add(1, parts), new Fraction(0)).equals(needed);
  return { answers, fits };
}

test.each(IDS)("in %s, just the answers that fraction.js finds right are, and every equation said is true", (task) => {
  const faults = problemsOf(task).flatMap((problem) => {
    const { answers, fits } = read(problem);
    const judged = answers.filter((answer) => PLANKS.allows(problem, answer)).map((a) => [a, PLANKS.judge(problem, a)]);
    const said = [problem.teaching, ...judged.map(([, { why }]) => why)].join(" ");
    const equations = said.match(/\d[\d/ +−]*(?: = [\d/ +−]*\d)+/g) ?? [];
    return [
      ...judged.filter(([answer, { correct, why }]) => correct !== fits(answer) || why.length > 90),
      ...equations.filter((text) => new Set(text.split(" = ").map((side) => valueOfSum(side).toFraction())).size > 1),
      ...(fits(problem.plan) ? [] : [problem.prompt]),
    ];
  });
  expect(faults).toEqual([]);
});

test.each(Object.keys(PLANKS_TASKS))("%s can be heard and answered by its controls alone", (task) => {
  const state = atTask(task, 4, 3);
  const { answers, fits } = read(viewOf(state).problem);
  expect(useAll(state, [...answers.findLast(fits).map((parts) => `piece-${parts}`), "lower"])).toContain("solved");
});

test.each(IDS)("in %s, there are at least four answers to choose among at every difficulty", (task) => {
  const presses = ({ piles, plan }) => piles.map(({ parts }) => plan.filter((plank) => plank === parts).length).join();
  const kinds = POSED.get(task).map((problems) => new Set(problems.map(presses)).size);
  expect(Math.min(...kinds)).toBeGreaterThanOrEqual(4);
});

test.each([
  ["bridge-finer", /3\/4.*1\/8/, repeated(3, 8), "scales-one-term"],
  ["bridge-finer", /3\/4.*1\/8/, repeated(7, 8), "additive"],
  ["bridge-finer", /3\/4.*1\/8/, repeated(5, 8), null],
  ["bridge-coarser", /6\/8/, repeated(2, 4), "additive"],
  ["bridge-long", /1 1\/4/, [4], "ignores-wholes"],
  ["bridge-sum", /1\/2 \+ 1\/3/, [5, 5], "adds-denominators"],
  ["bridge-sum", /1\/2 \+ 1\/3/, [6, 6], "keeps-numerators"],
  ["bridge-rest", /3\/4.*tem 1\/8/, repeated(2, 8), "keeps-numerators"],
  ["bridge-rest", /3\/4.*tem 1\/8/, repeated(6, 8), "stops-halfway"],
  ["bridge-rest", /3\/4.*tem 1\/8/, repeated(7, 8), "wrong-operation"],
  ["saw-one", /mede 5\/8/, repeated(5, 8), "counts-the-rest"],
])("in %s, %s answered with %j shows %s", (task, words, answer, misconception) => {
  expect(PLANKS.judge(asking(task, words), answer)).toMatchObject({ correct: false, misconception });
});

test("a miss says by how much, in parts that the gap and the span share", () => {
  const problem = asking("bridge-finer", /3\/4.*1\/8/);
  expect([5, 8].map((count) => PLANKS.judge(problem, repeated(count, 8)).why)).toEqual([
    "Faltou 1/8! O vão mede 3/4 = 6/8, e a ponte ficou com 5/8.",
    "Sobraram 2/8! O vão mede 3/4 = 6/8, e a ponte ficou com 8/8.",
  ]);
  expect([5, 6, 8].map((count) => PLANKS.judge(problem, repeated(count, 8)).fault)).toEqual([
    { label: "Faltou 1/8", parts: 1 },
    undefined,
    { label: "Sobraram 2/8", parts: 2 },
  ]);
  expect(PLANKS.judge(asking("bridge-sum", /1\/4 \+ 3\/8/), [8, 12, 12, 12]).why).toMatch(/^Faltaram 2\/8!/);
});

test("the lever does nothing until there is a plank, a pile runs out, and a plank can be put back", () => {
  const state = atTask("bridge-whole");
  const [{ parts }] = viewOf(state).problem.piles;
  expect(useAll(state, ["lower", `piece-${parts}`, `piece-${parts}`])).not.toContain("answered");
  expect(describeChallenge(state)).toBe("A ponte está com 1/2. As tábuas de 1/2 acabaram.");
  useAll(state, ["undo", "undo"]);
  expect(viewOf(state).draft).toEqual([]);
});

test("a short bridge drops the duck in the river, and a right one bears her on the way back", () => {
  const state = atTask("bridge-same");
  const { plan } = viewOf(state).problem;
  const takes = plan.map((parts) => `piece-${parts}`);
  for (const use of [...takes.slice(1), "lower"]) play(state, { use });
  play(state, {}, 90);
  expect(state.duck.y).toBeGreaterThan(100);
  useAll(state, []);
  expect(useAll(state, [...takes, "lower"])).toContain("solved");
  expect(play(state, { left: true }, 120)).not.toContain("fell");
});
