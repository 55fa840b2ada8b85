import { ensure } from "@core/kit";
import type * as Snake from "@core/snake";

type Engine = typeof Snake;
type LaterOptions = Omit<Snake.Options, "rules"> & { readonly rules?: number; readonly handicap?: number };

/** What rules 2 change. */
export const RULES_2 = { startLength: 6, scoreFactor: 10 };

/**
 * The engine as a later release might have it, for `vi.mock`. Its default is rules 2, with a longer snake and higher
 * scores, and its replays are of version 2, with a new option. It plays them by the real engine's rules 1.
 */
export function nextSnake(real: Engine): Record<keyof Engine, unknown> {
  function createReplay(chosen: LaterOptions, turns: Parameters<Engine["createReplay"]>[1]): object {
    const { rules = 2, handicap = 0, ...rest } = chosen;
    ensure(rules === 1 || rules === 2, "options.rules", "must be 1 or 2");
    const defaults = rules === 2 ? { startLength: RULES_2.startLength } : {};
    const replay = real.createReplay({ ...defaults, ...rest, rules: 1 }, turns);
    return { ...replay, version: 2, options: { ...replay.options, rules, handicap } };
  }

  function split(value: unknown): { released: object; added: { rules: number; handicap: number } } {
    const { rules, handicap = 0, ...options } = Object(value).options;
    return {
      released: { ...Object(value), version: 1, options: { ...options, rules: 1 } },
      added: { rules, handicap },
    };
  }

  function parseReplay(value: unknown): object {
    const { released, added } = split(value);
    const { options, turns } = real.parseReplay(released);
    return { options: { ...options, ...added }, turns };
  }

  function verifyReplay(value: unknown): object {
    const { released, added } = split(value);
    const verdict = real.verifyReplay(released);
    const score = verdict.score * (added.rules === 2 ? RULES_2.scoreFactor : 1);
    return { ...verdict, score, options: { ...verdict.options, ...added } };
  }

  const underRules2 = new WeakSet<Snake.State>();

  function createGame({ rules = 2, handicap: _, ...options }: LaterOptions): Snake.State {
    const state = real.createGame({ ...options, rules: 1 });
    if (rules === 2) underRules2.add(state);
    return state;
  }

  function advance(state: Snake.State, input?: Snake.Input): void {
    const before = state.score;
    real.advance(state, input);
    if (underRules2.has(state)) state.score = before + (state.score - before) * RULES_2.scoreFactor;
  }

  return { ...real, createReplay, parseReplay, verifyReplay, createGame, advance };
}
