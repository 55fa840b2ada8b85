import { availableParallelism } from "node:os";
import { InvalidArgumentError, Option } from "commander";

/** A parser for a flag or argument that takes a whole number. */
export function wholeNumber(min: number, max = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    const range = max === Number.MAX_SAFE_INTEGER ? `of ${min} or more` : `from ${min} to ${max}`;
    throw new InvalidArgumentError(`It must be a whole number ${range}.`);
  };
}

export function seedOption(description: string): Option {
  return new Option("--seed <n>", description).argParser(wholeNumber(0, 0xffff_ffff)).default(0);
}

export function workersOption(): Option {
  return new Option("--workers <n>", "threads to use")
    .argParser(wholeNumber(1, 256))
    .default(availableParallelism(), "every core");
}
