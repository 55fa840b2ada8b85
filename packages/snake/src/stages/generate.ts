import { Dice, seedRandom } from "@core/kit";
import { cellsOf, rect } from "../grid/grid.ts";
import { STREAMS } from "../model/luck.ts";
import { ROOM, type Stage } from "../model/stage.ts";
import { Draft, type OpenStage } from "./draft.ts";
import { addLooseWalls } from "./loose-walls.ts";
import { elementsFor, intensityOf, type JourneyPlan, portalColumnOf } from "./plan.ts";
import type { StageSource } from "./source.ts";
import { surveyItemCells } from "./survey.ts";

/** Far above what the tightest mix needs. A count, not a time, so that every machine builds the same stage. */
const MAX_DRAFTS = 2000;
const PORTAL_WIDTH = 4;
const FIRST_CELL = 12 * ROOM.width + 8;

/** The stages that a plan and a seed give. */
export function generatedStages(plan: JourneyPlan): StageSource<Stage> {
  return (seed, number) => generateStage(plan, seed, number);
}

/** Drafts the stage until a draft passes the survey. There is no fallback: it is a stage as planned, or an error. */
function generateStage(plan: JourneyPlan, seed: number, number: number): Stage {
  const dice = new Dice(seedRandom(seed, STREAMS.stage, number));
  const blank = Object.assign(blankStage(plan, seed, number), plan.blank);
  const placers = plan.placers.filter(({ id }) => blank.elements.includes(id));
  for (let drafts = 0; drafts < MAX_DRAFTS; drafts++) {
    const draft = new Draft(dice, { ...blank });
    if (!placers.every(({ place }) => place(draft))) continue;
    addLooseWalls(draft);
    const itemCells = surveyItemCells(draft);
    if (itemCells)
      return Object.assign(draft.stage, { walls: draft.walls.toList(), ice: draft.ice.toList(), itemCells });
  }
  throw new Error(`Stage ${number} of seed ${seed} (${blank.elements.join(", ")}) could not be built`);
}

function blankStage(plan: JourneyPlan, seed: number, number: number): OpenStage {
  const portal = portalColumnOf(seed, number);
  const [left, right] = [portal - 1, portal + PORTAL_WIDTH];
  return {
    number,
    width: ROOM.width,
    height: ROOM.height,
    elements: elementsFor(plan, seed, number),
    intensity: intensityOf(plan, number),
    goal: plan.goalOf(number),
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
