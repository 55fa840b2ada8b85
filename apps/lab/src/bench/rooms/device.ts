import { once } from "node:events";
import { Agent, type IncomingMessage, request } from "node:http";
import { text } from "node:stream/consumers";
import { RoomClient } from "@core/room-protocol/client";

/** One browser's connection to the server, from `address`. `fetch` would take more of the shared processors than the server. */
export class Device {
  readonly client: RoomClient;
  readonly #agent = new Agent({ keepAlive: true });

  constructor(url: string, address: string) {
    this.client = new RoomClient(async ({ path, key, body, patienceMs }) => {
      const sending = request(`${url}api/${path}`, {
        method: body === undefined ? "GET" : "POST",
        agent: this.#agent,
        headers: { "X-Forwarded-For": address, ...(key && { Authorization: `Bearer ${key}` }) },
        timeout: patienceMs,
      });
      sending.on("timeout", () => sending.destroy()).on("error", () => undefined);
      const [response] = (await once(sending.end(body), "response")) as [IncomingMessage];
      return text(response);
    });
  }

  close(): void {
    this.#agent.destroy();
  }
}
