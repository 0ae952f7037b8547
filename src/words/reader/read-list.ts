import { collect } from './collector.ts';
import { cardsOf } from './entries.ts';
import { guess } from './guess.ts';
import { splitsFor } from './guess-split.ts';
import type { Choices, ListReading, Purpose } from './reading.ts';
import { excerptOf, Report } from './report.ts';
import { tableOf } from './table.ts';
import { textOf } from './text.ts';

/** Reads a word list however it was saved or typed. It never throws, and takes linear time. */
export function readList(bytes: Uint8Array, { choices, ...purpose }: Purpose & { choices?: Choices }): ListReading {
  const report = new Report();
  try {
    const text = textOf(bytes, purpose.language.codePage, report);
    if (typeof text !== 'string') return { ok: false, ...text, ...report };
    const splits = splitsFor(text, purpose.kind);
    const split = choices?.split ?? splits[0] ?? 'none';
    const table = tableOf(text, split, purpose.kind);
    const layout = guess(table, { ...choices, split }, purpose);
    const result = collect(cardsOf(table, layout, purpose.kind, report), purpose, report);
    report.findLinesIn(text);
    const hasTitles = layout.choices.titlesAreEntries || report.countOf('heading') > (layout.header ? 1 : 0);
    const columns = layout.columns.map(({ cells }) => excerptOf(cells[0] ?? ''));
    const offer = { inForce: layout.choices, splits: [...new Set([...splits, split])], columns, hasTitles };
    return { ...result, ...report, offer };
  } catch (error) {
    // One run of many millions of characters overflows the stack of a regular expression, and is in no list.
    if (error instanceof RangeError) return { ok: false, problem: 'binary', skipped: [], choices: [] };
    throw error;
  }
}
