// How many connections the server keeps, for how long, and how it lets them go.

import { once } from "node:events";
import { createServer, type Server, type ServerResponse } from "node:http";
import type { AddressInfo, Socket } from "node:net";
import { getRequestListener } from "@hono/node-server";
import type { Hono } from "hono";
import { urlOf } from "./addresses.ts";
import { FairShare } from "./fair-share.ts";
import { networkOf } from "./guards.ts";

export const CONNECTION_LIMITS = {
  /** Two thousand pupils in live rooms keep one each. */
  connections: 4000,
  /** From connecting, or from a later request's first byte, to the end of the headers. */
  headersMs: 20_000,
  /** Between requests. A live room's pupil never waits as long, so each keeps one connection. */
  keepAliveMs: 15_000,
  /** With no byte either way, in the middle of a request. A live room holds a teacher's for 5 s. */
  silenceMs: 30_000,
  /** For a whole request to arrive: the largest, at under a kilobyte a second. */
  requestMs: 300_000,
};

interface Connection {
  readonly socket: Socket;
  /** When it was opened, or a request on it last began or was answered. */
  activeAt: number;
  /** There are several if requests were sent without waiting for replies. */
  readonly unanswered: Set<ServerResponse>;
}

/** An HTTP server that no caller can fill up, and that can stop without cutting a request short. */
export class Connections {
  readonly #server: Server;
  readonly #open = new Map<Socket, Connection>();
  readonly #places: FairShare<Connection>;
  #closed?: Promise<unknown>;

  constructor(app: Pick<Hono, "fetch">, limits: typeof CONNECTION_LIMITS) {
    this.#places = new FairShare(limits.connections, expendability);
    this.#server = createServer({
      headersTimeout: limits.headersMs,
      keepAliveTimeout: limits.keepAliveMs,
      requestTimeout: limits.requestMs,
      connectionsCheckingInterval: Math.ceil(limits.headersMs / 20),
    })
      .setTimeout(limits.silenceMs)
      .on("connection", (socket: Socket) => this.#admit(socket))
      .on("request", ({ socket }, response) => this.#follow(socket, response))
      .on("request", getRequestListener(app.fetch));
  }

  /** Resolves to the server's address, with a closing slash. Rejects if the port cannot be had. */
  async listen(port: number, host: string): Promise<string> {
    await once(this.#server.listen(port, host), "listening");
    return urlOf(host, (this.#server.address() as AddressInfo).port);
  }

  /** Takes no more connections, and closes each as soon as it has been answered. Waits for that, for up to `ms`. */
  async drain(ms: number): Promise<void> {
    this.#closed ??= once(this.#server.close(), "close");
    for (const { socket, unanswered } of this.#open.values()) {
      if (socket.bytesRead === 0) socket.destroy();
      for (const response of unanswered) response.shouldKeepAlive = false;
    }
    await Promise.race([this.#closed, once(AbortSignal.timeout(ms), "abort")]);
  }

  /** Cuts whatever is still open after `ms`. */
  async close(ms: number): Promise<void> {
    await this.drain(ms);
    this.#server.closeAllConnections();
    await this.#closed;
  }

  #admit(socket: Socket): void {
    const address = networkOf(socket.remoteAddress);
    const connection = { socket, activeAt: performance.now(), unanswered: new Set<ServerResponse>() };
    this.#open.set(socket, connection);
    socket.once("close", () => {
      this.#open.delete(socket);
      this.#places.release(address, connection);
    });
    for (const evicted of this.#places.take(address, connection, 1)) evicted.socket.destroy();
  }

  #follow(socket: Socket, response: ServerResponse): void {
    const connection = this.#open.get(socket);
    if (!connection) return;
    if (this.#closed) response.shouldKeepAlive = false;
    connection.activeAt = performance.now();
    connection.unanswered.add(response);
    response.once("close", () => {
      connection.activeAt = performance.now();
      connection.unanswered.delete(response);
      // Its headers may have promised to keep the connection, before the server was told to stop.
      if (this.#closed && connection.unanswered.size === 0) socket.destroySoon();
    });
  }
}

/** The one that has been quiet longest goes first, and one for which the server is working goes last. */
function expendability({ activeAt, unanswered }: Connection): number {
  for (const { req, headersSent } of unanswered) if (req.complete && !headersSent) return Number.NEGATIVE_INFINITY;
  return -activeAt;
}
