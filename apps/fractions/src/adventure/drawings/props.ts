// What stands on the islands. Each has its foot at the origin.
import { dot, line, oval, put, repeat, scatter, shape, slice } from "./markup.ts";

const WOOD = { face: "#c58c55", light: "#ecc48c", line: "#5f3a1e" };
const LEAF = { face: "#4fb85a", light: "#86dc7c", line: "#2c7d43" };
const STONE = { face: "#dfe5f2", shade: "#b7c2dc", line: "#5d6f9a" };

const shadow = (width: number): string => oval(0, 0, width, width * 0.28, "#16264a22");

const FROND = shape("M0 0C14-26 46-24 62 4 52-2 48 2 44-5 38 0 33 0 29-7 20-2 12-3 0 0Z", LEAF.face, LEAF.line);
export const PALM =
  shadow(30) +
  shape("M-9 0C-6-40 0-72 12-98L23-94C13-66 10-36 10 0Q0 5-9 0Z", WOOD.face, WOOD.line) +
  line("M-6-20l15 2M-3-42l14 3M2-63l13 4", WOOD.line, 1.8) +
  [-42, 32, -6].map((turn) => put(17, -98, FROND, 1, turn) + put(17, -98, FROND, -1, -turn)).join("") +
  scatter(dot(0, 0, 6.5, "#8a5a2e", WOOD.line), [11, -91], [24, -90]);

export const PARASOL =
  put(4, 4, shape("M-34-6H26L38 12H-24Z", "#5ec8f2", "#2678ab") + line("M-14-5-4 11M8-5 18 11", "#fff", 5)) +
  line("M0 0-8-62", WOOD.line, 4) +
  put(
    -7,
    -52,
    shape("M-46 0C-38-40 38-40 46 0Q31-8 16 0 0-8-16 0-31-8-46 0Z", "#ff6470", "#9c2b3a") +
      shape("M-16 0Q-14-22 0-30 14-22 16 0 0-8-16 0Z", "#fff", "#9c2b3a"),
    1,
    -8,
  );

export const SANDCASTLE =
  shadow(36) +
  shape("M-30 0V-30h6v5h6v-5h6v10h3V-44h6v5h6v-5h6v24h3v-10h6v5h6v-5h6V0Z", "#f0c36b", "#a9742a") +
  shape("M-6 0v-9a6 6 0 0 1 12 0v9Z", "#a9742a") +
  shape("M0-40V-62l16 6-16 6", "#ff6470", "#9c2b3a");

export const STAR_OUTLINE = "M0-10 3-3.6 10-2.8 4.8 2.2 6.2 9.2 0 5.8-6.2 9.2-4.8 2.2-10-2.8-3-3.600Z";
export const STARFISH = shape(STAR_OUTLINE, "#ff8f6b", "#b9492d");

export const flag = (colour: string): string => shape("M0 0V-34l20 7-20 7", colour, WOOD.line);

export const tree = (fruit: string): string =>
  shadow(32) +
  shape("M-9 0Q-5-20-7-40H7Q5-20 9 0 0 4-9 0Z", WOOD.face, WOOD.line) +
  shape(
    "M-24-32C-50-34-50-66-32-72-32-100 2-106 12-92 38-98 48-74 38-64 52-46 36-28 20-33 8-24-12-24-24-32Z",
    LEAF.face,
    LEAF.line,
  ) +
  line("M-24-72Q-20-90-2-90", LEAF.light, 5) +
  scatter(dot(0, 0, 6, fruit, "#8a3a1a"), [-24, -50], [0, -68], [24, -72], [16, -46]);

export const COTTAGE =
  shadow(58) +
  shape("M22-66v-30h14v40Z", "#d9d2c8", WOOD.line) +
  shape("M-44 0V-50H44V0Z", "#fff4dc", WOOD.line) +
  shape("M-56-46-32-86H32L56-46Z", "#e8664f", "#8a2f22") +
  line("M-44-60H44M-36-73H36", "#c44c3a") +
  shape("M-28 0v-24a11 11 0 0 1 22 0V0Z", "#4f9be0", WOOD.line) +
  shape("M8-36h24v20H8ZM20-36v20M8-26h24", "#ffe680", WOOD.line);

export const CAKE =
  shadow(30) +
  oval(0, -3, 32, 10, "#fff", STONE.line) +
  shape("M-24-24V-8C-24 3 24 3 24-8V-24Z", "#f3c27e", WOOD.line) +
  oval(0, -24, 24, 9, "#ff9db8", WOOD.line) +
  line("M-24-24H24M0-33V0", WOOD.line, 1.8);

export const LOGS = repeat(3, (i) =>
  put(
    i * 31,
    0,
    shape("M-12-20H10a6 10 0 0 1 0 20H-12Z", WOOD.face, WOOD.line) + oval(-12, -10, 6, 10, WOOD.light, WOOD.line),
  ),
);

export const flower = (petal: string): string =>
  repeat(5, (i) => put(0, 0, dot(0, -4.5, 3.4, petal), 1, i * 72)) + dot(0, 0, 2.6, "#ffb52e");

export const tuft = (colour: string): string => line("M-6 0-9-7M0 0V-10M6 0 9-7", colour);

export const mesa = (width: number, height: number): string =>
  shape(
    `M${-width - 14} 0Q${-width} -20 ${-width} ${-height}H${width}Q${width} -20 ${width + 14} 0Q0 18 ${-width - 14} 0Z`,
    "#d9683c",
    "#7d3018",
  ) +
  shape(`M${width * 0.5} 7V${-height}H${width - 1}Q${width - 1} -20 ${width + 11} 0Z`, "#bb5230") +
  [0.3, 0.62]
    .map((share) =>
      line(`M${4 - width} ${-height * share}Q0 ${14 - height * share} ${width - 4} ${-height * share}`, "#f29a5e", 6),
    )
    .join("") +
  oval(0, -height, width, width * 0.26, "#f9b978", "#7d3018");

export const planks = (count: number, width: number): string =>
  repeat(count, (i) => shape(`M${i * width} 0h${width}v11h${-width}Z`, i % 2 ? "#ffd84a" : WOOD.light, WOOD.line)) +
  line(`M0 0V-22Q${(count * width) / 2} 0 ${count * width}-22V0`, WOOD.line);

export const CACTUS =
  shadow(18) +
  shape(
    "M-7 0V-18C-22-18-24-24-24-38a5 5 0 0 1 10 0c0 8 1 10 7 10V-52a7 7 0 0 1 14 0V-36c6 0 7-3 7-10a5 5 0 0 1 10 0c0 14-3 20-17 20V0Z",
    "#58b368",
    "#256b3a",
  ) +
  put(0, -60, flower("#ff7fae"));

export const rock = (face: string, edge: string): string =>
  shape("M-18 0-13-14 0-20 14-13 19 0Q0 6-18 0Z", face, edge) + line("M-9-11-1-15", "#ffffff88", 3);

export const cloud = (face = "#fff", edge = "#a9c4ec"): string =>
  shape("M-44 0C-66 0-64-28-42-26-42-50-10-56-2-38 10-54 38-44 36-26 62-30 66 0 44 0Z", face, edge);

export const RAINBOW = ["#ff7b86", "#ffb454", "#ffe66b", "#7fe08a", "#6ec3ff", "#b592ff"]
  .map((colour, i) => line(`M${-140 + i * 10} 0a${140 - i * 10} ${140 - i * 10} 0 0 1 ${280 - i * 20} 0`, colour, 11))
  .join("");

export const SEESAW =
  shape("M-14 0 0-22 14 0Z", "#b592ff", "#5b44a8") +
  put(
    0,
    -25,
    shape("M-54-3H54v7H-54Z", WOOD.light, WOOD.line) +
      dot(-42, -12, 9, "#ffd84a", WOOD.line) +
      dot(38, -19, 16, "#ff7b86", WOOD.line),
    1,
    12,
  );

export const BALLOON =
  line("M-12-26-7-10M12-26 7-10", WOOD.line, 1.8) +
  shape("M-9-11H9L7 0H-7Z", WOOD.face, WOOD.line) +
  shape("M-12-26C-52-62-24-92 0-92S52-62 12-26Z", "#ff7b86", "#9c2b3a") +
  shape("M-5-26C-22-60-12-92 0-92S22-60 5-26Z", "#ffe66b", "#9c2b3a");

/** A lock's chamber, cut open to show its water. */
export const chamber = (height: number, share: number): string =>
  shape(`M-36 0V${-height}H36V0Z`, STONE.face, STONE.line) +
  shape(`M-26-8V${8 - height}H26V-8Z`, "#41598c") +
  shape(`M-26-8v${(16 - height) * share}q6.5-5 13 0t13 0 13 0 13 0V-8Z`, "#55c8f5") +
  repeat(4, (i) => line(`M-26 ${-8 - ((height - 16) * (i + 1)) / 5}h10`, "#fff", 2)) +
  shape(`M-40 ${-height}h80v-9h-80Z`, STONE.shade, STONE.line);

export const WATER_TOWER =
  shadow(34) +
  line("M-24 0-16-64M24 0 16-64M-22-12 18-44M22-12-18-44", WOOD.line, 4) +
  shape("M-28-64V-108H28V-64Q0-54-28-64Z", "#4fc2c0", "#1d6a72") +
  shape("M-34-106 0-132 34-106Q0-98-34-106Z", "#e8664f", "#8a2f22") +
  shape("M0-94C-12-78-8-70 0-70S12-78 0-94Z", "#fff");

export const WHEEL =
  repeat(10, (i) =>
    put(0, 0, line("M0 0V-32", WOOD.line, 3) + shape("M-6-40H6v12H-6Z", WOOD.light, WOOD.line), 1, i * 36),
  ) +
  `<circle r="27" fill="none" stroke="${WOOD.line}" stroke-width="8"/><circle r="27" fill="none" stroke="${WOOD.face}" stroke-width="4"/>` +
  dot(0, 0, 7, "#e8664f", WOOD.line);

export const mushroom = (cap: string): string =>
  shadow(28) +
  shape("M-13 0Q-7-24-9-46H9Q7-24 13 0 0 6-13 0Z", "#fff4dc", "#8a6a52") +
  shape("M-44-44C-42-94 42-94 44-44 20-34-20-34-44-44Z", cap, "#56246e") +
  oval(-20, -58, 8, 6, "#fff") +
  oval(6, -70, 9, 5, "#fff") +
  oval(23, -52, 7, 5, "#fff");

export const coil = (top: string): string =>
  line("M-14 0 14-9-14-18 14-27-14-36 10-44", STONE.line, 8) +
  line("M-14 0 14-9-14-18 14-27-14-36 10-44", STONE.face, 3.5) +
  oval(0, -48, 25, 9, top, "#56246e");

export const LILY = `<g transform="scale(1 .5)">${repeat(7, (i) => shape(slice(i + 1, 8, 20), "#5fd07a", "#3aa85a"))}</g>`;

export const REEDS =
  line("M-8 0-12-30M0 0V-42M8 0 13-26", LEAF.line) +
  scatter(oval(0, 0, 3.5, 8, "#8a5a2e"), [-12, -32], [0, -44], [13, -28]);

export const JANGADA =
  oval(0, 3, 42, 7, "#ffffff66") +
  shape("M-34-6H38L30 3H-30Z", WOOD.face, WOOD.line) +
  shape("M8-8C14-40 6-66-12-84-16-56-24-30-36-16Z", "#fff", WOOD.line) +
  shape("M9-36Q-6-42-22-42L-17-58Q-6-58 5-54Z", "#ffb454");

export const WHALE =
  line("M-14-32V-46M-14-42Q-22-56-30-46M-14-42Q-6-56 2-46", "#e6f8ff", 4) +
  shape(
    "M-44 0C-44-38 8-36 20-12Q32-6 34-20 24-24 24-34 34-32 38-26 44-32 52-30 50-22 43-19 44-4 34 0Z",
    "#5672c9",
    "#27397a",
  ) +
  dot(-26, -13, 2.8, "#16264a") +
  line("M-42-6Q-34-2-28-5", "#27397a", 2) +
  line("M-52 1H48", "#ffffffaa", 4);

export const GULL = line("M-16 0Q-8-11 0 0 8-11 16 0", "#fff", 3.5);

export const DUCKLING =
  shape(
    "M-3-14C-9-28 10-33 12-21 12-17 10-15 8-13 14-6 9 1-2 1-12 1-16-6-16-14-11-11-7-11-3-14Z",
    "#ffe14d",
    "#a8741a",
  ) +
  shape("M11-23 19-20 11-17Z", "#ff8f2b") +
  dot(6, -22, 1.8, "#16264a") +
  line("M-8-7Q-3-2 1-7", "#d9a318", 2);
