import type { Song } from "@core/shell/music";

/** A country waltz in thirds, as two violas would play it. */
export const SONG: Song = {
  stepSeconds: 0.16,
  voices: [
    {
      wave: "triangle",
      volume: 0.9,
      notes: `B4 . D5 . G5 - | F#5 . G5 . D5 - | E5 . G5 . C5 E5 | D5 - - - . . |
              C5 . A4 . F#5 - | E5 . D5 . C5 . | B4 D5 G5 D5 B4 G4 | A4 - - - . . |
              B4 . D5 . G5 - | A5 . B5 . G5 - | E5 G5 C6 . B5 A5 | G5 - D5 - . . |
              E5 . C5 E5 A5 - | G5 . D5 . B4 - | C5 D5 E5 . F#5 . | G5 - - - . .`,
    },
    {
      wave: "sine",
      volume: 0.5,
      notes: `G4 . B4 . B4 - | D5 . B4 . B4 - | C5 . E5 . G4 C5 | B4 - - - . . |
              A4 . F#4 . D5 - | C5 . B4 . A4 . | G4 . . . . . | F#4 - - - . . |
              G4 . B4 . B4 - | F#5 . G5 . D5 - | C5 E5 E5 . G5 F#5 | B4 - B4 - . . |
              C5 . A4 C5 E5 - | B4 . B4 . G4 - | A4 B4 C5 . A4 . | B4 - - - . .`,
    },
    {
      wave: "sine",
      volume: 1,
      notes: `G2 - D3 . D3 . | G2 - B2 . D3 . | C3 - G3 . G3 . | G2 - D3 . B2 . |
              D3 - A3 . A3 . | A2 - F#3 . D3 . | G2 - D3 . D3 . | D3 - C3 . A2 . |
              G2 - D3 . D3 . | G2 - B2 . D3 . | C3 - G3 . G3 . | G2 - D3 . B2 . |
              C3 - E3 . E3 . | D3 - G3 . G3 . | D3 - A2 . D3 . | G2 - D3 . G2 .`,
    },
    { wave: "drum", volume: 0.55, notes: "C3 . A4 . A4 . | C3 . A4 . A4 A4" },
  ],
};
