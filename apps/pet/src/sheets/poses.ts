import { AGES, type Age } from "@core/pet";
import { contactSheet } from "../contact-sheet.ts";
import { BUILDS } from "../rabbit/builds.ts";
import { DOINGS } from "../rabbit/doings/doings.ts";
import { OUTFITS } from "../rabbit/doings/outfits.ts";
import { MOODS } from "../rabbit/moods.ts";
import { type Animation, AT_REST, type Pose } from "../rabbit/pose.ts";
import { hopping, REACTIONS } from "../rabbit/reactions.ts";
import { paintRabbit } from "../rabbit/rig.ts";

const GRID = { columns: 6, width: 370, height: 320, x: 185, y: 298 };
/** A moment at which every animation is in full swing; those that differ have their own. */
const MOMENT = 1.1;
const MOMENTS: Partial<Record<string, number>> = {
  straining: 0.5,
  ball: 0.85,
  slipper: 0.33,
  whip: 0.33,
  drunk: 0.5,
  "very-drunk": 0.4,
};

/** Poses that he never takes when young, and so are not drawn young. */
const FOR_ADULTS = ["off to date"];

const ANIMATIONS: Partial<Record<string, Animation>> = {
  ...MOODS,
  ...DOINGS,
  ...Object.fromEntries(Object.entries(REACTIONS).map(([name, { animation }]) => [name, animation])),
  ...Object.fromEntries(
    Object.entries(OUTFITS).map(([name, outfit]) => [
      `off to ${name}`,
      (): Pose => ({ ...hopping(0.3, 1), ...outfit }),
    ]),
  ),
  hopping: () => hopping(0.4, 1),
};

/** Draws the poses, numbered but not named, at one age or at each in turn. Returns their names in order. */
export function drawSheet(only?: Age): string[] {
  // Sorted by their names spelt backward, so that a neighbour gives nothing away.
  const backward = (name: string): string => [...name].reverse().join("");
  const names = Object.keys(ANIMATIONS).sort((a, b) => backward(a).localeCompare(backward(b)));
  return contactSheet(
    GRID,
    names.map((name, index) => [
      name,
      (context): void => {
        const build = BUILDS[FOR_ADULTS.includes(name) ? "adult" : (only ?? AGES[index % AGES.length] ?? "baby")];
        paintRabbit(context, build, { ...AT_REST, ...ANIMATIONS[name]?.(MOMENTS[name] ?? MOMENT) });
      },
    ]),
  );
}
