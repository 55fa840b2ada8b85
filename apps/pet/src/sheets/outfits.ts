import { HAT_IDS } from "../art/hats.ts";
import { contactSheet } from "../contact-sheet.ts";
import { ADULTS } from "../lives/adults.ts";
import { TEENAGERS } from "../lives/teenagers.ts";
import { buildOf, type Looks, roleOf } from "../lives/wardrobe.ts";
import { DOINGS } from "../rabbit/doings/doings.ts";
import { MOODS } from "../rabbit/moods.ts";
import { AT_REST } from "../rabbit/pose.ts";
import { paintRabbit } from "../rabbit/rig.ts";

const GRID = { columns: 8, width: 250, height: 290, x: 125, y: 272 };
/** Poses that bend a costume most. */
const TRIALS = ["sleeping", "ground", "bath", "crying", "dead", "very-drunk", "rpg", "stuffed"];

/** Each life as an adult and in old age; each teenager; then the same under bought hats and in awkward poses. */
export function drawSheet(): string[] {
  const adults = Object.keys(ADULTS).map((destiny): Looks => ({ age: "adult", destiny }));
  const teenagers = Object.keys(TEENAGERS).map((teen): Looks => ({ age: "teenager", story: { teen } }));
  const hatted = (looks: Looks, index: number): Looks => ({
    ...looks,
    story: { ...looks.story, hat: HAT_IDS[index % HAT_IDS.length] },
  });
  const all = [
    ...adults,
    ...adults.map((looks): Looks => ({ ...looks, age: "old" })),
    ...teenagers,
    ...[...teenagers, ...adults].map(hatted),
  ];
  return contactSheet(
    GRID,
    [...all, ...adults].map((looks, index) => {
      const trial = TRIALS[index - all.length] ?? "";
      const pose = (MOODS[trial] ?? DOINGS[trial])?.(1.1);
      return [
        [looks.age, roleOf(looks), looks.story?.hat, trial].filter(Boolean).join(" "),
        (context): void => paintRabbit(context, buildOf(looks), { ...AT_REST, ...pose }),
      ];
    }),
  );
}
