import { fileURLToPath } from "node:url";
import type { AxeResults } from "axe-core";
import type { Browser, BrowserContext, BrowserContextOptions, Page } from "playwright-core";
import { bundleAsGlobal } from "../bundle.ts";
import { DEVICES, type Device } from "./devices.ts";
import type * as Display from "./display.ts";
import { Fingers, type Point } from "./fingers.ts";
import type * as Layout from "./layout.ts";
import { seedScript } from "./seeds.ts";
import type * as Tab from "./tab.ts";

declare const display: typeof Display;
declare const layout: typeof Layout;
declare const tab: typeof Tab;

/** Between the halves of a double tap. */
const DOUBLE_TAP_MS = 150;
/** Seeds are dealt by visitor, and each further tab counts as this many visitors on. */
const VISITORS_PER_TAB = 100;

const pageScripts = new Map<string, Promise<string>>();

/** A module beside this one, as a script that gives the page a global of the same name. */
function pageScript(name: "display" | "layout" | "tab"): Promise<string> {
  const script = pageScripts.get(name) ?? bundleAsGlobal(fileURLToPath(new URL(`${name}.ts`, import.meta.url)), name);
  pageScripts.set(name, script);
  return script;
}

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

  readonly #visit: Visit;
  readonly #ready: string;

  private constructor(page: Page, fingers: Fingers, visit: Visit) {
    this.#visit = visit;
    this.#ready = visit.ready ?? "canvas";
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
    return Player.#openTab(context, url, visit);
  }

  static async #openTab<State>(
    context: BrowserContext,
    url: string,
    visit: Visit,
    date?: number,
  ): Promise<Player<State>> {
    const visitor = (context.browser()?.contexts().length ?? 0) + VISITORS_PER_TAB * context.pages().length;
    const page = await context.newPage();
    const player = new Player<State>(page, new Fingers(await context.newCDPSession(page)), visit);
    if (date) await page.addInitScript(`if (origin !== "null") sessionStorage["display.date"] ??= ${date}`);
    if (!visit.realTime) await page.addInitScript(await pageScript("display"));
    await page.addInitScript(await pageScript("tab"));
    await page.addInitScript(seedScript(visit.seed, visitor));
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

  /** Opens another tab on the same storage, at the same date. Its game time is its own, and this tab is not hidden. */
  async secondTab(address = ""): Promise<Player<State>> {
    const url = new URL(address, this.page.url().replace(/[?#].*/, "")).href;
    return Player.#openTab(this.page.context(), url, this.#visit, await this.page.evaluate(() => Date.now()));
  }

  /** Turns to another tab. A hidden one gets no frames, so let time pass with `stall` or `setDate`, and not `wait`. */
  hideTab(): Promise<void> {
    return this.page.evaluate(() => tab.setHidden(true));
  }

  showTab(): Promise<void> {
    return this.page.evaluate(() => tab.setHidden(false));
  }

  /** Ends the page with no event, as a browser short of memory does, and opens it again. Hide it first, or it is a crash. */
  async discardTab(): Promise<void> {
    await this.page.evaluate(() => tab.discard());
    await this.page.reload();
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

  timeFrames(count: number, rasterise: boolean): Promise<Display.FrameCost[]> {
    return this.page.evaluate((plan) => display.timeFrames(plan.count, plan.rasterise), { count, rasterise });
  }

  /** The cost of each frame that `play` times, counting only the time in which the page's thread had a processor. */
  async processorTimes(play: () => Promise<void>): Promise<Display.FrameCost[]> {
    const browser = this.page.context().browser();
    await browser?.startTracing(this.page, { categories: ["devtools.timeline"] });
    await play();
    const trace: { traceEvents: { name: string; tts: number }[] } = JSON.parse(String(await browser?.stopTracing()));
    const stamps = trace.traceEvents.filter(({ name }) => name === "TimeStamp").map(({ tts }) => tts / 1000);
    return Array.from({ length: stamps.length / 3 }, (_, frame) => {
      const [start = 0, painted = 0, filled = 0] = stamps.slice(3 * frame, 3 * frame + 3);
      return { script: painted - start, withRaster: filled - start };
    });
  }

  /** Lets game time pass by the real screen, and returns the milliseconds from each frame to the next. */
  followScreen(ms: number): Promise<number[]> {
    return this.page.evaluate((span) => display.followScreen(span), ms);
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

  /** Inside `act`, presses are only as far apart as the game time between them. Elsewhere, none makes a double tap. */
  async quickly(act: () => Promise<unknown>): Promise<void> {
    await this.page.evaluate(() => display.setHurried(true));
    await act();
    await this.page.evaluate(() => display.setHurried(false));
  }

  /** Two real touches on one spot, whatever is there by the second. */
  async doubleTap(target: string | Point): Promise<void> {
    const point = typeof target === "string" ? await this.centreOf(target) : target;
    await this.#twice(() => this.fingers.tap(point));
  }

  async doubleClick(selector: string): Promise<void> {
    const { x, y } = await this.centreOf(selector);
    await this.#twice(() => this.page.mouse.click(x, y));
  }

  doublePress(key: string): Promise<void> {
    return this.#twice(() => this.page.keyboard.press(key));
  }

  #twice(press: () => Promise<void>): Promise<void> {
    return this.quickly(async () => {
      await press();
      await this.wait(DOUBLE_TAP_MS);
      await press();
    });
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

  /** Visible text under 11 CSS pixels. What is painted on a canvas is not seen. */
  async smallText(): Promise<string[]> {
    await this.#prepareToMeasure();
    return this.page.evaluate(() => layout.smallText());
  }

  /** Buttons, links and fields that are not wholly in view. `scrolling` selects the boxes that are meant to scroll. */
  async offScreen(scrolling?: string): Promise<string[]> {
    await this.#prepareToMeasure();
    return this.page.evaluate((boxes) => layout.offScreen(boxes), scrolling);
  }

  /** Those of the elements that the notice overlaps. Throws if no notice, or none of them, is showing. */
  async coveredByNotice(selector: string): Promise<string[]> {
    await this.#prepareToMeasure();
    return this.page.evaluate((elements) => layout.coveredByNotice(elements), selector);
  }

  async #prepareToMeasure(): Promise<void> {
    await this.finishAnimations();
    await this.page.evaluate(await pageScript("layout"));
  }

  /** Closes every tab of this player. */
  close(): Promise<void> {
    return this.page.context().close();
  }
}
