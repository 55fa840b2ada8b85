// Small pictures for the help and the menus, made by the same painters as the game.
import { Viewport } from "@core/shell/viewport";
import { type Cell, createGame, ELEMENT_IDS, type ElementId, type JourneyState, sawCellAt } from "@core/snake";
import { centreOf, snapped } from "./frame.ts";
import { Ground } from "./ground.ts";
import { figuresOf, paintWorld } from "./world.ts";

/** A snapshot is this many cells across. */
const SNAPSHOT_CELLS = 5;
const SEED = 7;

/** For each element, the step of its own stage at which it shows best, and where to look. */
const VIEWS: Record<ElementId, (state: JourneyState) => [step: number, focus: Cell | undefined]> = {
  start: ({ snake }) => [0, snake.body[0]],
  blocks: ({ board }) => [0, board.walls[20]],
  saws: ({ board }) => [0, board.saws.map((saw) => sawCellAt(saw, 0))[0]],
  lasers: ({ board }) => [20, board.lasers[0]?.emitter],
  beetles: ({ board }) => [0, board.beetles[0]],
  blinkers: ({ board }) => [10, board.blinkers[0]?.cells[3]],
  lava: () => [58, 17 * 16 + 8],
  teleports: ({ board }) => [0, board.rings[0]?.[0]],
  spectre: ({ board }) => [0, board.spectre?.cell],
  blackout: ({ snake }) => [0, snake.body[0] + 2],
  ice: ({ board }) => [0, board.ice[0]],
  meteors: ({ room }) => [0, room.meteors[0]?.cell],
  rival: ({ board }) => [0, board.rival[1]],
  turret: ({ board }) => [2, board.turret?.block[3]],
};

/** Paints a corner of the element's own stage on a canvas that is already laid out. */
export function paintSnapshot(canvas: HTMLCanvasElement, element: ElementId): void {
  const state = createGame({ seed: SEED, startStage: ELEMENT_IDS.indexOf(element) + 1 });
  state.room.meteors = [{ cell: 20 * 16 + 8, landsAt: 1 }];
  const [step, focus = 0] = VIEWS[element](state);
  state.room.step = step;
  // A smaller lamp, so that the dark fits in the picture.
  if (state.board.blackout) state.board = { ...state.board, blackout: { radius: 2.4 } };
  const viewport = new Viewport(canvas, SNAPSHOT_CELLS);
  const context = viewport.begin();
  const { x, y } = centreOf(state.board, focus);
  const corner = (centre: number, size: number): number =>
    snapped(viewport, Math.max(0, Math.min(centre - SNAPSHOT_CELLS / 2, size - SNAPSHOT_CELLS)));
  context.translate(-corner(x, state.board.width), -corner(y, state.board.height));
  const frame = { viewport, context, previous: state, state, progress: 0.4, seconds: 0 };
  paintWorld(frame, new Ground(state), figuresOf(frame));
}
