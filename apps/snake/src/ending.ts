// How the end of a game is told and drawn, where the state's `cause` alone would mislead.
import type { Cause, Cell, Direction, State } from "@core/snake";

/** To the rules, the closed portal is a wall. */
export type Ending = Cause | "closed-portal";

export function endingOf(state: State): Ending | undefined {
  const { cause, snake, events } = state;
  if (cause === "rival" && events.some((event) => event.type === "rival-downed" && event.points === 0))
    return "head-on";
  if (cause !== "wall" || state.mode !== "journey" || state.room.portalOpen) return cause ?? undefined;
  return snake.heading === "up" && state.board.portal.includes(snake.body[0] - state.board.width)
    ? "closed-portal"
    : cause;
}

/** The rules take a fallen rival away at once. If the player fell in the same step, the last picture needs both. */
export function withFallenRival(state: State): State {
  if (state.status === "playing") return state;
  const [head, ...rest] = state.events.flatMap((event) => (event.type === "rival-downed" ? event.cells : []));
  if (head === undefined) return state;
  const plain = { pendingTurn: null, apples: 0, shield: false, slowMs: 0, ghostMs: 0, doubleMs: 0, ghostHeldSteps: 0 };
  return { ...state, opponent: { ...plain, body: [head, ...rest], heading: headingOf(head, rest[0] ?? head) } };
}

function headingOf(head: Cell, neck: Cell): Direction {
  if (Math.abs(head - neck) === 1) return head > neck ? "right" : "left";
  return head > neck ? "down" : "up";
}
