/** Nothing that passes for something else on a projector (0 O Q, 1 I L, 2 Z, 5 S, 6 G, 8 B, U V), and no vowel to spell with. */
export const CODE_ALPHABET = "CDFHJKMNPRTVWXY34679";
export const CODE_LENGTH = 6;

export type CodeReading =
  | { readonly code: string; readonly problem?: undefined }
  | { readonly problem: "too-short" | "too-long" }
  | { readonly problem: "foreign"; readonly character: string };

/** A code as a child types it: in either case, with spaces, hyphens or a phone's closing full stop. */
export function readCode(typed: string): CodeReading {
  const characters = [
    ...typed
      .normalize("NFKC")
      .replace(/[\s\p{Pd}\p{Cf}.]/gu, "")
      .toUpperCase(),
  ];
  const character = characters.find((each) => !CODE_ALPHABET.includes(each));
  if (character !== undefined) return { problem: "foreign", character };
  if (characters.length === CODE_LENGTH) return { code: characters.join("") };
  return { problem: characters.length < CODE_LENGTH ? "too-short" : "too-long" };
}
