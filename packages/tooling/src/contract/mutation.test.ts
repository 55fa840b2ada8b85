import { expect, test } from "vitest";
import { checkMutations } from "./mutation.ts";

const samples = [
  { names: ["a", "b"], chosen: 1 },
  { names: ["c"], chosen: 0 },
];
const use = ({ names, chosen }) => names[chosen].length;

function parserThat(accepts) {
  return (value) => {
    const { names, chosen } = Object(value);
    if (Array.isArray(names) && names.every((name) => typeof name === "string") && accepts(names, chosen)) return value;
    throw Object.assign(new Error("refused"), { name: "InputError" });
  };
}

test("a parser that accepts only usable values passes", () => {
  const parse = parserThat((names, chosen) => Number.isInteger(chosen) && chosen in names);
  expect(() => checkMutations({ samples, parse, use })).not.toThrow();
});

test("a parser that checks each field, but not how they fit together, fails", () => {
  const parse = parserThat((_, chosen) => chosen === 0 || chosen === 1);
  expect(() => checkMutations({ samples, parse, use })).toThrow("Property failed");
});

test("a parser that throws some other error fails", () => {
  const parse = (value) => ({ names: value.names.map(String), chosen: 0 });
  expect(() => checkMutations({ samples, parse, use: () => {} })).toThrow("Property failed");
});

test("a parser that refuses everything proves nothing", () => {
  expect(() => checkMutations({ samples, parse: parserThat(() => false), use })).toThrow("too few");
});
