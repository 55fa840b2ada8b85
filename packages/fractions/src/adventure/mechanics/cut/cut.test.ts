import Fraction from "fraction.js";
import { expect, test } from "vitest";
import { describeChallenge, viewOf } from "../../index.ts";
import { atTask, play, useAll } from "../../playtest.ts";
import { CUT } from "./cut.ts";
import { CUT_TASKS } from "./tasks.ts";

const times = (count, id) => Array.from({ length: count }, (_, i) => (typeof id === "string" ? id : id(i)));
const pieces = (count) => times(count, (i) => `piece-${i}`);
const subsets = (items) => items.reduce((all, _, i) => all.flatMap((set) => [set, [...set, i]]), [[]]);

/** The first challenge of a task whose prompt has this text. */
function asking(task, text, holds = (_) => true) {
  for (let seed = 0; seed < 300; seed++) {
    const state = atTask(task, seed, 1 + (seed % 3));
    const { problem } = viewOf(state);
    if (problem.prompt.includes(text) && holds(problem)) return state;
  }
  throw new Error(`${task} never asks for ${text}`);
}

/** What a child who knows fractions would press, from the words alone. */
function pressesFor({ prompt, description }) {
  const [, cakes, ducklings] = /(\d) bolos? entre (\d)/.exec(prompt) ?? [];
  const named = new Fraction(cakes ? `${cakes}/${ducklings}` : /(\d )?\d+\/\d+/.exec(prompt)[0]);
  const amount = prompt.startsWith("Deixe") ? new Fraction(1).sub(named) : named;
  const sizes = /medem ([\d, ]+)/.exec(description)?.[1].split(",").map(Number);
  if (description.includes("Não dá para cortar") && sizes) {
    const lengthOf = (set) => set.reduce((sum, i) => sum + sizes[i], 0);
    const whole = lengthOf([...sizes.keys()]);
    return subsets(sizes)
      .find((set) => amount.equals(lengthOf(set), whole))
      .map((i) => `piece-${i}`);
  }
  const given = Number(/já em (\d+)/.exec(description)?.[1] ?? 0);
  const parts = given || Number(amount.d);
  const count = amount.mul(parts).valueOf();
  const taking = cakes ? times(count, (i) => `cake-${Math.floor(i / parts)}`) : pieces(count);
  return [...times(given ? 0 : parts - 1, "cut"), ...taking];
}

test.each(Object.keys(CUT_TASKS).filter((id) => !id.startsWith("ladder")))(
  "in %s, the words alone lead a child who cannot see to the right amount",
  (task) => {
    for (let seed = 0; seed < 15; seed++) {
      const state = atTask(task, seed, 1 + (seed % 3));
      const { problem } = viewOf(state);
      for (const use of [...pressesFor(problem), "go"]) play(state, { use });
      expect(viewOf(state).last?.verdict.correct, `${problem.prompt} ${problem.description}`).toBe(true);
    }
  },
);

test.each([
  ["raft-part", "3/4", [8, 0, 1, 2, 3, 4, 7], null, "Flutuou! 6/8 é o mesmo que 3/4."],
  ["raft-part", "3/4", [4, 0, 1], null, "Você pegou 2/4, e o pedido é 3/4. Faltou 1/4."],
  ["raft-part", "3/4", [1, 0], null, "Você pegou 1, e o pedido é 3/4. Sobrou 1/4."],
  ["raft-part", "3/4", [4, 2], "counts-the-rest", "Faltou 2/4."],
  ["raft-part", "3/4", [5, 0, 1, 2], "miscounts", "Faltou madeira."],
  ["ladder-part", "3/4", [7, 0, 1, 2], "part-to-part", "Faltou bambu."],
  // One part too many, or one part against three: there is no telling.
  ["raft-unit", "1/3", [4, 0], null, "Faltou"],
  ["raft-rest", "1/3", [3, 0], "counts-the-rest", "o resto é 2/3"],
  ["raft-finer", "3/4", [8, 0, 1, 2], "numerator-only", "Faltou 3/8."],
  ["raft-crooked", "2/3", [0, 0, 1], "unequal-parts", "Os pedaços não são iguais!"],
  ["raft-past-one", "4/3", [4, 0, 1, 2], "swaps-terms", "Faltou"],
  ["raft-short-of-one", "2/3", [3, 0, 1, 3, 4], "wrong-whole", "Sobrou 2/3."],
  ["raft-mixed", "1 2/3", [3, 0, 1], "ignores-wholes", "Faltou 3/3."],
  ["cake-few", "3 bolos entre 4", [4, 0], "ignores-wholes", "sobra bolo"],
  ["cake-few", "3 bolos entre 4", [3, 0, 1, 2, 3], "swaps-terms", "não dá para todos"],
])("in %s, for %s, the answer %j is put down to %s", (task, text, answer, misconception, why) => {
  const { problem } = viewOf(asking(task, text, (posed) => CUT.allows(posed, answer)));
  expect(CUT.judge(problem, answer)).toMatchObject({ misconception, why: expect.stringContaining(why) });
});

test("a wrong length is named apart from the sentence, in parts only if she has seen them", () => {
  const { problem } = viewOf(asking("raft-part", "3/4", (posed) => CUT.allows(posed, [5, 0, 1, 2])));
  const faultOf = (...answer) => CUT.judge(problem, answer).fault;
  expect([faultOf(4, 2), faultOf(1, 0), faultOf(5, 0, 1, 2), faultOf(4, 0, 1, 2)]).toEqual([
    { label: "Faltou 2/4", parts: 2 },
    { label: "Sobrou 1/4", parts: 1 },
    { label: "Faltou" },
    undefined,
  ]);
});

test("counting unequal pieces is never right, and guessing among them is right at most one time in four", () => {
  for (let seed = 0; seed < 120; seed++) {
    const { problem } = viewOf(atTask(seed % 2 ? "raft-crooked" : "raft-uneven", seed, 1 + (seed % 3)));
    const choices = subsets(problem.uneven).slice(1, -1);
    const right = choices.filter((set) => CUT.judge(problem, [0, ...set]).correct);
    expect(right.map((set) => set.length)).not.toContain(problem.target.numerator);
    expect(right.length).toBeLessThanOrEqual(problem.mostParts > 0 ? 0 : choices.length / 4);
  }
});

test("a piece can be put back, cutting again puts all back, and nothing is an attempt until the bell", () => {
  const state = atTask("raft-part");
  useAll(state, ["cut", "cut", "cut", "piece-3", "piece-0", "piece-1", "piece-0"]);
  expect(viewOf(state).draft).toEqual([4, 3, 1]);
  expect(describeChallenge(state)).toBe("O inteiro está em 4 partes iguais. Você pegou 2 pedaços.");
  expect(useAll(state, ["glue", "go"])).toContain("refused");
  expect(viewOf(state)).toMatchObject({ draft: [3], last: null });
});

test.each([
  ["raft-part", "2/3", ["cut", "cut"], (i) => `piece-${i}`],
  ["ladder-part", "2/3", ["cut", "cut"], (i) => `piece-${i}`],
  ["cake-few", "2 bolos entre 3", ["cut", "cut"], () => "cake-0"],
])("in %s, too little or too much ends back at the blade, and the right amount across", (task, text, cuts, take) => {
  const endOf = (count) => {
    const state = asking(task, text);
    useAll(state, [...cuts, ...times(count, take), "go"]);
    const { origin, site } = viewOf(state, 0);
    const x = state.duck.x + state.duck.width / 2 - origin.x;
    return x === site.start.x ? "blade" : x > site.noReturn && "across";
  };
  expect([1, 2, 3].map(endOf)).toEqual(["blade", "across", "blade"]);
});
