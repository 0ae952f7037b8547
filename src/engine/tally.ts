export interface Tally {
  readonly rounds: number;
  readonly total: number;
  readonly minimum: number;
  readonly maximum: number;
}

export const tallyOf = (scores: readonly number[]): Tally => ({
  rounds: scores.length,
  total: scores.reduce((total, score) => total + score, 0),
  minimum: Math.min(...scores),
  maximum: Math.max(...scores),
});

export const averageOf = ({ total, rounds }: Tally): number => total / rounds;

export interface Streak {
  readonly length: number;
  readonly best: number;
  /** The last day played; days are numbered consecutively. */
  readonly day: number;
}

/** The run of wins on consecutive days that ends on the last day played. `days` are in calendar order. */
export function streakOf(days: readonly { readonly day: number; readonly won: boolean }[]): Streak {
  let streak: Streak = { length: 0, best: 0, day: 0 };
  for (const { day, won } of days) {
    const length = won ? 1 + (day === streak.day + 1 ? streak.length : 0) : 0;
    streak = { length, best: Math.max(streak.best, length), day };
  }
  return streak;
}

/** Yesterday's streak is alive until today is over. */
export const streakOn = (today: number, streak: Streak): number => (streak.day >= today - 1 ? streak.length : 0);
