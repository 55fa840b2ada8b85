import * as v from "valibot";
import type { RoomClient } from "./client.ts";
import { ROOM_TIMES } from "./limits.ts";
import { LETTER, type Letter, type Receipt } from "./messages.ts";
import { Pause, retryMs } from "./pause.ts";

/** The first wait for news that the teacher has a letter that someone is waiting on. It doubles up to a heartbeat. */
const FIRST_CHECK_MS = 400;
/** Refusals of one letter, which must not hold up the others. */
const LETTER_PROBLEMS = ["too-large", "room-full"];

export const KEPT_LETTER = v.object({ ...LETTER.entries, isCollected: v.boolean() });
export type KeptLetter = v.InferOutput<typeof KEPT_LETTER>;

/** Where letters outlive the page. Another tab may change them at any time. */
export interface LetterStore {
  read(): readonly KeptLetter[];
  /** Need write nothing if `change` returns what it was given. */
  update(change: (letters: readonly KeptLetter[]) => readonly KeptLetter[]): void;
}

export interface OutboxStatus {
  /** The furthest that every letter has got: it is on this device, with the server, or with the teacher. */
  readonly reached: "device" | "server" | "teacher";
  /** Why the last try failed: `unreachable`, `room-closed`, `removed`, or the `error` of a refusal. */
  readonly problem: string | undefined;
}

export interface OutboxOptions {
  readonly client: RoomClient;
  /** The room's id and not its code, which after a restart someone else's room could have. */
  readonly room: string;
  readonly pupil: string;
  readonly store: LetterStore;
  onStatus?(status: OutboxStatus): void;
}

/**
 * A pupil's end of a room. It keeps each letter, and sends whichever the server's last receipt lacks. A cut, a
 * reload, a lost reply and a restart of the server therefore all have the same cure.
 */
export class Outbox {
  readonly #options: OutboxOptions;
  readonly #pause = new Pause();
  #held: Receipt["held"] = [];
  #problem: string | undefined;
  #checkMs: number = ROOM_TIMES.heartbeatMs;
  #isStopped = false;

  constructor(options: OutboxOptions) {
    this.#options = options;
    void this.#run();
  }

  get status(): OutboxStatus {
    const owed = this.#options.store.read().filter(({ isCollected }) => !isCollected);
    const place = owed.every((letter) => this.#isHeld(letter)) ? "server" : "device";
    return { reached: owed.length === 0 ? "teacher" : place, problem: this.#problem };
  }

  /** Replaces the letter on this topic, and sends it. */
  write(topic: string, text: string): void {
    this.#options.store.update((letters) => {
      const earlier = letters.find((letter) => letter.topic === topic);
      if (earlier?.text === text) return letters;
      // By the clock, because a count would start again too low on a device whose storage had been full.
      const revision = Math.max(Date.now(), (earlier?.revision ?? 0) + 1);
      const letter = { topic, revision, text, isCollected: false };
      return earlier ? letters.map((other) => (other === earlier ? letter : other)) : [...letters, letter];
    });
    this.#pause.skip();
    this.#options.onStatus?.(this.status);
  }

  /** Tries now, and asks often until the teacher has everything: for a network that is back, or a game that has ended. */
  hurry(): void {
    this.#checkMs = FIRST_CHECK_MS;
    this.#pause.skip();
  }

  stop(): void {
    this.#isStopped = true;
    this.#pause.skip();
  }

  async #run(): Promise<void> {
    for (let failures = 0; !this.#isStopped; ) {
      this.#problem = await this.#catchUp();
      if (this.#isStopped) return;
      const { status } = this;
      this.#options.onStatus?.(status);
      const isPassing = this.#problem === "unreachable" || this.#problem === "no-room";
      failures = isPassing ? failures + 1 : 0;
      if (status.reached === "teacher") this.#checkMs = ROOM_TIMES.heartbeatMs;
      const waitMs = isPassing ? retryMs(failures) : this.#checkMs;
      if (!isPassing) this.#checkMs = Math.min(2 * this.#checkMs, ROOM_TIMES.heartbeatMs);
      await this.#pause.wait(waitMs);
    }
  }

  /** Sends until the server lacks nothing that it will take, and at least once. Resolves to the problem, if any. */
  async #catchUp(): Promise<string | undefined> {
    const { client, room, pupil, store } = this.#options;
    const tried = new Map<string, number>();
    const next = (): Letter | undefined =>
      store.read().find((letter) => !this.#isHeld(letter) && tried.get(letter.topic) !== letter.revision);
    let refusal: string | undefined;
    let due = next();
    do {
      const letter = due && { topic: due.topic, revision: due.revision, text: due.text };
      if (letter) tried.set(letter.topic, letter.revision);
      const { reply, problem } = await client.post(room, { pupil, letter });
      if (problem === "no-room") this.#held = [];
      if (reply) this.#note(reply);
      else if (LETTER_PROBLEMS.includes(problem)) refusal = problem;
      else return problem;
      if (reply?.isOpen === false) return reply.isRemoved ? "removed" : "room-closed";
      due = next();
    } while (due && !this.#isStopped);
    return refusal;
  }

  #note({ held }: Receipt): void {
    this.#held = held;
    const isNews = ({ topic, revision, isCollected }: KeptLetter): boolean =>
      !isCollected && held.some((copy) => copy.isCollected && copy.topic === topic && copy.revision >= revision);
    this.#options.store.update((letters) =>
      letters.some(isNews)
        ? letters.map((letter) => (isNews(letter) ? { ...letter, isCollected: true } : letter))
        : letters,
    );
  }

  #isHeld({ topic, revision }: Letter): boolean {
    return this.#held.some((copy) => copy.topic === topic && copy.revision >= revision);
  }
}
