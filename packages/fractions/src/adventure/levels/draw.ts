import type { RunSection } from "../model/level.ts";

/** A run drawn in a template literal, one row to a line. Dots stand for air, so that indenting is harmless. */
export function run([drawing = ""]: TemplateStringsArray): RunSection {
  return { run: drawing.trim().split(/\s+/) };
}
