import { html, setText } from "@core/shell/dom";
import { button, named } from "@core/shell/widgets";
import { icon } from "../../screens/widgets.ts";
import { type Knob, knobsOf, randomApplesKnob, type Timing, timingOf, turned } from "../editing/knobs.ts";
import type { Session } from "../editing/session.ts";
import type { Sheet } from "../editing/sheets.ts";
import type { Tool } from "../editing/strokes.ts";
import { removed, type Thing } from "../editing/things.ts";
import { sign } from "../screens/icons.ts";
import { seconds } from "../words/course-text.ts";
import type { Entry, WorkshopWords } from "../words/en.ts";
import { CLOCK_STEPS } from "./preview.ts";

interface Actions {
  /** While a slider is held. */
  propose(sheet: Sheet): void;
  keep(): void;
  seek(step: number): void;
}

interface Slider {
  readonly element: HTMLElement;
  readonly input: HTMLInputElement;
  readonly reading: HTMLElement;
}

/** The sliders of the thing that is picked, over a bar that shows its cycle. With nothing picked, how the tool is used. */
export class Inspector {
  readonly element: HTMLElement = html("section", "inspector");
  readonly #words: WorkshopWords;
  readonly #session: Session;
  readonly #actions: Actions;
  readonly #clock: Slider;
  readonly #phases = (["off", "warn", "on"] as const).map((name) => ({ name, bar: html("i", name) }));
  readonly #playhead = html("b", "");
  #sliders: Slider[] = [];
  #knobs: Knob[] = [];
  #timing?: Timing;
  /** What it was built for. While that stays, so do its elements, under a finger that is on one. */
  #subject = "";

  constructor(words: WorkshopWords, session: Session, actions: Actions) {
    this.#words = words;
    this.#session = session;
    this.#actions = actions;
    this.#clock = slider("clock", words.time, actions.seek);
    this.#clock.input.max = String(CLOCK_STEPS);
  }

  show(tool: Tool, stepMs: number): void {
    const { sheet, picked } = this.#session;
    this.#knobs = picked ? knobsOf(sheet, picked) : tool === "apples" ? [randomApplesKnob(sheet)] : [];
    this.#timing = picked && timingOf(sheet, picked);
    const subject = picked ? `${picked.kind} ${picked.index}` : tool;
    if (subject !== this.#subject || this.#knobs.length !== this.#sliders.length) this.#build(tool, picked);
    this.#subject = subject;
    for (const [index, knob] of this.#knobs.entries()) {
      const { min, max, value, unit } = knob;
      const shown = this.#sliders[index];
      if (!shown) continue;
      Object.assign(shown.input, { min, max }, { value: unit === "pace" ? min + max - value : value });
      read(shown, this.#readingOf(knob, stepMs));
    }
    for (const { name, bar } of this.#phases) bar.style.flexGrow = String(this.#timing?.[name] ?? 0);
  }

  showClock(step: number, stepMs: number): void {
    this.#clock.input.value = String(step);
    read(this.#clock, seconds(this.#words, step * stepMs));
    const { off = 1, warn = 0, on = 0, offset = 0 } = this.#timing ?? {};
    const cycle = off + warn + on;
    this.#playhead.style.left = `${(100 * (((step + offset) % cycle) + 0.5)) / cycle}%`;
  }

  #build(tool: Tool, picked: Thing | undefined): void {
    const { propose, keep } = this.#actions;
    this.#sliders = this.#knobs.map(({ name }, index) => {
      const made = slider(name, this.#words.knobs[name], (value) => {
        const knob = this.#knobs[index];
        if (knob) propose(knob.set(knob.unit === "pace" ? knob.min + knob.max - value : value));
      });
      made.input.addEventListener("change", keep);
      return made;
    });
    const [name, about] = this.#entryOf(tool, picked);
    this.element.dataset.knobs = String(this.#knobs.length);
    named(this.element, name).replaceChildren(
      html("h2", "", name),
      this.#timing ? html("div", "cycle", ...this.#phases.map(({ bar }) => bar), this.#playhead) : "",
      html(
        "div",
        "knobs",
        html("p", "about", about),
        ...this.#sliders.map(({ element }) => element),
        this.#clock.element,
      ),
      html("div", "handles", ...(picked ? this.#handlesOf(picked) : [])),
    );
  }

  #handlesOf(thing: Thing): HTMLElement[] {
    const handle = (label: string, picture: Node, change: (sheet: Sheet) => Sheet | undefined): HTMLElement[] => {
      const { sheet } = this.#session;
      if ((change(sheet) ?? sheet) === sheet) return [];
      const press = (): void => {
        this.#actions.propose(change(this.#session.sheet) ?? this.#session.sheet);
        if (label === this.#words.remove) this.#session.pick(undefined);
        this.#actions.keep();
      };
      return [named(button("", press, picture, html("span", "", label)), label)];
    };
    return [
      ...handle(this.#words.turn, sign("turn"), (sheet) => turned(sheet, thing)),
      ...handle(this.#words.remove, icon("bin"), (sheet) => removed(sheet, thing)),
    ];
  }

  #entryOf(tool: Tool, picked: Thing | undefined): Entry {
    const kind = picked?.kind ?? tool;
    return kind === "start" || kind === "portal" ? this.#words.things[kind] : this.#words.tools[kind];
  }

  #readingOf({ unit, value }: Knob, stepMs: number): string {
    const words = this.#words;
    const figure = (number: number): string => number.toLocaleString(words.tag, { maximumFractionDigits: 1 });
    if (unit === "steps") return seconds(words, value * stepMs);
    return unit === "pace" ? words.perSecond(figure(1000 / (value * stepMs))) : figure(value);
  }
}

function slider(className: string, label: string, slide: (value: number) => void): Slider {
  const input = Object.assign(named(html("input", ""), label), { type: "range" });
  const reading = html("b", "");
  input.addEventListener("input", () => slide(input.valueAsNumber));
  return { element: html("label", `knob ${className}`, html("span", "", `${label} `, reading), input), input, reading };
}

function read({ input, reading }: Slider, text: string): void {
  setText(reading, text);
  // The clock ticks several times a second, which nobody wants read out.
  if (input !== document.activeElement || !input.closest(".clock")) input.setAttribute("aria-valuetext", text);
}
