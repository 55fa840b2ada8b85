/** What the cells of a stage's picture stand for, and the line that lists such cells instead. */
export const LAYERS = [
  { symbol: "#", keyword: "walls" },
  { symbol: "~", keyword: "ice" },
  { symbol: "1", keyword: "group-1" },
  { symbol: "2", keyword: "group-2" },
  { symbol: "*", keyword: "apples" },
] as const;

export const FLOOR = ".";
export const PORTAL = "====";
