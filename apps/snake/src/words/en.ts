import type { StorageProblem } from "@core/shell/store";
import type { Cause, Difficulty, ElementId, ItemKind, Mode } from "@core/snake";

/** A name, and a line that explains it. */
type Entry = readonly [name: string, about: string];

const modes: Record<Mode, Entry> = {
  journey: ["Journey", "Eat, open the portal, climb on"],
  classic: ["Classic", "One board, ever faster"],
  levels: ["Levels", "Eight apples, then new walls"],
  versus: ["VS CPU", "First to 15 apples"],
};
const stageNames: Record<Mode, string> = { journey: "Stage", classic: "Speed", levels: "Level", versus: "Duel" };
const difficulties: Record<Difficulty, string> = { easy: "Easy", normal: "Normal", hard: "Hard" };

const items: Record<ItemKind, Entry> = {
  apple: ["Apple", "Points, a segment, and a step toward the goal."],
  golden: ["Golden apple", "50 points, if you get there in time."],
  slow: ["Slow", "Everything slows down for 7 seconds."],
  ghost: ["Ghost", "Pass through anything for 6 seconds."],
  double: ["Double", "Twice the points for 10 seconds."],
  scissors: ["Scissors", "Snips four segments off your tail."],
  shield: ["Shield", "Saves you from one crash."],
};

const elements: Record<ElementId, Entry> = {
  start: ["Start", "Eat the apple, then climb through the portal."],
  blocks: ["Blocks", "Walls stay put. You don't."],
  saws: ["Saws", "They never leave their rails."],
  lasers: ["Lasers", "They fire when the charge arrives."],
  beetles: ["Beetles", "They bite heads, and walk where they look."],
  blinkers: ["Blinkers", "When the square fills, the block is back."],
  lava: ["Lava", "It rises to the dashed line. Climb!"],
  teleports: ["Teleports", "In one ring, out of its twin."],
  spectre: ["Spectre", "It follows you through walls. An apple stuns it."],
  blackout: ["Blackout", "Follow the glow of the apples."],
  ice: ["Ice", "No turning until you slide off it."],
  meteors: ["Meteors", "Keep off the cross when the ring closes."],
  rival: ["Rival", "It steals apples. Make it run into you."],
  turret: ["Turret", "Four beams, each in its turn."],
};

const causes: Record<Cause, string> = {
  wall: "You hit a wall.",
  post: "You hit a portal post.",
  self: "You bit yourself.",
  opponent: "You ran into the CPU.",
  "head-on": "Head to head!",
  saw: "A saw got you.",
  laser: "A laser fried you.",
  turret: "The turret shot you.",
  blinker: "You hit a blinker.",
  lava: "You melted in the lava.",
  meteor: "A meteor landed on you.",
  beetle: "A beetle bit you.",
  spectre: "The spectre caught you.",
  rival: "You ran into the rival.",
  "board-full": "You filled the whole board!",
  apples: "The race to 15 apples is over.",
  "opponent-crashed": "The CPU crashed.",
  "both-crashed": "You both crashed.",
};

const storage: Record<StorageProblem, string> = {
  unavailable: "This browser cannot save your records and options. You can still play.",
  damaged: "A save was damaged. We kept a copy of it and started a new one.",
  newer: "A save is from a newer version of the game, and will be left as it is.",
};

export const en = {
  tag: "en",
  modes,
  stageNames,
  difficulties,
  items,
  elements,
  causes,
  storage,
  endings: { won: "You win!", lost: "Game over", draw: "A draw" },
  difficulty: "Difficulty",
  score: "Score",
  best: "Best",
  toBeat: "To beat",
  apples: "Apples",
  you: "You",
  cpu: "CPU",
  chaos: "CHAOS",
  portalOpen: "The portal is open!",
  startWithKeys: "Press an arrow key to start",
  startWithSwipe: "Swipe to start",
  startWithButtons: "Tap an arrow to start",
  keys: "Arrows or WASD to turn. P to pause.",
  turns: { up: "Up", right: "Right", down: "Down", left: "Left" },
  options: "Options",
  sound: "Sound",
  vibration: "Vibration",
  steering: "Steering",
  language: "Language",
  choices: { on: "On", off: "Off", swipe: "Swipe", buttons: "Buttons", system: "Auto" },
  help: "How to play",
  helpIntro: "Turn with the arrows, WASD, a gamepad or a swipe. A hazard kills your head, but only cuts your tail.",
  helpItems: "Things to eat",
  helpElements: "On the Journey",
  helpMixes: "From stage 15 they come in twos, and in threes in a CHAOS stage.",
  back: "Back",
  pause: "Pause",
  paused: "Paused",
  resume: "Continue",
  menu: "Menu",
  again: "Play again",
  newRecord: "New record!",
  challengeWon: "Challenge beaten!",
  watch: "Watch again",
  shareRun: "Share run",
  shareSeed: "Challenge a friend",
  link: "Link",
  linkCopied: "Link copied.",
  copyLink: "Copy this link.",
  replay: "Final score",
  play: "Play",
  speed: "Speed",
  position: "Position",
  close: "Close",
  playSeed: "Try it",
  brokenLink: "That link is broken or incomplete. Ask for it again.",
  newerLink: "That link is from a newer version of the game.",
};

export type Words = typeof en;
