import { pen } from "@core/shell/brush";

/** The scene is drawn in cells, so this is a sixteenth of one. */
export const LINE = 0.0625;
export const { shape, stroke } = pen(LINE);

export const COLOURS = {
  ink: "#0a0e1c",
  white: "#f6f9ff",
  green: "#62e66f",
  red: "#ff4d5e",
  gold: "#ffd23f",
  orange: "#ff9a3c",
  cyan: "#4fe3ff",
  blue: "#5b9dff",
  violet: "#b98cff",
  pink: "#ff6fcf",
  steel: "#cdd7ea",
  slate: "#59657f",
} as const;

export interface Skin {
  readonly body: string;
  readonly light: string;
  readonly mark: string;
  /** Of its outline, if that is not ink. */
  readonly edge?: string;
  /** An opponent has diamonds and a frown, so that colour is not all that tells the two apart. */
  readonly fierce: boolean;
}

export const SKINS: Record<"player" | "opponent", Skin> = {
  player: { body: "#46cf5c", light: "#86f58a", mark: "#1f9447", fierce: false },
  opponent: { body: "#f5822a", light: "#ffb765", mark: "#8f2f16", fierce: true },
};

/** A `#rrggbb` colour with only a share of its light. */
export function dimmed(colour: string, share: number): string {
  return `rgb(${[1, 3, 5].map((at) => Math.round(share * Number.parseInt(colour.slice(at, at + 2), 16)))})`;
}
