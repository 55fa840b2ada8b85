// Eating and drinking.
import { type Drawing, flat, oval, put, tube } from "../../art/drawing.ts";
import { BROWN, RED } from "../../art/palette.ts";
import { baconSoup, bonbon, bottle, carrotSoup, milk, spoon, water } from "../../art/pantry.ts";
import { drop } from "../../art/signs.ts";
import { bubble, heart } from "../../art/things.ts";
import { blush, redNose } from "../features.ts";
import { type Animation, bounce, ears, hands, type Pose, stream, swing } from "../pose.ts";

const BONBON_BOX: Drawing = [put(heart, 0, 0, 1.1), flat(BROWN, oval(-12, -9, 6) + oval(12, -9, 6) + oval(0, 7, 6))];

function eating(dish: Drawing): Animation {
  return (t) => {
    const lift = bounce(t, 1.5);
    return {
      seated: true,
      squash: 0.03 * swing(t, 3),
      eyes: lift > 0.6 ? undefined : "happy",
      lookY: 0.5,
      mouth: lift > 0.6 ? "open" : "full",
      wears: blush,
      ...hands(-44, 24, 46 - 10 * lift, 22 - 26 * lift),
      inLeft: [put(dish, 0, -16, 1.15)],
      inRight: spoon,
    };
  };
}

/** The container is tipped so that its top meets his mouth. */

function drinking(container: Drawing, extra: (t: number) => Pose): Animation {
  return (t) => ({
    lean: -0.1,
    tilt: -0.3,
    squash: 0.035 * swing(t, 2.5),
    lookY: -0.6,
    lookX: 0.4,
    eyes: "shut",
    mouth: "open",
    ...ears(0.4, 0.8),
    ...hands(-42, 30, 44, -4),
    inRight: [put(container, -4, -16, 1.15, -1.62 - 0.06 * swing(t, 2.5))],
    ...extra(t),
  });
}

export const MEALS: Record<string, Animation> = {
  "carrot-soup": eating(carrotSoup),
  "bacon-soup": eating(baconSoup),
  milk: drinking(milk, () => ({ wears: blush })),
  water: (t) => ({
    squash: 0.03 * swing(t, 2.5),
    lookX: 0.5,
    eyes: "happy",
    mouth: "full",
    ...hands(-42, 30, 78, 22),
    inRight: [tube(RED, "M-6-30-18-46-68-34", 3), put(water, -4, -14, 1.1)],
    signs: stream(drop, t, [84, 6, 20, -40], 0.3, 1),
  }),
  cachaca: drinking(bottle, (t) => ({
    lean: -0.24,
    rightFoot: 16,
    wears: redNose,
    signs: stream(bubble, t, [-50, -20, -20, -50], 0.7),
  })),
  "liqueur-bonbon": (t) => ({
    lookX: 0.8,
    pupils: 7,
    mouth: bounce(t, 1.2) > 0.5 ? "open" : "tongue",
    wears: redNose,
    tilt: 0.08 * swing(t, 1.2),
    ...hands(-58, 22, 84 - 16 * bounce(t, 1.2), 4),
    inLeft: [put(BONBON_BOX, -8, -14)],
    inRight: [put(bonbon, -4, -20, 1.1, -0.2)],
  }),
};
