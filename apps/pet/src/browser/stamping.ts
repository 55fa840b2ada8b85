// Runs in a page. It paints poses with stamps and without, and compares the two pictures.
import { AGES } from "@core/pet";
import type { Context } from "@core/shell/brush";
import { contextOf } from "@core/shell/viewport";
import { paint, put, ready } from "../art/drawing.ts";
import { HAT_IDS } from "../art/hats.ts";
import { beginStamping } from "../art/stamps.ts";
import { character, FIGURES } from "../cast/characters.ts";
import { ADULTS } from "../lives/adults.ts";
import { TEENAGERS } from "../lives/teenagers.ts";
import { buildOf } from "../lives/wardrobe.ts";
import type { Build } from "../rabbit/builds.ts";
import { DOINGS } from "../rabbit/doings/doings.ts";
import { MOODS } from "../rabbit/moods.ts";
import { type Animation, AT_REST, type Pose } from "../rabbit/pose.ts";
import { paintRabbit } from "../rabbit/rig.ts";

const [WIDTH, HEIGHT, SCALE] = [520, 480, 1.6];
/** Enough for every part to get its stamp. */
const FRAMES = 8;
/** Of 255, in any one colour. */
const NOTICEABLE = 96;
/** The three colours of one pixel. */
const SPECK = 3;

const BUILDS = [
  ...AGES.map((age) => buildOf({ age })),
  ...Object.keys(ADULTS).map((destiny) => buildOf({ age: "adult", destiny })),
  ...Object.keys(TEENAGERS).map((teen) => buildOf({ age: "teenager", story: { teen } })),
  ...HAT_IDS.map((hat) => buildOf({ age: "child", story: { hat } })),
];

const HATTED = buildOf({ age: "child", story: { hat: HAT_IDS[0] } });

/** Each differs from rest in one way, so a stamp that overlooked that way would be used in its place. */
const CHANGES = [
  {},
  ...Object.entries(AT_REST).map(([joint, rest]) => ({
    [joint]: rest + (/^[xy]$|^(left|right)(X|Y|Foot)$|nod|pupils/.test(joint) ? 5 : 0.6),
  })),
  ...["seated", "turnedAway", "bareheaded"].map((flag) => ({ [flag]: true })),
  { eyes: "shut" },
  { mouth: "wail" },
  { flush: "red" },
  { neckAt: HATTED.height },
];

type Picture = (context: Context) => void;
type Named = [name: string, picture: Picture];

function rabbit(build: Build, pose: Pose): Picture {
  return (context) => paintRabbit(context, build, { ...AT_REST, ...pose });
}

function caller(id: string): Picture {
  return (context) => paint(context, [put(character(id, "sly", undefined, 1))]);
}

/** The pictures of a group share their stamps. */
const GROUPS: Record<string, Named[]> = {
  changes: CHANGES.map((change) => [JSON.stringify(change), rabbit(HATTED, change)]),
  costumes: BUILDS.map((build, index) => [String(index), rabbit(build, { lookX: 1, lookY: -1, lean: 0.2 })]),
  moods: posesOf(MOODS),
  doings: posesOf(DOINGS),
  callers: Object.keys(FIGURES).map((id) => [id, caller(id)]),
};

function posesOf(animations: Record<string, Animation>): Named[] {
  return Object.entries(animations).map(([id, pose], index) => [id, rabbit(BUILDS[index % AGES.length], pose(1.1))]);
}

/** It counts the shapes that are painted on it. */
function canvas(): Context & { shapes: number } {
  const element = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
  const context = Object.assign(contextOf(element, { willReadFrequently: true }), { shapes: 0 });
  for (const name of ["fill", "stroke"]) {
    const method = context[name];
    context[name] = (...shape): void => {
      context.shapes++;
      method.apply(context, shape);
    };
  }
  return context;
}

function frame(context: Context, picture: Picture): void {
  context.resetTransform();
  Object.assign(context, { fillStyle: "#888", shapes: 0 }).fillRect(0, 0, WIDTH, HEIGHT);
  ready(context).setTransform(SCALE, 0, 0, SCALE, WIDTH / 2 + 0.3, HEIGHT - 30.3);
  picture(context);
}

/** How many of one picture's colours are unlike any within a CSS pixel of the same place in the other. */
function strays(one: Uint8ClampedArray, other: Uint8ClampedArray): number {
  const steps = Array.from({ length: 2 * devicePixelRatio + 1 }, (_, step) => step - devicePixelRatio);
  const around = steps.flatMap((down) => steps.map((across) => 4 * (down * WIDTH + across)));
  let count = 0;
  for (let at = -around[0]; at < one.length + around[0]; at++) {
    if (Math.abs(one[at] - other[at]) < NOTICEABLE) continue;
    const near = around.map((step) => other[at + step]);
    if (one[at] < Math.min(...near) - NOTICEABLE || one[at] > Math.max(...near) + NOTICEABLE) count++;
  }
  return count;
}

/** The pictures that stamps have changed, and the shapes that were painted for all of them, with stamps and without. */
export function compare(group: string): { changed: string[]; shapes: Record<"stamped" | "plain", number> } {
  const contexts = [canvas(), canvas()];
  const [stamped, plain] = contexts;
  const result = { changed: [], shapes: { stamped: 0, plain: 0 } };
  for (const [name, picture] of GROUPS[group]) {
    for (let count = 0; count < FRAMES; count++) {
      beginStamping(stamped);
      frame(stamped, picture);
    }
    frame(plain, picture);
    const [one, other] = contexts.map((context) => context.getImageData(0, 0, WIDTH, HEIGHT).data);
    const count = strays(one, other) + strays(other, one);
    if (count > SPECK) result.changed.push(`${name}: ${count}`);
    result.shapes.stamped += stamped.shapes;
    result.shapes.plain += plain.shapes;
  }
  return result;
}

/** Shows him at size after size, for longer than there is room. Returns the pixels of all the stamps that were made. */
export function grow(sizes: number): number {
  const context = canvas();
  const stamps = new Set();
  context.drawImage = (image): void => void stamps.add(image);
  for (let count = 0; count < sizes * FRAMES; count++) {
    beginStamping(context);
    context.setTransform(2 + Math.floor(count / FRAMES) / 40, 0, 0, 2, -WIDTH, 0);
    rabbit(BUILDS[0], {})(context);
  }
  return [...stamps].reduce((pixels, { width, height }) => pixels + width * height, 0);
}
