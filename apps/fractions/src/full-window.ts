import { html } from "@core/shell/dom";
import { named } from "@core/shell/widgets";

export interface FullWindow {
  readonly dialog: HTMLDialogElement;
  /** Aborts when the window has closed. */
  readonly signal: AbortSignal;
}

/**
 * A window over everything else, which Esc and the browser's Back close. `id` is its class, and is kept in
 * `history.state.fullWindow`. Its styles last as long as it does. Undefined if it is already open.
 */
export function openFullWindow(id: string, name: string, styles: string): FullWindow | undefined {
  if (document.querySelector(`dialog.${id}`)) return undefined;
  const dialog = named(html("dialog", id), name);
  const sheet = html("style", "", styles);
  const listening = new AbortController();
  const { signal } = listening;
  const hasEntry = (): boolean => history.state?.fullWindow === id;

  // Back needs an entry of its own to undo, or it would leave the game. After a reload, the entry is already there.
  if (!hasEntry()) history.pushState({ ...history.state, fullWindow: id }, "");
  addEventListener("popstate", () => dialog.close(), { signal });
  dialog.addEventListener("close", () => {
    listening.abort();
    dialog.remove();
    sheet.remove();
    if (hasEntry()) history.back();
  });
  document.head.append(sheet);
  document.body.append(dialog);
  dialog.showModal();
  return { dialog, signal };
}
