export const LANGUAGES = ["pt", "en"] as const;
export type Language = (typeof LANGUAGES)[number];

/** The first of the system's languages that the games speak, or English. */
export function systemLanguage(): Language {
  const spoken = navigator.languages.flatMap((tag) => LANGUAGES.filter((language) => tag.split("-")[0] === language));
  return spoken[0] ?? "en";
}
