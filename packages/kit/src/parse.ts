import * as v from "valibot";
import { InputError } from "./input-error.ts";

/** Hostile input may be megabytes long; an error quotes only its start. */
const QUOTED_LENGTH = 60;

/** Validates `value` into a fresh, trusted copy, or throws an `InputError` whose field starts with `name`. */
export function parse<T>(schema: v.GenericSchema<unknown, T>, value: unknown, name: string): T {
  const result = v.safeParse(schema, value, { abortEarly: true, message: describeProblem });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const path = (issue.path ?? []).map(({ key }) => (typeof key === "number" ? `[${key}]` : `.${shorten(String(key))}`));
  throw new InputError(name + path.join(""), issue.message);
}

/** Checks a rule that spans several fields, which a schema could not pin on one of them. */
export function ensure(holds: boolean, field: string, problem: string): asserts holds {
  if (!holds) throw new InputError(field, problem);
}

/** Words a broken requirement to follow a field's name: "must be text, not 3". */
export function mustBe(requirement: string, issue: v.BaseIssue<unknown>): string {
  return `must be ${requirement}, not ${shorten(issue.received)}`;
}

function describeProblem(issue: v.BaseIssue<unknown>): string {
  if (issue.expected === "never") return "is not a known field";
  if (issue.input === undefined) return "is missing";
  const expected = issue.expected ?? "valid";
  return mustBe(TYPE_NAMES[expected] ?? expected.replace(/^\((.*)\)$/, "one of $1"), issue);
}

const TYPE_NAMES: Record<string, string> = {
  Array: "a list",
  Object: "an object",
  boolean: "true or false",
  string: "text",
};

function shorten(text: string): string {
  return text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}…` : text;
}
