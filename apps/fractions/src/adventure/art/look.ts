import type { Box } from "@core/fractions";
import type { Context } from "@core/shell/brush";
import type { Song } from "@core/shell/music";

/** A strip of distant scenery that repeats sideways. It is painted once, with the horizon at y = 0. */
export interface Band {
  readonly width: number;
  /** Its top, negative above the horizon, and its height. Keep it as low as its picture: empty pixels cost time too. */
  readonly y: number;
  readonly height: number;
  /** The share of the camera's movement that it follows. */
  readonly parallax: number;
  /** Pixels a second that it moves by itself. */
  readonly drift?: number;
  paint(context: Context): void;
}

export type Mood = "worried" | "happy";

/** The character who needs the duck's help. */
export interface Friend {
  readonly name: string;
  /** By level: what she says at its start. */
  readonly greetings: Readonly<Record<string, string>>;
  readonly thanks: string;
  /** Facing left, with her feet at the origin, within 70 pixels to each side and 130 up. */
  paint(context: Context, mood: Mood, seconds: number): void;
}

/** All that makes an island a place of its own. Everything but the friend and the pits is painted once and kept. */
export interface Look {
  readonly friend: Friend;
  readonly song: Song;
  /** Fills the whole view, under the bands. Each level has an hour or a weather of its own. */
  paintSky(context: Context, width: number, height: number, horizon: number, level: string): void;
  /** From far to near. */
  readonly bands: readonly Band[];
  /** A ground may be huge, so details need only be painted within `area`. It must be opaque from 24 pixels in. */
  paintGround(context: Context, ground: Box, area: Box): void;
  /** It may spread 20 pixels to each side, 90 above and 60 below. */
  paintPlatform(context: Context, platform: Box, kind: "fixed" | "crumbling" | "moving"): void;
  /**
   * Scenery that stands at the origin, behind the duck. It may spread 110 pixels to each side and 260 up, or only 24
   * each way where there is no `room`. `luck` is from 0 to 1.
   */
  paintProp(context: Context, luck: number, room: boolean): void;
  /** What a pit ends in, such as water or mist: its colour near the surface, deep down, and at its edge. */
  readonly pit: { readonly surface: string; readonly deep: string; readonly foam: string };
}
