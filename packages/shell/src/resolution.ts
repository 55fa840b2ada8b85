// A canvas that fills a phone's screen has more pixels than a slow processor can paint in time.

/** Canvas pixels to a CSS pixel. Below the last, a picture is plainly blurred, which is worse than a late frame. */
const STEPS = [2, 1.5];
/** A frame that comes later than this after the last has missed a refresh of the screen. */
const LATE_MS = 25;
/** Frames are judged so many at a time, and are too slow if over so many of them are late. */
const SPELL = { frames: 30, late: 4 };
/** If every frame is still late, a step must have shortened them to this share. A phone that saves power shows 30 a second anyway. */
const GAIN = 0.95;
/** The spells before a step that failed is tried again, and the smooth ones in a row before a step is taken back. */
const PATIENCE = 120;

/** Trades some sharpness for frames that come on time, on a dense screen, and only for as long as that helps. */
export class Resolution {
  /** What was in use before each step down, latest last. */
  readonly #earlier: number[] = [];
  #most = Number.POSITIVE_INFINITY;
  #spell: number[] = [];
  /** How long frames took before a step down, while that step is on trial. */
  #msToBeat?: number;
  #restingSpells = 0;
  #smoothSpells = 0;

  /** Call it for each frame of play. Returns the most canvas pixels to a CSS pixel that the frame should have. */
  after(elapsedMs: number, screenRatio: number): number {
    if (elapsedMs > 0) this.#spell.push(elapsedMs);
    if (this.#spell.length < SPELL.frames) return this.#most;
    const late = this.#spell.filter((ms) => ms > LATE_MS).length;
    const isSlow = late > SPELL.late;
    // The first frames after a step paint every layer again, so a spell is judged by its second half.
    const spellMs = this.#spell.slice(SPELL.frames / 2).reduce((sum, ms) => sum + ms);
    const hasFailed = late === SPELL.frames && spellMs > GAIN * (this.#msToBeat ?? Number.POSITIVE_INFINITY);
    const lower = STEPS.find((step) => step < Math.min(this.#most, screenRatio));
    this.#spell = [];
    this.#msToBeat = undefined;
    this.#restingSpells = hasFailed ? PATIENCE : this.#restingSpells - 1;
    this.#smoothSpells = isSlow ? 0 : this.#smoothSpells + 1;
    if (hasFailed || this.#smoothSpells >= PATIENCE) {
      this.#most = this.#earlier.pop() ?? this.#most;
      this.#smoothSpells = 0;
    } else if (isSlow && lower && this.#restingSpells <= 0) {
      this.#earlier.push(this.#most);
      this.#most = lower;
      this.#msToBeat = spellMs;
    }
    return this.#most;
  }
}
