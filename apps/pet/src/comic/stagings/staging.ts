import type { Panel } from "../panel.ts";

/**
 * How an incident is drawn. It must work at any age, and keep its joke within 240 of the middle.
 * The place, the hour and the weather are those of the outing, unless the joke needs its own.
 */
export type Staging = Required<Pick<Panel, "pose">> &
  Partial<Pick<Panel, "behind" | "before" | "place" | "hour" | "weather">>;

export type Stagings = Readonly<Record<string, Staging>>;
