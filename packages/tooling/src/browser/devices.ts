import type { BrowserContextOptions } from "playwright-core";

const TOUCH = { hasTouch: true, isMobile: true };

/** The screens that every client is tested and photographed on. */
export const DEVICES = {
  "phone-portrait": { viewport: { width: 390, height: 750 }, deviceScaleFactor: 3, ...TOUCH },
  "phone-landscape": { viewport: { width: 780, height: 360 }, deviceScaleFactor: 3, ...TOUCH },
  tablet: { viewport: { width: 820, height: 1100 }, deviceScaleFactor: 1.5, ...TOUCH },
  desktop: { viewport: { width: 1366, height: 768 }, deviceScaleFactor: 1 },
} satisfies Record<string, BrowserContextOptions>;

export type Device = keyof typeof DEVICES;

export const DEVICE_NAMES = Object.keys(DEVICES) as Device[];
