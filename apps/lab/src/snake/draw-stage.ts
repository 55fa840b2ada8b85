import { lavaRowAt, type Stage } from "@core/snake";

export const LEGEND: readonly string[] = [
  "## wall    -- portal   ^^ entry    || post      . item cell   ~~ lava in the end   :: ice",
  "== beam    ++ rail     AA BB blinker groups    (1 (2 rings    be beetle   sp spectre   Rr rival",
];

/** A stage as lines of text, two characters a cell so that it keeps its shape. */
export function drawStage(stage: Stage): string[] {
  const { width, height } = stage;
  const lavaFrom = lavaRowAt(stage.lava, Number.MAX_SAFE_INTEGER) * width;
  const cells = Array.from({ length: width * height }, (_, cell): string => (cell >= lavaFrom ? "~~" : "  "));
  const mark = (marked: readonly number[], symbol: string): void => {
    for (const cell of marked) cells[cell] = symbol;
  };
  mark(stage.itemCells, " .");
  mark(stage.ice, "::");
  mark(stage.walls, "##");
  mark(stage.portal, "--");
  mark(stage.entry, "^^");
  mark(stage.posts, "||");
  for (const beam of [...stage.lasers, ...(stage.turret?.beams ?? [])]) mark(beam.cells, "==");
  for (const saw of stage.saws) mark(saw.path, "++");
  for (const [index, group] of stage.blinkers.entries()) mark(group.cells, index === 0 ? "AA" : "BB");
  for (const [index, pair] of stage.rings.entries()) mark(pair, `(${index + 1}`);
  mark(stage.beetles, "be");
  mark(stage.spectre ? [stage.spectre.cell] : [], "sp");
  mark(stage.rival, "rr");
  mark(stage.rival.slice(0, 1), "Rr");
  const rows = Array.from({ length: height }, (_, y) => `|${cells.slice(y * width, (y + 1) * width).join("")}|`);
  return [`${stage.number}: ${stage.elements.join(" ")}`, ...rows];
}
