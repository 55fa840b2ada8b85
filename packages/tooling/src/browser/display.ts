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
  while (nextFrameAt <= end) {
    now = Math.max(now, nextFrameAt);
    nextFrameAt = now + frameMs;
    const callbacks = waiting;
    waiting = [];
    for (const callback of callbacks) callback(now);
  }
  now = end;
}

/** Lets time pass with no frame, as when the machine is busy. */
export function stall(ms: number): void {
  now += ms;
}

/** Plays frames in step with the real screen, and returns the milliseconds of work in each. */
export async function timeFrames(count: number, rasterise: boolean): Promise<number[]> {
  const times: number[] = [];
  const canvas =
    document.querySelector<HTMLCanvasElement>(".level:not([hidden]) canvas") ??
    document.querySelector<HTMLCanvasElement>("#canvas");
  if (!canvas) throw new Error("The page has no game canvas");
  while (times.length < count) {
    await new Promise(realFrame);
    console.timeStamp("frame");
    const start = realNow();
    run(frameMs);
    // A canvas only records what is drawn on it until someone needs the pixels.
    if (rasterise) canvas.getContext("2d")?.getImageData(0, 0, 1, 1);
    times.push(realNow() - start);
    console.timeStamp("frame");
  }
  return times;
}

/** Waits for the real screen, by when the page has heard of any resize. */
export async function settle(): Promise<void> {
  await new Promise(realFrame);
  await new Promise(realFrame);
}
