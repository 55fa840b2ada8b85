// The one file that holds a whole gradebook, to keep safe or to take to another device.
import { newestVersion } from "@core/kit";
import { readVersioned } from "@core/shell/store-format";
import * as v from "valibot";
import { GRADEBOOK } from "./format.ts";
import { type Gradebook, type KeptLesson, Refusal, type Result, type SchoolClass } from "./gradebook.ts";
import { fromMarks, toMarks } from "./marks.ts";
import { findPupil, newPupil } from "./pupils.ts";
import { withResult } from "./results.ts";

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

/** Adds whatever `other` has and `book` lacks, and takes nothing away. Throws a `Refusal` if the two do not fit in one. */
export function merged(book: Gradebook, other: Gradebook): Gradebook {
  const classes = [
    ...book.classes.map((own) => other.classes.filter(({ id }) => id === own.id).reduce(mergedClass, own)),
    ...other.classes.filter(({ id }) => !book.classes.some((own) => own.id === id)),
  ];
  if (!v.is(GRADEBOOK.schema, { classes }))
    throw new Refusal("Juntas, as turmas daqui e as da cópia passam dos limites de turmas, aulas ou alunos.");
  return { classes };
}

/** Two devices may have given one id to two pupils, so pupils are matched by name. */
function mergedClass(own: SchoolClass, other: SchoolClass): SchoolClass {
  let { pupils, legend } = own;
  const ids = new Map<number, number>();
  for (const { id, name, aliases, isListed } of other.pupils) {
    const [known] = [name, ...aliases].flatMap((one) => findPupil(own, one) ?? []);
    const pupil = known ?? { ...newPupil({ ...own, pupils }, name, isListed), aliases };
    if (!known) pupils = [...pupils, pupil];
    ids.set(id, pupil.id);
  }
  const brought = ([pupil, startedAt, theirs, play]: Result): Result => {
    const ours = toMarks(legend, fromMarks(other.legend, theirs));
    legend = ours.legend;
    return [ids.get(pupil) ?? pupil, startedAt, ours.marks, play];
  };
  const lessons = new Map(own.lessons.map((lesson) => [lesson.id, lesson]));
  for (const lesson of other.lessons) {
    const group = lesson.pupils && { pupils: lesson.pupils.flatMap((id) => ids.get(id) ?? []) };
    const base: KeptLesson = lessons.get(lesson.id) ?? { ...lesson, ...group, results: [] };
    lessons.set(lesson.id, { ...base, results: lesson.results.map(brought).reduce(withResult, base.results) });
  }
  return { ...own, pupils, legend, lessons: [...lessons.values()].sort((a, b) => b.createdAt - a.createdAt) };
}
