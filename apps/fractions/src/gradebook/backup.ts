// The one file that holds a whole gradebook, to keep safe or to take to another device.
import { newestVersion } from "@core/kit";
import { readVersioned } from "@core/shell/store-format";
import * as v from "valibot";
import { nameKey } from "../children/names.ts";
import { GRADEBOOK } from "./format.ts";
import {
  type Gradebook,
  type KeptLesson,
  type Pupil,
  Refusal,
  type Result,
  replaced,
  type SchoolClass,
} from "./gradebook.ts";
import { fromMarks, toMarks } from "./marks.ts";
import { findPupil, newPupil, withPupilsJoined } from "./pupils.ts";
import { seedOf, withResult } from "./results.ts";

const FORMAT = "fliperama-gradebook";
/** More than a browser would store. */
export const MAX_BACKUP_BYTES = 20_000_000;

const ENVELOPE = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ format: v.literal(FORMAT), version: v.number(), data: v.optional(v.unknown()) }),
);

export function backupOf(book: Gradebook): string {
  return JSON.stringify({ format: FORMAT, version: newestVersion(GRADEBOOK.upgrades), data: book });
}

/** Throws a `Refusal`. */
export function readBackup(text: string): Gradebook {
  const { success, output } = v.safeParse(ENVELOPE, text);
  if (!success)
    throw new Refusal(
      text.includes(FORMAT)
        ? "Esta cópia de segurança está incompleta ou foi alterada. Nada foi mudado."
        : "Este arquivo não é uma cópia de segurança da área do professor. Nada foi mudado.",
    );
  const reading = readVersioned(GRADEBOOK, output.version, output.data);
  if (reading.kind === "newer")
    throw new Refusal("Esta cópia é de uma versão mais nova do jogo. Atualize a página e tente de novo.");
  if (reading.kind === "damaged") throw new Refusal(`Esta cópia está danificada (${reading.field}). Nada foi mudado.`);
  return reading.data;
}

/** Adds whatever `other` has and `book` lacks, the teacher's corrections included. Throws a `Refusal` if the two do not fit in one. */
export function merged(book: Gradebook, other: Gradebook): Gradebook {
  const classes = [
    ...book.classes.map((own) => other.classes.filter(({ id }) => id === own.id).reduce(mergedClass, own)),
    ...other.classes.filter(({ id }) => !book.classes.some((own) => own.id === id)),
  ];
  if (!v.is(GRADEBOOK.schema, { classes }))
    throw new Refusal("Juntas, as turmas daqui e as da cópia passam dos limites de turmas, aulas ou alunos.");
  return { classes };
}

function mergedClass(own: SchoolClass, other: SchoolClass): SchoolClass {
  const { schoolClass, ids } = withPupilsOf(own, other);
  let { legend } = own;
  const brought = ([pupil, startedAt, theirs, play]: Result): Result => {
    const ours = toMarks(legend, fromMarks(other.legend, theirs));
    legend = ours.legend;
    return [ids.get(pupil) ?? pupil, startedAt, ours.marks, play];
  };
  const lessons = new Map(schoolClass.lessons.map((lesson) => [lesson.id, lesson]));
  for (const lesson of other.lessons) {
    const group = lesson.pupils && { pupils: lesson.pupils.flatMap((id) => ids.get(id) ?? []) };
    const theirs = { ...lesson, ...group, results: lesson.results.map(brought) };
    lessons.set(lesson.id, mergedLesson(lessons.get(lesson.id) ?? { ...theirs, results: [], settled: [] }, theirs));
  }
  return { ...schoolClass, legend, lessons: [...lessons.values()].sort((a, b) => b.createdAt - a.createdAt) };
}

/** Two devices may have given one id to two pupils, so pupils are matched by name. `ids` takes theirs to ours. */
function withPupilsOf(own: SchoolClass, other: SchoolClass): { schoolClass: SchoolClass; ids: Map<number, number> } {
  let schoolClass = own;
  const ids = new Map<number, number>();
  const listed = other.pupils.filter(({ isListed }) => isListed);
  for (const { id, name, aliases, isListed } of other.pupils) {
    const names = [name, ...aliases];
    // Two names on one list are two children, even if one is the other's old name.
    const isAnother = (pupil: Pupil): boolean =>
      isListed && listed.some((rival) => rival.id !== id && nameKey(rival.name) === nameKey(pupil.name));
    const matches = names.flatMap((one) => findPupil(schoolClass, one) ?? []).filter((pupil) => !isAnother(pupil));
    const known = matches.find((pupil) => pupil.isListed) ?? matches[0];
    const base = known ?? newPupil(schoolClass, name, isListed);
    const unknown = (known ? names : aliases).filter((one) => !findPupil(schoolClass, one));
    const pupil = { ...base, aliases: [...base.aliases, ...unknown], isListed: base.isListed || isListed };
    const pupils = known ? replaced(schoolClass.pupils, known.id, () => pupil) : [...schoolClass.pupils, pupil];
    schoolClass = { ...schoolClass, pupils };
    // On the other device, the teacher has said who these are.
    for (const match of matches) if (!match.isListed) schoolClass = withPupilsJoined(schoolClass, pupil.id, match.id);
    ids.set(id, pupil.id);
  }
  return { schoolClass, ids };
}

/** A game that the teacher has settled is whose she said, on either device. If she did so on both, this one's word holds. */
function mergedLesson({ settled: ours = [], ...own }: KeptLesson, other: KeptLesson): KeptLesson {
  const settled = [...new Set([...ours, ...(other.settled ?? [])])];
  const all = [...own.results, ...other.results];
  const withOwner = (result: Result): Result[] => {
    const seed = settled.length > 0 ? seedOf(result) : undefined;
    if (seed === undefined || !settled.includes(seed)) return [result];
    const [owner] = (ours.includes(seed) ? own : other).results.find((one) => seedOf(one) === seed) ?? [];
    const [, ...rest] = result;
    return owner === undefined ? [] : [[owner, ...rest]];
  };
  return {
    ...own,
    ...(own.pupils && { pupils: [...new Set([...own.pupils, ...(other.pupils ?? [])])] }),
    ...(settled.length > 0 && { settled }),
    results: all.flatMap(withOwner).reduce(withResult, []),
  };
}
