import { quantile } from './quantile.ts';

function processorMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export const rounded = (value: number, digits = 2): number => Number(value.toFixed(digits));

export const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value) / values.length;

/** Times calls by processor time, which other work on the machine disturbs less than the clock. */
export class Stopwatch {
  private readonly laps: number[] = [];

  time<Result>(work: () => Result): Result {
    const start = processorMs();
    const result = work();
    this.laps.push(processorMs() - start);
    return result;
  }

  quantile(share: number): number {
    return quantile(this.laps, share);
  }

  summary() {
    const [median, p99, max] = [0.5, 0.99, 1].map((share) => rounded(this.quantile(share), 1));
    return { calls: this.laps.length, median, p99, max };
  }
}
