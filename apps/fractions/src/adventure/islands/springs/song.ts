import type { Song } from "@core/shell/music";

/** A night tune in a minor key, whose leaps are the frog's, over a bass that croaks. */
export const SONG: Song = {
  stepSeconds: 0.19,
  voices: [
    {
      wave: "sine",
      volume: 1,
      notes: `A4 . A5 . G5 E5 | D5 . E5 - . . | A4 . A5 . C6 B5 | G5 . E5 - . . | F4 . F5 . E5 D5 | C5 . A5 - . . | B4 . G#5 . E5 D5 | C5 . A4 - . . |
              C5 . C6 . A5 G5 | E5 . G5 - . . | D5 . D6 . B5 A5 | F5 . A5 - . . | E5 . E6 . C6 A5 | F5 . D5 - . F5 | E5 . B5 . G#5 E5 | A5 - - . . .`,
    },
    {
      wave: "square",
      volume: 0.28,
      notes: `A2 . . E3 . E3 | D3 . . A2 . A2 | A2 . . E3 . E3 | C3 . . G2 . G2 | D3 . . A2 . A2 | F2 . . C3 . C3 | E2 . . B2 . B2 | A2 . . E2 . . |
              C3 . . G2 . G2 | C3 . . G2 . G2 | D3 . . A2 . A2 | D3 . . A2 . A2 | A2 . . E3 . E3 | D3 . . A2 . A2 | E2 . . B2 . B2 | A2 . . E2 . .`,
    },
    { wave: "drum", volume: 0.5, notes: "A2 . . E5 . . | A2 . . E5 . E5" },
  ],
};
