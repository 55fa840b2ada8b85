import type { Changes } from "@core/pet";
import type { Context } from "@core/shell/brush";
import { Layer } from "@core/shell/layer";
import { easeOut, overshoot, prefersCalm, shareOf } from "@core/shell/motion";
import type { Viewport } from "@core/shell/viewport";
import { box, inked, paint, put, ready } from "../art/drawing.ts";
import { GAUGE_ICONS } from "../art/icons.ts";
import { coin } from "../art/money.ts";
import { INK, LINE, WHITE, YELLOW } from "../art/palette.ts";
import { listChanges } from "../words/figures.ts";
import { type Point, ROOM } from "./room.ts";
import { currentStage } from "./stage.ts";

const NUMBER_SECONDS = 2.4;
const NOISE_SECONDS = 1.1;
const ROW = 36;
const FONT = "700 25px Grandstander, sans-serif";
const NOISE = { size: 1.35, turn: -0.15 };

type Counted = keyof Changes | "money";

interface Word extends Point {
  readonly text: string;
  readonly colour: string;
  /** A number has the icon of what it changes. A noise has none. */
  readonly gauge?: Counted;
  /** One noise of his replaces another, but not this. */
  readonly isKnock?: boolean;
  readonly at: number;
  /** Painted when the word first shows. */
  picture?: Layer;
}

/** What is written in the air: noises, and the numbers that float up when his attributes change. */
export class Lettering {
  #words: Word[] = [];

  /** What is good for him goes up on his right and what is bad on his left, below any numbers still there. */
  count(changes: Changes, head: Point, now: number): void {
    this.#raise(listChanges(changes), head, now);
  }

  pay(money: number, head: Point, now: number): void {
    this.#raise([{ gauge: "money", text: `${money > 0 ? "+" : "−"}${Math.abs(money)}`, isGood: money > 0 }], head, now);
  }

  knock(text: string, door: Point, now: number): void {
    const { x: left, width } = currentStage();
    this.#words.push({
      text,
      colour: YELLOW,
      x: Math.min(door.x, left + width - 11 * text.length),
      y: door.y - 110,
      isKnock: true,
      at: now,
    });
  }

  #raise(numbers: readonly { gauge: Counted; text: string; isGood: boolean }[], head: Point, now: number): void {
    for (const [index, { gauge, text, isGood }] of numbers.entries()) {
      const colour = isGood ? "#17610f" : "#b81d12";
      const row = this.#words.filter((word) => word.colour === colour && now - word.at < NUMBER_SECONDS / 2).length;
      const { x: left, width } = currentStage();
      const x = Math.max(left + 180, Math.min(head.x, left + width - 196)) + (isGood ? 106 : -156);
      this.#words.push({
        text,
        colour,
        gauge,
        x,
        y: Math.min(Math.max(head.y - 10, 170), 230) + ROW * Math.min(row, 5),
        at: now + 0.09 * index,
      });
    }
  }

  clear(): void {
    this.#words = [];
  }

  noise(text: string, head: Point, now: number): void {
    const x = head.x + (head.x < ROOM.width / 2 + 20 ? 100 : -100);
    this.#words = [
      ...this.#words.filter(({ gauge, isKnock }) => gauge || isKnock),
      { text, colour: YELLOW, x, y: head.y - 62, at: now },
    ];
  }

  paint(viewport: Viewport, now: number): void {
    const { context } = viewport;
    this.#words = this.#words.filter(({ at, gauge }) => now < at + (gauge ? NUMBER_SECONDS : NOISE_SECONDS));
    for (const word of this.#words) {
      const { gauge, x, y, at } = word;
      if (now <= at) continue;
      const share = shareOf(now, at, at + (gauge ? NUMBER_SECONDS : NOISE_SECONDS));
      const size = prefersCalm() ? 1 : overshoot(shareOf(now, at, at + 0.2));
      context.save();
      context.globalAlpha = 1 - shareOf(share, 0.85, 1);
      context.translate(x, y - (prefersCalm() ? 0 : 40 * easeOut(share)));
      context.scale(size, size);
      word.picture ??= gauge ? badge(word, gauge) : noise(word, context);
      word.picture.draw(viewport);
      context.restore();
    }
  }
}

function badge({ text, colour }: Word, gauge: Counted): Layer {
  const width = text.length > 3 ? 104 : 90;
  return new Layer({ x: -23, y: -20, width: width + 20, height: 40 }, (context) => {
    const icon = gauge === "money" ? coin : GAUGE_ICONS[gauge];
    paint(ready(context), [inked(WHITE, box(-20, -17, width, 34, 17)), put(icon, 0, 0, 0.44)]);
    Object.assign(context, { font: FONT, textBaseline: "middle", fillStyle: colour }).fillText(text, 18, 3);
  });
}

function noise({ text, colour }: Word, ruler: Context): Layer {
  ruler.font = FONT;
  const across = (NOISE.size * ruler.measureText(text).width) / 2 + 12;
  const down = 28 + across * Math.abs(NOISE.turn);
  return new Layer({ x: -across, y: -down, width: 2 * across, height: 2 * down }, (context) => {
    ready(context).scale(NOISE.size, NOISE.size);
    context.rotate(NOISE.turn);
    Object.assign(context, { font: FONT, textAlign: "center", textBaseline: "middle" });
    Object.assign(context, { strokeStyle: INK, lineWidth: 2 * LINE }).strokeText(text, 0, 3);
    Object.assign(context, { fillStyle: colour }).fillText(text, 0, 3);
  });
}
