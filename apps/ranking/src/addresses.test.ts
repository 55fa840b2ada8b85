import { expect, test } from "vitest";
import { reachableAt } from "./addresses.ts";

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
