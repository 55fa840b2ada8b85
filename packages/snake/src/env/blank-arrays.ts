const BLOCK_BYTES = 64 * 1024;

/** A source of new arrays of zeros. They are cut from larger blocks, because a buffer for each would cost several steps. */
export function blankArrays(length: number): () => Uint8Array {
  const blockBytes = length * Math.ceil(BLOCK_BYTES / length);
  let block = new ArrayBuffer(0);
  let used = blockBytes;
  return () => {
    if (used === blockBytes) {
      block = new ArrayBuffer(blockBytes);
      used = 0;
    }
    used += length;
    return new Uint8Array(block, used - length, length);
  };
}
