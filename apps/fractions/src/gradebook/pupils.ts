import { MAX_NAME_LENGTH, nameKey, tidyName } from "../children/names.ts";
import { MAX_PUPILS } from "../lessons/schemas.ts";
import { type KeptLesson, type Pupil, Refusal, type Result, replaced, type SchoolClass } from "./gradebook.ts";
import { withResult } from "./results.ts";

/** By her name or an alias, whatever the case and accents. "Ana" is not "Ana Souza": only the teacher can say so. */
export function findPupil({ pupils }: SchoolClass, name: string): Pupil | undefined {
  const key = nameKey(name);
  return (
    pupils.find((pupil) => nameKey(pupil.name) === key) ??
    pupils.find(({ aliases }) => aliases.some((alias) => nameKey(alias) === key))
  );
}

export function byName(pupils: readonly Pupil[]): Pupil[] {
  return [...pupils].sort((a, b) => a.name.localeCompare(b.name, "pt"));
}

export function newPupil({ pupils }: SchoolClass, name: string, isListed: boolean): Pupil {
  return { id: Math.max(0, ...pupils.map(({ id }) => id)) + 1, name, aliases: [], isListed };
}

/** Puts names on the class list. One that is there already stays as it is. Throws a `Refusal`. */
export function withNames(schoolClass: SchoolClass, names: readonly string[]): SchoolClass {
  let listed = schoolClass;
  for (const name of names) {
    const known = findPupil(listed, name);
    const pupils = known
      ? replaced(listed.pupils, known.id, (pupil) => ({ ...pupil, isListed: true }))
      : [...listed.pupils, newPupil(listed, name, true)];
    listed = { ...listed, pupils };
  }
  if (listed.pupils.length > MAX_PUPILS) throw new Refusal(`Uma turma pode ter até ${MAX_PUPILS} alunos.`);
  return listed;
}

/** Links that have been sent still have the old name, so it becomes an alias. Throws a `Refusal`. */
export function withPupilRenamed(schoolClass: SchoolClass, id: number, typed: string): SchoolClass {
  const name = tidyName(typed);
  if (!nameKey(name).trim() || name.length > MAX_NAME_LENGTH)
    throw new Refusal(`Um nome precisa ter de 1 a ${MAX_NAME_LENGTH} letras.`);
  const other = findPupil(schoolClass, name);
  if (other && other.id !== id) throw new Refusal(`“${name}” já é o nome de ${other.name}. Acrescente o sobrenome.`);
  const rename = (pupil: Pupil): Pupil => ({
    ...pupil,
    name,
    aliases: [...pupil.aliases, pupil.name].filter((alias) => nameKey(alias) !== nameKey(name)),
  });
  return { ...schoolClass, pupils: replaced(schoolClass.pupils, id, rename) };
}

/** Hand-ins under that name are no longer taken for hers. Those that were stay with her. */
export function withoutAlias(schoolClass: SchoolClass, id: number, alias: string): SchoolClass {
  const forget = (pupil: Pupil): Pupil => ({ ...pupil, aliases: pupil.aliases.filter((other) => other !== alias) });
  return { ...schoolClass, pupils: replaced(schoolClass.pupils, id, forget) };
}

/** Her results go with her. */
export function withoutPupil(schoolClass: SchoolClass, id: number): SchoolClass {
  const lessons = schoolClass.lessons.map((lesson) => ({
    ...lesson,
    ...(lesson.pupils && { pupils: lesson.pupils.filter((other) => other !== id) }),
    results: lesson.results.filter(([pupil]) => pupil !== id),
  }));
  return { ...schoolClass, pupils: schoolClass.pupils.filter((pupil) => pupil.id !== id), lessons };
}

/** Two names are one child: `kept` gets the other's results, and from now on her hand-ins. */
export function withPupilsJoined(schoolClass: SchoolClass, kept: number, joined: number): SchoolClass {
  const other = schoolClass.pupils.find(({ id }) => id === joined);
  if (!other || kept === joined || !schoolClass.pupils.some(({ id }) => id === kept)) return schoolClass;
  const moved = (lesson: KeptLesson): KeptLesson => ({
    ...lesson,
    ...(lesson.pupils?.includes(joined) && { pupils: [...new Set([...lesson.pupils, kept])] }),
    results: lesson.results
      .filter(([pupil]) => pupil === joined)
      .map(([, ...rest]): Result => [kept, ...rest])
      .reduce(withResult, lesson.results),
  });
  const pupils = replaced(schoolClass.pupils, kept, (pupil) => ({
    ...pupil,
    aliases: [...pupil.aliases, other.name, ...other.aliases],
  }));
  return withoutPupil({ ...schoolClass, pupils, lessons: schoolClass.lessons.map(moved) }, joined);
}

/** Names from hand-ins that are on nobody's list. A class with no list has none: its pupils are whoever hands in. */
export function strangersIn({ pupils }: SchoolClass): Pupil[] {
  return pupils.some(({ isListed }) => isListed) ? pupils.filter(({ isListed }) => !isListed) : [];
}

/** Those who are expected to hand the lesson in, by name. */
export function pupilsFor(schoolClass: SchoolClass, { pupils }: KeptLesson): Pupil[] {
  const strangers = strangersIn(schoolClass);
  return byName(schoolClass.pupils.filter((pupil) => pupils?.includes(pupil.id) ?? !strangers.includes(pupil)));
}
