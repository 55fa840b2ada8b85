import { html } from "@core/shell/dom";
import { onTap } from "@core/shell/touch";
import { named } from "@core/shell/widgets";
import { badge } from "../children/badge.ts";
import { type Child, listChildren } from "../children/children.ts";
import { nameKey } from "../children/names.ts";

/** Whose game this is. Her partner at this machine is beside her, one tap away. */
export class NameTag {
  /** Over the world, while she plays. */
  readonly inPlay = html("div", "name-tag in-play");
  /** Over a pause or the end screen. */
  readonly atRest = html("div", "name-tag at-rest");
  readonly #ask: () => void;
  readonly #turnTo: (child: Child) => void;

  constructor(ask: () => void, turnTo: (child: Child) => void) {
    this.#ask = ask;
    this.#turnTo = turnTo;
  }

  show(child: Child | undefined, classList: readonly string[] = []): void {
    const own = (): HTMLElement[] =>
      child ? [tag("own", child.name, firstName(child), `${child.name}: trocar de aluno`, this.#ask)] : [];
    this.inPlay.replaceChildren(...own());
    this.atRest.replaceChildren(...own());
    if (!child) return;
    const listed = classList.map(nameKey);
    const partner = listChildren().find(
      ({ id, name }) => id !== child.id && (listed.length === 0 || listed.includes(nameKey(name))),
    );
    if (!partner) return;
    const short = firstName(partner) === firstName(child) ? partner.name : firstName(partner);
    for (const place of [this.inPlay, this.atRest])
      place.append(
        tag("partner", partner.name, `Vez de ${short}`, `Vez de ${partner.name}`, () => this.#turnTo(partner)),
      );
  }
}

function firstName({ name }: Child): string {
  return name.split(" ")[0] ?? name;
}

function tag(className: string, name: string, shown: string, spoken: string, press: () => void): HTMLElement {
  const element = named(html("button", `panel ${className}`, badge(name), html("span", "", shown)), spoken);
  onTap(element, press);
  return element;
}
