import { existsSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "@core/snake";

export const SERVER_MAIN = "apps/ranking/dist/main.js";

/** This checkout, which is `undefined` and comes first, and any that is to be measured beside it. */
export function checkouts(beside: string | undefined): (string | undefined)[] {
  if (beside === undefined) return [undefined];
  if (existsSync(join(beside, SERVER_MAIN))) return [undefined, beside];
  throw new InputError("--beside", "must be the folder of a checkout that has been built");
}
