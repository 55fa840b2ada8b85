// The two things that carry a lesson's code: a link, and the one-file game.

export const ONE_FILE = "ilha-das-fracoes.html";
/** The address of the teacher's page, and the start of all those within it. */
export const TEACHER_HASH = "#professor";
/** Where a pupil is asked for a live room's code. It may be followed by `=CODE`. */
export const ROOM_HASH = "#sala";
const HASH = "#lesson=";

export function hashFor(code: string): string {
  return HASH + code;
}

export function codeInHash(hash: string): string | undefined {
  return hash.startsWith(HASH) ? hash.slice(HASH.length) : undefined;
}

/** The one-file game, with this lesson inside in place of any other. */
export function withLesson(page: string, code: string): string {
  return page.replace(/(<meta name="lesson" content=")[^"]*/, (_, opening) => opening + code);
}
