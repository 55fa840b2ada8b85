import type { Direction } from "@core/snake";
import type { Pen } from "./pen.ts";

export type Command =
  "undo" | "redo" | "try" | "turn" | "mirror" | "previousTool" | "nextTool" | "previousStage" | "nextStage";

/** By position, as the game's own are. */
const MOVES: Record<string, Direction> = {
  ...{ ArrowUp: "up", ArrowRight: "right", ArrowDown: "down", ArrowLeft: "left" },
  ...{ KeyW: "up", KeyD: "right", KeyS: "down", KeyA: "left" },
};
const BY_POSITION: Record<string, Command> = {
  KeyQ: "previousTool",
  KeyE: "nextTool",
  PageUp: "nextStage",
  PageDown: "previousStage",
};
const BY_LABEL: Record<string, Command> = { t: "try", r: "turn", x: "mirror" };

interface Keys {
  readonly pen: Pen;
  readonly board: SVGElement;
  run(command: Command): void;
}

/** Takes a key before the game hears it, since a cursor repeats and drags as a snake does not. Others are left alone. */
export function hearKey(event: KeyboardEvent, { pen, board, run }: Keys): void {
  const { code, shiftKey, target } = event;
  const key = event.key.toLowerCase();
  const take = (act: () => void): void => {
    event.preventDefault();
    event.stopPropagation();
    act();
  };
  const move = MOVES[code];
  const command = BY_POSITION[code] ?? BY_LABEL[key];
  if (event.altKey) return;
  if (event.ctrlKey || event.metaKey) {
    if (key === "z" || key === "y") take(() => run(key === "y" || shiftKey ? "redo" : "undo"));
  } else if (target instanceof HTMLInputElement && code.startsWith("Arrow")) {
    // A slider's own.
    event.stopPropagation();
  } else if (move) {
    board.focus();
    take(() => pen.step(move, shiftKey));
  } else if (key === "escape" && pen.isDown) take(() => pen.abandon());
  else if (key === "delete" || key === "backspace") take(() => pen.tap(true));
  else if (command) take(() => run(command));
}
