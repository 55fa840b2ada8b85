// Back needs an entry of its own to undo, or a swipe from the edge of a phone would leave the page in the middle of a game.

export function claimBack(): void {
  if (!history.state?.minigame) history.pushState({ minigame: true }, "");
}

export function releaseBack(): void {
  if (history.state?.minigame) history.back();
}
