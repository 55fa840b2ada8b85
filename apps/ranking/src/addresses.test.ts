import { expect, test } from "vitest";
import { addressesForOthers, reachableAt } from "./addresses.ts";

const INTERFACES = {
  lo: [{ family: "IPv4", address: "127.0.0.1", internal: true }],
  wifi: [
    { family: "IPv6", address: "2001:db8::7", internal: false },
    { family: "IPv4", address: "192.0.2.7", internal: false },
  ],
};

test("a server that listens everywhere gives a class the machine's own address first", () => {
  expect(reachableAt("http://0.0.0.0:5080/", INTERFACES)).toEqual(["http://192.0.2.7:5080/", "http://127.0.0.1:5080/"]);
  expect(reachableAt("http://127.0.0.1:5080/", INTERFACES)).toEqual(["http://127.0.0.1:5080/"]);
});

test.each([
  ["127.0.0.1", "localhost:5080", ["http://192.0.2.7:5080/"]],
  ["::1", "[::1]:5080", ["http://192.0.2.7:5080/"]],
  ["::ffff:127.0.0.1", "127.0.0.1:5080", ["http://192.0.2.7:5080/"]],
  ["127.0.0.1", "games.example.org", undefined],
  ["192.0.2.9", "localhost:5080", undefined],
])("a caller from %s who asked for %s is told of the addresses %j", (remoteAddress, host, addresses) => {
  const request = { socket: { remoteAddress, localPort: 5080 }, headers: { host } };
  expect(addressesForOthers(request, "192.0.2.7")).toEqual(addresses);
});
