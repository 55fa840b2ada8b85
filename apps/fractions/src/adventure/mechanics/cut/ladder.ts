// The pieces stand end to end against a hollow tree. Ivy hides its door until then, so that no ladder is fitted by eye.
import { at, type Context, disc, rounded } from "@core/shell/brush";
import { Layer } from "@core/shell/layer";
import { easeOut, shareOf } from "@core/shell/motion";
import { shape, stroke } from "../../../scene/brush.ts";
import type { Stance } from "../../../scene/duck.ts";
import { COLOURS } from "../../../scene/palette.ts";
import { PARTS, tag, WOOD } from "../../art/signs.ts";
import { luckAt, type Stage } from "../../art/stage.ts";
import { BURSTS, SOUNDS } from "./effects.ts";
import { paintBench, paintFault, timberOf } from "./timber.ts";
import { STATIONS, signOf } from "./tools.ts";
import { BENCH_Y, type CraftPainter, thrown, type View, type Work, workOf } from "./view.ts";

/** The ticks of an attempt at which each thing happens. */
const TICKS = { built: 20, climbed: 52, inside: 64, toppling: 72, out: 77, fallen: 100 };
const X = STATIONS.go;
const HALF_WIDTH = 17;

const TREE = new Layer({ x: -110, y: -450, width: 220, height: 454 }, (context) => {
  shape(context, "M-74 1Q-50-10-50-50V-340H58V1Z", "#9a6238", WOOD.line);
  for (let i = 0; i < 14; i++)
    stroke(context, `M${-40 + ((i * 37) % 90)} ${-20 - i * 21}q4-14 0-${24 + luckAt(i) * 14}`, "#7a4a28");
  const crown = [-66, -362, 38, 66, -366, 38, -30, -400, 44, 30, -402, 44, 0, -364, 40];
  for (const line of [COLOURS.leafLine, undefined])
    for (let i = 0; i < crown.length; i += 3)
      shape(context, disc(crown[i] ?? 0, crown[i + 1] ?? 0, (crown[i + 2] ?? 0) - (line ? 0 : 1)), COLOURS.leaf, line);
  for (let i = 0; i < crown.length; i += 3)
    shape(context, disc((crown[i] ?? 0) - 5, (crown[i + 1] ?? 0) - 8, 24), "#6cc95f");
  for (const x of [-62, -20, 28, 66]) shape(context, disc(x, -360 - luckAt(x) * 50, 7), PARTS.fault, "#9c2f1c");
});

const IVY = new Layer({ x: -66, y: -340, width: 132, height: 330 }, (context) => {
  shape(context, rounded(-46, -330, 96, 296, 12), "#2f8a45");
  for (let row = 12; row >= 0; row--) {
    for (let column = 0; column < 4; column++) {
      at(context, -40 + column * 25 + (row % 2) * 9, -332 + row * 23, () => {
        context.rotate(luckAt(row, column) * 0.8 - 0.4);
        const fill = luckAt(column, row) < 0.4 ? "#7fd66f" : COLOURS.leaf;
        shape(context, "M0 0C18-4 20 20 0 36-20 20-18-4 0 0Z", fill, COLOURS.leafLine);
        stroke(context, "M0 6v18", COLOURS.leafLine, 1.2);
      });
    }
  }
});

export const LADDER: CraftPainter = {
  paint(stage, view): void {
    const { context } = stage;
    const { problem, phase, reached } = view;
    const work = workOf(view);
    stage.put(TREE, X, 0);
    if (phase !== "solved") stage.put(signOf(problem), problem.left + 140, -226);
    if (work) paintDoor(context, -work.needed, !work.fault && work.age > TICKS.climbed);
    // After a miss the door has been seen, and the ivy stays away.
    const parted = work ? (view.phase === "showing" ? easeOut(shareOf(work.age, 0, TICKS.built)) : 1) : 0;
    if (parted < 1) {
      context.globalAlpha = 1 - parted;
      stage.put(IVY, X, 30 * parted);
      context.globalAlpha = 1;
    }
    if (!work) tag(stage, "?", X + 2, -190, { size: 40 });
    if (reached?.id === "go") stroke(context, rounded(X - 34, -5, 68, 8, 4), "#fff", 5);
    paintBench(stage, view);
    if (work) paintLadder(stage, view, work);
  },

  paintFront(stage, view): void {
    const work = workOf(view);
    if (!work?.fault || !view.isRevealed) return;
    const { length, needed, fault } = work;
    const y = Math.min(-(length + needed) / 2, -40);
    const style = { fill: COLOURS.wrong, ink: "#fff" };
    const [word = "", amount] = fault.split(" ");
    // Once she is choosing again, only the number stays, clear of the bench.
    if (view.phase === "showing") tag(stage, word, X - 86, y, style);
    if (amount) tag(stage, amount, X + 44, y, style);
  },

  stance({ phase, age, last, isFinal }): Stance | null {
    if (phase !== "showing" || age < TICKS.built) return null;
    if (age < TICKS.climbed) return { pose: age % 8 < 4 ? "leftStep" : "rightStep", lean: -0.25, facing: "right" };
    if (!last?.verdict.correct) return { pose: age < 80 ? (age % 8 < 4 ? "cheer" : "rise") : "dizzy" };
    const isEntering = isFinal && age < TICKS.out;
    return { pose: "cheer", size: isEntering ? Math.max(0.01, 1 - shareOf(age, TICKS.climbed + 4, TICKS.inside)) : 1 };
  },

  cue(view, { sound, burst }): void {
    const { age, duck, isFinal } = view;
    const work = workOf(view);
    if (!work) return;
    if (age === 2) sound(SOUNDS.whoosh);
    if (age === 2 || age === 8) burst(BURSTS.leaves, X, -age * 30);
    if (age >= TICKS.built && age < TICKS.climbed && age % 6 === 2) sound(SOUNDS.knock);
    if (!work.fault && isFinal && age === TICKS.out) {
      sound(SOUNDS.pop);
      burst(BURSTS.leaves, duck.x, duck.y - 30);
    }
    if (work.fault && work.length > work.needed && age === TICKS.fallen) {
      sound(SOUNDS.crash);
      burst(BURSTS.sawdust, X - work.length, 0);
    }
  },
};

function paintDoor(context: Context, sill: number, isOpen: boolean): void {
  at(context, X, sill, () => {
    shape(context, "M-27 0V-32a27 27 0 0 1 54 0V0Z", WOOD.lit, WOOD.line);
    shape(context, "M-21 0V-32a21 21 0 0 1 42 0V0Z", isOpen ? "#ffe98a" : "#3f8fd6", WOOD.line);
    if (!isOpen) shape(context, disc(12, -22, 4), PARTS.taken, WOOD.line);
    shape(context, rounded(-36, 0, 72, 7, 3), WOOD.lit, WOOD.line);
  });
}

function paintLadder(stage: Stage, { problem, isRevealed }: View, work: Work): void {
  const { context } = stage;
  const { age, length, needed, fault, pieces } = work;
  if (age < TICKS.built) {
    const share = age / TICKS.built;
    for (const piece of pieces) {
      const from = { x: piece.x + piece.length / 2, y: BENCH_Y - 14 };
      const { x, y } = thrown(from, { x: X, y: -piece.start - piece.length / 2 }, 60, share);
      at(context, x, y, () => {
        context.rotate((-share * Math.PI) / 2);
        timberOf(problem, piece, true).draw(stage);
      });
    }
    return;
  }
  const toppled = fault && length > needed && Number.isFinite(age) ? shareOf(age, TICKS.toppling, TICKS.fallen) : 0;
  at(context, X, 0, () => {
    context.rotate(-1.52 * toppled * toppled);
    for (const [order, { start, length: height }] of pieces.entries()) {
      let path = `M${-HALF_WIDTH} ${-start - 4}v${8 - height}M${HALF_WIDTH} ${-start - 4}v${8 - height}`;
      const rungs = Math.max(1, Math.round(height / 26));
      for (let rung = 0.5; rung < rungs; rung++)
        path += `M${-HALF_WIDTH} ${-start - (rung * height) / rungs}H${HALF_WIDTH}`;
      stroke(context, path, "#5c3d05", 9);
      stroke(context, path, order % 2 === 0 ? PARTS.taken : "#fff6d0", 5);
    }
    if (fault && isRevealed) paintFault(context, -24, -Math.max(length, needed), 48, Math.abs(length - needed));
  });
}
