// A game's choices as bytes, for a hand-in's code and for the gradebook.
import { type Level, type PadIndex, TICKS_PER_SECOND } from "@core/fractions";
import { fromBase64, packList, packNumbers, packText, Reader, toBase64, UnreadableBytes } from "./bytes.ts";
import { type LevelPlay, MAX_ATTEMPTS, type Play, type QuestionPlay } from "./hand-in.ts";

type Choices = LevelPlay["choices"];

const FLAGS = { isOver: 1, isLevel: 2 };
/** Five choices among three fit in a byte. */
const PICK_WEIGHTS = [1, 3, 9, 27, 81];

export function packPlay(play: Play): number[] {
  const flags = (play.isOver ? FLAGS.isOver : 0) | ("choices" in play ? FLAGS.isLevel : 0);
  return [...packNumbers(flags, play.seed), ...("choices" in play ? packChoices(play.choices) : packPicks(play))];
}

/** Reads to the end of the bytes. Only the shape is checked: whether it can be played is for the engine to say. */
export function unpackPlay(reader: Reader): Play {
  const [flags, seed] = [reader.number(FLAGS.isOver | FLAGS.isLevel), reader.number()];
  const content = flags & FLAGS.isLevel ? { choices: unpackChoices(reader) } : unpackPicks(reader);
  if (reader.left > 0) throw new UnreadableBytes();
  return { seed, isOver: Boolean(flags & FLAGS.isOver), ...content };
}

/** For storage, which needs no checksum. */
export function playToText(play: Play): string {
  return toBase64(packPlay(play));
}

export function playFromText(text: string): Play | undefined {
  try {
    return /^[A-Za-z\d+/]+$/.test(text) ? unpackPlay(new Reader(fromBase64(text))) : undefined;
  } catch (error) {
    if (error instanceof UnreadableBytes) return undefined;
    throw error;
  }
}

function packPicks({ picks, seconds }: QuestionPlay): number[] {
  const fives = Array.from({ length: Math.ceil(picks.length / PICK_WEIGHTS.length) }, (_, group) =>
    PICK_WEIGHTS.reduce((sum, weight, place) => sum + weight * (picks[group * PICK_WEIGHTS.length + place] ?? 0), 0),
  );
  return [...packNumbers(picks.length), ...fives, ...packList(seconds, (each) => packNumbers(each))];
}

function unpackPicks(reader: Reader): Pick<QuestionPlay, "picks" | "seconds"> {
  const count = reader.number(MAX_ATTEMPTS);
  const picks = [...reader.bytes(Math.ceil(count / PICK_WEIGHTS.length))]
    .flatMap((five) => PICK_WEIGHTS.map((weight) => (Math.floor(five / weight) % 3) as PadIndex))
    .slice(0, count);
  return { picks, seconds: reader.list(() => reader.number()) };
}

/** Each task's id is written once. Time is kept in whole seconds, as a report gives it. */
function packChoices({ version, rules, level, challenges }: Choices): number[] {
  const tasks = [...new Set(challenges.map(({ task }) => task))];
  return [
    ...packNumbers(version, rules),
    ...packText(level),
    ...packList(tasks, packText),
    ...packList(challenges, ({ task, difficulty, lesson, rounds }) => [
      ...packNumbers(tasks.indexOf(task), 2 * difficulty + Number(lesson)),
      ...packList(rounds, ({ answers, ticks }) => [
        ...packNumbers(Math.round(ticks / TICKS_PER_SECOND)),
        ...packList(answers, (answer) => packList(answer, (number) => packNumbers(number))),
      ]),
    ]),
  ];
}

function unpackChoices(reader: Reader): Choices {
  const [version, rules, level] = [reader.number(), reader.number() as Choices["rules"], reader.text()];
  const tasks = reader.list(() => reader.text());
  const challenges = reader.list(() => {
    const [task = "", setting] = [tasks[reader.number()], reader.number()];
    const rounds = reader.list(() => ({
      ticks: reader.number() * TICKS_PER_SECOND,
      answers: reader.list(() => reader.list(() => reader.number())),
    }));
    return { task, difficulty: Math.floor(setting / 2) as Level, lesson: setting % 2 === 1, rounds };
  });
  return { version, rules, level, challenges };
}
