export { InputError } from "./input-error.ts";
export { ensure, parse } from "./parse.ts";
export { between, integer, list, SEED } from "./schema.ts";
