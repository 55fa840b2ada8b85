import type { Arena, Crash, State } from "@core/snake/match";
import type { Words } from "../words/en.ts";
import { isCpu, isPad, type KeySet, type Seat } from "./model/seats.ts";

type Entry = readonly [name: string, about: string];

const arenas: Record<Arena | "tour", Entry> = {
  tour: ["Grand tour", "A different arena every round"],
  meadow: ["Meadow", "Nowhere to hide"],
  temple: ["Temple", "Cut them off against a pillar"],
  sawmill: ["Sawmill", "A saw kills a head and cuts a tail"],
  crossfire: ["Crossfire", "Beams fire when the charge arrives"],
  rink: ["Ice rink", "No turning on the ice"],
  wormholes: ["Wormholes", "In one ring, out of its twin"],
  gates: ["Gates", "Doors open and shut in turn"],
  carousel: ["Carousel", "Blades go round, and the middle slides"],
  fortress: ["Fortress", "Get in before the doors shut"],
  gauntlet: ["Gauntlet", "A little of everything"],
};

const crashes: Record<Crash["cause"], (who: string, into: string) => string> = {
  wall: (who) => `${who} hit a wall.`,
  self: (who) => `${who} bit their own tail.`,
  opponent: (who, into) => `${who} ran into ${into}.`,
  "head-on": (who, into) => `${who} met ${into} head on.`,
  saw: (who) => `A saw got ${who}.`,
  laser: (who) => `A laser fried ${who}.`,
  blinker: (who) => `${who} hit a blinker.`,
  lava: (who) => `The lava caught ${who}.`,
};

const keySets: Record<KeySet, string> = { wasd: "W A S D", arrows: "Arrow keys", ijkl: "I J K L" };

const en = {
  /** By slot, after its pattern. */
  snakes: ["Spot", "Blaze", "Ziggy", "Bandit"],
  arenas,
  crashes,
  keySets,
  pad: (number: number): string => `Gamepad ${number}`,
  touch: "Swipe here",
  pressToJoin: "Press to join",
  orPad: "or any gamepad",
  padToJoin: "Press a gamepad's button to join",
  tapToJoin: "Tap to join",
  addCpu: "+ CPU",
  remove: (name: string): string => `Remove ${name}`,
  rename: (name: string): string => `Rename ${name}`,
  aboutName: "It is shown on this device, and in any match that you share.",
  joined: (name: string): string => `${name} has joined.`,
  start: "Start",
  play: "Join in",
  startAlone: "Play the CPU",
  joinFirst: "Join first: press your keys or a gamepad's button, or tap your end of the screen.",
  previousArena: "Previous arena",
  nextArena: "Next arena",
  settings: "Match settings",
  rows: { roundsToWin: "Rounds to win", speed: "Speed", apples: "Apples", wrap: "Edges", powerUps: "Power-ups" },
  values: {
    roundsToWin: ["1", "3", "5"],
    speed: ["Slow", "Normal", "Fast"],
    apples: ["None", "Few", "Many"],
    wrap: ["Walls", "Wrap round"],
    powerUps: ["On", "Off"],
  },
  matches: "Your matches",
  aboutMatches: (latest: number): string =>
    `A paused match stays until you finish or delete it. The last ${latest} finished ones stay too.`,
  deleteAll: "Delete all",
  restoreAll: "Bring all back",
  round: (round: number): string => `Round ${round}`,
  firstTo: (rounds: number): string => `First to ${rounds}`,
  matchPoint: "Match point",
  roundsWon: (wins: number): string => `Rounds won: ${wins}`,
  length: "Length",
  closing: "The lava is closing in!",
  takesRound: (name: string): string => `${name} takes the round`,
  longer: (name: string, lengths: string): string => `${name} was longer: ${lengths}.`,
  drawnRound: "Nobody takes the round",
  wins: (name: string): string => `${name} wins!`,
  stalemate: "Too many rounds in a row were drawn.",
  series: "Matches won",
  rematch: "Rematch",
  share: "Share match",
  aboutLink: "Whoever opens this link watches the whole match.",
  lobby: "Change players",
  stored: "You can leave: this match is kept.",
  notStored: "This browser cannot save the match. It lasts only while this page is open.",
  takenOver: "That match was continued or deleted in another tab.",
  unplugged: (name: string): string => `${name} has no gamepad`,
  aboutUnplugged:
    "Plug it in and press a button. Or take the snake over with another gamepad, or keys that nobody is using.",
  cpuTakesOver: "Let the CPU play it",
};

export type MatchWords = typeof en;

const pt: MatchWords = {
  snakes: ["Pintada", "Cascavel", "Faísca", "Coral"],
  arenas: {
    tour: ["Turnê", "Uma arena diferente a cada rodada"],
    meadow: ["Campina", "Não há onde se esconder"],
    temple: ["Templo", "Encurrale contra um pilar"],
    sawmill: ["Serraria", "Na cabeça mata, na cauda corta"],
    crossfire: ["Fogo cruzado", "O raio dispara quando a carga chega"],
    rink: ["Pista de gelo", "No gelo não dá para virar"],
    wormholes: ["Atalhos", "Entre em um anel, saia no outro"],
    gates: ["Portões", "As portas abrem e fecham em turnos"],
    carousel: ["Carrossel", "As serras giram, e o meio escorrega"],
    fortress: ["Fortaleza", "Entre antes que as portas fechem"],
    gauntlet: ["Vale-tudo", "Um pouco de tudo"],
  },
  crashes: {
    wall: (who) => `${who} bateu na parede.`,
    self: (who) => `${who} mordeu a própria cauda.`,
    opponent: (who, into) => `${who} bateu em ${into}.`,
    "head-on": (who, into) => `${who} bateu de frente com ${into}.`,
    saw: (who) => `Uma serra pegou ${who}.`,
    laser: (who) => `Um laser fritou ${who}.`,
    blinker: (who) => `${who} bateu em um pisca-pisca.`,
    lava: (who) => `A lava alcançou ${who}.`,
  },
  keySets: { ...keySets, arrows: "Setas" },
  pad: (number) => `Controle ${number}`,
  touch: "Deslize aqui",
  pressToJoin: "Aperte para entrar",
  orPad: "ou use um controle",
  padToJoin: "Aperte um botão do controle",
  tapToJoin: "Toque para entrar",
  addCpu: "+ CPU",
  remove: (name) => `Tirar ${name}`,
  rename: (name) => `Trocar o nome de ${name}`,
  aboutName: "Ele aparece neste aparelho e nos duelos que você enviar.",
  joined: (name) => `${name} entrou.`,
  start: "Começar",
  play: "Jogar",
  startAlone: "Contra a CPU",
  joinFirst: "Entre primeiro: aperte suas teclas ou um botão do controle, ou toque no seu lado da tela.",
  previousArena: "Arena anterior",
  nextArena: "Próxima arena",
  settings: "Regras do duelo",
  rows: { roundsToWin: "Rodadas para vencer", speed: "Ritmo", apples: "Maçãs", wrap: "Bordas", powerUps: "Poderes" },
  values: {
    roundsToWin: ["1", "3", "5"],
    speed: ["Lento", "Normal", "Rápido"],
    apples: ["Nenhuma", "Poucas", "Muitas"],
    wrap: ["Paredes", "Dão a volta"],
    powerUps: ["Sim", "Não"],
  },
  matches: "Seus duelos",
  aboutMatches: (latest) =>
    `Um duelo pausado fica até você terminar ou apagar. Dos terminados, ficam os ${latest} últimos.`,
  deleteAll: "Apagar todos",
  restoreAll: "Recuperar todos",
  round: (round) => `Rodada ${round}`,
  firstTo: (rounds) => `Vence quem fizer ${rounds}`,
  matchPoint: "Rodada decisiva",
  roundsWon: (wins) => `Rodadas ganhas: ${wins}`,
  length: "Tamanho",
  closing: "A lava está fechando!",
  takesRound: (name) => `${name} leva a rodada`,
  longer: (name, lengths) => `${name} era maior: ${lengths}.`,
  drawnRound: "Ninguém leva a rodada",
  wins: (name) => `${name} venceu!`,
  stalemate: "Foram empates demais em seguida.",
  series: "Duelos ganhos",
  rematch: "Revanche",
  share: "Enviar duelo",
  aboutLink: "Quem abrir este link assiste ao duelo inteiro.",
  lobby: "Trocar jogadores",
  stored: "Pode sair: este duelo fica guardado.",
  notStored: "Este navegador não consegue guardar o duelo. Ele só dura enquanto a página estiver aberta.",
  takenOver: "Esse duelo foi continuado ou apagado em outra aba.",
  unplugged: (name) => `${name} está sem controle`,
  aboutUnplugged:
    "Conecte-o e aperte um botão. Ou assuma a cobra com outro controle, ou com teclas que ninguém esteja usando.",
  cpuTakesOver: "Deixar com a CPU",
};

export function matchWords({ tag }: Words): MatchWords {
  return tag === "en" ? en : pt;
}

export function nameOf(words: Words, { slot, name }: Pick<Seat, "slot" | "name">): string {
  return name || (matchWords(words).snakes[slot] ?? "");
}

/** What a seat is steered with. */
export function driverText(words: Words, { driver }: Seat): string {
  const own = matchWords(words);
  if (isCpu(driver)) return `${words.cpu} · ${words.difficulties[driver]}`;
  if (isPad(driver)) return own.pad(Number(driver.slice("pad-".length)) + 1);
  return driver === "touch" ? own.touch : own.keySets[driver as KeySet];
}

/** Who hit what in the latest step. Heads that met are told of once. */
export function crashLines(words: Words, seats: readonly Seat[], { events }: State): string[] {
  const names = seats.map((seat) => nameOf(words, seat));
  const all = events.filter((event) => event.type === "crashed");
  const isToldByAnother = ({ seat, cause }: (typeof all)[number]): boolean =>
    cause === "head-on" && all.some((other) => other.seat < seat && other.cause === cause && other.into.includes(seat));
  return all
    .filter((crash) => !isToldByAnother(crash))
    .map(({ seat, cause, into }) => {
      const others = new Intl.ListFormat(words.tag).format(into.map((other) => names[other] ?? ""));
      return matchWords(words).crashes[cause](names[seat] ?? "", others);
    });
}

/** How a round that has just ended came out, and why. */
export function verdictOf(words: Words, seats: readonly Seat[], state: State): { heading: string; lines: string[] } {
  const own = matchWords(words);
  const lines = crashLines(words, seats, state);
  const [seat, snake] = [seats[state.roundWinner ?? -1], state.snakes[state.roundWinner ?? -1]];
  if (!seat || !snake) return { heading: own.drawnRound, lines };
  const name = nameOf(words, seat);
  if (snake.crash) {
    const lengths = state.events.flatMap((event) =>
      event.type === "crashed" ? (state.snakes[event.seat]?.body.length ?? []) : [],
    );
    lines.push(own.longer(name, lengths.sort((one, other) => other - one).join(" × ")));
  }
  return { heading: state.status === "won" ? own.wins(name) : own.takesRound(name), lines };
}
