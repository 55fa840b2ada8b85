// The cards that open over the editor: the course's stages, a stage from the Journey, its name, and its text.

import { isTooNew } from "@core/kit";
import { html } from "@core/shell/dom";
import { randomSeed } from "@core/shell/seed";
import { button, choice, dialog, named } from "@core/shell/widgets";
import { createGame, InputError } from "@core/snake";
import { COURSE_LIMITS, type Course, formatCourse, parseCourse } from "@core/snake/course";
import { stageTitle } from "../../words/stage-title.ts";
import type { Workshop } from "../context.ts";
import { FASTEST_LEVEL, LAST_JOURNEY_STAGE, LAST_SEED } from "../editing/ranges.ts";
import type { Session, Snapshot } from "../editing/session.ts";
import { withGeneratedStage, withoutStage, withSheet, withStageAfter, withStagesSwapped } from "../editing/sheets.ts";
import { flipped } from "../editing/things.ts";
import { thumbnail } from "../screens/thumbnail.ts";
import { textFault } from "../words/text-fault.ts";

export interface EditorActions {
  readonly workshop: Workshop;
  readonly session: Session;
  /** Makes a change, as one step of the history. */
  change(change: Partial<Snapshot>): void;
  /** Shows a change that is still being typed. It is kept when the card closes. */
  propose(change: Partial<Snapshot>): void;
  openStage(index: number): void;
  tryFrom(index: number): void;
  /** Goes back to the board. */
  close(): void;
}

export function showStages(editor: EditorActions): void {
  const { workshop, session, close } = editor;
  const { words, app } = workshop;
  const { menus } = app.display;
  const draw = (): HTMLElement => {
    const { course, index } = session.now;
    const count = course.stages.length;
    const action = (label: string, change: Partial<Snapshot> | false): HTMLElement => {
      const press = (): void => {
        if (change) editor.change(change);
        menus.redraw();
      };
      const element = button("", press, label);
      element.setAttribute("aria-disabled", String(!change));
      return element;
    };
    const hasRoom = count < COURSE_LIMITS.stages;
    const pictures = course.stages.map((_, at) => {
      const picture = button("", () => editor.openStage(at), thumbnail(course, at), html("b", "", String(at + 1)));
      picture.setAttribute("aria-pressed", String(at === index));
      return named(picture, words.stageOf(at + 1, count));
    });
    return dialog(
      "course-stages",
      words.stageOf(index + 1, count),
      html("div", "film", ...pictures),
      levelSlider(editor),
      html(
        "div",
        "stage-actions",
        action(words.addStage, hasRoom && { course: withStageAfter(course, index), index: index + 1 }),
        action(
          words.copyStage,
          hasRoom && { course: withStageAfter(course, index, course.stages[index]), index: index + 1 },
        ),
        action(words.deleteStage, { course: withoutStage(course, index) }),
        action(words.earlier, index > 0 && { course: withStagesSwapped(course, index - 1), index: index - 1 }),
        action(words.later, index < count - 1 && { course: withStagesSwapped(course, index), index: index + 1 }),
        action(words.flip, { course: withSheet(course, index, flipped(session.sheet)) }),
        button("wide", () => showJourney(editor), words.fromJourney),
        button("main", close, words.done),
      ),
    );
  };
  menus.open(draw, close);
  document.querySelector<HTMLElement>('.film [aria-pressed="true"]')?.focus();
}

function levelSlider({ workshop: { words, app }, session, change }: EditorActions): HTMLElement {
  const { course, index } = session.now;
  const { level } = session.sheet;
  const input = Object.assign(html("input", ""), { type: "range", min: 1, max: FASTEST_LEVEL }, { value: level });
  const label = html("span", "", words.level(level));
  input.addEventListener("keydown", (event) => event.key.startsWith("Arrow") && event.stopPropagation());
  input.addEventListener("input", () => label.replaceChildren(words.level(input.valueAsNumber)));
  input.addEventListener("change", () => {
    change({ course: withSheet(course, index, { ...session.sheet, level: input.valueAsNumber }) });
    app.display.menus.redraw();
    document.querySelector<HTMLElement>(".level input")?.focus();
  });
  return html("label", "knob level", label, input);
}

export function showJourney({ workshop: { words, app }, session, change, close }: EditorActions): void {
  const { course, index } = session.now;
  const field = (value: number): HTMLInputElement =>
    Object.assign(html("input", ""), { value: String(value), inputMode: "numeric", autocomplete: "off" });
  const [stage, seed] = [field(4), field(session.now.seed)];
  const [picture, about] = [html("div", "sample"), html("p", "hint")];
  about.setAttribute("role", "status");
  const read = ({ value }: HTMLInputElement, min: number, max: number): number | undefined =>
    /^\d+$/.test(value.trim()) && Number(value) >= min && Number(value) <= max ? Number(value) : undefined;
  let chosen: Partial<Snapshot> | undefined;
  const refresh = (): void => {
    const [number, luck] = [read(stage, 1, LAST_JOURNEY_STAGE), read(seed, 0, LAST_SEED)];
    chosen = undefined;
    about.textContent = words.badNumber(LAST_JOURNEY_STAGE.toLocaleString(words.tag));
    if (number === undefined || luck === undefined) return;
    const changed = withGeneratedStage(course, index, luck, number);
    const { name } = stageTitle(app.saves.words, createGame({ seed: luck, startStage: number }));
    chosen = { course: changed, seed: luck };
    about.replaceChildren(html("b", "", name), " ", words.aboutJourney);
    picture.replaceChildren(thumbnail(changed, index));
  };
  const set = (input: HTMLInputElement, value: number): void => {
    input.value = String(value);
    refresh();
  };
  const nudge = (by: number, text: string): HTMLElement =>
    named(
      button("round", () => set(stage, Math.max(1, (Number(stage.value) || 0) + by)), text),
      `${words.journeyStage} ${text}1`,
    );
  const use = (): void => {
    if (!chosen) return;
    change(chosen);
    close();
  };
  for (const input of [stage, seed]) {
    input.addEventListener("input", refresh);
    finishOnKeys(input, use, close);
  }
  const card = dialog(
    "journey-stage",
    words.fromJourney,
    picture,
    html(
      "div",
      "fields",
      html("div", "field", html("label", "", words.journeyStage, stage), nudge(-1, "−"), nudge(1, "+")),
      html("div", "field", html("label", "", words.seed, seed)),
      button("", () => set(seed, randomSeed()), words.shuffle),
    ),
    about,
    html("div", "buttons", button("main", use, words.useIt), button("", close, app.saves.words.back)),
  );
  refresh();
  openCalmly(app.display.menus, () => card, close);
}

export function showCourse(editor: EditorActions): void {
  const { workshop, session, change, close } = editor;
  const { words, app } = workshop;
  const { choices } = app.saves.words;
  const set = (fields: Partial<Course>): void => change({ course: { ...session.now.course, ...fields } });
  const draw = (): HTMLElement => {
    const { name, powerUps } = session.now.course;
    const field = Object.assign(html("input", ""), {
      value: name,
      placeholder: words.untitled,
      maxLength: COURSE_LIMITS.nameLength,
    });
    const typed = (): string => field.value.replace(/\p{Cc}/gu, " ").trim();
    field.addEventListener("input", () => editor.propose({ course: { ...session.now.course, name: typed() } }));
    finishOnKeys(field, close, close);
    const switches = [[false, choices.off] as const, [true, choices.on] as const];
    return dialog(
      "course-card",
      words.course,
      html("div", "field", html("label", "", words.name, field)),
      html(
        "div",
        "row",
        words.powerUps,
        choice(words.powerUps, switches, powerUps, (on) => set({ powerUps: on })),
      ),
      html(
        "div",
        "stage-actions",
        button("", () => editor.tryFrom(0), words.tryAll),
        button("", () => showJourney(editor), words.fromJourney),
        button("", () => showText(editor), words.asText),
        button("main", close, words.done),
      ),
    );
  };
  openCalmly(app.display.menus, draw, close);
}

function showText({ workshop: { words, app }, session, change, close }: EditorActions): void {
  const text = Object.assign(named(html("textarea", ""), words.asText), {
    value: formatCourse(session.now.course),
    spellcheck: false,
    autocapitalize: "off",
    wrap: "off",
  });
  const about = html("p", "hint", words.aboutText);
  about.setAttribute("role", "status");
  const apply = (): void => {
    try {
      change({ course: parseCourse(text.value) });
      close();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const { message, range } = textFault(words, text.value, error);
      about.replaceChildren(html("strong", "", isTooNew(error) ? words.newerText : message));
      if (!range) return;
      // In this order, the text also scrolls to the line.
      text.setSelectionRange(range[0], range[0]);
      text.focus();
      text.setSelectionRange(...range);
    }
  };
  const buttons = html("div", "buttons", button("main", apply, words.apply), button("", close, app.saves.words.back));
  const card = dialog("course-text", words.asText, text, about, buttons);
  app.display.menus.open(() => card, close);
}

export function showClearFirst({ workshop: { words, app }, tryFrom, close }: EditorActions): void {
  const draw = (): HTMLElement =>
    dialog(
      "clear-first",
      words.clearFirst,
      html("p", "hint", words.aboutClearing),
      button("main", () => tryFrom(0), words.tryAll),
      button("", close, app.saves.words.back),
    );
  app.display.menus.open(draw, close);
}

/** With the focus on a button, since a field that has it brings up a phone's keyboard. */
function openCalmly(menus: Workshop["app"]["display"]["menus"], draw: () => HTMLElement, back: () => void): void {
  menus.open(draw, back);
  document.querySelector<HTMLElement>("#screen .main")?.focus();
}

/** The game leaves a field its keys, these two among them. */
function finishOnKeys(field: HTMLInputElement, submit: () => void, back: () => void): void {
  field.addEventListener("keydown", (event) => {
    if (event.isComposing || (event.key !== "Enter" && event.key !== "Escape")) return;
    event.preventDefault();
    event.stopPropagation();
    (event.key === "Enter" ? submit : back)();
  });
}
