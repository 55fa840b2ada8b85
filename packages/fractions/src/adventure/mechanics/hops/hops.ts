import { counted } from "../../../generator/wording.ts";
import { compare, over, reduced, written } from "../../../questions/fraction.ts";
import { soleCause } from "../helpers.ts";
import type { Answer, Control, Errand, Mechanic, Move, Verdict } from "../mechanic.ts";
import { flightOf, script, showTicks } from "./flight.ts";
import { causesOf, DIAL_TOP, distanceOf, type HopsProblem, plain } from "./problem.ts";

/** By the index of the number that a dial changes. */
const DIALS = [
  { id: "hops", less: "Um pulo a menos", more: "Um pulo a mais" },
  { id: "numerator", less: "Diminuir o numerador", more: "Aumentar o numerador" },
  { id: "denominator", less: "Diminuir o denominador", more: "Aumentar o denominador" },
] as const;
const BUTTON = { width: 52, height: 50 };

export const HOPS: Mechanic<HopsProblem> = {
  blank: ({ setting }) => setting,
  allows,
  controls,
  use,
  status: (_, draft) => `A mola dá ${settingInWords(draft)}.`,
  judge,
  solution,
  errand,
  revealTicks: ({ problem, draft }) => flightOf(problem, draft).until,
  showTicks,
  script,
};

export function settingInWords([hops = 0, numerator = 0, denominator = 1]: Answer): string {
  return `${counted(hops, "pulo")} de ${numerator}/${denominator}`;
}

function allows({ setting, dials, broken }: HopsProblem, draft: Answer): boolean {
  const isAllowed = (number: number, index: number): boolean =>
    dials.some((dial) => dial.index === index) ? number >= 1 && number <= DIAL_TOP : number === setting[index];
  return draft.length === setting.length && draft.every(isAllowed) && draft[2] !== broken;
}

function controls({ dials, zero }: HopsProblem): Control[] {
  const control = (id: string, verb: string, label: string, x: number): Control => ({
    id,
    verb,
    label,
    area: { x: x - BUTTON.width / 2, y: -BUTTON.height, ...BUTTON },
  });
  const buttons = dials.flatMap(({ index, less, more }) => {
    const names = DIALS[index] ?? DIALS[0];
    return [
      control(`more-${names.id}`, "Mais", names.more, more),
      control(`less-${names.id}`, "Menos", names.less, less),
    ];
  });
  return [...buttons, control("fly", "Voar", "Soltar a mola e voar", zero)];
}

function use(problem: HopsProblem, draft: Answer, control: string): Move {
  // No spring starts out right, so a child who has set nothing is only looking round.
  if (control === "fly") return { draft, commit: draft.some((number, index) => number !== problem.setting[index]) };
  const step = control.startsWith("more") ? 1 : -1;
  const turned = (by: number): Answer =>
    draft.map((number, index) => (control.endsWith(`-${DIALS[index]?.id}`) ? number + by : number));
  // The second try steps over a broken denominator.
  return { draft: [turned(step), turned(2 * step)].find((next) => allows(problem, next)) ?? draft };
}

function errand({ dials, zero }: HopsProblem, draft: Answer, wanted: Answer): Errand {
  const dial = dials.find(({ index }) => draft[index] !== wanted[index]);
  const x = dial && ((draft[dial.index] ?? 0) < (wanted[dial.index] ?? 0) ? dial.more : dial.less);
  return { x: x ?? zero, y: 0, acts: true };
}

function solution({ setting: [hops = 1, numerator = 1, denominator = 1], dials, goal, broken }: HopsProblem): Answer {
  if (broken) return [2 * goal.numerator, 1, 2 * goal.denominator];
  if (dials.length === 1)
    return [(goal.numerator * denominator) / (goal.denominator * numerator), numerator, denominator];
  const whole = over(goal.numerator, goal.denominator * hops);
  const hop = Math.max(whole.numerator, whole.denominator) <= DIAL_TOP ? whole : reduced(whole);
  return [hops, hop.numerator, hop.denominator];
}

function judge(problem: HopsProblem, answer: Answer): Verdict {
  const { goal, frog } = problem;
  const [hops = 0, numerator = 0, denominator = 1] = answer;
  const distance = distanceOf(answer);
  const off = compare(distance, goal);
  const flown = `${hops} × ${numerator}/${denominator} = ${written(distance)}`;
  const asked =
    frog && `${frog.hops > 1 ? `${frog.hops} ×` : `${written(frog.share)} de`} ${written(frog.hop)} = ${written(goal)}`;
  const same = written(distance) === written(goal) ? "" : ` = ${plain(goal)}`;
  const miss = asked
    ? `${numerator}/${denominator} é ${off < 0 ? "pouco" : "demais"}: ${asked}.`
    : `${flown}: ${off < 0 ? "não chega a" : "passa de"} ${plain(goal)}.`;
  const made = flightOf(problem, answer).hops;
  return {
    correct: off === 0,
    misconception: off === 0 ? null : soleCause(causesOf(problem, answer)),
    written: settingInWords(answer),
    why: off === 0 ? `Em cheio! ${asked ?? flown + same}.` : miss,
    ...(made < hops && { stopsAfter: made }),
  };
}
