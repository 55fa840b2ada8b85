import { describeFormats } from "@core/shell/store-contract";
import { createGame } from "@core/snake";
import { samplesOf } from "@core/tooling/contract/samples";
import { UPLOADS } from "./ranking/outbox.ts";
import { RECORDS, SETTINGS } from "./saves.ts";

describeFormats("snake", [
  { format: SETTINGS, use: ({ difficulty }) => createGame({ mode: "classic", difficulty }) },
  { format: RECORDS },
  { format: UPLOADS, samples: samplesOf("ranking", "uploads") },
]);
