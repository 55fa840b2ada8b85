// Runs inside the page, before the game. It stands in for the screen, so that a test says when each frame happens.
// Timers and CSS animations keep the real clock.

const realNow = performance.now.bind(performance);
const realFrame = requestAnimationFrame.bind(window);
let now = 0;
let frameMs = 1000 / 60;
let nextFrameAt = frameMs;
let waiting: FrameRequestCallback[] = [];

performance.now = (): number => now;
window.requestAnimationFrame = (callback): number => waiting.push(callback);

/** The calendar keeps game time too. Where it was last set outlives the page, as a device's clock does. */
let dateAtZero = Number(globalThis.origin === "null" ? 0 : (sessionStorage.getItem("display.date") ?? Date.now()));
Date.now = (): number => Math.floor(dateAtZero + now);

/**
 * A test presses faster than anyone, and in no game time at all. So that only a double tap that it means is taken for
 * one, events are stamped as if it had thought for a second before each press, unless it is in a hurry.
 */
const THOUGHT_MS = 1000;
let thoughtMs = THOUGHT_MS;
let isHurried = false;
Object.defineProperty(Event.prototype, "timeStamp", { get: (): number => now + thoughtMs });
for (const type of ["pointerdown", "keydown"]) addEventListener(type, think, { capture: true });

function think(): void {
  if (!isHurried) thoughtMs += THOUGHT_MS;
}

export function setHurried(hurried: boolean): void {
  think();
  isHurried = hurried;
}

export function setDate(epochMs: number): void {
  dateAtZero = epochMs - now;
  sessionStorage.setItem("display.date", String(epochMs));
}

export function setRefreshRate(hz: number): void {
  frameMs = 1000 / hz;
  nextFrameAt = now + frameMs;
}

/** Lets time pass, with every frame that falls in it. */
export function run(ms: number): void {
  const end = now + ms;
  while (nextFrameAt <= end) showFrameAt(Math.max(now, nextFrameAt));
  now = end;
}

function showFrameAt(time: number): void {
  now = time;
  nextFrameAt = now + frameMs;
  const callbacks = waiting;
  waiting = [];
  for (const callback of callbacks) callback(now);
}

/** Lets time pass with no frame, as when the machine is busy. */
export function stall(ms: number): void {
  now += ms;
}

/** Milliseconds of work in one frame: its step and paint, and the same once every canvas in view has been filled. */
export interface FrameCost {
  readonly script: number;
  readonly withRaster: number;
}

/** Plays frames in step with the real screen. Each leaves three stamps in the browser's trace, around its two parts. */
export async function timeFrames(count: number, rasterise: boolean): Promise<FrameCost[]> {
  const costs: FrameCost[] = [];
  const canvases = [...document.querySelectorAll("canvas")].filter((canvas) => canvas.checkVisibility());
  if (canvases.length === 0) throw new Error("The page has no game canvas");
  const stamp = (): number => {
    console.timeStamp("frame");
    return realNow();
  };
  while (costs.length < count) {
    await new Promise(realFrame);
    const start = stamp();
    run(frameMs);
    const script = stamp() - start;
    // A canvas only records what is drawn on it until someone needs the pixels.
    if (rasterise) for (const canvas of canvases) canvas.getContext("2d")?.getImageData(0, 0, 1, 1);
    costs.push({ script, withRaster: stamp() - start });
  }
  return costs;
}

/** Lets time pass as the real screen does, late frames included, and returns the milliseconds from each to the next. */
export async function followScreen(ms: number): Promise<number[]> {
  const gaps: number[] = [];
  const end = now + ms;
  for (let shownAt = await new Promise(realFrame); end - now > frameMs / 2; ) {
    showFrameAt(Math.min(end, now + (gaps[gaps.length - 1] ?? frameMs)));
    const nextAt = await new Promise(realFrame);
    gaps.push(nextAt - shownAt);
    shownAt = nextAt;
  }
  now = end;
  return gaps;
}

/** Waits for the real screen, by when the page has heard of any resize. */
export async function settle(): Promise<void> {
  await new Promise(realFrame);
  await new Promise(realFrame);
}
