import { CURRICULUM, type Fraction, type Level, type Picture, type Skill, YEARS, type Year } from "@core/fractions";
import { html } from "@core/shell/dom";
import type { Lesson } from "../lessons/lesson.ts";
import { skillsOfYear } from "../lessons/recipes.ts";
import { drawPicture } from "../pictures/picture.ts";
import { typeset } from "../typesetting.ts";
import { livesChoice, segments, tick } from "./widgets.ts";

const THREE_QUARTERS: Fraction[] = [{ numerator: 3, denominator: 4 }];

/** What each skill looks like, to a child who has not met its name. */
const EMBLEMS: Record<Skill, Picture | string> = {
  "number-line": { shape: "line", fractions: [{ numerator: 1, denominator: 4 }], signs: [] },
  "parts-of-a-whole": { shape: "pie", fractions: THREE_QUARTERS, signs: [] },
  equivalence: "1/2 = 2/4",
  comparing: "1/3 < 1/2",
  percentages: "1/4 = 25%",
  decimals: "1/2 = 0,5",
  "fraction-of-a-quantity": { shape: "set", fractions: THREE_QUARTERS, signs: [], objects: 8 },
  "adding-subtracting": "1/5 + 2/5",
  "multiplying-dividing": "2/3 × 1/2",
  "halves-and-thirds": { shape: "set", fractions: [{ numerator: 1, denominator: 2 }], signs: [], objects: 4 },
  "quotient-and-ratio": { shape: "shares", fractions: [{ numerator: 2, denominator: 3 }], signs: [] },
};

interface Settings {
  count: number;
  level: Level;
  lives: number | null;
}

/** The choices that make a practice, for a child or for her teacher. It remembers them from one showing to the next. */
export class PracticeForm {
  readonly #skills = new Set<Skill>();
  readonly #settings: Settings;
  readonly #cards = html("div", "skills");
  readonly #changed: () => void;
  #year: Year | undefined;

  constructor(changed: () => void, { year, count = 10 }: { year?: Year; count?: number } = {}) {
    this.#changed = changed;
    this.#year = year;
    this.#settings = { count, level: 1, lives: null };
  }

  render(levelLegend = "Começar no nível"): Node[] {
    const { count, level, lives } = this.#settings;
    const set = (change: Partial<Settings>): void => {
      Object.assign(this.#settings, change);
    };
    this.#showYear(this.#year);
    return [
      html(
        "div",
        "row years",
        segments(
          "Ano escolar",
          [undefined, ...YEARS],
          this.#year,
          (year) => this.#showYear(year),
          (year) => (year ? `${year}º` : "Todos"),
        ),
      ),
      this.#cards,
      html(
        "div",
        "row",
        segments("Desafios", [5, 10, 20, 40], count, (chosen) => set({ count: chosen })),
        segments<Level>(levelLegend, [1, 2, 3], level, (chosen) => set({ level: chosen })),
        livesChoice(lives, (chosen) => set({ lives: chosen })),
      ),
    ];
  }

  #showYear(year: Year | undefined): void {
    this.#year = year;
    this.#cards.replaceChildren(...skillsOfYear(year).map((skill) => this.#card(skill)));
    this.#changed();
  }

  /** A tick on a skill that the year does not have is out of sight, and counts again when it comes back. */
  ticked(): Skill[] {
    return skillsOfYear(this.#year).filter((skill) => this.#skills.has(skill));
  }

  #card(skill: Skill): HTMLElement {
    const { name } = CURRICULUM[skill];
    // A code such as EF05MA03 is for the fifth year.
    const codes = CURRICULUM[skill].codes.filter((code) => !this.#year || Number(code[3]) === this.#year);
    const emblem = EMBLEMS[skill];
    const picture = html(
      "span",
      "emblem",
      typeof emblem === "string" ? typeset(emblem) : drawPicture(emblem, "figure"),
    );
    picture.setAttribute("aria-hidden", "true");
    const years = [...new Set(codes.map((code) => `${code[3]}º`))].join(" e ");
    // A child sees the whole list first, and the codes mean nothing to her.
    const detail = this.#year ? `${years} ano · ${codes.join(", ")}` : `${years} ano`;
    const box = tick("checkbox", skill, this.#skills.has(skill), (checked) => {
      this.#skills[checked ? "add" : "delete"](skill);
      label.classList.toggle("chosen", checked);
      this.#changed();
    });
    const label = html(
      "label",
      box.checked ? "skill chosen" : "skill",
      picture,
      html("span", "", html("b", "", name), html("small", "", detail)),
      box,
    );
    return label;
  }

  lesson(): Lesson {
    const { count, level, lives } = this.#settings;
    const [year, ticked] = [this.#year, this.ticked()];
    const skills = ticked.length > 0 ? ticked : skillsOfYear(year);
    const [only] = skills.length === 1 ? skills : [];
    const name = year ? `Treino do ${year}º ano` : "Treino";
    const title = only ? `${name}: ${CURRICULUM[only].name}` : year ? name : "";
    return { title, lives, practice: { skills, count, level, ...(year && { year }) } };
  }
}
