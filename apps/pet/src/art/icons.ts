import type { Changes, Menu, Weather } from "@core/pet";
import { type Drawing, inked, line, oval, put, tube } from "./drawing.ts";
import { entryOf } from "./entry.ts";
import { GREEN, GREY, RED, SLATE, WHITE } from "./palette.ts";
import {
  baconSoup,
  bonbon,
  bottle,
  carrot,
  carrotSoup,
  cocktail,
  firstAid,
  medicine,
  milk,
  pill,
  syringe,
  water,
} from "./pantry.ts";
import { bolt, chatter, cloud, drop, flake, puff, query, smiley, sparkle, sun, swelter } from "./signs.ts";
import { SNACKS } from "./snacks.ts";
import {
  backpack,
  ball,
  book,
  broom,
  clash,
  die,
  duck,
  dunceCap,
  flowers,
  friends,
  gamepad,
  handset,
  heart,
  homework,
  megaphone,
  partyHat,
  perfume,
  school,
  slipper,
  smartphone,
  soap,
  television,
  testCard,
  toothbrush,
  tree,
  tub,
  whip,
  whistle,
} from "./things.ts";
import { TRADE_ICONS } from "./trade-icons.ts";

export const MENU_ICONS: Record<Menu, Drawing> = {
  food: carrot,
  fun: gamepad,
  social: chatter,
  hygiene: soap,
  duties: backpack,
  health: firstAid,
  leisure: cocktail,
  discipline: whistle,
};

export const GAUGE_ICONS: Record<keyof Changes, Drawing> = {
  nutrition: carrot,
  mood: smiley,
  social: chatter,
  hygiene: soap,
  study: book,
  health: firstAid,
  discipline: whistle,
  alcohol: bottle,
  lifespan: heart,
};

export const WEATHER_ICONS: Record<Weather, Drawing> = {
  clear: sun,
  cloud: [put(sun, 10, -10, 0.7), put(puff, 0, 8)],
  fog: [tube(GREY, "M-24-16H16M-16 0H26M-26 16H12", 5)],
  rain: [put(drop, -13, 20, 0.4), put(drop, 11, 22, 0.4), put(cloud(GREY), 0, -8)],
  storm: [put(cloud(SLATE), 0, -10), put(bolt, 0, 11, 0.8)],
  snow: flake,
  heat: swelter,
};

const ACTION_ICONS: Partial<Record<string, Drawing>> = {
  "carrot-soup": carrotSoup,
  "bacon-soup": baconSoup,
  milk,
  water,
  ball,
  tv: television(WHITE, testCard),
  book,
  anime: clash,
  "social-network": smartphone,
  "call-friend": [put(handset, -2, 2, 1, -0.5), line("M12-14Q20-10 20-1M16-24Q30-17 30-2")],
  "invite-friend": friends,
  party: [
    put(partyHat, 0, 2, 1, 0.2),
    put(sparkle, -22, -14, 0.45),
    inked(GREEN, oval(25, -8, 3.5)),
    inked(RED, oval(-27, 10, 3.5)),
  ],
  rpg: die,
  date: [put(heart, 9, -9, 0.75, 0.3), put(flowers, -8, 3, 0.95, -0.25)],
  "brush-teeth": [put(toothbrush, 0, 4, 1.1, 0.6)],
  bath: [put(duck, 6, -17, 0.6), put(tub, 0, 4)],
  sweep: [put(broom, 0, 0, 1, 0.5)],
  perfume,
  school,
  study: homework,
  glucose: [put(syringe, 0, 0, 1.1, 0.75)],
  medicine: [put(medicine, -6, 0), put(pill, 17, 19, 0.7, -0.6)],
  "liqueur-bonbon": bonbon,
  cachaca: [put(bottle, 0, 0, 1, 0.25)],
  park: tree,
  shout: [put(megaphone, -4, 0, 0.9, -0.2), line("M24-18l7-5M27-5h7M27 8l6 4")],
  ground: dunceCap,
  slipper: [put(slipper, 0, 0, 1, 0.6)],
  whip,
  ...TRADE_ICONS,
  ...SNACKS,
};

/** A modder's own action gets a question mark. */
export function actionIcon(id: string): Drawing {
  return entryOf(ACTION_ICONS, id) ?? query;
}
