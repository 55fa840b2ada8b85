// A lesson as text that is safe in a link and in a page: its version, a dot, and its JSON, compressed.
import type { Picture, State } from "@core/fractions";
import { newestVersion, upgradeFrom } from "@core/kit";
import { packText, TooLargeError, unpackText } from "@core/shell/packed-text";
import * as v from "valibot";
import { type AnyLesson, gameOf } from "./lesson.ts";
import { lessonOfPlan, NEWEST_RULES, type Plan, planOf } from "./plan.ts";
import { ASSIGNMENT, LEVEL_IDS, RECIPE, TITLE } from "./schemas.ts";
import { LESSON_UPGRADES } from "./upgrades.ts";

const VERSION = newestVersion(LESSON_UPGRADES);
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
  title: TITLE,
  lives: v.nullable(v.number()),
  rules: v.custom<State["rules"]>(Number.isInteger),
  assignment: v.optional(ASSIGNMENT),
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
const PAYLOAD: v.GenericSchema<unknown, Plan> = v.union([
  v.strictObject({ ...SETTINGS, questions: v.array(QUESTION) }),
  v.strictObject({ ...SETTINGS, practice: v.looseObject({}) }),
  v.strictObject({ ...SETTINGS, recipe: RECIPE }),
  v.strictObject({ ...SETTINGS, islands: v.pipe(LEVEL_IDS, v.nonEmpty()) }),
]);

export function encodeLesson(lesson: AnyLesson): string {
  const plan = planOf(lesson);
  const questions =
    "questions" in plan
      ? plan.questions.map(({ prompt, options, answer, hint, figure }) => [
          prompt,
          ...options,
          answer,
          hint,
          ...(figure ? [figure] : []),
        ])
      : undefined;
  const version = oldestVersionFor(plan);
  const payload = { ...plan, questions, rules: version === 1 ? undefined : plan.rules };
  return `${version}.${packText(JSON.stringify(payload))}`;
}

/** An old version opens on a pupil's device that has yet to update. The first knows only rules 1, three pads and no figure. */
function oldestVersionFor(plan: Plan): number {
  if (plan.assignment || "recipe" in plan || "islands" in plan) return 3;
  const needsVersion2 =
    "questions" in plan && plan.questions.some(({ options, figure }) => figure || options.includes(""));
  return plan.rules === 1 && !needsVersion2 ? 1 : 2;
}

/** Throws a `CodeError`, whose message is for the player. */
export function decodeLesson(code: string): AnyLesson {
  if (code.length > MAX_CODE_LENGTH) throw new CodeError("too-large");
  // A link at the end of a sentence often takes the full stop with it.
  const [, version, base64 = ""] = /^(\d+)\.([\w-]+)[.,;:!?)\]]*$/.exec(code) ?? [];
  if (!(Number(version) >= 1)) throw new CodeError("broken");
  // Before unpacking, since a later version may be packed in another way.
  if (Number(version) > VERSION) throw new CodeError("newer");
  try {
    return readLesson(upgradeFrom(Number(version), JSON.parse(unpackText(base64, MAX_BYTES)), LESSON_UPGRADES));
  } catch (error) {
    if (error instanceof TooLargeError) throw new CodeError("too-large");
    throw error instanceof CodeError ? error : new CodeError("broken", error);
  }
}

/** Reads the JSON of the newest version. Throws a `CodeError`, or whatever the schema or the engine refuses it with. */
export function readLesson(payload: unknown): AnyLesson {
  if (Object(payload).rules > NEWEST_RULES) throw new CodeError("newer");
  const lesson = lessonOfPlan(v.parse(PAYLOAD, payload, { abortEarly: true }));
  // The islands load on demand, so their ids are checked when they open.
  if (!("islands" in lesson)) gameOf(lesson);
  return lesson;
}
