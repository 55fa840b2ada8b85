import { type ScrubInput, type ScrubState, scrub } from "@core/pet/minigames";
import { overshoot, shareOf } from "@core/shell/motion";
import { clipBelow, put } from "../../art/drawing.ts";
import { BLUE, BROWN, PINK, SKY, WHITE, WOOD } from "../../art/palette.ts";
import { drop, sparkle } from "../../art/signs.ts";
import { bubble, duck } from "../../art/things.ts";
import { blush } from "../../rabbit/features.ts";
import { bounce, ears, hands, type Pose, stream, swing } from "../../rabbit/pose.ts";
import { chime, rustle, SPARKS, slide, splash } from "../effects.ts";
import type { Point } from "../hand.ts";
import type { Moment, Painter, Show } from "../show.ts";
import type { Stage } from "../stage.ts";
import type { MinigameWords } from "../words/words.ts";
import { BATHROOM, foot, LEGS, RIM, SMUDGES, SPONGE, STING, TUB } from "./scrub-art.ts";

const { spots, smudges: SMUDGES_IN_ALL, ticks } = scrub.layout;
/** He is drawn this large, with his neck this far below the centre of his head and above his feet. */
const SIZE = 2;
const NECK = { belowHead: 34, aboveFeet: 90 };
/** Steps. */
const SQUEAK_EVERY = 7;
const GIGGLE = 45;
const ARRIVAL = 14;

const SUDS = { ...splash(WHITE, SKY), count: 3, size: 11, speed: 110, spread: 6, gravity: -60 };
const MUD = splash(BROWN, WOOD);
const WAVE = { ...splash(BLUE, WHITE, SKY), count: 24, size: 12, speed: 430, lifeMs: 900 };
const SQUEAKS = [
  [slide("sine", 900, 1400, 0.06, { volume: 0.25 }), rustle(2200, 0.07)],
  [slide("sine", 1300, 850, 0.06, { volume: 0.25 }), rustle(1700, 0.07)],
];
const SOUNDS = {
  stung: [slide("saw", 700, 1100, 0.15), slide("saw", 1100, 420, 0.5, { at: 0.15 })],
  tickled: [0, 1, 2, 3, 4].map((index) =>
    slide("triangle", 950 - 40 * index, 1200, 0.07, { at: 0.11 * index, volume: 0.4 }),
  ),
  fled: [slide("sine", 400, 1600, 0.22)],
  dived: [rustle(500, 0.4), ...[0, 1, 2, 3].map((index) => slide("sine", 170, 420, 0.1, { at: 0.2 + 0.16 * index }))],
  surfaced: [rustle(800, 0.45, { volume: 0.45 })],
  appeared: [slide("sine", 260, 110, 0.08, { volume: 0.35 })],
};

export const show: Show<ScrubState, ScrubInput> = {
  game: scrub,
  inputOf: ({ touch, across, down, pressed }) => ({ pointer: touch, across, down, rub: pressed.includes("act") }),
  progress: ({ tick, cleaned }) => Math.max(tick / ticks, cleaned / SMUDGES_IN_ALL),
  open: (stage, words) => new Bath(stage, words.scrub),
};

class Bath implements Painter<ScrubState> {
  readonly #stage: Stage;
  readonly #words: MinigameWords["scrub"];
  #rubbedAt = -SQUEAK_EVERY;
  #squeaks = 0;
  #tickledAt = -GIGGLE;
  #run = 0;
  /** Where the dirt that has just fled came from. */
  #flight?: Point & { readonly tick: number };

  constructor(stage: Stage, words: MinigameWords["scrub"]) {
    this.#stage = stage;
    this.#words = words;
  }

  react({ events, tick, head }: ScrubState): void {
    const [stage, { shouts, lines }] = [this.#stage, this.#words];
    for (const event of events) {
      const { type } = event;
      if (type === "rubbed") this.#squeak(tick, event);
      else if (type === "cleaned") {
        stage.play(chime(this.#run++));
        stage.burst(MUD, event);
        stage.burst(SPARKS, event);
      } else stage.play(SOUNDS[type]);
      if (type === "dived" || type === "surfaced") stage.burst(WAVE, { x: head.x, y: RIM });
      if (type === "fled") this.#flight = { ...event, tick };
      if (type === "tickled") this.#tickledAt = tick;
      if (type === "stung") {
        this.#run = 0;
        stage.shake();
      }
      if (type !== "stung" && type !== "tickled" && type !== "fled" && type !== "dived") continue;
      const isBad = type === "stung";
      stage.shout(shouts[type], type === "fled" ? event : { x: head.x, y: 90 }, isBad ? PINK : WHITE, isBad ? 46 : 30);
      stage.say(lines[type]);
    }
  }

  paint({ state, tick, smooth }: Moment<ScrubState>): void {
    const stage = this.#stage;
    const { context, idleSeconds: t } = stage;
    const head = { x: smooth((each) => each.head.x), y: smooth((each) => each.head.y) };
    const sponge = { x: smooth((each) => each.sponge.x), y: smooth((each) => each.sponge.y) };
    stage.scenery(BATHROOM);
    context.save();
    clipBelow(context, RIM);
    stage.rabbit(this.#pose(state, head), head.x, head.y + SIZE * (NECK.belowHead + NECK.aboveFeet), SIZE);
    for (const { x, y } of spots.slice(-2))
      stage.draw(foot(stage.build.fur), head.x + x, head.y + y, 1.7, Math.sign(x) * (0.3 + 0.08 * swing(t, 1.3)));
    context.restore();
    stage.sprite(TUB, { x: -32, y: RIM - 44, width: 544, height: 250 });
    stage.draw(duck, 452, RIM - 24 + 3 * swing(t, 0.8), 1.1, 0.12 * swing(t, 0.6));
    if (state.diving > 0) stage.draw(stream(bubble, stage.seconds, [0, 0, 10, -110], 2, 1.6), head.x, RIM - 20);
    for (const smudge of state.smudges) this.#paintSmudge(smudge, head, tick);
    const isRubbing = tick - this.#rubbedAt < SQUEAK_EVERY;
    const stroke = isRubbing && !state.isTouching ? (this.#squeaks % 2 ? 9 : -9) : 0;
    stage.draw(SPONGE, sponge.x + stroke, sponge.y, isRubbing || state.isTouching ? 0.9 : 1, -0.25 + stroke / 40);
  }

  #squeak(tick: number, place: Point): void {
    if (tick - this.#rubbedAt < SQUEAK_EVERY) return;
    this.#rubbedAt = tick;
    this.#stage.play(SQUEAKS[this.#squeaks++ % 2] ?? []);
    this.#stage.burst(SUDS, place);
  }

  #paintSmudge({ spot, left, isShy, since }: ScrubState["smudges"][number], head: Point, tick: number): void {
    const { x = 0, y = 0 } = spots[spot] ?? {};
    const to = { x: head.x + x, y: head.y + y };
    if (to.y > RIM - 20) return;
    const share = shareOf(tick, since, since + ARRIVAL);
    const from = this.#flight?.tick === since ? this.#flight : to;
    const size = (0.5 + 0.62 * left) * (from === to ? Math.max(0.05, overshoot(share)) : 1);
    const place = [
      from.x + (to.x - from.x) * share,
      from.y + (to.y - from.y) * share - (from === to ? 0 : 70 * bounce(share, 1)),
    ] as const;
    const face = left < 0.9 ? SMUDGES.scared : SMUDGES.smug;
    this.#stage.draw(
      isShy ? [...LEGS, ...face] : face,
      ...place,
      size,
      0.14 * swing(this.#stage.idleSeconds + spot / 3, left < 0.9 ? 3 : 0.7),
    );
  }

  /** His ears, paws and head keep to where the engine has its spots, so only his face acts. */
  #pose({ sponge, stinging, diving, tick, status, score }: ScrubState, head: Point): Pose {
    const t = this.#stage.idleSeconds;
    const body: Pose = {
      bareheaded: true,
      neckAt: NECK.aboveFeet,
      ...ears(0.66, -this.#stage.build.droop),
      ...hands(-78, -30),
    };
    if (diving > 0) return { ...body, eyes: "squeezed", mouth: "full" };
    if (stinging > 0) {
      const tears = [-1, 1].flatMap((side) => stream(drop, t, [side * 36, -10, side * 50, 20], 0.3, 2));
      return { ...body, eyes: "squeezed", mouth: "wail", wears: STING, tilt: 0.06 * swing(t, 3), signs: tears };
    }
    if (status === "won")
      return {
        ...body,
        eyes: "happy",
        mouth: "grin",
        wears: blush,
        signs: [put(sparkle, -60, -40, bounce(t, 1)), put(sparkle, 62, 20, bounce(t + 0.5, 1))],
      };
    if (tick - this.#tickledAt < GIGGLE) return { ...body, eyes: "happy", mouth: "grin", wears: blush };
    const [across, down] = [sponge.x - head.x, sponge.y - head.y];
    const isNear = Math.hypot(across, down + 20) < 80;
    return {
      ...body,
      lookX: Math.max(-0.4, Math.min(across / 300, 0.4)),
      lookY: Math.max(-0.4, Math.min(down / 300, 0.4)),
      ...(isNear
        ? { pupils: 2.5, scowl: -1, mouth: "wavy" }
        : { lids: 0.36, scowl: score < 50 ? 0.6 : 0, mouth: score < 50 ? "frown" : "smile" }),
    };
  }
}
