// Simulated players, for the tests. Each gets a state and gives an input, as a finger or a keyboard would.
import { Dice, seedRandom } from "@core/kit";
import { distance, type Point, type Way } from "./arena.ts";
import { type MarketInput, type MarketState, market } from "./market.ts";
import type { Minigame, MinigameOptions, MinigameState } from "./minigame.ts";
import { type PenaltiesInput, type PenaltiesState, penalties } from "./penalties.ts";
import type { SambaInput, SambaState } from "./samba.ts";
import { type ScrubInput, type ScrubState, scrub } from "./scrub.ts";
import { type WalkHomeInput, type WalkHomeState, walkHome } from "./walk-home.ts";

type Device = "touch" | "keys";

export interface Skill {
  /** Steps between something happening and the hand answering it. */
  readonly reaction: number;
  /** The standard deviations of a timed press, in steps, and of a finger's aim, in pixels. */
  readonly timing: number;
  readonly aim: number;
  /** Steps: the shortest that a key is held or let go, and between the presses or strokes of a hand going flat out. */
  readonly hold: number;
  readonly stroke: number;
}

/** A quarter of a second to react, 60 ms of error in timing, and five and a half strokes a second. */
export const FAIR: Skill = { reaction: 15, timing: 3.6, aim: 16, hold: 6, stroke: 11 };
export const PERFECT: Skill = { reaction: 0, timing: 0, aim: 0, hold: 1, stroke: 7 };

export interface Hand extends Skill {
  readonly device: Device;
  readonly dice: Dice;
}

export type Player<State, Input> = (hand: Hand) => (state: State) => Input;

export function playThrough<State extends MinigameState, Input>(
  game: Minigame<State, Input>,
  player: Player<State, Input>,
  hand: Omit<Hand, "dice">,
  options: MinigameOptions,
): State {
  const state = game.createGame(options);
  const inputFor = player({ ...hand, dice: new Dice(seedRandom(options.seed ?? 0, 99)) });
  while (state.status === "playing") game.advance(state, inputFor(state));
  return state;
}

/** Nearly normal. */
function error({ dice }: Hand, deviation: number): number {
  return ((dice.between(-100, 100) + dice.between(-100, 100) + dice.between(-100, 100)) / 100) * deviation;
}

function wayTo(gap: number, nearEnough: number): Way {
  return Math.abs(gap) <= nearEnough ? 0 : gap < 0 ? -1 : 1;
}

/** Gives back what it was given a reaction time ago. */
function lagging<Seen>({ reaction }: Hand): (now: Seen) => Seen {
  const seen: Seen[] = [];
  return (now) => {
    seen.push(now);
    return (seen.length > reaction ? seen.shift() : seen[0]) ?? now;
  };
}

/** Presses and waves at random, several times a second, without looking. */
export function masher<Input>(
  inputOf: (wild: { pointer?: Point; across: Way; down: Way; press: boolean; other: boolean }) => Input,
): Player<MinigameState, Input> {
  return ({ dice, device }) => {
    let [pointer, to] = [
      { x: 240, y: 240 },
      { x: 240, y: 240 },
    ];
    let [across, down]: Way[] = [0, 0];
    return ({ tick }) => {
      if (tick % 12 === 0) {
        to = { x: dice.between(40, 440), y: dice.between(80, 420) };
        [across, down] = [dice.pick<Way>([-1, 0, 1]), dice.pick<Way>([-1, 0, 1])];
      }
      pointer = { x: pointer.x + (to.x - pointer.x) / 5, y: pointer.y + (to.y - pointer.y) / 5 };
      const [press, other] = [dice.between(0, 8) === 0, dice.between(0, 8) === 0];
      return inputOf({
        pointer: device === "touch" ? pointer : undefined,
        across: across ?? 0,
        down: down ?? 0,
        press,
        other,
      });
    };
  };
}

export const kicker: Player<PenaltiesState, PenaltiesInput> = (hand) => {
  const { truePower, leeway, ticks } = penalties.layout;
  let plan = { kick: -1, x: 0, y: 0, late: 0 };
  const wouldHit = (state: PenaltiesState, input: PenaltiesInput): boolean => {
    const trial = penalties.step(state, input);
    while (trial.phase === "flying") penalties.advance(trial);
    return trial.outcomes[state.kick] === "bullseye";
  };
  /** Only a perfect player knows where the tyre will have swung to. */
  const foreseen = (state: PenaltiesState): Point => {
    const trial = { ...state, phase: "placing" as const, phaseTick: 0 };
    for (let tick = 0; tick <= ticks.flying; tick++) penalties.advance(trial);
    return trial.target;
  };
  return (state) => {
    if (plan.kick !== state.kick)
      plan = { kick: state.kick, x: error(hand, hand.aim), y: error(hand, hand.aim), late: error(hand, hand.timing) };
    if (state.phase === "flying" || state.phase === "watching") return {};
    if (state.phase === "placing" && state.phaseTick < hand.reaction) return {};
    const target = hand.reaction === 0 ? foreseen(state) : state.target;
    const pointer = { x: target.x + plan.x, y: target.y + plan.y };
    const keys = {
      across: wayTo(pointer.x - state.aim.x, 2 * hand.hold),
      down: wayTo(pointer.y - state.aim.y, 2 * hand.hold),
    };
    const aiming = hand.device === "touch" ? { pointer } : keys;
    if (state.phase !== "aiming") return aiming;
    if (hand.reaction === 0)
      return {
        ...aiming,
        kick: Math.abs(state.power - truePower) < leeway && wouldHit(state, { ...aiming, kick: true }),
      };
    const rate = state.power / state.phaseTick;
    return { ...aiming, kick: state.phaseTick + 1 >= truePower / rate + plan.late };
  };
};

export const scrubber: Player<ScrubState, ScrubInput> = (hand) => {
  const see = lagging<ScrubState>(hand);
  let aim = { spot: -1, x: 0, y: 0, arrivesAt: 0 };
  return (state) => {
    const { head, smudges } = see({ ...state });
    const placeOf = (spot: number): Point => {
      const { x = 0, y = 0 } = scrub.layout.spots[spot] ?? {};
      return { x: head.x + x, y: head.y + y };
    };
    if (!smudges.some(({ spot }) => spot === aim.spot)) {
      const away = (spot: number): number => distance(placeOf(spot), state.sponge);
      const [spot] = smudges.map((smudge) => smudge.spot).sort((a, b) => away(a) - away(b));
      if (spot === undefined) return {};
      // A finger crosses the arena in half a second.
      aim = {
        spot,
        x: error(hand, hand.aim / 2),
        y: error(hand, hand.aim / 2),
        arrivesAt: state.tick + hand.hold + away(spot) / 16,
      };
    }
    const [x, y] = [placeOf(aim.spot).x + aim.x, placeOf(aim.spot).y + aim.y];
    if (hand.device === "keys") {
      const [across, down] = [
        wayTo(x - state.sponge.x, 5 + 2 * hand.hold),
        wayTo(y - state.sponge.y, 5 + 2 * hand.hold),
      ];
      return { across, down, rub: distance({ x, y }, state.sponge) < 26 && state.tick % hand.stroke === 0 };
    }
    const toAndFro = Math.abs(((state.tick / hand.stroke) % 1) * 4 - 2) - 1;
    return state.tick < aim.arrivesAt ? {} : { pointer: { x: x + 20 * toAndFro, y } };
  };
};

/** A fair catcher looks for the next thing only once the last has landed, though he saw it coming and so reacts in half the time. */
export const catcher: Player<MarketState, MarketInput> = (hand) => {
  let aim = { landsAt: 0, x: 240 };
  let across: Way = 0;
  return ({ tosses, tick, x, speed }) => {
    const next = tosses.find(({ points, landsAt }) => points > 0 && landsAt > tick);
    if (next && tick >= aim.landsAt + hand.reaction / 2 && tick >= next.landsAt - market.layout.flight + hand.reaction)
      aim = { landsAt: next.landsAt, x: next.toX + error(hand, hand.aim) };
    if (hand.device === "touch") return { pointer: { x: aim.x, y: 400 } };
    if (tick % hand.hold === 0) across = wayTo(aim.x - x - 3 * speed, 4 + 3 * hand.hold);
    return { across };
  };
};

/** A fair drummer loses one note in twelve, and a touch screen adds a step of delay. */
export const drummer: Player<SambaState, SambaInput> = (hand) => {
  let strokes: { stroke: string; at: number }[] | undefined;
  const delay = hand.device === "touch" ? 1 : 0;
  return ({ notes, tick }) => {
    strokes ??= notes
      .filter(() => hand.timing === 0 || hand.dice.between(0, 11) > 0)
      .map(({ stroke, at }) => ({ stroke, at: Math.round(at + delay + error(hand, hand.timing)) }));
    return Object.fromEntries(strokes.filter(({ at }) => at === tick + 1).map(({ stroke }) => [stroke, true]));
  };
};

/** He sees the lean late, and allows for the pushes that he has made since, though not exactly. */
export const walker: Player<WalkHomeState, WalkHomeInput> = (hand) => {
  const see = lagging<WalkHomeState>(hand);
  const hold = hand.hold + (hand.device === "touch" ? 1 : 0);
  const pushes: Way[] = [];
  let across: Way = 0;
  return (state) => {
    const { lean, spin } = see({ ...state });
    const next = state.hazards.find(({ from, until }) => state.tick > from - 70 && state.tick < until);
    const wanted = next ? walkHome.layout.leans[next.kind] : 0;
    const unseen = pushes.slice(pushes.length - hand.reaction).reduce<number>((sum, push) => sum + push, 0);
    const expected = lean + 8 * spin + 0.015 * unseen + error(hand, hand.aim / 200);
    if (state.tick % hold === 0) across = wayTo(wanted - expected, 0.015 * hold);
    pushes.push(across);
    return { across };
  };
};
