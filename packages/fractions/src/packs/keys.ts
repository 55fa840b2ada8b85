// "3" may be an option's text or the third option, and "B" its text or the second. A file means one thing throughout.
import type { Header } from "./header.ts";
import type { PackOptions } from "./options.ts";
import { type Choice, type Problem, problem, quoted, withChoice } from "./problem.ts";
import { type KeyReadings, keyFor, optionsOf, type Row, readKey, severalKeys, withKeyResolved } from "./row.ts";

type Convention = NonNullable<PackOptions["keys"]>;

const LABELS: Record<Convention, string> = {
  text: "É a própria resposta",
  letter: "É a letra da opção",
  position: "É a posição da opção (1 é a primeira)",
  "position-from-0": "É a posição, contando do 0 (0 é a primeira)",
};
/** One mistyped key also looks like a position, so it may not overrule more than this many that spell an option. */
const OVERRULED_PER_ROW = 2;

/** A row, and the option that its key points to under each convention. */
type Keyed = Partial<Record<Convention, number>> & Pick<KeyReadings, "numeral"> & { readonly row: Row };

/** The rows with their keys resolved, or the question to ask. A key that its file's convention cannot read stays as typed. */
export function settleKeys(
  rows: readonly Row[],
  numbering: Header["numbering"],
  chosen: Convention | undefined,
): { rows: Row[]; doubt?: Problem } {
  const all = rows.map((row) => readEveryWay(numbering === "position" ? withSeveralKeysNamed(row) : row));
  const ofNumbers = chosen && chosen !== "letter" ? [chosen] : conventionsOfNumbers(all, numbering);
  // Once she has chosen, no second question comes: what is left in doubt is a problem of its own row.
  const ofLetters = chosen === "letter" || chosen === "text" ? [chosen] : conventionsOfLetters(all);
  const isNumber = ({ numeral }: Keyed): boolean => numeral !== undefined;
  const doubt = chosen
    ? undefined
    : (ask(all.filter(isNumber), ofNumbers) ?? ask(all.filter(isTwoWayLetter), ofLetters));
  const settled = all.map((keyed) => {
    const { row, numeral = 0 } = keyed;
    const [convention, rival] = isNumber(keyed) ? ofNumbers : isTwoWayLetter(keyed) ? ofLetters : [];
    const answer = convention && !rival ? keyed[convention] : undefined;
    if (answer !== undefined) return { ...row, key: keyFor(answer) };
    // A position past the last option must not fall back on an option that it happens to spell.
    const isPastTheEnd = convention === "position" && !rival && numeral > 0;
    return isPastTheEnd ? { ...row, key: `opção ${numeral}` } : withKeyResolved(row);
  });
  return { rows: settled, doubt };
}

/** Where keys are positions, "1,3" is two of them, and not a decimal. */
function withSeveralKeysNamed(row: Row): Row {
  const key = String(row.key);
  return /^[1-5](?:[,;.] ?[1-5])+$/.test(key) ? { ...row, key: severalKeys(key.split(/\D+/)) } : row;
}

function readEveryWay(row: Row): Keyed {
  if (typeof row.key === "number") return { row };
  const options = optionsOf(row);
  const { text, letter, numeral } = readKey(row.key, options);
  const ifThere = (index = -1): number | undefined => (options[index] === undefined ? undefined : index);
  const position = numeral === undefined ? undefined : ifThere(numeral - 1);
  return { row, text, letter: ifThere(letter), numeral, position, "position-from-0": ifThere(numeral) };
}

function isTwoWayLetter({ text, letter }: Keyed): boolean {
  return text !== undefined && letter !== undefined && text !== letter;
}

function differs(keyed: Keyed, conventions: readonly Convention[]): boolean {
  return new Set(conventions.map((convention) => keyed[convention])).size > 1;
}

/** How many rows the first convention reads and the second does not. */
function onlyUnder(rows: readonly Keyed[], first: Convention, second: Convention): number {
  return rows.filter((keyed) => keyed[first] !== undefined && keyed[second] === undefined).length;
}

function conventionsOfLetters(all: readonly Keyed[]): Convention[] {
  const [byText, byLetter] = [onlyUnder(all, "text", "letter") > 0, onlyUnder(all, "letter", "text") > 0];
  if (byText === byLetter) return ["text", "letter"];
  return byText ? ["text"] : ["letter"];
}

/** One convention if the file shows it, or those that the teacher must choose between. */
function conventionsOfNumbers(all: readonly Keyed[], numbering: Header["numbering"]): Convention[] {
  const rows = all.filter(({ letter }) => letter === undefined);
  const numbered = rows.filter(({ numeral }) => numeral !== undefined);
  const hasWords = rows.some(({ text, numeral }) => text !== undefined && numeral === undefined);
  if (numbering && numbering !== "index" && !hasWords) return [numbering];

  const mayBeFromZero = (numbering ?? "position") !== "position" || numbered.some(({ numeral }) => numeral === 0);
  const candidates: Convention[] = mayBeFromZero ? ["text", "position", "position-from-0"] : ["text", "position"];
  const fitting = candidates.filter((one) => candidates.every((other) => onlyUnder(rows, other, one) === 0));
  const [only, rival] = fitting;
  if (only && rival) return numbered.some((keyed) => differs(keyed, fitting)) ? fitting : [only];
  if (only === "text" || (only && numbering === "index")) return [only];
  // Nobody counts from 0 without saying so, and a lone 0 may be a slip.
  if (only === "position-from-0") return candidates;

  const clashes = numbered.filter((keyed) => keyed.text !== undefined && differs(keyed, ["text", "position"])).length;
  const positions = onlyUnder(rows, "position", "text");
  const others = all.length - numbered.length;
  if (only && clashes <= positions * OVERRULED_PER_ROW && (others === 0 || others < positions)) return [only];
  return clashes > 0 || positions > others ? candidates : ["text"];
}

function ask(rows: readonly Keyed[], conventions: readonly Convention[]): Problem | undefined {
  const differing = rows.filter((keyed) => differs(keyed, conventions));
  const example = differing.find((keyed) => conventions.every((one) => keyed[one] !== undefined)) ?? differing[0];
  if (!example) return undefined;
  const { row } = example;
  const options = optionsOf(row);
  const choice: Choice = {
    option: "keys",
    question: `O que quer dizer ${quoted(String(row.key))} na coluna da resposta certa? A escolha vale para o arquivo inteiro.`,
    example: { prompt: row.prompt, options },
    readings: conventions.map((value) => {
      const answer = options[example[value] ?? -1];
      const result = answer === undefined ? "Nenhuma opção seria a certa" : `A certa é ${quoted(answer)}`;
      return { value, label: LABELS[value], result };
    }),
  };
  return withChoice(problem("ambiguous-key", "", { row: row.number ?? null, column: "correta" }), choice);
}
