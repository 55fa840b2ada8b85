/** Every version of the rules that this engine can play. */
export type Rules = 1;
