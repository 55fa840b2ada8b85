// The one door through which level data comes in.
import { derived, ensure, list, parse } from "@core/kit";
import * as v from "valibot";
import { challengesIn, ISLANDS, type LevelData, type RunSection } from "../model/level.ts";
import type { Ruleset } from "../model/ruleset.ts";
import { readRun } from "../terrain/run.ts";

export const MOST = { sections: 40, challenges: 12, rows: 24, columns: 120, name: 40 };

export const NAME: v.GenericSchema<unknown, string> = v.pipe(
  v.string(),
  v.maxLength(MOST.name, `must have at most ${MOST.name} characters`),
  v.regex(/\S/, "must not be blank"),
);

const ROW = v.pipe(v.string(), v.maxLength(MOST.columns, `must have at most ${MOST.columns} characters`));
const RUN = v.strictObject({ run: list(ROW, 1, MOST.rows) });

export function taskId({ tasks }: Ruleset): v.GenericSchema<unknown, string> {
  return v.custom<string>((id) => typeof id === "string" && Object.hasOwn(tasks, id), "must be the id of a task");
}

/** Runs, and challenges of the given shape. */
export function sectionList<Challenge>(
  challenge: v.GenericSchema<unknown, Challenge>,
): v.GenericSchema<unknown, (RunSection | Challenge)[]> {
  const section = v.lazy((value) => ("run" in Object(value) ? RUN : challenge));
  return list(section as v.GenericSchema<unknown, RunSection | Challenge>, 1, MOST.sections);
}

/** What a schema cannot see: that each run is drawn properly, and that there is something to answer. */
export function checkSections(level: Pick<LevelData, "sections">, name: string): void {
  for (const [i, section] of level.sections.entries())
    if ("run" in section) readRun(section.run, `${name}.sections[${i}].run`);
  const { length } = challengesIn(level);
  ensure(length >= 1 && length <= MOST.challenges, `${name}.sections`, `must have 1 to ${MOST.challenges} challenges`);
}

const levelSchema = derived((ruleset: Ruleset) => {
  const flag = v.exactOptional(v.boolean());
  const challenge = v.strictObject({ task: taskId(ruleset), lesson: flag, review: flag });
  return v.strictObject({ id: NAME, name: NAME, island: v.picklist(ISLANDS), sections: sectionList(challenge) });
});

/** The level that an id names, or a checked copy of someone's own. Errors call the value `name`. */
export function levelFrom(ruleset: Ruleset, value: unknown, name: string): LevelData {
  if (typeof value === "string") {
    const shipped = ruleset.levels.find(({ id }) => id === value);
    ensure(shipped !== undefined, name, "must be one of LEVELS, or level data");
    return shipped;
  }
  const level = parse(levelSchema(ruleset), value, name);
  checkSections(level, name);
  return level;
}
