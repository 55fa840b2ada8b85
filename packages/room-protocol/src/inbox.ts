import type { RoomClient } from "./client.ts";
import type { Mail, Opened } from "./messages.ts";
import { Pause, retryMs } from "./pause.ts";

/** Between two requests, so that a busy class arrives a few letters at a time and the board is not redrawn for each. */
const GATHER_MS = 150;

export interface InboxOptions {
  readonly client: RoomClient;
  /** The teacher's secret. The room's id and code follow from it, so they are the same after a restart. */
  readonly key: string;
  readonly lesson: string;
  /** The tokens of the pupils to whom the room is closed. */
  readonly removed?: readonly string[];
  onOpened(opened: Opened): void;
  /**
   * Returns whether every letter so far is safely stored. Only then are the pupils told that the teacher has them.
   * A letter may come more than once, and after a restart an older revision may follow a newer one.
   */
  onMail(mail: Mail): boolean;
  /** `unreachable`, or the `error` of a refusal. The inbox keeps trying. */
  onProblem(problem: string): void;
}

/** The teacher's end of a room. It opens the room, reads it until it closes, and opens it again if the server forgets it. */
export class Inbox {
  readonly #options: InboxOptions;
  readonly #pause = new Pause();
  #room: string | undefined;
  #cursor: string | undefined;
  #isStopped = false;

  constructor(options: InboxOptions) {
    this.#options = options;
    void this.#run();
  }

  /** Tries now, for a network that is back. */
  hurry(): void {
    this.#pause.skip();
  }

  /** Stops reading. The room stays open, and keeps what arrives. */
  stop(): void {
    this.#isStopped = true;
    this.#pause.skip();
  }

  /** Closes the room and takes its last letters. Resolves to the problem, if there was one, and then goes on reading. */
  async close(): Promise<string | undefined> {
    const { client, key } = this.#options;
    if (this.#room === undefined) return "no-room";
    const { reply, problem } = await client.close(key, this.#room);
    if (reply) await this.#take(reply);
    return problem;
  }

  async #run(): Promise<void> {
    for (let failures = 0; !this.#isStopped; ) {
      const problem = await this.#read();
      if (this.#isStopped) return;
      failures = problem ? failures + 1 : 0;
      if (problem === "no-room") this.#room = undefined;
      else if (problem) this.#options.onProblem(problem);
      // A reply that waits for a letter would leave the board saying for that long that the network is down.
      if (problem) this.#cursor = undefined;
      await this.#pause.wait(problem ? retryMs(failures) : GATHER_MS);
    }
  }

  async #read(): Promise<string | undefined> {
    const { client, key, lesson, removed } = this.#options;
    if (this.#room === undefined) {
      const { reply, problem } = await client.open(key, lesson, removed);
      if (!reply || this.#isStopped) return problem;
      this.#room = reply.room;
      this.#options.onOpened(reply);
    }
    const { reply, problem } = await client.read(key, this.#room, this.#cursor);
    return reply ? this.#take(reply) : problem;
  }

  async #take(mail: Mail): Promise<string | undefined> {
    if (this.#isStopped) return undefined;
    const { client, key, onMail } = this.#options;
    const isStored = onMail(mail);
    if (isStored) this.#cursor = mail.cursor;
    if (!mail.isOpen) {
      this.stop();
      if (isStored && this.#room) await client.read(key, this.#room, mail.cursor);
    }
    return isStored ? undefined : "not-stored";
  }
}
