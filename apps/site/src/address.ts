const DEFAULT_PORT = 5080;
/** Only this machine, until someone asks for more. */
const DEFAULT_HOST = "127.0.0.1";

/** Where to listen, from `PORT` and `HOST`. Port 0 takes any free one. */
export function readAddress(environment: Record<string, string | undefined>): { port: number; host: string } {
  const port = environment.PORT?.trim() || String(DEFAULT_PORT);
  if (!/^\d+$/.test(port) || Number(port) > 65_535) {
    throw new Error(`PORT must be a whole number from 0 to 65535, not "${port}".`);
  }
  return { port: Number(port), host: environment.HOST?.trim() || DEFAULT_HOST };
}
