import { html } from "./dom.ts";

export function button(
  className: string,
  onClick: (() => void) | undefined,
  ...content: (Node | string)[]
): HTMLButtonElement {
  const element = html("button", className, ...content);
  if (onClick) element.addEventListener("click", onClick);
  return element;
}

export function named<Target extends Element>(element: Target, name: string): Target {
  element.setAttribute("aria-label", name);
  return element;
}

/** A card with a heading, which names it to a screen reader. */
export function dialog(className: string, title: string, ...content: Node[]): HTMLElement {
  const card = named(html("div", `card ${className}`, html("h1", "", title), ...content), title);
  card.setAttribute("role", "dialog");
  return card;
}

/** Buttons of which one is chosen. Whoever shows them draws them again after a choice. */
export function choice<Value>(
  name: string,
  values: readonly (readonly [Value, string])[],
  current: Value,
  choose: (value: Value) => void,
): HTMLElement {
  const buttons = values.map(([value, label]) => {
    const option = button("", () => choose(value), label);
    option.setAttribute("aria-pressed", String(value === current));
    return option;
  });
  const group = named(html("div", "choice", ...buttons), name);
  group.setAttribute("role", "group");
  return group;
}
