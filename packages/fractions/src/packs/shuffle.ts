import { Dice, parse, SEED, seedRandom, shuffled } from "@core/kit";
import { dependsOnTheRest, namesOthers, withoutLabels } from "./played.ts";
import { answerOf, keyFor, optionsOf, parseRows, type Row, tidied, withOptions } from "./row.ts";

/**
 * The rows with their options in a new order, and their keys spread evenly over the places. "Todas as anteriores" keeps
 * its place. A row stays as it is if it has no sure key, or an option that names others by their letters.
 */
export function withOptionsShuffled(rows: readonly Row[], seed = 0): Row[] {
  const typed = parseRows(rows);
  const dice = new Dice(seedRandom(parse(SEED, seed, "seed"), 0));
  /** For each number of places, those that have yet to get a key in this round. */
  const rounds = new Map<number, number[]>();
  return typed.map((row) => {
    const [options, answer] = [withoutLabels(optionsOf(row)), answerOf(tidied(row))];
    if (answer === undefined || !options[answer] || options.some(namesOthers)) return row;
    const places = [...options.keys()].filter((index) => options[index] && !dependsOnTheRest(options[index]));
    const others = places.filter((index) => index !== answer);
    const order = shuffled(others, dice);
    if (places.includes(answer)) {
      const left = rounds.get(places.length) ?? [];
      const [place = 0, ...rest] = left.length > 0 ? left : shuffled([...places.keys()], dice);
      rounds.set(places.length, rest);
      order.splice(place, 0, answer);
    }
    const sources = options.map((_, index) => order[places.indexOf(index)] ?? index);
    const moved = sources.map((source) => options[source] ?? "");
    return withOptions({ ...row, key: keyFor(sources.indexOf(answer)) }, moved);
  });
}
