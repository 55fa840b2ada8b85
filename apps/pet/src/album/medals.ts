import type { AchievementId } from "@core/pet/household";
import { html } from "@core/shell/dom";
import { icon } from "../art/drawing.ts";
import { twinkle } from "../art/signs.ts";
import type { Voice } from "../words/voice.ts";
import { loadAlbumWords } from "./words/words.ts";

const SHOWN_MS = 6000;

/** Announces achievements one at a time. They wait while a card is open, so that none moves or covers anything. */
export class Medals {
  readonly #voice: () => Voice;
  readonly #cheer: () => void;
  readonly #waiting: HTMLElement[] = [];
  #shownMs = 0;

  constructor(voice: () => Voice, cheer: () => void) {
    this.#voice = voice;
    this.#cheer = cheer;
  }

  /** Without their words they go unannounced, but they are in the album all the same. */
  async add(ids: readonly AchievementId[]): Promise<void> {
    const words = ids.length > 0 && (await loadAlbumWords(this.#voice()).catch(() => undefined));
    if (!words) return;
    for (const id of ids) {
      const { title, line } = words.achievementWords[id];
      const text = html("span", "", html("b", "", `${words.labels.achievement} ${title}`), " ", line);
      const medal = html("p", "medal", icon(twinkle), text);
      medal.setAttribute("role", "alert");
      this.#waiting.push(medal);
    }
  }

  /** `board` is where one can be shown now, if anywhere. */
  pass(elapsedMs: number, board?: HTMLElement): void {
    const [medal] = this.#waiting;
    if (!board) medal?.remove();
    if (!medal || !board) return;
    if (medal.parentElement !== board) board.append(medal);
    if (this.#shownMs === 0) this.#cheer();
    this.#shownMs += Math.max(1, elapsedMs);
    if (this.#shownMs < SHOWN_MS) return;
    this.#waiting.shift()?.remove();
    this.#shownMs = 0;
  }
}
