import { randomUUID } from "node:crypto";
import { ROOM_LIMITS, ROOM_TIMES } from "@core/room-protocol/limits";
import type { Delivery, Letter, Mail, Posting, Receipt } from "@core/room-protocol/messages";
import { Refusal } from "../refusal.ts";

/** A teacher's tabs that may wait for a letter at once. One more lets the oldest go. */
const MOST_WAITING = 8;

interface Held extends Letter {
  /** Counts the letters that the room has taken. */
  readonly serial: number;
  readonly at: number;
}

interface Pupil {
  readonly letters: Map<string, Held>;
  heardAt: number;
}

/** One class's mailbox: the lesson going out, and each pupil's latest letters coming back. */
export class Room {
  readonly id: string;
  readonly code: string;
  /** The address that it counts against. */
  readonly network: string;

  readonly #now: () => number;
  readonly #openedAt: number;
  /** Tells this room's cursors from those of the one that a restart ended. */
  readonly #opening = randomUUID();
  readonly #pupils = new Map<string, Pupil>();
  readonly #waiting = new Set<() => void>();
  #removed = new Set<string>();
  #lesson: string;
  #closedAt: number | undefined;
  #teacherHeardAt: number;
  #length: number;
  #letterCount = 0;
  #serial = 0;
  #collected = 0;

  constructor(about: Pick<Room, "id" | "code" | "network" | "lesson">, now: () => number) {
    this.id = about.id;
    this.code = about.code;
    this.network = about.network;
    this.#lesson = about.lesson;
    this.#now = now;
    this.#openedAt = now();
    this.#teacherHeardAt = now();
    this.#length = about.lesson.length;
  }

  get lesson(): string {
    return this.#lesson;
  }

  get isOpen(): boolean {
    return this.#closedAt === undefined;
  }

  get isExpired(): boolean {
    const closedMs = this.#now() - (this.#closedAt ?? Number.POSITIVE_INFINITY);
    return this.#now() - this.#openedAt >= ROOM_TIMES.keptMs || closedMs >= ROOM_TIMES.keptClosedMs;
  }

  /** Whether forgetting it early would lose nothing and interrupt nobody. */
  get isSpare(): boolean {
    if (this.#collected < this.#serial) return false;
    const lastHeard = Math.max(this.#teacherHeardAt, ...Array.from(this.#pupils.values(), ({ heardAt }) => heardAt));
    return !this.isOpen || this.#now() - lastHeard >= ROOM_TIMES.abandonedMs;
  }

  /** The lesson may have changed, as when a name is added to the class list. */
  reopen(lesson: string): void {
    this.#grow(lesson.length - this.#lesson.length);
    this.#lesson = lesson;
    this.#closedAt = undefined;
    this.#teacherHeardAt = this.#now();
  }

  /** Closes the room to these pupils, and to no others. The letters that it has taken from them stay. */
  keepOut(tokens: readonly string[]): void {
    this.#removed = new Set(tokens);
  }

  close(): void {
    this.#closedAt ??= this.#now();
    this.wakeTeacher();
  }

  post({ pupil: token, letter }: Posting): Receipt {
    const isRemoved = this.#removed.has(token);
    if (letter && this.isOpen && !isRemoved) this.#take(token, letter);
    const pupil = this.#pupils.get(token);
    if (pupil) {
      const wasAway = !this.#isPresent(pupil);
      pupil.heardAt = this.#now();
      if (wasAway) this.wakeTeacher();
    }
    const held = Array.from(pupil?.letters.values() ?? [], ({ topic, revision, serial }) => ({
      topic,
      revision,
      isCollected: serial <= this.#collected,
    }));
    return isRemoved ? { isOpen: false, isRemoved, held } : { isOpen: this.isOpen, held };
  }

  /** The letters since `cursor`, waiting a while if there are none. A cursor that is not this room's gives them all. */
  async read(cursor = ""): Promise<Mail> {
    const after = this.#serialOf(cursor);
    this.#teacherHeardAt = this.#now();
    this.#collected = Math.max(this.#collected, after ?? 0);
    if (after === this.#serial && this.isOpen) await this.#news();

    const letters: Delivery[] = [];
    const present: string[] = [];
    for (const [token, pupil] of this.#pupils) {
      if (this.#isPresent(pupil)) present.push(token);
      for (const { topic, revision, text, serial, at } of pupil.letters.values())
        if (serial > (after ?? 0))
          letters.push({ pupil: token, topic, revision, text, ageMs: Math.max(0, this.#now() - at) });
    }
    return { isOpen: this.isOpen, code: this.code, cursor: `${this.#opening}_${this.#serial}`, letters, present };
  }

  /** Answers the requests that are waiting for a letter. */
  wakeTeacher(): void {
    for (const wake of this.#waiting) wake();
  }

  #take(token: string, letter: Letter): void {
    const pupil = this.#pupils.get(token) ?? { letters: new Map<string, Held>(), heardAt: this.#now() };
    const earlier = pupil.letters.get(letter.topic);
    if (earlier && earlier.revision >= letter.revision) return;
    const { pupils, lettersPerPupil, lettersPerRoom } = ROOM_LIMITS;
    if (!this.#pupils.has(token) && this.#pupils.size >= pupils) throw full(`${pupils} pupils`);
    if (!earlier && pupil.letters.size >= lettersPerPupil) throw full(`${lettersPerPupil} letters from each pupil`);
    if (!earlier && this.#letterCount >= lettersPerRoom) throw full(`${lettersPerRoom} letters`);
    this.#grow(letter.text.length - (earlier?.text.length ?? 0));

    this.#pupils.set(token, pupil);
    const { topic, revision, text } = letter;
    pupil.letters.set(topic, { topic, revision, text, serial: ++this.#serial, at: this.#now() });
    if (!earlier) this.#letterCount++;
    this.wakeTeacher();
  }

  #grow(by: number): void {
    if (this.#length + by > ROOM_LIMITS.roomLength) throw full(`${ROOM_LIMITS.roomLength} characters in all`);
    this.#length += by;
  }

  #serialOf(cursor: string): number | undefined {
    const [, opening, serial] = /^(.*)_(\d+)$/.exec(cursor) ?? [];
    return opening === this.#opening && Number(serial) <= this.#serial ? Number(serial) : undefined;
  }

  #isPresent({ heardAt }: Pupil): boolean {
    return this.#now() - heardAt < ROOM_TIMES.awayMs;
  }

  #news(): Promise<void> {
    if (this.#waiting.size >= MOST_WAITING) this.#waiting.values().next().value?.();
    return new Promise((resolve) => {
      const wake = (): void => {
        clearTimeout(timer);
        this.#waiting.delete(wake);
        resolve();
      };
      const timer = setTimeout(wake, ROOM_TIMES.heldMs).unref();
      this.#waiting.add(wake);
    });
  }
}

function full(limit: string): Refusal {
  return new Refusal("room-full", `A room holds up to ${limit}.`);
}
