// Moodle's Aiken format, which is also how a test is typed in Word: a prompt, lettered options, and "ANSWER: B".
import { DECORATION } from "./lines.ts";
import { LETTERS, newRow, type Written } from "./row.ts";
import { tidy } from "./text.ts";

const OPTION = /^\(?([a-z])(?:\) ?|\.(?: |(?=\d))| - )(.+)$/i;
const ANSWER = /^(?:answer|resposta(?: correta| certa)?|gabarito|correta) ?[:=-] ?(.*)$/i;
const HINT = /^(?:dica|explicação|hint|feedback) ?: ?(.*)$/i;
const NUMBERING = /^(?:\d{1,3}[.)] |(?:questão|pergunta) \d{1,3}(?: ?[.):-])?(?: |$))/i;

interface Block {
  number: number;
  prompt: string[];
  readonly options: string[];
  key?: string;
  /** A letter came twice or out of turn, so the key cannot be trusted. */
  hasRepeat?: boolean;
  hint: string;
}

/** Undefined if the text has no line for option A followed by one for option B. */
export function readAiken(text: string): Written[] | undefined {
  const lines = text
    .split("\n")
    .map((line, index) => ({ number: index + 1, line: tidy(line) }))
    .filter(({ line }) => !DECORATION.test(line));
  const letters = lines.map(({ line }) => OPTION.exec(line)?.[1]?.toUpperCase() ?? " ").join("");
  if (!letters.includes(" AB")) return undefined;

  const blocks: Block[] = [];
  for (const [index, { number, line }] of lines.entries()) {
    const block = blocks.at(-1);
    // "A. Silva comeu 1/2" starts a prompt, unless option B follows it.
    const isOption = block?.options.length ? letters[index] !== " " : letters.startsWith("AB", index);
    if (block && block.key === undefined && isOption) addOption(block, line);
    else if (!block || !addToEnd(block, line)) addToPrompt(blocks, number, line);
  }
  return blocks
    .filter(({ options, key, prompt }) => options.length > 0 || key !== undefined || prompt.join().includes("?"))
    .map(({ number, prompt, options, key = "", hint, hasRepeat }) => ({
      row: newRow(
        { number, prompt: prompt.join(" ").trim(), key: hasRepeat ? "" : keyOf(key, options), hint },
        options,
      ),
      optionCount: options.length,
    }));
}

/** An option goes where its letter says, so that the key still points to it if a letter was skipped. */
function addOption(block: Block, line: string): void {
  const { options } = block;
  const [, letter = "", option = ""] = OPTION.exec(line) ?? [];
  const place = LETTERS.indexOf(letter.toUpperCase());
  block.hasRepeat ||= place < 0 || Boolean(options[place]);
  while (options.length < place) options.push("");
  if (options[place] === "") options[place] = option;
  else options.push(option);
}

/** Returns whether the line was the block's key or hint. */
function addToEnd(block: Block, line: string): boolean {
  const [[, key], [, hint]] = [ANSWER.exec(line) ?? [], HINT.exec(line) ?? []];
  if (key !== undefined) block.key = block.key === undefined ? key : `${block.key}, ${key}`;
  block.hint = hint ?? block.hint;
  return key !== undefined || hint !== undefined;
}

function addToPrompt(blocks: Block[], number: number, line: string): void {
  const [block, words] = [blocks.at(-1), line.replace(NUMBERING, "")];
  if (!block || block.options.length > 0 || block.key !== undefined)
    blocks.push({ number, prompt: [words], options: [], hint: "" });
  // What stands above the first numbered question is a title.
  else if (blocks.length === 1 && words !== line && /^\D*1\D/.test(`${line} `))
    Object.assign(block, { number, prompt: [words] });
  else block.prompt.push(line);
}

/** In this format a letter is always a letter, even where some option is that letter too. */
function keyOf(key: string, options: readonly string[]): string {
  const place = key.length === 1 ? LETTERS.indexOf(key.toUpperCase()) : -1;
  return options[place] === undefined ? key : `opção ${place + 1}`;
}
