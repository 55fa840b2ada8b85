import { fileURLToPath } from "node:url";
import type { AxeResults } from "axe-core";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { bundleAsGlobal } from "../bundle.ts";
import { DEVICES, type Device } from "./devices.ts";
import type * as Display from "./display.ts";
import { Fingers, type Point } from "./fingers.ts";
import { seedScript } from "./seeds.ts";

declare const display: typeof Display;

export interface Visit {
  readonly device?: Device;
  /** Leaves the page on the real clock. Otherwise game time passes only in `wait`. */
  readonly realTime?: boolean;
  /** What the page gets whenever it asks for a random seed. Otherwise each is new, but the same on every run. */
  readonly seed?: number;
  readonly context?: BrowserContextOptions;
  /** Runs in the page, before its own scripts. */
  readonly script?: string;
  /** Runs before the page is opened. */
  readonly prepare?: (page: Page) => Promise<unknown>;
  /** What the page shows once it has loaded. */
  readonly ready?: string;
}

/** One person at one page, with a keyboard, a mouse and fingers. */
export class Player<State = unknown> {
  readonly page: Page;
  readonly fingers: Fingers;
  /** Uncaught errors, and whatever the console reported as one. */
  readonly errors: string[] = [];
  readonly requests: string[] = [];

  readonly #ready: string;

  private constructor(page: Page, fingers: Fingers, ready: string) {
    this.#ready = ready;
    this.page = page;
    this.fingers = fingers;
    page.on("pageerror", (error) => this.errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && this.errors.push(message.text()));
    page.on("request", (request) => this.requests.push(request.url()));
  }

  static async open<State>(browser: Browser, url: string, visit: Visit = {}): Promise<Player<State>> {
    // A service worker would hide the page's requests from a test's mocks.
    const context = await browser.newContext({
      serviceWorkers: "block",
      ...DEVICES[visit.device ?? "desktop"],
      ...visit.context,
    });
    const page = await context.newPage();
    const player = new Player<State>(page, new Fingers(await context.newCDPSession(page)), visit.ready ?? "canvas");
    if (!visit.realTime) {
      await page.addInitScript(await bundleAsGlobal(fileURLToPath(new URL("display.ts", import.meta.url)), "display"));
    }
    await page.addInitScript(seedScript(visit.seed, browser.contexts().length));
    if (visit.script) await page.addInitScript(visit.script);
    await visit.prepare?.(page);
    await page.goto(url);
    await page.waitForSelector(player.#ready);
    return player;
  }

  /** Loads another address of the same game afresh, even one that differs only after the hash. */
  async visit(address: string): Promise<void> {
    const url = new URL(address, this.page.url().replace(/[?#].*/, "")).href;
    await this.page.goto("about:blank");
    await this.page.goto(url);
    await this.page.waitForSelector(this.#ready);
  }

  state(): Promise<State> {
    return this.page.evaluate("gameState");
  }

  /** Lets game time pass. */
  wait(ms: number): Promise<void> {
    return this.page.evaluate((span) => display.run(span), ms);
  }

  /** Lets time pass without a single frame. */
  stall(ms: number): Promise<void> {
    return this.page.evaluate((span) => display.stall(span), ms);
  }

  /** Sets the device's clock, for this page and for the next one that it loads. */
  setDate(date: string): Promise<void> {
    return this.page.evaluate((epochMs) => display.setDate(epochMs), Date.parse(date));
  }

  setRefreshRate(hz: number): Promise<void> {
    return this.page.evaluate((rate) => display.setRefreshRate(rate), hz);
  }

  timeFrames(count: number, rasterise: boolean): Promise<number[]> {
    return this.page.evaluate((plan) => display.timeFrames(plan.count, plan.rasterise), { count, rasterise });
  }

  /** For each frame that `play` times, the milliseconds in which the page's thread had a processor, from the browser's trace. */
  async processorTimes(play: () => Promise<void>): Promise<number[]> {
    const browser = this.page.context().browser();
    await browser?.startTracing(this.page, { categories: ["devtools.timeline"] });
    await play();
    const trace: { traceEvents: { name: string; tts: number }[] } = JSON.parse(String(await browser?.stopTracing()));
    const stamps = trace.traceEvents.filter(({ name }) => name === "TimeStamp").map(({ tts }) => tts / 1000);
    return stamps.flatMap((end, index) => (index % 2 === 1 ? [end - (stamps[index - 1] ?? 0)] : []));
  }

  async hold(key: string, ms: number): Promise<void> {
    await this.page.keyboard.down(key);
    await this.wait(ms);
    await this.page.keyboard.up(key);
  }

  async press(key: string, thenWaitMs = 0): Promise<void> {
    await this.page.keyboard.press(key);
    await this.wait(thenWaitMs);
  }

  async resize(width: number, height: number): Promise<void> {
    await this.page.setViewportSize({ width, height });
    await this.page.evaluate(() => display.settle());
    await this.wait(20);
  }

  async boxOf(selector: string): Promise<Point & { width: number; height: number }> {
    const box = await this.page.locator(selector).boundingBox();
    if (!box) throw new Error(`${selector} is not on screen`);
    return box;
  }

  async centreOf(selector: string): Promise<Point> {
    const { x, y, width, height } = await this.boxOf(selector);
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** Skips to the end of every CSS animation that has one. */
  finishAnimations(): Promise<void> {
    return this.page.evaluate(() => {
      for (const animation of document.getAnimations()) {
        if (animation.effect?.getComputedTiming().endTime !== Number.POSITIVE_INFINITY) animation.finish();
      }
    });
  }

  /** What axe finds, at any level of severity. */
  async accessibilityFaults(): Promise<string[]> {
    await this.finishAnimations();
    // It is slow to load, and the lab drives pages without it.
    const { default: axe } = await import("axe-core");
    await this.page.evaluate(axe.source);
    const { violations } = await this.page.evaluate<AxeResults>("axe.run()");
    return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
  }

  close(): Promise<void> {
    return this.page.context().close();
  }
}
