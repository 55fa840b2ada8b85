import { PACK_LIMITS, PackError, type PackOptions, type Problem, type Row } from "@core/fractions/packs";
import { html } from "@core/shell/dom";
import { button } from "@core/shell/widgets";
import { counted } from "../counted.ts";
import { choicePage } from "./choice-page.ts";
import { type Columns, ColumnsForm } from "./columns-form.ts";
import { tally } from "./draft-row.ts";
import { type Incoming, isKeyAlwaysOnOnePad, type Reading, readIncoming } from "./incoming.ts";
import { questionLine } from "./question-line.ts";
import { heading, labelled, sheet, tick } from "./widgets.ts";

const HOW_TO_PASTE =
  "Copie as linhas da planilha e cole aqui: a pergunta, de duas a cinco opções, a resposta certa e, se quiser, uma dica. Também serve uma prova digitada, com as opções em A), B), C) e uma linha “Resposta: B”, ou um texto Aiken ou GIFT do Moodle.";
const HOW_TO_MAP =
  "Escolha em cima de cada coluna o que ela tem: a pergunta, as opções e a resposta certa. Se a certa não está entre as opções, marque as outras como “Resposta errada”.";
const REVISIONS = { keys: "Rever o gabarito", dates: "Rever as datas", sheet: "Trocar de aba" } as const;
/** More than this would bury the box in which to put them right. */
const MOST_PROBLEMS = 20;

export interface ImportActions {
  /** The lesson's questions so far. */
  readonly current: readonly Row[];
  /** Keeps a change, and leaves the page as it is. */
  save(change: Partial<Incoming>): void;
  /** Keeps a change, and shows the page that follows from it. */
  proceed(change: Partial<Incoming>): void;
  cancel(): void;
  chooseFile(): void;
  add(rows: readonly Row[]): void;
  replace(rows: readonly Row[]): void;
}

/** The next thing to ask of the teacher about her file. The last is always to look its questions over. */
export function importPage(incoming: Incoming, actions: ImportActions): Node[] {
  if (incoming.step === "text") return textPage(incoming, actions);
  const reading = readIncoming(incoming);
  const { table, choice, problems } = reading;
  if (table && (incoming.step === "columns" || problems[0]?.cause === "bad-header"))
    return columnsPage(incoming, table, actions);
  if (choice) {
    const choose = (value: string): void =>
      actions.proceed({ options: { ...incoming.options, [choice.option]: value } });
    return choicePage(choice, choose, [...(table ? [columnsButton(actions)] : []), cancelButton(actions)]);
  }
  return problems.length > 0 ? textPage(incoming, actions, reading) : reviewPage(incoming, reading, actions);
}

function cancelButton({ cancel }: ImportActions): HTMLElement {
  return button("plain", cancel, "Cancelar");
}

function columnsButton({ proceed }: ImportActions): HTMLElement {
  return button("plain", () => proceed({ step: "columns" }), "Escolher as colunas");
}

function alert(problems: readonly Problem[]): HTMLElement {
  const lines = problems.length > 0 ? new PackError(problems.slice(0, MOST_PROBLEMS)).message.split("\n") : [];
  if (problems.length > MOST_PROBLEMS) lines.push(`E mais ${problems.length - MOST_PROBLEMS}.`);
  const box = html("div", "problems", ...lines.map((line) => html("p", "", line)));
  box.setAttribute("role", "alert");
  return box;
}

/** A text that cannot be cut into questions stays in its box, beside the reasons. */
function textPage({ name, source }: Incoming, actions: ImportActions, reading?: Reading): Node[] {
  const box = Object.assign(html("textarea", "pasted"), { rows: 8, spellcheck: false, value: String(source) });
  box.addEventListener("input", () => actions.save({ source: box.value, options: {} }));
  const isText = typeof source === "string";
  const others = [
    ...(reading?.table ? [columnsButton(actions)] : []),
    ...(name ? [button("plain", actions.chooseFile, "Abrir outro arquivo")] : []),
  ];
  return sheet(
    [
      heading(name ? `Corrija “${name}”` : "Colar perguntas"),
      reading ? alert(reading.problems) : html("p", "note", HOW_TO_PASTE),
      ...(isText ? [labelled("Texto das perguntas", box)] : []),
      html("div", "row", ...others),
    ],
    [
      cancelButton(actions),
      ...(isText ? [button("main", () => actions.proceed({ step: "reading" }), "Continuar")] : []),
    ],
  );
}

function columnsPage(incoming: Incoming, table: NonNullable<Reading["table"]>, actions: ImportActions): Node[] {
  // What she said of the keys and the dates was about other columns.
  const optionsFor = (chosen: Columns): PackOptions => ({ sheet: incoming.options.sheet, ...chosen });
  const complaint = alert([]);
  const form = new ColumnsForm(table, (chosen) => {
    complaint.replaceChildren();
    actions.save({ options: optionsFor(chosen), step: "columns" });
  });
  function proceed(): void {
    const options = optionsFor(form.chosen);
    const [first] = readIncoming({ ...incoming, options }).problems;
    if (first?.cause === "bad-header") complaint.replaceChildren(html("p", "", first.message));
    else actions.proceed({ options, step: "reading" });
  }
  return sheet(
    [heading("Qual coluna é qual?"), html("p", "note", HOW_TO_MAP), ...form.elements],
    [complaint, cancelButton(actions), button("main", proceed, "Continuar")],
  );
}

function reviewPage(incoming: Incoming, reading: Reading, actions: ImportActions): Node[] {
  const { name, options, isShuffled } = incoming;
  let { rows } = reading;
  const list = html("ol", "questions");
  const showRows = (): void =>
    list.replaceChildren(
      ...rows.map((row, index) => questionLine(row, index, (...parts) => html("div", "line", ...parts))),
    );
  const isOnOnePad = isKeyAlwaysOnOnePad(isShuffled ? readIncoming({ ...incoming, isShuffled: false }).rows : rows);
  const shuffle = tick("checkbox", "shuffle", isShuffled, (isOn) => {
    actions.save({ isShuffled: isOn });
    ({ rows } = readIncoming({ ...incoming, isShuffled: isOn }));
    showRows();
  });
  const revisions = (Object.keys(REVISIONS) as (keyof typeof REVISIONS)[])
    .filter((option) => options[option] !== undefined)
    .map((option) => {
      const kept = option === "sheet" ? {} : { ...options, [option]: undefined };
      return button("plain", () => actions.proceed({ options: kept }), REVISIONS[option]);
    });
  const { text, needsWork } = tally(rows);
  const notes = [
    `${name ? `${name}: ` : ""}${text}. Veja se a opção marcada em verde é a certa.`,
    reading.hadDates && "As frações que a planilha tinha trocado por datas voltaram a ser frações.",
    needsWork && "Você ajusta o que for preciso depois de trazê-las.",
  ];
  const why = isOnOnePad ? " (a certa está sempre no mesmo lugar)" : "";
  showRows();
  return sheet(
    [
      heading("Confira as perguntas"),
      html("p", "note", notes.filter(Boolean).join(" ")),
      html("label", isOnOnePad ? "is-key warning" : "is-key", shuffle, `Embaralhar as opções${why}`),
      list,
      html("div", "row", ...revisions, ...(reading.table ? [columnsButton(actions)] : [])),
    ],
    waysIn(() => rows, actions),
  );
}

function waysIn(rows: () => readonly Row[], actions: ImportActions): Node[] {
  const { current, add, replace } = actions;
  if (current.length === 0) return [cancelButton(actions), button("main", () => add(rows()), "Usar estas perguntas")];
  const prompts = new Set(current.map(({ prompt }) => prompt));
  const repeated = rows().filter(({ prompt }) => prompts.has(prompt)).length;
  const hasRoom = current.length + rows().length <= PACK_LIMITS.questions;
  // A file whose questions are already here is most likely a corrected one.
  const isCorrection = !hasRoom || repeated * 2 >= rows().length;
  const remarks = [
    `Sua aula já tem ${counted(current.length, "pergunta")}`,
    repeated > 0 && `${counted(repeated, "delas está", "delas estão")} nesta lista`,
    !hasRoom && `só cabem ${PACK_LIMITS.questions}`,
  ];
  return [
    html("p", "status remark", `${remarks.filter(Boolean).join("; ")}.`),
    cancelButton(actions),
    Object.assign(
      button(isCorrection ? "plain" : "main", () => add(rows()), "Adicionar"),
      { disabled: !hasRoom },
    ),
    button(isCorrection ? "main" : "plain", () => replace(rows()), "Substituir"),
  ];
}
