import { svg } from "@core/shell/dom";
import type { Cell } from "@core/snake";
import type { StageSurvey } from "@core/snake/course";
import { columnOf, HEIGHT, rowOf, WIDTH } from "../editing/cells.ts";

/** What each layer draws in a cell, from its top left corner. Each has a shape of its own, as well as a colour. */
const MARKS = {
  unreachable: "m0 1 1-1m-1 .5 .5-.5m0 1 .5-.5",
  deadEnds: "m.32 .32 .36 .36m0-.36-.36 .36",
  entry: "m.25 .7 .25-.3 .25 .3",
  falls: "m.5 .5h.01",
  problems: "m.5-.12a.62 .62 0 1 0 .01 0Z",
  cursor: "m-.06 .3v-.36h.36m.4 0h.36v.36m0 .4v.36h-.36m-.4 0h-.36v-.36",
};
const LAYERS = [
  "grid",
  "axis",
  "entry",
  "falls",
  "unreachable",
  "deadEnds",
  "way",
  "picked",
  "problems",
  "cursor",
] as const;

/** What the editor draws over the board. It is also what takes the pointer and the keys. */
export class Overlay {
  readonly element: SVGElement;
  readonly #layers = new Map(LAYERS.map((name) => [name, svg("path", { class: name })]));

  constructor(label: string) {
    const attributes = { class: "overlay", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, tabindex: 0, role: "application" };
    this.element = svg("svg", { ...attributes, "aria-label": label }, ...this.#layers.values());
    const rows = Array.from({ length: HEIGHT - 1 }, (_, row) => `M0 ${row + 1}H${WIDTH}`);
    const columns = Array.from({ length: WIDTH - 1 }, (_, column) => `M${column + 1} 1V${HEIGHT}`);
    this.#draw("grid", [...rows, ...columns]);
  }

  showChecks(survey: StageSurvey | undefined, way: readonly Cell[]): void {
    const { unreachable = [], deadEnds = [], problems = [] } = survey ?? {};
    this.#showWay(way);
    this.#mark("unreachable", unreachable);
    this.#mark("deadEnds", deadEnds);
    this.#mark("problems", [...new Set(problems.flatMap(({ cells }) => cells))]);
  }

  /** Where a random apple may fall. */
  showFalls(cells: readonly Cell[]): void {
    this.#mark("falls", cells);
  }

  /** Where a snake may come in from the stage before. */
  showEntry(cells: readonly Cell[]): void {
    this.#mark("entry", cells);
  }

  showCursor(cell: Cell): void {
    this.#mark("cursor", [cell]);
  }

  showAxis(isShown: boolean): void {
    this.#draw("axis", isShown ? [`M${WIDTH / 2} 1V${HEIGHT}`] : []);
  }

  /** A line round the outside of some cells. */
  showPicked(cells: readonly Cell[]): void {
    const edges = cells.flatMap((cell) => {
      const [x, y] = [columnOf(cell), rowOf(cell)];
      return [
        cells.includes(cell - WIDTH) ? "" : `M${x} ${y}h1`,
        cells.includes(cell + WIDTH) ? "" : `M${x} ${y + 1}h1`,
        x > 0 && cells.includes(cell - 1) ? "" : `M${x} ${y}v1`,
        x < WIDTH - 1 && cells.includes(cell + 1) ? "" : `M${x + 1} ${y}v1`,
      ];
    });
    this.#draw("picked", edges);
  }

  /** The pen lifts where the way goes through a ring. */
  #showWay(cells: readonly Cell[]): void {
    const points = cells.map((cell, index) => {
      const gap = Math.abs(cell - (cells[index - 1] ?? cell));
      return `${gap === 1 || gap === WIDTH ? "L" : "M"}${columnOf(cell) + 0.5} ${rowOf(cell) + 0.5}`;
    });
    this.#draw("way", points);
  }

  #mark(layer: keyof typeof MARKS, cells: readonly Cell[]): void {
    this.#draw(
      layer,
      cells.map((cell) => `M${columnOf(cell)} ${rowOf(cell)}${MARKS[layer]}`),
    );
  }

  #draw(layer: (typeof LAYERS)[number], parts: readonly string[]): void {
    this.#layers.get(layer)?.setAttribute("d", parts.join(""));
  }
}
