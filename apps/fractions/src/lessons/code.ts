// A lesson as text that is safe in a link and in a page: its version, a dot, and its JSON, compressed.
// The zlib format ends in a checksum, so a code with one wrong letter is refused rather than misread.

import { createGame, type Picture, type State } from "@core/fractions";
import { newestVersion, upgradeFrom } from "@core/kit";
import { deflate, Inflate } from "pako";
import * as v from "valibot";
import { gameOf, type Lesson, MAX_TITLE_LENGTH } from "./lesson.ts";
import { LESSON_UPGRADES } from "./upgrades.ts";

const VERSION = newestVersion(LESSON_UPGRADES);
const NEWEST_RULES = createGame().rules;
const MAX_BYTES = 1_000_000;
/** What that many bytes take in Base64 if they do not compress at all. */
const MAX_CODE_LENGTH = 1_340_000;

const PROBLEMS = {
  broken: "Este link está incompleto ou foi alterado. Peça o link de novo e copie-o inteiro.",
  newer: "Este link é de uma versão mais nova do jogo. Atualize a página e tente de novo.",
  "too-large": "Este link guarda mais de 1 MB de perguntas, que é o limite.",
};

export class CodeError extends Error {
  constructor(problem: keyof typeof PROBLEMS, cause?: unknown) {
    super(PROBLEMS[problem], { cause });
  }
}

/** Only the shape: the engine checks the rest. A question is a bare list, which keeps a QR code small. */
const SETTINGS = {
  title: v.pipe(v.string(), v.maxLength(MAX_TITLE_LENGTH)),
  lives: v.nullable(v.number()),
  rules: v.custom<State["rules"]>(Number.isInteger),
};
const FIGURE = v.optional(v.custom<Picture>(Boolean));
const QUESTION = v.pipe(
  v.strictTuple([v.string(), v.string(), v.string(), v.string(), v.picklist([0, 1, 2]), v.string(), FIGURE]),
  v.transform(([prompt, a, b, c, answer, hint, figure]) => ({
    prompt,
    ...(figure && { figure }),
    options: [a, b, c] as const,
    answer,
    hint,
  })),
);
const PAYLOAD: v.GenericSchema<unknown, Lesson> = v.union([
  v.strictObject({ ...SETTINGS, questions: v.array(QUESTION) }),
  v.strictObject({ ...SETTINGS, practice: v.looseObject({}) }),
]);

export function encodeLesson(lesson: Lesson): string {
  const questions =
    "questions" in lesson
      ? lesson.questions.map(({ prompt, options, answer, hint, figure }) => [
          prompt,
          ...options,
          answer,
          hint,
          ...(figure ? [figure] : []),
        ])
      : undefined;
  const { rules = NEWEST_RULES } = lesson;
  const needsVersion2 =
    "questions" in lesson && lesson.questions.some(({ options, figure }) => figure || options.includes(""));
  // Version 1 opens on a pupil's device that has yet to update, which knows only rules 1, three pads and no figure.
  const [version, payload] =
    rules === 1 && !needsVersion2
      ? [1, { ...lesson, questions, rules: undefined }]
      : [VERSION, { ...lesson, questions, rules }];
  const bytes = deflate(JSON.stringify(payload));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `${version}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** Throws a `CodeError`, whose message is for the player. */
export function decodeLesson(code: string): Lesson {
  if (code.length > MAX_CODE_LENGTH) throw new CodeError("too-large");
  // A link at the end of a sentence often takes the full stop with it.
  const [, version, base64 = ""] = /^(\d+)\.([\w-]+)[.,;:!?)\]]*$/.exec(code) ?? [];
  if (!(Number(version) >= 1)) throw new CodeError("broken");
  // Before unpacking, since a later version may be packed in another way.
  if (Number(version) > VERSION) throw new CodeError("newer");
  try {
    const bytes = Uint8Array.from(atob(base64.replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));
    return readLesson(upgradeFrom(Number(version), JSON.parse(unpack(bytes)), LESSON_UPGRADES));
  } catch (error) {
    throw error instanceof CodeError ? error : new CodeError("broken", error);
  }
}

/** Reads the JSON of the newest version. Throws a `CodeError`, or whatever the schema or the engine refuses it with. */
export function readLesson(payload: unknown): Lesson {
  if (Object(payload).rules > NEWEST_RULES) throw new CodeError("newer");
  const lesson = v.parse(PAYLOAD, payload, { abortEarly: true });
  gameOf(lesson);
  return lesson;
}

/** Stops as soon as the limit is passed, so a small code that holds far too much costs no more than a full one. */
function unpack(bytes: Uint8Array): string {
  const inflater = new Inflate();
  let size = 0;
  inflater.onData = (chunk): void => {
    size += chunk.length;
    if (size > MAX_BYTES) throw new CodeError("too-large");
    Inflate.prototype.onData.call(inflater, chunk);
  };
  if (!inflater.push(bytes, true)) throw new CodeError("broken", inflater.msg);
  return new TextDecoder().decode(inflater.result);
}
