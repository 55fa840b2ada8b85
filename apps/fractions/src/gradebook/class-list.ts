// A class list as teachers paste it: from a document, a register's spreadsheet, or a message.
import { MAX_NAME_LENGTH, nameKey, tidyName } from "../children/names.ts";
import { MAX_PUPILS } from "../lessons/schemas.ts";

/** In characters. */
const MAX_LIST_LENGTH = 50_000;
const NAME_HEADING =
  /^(?:(?:lista de |nomes? (?:completos? )?d[oa]s?(?:\(a\))? )?(?:alun[oa]s?|estudantes?)(?: ?\(as?\))?|nomes?(?: completos?)?|names?):?$/;
/** Such as "1.", "02 -", "3º)" or a bullet. */
const NUMBERING = /^(?:\d+\s*[ºª°]?\s*[-–—.):]*|[-–—•*·]+)\s*/;
/** Lines above and below a list, such as "5º ano B", "Professora: Lu" or "Total: 32". Their keys have no accents. */
const CAPTION =
  /^(?:\d ?[ºª°oa]? ?(?:ano|serie)\b|\d ?[ºª°] ?[a-z]$|\d+ (?:alun|estudante)|(?:turma|turno|escola|colegio|emef|professora?|profa?|total|lista|chamada|pagina)\b)/;

export interface ClassList {
  readonly names: readonly string[];
  /** Lines that were left out, so that she can see that nobody was. */
  readonly skipped: readonly string[];
  /** What must be put right first. */
  readonly problems: readonly string[];
}

export function readClassList(text: string): ClassList {
  if (text.length > MAX_LIST_LENGTH)
    return { names: [], skipped: [], problems: ["O texto é longo demais para uma lista. Cole só os nomes."] };
  const rows = rowsOf(text);
  const headingAt = rows.findIndex((cells) => cells.some(isNameHeading));
  const body = rows.slice(headingAt + 1);
  const columns = headingAt >= 0 ? [rows[headingAt]?.findIndex(isNameHeading) ?? 0] : columnsOfWords(body);
  const [column = 0] = columns;
  const surname = rows[headingAt]?.findIndex((cell) => /^sobrenomes?$/.test(nameKey(cell))) ?? -1;
  const nameIn = (cells: readonly string[]): string => {
    const cell = cells[column] ?? "";
    // A register of several pages repeats its headings.
    if (isNameHeading(cell) || CAPTION.test(nameKey(cell))) return "";
    return tidyName(`${cell} ${cells[surname] ?? ""}`)
      .replace(NUMBERING, "")
      .replace(/[,;]$/, "");
  };
  const names = body.map(nameIn).filter(hasLetters);
  const skipped = [...rows.slice(0, headingAt + 1), ...body.filter((cells) => !hasLetters(nameIn(cells)))];
  const problems =
    columns.length > 1
      ? ["Há mais de uma coluna de texto. Cole só a dos nomes, ou inclua o título “Nome”."]
      : faultsOf(names);
  return { names, skipped: skipped.map((cells) => tidyName(cells.join(" "))), problems };
}

/** One line alone is a list with commas. Among several, a comma may be part of a name, as in "Souza, Ana". */
function rowsOf(text: string): string[][] {
  const lines = text.split(/\r\n?|\n/).filter((line) => tidyName(line.replace(/[;,]/g, "")) !== "");
  const [only, second] = lines;
  if (only && !second && !only.includes("\t"))
    return only.split(only.includes(";") ? ";" : ",").map((name) => [unquoted(name)]);
  const hasCommas = lines.some(
    (line) => /^\d+,/.test(line) || (line.includes(",") && line.split(",").some(isNameHeading)),
  );
  const separator =
    [/\t/, /;/].find((one) => 2 * lines.filter((line) => one.test(line)).length >= lines.length) ??
    (hasCommas ? /,/ : /\n/);
  return lines.map((line) => line.split(separator).map(unquoted));
}

function unquoted(cell: string): string {
  return tidyName(cell).replace(/^"(.*)"$/, "$1");
}

function isNameHeading(cell: string): boolean {
  return NAME_HEADING.test(nameKey(unquoted(cell)));
}

function hasLetters(text: string): boolean {
  return /\p{L}/u.test(text);
}

/** Those in which most rows have words of their own, unlike a number, a date, or "5º B" all the way down. */
function columnsOfWords(rows: readonly string[][]): number[] {
  const width = Math.max(0, ...rows.map(({ length }) => length));
  return Array.from({ length: width }, (_, column) => column).filter((column) => {
    const words = rows
      .map((cells) => cells[column] ?? "")
      .filter((cell) => /\p{L}{2}/u.test(cell) && !cell.includes("@"));
    return new Set(words).size > rows.length / 2;
  });
}

function faultsOf(names: readonly string[]): string[] {
  if (names.length > MAX_PUPILS) return [`São ${names.length} nomes, e uma turma pode ter até ${MAX_PUPILS}.`];
  const keys = names.map(nameKey);
  const problems = names.flatMap((name, index) => {
    if (name.length > MAX_NAME_LENGTH)
      return [`“${name.slice(0, 30)}…” passa de ${MAX_NAME_LENGTH} letras. Ponha um nome em cada linha.`];
    if (name.split(",").length > 2) return [`“${name}” parece ter vários nomes. Ponha um em cada linha.`];
    const isRepeat = keys.indexOf(keys[index] ?? "") < index;
    return isRepeat ? [`“${name}” está duas vezes na lista. Se são duas crianças, acrescente o sobrenome.`] : [];
  });
  return [...new Set(problems)];
}
