import { ROOM_LIMITS } from "@core/room-protocol/limits";
import { Refusal } from "../refusal.ts";
import { codeFor, roomIdOf } from "./codes.ts";
import { Room } from "./room.ts";

/** How often expired rooms are dropped on a server that nobody is asking anything. */
const SWEEP_MS = 60_000;

/** Every live room. They are in memory only: nothing here is written to a disk or a log. */
export class Rooms {
  readonly #now: () => number;
  readonly #byId = new Map<string, Room>();
  readonly #byCode = new Map<string, Room>();
  readonly #sweeper = setInterval(() => this.#sweep(), SWEEP_MS).unref();

  constructor(now: () => number = Date.now) {
    this.#now = now;
  }

  /** Opens the room that belongs to `key`. If it is there already, it keeps its letters. */
  open(key: string, lesson: string, network: string): { room: Room; isNew: boolean } {
    this.#sweep();
    const id = roomIdOf(key);
    const known = this.#byId.get(id);
    if (known) {
      known.reopen(lesson);
      return { room: known, isNew: false };
    }
    const neighbours = [...this.#byId.values()].filter((room) => room.network === network);
    this.#makeSpace(neighbours, ROOM_LIMITS.roomsPerAddress, "One address");
    this.#makeSpace([...this.#byId.values()], ROOM_LIMITS.rooms, "This server");
    const room = new Room({ id, code: codeFor(id, (code) => this.#byCode.has(code)), network, lesson }, this.#now);
    this.#byId.set(id, room);
    this.#byCode.set(room.code, room);
    return { room, isNew: true };
  }

  withId(id: string): Room {
    return present(this.#byId.get(id));
  }

  withCode(code: string): Room {
    return present(this.#byCode.get(code));
  }

  stop(): void {
    clearInterval(this.#sweeper);
    for (const room of this.#byId.values()) room.wakeTeacher();
  }

  #makeSpace(rooms: readonly Room[], limit: number, who: string): void {
    if (rooms.length < limit) return;
    const spare = rooms.find((room) => room.isSpare);
    if (!spare) throw new Refusal("too-many-rooms", `${who} can have up to ${limit} rooms at a time.`);
    this.#forget(spare);
  }

  #sweep(): void {
    for (const room of this.#byId.values()) if (room.isExpired) this.#forget(room);
  }

  #forget({ id, code }: Room): void {
    this.#byId.delete(id);
    this.#byCode.delete(code);
  }
}

function present(room: Room | undefined): Room {
  if (room && !room.isExpired) return room;
  throw new Refusal("no-room", "There is no such room. After a restart, its teacher must open it again.");
}
