/** Lets tests, the tour and the browser's console read a copy of the game as `gameState`. Nothing can write to it. */
export function exposeState(read: () => unknown, name = "gameState"): void {
  Object.defineProperty(window, name, { get: () => structuredClone(read()) });
}
