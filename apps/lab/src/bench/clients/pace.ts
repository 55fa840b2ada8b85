// How smoothly a scene runs on a slow phone, in turns with a page that only fills its canvas.
import type { Player, Visit } from "@core/tooling/browser/player";
import type { Visitor } from "../../site.ts";
import { FRAME_MS, type Frames, type Game, type Scene, withScene } from "../scenes/scene.ts";

/** The least that a scene's frames a second, and its share of frames on time, may be of the plain page's. */
export const PACE_TARGET = 0.9;
export const SLOWDOWN = 4;

const SCREEN = {
  device: "phone-portrait",
  context: { viewport: { width: 390, height: 780 }, deviceScaleFactor: 2 },
} as const;
/** A frame that comes later than this after the last has missed a refresh of the screen. */
const LATE_MS = 1.5 * FRAME_MS;
/** The plain page's turn, before each round of the scene and after the last. */
const PLAIN_FRAMES = 45;

const PLAIN_PAGE = `<!doctype html>
<meta name="viewport" content="width=device-width">
<link rel="icon" href="data:,">
<canvas width="780" height="1560" style="position: fixed; inset: 0; width: 100%; height: 100%"></canvas>
<script>
  const context = document.querySelector("canvas").getContext("2d", { alpha: false });
  requestAnimationFrame(function frame(now) {
    context.fillStyle = "hsl(" + now / 10 + " 50% 50%)";
    context.fillRect(0, 0, 780, 1560);
    requestAnimationFrame(frame);
  });
</script>`;

const PLAIN_VISIT: Visit = {
  ...SCREEN,
  prepare: (page) => page.route("**/plain", (route) => route.fulfill({ body: PLAIN_PAGE, contentType: "text/html" })),
};

interface Smoothness {
  readonly perSecond: number;
  /** A share, from 0 to 1. */
  readonly onTime: number;
}

export interface Pace extends Smoothness {
  readonly plain: Smoothness;
  /** The lower of the two figures, each as a share of the plain page's. */
  readonly ofPlain: number;
  /** The pixels of the largest canvas to a CSS pixel, at the end. Under 2, the game has lowered its resolution. */
  readonly canvasRatio: number;
}

/** Plays at least `count` sixtieths of a second of the scene. */
export function paceScene(visitor: Visitor, game: Game, scene: Scene, count: number): Promise<Pace> {
  return visitor("plain", PLAIN_VISIT, (plainPage: Player) =>
    withScene(visitor, game, scene, SCREEN, async (player) => {
      const [gaps, plainGaps]: [number[], number[]] = [[], []];
      const [frames, plainFrames] = [await slowed(player, gaps), await slowed(plainPage, plainGaps)];
      await plainFrames(PLAIN_FRAMES);
      while (total(gaps) < count * FRAME_MS) {
        await scene.round(player, frames);
        await plainFrames(PLAIN_FRAMES);
      }
      const [own, plain] = [smoothness(gaps), smoothness(plainGaps)];
      const ofPlain = Math.min(own.perSecond / plain.perSecond, plain.onTime > 0 ? own.onTime / plain.onTime : 1);
      return { ...own, plain, ofPlain, canvasRatio: await canvasRatio(player) };
    }),
  );
}

/** A page is slowed only during its turn, because a slowed page keeps a processor busy even when it is idle. */
async function slowed(player: Player, gaps: number[]): Promise<Frames> {
  const session = await player.page.context().newCDPSession(player.page);
  return async (count) => {
    await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
    gaps.push(...(await player.followScreen(count * FRAME_MS)));
    await session.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  };
}

function smoothness(gaps: readonly number[]): Smoothness {
  return {
    perSecond: (1000 * gaps.length) / total(gaps),
    onTime: gaps.filter((gap) => gap < LATE_MS).length / gaps.length,
  };
}

function total(gaps: readonly number[]): number {
  return gaps.reduce((sum, gap) => sum + gap, 0);
}

function canvasRatio({ page }: Player): Promise<number> {
  return page.evaluate(`[...document.querySelectorAll("canvas")]
    .sort((a, b) => b.clientWidth * b.clientHeight - a.clientWidth * a.clientHeight)
    .map((canvas) => canvas.width / canvas.clientWidth)[0]`);
}
