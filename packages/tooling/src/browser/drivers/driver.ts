import type { Point } from "../fingers.ts";

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** One tab of a browser: the little that Chromium, Firefox and WebKit can all be made to do. */
export interface Driver {
  goto(url: string): Promise<void>;
  /** The value of an expression in the page, awaited. It must be JSON. */
  evaluate<Value>(expression: string): Promise<Value>;
  /** `key` is a character, or a name such as "ArrowUp". */
  key(key: string, direction: "down" | "up"): Promise<void>;
  moveMouse(point: Point): Promise<void>;
  mouseButton(direction: "down" | "up"): Promise<void>;
  /** Sets the size of the page itself, in CSS pixels. */
  resize(size: Size): Promise<void>;
  screenshot(): Promise<Buffer>;
  close(): Promise<void>;
}

export interface BrowserKind {
  /** What to tell someone who does not have it. */
  readonly missing: string;
  isInstalled(): boolean;
  launch(): Promise<Driver>;
}
