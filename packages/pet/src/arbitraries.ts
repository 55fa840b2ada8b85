// Random players and random tables, for the property tests beside this file.
import fc from "fast-check";
import { ATTRIBUTES, builtInTables, type Tables, WEATHERS, type Weather } from "./index.ts";

export const ACTIONS: fc.Arbitrary<string | undefined> = fc.oneof(
  fc.constantFrom(...Object.keys(builtInTables().actions), "nonsense"),
  fc.constantFrom("carrot-soup", "bacon-soup", "cachaca", "glucose", "sweep", "school"),
  fc.constantFrom("interrupt", "accept-school", "decline-school", undefined),
);

export const ANY_WEATHER: fc.Arbitrary<Weather | undefined> = fc.oneof(
  { weight: 9, arbitrary: fc.constant(undefined) },
  { weight: 1, arbitrary: fc.constantFrom(...WEATHERS) },
);

/** The built-in tables, or ones whose attributes drift either way, at rates that divide nothing. */
export const ANY_TABLES: fc.Arbitrary<Tables | undefined> = fc.option(
  fc.array(fc.noBias(fc.integer({ min: -300, max: 200 })), { minLength: 8, maxLength: 8 }).map((rates) => {
    const tables = builtInTables();
    for (const [index, name] of ATTRIBUTES.entries()) Object.assign(tables.attributes[name], { perDay: rates[index] });
    return tables;
  }),
  { nil: undefined, freq: 2 },
);
