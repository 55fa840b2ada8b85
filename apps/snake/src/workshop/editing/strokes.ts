// What a press, a drag and a release do to a stage, whether by mouse, finger or keys.
import type { Cell } from "@core/snake";
import { columnOf, mirrored, rowOf, WIDTH } from "./cells.ts";
import { BRUSHES, type Brush, erased, painted, paintedWith, wiped } from "./painting.ts";
import { type Placed, placed, WEATHER } from "./placing.ts";
import type { Sheet } from "./sheets.ts";
import { type Kind, moved, placesOf, settled, type Thing, thingsAt } from "./things.ts";

/** In the order of the palette: what a first stage needs comes first. */
export const TOOLS = [
  ...["blocks", "apples", "lasers", "saws", "erase", "select", "ice", "teleports", "blinkers", "otherBlinkers"],
  ...["turret", "beetles", "spectre", "rival", "lava", "meteors", "blackout"],
] as const;
export type Tool = (typeof TOOLS)[number];

export interface Stroke {
  readonly tool: Tool;
  /** Every cell that it has crossed, side to side. */
  readonly cells: readonly Cell[];
  /** Whether it is also made on the other side of the room. */
  readonly isMirrored: boolean;
}

export interface Outcome {
  readonly sheet: Sheet;
  readonly picked?: Thing;
}

const COME_IN_PAIRS: readonly Tool[] = ["lasers", "saws", "teleports", "beetles"];

/**
 * What a stage comes to after a stroke so far. It is worked out from the stage as it was before the press, so a thing
 * that is dragged leaves no trace on its way. Undefined if the stroke puts a thing where it cannot stand.
 */
export function afterStroke(sheet: Sheet, { tool, cells, isMirrored }: Stroke): Outcome | undefined {
  const [first = 0] = cells;
  const last = cells.at(-1) ?? first;
  const both = isMirrored ? [...cells, ...cells.map(mirrored)] : cells;
  if (tool === "erase") return { sheet: erased(sheet, both) };

  const held = grabbedBy(tool, sheet, first);
  if (held) {
    const next =
      first === last ? sheet : moved(sheet, held, columnOf(last) - columnOf(first), rowOf(last) - rowOf(first));
    return next && { sheet: next, picked: held };
  }
  if (tool === "select")
    return { sheet, picked: sheet.blinkers?.groups.flat().includes(first) ? thingOfTool("blinkers") : undefined };
  if (isBrush(tool)) {
    const next = paintedWith(sheet, tool).includes(first) ? wiped(sheet, tool, both) : painted(sheet, tool, both);
    return { sheet: next, picked: thingOfTool(tool) };
  }
  const one = put(sheet, tool, cells);
  const twin = one && isMirrored && COME_IN_PAIRS.includes(tool) && put(one.sheet, tool, cells.map(mirrored));
  return twin ? { sheet: twin.sheet, picked: one.picked } : one;
}

/** The one thing of a stage that a tool is for, if a stage has only one. It is picked along with the tool. */
export function thingOfTool(tool: Tool): Thing | undefined {
  const singles: readonly Kind[] = ["blinkers", "turret", "spectre", "rival", ...WEATHER];
  const kind = singles.find((single) => single === (tool === "otherBlinkers" ? "blinkers" : tool));
  return kind && { kind, index: 0 };
}

function isBrush(tool: Tool): tool is Brush {
  return BRUSHES.some((brush) => brush === tool);
}

/** Any tool picks up a thing that it is pressed on, except that most can work under a rail. */
function grabbedBy(tool: Tool, sheet: Sheet, cell: Cell): Thing | undefined {
  if (cell < WIDTH) return { kind: "portal", index: 0 };
  const takesRails = tool === "saws" || tool === "select" || tool === "blocks";
  return thingsAt(sheet, cell).find(({ kind }) => kind !== "saws" || takesRails);
}

function put(sheet: Sheet, kind: Placed, cells: readonly Cell[]): Required<Outcome> | undefined {
  const next = placed(sheet, kind, cells);
  const picked = { kind, index: placesOf(next, kind).length - 1 };
  const withTwin = kind === "teleports" ? settled(next, { kind, index: picked.index - 1 }) : next;
  const done = withTwin && settled(withTwin, picked);
  return done && { sheet: done, picked };
}
