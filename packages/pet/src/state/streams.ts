/** Each has a stream of random numbers to itself, so that none can disturb another. */
export const PURPOSES = { life: 1, weather: 2, idle: 3, story: 4, quips: 5 } as const;
