// The pieces drop between two pumpkins. If they leave a hole the raft sinks, and if they stick out it tips over.
import { at, type Context, rounded } from "@core/shell/brush";
import { Layer } from "@core/shell/layer";
import { easeOut, overshoot, shareOf } from "@core/shell/motion";
import { shape, stroke } from "../../../scene/brush.ts";
import type { Stance } from "../../../scene/duck.ts";
import { COLOURS } from "../../../scene/palette.ts";
import { tag, WOOD } from "../../art/signs.ts";
import type { Stage } from "../../art/stage.ts";
import { BURSTS, SOUNDS } from "./effects.ts";
import { paintBench, paintFault, timberOf } from "./timber.ts";
import { signOf } from "./tools.ts";
import { BENCH_Y, type CraftPainter, thrown, type View, type Work, workOf } from "./view.ts";

/** The ticks of an attempt at which each thing happens. */
const TICKS = { afloat: 14, boarded: 42, off: 50, failing: 54, sunk: 92, moored: 124 };
/** Where the middle of the raft's logs is. */
const RAFT_Y = 84;
const SINKING = 64;

const PUMPKIN = new Layer({ x: -20, y: -30, width: 40, height: 54 }, (context) => {
  stroke(context, "M0-18q0-7 5-9", COLOURS.leafLine, 4);
  shape(context, rounded(-17, -19, 34, 40, 16), "#ff8f2e", "#9c4510");
  stroke(context, "M-4-17q-9 18 0 36M4-17q9 18 0 36", "#d9681a");
});

export const RAFT: CraftPainter = {
  paint(stage, view): void {
    const { problem, site, phase } = view;
    stage.context.fillStyle = WOOD.dark;
    stage.context.fillRect(site.barrier - 14, 20, 12, 400);
    if (phase !== "solved") stage.put(signOf(problem), problem.left + 180, -202);
    paintBench(stage, view);
    const work = workOf(view);
    if (work) paintRaft(stage, view, work);
  },

  paintFront(stage, view): void {
    const work = workOf(view);
    if (!work?.fault || !view.isRevealed) return;
    const { length, needed } = work;
    const { left } = view.problem;
    const x = Math.min(left + Math.max(length, needed) + 112, 604);
    tag(stage, work.fault, x, RAFT_Y - 28, { fill: COLOURS.wrong, ink: "#fff" });
  },

  stance({ phase, age, last }): Stance | null {
    if (phase !== "showing" || age < TICKS.boarded) return null;
    if (!last?.verdict.correct) return age < TICKS.sunk ? { pose: "dizzy", lean: 0.2 * Math.sin(age / 2) } : null;
    return age < TICKS.moored ? { pose: "cheer", lean: -0.15, facing: "right" } : null;
  },

  cue(view, { sound, burst }): void {
    const { age, duck, site, problem, isFinal } = view;
    const work = workOf(view);
    if (!work) return;
    if (work.pieces.some((_, i) => age === landingTick(i))) sound(SOUNDS.knock);
    if (!work.fault) {
      if (age === TICKS.off && isFinal) sound(SOUNDS.whoosh);
      if (age > TICKS.off && age < TICKS.moored && age % 4 === 0 && isFinal)
        burst(BURSTS.spray, duck.x - work.needed / 2 - 30, site.depth - 12);
    } else if (work.length < work.needed) {
      if (age === TICKS.failing) sound(SOUNDS.gurgle);
      if (age >= TICKS.boarded && age < TICKS.sunk && age % 4 === 0)
        burst(BURSTS.spray, problem.left + (work.length + work.needed) / 2, site.depth - 12);
    } else if (age === TICKS.failing || age === 78) {
      sound(SOUNDS.crash);
      burst(BURSTS.splash, age === 78 ? duck.x : problem.left + work.length, site.depth - 12);
    }
  },
};

function landingTick(order: number): number {
  return 20 + Math.min(order, 7) * 2;
}

function paintRaft(stage: Stage, { problem, site, isFinal }: View, work: Work): void {
  const { context } = stage;
  const { age, needed, length, fault } = work;
  const failing = fault ? shareOf(age, TICKS.failing, length < needed ? TICKS.sunk : 64) - shareOf(age, 94, 110) : 0;
  const voyage = !fault && isFinal ? shareOf(age, TICKS.off, TICKS.moored) : 0;
  const x = problem.left + voyage * ((site.noReturn ?? 0) - 30 - needed - problem.left);
  const surfacing = 70 * (1 - overshoot(shareOf(age, 0, TICKS.afloat)));
  const y = RAFT_Y + surfacing + (length < needed ? SINKING * failing : 0);
  at(context, x + needed / 2, y, () => {
    if (length > needed) context.rotate(Math.min(0.35, 26 / (length - needed / 2)) * failing);
    context.translate(-needed / 2, 0);
    if (x + needed > site.barrier + 40)
      paintSail(context, needed + 14, easeOut(shareOf(x + needed - site.barrier, 40, 160)));
    shape(context, rounded(-10, 12, needed + 20, 8, 3), WOOD.dark, WOOD.line);
    for (const end of [-16, needed + 16]) at(context, end, 0, () => PUMPKIN.draw(stage));
    for (const [order, piece] of work.pieces.entries()) {
      const from = { x: piece.x + piece.length / 2 - x, y: BENCH_Y - 14 - y };
      const to = { x: piece.start + piece.length / 2, y: 0 };
      const place = thrown(from, to, 70, shareOf(age, landingTick(order) - 18, landingTick(order)));
      at(context, place.x, place.y, () => timberOf(problem, piece, true).draw(stage));
    }
    if (fault && age >= TICKS.boarded - 6)
      paintFault(context, Math.min(length, needed), -20, Math.abs(length - needed), 40);
  });
}

/** A banana leaf, which goes up once the raft is out from under the pier. */
function paintSail(context: Context, x: number, size: number): void {
  at(context, x, -16, () => {
    context.scale(size, size);
    shape(context, "M0-30C50-50 56-120 6-150 14-110 10-70 0-30Z", "#7fe08a", COLOURS.leafLine);
    stroke(context, "M0 0Q14-80 6-150M8-58l22-14M10-84l26-14M10-108l18-12", COLOURS.leafLine, 3);
  });
}
