// Whether a course can be played, with no thought for the generator's quotas. It searches the ground alone, as the
// stage checker does: whether the hazards can be got past in time is the solver's question.
import { parseCourseData } from "../api/course-schema.ts";
import { CELLS, cellOfPose, hasCell, headingUp, named, RoomMap, WIDTH } from "../check/room-map.ts";
import type { Cell } from "../grid/grid.ts";
import type { Course } from "../model/course.ts";
import type { Stage } from "../model/stage.ts";
import { courseStages } from "../stages/course-stages.ts";

/** What keeps a stage of a course from being played through. */
export interface CourseProblem {
  /** From 1. */
  readonly stage: number;
  readonly rule: "entry" | "portal" | "unreachable" | "trap" | "buried" | "no-room";
  /** Where to look. */
  readonly cells: readonly Cell[];
  readonly message: string;
}

/** All that the checker sees in a stage. Floor that is shut off or leads nowhere is no problem, until an apple is on it. */
export interface StageSurvey {
  readonly problems: readonly CourseProblem[];
  /** Floor that no snake can get to. */
  readonly unreachable: readonly Cell[];
  /** Floor that a snake can get to, and from which it cannot get to the portal. */
  readonly deadEnds: readonly Cell[];
}

const MESSAGES: Record<CourseProblem["rule"], (where: string) => string> = {
  entry: (where) => `a snake coming in at ${where} has no way on`,
  portal: () => "the portal cannot be reached",
  unreachable: (where) => `an apple at ${where} cannot be reached`,
  trap: (where) => `an apple at ${where} cannot be taken and left behind`,
  buried: (where) => `a wall stands on the ring or the creature at ${where}`,
  "no-room": () => "there is no floor for an apple to fall on",
};

/** Empty for a course that is playable. Throws an `InputError` for a value that is not a course at all. */
export function checkCourse(course: Course): CourseProblem[] {
  return surveyCourse(course).flatMap(({ problems }) => problems);
}

/** One survey for each stage, for an editor to mark on its board. Throws as `checkCourse` does. */
export function surveyCourse(course: Course): StageSurvey[] {
  const checked = parseCourseData(course, "course");
  const source = courseStages(checked);
  let exits: readonly Cell[] = [];
  return checked.stages.map(({ randomApples }, index) => {
    const stage = source(0, index + 1);
    // Only the columns by which the stage before can be left.
    const entry = exits.length > 0 ? stage.entry.filter((cell) => exits.includes(cell % WIDTH)) : stage.entry;
    const survey = surveyStage(stage, index + 1, entry, randomApples > 0 || (stage.rival.length > 0 && stage.goal > 0));
    exits = survey.exits;
    return { problems: survey.problems, unreachable: survey.unreachable, deadEnds: survey.deadEnds };
  });
}

/** `applesFall` if any apple may come on an item cell, as one does in place of any that the rival steals. */
function surveyStage(
  stage: Stage,
  number: number,
  entry: readonly Cell[],
  applesFall: boolean,
): StageSurvey & { exits: Cell[] } {
  const { portal, itemCells, apples: placed = [] } = stage;
  const map = new RoomMap(stage, []);
  const { reached, onTheWay } = map.explore(entry.filter((cell) => !map.isSolid(cell)).map(headingUp), portal);
  const apples = [...new Set([...placed, ...(applesFall ? itemCells : [])])];
  const exits = exitsOf(stage, apples.length > 0 ? apples : entry, onTheWay);
  const hasExit = exits.length > 0;
  const isTrap = (cell: Cell): boolean => hasExit && hasCell(reached, cell) && !hasCell(onTheWay, cell);
  const isStuck = (cell: Cell): boolean =>
    map.isSolid(cell) || (hasExit ? !onTheWay[headingUp(cell)] : map.movesFrom(headingUp(cell)).length === 0);

  const stuck = entry.filter(isStuck);
  const isShutOut = stuck.length === entry.length;
  const found: [CourseProblem["rule"], readonly Cell[]][] = [
    ["entry", stuck],
    ["portal", hasExit || isShutOut ? [] : portal],
    ["unreachable", isShutOut ? [] : apples.filter((cell) => !hasCell(reached, cell))],
    ["trap", apples.filter(isTrap)],
    ["buried", [...stage.rings.flat(), ...stage.beetles, ...stage.rival].filter((cell) => map.isSolid(cell))],
    ["no-room", applesFall && itemCells.length === 0 ? portal : []],
  ];
  const floor = Array.from({ length: CELLS - WIDTH }, (_, index) => WIDTH + index).filter((cell) => !map.isSolid(cell));
  // A head never rests on the ring that it goes in by.
  const rings = stage.rings.flat();
  const plain = floor.filter((cell) => !rings.includes(cell));
  return {
    problems: found
      .filter(([, cells]) => cells.length > 0)
      .map(([rule, cells]) => ({ stage: number, rule, cells, message: MESSAGES[rule](named(cells)) })),
    unreachable: plain.filter((cell) => !hasCell(reached, cell)),
    deadEnds: plain.filter(isTrap),
    exits,
  };
}

/** The portal's cells that can be reached past its grown posts, from where the snake may be when it opens. */
function exitsOf(stage: Stage, openedAt: readonly Cell[], onTheWay: Uint8Array): Cell[] {
  const poses = [...onTheWay.keys()].filter((pose) => onTheWay[pose]);
  const last = poses.filter((pose) => openedAt.includes(cellOfPose(pose)));
  // If no apple is on the way, the fault is the apples' and not the portal's.
  const { reached } = new RoomMap(stage, stage.posts).explore(last.length > 0 ? last : poses, stage.portal);
  return stage.portal.filter((cell) => reached[headingUp(cell)]);
}
