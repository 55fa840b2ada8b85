import { counted } from "../../../generator/wording.ts";
import { over, reduced, written } from "../../../questions/fraction.ts";
import { ground, platform } from "../../terrain/run.ts";
import { leap, shareOf, soleCause } from "../helpers.ts";
import type { Answer, Control, Mechanic, Move, Point, Site, Situation, Verdict } from "../mechanic.ts";
import { isOnMark, type LineProblem, mistakenPlaces, pixelsOf } from "./problem.ts";

export const ZERO = 90;
/** It divides into halves, thirds, quarters, fifths, sixths, ninths, tenths and twelfths. */
export const LENGTH = 540;

const FRAME = { x: 50, y: -250, width: 660, height: 400 };
const CLIFF = { x: 680, rise: 200 };

/** A gate ends the sand, and its key is buried at the number. */
export const SAND: Site = {
  width: 800,
  rise: 0,
  depth: 80,
  grounds: [ground(0, 800)],
  frame: FRAME,
  start: { x: ZERO, y: 0 },
  barrier: 672,
};

/** A cliff ends the pier, and a whale that sleeps under the number can blow the duck up it. */
export const PIER: Site = {
  width: 880,
  rise: CLIFF.rise,
  depth: 64,
  grounds: [ground(0, 60), ground(CLIFF.x, 200, -CLIFF.rise)],
  platforms: [platform(60, CLIFF.x - 60)],
  frame: FRAME,
  start: { x: ZERO, y: 0 },
  barrier: CLIFF.x,
  noReturn: CLIFF.x,
};

/** Pixels past either end of the line from which the duck can still dig. */
const REACH = 24;
/** The steps that a line with no helpful marks is walked in, by someone who cannot see it. */
const STEPS = 60;
const DIVE_DEPTH = 112;
/** When each part of an attempt ends, in ticks. */
const TICKS = { down: 18, up: 36, dug: 30, unlocked: 70, flown: 96, miss: 120 };

export const LINE: Mechanic<LineProblem> = {
  blank: () => [],
  allows: (_, draft) => draft.length <= 1 && (draft[0] ?? 0) <= LENGTH,
  controls,
  use,
  status,
  judge,
  solution: (problem) => [pixelsOf(problem, problem.target)],
  errand: (_, __, [pixels = 0]) => ({ x: ZERO + pixels, y: 0, acts: true }),
  revealTicks: () => TICKS.dug,
  showTicks: ({ problem, last }) => (last?.verdict.correct ? TICKS[problem.dives ? "flown" : "unlocked"] : TICKS.miss),
  script,
};

function controls(problem: LineProblem): Control[] {
  const verb = problem.dives ? "Mergulhar" : "Cavar";
  const area = { x: ZERO - REACH, y: -60, width: LENGTH + 2 * REACH, height: 60 };
  const walking = (id: string, label: string): Control => ({ id, verb: "Andar", label, area: null });
  const steps = isOnMark(problem)
    ? [walking("on", "Ir ao próximo risco"), walking("back", "Voltar um risco")]
    : [walking("stride", "Andar 5 passos"), walking("on", "Andar 1 passo"), walking("back", "Voltar 1 passo")];
  return [...steps, { id: "try", verb, label: `${verb} aqui`, area }];
}

function use(problem: LineProblem, draft: Answer, control: string, duck: Point): Move {
  const step = stepOf(problem);
  const steps = stepsTo(problem, duck) + ({ stride: 5, on: 1, back: -1 }[control] ?? 0);
  const isExact = control === "try" && !isOnMark(problem);
  const pixels = Math.max(0, Math.min(Math.round(isExact ? duck.x - ZERO : steps * step), LENGTH));
  const place = { x: ZERO + pixels, y: 0 };
  return control === "try" ? { draft: [pixels], commit: true, duck: place } : { draft, duck: place };
}

function stepOf(problem: LineProblem): number {
  return isOnMark(problem) ? problem.unit / problem.marks : LENGTH / STEPS;
}

function stepsTo(problem: LineProblem, duck: Point): number {
  return Math.round(Math.max(0, Math.min(duck.x - ZERO, LENGTH)) / stepOf(problem));
}

function status(problem: LineProblem, _: Answer, duck: Point): string {
  return `Você está a ${counted(stepsTo(problem, duck), isOnMark(problem) ? "espaço" : "passo")} do zero.`;
}

/** What a line shows, in the spaces or the steps that `status` counts. */
export function describeLine(problem: LineProblem): string {
  const { marks, unit, flag } = problem;
  const inSteps = (pixels: number): string => counted(Math.round((pixels * STEPS) / LENGTH), "passo");
  if (flag)
    return `A reta só mostra o zero e uma bandeira em ${written(flag)}, a ${inSteps(pixelsOf(problem, flag))} dele.`;
  const whole = isOnMark(problem) ? `${marks} espaços iguais` : inSteps(unit);
  return `A reta vai de 0 a ${LENGTH / unit}. De 0 a 1 são ${whole}.`;
}

function judge(problem: LineProblem, [pixels = 0]: Answer): Verdict {
  const { target, label, tolerance, flag } = problem;
  const off = pixels - pixelsOf(problem, target);
  const correct = Math.abs(off) <= tolerance;
  const causes = mistakenPlaces(problem).map(([cause, place]) => [cause, Math.abs(pixels - place) <= tolerance]);
  const hops = `${counted(target.numerator, "pulo")} de 1/${target.denominator}`;
  const fact = `${label} fica a ${hops} do zero.`;
  const miss = `${off < 0 ? "Faltou andar." : "Passou do lugar."} ${flag ? `Um inteiro são ${hops}.` : fact}`;
  return {
    correct,
    misconception: correct ? null : soleCause(Object.fromEntries(causes)),
    written: correct ? label : placeName(problem, pixels),
    why: correct ? `Achou! ${fact}` : miss,
  };
}

function placeName(problem: LineProblem, pixels: number): string {
  const { marks, unit } = problem;
  if (!isOnMark(problem)) return `perto de ${(pixels / unit).toFixed(unit === LENGTH ? 2 : 1).replace(".", ",")}`;
  const place = over(Math.round((pixels * marks) / unit), marks);
  return reduced(place).denominator === 1 ? String(place.numerator / marks) : written(place);
}

function script({ problem, draft, age, last, isFinal }: Situation<LineProblem>): Point | null {
  const here = { x: ZERO + (draft[0] ?? 0), y: 0 };
  if (!problem.dives) return age <= TICKS.dug ? here : null;
  const below = { x: here.x, y: DIVE_DEPTH };
  if (age <= TICKS.down) return leap(here, below, 60, shareOf(age, 0, TICKS.down));
  if (age <= TICKS.up) return below;
  if (last?.verdict.correct) {
    const landing = isFinal ? { x: CLIFF.x + 70, y: -CLIFF.rise } : PIER.start;
    return leap(below, landing, 240, shareOf(age, TICKS.up, TICKS.flown));
  }
  return age <= TICKS.up + 24 ? leap(below, here, 70, shareOf(age, TICKS.up, TICKS.up + 24)) : null;
}
