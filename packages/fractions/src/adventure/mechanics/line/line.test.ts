import Fraction from "fraction.js";
import { expect, test } from "vitest";
import { viewOf } from "../../index.ts";
import { atTask, play, useAll } from "../../playtest.ts";
import { LINE } from "./line.ts";
import { LINE_TASKS } from "./tasks.ts";

const DIGS = Object.keys(LINE_TASKS).filter((id) => id.startsWith("dig"));

test.each(DIGS)("in %s, the words alone lead a child who cannot see to the right place", (task) => {
  for (let seed = 0; seed < 18; seed++) {
    const state = atTask(task, seed, 1 + (seed % 3));
    const { prompt, description } = viewOf(state).problem;
    const asked = new Fraction(/em ([\d/, ]+)\./.exec(prompt)[1].replace(",", "."));
    const [, known = "1", steps] = /(?:em (\S+), a|De 0 a 1 são) (\d+)/.exec(description);
    const walk = asked.div(known).mul(Number(steps)).round().valueOf();
    expect(useAll(state, [...Array(walk).fill("on"), "try"]), `${prompt} ${description}`).toContain("solved");
  }
});

test("on a marked line a dig goes to the nearest mark", () => {
  const state = atTask("dig-unit");
  const { snap } = viewOf(state).problem;
  state.duck.x += Math.floor(snap * 1.45);
  play(state, { action: true });
  expect(viewOf(state).last).toMatchObject({ answer: [snap], verdict: { correct: true } });
});

test("an estimate may be off by 6% of the line, and a miss says which way", () => {
  const { problem } = viewOf(atTask("dig-blank"));
  const [place] = LINE.solution(problem);
  const verdicts = [-33, -32, 32, 33].map((off) => LINE.judge(problem, [place + off]).why.split(/[.!]/)[0]);
  expect(verdicts).toEqual(["Faltou andar", "Achou", "Achou", "Passou do lugar"]);
});
