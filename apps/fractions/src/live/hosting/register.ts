import type { Delivery, Mail } from "@core/room-protocol/messages";
import { MAX_NAME_LENGTH, nameKey, tidyName } from "../../children/names.ts";
import type { Receipt, Verdict } from "../../gradebook/receive.ts";
import { type CodeProblem, decodeHandIn } from "../../hand-in/code.ts";
import type { HandIn } from "../../hand-in/hand-in.ts";
import { GAME_TOPIC, NAME_TOPIC } from "../topics.ts";

const LOST: readonly Verdict[] = ["unknown-lesson", "unplayable", "full"];

/** One child at one device. */
export interface Attendee {
  readonly token: string;
  readonly name: string;
  readonly isPresent: boolean;
  /** When she last joined, came back or answered, by the teacher's clock. */
  readonly activeAt: number;
  /** Of her games, the one that she answered in last first. */
  readonly seeds: readonly number[];
  /** Why some answers of hers could not enter the results. */
  readonly problem?: CodeProblem | Verdict;
}

interface Heard {
  readonly revision: number;
  readonly at: number;
  readonly name?: string;
  readonly seed?: number;
  problem?: Attendee["problem"];
}

/** Who is in a room, from the letters that this page has read. Their answers are passed on, and not kept here. */
export class Register {
  readonly #lesson: number;
  readonly #receive: (handIns: readonly HandIn[]) => readonly Receipt[];
  /** By token, and then by topic. */
  readonly #pupils = new Map<string, Map<string, Heard>>();
  /** When each pupil who had been away came back, as when it is her turn again at a shared laptop. */
  readonly #returns = new Map<string, number>();
  #present: readonly string[] = [];

  constructor(lesson: number, receive: (handIns: readonly HandIn[]) => readonly Receipt[]) {
    this.#lesson = lesson;
    this.#receive = receive;
  }

  get attendees(): Attendee[] {
    return [...this.#pupils].flatMap(([token, topics]) => {
      // Revisions go by the pupil's clock, so they keep their order even when all are sent again at once.
      const heard = [...topics.values()].sort((a, b) => b.revision - a.revision);
      const name = heard.find((letter) => letter.name)?.name;
      if (!name) return [];
      return {
        token,
        name,
        isPresent: this.#present.includes(token),
        activeAt: Math.max(this.#returns.get(token) ?? Number.NEGATIVE_INFINITY, ...heard.map(({ at }) => at)),
        seeds: heard.flatMap(({ seed }) => seed ?? []),
        problem: heard.find(({ problem }) => problem)?.problem,
      };
    });
  }

  take({ letters, present }: Pick<Mail, "letters" | "present">, now: number): void {
    for (const token of present)
      if (this.#pupils.has(token) && !this.#present.includes(token)) this.#returns.set(token, now);
    this.#present = present;
    const games = new Map<HandIn, Heard>();
    for (const letter of letters) {
      const topics = this.#pupils.get(letter.pupil) ?? new Map<string, Heard>();
      this.#pupils.set(letter.pupil, topics);
      const earlier = topics.get(letter.topic);
      if (earlier && earlier.revision >= letter.revision) continue;
      const { handIn, ...said } = this.#read(letter);
      const heard = { revision: letter.revision, at: now - letter.ageMs, ...said };
      topics.set(letter.topic, heard);
      if (handIn) games.set(handIn, heard);
    }
    for (const { handIn, verdict } of games.size > 0 ? this.#receive([...games.keys()]) : []) {
      const heard = games.get(handIn);
      if (heard && LOST.includes(verdict)) heard.problem = verdict;
    }
  }

  #read({ topic, text }: Delivery): Pick<Heard, "name" | "seed" | "problem"> & { handIn?: HandIn } {
    if (topic === NAME_TOPIC) {
      const name = tidyName(text).slice(0, MAX_NAME_LENGTH);
      return nameKey(name).trim() ? { name } : {};
    }
    if (!topic.startsWith(GAME_TOPIC)) return {};
    const reading = decodeHandIn(text);
    if (!("handIn" in reading)) return { problem: reading.problem };
    const { handIn } = reading;
    // A room's code must be no way into the results of the teacher's other lessons.
    if (handIn.lesson !== this.#lesson) return { name: handIn.name, problem: "unknown-lesson" };
    return { name: handIn.name, seed: handIn.play.seed, handIn };
  }
}
