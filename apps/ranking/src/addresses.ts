import type { IncomingMessage } from "node:http";
import { type NetworkInterfaceInfo, networkInterfaces } from "node:os";

const THIS_MACHINE = /^(localhost|(::ffff:)?127(\.\d+){3}|\[?::1\]?)(:\d+)?$/;

/** With a closing slash. */
export function urlOf(host: string, port: number | undefined): string {
  return `http://${host.includes(":") ? `[${host}]` : host}:${port}/`;
}

/** Where to point a browser. A server that listens everywhere is at each of this machine's addresses, and not at 0.0.0.0. */
export function reachableAt(url: string, interfaces: NodeJS.Dict<NetworkInterfaceInfo[]>): string[] {
  const { hostname, port } = new URL(url);
  if (hostname !== "0.0.0.0" && hostname !== "[::]") return [url];
  return Object.values(interfaces)
    .flatMap((addresses = []) => addresses.filter(({ family }) => family === "IPv4"))
    .sort((a, b) => Number(a.internal) - Number(b.internal))
    .map(({ address }) => `http://${address}${port && `:${port}`}/`);
}

/**
 * For a caller who opened the server as `localhost`, which is no use to a class: where other machines reach it.
 * Anyone else knows an address already, and is told nothing about this machine's networks.
 */
export function addressesForOthers({ socket, headers }: IncomingMessage, host: string): string[] | undefined {
  const isLocal = [socket.remoteAddress, headers.host].every((name) => THIS_MACHINE.test(name ?? ""));
  if (!isLocal || "x-forwarded-for" in headers) return undefined;
  return reachableAt(urlOf(host, socket.localPort), networkInterfaces()).filter(isForOthers);
}

/** Whether a URL means this machine on other machines too. */
export function isForOthers(url: string): boolean {
  return !THIS_MACHINE.test(new URL(url).host);
}
