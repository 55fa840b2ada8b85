// The story, in a few pictures: the storm, each sixth of the lens, and the lighthouse lit again.
import type { IslandId, Standing } from "@core/fractions/adventure";
import { html } from "@core/shell/dom";
import type { Tone } from "@core/shell/speaker";
import { button } from "@core/shell/widgets";
import { typeset } from "../../typesetting.ts";
import { CASTLE_FOOT, islandMarkup, shallows } from "../drawings/archipelago.ts";
import { duckling } from "../drawings/icons.ts";
import { GIVERS, LENS_BOX, LENS_HEIGHT, LONE_SIXTH_BOX, lens, loneSixth, sixth } from "../drawings/lighthouse.ts";
import { drawing, scatter, shape } from "../drawings/markup.ts";
import { cloud } from "../drawings/props.ts";
import { duckIn } from "../outfits/dress.ts";
import { friendPicture, meetFriend } from "./friend.ts";
import { JINGLES, type PlaySound } from "./jingles.ts";
import { popup, type Screen } from "./screens.ts";

/** The pictures' own units, and the middle of the lighthouse's lens in them. */
const FRAME = { width: 680, height: 480 };
const FRAME_BOX = `0 0 ${FRAME.width} ${FRAME.height}`;
const LAMP = { x: CASTLE_FOOT[0], y: CASTLE_FOOT[1] - LENS_HEIGHT };
/** By the sixths that she has. */
const OTHER_NAMES = [
  "",
  "",
  "É o mesmo que 1/3.",
  "Já é a metade!",
  "É o mesmo que 2/3.",
  "Só falta 1/6!",
  "É 1 inteiro! O castelo abriu.",
];

interface Page {
  readonly words: string;
  /** The island whose character speaks. */
  readonly speaker?: IslandId;
  readonly sound?: readonly Tone[];
  picture(): HTMLElement;
}

export interface Chapter {
  readonly id: string;
  readonly pages: readonly Page[];
}

/** Every chapter that she has reached, those that she has been `told` first. */
export function chaptersOf(standing: Standing, told: readonly string[]): Chapter[] {
  const order = (island: IslandId): number => (told.includes(island) ? told.indexOf(island) : told.length);
  const sixths = [...standing.sixths].sort((a, b) => order(a) - order(b));
  return [
    opening(standing),
    ...sixths.map((island, index) => gift(island, sixths.slice(0, index), standing)),
    ...(standing.isLit ? [ending(standing)] : []),
  ];
}

export function storyScreen(chapters: readonly Chapter[], play: PlaySound, close: () => void): Screen {
  const pages = chapters.flatMap((chapter) => chapter.pages);
  const frame = html("div", "story-frame");
  const words = html("p", "story-words stacked");
  words.setAttribute("aria-live", "polite");
  let shown = -1;
  const turn = (): void => {
    const page = pages[++shown];
    if (!page) {
      close();
      return;
    }
    frame.replaceChildren(page.picture());
    const quote = html("small", "");
    words.replaceChildren(quote, typeset(page.words));
    if (page.speaker) meetFriend(page.speaker, ({ name, thanks }) => quote.append(html("b", "", `${name}: `), thanks));
    onward.textContent = shown === pages.length - 1 ? "VAMOS!" : "SEGUIR";
    skip.hidden = shown === pages.length - 1;
    if (page.sound) play(page.sound);
  };
  const onward = button("go", turn);
  const skip = button("quiet", close, "Pular");
  frame.setAttribute("aria-hidden", "true");
  frame.addEventListener("click", turn);
  const screen = popup("story", "A história", frame, words, html("div", "popup-buttons", skip, onward));
  turn();
  return { ...screen, confirm: turn, back: close };
}

function opening({ outfit }: Standing): Chapter {
  const shine = (): HTMLElement => scene("night", beam(), castleIsland(GIVERS), ...flock(6, "bobbing"));
  const storm = (): HTMLElement =>
    scene(
      "storm",
      castleIsland([]),
      drawing(
        "whole",
        FRAME_BOX,
        scatter(cloud("#4a5078", "#2b3054"), [90, 90, 2], [560, 80, -2.2], [210, 40, 1.4], [660, 150, 1.3]),
      ),
      drawing("whole bolt", FRAME_BOX, shape("M520 40 440 34 452 58 372 74 478 84 466 62Z", "#fff3a8", "#fff")),
      ...GIVERS.map((island, index) => {
        const angle = ((index + 0.5) * Math.PI) / 3;
        const shard = placed(
          drawing("shard", LENS_BOX, sixth(island)),
          340 + 230 * Math.sin(angle),
          215 - 140 * Math.cos(angle),
          190,
        );
        shard.style.setProperty(
          "--from",
          `${(-230 * Math.sin(angle)) / 1.9}% ${(LAMP.y - 215 + 140 * Math.cos(angle)) / 1.9}%`,
        );
        return shard;
      }),
      ...flock(6, "blown"),
    );
  const quest = (): HTMLElement =>
    scene(
      "day",
      ...GIVERS.flatMap((island, index) => {
        const [x, y] = [120 + 220 * (index % 3), index < 3 ? 110 : 385];
        return [
          placed(drawing("", "0 0 680 500", shallows(island) + islandMarkup(island, [])), x, y, 225),
          placed(drawing("bobbing glowing", LONE_SIXTH_BOX, loneSixth(island)), x, y + 14, 72),
        ];
      }),
      placed(duckIn(outfit, "cheer"), 340, 222, 120),
    );
  return {
    id: "opening",
    pages: [
      { words: "O farol do castelo guiava os patinhos para casa.", picture: shine },
      { words: "Uma tempestade partiu a lente em 6 partes iguais!", picture: storm, sound: JINGLES.thunder },
      { words: "Caiu 1/6 em cada ilha. Vamos buscar?", picture: quest },
    ],
  };
}

function gift(island: IslandId, earlier: readonly IslandId[], { outfit }: Standing): Chapter {
  const count = earlier.length + 1;
  const sum = count === 1 ? "Você ganhou 1/6 da lente!" : `Mais um pedaço da lente! ${count - 1}/6 + 1/6 = ${count}/6.`;
  const picture = (): HTMLElement =>
    scene(
      "gift-scene",
      placed(html("i", "rays"), 340, 200, 900),
      drawing("whole", FRAME_BOX, shape("M0 430Q340 370 680 430V480H0Z", "#92de78", "#4c6b2a")),
      placed(drawing("", LENS_BOX, lens(earlier)), 340, 195, 290),
      placed(friendPicture(island, "happy", 4), 560, 330, 250),
      placed(drawing("arriving", LENS_BOX, sixth(island)), 340, 195, 290),
      placed(duckIn(outfit, "cheer"), 115, 330, 150),
    );
  const words = `${sum} ${OTHER_NAMES[count]}`;
  return { id: island, pages: [{ words, picture, speaker: island, sound: JINGLES.sixth }] };
}

function ending({ outfit, ducklings }: Standing): Chapter {
  const whole = (): HTMLElement =>
    scene(
      "night",
      placed(html("i", "rays"), 340, 220, 900),
      drawing(
        "whole",
        FRAME_BOX,
        shape("M0 380h70v30h50v-30h70v30h300v-30h70v30h50v-30h70V480H0Z", "#e8e7f6", "#55679a"),
      ),
      placed(drawing("spinning", LENS_BOX, lens(GIVERS)), 340, 225, 360),
      placed(friendPicture("castle", "happy", 4), 580, 355, 220),
      placed(duckIn(outfit, "cheer"), 100, 362, 140),
    );
  const home = (): HTMLElement =>
    scene(
      "night",
      beam(),
      castleIsland(GIVERS),
      ...GIVERS.map((island, i) =>
        placed(
          friendPicture(island, "happy", 2),
          [170, 235, 285, 400, 455, 515][i] ?? 0,
          [270, 300, 330, 330, 300, 270][i] ?? 0,
          92,
        ),
      ),
      placed(duckIn(outfit, "cheer"), 342, 320, 70),
      ...flock(12, "homing"),
    );
  const found = ducklings > 0 ? ` Você achou ${ducklings} pelo caminho.` : "";
  return {
    id: "ending",
    pages: [
      {
        words: "Seis sextos fazem 1 inteiro. A lente está completa!",
        picture: whole,
        speaker: "castle",
        sound: JINGLES.sixth,
      },
      { words: `O farol brilha, e os patinhos voltam para casa.${found} Fim!`, picture: home, sound: JINGLES.whole },
    ],
  };
}

function scene(weather: string, ...things: HTMLElement[]): HTMLElement {
  return html("div", `story-scene ${weather}`, ...things);
}

/** Centres a thing of some width at a spot of the picture. */
function placed(thing: HTMLElement, x: number, y: number, width: number): HTMLElement {
  const holder = html("div", "placed", thing);
  const share = (part: number, whole: number): string => `${(100 * part) / whole}%`;
  Object.assign(holder.style, {
    left: share(x, FRAME.width),
    top: share(y, FRAME.height),
    width: share(width, FRAME.width),
  });
  return holder;
}

function castleIsland(sixths: readonly IslandId[]): HTMLElement {
  return drawing("whole", FRAME_BOX, shallows("castle") + islandMarkup("castle", sixths));
}

function beam(): HTMLElement {
  return placed(html("i", "beam"), LAMP.x, LAMP.y, 900);
}

/** Ducklings in the water, to both sides of the island. */
function flock(count: number, doing: string): HTMLElement[] {
  return Array.from({ length: count }, (_, index) => {
    const [side, rank] = [index % 2 ? -1 : 1, Math.floor(index / 2)];
    const holder = placed(duckling(doing), 340 - side * (305 - rank * 46), 418 + 34 * Math.min(1, rank / 2), 46);
    holder.style.scale = `${side} 1`;
    holder.style.setProperty("--turn", String(index));
    return holder;
  });
}
