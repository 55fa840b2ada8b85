import { paintPointer } from "../../art/signs.ts";
import type { Cues, SitePainter } from "../../art/site-painter.ts";
import type { Stage } from "../../art/stage.ts";
import { BURSTS, NOTES, SOUNDS } from "./effects.ts";
import { LADDER } from "./ladder.ts";
import { RAFT } from "./raft.ts";
import { SHARING } from "./sharing.ts";
import { paintTools } from "./tools.ts";
import { BENCH_Y, type Cut, notePress, piecesOf, type View } from "./view.ts";

const CRAFTS = { raft: RAFT, ladder: LADDER, cake: SHARING };

export const PAINTER: SitePainter<Cut> = {
  paint(stage, view): void {
    CRAFTS[view.problem.craft].paint(stage, view);
    paintTools(stage, view);
  },

  paintFront(stage, view): void {
    CRAFTS[view.problem.craft].paintFront?.(stage, view);
    if (view.phase === "open" && view.scaffold) paintWay(stage, view);
  },

  stance: (view) => CRAFTS[view.problem.craft].stance?.(view) ?? null,

  cue(view, events, cues): void {
    for (const event of events) if (event.type === "used" && event.control) cuePress(view, event.control, cues);
    if (view.phase === "showing") CRAFTS[view.problem.craft].cue(view, cues);
  },
};

function cuePress(view: View, control: string, { sound, burst }: Cues): void {
  const [parts = 1, ...taken] = view.draft;
  notePress(view, control);
  if (control === "cut") {
    sound(SOUNDS.saw);
    sound(NOTES[parts - 2] ?? SOUNDS.knock);
    if (view.problem.craft !== "cake")
      for (const { x } of piecesOf(view.problem, view.draft).slice(1)) burst(BURSTS.sawdust, x, BENCH_Y - 16);
  } else if (control === "glue" || control === "go") {
    sound(control === "go" ? SOUNDS.bell : SOUNDS.glue);
  } else {
    sound(NOTES[taken.length - 1] ?? SOUNDS.knock);
  }
}

/** Points at the next thing to work. */
function paintWay(stage: Stage, view: View): void {
  const id = nextControl(view);
  const area = view.controls.find((control) => control.id === id)?.area;
  if (!area) return;
  // Over a piece, it stays low enough to leave the sign clear.
  const y = id.startsWith("piece") ? BENCH_Y : id === "go" ? -16 : BENCH_Y - 30;
  paintPointer(stage, area.x + area.width / 2, y);
}

/** Equal pieces are as good as one another, so any that she has already taken count. */
function nextControl({ problem, draft }: View): string {
  const [[parts = 1, ...taken], [goal = 1, ...wanted]] = [draft, problem.model];
  if (parts !== goal) return parts < goal ? "cut" : "glue";
  const extra = taken.find((piece) => !wanted.includes(piece));
  const missing = wanted.find((piece) => !taken.includes(piece));
  const isTooMuch = parts === 0 ? extra !== undefined : taken.length > wanted.length;
  if (isTooMuch) return problem.craft === "cake" ? "plate" : `piece-${extra}`;
  if (taken.length === wanted.length) return "go";
  return problem.craft === "cake" ? `cake-${Math.floor((missing ?? 0) / parts)}` : `piece-${missing}`;
}
