import type { ElementId, Stage } from "../journey/stage.ts";
import type { Expect } from "./problem.ts";
import { WIDTH } from "./room-map.ts";

const INTRODUCED =
  "start blocks saws lasers beetles blinkers lava teleports spectre blackout ice meteors rival turret".split(" ");

const LAST_LESSON = INTRODUCED.length;

/** From 0, for intensity 1. */
export function bandOf({ number }: Stage): number {
  return [4, 8, 12, 16].filter((mixes) => number > LAST_LESSON + mixes).length;
}

/** The stage has what its number calls for and nothing else, at the strength of its band. */
export function checkElements(stage: Stage, expect: Expect): void {
  const { number, elements } = stage;
  const countOf = (...ids: ElementId[]): number => ids.filter((id) => elements.includes(id)).length;
  if (number <= LAST_LESSON) {
    expect(
      `${elements}` === INTRODUCED[number - 1],
      "elements",
      `stage ${number} must have ${INTRODUCED[number - 1]} alone`,
    );
  } else {
    const size = number % 5 === 0 ? 3 : 2;
    const drawn = new Set(elements.filter((id) => INTRODUCED.indexOf(id) >= 2));
    expect(
      elements.length === size && drawn.size === size,
      "elements",
      `the mix must be ${size} of the elements after blocks`,
    );
    expect(
      countOf("lasers", "turret", "lava") < 2 && countOf("meteors", "blackout") < 2,
      "elements",
      `${elements} may not mix`,
    );
  }
  for (const [id, there] of Object.entries(presence(stage))) {
    const listed = elements.some((element) => element === id);
    expect(there === listed, "elements", listed ? `${id} is named but missing` : `${id} is there but not named`);
  }
  expect(number !== 2 || stage.walls.length >= WIDTH + 12, "elements", "blocks is named but missing");
  const goal =
    number === 1 ? 1 : 2 + [5, LAST_LESSON, LAST_LESSON + 8, LAST_LESSON + 16].filter((last) => number > last).length;
  expect(stage.goal === goal, "elements", `the portal must open after ${goal} apples`);
  checkIntensity(stage, expect);
}

function presence(stage: Stage): Record<Exclude<ElementId, "start" | "blocks">, boolean> {
  return {
    saws: stage.saws.length > 0,
    lasers: stage.lasers.length > 0,
    beetles: stage.beetles.length > 0,
    blinkers: stage.blinkers.length > 0 && stage.blinkers.every(({ cells }) => cells.length > 0),
    lava: stage.lava !== null,
    teleports: stage.rings.length > 0,
    spectre: stage.spectre !== null,
    blackout: stage.blackout !== null,
    ice: stage.ice.length > 0,
    meteors: stage.meteors !== null,
    rival: stage.rival.length > 0,
    turret: stage.turret !== null,
  };
}

function checkIntensity(stage: Stage, expect: Expect): void {
  const { saws, beetles, blinkers, lava, spectre, blackout, meteors, turret } = stage;
  const band = bandOf(stage);
  const follows = (name: string, actual: number | undefined, table: readonly number[]): void =>
    expect(actual === undefined || actual === table[band], "intensity", `${name} is ${actual}, not ${table[band]}`);
  // A mix may have fewer than the table, for want of room.
  const counts = (name: string, actual: number, table: readonly number[]): void =>
    follows(
      name,
      actual === 0 || (stage.number > LAST_LESSON && actual < (table[band] ?? 0)) ? undefined : actual,
      table,
    );
  const cycleOf = ({ off, warn, on }: Stage["blinkers"][number]): number => off + warn + on;

  follows("the intensity", stage.intensity, [1, 2, 3, 4, 5]);
  counts("the number of rails", saws.filter(({ circuit }) => !circuit).length, [2, 3, 4, 4, 4]);
  counts("the number of circuits", saws.filter(({ circuit }) => circuit).length, [0, 1, 1, 1, 1]);
  counts("the number of beetles", beetles.length, [2, 3, 4, 5, 5]);
  for (const { stepsPerCell } of saws) follows("a saw's pace", stepsPerCell, [2, 2, stepsPerCell === 1 ? 1 : 2, 1, 1]);
  for (const group of blinkers) follows("the blinkers' cycle", cycleOf(group), [24, 22, 20, 18, 16]);
  follows("the lava's depth", lava?.rows, [9, 10, 11, 12, 13]);
  follows("the lava's pace", lava?.stepsPerRow, [6, 5, 4, 3, 3]);
  follows("the spectre's pace", spectre?.stepsPerCell, [3, 3, 2, 2, 2]);
  follows("the light's radius", blackout?.radius, [5, 4.6, 4.2, 3.8, 3.5]);
  follows("the meteors' interval", meteors?.interval, [5, 4, 3, 3, 3]);
  for (const beam of turret?.beams ?? []) {
    follows("the turret's cycle", cycleOf(beam), [28, 26, 24, 22, 20]);
    follows("a turret beam's time on", beam.on, [5, 4, 4, 3, 3]);
  }

  const warnings = [...blinkers, ...(turret?.beams ?? [])].every(({ warn }) => warn === 5);
  expect(
    warnings && (meteors?.warn ?? 8) === 8 && (lava?.startsAt ?? 20) === 20,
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
