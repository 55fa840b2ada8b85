import type { RoomClient } from "@core/room-protocol/client";
import { type KeptLetter, type LetterStore, Outbox, type OutboxStatus } from "@core/room-protocol/outbox";
import { newSecret } from "@core/room-protocol/secret";
import { Store } from "@core/shell/store";
import { listChildren } from "../../children/children.ts";
import type { Playing } from "../../pupil/in-room.ts";
import { outbox as handIns } from "../../pupil/outbox.ts";
import { warnOnce } from "../../storage-warning.ts";
import { GAME_TOPIC, NAME_TOPIC } from "../topics.ts";
import { JOINED_ROOMS, type JoinedRoom, owes, roomOf, type Seat, tidied, withJoined, withSeats } from "./seats.ts";

/**
 * Sends this device's hand-ins to the rooms that it has joined: those of the child who is playing, and whatever
 * earlier children left unsent, since the next one may have taken the laptop while the network was down.
 */
export class Sender {
  readonly #client: RoomClient;
  readonly #onChange: () => void;
  readonly #rooms = new Store(JOINED_ROOMS, warnOnce("a sala ao vivo"));
  /** By token. */
  readonly #outboxes = new Map<string, Outbox>();
  #playing: Playing | undefined;
  #token: string | undefined;

  constructor(client: RoomClient, onChange: () => void) {
    this.#client = client;
    this.#onChange = onChange;
    this.#rooms.watch(() => this.send());
  }

  /** Of the child who is playing. Undefined if she is in no room. */
  get status(): OutboxStatus | undefined {
    return this.#outboxes.get(this.#token ?? "")?.status;
  }

  join(room: string, lesson: number): void {
    this.#rooms.update((rooms) => withJoined(rooms, { room, lesson, joinedAt: Date.now() }));
    this.send();
  }

  setPlaying(playing: Playing | undefined): void {
    this.#playing = playing;
    this.send();
  }

  hurry(): void {
    for (const outbox of this.#outboxes.values()) outbox.hurry();
  }

  /** Brings every seat's letters up to date with the hand-ins. */
  send(): void {
    const children = listChildren();
    const ids = children.map(({ id }) => id);
    this.#rooms.update((rooms) => tidied(rooms, ids, Date.now()));
    this.#token = this.#playing && ids.includes(this.#playing.child.id) ? this.#takeSeat(this.#playing) : undefined;
    const outgoing = handIns();
    const rooms = this.#rooms.value;
    for (const room of rooms)
      for (const seat of room.seats) {
        const name = children.find(({ id }) => id === seat.child)?.name ?? "";
        // A room that is over, or has given way to another, gets only what it was already owed.
        const lesson = room === roomOf(rooms, room.lesson, Date.now()) ? room.lesson : undefined;
        const games = outgoing.filter(({ child, handIn }) => child === seat.child && handIn.lesson === lesson);
        // Oldest first, so that the last to arrive is the game that she is on.
        const letters = games
          .reverse()
          .map(({ handIn, code }) => ({ topic: GAME_TOPIC + handIn.play.seed, text: code }));
        this.#post(room, seat, [{ topic: NAME_TOPIC, text: name }, ...letters]);
      }
    this.#dismiss();
  }

  #takeSeat({ child, lesson }: Playing): string | undefined {
    const joined = roomOf(this.#rooms.value, lesson, Date.now());
    if (!joined) return undefined;
    const isHers = (seat: Seat): boolean => seat.child === child.id;
    this.#rooms.update((rooms) =>
      withSeats(rooms, joined.room, (seats) =>
        seats.some(isHers) ? seats : [...seats, { child: child.id, token: newSecret(), letters: [] }],
      ),
    );
    return roomOf(this.#rooms.value, lesson, Date.now())?.seats.find(isHers)?.token;
  }

  #post({ room }: JoinedRoom, seat: Seat, letters: readonly { topic: string; text: string }[]): void {
    const { token } = seat;
    const changed = letters.filter(
      ({ topic, text }) => !seat.letters.some((kept) => kept.topic === topic && kept.text === text),
    );
    if (token !== this.#token && changed.length === 0 && !owes(seat)) return;
    const outbox =
      this.#outboxes.get(token) ??
      new Outbox({
        client: this.#client,
        room,
        pupil: token,
        store: this.#lettersOf(room, token),
        onStatus: (): void => this.#dismiss(),
      });
    this.#outboxes.set(token, outbox);
    for (const { topic, text } of changed) outbox.write(topic, text);
  }

  /** A child who has left and owes nothing stops being heard from, and so the teacher sees that she has left. */
  #dismiss(): void {
    for (const [token, outbox] of this.#outboxes) {
      if (token === this.#token || outbox.status.reached !== "teacher") continue;
      outbox.stop();
      this.#outboxes.delete(token);
    }
    this.#onChange();
  }

  #lettersOf(room: string, token: string): LetterStore {
    const isHers = (seat: Seat): boolean => seat.token === token;
    return {
      read: (): readonly KeptLetter[] => this.#rooms.reload().flatMap(({ seats }) => seats.find(isHers)?.letters ?? []),
      update: (change): unknown =>
        this.#rooms.update((rooms) =>
          withSeats(rooms, room, (seats) => {
            const hers = seats.find(isHers);
            const letters = hers && change(hers.letters);
            if (!letters || letters === hers.letters) return seats;
            return seats.map((seat) => (seat === hers ? { ...seat, letters } : seat));
          }),
        ),
    };
  }
}
