export const JOINED_ROOMS_KEY = "fliperama.fractions.joined-rooms";

/** Whether this device has ever joined a live room, and so may have answers to send. It reads nothing of the room. */
export function hasJoinedRoom(): boolean {
  try {
    return JOINED_ROOMS_KEY in localStorage;
  } catch {
    return false;
  }
}
