import { pick, seededRandom } from '../../src/engine/random.ts';

export class Dice {
  constructor(seed) {
    this.random = seededRandom(seed);
  }

  chance(probability) {
    return this.random() < probability;
  }

  between(min, max) {
    return min + Math.floor(this.random() * (max - min + 1));
  }

  pick(items) {
    return pick(items, this.random);
  }

  some(items, share) {
    return items.filter(() => this.chance(share));
  }

  /** One key of `{ key: weight }`. */
  weighted(weights) {
    const entries = Object.entries(weights);
    let ticket = this.random() * entries.reduce((sum, [, weight]) => sum + weight, 0);
    for (const [key, weight] of entries) {
      ticket -= weight;
      if (ticket < 0) return key;
    }
    return entries[0][0];
  }
}
