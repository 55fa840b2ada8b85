// The first screens need none of the engine's words, so these come with the rest of the game.
export { narrate, recall, wordsAbout } from "@core/pet/text/pt";
