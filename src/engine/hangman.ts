import type { Range } from './letters.ts';

export const LIVES: Range = { min: 1, max: 25 };

/**
 * The positions that a guess reveals, as bits that read like the word: E in "bent" is 0b0100. A miss is 0.
 * They hold a word of up to 30 letters.
 */
export type Positions = number;

export interface HangmanMove {
  /** A letter or a whole word. */
  readonly guess: string;
  readonly positions: Positions;
}

export const everyPosition = (length: number): Positions => (1 << length) - 1;

export function positionsOf(word: string, guess: string): Positions {
  if (guess.length > 1) return guess === word ? everyPosition(word.length) : 0;
  const letter = guess.charCodeAt(0);
  let positions = 0;
  for (let at = 0; at < word.length; at++) positions = (positions << 1) | (word.charCodeAt(at) === letter ? 1 : 0);
  return positions;
}

export const fitsHangman = (word: string, move: HangmanMove): boolean =>
  positionsOf(word, move.guess) === move.positions;

export const missesIn = (moves: readonly HangmanMove[]): HangmanMove[] => moves.filter((move) => move.positions === 0);

/** The word as the player sees it: a letter where one is revealed, `undefined` elsewhere. */
export function patternOf(moves: readonly HangmanMove[], length: number): (string | undefined)[] {
  return new Array(length).fill(undefined).map((_, at) => {
    const guess = moves.find((move) => move.positions & (1 << (length - 1 - at)))?.guess;
    return guess?.[guess.length > 1 ? at : 0];
  });
}

/** Tests a word against all the moves at once, at a cost that does not grow with their number. */
export function hangmanFilter(moves: readonly HangmanMove[], length: number): (word: string) => boolean {
  const solved = moves.find(({ guess, positions }) => guess.length > 1 && positions !== 0);
  if (solved) return (word) => word === solved.guess;

  const letters = moves.filter(({ guess }) => guess.length === 1);
  const blanks = letters.reduce((left, move) => left & ~move.positions, everyPosition(length));
  // For each character code, the positions it may have. Untried letters, and all codes from `last` up, fit any blank.
  const last = Math.max(0, ...letters.map(({ guess }) => guess.charCodeAt(0))) + 1;
  const allowed = new Int32Array(last + 1).fill(blanks);
  for (const { guess, positions } of letters) allowed[guess.charCodeAt(0)] = positions;
  const wrongWords = moves.flatMap(({ guess }) => (guess.length > 1 ? [guess] : []));
  return (word) => {
    for (let at = 0, position = 1 << (length - 1); at < length; at++, position >>= 1) {
      if (!((allowed[Math.min(word.charCodeAt(at), last)] ?? 0) & position)) return false;
    }
    return wrongWords.length === 0 || !wrongWords.includes(word);
  };
}

export const revealsWord = (moves: readonly HangmanMove[], length: number): boolean =>
  moves.reduce((shown, move) => shown | move.positions, 0) === everyPosition(length);

function copiesIn(positions: Positions): number {
  return positions === 0 ? 0 : 1 + copiesIn(positions & (positions - 1));
}

/**
 * Groups the words into families by the answer that they give to a guess, and ranks the answers as evil prefers them:
 * the largest family, then the fewest letters revealed, then the pattern that sorts first, with blanks before letters.
 * It allocates a counter for every possible pattern, so it suits only the short words of a main list.
 */
export function rankFamilies(candidates: readonly string[], guess: string): Positions[] {
  const sizes = new Uint32Array(everyPosition(candidates[0]?.length ?? 0) + 1);
  const sizeOf = (positions: Positions) => sizes[positions] ?? 0;
  const families: Positions[] = [];
  for (const word of candidates) {
    const positions = positionsOf(word, guess);
    if (sizeOf(positions) === 0) families.push(positions);
    sizes[positions] = sizeOf(positions) + 1;
  }
  return families.sort((a, b) => sizeOf(b) - sizeOf(a) || copiesIn(a) - copiesIn(b) || a - b);
}

/** Evil's answer. A hit on a whole word ranks last, so such a guess wins only when no other word is left. */
export const dodgeHangman = (candidates: readonly string[], guess: string): Positions =>
  rankFamilies(candidates, guess)[0] ?? 0;
