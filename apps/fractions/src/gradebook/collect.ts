// What a teacher is told about a chat that she has pasted, or a QR code that she has shown to her camera.
import type { Found } from "../hand-in/chat.ts";
import type { CodeProblem } from "../hand-in/code.ts";
import { NO_LESSON } from "../hand-in/hand-in.ts";
import { titleOf } from "../lessons/lesson.ts";
import { findLesson, type Gradebook } from "./gradebook.ts";
import { findPupil } from "./pupils.ts";
import type { Receipt, Verdict } from "./receive.ts";

export interface Collected {
  /** Those whose results are new here, each once. */
  readonly names: readonly string[];
  /** How many codes brought nothing new. */
  readonly repeated: number;
  /** One for each code that was kept, but under another lesson or class. */
  readonly elsewhere: readonly string[];
  /** One for each code that could not be used: whose it is, where it is, and what to do. */
  readonly problems: readonly string[];
}

/** The page that she is on. With no lesson, any of the class's is at home there. */
export interface Place {
  readonly classId: number;
  readonly lessonId?: number;
}

const PROBLEMS: Partial<Record<CodeProblem | Verdict, string>> = {
  cut: "o código está cortado. Peça que envie de novo, inteiro.",
  changed: "o código está danificado. Peça que envie de novo, sem mexer nele.",
  newer: "o código é de uma versão mais nova do jogo. Feche esta página, abra-a com internet e cole de novo.",
  "unknown-lesson": "o código é de outra aula, que não está neste aparelho.",
  unplayable: "as respostas não combinam com esta aula. Se o jogo foi atualizado, atualize também esta página.",
  discarded: "você descartou esta partida.",
  empty: "o código ainda não tem nenhuma resposta que conte.",
  full: "não há mais lugar para este nome na turma, ou para mais uma partida sua nesta aula.",
};

/** `book` has already taken in the sound codes among `found`, and `receipts` says how each fared. */
export function collectedFrom(
  book: Gradebook,
  found: readonly Found[],
  receipts: readonly Receipt[],
  { classId, lessonId }: Place,
): Collected {
  const verdicts = new Map(receipts.map(({ handIn, verdict }) => [handIn, verdict]));
  const whole = found.filter(({ reading }) => "handIn" in reading);
  const [names, elsewhere, problems] = [new Set<string>(), new Set<string>(), new Map<string, string>()];
  let repeated = 0;
  for (const one of found) {
    const { code, reading } = one;
    if ("problem" in reading) {
      const isResent = reading.name && whole.some((other) => other.code.startsWith(code));
      const advice = isResent ? "o código está cortado, mas ele também chegou inteiro." : PROBLEMS[reading.problem];
      if (!problems.has(code)) problems.set(code, `${whose(one, reading.name)}: ${advice}`);
      continue;
    }
    const { handIn } = reading;
    const verdict = verdicts.get(handIn) ?? "repeated";
    const home = findLesson(book, handIn.lesson);
    const schoolClass = home?.schoolClass ?? book.classes.find(({ id }) => id === classId);
    const name = (schoolClass && findPupil(schoolClass, handIn.name)?.name) ?? handIn.name;
    const isHere = schoolClass?.id === classId && (lessonId ?? handIn.lesson) === handIn.lesson;
    if (PROBLEMS[verdict]) problems.set(code, `${whose(one, handIn.name)}: ${PROBLEMS[verdict]}`);
    else if (verdict === "repeated") repeated++;
    else if (isHere) names.add(name);
    else if (handIn.lesson === NO_LESSON) elsewhere.add(`${name}: é de uma fase jogada por conta própria.`);
    else elsewhere.add(`${name}: é da aula “${titleOf(home?.lesson.plan)}”, da turma ${schoolClass?.name}.`);
  }
  return { names: [...names], repeated, elsewhere: [...elsewhere], problems: [...problems.values()] };
}

/** "Ana (mensagem de Mãe da Ana, 09/03/2026 14:05)". */
function whose({ message, line }: Found, name?: string): string {
  const where = message ? `mensagem de ${message.sender}, ${message.when}` : `linha ${line}`;
  return `${name ?? "Sem nome"} (${where})`;
}
