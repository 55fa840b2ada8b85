import type { NetworkInterfaceInfo } from "node:os";

/** Where to point a browser. A server that listens everywhere is at each of this machine's addresses, and not at 0.0.0.0. */
export function reachableAt(url: string, interfaces: NodeJS.Dict<NetworkInterfaceInfo[]>): string[] {
  const { hostname, port } = new URL(url);
  if (hostname !== "0.0.0.0" && hostname !== "[::]") return [url];
  return Object.values(interfaces)
    .flatMap((addresses = []) => addresses.filter(({ family }) => family === "IPv4"))
    .sort((a, b) => Number(a.internal) - Number(b.internal))
    .map(({ address }) => `http://${address}${port && `:${port}`}/`);
}
