/** Something that is never split between pages. */
export interface Block {
  readonly height: number;
  /** For a heading: how many blocks it heads. It stays with them all if they fit on one page, or else with the first. */
  readonly heads?: number;
}

/** Fills pages in order. A block taller than a page gets one to itself. */
export function paginate<Item extends Block>(blocks: readonly Item[], pageHeight: number): Item[][] {
  const heightFrom = (index: number, following: number): number =>
    blocks.slice(index, index + following + 1).reduce((sum, { height }) => sum + height, 0);
  const pages: Item[][] = [];
  let room = 0;
  for (const [index, block] of blocks.entries()) {
    const whole = heightFrom(index, block.heads ?? 0);
    const needed = whole > pageHeight && block.heads ? heightFrom(index, 1) : whole;
    if (pages.length === 0 || (needed > room && !blocks[index - 1]?.heads)) {
      pages.push([]);
      room = pageHeight;
    }
    pages.at(-1)?.push(block);
    room -= block.height;
  }
  return pages;
}
