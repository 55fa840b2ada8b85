// What can be said of a name without counting its characters, which takes Unicode's tables.

export const MAX_NAME_LENGTH = 12;
/** Above any name that could pass, however its accents are written. Longer text is refused unread. */
export const MAX_CODE_UNITS = 200;

/** Controls and formatting, line breaks, whatever Unicode lets a font leave blank, and three symbols drawn as nothing. */
const INVISIBLE = /[\p{C}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}\u2800\ufffc\u{1d159}]/u;
/** An accent with no letter under it, or a pile of them that would reach into the next row. */
const LOOSE_MARKS = /(^| )\p{M}|\p{M}{4}/u;
/**
 * What an emoji has that does not show by itself: the joiner between the parts of one such as the astronaut, the selector
 * that phones send after a symbol such as ♥ to ask for colour, a key's selector, and the tags that name a flag's region.
 */
const EMOJI_GLUE =
  /([\p{ExtPict}\p{EMod}])\ufe0f?\u200d(?=\p{ExtPict})|(\p{ExtPict}|[\d#*](?=.\u20e3))\ufe0f|(\u{1f3f4})[\u{e0061}-\u{e007a}]{5}\u{e007f}/gu;

export function withoutEmojiGlue(name: string): string {
  return name.replace(EMOJI_GLUE, "$1$2$3");
}

/** Whether all of a name shows, and stays on its own line. */
export function isLegible(name: string): boolean {
  return !INVISIBLE.test(withoutEmojiGlue(name)) && !LOOSE_MARKS.test(name);
}
