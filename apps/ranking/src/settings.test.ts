import { expect, test } from "vitest";
import { readSettings } from "./settings.ts";

test("with nothing set, the server is on loopback, trusts nobody and has no admin", () => {
  const settings = readSettings({ PORT: "", HOST: " ", ADMIN_KEY: "" });
  expect(settings).toMatchObject({ port: 5080, host: "127.0.0.1", adminKey: undefined, allowedOrigins: [] });
  expect(settings.isTrustedProxy("127.0.0.1", 0)).toBe(false);
});

test("settings are read as people type them", () => {
  const settings = readSettings({
    PORT: "8080 ",
    HOST: "localhost",
    ALLOWED_ORIGINS: "HTTPS://Escola.example/jogos/snake/, http://localhost:3000/;https://b.example:443",
    TRUSTED_PROXIES: "loopback 10.0.0.0/8",
  });
  expect(settings).toMatchObject({ port: 8080, host: "localhost" });
  expect(settings.allowedOrigins).toEqual(["https://escola.example", "http://localhost:3000", "https://b.example"]);
  expect(["::1", "10.2.3.4", "11.2.3.4"].map(settings.isTrustedProxy)).toEqual([true, true, false]);
});

test.each([
  ...["http", "-1", "65536", "80.5"].map((port) => ["PORT", port]),
  ["GAMES", "fractions,chess"],
  ["ADMIN_KEY", "short"],
  ["ADMIN_KEY", "ç".repeat(20)],
  ...["*", "escola.example", "localhost:3000", "https://*.example"].map((origin) => ["ALLOWED_ORIGINS", origin]),
  ["TRUSTED_PROXIES", "nginx"],
])("%s=%s is refused by name", (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(new RegExp(`^${name} must `));
});

test("a flag wins over its variable, and the other variables still count", () => {
  const environment = { PORT: "1", HOST: "::1", GAMES: "pet", DATA_DIR: "there" };
  expect(readSettings(environment, { port: "2", games: "Snake fractions" }, "usual")).toMatchObject({
    port: 2,
    host: "::1",
    hiddenGames: ["pet"],
    dataDir: "there",
  });
  expect(readSettings(environment, { host: "localhost", data: "here" })).toMatchObject({
    host: "localhost",
    dataDir: "here",
  });
});

test("a checkout keeps its database where the first release did", () => {
  expect(readSettings({}).dataDir).toMatch(/apps[\\/]ranking[\\/]data$/);
});

test.each([
  ["port", "http"],
  ["games", "pingo"],
  ["games", ""],
  ["data", "--port"],
])("--%s %j is refused by name", (flag, value) => {
  expect(() => readSettings({}, { [flag]: value })).toThrow(new RegExp(`^--${flag} must `));
});
