// A strip as one picture, to save and pass on. Lengths are its pixels.
import type { Grave } from "@core/pet/household";
import type { Context } from "@core/shell/brush";
import { contextOf } from "@core/shell/viewport";
import { INK, SKY, WHITE, YELLOW } from "../art/palette.ts";
import { ENDING_SIZE } from "../endings/picture.ts";
import { momentPainter, type Painter, portraitPainter } from "./pictures.ts";
import type { Frame, Script } from "./script.ts";

const WIDTH = 1200;
const GUTTER = 28;
const BORDER = 6;
const PADDING = 16;
const TEXT = 27;
const LEADING = 1.2;
const FULL = WIDTH - 2 * GUTTER;
const HALF = (FULL - GUTTER) / 2;
const PAPER = "#fff3d6";
const FONT = "Grandstander, sans-serif";

/** One band of a cell. A picture takes any height that its row has to spare. */
type Band =
  | { readonly text: string; readonly size: number; readonly ground: string; readonly ink?: string }
  | { readonly paint: Painter; readonly height: number; readonly ground?: string };
type Cell = readonly Band[];

/** Rejects if a place cannot be downloaded. */
export async function paintPoster(
  grave: Grave,
  script: Script,
  { masthead, credit }: { masthead: string; credit: string },
): Promise<HTMLCanvasElement> {
  await document.fonts.load(`${TEXT}px ${FONT}`);
  const hasPortrait = script.frames.length % 2 === 1;
  const heading: Cell = [
    { text: masthead, size: TEXT, ground: INK, ink: PAPER },
    ...(hasPortrait ? [{ paint: portraitPainter(grave), height: 300, ground: SKY }] : []),
    { text: script.title, size: 58, ground: INK, ink: YELLOW },
    { text: script.subtitle, size: TEXT, ground: INK, ink: PAPER },
  ];
  const halves = [...(hasPortrait ? [heading] : []), ...script.frames.map((frame) => cellOf(grave, frame, 380, TEXT))];
  const rows: Cell[][] = [
    ...(hasPortrait ? [] : [[heading]]),
    ...halves.flatMap((_, index) => (index % 2 ? [] : [halves.slice(index, index + 2)])),
    [cellOf(grave, script.end, (FULL * ENDING_SIZE.height) / ENDING_SIZE.width, 36)],
  ];

  const canvas = document.createElement("canvas");
  const context = contextOf(canvas);
  const widthIn = (row: Cell[]): number => (row.length === 1 ? FULL : HALF);
  const heights = rows.map((row) => Math.max(...row.map((cell) => heightOf(context, cell, widthIn(row)))));
  Object.assign(canvas, { width: WIDTH, height: heights.reduce((sum, one) => sum + one + GUTTER, 2 * GUTTER + TEXT) });
  context.fillStyle = PAPER;
  context.fillRect(0, 0, WIDTH, canvas.height);
  let y = GUTTER;
  for (const [index, row] of rows.entries()) {
    const height = heights[index] ?? 0;
    for (const [column, cell] of row.entries())
      await paintCell(context, cell, new DOMRect(GUTTER + column * (HALF + GUTTER), y, widthIn(row), height));
    y += height + GUTTER;
  }
  write(context, [credit], TEXT, INK, WIDTH / 2, y - PADDING / 2);
  return canvas;
}

function cellOf(grave: Grave, { moment, tag, speech, heading, caption }: Frame, height: number, size: number): Cell {
  return [
    { text: tag, size: 22, ground: INK, ink: PAPER },
    ...(speech ? [{ text: `“${speech}”`, size, ground: WHITE }] : []),
    { paint: momentPainter(grave, moment), height },
    ...(heading ? [{ text: heading, size: Math.round(size * 1.2), ground: YELLOW }] : []),
    { text: caption, size, ground: WHITE },
  ];
}

function heightOf(context: Context, bands: Cell, width: number): number {
  const of = (band: Band): number =>
    "paint" in band
      ? band.height
      : wrapped(context, band.text, band.size, width).length * band.size * LEADING + PADDING;
  return bands.reduce((sum, band) => sum + Math.ceil(of(band)), 0);
}

async function paintCell(context: Context, cell: Cell, { x, y: top, width, height }: DOMRect): Promise<void> {
  const spare = height - heightOf(context, cell, width);
  Object.assign(context, { strokeStyle: INK, lineJoin: "round" });
  let y = top;
  for (const band of cell) {
    const tall = heightOf(context, [band], width) + ("paint" in band ? spare : 0);
    context.fillStyle = band.ground ?? WHITE;
    context.fillRect(x, y, width, tall);
    if ("paint" in band) {
      const own = Object.assign(document.createElement("canvas"), { width, height: tall });
      await band.paint(own);
      context.drawImage(own, x, y);
    } else write(context, wrapped(context, band.text, band.size, width), band.size, band.ink ?? INK, x + width / 2, y);
    context.lineWidth = BORDER / 2;
    context.strokeRect(x, y, width, tall);
    y += tall;
  }
  context.lineWidth = BORDER;
  context.strokeRect(x, top, width, height);
}

function write(context: Context, lines: string[], size: number, ink: string, middle: number, top: number): void {
  Object.assign(context, { font: `${size}px ${FONT}`, fillStyle: ink, textAlign: "center" });
  for (const [index, text] of lines.entries())
    context.fillText(text, middle, top + PADDING / 2 + (index * LEADING + 0.92) * size);
}

/** As few lines as will do, of about one length. A word is broken only if it is wider than the cell. */
function wrapped(context: Context, text: string, size: number, width: number): string[] {
  context.font = `${size}px ${FONT}`;
  const widthOf = (line: string): number => context.measureText(line.trimEnd()).width;
  const room = width - 2 * PADDING;
  const pieces = (text.match(/\S+\s*/g) ?? []).flatMap((word) => (widthOf(word) <= room ? [word] : [...word]));
  const linesWithin = (most: number): string[] => {
    const lines: string[] = [];
    for (const piece of pieces) {
      const last = lines.at(-1);
      lines.push(last !== undefined && widthOf(last + piece) <= most ? lines.pop() + piece : piece);
    }
    return lines.map((line) => line.trimEnd());
  };
  const fewest = linesWithin(room);
  const narrower = [0.6, 0.7, 0.8, 0.9].map((share) => linesWithin(share * room));
  return narrower.find(({ length }) => length === fewest.length) ?? fewest;
}
