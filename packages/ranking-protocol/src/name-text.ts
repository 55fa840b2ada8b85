// What can be said of a name without counting its characters, which takes Unicode's tables.

export const MAX_NAME_LENGTH = 12;
/** Above any name that could pass, however its accents are written. Longer text is refused unread. */
export const MAX_CODE_UNITS = 200;

/** Controls and formatting, line breaks, whatever Unicode lets a font leave blank, and three symbols drawn as nothing. */
const INVISIBLE = /[\p{C}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}\u2800\ufffc\u{1d159}]/u;
/** An accent with no letter under it, or a pile of them that would reach into the next row. */
const LOOSE_MARKS = /(^| )\p{M}|\p{M}{4}/u;
/** Phones send this selector after a symbol such as ♥ to ask for it in colour. */
export const IN_COLOUR = /(\p{Extended_Pictographic})\ufe0f/gu;

/** Whether all of a name shows, and stays on its own line. */
export function isLegible(name: string): boolean {
  return !INVISIBLE.test(name.replace(IN_COLOUR, "$1")) && !LOOSE_MARKS.test(name);
}
