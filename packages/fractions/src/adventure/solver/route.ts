// Finds a way across terrain by trying real moves in the real game.
import { feet } from "../../platformer/body.ts";
import { overlaps } from "../../platformer/world.ts";
import type { Point } from "../mechanics/mechanic.ts";
import type { Input } from "../model/input.ts";
import { cloneState, type State } from "../model/state.ts";
import { advance } from "../play/advance.ts";
import { surroundingsOf } from "../play/layout.ts";
import { MOVER_CYCLE } from "../terrain/movers.ts";
import { walking } from "./pilot.ts";

/** Holds a direction from one tick to another, and goes on until the duck has a footing again. */
interface Manoeuvre {
  readonly direction: number;
  readonly from: number;
  readonly until: number;
  readonly jumps?: boolean;
  readonly flapAt?: number;
  /** The fewest ticks that it takes. */
  readonly least?: number;
}

const EVER = 200;
const MOST_NODES = 4000;
/** Two states count as one if they are within these pixels and ticks of each other. */
const GRAIN = { pixels: 16, ticks: 30 };

function bothWays(manoeuvres: Omit<Manoeuvre, "direction">[]): Manoeuvre[] {
  return [1, -1].flatMap((direction) => manoeuvres.map((manoeuvre) => ({ ...manoeuvre, direction })));
}

const PLAIN: readonly Manoeuvre[] = [
  ...bothWays([
    ...[8, 20, 36, EVER].map((until) => ({ from: 0, until, least: 8 })),
    { from: 24, until: EVER, least: 8 },
    ...[12, 20, 28, EVER].map((until) => ({ from: 0, until, jumps: true })),
    { from: 12, until: EVER, jumps: true },
  ]),
  { direction: 0, from: 0, until: 0, jumps: true },
  { direction: 0, from: 0, until: 0, least: GRAIN.ticks },
];

const FLAPPING: readonly Manoeuvre[] = [
  ...PLAIN,
  ...bothWays([
    ...[24, 40, EVER].map((until) => ({ from: 0, until, jumps: true, flapAt: 20 })),
    { from: 0, until: EVER, jumps: true, flapAt: 36 },
    ...[24, EVER].map((until) => ({ from: 0, until, flapAt: 30, least: 8 })),
  ]),
  { direction: 0, from: 0, until: 0, jumps: true, flapAt: 20 },
];

export interface Quest {
  /** The search leans toward it. */
  readonly toward: Point;
  readonly isDone: (state: State) => boolean;
  /** The middle of the duck stays between these. */
  readonly left: number;
  readonly right: number;
  readonly flaps?: boolean;
}

interface Node {
  readonly state: State;
  readonly inputs: readonly Input[];
  readonly before: Node | null;
  readonly cost: number;
}

/** Inputs that fulfil a quest without falling in, or null if a bounded search finds none. */
export function findRoute(start: State, quest: Quest): Input[] | null {
  const open: Node[] = [{ state: start, inputs: [], before: null, cost: 0 }];
  const seen = new Set<string>();
  for (let node = open.pop(); node && seen.size < MOST_NODES; node = open.pop()) {
    if (quest.isDone(node.state)) return inputsTo(node);
    for (const manoeuvre of quest.flaps ? FLAPPING : PLAIN) {
      const state = cloneState(node.state);
      const inputs = perform(state, manoeuvre, quest);
      if (!inputs) continue;
      const isDone = quest.isDone(state);
      const key = isDone ? "done" : keyOf(state);
      if (seen.has(key)) continue;
      seen.add(key);
      const { duck } = state;
      const distance = Math.abs(duck.x - quest.toward.x) + Math.abs(feet(duck) - quest.toward.y);
      open.push({ state, inputs, before: node, cost: isDone ? 0 : distance + (state.tick - start.tick) / 2 });
    }
    open.sort((a, b) => b.cost - a.cost);
  }
  return null;
}

function perform(state: State, manoeuvre: Manoeuvre, { left, right, isDone }: Quest): Input[] | null {
  const { direction, from, until, jumps = false, flapAt, least = 1 } = manoeuvre;
  const { duck } = state;
  const inputs: Input[] = [];
  // A jump needs a fresh press.
  for (let tick = state.held.jump ? -1 : 0; tick < EVER; tick++) {
    const way = tick >= from && tick < until ? direction : 0;
    const jump = tick === flapAt || (jumps && tick >= 0 && tick < (flapAt ?? EVER) - 1);
    const input = walking(way, jump);
    advance(state, input);
    inputs.push(input);
    const x = duck.x + duck.width / 2;
    if (state.lostTicks > 0 || x < left || x > right) return null;
    if (isDone(state) || state.events.some(({ type }) => type === "bounced")) return inputs;
    if (tick + 1 >= least && (duck.grounded || (tick >= 7 && isInUpdraft(state)))) return inputs;
  }
  return null;
}

function isInUpdraft(state: State): boolean {
  return surroundingsOf(state).updrafts.some((updraft) => overlaps(state.duck, updraft));
}

function keyOf(state: State): string {
  const { duck, tick } = state;
  const isNearMover = surroundingsOf(state).movers.some(
    ({ x, width, travelX }) =>
      duck.x > x + Math.min(0, travelX) - 240 && duck.x < x + width + Math.max(0, travelX) + 80,
  );
  const time = isNearMover ? Math.floor((tick % MOVER_CYCLE) / GRAIN.ticks) : 0;
  return `${Math.floor(duck.x / GRAIN.pixels)} ${Math.floor(duck.y / GRAIN.pixels)} ${Math.sign(duck.vx)} ${time}`;
}

function inputsTo({ inputs, before }: Node): Input[] {
  return [...(before ? inputsTo(before) : []), ...inputs];
}
