import { isDeepStrictEqual } from "node:util";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import type { Engine, GameState } from "./engine.ts";

export interface Contract<State extends GameState, Options, Input> {
  engine: Engine<State, Options, Input>;
  /** Valid options, apart from the seed, which the suite draws from the whole 32-bit range. */
  options: fc.Arbitrary<Options>;
  /** The inputs of a whole run, long enough that some runs end. */
  inputs: fc.Arbitrary<Input[]>;
}

const SETTINGS = { seed: 20261225, numRuns: 60 };
const SEEDS = fc.oneof(fc.constantFrom(0, 0xffff_ffff), fc.noBias(fc.integer({ min: 0, max: 0xffff_ffff })));

/** Declares the property tests that every engine must pass. */
export function describeContract<State extends GameState, Options, Input>(
  contract: Contract<State, Options, Input>,
): void {
  const { createGame, step, advance, cloneState, parseState } = contract.engine;
  const options = fc.tuple(contract.options, SEEDS).map(([rest, seed]) => ({ ...rest, seed }));
  const forEveryRun = (check: (start: State, inputs: Input[], options: Options) => void): void =>
    fc.assert(
      fc.property(options, contract.inputs, (chosen, inputs) => check(createGame(chosen), inputs, chosen)),
      SETTINGS,
    );

  describe("the engine contract", () => {
    test("step leaves its state and its input untouched", () => {
      // Writing to a frozen object throws.
      forEveryRun((start, inputs) => {
        inputs.reduce((state, input) => {
          const next = step(freeze(state), freeze(input));
          expect(next === state).toBe(false);
          return next;
        }, start);
      });
    });

    test("step equals cloneState and advance, and games never affect each other", () => {
      forEveryRun((start, inputs, chosen) => {
        const mutable = cloneState(start);
        let pure = createGame(chosen);
        for (const input of inputs) {
          advance(mutable, input);
          pure = step(pure, input);
          expectSame(mutable, pure);
        }
        expectSame(start, createGame(chosen));
      });
    });

    test("every state survives JSON and parseState, and continues identically", () => {
      forEveryRun((state, inputs) => {
        let reloaded = cloneState(state);
        for (const input of inputs) {
          reloaded = parseState(JSON.parse(JSON.stringify(reloaded)));
          expectSame(reloaded, state);
          advance(state, input);
          advance(reloaded, input);
        }
        expectSame(reloaded, state);
      });
    });

    test("a state has a cause just when the game has ended", () => {
      let endings = 0;
      forEveryRun((state, inputs) => {
        for (const input of inputs) {
          advance(state, input);
          expectSame(state.cause === null, state.status === "playing");
          if (state.status !== "playing") endings++;
        }
      });
      expect(endings, "no generated run ended, so the suite proves too little").toBeGreaterThan(0);
    });

    test("parseState names any field that holds the wrong kind of value", () => {
      fc.assert(
        fc.property(options, contract.inputs, fc.nat(), (chosen, inputs, choice) => {
          const saved: object = JSON.parse(
            JSON.stringify(inputs.reduce((state, input) => step(state, input), createGame(chosen))),
          );
          const fields = [...fieldsOf(saved, "state")];
          for (const { owner, key, path } of fields.filter((_, index) => index % 7 === choice % 7)) {
            const value: unknown = Reflect.get(owner, key);
            Reflect.set(owner, key, Number.NaN);
            expect(() => parseState(saved)).toThrow(expect.objectContaining({ name: "InputError", field: path }));
            Reflect.set(owner, key, value);
          }
        }),
        SETTINGS,
      );
    });

    test("parseState refuses foreign data with an InputError", () => {
      fc.assert(
        fc.property(fc.anything(), (value) => {
          expect(() => parseState(value)).toThrow(expect.objectContaining({ name: "InputError" }));
        }),
        SETTINGS,
      );
    });

    test("the default rules are the newest", () => {
      for (const valid of fc.sample(options, { ...SETTINGS, numRuns: 5 })) {
        const { rules } = createGame({ ...valid, rules: undefined });
        expect(() => createGame({ ...valid, rules: rules + 1 })).toThrow(
          expect.objectContaining({ field: "options.rules" }),
        );
      }
    });

    test.each([
      ["seed", -1],
      ["seed", 0x1_0000_0000],
      ["seed", 0.5],
      ["seed", "1"],
      ["rules", 0],
      ["rules", 999],
      ["misspelt", true],
    ])("createGame names the option %s when it is %j", (name, value) => {
      for (const valid of fc.sample(options, { ...SETTINGS, numRuns: 5 })) {
        expect(() => createGame({ ...valid, [name]: value })).toThrow(
          expect.objectContaining({ name: "InputError", field: `options.${name}` }),
        );
      }
    });
  });
}

/** Node's comparison is many times quicker; the test runner's is only wanted for its report of the difference. */
function expectSame(actual: unknown, expected: unknown): void {
  if (!isDeepStrictEqual(actual, expected)) expect(actual).toStrictEqual(expected);
}

function freeze<T>(value: T): T {
  if (typeof value === "object" && value !== null && !Object.isFrozen(value)) {
    Object.values(Object.freeze(value)).forEach(freeze);
  }
  return value;
}

function* fieldsOf(owner: object, parent: string): Generator<{ owner: object; key: string; path: string }> {
  for (const [key, value] of Object.entries(owner)) {
    const path = Array.isArray(owner) ? `${parent}[${key}]` : `${parent}.${key}`;
    yield { owner, key, path };
    if (typeof value === "object" && value !== null) yield* fieldsOf(value, path);
  }
}
