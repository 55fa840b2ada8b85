import { type Appearance, appearance, createIdle, FLOOR, type Idle, type Spot, type State, stepIdle } from "@core/pet";
import type { Context } from "@core/shell/brush";
import { mix, prefersCalm, shareOf } from "@core/shell/motion";
import { paint, put } from "../art/drawing.ts";
import { sparkle, waft } from "../art/signs.ts";
import { buildOf } from "../lives/wardrobe.ts";
import { Cels } from "../rabbit/cels.ts";
import { DOINGS } from "../rabbit/doings/doings.ts";
import { OUTFITS } from "../rabbit/doings/outfits.ts";
import { grime, redNose } from "../rabbit/features.ts";
import { breathing, MOODS } from "../rabbit/moods.ts";
import { AT_REST, bounce, type Joints, type Pose, type Stance, stream, swing } from "../rabbit/pose.ts";
import { hopping, type Reaction } from "../rabbit/reactions.ts";
import { headOf, paintRabbit } from "../rabbit/rig.ts";
import { buzzing } from "./flies.ts";
import { doorway, onScreen, type Point, sizeAt } from "./room.ts";
import { currentStage } from "./stage.ts";

const ERRAND = { seconds: 1.5, hops: 3 };
const BLINK_MS = 120;
const TWITCH_MS = 420;
const JOLT_SECONDS = 0.3;
/** How quickly his joints and his place catch up with where they should be, in shares of the gap a second. */
const STIFFNESS = 24;
/** The broom is beside him, so he stands a little to the left of what he sweeps. */
const BROOM_REACH = 76;
/** With reduced motion, an animation is held at this telling moment. */
const STILL_AT = 1.1;
const JOINTS = Object.keys(AT_REST) as (keyof Joints)[];

/** A stay at a piece of furniture. He hops to `spot`, and settles at `point`, which may be off his own floor. */
export interface Visit {
  readonly spot: Spot;
  readonly point: Point;
  /** How he looks so many seconds after he got there, given how he would look anywhere else. */
  pose(seconds: number, usual: Pose): Pose;
}

/** Pingo on the stage: where he is and how he stands, from his life, his idle fidgeting and what has just come over him. */
export class Actor {
  /** His feet and his head, in the picture. */
  feet: Point = onScreen(FLOOR.rug);
  head: Point = this.feet;
  /** He keeps to the rug, where no tray can hide him. */
  isCalledOver = false;
  visit?: Visit;
  readonly #cels = new Cels();
  #arrivedAt = 0;
  #state: State;
  #looks: Appearance;
  #idle: Idle;
  #stance: Stance = AT_REST;
  #now = 0;
  #posedAt = 0;
  #joltedAt = -1;
  #reaction?: Reaction & { at: number };
  #errand?: { action: string; leaving: boolean; from: Point; at: number };

  constructor(state: State, seed: number) {
    this.#state = state;
    this.#looks = appearance(state);
    this.#idle = createIdle(seed);
  }

  get isOut(): boolean {
    return this.#state.conditions.includes("away") && !this.#errand;
  }

  /** The id of his mood, or of what he is doing. */
  get poseId(): string {
    return this.#looks.pose;
  }

  /** How far the door is open. */
  get door(): number {
    const share = this.#errand ? (this.#now - this.#errand.at) / ERRAND.seconds : 0;
    return Math.min(shareOf(share, 0, 0.15), shareOf(share, 1, 0.85));
  }

  follow(state: State): void {
    const [before, wasAway] = [this.#state.activity, this.#state.conditions.includes("away")];
    this.#state = state;
    if (state.events.length === 0) return;
    const looks = appearance(state);
    if (looks.pose !== this.#looks.pose) this.#posedAt = this.#now;
    this.#looks = looks;
    if (state.events.some(({ type }) => type === "started" || type === "ended"))
      [this.#errand, this.#reaction] = [undefined, undefined];
    const leaving = state.conditions.includes("away");
    const action = (leaving ? state.activity : before)?.action;
    if (action && leaving !== wasAway && state.status === "playing")
      this.#errand = { action, leaving, from: this.feet, at: this.#now };
  }

  /** `overrides` is whether it is strong enough to stop what he is doing, or another reaction, for a moment. Returns whether he did. */
  react(reaction: Reaction, overrides = false): boolean {
    const isFree = !this.#state.activity && !this.#reaction;
    if (!(isFree || overrides) || this.#isDown) return false;
    this.#reaction = { ...reaction, at: this.#now };
    return true;
  }

  jolt(): void {
    this.#joltedAt = this.#now;
  }

  /** `time` is his own, with its fraction of a second. */
  move(elapsedMs: number, time: number): void {
    this.#now += elapsedMs / 1000;
    if (this.#reaction && this.#now > this.#reaction.at + this.#reaction.seconds) this.#reaction = undefined;
    if (this.#errand && this.#now > this.#errand.at + ERRAND.seconds) this.#errand = undefined;
    const isNeeded = this.#state.activity || this.#isDown || this.#errand || this.isCalledOver;
    this.#idle = stepIdle(this.#idle, {
      ms: elapsedMs,
      stayAt: this.visit?.spot ?? (isNeeded ? FLOOR.rug : this.#reaction && this.#idle.spot),
    });
    if (!this.visit || this.#idle.trip) this.#arrivedAt = this.#now;

    const catchUp = 1 - Math.exp((-STIFFNESS * elapsedMs) / 1000);
    const place = this.#place(time);
    this.feet = { x: mix(this.feet.x, place.x, catchUp), y: mix(this.feet.y, place.y, catchUp) };
    const stance: Stance = { ...AT_REST, ...this.#pose() };
    this.#fidget(stance);
    this.#mark(stance);
    for (const joint of JOINTS)
      stance[joint] = mix(this.#stance[joint], stance[joint], joint === "lids" ? Math.sqrt(catchUp) : catchUp);
    this.#stance = stance;
    this.#cels.pass(elapsedMs);
    const [head, size] = [headOf(buildOf(this.#state), stance), sizeAt(this.feet.y)];
    this.head = { x: this.feet.x + head.x * size, y: this.feet.y + head.y * size };
  }

  paint(context: Context, seconds: number): void {
    const { overlays } = this.#looks;
    const build = buildOf(this.#state);
    const size = sizeAt(this.feet.y);
    context.save();
    context.transform(size, 0, 0, size, this.feet.x, this.feet.y);
    context.globalAlpha = shareOf(this.feet.y, doorway().y + 1, doorway().y + 12);
    paintRabbit(context, build, this.#stance, this.#cels.paint);
    context.restore();
    const { x, y } = this.head;
    if (overlays.includes("stink"))
      paint(
        context,
        [-1, 1].flatMap((side) => stream(waft, seconds + side, [x + side * 70, y + 60, side * 12, -110], 0.9, 0.35)),
      );
    if (overlays.includes("sparkle"))
      paint(
        context,
        [-1, 1].map((side) =>
          put(sparkle, x + side * 64, y + 20 + side * 34, 0.55 * Math.max(0, swing(seconds + side * 0.4 + 2, 0.5))),
        ),
      );
  }

  flies(seconds: number): Point[] {
    const { overlays } = this.#looks;
    const count = this.isOut || !overlays.includes("flies") ? 0 : overlays.includes("stink") ? 7 : 4;
    return Array.from({ length: count }, (_, index) =>
      buzzing(this.head, -40 + 14 * index, 74, seconds * 0.6 + index * 2.1),
    );
  }

  get #isDown(): boolean {
    const { status, conditions } = this.#state;
    return status !== "playing" || conditions.includes("asleep") || conditions.includes("coma");
  }

  #place(time: number): Point {
    const {
      activity,
      dirt: [next],
    } = this.#state;
    if (this.#errand) {
      const { leaving, from, at } = this.#errand;
      return between(
        leaving ? from : doorway(),
        leaving ? doorway() : onScreen(FLOOR.rug),
        shareOf(this.#now - at, 0, 0.85 * ERRAND.seconds),
      );
    }
    if (this.isOut) return doorway();
    if (this.visit && !this.#idle.trip) return this.visit.point;
    if (!activity?.leg || !next) return onScreen(this.#idle.spot);
    const { from, startedAt, endsAt } = activity.leg;
    const { x, y } = between(onScreen(from), onScreen(next), shareOf(time, startedAt, mix(startedAt, endsAt, 0.7)));
    return { x: Math.max(x - BROOM_REACH, currentStage().x + BROOM_REACH / 2), y };
  }

  #pose(): Pose {
    const since = (start: number): number => (prefersCalm() ? STILL_AT : this.#now - start);
    if (this.#errand) {
      const { action, leaving, at } = this.#errand;
      return {
        ...hopping(((ERRAND.hops * (this.#now - at)) / ERRAND.seconds) % 1, leaving ? 1 : -1),
        ...OUTFITS[action],
      };
    }
    if (this.#reaction)
      return this.#reaction.animation(prefersCalm() ? this.#reaction.seconds / 2 : this.#now - this.#reaction.at);
    const { pose: id } = this.#looks;
    const pose = ((this.#state.activity ? DOINGS : MOODS)[id] ?? breathing)(since(this.#posedAt));
    const { trip, time } = this.#idle;
    if (this.visit && !trip) return this.visit.pose(since(this.#arrivedAt), pose);
    if (!trip || this.#isDown) return pose;
    // Furniture and company wait until he has landed.
    const share = ((trip.hops * (time - trip.startedAt)) / (trip.endsAt - trip.startedAt)) % 1;
    return {
      ...pose,
      ...hopping(share, Math.sign(trip.to.x - trip.from.x)),
      behind: [],
      before: [],
      company: [],
      neckAt: undefined,
    };
  }

  /** Drink and dirt show on his face whatever he is doing. */
  #mark(stance: Stance): void {
    if (stance.turnedAway) return;
    const { overlays } = this.#looks;
    const marks = [...(overlays.includes("flies") ? grime : []), ...(overlays.includes("red-nose") ? redNose : [])];
    Object.assign(stance, { wears: [...marks, ...(stance.wears ?? [])] });
  }

  #fidget(stance: Stance): void {
    const { blink, time } = this.#idle;
    const sinceBlink = blink && !this.#isDown ? time - blink.at : Number.POSITIVE_INFINITY;
    if (sinceBlink < BLINK_MS) Object.assign(stance, { eyes: stance.eyes ?? "shut", lids: 0.9 });
    if (sinceBlink < TWITCH_MS)
      stance[blink?.ear === "left" ? "leftFlop" : "rightFlop"] += 0.9 * bounce(sinceBlink / TWITCH_MS, 2);
    const jolt = bounce(shareOf(this.#now, this.#joltedAt, this.#joltedAt + JOLT_SECONDS), 1);
    stance.y -= 22 * jolt;
    stance.squash -= 0.14 * jolt;
  }
}

function between(from: Point, to: Point, share: number): Point {
  return { x: mix(from.x, to.x, share), y: mix(from.y, to.y, share) };
}
