import type { CDPSession } from "playwright-core";

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Real touches, several at once, which Playwright's own touchscreen cannot make. Each finger has a number. */
export class Fingers {
  readonly #session: CDPSession;
  readonly #down = new Map<number, Point>();

  constructor(session: CDPSession) {
    this.#session = session;
  }

  async down(id: number, point: Point): Promise<void> {
    this.#down.set(id, point);
    await this.#send("touchStart", [...this.#down]);
  }

  async move(id: number, point: Point): Promise<void> {
    this.#down.set(id, point);
    await this.#send("touchMove", [...this.#down]);
  }

  async up(id: number): Promise<void> {
    const lifted = [...this.#down].filter(([finger]) => finger === id);
    this.#down.delete(id);
    await this.#send("touchEnd", lifted);
  }

  async tap(point: Point, id = 9): Promise<void> {
    await this.down(id, point);
    await this.up(id);
  }

  /** What the system does when a call or an edge gesture takes over. */
  async cancelAll(): Promise<void> {
    this.#down.clear();
    await this.#send("touchCancel", []);
  }

  async #send(
    type: "touchStart" | "touchMove" | "touchEnd" | "touchCancel",
    fingers: [number, Point][],
  ): Promise<void> {
    const touchPoints = fingers.map(([id, point]) => ({ id, ...point }));
    await this.#session.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
}
