import type { Promises } from "../model/promises.ts";
import type { Stage } from "../model/stage.ts";
import type { Expect } from "./problem.ts";
import { WIDTH } from "./room-map.ts";

/** Where a stage's figures are in the tables: 0 for intensity 1. */
export function intensityIndex({ number }: Stage, { harderAfter }: Promises): number {
  return harderAfter.filter((last) => number > last).length;
}

function isMix({ number }: Stage, { lessons }: Promises): boolean {
  return number > lessons.length;
}

/** The stage has what its number calls for, and nothing else. */
export function checkElements(stage: Stage, expect: Expect, promises: Promises): void {
  const { number, elements } = stage;
  const { lessons, neverMixed, clashes, hungrierAfter } = promises;
  const lesson = lessons[number - 1];
  if (isMix(stage, promises)) {
    const size = number % 5 === 0 ? 3 : 2;
    const drawn = new Set(elements.filter((id) => lessons.includes(id) && !neverMixed.includes(id)));
    const clashing = clashes.some((group) => group.filter((id) => elements.includes(id)).length > 1);
    expect(
      elements.length === size && drawn.size === size,
      "elements",
      `the mix must be ${size} of the elements after blocks`,
    );
    expect(!clashing, "elements", `${elements} may not mix`);
  } else {
    expect(`${elements}` === lesson, "elements", `stage ${number} must have ${lesson} alone`);
  }
  for (const [id, there] of Object.entries(promises.presence(stage))) {
    const listed = elements.some((element) => element === id);
    expect(there === listed, "elements", listed ? `${id} is named but missing` : `${id} is there but not named`);
  }
  expect(lesson !== "blocks" || stage.walls.length >= WIDTH + 12, "elements", "blocks is named but missing");
  const goal = 1 + hungrierAfter.filter((last) => number > last).length;
  expect(stage.goal === goal, "elements", `the portal must open after ${goal} apples`);
}

/** Each element is as strong as the stage's number calls for. */
export function checkIntensity(stage: Stage, expect: Expect, promises: Promises): void {
  const { figures, warnings } = promises;
  const { saws, beetles, blinkers, lava, spectre, blackout, meteors, turret } = stage;
  const index = intensityIndex(stage, promises);
  const follows = (name: string, actual: number | undefined, table: readonly number[]): void =>
    expect(actual === undefined || actual === table[index], "intensity", `${name} is ${actual}, not ${table[index]}`);
  // A mix may have fewer than the table, for want of room.
  const counts = (name: string, actual: number, table: readonly number[]): void =>
    follows(name, actual === 0 || (isMix(stage, promises) && actual < (table[index] ?? 0)) ? undefined : actual, table);
  const cycleOf = ({ off, warn, on }: Stage["blinkers"][number]): number => off + warn + on;

  follows("the intensity", stage.intensity, [1, 2, 3, 4, 5]);
  counts("the number of rails", saws.filter(({ circuit }) => !circuit).length, figures.rails);
  counts("the number of circuits", saws.filter(({ circuit }) => circuit).length, figures.circuits);
  counts("the number of beetles", beetles.length, figures.beetles);
  for (const { stepsPerCell } of saws)
    follows(
      "a saw's pace",
      stepsPerCell,
      stepsPerCell === figures.fastestSaw[index] ? figures.fastestSaw : figures.slowestSaw,
    );
  for (const group of blinkers) follows("the blinkers' cycle", cycleOf(group), figures.blinkerCycle);
  follows("the lava's depth", lava?.rows, figures.lavaRows);
  follows("the lava's pace", lava?.stepsPerRow, figures.lavaPace);
  follows("the spectre's pace", spectre?.stepsPerCell, figures.spectrePace);
  follows("the light's radius", blackout?.radius, figures.lightRadius);
  follows("the meteors' interval", meteors?.interval, figures.meteorInterval);
  for (const beam of turret?.beams ?? []) {
    follows("the turret's cycle", cycleOf(beam), figures.turretCycle);
    follows("a turret beam's time on", beam.on, figures.turretOn);
  }

  const pulsesWarn = [...blinkers, ...(turret?.beams ?? [])].every(({ warn }) => warn === warnings.pulse);
  expect(
    pulsesWarn && (!meteors || meteors.warn === warnings.meteor) && (!lava || lava.startsAt === warnings.lava),
    "intensity",
    "a warning has the wrong length",
  );
  const [first, second] = blinkers;
  const inTurn =
    !first || (blinkers.length === 2 && 2 * first.on === cycleOf(first) && second?.offset === first.offset + first.on);
  expect(inTurn, "intensity", "the blinkers are not two groups in turn");
  expect(
    !turret || new Set(turret.beams.map(({ offset }) => offset)).size === 4,
    "intensity",
    "the turret's beams are not four in turn",
  );
}
