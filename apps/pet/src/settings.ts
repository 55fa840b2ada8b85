import { LANGUAGES } from "@core/shell/language";
import type { Format } from "@core/shell/store";
import * as v from "valibot";

const SCHEMA = v.object({
  noticeSeen: v.boolean(),
  sound: v.boolean(),
  language: v.picklist(["system", ...LANGUAGES]),
  realWeather: v.boolean(),
});
export type Settings = v.InferOutput<typeof SCHEMA>;

export const SETTINGS: Format<Settings> = {
  key: "fliperama.pet.settings",
  upgrades: [],
  schema: SCHEMA,
  initial: { noticeSeen: false, sound: true, language: "system", realWeather: false },
};
