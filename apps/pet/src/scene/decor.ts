import { Layer } from "@core/shell/layer";
import type { Viewport } from "@core/shell/viewport";
import { type Drawing, line, paint, put, ready } from "../art/drawing.ts";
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

/** Three small layers are cheaper to copy than a large one that is mostly empty. */
function layersOf({ poster, garland, stand }: Decor, stage: Stage): Layer[] {
  const layer = (area: Stage, drawing: Drawing): Layer => new Layer(area, (context) => paint(ready(context), drawing));
  const x = stage === WIDE ? STAND.wide : STAND.narrow;
  return [
    layer({ ...stage, height: 64 }, strung(garland, stage)),
    layer({ x: POSTER.x - 50, y: POSTER.y - 54, width: 100, height: 108 }, [
      put(poster, POSTER.x, POSTER.y, 1, POSTER.turn),
    ]),
    layer({ x: x - 48, y: STAND.y - 126, width: 96, height: 136 }, [put(stand, x, STAND.y)]),
  ];
}

/** What his role has put on the walls. */
export class Decorations {
  #hung?: { decor: Decor; stage: Stage; layers: Layer[] };

  paint(viewport: Viewport, role: string | undefined): void {
    const [decor, stage] = [DECOR[role ?? ""], currentStage()];
    if (!decor) return;
    if (this.#hung?.decor !== decor || this.#hung.stage !== stage)
      this.#hung = { decor, stage, layers: layersOf(decor, stage) };
    for (const layer of this.#hung.layers) layer.copy(viewport);
  }
}
