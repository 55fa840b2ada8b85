import type { Arena } from "../model/options.ts";
import type { Drawing } from "./build.ts";

/** The arenas of version 1 of the rules. A snake starts on the third row, so that is kept clear. */
export const DRAWINGS_1: Readonly<Record<Arena, Drawing>> = {
  // Nothing to hide behind.
  meadow: {
    quarter: [
      "..............",
      "..............",
      "..............",
      "..............",
      "..............",
      "..............",
      "..............",
      "..............",
      "..............",
    ],
  },
  // Pillars to cut someone off against, round an open nave.
  temple: {
    quarter: [
      "..............",
      "..............",
      "..............",
      "..............",
      "....##...##...",
      "....##...##...",
      "..............",
      "..............",
      ".......#......",
    ],
  },
  // Long rails on both sides of a middle lane, and blades that meet at its centre.
  sawmill: {
    quarter: [
      "..............",
      "..............",
      "..............",
      "..............",
      "..............",
      "..#.........#.",
      "..............",
      "..............",
      "..............",
    ],
    // biome-ignore format: a rail reads best on one line
    rails: [[[3, 5], [11, 5]], [[5, 8], [12, 8]]],
  },
  // Beams along and across, in turn. The rim is the slow, safe way round.
  crossfire: {
    quarter: [
      "..............",
      "..............",
      "..............",
      ".............v",
      "........v.....",
      "...>..#.......",
      ".............#",
      "..............",
      "..>....##.....",
    ],
  },
  // Whoever crosses the middle cannot turn, and everyone can see where they will come off.
  rink: {
    quarter: [
      "..............",
      "..............",
      "..............",
      "..............",
      ".........~~~~~",
      "...#...~~~~~~~",
      "......~~~~~~~~",
      "......~~~~~~~~",
      "..~~..~~~~~~~~",
    ],
  },
  // A wall with one gap parts the ends, and rings join the far corners.
  wormholes: {
    quarter: [
      ".............#",
      ".............#",
      ".............#",
      ".............#",
      ".............#",
      ".....O.......#",
      ".............#",
      "..............",
      "..###...##....",
    ],
  },
  // Three halls, whose doors open and shut in turn.
  gates: {
    quarter: [
      ".........#....",
      "..............",
      "..............",
      ".........#....",
      ".........a....",
      ".........a....",
      ".........#..bb",
      ".........b....",
      "...aaa...b....",
    ],
  },
  // A blade circles each island, with a slide between them.
  carousel: {
    quarter: [
      "..............",
      "..............",
      "..............",
      "..............",
      "......####....",
      "......####....",
      "..............",
      "..............",
      "....~~~~~~~...",
    ],
    // biome-ignore format: a rail reads best on one line
    rails: [[[5, 3], [10, 3], [10, 6], [5, 6], [5, 3]]],
  },
  // A keep with blinking doors. Rings lead from one end of the board to the other.
  fortress: {
    quarter: [
      "..............",
      "..............",
      "..............",
      "..............",
      ".......#####aa",
      ".......#......",
      ".......#......",
      ".......b......",
      "...O...b......",
    ],
  },
  // A little of everything.
  gauntlet: {
    quarter: [
      "..............",
      "..............",
      "..............",
      "..............",
      "..........aa.v",
      "..>....#......",
      "..........~~..",
      "..........~~..",
      "..O..bb...~~..",
    ],
    // biome-ignore format: a rail reads best on one line
    rails: [[[8, 4], [8, 7]]],
  },
};
