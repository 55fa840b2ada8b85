import { html } from "@core/shell/dom";
import { button, named } from "@core/shell/widgets";
import type { Journal } from "../journal.ts";
import type { Lesson } from "../lessons/lesson.ts";
import { icon } from "../panels/icon.ts";
import { Editor } from "./editor.ts";
import type { ClassroomFrame } from "./frame.ts";
import { MessageBar } from "./message-bar.ts";
import { PracticeMenu } from "./practice-menu.ts";
import { ReportPage } from "./report-page.ts";
import { sharePage } from "./share-page.ts";

const TABS = { practice: "Treinar", editor: "Minhas perguntas", report: "Relatório" };
export type Tab = keyof typeof TABS;

interface Host {
  readonly journal: Journal;
  /** The page's own text, if it is the one-file game. */
  readonly ownText: string | undefined;
  lesson(): Lesson | undefined;
  start(lesson: Lesson | undefined): void;
  offerUnfinished(): void;
  /** Says who is playing, with the buttons that change that. */
  whoPlays(changed: () => void, canForget: boolean): Node;
  /** Empty unless the game with this seed can be handed in. */
  handInButton(seed: number): Node[];
  closed(): void;
}

/** The window over the game that holds practice, the teacher's editor and the reports. */
export class Classroom {
  readonly #dialog = named(html("dialog", "classroom stacked"), "Treino, perguntas e relatório");
  readonly #page = html("div", "page");
  readonly #bars: Record<Tab, MessageBar> = {
    practice: new MessageBar(),
    editor: new MessageBar(),
    report: new MessageBar(),
  };
  readonly #tabs = new Map<Tab, HTMLElement>();
  readonly #pages: Record<Tab, { render(): Node[] }>;
  #tab: Tab = "practice";

  constructor(host: Host) {
    const frame: ClassroomFrame = {
      lesson: host.lesson,
      tell: (message, undo) => this.#bars[this.#tab].tell(message, undo),
      start: (lesson) => {
        this.#dialog.close();
        host.start(lesson);
      },
      share: (lesson) => {
        this.#bars[this.#tab].tidy();
        this.#show(sharePage(frame, lesson, host.ownText, () => this.open(this.#tab)));
      },
    };
    const { journal } = host;
    const whoPlays = (canForget = false): Node => host.whoPlays(() => this.open(this.#tab), canForget);
    const offerUnfinished = (): void => {
      this.#dialog.close();
      host.offerUnfinished();
    };
    this.#pages = {
      practice: new PracticeMenu(frame, { journal, whoPlays, offerUnfinished }),
      editor: new Editor(frame),
      report: new ReportPage(frame, { journal, whoPlays: (): Node => whoPlays(true), handInButton: host.handInButton }),
    };
    for (const [tab, name] of Object.entries(TABS) as [Tab, string][])
      this.#tabs.set(
        tab,
        button("tab", () => this.open(tab), name),
      );
    const close = named(
      button("close", () => this.#dialog.close(), icon("wrong")),
      "Voltar ao jogo",
    );
    const bars = Object.values(this.#bars).map(({ element }) => element);
    this.#dialog.append(html("nav", "", ...this.#tabs.values(), close), ...bars, this.#page);
    this.#dialog.addEventListener("close", () => {
      this.#markPage();
      host.closed();
    });
    addEventListener("hashchange", () => this.#dialog.close());
    document.body.append(this.#dialog);
  }

  open(tab: Tab): void {
    this.#tab = tab;
    for (const [id, element] of this.#tabs) element.setAttribute("aria-current", String(id === tab));
    if (!this.#dialog.open) this.#dialog.showModal();
    this.#markPage();
    for (const [id, bar] of Object.entries(this.#bars)) bar.element.hidden = id !== tab;
    this.#bars[tab].tidy();
    this.#show(this.#pages[tab].render());
  }

  /** Tells the print styles whether the classroom is open. */
  #markPage(): void {
    document.documentElement.classList.toggle("in-classroom", document.querySelector(".classroom[open]") !== null);
  }

  #show(content: Node[]): void {
    this.#page.replaceChildren(...content);
    this.#page.querySelector("h2")?.focus();
  }
}
