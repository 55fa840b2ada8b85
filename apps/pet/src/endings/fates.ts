// The endings that any life may come to.
import { box, type Drawing, flat, inked, line, oval, put, star, tube } from "../art/drawing.ts";
import { tombstone } from "../art/furniture.ts";
import { motorbike, wheel } from "../art/motorbike.ts";
import {
  AMBER,
  BLUE,
  BROWN,
  FUR,
  GREEN,
  GREY,
  INK,
  MAROON,
  NAVY,
  ORANGE,
  PINK,
  PURPLE,
  RED,
  SLATE,
  WHITE,
  WOOD,
  YELLOW,
} from "../art/palette.ts";
import { bottle, carrot } from "../art/pantry.ts";
import { banknote, PROPS } from "../art/props.ts";
import { bang, bolt, cloud, moon, puff, query, sparkle, sun, twinkle } from "../art/signs.ts";
import { bubble, duck, flowers, heart, tree } from "../art/things.ts";
import { character, posed } from "../cast/characters.ts";
import { capybara, catAfoot, fox, tortoise } from "../cast/figures/beasts.ts";
import { goose } from "../cast/figures/birds.ts";
import { panama } from "../lives/adults.ts";
import { buildOf } from "../lives/wardrobe.ts";
import { farBird } from "../places/animals.ts";
import { extra } from "../places/folk.ts";
import { coconut } from "../places/props.ts";
import { rect, row } from "../places/shapes.ts";
import { writing } from "../places/writing.ts";
import { blush, redNose } from "../rabbit/features.ts";
import { ears, hands } from "../rabbit/pose.ts";
import { ghostOf, ground, halo, inscription, PALLOR, type Picture, rays, strewn, wash } from "./picture.ts";

const sidecar: Picture = (_, build) => [
  wash("#ff8f6b"),
  rays("#ffab7a", 100, 230),
  inked(YELLOW, oval(100, 226, 84)),
  strewn(farBird, [60, 80], [100, 56, 0.8], [420, 50]),
  inked("#a2508a", "M-9 270V238Q80 226 180 240Q300 200 380 226Q440 204 489 222V270Z"),
  ground("#5c4668", 258),
  line("M10 330h50M400 330h60", YELLOW, 5),
  put(motorbike(PURPLE), 212, 304, 1.25),
  put(
    posed(
      { ...catAfoot, legs: [tube(BLUE, "M0-58-36-40-26-8", 17), inked(BROWN, "M-14-16V4H-52Q-52-8-36-16Z")] },
      "glad",
      [],
      0,
    ),
    216,
    262,
    0.95,
  ),
  {
    build,
    x: 318,
    y: 316,
    size: 0.92,
    pose: {
      neckAt: 74,
      tilt: -0.15,
      lookX: -0.8,
      eyes: "smitten",
      mouth: "grin",
      wears: blush,
      leftEar: -0.5,
      leftFlop: -1.6,
      rightEar: 1,
      rightFlop: 0.3,
      ...hands(-48, 16, 64, -14),
      signs: [put(halo, 4, -92, 1.2)],
    },
  },
  inked(PURPLE, "M214 304Q226 262 284 266Q310 280 376 262Q392 322 350 326H250Q214 324 214 304Z"),
  line("M240 296H368", WHITE, 4),
  put(wheel, 318, 324, 0.95),
  line("M380 306Q410 320 432 308M380 306Q404 300 446 284", INK, 1.8),
  strewn([inked(GREY, box(-10, -7, 20, 14))], [440, 308, 1, 0.4], [454, 282, 1, -0.5]),
  strewn(heart, [414, 240, 0.45, 0.2], [444, 196, 0.65, 0.3], [436, 132, 0.9, 0.1]),
];

const GOLD_CARROT: Drawing = [
  ...[-0.7, 0.7, 0].map((turn) =>
    put([inked("#ffe680", "M0 0Q-28-36 0-66Q28-36 0 0Z"), line("M0-6V-46", AMBER, 2.6)], 0, -226, 1, turn),
  ),
  inked("#ffc21f", "M-40 0Q-84-150-72-204Q-60-236 0-236T72-204Q84-150 40 0Z"),
  line("M-73-186h38M74-166h-30M-66-112h30M62-92h-22", "#b9791a", 4),
  line("M-50-208Q-40-220-20-222", WHITE, 6),
  inked(MAROON, "M-22 0V-46Q0-76 22-46V0Z"),
  line("M0-52V-20M-10-41H10", YELLOW, 4),
];
const MONEY_BAG: Drawing = [
  inked(FUR, "M-7-18-14-30H14L7-18Q34 6 22 24H-22Q-34 6-7-18Z"),
  writing("$", 0, 6, 18, "#2f6b4f"),
];

const mausoleum: Picture = (name, build) => [
  wash("#7fc8f2"),
  rays("#fff3b888", 240, 160),
  ground(GREEN, 268),
  strewn(tombstone, [30, 284, 0.3], [76, 278, 0.26], [122, 286, 0.3], [356, 282, 0.28], [456, 280, 0.3]),
  inked(WHITE, box(140, 316, 200, 34) + box(166, 300, 148, 16)),
  put(GOLD_CARROT, 240, 300),
  inscription(name, 240, 334, 180, 18, "#b9791a"),
  writing("$", 240, 156, 50, "#b9791a"),
  strewn(sparkle, [158, 84, 0.8], [318, 178, 0.7], [184, 236, 0.5]),
  put(ghostOf(build), 392, 106, 1.5, 0.25),
  tube(WHITE, "M374 126 360 150", 4),
  put(MONEY_BAG, 356, 178, 1.1, 0.15),
  strewn(banknote, [70, 70, 0.6, 0.5], [110, 140, 0.55, -0.6], [40, 160, 0.5, 0.2]),
  put(
    posed(fox, "sly", [tube(WOOD, "M4 14-12-44", 4), inked(GREY, "M-46-28Q-16-62 22-50Q-14-46-46-28Z")], 0),
    76,
    354,
    -0.62,
  ),
  put(character("vulture", "glad", "money", 0), 424, 356, 0.6),
];

const FINISH = 62;

const photoFinish: Picture = (_, build) => [
  wash("#9fdcff"),
  ground(GREEN, 120),
  ground("#d9704e", 160),
  line("M0 236H480", WHITE, 4),
  flat(WHITE, rect(FINISH - 32, 162, 32, 200)),
  flat(
    INK,
    row(162, 360, 16, (y, index) => rect(FINISH - 16 - 16 * (index % 2), y, 16, 16)),
  ),
  put(posed(tortoise, "cross", [], 0), 150, 212, 0.72, -0.14),
  put(extra("dog", WHITE, { face: "shocked", look: -1, left: [-44, -52], right: [-20, -50] }), 424, 326, 1.05, -0.12),
  put(extra("frog", WHITE, { face: "cross", look: -1 }), 330, 262, 0.95, -0.16),
  {
    build: { ...build, droop: 0, earLength: 146, parting: 0 },
    x: 252,
    y: 286,
    size: 0.95,
    pose: {
      lying: 1,
      eyes: "dead",
      mouth: "grin",
      flush: PALLOR,
      leftEar: 0,
      leftFlop: 0,
      rightEar: 0.9,
      rightFlop: 2,
      ...hands(-10, 34, 88, 10),
      inRight: [put(PROPS.trophy, 24, 0, 0.9, 1.57)],
    },
  },
  tube(WOOD, "M146 288H392", 5),
  inked(WHITE, box(166, 280, 196, 18, 6)),
  line("M264 283v12M258 289h12", RED, 4),
  tube(GREY, "M196 300 330 324M330 300 196 324", 2),
  strewn(wheel, [196, 324, 0.42], [330, 324, 0.42]),
  strewn(puff, [384, 326, 0.6], [462, 322, 0.7]),
  line(`M${FINISH} 24V336${oval(FINISH, 262, 30)}`, RED, 4),
  strewn(sparkle, [300, 70, 0.8], [400, 92, 0.6]),
  flat(INK, rect(0, 0, 480, 24) + rect(0, 338, 480, 24)),
  flat(
    FUR,
    row(8, 480, 30, (x) => box(x, 6, 16, 12) + box(x, 343, 16, 12)),
  ),
];

const DISGUISE: Drawing = [
  line("M-50 4-20 16M50 4 20 16", INK, 1.6),
  inked(INK, box(-38, -24, 36, 26, 9) + box(2, -24, 36, 26, 9)),
  line("M-28-10l8-8M12-10l8-8", WHITE, 2.6),
  put(
    [
      inked(
        "#3b3644",
        "M0-4Q-18-14-36 0Q-52 6-54-12Q-68 20-32 18Q-10 16 0 6Q10 16 32 18Q68 20 54-12Q52 6 36 0Q18-14 0-4Z",
      ),
    ],
    0,
    16,
    1,
    0.14,
  ),
];
const OBITUARY: Drawing = [
  inked(WHITE, box(-28, -38, 56, 76, 1)),
  inked(FUR, oval(-6, -20, 4, 10) + oval(6, -20, 4, 10)),
  inked(FUR, oval(0, -1, 15, 13)),
  line("M-10-7l6 6m0-6-6 6M4-7l6 6m0-6-6 6", INK, 2),
  writing("RIP", 0, 25, 13),
];
const FROND: Drawing = [inked(GREEN, "M0 0Q50-50 108 6L84-2 80 8 60-6 52 6 36-6 26 6Z")];

const beach: Picture = () => [
  wash("#8fd6ff"),
  put(sun, 300, 46, 1.1),
  ground("#2fb4d6", 150),
  line("M130 172q10-8 20 0t20 0M340 186q10-8 20 0t20 0", WHITE, 3),
  inked("#ffe3a1", "M-9 226Q120 200 240 220T489 214V369H-9Z"),
  tube(WOOD, "M44 310Q30 170 70 66", 18),
  strewn(FROND, [70, 62, 1, -0.5], [70, 62, 1, 0.2], [70, 62, -0.9, 0.4], [70, 62, -0.9, -0.4], [70, 62, 0.7, -1.4]),
  put(OBITUARY, 48, 200, 1, -0.08),
  tube(WOOD, "M150 336 290 270M290 336 148 160", 5),
  inked(WHITE, "M140 156H250L284 300H172Z"),
  flat(RED, "M158 158h18l32 140h-18ZM196 158h18l32 140h-18ZM232 158h16l33 140h-16Z"),
  {
    build: { ...buildOf({ age: "adult", destiny: "barfly" }), headgear: panama, trimmings: [] },
    x: 226,
    y: 312,
    size: 1.05,
    pose: {
      seated: true,
      lean: -0.14,
      mouth: "grin",
      wears: DISGUISE,
      ...hands(-62, 8, 68, -30),
      inLeft: [put(coconut, -10, -8, 1.2)],
    },
  },
  put(posed(goose, "worried", [put(OBITUARY, -12, -26, -0.8)], 0), 392, 300, -0.66),
  put(query, 440, 120, 0.8, 0.2),
  put([inked(BROWN, box(-34, -22, 68, 40, 5)), line("M-10-22v-8h20v8")], 92, 334),
  strewn(banknote, [70, 310, 0.45, -0.7], [120, 316, 0.45, 0.6]),
  put([inked(ORANGE, star(5, 16, 7))], 340, 334),
];

const lastRound: Picture = (_, build) => [
  wash(NAVY),
  put(moon, 436, 44, 1.2),
  strewn([flat("#fff3b8", star(4, 8, 2.5))], [180, 30], [250, 70, 0.7], [450, 150], [300, 20, 0.7]),
  ground("#5b5770", 268),
  inked("#d9a441", rect(-9, 60, 130, 226)),
  inked(GREY, rect(-9, 122, 110, 164)),
  line(
    row(136, 280, 14, (y) => `M0 ${y}H100`),
    SLATE,
    2,
  ),
  inked(RED, box(6, 74, 100, 36)),
  writing("BAR", 56, 92, 22, WHITE),
  line("M210 212Q130 190 230 172T250 150 310 146", "#ffffff66", 12),
  put([...ghostOf(build), inked(RED, oval(0, 2, 4)), put(bottle, 27, 0, 0.5, 0.5)], 330, 128, 1.8, 0.3),
  strewn(bubble, [276, 100], [258, 72, 0.7]),
  ...[4, 3, 2, 1].flatMap((count, floor) =>
    Array.from({ length: count }, (_, place) => put(bottle, 386 + 12 * floor + 24 * place, 306 - 40 * floor, 0.68)),
  ),
  {
    build,
    x: 230,
    y: 326,
    pose: {
      lying: 1,
      tilt: 0.45,
      eyes: "dead",
      mouth: "grin",
      flush: PALLOR,
      wears: redNose,
      ...ears(0.6, 1),
      ...hands(-34, 30, 74, 20),
      inRight: [put(PROPS.bottle, 16, 4, 0.8, -1.3)],
    },
  },
  strewn(bottle, [60, 336, 0.7, 1.4], [344, 344, 0.7, -1.7]),
];

const PIANO: Drawing = [
  inked("#3b3644", box(-84, -104, 168, 104, 4)),
  inked(SLATE, box(-92, -112, 184, 12)),
  inked(WHITE, rect(-78, -56, 156, 26)),
  line(
    row(-65, 66, 13, (x) => `M${x}-56v26`),
    INK,
    1.6,
  ),
  flat(
    INK,
    row(-69, 66, 13, (x, index) => (index % 7 === 2 || index % 7 === 6 ? "" : rect(x, -56, 8, 15))),
  ),
];
const ANVIL: Drawing = [inked(GREY, "M-52-42H36V-28Q14-26 16-12L28 0H-26L-14-12Q-12-26-24-26Q-44-28-52-42Z")];
const EAR: Drawing = [inked(FUR, "M0-10Q-50-24-84 0Q-50 20 0 10Z"), flat(PINK, "M-8-4Q-46-13-68 0Q-46 10-8 4Z")];
const FOOT: Drawing = [
  inked(FUR, oval(0, 0, 15, 23)),
  flat(PINK, oval(0, 6, 7, 9) + oval(-7, -9, 3) + oval(0, -14, 3) + oval(7, -9, 3)),
];
const BANANA_SKIN: Drawing = [inked(YELLOW, "M-3-26H4Q6-6 30 0Q12 8 3-4Q4 10-6 8L-5-4Q-14 6-30 0Q-6-8-3-26Z")];

const frontPage: Picture = () => [
  wash("#f4efe0"),
  writing("EXTRA! EXTRA!", 240, 32, 34),
  line("M14 62H466", INK, 4),
  line(
    row(84, 344, 13, (y, index) => `M404 ${y}h${index % 5 === 4 ? 34 : 62}`),
    "#a9a49a",
    5,
  ),
  inked("#bfe4f5", rect(14, 76, 376, 270)),
  inked("#b9b6bb", rect(14, 286, 376, 60)),
  line("M150 314l-22 14-18-2M220 316l12 18M186 316l-4 16", INK, 2.4),
  strewn(EAR, [116, 300, 1, 0.25], [116, 310, 1, -0.1]),
  strewn(FOOT, [278, 306, 1, 0.5], [262, 320, 1, 1.1]),
  put(PIANO, 184, 312, 1, 0.05),
  put(bang, 196, 194, 1.3),
  put(ANVIL, 200, 202, 1.2, -0.08),
  put(duck, 200, 138, 0.9),
  put(bolt, 122, 150, 1.5, -0.7),
  put(cloud(SLATE), 74, 112, 1.5),
  put(BANANA_SKIN, 76, 338, 0.8),
  strewn(twinkle, [60, 250, 0.45], [40, 216, 0.35]),
  put(character("goose", "worried", "clipboard", 0), 350, 336, 0.52),
  put(query, 346, 168, 0.9, 0.2),
];

/** For a life with no ending. Nobody is laughing, and his friend has come. */
export const plainGrave: Picture = (name) => [
  wash("#c9c3ee"),
  wash("#f6d3c4", 130),
  flat("#fff3b8", oval(90, 236, 50)),
  strewn(puff, [120, 70, 1.2], [290, 44, 0.8]),
  inked("#8cc47a", "M-9 250Q240 196 489 250V369H-9Z"),
  put(tree.slice(1), 416, 150, 3.6),
  inked("#d9d6db", oval(196, 140, 15, 40) + oval(240, 140, 15, 40)),
  inked("#d9d6db", "M150 300V210Q150 156 218 156T286 210V300Z"),
  inscription(name, 218, 222, 112, 20, SLATE),
  line("M218 270Q196 254 206 246Q214 242 218 251Q222 242 230 246Q240 254 218 270", SLATE, 3),
  inked("#a9794c", "M128 316Q140 290 218 292T308 316Q218 330 128 316Z"),
  put(carrot, 228, 300, 0.9, 1),
  put(flowers, 146, 290, 0.95, -0.25),
  put(posed(capybara, "worried", [put(flowers, -4, -20)], 0), 378, 336, 0.68),
  strewn(
    [flat(WHITE, star(6, 7, 4)), flat(YELLOW, oval(0, 0, 2.4))],
    [40, 300],
    [84, 334],
    [90, 280],
    [456, 330],
    [270, 346],
  ),
];

export const FATES: Record<string, Picture> = {
  sweetheart: sidecar,
  tycoon: mausoleum,
  "photo-finish": photoFinish,
  fugitive: beach,
  "last-round": lastRound,
  "freak-accident": frontPage,
};
