import type { Song } from "@core/shell/music";

/** A march that starts in the minor, and ends on the beach's tune in the major. */
export const SONG: Song = {
  stepSeconds: 0.165,
  voices: [
    {
      wave: "sawtooth",
      volume: 0.32,
      notes: `C5 - . C5 G5 - . . | F5 Eb5 D5 - C5 - G4 . | Ab4 - . C5 Eb5 - . F5 | G5 - - - . . G4 . |
              C5 - . C5 Ab5 - . . | G5 F5 Eb5 - F5 - Bb4 . | Eb5 - F5 - G5 - Ab5 . | B5 - G5 - D5 - . . |
              E5 - . G5 - . E5 . | D5 - C5 - . . . . | F5 - . A5 - . F5 . | E5 - D5 - . . G5 . |
              E5 - . G5 - . C6 . | A5 - G5 - F5 - A5 . | G5 - C6 - D6 - B5 . | C6 - - - . . . .`,
    },
    {
      wave: "triangle",
      volume: 1,
      notes: `C3 . G3 . C3 . G3 . | Bb2 . F3 . Bb2 . F3 . | Ab2 . Eb3 . Ab2 . Eb3 . | G2 . D3 . G2 . D3 . |
              F2 . C3 . F2 . C3 . | Bb2 . F3 . Bb2 . F3 . | Ab2 . Eb3 . F2 . C3 . | G2 . D3 . G2 A2 B2 . |
              C3 . G3 . C3 . G3 . | C3 . G3 . E3 . G3 . | F3 . C3 . F3 . C3 . | G3 . D3 . G3 . D3 . |
              C3 . G3 . E3 . G3 . | F3 . C3 . F3 . D3 . | G3 . E3 . G3 . G2 . | C3 . G2 . C3 . . .`,
    },
    { wave: "drum", volume: 0.6, notes: "G2 . D4 D4 G2 . D4 . | G2 . D4 D4 G2 D4 D4 D4" },
  ],
};
