import type { KeyInput } from "puppeteer-core";
import { findProgram } from "../launch.ts";
import type { BrowserKind, Driver } from "./driver.ts";

const USUAL = [
  "firefox-esr",
  "firefox",
  "/Applications/Firefox.app/Contents/MacOS/firefox",
  `${process.env.PROGRAMFILES}/Mozilla Firefox/firefox.exe`,
];

/** Puppeteer turns off updates and telemetry. Tests only visit 127.0.0.1, so with no DNS nothing else can be asked. */
const NO_BACKGROUND_REQUESTS = {
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "network.proxy.type": 0,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "dom.push.connection.enabled": false,
  "browser.region.network.url": "",
};

const findFirefox = (): string | undefined => findProgram(process.env.FIREFOX_PATH, USUAL);

export const firefox: BrowserKind = {
  missing: "No Firefox was found. Install it (on Debian: apt-get install firefox-esr), or set FIREFOX_PATH to it.",
  isInstalled: () => findFirefox() !== undefined,
  async launch(): Promise<Driver> {
    const { launch } = await import("puppeteer-core");
    const browser = await launch({
      browser: "firefox",
      executablePath: findFirefox(),
      // As in the other two, a scroll bar takes no room.
      extraPrefsFirefox: { ...NO_BACKGROUND_REQUESTS, "ui.useOverlayScrollbars": 1 },
      // A slow machine is no fault. The test runner catches a hang.
      timeout: 0,
      protocolTimeout: 0,
    });
    const page = await browser.newPage();
    return {
      goto: async (url) => void (await page.goto(url, { timeout: 0 })),
      evaluate: <Value>(expression: string) => page.evaluate(expression) as Promise<Value>,
      key: (key, direction) => page.keyboard[direction](key as KeyInput),
      moveMouse: ({ x, y }) => page.mouse.move(x, y),
      mouseButton: (direction) => page.mouse[direction](),
      resize: (size) => page.setViewport(size),
      screenshot: async () => Buffer.from(await page.screenshot()),
      close: () => browser.close(),
    };
  },
};
