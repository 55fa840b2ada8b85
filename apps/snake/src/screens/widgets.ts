import { html, svg } from "@core/shell/dom";

const ICONS = {
  pause: "M8 5v14M16 5v14",
  play: "M7 5l12 7-12 7Z",
  close: "M6 6l12 12M18 6 6 18",
  arrow: "M5 15l7-7 7 7",
};

export function icon(name: keyof typeof ICONS): SVGElement {
  return svg(
    "svg",
    { class: `icon ${name}`, viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: ICONS[name] }),
  );
}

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

/** Buttons of which one is chosen. Choosing makes the open menu draw itself again. */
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

export function figure(label: string, value: Node | string): HTMLElement {
  return html("p", "figure", html("small", "", label), html("b", "", value));
}
