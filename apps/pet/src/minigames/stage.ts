import type { Context } from "@core/shell/brush";
import { Layer, type Surface } from "@core/shell/layer";
import { easeOut, overshoot, prefersCalm, shareOf } from "@core/shell/motion";
import { type Burst, Particles } from "@core/shell/particles";
import type { Tone } from "@core/shell/speaker";
import { type Drawing, paint, put, ready } from "../art/drawing.ts";
import { INK, LINE, YELLOW } from "../art/palette.ts";
import { beginStamping } from "../art/stamps.ts";
import type { Build } from "../rabbit/builds.ts";
import { AT_REST, type Pose } from "../rabbit/pose.ts";
import { paintRabbit } from "../rabbit/rig.ts";
import type { Point } from "./hand.ts";

export interface Area extends Point {
  readonly width: number;
  readonly height: number;
}

const ARENA = 480;
/** Scenery reaches this far, to fill the widest and the tallest screens. */
export const SCENERY: Area = { x: -440, y: -330, width: 1360, height: 1220 };
/** The arena and room for the score and the words: beside it on a wide screen, and above and below it on a tall one. */
const NEEDED = { wide: [880, ARENA], tall: [ARENA, 760] } as const;
const SHARE_ABOVE = 0.46;
const SHOUT_SECONDS = 0.9;
const SHAKE_SECONDS = 0.3;
const MOST_SHAKE = 8;

/** The part of the scenery that a canvas of this size shows. */
export function areaFor(width: number, height: number): Area {
  const [across, down] = NEEDED[width > height ? "wide" : "tall"];
  const scale = Math.min(width / across, height / down);
  const size = { width: width / scale, height: height / scale };
  return { x: (ARENA - size.width) / 2, y: (ARENA - size.height) * SHARE_ABOVE, ...size };
}

/** What a game says and sounds, to whoever is showing it. */
export interface Audience {
  play(sound: readonly Tone[]): void;
  say(line: string): void;
}

interface Shout extends Point {
  readonly text: string;
  readonly colour: string;
  readonly size: number;
  readonly at: number;
}

/** What every minigame paints with, in the arena's pixels. */
export class Stage implements Surface {
  readonly context: Context;
  readonly build: Build;
  readonly isNight: boolean;
  scale = 1;
  area: Area = SCENERY;
  /** Since the game opened. Decoration should go by `idleSeconds`. */
  seconds = 0;
  readonly #audience: Audience;
  readonly #particles = new Particles();
  readonly #layers = new Map<Drawing, Layer>();
  readonly #turns = new Map<readonly string[], number>();
  #shouts: Shout[] = [];
  #shake = { at: -SHAKE_SECONDS, size: 0 };

  constructor(context: Context, build: Build, isNight: boolean, audience: Audience) {
    this.context = context;
    this.build = build;
    this.isNight = isNight;
    this.#audience = audience;
  }

  /** Stands still for a player who has asked for less motion. */
  get idleSeconds(): number {
    return prefersCalm() ? 1 : this.seconds;
  }

  /** Paints one frame: the game, and then what flies over it. The context's origin is the top left of `area`. */
  frame(area: Area, scale: number, elapsedMs: number, paintGame: () => void): void {
    if (area.width !== this.area.width || area.height !== this.area.height) this.#layers.clear();
    Object.assign(this, { area, scale, seconds: this.seconds + elapsedMs / 1000 });
    const { at, size } = this.#shake;
    const shake = prefersCalm() ? 0 : size * (1 - shareOf(this.seconds, at, at + SHAKE_SECONDS));
    ready(this.context).translate(
      shake * Math.sin(70 * this.seconds) - area.x,
      shake * Math.cos(55 * this.seconds) - area.y,
    );
    beginStamping(this.context);
    paintGame();
    this.#particles.paint(this.context, elapsedMs);
    this.#shouts = this.#shouts.filter((shout) => this.seconds < shout.at + SHOUT_SECONDS);
    for (const shout of this.#shouts) this.#paintShout(shout);
  }

  /** A constant drawing that fills the screen, or the part of it below `top`. It is painted once for each size of screen. */
  scenery(drawing: Drawing, top?: number): void {
    const { x, y, width, height } = this.area;
    const from = top ?? y - MOST_SHAKE;
    const bounds = {
      x: x - MOST_SHAKE,
      y: from,
      width: width + 2 * MOST_SHAKE,
      height: y + height + MOST_SHAKE - from,
    };
    this.sprite(drawing, { ...bounds, opaque: top === undefined });
  }

  /** A constant drawing that stays within `bounds`, painted once and then copied to wherever it has moved. */
  sprite(drawing: Drawing, bounds: Area & { opaque?: boolean }, x = 0, y = 0): void {
    const layer = this.#layers.get(drawing) ?? new Layer(bounds, (context) => paint(ready(context), drawing));
    this.#layers.set(drawing, layer);
    layer.copy(this, x, y);
  }

  draw(drawing: Drawing, x = 0, y = 0, size = 1, turn = 0): void {
    paint(this.context, [put(drawing, x, y, size, turn)]);
  }

  /** His feet are at `x` and `y`. */
  rabbit(pose: Pose, x: number, y: number, size: number): void {
    this.context.save();
    this.context.transform(size, 0, 0, size, x, y);
    paintRabbit(this.context, this.build, { ...AT_REST, ...pose });
    this.context.restore();
  }

  /** Part of a circle, outlined in ink. Angles go clockwise from straight up. */
  arc({ x, y }: Point, radius: number, colour: string, width: number, from = 0, to = 2 * Math.PI): void {
    const { context } = this;
    context.beginPath();
    context.arc(x, y, radius, from - Math.PI / 2, to - Math.PI / 2);
    Object.assign(context, { strokeStyle: INK, lineWidth: width + 1.5 * LINE }).stroke();
    Object.assign(context, { strokeStyle: colour, lineWidth: width }).stroke();
  }

  /** Comic lettering, centred on the point. */
  letter(text: string, x: number, y: number, size: number, colour = YELLOW): void {
    const { context } = this;
    context.font = `700 ${size}px Grandstander, sans-serif`;
    Object.assign(context, { textAlign: "center", textBaseline: "middle", strokeStyle: INK, fillStyle: colour });
    context.lineWidth = LINE + size / 8;
    context.strokeText(text, x, y);
    context.fillText(text, x, y);
  }

  /** A word that pops up and fades. It takes the place of any other that is near. */
  shout(text: string, { x, y }: Point, colour = YELLOW, size = 30): void {
    const margin = Math.min(ARENA / 2, 0.29 * size * text.length);
    const shout = { text, colour, size, x: Math.max(margin, Math.min(x, ARENA - margin)), y, at: this.seconds };
    this.#shouts = [...this.#shouts.filter((other) => Math.hypot(other.x - shout.x, other.y - y) > size), shout];
  }

  burst(burst: Burst, { x, y }: Point): void {
    this.#particles.emit(burst, x, y);
  }

  shake(size = MOST_SHAKE): void {
    this.#shake = { at: this.seconds, size };
  }

  play(sound: readonly Tone[]): void {
    this.#audience.play(sound);
  }

  /** Says one of these lines, and none twice until the rest have been said. */
  say(lines: readonly string[]): void {
    const turn = (this.#turns.get(lines) ?? Math.floor(Math.random() * lines.length)) + 1;
    this.#turns.set(lines, turn);
    this.#audience.say(lines[turn % lines.length] ?? "");
  }

  #paintShout({ text, colour, size, x, y, at }: Shout): void {
    const { context, seconds } = this;
    const share = shareOf(seconds, at, at + SHOUT_SECONDS);
    const grown = prefersCalm() ? 1 : 0.3 + 0.7 * overshoot(shareOf(seconds, at, at + 0.16));
    context.save();
    context.globalAlpha = 1 - shareOf(share, 0.75, 1);
    context.transform(grown, -0.08 * grown, 0.08 * grown, grown, x, y - (prefersCalm() ? 0 : 26 * easeOut(share)));
    this.letter(text, 0, 0, size, colour);
    context.restore();
  }
}
