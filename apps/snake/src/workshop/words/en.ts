import type { CourseProblem, Medal } from "@core/snake/course";
import type { Knob } from "../editing/knobs.ts";
import type { Tool } from "../editing/strokes.ts";
import type { Kind } from "../editing/things.ts";

/** A name, and a line that explains it. */
export type Entry = readonly [name: string, about: string];

const tools: Record<Tool, Entry> = {
  blocks: ["Wall", "Drag on the board to build. Start on a wall to take it down."],
  apples: ["Apple", "Tap to place. The portal opens when all are eaten."],
  lasers: ["Laser", "Tap to place one, or drag to aim it. A wall stops its beam."],
  saws: ["Saw", "Drag to lay its rail. Come back round for a circuit."],
  erase: ["Erase", "Drag over whatever should go."],
  select: ["Move", "Tap a thing to tune it. Drag it, the snake or the portal to move it."],
  ice: ["Ice", "Drag to freeze the floor. A snake cannot turn on it."],
  teleports: ["Rings", "Drag from one ring to where its twin goes."],
  blinkers: ["Blinker 1", "Drag to paint blocks that come and go."],
  otherBlinkers: ["Blinker 2", "These come when the others go."],
  turret: ["Turret", "Tap to place it. Its four beams fire in turn."],
  beetles: ["Beetle", "Tap to place one. It wanders, and goes for a head nearby."],
  spectre: ["Spectre", "Tap to place it. It follows the snake through walls."],
  rival: ["Rival", "Tap to place it, or draw it from tail to head. It steals apples."],
  lava: ["Lava", "Tap the row that it rises to."],
  meteors: ["Meteors", "Tap the board to make them fall."],
  blackout: ["Blackout", "Tap the board to put the lights out."],
};

const things: Record<Extract<Kind, "start" | "portal">, Entry> = {
  start: ["Start", "Drag the snake to where it starts."],
  portal: ["Portal", "Drag it along the top. The next stage is entered under it."],
};

const knobs: Record<Knob["name"], string> = {
  off: "Off",
  warn: "Warning",
  on: "On",
  delay: "Delay",
  reach: "Reach",
  pace: "Speed",
  position: "Start",
  height: "Height",
  rowTime: "A row",
  interval: "Every",
  light: "Light",
  randomApples: "Random",
};

const problems: Record<CourseProblem["rule"], string> = {
  entry: "The snake has no way on from its entry.",
  portal: "The portal cannot be reached.",
  unreachable: "An apple cannot be reached.",
  trap: "An apple is in a dead end.",
  buried: "A wall stands on a ring or a creature.",
  "no-room": "Random apples have no floor to fall on.",
};

const medals: Record<Medal, string> = { bronze: "Bronze", silver: "Silver", gold: "Gold" };

/** By the name that each has in the engine. */
const courses: Record<string, Entry> = {
  Orchard: ["Orchard", "Follow the apples."],
  Slalom: ["Slalom", "Left, right, left."],
  Wormholes: ["Wormholes", "A ring keeps your heading."],
  "Ice Rink": ["Ice Rink", "Line up before you step on."],
  Sawmill: ["Sawmill", "Look both ways."],
  "Night Walk": ["Night Walk", "The apples are your lanterns."],
  Hailstorm: ["Hailstorm", "Always know your next corner."],
  "Red Light": ["Red Light", "No way round: circle and wait."],
  Lighthouse: ["Lighthouse", "Keep just behind the beam."],
  "Green Wave": ["Green Wave", "Go as the first gate opens, and never stop."],
  "Haunted House": ["Haunted House", "Only an apple holds it back."],
  "Snail Shell": ["Snail Shell", "The way out is at the very centre."],
  "Apple Thief": ["Apple Thief", "Get there first."],
  Heartbeat: ["Heartbeat", "One door closes, another opens."],
  "Beetle Garden": ["Beetle Garden", "They only bite where they look."],
  Carousel: ["Carousel", "Join in a gap, and ride along."],
  "Black Ice": ["Black Ice", "Read the beams before you slide."],
  "High Tide": ["High Tide", "There is no going back for an apple."],
  Haircut: ["Haircut", "Too long for the closets? Visit the saw."],
  Clockwork: ["Clockwork", "Everything keeps the same beat."],
};

export const en = {
  tag: "en",
  tools,
  things,
  knobs,
  problems,
  medals,
  courses,
  untitled: "Untitled course",
  sentBy: (name: string): string => `A course from ${name}`,
  stageOf: (stage: number, stages: number): string => `Stage ${stage} of ${stages}`,
  stageCount: (stages: number): string => (stages === 1 ? "1 stage" : `${stages} stages`),
  time: "Time",

  editor: "Course editor",
  board: "Board. Arrows move the cursor, and Space uses the tool.",
  cursor: (column: number, row: number): string => `Column ${column}, row ${row}`,
  floor: "Floor",
  toolbox: "Tools",
  undo: "Undo",
  redo: "Redo",
  mirror: "Mirror",
  stopClock: "Stop the clock",
  startClock: "Start the clock",
  turn: "Turn round",
  remove: "Remove",
  try: "Try it",
  share: "Share",
  perSecond: (cells: string): string => `${cells}/s`,
  refusals: { taken: "Something is already there.", full: "A stage has no room for more of that." },
  inStage: (stage: number, problem: string): string => `Stage ${stage}: ${problem}`,
  searching: "Looking for a way through…",
  found: (time: string): string => `The solver got through in ${time}.`,
  foundHereOnly: "The solver got through this stage, but gave up on the whole course.",
  gaveUp: "The solver gave up. There may still be a way.",
  noSolver: "The solver could not start. You can still try the stage.",
  showWay: "Watch",
  solver: "Solver",
  legend: { deadEnd: "Dead end", unreachable: "Shut off" },
  keys: "Arrows: cursor · Space: use the tool · Shift + arrows: drag · Q, E: tool · R: turn · Delete: erase · T: try · Ctrl+Z: undo",
  changedElsewhere: "Another tab changed this course. Undo brings back what you had.",

  stages: "Stages",
  level: (level: number): string => `Speed and scenery of stage ${level}`,
  addStage: "Add",
  copyStage: "Duplicate",
  deleteStage: "Delete",
  earlier: "Earlier",
  later: "Later",
  flip: "Flip",
  fromJourney: "From the Journey",
  aboutJourney: "It takes the place of the open stage. Undo brings that back.",
  journeyStage: "Stage",
  seed: "Seed",
  shuffle: "Another layout",
  useIt: "Use it",
  badNumber: (most: string): string =>
    `The stage is a whole number from 1 to ${most}, and the seed one from 0 to 4294967295.`,
  done: "Done",
  course: "Course",
  name: "Name",
  powerUps: "Power-ups",
  tryAll: "Play from the start",
  asText: "As text",
  aboutText: "Copy it to keep it, or paste another course in its place.",
  apply: "Apply",
  fault: {
    course: "The course",
    line: (line: number): string => `Line ${line}`,
    stage: (stage: number): string => `Stage ${stage}`,
    problem: (english: string): string => english,
  },
  newerText: "That course is from a newer version of the game.",
  clearFirst: "Clear it first",
  aboutClearing:
    "Only a course that its author has cleared can be shared. Your run goes in the link, for your friend to race.",
  aboutLink: "Whoever opens this link plays this course, racing your snake.",

  newCourse: "New course",
  cleared: "Cleared",
  draft: "Draft",
  aboutDrafts: "Drafts are kept on this device.",

  medalCount: (won: number, all: number): string => `${won} of ${all} medals`,
  notCleared: "Not cleared yet",
  medalAt: (medal: string, time: string): string => `${medal} at ${time}`,
  aboutTrial: "Clear it from the start, and you can share it.",
  courseCleared: "Course cleared!",
  onlyPart: "That was from a later stage. Clear it from the start to share it.",
  newBest: "Your best time!",
  newSkin: (name: string): string => `New skin: ${name}`,
  raceAgainst: (name: string, time: string): string => `Race: beat ${name}, who took ${time}`,
  feats: {
    bronze: (count: number): string => (count === 1 ? "A medal" : `${count} medals`),
    silver: (count: number): string => `${count} silver or gold`,
    gold: (count: number): string => `${count} gold medals`,
    stage: (stage: number): string => `Journey stage ${stage}`,
  },
  restart: "Start again",
  edit: "Edit",
  remix: "Edit a copy",
  next: "Next course",
};

export type WorkshopWords = typeof en;
