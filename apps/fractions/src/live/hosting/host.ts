// Keeps every open room of this device running, whichever of the teacher's pages is showing.
import { Inbox } from "@core/room-protocol/inbox";
import { newSecret } from "@core/room-protocol/secret";
import { Store } from "@core/shell/store";
import { findLesson } from "../../gradebook/gradebook.ts";
import { handoutOf } from "../../gradebook/library.ts";
import { gradebook, gradebookProblem, receiveHandIns, watchGradebook } from "../../gradebook/store.ts";
import { encodeLesson } from "../../lessons/code.ts";
import { warnOnce } from "../../storage-warning.ts";
import { onReturn, roomClient } from "../server.ts";
import { HOSTED_ROOMS, type HostedRoom, isOpen, MOST_OPEN, withClosed, withOpened, withRemoval } from "./hosted.ts";
import { Register } from "./register.ts";

/** What this page knows of a lesson's room. */
export interface LiveRoom {
  readonly key: string;
  readonly register: Register;
  /** Undefined until the server has first answered. */
  code?: string;
  /** Where other machines reach the server, if this page's own address is no use to them. */
  addresses?: readonly string[];
  /** `unreachable`, `not-stored`, or the `error` of a refusal. */
  problem?: string;
  /** While it is open. */
  reading?: { readonly inbox: Inbox; readonly handout: string; readonly removed: readonly string[] };
}

/** By lesson. */
const rooms = new Map<number, LiveRoom>();
const listeners = new Set<() => void>();
let opened: Store<readonly HostedRoom[]> | undefined;

function store(): Store<readonly HostedRoom[]> {
  if (!opened) {
    opened = new Store(HOSTED_ROOMS, warnOnce("a sala ao vivo"));
    opened.watch(runRooms);
    watchGradebook(runRooms);
    onReturn(() => {
      for (const { reading } of rooms.values()) reading?.inbox.hurry();
    });
  }
  return opened;
}

/** Starts reading the rooms that are open, and stops reading any that has been closed or has lost its lesson. */
export function runRooms(): void {
  const wanted = store().value.filter((room) => isWanted(room));
  for (const [lesson, room] of rooms)
    if (!wanted.some(({ key }) => key === room.key) || !isUpToDate(room, lesson)) {
      room.reading?.inbox.stop();
      room.reading = undefined;
    }
  for (const { lesson, key } of wanted) {
    const known = rooms.get(lesson);
    const room =
      known?.key === key ? known : { key, register: new Register(lesson, (handIns) => receiveHandIns(handIns)) };
    rooms.set(lesson, room);
    room.reading ??= read(room, handoutFor(lesson), removedFrom(lesson));
  }
  tellListeners();
}

/** The lessons whose rooms are open, the latest first. */
export function openLessons(): number[] {
  return store().value.flatMap(({ lesson }) => (rooms.get(lesson)?.reading ? [lesson] : []));
}

export function liveRoom(lesson: number): LiveRoom | undefined {
  return rooms.get(lesson);
}

/** The room that a lesson has or last had. */
export function hostedRoom(lesson: number): HostedRoom | undefined {
  return store().value.find((room) => room.lesson === lesson);
}

/**
 * With the code that the lesson's room had before, so that pupils who are still in it carry on, unless `isNew`.
 * Returns false if too many others are open.
 */
export function openRoom(lesson: number, hasNames: boolean, isNew = false): boolean {
  if (openLessons().filter((other) => other !== lesson).length >= MOST_OPEN) return false;
  store().update((all) => {
    const earlier = isNew ? undefined : all.find((room) => room.lesson === lesson);
    return withOpened(all, { key: newSecret(), ...earlier, lesson, hasNames }, Date.now());
  });
  runRooms();
  return true;
}

export function removedFrom(lesson: number): readonly string[] {
  return hostedRoom(lesson)?.removed ?? [];
}

/** Takes one child at one device out of the room, or lets her back in. */
export function setRemoved(lesson: number, token: string, isRemoved: boolean): void {
  store().update((all) => withRemoval(all, lesson, token, isRemoved));
  runRooms();
}

/** Resolves to whether it is closed. It is not if the server, which may hold answers, cannot be reached. */
export async function closeRoom(lesson: number): Promise<boolean> {
  const room = rooms.get(lesson);
  if (!room?.reading) return true;
  const problem = await room.reading.inbox.close();
  if (problem === "unreachable" && room.code !== undefined) return false;
  markClosed(room);
  return true;
}

/** Calls `listener` after any news of any room. Returns the function that stops that. */
export function watchRooms(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** A room that this page is reading goes on past its hours, since someone is there to close it. */
function isWanted(room: HostedRoom): boolean {
  const isRunning = room.openedAt !== null && rooms.get(room.lesson)?.reading !== undefined;
  return (isRunning || isOpen(room, Date.now())) && findLesson(gradebook(), room.lesson) !== undefined;
}

/** Whether the server has been given the lesson, and the pupils to keep out, as they are now. */
function isUpToDate({ reading }: LiveRoom, lesson: number): boolean {
  return reading?.handout === handoutFor(lesson) && String(reading.removed) === String(removedFrom(lesson));
}

function read(room: LiveRoom, handout: string, removed: readonly string[]): LiveRoom["reading"] {
  const client = roomClient();
  if (!client) return undefined;
  const note = (news: Partial<LiveRoom>): void => {
    Object.assign(room, news);
    tellListeners();
  };
  const inbox = new Inbox({
    client,
    key: room.key,
    lesson: handout,
    removed,
    onOpened: ({ code, addresses }): void => note({ code, addresses, problem: undefined }),
    onProblem: (problem): void => note({ problem }),
    onMail(mail): boolean {
      room.register.take(mail, Date.now());
      // A damaged gradebook has been set aside, and the new one saves like any other.
      const isStored = (gradebookProblem() ?? "damaged") === "damaged";
      if (!mail.isOpen) markClosed(room);
      note({ code: mail.code, problem: isStored ? undefined : "not-stored" });
      return isStored;
    },
  });
  return { inbox, handout, removed };
}

function markClosed({ key }: LiveRoom): void {
  store().update((all) => withClosed(all, key));
  runRooms();
}

const handouts = new Map<number, { readonly source: string; readonly code: string }>();

/** It changes with the class list and the title. It is asked for at every answer, so it is packed only then. */
function handoutFor(id: number): string {
  const found = findLesson(gradebook(), id);
  if (!found) return "";
  const lesson = handoutOf(found.schoolClass, found.lesson, hostedRoom(id)?.hasNames);
  const source = JSON.stringify([lesson.title, lesson.assignment]);
  const known = handouts.get(id);
  const code = known?.source === source ? known.code : encodeLesson(lesson);
  handouts.set(id, { source, code });
  return code;
}

function tellListeners(): void {
  for (const listener of [...listeners]) listener();
}
