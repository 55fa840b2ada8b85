// The figures of a thing that an author can tune.
import { DIRECTIONS, type Pulse } from "@core/snake";
import { COURSE_LIMITS } from "@core/snake/course";
import { replaced } from "./cells.ts";
import { MOST_LAVA_ROWS } from "./placing.ts";
import type { Sheet } from "./sheets.ts";
import type { Thing } from "./things.ts";

export type Timing = Omit<Pulse, "cells">;

export interface Knob {
  readonly name:
    | ("on" | "off" | "warn" | "delay" | "reach" | "pace" | "position")
    | ("height" | "rowTime" | "interval" | "light" | "randomApples");
  /** `pace` is steps for each cell, so less is faster. */
  readonly unit: "steps" | "pace" | "count";
  readonly min: number;
  readonly max: number;
  readonly value: number;
  set(value: number): Sheet;
}

/** The sliders stop short of what a course may hold, so that a finger can pick every value. */
const MOST = { phase: 30, warn: 12, reach: 15, pace: 6, rowTime: 20, lavaDelay: 80, interval: 15, meteorWarn: 16 };

export function knobsOf(sheet: Sheet, thing: Thing): Knob[] {
  const { turret, spectre, lava, meteors, blackout } = sheet;
  const saw = sheet.saws[thing.index];
  const timing = timingOf(sheet, thing);
  const timed = timing ? timingKnobs(timing, (changed) => changedIn(sheet, thing, changed)) : [];
  const field = (name: Knob["name"], unit: Knob["unit"], [min, max]: Range, value: number, key: string): Knob =>
    knob(name, unit, [min, max], value, (chosen) => changedIn(sheet, thing, { [key]: chosen }));
  if (thing.kind === "turret" && turret) {
    const reach = (cells: number): Sheet => changedIn(sheet, thing, { reach: DIRECTIONS.map(() => cells) });
    return [...timed, knob("reach", "count", [1, MOST.reach], Math.max(...turret.reach), reach)];
  }
  if (thing.kind === "saws" && saw) {
    const lap = saw.circuit ? saw.path.length : 2 * (saw.path.length - 1);
    return [
      field("pace", "pace", [1, MOST.pace], saw.stepsPerCell, "stepsPerCell"),
      field("position", "count", [0, lap - 1], saw.offset % lap, "offset"),
    ];
  }
  if (thing.kind === "spectre" && spectre)
    return [field("pace", "pace", [1, MOST.pace], spectre.stepsPerCell, "stepsPerCell")];
  if (thing.kind === "lava" && lava)
    return [
      field("height", "count", [1, MOST_LAVA_ROWS], lava.rows, "rows"),
      field("rowTime", "steps", [1, MOST.rowTime], lava.stepsPerRow, "stepsPerRow"),
      field("delay", "steps", [1, MOST.lavaDelay], lava.startsAt, "startsAt"),
    ];
  if (thing.kind === "meteors" && meteors)
    return [
      field("interval", "steps", [3, MOST.interval], meteors.interval, "interval"),
      field("warn", "steps", [4, MOST.meteorWarn], meteors.warn, "warn"),
    ];
  return thing.kind === "blackout" && blackout ? [field("light", "count", [2, 10], blackout.radius, "radius")] : timed;
}

export function randomApplesKnob(sheet: Sheet): Knob {
  const range: Range = [0, COURSE_LIMITS.randomApples];
  return knob("randomApples", "count", range, sheet.randomApples, (randomApples) => ({ ...sheet, randomApples }));
}

/** Of a thing that is off, gives warning, and is on, in turn. */
export function timingOf(sheet: Sheet, { kind, index }: Thing): Timing | undefined {
  if (kind === "lasers") return sheet.lasers[index];
  return kind === "turret" || kind === "blinkers" ? (sheet[kind] ?? undefined) : undefined;
}

/** Aims a laser the next way round, and sends anything else back the way it came. Undefined for what has no direction. */
export function turned(sheet: Sheet, thing: Thing): Sheet | undefined {
  const [laser, saw] = [sheet.lasers[thing.index], sheet.saws[thing.index]];
  if (thing.kind === "lasers" && laser)
    return changedIn(sheet, thing, { direction: DIRECTIONS[(DIRECTIONS.indexOf(laser.direction) + 1) % 4] });
  if (thing.kind === "saws" && saw) return changedIn(sheet, thing, { path: [...saw.path].reverse() });
  if (thing.kind === "turret") return changedIn(sheet, thing, { clockwise: !sheet.turret?.clockwise });
  return thing.kind === "rival" ? { ...sheet, rival: [...sheet.rival].reverse() } : undefined;
}

type Range = readonly [min: number, max: number];

function knob(name: Knob["name"], unit: Knob["unit"], [min, max]: Range, value: number, set: Knob["set"]): Knob {
  return { name, unit, min, max: Math.max(max, value), value, set };
}

/** An author thinks of how late a hazard comes, and the engine of how far into its cycle it starts. */
function timingKnobs(timing: Timing, change: (timing: Timing) => Sheet): Knob[] {
  const cycleOf = ({ off, warn, on }: Timing): number => off + warn + on;
  const opposite = (steps: number, cycle: number): number => (cycle - (steps % cycle)) % cycle;
  const { off, warn, on, offset } = timing;
  const delay = opposite(offset, cycleOf(timing));
  const phase = (name: "on" | "off" | "warn", range: Range): Knob =>
    knob(name, "steps", range, timing[name], (steps) => {
      const next = { off, warn, on, offset, [name]: steps };
      // A cycle that would be too short is made up by another phase.
      next[name === "off" ? "on" : "off"] += Math.max(0, COURSE_LIMITS.shortestCycle - cycleOf(next));
      return change({ ...next, offset: opposite(delay, cycleOf(next)) });
    });
  return [
    phase("off", [1, MOST.phase]),
    phase("warn", [2, MOST.warn]),
    phase("on", [1, MOST.phase]),
    knob("delay", "steps", [0, cycleOf(timing) - 1], delay, (steps) =>
      change({ off, warn, on, offset: opposite(steps, cycleOf(timing)) }),
    ),
  ];
}

function changedIn(sheet: Sheet, { kind, index }: Thing, change: object): Sheet {
  if (kind === "lasers" || kind === "saws")
    return { ...sheet, [kind]: replaced<object>(sheet[kind], index, { ...sheet[kind][index], ...change }) };
  return { ...sheet, [kind]: { ...Object(Reflect.get(sheet, kind)), ...change } };
}
