import { createReplay } from "@core/snake";

/** What a new run is played by, and so whose records and boards are shown. */
export const NEWEST_RULES = createReplay({}, []).options.rules;
