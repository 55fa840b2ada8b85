import { once } from "node:events";
import { Agent, type IncomingMessage, request } from "node:http";
import { text } from "node:stream/consumers";

/** Requests come from this many forwarded addresses, so that the server's limits stay on and are not reached. */
const ADDRESSES = 250;

export function nthAddress(index: number): string {
  return `192.0.2.${index % ADDRESSES}`;
}

export interface Answer {
  readonly status: number | undefined;
  readonly text: string;
  /** Until the whole reply had come. */
  readonly ms: number;
}

/** Requests to one server over kept connections. `fetch` would take more of the shared processors than the server. */
export class Load {
  readonly #url: string;
  readonly #agent = new Agent({ keepAlive: true });
  #sent = 0;

  constructor(url: string) {
    this.#url = url;
  }

  /** Resolves to the milliseconds that it took. Rejects on any other status. */
  async time(path: string, status: number, body?: string): Promise<number> {
    const answer = await this.ask(nthAddress(this.#sent++), path, body);
    if (answer.status !== status) throw new Error(`${path} answered ${answer.status}: ${answer.text}`);
    return answer.ms;
  }

  async ask(from: string, path: string, body?: string): Promise<Answer> {
    const start = performance.now();
    const headers = { "X-Forwarded-For": from };
    const sending = request(`${this.#url}api/${path}`, { method: body ? "POST" : "GET", agent: this.#agent, headers });
    const [response] = (await once(sending.end(body), "response")) as [IncomingMessage];
    return { status: response.statusCode, text: await text(response), ms: performance.now() - start };
  }

  close(): void {
    this.#agent.destroy();
  }
}

/** Does `work` for every job, `atOnce` at a time. */
export async function inParallel<Job, Result>(
  jobs: readonly Job[],
  atOnce: number,
  work: (job: Job) => Promise<Result>,
): Promise<Result[]> {
  const waiting = jobs.values();
  const results: Result[] = [];
  const lane = async (): Promise<void> => {
    for (const job of waiting) results.push(await work(job));
  };
  await Promise.all(Array.from({ length: atOnce }, lane));
  return results;
}
