import { type Drawing, line, put } from "../art/drawing.ts";
import { entryOf } from "../art/entry.ts";
import { INK } from "../art/palette.ts";
import { DECOR, type Decor } from "../lives/decor.ts";
import { currentStage, type Stage, WIDE } from "./stage.ts";

const POSTER = { x: 226, y: 118, turn: -0.1 };
const STAND = { narrow: 312, wide: 372, y: 276 };
/** The string hangs in loops, each with three things on it. */
const LOOP = { width: 160, top: 4, sag: 18, places: [0.2, 0.5, 0.8], size: 0.55 };

function strung(things: readonly Drawing[], { x, width }: Stage): Drawing {
  return Array.from({ length: width / LOOP.width }, (_, loop) =>
    put(
      [
        line(`M0 0q${LOOP.width / 2} ${2 * LOOP.sag} ${LOOP.width} 0`, INK, 2),
        ...LOOP.places.map((share, place) => {
          const thing = things[(loop * LOOP.places.length + place) % things.length] ?? [];
          return put(
            thing,
            share * LOOP.width,
            14 + 4 * LOOP.sag * share * (1 - share),
            LOOP.size,
            0.3 * (0.5 - share),
          );
        }),
      ],
      x + loop * LOOP.width,
      LOOP.top,
    ),
  );
}

let hung: { decor: Decor; stage: Stage; drawing: Drawing } | undefined;

/** What his role has put on the walls. It is the same drawing for as long as nothing changes, so it is painted once. */
export function decorOf(role: string | undefined): Drawing | undefined {
  const [decor, stage] = [entryOf(DECOR, role), currentStage()];
  if (!decor) return undefined;
  if (hung?.decor === decor && hung.stage === stage) return hung.drawing;
  const drawing = [
    ...strung(decor.garland, stage),
    put(decor.poster, POSTER.x, POSTER.y, 1, POSTER.turn),
    put(decor.stand, stage === WIDE ? STAND.wide : STAND.narrow, STAND.y),
  ];
  hung = { decor, stage, drawing };
  return drawing;
}
