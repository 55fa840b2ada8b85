import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { Hono } from "hono";
import { proxy } from "hono/proxy";
import { bundleAsGlobal } from "../../bundle.ts";
import { listen, staticSite } from "../../serve.ts";
import type { Point } from "../fingers.ts";
import { seedScript } from "../seeds.ts";
import type { Appearance } from "./appearance.ts";
import type { Driver, Size } from "./driver.ts";

/** WebKit's window can be no narrower than its toolbar, so a phone's own width is left to Chromium's tests. */
export const WINDOWS = {
  wide: { width: 1280, height: 800 },
  narrow: { width: 450, height: 800 },
} satisfies Record<string, Size>;

/** Every seed that a page draws for itself. */
export const SEED = 7;
const DATE = Date.parse("2027-03-01T15:00:00Z");
/** Few frames make a long wait quick. Any fewer would slow the game down. */
const REFRESH_HZ = 15;
/** A person takes a moment to read a new screen, and a game may ignore a press that comes sooner. */
const READING_MS = 600;
const POLL_MS = 50;
/** Only so that a wait that can never end says what it was for. */
const MAX_POLLS = 600;

/** A page in any browser, with a keyboard and a mouse. As for a `Player`, game time passes only when it is told to. */
export class DrivenPage {
  readonly #driver: Driver;
  readonly #site: string;

  private constructor(driver: Driver, site: string) {
    this.#driver = driver;
    this.#site = site;
  }

  /**
   * Serves `site`, which is a folder or a server that is running, for as long as `use` takes. It is at a new address, so
   * nothing is stored yet. Fails on a page's error.
   */
  static async use(
    driver: Driver,
    site: string | URL,
    size: Size,
    use: (page: DrivenPage) => Promise<void>,
  ): Promise<void> {
    const server = await listen(await siteWithScripts(site));
    try {
      const page = new DrivenPage(driver, server.url);
      await driver.goto("about:blank");
      await driver.resize(size);
      await page.#until(`innerWidth === ${size.width} && innerHeight === ${size.height}`);
      await use(page);
      await page.#failOnErrors();
    } finally {
      await server.close();
    }
  }

  /** Loads a page of the site afresh, and waits until it has an element that matches `ready`. */
  async open(path: string, ready: string): Promise<void> {
    await this.#failOnErrors();
    await this.#driver.goto("about:blank");
    await this.#driver.goto(this.#site + path);
    await this.waitFor(ready);
    await this.wait(READING_MS);
  }

  async waitFor(selector: string): Promise<void> {
    await this.#until(`document.querySelector(${JSON.stringify(selector)}) !== null`);
  }

  /** Waits until an element that matches `selector` has these words, and returns all of its text. */
  read(selector: string, words = ""): Promise<string> {
    return this.#until(`inPage.textOf(${JSON.stringify(selector)}, ${JSON.stringify(words)})`);
  }

  /** Puts values in the site's storage, for the next page that is opened. */
  async store(values: Record<string, unknown>): Promise<void> {
    // A game would save over them as it closed.
    await this.open("", "main");
    for (const [key, value] of Object.entries(values))
      await this.#driver.evaluate(`localStorage[${JSON.stringify(key)}] = ${JSON.stringify(JSON.stringify(value))}`);
  }

  /** Lets game time pass, and then the screen come to rest. */
  async wait(ms: number): Promise<void> {
    await this.#driver.evaluate(`display.run(${ms}), display.settle().then(inPage.finish)`);
  }

  async press(key: string, thenWaitMs: number = READING_MS): Promise<void> {
    await this.#driver.key(key, "down");
    await this.#driver.key(key, "up");
    await this.wait(thenWaitMs);
  }

  async type(text: string): Promise<void> {
    for (const key of text) for (const direction of ["down", "up"] as const) await this.#driver.key(key, direction);
  }

  async hold(key: string, ms: number): Promise<void> {
    await this.#driver.key(key, "down");
    await this.wait(ms);
    await this.#driver.key(key, "up");
  }

  /** Clicks buttons, links and labels by words of their names. */
  async click(...names: string[]): Promise<void> {
    for (const name of names) await this.clickToOpen(name, "body");
  }

  /** For a screen that loads on demand: no game time passes until an element matches `ready`. */
  async clickToOpen(name: string, ready: string): Promise<void> {
    await this.#driver.moveMouse(await this.#find(name));
    await this.#driver.mouseButton("down");
    await this.#driver.mouseButton("up");
    await this.waitFor(ready);
    await this.wait(READING_MS);
  }

  /** Takes hold of a button by words of its name, and lets go of it this far away. */
  async drag(name: string, by: Point): Promise<void> {
    const { x, y } = await this.#find(name);
    await this.#driver.moveMouse({ x, y });
    await this.#driver.mouseButton("down");
    await this.#driver.moveMouse({ x: x + by.x, y: y + by.y });
    await this.#driver.mouseButton("up");
    await this.wait(READING_MS);
  }

  /** The game's state, or null on a page that has none. */
  state<State>(): Promise<State> {
    return this.#driver.evaluate<string>("JSON.stringify(window.gameState ?? null)").then(JSON.parse);
  }

  appearance(): Promise<Appearance> {
    return this.#driver.evaluate("display.settle().then(inPage.finish).then(inPage.appearance)");
  }

  screenshot(): Promise<Buffer> {
    return this.#driver.screenshot();
  }

  #find(name: string): Promise<Point> {
    return this.#until(`inPage.findButton(${JSON.stringify(name)})`);
  }

  async #failOnErrors(): Promise<void> {
    const errors = await this.#driver.evaluate<string[]>("window.inPage?.errors ?? []");
    if (errors.length > 0) throw new Error(`The page reported: ${errors.join("; ")}`);
  }

  async #until<Value>(expression: string): Promise<Value> {
    for (let poll = 0; poll < MAX_POLLS; poll++) {
      const value = await this.#driver.evaluate<Value>(expression);
      if (value) return value;
      await this.#failOnErrors();
      await setTimeout(POLL_MS);
    }
    throw new Error(`Waited in vain for ${expression}`);
  }
}

/** WebDriver cannot run a script before a page's own, so the server puts them there. */
async function siteWithScripts(site: string | URL): Promise<Hono> {
  const bundle = (file: string, name: string): Promise<string> =>
    bundleAsGlobal(fileURLToPath(new URL(file, import.meta.url)), name);
  const script = [
    await bundle("../display.ts", "display"),
    await bundle("in-page.ts", "inPage"),
    seedScript(SEED, 0),
    // A server keeps the real date, and its tickets would seem to have run out.
    `display.setDate(${typeof site === "string" ? DATE : Date.now()}), display.setRefreshRate(${REFRESH_HZ})`,
  ].join(";\n");
  const files = typeof site === "string" ? staticSite(site) : undefined;
  return new Hono().all("*", async (context) => {
    const { url, raw } = context.req;
    const { pathname, search } = new URL(url);
    // Without the browser's headers, which would bring a compressed page that no script can be put in.
    const response = await (files?.request(url) ?? proxy(new URL(pathname + search, site), { raw }));
    if (!response.headers.get("Content-Type")?.startsWith("text/html")) return response;
    return context.html((await response.text()).replace("<script", () => `<script>${script}</script><script`));
  });
}
