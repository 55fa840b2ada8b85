// The recurring characters, whole and moving. They face left, at a rabbit's scale: up to 125 each way and 255 tall.
import type { Tone } from "@core/shell/speaker";
import { type Drawing, flat, oval, put, tube } from "../art/drawing.ts";
import { entryOf } from "../art/entry.ts";
import { INK } from "../art/palette.ts";
import { propDrawing } from "../art/props.ts";
import { drop, sparkle, vein } from "../art/signs.ts";
import { bounce, swing } from "../rabbit/pose.ts";
import { type Expression, FACES, type Face } from "./faces.ts";
import type { Figure } from "./figure.ts";
import { capybara, cat, fox, pig, stranger, tortoise } from "./figures/beasts.ts";
import { goose, hen, owl, vulture } from "./figures/birds.ts";

export const FIGURES: Partial<Record<string, Figure>> = { hen, fox, capybara, owl, pig, goose, tortoise, cat, vulture };

const BLINK = { every: 3.7, seconds: 0.13 };
const SYLLABLES_A_SECOND = 4.5;
const SLEEVE_WIDTH = 10;
/** From the back of a head to the middle of the sign of its feeling. */
const SIGN_GAP = 18;
const SHADOW: Drawing = [flat(`${INK}30`, oval(0, 0, 62, 9))];

/** An arm, from the shoulder: the pull of its elbow, and then its hand. */
type Reach = readonly [number, number, number, number];
const OFFERING: Reach = [-14, 30, -36, 18];
const HANGING: Reach = [18, 14, 14, 40];
/** The free arm waves, is planted on the hip, strokes the chin or clutches the head. `stir` is how far it swings. */
const GESTURES: Record<Face, { reach: Reach; stir: number }> = {
  glad: { reach: [30, 4, 34, -26], stir: 0.25 },
  cross: { reach: [46, 20, 6, 38], stir: 0.02 },
  sly: { reach: [22, 34, -14, -4], stir: 0.08 },
  worried: { reach: [38, -8, 12, -38], stir: 0.05 },
};

const parts = new Map<Figure, Map<string, Drawing>>();

/** A path is parsed once for each part, so a part that is drawn every frame is made only once. */
function kept(figure: Figure, key: string, make: () => Drawing): Drawing {
  const own = parts.get(figure) ?? new Map<string, Drawing>();
  const part = own.get(key) ?? make();
  parts.set(figure, own.set(key, part));
  return part;
}

function headOf(figure: Figure, expression: Expression): Drawing {
  return kept(figure, Object.values(expression).join(), () => figure.head(expression));
}

function arm(figure: Figure, reach: Reach, held: Drawing = []): Drawing {
  const [, , x, y] = reach;
  const sleeve = kept(figure, reach.join(), () => [tube(figure.sleeve, `M0 0Q${reach.join(" ")}`, SLEEVE_WIDTH)]);
  return [...sleeve, put(held, x, y), put(figure.hand, x, y)];
}

function sign(face: Face, t: number): Drawing {
  if (face === "cross") return [put(vein, 0, 0, 0.5 + 0.08 * swing(t, 2))];
  if (face === "worried") return [put(drop, 0, 14 * ((t * 0.7) % 1), 0.38)];
  return face === "sly" ? [put(sparkle, 4, 6, 0.5 * bounce(t + 0.8, 0.4))] : [];
}

const figureOf = (id: string): Figure => entryOf(FIGURES, id) ?? stranger;
const faceOf = (face: string): Face => FACES.find((known) => known === face) ?? "glad";

/** A figure at `t` seconds, with the origin between its feet. `held` is drawn from the hand. */
export function posed(figure: Figure, face: Face, held: Drawing, t: number, talking = false): Drawing {
  const { legs, tail, body, headAt, shoulder, isUnmoved } = figure;
  const { lean = 0, tilt = 0, wag = 0, headX = 0, headY = 0 } = figure.idle(t);
  const speaking = talking && swing(t, SYLLABLES_A_SECOND) > 0;
  const blinking = t % BLINK.every > BLINK.every - BLINK.seconds;
  const { reach, stir } = isUnmoved ? { reach: HANGING, stir: 0 } : GESTURES[face];
  const [x, y] = [headAt.x + headX, headAt.y + headY - (speaking ? 1.5 : 0)];
  return [
    ...SHADOW,
    ...legs,
    put(
      [
        ...(tail ? [put(tail.drawing, tail.x, tail.y, 1, wag)] : []),
        ...body,
        put(headOf(figure, { face, speaking, blinking }), x, y, 1, tilt),
        put(arm(figure, reach), shoulder.x, shoulder.y, 1, stir * swing(t, 1.6)),
        put(arm(figure, OFFERING, held), -shoulder.x, shoulder.y, 1, 0.04 * swing(t, 0.5)),
        put(sign(face, t), x + (headAt.back ?? headAt.reach) + SIGN_GAP, y - 0.6 * headAt.reach),
      ],
      0,
      0,
      1,
      lean,
    ),
  ];
}

/** With no `prop` they hold the tool of their trade. An unknown `id` is a stranger, and an unknown `face` is glad. */
export function character(
  id: string,
  face: string,
  prop: string | undefined,
  seconds: number,
  talking = false,
): Drawing {
  const figure = figureOf(id);
  return posed(figure, faceOf(face), prop ? [put(propDrawing(prop), -10, -26, 1.1)] : figure.tool, seconds, talking);
}

/** The head alone, at the size of any other icon. */
export function characterIcon(id: string, face = "glad"): Drawing {
  const figure = figureOf(id);
  const head = headOf(figure, { face: faceOf(face), speaking: false, blinking: false });
  return [put(head, 0, 6, 31 / figure.headAt.reach)];
}

/** A second or so of their voice, for `Speaker.play`. */
export function voiceOf(id: string): readonly Tone[] {
  return figureOf(id).voice;
}
