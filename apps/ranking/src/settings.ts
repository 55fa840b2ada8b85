import { fileURLToPath } from "node:url";
import { hiddenGamesOf } from "@core/tooling/games";
import proxyAddr from "proxy-addr";

export const DEFAULT_PORT = 5080;
/** Only this machine, until someone asks for more. */
export const DEFAULT_HOST = "127.0.0.1";
/** Where a checkout has always kept its database. */
export const CHECKOUT_DATA_DIR: string = fileURLToPath(new URL("../data", import.meta.url));
const SHORTEST_ADMIN_KEY = 16;

/** The flag that stands in for each of these variables, and wins over it. */
const FLAG_OF = { PORT: "port", HOST: "host", GAMES: "games", DATA_DIR: "data" } as const;

export type Flags = Partial<Record<(typeof FLAG_OF)[keyof typeof FLAG_OF], string>>;

export interface Settings {
  /** 0 takes any free one. */
  readonly port: number;
  readonly host: string;
  readonly dataDir: string;
  /** The games of the site that are not to be served. */
  readonly hiddenGames: readonly string[];
  readonly adminKey: string | undefined;
  readonly allowedOrigins: string[];
  readonly isTrustedProxy: (address: string, hop: number) => boolean;
}

/** Throws an error that names the flag or variable at fault. A blank variable counts as unset. */
export function readSettings(
  environment: Record<string, string | undefined>,
  flags: Flags = {},
  defaultDataDir: string = CHECKOUT_DATA_DIR,
): Settings {
  const text = (name: string): string | undefined => environment[name]?.trim() || undefined;
  const list = (name: string): string[] => text(name)?.match(/[^\s,;]+/g) ?? [];
  const given = (variable: keyof typeof FLAG_OF): [value: string | undefined, name: string] => {
    const [value, flag] = [flags[FLAG_OF[variable]]?.trim(), `--${FLAG_OF[variable]}`];
    if (value === undefined) return [text(variable), variable];
    // A flag whose value was left out takes the next flag for it.
    if (value === "" || value.startsWith("--")) throw new Error(`${flag} must be followed by a value.`);
    return [value, flag];
  };
  return {
    port: readPort(...given("PORT")),
    host: given("HOST")[0] ?? DEFAULT_HOST,
    dataDir: given("DATA_DIR")[0] ?? defaultDataDir,
    hiddenGames: hiddenGamesOf(...given("GAMES")),
    adminKey: readAdminKey(text("ADMIN_KEY")),
    allowedOrigins: list("ALLOWED_ORIGINS").map(readOrigin),
    isTrustedProxy: readProxies(list("TRUSTED_PROXIES")),
  };
}

function readPort(port: string | undefined, name: string): number {
  if (port === undefined) return DEFAULT_PORT;
  if (/^\d+$/.test(port) && Number(port) <= 65_535) return Number(port);
  throw new Error(`${name} must be a whole number from 0 to 65535, not "${port}".`);
}

function readAdminKey(key: string | undefined): string | undefined {
  // Anything else would not arrive in a header as it was typed.
  if (key === undefined || (key.length >= SHORTEST_ADMIN_KEY && /^[ -~]+$/.test(key))) return key;
  throw new Error(`ADMIN_KEY must have at least ${SHORTEST_ADMIN_KEY} characters, all of them ASCII.`);
}

/** People paste the address of their site, so a path or a closing slash is dropped. */
function readOrigin(address: string): string {
  if (/^https?:\/\/[^*]+$/i.test(address) && URL.canParse(address)) return new URL(address).origin;
  throw new Error(`ALLOWED_ORIGINS must list addresses such as https://games.example.org, not "${address}".`);
}

function readProxies(proxies: string[]): Settings["isTrustedProxy"] {
  try {
    return proxyAddr.compile(proxies);
  } catch (cause) {
    const expected = 'IP addresses, ranges such as 10.0.0.0/8, or "loopback"';
    throw new Error(`TRUSTED_PROXIES must list ${expected}, not "${proxies.join(", ")}".`, { cause });
  }
}
