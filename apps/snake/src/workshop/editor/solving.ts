// The solver's work, which a worker does. It knows nothing of the page.
import { advance, type Cell, createGame, type Direction } from "@core/snake";
import { solveCourse } from "@core/snake/course";
import type { Snapshot } from "../editing/session.ts";

interface Way {
  /** From the entry of the open stage to its portal. */
  readonly turns: readonly Direction[];
  /** Where the head goes. */
  readonly cells: readonly Cell[];
  readonly timeMs: number;
}

export interface Finding {
  /** Through the open stage alone. With none, the solver gave up. */
  readonly way?: Way;
  readonly gaveUpOnCourse?: boolean;
  /** Whether no other finding follows. */
  readonly isLast: boolean;
}

/** First the open stage, and then, if there are others, all of them with the snake that each leaves. */
export function* findingsOf({ course: whole, seed, index }: Snapshot): Generator<Finding> {
  const course = { ...whole, stages: whole.stages.slice(0, index + 1) };
  const turns = solveCourse(course, { seed, startStage: index + 1 });
  if (!turns) return yield { isLast: true };
  const state = createGame({ course, seed, startStage: index + 1 });
  const cells = [state.snake.body[0]];
  for (const turn of turns) {
    advance(state, { turn });
    cells.push(state.snake.body[0]);
  }
  const way = { turns, cells, timeMs: state.timeMs };
  const isLast = whole.stages.length === 1;
  yield { way, isLast };
  if (!isLast) yield { way, gaveUpOnCourse: !solveCourse(whole, { seed }), isLast: true };
}
