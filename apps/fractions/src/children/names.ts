export const MAX_NAME_LENGTH = 60;

/** A name as it is stored and shown: on one line, with single spaces and nothing invisible. Empty if nothing is left. */
export function tidyName(typed: string): string {
  return typed
    .replace(/\s+/g, " ")
    .replace(/[\p{Cc}\p{Cf}\p{Cs}]/gu, "")
    .normalize()
    .replace(/ +/g, " ")
    .trim();
}

/** What two spellings of one name share: "JOÃO  Luís" and "joao luis" have the same key. */
export function nameKey(name: string): string {
  return tidyName(name).normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}
