import type { Song } from "@core/shell/music";

/** A sunny tune over the three-three-two beat of a baião. */
export const SONG: Song = {
  stepSeconds: 0.17,
  voices: [
    {
      wave: "triangle",
      volume: 1,
      notes: `E5 - . G5 - . E5 . | D5 - C5 - . . . . | F5 - . A5 - . F5 . | E5 - D5 - . . . . |
              E5 - . G5 - . C6 . | A5 - G5 - F5 - . . | E5 . G5 . D5 - . E5 | C5 - - . . . . . |
              A4 . C5 F5 - . A5 . | G5 - . E5 - . C5 . | D5 . F5 A5 - . G5 F5 | G5 - - . . G4 A4 B4 |
              C5 . E5 G5 - . Bb5 . | A5 - . F5 - . D5 . | E5 . C5 . D5 - . B4 | C5 - - . . . . .`,
    },
    {
      wave: "sine",
      volume: 1,
      notes: `C3 - . G3 - . C3 . | C3 - . G3 - . E3 . | F3 - . C3 - . F3 . | G3 - . D3 - . G3 . |
              C3 - . G3 - . E3 . | F3 - . C3 - . F3 . | G3 - . D3 - . G3 . | C3 - . G3 - . C3 . |
              F3 - . C3 - . F3 . | C3 - . G3 - . E3 . | D3 - . A3 - . D3 . | G3 - . D3 - . G3 . |
              C3 - . G3 - . E3 . | F3 - . C3 - . F3 . | G3 - . D3 - . G3 . | C3 - . G3 - . C3 .`,
    },
    { wave: "drum", volume: 0.7, notes: "C3 . . C3 . . G4 . | C3 . . C3 . G4 G4 ." },
  ],
};
