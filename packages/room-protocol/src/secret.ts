/** A teacher's key or a pupil's token, of 128 bits. Unlike the rest of `crypto`, this call is allowed over plain HTTP. */
export function newSecret(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(16).padStart(8, "0")).join("");
}
