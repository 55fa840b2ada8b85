import { expect, test } from "vitest";
import { readAddress } from "./address.ts";

test("the site is on loopback, port 5080, unless asked otherwise", () => {
  expect(readAddress({ PORT: "", HOST: "" })).toEqual({ port: 5080, host: "127.0.0.1" });
  expect(readAddress({ PORT: "8080 ", HOST: "localhost" })).toEqual({ port: 8080, host: "localhost" });
});

test.each(["http", "-1", "65536", "80.5"])("PORT=%s is refused", (PORT) => {
  expect(() => readAddress({ PORT })).toThrow(`PORT must be a whole number from 0 to 65535, not "${PORT}".`);
});
