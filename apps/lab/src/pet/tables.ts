import { type Action, ATTRIBUTES, type Effect, parseTables, type Tables } from "@core/pet";
import type { Command } from "commander";
import { type Reporting, report, reportingCommand } from "../report.ts";
import { describeStory } from "./story-tables.ts";
import { clauses, consequencesOf, duration, listed, pairs, section, signed } from "./table-cells.ts";
import { readModding, tablesWith } from "./tables-file.ts";

const GAUGES = [...ATTRIBUTES, "lifespan"] as const;
const MINUTES_A_DAY = 1440;

export function tablesCommand(): Command {
  return reportingCommand("tables", "check Pingo's tables and print them as Markdown; with --json, as a file to edit")
    .argument("[file]", "a mod or whole tables, as JSON; the built-in tables by default")
    .action(async (file: string | undefined, flags: Reporting) => {
      const tables = parseTables(tablesWith(await readModding(file)));
      report(flags, tables, describeTables(tables));
    });
}

function describeTables(tables: Tables): string[] {
  const { attributes, actions, conditions, ages, weather, outings } = tables;
  const bands = ATTRIBUTES.flatMap((name) =>
    Object.entries(attributes[name].bands).map(([id, band]) => [`${name}.${id}`, band] as const),
  );
  const effects: (readonly [string, Effect])[] = [
    ...bands,
    ...Object.entries(conditions),
    ...Object.entries(ages).map(([age, effect]) => [`age.${age}`, effect] as const),
    ...Object.entries(weather).map(([kind, effect]) => [`weather.${kind}`, effect] as const),
  ];
  return [
    "# Pingo's tables",
    "",
    "Generated from the data by `npm run -s lab -- tables`, for the newest rules. `lifespan` is in hours.",
    ...section(
      "Attributes",
      ["Attribute", "Range", "Start", "Awake", "On waking", "Bands, from"],
      ATTRIBUTES.map((name) => {
        const { min, max, start, perDay, night, bands } = attributes[name];
        const pace =
          perDay === 0 ? "" : `${signed(Math.sign(perDay))} every ${duration((60 * MINUTES_A_DAY) / Math.abs(perDay))}`;
        const starts = Object.entries(bands).map(([id, { from }]) => `${id} ${from}`);
        return [`\`${name}\``, `${min} to ${max}`, String(start), pace, signed(night), starts.join(", ")];
      }),
    ),
    ...section(
      "Actions",
      ["Menu", "Action", "Lasts", ...GAUGES, "Also"],
      Object.entries(actions).map(([id, action]) => [
        action.menu,
        `\`${id}\``,
        action.kind === "sweep" ? "until clean" : duration(action.seconds),
        ...GAUGES.map((gauge) => signed(action.changes[gauge])),
        extrasOf(action),
      ]),
    ),
    ...section(
      "Effects",
      ["While", "In 24 waking hours", "Also"],
      effects
        .map(([fact, effect]) => [`\`${fact}\``, listed(effect.perDay), consequencesOf(effect)])
        .filter(([, drift, also]) => drift || also),
    ),
    ...section(
      "Outings",
      ["Outing", "Setting off", "Good incidents", "Bad incidents"],
      Object.entries(outings).flatMap(([id, { windows }]) =>
        Object.values(windows).map(({ from, until, incidents }) => [
          `\`${id}\``,
          `${from} to ${until}`,
          ...["good", "bad"].map((luck) =>
            String(Object.values(incidents).filter((incident) => incident.luck === luck).length),
          ),
        ]),
      ),
    ),
    ...(tables.story ? describeStory(tables.story) : []),
  ];
}

function extrasOf(action: Action): string {
  const { away, needs, oncePerDay, droppings, upsets, leaves, cures, eases, sets } = action;
  const { price, pays, minigame, leans } = action;
  return clauses([
    price && `costs R$ ${price}`,
    pays && `pays R$ ${pays}`,
    minigame && `minigame: ${minigame}`,
    leans && `leans to ${pairs(leans, (destiny, points) => `${destiny} ${points}`)}`,
    away && "away",
    needs && `needs ${needs.anyOf.join(" or ")}`,
    oncePerDay && "once a day",
    droppings && `droppings: ${droppings}`,
    upsets && `diarrhoea: ${upsets}%`,
    leaves && `leaves ${pairs(leaves, (kind, count) => `${count} ${kind}`)}`,
    cures && `cures ${cures.join(", ")}`,
    eases && pairs(eases, (ailment, minutes) => `${minutes} min off a ${ailment}`),
    sets && pairs(sets, (name, level) => `sets ${name} to ${level}`),
  ]);
}
