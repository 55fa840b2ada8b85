import type { Course } from "../../model/course.ts";
import { parseCourse } from "../parse-course.ts";
import { APPLE_THIEF } from "./apple-thief.ts";
import { BEETLE_GARDEN } from "./beetle-garden.ts";
import { BLACK_ICE } from "./black-ice.ts";
import { CAROUSEL } from "./carousel.ts";
import { CLOCKWORK } from "./clockwork.ts";
import { GREEN_WAVE } from "./green-wave.ts";
import { HAILSTORM } from "./hailstorm.ts";
import { HAIRCUT } from "./haircut.ts";
import { HAUNTED_HOUSE } from "./haunted-house.ts";
import { HEARTBEAT } from "./heartbeat.ts";
import { HIGH_TIDE } from "./high-tide.ts";
import { ICE_RINK } from "./ice-rink.ts";
import { LIGHTHOUSE } from "./lighthouse.ts";
import { NIGHT_WALK } from "./night-walk.ts";
import { ORCHARD } from "./orchard.ts";
import { RED_LIGHT } from "./red-light.ts";
import { SAWMILL } from "./sawmill.ts";
import { SLALOM } from "./slalom.ts";
import { SNAIL_SHELL } from "./snail-shell.ts";
import { WORMHOLES } from "./wormholes.ts";

const TEXTS = [
  ORCHARD,
  SLALOM,
  WORMHOLES,
  ICE_RINK,
  NIGHT_WALK,
  SAWMILL,
  HAILSTORM,
  RED_LIGHT,
  LIGHTHOUSE,
  GREEN_WAVE,
  HAUNTED_HOUSE,
  APPLE_THIEF,
  SNAIL_SHELL,
  CAROUSEL,
  HEARTBEAT,
  HIGH_TIDE,
  BEETLE_GARDEN,
  BLACK_ICE,
  HAIRCUT,
  CLOCKWORK,
];

/** The courses that come with the game, from gentle to fiendish. A name is for good: medals are kept under it. */
export const COURSES: readonly Course[] = /* @__PURE__ */ TEXTS.map((text) => parseCourse(text));
