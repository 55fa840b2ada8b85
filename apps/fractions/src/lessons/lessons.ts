import { createGame, type State } from "@core/fractions";
import { byId } from "@core/shell/dom";
import { hideNotice, showNotice } from "@core/shell/notice";
import { randomSeed } from "@core/shell/seed";
import { currentChild, progressOfChild } from "../children/children.ts";
import { codeInHash, hashFor, TEACHER_HASH } from "./carriers.ts";
import { type AnyLesson, gameOf, type Lesson } from "./lesson.ts";

/** Asks a one-file game for its own five questions rather than the lesson inside it. */
const ORIGINAL = "#original";

let isLinkBroken = false;

/** The lesson in the address, or else the one inside the page. One that cannot be read gets a message. */
export async function requestedLesson(): Promise<AnyLesson | undefined> {
  forgetBrokenLink();
  const skipsOwn = location.hash === ORIGINAL || location.hash.startsWith(TEACHER_HASH);
  const code = codeInHash(location.hash) ?? (skipsOwn ? undefined : embeddedCode());
  if (code === undefined) return undefined;
  // Compression is a large library, which the game's own five questions do without.
  const { CodeError, decodeLesson } = await import("./code.ts");
  try {
    return decodeLesson(code);
  } catch (error) {
    if (!(error instanceof CodeError)) throw error;
    showNotice(`${error.message} Enquanto isso, este é o jogo original.`);
    isLinkBroken = true;
    return undefined;
  }
}

/** Puts a lesson in the address, so that a reload or a bookmark comes back to it. */
export async function showInAddress(lesson: Lesson | undefined): Promise<void> {
  forgetBrokenLink();
  const original = embeddedCode() ? ORIGINAL : "";
  const hash = lesson ? hashFor((await import("./code.ts")).encodeLesson(lesson)) : original;
  history.replaceState(null, "", location.pathname + location.search + hash);
}

/**
 * Every child who opens a practice gets different questions, from where she left off. A class's practice starts alike
 * for all, since the teacher's page must be able to play it again from the seed.
 */
export function newGame(lesson: Lesson | undefined): State {
  if (!lesson) return createGame();
  const child = currentChild();
  const own = child &&
    "practice" in lesson &&
    !lesson.assignment && { practice: { ...lesson.practice, progress: progressOfChild(child.id) } };
  return gameOf({ ...lesson, ...own }, randomSeed());
}

/** The message is about one address, and goes with it. */
function forgetBrokenLink(): void {
  if (isLinkBroken) hideNotice();
  isLinkBroken = false;
}

function embeddedCode(): string | undefined {
  return byId("lesson", HTMLMetaElement).content || undefined;
}
