import type { Song } from "@core/shell/music";

/** A waltz in F, whose phrases climb a step at a time and then float down. */
export const SONG: Song = {
  stepSeconds: 0.18,
  voices: [
    {
      wave: "sine",
      volume: 1,
      notes: `F4 A4 C5 - F5 - | E5 - - - C5 . | G4 Bb4 D5 - G5 - | F5 - - - D5 . |
              A4 C5 E5 - A5 - | Bb5 - A5 - F5 - | G5 - E5 - D5 E5 | C5 - - - . . |
              D5 F5 Bb5 - D6 - | C6 - - - A5 . | Bb5 - G5 - D5 - | A5 - - - F5 . |
              D5 E5 F5 G5 A5 Bb5 | C6 - A5 - F5 - | G5 - Bb4 - E5 - | F5 - - - . .`,
    },
    {
      wave: "triangle",
      volume: 0.8,
      notes: `F3 - A3 . C4 . | C3 - G3 . C4 . | G3 - Bb3 . D4 . | D3 - A3 . D4 . |
              A3 - C4 . E4 . | Bb2 - F3 . D4 . | C3 - G3 . Bb3 . | C3 - E3 . G3 . |
              Bb2 - F3 . D4 . | F3 - A3 . C4 . | G3 - Bb3 . D4 . | D3 - A3 . D4 . |
              Bb2 - F3 . D4 . | F3 - A3 . C4 . | C3 - G3 . Bb3 . | F3 - C3 . F3 .`,
    },
    { wave: "drum", volume: 0.45, notes: "C3 . C5 . C5 . | C3 . C5 . C5 C5" },
  ],
};
