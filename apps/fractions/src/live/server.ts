import { overHttp, RoomClient } from "@core/room-protocol/client";
import { JOIN_PATH, ROOMS_META } from "@core/room-protocol/page";

/** Where the page's own server has its routes, when that server is the one that holds the rooms. */
const OWN_API = "../api/";

function api(): string {
  return document.querySelector<HTMLMetaElement>(`meta[name=${ROOMS_META}]`)?.content ?? "";
}

/** Undefined on a static host and in the one-file game. */
export function roomClient(): RoomClient | undefined {
  return api() ? new RoomClient(overHttp(api())) : undefined;
}

export interface WayIn {
  /** For typing: it leads to the question "Qual é o código?". */
  readonly address: string;
  /** For a QR code: it leads straight into the room. */
  readonly link: string;
}

/** `server` is where other machines reach this page's server, if that is not the page's own address. */
export function wayIn(code: string, server?: string): WayIn {
  const isShort = api() === OWN_API;
  const { href } = isShort
    ? new URL(JOIN_PATH, server ?? new URL("..", location.href))
    : new URL(`./#${JOIN_PATH}`, location.href);
  return { address: href.replace(/^https?:\/\//, ""), link: `${href}${isShort ? "/" : "="}${code}` };
}

/** Calls `listener` whenever the network may have come back. */
export function onReturn(listener: () => void): void {
  addEventListener("online", listener);
  document.addEventListener("visibilitychange", () => document.hidden || listener());
}
