// A link as a text file, for when a chat app would cut it short. The link's own version is the file's.

/** The shortest limit on a message among the common chat apps. */
export const LONGEST_IN_CHAT = 2000;
/** Above the longest link, even if a mail program has wrapped it. */
export const MAX_FILE_BYTES = 200_000;

/** `note` tells whoever opens the file in something else what to do with it. */
export function linkFile(note: string, link: string): string {
  return `${note}\n\n${link}\n`;
}

/**
 * The part of a file's link from its hash on, or "" if it has none. Every link ends with its `rules`, and holds no
 * spaces, so any before that are from wrapping.
 */
export function hashInFile(text: string): string {
  // A line that follows the last digit is no part of the link.
  const unwrapped = text.replace(/(rules=\d+)\s/, "$1.").replace(/\s/g, "");
  return unwrapped.match(/#\w+=[^#]*?&rules=\d+/)?.[0] ?? "";
}
