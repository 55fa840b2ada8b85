import type { AchievementWords } from "./achievement-ids.ts";

// biome-ignore format: a table reads best with one row to a line
export const achievementWords: AchievementWords = {
  "third-way": { title: "There's always a way", goal: "Get out of a dilemma by its third choice.", line: "There were two doors. He took the window." },
  "soup-again": { title: "Soup again?", goal: "Serve one rabbit 60 soups.", line: "His blood test came back with croutons." },
  fertiliser: { title: "Organic farmer", goal: "Reach 300 messes in one life.", line: "The living room now qualifies for a subsidy." },
  "street-food": { title: "All you can eat", goal: "Try 8 foods from the shop in one life.", line: "He calls it cuisine. His bowels call the police." },
  "hat-rack": { title: "Head for fashion", goal: "Collect 4 hats.", line: "Four hats, and not one with ear holes." },
  showroom: { title: "Soap-opera set", goal: "Have 4 pieces of furniture in the room at once.", line: "All it needs is a staircase to push someone down." },
  "in-debt": { title: "Valued customer", goal: "Make a choice that leaves him in debt.", line: "At last, someone rings him every day." },
  "nest-egg": { title: "Nest egg", goal: "Save up R$ 300.", line: "The only egg that a rabbit ever really laid." },
  "golden-paw": { title: "Golden paw", goal: "Score 90 in a minigame.", line: "And all without thumbs." },
  "wooden-spoon": { title: "It's the taking part", goal: "Score 10 or less on his first go at a minigame.", line: "His mother thought it was lovely." },
  pentathlon: { title: "Backyard pentathlon", goal: "Play all 5 minigames with one rabbit.", line: "The Olympic committee has asked him to stop calling." },
  decisive: { title: "Inbox zero", goal: "Answer 20 dilemmas in a row, with none left to lapse.", line: "Mostly wrong, but always on time." },
  "knows-everyone": { title: "Knows every lamp post", goal: "Answer 8 different neighbours in one life.", line: "It takes him three hours to buy bread." },
  rematch: { title: "The rematch", goal: "In the park, both lose to the tortoise and beat her, in one life.", line: "One all. Aesop has asked for a replay." },
  jinxed: { title: "Rabbit's feet don't work", goal: "Meet 12 different mishaps on outings, in one life.", line: "And he has two of them." },
  "never-again": { title: "Never again", goal: "Wake up with a hangover as a grown rabbit.", line: "Offer valid until Friday." },
  teetotal: { title: "Just a lemonade", goal: "Grow old without ordering a single drink.", line: "He remembers everything, poor thing." },
  "whole-life": { title: "Against all odds", goal: "Get a rabbit to day 30.", line: "The undertaker is down fifty reais." },
  "same-mistake": { title: "Seen this one", goal: "Reach the same ending with 2 rabbits.", line: "The priest only had to change the name." },
  dynasty: { title: "Dynasty", goal: "Give an ending to 3 generations: father, son and grandson.", line: "Three generations, and still nobody has found the manual." },
  careers: { title: "Careers fair", goal: "Bury rabbits from 4 walks of life.", line: "Not one came with a pension." },
  "loyalty-card": { title: "Loyalty card", goal: "Give 5 rabbits an ending.", line: "The undertaker says that your sixth coffin is on the house." },
  "heard-it-all": { title: "Nosier than the hen", goal: "See 60 different dilemmas.", line: "She now comes to you for the news." },
  "every-ending": { title: "Completed death", goal: "Find every ending.", line: "There are no ways left to go. He'll think of one." },
};
