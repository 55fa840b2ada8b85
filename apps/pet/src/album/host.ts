import type { State } from "@core/pet";
import type { Household } from "@core/pet/household";
import { html } from "@core/shell/dom";
import { showNotice } from "@core/shell/notice";
import type { StorageProblem } from "@core/shell/store";
import { button, dialog } from "@core/shell/widgets";
import type { Card, CardContext } from "../cards/card-context.ts";
import { story } from "../cards/story.ts";
import { AlbumKeeper } from "../life/album-keeper.ts";
import type { Pet } from "../life/save.ts";
import type { Shelf } from "./grave-card.ts";
import { Medals } from "./medals.ts";
import type * as Pages from "./pages.ts";
import { loadAlbumWords } from "./words/words.ts";

type Page = (pages: typeof Pages, shelf: Shelf) => Card;

/** Keeps the album up with his life, and fetches its pages when one is wanted. */
export class AlbumHost {
  readonly keeper: AlbumKeeper;
  readonly medals: Medals;
  readonly #context: CardContext;
  #story: State["story"];
  /** Kept so that the thing picked for his heir outlasts a look at the album. */
  #obituary?: { readonly of: State; readonly tag: string; readonly card: Card };

  constructor(context: CardContext, cannotSave: (problem: StorageProblem) => void, cheer: () => void) {
    this.#context = context;
    this.medals = new Medals(() => context.voice(), cheer);
    this.keeper = new AlbumKeeper({ cannotSave, earned: (ids): void => void this.medals.add(ids) });
  }

  stepped(pet: Pet): void {
    const { state } = pet;
    // Putting on a hat or placing furniture has no event.
    const isNews = state.events.length > 0 || state.story !== this.#story;
    this.#story = state.story;
    if (isNews && this.keeper.lacks(state)) this.keeper.keep(pet);
    // It is fetched while he lies there.
    if (state.cause) this.obituary(pet);
  }

  /** Adds all of another album, or says that there is no room. A merge that brings no grave is told only if `isTold`. */
  merge(other: Household, isTold = false): boolean {
    const { file } = this.#context.labels();
    const graves = this.keeper.gravesNewIn(other);
    const fits = this.keeper.merge(other);
    if (!fits) showNotice(`${file["no-room"]} ${file.unchanged}`);
    else if (isTold || graves > 0) showNotice(file.joined(graves));
    return fits;
  }

  album(): Card {
    return this.#onDemand(
      ({ albumCard }, shelf) => albumCard(shelf),
      (context) => this.#waiting(context.voice().labels.album, context.voice().labels.noAlbum),
    );
  }

  /** If it cannot be downloaded, his record stands in for it. */
  obituary(pet: Pet): Card {
    const { tag } = this.#context.voice().labels;
    if (this.#obituary?.of === pet.state && this.#obituary.tag === tag) return this.#obituary.card;
    const card = this.#onDemand(
      ({ obituary }, shelf) => obituary(shelf, pet),
      (context) => {
        showNotice(context.voice().labels.noAlbum);
        return story(context, pet.state);
      },
    );
    this.#obituary = { of: pet.state, tag, card };
    return card;
  }

  #onDemand(page: Page, fallback: Card): Card {
    const voice = this.#context.voice();
    let draw: Card = () => this.#waiting(voice.labels.album, "…");
    const card: Card = (context) => draw(context);
    const fetch = async (): Promise<void> => {
      const parts = Promise.all([import("./pages.ts"), loadAlbumWords(voice), voice.loadStoryteller()]);
      const [pages, words, teller] = (await parts.catch(() => undefined)) ?? [];
      draw = pages && words && teller ? page(pages, { album: this.keeper, tongue: { ...words, ...teller } }) : fallback;
      this.#context.refresh(card);
    };
    void fetch();
    return card;
  }

  #waiting(title: string, text: string): HTMLElement {
    const context = this.#context;
    return dialog(
      "waiting",
      title,
      html("p", "", text),
      button("plain main", context.leave, context.voice().labels.back),
    );
  }
}
