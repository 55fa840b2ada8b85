import type { StoryWords } from "../words.ts";

// biome-ignore format: one entry to a line
export const things: StoryWords["things"] = {
  "straw-hat": { title: "Straw hat", line: "Keeps off the sun, and doubles as a snack." },
  "party-hat": { title: "Party hat", line: "The elastic hurts, in a festive way." },
  "top-hat": { title: "Top hat", line: "His family worked inside one for years." },
  "cangaceiro-hat": { title: "Bandit's hat", line: "Nobody takes his lunch now." },
  "fruit-hat": { title: "Fruit turban", line: "Fashion that counts toward his five a day." },
  "traffic-cone": { title: "Traffic cone", line: "Nobody buys one. You wake up with it." },
  colander: { title: "Colander", line: "Blocks the government, and drains pasta." },
  crown: { title: "Crown", line: "No power, but all of the neck pain." },
  "propeller-cap": { title: "Propeller cap", line: "It doesn't fly. He has checked." },
  "viking-helmet": { title: "Viking helmet", line: "For raiding the fridge." },
  hammock: { title: "Hammock", line: "Easy to get into. Nobody has tried getting out." },
  sofa: { title: "Sofa", line: "It comes with a dent in his shape." },
  bookshelf: { title: "Bookshelf", line: "The middle ones are real books." },
  "clay-filter": { title: "Clay filter", line: "Water that tastes of Grandma's house." },
  fan: { title: "Fan", line: "It shares out the smell fairly." },
  fridge: { title: "Fridge", line: "For opening at night, and thinking." },
  goalpost: { title: "Goal", line: "The wall has asked to be substituted." },
  speaker: { title: "Loudspeaker", line: "The whole street attends, like it or not." },
  computer: { title: "Computer", line: "For homework, he said." },
  "paddling-pool": { title: "Paddling pool", line: "A thousand litres of the good life." },
  fern: { title: "Fern", line: "Décor, while it lasts." },
  "drinks-cart": { title: "Drinks trolley", line: "On wheels, to follow him down." },
  barbecue: { title: "Barbecue", line: "Friends find him by the smoke." },
};
