import { CODE_LENGTH } from "@core/room-protocol/code";
import { html } from "@core/shell/dom";
import { qrCode } from "../../classroom/qr-code.ts";
import { wayIn } from "../server.ts";

/** How a class gets in: an address and a code to type, or a QR code. `server` is as for `wayIn`. */
export function roomDoor(code: string, server: string | undefined): HTMLElement {
  const { address, link } = wayIn(code, server);
  const halves = [code.slice(0, CODE_LENGTH / 2), code.slice(CODE_LENGTH / 2)].map((half) => html("span", "", half));
  const words = html(
    "div",
    "",
    html("p", "", "Entre em ", html("b", "room-address", address)),
    html("p", "", "e escreva o código ", html("b", "room-code", ...halves)),
  );
  return html("div", "room-door", words, qrCode(link, "Código QR da sala"));
}
