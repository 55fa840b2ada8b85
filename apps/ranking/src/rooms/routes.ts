import { readCode } from "@core/room-protocol/code";
import { ROOM_LIMITS } from "@core/room-protocol/limits";
import { type Found, OPENING, type Opened, POSTING, SECRET } from "@core/room-protocol/messages";
import { type Context, Hono } from "hono";
import * as v from "valibot";
import { addressesForOthers } from "../addresses.ts";
import { bearerKey, callerNetwork, limited, type Served, unauthorized } from "../guards.ts";
import { Refusal } from "../refusal.ts";
import { checked } from "../requests.ts";
import type { Settings } from "../settings.ts";
import type { Uploads } from "../uploads.ts";
import { roomIdOf } from "./codes.ts";
import type { Room } from "./room.ts";
import type { Rooms } from "./rooms.ts";

/** The routes of the live rooms, to be put under `/api`. */
export function roomRoutes(rooms: Rooms, uploads: Uploads, settings: Settings): Hono<Served> {
  /** The key is checked first, so that a stranger does not even learn whether the room is there. */
  function teachersRoom(context: Context, id: string): Room {
    if (roomIdOf(teachersKey(context)) === id) return rooms.withId(id);
    throw unauthorized(context, "Only the key that opened a room can read or close it.");
  }

  return new Hono<Served>()
    .post("/rooms", async (context) => {
      const { incoming } = context.env;
      const key = teachersKey(context);
      const { lesson, removed = [] } = checked(OPENING, await uploads.read(context), "body");
      checkLength(lesson, ROOM_LIMITS.lessonLength, "A lesson");
      const { room, isNew } = rooms.open(key, lesson, callerNetwork(incoming, settings));
      room.keepOut(removed);
      const addresses = addressesForOthers(incoming, settings.host);
      return context.json({ room: room.id, code: room.code, addresses } satisfies Opened, isNew ? 201 : 200);
    })
    .get("/room-codes/:code", limited("wrongCodes", settings), (context) => {
      const reading = readCode(context.req.param("code"));
      if (reading.problem) throw new Refusal("bad-request", "That is not a room's code.");
      const { id, lesson, isOpen } = rooms.withCode(reading.code);
      if (!isOpen) throw new Refusal("room-closed", "The teacher has closed this room.");
      return context.json({ room: id, lesson } satisfies Found);
    })
    .post("/rooms/:id/letters", async (context) => {
      const posting = checked(POSTING, await uploads.read(context), "body");
      checkLength(posting.letter?.text ?? "", ROOM_LIMITS.letterLength, "A letter");
      return context.json(rooms.withId(context.req.param("id")).post(posting));
    })
    .get("/rooms/:id/letters", async (context) =>
      context.json(await teachersRoom(context, context.req.param("id")).read(context.req.query("after"))),
    )
    .post("/rooms/:id/close", async (context) => {
      const room = teachersRoom(context, context.req.param("id"));
      room.close();
      return context.json(await room.read());
    });
}

function teachersKey(context: Context): string {
  const key = bearerKey(context);
  if (v.is(SECRET, key)) return key;
  throw unauthorized(context, 'Send the teacher\'s key, 32 hexadecimal digits, as "Authorization: Bearer KEY".');
}

function checkLength(text: string, most: number, what: string): void {
  if (text.length > most) throw new Refusal("too-large", `${what} can have up to ${most} characters.`);
}
