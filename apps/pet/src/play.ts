// All that the game needs once he has been adopted. The first load is only the notice, the adoption form and the room
// behind it. This is fetched while the form is being filled in, or at once for a player who has been here before.
export { AlbumHost } from "./album/host.ts";
export { accountCard } from "./cards/account.ts";
export { options } from "./cards/options.ts";
export { story } from "./cards/story.ts";
export { Reader } from "./dilemmas/reader.ts";
export { GameView } from "./game-view.ts";
export { RealWeather } from "./life/real-weather.ts";
