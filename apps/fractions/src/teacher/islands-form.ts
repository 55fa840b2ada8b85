import { ISLANDS, type IslandId } from "@core/fractions/adventure";
import { html, setText } from "@core/shell/dom";
import { CATALOGUE, ISLAND_WORDS, type Level, placeOf } from "../adventure/catalogue.ts";
import { islandMarkup, TILE } from "../adventure/drawings/archipelago.ts";
import { drawing } from "../adventure/drawings/markup.ts";
import { tick } from "../classroom/widgets.ts";
import { counted } from "../counted.ts";
import { MAX_TITLE_LENGTH } from "../lessons/lesson.ts";

/** Each is a code to hand in, and this many fill a long class. */
const MOST_LEVELS = 12;

/** The choice of levels for a lesson, island by island. */
export class IslandsForm {
  readonly element = html("div", "island-choice");
  readonly status = html("p", "status");
  readonly #boxes = new Map<Level, HTMLInputElement>();
  readonly #changed: () => void;

  constructor(changed: () => void) {
    this.#changed = changed;
    this.element.append(...ISLANDS.flatMap((island) => this.#island(island)));
    this.status.setAttribute("role", "status");
    this.#refresh();
  }

  /** In the order of play. */
  get levels(): Level[] {
    return [...this.#boxes].filter(([, box]) => box.checked).map(([level]) => level);
  }

  /** Such as "Praia 1, 2 e Pomar 1". */
  get title(): string {
    const places = this.levels.map((level, index, all) =>
      all[index - 1]?.island === level.island ? String(level.index + 1) : placeOf(level),
    );
    const title = new Intl.ListFormat("pt-BR").format(places);
    return title && title.length <= MAX_TITLE_LENGTH ? title : "Ilhas";
  }

  #island(island: IslandId): HTMLElement[] {
    const labels = CATALOGUE.filter((level) => level.island === island).map((level) => {
      const box = tick("checkbox", level.id, false, () => {
        this.#refresh();
        this.#changed();
      });
      this.#boxes.set(level, box);
      return html("label", "check", box, `${level.index + 1}. ${level.name}`);
    });
    const { name, topic } = ISLAND_WORDS[island];
    const picture = drawing("", `0 0 ${TILE.width} ${TILE.height}`, islandMarkup(island, []));
    const legend = html("legend", "", picture, html("span", "", name, html("small", "", topic)));
    return labels.length > 0 ? [html("fieldset", "", legend, ...labels)] : [];
  }

  #refresh(): void {
    const { length } = this.levels;
    for (const box of this.#boxes.values()) box.disabled = !box.checked && length >= MOST_LEVELS;
    const limit = length >= MOST_LEVELS ? ", que é o máximo" : "";
    setText(this.status, `${counted(length, "fase")}${limit}`);
  }
}
