import * as adventure from "@core/fractions/adventure";
import { withCalls } from "@core/tooling/contract/golden-calls";
import { learnerOf, optionsFor } from "../adventure/children.ts";
import type { Recorder, Script, Suite } from "./recording.ts";

const { advance, choicesOf, createGame, LEVELS, solveLevel, viewOf } = adventure;

/** What changes from tick to tick. */
const MOVING = [
  "status cause tick stars lostTicks crumbling foundDuckling current events held.jump held.action safe.x safe.y",
  "duck.x duck.y duck.vx duck.vy duck.facing duck.grounded duck.lateJumpTicks duck.earlyJumpTicks duck.isJumping duck.canFlap",
].flatMap((line) => line.split(" "));
/** What a level is set up with. It is too large to hash on every tick, so it is pinned once for each seed. */
const SET_UP = ["rules", "seed", "level", "plan", "challenges", "duck.width", "duck.height"];

/** Two of each difficulty. */
const SEEDS = [0, 1, 2, 0xffff_fffd, 0xffff_fffe, 0xffff_ffff];
const ROMP_TICKS = 900;

/** Every level: as it is set up, as a guesser plays it, and as her report tells it. */
export const ADVENTURE: Recorder = {
  engine: withCalls(adventure),
  suites(version: number): Record<string, Suite> {
    const rules = version as adventure.State["rules"];
    const optionsOf = (level: string, seed: number): adventure.Options => ({ ...optionsFor(level, seed), rules });
    const played = LEVELS.map((level, seed) => {
      const options = optionsOf(level, seed);
      return { name: `${level}, guessed`, options, inputs: solveLevel(options, learnerOf("guesser", seed)) };
    });
    const setUps = LEVELS.flatMap((level) =>
      SEEDS.map((seed) => ({ name: `${level}, seed ${seed}`, options: optionsOf(level, seed), inputs: [{}] })),
    );
    const romps = LEVELS.filter((_, index) => index % 6 === 5).map((level) => romp(optionsOf(level, 0)));
    const reports = played.map(({ name, options, inputs }) => {
      const state = createGame(options);
      for (const input of inputs) advance(state, input);
      return { name, options: { call: "createReport", argument: choicesOf(state) }, inputs: [{}] };
    });
    return {
      "set-ups": { fields: SET_UP, exempt: MOVING, scripts: setUps },
      levels: { fields: MOVING, exempt: SET_UP, scripts: played },
      romps: { fields: MOVING, exempt: SET_UP, scripts: romps },
      reports: { fields: ["result"], scripts: reports },
    };
  },
};

/** What the solver never does: flaps, falls, skips, and works controls from afar until a scaffold comes. */
function romp(options: adventure.Options): Script {
  const state = createGame(options);
  const inputs = Array.from({ length: 3 * ROMP_TICKS }, (_, tick): adventure.Input => {
    const controls = tick > ROMP_TICKS && tick % 10 === 0 ? (viewOf(state)?.controls ?? []) : [];
    const use = controls[(tick / 10) % controls.length]?.id;
    const input = use
      ? { use }
      : tick === ROMP_TICKS
        ? { skip: true }
        : { right: true, jump: tick % 47 < 30 && tick % 47 !== 18 };
    advance(state, input);
    return input;
  });
  return { name: `${state.level}, romped through`, options, inputs };
}
