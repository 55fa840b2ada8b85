import { LEVELS } from "@core/fractions/adventure";

/** The levels that the arguments name, each by its id or its island's. No arguments name them all. */
export function levelsNamed(names: readonly string[]): readonly string[] {
  const matches = (name: string, id: string): boolean => id === name || id.startsWith(`${name}-`);
  const unknown = names.find((name) => !LEVELS.some((id) => matches(name, id)));
  if (unknown !== undefined)
    throw new Error(`There is no level or island "${unknown}". The levels are ${LEVELS.join(", ")}.`);
  return LEVELS.filter((id) => names.length === 0 || names.some((name) => matches(name, id)));
}
