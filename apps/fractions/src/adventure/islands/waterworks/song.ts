import type { Song } from "@core/shell/music";

/** A busy choro, in which the tune runs like water over the clank of a pump. */
export const SONG: Song = {
  stepSeconds: 0.14,
  voices: [
    {
      wave: "triangle",
      volume: 0.9,
      notes: `F5 A5 G5 F5 C5 - . C5 | D5 F5 E5 D5 A4 - . . | Bb4 D5 G5 Bb5 A5 G5 F5 D5 | E5 - G5 - C5 - . . |
              F5 A5 G5 F5 C6 - . A5 | Bb5 A5 G5 F#5 G5 - . D5 | C5 E5 G5 Bb5 A5 - G5 E5 | F5 - - . . . . . |
              . A5 . A5 G5 F5 E5 D5 | C#5 - E5 - A4 - . . | . G5 . G5 F5 E5 D5 C#5 | D5 - F5 - A5 - . . |
              . Bb5 . Bb5 A5 G5 F5 G5 | A5 - F5 - C5 - . . | D5 G5 F5 D5 E5 G5 C6 E5 | F5 - - . . C5 D5 E5`,
    },
    {
      wave: "sine",
      volume: 1,
      notes: `F3 - . A3 C3 - . . | D3 - . F3 A2 - . . | G3 - . Bb3 D3 - . . | C3 - . E3 G3 - . . |
              F3 - . A3 C3 - . . | G3 - . D3 Bb2 - . . | C3 - . G3 C3 - . . | F3 - C3 - F3 - . . |
              D3 - . F3 A3 - . . | A2 - . C#3 E3 - . . | A2 - . E3 G3 - . . | D3 - . A3 D3 - . . |
              G3 - . D3 Bb2 - . . | F3 - . C3 A2 - . . | G3 - . . C3 - . . | F3 - C3 - F3 - . .`,
    },
    { wave: "drum", volume: 0.45, notes: "F2 . . C6 A4 . C6 ." },
  ],
};
