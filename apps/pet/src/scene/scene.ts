import { type GameEvent, type State, WAKING } from "@core/pet";
import { mix, prefersCalm, shareOf } from "@core/shell/motion";
import { type Burst, Particles } from "@core/shell/particles";
import { randomSeed } from "@core/shell/seed";
import { Viewport } from "@core/shell/viewport";
import { actionIcon } from "../art/icons.ts";
import { BLUE, FUR, GREEN, RED, WHITE, YELLOW } from "../art/palette.ts";
import { roleOf } from "../lives/wardrobe.ts";
import { REACTIONS } from "../rabbit/reactions.ts";
import type { Voice } from "../words/voice.ts";
import { Actor } from "./actor.ts";
import { Caller } from "./caller.ts";
import { decorOf } from "./decor.ts";
import { paintFlies } from "./flies.ts";
import { Floor } from "./floor.ts";
import type { Furniture } from "./furniture.ts";
import { Lettering } from "./lettering.ts";
import { beginFrame, doorway, onScreen, type Point, ROOM } from "./room.ts";
import { Trip } from "./trip.ts";
import { paintShade, Walls } from "./walls.ts";

const DUST: Burst = {
  count: 7,
  colours: [WHITE, FUR],
  shape: "dot",
  size: 9,
  speed: 90,
  spread: 3.4,
  gravity: 60,
  lifeMs: 450,
};
const CONFETTI: Burst = {
  count: 28,
  colours: [YELLOW, RED, BLUE, GREEN],
  shape: "star",
  size: 11,
  speed: 330,
  spread: 3,
  gravity: 420,
  lifeMs: 1300,
};
/** How dark the walls are in the evening, and at night. He keeps his own colours until the light goes out. */
const DARKNESS = { evening: 0.2, night: 0.42 };
/** How near his head a tap has to land to tickle him. */
const TICKLISH = 110;
/** How near a piece of dirt it has to land to mean that. */
const DIRT_REACH = 26;
/** A gain in mood that he shows for a moment, whatever else is wrong. */
const CHEERING = 10;

const BODILY = { burped: "burping", farted: "straining", vomited: "vomiting", "asked-for-water": "begging" } as const;

/** The canvas: the room and everything in it. */
export class Scene {
  readonly #viewport: Viewport;
  readonly #walls = new Walls();
  readonly #floor = new Floor();
  readonly #lettering = new Lettering();
  readonly #particles = new Particles();
  readonly #cannotShow: () => void;
  #trip: Trip;
  readonly #furniture: Furniture;
  #state: State;
  #actor: Actor;
  #caller: Caller;
  #now = 0;
  #darkness = 0;
  #hasGrown = false;

  /** `cannotShow` is called if a place cannot be downloaded. */
  constructor(canvas: HTMLCanvasElement, state: State, furniture: Furniture, cannotShow: () => void) {
    this.#cannotShow = cannotShow;
    this.#trip = new Trip(cannotShow);
    this.#furniture = furniture;
    this.#viewport = new Viewport(canvas, ROOM.width);
    this.#state = state;
    this.#actor = new Actor(state, randomSeed());
    this.#caller = new Caller(state);
  }

  /** Shows a state that does not follow from the last one. */
  cutTo(state: State): void {
    this.#trip = new Trip(this.#cannotShow);
    this.#trip.follow(state);
    this.#state = state;
    this.#actor = new Actor(state, randomSeed());
    this.#caller = new Caller(state);
  }

  stepTo(state: State, voice: Voice): void {
    this.#state = state;
    this.#actor.follow(state);
    this.#caller.follow(state);
    this.#trip.follow(state);
    for (const event of state.events) this.#react(event, voice);
  }

  /** While the player chooses what he is to do, he comes to the middle of the room. */
  callOver(isCalled: boolean): void {
    this.#actor.isCalledOver = isCalled;
  }

  hasDirtAt({ x, y }: Point): boolean {
    if (this.#trip.hidesRoom) return false;
    return this.#state.dirt.map(onScreen).some((spot) => Math.hypot(spot.x - x, spot.y - 8 - y) < DIRT_REACH);
  }

  hasCallerAt(point: Point): boolean {
    return !this.#trip.hidesRoom && this.#caller.isAt(point);
  }

  /** Returns whether he felt it. With no point, as from a keyboard, it cannot miss. */
  tickle(point?: Point): boolean {
    if (this.#trip.hidesRoom) {
      this.#trip.nudge();
      return true;
    }
    const { head } = this.#actor;
    if (point && Math.hypot(point.x - head.x, point.y - head.y - 20) > TICKLISH) return false;
    return this.#actor.react(REACTIONS.tickled);
  }

  /** `time` is his own, with its fraction of a second. The window and the wall clock go by `secondOfDay`. */
  paint(elapsedMs: number, time: number, secondOfDay: number): void {
    const [viewport, actor, { dirt, weather, activity }] = [this.#viewport, this.#actor, this.#state];
    this.#now += elapsedMs / 1000;
    const [now, seconds] = [this.#now, prefersCalm() ? 1 : this.#now];
    this.#furniture.direct(this.#state, actor, elapsedMs);
    actor.move(elapsedMs, time);
    this.#caller.move(elapsedMs);

    this.#dim(elapsedMs, secondOfDay);
    const context = beginFrame(viewport);
    this.#trip.move(elapsedMs, actor.isOut && !this.#furniture.isBeingArranged);
    if (this.#trip.hidesRoom) {
      this.#trip.paint(viewport, this.#state, secondOfDay, elapsedMs);
      return;
    }
    const note = actor.isOut && activity ? actionIcon(activity.action) : undefined;
    const decor = decorOf(roleOf(this.#state));
    this.#walls.paint(
      viewport,
      { decor, weather, secondOfDay, darkness: this.#darkness, door: Math.max(actor.door, this.#caller.door), note },
      seconds,
    );
    this.#floor.follow(dirt, now);
    this.#furniture.paint(viewport, actor, {
      dirt: this.#floor.landed,
      paintDirt: (fromY, toY): void => this.#floor.paint(viewport, now, fromY, toY),
      paintCaller: (): void => this.#caller.paint(context, seconds),
      paintHim: (): void => {
        if (!actor.isOut) actor.paint(context, seconds);
      },
    });
    this.#floor.flies.paint(viewport, seconds);
    paintFlies(viewport, actor.flies(seconds), seconds);
    paintShade(context, this.#darkness - DARKNESS.evening);
    this.#particles.paint(context, elapsedMs);
    this.#lettering.paint(viewport, now);
    this.#trip.paint(viewport, this.#state, secondOfDay, elapsedMs);
  }

  #react(event: GameEvent, { words: { noises }, labels }: Voice): void {
    const actor = this.#actor;
    const { head, feet } = actor;
    // An incident's changes are in its caption.
    if ("changes" in event && event.type !== "incident") this.#lettering.count(event.changes, head, this.#now);
    switch (event.type) {
      case "burped":
      case "farted":
      case "vomited":
      case "asked-for-water":
        actor.react(REACTIONS[BODILY[event.type]], event.type === "vomited");
        this.#lettering.noise(noises[event.type], head, this.#now);
        break;
      case "hiccuped":
        actor.jolt();
        this.#lettering.noise(noises.hiccuped, head, this.#now);
        break;
      case "dilemma-opened":
        this.#lettering.knock(labels.caller.knock, doorway(), this.#now);
        break;
      case "paid":
        this.#lettering.pay(event.money, head, this.#now);
        break;
      case "dirtied":
        this.#floor.launch(event.dirt, event.dirt.kind === "vomit" ? { x: feet.x + 80, y: feet.y } : feet, this.#now);
        break;
      case "swept":
        this.#particles.emit(DUST, onScreen(event.dirt).x, onScreen(event.dirt).y);
        break;
      case "started":
        this.#lettering.clear();
        break;
      case "finished":
        if ((event.changes.mood ?? 0) >= CHEERING) actor.react(REACTIONS.pleased);
        break;
      case "refused":
        actor.react(REACTIONS.refusing);
        break;
      case "woke":
        actor.react(REACTIONS.stretching);
        break;
      case "grew":
        this.#hasGrown = true;
        break;
    }
    // He grows at midnight, but the fuss waits until he is up.
    if (this.#hasGrown && event.type === "woke") {
      this.#hasGrown = false;
      actor.react(REACTIONS.growing, true);
      this.#particles.emit(CONFETTI, head.x, head.y);
    }
  }

  #dim(elapsedMs: number, secondOfDay: number): void {
    const isNight = this.#state.conditions.includes("asleep");
    const dusk = secondOfDay < WAKING ? 1 : shareOf(secondOfDay / 3600, 17.5, 20);
    this.#darkness = mix(
      this.#darkness,
      isNight ? DARKNESS.night : DARKNESS.evening * dusk,
      Math.min(1, elapsedMs / 250),
    );
  }
}
