import { Dice, derived, seedRandom } from "@core/kit";
import { cloneState, type Direction, type JourneyState, type Pulse, type Stage } from "@core/snake";
import { createAutopilot } from "@core/snake/bots";

/** The chance in a thousand that a turn comes a step late, when a step lasts `atMs`. It grows with the square of the speed. */
const LATE = { perMille: 25, atMs: 130, inTheDark: 2 };
/** For a stretch of this many steps, it may read the hazards' clock a step or two wrong. */
const MISREADING = { steps: 8, errors: [0, 0, 0, 0, -1, 1, -1, 1, -2, 2] };
/** In one stretch of this many, it spends the first few steps making for the wrong cell. */
const STRAYING = { oneIn: 3, steps: 3 };

/** A stage as a careful player takes it: each beam and blinker is deadly, and each saw is near, a step early and a step late. */
const withMargins = derived((stage: Stage): Stage => {
  const wider = <Timed extends Pulse>(pulse: Timed): Timed => {
    const { off, warn, on, offset } = pulse;
    return { ...pulse, off: off - 1, warn: warn - 1, on: on + 2, offset: offset + off + warn + on - 1 };
  };
  const saws = stage.saws.flatMap((saw) => {
    const lap = saw.circuit ? saw.path.length : 2 * (saw.path.length - 1);
    return [0, 1, lap - 1].map((ahead) => ({ ...saw, offset: saw.offset + ahead }));
  });
  const turret = stage.turret && { ...stage.turret, beams: stage.turret.beams.map(wider) };
  return { ...stage, saws, turret, lasers: stage.lasers.map(wider), blinkers: stage.blinkers.map(wider) };
});

/** The autopilot with a person's caution and three of a person's faults, for comparing how hard courses are. Use one for each game. */
export function createClumsyPlayer(seed: number): (state: JourneyState) => Direction {
  const autopilot = createAutopilot();
  const dice = new Dice(seedRandom(seed, 0));
  let error = 0;
  let decoy: number | undefined;
  return (state) => {
    const age = state.steps % MISREADING.steps;
    if (age === 0) {
      error = dice.pick(MISREADING.errors);
      decoy = dice.between(1, STRAYING.oneIn) === 1 ? dice.between(16, 383) : undefined;
    }
    const seen = cloneState(state);
    if (decoy !== undefined && age < STRAYING.steps) seen.items = [{ kind: "apple", cell: decoy, expiresAt: null }];
    seen.board = withMargins(state.board);
    // A meteor's target shows how long is left, so there is no clock to misread.
    if (!state.board.meteors) seen.room.step = Math.max(0, state.room.step + error);
    const turn = autopilot(seen);
    const perMille = LATE.perMille * (LATE.atMs / state.stepMs) ** 2 * (state.board.blackout ? LATE.inTheDark : 1);
    return dice.between(0, 999) < perMille ? state.snake.heading : turn;
  };
}
