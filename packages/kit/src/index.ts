export { derived } from "./derived.ts";
export { InputError } from "./input-error.ts";
export { ensure, parse } from "./parse.ts";
export { Dice, RANDOM_STATE, type RandomState, roll, seedRandom, shuffled } from "./random.ts";
export { between, COUNT, entries, integer, list, SEED } from "./schema.ts";
export {
  addField,
  isRecord,
  isTooNew,
  newestVersion,
  rulesOption,
  storedRules,
  type Upgrade,
  upgradeFrom,
  upgradeState,
  upgradeVersioned,
} from "./versions.ts";
