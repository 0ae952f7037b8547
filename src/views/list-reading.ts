import { type ListProblem, MAX_WORDS, type Skipped, type SkipReason } from '../words/reader/read-list.ts';
import { figure } from './text.ts';

/** Each completes a sentence that begins with the file's name. */
export const LIST_PROBLEMS: Record<ListProblem, string> = {
  empty: 'is empty. Put one word on each line.',
  'no-words': 'has no word of 2 to 10 letters. Put one word on each line.',
  'too-many-words': `has more than ${figure(MAX_WORDS)} words, which is the limit.`,
  'office-file': "is in a spreadsheet's or word processor's own format: save it as text or CSV.",
  binary: 'is not a text file: save it as text or CSV.',
};

const SKIP_REASONS: Record<SkipReason, string> = {
  'too-short': 'under 2 letters',
  'too-long': 'over 10 letters',
  'not-letters': 'not all letters',
  phrase: 'more than one word',
  heading: 'a title or heading',
};

/** "2 over 10 letters: line 4 "abbreviation", ...". `quote` makes a line safe where it is going. */
export function skippedLine({ reason, count, examples }: Skipped, quote: (text: string) => string): string {
  const where = examples.map(({ line, text }) => `line ${line} "${quote(text)}"`).join(', ');
  return `${figure(count)} skipped as ${SKIP_REASONS[reason]}: ${where}${count > examples.length ? ', …' : ''}`;
}
