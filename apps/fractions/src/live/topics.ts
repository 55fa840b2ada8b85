// What a pupil's letters are. A teacher's page leaves alone any topic that it does not know.

/** Her name, sent as soon as she has chosen it. */
export const NAME_TOPIC = "name";

/** Followed by a game's seed. The letter is that game's hand-in code, as far as the game has got. */
export const GAME_TOPIC = "game-";
