import { once } from "node:events";
import { connect, type Socket } from "node:net";

/** One connection to a server of ours, for requests that `fetch` would not leave half sent. */
export class Line {
  readonly #socket: Socket;
  /** All that the server has sent. */
  heard = "";
  /** Resolves to that, once the connection has closed. */
  readonly closed: Promise<string>;

  private constructor(socket: Socket) {
    this.#socket = socket;
    socket.on("data", (bytes) => {
      this.heard += bytes;
    });
    this.closed = new Promise((resolve) => socket.on("error", () => undefined).on("close", () => resolve(this.heard)));
  }

  static async to(url: string): Promise<Line> {
    const { hostname, port } = new URL(url);
    const line = new Line(connect(Number(port), hostname));
    await once(line.#socket, "connect");
    return line;
  }

  get isOpen(): boolean {
    return !this.#socket.destroyed;
  }

  send(text: string): Promise<unknown> {
    return new Promise((resolve) => this.#socket.write(text, resolve));
  }

  /** Sends the headers of a score of `length` bytes, and the first part of it. */
  beginScore(length: number, part: string, from = "192.0.2.1"): Promise<unknown> {
    const headers = ["Host: localhost", `X-Forwarded-For: ${from}`, `Content-Length: ${length}`];
    return this.send(["POST /api/scores HTTP/1.1", ...headers, "", part].join("\r\n"));
  }

  close(): void {
    this.#socket.destroy();
  }
}
