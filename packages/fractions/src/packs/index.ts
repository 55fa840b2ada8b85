export { checkRow } from "./check.ts";
export { withDatesUndone } from "./date.ts";
export { formatPack, PACK_LIMITS, type Pack, packOf, parsePack, readRows } from "./pack.ts";
export { type Column, PackError, type Problem } from "./problem.ts";
export { type Row, withKeyResolved } from "./row.ts";
