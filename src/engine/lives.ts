/** By word length: one more than the hint solver ever misses on the shipped list, so perfect play always wins. */
export const DODGING_LIVES: Readonly<Record<number, number>> = {
  2: 14,
  3: 14,
  4: 14,
  5: 14,
  6: 14,
  7: 14,
  8: 14,
  9: 14,
  10: 14,
};

/** Short words give fewer hits to go on. */
export const neutralLives = (length: number): number => (length <= 4 ? 10 : 8);
