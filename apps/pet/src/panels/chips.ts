import type { Changes } from "@core/pet";
import type { Words } from "@core/pet/text";
import { html } from "@core/shell/dom";
import { icon } from "../art/drawing.ts";
import { GAUGE_ICONS } from "../art/icons.ts";
import { coin } from "../art/money.ts";
import { listChanges, reais } from "../words/figures.ts";

/** The largest few changes, each as an icon and a signed number. */
export function chips(changes: Changes, words: Words, most = 9): HTMLElement {
  const shown = listChanges(changes).slice(0, most);
  return html(
    "span",
    "chips",
    ...shown.map(({ gauge, text, isGood }) =>
      html(
        "span",
        isGood ? "good" : "bad",
        icon(GAUGE_ICONS[gauge]),
        html("span", "visually-hidden", ` ${words.attributes[gauge]} `),
        text,
      ),
    ),
  );
}

export function moneyChip(amount: number): HTMLElement {
  return html("span", amount > 0 ? "good" : "bad", icon(coin), `${amount > 0 ? "+" : ""}${reais(amount)}`);
}
