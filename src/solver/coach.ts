import { type Clues, wordsFitting } from '../engine/clues.ts';
import { placesOf } from '../engine/hangman.ts';
import { ALPHABET } from '../engine/letters.ts';
import { scoreProbe } from '../engine/probe.ts';

export interface Advice {
  guess: string;
  wordsNow: number;
  wordsExpected: number;
  wordsWithLetter?: number;
}

export interface ReviewedMove {
  guess: string;
  wordsBefore: number;
  wordsLeft: number;
  wordsExpected: number;
  best: Advice;
  examples: string[];
}

export class Coach {
  constructor(private readonly words: readonly string[]) {}

  advise(clues: Clues): Advice | undefined {
    const fitting = this.fitting(clues);
    if (fitting.length === 0) return undefined;
    if (clues.kind === 'probe') {
      return fitting
        .slice(0, 100)
        .map((guess) => rate(clues, fitting, guess))
        .sort((a, b) => a.wordsExpected - b.wordsExpected)[0];
    }
    return ALPHABET.filter((letter) => clues.moves.every((move) => move.guess !== letter))
      .map((guess) => ({
        ...rate(clues, fitting, guess),
        wordsWithLetter: fitting.filter((word) => word.includes(guess)).length,
      }))
      .sort((a, b) => b.wordsWithLetter - a.wordsWithLetter)[0];
  }

  review(clues: Clues): ReviewedMove[] {
    return clues.moves.map(({ guess }, at) => {
      const before = { ...clues, moves: clues.moves.slice(0, at) } as Clues;
      const after = this.fitting({ ...clues, moves: clues.moves.slice(0, at + 1) } as Clues);
      const played = rate(clues, this.fitting(before), guess);
      const hint = this.advise(before) ?? played;
      const best = hint.wordsExpected < played.wordsExpected ? hint : played;
      return {
        guess,
        wordsBefore: played.wordsNow,
        wordsLeft: after.length,
        wordsExpected: played.wordsExpected,
        best,
        examples: after.slice(0, 3),
      };
    });
  }

  private fitting(clues: Clues): string[] {
    return wordsFitting(
      this.words.filter((word) => word.length === clues.length),
      clues,
    );
  }
}

function rate(clues: Clues, fitting: string[], guess: string): Advice {
  const sizes = new Map<string, number>();
  for (const word of fitting) {
    const key = JSON.stringify(clues.kind === 'probe' ? scoreProbe(word, guess) : placesOf(word, guess));
    sizes.set(key, (sizes.get(key) ?? 0) + 1);
  }
  const wordsExpected = [...sizes.values()].reduce((sum, size) => sum + (size * size) / fitting.length, 0);
  return { guess, wordsNow: fitting.length, wordsExpected };
}
