import { WEATHERS, type Weather } from "@core/pet";
import { type Format, type StorageProblem, Store } from "@core/shell/store";
import * as v from "valibot";

export type WeatherProblem = "insecure" | "no-location" | "no-reply";

/** The service is asked at most this often, however many times the page is opened, unless the player retries a failure. */
const ASK_EVERY_MS = 30 * 60_000;
const TIME_OUT_MS = 8000;
const HEAT_CELSIUS = 30;

/** The service's WMO codes, as first, last and meaning. */
const CODES: readonly (readonly [number, number, Weather])[] = [
  [0, 1, "clear"],
  [2, 3, "cloud"],
  [45, 48, "fog"],
  [51, 67, "rain"],
  [71, 77, "snow"],
  [80, 82, "rain"],
  [85, 86, "snow"],
  [95, 99, "storm"],
];

const REPLY = v.object({ current: v.object({ weather_code: v.number(), temperature_2m: v.number() }) });
const REPORT = v.nullable(v.object({ askedAt: v.number(), weather: v.nullable(v.picklist(WEATHERS)) }));
type Report = v.InferOutput<typeof REPORT>;

/** The player's position is never kept. */
export const LAST_REPORT: Format<Report> = {
  key: "fliperama.pet.weather",
  upgrades: [],
  schema: REPORT,
  initial: null,
};

/** The weather where the player is, from Open-Meteo. */
export class RealWeather {
  readonly #store: Store<Report>;
  readonly #complain: (problem: WeatherProblem) => void;
  #asking = false;
  #isWanted = false;

  constructor(complain: (problem: WeatherProblem) => void, cannotSave: (problem: StorageProblem) => void) {
    this.#complain = complain;
    this.#store = new Store(LAST_REPORT, cannotSave);
  }

  /** The latest report, or nothing if it is not wanted or there is no good one. Asks for another when that is due. */
  read(isWanted: boolean): Weather | undefined {
    this.#isWanted = isWanted;
    if (!isWanted) return undefined;
    // Browsers give a position only to a secure page.
    if (!isSecureContext) {
      this.#complain("insecure");
      return undefined;
    }
    if (!this.#asking && isStale(this.#store.value) && isStale(this.#store.reload())) void this.#ask();
    return recentWeather(this.#store.value) ?? undefined;
  }

  /** Forgets a failure, so that the next `read` asks again. */
  retry(): void {
    if (!this.#asking) this.#store.update((last) => (last?.weather ? last : null));
  }

  async #ask(): Promise<void> {
    this.#asking = true;
    const problem = await this.#fetchReport();
    this.#asking = false;
    if (problem && this.#isWanted) this.#complain(problem);
  }

  async #fetchReport(): Promise<WeatherProblem | undefined> {
    const place = await locate();
    // The player may have thought better of it while the browser was asking them.
    if (!place || !this.#isWanted) return "no-location";
    // Noted before the reply, so that closing the page cannot get round the limit.
    this.#store.update((last) => ({ askedAt: Date.now(), weather: recentWeather(last) }));
    const weather = await fetchWeather(place).catch(() => null);
    this.#store.update(() => ({ askedAt: Date.now(), weather }));
    return weather ? undefined : "no-reply";
  }
}

function isStale(report: Report, afterMs: number = ASK_EVERY_MS): boolean {
  return !report || Math.abs(Date.now() - report.askedAt) >= afterMs;
}

/** A report serves while the next is on its way, but yesterday's does not. */
function recentWeather(report: Report): Weather | null {
  return isStale(report, 2 * ASK_EVERY_MS) ? null : (report?.weather ?? null);
}

function locate(): Promise<GeolocationCoordinates | undefined> {
  return new Promise((resolve) => {
    navigator.geolocation.getCurrentPosition(
      ({ coords }) => resolve(coords),
      () => resolve(undefined),
      { timeout: TIME_OUT_MS, maximumAge: ASK_EVERY_MS },
    );
  });
}

async function fetchWeather({ latitude, longitude }: GeolocationCoordinates): Promise<Weather | null> {
  // A tenth of a degree is about 11 km: enough for the weather, and too little to find anyone by.
  const query = `latitude=${latitude.toFixed(1)}&longitude=${longitude.toFixed(1)}&current=temperature_2m,weather_code,is_day`;
  const response = await fetch(`https://api.open-meteo.com/v1/forecast?${query}`, {
    signal: AbortSignal.timeout(TIME_OUT_MS),
    referrerPolicy: "no-referrer",
  });
  if (!response.ok) return null;
  const { current } = v.parse(REPLY, await response.json());
  return weatherOf(current.weather_code, current.temperature_2m);
}

export function weatherOf(code: number, celsius: number): Weather | null {
  const weather = CODES.find(([first, last]) => code >= first && code <= last)?.[2] ?? null;
  return celsius >= HEAT_CELSIUS && (weather === "clear" || weather === "cloud") ? "heat" : weather;
}
