import { counted } from "../../../generator/wording.ts";
import type { Box } from "../../../platformer/world.ts";
import { written } from "../../../questions/fraction.ts";
import { ground, platform } from "../../terrain/run.ts";
import { leap, shareOf, soleCause } from "../helpers.ts";
import type { Answer, Control, Errand, Mechanic, Move, Point, Site, Situation, Verdict } from "../mechanic.ts";
import { depthOf, type LockProblem, MOST_BUCKETS, mistakesOf, neededFor } from "./problem.ts";

/** Where the wall with the door is, how high it is, and the middle of the pipe behind the door. */
const WALL = { x: 620, rise: 290, pipe: 664 };

export const TANKS = {
  marks: { x: 340, y: -240, width: 280, height: 240 },
  buckets: { x: 470, y: -240, width: 150, height: 240 },
} satisfies Record<string, Box>;

export const LOCK_SITE: Site = {
  width: 860,
  rise: WALL.rise,
  depth: 80,
  grounds: [ground(0, WALL.x), ground(WALL.x, 240, -WALL.rise)],
  frame: { x: 50, y: -320, width: 660, height: 380 },
  start: { x: 110, y: 0 },
  barrier: WALL.x,
  noReturn: WALL.x,
};

interface Handle {
  readonly id: string;
  readonly verb: string;
  readonly label: string;
  readonly x: number;
  /** The water that it adds. The one that adds none hands the answer in. */
  readonly adds: number;
}

/** The first lot is on the raft, and rises with it. */
const HANDLES: Readonly<Record<keyof typeof TANKS, readonly Handle[]>> = {
  marks: [
    { id: "fill", verb: "Encher", label: "Encher uma marca", x: 508, adds: 1 },
    { id: "drain", verb: "Esvaziar", label: "Esvaziar uma marca", x: 440, adds: -1 },
    { id: "try", verb: "Tocar", label: "Tocar o sino", x: 584, adds: 0 },
  ],
  buckets: [
    { id: "fill", verb: "Pegar", label: "Pegar 1 balde", x: 236, adds: 1 },
    { id: "fill-five", verb: "Pegar", label: "Pegar 5 baldes", x: 310, adds: 5 },
    { id: "drain", verb: "Devolver", label: "Devolver 1 balde", x: 162, adds: -1 },
    { id: "try", verb: "Despejar", label: "Despejar os baldes na eclusa", x: 572, adds: 0 },
  ],
};

/** Ticks: to ring or to pour, to go through the door and up the pipe, and for a miss to be seen and to drain away. */
const TICKS = { ring: 24, pour: 56, door: 12, pipe: 30, out: 46, seen: 80, drained: 110 };

export const LOCK: Mechanic<LockProblem> = {
  blank: () => [0],
  allows: (problem, draft) => draft.length === 1 && (draft[0] ?? 0) <= mostOf(problem),
  controls,
  use,
  // A duck that steps off the raft lets the water out, or it could not get back on.
  watch: (problem, draft, duck) => (duck.y === 0 && raftY(problem, draft) < 0 ? { draft: [0] } : null),
  status,
  judge,
  solution: (problem) => [neededFor(problem)],
  errand,
  revealTicks,
  showTicks: (situation) => revealTicks(situation) + TICKS[situation.last?.verdict.correct ? "out" : "drained"],
  script,
  footing: (situation) => [platform(situation.problem.tank.x, situation.problem.tank.width, 0 - surfaceOf(situation))],
};

function handlesOf({ inBuckets }: LockProblem): readonly Handle[] {
  return HANDLES[inBuckets ? "buckets" : "marks"];
}

function mostOf({ inBuckets, full }: LockProblem): number {
  return inBuckets ? MOST_BUCKETS : full;
}

/** Where the handles stand while the challenge is open. */
function raftY(problem: LockProblem, [water = 0]: Answer): number {
  return problem.inBuckets ? 0 : 0 - depthOf(problem, water);
}

function controls(problem: LockProblem, draft: Answer): Control[] {
  const y = raftY(problem, draft) - 50;
  return handlesOf(problem).map(({ id, verb, label, x }) => ({
    id,
    verb,
    label,
    area: { x: x - 30, y, width: 60, height: 50 },
  }));
}

function use(problem: LockProblem, draft: Answer, control: string, duck: Point): Move {
  const adds = handlesOf(problem).find(({ id }) => id === control)?.adds;
  const [water = 0] = draft;
  // With no water there is nothing to try, and a child who is only looking round has not answered.
  if (!adds) return { draft, commit: water > 0 };
  const next = [Math.max(0, Math.min(water + adds, mostOf(problem)))];
  return { draft: next, duck: { x: duck.x, y: raftY(problem, next) } };
}

function errand(problem: LockProblem, draft: Answer, [wanted = 0]: Answer): Errand {
  const lacking = wanted - (draft[0] ?? 0);
  const adds = problem.inBuckets && lacking >= 5 ? 5 : Math.sign(lacking);
  const handle = handlesOf(problem).find((candidate) => candidate.adds === adds);
  return { x: handle?.x ?? 0, y: raftY(problem, draft), acts: true };
}

function status({ inBuckets, full }: LockProblem, [water = 0]: Answer): string {
  return inBuckets ? `Você tem ${counted(water, "balde")}.` : `A água está na marca ${water} de ${full}.`;
}

function judge(problem: LockProblem, [water = 0]: Answer): Verdict {
  const needed = neededFor(problem);
  const correct = water === needed;
  const causes = mistakesOf(problem).map(([cause, amount]) => [cause, amount === water]);
  return {
    correct,
    misconception: correct ? null : soleCause(Object.fromEntries(causes)),
    written: problem.inBuckets ? counted(water, "balde") : `${water}/${problem.full}`,
    why: `${correct ? "Abriu!" : water < needed ? "Faltou água." : "Água demais."} ${reasonOf(problem)}`,
  };
}

function reasonOf(problem: LockProblem): string {
  const { inBuckets, full, door, label, known } = problem;
  const needed = neededFor(problem);
  if (!inBuckets)
    return `${label} é ${label === `${needed}/${full}` ? "" : `o mesmo que ${needed}/${full}: `}a marca ${needed} de ${full}.`;
  const share = known?.share ?? door;
  const part = `1/${share.denominator} leva ${full / share.denominator}`;
  if (known) return `Se ${part} baldes, a eclusa toda leva ${full}.`;
  const same = label === written(door) ? "" : `${label} é ${written(door)}. `;
  return door.numerator === 1
    ? `${same}${full} ÷ ${door.denominator} = ${counted(needed, "balde")}.`
    : `${same}Se ${part}, ${written(door)} levam ${needed} baldes.`;
}

function revealTicks({ problem }: Situation<LockProblem>): number {
  return problem.inBuckets ? TICKS.pour : TICKS.ring;
}

/** Pixels from the floor to the raft. */
function surfaceOf(situation: Situation<LockProblem>): number {
  const { problem, draft, phase, age, last } = situation;
  const depth = depthOf(problem, draft[0] ?? 0);
  if (phase !== "showing") return phase === "solved" || !problem.inBuckets ? depth : 0;
  const since = age - revealTicks(situation);
  const poured = problem.inBuckets ? shareOf(age, 6, TICKS.pour - 4) : 1;
  return Math.round(depth * (poured - (last?.verdict.correct ? 0 : shareOf(since, TICKS.seen, TICKS.drained))));
}

function script(situation: Situation<LockProblem>): Point | null {
  const { problem, age, last, isFinal, site } = situation;
  const afloat = { x: handlesOf(problem).at(-1)?.x ?? 0, y: -surfaceOf(situation) };
  const since = age - revealTicks(situation);
  if (since <= 0 || !last?.verdict.correct) return afloat;
  const [inside, top] = [
    { x: WALL.pipe, y: afloat.y },
    { x: WALL.pipe, y: -WALL.rise },
  ];
  if (since <= TICKS.door) return leap(afloat, inside, 0, since / TICKS.door);
  if (since <= TICKS.pipe) return leap(inside, top, 0, shareOf(since, TICKS.door, TICKS.pipe));
  return leap(top, isFinal ? { x: WALL.pipe + 80, y: top.y } : site.start, 50, shareOf(since, TICKS.pipe, TICKS.out));
}
