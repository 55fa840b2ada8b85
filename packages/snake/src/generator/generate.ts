import { Dice, seedRandom } from "@core/kit";
import { cellsOf, rect } from "../grid.ts";
import { elementsOf } from "../journey/element-list.ts";
import { type ElementId, ROOM, type Stage } from "../journey/stage.ts";
import { STREAMS } from "../luck.ts";
import { Draft, type OpenStage } from "./draft.ts";
import { addLooseWalls } from "./loose-walls.ts";
import { elementsFor, goalOf, intensityOf, portalColumnOf } from "./plan.ts";
import { surveyItemCells } from "./survey.ts";

/** Far above what the tightest mix needs. A count, not a time, so that every machine builds the same stage. */
const MAX_DRAFTS = 2000;
const PORTAL_WIDTH = 4;
const FIRST_CELL = 12 * ROOM.width + 8;

/** Drafts the stage until a draft passes the survey. There is no fallback: it is a stage as planned, or an error. */
export function generateStage(seed: number, number: number): Stage {
  const dice = new Dice(seedRandom(seed, STREAMS.stage, number));
  const blank = blankStage(seed, number, elementsFor(seed, number));
  const elements = elementsOf(blank.elements);
  for (let drafts = 0; drafts < MAX_DRAFTS; drafts++) {
    const draft = new Draft(dice, { ...blank });
    if (!elements.every((element) => element.place(draft))) continue;
    addLooseWalls(draft);
    const itemCells = surveyItemCells(draft);
    if (itemCells)
      return Object.assign(draft.stage, { walls: draft.walls.toList(), ice: draft.ice.toList(), itemCells });
  }
  throw new Error(`Stage ${number} of seed ${seed} (${blank.elements.join(", ")}) could not be built`);
}

function blankStage(seed: number, number: number, elements: ElementId[]): OpenStage {
  const portal = portalColumnOf(seed, number);
  const [left, right] = [portal - 1, portal + PORTAL_WIDTH];
  return {
    number,
    width: ROOM.width,
    height: ROOM.height,
    elements,
    intensity: intensityOf(number),
    goal: goalOf(number),
    walls: [],
    entry:
      number === 1
        ? [FIRST_CELL]
        : cellsOf(rect(portalColumnOf(seed, number - 1), ROOM.height - 1, PORTAL_WIDTH, 1), ROOM),
    portal: cellsOf(rect(portal, 0, PORTAL_WIDTH, 1), ROOM),
    posts: [ROOM.width + left, ROOM.width + right, 2 * ROOM.width + left, 2 * ROOM.width + right],
    itemCells: [],
    ice: [],
    rings: [],
    lasers: [],
    turret: null,
    saws: [],
    blinkers: [],
    lava: null,
    meteors: null,
    blackout: null,
    beetles: [],
    spectre: null,
    rival: [],
  };
}
