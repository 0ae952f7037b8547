/** By word length: one more than the hint solver ever misses on the shipped list, so perfect play always wins. */
export const DODGING_LIVES: Readonly<Record<number, number>> = {
  2: 5,
  3: 12,
  4: 12,
  5: 9,
  6: 8,
  7: 5,
  8: 5,
  9: 4,
  10: 4,
};

/** Short words give fewer hits to go on. */
export const neutralLives = (length: number): number => (length <= 4 ? 10 : 8);
