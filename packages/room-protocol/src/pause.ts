const RETRY_MS = { first: 500, usual: 4000, hopeless: 15_000 };
/** About five minutes' worth. A page left open after the lesson need not ask so often. */
const HOPELESS_FAILURES = 100;

/** A wait that can be cut short. A `skip` while nobody is waiting cuts the next one. */
export class Pause {
  #end: (() => void) | undefined;
  #isSkipped = false;

  async wait(ms: number): Promise<void> {
    if (!this.#isSkipped)
      await new Promise<void>((resolve) => {
        const timer = setTimeout(resolve, ms);
        this.#end = (): void => {
          clearTimeout(timer);
          resolve();
        };
      });
    this.#isSkipped = false;
  }

  skip(): void {
    this.#isSkipped = true;
    this.#end?.();
  }
}

/** Longer after each failure in a row, and uneven, so that a school does not come back all in one instant. */
export function retryMs(failures: number): number {
  const longest = failures < HOPELESS_FAILURES ? RETRY_MS.usual : RETRY_MS.hopeless;
  return Math.min(longest, RETRY_MS.first * 2 ** (failures - 1)) * (1 - Math.random() / 2);
}
