/** The page of Ilha das Frações has `<meta name="rooms" content="">`. While it is empty, there are no live rooms. */
export const ROOMS_META = "rooms";

/** What pupils type after the server's address, with or without `/CODE`. It leads to the game's `#sala` or `#sala=CODE`. */
export const JOIN_PATH = "sala";

/** Fills that tag in with the address of a server's `api/` folder, absolute or relative to the page. */
export function withRooms(page: string, api: string): string {
  const tag = (content: string): string => `<meta name="${ROOMS_META}" content="${content}">`;
  return page.replace(tag(""), () => tag(api));
}

/** Shows the home page's way into a room, which is hidden on a site that has none. */
export function withWayIn(home: string): string {
  return home.replace(`#${JOIN_PATH}" hidden`, `#${JOIN_PATH}"`);
}
