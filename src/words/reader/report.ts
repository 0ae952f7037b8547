import type { Choice, ChoiceKind, Skipped, SkipReason } from './reading.ts';
import { cut, oneLine } from './shapes.ts';

export const excerptOf = (text: string, length = 40): string => cut(oneLine(text), length);

/** What was left out of one file, and what was done to the rest. */
export class Report {
  readonly skipped: Skipped[] = [];
  readonly choices: Choice[] = [];

  choose(choice: ChoiceKind, example: string, count = 1): void {
    const made = this.choices.find((each) => each.choice === choice);
    if (made) made.count += count;
    else this.choices.push({ choice, count, example: excerptOf(example) });
  }

  skip(reason: SkipReason, line: number, text: string): void {
    const skipped = this.skipped.find((each) => each.reason === reason) ?? { reason, count: 0, examples: [] };
    if (skipped.count++ === 0) this.skipped.push(skipped);
    if (skipped.count <= 3) skipped.examples.push({ line, text: excerptOf(text, 30) });
  }

  countOf(reason: SkipReason): number {
    return this.skipped.find((each) => each.reason === reason)?.count ?? 0;
  }

  /** Parsed records keep no positions, so what was skipped on line 0 is given the line where its text stands. */
  findLinesIn(file: string): void {
    for (const example of this.skipped.flatMap(({ examples }) => examples.filter(({ line }) => line === 0))) {
      const places = [`"${example.text}"`, `: ${example.text}`, example.text].map((text) => file.indexOf(text));
      example.line = file.slice(0, places.find((at) => at >= 0) ?? 0).split('\n').length;
    }
  }
}
