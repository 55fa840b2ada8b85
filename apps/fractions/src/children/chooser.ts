import { html } from "@core/shell/dom";
import { button, named } from "@core/shell/widgets";
import { badge } from "./badge.ts";
import { type Child, chooseChild, chooseNobody, currentChild, listChildren } from "./children.ts";
import { MAX_NAME_LENGTH, nameKey } from "./names.ts";

const TITLE = "Quem vai jogar?";
/** How many of a class's names are put first because they have played on this device. */
const REGULARS = 3;

export interface Asking {
  /** A line under the title, such as the lesson's name. */
  readonly subtitle?: string;
  /** A class list, shown in place of the device's own children. */
  readonly names?: readonly string[];
  /** Leaves no way out but a name. */
  readonly isRequired?: boolean;
  /** Adds "Jogar sem nome", which makes nobody the current child. */
  readonly allowsNobody?: boolean;
  /** Closes the question unanswered, for when the page has moved on. */
  readonly signal?: AbortSignal;
}

/** Asks "Quem vai jogar?" over the whole page. Whoever answers becomes the current child. Undefined if nobody does. */
export function askWhoPlays(asking: Asking = {}): Promise<Child | undefined> {
  return new Promise((resolve) => showChooser(asking, resolve));
}

function showChooser(asking: Asking, answer: (child: Child | undefined) => void): void {
  const { subtitle, names = [], isRequired, allowsNobody, signal } = asking;
  const dialog = named(html("dialog", "chooser"), TITLE);
  const leave = (child?: Child): void => {
    dialog.close();
    dialog.remove();
    answer(child);
  };
  const choose = (name: string): void => leave(chooseChild(name));
  const playUnnamed = (): void => {
    chooseNobody();
    leave();
  };

  const { regulars, others } = offeredNames(names);
  const nameButton = (name: string): HTMLElement =>
    button("name", () => choose(name), badge(name), html("span", "", name));
  const buttons = new Map([...regulars, ...others].map((name) => [name, nameButton(name)]));
  const group = (className: string, list: readonly string[]): HTMLElement =>
    html("div", className, ...list.flatMap((name) => buttons.get(name) ?? []));
  const narrow = (typed: string): void => {
    for (const [name, element] of buttons) element.hidden = !nameKey(name).includes(nameKey(typed));
  };
  const heading = Object.assign(html("h2", "", TITLE), { tabIndex: -1 });
  dialog.append(
    html("header", "", html("div", "portrait"), html("div", "", heading, html("p", "", subtitle ?? ""))),
    html("div", "names", group("regulars", regulars), group("others", others)),
    html(
      "footer",
      "",
      nameForm(buttons.size > 0 ? "Ou escreva o seu nome" : "Escreva o seu nome", narrow, (typed) =>
        choose(names.find((name) => nameKey(name) === nameKey(typed)) ?? typed),
      ),
      ...(allowsNobody && currentChild() ? [button("leave", playUnnamed, "Jogar sem nome")] : []),
      ...(isRequired ? [] : [button("leave", () => leave(), "Voltar")]),
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
  heading.focus();
  signal?.addEventListener("abort", () => leave());
  // Esc closes a dialog whatever the page says.
  dialog.addEventListener("close", () => (isRequired && dialog.isConnected ? dialog.showModal() : leave()));
}

/** Two or three pupils share a laptop, so those who used it last come first. The rest are in alphabetical order. */
function offeredNames(classList: readonly string[]): { regulars: string[]; others: string[] } {
  const here = listChildren().map(({ name }) => name);
  const all = classList.length > 0 ? classList : here;
  const regulars = here.flatMap((own) => all.find((name) => nameKey(name) === nameKey(own)) ?? []).slice(0, REGULARS);
  return { regulars, others: all.filter((name) => !regulars.includes(name)).sort((a, b) => a.localeCompare(b, "pt")) };
}

function nameForm(label: string, onInput: (typed: string) => void, onSubmit: (typed: string) => void): HTMLElement {
  const input = named(html("input", ""), label);
  Object.assign(input, { placeholder: label, maxLength: MAX_NAME_LENGTH, autocomplete: "off", spellcheck: false });
  input.setAttribute("autocapitalize", "words");
  input.addEventListener("input", () => onInput(input.value));
  const form = html("form", "", input, button("go", undefined, "JOGAR"));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (nameKey(input.value)) onSubmit(input.value);
    else input.focus();
  });
  return form;
}
