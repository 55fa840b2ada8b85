import { html } from "@core/shell/dom";

/** It takes the focus when its page opens, so that a screen reader starts from it. */
export function heading(text: string): HTMLElement {
  return Object.assign(html("h2", "", text), { tabIndex: -1 });
}

/** A page's two parts: what scrolls, and the buttons that stay in reach beneath it. */
export function sheet(content: readonly Node[], footer: readonly Node[], className = ""): Node[] {
  return [html("div", `scroll ${className}`, html("div", "sheet", ...content)), html("div", "footer", ...footer)];
}

export function link(className: string, href: string, ...content: (Node | string)[]): HTMLAnchorElement {
  return Object.assign(html("a", className, ...content), { href });
}

/** Returns whether it could. The newer clipboard is withheld from a page served over plain HTTP, as in a classroom. */
export function copyFrom(field: HTMLInputElement | HTMLTextAreaElement): boolean {
  field.select();
  return document.execCommand("copy");
}

export function labelled(label: string, control: HTMLElement, className = ""): HTMLElement {
  return html("label", `field ${className}`, html("span", "", label), control);
}

export function textInput(
  value: string,
  onInput: (text: string) => void,
  settings: Partial<HTMLInputElement> = {},
): HTMLInputElement {
  const input = Object.assign(html("input", ""), { type: "text", autocomplete: "off", value }, settings);
  input.addEventListener("input", () => onInput(input.value));
  return input;
}

export function tick(
  type: "radio" | "checkbox",
  name: string,
  checked: boolean,
  onChange: (checked: boolean) => void,
): HTMLInputElement {
  const input = Object.assign(html("input", ""), { type, name, checked });
  input.addEventListener("change", () => onChange(input.checked));
  return input;
}

/** One of a few values, as a row of buttons. */
export function segments<Value>(
  legend: string,
  values: readonly Value[],
  current: Value,
  choose: (value: Value) => void,
  nameOf = (value: Value): string => String(value ?? "Sem limite"),
): HTMLElement {
  const labels = values.map((value) =>
    html(
      "label",
      "",
      tick("radio", legend, value === current, () => choose(value)),
      html("span", "", nameOf(value)),
    ),
  );
  return html("fieldset", "segments", html("legend", "", legend), html("div", "", ...labels));
}

export function livesChoice(current: number | null, choose: (lives: number | null) => void): HTMLElement {
  return segments("Vidas", [null, 3, 5], current, choose);
}

/** Words as part of a file's name, on any system. */
export function fileName(words: string, extension: string): string {
  const plain = words.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  return `${plain.match(/[a-z0-9]+/g)?.join("-") ?? "fracoes"}.${extension}`;
}
