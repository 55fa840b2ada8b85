import { html, setText } from "@core/shell/dom";
import { button, named } from "@core/shell/widgets";
import { icon } from "../../screens/widgets.ts";
import type { Session } from "../editing/session.ts";
import { TOOLS, type Tool } from "../editing/strokes.ts";
import { sign, toolPicture } from "../screens/icons.ts";
import type { WorkshopWords } from "../words/en.ts";
import type { Verdict } from "./verdict.ts";

export type Press = "back" | "stages" | "course" | "undo" | "redo" | "mirror" | "clock" | "try" | "share" | "watch";

interface View {
  readonly session: Session;
  readonly tool: Tool;
  readonly isMirrored: boolean;
  readonly isStopped: boolean;
  readonly isCleared: boolean;
  readonly verdict: Verdict;
}

/** The buttons round the board. They are made once, so that a quick second press on one counts. */
export class Panels {
  readonly elements: readonly HTMLElement[];
  readonly #words: WorkshopWords;
  readonly #tools: ReadonlyMap<Tool, HTMLElement>;
  readonly #buttons: Readonly<Record<Press, HTMLElement>>;
  readonly #stage = html("b", "");
  readonly #verdict = html("p", "");
  readonly #legend;

  constructor(words: WorkshopWords, back: string, press: (what: Press) => void, choose: (tool: Tool) => void) {
    const signed = (what: Press, label: string, ...content: (Node | string)[]): HTMLElement =>
      Object.assign(
        named(
          button(`press-${what}`, () => press(what), ...content),
          label,
        ),
        { title: label },
      );
    this.#words = words;
    this.#buttons = {
      back: signed("back", back, sign("back")),
      stages: signed("stages", words.stages, this.#stage),
      mirror: signed("mirror", words.mirror, sign("mirror")),
      undo: signed("undo", words.undo, sign("undo")),
      redo: signed("redo", words.redo, sign("redo")),
      clock: signed("clock", words.stopClock, icon("pause"), icon("play")),
      course: signed("course", words.course, sign("dots")),
      watch: button("watch", () => press("watch"), words.showWay),
      share: signed("share", words.share, sign("share"), html("span", "", words.share)),
      try: button("main", () => press("try"), icon("play"), words.try),
    };
    this.#tools = new Map(
      TOOLS.map((tool) => [
        tool,
        button("", () => choose(tool), toolPicture(tool), html("span", "", words.tools[tool][0])),
      ]),
    );
    this.#legend = {
      deadEnd: html("span", "dead-end", words.legend.deadEnd),
      unreachable: html("span", "shut-off", words.legend.unreachable),
    };
    const { watch, share, try: tryIt, ...bar } = this.#buttons;
    const toolbox = named(html("div", "toolbox", ...this.#tools.values()), words.toolbox);
    toolbox.setAttribute("role", "group");
    this.#verdict.setAttribute("role", "status");
    this.elements = [
      html("h1", "visually-hidden", words.editor),
      html("div", "bar", ...Object.values(bar)),
      toolbox,
      html("div", "notes", html("p", "legend", ...Object.values(this.#legend)), html("p", "keys", words.keys)),
      html("div", "outcome", html("div", "finding", this.#verdict, watch), share, tryIt),
    ];
  }

  show({ session, tool, isMirrored, isStopped, isCleared, verdict }: View): void {
    const words = this.#words;
    const { course, index } = session.now;
    const { stages, mirror, undo, redo, clock, share, watch } = this.#buttons;
    for (const [own, element] of this.#tools) element.setAttribute("aria-pressed", String(own === tool));
    setText(this.#stage, `${index + 1}/${course.stages.length}`);
    named(stages, `${words.stages}: ${this.#stage.textContent}`);
    mirror.setAttribute("aria-pressed", String(isMirrored));
    // Not `disabled`, which would drop the focus.
    undo.setAttribute("aria-disabled", String(!session.canUndo));
    redo.setAttribute("aria-disabled", String(!session.canRedo));
    clock.title = isStopped ? words.startClock : words.stopClock;
    named(clock, clock.title).classList.toggle("stopped", isStopped);
    share.classList.toggle("gold", isCleared);
    setText(this.#verdict, verdict.text);
    this.#verdict.className = verdict.tone;
    watch.hidden = !verdict.canWatch;
    this.#legend.deadEnd.hidden = !verdict.hasDeadEnds;
    this.#legend.unreachable.hidden = !verdict.hasUnreachable;
  }

  reveal(tool: Tool): void {
    this.#tools.get(tool)?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
}
