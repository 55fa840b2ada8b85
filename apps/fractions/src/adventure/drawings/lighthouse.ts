import { ISLANDS, type IslandId } from "@core/fractions/adventure";
import { dot, line, put, repeat, scatter, shape, slice } from "./markup.ts";

/** Each island's sixth has a place and a colour of its own in the lens. */
const GLASS = ["#ffd84a", "#7fe08a", "#ff9557", "#c9e4ff", "#4fd0e0", "#d596ff"];
export const GIVERS: readonly IslandId[] = ISLANDS.slice(0, GLASS.length);
export const LENS_BOX = "-50 -50 100 100";

/** One island's sixth, where it lies in a lens of radius 50. */
export function sixth(island: IslandId): string {
  const index = GIVERS.indexOf(island);
  const gleam = put(0, 0, line("M8-33Q16-31 22-26", "#ffffffcc", 3.5), 1, index * 60);
  return shape(slice(index, GIVERS.length, 42), GLASS[index] ?? "", "#16264a") + gleam;
}

export const LONE_SIXTH_BOX = "-30 -8 60 60";

/** A sixth away from the lens, with its point up. */
export function loneSixth(island: IslandId): string {
  return put(0, 0, sixth(island), 1, 150 - 60 * GIVERS.indexOf(island));
}

export function lens(sixths: readonly IslandId[]): string {
  const empty = repeat(GIVERS.length, (i) => shape(slice(i, GIVERS.length, 42), "#2a3d6e", "#7f93c4"));
  return dot(0, 0, 48, "#e0a62e", "#6b4410") + empty + sixths.map(sixth).join("");
}

const EDGE = "#55679a";
const TOWER =
  shape("M-20 0V-84H20V0Z", "#f6f3fb", EDGE) +
  shape("M9-2V-82H18V-2Z", "#dcdcf0") +
  shape("M-27-82Q-9-98 0-126 9-98 27-82Z", "#f5837c", "#8a3a44") +
  shape("M-6-48v-10a6 6 0 0 1 12 0v10Z", "#8ea6d6", EDGE) +
  shape("M0-126V-146l17 6-17 6", "#ffd84a", EDGE);

/** How far the middle of the lens is above the castle's foot. */
export const LENS_HEIGHT = 196;

/** The castle, with its foot at the origin. */
export function castle(sixths: readonly IslandId[]): string {
  return (
    shape("M-36-40-25-160H25L36-40Z", "#fff", EDGE) +
    shape("M-27-138H27L29-116H-29ZM-31-94H31L33-72H-33Z", "#f0605d") +
    shape("M-32-166V-226H32V-166Z", "#2a3d6e", EDGE) +
    shape("M-40-156V-167H40V-156Z", "#8ea6d6", EDGE) +
    shape("M-42-224Q-12-236 0-260 12-236 42-224Z", "#f5837c", "#8a3a44") +
    put(0, -LENS_HEIGHT, lens(sixths), 0.58) +
    shape("M-80 0V-62h16v10h12v-10h16v10h12v-10h18v10h12v-10h18v10h12v-10h16v10h12v-10h16V0Z", "#e8e7f6", EDGE) +
    line("M-56-34h12M-44-18h12M36-36h12M42-16h12", "#c6cbe6") +
    shape("M-18 0V-24a18 18 0 0 1 36 0V0ZM0-42V0", "#d9a273", "#5f3a1e") +
    scatter(TOWER, [-92, 2], [92, 2])
  );
}
