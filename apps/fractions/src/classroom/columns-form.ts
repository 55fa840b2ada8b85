import type { ColumnRole, Inspection } from "@core/fractions/packs";
import { html } from "@core/shell/dom";
import { named } from "@core/shell/widgets";
import { COLUMN_NAMES } from "./question-line.ts";
import { labelled } from "./widgets.ts";

type Table = NonNullable<Inspection["table"]>;
export type Columns = Pick<Table, "columns" | "firstRow">;

const ROLES = Object.entries({ "": "Não usar", ...COLUMN_NAMES, errada: "Resposta errada" });
/** How many of the file's first lines the questions may start in, how many are in view, and how many columns. */
const MOST = { lines: 60, inView: 6, columns: 52 };
const LONGEST_CELL = 60;

/** The top of a teacher's table, with a menu over each column for what it holds. */
export class ColumnsForm {
  readonly elements: Node[];
  readonly #lines: Table["lines"];
  /** The indexes of the columns that hold anything. */
  readonly #shown: number[];
  readonly #menus: HTMLSelectElement[];
  readonly #firstRow: HTMLSelectElement;
  readonly #body = html("tbody", "");

  constructor({ lines, columns, firstRow }: Table, onChange: (chosen: Columns) => void) {
    this.#lines = lines.slice(0, MOST.lines);
    this.#shown = [...Array(MOST.columns).keys()].filter((index) => lines.some(({ cells }) => cells[index]));
    const changed = (): void => {
      this.#showLines();
      onChange(this.chosen);
    };
    this.#menus = this.#shown.map((index) => {
      const menu = named(select(ROLES, columns[index] ?? ""), `Coluna ${letterOf(index)}`);
      menu.addEventListener("change", () => {
        for (const other of this.#menus)
          if (other !== menu && other.value === menu.value && menu.value !== "errada") other.value = "";
        changed();
      });
      return menu;
    });
    const start = this.#lines.find(({ number }) => number >= firstRow) ?? this.#lines.at(-1);
    this.#firstRow = select(
      this.#lines.map(({ number, cells }) => [
        String(number),
        `Linha ${number}: ${cut(cells.filter(Boolean).join(" · "))}`,
      ]),
      String(start?.number),
    );
    this.#firstRow.addEventListener("change", changed);
    const heads = this.#menus.map((menu, at) =>
      html("th", "", labelled(`Coluna ${letterOf(this.#shown[at] ?? 0)}`, menu)),
    );
    const table = html("table", "", html("thead", "", html("tr", "", html("td", ""), ...heads)), this.#body);
    this.elements = [html("div", "columns", table), labelled("A primeira pergunta está na", this.#firstRow)];
    this.#showLines();
  }

  get chosen(): Columns {
    const columns = Array<ColumnRole>((this.#shown.at(-1) ?? 0) + 1).fill(null);
    for (const [at, index] of this.#shown.entries()) columns[index] = (this.#menus[at]?.value || null) as ColumnRole;
    return { columns, firstRow: Number(this.#firstRow.value) };
  }

  #showLines(): void {
    const first = this.#firstRow.selectedIndex;
    const from = Math.max(0, first - 2);
    const rows = this.#lines
      .slice(from, from + MOST.inView)
      .map(({ number, cells }, at) =>
        html(
          "tr",
          from + at < first ? "skipped" : "",
          html("th", "", String(number)),
          ...this.#shown.map((index) => html("td", "", cut(cells[index] ?? ""))),
        ),
      );
    this.#body.replaceChildren(...rows);
    for (const menu of this.#menus) menu.classList.toggle("chosen", menu.value !== "");
  }
}

function select(entries: readonly (readonly [string, string])[], current: string): HTMLSelectElement {
  return html("select", "", ...entries.map(([value, text]) => new Option(text, value, false, value === current)));
}

/** As a spreadsheet names it. */
function letterOf(index: number): string {
  return (index < 26 ? "" : "A") + String.fromCharCode("A".charCodeAt(0) + (index % 26));
}

function cut(text: string): string {
  return text.length > LONGEST_CELL ? `${text.slice(0, LONGEST_CELL)}…` : text;
}
