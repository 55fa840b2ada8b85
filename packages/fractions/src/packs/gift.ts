// Moodle's GIFT format: `::title:: prompt {=right ~wrong ~wrong}`.
import { DECORATION } from "./lines.ts";
import { keyFor, newRow, severalKeys, type Written } from "./row.ts";
import { tidy } from "./text.ts";

/** Each hides behind a private-use character while the text is cut up, if a backslash precedes it. */
const SPECIAL = "~=#{}:\\";
const FIRST_STAND_IN = 0xe000;
const HAS_ANSWERS = /\{\s*(?:[~=#]|(?:T|F|TRUE|FALSE)\s*[#}])/;
const TRUE_OR_FALSE = /^\s*(?:(T|TRUE)|F|FALSE)\s*(?:#|$)/;
/** The braces of LaTeX ought to be escaped, and often are not. */
const LATEX = /\\[a-z]{2,12}(?:\{[^{}~=]{0,40}\}){1,2}/g;
const ENTITIES = new Map(Object.entries({ nbsp: " ", lt: "<", gt: ">", amp: "&", quot: '"' }));

/** Undefined if the text has no answers between braces. */
export function readGift(text: string): Written[] | undefined {
  if (!HAS_ANSWERS.test(text)) return undefined;
  const blocks: { number: number; text: string }[] = [];
  let [isInside, isOver, hasAnswers] = [false, true, false];
  for (const [index, typed] of text.split("\n").entries()) {
    const line = hidden(typed).trim();
    if (line.startsWith("//") || line.startsWith("$CATEGORY")) continue;
    if (DECORATION.test(line)) {
      isOver ||= !isInside;
      continue;
    }
    // A blank line should part two questions, but the line after a closing brace will do.
    if (isOver || (hasAnswers && !isInside && /^::|\{|\?$/.test(line))) {
      blocks.push({ number: index + 1, text: "" });
      [isOver, hasAnswers] = [false, false];
    }
    const block = blocks.at(-1);
    if (block) block.text += `${line}\n`;
    if (/[{}]/.test(line)) [isInside, hasAnswers] = [line.lastIndexOf("{") > line.lastIndexOf("}"), true];
  }
  // A block with no braces is a description, unless it asks something.
  return blocks.filter((block) => /[{?]/.test(block.text)).map((block) => readQuestion(block.number, block.text));
}

function readQuestion(number: number, block: string): Written {
  const [before = "", rest = ""] = cutAt(block.replace(/^::[^\n]*?::/, ""), "{");
  const [inside = "", after = ""] = cutAt(rest, "}");
  const [answers = "", general = ""] = cutAt(inside, "####");
  const prompt = shown(/[\p{L}\d]/u.test(after) || /^\s*[.?]/.test(after) ? `${before} ____ ${after}` : before);
  const verdict = TRUE_OR_FALSE.exec(answers);
  if (verdict) {
    const row = newRow({ number, prompt, key: verdict[1] ? 0 : 1, hint: shown(general) }, ["Verdadeiro", "Falso"]);
    return { row, optionCount: 2 };
  }
  const options = [...answers.replace(/^\s*#(?!\s*=)/, "=").matchAll(/([~=])\s*(?:%(-?[\d.]+)%)?([^~=]*)/g)].map(
    ([, sign, weight, option = ""]) => {
      // What follows is feedback such as "Muito bem!", which is no hint: a hint also follows a wrong answer.
      const [text = ""] = cutAt(option, "#");
      return { text: shown(text), isRight: weight === undefined ? sign === "=" : Number(weight) > 0 };
    },
  );
  const right = options.flatMap(({ isRight }, index) => (isRight ? [index] : []));
  const [answer, another] = right;
  // An unclosed brace has swallowed the next question, whose answers must not count as these.
  const isSure = answer !== undefined && !inside.includes("{");
  const key = another === undefined ? (isSure ? keyFor(answer) : "") : severalKeys(right.map((index) => index + 1));
  const texts = options.map(({ text }) => text);
  return { row: newRow({ number, prompt, key, hint: shown(general) }, texts), optionCount: options.length };
}

function cutAt(text: string, mark: string): string[] {
  const at = text.indexOf(mark);
  return at < 0 ? [text] : [text.slice(0, at), text.slice(at + mark.length)];
}

function hidden(line: string): string {
  const standIn = (sign: string): string => String.fromCharCode(FIRST_STAND_IN + SPECIAL.indexOf(sign));
  return line
    .replace(/\\([~=#{}:\\])/g, (_, sign) => standIn(sign))
    .replace(LATEX, (formula) => formula.replace(/[{}]/g, standIn))
    .replace(/\\n(?!eq?\b)/g, " ");
}

/** Moodle exports its questions as HTML. */
function shown(text: string): string {
  const plain = text
    .replace(/[\uE000-\uE006]/g, (standIn) => SPECIAL.charAt(standIn.charCodeAt(0) - FIRST_STAND_IN))
    .replace(/^\s*\[(?:html|moodle|plain|markdown)\]/, "")
    .replace(/<\/?(?:p|br|div)\b[^<>]*>/g, " ")
    .replace(/<\/?(?:b|i|u|em|strong|span|sup|sub)\b[^<>]*>/g, (tag) => (tag === "<sup>" ? " " : ""))
    .replace(/&(\w{2,4});/g, (whole, name) => ENTITIES.get(name) ?? whole);
  return tidy(plain).replace(/____ ([.?,])/, "____$1");
}
