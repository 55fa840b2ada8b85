// Loaded on demand: the game's own courses, the editor, and every run of a course.
import { html } from "@core/shell/dom";
import { randomId, randomSeed } from "@core/shell/seed";
import type { Progress } from "../kept/progress.ts";
import { noteOnScreen } from "../notices.ts";
import { onDemand } from "../on-demand.ts";
import { racePlan } from "../shows/plan.ts";
import { Run } from "../shows/run.ts";
import type { App, WorkshopPlace } from "../shows/show.ts";
import type { Workshop } from "./context.ts";
import { isSame } from "./editing/session.ts";
import { blankCourse } from "./editing/sheets.ts";
import { Editor } from "./editor/editor.ts";
import { type OpenDraft, openDraft } from "./editor/open-draft.ts";
import { CourseRun } from "./playing/course-run.ts";
import { coursesScreen } from "./screens/courses.ts";
import { type Deleted, draftsScreen } from "./screens/drafts.ts";
import { skinsScreen } from "./screens/skins.ts";
import { readCourseLink } from "./stored/course-link.ts";
import { Drafts } from "./stored/drafts.ts";
import { Medals } from "./stored/medals.ts";
import { en, type WorkshopWords } from "./words/en.ts";
import { pt } from "./words/pt.ts";

const styled = new Promise((onload, onerror) => {
  document.head.append(Object.assign(html("link", ""), { rel: "stylesheet", href: "workshop.css", onload, onerror }));
});

class OpenWorkshop implements Workshop {
  readonly app: App;
  readonly drafts: Drafts;
  readonly medals: Medals;
  /** By draft, so that undo outlasts a try. */
  readonly #openDrafts = new Map<string, OpenDraft>();
  #editor?: Editor;

  constructor(app: App) {
    this.app = app;
    this.drafts = new Drafts(app.saves.report);
    this.medals = new Medals(app.saves.report);
    const { menus } = app.display;
    const hear = (): void => {
      if (menus.has(".courses, .drafts, .skins")) menus.redraw();
      else if (this.#editor?.isOpen) this.#editor.hearOtherTab();
    };
    for (const stored of [this.drafts, this.medals]) stored.watch(hear);
  }

  get words(): WorkshopWords {
    return this.app.saves.words.tag === "en" ? en : pt;
  }

  open(place: WorkshopPlace): void {
    if (typeof place === "object") this.#run(place);
    else if (place.startsWith("#")) this.#openLink(place);
    else if (place === "courses") this.showCourses();
    else if (place === "skins") this.#showSkins(this.app.openTitle);
    else if (place === "editor" && this.drafts.all().length === 0) this.edit();
    else {
      const draft = this.drafts.find(place);
      if (draft) this.edit(draft);
      else this.showDrafts();
    }
  }

  showCourses(): void {
    const skins = (): void => this.#showSkins(() => this.showCourses());
    this.#showCard("courses", () => coursesScreen(this, skins), this.app.openTitle);
    document.querySelector<HTMLElement>(".courses .unplayed")?.focus();
  }

  showDrafts(): void {
    const deleted: Deleted = new Map();
    const fromJourney = (): void => this.edit().offerJourney();
    this.#showCard("drafts", () => draftsScreen(this, deleted, fromJourney), this.app.openTitle);
  }

  /** A new course is not stored until it is changed or tried, so that a look inside leaves no empty draft. */
  edit(draft: Parameters<Workshop["edit"]>[0] = { course: blankCourse(), seed: randomSeed() }): Editor {
    const { id = randomId() } = draft;
    const { course, seed } = this.drafts.find(id) ?? draft;
    const open = this.#openDrafts.get(id) ?? openDraft(id, course, seed);
    if (!isSame(open.session.now.course, course)) {
      open.session.propose({ course, seed });
      open.session.keep();
    }
    this.#openDrafts.set(id, open);
    if (!draft.id && !isSame(course, blankCourse())) this.drafts.put({ id, course, seed });
    // A reload, Back and Forward return to this entry of the tab's history, and so to the draft.
    history.replaceState({ workshop: id }, "", location.pathname);
    this.#editor = new Editor(this, open);
    this.app.resume(this.#editor);
    return this.#editor;
  }

  #showSkins(back: () => void): void {
    this.#showCard("skins", () => skinsScreen(this, back), back);
  }

  #showCard(place: WorkshopPlace, draw: () => HTMLElement, back: () => void): void {
    if (!document.querySelector('[data-show="title"]')) this.app.openTitle();
    history.replaceState({ workshop: place }, "", location.pathname);
    this.app.display.menus.open(draw, back);
  }

  #run(progress: Progress): void {
    const { course } = progress.state;
    if (!course) return;
    const host = new CourseRun(this, progress, course);
    // A run is kept only from its first move. Until then, a reload goes to where it was started from.
    history.replaceState({ run: progress.id, workshop: host.origin }, "");
    this.app.resume(new Run(this.app, progress, host));
  }

  #openLink(hash: string): void {
    const { app } = this;
    const link = readCourseLink(hash);
    if (link.kind === "race") app.play(racePlan(link.run));
    else {
      app.openTitle();
      noteOnScreen(link.kind === "newer" ? app.saves.words.newerLink : app.saves.words.brokenLink);
    }
  }
}

let workshop: OpenWorkshop | undefined;

export function openWorkshop(app: App, place: WorkshopPlace): void {
  void onDemand(app.saves, styled, () => {
    workshop ??= new OpenWorkshop(app);
    workshop.open(place);
  });
}
