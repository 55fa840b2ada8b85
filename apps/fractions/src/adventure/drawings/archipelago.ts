// Each island as the map shows it, on a tile of its own.
import type { IslandId } from "@core/fractions/adventure";
import { castle } from "./lighthouse.ts";
import { curve, dot, line, oval, put, repeat, type Spot, scatter, shape } from "./markup.ts";
import * as props from "./props.ts";

export const TILE = { width: 680, height: 500 };
const MIDDLE: Spot = [340, 275];
const REACH: Spot = [292, 138];
export const CASTLE_FOOT: Spot = [340, 272];

interface Ground {
  /** How far the coast is from the middle, clockwise from the east, as shares of `REACH`. */
  readonly coast: readonly number[];
  readonly top: string;
  readonly patch: string;
  readonly cliff: string;
  readonly edge: string;
  readonly cliffHeight: number;
  readonly trail: string;
}

interface IslandDrawing {
  readonly ground: Ground;
  /** Where its levels are, from left to right, so that the arrow keys go the way that they point. */
  readonly stops: readonly Spot[];
  scenery(sixths: readonly IslandId[]): string;
}

// biome-ignore format: a row for each
const TRAILS = {
  dip: [[122, 288], [204, 346], [292, 296], [378, 354], [458, 298], [546, 326]],
  rise: [[128, 322], [216, 284], [292, 350], [378, 298], [460, 350], [548, 304]],
  bowl: [[116, 280], [192, 338], [288, 356], [368, 298], [452, 350], [544, 314]],
} as const;

export const DRAWINGS: Readonly<Record<IslandId, IslandDrawing>> = {
  beach: {
    ground: {
      coast: [1.02, 1.08, 1.02, 1.12, 0.98, 1.06, 1.14, 1, 1.08, 1.04, 0.92, 1.08, 1.02, 1.1, 0.82, 0.88, 1.08, 1.02],
      top: "#ffe7a3",
      patch: "#fbd884",
      cliff: "#e9b866",
      edge: "#b07f33",
      cliffHeight: 14,
      trail: "#fff8e0",
    },
    stops: TRAILS.dip,
    scenery: () =>
      shape("M84 232C80 176 170 150 236 172 270 196 220 232 170 236Z", "#8fdc7e", "#4fa857") +
      scatter(props.PALM, [190, 190, 1.25], [122, 222, -1], [500, 196, -1.1]) +
      line("M270 238H450", "#b07f33", 3) +
      repeat(
        3,
        (i) =>
          line(`M${315 + i * 45} 232v12`, "#b07f33", 3) + line(`M${272 + i * 45} 232q21-34 41 0`, "#ff6470", 3, "1 7"),
      ) +
      scatter(props.flag("#5ec8f2"), [270, 238], [450, 238]) +
      line("M398 231l14 14m0-14-14 14", "#cf3545", 5) +
      put(428, 184, props.PARASOL, 0.9) +
      put(318, 190, props.SANDCASTLE, 0.9) +
      scatter(props.STARFISH, [290, 388], [478, 376, 0.8], [86, 268, 0.8]) +
      scatter(props.tuft("#4fa857"), [160, 222], [222, 204]),
  },
  orchard: {
    ground: {
      coast: [1.04, 0.98, 1.1, 1.14, 1, 0.98, 1.12, 1.04, 1.08, 0.96, 1.06, 1.08, 0.98, 1.08, 0.96, 1.1, 1.02, 1.06],
      top: "#92de78",
      patch: "#7fd06a",
      cliff: "#b57a45",
      edge: "#4c6b2a",
      cliffHeight: 26,
      trail: "#f3dca4",
    },
    stops: TRAILS.rise,
    scenery: () =>
      scatter(props.tree("#ff5d5d"), [256, 168, 0.95], [124, 228], [520, 196, 0.9]) +
      scatter(props.tree("#ffa62b"), [190, 196, 1.15], [452, 182, 1.1]) +
      put(352, 204, props.COTTAGE, 1.1) +
      put(268, 238, props.CAKE, 0.9) +
      put(424, 250, props.LOGS, 0.9) +
      scatter(props.flower("#fff"), [84, 280], [206, 362], [376, 384], [330, 246], [596, 306]) +
      scatter(props.flower("#ff9db8"), [222, 376], [396, 372], [98, 266], [470, 284]) +
      scatter(props.tuft("#4fa857"), [170, 262], [306, 284], [520, 372]),
  },
  canyon: {
    ground: {
      coast: [1.02, 1.1, 0.98, 1.12, 1.04, 1.14, 1, 1.12, 0.96, 1.06, 1.02, 0.92, 1.1, 0.96, 1.02, 1.1, 1.08, 1],
      top: "#f7b877",
      patch: "#efa562",
      cliff: "#c65a34",
      edge: "#7d3018",
      cliffHeight: 34,
      trail: "#ffe6bd",
    },
    stops: TRAILS.bowl,
    scenery: () =>
      shape("M306 146C286 180 330 200 300 250 350 222 330 186 372 146Z", "#8d3c20", "#7d3018") +
      put(500, 190, props.mesa(26, 64)) +
      put(214, 216, props.mesa(58, 116)) +
      put(428, 218, props.mesa(46, 118)) +
      put(264, 96, props.planks(4, 31)) +
      scatter(props.CACTUS, [112, 226, 0.9], [200, 102, 0.7], [272, 284, 0.7]) +
      put(436, 102, props.flag("#5ec8f2")) +
      scatter(props.rock("#d9895a", "#7d3018"), [372, 392, 0.8], [470, 280, 0.7], [112, 348, 0.6]),
  },
  clouds: {
    ground: {
      coast: [1, 1.04, 1.06, 1, 1.06, 1.04, 1, 1, 1, 0.96, 1, 1],
      top: "#fff",
      patch: "#edf3ff",
      cliff: "#cbdcfa",
      edge: "#8fabdd",
      cliffHeight: 24,
      trail: "#ffe9a8",
    },
    stops: TRAILS.dip,
    scenery: () =>
      put(330, 196, props.RAINBOW) +
      scatter(props.cloud(), [212, 212, 1.1], [452, 212, -1.1], [104, 176, 0.55], [150, 128, 0.5], [206, 80, 0.45]) +
      put(334, 238, props.SEESAW) +
      scatter(shape(props.STAR_OUTLINE, "#ffd84a", "#c99614"), [206, 42, 1.2], [290, 384, 0.8], [476, 372, 0.7]),
  },
  waterworks: {
    ground: {
      coast: [1.04, 1.06, 1, 1.14, 1.02, 1.04, 1.1, 0.98, 1.1, 1, 1.08, 1.04, 1.12, 0.98, 0.96, 1.1, 1.1, 1.02],
      top: "#8fdcb4",
      patch: "#7ccfa5",
      cliff: "#9aa9c9",
      edge: "#42608a",
      cliffHeight: 28,
      trail: "#eef2fa",
    },
    stops: TRAILS.rise,
    scenery: () =>
      line("M420 222C440 262 330 240 336 290S350 370 372 416v26", "#42608a", 26) +
      line("M420 222C440 262 330 240 336 290S350 370 372 416v26", "#55c8f5", 21) +
      line("M412 244C380 256 334 252 336 290S350 370 372 416v26", "#e6f8ff", 3, "10 18") +
      oval(372, 452, 30, 9, "#fff") +
      put(122, 232, props.WATER_TOWER) +
      line("M150 150H176V122H200", "#1d6a72", 9) +
      put(226, 222, props.chamber(126, 0.8)) +
      put(300, 222, props.chamber(96, 0.6)) +
      put(374, 222, props.chamber(68, 0.4)) +
      put(488, 196, props.COTTAGE, 0.75) +
      scatter(props.REEDS, [396, 398, 0.7], [304, 284, 0.7]) +
      scatter(props.tuft("#3d9c74"), [200, 366], [84, 282], [474, 282]),
  },
  springs: {
    ground: {
      coast: [1.04, 0.98, 1.1, 1.08, 1.02, 1.14, 1.06, 1.1, 0.96, 1.06, 1.02, 1.12, 1.04, 0.9, 0.94, 1.1, 1.08, 1.04],
      top: "#c3e86b",
      patch: "#aedb58",
      cliff: "#8a62b8",
      edge: "#4a3378",
      cliffHeight: 26,
      trail: "#fdf3ff",
    },
    stops: TRAILS.bowl,
    scenery: () =>
      oval(310, 226, 96, 30, "#62d0e6", "#2f8fa8") +
      scatter(props.LILY, [252, 226], [310, 234], [368, 224]) +
      scatter(props.mushroom("#c478f0"), [184, 196, 1.45], [506, 194, 0.8]) +
      scatter(props.mushroom("#ff6f91"), [112, 228, 0.85], [444, 190, 1.2]) +
      put(282, 184, props.coil("#ffd84a")) +
      put(358, 184, props.coil("#ff6f91"), 1.2) +
      line("M204 76Q250 30 282 120 320 20 358 108 396 30 432 86", "#fff", 4, "1 10") +
      scatter(props.REEDS, [412, 244, 0.8], [214, 250, 0.7]) +
      scatter(props.mushroom("#ffb454"), [372, 398, 0.3], [276, 296, 0.3], [110, 352, 0.3]),
  },
  castle: {
    ground: {
      coast: [0.78, 0.88, 0.82, 1, 0.98, 1.06, 0.92, 0.96, 0.8, 0.86, 0.74, 0.86, 0.76, 0.8, 0.86, 0.76, 0.88, 0.82],
      top: "#9edc94",
      patch: "#8bcf86",
      cliff: "#8793b8",
      edge: "#414f7c",
      cliffHeight: 40,
      trail: "#eef2fa",
    },
    stops: [[340, 346]],
    scenery: (sixths) =>
      scatter(props.tree("#ffd84a"), [186, 252, 0.7], [482, 232, 0.6]) +
      put(...CASTLE_FOOT, castle(sixths)) +
      scatter(props.flag("#f5837c"), [282, 324], [398, 324]) +
      scatter(props.flower("#fff"), [200, 320], [240, 356], [452, 350], [160, 290]) +
      scatter(props.rock("#8793b8", "#414f7c"), [72, 372, 1.4], [104, 402], [604, 384, 1.2]),
  },
};

function coastOf({ coast }: Ground, margin = 0): Spot[] {
  return coast.map((share, i) => {
    const angle = (2 * Math.PI * i) / coast.length;
    const [x, y] = [Math.cos(angle) * (REACH[0] * share + margin), Math.sin(angle) * (REACH[1] * share + margin)];
    return [Math.round(MIDDLE[0] + x), Math.round(MIDDLE[1] + y)];
  });
}

/** The light water and the foam around an island, or the shadow under the one that floats. */
export function shallows(island: IslandId): string {
  const { ground } = DRAWINGS[island];
  if (island === "clouds") return oval(340, 440, 250, 50, "#1668b044");
  const around = (margin: number): string => curve(coastOf(ground, margin), true);
  const rings = shape(around(40), "#7fe0f255") + shape(around(24), "#a5f0f277") + shape(around(9), "#ffffffdd");
  return put(0, ground.cliffHeight, rings + line(around(22), "#ffffff99", 3, "26 34 8 40"));
}

function cliffs(ground: Ground): string {
  const { top, cliff, edge, cliffHeight } = ground;
  const coast = coastOf(ground);
  const outline = curve(coast, true);
  const cracks = coast.slice(1, coast.length / 2).map(([x, y]) => line(`M${x} ${y}v${cliffHeight * 0.6}`, `${edge}66`));
  return (
    put(0, cliffHeight, shape(outline, cliff, edge)) +
    put(0, cliffHeight / 2, shape(outline, cliff, `${edge}33`)) +
    cracks.join("") +
    shape(outline, top, edge) +
    line(curve(coastOf(ground, -7), true), "#ffffff55", 4)
  );
}

function billows(ground: Ground): string {
  const puffs = (fill: string, edge: string, grown: number): string =>
    oval(...MIDDLE, REACH[0] - 30, REACH[1] - 20, fill) +
    repeat(22, (i) => {
      const angle = (2 * Math.PI * i) / 22;
      const [x, y] = [MIDDLE[0] + Math.cos(angle) * (REACH[0] - 40), MIDDLE[1] + Math.sin(angle) * (REACH[1] - 36)];
      return dot(x, y, 40 + ((i * 7) % 3) * 6 + grown, fill, edge);
    });
  return (
    put(0, ground.cliffHeight, puffs(ground.edge, ground.edge, 1) + puffs(ground.cliff, "none", 0)) +
    puffs(ground.edge, "none", 1.5) +
    puffs(ground.top, "none", 0)
  );
}

export function islandMarkup(island: IslandId, sixths: readonly IslandId[]): string {
  const { ground, stops, scenery } = DRAWINGS[island];
  const trail = curve(stops.length > 1 ? stops : [[CASTLE_FOOT[0], CASTLE_FOOT[1] + 14], ...stops]);
  return (
    (island === "clouds" ? billows(ground) : cliffs(ground)) +
    scatter(
      oval(0, 0, 46, 15, ground.patch),
      [232, 262],
      [420, 268, 0.8],
      [330, 376, 0.9],
      [510, 246, 0.7],
      [190, 300, 0.6],
    ) +
    scenery(sixths) +
    line(trail, `${ground.edge}55`, 25) +
    line(trail, ground.trail, 20) +
    line(trail, `${ground.edge}88`, 4, "1 11")
  );
}
