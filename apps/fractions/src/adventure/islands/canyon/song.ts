import type { Song } from "@core/shell/music";

/** A xote in the sertão's own scale, with its flat seventh: a fife over a zabumba and a triangle. */
export const SONG: Song = {
  stepSeconds: 0.15,
  voices: [
    {
      wave: "triangle",
      volume: 1,
      notes: `D5 . F#5 A5 C6 - B5 A5 | B5 - G5 . A5 - - . | D5 . F#5 A5 C6 - B5 A5 | G#5 - E5 . D5 - - . |
              G5 G5 . B5 D6 - B5 G5 | F#5 F#5 . A5 C6 - A5 F#5 | E5 . G5 E5 C5 - E5 . | D5 - - . . . A4 C5 |
              D5 - - F#5 E5 D5 C5 . | A4 - - . C5 . D5 . | E5 - - G5 F#5 E5 D5 . | A5 - - - . . A5 B5 |
              C6 . A5 . B5 . G5 . | A5 . F#5 . G5 . E5 . | F#5 A5 F#5 D5 C5 - E5 . | D5 - - . . . . .`,
    },
    {
      wave: "sine",
      volume: 1,
      notes: `D3 - . . A3 . A3 . | G3 - . . D3 . D3 . | D3 - . . A3 . A3 . | E3 - . . D3 . D3 . |
              G3 - . . D3 . G3 . | D3 - . . A3 . F#3 . | C3 - . . G3 . C3 . | D3 - . . A3 . D3 . |
              D3 - . . A3 . A3 . | A2 - . . E3 . A3 . | C3 - . . G3 . G3 . | D3 - . . F#3 . A3 . |
              C3 - . . G3 . G3 . | D3 - . . C3 . C3 . | D3 - . . C3 . A2 . | D3 - . . A2 . D3 .`,
    },
    {
      wave: "square",
      volume: 0.18,
      notes: `. . F#4 . . . A4 . | . . G4 . . . F#4 . | . . F#4 . . . A4 . | . . G#4 . . . F#4 . |
              . . G4 . . . B4 . | . . F#4 . . . A4 . | . . E4 . . . G4 . | . . F#4 . . . A4 .`,
    },
    { wave: "drum", volume: 0.7, notes: "C3 . A5 A5 C3 . C3 A5 | C3 . A5 A5 C3 A5 C3 ." },
  ],
};
