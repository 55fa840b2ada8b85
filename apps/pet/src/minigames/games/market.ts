import { type MarketInput, type MarketState, market } from "@core/pet/minigames";
import { mix, shareOf } from "@core/shell/motion";
import { type Drawing, flat, line, oval, put } from "../../art/drawing.ts";
import { INK, PINK, SLIME, WHITE, YELLOW } from "../../art/palette.ts";
import { twinkle } from "../../art/signs.ts";
import { character } from "../../cast/characters.ts";
import { QUEASY } from "../../rabbit/moods.ts";
import { bounce, ears, hands, orbit, type Pose, swing } from "../../rabbit/pose.ts";
import { chime, rustle, SPARKS, slide, splash, THUD, WHISTLE } from "../effects.ts";
import type { Moment, Painter, Show } from "../show.ts";
import type { Stage } from "../stage.ts";
import type { MinigameWords } from "../words/words.ts";
import { COUNTER, CRATE, counters, PRODUCE, SPLAT, STAIN, STINK, street } from "./market-art.ts";
import { byLight, LEFT, RIGHT } from "./town.ts";

type Toss = MarketState["tosses"][number];

const { stalls, crateY, flight, ticks } = market.layout;
const STREET = byLight((isNight) => street(stalls, isNight));
const COUNTERS = counters(stalls);
const SELLERS = ["hen", "fox", "pig"].map((id) =>
  ["sly", "glad"].map((face): Drawing => [put(character(id, face, undefined, 0), 0, COUNTER + 30, 0.56)]),
);
const GROUND = 466;
const SIZE = 0.56;
/** How high above a straight line a toss flies. */
const LOB = 150;
/** Steps. */
const FALL = 18;
const STAIN_LASTS = 150;
const THROW = 16;
const SQUASH = 12;
const FRENZY_AT = ticks - 7 * 60;
const SHOWN_IN_CRATE = 6;

const MARKERS = {
  fresh: [flat(`${INK}50`, oval(0, 0, 26, 7))],
  rotten: [line("M-18-6 18 6M18-6-18 6", "#c62f25", 6)],
};
const GUNK = splash(SLIME, "#77803a");
const WHOOSH = [rustle(1100, 0.12, { volume: 0.1, slide: 4000 })];
const SQUELCH = [rustle(380, 0.3, { volume: 0.7 }), slide("saw", 260, 90, 0.35, { noise: 2 })];
const PLOP = [slide("sine", 220, 90, 0.1, { at: FALL / 60, volume: 0.4 })];

export const show: Show<MarketState, MarketInput> = {
  game: market,
  inputOf: ({ pointer, across }) => ({ pointer, across }),
  progress: ({ tick }) => tick / ticks,
  open: (stage, words) => new Street(stage, words.market),
};

class Street implements Painter<MarketState> {
  readonly #stage: Stage;
  readonly #words: MinigameWords["market"];
  /** What he has stopped, with his crate or his face. */
  readonly #stopped: Toss[] = [];
  #run = 0;

  constructor(stage: Stage, words: MinigameWords["market"]) {
    this.#stage = stage;
    this.#words = words;
  }

  react({ events, tick, tosses }: MarketState): void {
    const [stage, { shouts, lines }] = [this.#stage, this.#words];
    if (tick === FRENZY_AT) {
      stage.play(WHISTLE);
      stage.shout(shouts.frenzy, { x: 240, y: 30 }, YELLOW, 40);
      stage.say(lines.frenzy);
    }
    if (events.some(({ type }) => type === "thrown")) stage.play(WHOOSH);
    for (const event of events) {
      const toss = tosses.find(({ landsAt, toX }) => landsAt === tick && toX === event.x);
      if (!toss || event.type === "thrown" || event.type === "dodged") continue;
      const { produce, points } = toss;
      this.#run = event.type === "caught" ? this.#run + 1 : 0;
      if (event.type === "dropped") {
        stage.play(PLOP);
        continue;
      }
      this.#stopped.push(toss);
      stage.play(points > 0 ? chime(this.#run - 1) : SQUELCH);
      stage.burst(points > 0 ? SPARKS : GUNK, event);
      if (points < 0) stage.shout(shouts.splattered, { x: event.x, y: crateY - 40 }, PINK, 38);
      if (points < 0 || produce === "watermelon") stage.shake();
      if (produce === "watermelon") stage.play(THUD);
      if (produce in lines) stage.say(lines[produce as keyof typeof lines]);
    }
  }

  paint({ state, tick, smooth }: Moment<MarketState>): void {
    const stage = this.#stage;
    const current = state.tosses.filter(
      (toss) => tick > toss.landsAt - flight && tick < toss.landsAt + STAIN_LASTS && !this.#stopped.includes(toss),
    );
    stage.scenery(STREET(stage.isNight));
    for (const [index, x] of stalls.entries()) {
      const thrown = current.find(({ fromX, landsAt }) => fromX === x && tick < landsAt - flight + THROW);
      const hop = thrown ? 12 * bounce((tick - thrown.landsAt + flight) / THROW, 1) : 0;
      stage.sprite(SELLERS[index]?.[thrown ? 1 : 0] ?? [], { x: -84, y: -10, width: 168, height: 180 }, x, -hop);
    }
    stage.sprite(COUNTERS, { x: LEFT, y: COUNTER - 10, width: RIGHT - LEFT, height: 76 });
    for (const { landsAt, toX, points } of current) {
      if (tick < landsAt + FALL)
        stage.draw(
          points > 0 ? MARKERS.fresh : MARKERS.rotten,
          toX,
          GROUND,
          mix(0.3, 1.2, shareOf(tick, landsAt - flight, landsAt)),
        );
      else if (points < 0)
        stage.draw(STAIN, toX, GROUND, 1.2 - shareOf(tick, landsAt + STAIN_LASTS - 30, landsAt + STAIN_LASTS));
    }
    this.#paintHim(
      state,
      smooth(({ x }) => x),
      tick,
    );
    for (const toss of current) paintToss(stage, toss, tick);
  }

  #paintHim({ speed, dazed }: MarketState, x: number, tick: number): void {
    const stage = this.#stage;
    const last = this.#stopped[this.#stopped.length - 1];
    const squash = last ? 0.07 * Math.abs(last.points) * (1 - shareOf(tick, last.landsAt, last.landsAt + SQUASH)) : 0;
    const pace = Math.min(1, Math.abs(speed) / 4);
    const stride = 26 * pace * swing(tick / 60, 5);
    const face: Pose =
      dazed > 0
        ? { eyes: "dizzy", mouth: "tongue", flush: QUEASY, wears: SPLAT, signs: orbit(twinkle, stage.idleSeconds, 0.4) }
        : squash > 0
          ? { eyes: "happy", mouth: "grin" }
          : { lookY: -1, lookX: speed / 7, mouth: "open" };
    const legs = { leftFoot: Math.max(0, stride), rightFoot: Math.max(0, -stride) };
    // The taller he is, the smaller he is drawn, so that the crate sits on his head at any age.
    const size = (SIZE * (64 + 122)) / (stage.build.height + 122) + 0.16;
    stage.rabbit(
      { ...face, ...legs, ...ears(1.3, 0.25), ...hands(-56, -76), bareheaded: true, squash, lean: speed / 60 },
      x - speed * 1.2,
      GROUND,
      size,
    );
    const load = this.#stopped
      .filter(({ points }) => points > 0)
      .slice(-SHOWN_IN_CRATE)
      .map(({ produce, landsAt }) => put(PRODUCE[produce], (landsAt % 53) - 26, -6 - (landsAt % 7), 0.7, landsAt));
    stage.draw([...load, ...CRATE], x, crateY + 8 + 90 * squash, 1, speed / 70);
  }
}

function paintToss(stage: Stage, { produce, points, fromX, toX, landsAt }: Toss, tick: number): void {
  const share = shareOf(tick, landsAt - flight, landsAt);
  const fallen = shareOf(tick, landsAt, landsAt + FALL);
  const rolled = shareOf(tick, landsAt + FALL, landsAt + 2.5 * FALL);
  if (rolled === 1 || (rolled > 0 && points < 0)) return;
  // It gets across early, and then drops, so that where it will land can be read in good time.
  const x = mix(fromX, toX, 1 - (1 - share) ** 2.2) + 50 * rolled * Math.sign(toX - fromX);
  const y =
    mix(COUNTER - 40, crateY - 8, share) -
    4 * LOB * share * (1 - share) +
    (GROUND - crateY) * fallen -
    26 * bounce(rolled, 1);
  const [size, turn] = [mix(0.6, 1, Math.min(1, 3 * share)) * (1 - rolled ** 3), (tick - landsAt) / 14];
  if (points < 0) stage.draw(STINK, x, y, 0.9 * size, -turn / 3);
  else stage.draw([flat(points > 1 ? YELLOW : `${WHITE}e0`, oval(0, 0, points > 1 ? 40 : 31))], x, y, size);
  stage.draw(PRODUCE[produce], x, y, size, points < 0 ? 0.4 * Math.sin(turn) : turn);
}
