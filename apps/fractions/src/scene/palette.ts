export const FONT = "Fredoka, sans-serif";
/** The width of every outline, in logical pixels. The sprites use it too. */
export const LINE = 2;

export const COLOURS = {
  ink: "#16264a",
  right: "#17753a",
  wrong: "#cf3545",
  yellow: "#ffd84a",
  /** The page carries this on above the canvas on an upright screen. */
  skyTop: "#8fd3ff",
  skyBottom: "#e6f8ff",
  sun: "#fff6c2",
  farHill: "#b9e6bd",
  farTree: "#9fd9ae",
  nearHill: "#9edc94",
  nearTree: "#7ecb86",
  leaf: "#4fb85a",
  leafLine: "#2c7d43",
  bark: "#c58c55",
  earthLine: "#5f3a1e",
  sea: "#55bdf0",
  deepSea: "#2f9be0",
} as const;

/** Yellow, green and blue-grey, from left to right. */
export const PAD_COLOURS = [
  { face: "#ffd84a", lit: "#ffec99", side: "#d9a318" },
  { face: "#7fe08a", lit: "#b9f5be", side: "#43ad5a" },
  { face: "#a9bfdc", lit: "#d5e3f5", side: "#7590b8" },
] as const;
