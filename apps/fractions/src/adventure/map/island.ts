import { ISLANDS, type IslandId, type Standing } from "@core/fractions/adventure";
import { html } from "@core/shell/dom";
import { named } from "@core/shell/widgets";
import { counted } from "../../counted.ts";
import { ISLAND_WORDS, type Level, placeOf } from "../catalogue.ts";
import { CASTLE_FOOT, DRAWINGS, islandMarkup, shallows, TILE } from "../drawings/archipelago.ts";
import { duckling, glyph, star } from "../drawings/icons.ts";
import { LENS_HEIGHT, LONE_SIXTH_BOX, loneSixth } from "../drawings/lighthouse.ts";
import { drawing, put, repeat, type Spot } from "../drawings/markup.ts";
import { BALLOON, cloud, GULL, JANGADA, WHALE, WHEEL } from "../drawings/props.ts";
import { friendPicture } from "../screens/friend.ts";

const TILE_BOX = `0 0 ${TILE.width} ${TILE.height}`;
const FRIEND: Spot = [578, 232];

/** A level as the map shows it to one child. */
export interface Stop extends Level {
  readonly isOpen: boolean;
  readonly isUnfinished: boolean;
  /** Undefined until she has finished it. */
  readonly stars: number | undefined;
  readonly hasDuckling: boolean;
}

/** Centres a thing of some width at a spot of its tile. */
function at(thing: HTMLElement, [x, y]: Spot, width?: number): HTMLElement {
  const holder = html("div", "placed", thing);
  Object.assign(holder.style, { left: `${(100 * x) / TILE.width}%`, top: `${(100 * y) / TILE.height}%` });
  if (width) holder.style.width = `${(100 * width) / TILE.width}%`;
  return holder;
}

const boat = (): HTMLElement => drawing("sailing", "-46 -90 92 102", JANGADA);
const whale = (): HTMLElement => drawing("diving", "-56 -60 112 66", WHALE);
const gulls = (): HTMLElement =>
  drawing(
    "gliding",
    "-20 -12 90 50",
    repeat(3, (i) => put(i * 24, (i % 2) * 26, GULL, 1 - i * 0.15)),
  );

/** What moves on and around each island. */
const LIFE: Readonly<Record<IslandId, (standing: Standing) => HTMLElement[]>> = {
  beach: () => [at(boat(), [600, 90], 88), at(gulls(), [330, 70], 84)],
  orchard: () => [
    at(drawing("smoke", "-66 -58 132 62", cloud("#fff", "none")), [384, 84], 36),
    at(whale(), [96, 96], 96),
  ],
  canyon: () => [at(gulls(), [560, 70], 84)],
  clouds: () => [at(drawing("floating", "-36 -96 72 100", BALLOON), [540, 76], 80)],
  waterworks: () => [at(drawing("turning", "-44 -44 88 88", WHEEL), [440, 196], 80), at(boat(), [590, 80], 80)],
  springs: () => [at(whale(), [590, 84], 96)],
  castle: ({ isLit }) =>
    isLit
      ? [at(html("i", "beam"), [CASTLE_FOOT[0], CASTLE_FOOT[1] - LENS_HEIGHT], 1100), at(gulls(), [540, 80], 84)]
      : (
          [
            [170, 70],
            [510, 56],
          ] as const
        ).map((spot) => at(drawing("gliding", "-66 -58 132 62", cloud("#59608c", "#383e68")), spot, 190)),
};

export function stopButton(stop: Stop): HTMLButtonElement {
  const { index, island, name, isOpen, isUnfinished, stars, hasDuckling } = stop;
  const state = !isOpen ? "locked" : stars === undefined ? "fresh" : "finished";
  const face = !isOpen ? glyph("lock") : island === "castle" ? "!" : String(index + 1);
  const element = html("button", `stop ${state}`, html("span", "stop-disc", face));
  if (stars !== undefined) element.append(html("span", "stop-stars", ...[0, 1, 2].map((i) => star(i < stars))));
  if (hasDuckling) element.append(duckling());
  element.classList.toggle("unfinished", isUnfinished);
  const words = [
    `${placeOf(stop)}: ${name}`,
    !isOpen && "fechada",
    stars !== undefined && counted(stars, "estrela"),
    hasDuckling && "patinho encontrado",
    isUnfinished && "em andamento",
  ];
  element.dataset.level = stop.id;
  return named(element, words.filter(Boolean).join(", "));
}

/** An island with its character, its sixth until she has given it, and the buttons of its stops. */
export function islandTile(island: IslandId, standing: Standing, buttons: ReadonlyMap<Stop, HTMLElement>): HTMLElement {
  const own = [...buttons].filter(([stop]) => stop.island === island);
  const isHelped = island === "castle" ? standing.isLit : standing.sixths.includes(island);
  const { name, topic } = ISLAND_WORDS[island];
  const friendSpot: Spot = island === "castle" ? [500, 270] : FRIEND;
  const tile = html(
    "section",
    `isle ${island}`,
    drawing("whole surf", `0 0 ${TILE.width} ${TILE.height + 40}`, shallows(island)),
    drawing("whole", TILE_BOX, islandMarkup(island, standing.sixths)),
    ...LIFE[island](standing),
    at(friendPicture(island, isHelped ? "happy" : "worried", 2), friendSpot, 124),
    ...(isHelped || island === "castle"
      ? []
      : [at(drawing("floating glowing", LONE_SIXTH_BOX, loneSixth(island)), [FRIEND[0] + 34, FRIEND[1] - 66], 46)]),
    at(html("h2", "", name, html("small", "", topic)), [340, 462]),
    ...own.map(([stop, button]) => at(button, DRAWINGS[island].stops[stop.index] ?? [0, 0])),
  );
  tile.classList.toggle("far", !own.some(([stop]) => stop.isOpen));
  tile.style.setProperty("--turn", String(ISLANDS.indexOf(island)));
  return named(tile, name);
}
