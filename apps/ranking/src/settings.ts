import { fileURLToPath } from "node:url";
import proxyAddr from "proxy-addr";

const DEFAULT_PORT = 5080;
/** Only this machine, until someone asks for more. */
const DEFAULT_HOST = "127.0.0.1";
const DEFAULT_DATA_DIR = fileURLToPath(new URL("../data", import.meta.url));
const SHORTEST_ADMIN_KEY = 16;
const GAMES = ["fractions", "snake", "pet"];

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

/** Throws an error that names the variable at fault. A blank one counts as unset. */
export function readSettings(environment: Record<string, string | undefined>): Settings {
  const text = (name: string): string | undefined => environment[name]?.trim() || undefined;
  const list = (name: string): string[] => text(name)?.match(/[^\s,;]+/g) ?? [];
  return {
    port: readPort(text("PORT") ?? String(DEFAULT_PORT)),
    host: text("HOST") ?? DEFAULT_HOST,
    dataDir: text("DATA_DIR") ?? DEFAULT_DATA_DIR,
    hiddenGames: readHiddenGames(list("GAMES").map((game) => game.toLowerCase())),
    adminKey: readAdminKey(text("ADMIN_KEY")),
    allowedOrigins: list("ALLOWED_ORIGINS").map(readOrigin),
    isTrustedProxy: readProxies(list("TRUSTED_PROXIES")),
  };
}

function readPort(port: string): number {
  if (/^\d+$/.test(port) && Number(port) <= 65_535) return Number(port);
  throw new Error(`PORT must be a whole number from 0 to 65535, not "${port}".`);
}

function readHiddenGames(wanted: string[]): string[] {
  const unknown = wanted.find((game) => !GAMES.includes(game));
  if (unknown) throw new Error(`GAMES must list some of ${GAMES.join(", ")}, not "${unknown}".`);
  return wanted.length === 0 ? [] : GAMES.filter((game) => !wanted.includes(game));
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
