// The teacher's page: a window over the game, with an address for each of its pages, so that Back and a reload work.
import { html } from "@core/shell/dom";
import { named } from "@core/shell/widgets";
import { MessageBar } from "../classroom/message-bar.ts";
import { type Gradebook, Refusal, type SchoolClass } from "../gradebook/gradebook.ts";
import { changeGradebook, gradebook, watchGradebook } from "../gradebook/store.ts";
import { undone } from "../gradebook/undo.ts";
import { TEACHER_HASH } from "../lessons/carriers.ts";
import { openLessons, runRooms, watchRooms } from "../live/hosting/host.ts";
import { storageWarning } from "./backup-buttons.ts";
import { liveLinks } from "./live-page.ts";
import { navigation } from "./navigation.ts";
import type { Frame, Page } from "./page.ts";
import { pageAt } from "./routes.ts";
import { whenUndisturbed } from "./undisturbed.ts";

const TITLE = "Área do professor";

let opened: TeachersWindow | undefined;

/** Shows the page that the address names. It closes by itself when the address leaves it. */
export function showTeachersPage(ownText: string | undefined): void {
  opened ??= new TeachersWindow(ownText);
  opened.follow();
}

class TeachersWindow implements Frame {
  readonly ownText: string | undefined;
  readonly #dialog = named(html("dialog", "classroom teacher stacked"), TITLE);
  readonly #header = html("div", "contents");
  readonly #warning = html("div", "contents");
  readonly #bar = new MessageBar();
  readonly #content = html("div", "page");
  #page?: Page;
  #shownAddress = "";

  constructor(ownText: string | undefined) {
    this.ownText = ownText;
    this.#dialog.append(this.#header, this.#warning, this.#bar.element, this.#content);
    document.body.append(this.#dialog);
    addEventListener("hashchange", () => location.hash.startsWith(TEACHER_HASH) || this.follow());
    // Esc would leave her in a game, under an address that says otherwise.
    this.#dialog.addEventListener("cancel", (event) => event.target === this.#dialog && event.preventDefault());
    this.#dialog.addEventListener("close", () => location.hash.startsWith(TEACHER_HASH) && this.#dialog.showModal());
    const refresh = (): void => {
      if (!this.#dialog.open || location.hash !== this.#shownAddress) return;
      if (this.#page?.hasForm) this.#drawFrame();
      else this.redraw();
    };
    const refreshLater = whenUndisturbed(refresh);
    watchGradebook(() => (openLessons().length > 0 ? refreshLater() : refresh()));
    watchRooms(() => this.#drawHeader());
    runRooms();
  }

  follow(): void {
    const isHere = location.hash.startsWith(TEACHER_HASH);
    document.documentElement.classList.toggle("in-classroom", isHere);
    if (!isHere) {
      this.#show(undefined);
      this.#dialog.close();
    } else if (location.hash !== this.#shownAddress) {
      if (!this.#dialog.open) this.#dialog.showModal();
      document.title = `${TITLE} · Ilha das Frações`;
      this.#bar.tidy();
      this.#show(pageAt(this, steps()));
      this.#content.querySelector("h2")?.focus();
    }
  }

  readonly tell: Frame["tell"] = (message, undo) => this.#bar.tell(message, undo);

  replace(address: string): void {
    location.replace(address);
    this.follow();
  }

  /** She stays where she had scrolled to, and on the control that she was on. */
  redraw(): void {
    const boxes = (): Element[] => [...this.#content.querySelectorAll(".scroll, .wide-table")];
    const controls = (): HTMLElement[] => [...this.#dialog.querySelectorAll<HTMLElement>("a, button, select, h2")];
    const places = boxes().map(({ scrollLeft, scrollTop }) => ({ left: scrollLeft, top: scrollTop }));
    const focused = controls().indexOf(document.activeElement as HTMLElement);
    this.#show(pageAt(this, steps()));
    for (const [index, box] of boxes().entries()) box.scrollTo(places[index]);
    controls()[focused]?.focus({ preventScroll: true });
  }

  change(change: (latest: Gradebook) => Gradebook): boolean {
    try {
      changeGradebook(change);
      return true;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.tell(error.message);
      return false;
    }
  }

  remove({ id }: SchoolClass, message: string, change: (latest: Gradebook) => Gradebook): void {
    const classIn = ({ classes }: Gradebook): SchoolClass | undefined => classes.find((other) => other.id === id);
    const before = classIn(gradebook());
    if (!before || !this.change(change)) return;
    const after = classIn(gradebook());
    this.tell(message, () => {
      this.change((latest) => undone(latest, before, after));
      this.redraw();
    });
  }

  #show(page: Page | undefined): void {
    this.#page?.leave?.();
    this.#page = page;
    this.#shownAddress = page ? location.hash : "";
    this.#drawFrame();
    this.#content.replaceChildren(...(page?.content ?? []));
  }

  #drawFrame(): void {
    this.#drawHeader();
    this.#warning.replaceChildren(...storageWarning());
  }

  /** It is left alone unless it has changed, so that it keeps the focus. */
  #drawHeader(): void {
    const header = html("div", "contents", navigation(steps()), ...liveLinks());
    if (!header.isEqualNode(this.#header)) this.#header.replaceChildren(...header.children);
  }
}

function steps(): string[] {
  return location.hash.split("/").slice(1);
}
