export { achievementWords } from "@core/pet/household/en";
export { wordsAbout } from "@core/pet/text/en";

/** What a strip says where the game's own words have nothing. Of a list, each grave gets one line. */
// biome-ignore lint/nursery/useExplicitReturnType: these words are the type that the other language must match
export const captionsAbout = (name: string) => ({
  arrivals: [
    `${name} arrived in a cardboard box, with no manual and no warranty.`,
    `${name} arrived in a box marked “this way up”. It was not.`,
    `${name} was left on the doorstep with a note. The note said “sorry”.`,
  ],
  heirs: [
    `${name} came in the same box as his father. Nobody had even aired it.`,
    `${name} had his father's ears, his father's eyes and his father's tab.`,
    `${name} swore that he would be nothing like his father. Then he pooed in the same corner.`,
  ],
  habit: (action: string, times: number): string => `${action}: ${times} times.`,
  /** By the action's menu. */
  habits: {
    food: "The coroner found traces of rabbit.",
    fun: "He was going to stop after the next one.",
    social: "His friends may now safely answer the phone.",
    hygiene: "It never once lasted.",
    duties: "Nobody thanked him, and nobody will.",
    health: "The chemist sent the biggest wreath.",
    leisure: "Only ever socially.",
    other: "It was the nearest thing that he had to a career.",
  },
  high: "The happiest day of his life. Nobody told him that this was the peak.",
  /** By the attribute that he lacked most. */
  lows: {
    nutrition: "Towards the end he was eyeing the skirting board.",
    mood: "Towards the end he was not speaking to you.",
    social: "Towards the end his best friend was the lamp.",
    hygiene: "Towards the end even the flies were complaining.",
    health: "Towards the end he was held together by spite.",
    other: "Towards the end he had let himself go.",
  },
  forgotten: "Nobody remembers quite what happened here.",
  lapsed: "Pretended to be out",
  title: `Here lies ${name}`,
  file: (day: number): string => `pingo-obituary-day-${day}.png`,
  heir: `Adopt ${name}`,
  inherits: `${name} keeps`,
  greeting: (vice: string): string => `${name} has moved in, with his father's ears and his father's vice: ${vice}.`,
  removing: `${name} and his strip leave the album for good. The endings and achievements that he earned stay.`,
});

export const labels = {
  day: (day: number): string => `Day ${day}`,
  days: (days: number): string => (days === 1 ? "1\u00a0day" : `${days}\u00a0days`),
  mod: (title: string): string => `Mod: ${title}`,
  strip: "His life, as a comic strip",
  masthead: "In loving-ish memory",
  credit: "Pingo · no rabbit learned anything",
  theEnd: "The end",
  newEnding: "New ending!",
  next: "In the next issue…",
  missing: (count: number): string => (count === 1 ? "1 ending left to find" : `${count} endings left to find`),
  allFound: "You have found every ending.",
  unseen: (count: number): string => (count === 0 ? "The undertaker has retired." : `Dilemmas still unseen: ${count}.`),
  nothing: "Nothing",
  leftNothing: "the box",
  vice: "And the vice:",
  savePicture: "Save strip",
  noPicture: "The strip couldn't be drawn. Check your connection, and reload the page.",
  record: "Record",
  stranger: "Another",
  full: (most: number): string => `The album is full, at ${most} graves. Remove one to make room for him.`,
  graves: "Graves",
  endings: "Endings",
  achievements: "Achievements",
  reserved: "Reserved for",
  noGraves: "Nobody yet. The undertaker says there's no hurry, and keeps looking at his watch.",
  found: (found: number, total: number): string => `${found} of ${total} found`,
  earned: (earned: number, total: number): string => `${earned} of ${total} earned`,
  cardsSeen: (seen: number, total: number): string => `${seen} of ${total} dilemmas seen`,
  unknown: "Not found yet",
  achievement: "Achievement!",
  remove: "Remove",
  removeTitle: "Remove this grave?",
};
