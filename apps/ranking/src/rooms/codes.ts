// A room's id and code both follow from its teacher's key, so that only she can open the same room after a restart.
import { createHash } from "node:crypto";
import { CODE_ALPHABET, CODE_LENGTH } from "@core/room-protocol/code";

/** What a class would snigger at on the projector, even with no vowels. */
const RUDE = /FDP|[PT]NC|VTC|KCT|PRR|KKK|XXX|WTF|FCK/;

export function roomIdOf(key: string): string {
  return createHash("sha256").update(`room ${key}`).digest("hex").slice(0, 32);
}

/** The first of the room's own series of codes that is free. */
export function codeFor(room: string, isTaken: (code: string) => boolean): string {
  for (let attempt = 0; ; attempt++) {
    const digest = createHash("sha256").update(`code ${room} ${attempt}`).digest();
    const characterAt = (place: number): string =>
      CODE_ALPHABET.charAt(digest.readUInt32BE(4 * place) % CODE_ALPHABET.length);
    const code = Array.from({ length: CODE_LENGTH }, (_, place) => characterAt(place)).join("");
    if (!RUDE.test(code) && !isTaken(code)) return code;
  }
}
