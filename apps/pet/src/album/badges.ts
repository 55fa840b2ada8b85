import type { AchievementId } from "@core/pet/household";
import { type Drawing, put } from "../art/drawing.ts";
import { DIRT, ghost, tombstone } from "../art/furniture.ts";
import { actionIcon } from "../art/icons.ts";
import { banknote, propDrawing } from "../art/props.ts";
import { bolt, twinkle } from "../art/signs.ts";
import { ball, friends, heart, whistle } from "../art/things.ts";
import { characterIcon } from "../cast/characters.ts";
import { thingPicture } from "../things/art/pictures.ts";

const stone = (x: number, size = 0.5): Drawing[number] => put(tombstone, x, 28, size);

const BADGES: Record<AchievementId, () => Drawing> = {
  "third-way": () => characterIcon("fox", "sly"),
  "soup-again": () => actionIcon("carrot-soup"),
  fertiliser: () => [put(DIRT.dropping, 0, 18, 1.7)],
  "street-food": () => thingPicture("coxinha"),
  "hat-rack": () => thingPicture("top-hat"),
  showroom: () => thingPicture("sofa"),
  "in-debt": () => characterIcon("pig", "cross"),
  "nest-egg": () => banknote,
  "golden-paw": () => propDrawing("trophy"),
  "wooden-spoon": () => ball,
  pentathlon: () => whistle,
  decisive: () => propDrawing("clipboard"),
  "knows-everyone": () => friends,
  rematch: () => characterIcon("tortoise", "sly"),
  jinxed: () => bolt,
  "never-again": () => actionIcon("cachaca"),
  teetotal: () => actionIcon("water"),
  "whole-life": () => heart,
  "same-mistake": () => [stone(-16, 0.42), stone(16, 0.42)],
  dynasty: () => thingPicture("crown"),
  careers: () => actionIcon("stamp-papers"),
  "loyalty-card": () => characterIcon("vulture"),
  "heard-it-all": () => characterIcon("hen", "worried"),
  "every-ending": () => [put(ghost, 0, 13, 0.72), put(twinkle, 22, 16, 0.4)],
};

/** An achievement's picture, at the size of an icon. */
export function badgeOf(id: AchievementId): Drawing {
  return BADGES[id]();
}
