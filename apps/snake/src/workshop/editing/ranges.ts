// Where the editor's fields stop. The engine does not export these, so a test holds each to what the engine does.

/** From here on, the Journey gets no faster at the normal difficulty, at which courses are played. */
export const FASTEST_LEVEL = 26;
export const LAST_JOURNEY_STAGE = 1_000_000_000;
export const LAST_SEED = 0xffff_ffff;
