import { type WalkHomeInput, type WalkHomeState, walkHome } from "@core/pet/minigames";
import { shareOf } from "@core/shell/motion";
import { type Drawing, put } from "../../art/drawing.ts";
import { BLUE, PINK, RED, SLIME, WHITE, YELLOW } from "../../art/palette.ts";
import { bottle } from "../../art/pantry.ts";
import { drop, twinkle } from "../../art/signs.ts";
import { bubble } from "../../art/things.ts";
import { character } from "../../cast/characters.ts";
import { redNose } from "../../rabbit/features.ts";
import { bounce, hands, orbit, type Pose, stream, swing } from "../../rabbit/pose.ts";
import { CLANG, chime, rustle, SPARKS, slide, splash, THUD, WHISTLE } from "../effects.ts";
import type { Moment, Painter, Show } from "../show.ts";
import type { Stage } from "../stage.ts";
import type { MinigameWords } from "../words/words.ts";
import { ARROW, HOUSE_WIDTH, LAMP_POST, MANHOLE, NEEDLE, STREET } from "./walk-home-art.ts";

type Hazard = WalkHomeState["hazards"][number];

const { leans, leeway, tumble, ticks } = walkHome.layout;
const HIM = { x: 200, y: 440, size: 0.8 };
/** He starts in the middle of the bar's front, and ends in the middle of his own, so many houses on. */
const HOUSES_TO_GO = 14;
const PACE = (HOUSES_TO_GO * HOUSE_WIDTH) / ticks;
const HOUSE_BOUNDS = { x: -1, y: 140, width: HOUSE_WIDTH + 2, height: 452 };
/** The radians that he, and the needle above him, turn at a lean of 1. */
const TILT = 0.85;
const DIAL = { centre: { x: HIM.x, y: 300 }, radius: 210, turn: 0.9 };
/** Steps. */
const WARNING = 100;
const DAZE = 45;
const STRIDE = 44;
const SAFE = "#2fd24a";

const SEWAGE = { ...splash(SLIME, BLUE), count: 18, speed: 380 };
const BLUNDERS = {
  "lamp-post": CLANG,
  manhole: [slide("sine", 1200, 300, 0.25), rustle(500, 0.5, { at: 0.2, volume: 0.6 })],
  sergeant: WHISTLE,
};
const HICCUP = [rustle(900, 0.03), slide("triangle", 520, 1250, 0.09, { at: 0.02 })];
const FOOTSTEPS = [130, 104].map((hz) => [slide("triangle", hz, hz * 0.7, 0.07, { volume: 0.3 })]);
const HEADS_UP = [
  slide("sine", 660, 660, 0.06, { volume: 0.35 }),
  slide("sine", 880, 880, 0.08, { at: 0.1, volume: 0.35 }),
];

export const show: Show<WalkHomeState, WalkHomeInput> = {
  game: walkHome,
  endsAction: true,
  pads: [[put(ARROW, 0, 0, -1)], ARROW],
  inputOf: ({ across }) => ({ across }),
  progress: ({ tick }) => tick / ticks,
  open: (stage, words): Painter<WalkHomeState> => ({
    react: (state): void => react(stage, words["walk-home"], state),
    paint: (moment): void => paintWalk(stage, words["walk-home"], moment),
  }),
};

function react(
  stage: Stage,
  { shouts, lines }: MinigameWords["walk-home"],
  { events, tick, hazards, tumbling }: WalkHomeState,
): void {
  const beside = { x: HIM.x + 130, y: 230 };
  if (tick % (STRIDE / 2) === 0 && tumbling === 0) stage.play(FOOTSTEPS[(tick / (STRIDE / 2)) % 2] ?? []);
  if (hazards.some(({ from }) => tick === from - WARNING)) stage.play(HEADS_UP);
  const { kind = "manhole" } = hazards.find(({ until }) => until === tick) ?? {};
  for (const { type } of events) {
    if (type === "hiccuped") {
      stage.play(HICCUP);
      stage.shout(shouts.hiccuped, { x: HIM.x - 110, y: 260 }, WHITE);
    } else if (type === "passed") {
      stage.play(chime(hazards.filter(({ isPassed }) => isPassed).length - 1));
      stage.burst(SPARKS, beside);
      stage.shout(shouts.passed, beside);
      stage.say(lines[`past-${kind}`]);
    } else {
      const name = type === "fell" ? type : kind;
      stage.play(name === "fell" ? THUD : BLUNDERS[name]);
      stage.shake();
      stage.shout(shouts[name], beside, PINK, 44);
      stage.say(lines[name]);
      if (name === "manhole") stage.burst(SEWAGE, HIM);
    }
  }
}

function paintWalk(
  stage: Stage,
  { shouts }: MinigameWords["walk-home"],
  { state, tick, smooth }: Moment<WalkHomeState>,
): void {
  const { area, context, idleSeconds: t } = stage;
  const lean = state.tumbling > 0 ? 0 : smooth((each) => each.lean);
  const { skyline, light, bar, houses, home } = STREET(stage.isNight);
  stage.scenery(skyline);
  // The more he has drunk, the further apart the two moons or suns are.
  for (const side of [-1, 1]) stage.draw(light, 420 + side * state.alcohol * (0.22 + 0.08 * swing(t, 0.3)), 40);
  const barX = HIM.x - HOUSE_WIDTH / 2 - tick * PACE;
  for (
    let index = Math.floor((area.x - 10 - barX) / HOUSE_WIDTH);
    barX + index * HOUSE_WIDTH < area.x + area.width + 10;
    index++
  ) {
    const house = index === 0 ? bar : index === HOUSES_TO_GO ? home : houses[(index + 8) % houses.length];
    stage.sprite(house ?? [], HOUSE_BOUNDS, barX + index * HOUSE_WIDTH);
  }
  for (const hazard of state.hazards) paintHazard(stage, hazard, tick);

  const blunder = state.hazards.find(({ isPassed, until }) => isPassed === false && tick < until + DAZE);
  const ahead = state.hazards.find(({ from, until }) => tick > from - WARNING && tick < until);
  const sunk = blunder?.kind === "manhole" ? 130 * bounce(shareOf(tick, blunder.until, blunder.until + DAZE), 1) : 0;
  context.save();
  if (sunk > 0) context.clip(new Path2D(`M-500-400H1000V${HIM.y + 10}H-500Z`));
  if (state.tumbling > 0) paintTumble(stage, 1 - state.tumbling / tumble);
  else
    stage.rabbit(
      poseOf(state, lean, tick, t, blunder ? "dazed" : ahead && tick > ahead.from - 20 ? ahead.kind : undefined),
      HIM.x,
      HIM.y + sunk,
      HIM.size,
    );
  context.restore();
  if (state.status !== "playing") return;
  paintDial(stage, lean, ahead, tick);
  if (ahead) stage.letter(shouts[`ask-${ahead.kind}`], HIM.x, 40, 32, tick > ahead.from ? YELLOW : WHITE);
}

function paintHazard(stage: Stage, { kind, from, until, isPassed }: Hazard, tick: number): void {
  // It is level with him as it is judged, but for the sergeant, whom he has to get all the way past.
  const x = HIM.x + ((kind === "sergeant" ? (from + until) / 2 : until - 8) - tick) * PACE;
  if (x < stage.area.x - 140 || x > stage.area.x + stage.area.width + 140) return;
  const t = stage.idleSeconds;
  if (kind === "manhole") stage.draw(MANHOLE, x, HIM.y);
  else if (kind === "lamp-post") stage.draw(LAMP_POST, x + 40, HIM.y, 1, isPassed === false ? 0.04 * swing(t, 3) : 0);
  else {
    const face = isPassed === null ? "sly" : isPassed ? "glad" : "cross";
    stage.draw(
      character("goose", face, undefined, t, isPassed === false),
      x + 70,
      HIM.y - 44,
      x + 70 < HIM.x ? -0.8 : 0.8,
    );
  }
}

function paintTumble(stage: Stage, share: number): void {
  const { context } = stage;
  context.save();
  context.translate(HIM.x, HIM.y - 56 - 26 * bounce(share, 2));
  context.rotate(2 * Math.PI * share);
  stage.rabbit(
    { eyes: "dizzy", mouth: "wail", squash: 0.2, seated: true, wears: redNose, ...hands(-60, -40) },
    0,
    56,
    HIM.size,
  );
  context.restore();
}

/** The needle is his lean. The green is where it should be, and fills with yellow for as long as it has been there. */
function paintDial(stage: Stage, lean: number, ahead: Hazard | undefined, tick: number): void {
  const { centre, radius, turn } = DIAL;
  const wanted = ahead ? leans[ahead.kind] : 0;
  const [from, to] = [(wanted - leeway) * turn, (wanted + leeway) * turn];
  stage.arc(centre, radius, RED, 12, -turn, turn);
  stage.arc(centre, radius, "#fff3d6", 12, -0.8 * turn, 0.8 * turn);
  stage.arc(centre, radius, SAFE, ahead ? 26 : 16, from + 0.04, to - 0.04);
  if (ahead && tick > ahead.from && ahead.held > 0)
    stage.arc(centre, radius + 22, YELLOW, 6, from, from + ((to - from) * ahead.held) / (ahead.until - ahead.from));
  const [angle, reach] = [lean * turn, radius - 10];
  stage.draw(NEEDLE, centre.x + reach * Math.sin(angle), centre.y - reach * Math.cos(angle), 1.2, angle);
}

function poseOf(
  { alcohol, spin, status }: WalkHomeState,
  lean: number,
  tick: number,
  t: number,
  facing?: Hazard["kind"] | "dazed",
): Pose {
  const step = status === "playing" ? swing(tick / STRIDE, 1) : 0;
  const panic = shareOf(Math.abs(lean), 0.6, 0.9);
  const flail = 40 * panic * swing(t, 3);
  const tipsy: Drawing = alcohol > 0 ? stream(bubble, t, [-50, -30, -24, -60], 0.6) : [];
  const walking: Pose = {
    lean: lean * TILT,
    tilt: -0.4 * lean,
    y: -5 * Math.abs(step),
    leftFoot: Math.max(0, 26 * step),
    rightFoot: Math.max(0, -26 * step),
    leftFlop: 0.6 + 40 * spin,
    rightFlop: 0.6 - 40 * spin,
    ...hands(-78, -4 - 36 * lean + flail, 78, -4 + 36 * lean - flail),
    inLeft: [put(bottle, -2, -14, 0.7, -0.3)],
    wears: alcohol > 0 ? redNose : [],
    lookX: 0.7,
  };
  if (facing === "dazed") return { ...walking, eyes: "dizzy", mouth: "wavy", signs: orbit(twinkle, t, 0.45) };
  if (panic > 0) return { ...walking, pupils: 2.5, lids: 0, scowl: -1, mouth: "wail" };
  if (facing === "sergeant")
    return {
      ...walking,
      lids: 0,
      pupils: 3,
      mouth: "snarl",
      ...hands(-44, 36, 50, -56),
      signs: [put(drop, -54, -20, 0.45)],
    };
  if (facing === "manhole") return { ...walking, y: -26, leftFoot: 44, rightFoot: 44, lookY: 1, mouth: "open" };
  if (facing === "lamp-post")
    return { ...walking, squash: 0.14, leftEar: 1.2, rightEar: -0.9, lookY: -1, mouth: "wavy" };
  return { ...walking, lids: 0.5, mouth: "grin", signs: tipsy };
}
