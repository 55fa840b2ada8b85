import type { GameEvent, Island, State } from "@core/fractions";
import { at } from "@core/shell/brush";
import { Layer, remembering } from "@core/shell/layer";
import { easeOut, prefersCalm, shareOf } from "@core/shell/motion";
import { type Burst, Particles } from "@core/shell/particles";
import type { Viewport } from "@core/shell/viewport";
import { smallestSize, write } from "./brush.ts";
import type { DuckPainter } from "./duck.ts";
import { COLOURS } from "./palette.ts";

const SPARKS = { count: 34, speed: 430, spread: 3.2, gravity: 620, lifeMs: 1100 };
const BURSTS = {
  right: { ...SPARKS, shape: "star", size: 12, colours: ["#ffd84a", "#ffbf1f", "#f5a800"] },
  wrong: { ...SPARKS, shape: "dot", size: 7, colours: ["#ff6470", "#cf3545"] },
  dust: { count: 7, shape: "dot", size: 5, colours: ["#ffffffcc"], speed: 80, spread: 3.4, gravity: 60, lifeMs: 340 },
  splash: { ...SPARKS, shape: "dot", size: 7, spread: 1.1, speed: 520, gravity: 1100, colours: ["#ffffff", "#2f9be0"] },
} satisfies Record<string, Burst>;

/** The engine sends the duck back at once, so an echo of it stays on the pad this long, to cheer or to reel. */
const ECHO_MS = 800;
const CAPTION_MS = 1300;

interface Moment {
  readonly at: number;
  readonly x: number;
  readonly y: number;
  readonly kind: "right" | "wrong" | "splash";
  readonly caption: string;
}

/** What an event leaves behind for a second: particles, the duck's echo, and the points won or the life lost. */
export class Effects {
  readonly #particles = new Particles();
  readonly #island: Island;
  readonly #duck: DuckPainter;
  #moment?: Moment;

  constructor(island: Island, duck: DuckPainter) {
    this.#island = island;
    this.#duck = duck;
  }

  react(event: GameEvent, { duck, lives }: State, now: number): void {
    const loss = lives === null ? "" : "−1 vida";
    if (event.type === "jumped" || event.type === "landed") {
      this.#particles.emit(BURSTS.dust, duck.x + duck.width / 2, duck.y + duck.height);
    } else if (event.type === "answered") {
      const { x, y, width } = this.#island.pads[event.pick];
      const gain = event.points > 0 ? `+${event.points}` : "";
      // A pad picked from afar gets the echo in its middle.
      const landed = event.x + duck.width > x && event.x < x + width;
      const place = { at: now, x: landed ? event.x + duck.width / 2 : x + width / 2, y };
      this.#mark({
        ...place,
        kind: event.correct ? "right" : "wrong",
        caption: event.correct ? gain : loss,
      });
    } else if (event.type === "fell") {
      this.#mark({
        at: now,
        x: Math.min(event.x, this.#island.width - 70) + duck.width / 2,
        y: this.#island.height - 30,
        kind: "splash",
        caption: loss,
      });
    }
  }

  paint(viewport: Viewport, now: number, elapsedMs: number): void {
    const moment = this.#moment;
    this.#particles.paint(viewport.context, elapsedMs);
    if (moment && moment.kind !== "splash") this.#paintEcho(viewport, moment, shareOf(now - moment.at, 0, ECHO_MS));
    if (moment) paintCaption(viewport, moment, shareOf(now - moment.at, 0, CAPTION_MS));
  }

  #mark(moment: Moment): void {
    this.#moment = moment;
    this.#particles.emit(BURSTS[moment.kind], moment.x, moment.y);
  }

  #paintEcho(viewport: Viewport, { x, y, kind }: Moment, age: number): void {
    if (age === 1) return;
    const size = 1 - shareOf(age, 0.75, 1) ** 2;
    const motion = prefersCalm() ? 0 : 1;
    if (kind === "right")
      this.#duck.pose(viewport, x, y - motion * 30 * Math.sin(Math.PI * age), { pose: "cheer", size });
    else this.#duck.pose(viewport, x, y, { pose: "dizzy", size, lean: motion * 0.2 * Math.sin(age * 12) });
  }
}

const captionLayer = remembering((caption: string) => {
  const gain = caption.startsWith("+");
  return new Layer({ x: -70, y: -24, width: 140, height: 48 }, (context) =>
    write(context, caption, Math.max(smallestSize(context), gain ? 38 : 28), 130, gain ? COLOURS.yellow : "#ffb3b9"),
  );
});

function paintCaption(viewport: Viewport, { x, y, caption }: Moment, age: number): void {
  const { context } = viewport;
  if (age === 1) return;
  at(context, x, y - 90 - (prefersCalm() ? 30 : 50 * easeOut(age)), () => {
    context.globalAlpha = 1 - shareOf(age, 0.75, 1);
    captionLayer(caption).draw(viewport);
  });
}
