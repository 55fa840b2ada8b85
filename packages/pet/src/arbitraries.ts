// Random players and random tables, for the property tests beside this file.
import fc from "fast-check";
import { ATTRIBUTES, builtInTables, FLOOR, type Input, type Tables, WEATHERS, type Weather } from "./index.ts";

export const ACTIONS: fc.Arbitrary<string | undefined> = fc.oneof(
  fc.constantFrom(...Object.keys(builtInTables().actions), "nonsense"),
  fc.constantFrom("carrot-soup", "bacon-soup", "cachaca", "glucose", "sweep", "school"),
  fc.constantFrom("interrupt", "accept-school", "decline-school", undefined),
);

export const ANY_WEATHER: fc.Arbitrary<Weather | undefined> = fc.oneof(
  { weight: 9, arbitrary: fc.constant(undefined) },
  { weight: 1, arbitrary: fc.constantFrom(...WEATHERS) },
);

const { cards = {}, things = {} } = builtInTables().story ?? {};
const THING = fc.constantFrom("party-hat", "fern", ...Object.keys(things), "nonsense");
const rarely = <Value>(arbitrary: fc.Arbitrary<Value>): fc.Arbitrary<Value | undefined> =>
  fc.oneof({ weight: 4, arbitrary: fc.constant(undefined) }, { weight: 1, arbitrary });

/** The fields of an input that only a life with a story heeds. */
export const STORY_INPUTS: { [Field in keyof Input]: fc.Arbitrary<Input[Field]> } = {
  choice: rarely(
    fc.constantFrom(
      ...Object.values(cards).flatMap(({ opens, choices }) =>
        opens?.ages.includes("baby") ? choices.map(({ id }) => id) : [],
      ),
    ),
  ),
  score: rarely(fc.nat(100)),
  buy: rarely(THING),
  wear: rarely(fc.option(THING)),
  place: rarely(
    fc.record({ thing: THING, at: fc.option(fc.record({ x: fc.nat(FLOOR.width), y: fc.nat(FLOOR.depth) })) }),
  ),
};

/** The built-in tables, or ones whose attributes drift either way, at rates that divide nothing. */
export const ANY_TABLES: fc.Arbitrary<Tables | undefined> = fc.option(
  fc.array(fc.noBias(fc.integer({ min: -300, max: 200 })), { minLength: 8, maxLength: 8 }).map((rates) => {
    const tables = builtInTables();
    for (const [index, name] of ATTRIBUTES.entries()) Object.assign(tables.attributes[name], { perDay: rates[index] });
    return tables;
  }),
  { nil: undefined, freq: 2 },
);
