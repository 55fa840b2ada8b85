// Courses edited at random, for the tests beside this file. It is not part of the package.
import type { Dice } from "@core/kit";
import { type Cell, DIRECTIONS, neighbour } from "../grid/grid.ts";
import type { Course, CourseStage, Timing } from "../model/course.ts";
import { ROOM } from "../model/stage.ts";

type Change = Partial<CourseStage>;

/** Any change at all, with no care for what lies under it, and now and then just past a limit. */
export function editAtRandom(course: Course, dice: Dice): Course {
  const index = dice.between(0, course.stages.length - 1);
  const stage = course.stages[index] as CourseStage;
  const kind = dice.between(0, 24);
  if (kind === 0) return { ...course, stages: [...course.stages, stage] };
  if (kind === 1) return { ...course, stages: course.stages.toSpliced(index, 1) };
  if (kind === 2) return { ...course, start: dice.between(14, 385), powerUps: dice.flip() };
  return { ...course, stages: course.stages.with(index, { ...stage, ...changeOf(stage, dice) }) };
}

function changeOf(stage: CourseStage, dice: Dice): Change {
  const cell = (): Cell => dice.between(14, 385);
  const stroke = (most: number): Cell[] => {
    const cells = [cell()];
    for (let left = dice.between(0, most); left > 0; left--)
      cells.push(neighbour(ROOM, cells.at(-1) ?? 0, dice.pick(DIRECTIONS)));
    return cells;
  };
  const toggled = (cells: readonly Cell[], most: number): Cell[] => {
    const drawn = [...new Set(stroke(most))];
    return [...cells.filter((old) => !drawn.includes(old)), ...drawn.filter((added) => !cells.includes(added))];
  };
  const timing = (): Timing => ({
    off: dice.between(0, 14),
    warn: dice.between(1, 8),
    on: dice.between(0, 14),
    offset: dice.between(0, 200),
  });
  const maybe = <Part>(part: Part): Part | null => (dice.between(0, 3) > 0 ? part : null);
  const more = <Item>(items: readonly Item[], item: Item): Item[] => (maybe(1) ? [...items, item] : items.slice(1));
  const changes: (() => Change)[] = [
    (): Change => ({ level: dice.between(0, 40), portal: dice.between(0, 12) }),
    (): Change => ({ walls: toggled(stage.walls, 20) }),
    (): Change => ({ ice: toggled(stage.ice, 30) }),
    (): Change => ({ apples: toggled(stage.apples, 3) }),
    (): Change => ({ randomApples: dice.between(0, 11), itemCells: dice.pick([null, [], toggled([], 9)]) }),
    (): Change => ({ rings: more(stage.rings, [cell(), cell()]) }),
    (): Change => ({ lasers: more(stage.lasers, { emitter: cell(), direction: dice.pick(DIRECTIONS), ...timing() }) }),
    (): Change => {
      const reach = DIRECTIONS.map(() => dice.between(0, 25));
      return { turret: maybe({ cell: cell(), reach, clockwise: dice.flip(), ...timing() }) };
    },
    (): Change => {
      const saw = { path: stroke(9), circuit: dice.flip(), stepsPerCell: dice.between(0, 4), offset: cell() % 200 };
      return { saws: more(stage.saws, saw) };
    },
    (): Change => ({ blinkers: maybe({ groups: [toggled([], 9), dice.flip() ? [] : toggled([], 9)], ...timing() }) }),
    (): Change => ({
      lava: maybe({ rows: dice.between(0, 22), stepsPerRow: dice.between(0, 6), startsAt: dice.between(0, 40) }),
    }),
    (): Change => ({ meteors: maybe({ interval: dice.between(2, 6), warn: dice.between(3, 21) }) }),
    (): Change => ({ blackout: maybe({ radius: dice.between(15, 105) / 10 }) }),
    (): Change => ({ beetles: toggled(stage.beetles, 2) }),
    (): Change => ({ spectre: maybe({ cell: cell(), stepsPerCell: dice.between(0, 4) }) }),
    (): Change => ({ rival: maybe(stroke(5)) ?? [] }),
  ];
  return dice.pick(changes)();
}
