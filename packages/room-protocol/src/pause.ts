const RETRY_MS = { first: 500, longest: 4000 };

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
  return Math.min(RETRY_MS.longest, RETRY_MS.first * 2 ** (failures - 1)) * (1 - Math.random() / 2);
}
