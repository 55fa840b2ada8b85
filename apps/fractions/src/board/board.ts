import { html, setText } from "@core/shell/dom";
import { Store } from "@core/shell/store";
import { openFullWindow } from "../full-window.ts";
import { warnOnce } from "../storage-warning.ts";
import styles from "./board.css" with { type: "text" };
import type { Host } from "./controls.ts";
import type { Board } from "./model.ts";
import { BOARD } from "./saved-board.ts";
import { sentence, sentenceInWords } from "./sentence.ts";
import { Stage } from "./stage.ts";
import { Timeline } from "./timeline.ts";
import { toolbar } from "./toolbar.ts";

const TIP = "Toque nas partes para pintar, e no “?” para revelar. Para comparar, arraste uma figura sobre a outra.";

/** Opens the projector's board as the teacher last left it. */
export function openBoard(): void {
  const opened = openFullWindow("board", "Quadro de frações", styles);
  if (!opened) return;
  const { dialog, signal } = opened;
  const [message, speech] = [html("output", "bd-message"), html("output", "visually-hidden")];
  const tell = (text: string): void => setText(message, text);
  const store = new Store(BOARD, warnOnce("o quadro", tell));
  const timeline = new Timeline(store);
  if (store.value === BOARD.initial && !message.textContent) tell(TIP);

  const followers: ((board: Board) => void)[] = [];
  function show(board = timeline.current): void {
    for (const refresh of followers) refresh(board);
  }
  function act(action: () => void): void {
    tell("");
    action();
    show();
    setText(speech, sentenceInWords(timeline.current));
  }
  const host: Host = {
    apply: (change) => act(() => timeline.change(change(timeline.current) ?? timeline.current)),
    preview: show,
    follow: (refresh) => followers.push(refresh),
    tell,
  };
  const undo = (): void => act(() => timeline.undo());
  const redo = (): void => act(() => timeline.redo());

  // A dialog may not go full screen, but what is inside it may.
  const slate = Object.assign(html("div", "bd-slate"), { tabIndex: -1 });
  function toggleFullScreen(): void {
    const request = document.fullscreenElement ? document.exitFullscreen() : slate.requestFullscreen?.();
    request?.catch(() => tell("Este navegador não deixou usar a tela cheia."));
  }
  const tools = toolbar(host, {
    undo,
    redo,
    canUndo: () => timeline.canUndo,
    canRedo: () => timeline.canRedo,
    toggleFullScreen: document.fullscreenEnabled ? toggleFullScreen : undefined,
    close: () => dialog.close(),
  });
  slate.append(sentence(host), new Stage(host, timeline.current, signal).element, message, tools, speech);
  dialog.append(slate);
  slate.addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
    event.preventDefault();
    (key === "y" || event.shiftKey ? redo : undo)();
  });
  // Safari leaves the focus in a field when a button is pressed, and what was typed there would not count.
  slate.addEventListener("pointerdown", ({ target }) => {
    if (document.activeElement instanceof HTMLInputElement && target !== document.activeElement) slate.focus();
  });
  // So a window on the projector follows one on the teacher's own screen.
  const catchUp = (): void => act(() => timeline.catchUp());
  addEventListener("storage", ({ key }) => key === BOARD.key && catchUp(), { signal });
  document.addEventListener("visibilitychange", () => document.hidden || catchUp(), { signal });
  show();
  slate.focus();
}
