// A download of its own, since it is longer than the rest of the game.
export { quip, storyAbout } from "@core/pet/story/pt";
