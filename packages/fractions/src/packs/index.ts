export { checkRow } from "./check.ts";
export { withDatesUndone } from "./date.ts";
export { formatPack } from "./format.ts";
export { PACK_LIMITS, type Pack, packOf, parsePack, readRows } from "./pack.ts";
export { type Column, PackError, type Problem } from "./problem.ts";
export { type Row, withKeyResolved } from "./row.ts";
export { type RowReview, reviewRow } from "./warnings.ts";
