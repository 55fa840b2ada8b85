// A lesson as text that is safe in a link and in a page: its version, a dot, and its JSON, compressed.
import * as v from "valibot";
import { gameOf, type Lesson, MAX_TITLE_LENGTH } from "./lesson.ts";

const VERSION = 1;
const MAX_BYTES = 1_000_000;
/** What that many bytes take in Base64 if they do not compress at all. */
const MAX_CODE_LENGTH = 1_340_000;
/** Unpacked a slice at a time, a small code that holds far too much is stopped within about a megabyte. */
const SLICE = 1024;
/** This one ends in a checksum, so a code with one wrong letter is refused rather than misread. */
const COMPRESSION = "deflate";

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
const SETTINGS = { title: v.pipe(v.string(), v.maxLength(MAX_TITLE_LENGTH)), lives: v.nullable(v.number()) };
const QUESTION = v.pipe(
  v.strictTuple([v.string(), v.string(), v.string(), v.string(), v.picklist([0, 1, 2]), v.string()]),
  v.transform(([prompt, a, b, c, answer, hint]) => ({ prompt, options: [a, b, c] as const, answer, hint })),
);
const PAYLOAD: v.GenericSchema<unknown, Lesson> = v.union([
  v.strictObject({ ...SETTINGS, questions: v.array(QUESTION) }),
  v.strictObject({ ...SETTINGS, practice: v.looseObject({}) }),
]);

export async function encodeLesson(lesson: Lesson): Promise<string> {
  const questions =
    "questions" in lesson
      ? lesson.questions.map(({ prompt, options, answer, hint }) => [prompt, ...options, answer, hint])
      : undefined;
  const packed = new Blob([JSON.stringify({ ...lesson, questions })])
    .stream()
    .pipeThrough(new CompressionStream(COMPRESSION));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `${VERSION}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** Rejects with a `CodeError`, whose message is for the player. */
export async function decodeLesson(code: string): Promise<Lesson> {
  if (code.length > MAX_CODE_LENGTH) throw new CodeError("too-large");
  // A link at the end of a sentence often takes the full stop with it.
  const [, version, base64 = ""] = /^(\d+)\.([\w-]+)[.,;:!?)\]]*$/.exec(code) ?? [];
  if (Number(version) !== VERSION) throw new CodeError(Number(version) > VERSION ? "newer" : "broken");
  try {
    const bytes = Uint8Array.from(atob(base64.replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));
    const lesson = v.parse(PAYLOAD, JSON.parse(await unpack(bytes)), { abortEarly: true });
    gameOf(lesson);
    return lesson;
  } catch (error) {
    throw error instanceof CodeError ? error : new CodeError("broken", error);
  }
}

async function unpack(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  let sent = 0;
  const slices = new ReadableStream<BufferSource>({
    pull(stream: ReadableStreamDefaultController<BufferSource>): void {
      stream.enqueue(bytes.subarray(sent, sent + SLICE));
      sent += SLICE;
      if (sent >= bytes.length) stream.close();
    },
  });
  const reader = slices.pipeThrough(new DecompressionStream(COMPRESSION)).getReader();
  const chunks: BlobPart[] = [];
  let size = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    chunks.push(read.value);
    size += read.value.length;
    if (size > MAX_BYTES) {
      await reader.cancel();
      throw new CodeError("too-large");
    }
  }
  return new Blob(chunks).text();
}
