import type { InputError } from "@core/snake";
import type { WorkshopWords } from "./en.ts";

/** The text form's word for each field of a course that goes by another name there. */
const KEYWORDS: Readonly<Record<string, string>> = {
  parMs: "par-ms",
  randomApples: "random-apples",
  itemCells: "item-cells",
  lasers: "laser",
  saws: "saw",
  stepsPerCell: "every",
  stepsPerRow: "every",
  interval: "every",
  startsAt: "from",
  direction: "up/right/down/left",
  emitter: "x,y",
  cell: "x,y",
  path: "x,y",
  groups: "group",
  stages: "stage",
};

export interface TextFault {
  readonly message: string;
  /** Where the line at fault starts and ends in the text, if the fault is one line's. */
  readonly range?: readonly [start: number, end: number];
}

/** Why `parseCourse` refused a text, in the player's language and by the text's own keywords. */
export function textFault({ fault }: WorkshopWords, text: string, { field, message }: InputError): TextFault {
  const problem = fault.problem(message.slice(field.length + 1));
  const line = Number(field.match(/^course line (\d+)$/)?.[1]);
  if (line) return { message: `${fault.line(line)} ${problem}.`, range: rangeOf(text, line) };
  const [, stage, path = ""] = field.match(/^course(?:\.stages\[(\d+)\])?\.?(.*)$/) ?? [];
  const subject = path
    .replace(/\w+/g, (name) => KEYWORDS[name] ?? name)
    .replace(/\[(\d+)\]/g, (_, index) => ` ${Number(index) + 1}`)
    .split(".")
    .join(" › ");
  return { message: `${stage ? `${fault.stage(Number(stage) + 1)}: ` : ""}${subject || fault.course} ${problem}.` };
}

/** A text area's lines all end in a line feed. */
function rangeOf(text: string, line: number): [number, number] {
  const lines = text.split("\n", line);
  const end = lines.join("\n").length;
  return [end - (lines.at(-1)?.length ?? 0), end];
}
