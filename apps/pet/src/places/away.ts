import type { State } from "@core/pet";
import { Layer, type Surface } from "@core/shell/layer";
import { mix, prefersCalm } from "@core/shell/motion";
import { box, clipBelow, type Drawing, inked, paint, put, ready } from "../art/drawing.ts";
import { LINE, RED } from "../art/palette.ts";
import { character } from "../cast/characters.ts";
import { buildOf } from "../lives/wardrobe.ts";
import { AT_REST, bounce, ears, type Joints, type Pose, type Stance, swing } from "../rabbit/pose.ts";
import { paintRabbit } from "../rabbit/rig.ts";
import { sweat } from "./acting.ts";
import { copyFalling } from "./falling.ts";
import { loadPlace } from "./load.ts";
import { type Ambience, type Area, isWet, type Place, timeOfDay } from "./place.ts";
import { scatter } from "./shapes.ts";
import { loadVisits } from "./visits/load.ts";
import type { Visit, Visits } from "./visits/visit.ts";
import { placeOf } from "./whereabouts.ts";

/** Where he stands, in the coordinates of the stage. */
const ORIGIN = { x: 240, y: 372 };
/** Seconds. The first few turns are brisk, since at story pace they are all that there is time for. */
const TURN = { brisk: 4.2, briskCount: 3, leisurely: 11 };
/** Someone strolls through this often, in seconds, at this many logical pixels a second. */
const PASSER = { every: 45, speed: 60, from: 460 };
/** How quickly his joints catch up with a new turn, in shares of the gap a second. */
const STIFFNESS = 20;
/** With reduced motion, a turn is held at this telling moment. */
const STILL_AT = 1.1;
const JOINTS = Object.keys(AT_REST) as (keyof Joints)[];
const SCARF: Drawing = [inked(RED, box(10, 4, 16, 36)), inked(RED, box(-36, 0, 72, 15, 7))];

/** The whole picture while he is out: the place, whoever is there, and him. */
export class Away {
  readonly #place: Place;
  readonly #visits: Visits;
  readonly #visit: Visit;
  /** Differs from one outing to the next, so that each opens with another turn. */
  readonly #first: number;
  #backdrop?: { readonly key: string; readonly layer: Layer };
  #stance?: Stance;
  #now = 0;
  #turn = { count: 0, at: 0 };

  static async load(state: State, action: string, startedAt: number): Promise<Away> {
    const id = placeOf(state, action);
    const [place, visits] = await Promise.all([loadPlace(id), loadVisits(id)]);
    return new Away(place, visits, action, startedAt);
  }

  private constructor(place: Place, visits: Visits, action: string, startedAt: number) {
    this.#place = place;
    this.#visits = visits;
    this.#visit = new Map(Object.entries(visits.actions)).get(action) ?? visits.usual;
    this.#first = Math.floor(scatter(startedAt) * this.#visit.length);
  }

  /** He moves on to his next turn. */
  nudge(): void {
    this.#turn = { count: this.#turn.count + 1, at: this.#now };
  }

  paint(surface: Surface, stage: Area, state: State, secondOfDay: number, elapsedMs: number): void {
    this.#now += elapsedMs / 1000;
    if (this.#now > this.#turn.at + (this.#turn.count < TURN.briskCount ? TURN.brisk : TURN.leisurely)) this.nudge();
    const [{ context }, place] = [surface, this.#place];
    const ambience = { time: timeOfDay(secondOfDay / 3600), weather: state.weather };
    const view = { ...stage, x: stage.x - ORIGIN.x, y: stage.y - ORIGIN.y };
    const seconds = prefersCalm() ? STILL_AT : this.#now;
    context.save();
    context.translate(ORIGIN.x, ORIGIN.y);
    this.#backdropOf(ambience, view).copy(surface);
    for (const opening of place.openings ?? []) copyFalling(surface, ambience, opening, seconds);
    paint(context, place.motion(ambience, seconds));
    paintHost(context, this.#visits, seconds);
    paint(context, this.#passer(seconds));
    paintRabbit(context, buildOf(state), this.#stanceIn(ambience, elapsedMs));
    if (!place.openings) copyFalling(surface, ambience, view, seconds);
    context.restore();
  }

  #backdropOf(ambience: Ambience, view: Area): Layer {
    const key = [ambience.time, ambience.weather, view.width].join();
    if (this.#backdrop?.key !== key)
      this.#backdrop = {
        key,
        layer: new Layer({ ...view, opaque: true }, (own) => paint(ready(own), this.#place.scenery(ambience))),
      };
    return this.#backdrop.layer;
  }

  #passer(seconds: number): Drawing {
    const { passers } = this.#visits;
    const id = passers[(this.#first + Math.floor(seconds / PASSER.every)) % passers.length];
    const x = PASSER.from - PASSER.speed * (seconds % PASSER.every);
    if (!id || x < -PASSER.from) return [];
    return [
      put(character(id, "glad", undefined, seconds), x, -52 - 4 * bounce(seconds, 3), 0.55, 0.04 * swing(seconds, 1.5)),
    ];
  }

  #stanceIn(ambience: Ambience, elapsedMs: number): Stance {
    const animation = this.#visit[(this.#first + this.#turn.count) % this.#visit.length];
    const pose = animation?.(prefersCalm() ? STILL_AT : this.#now - this.#turn.at);
    const stance: Stance = { ...AT_REST, ...weathered(ambience, !this.#place.openings), ...pose };
    const catchUp = 1 - Math.exp((-STIFFNESS * elapsedMs) / 1000);
    // Where he is stays exact, or he would slide off whatever he is riding.
    for (const joint of JOINTS)
      if (joint !== "x" && joint !== "y") stance[joint] = mix((this.#stance ?? stance)[joint], stance[joint], catchUp);
    this.#stance = stance;
    return stance;
  }
}

function weathered(ambience: Ambience, isOutdoors: boolean): Pose {
  if (ambience.weather === "snow") return { carries: SCARF };
  if (ambience.weather === "heat") return { signs: sweat };
  return isWet(ambience) && isOutdoors ? ears(0.8, 1.4) : {};
}

function paintHost(context: Surface["context"], { host }: Visits, seconds: number): void {
  if (!host) return;
  context.save();
  clipBelow(context, host.hiddenBelow - LINE / 2);
  paint(context, [host.draw(seconds)]);
  context.restore();
}
