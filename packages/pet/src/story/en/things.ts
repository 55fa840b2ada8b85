import type { StoryWords } from "../words.ts";

// biome-ignore format: one entry to a line
export const things: StoryWords["things"] = {
  "party-hat": { title: "Party hat", line: "It's always somebody's birthday. His teacher has heard that one." },
  "traffic-cone": { title: "Traffic cone", line: "Cars go around him. So do dates." },
  colander: { title: "Colander", line: "Blocks alien signals, and most invitations." },
  "straw-hat": { title: "Straw hat", line: "Keeps off the sun and the pigeons. Doubles as a packed lunch." },
  "propeller-cap": { title: "Propeller cap", line: "Adds lift. Blows the thoughts clean out." },
  "viking-helmet": { title: "Viking helmet", line: "Good for pillaging. Takes bath time as a declaration of war." },
  "cangaceiro-hat": { title: "Outlaw's hat", line: "Nobody tells a backlands bandit what to do. That includes you." },
  "fruit-hat": { title: "Fruit hat", line: "Headwear and catering in one. Best before last Tuesday." },
  "top-hat": { title: "Top hat", line: "His grandfather worked in one. A gentleman does not sweep." },
  crown: { title: "Crown", line: "Nothing bothers His Majesty. Nobody can stand His Majesty." },
  fern: { title: "Fern", line: "You see a houseplant. He sees a buffet." },
  "clay-filter": { title: "Clay water filter", line: "Water like Grandma's. Last cleaned by Grandma." },
  fan: { title: "Fan", line: "Dries the sweat and does a robot voice. He wakes up with a stiff neck." },
  hammock: { title: "Hammock", line: "Getting in takes a second. Getting out is next year's project." },
  goalpost: { title: "Goal", line: "Indoor football. The whole street comes to see what breaks." },
  bookshelf: { title: "Bookshelf", line: "Seventeen classics and a lot of dust. He has devoured two, covers and all." },
  "paddling-pool": { title: "Paddling pool", line: "All the fun of the sea. Same water since Carnival." },
  "drinks-cart": { title: "Drinks trolley", line: "On wheels it counts as entertaining. The measures are not legal." },
  sofa: { title: "Sofa", line: "There's always a biscuit down the back. Nobody knows whose, or what year." },
  speaker: { title: "Loudspeaker", line: "The whole neighbourhood knows his taste in music. And where he lives." },
  barbecue: { title: "Barbecue", line: "Yes, indoors. Guests bring their own meat, and he eats it." },
  fridge: { title: "Fridge", line: "He raids it at three in the morning. The penguin sees all and says nothing." },
  computer: { title: "Computer", line: "It's for homework, he swears. At three in the morning he is still swearing." },
};
