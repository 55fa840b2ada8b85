import { findBrowser, launchBrowser, NO_BROWSER } from "../launch.ts";
import type { BrowserKind, Driver } from "./driver.ts";

export const chromium: BrowserKind = {
  missing: NO_BROWSER,
  isInstalled: () => findBrowser() !== undefined,
  async launch(): Promise<Driver> {
    const browser = await launchBrowser();
    const page = await browser.newPage();
    return {
      goto: async (url) => void (await page.goto(url)),
      evaluate: (expression) => page.evaluate(expression),
      key: (key, direction) => page.keyboard[direction](key),
      moveMouse: ({ x, y }) => page.mouse.move(x, y),
      mouseButton: (direction) => page.mouse[direction](),
      resize: (size) => page.setViewportSize(size),
      screenshot: () => page.screenshot(),
      close: () => browser.close(),
    };
  },
};
