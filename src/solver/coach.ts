import { type Clues, wordsFitting } from '../engine/clues.ts';
import { type HangmanMove, placesOf } from '../engine/hangman.ts';
import { type ProbeMove, scoreProbe } from '../engine/probe.ts';
import { familiesBy } from './families.ts';
import { chooseLetter } from './hangman-hint.ts';
import { chooseProbe, probePool } from './probe-hint.ts';
import { familyOf, type Spelling } from './probe-scorer.ts';
import { spread } from './spread.ts';

export interface Advice {
  guess: string;
  wordsNow: number;
  /** The words left after it, on average. A guess that wins leaves one. */
  wordsExpected: number;
  /** For a hangman letter: how many of `wordsNow` hold it. */
  wordsWithLetter?: number;
}

export interface ReviewedMove {
  guess: string;
  wordsBefore: number;
  wordsLeft: number;
  wordsExpected: number;
  /** The hint, or the move itself if that leaves no more words on average. */
  best: Advice;
  /** A few of the words left, from across the family. */
  examples: string[];
}

type Kind = Clues['kind'];
type Move = ProbeMove | HangmanMove;

const EXAMPLES = 3;

/** Hints and reviews for one word list. It is given clues, never the hidden word. */
export class Coach {
  private readonly byLength: Map<number, string[]>;
  /** The dearest hints, and few: one for each game and length. */
  private readonly openings = new Map<string, string>();
  private pool?: Spelling[];

  /** Takes sorted hidden words: for probe all those of 4 to 6 letters, for hangman those of the round's length. */
  constructor(private readonly words: readonly string[]) {
    this.byLength = familiesBy(words, (word) => word.length);
  }

  /** Gives `undefined` only if no word fits the clues. */
  advise(clues: Clues): Advice | undefined {
    const fitting = wordsFitting(this.byLength.get(clues.length) ?? [], clues);
    return this.hint(clues, fitting, clues.moves.length);
  }

  review(clues: Clues): ReviewedMove[] {
    let fitting = this.byLength.get(clues.length) ?? [];
    return clues.moves.map((move: Move, turn) => {
      const families = splitBy(clues.kind, fitting, move.guess);
      const played = rate(move.guess, families);
      const hint = this.hint(clues, fitting, turn);
      fitting = families.get('places' in move ? move.places : familyOf(move)) ?? [];
      return {
        guess: move.guess,
        wordsBefore: played.wordsNow,
        wordsLeft: fitting.length,
        wordsExpected: played.wordsExpected,
        best: hint && hint.wordsExpected < played.wordsExpected ? hint : played,
        examples: [...spread(fitting, EXAMPLES)],
      };
    });
  }

  /** The hint after the first `turn` moves, which leave the `fitting` words. */
  private hint(clues: Clues, fitting: readonly string[], turn: number): Advice | undefined {
    if (fitting.length === 0) return undefined;
    const guess =
      turn === 0 ? this.opening(clues, fitting) : this.choose(clues.kind, fitting, clues.moves.slice(0, turn));
    return rate(guess, splitBy(clues.kind, fitting, guess));
  }

  private opening({ kind, length }: Clues, fitting: readonly string[]): string {
    const key = `${kind} ${length}`;
    const guess = this.openings.get(key) ?? this.choose(kind, fitting, []);
    this.openings.set(key, guess);
    return guess;
  }

  private choose(kind: Kind, fitting: readonly string[], moves: readonly Move[]): string {
    const tried = moves.map((move) => move.guess);
    if (kind === 'hangman') return chooseLetter(fitting, tried);
    this.pool ??= probePool(this.words);
    return chooseProbe(fitting, this.pool, tried.length);
  }
}

function splitBy(kind: Kind, words: readonly string[], guess: string): Map<number, string[]> {
  return familiesBy(words, (word) => (kind === 'probe' ? familyOf(scoreProbe(word, guess)) : placesOf(word, guess)));
}

function rate(guess: string, families: Map<number, string[]>): Advice {
  const sizes = [...families.values()].map((family) => family.length);
  const wordsNow = sizes.reduce((sum, size) => sum + size, 0);
  // A family is as likely as it is large.
  const wordsExpected = sizes.reduce((sum, size) => sum + size * size, 0) / Math.max(wordsNow, 1);
  const advice = { guess, wordsNow, wordsExpected };
  return guess.length > 1 ? advice : { ...advice, wordsWithLetter: wordsNow - (families.get(0)?.length ?? 0) };
}
