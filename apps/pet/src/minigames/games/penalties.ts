import { type PenaltiesInput, type PenaltiesState, penalties } from "@core/pet/minigames";
import { easeOut, mix, shareOf } from "@core/shell/motion";
import { type Tone, tune } from "@core/shell/speaker";
import { type Drawing, flat, line, oval, put } from "../../art/drawing.ts";
import { INK, PINK, WHITE, YELLOW } from "../../art/palette.ts";
import { drop, snore, twinkle } from "../../art/signs.ts";
import { ball } from "../../art/things.ts";
import { character } from "../../cast/characters.ts";
import { stray } from "../../places/animals.ts";
import { happy } from "../../rabbit/moods.ts";
import { bounce, ears, hands, type Pose, stream, swing } from "../../rabbit/pose.ts";
import { CLANG, CONFETTI, GROAN, rustle, SPARKS, slide, THUD, WHISTLE } from "../effects.ts";
import type { Point } from "../hand.ts";
import type { Moment, Painter, Show } from "../show.ts";
import type { Stage } from "../stage.ts";
import type { MinigameWords } from "../words/words.ts";
import { BOARD, CROSSHAIR, FANS, MARKS, pitch, STARTLED_OWL, TARGETS } from "./penalties-art.ts";
import { byLight } from "./town.ts";

type Outcome = PenaltiesState["outcomes"][number];

const { goal, truePower, leeway, ticks } = penalties.layout;
const PITCH = byLight((isNight) => pitch(goal, isNight));
const KEEPER: Drawing = [put(character("capybara", "glad", undefined, 0), 0, goal.bottom + 4, 0.76)];
const SHADOW: Drawing = [flat(`${INK}30`, oval(0, 0, 24, 7))];
const SPOT: Point = { x: 240, y: 416 };
/** The steps of a kick that he spends running up. */
const RUN_UP = 12;
const BALL_SIZE = { near: 0.8, far: 0.48 };
/** The radius of the ring that shows the power. */
const ringAt = (power: number): number => 128 - 116 * power;

const CHEER: Tone[] = [rustle(900, 1.1, { volume: 0.35 }), ...tune([7, 12, 16], 0.08)];
const SOUNDS: Record<Outcome, readonly Tone[]> = {
  bullseye: [rustle(1000, 1.4, { volume: 0.45 }), ...tune([7, 12, 16, 19, 24], 0.08)],
  goal: CHEER,
  saved: [...THUD, ...GROAN],
  post: [...CLANG, ...GROAN],
  over: [slide("sine", 900, 2000, 0.4, { volume: 0.3 }), rustle(5200, 0.4, { at: 0.5, volume: 0.5 })],
  wide: GROAN,
  dog: [0, 0.2].map((at) => slide("saw", 420, 260, 0.12, { at, noise: 1.5, volume: 0.5 })),
  "too-late": [...WHISTLE, ...GROAN],
};
const KICK = THUD.map((tone) => ({ ...tone, at: RUN_UP / 60 }));
const SHUFFLE = [slide("sine", 160, 110, 0.05, { volume: 0.4 })];

export const show: Show<PenaltiesState, PenaltiesInput> = {
  game: penalties,
  inputOf: ({ pointer, across, down, pressed, isLifted }) => ({
    pointer,
    across,
    down,
    kick: isLifted || pressed.includes("act"),
  }),
  progress: ({ outcomes, kicks }) => outcomes.length / kicks.length,
  open: (stage, words): Painter<PenaltiesState> => ({
    react: (state): void => react(stage, words.penalties, state),
    paint: (moment): void => paintKick(stage, moment),
  }),
};

function react(stage: Stage, { shouts, lines }: MinigameWords["penalties"], state: PenaltiesState): void {
  for (const event of state.events) {
    const { type } = event;
    if (type === "whistled") stage.play(WHISTLE);
    else if (type === "kicked") stage.play(KICK);
    else if (type === "keeper-moved") stage.play(SHUFFLE);
    else {
      const wasWeak = type === "saved" && state.power < truePower - leeway;
      const name = type === "bullseye" ? (state.kicks[state.kick]?.target ?? "goal") : wasWeak ? "weak" : type;
      stage.play(SOUNDS[type]);
      stage.shout(shouts[name], { x: 240, y: 330 }, isScored(type) ? YELLOW : PINK, isScored(type) ? 56 : 40);
      stage.say(lines[name]);
      if (isScored(type)) stage.burst(type === "goal" ? SPARKS : CONFETTI, event);
      if (type === "bullseye" || type === "post") stage.shake();
    }
  }
}

function isScored(outcome: Outcome | undefined): boolean {
  return outcome === "goal" || outcome === "bullseye";
}

function paintKick(stage: Stage, moment: Moment<PenaltiesState>): void {
  const { state, tick } = moment;
  const { phase, outcomes, keeperX, dogX } = state;
  const t = stage.idleSeconds;
  const phaseTick = Math.max(0, state.phaseTick + tick - state.tick);
  const outcome = phase === "watching" ? outcomes[outcomes.length - 1] : undefined;
  const after = outcome ? phaseTick / 60 : 0;

  stage.scenery(PITCH(stage.isNight));
  if (stage.area.x < -20) {
    const fans = isScored(outcome) ? FANS.cheering : FANS.waiting;
    stage.sprite(fans, { x: -220, y: 170, width: 920, height: 110 }, 0, isScored(outcome) ? -10 * bounce(t, 3) : 0);
  }
  paintTarget(stage, state, outcome === "bullseye" ? after : undefined);
  if (isScored(outcome)) paintBall(stage, state, phaseTick, outcome);
  stage.sprite(KEEPER, { x: -100, y: 90, width: 200, height: 210 }, keeperX);
  if (dogX !== null) {
    const way = moment.smooth((each) => each.dogX ?? dogX) > dogX ? -1 : 1;
    stage.draw(stray, dogX, goal.bottom + 12 - (outcome ? 0 : 5 * bounce(t, 5)), 0.68 * way);
  }
  if (!isScored(outcome)) paintBall(stage, state, phaseTick, outcome);
  const ranUp =
    phase === "flying" ? shareOf(phaseTick, 0, RUN_UP) : Number(phase === "watching" && state.shot !== null);
  stage.rabbit(poseOf(state, outcome, t), mix(96, 176, ranUp), mix(462, 448, ranUp), 0.66);
  if (phase === "placing" || phase === "aiming") paintAim(stage, moment);

  stage.draw(BOARD, 240, 44);
  for (const index of state.kicks.keys()) {
    const result = outcomes[index];
    const mark =
      result === "bullseye"
        ? [put(twinkle, 0, 0, 0.7)]
        : MARKS[result ? (result === "goal" ? "goal" : "missed") : "waiting"];
    stage.draw(mark, 160 + 32 * index, 44);
  }
}

/** `hit` is the seconds since the ball hit it. */
function paintTarget(stage: Stage, { kicks, kick, target }: PenaltiesState, hit: number | undefined): void {
  const { target: kind = "owl", side = 1 } = kicks[Math.min(kick, kicks.length - 1)] ?? {};
  const { x, y } = target;
  const t = stage.idleSeconds;
  if (kind === "tyre") stage.draw([line(`M${240 + side * 112} ${goal.top}L${x} ${y - 28}`)]);
  if (hit === undefined) {
    stage.draw([flat("#ffd53fa0", oval(0, 0, 36))], x, y, 1 + 0.08 * swing(t, 1));
    stage.draw(TARGETS[kind], x, y);
    if (kind === "owl") stage.draw(stream(snore, t, [18, -20, 16, -30], 0.3, 0.4), x, y);
  } else if (kind === "owl") stage.draw(STARTLED_OWL, x - side * 150 * hit, y - 330 * hit, 1, 0.3 * swing(hit, 3));
  else if (kind === "can") stage.draw(TARGETS.can, x + side * 130 * hit, y - 520 * hit + 420 * hit * hit, 1, 14 * hit);
  else stage.draw(TARGETS.tyre, x, y, 1, 9 * easeOut(Math.min(1, hit)));
}

function paintBall(stage: Stage, { phase, shot }: PenaltiesState, phaseTick: number, outcome?: Outcome): void {
  if (!shot || !outcome) {
    const share = shot ? shareOf(phaseTick, RUN_UP, ticks.flying) : 0;
    const to = shot ?? SPOT;
    const dropped =
      phase === "placing" ? 90 * (1 - shareOf(phaseTick, 0, 40)) ** 2 * Math.abs(Math.cos(phaseTick / 6)) : 0;
    const [x, size] = [mix(SPOT.x, to.x, share), mix(BALL_SIZE.near, BALL_SIZE.far, share)];
    stage.draw(SHADOW, x, mix(SPOT.y + 20, goal.bottom, share), size);
    stage.draw(ball, x, mix(SPOT.y, to.y, share) - 40 * bounce(share, 1) - dropped, size, 9 * share);
    return;
  }
  const seconds = phaseTick / 60;
  const { x, y } = shot;
  if (outcome === "over" || outcome === "wide") {
    stage.draw(
      ball,
      x + (x - 240) * seconds,
      y - 260 * seconds,
      BALL_SIZE.far * Math.max(0, 1 - 1.4 * seconds),
      9 * seconds,
    );
    return;
  }
  // It drops to the ground, in the net or out in front, and bounces to rest.
  const out = isScored(outcome) ? -1 : outcome === "post" ? 5 : 2;
  const floor = goal.bottom - 10 + 16 * out * easeOut(Math.min(1, seconds));
  const height = (goal.bottom - 10 - y) * Math.exp(-2.6 * seconds) * Math.abs(Math.cos(5.5 * seconds));
  stage.draw(
    ball,
    mix(x, 240, 0.04 * Math.abs(out) * Math.min(1, seconds)),
    floor - height,
    BALL_SIZE.far,
    3 * Math.min(1, seconds),
  );
}

function paintAim(stage: Stage, { state, smooth }: Moment<PenaltiesState>): void {
  const aim = { x: smooth((each) => each.aim.x), y: smooth((each) => each.aim.y) };
  const { context } = stage;
  context.globalAlpha = state.phase === "aiming" ? 0.75 : 0.35;
  stage.draw([line(oval(0, 0, ringAt(truePower)), "#2fd24a", ringAt(0) - ringAt(2 * leeway))], aim.x, aim.y);
  stage.draw(
    [line(oval(0, 0, ringAt(truePower - leeway)) + oval(0, 0, ringAt(truePower + leeway)), INK, 2)],
    aim.x,
    aim.y,
  );
  context.globalAlpha = 1;
  stage.draw(CROSSHAIR, aim.x, aim.y);
  if (state.phase !== "aiming") return;
  stage.arc(aim, ringAt(smooth(({ power }) => power)), WHITE, 4);
  const secondsLeft = Math.ceil((state.patience - state.phaseTick) / 60);
  if (secondsLeft <= 2) stage.letter(String(secondsLeft), 300, 412, 44, PINK);
}

function poseOf({ phase, power, phaseTick }: PenaltiesState, outcome: Outcome | undefined, t: number): Pose {
  if (isScored(outcome)) return { ...happy(2 * t), y: -26 * bounce(t, 2.5), ...hands(-66, -62) };
  if (outcome)
    return {
      eyes: "squeezed",
      mouth: "wail",
      squash: 0.08,
      ...ears(1, 1.2),
      ...hands(-50, -52),
      tilt: 0.08 * swing(t, 2),
    };
  if (phase === "flying")
    return phaseTick < RUN_UP
      ? { lean: 0.25, lookX: 1, scowl: 1, mouth: "snarl", leftFoot: 36, ...hands(-66, -6, 58, 30) }
      : { lean: -0.3, lookX: 0.8, lookY: -1, mouth: "open", pupils: 3, rightFoot: 70, ...hands(-72, -30, 70, -12) };
  const effort = phase === "aiming" ? power : 0;
  return {
    lookX: 0.9,
    lookY: -0.7,
    scowl: 0.8,
    lids: 0.3,
    mouth: "tongue",
    lean: 0.14 * effort,
    squash: 0.08 * effort + 0.015 * swing(t, 1),
    leftFoot: 34 * effort,
    ...hands(-52, 30 - 36 * effort, 52, 26),
    signs: phase === "aiming" ? [put(drop, -52, -22, 0.4)] : [],
  };
}
