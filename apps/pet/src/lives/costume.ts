import type { Drawing } from "../art/drawing.ts";
import type { Band, Build } from "../rabbit/builds.ts";

/** What sets one kind of teenager or one adult life apart. It is cut for the youngest age that wears it. */
export interface Costume extends Pick<Build, "sleeves" | "shoes" | "parting"> {
  /** Added to the girth of his age. */
  readonly belly?: number;
  /** The cloth, as bands across the body. */
  cloth(band: Band): Drawing;
  /** From the floor: what is sewn on or hung in front of him, and what he has on his back. */
  readonly front: Drawing;
  readonly back?: Drawing;
  /** From the centre of his head. Old age turns any hair grey, and has spectacles and a moustache of its own. */
  headgear(hair: (colour: string) => string): Drawing;
  readonly marks?: Drawing;
  readonly trimmings?: Drawing;
}
