import type { Song } from "@core/shell/music";

/** A slow waltz, like a boat at anchor. */
export const SONG: Song = {
  stepSeconds: 0.3,
  voices: [
    {
      wave: "sine",
      volume: 0.8,
      notes: `D5 - - B4 - D5 | E5 - - - - . | C5 - - A4 - C5 | D5 - - - - . |
              B4 - D5 G5 - F#5 | E5 - - C5 - E5 | D5 - B4 A4 - B4 | G4 - - - . . |
              E5 - - G5 - E5 | D5 - - B4 - . | C5 - E5 A5 - G5 | F#5 - - D5 - . |
              G5 - - D5 - B4 | C5 - E5 G5 - E5 | D5 - C5 A4 - F#4 | G4 - - - . .`,
    },
    {
      wave: "triangle",
      volume: 0.55,
      notes: `G3 . D4 . B3 . | C3 . G3 . E4 . | A3 . E4 . C4 . | D3 . A3 . F#4 . |
              G3 . D4 . B3 . | C3 . G3 . E4 . | D3 . A3 . C4 . | G3 . D4 . B3 .`,
    },
  ],
};
