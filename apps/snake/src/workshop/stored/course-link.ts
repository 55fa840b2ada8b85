// A course and a run that clears it, in the part of an address after the hash, which never reaches a server.
import { isTooNew } from "@core/kit";
import { readName } from "@core/ranking-protocol/name";
import { packText, unpackText } from "@core/shell/packed-text";
import { type Course, formatCourse, parseCourse } from "@core/snake/course";
import * as v from "valibot";
import { fieldsOf, NUMBER } from "../../links.ts";
import type { RecordedRun } from "../../race/pacer.ts";
import { type Clear, proven } from "./clear.ts";

const VERSION = 1;
/** As much as a course's text may be. */
const MAX_BYTES = 200_000;
const FIELDS = v.object({
  name: v.pipe(
    v.string(),
    v.check((name) => !readName(name).problem),
  ),
  map: v.string(),
  steps: NUMBER,
  turns: v.string(),
  seed: NUMBER,
  rules: NUMBER,
});

export type CourseLink = { readonly kind: "race"; readonly run: RecordedRun } | { readonly kind: "broken" | "newer" };

/** `rules` goes last, as in every link, so one that is cut short anywhere is refused. */
export function courseLink(course: Course, { steps, turns, seed, rules }: Clear, name: string): string {
  const map = packText(formatCourse(course));
  const fields = Object.entries({ course: VERSION, name, map, steps, turns, seed, rules });
  return `#${new URLSearchParams(fields.map(([field, value]) => [field, String(value)]))}`;
}

/** A link whose run does not clear its course is broken too, so whatever is shared can be beaten. */
export function readCourseLink(hash: string): CourseLink {
  const fields = fieldsOf(hash);
  try {
    const version = v.parse(NUMBER, fields.course);
    if (version !== VERSION) return { kind: version > VERSION ? "newer" : "broken" };
    const { name, map, ...clear } = v.parse(FIELDS, fields);
    const run = proven(parseCourse(unpackText(map, MAX_BYTES)), clear);
    return run ? { kind: "race", run: { options: run.options, turns: run.turns, name } } : { kind: "broken" };
  } catch (error) {
    return { kind: isTooNew(error) ? "newer" : "broken" };
  }
}
