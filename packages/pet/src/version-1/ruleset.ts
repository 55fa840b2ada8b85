import { finishActivity, nextOfActivity } from "../rules/activity.ts";
import { recover } from "../rules/condition.ts";
import { dropDropping, reactToDirt } from "../rules/dirt.ts";
import { dieOfDrift, nextCrossing } from "../rules/drift.ts";
import { passOut, startHangover } from "../rules/drink.ts";
import { nextRelease, releaseGauges } from "../rules/flipping.ts";
import { checkLifespan, grow, nextLifespanCheck } from "../rules/life.ts";
import { keepHistory, nextSample } from "../rules/memory.ts";
import type { Ruleset } from "../rules/ruleset.ts";
import { invite, updateExpulsion } from "../rules/school.ts";
import { goToBed, stopForBedtime, wake } from "../rules/sleep.ts";
import { sweepUp } from "../rules/sweep.ts";
import { nextTimer } from "../rules/timer.ts";
import { actOnUrges } from "../rules/urge.ts";
import { turnWeather } from "../rules/weather.ts";
import { HOUR, nextDayBoundary } from "../state/clock.ts";
import { TABLES_1 } from "./tables.ts";

export const RULES_1: Ruleset = {
  tables: TABLES_1,
  defaults: { seed: 0, name: "Pingo", secondOfDay: 10 * HOUR },
  rules: [
    releaseGauges,
    dieOfDrift,
    grow,
    turnWeather,
    sweepUp,
    finishActivity,
    wake,
    stopForBedtime,
    passOut,
    goToBed,
    recover,
    startHangover,
    dropDropping,
    actOnUrges,
    reactToDirt,
    invite,
    updateExpulsion,
    checkLifespan,
    keepHistory,
  ],
  moments: [nextCrossing, nextRelease, nextDayBoundary, nextOfActivity, nextTimer, nextLifespanCheck, nextSample],
};
