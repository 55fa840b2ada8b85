import { chromium } from "./chromium.ts";
import type { BrowserKind } from "./driver.ts";
import { firefox } from "./firefox.ts";
import { webkit } from "./webkit.ts";

export const BROWSERS = { chromium, firefox, webkit } satisfies Record<string, BrowserKind>;

export type BrowserName = keyof typeof BROWSERS;
