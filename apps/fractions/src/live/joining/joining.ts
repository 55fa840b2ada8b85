// A pupil's page in a live room. It loads at the address #sala, and on any device that has joined a room.
import { ROOM_TIMES } from "@core/room-protocol/limits";
import { showNotice } from "@core/shell/notice";
import { listChildren } from "../../children/children.ts";
import { hashFor, ROOM_HASH } from "../../lessons/carriers.ts";
import { setPlaying, showRoomSignal, watchPlaying } from "../../pupil/in-room.ts";
import { watchOutbox } from "../../pupil/outbox.ts";
import { onReturn, roomClient } from "../server.ts";
import { askForRoom } from "./code-form.ts";
import { Sender } from "./sender.ts";
import { signalOf } from "./words.ts";

/** By then a heartbeat has brought word of her last answer, if the teacher has it. */
const LATE_MS = ROOM_TIMES.heartbeatMs + 2000;

let isStarted = false;
let sender: Sender | undefined;

/** From now on, sends hand-ins to the rooms that this device joins, and asks for a code whenever the address is #sala. */
export function takePart(): void {
  if (isStarted) return;
  isStarted = true;
  sender = startSending();
  let asking = new AbortController();
  function follow(): void {
    asking.abort();
    asking = new AbortController();
    if (location.hash.startsWith(ROOM_HASH)) void join(asking.signal);
  }
  addEventListener("hashchange", follow);
  follow();
}

async function join(signal: AbortSignal): Promise<void> {
  const entrance = await askForRoom(roomClient(), location.hash.slice(ROOM_HASH.length + 1), signal);
  if (signal.aborted) return;
  if (entrance) sender?.join(entrance.room, entrance.lesson);
  // The whole lesson goes into the address, so a reload needs neither the code nor the room.
  location.replace(entrance ? hashFor(entrance.lessonCode) : "#");
}

function startSending(): Sender | undefined {
  const client = roomClient();
  if (!client) return undefined;
  const started: Sender = new Sender(client, show);
  let warned: string | undefined;
  let lateTimer: ReturnType<typeof setTimeout> | undefined;
  let isLate = false;

  function show(): void {
    const { status } = started;
    const signal = status && signalOf(status, isLate);
    showRoomSignal(signal);
    // A cut mends itself, and is no reason to interrupt her. A room that takes no more is.
    const warning = signal?.kind === "over" && !signal.isEnough ? signal.sentence : undefined;
    if (warning && warning !== warned) showNotice(warning);
    warned = warning;
  }

  watchPlaying((playing) => {
    isLate = false;
    clearTimeout(lateTimer);
    lateTimer = setTimeout(() => {
      isLate = true;
      show();
    }, LATE_MS);
    started.setPlaying(playing);
  });
  watchOutbox(({ child: id, handIn }) => {
    const child = listChildren().find((other) => other.id === id);
    setPlaying(child && { child, lesson: handIn.lesson });
    if (handIn.play.isOver) started.hurry();
  });
  onReturn(() => started.hurry());
  return started;
}
