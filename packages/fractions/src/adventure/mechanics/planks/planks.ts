import type { Box } from "../../../platformer/world.ts";
import { platform } from "../../terrain/run.ts";
import { soleCause } from "../helpers.ts";
import type { Answer, Control, Errand, Mechanic, Move, Verdict } from "../mechanic.ts";
import { grainsOf, isPossible, mistakenAnswers, type PlanksProblem, spanOf } from "./problem.ts";
import { PLACES, script, TICKS } from "./sites.ts";
import { explain, statusOf, writtenAnswer } from "./words.ts";

const DECK = [platform(PLACES.hinge, PLACES.farSide - PLACES.hinge)];

export const PLANKS: Mechanic<PlanksProblem> = {
  blank: () => [],
  allows: isPossible,
  controls,
  use,
  status: statusOf,
  judge,
  solution: ({ plan }) => plan,
  errand,
  revealTicks: () => TICKS.lowered,
  showTicks: ({ last }) => (last?.verdict.correct ? TICKS.landed : TICKS.back),
  script,
  footing: ({ phase }) => (phase === "solved" ? DECK : []),
};

/** They stay the same from press to press, so that a screen reader keeps its place among them. */
function controls({ saws, rides, piles, places }: PlanksProblem): Control[] {
  const around = (x = 0): Box => ({ x: x - 20, y: -60, width: 40, height: 60 });
  const takes = piles.flatMap(({ parts, stock }, index): Control[] => {
    const label = saws ? `Serrar 1/${parts} do inteiro` : `Pôr uma tábua de 1/${parts}`;
    const area = around(places.piles[index]);
    return stock === 0 ? [] : [{ id: `piece-${parts}`, verb: saws ? "Serrar" : "Pegar", label, area }];
  });
  const undo = saws
    ? { verb: "Colar", label: "Colar de volta o último pedaço" }
    : { verb: "Devolver", label: "Devolver a última tábua" };
  const lower = rides
    ? { verb: "Embarcar", label: `Baixar ${saws ? "o trilho" : "a ponte"} e embarcar no carrinho` }
    : { verb: "Baixar", label: "Baixar a ponte e atravessar" };
  return [
    ...takes,
    { id: "undo", ...undo, area: around(places.undo) },
    { id: "lower", ...lower, area: around(places.lever) },
  ];
}

function use(problem: PlanksProblem, draft: Answer, control: string): Move {
  if (control === "undo") return { draft: draft.slice(0, -1) };
  // Trying the lever before doing anything is curiosity, and no attempt.
  if (control === "lower") return { draft, commit: draft.length > 0 };
  const next = [...draft, Number(control.slice("piece-".length))];
  return { draft: isPossible(problem, next) ? next : draft };
}

function judge(problem: PlanksProblem, answer: Answer): Verdict {
  const correct = spanOf(problem, answer) === grainsOf(problem.gap);
  const causes = mistakenAnswers(problem).filter(([, mistaken]) => String(mistaken) === String(answer));
  return {
    correct,
    misconception: correct ? null : soleCause(Object.fromEntries(causes.map(([cause]) => [cause, true]))),
    written: writtenAnswer(problem, answer),
    ...explain(problem, answer),
  };
}

function errand({ piles, places }: PlanksProblem, draft: Answer, wanted: Answer): Errand {
  const next = places.piles[piles.findIndex(({ parts }) => parts === wanted[draft.length])];
  const isOnTheWay = draft.every((parts, index) => parts === wanted[index]);
  return { x: isOnTheWay ? (next ?? places.lever) : places.undo, y: 0, acts: true };
}
