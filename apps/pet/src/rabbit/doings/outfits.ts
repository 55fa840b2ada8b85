import { put } from "../../art/drawing.ts";
import { backpack, ball, book, cap, flowers } from "../../art/things.ts";
import { blush } from "../features.ts";
import { hands, type Pose } from "../pose.ts";

/** What he takes with him through the door. */
export const OUTFITS: Partial<Record<string, Pose>> = {
  school: {
    lids: 0.5,
    mouth: "flat",
    ...hands(-48, 34, 56, 22),
    inLeft: [put(backpack, -8, 4, 1.15)],
    inRight: [put(book, 4, -6, 0.7, 0.3)],
  },
  park: { mouth: "grin", bareheaded: true, wears: [put(cap, 0, -36, 1.1)], ...hands(-48, 26, 60, -30), inLeft: [put(ball, -22, 2, 0.8)] },
  date: {
    eyes: "smitten",
    mouth: "grin",
    wears: blush,
    ...hands(-42, 34, 56, 8),
    inRight: [put(flowers, 4, -20, 1.1, 0.2)],
  },
};
