import { box, type Drawing, flat, inked, line, oval, put } from "../../art/drawing.ts";
import { stool } from "../../art/furniture.ts";
import { AMBER, BLUE, BROWN } from "../../art/palette.ts";
import { dunceCap, pencil } from "../../art/things.ts";
import { bounce, hands, type Pose, stream, swing } from "../../rabbit/pose.ts";
import { AT_TABLE, balloon, GLUM, paperPlane, SMUG, schoolDesk, smoke, sweat } from "../acting.ts";
import { writing } from "../writing.ts";
import { chewing, company, snoring, type Visit, type Visits } from "./visit.ts";

const SEAT: Pose = { ...AT_TABLE, x: -40, before: [put([schoolDesk], -40)] };
const MUG: Drawing = [line("M10-20q14 4 0 14"), inked(BLUE, box(-12, -26, 24, 28, 4))];

const teacher = (face: string, t: number, prop?: string): Drawing => [company("owl", face, 160, t, prop, true)];

const LESSONS: Visit = [
  (t): Pose => ({
    ...SEAT,
    lookY: 0.9,
    lookX: 0.4,
    scowl: 0.4,
    mouth: "tongue",
    ...hands(-44, 16, 34 + 8 * swing(t, 4), 14),
    inRight: [put(pencil, 4, -18, 0.9, 0.4)],
    signs: stream(smoke, t, [0, -60, 10, -70], 0.6, 0.5),
    behind: teacher("glad", t),
  }),
  (t): Pose => ({ ...SEAT, ...snoring(t), neckAt: 78, behind: teacher("cross", t) }),
  (t): Pose => {
    const flight = (t % 2.5) / 2.5;
    return {
      ...SEAT,
      ...SMUG,
      lookX: -0.8,
      lookY: -0.8,
      ...hands(-44, 16, 66, flight < 0.2 ? -50 : 14),
      behind: [
        ...teacher(flight > 0.7 ? "cross" : "glad", t),
        put(
          paperPlane,
          20 + 130 * Math.min(flight / 0.7, 1),
          -170 - 90 * bounce(Math.min(flight / 0.7, 1), 0.9),
          1.1,
          1.6 * flight - 0.7,
        ),
      ],
    };
  },
  (t): Pose => ({
    ...SEAT,
    y: -8 * bounce(t, 3),
    mouth: "wail",
    lids: 0,
    scowl: -0.8,
    ...hands(-44, 16, 62 + 8 * swing(t, 3), -72),
    signs: [balloon([writing("WC!", 0, 0, 20)], -90, -90, 1), ...sweat],
    behind: teacher("sly", t, "book"),
  }),
  (t): Pose => ({
    ...SEAT,
    ...chewing(t),
    ...hands(-60, 6, 34, -6 + 6 * swing(t, 1)),
    inLeft: MUG,
    inRight: [
      inked(AMBER, oval(-6, -8, 15)),
      flat(BROWN, oval(-10, -12, 1.6) + oval(-2, -12, 1.6) + oval(-6, -4, 1.6)),
    ],
    behind: teacher("glad", t, "pot"),
  }),
  (t): Pose => ({
    ...SEAT,
    lean: -0.3 - 0.05 * swing(t, 0.5),
    squash: -0.12,
    lookX: t % 3 < 2 ? -1 : 1,
    lids: 0.4,
    mouth: "flat",
    leftEar: 1.1,
    leftFlop: -0.2,
    inRight: [put(pencil, 4, -18, 0.9, 0.4)],
    behind: teacher("worried", t, "clipboard"),
  }),
  (t): Pose => ({
    ...GLUM,
    x: -40,
    y: -32,
    seated: true,
    lookX: 0.6 * swing(t, 0.3),
    bareheaded: true,
    wears: [put(dunceCap, 0, -70, 1.2)],
    behind: [put(stool, -40), ...teacher("cross", t, "book")],
  }),
];

export const VISITS: Visits = { actions: { school: LESSONS }, usual: LESSONS, passers: [] };
