import { glossOf } from './glosses.ts';
import { labelsNotes, labelsWords, mayLabelWords } from './labels.ts';
import type { Row } from './rows.ts';
import { countOf, isFigure, isOneWord, most } from './shapes.ts';

export type ColumnKind = 'words' | 'figures' | 'notes' | 'empty';

const SAMPLE_ROWS = 1000;
const CATEGORY = /^(noun|verb|adjective|adj|adverb|adv|easy|medium|hard|true|false|yes|no)$/i;

/** Judges the columns by rows spread over the file, since the top of a sorted list is not typical of it. */
export function columnKinds(rows: readonly Row[]): ColumnKind[] {
  const step = Math.ceil(rows.length / SAMPLE_ROWS);
  const sample = rows.filter((_, at) => at % step === 0);
  const columns: string[][] = [];
  for (const { cells } of sample) {
    cells.forEach((cell, at) => {
      columns[at] ??= [];
      if (cell !== '') columns[at].push(cell);
    });
  }
  const wideRows = countOf(sample, ({ cells }) => cells.length > 1);
  const height = wideRows * 2 >= sample.length ? wideRows : sample.length;
  const kinds = columns.map((cells) => kindOf(cells, height));
  const isCategory = (at: number) =>
    kinds[at] === 'words' &&
    (repeats(columns[at] ?? [], height) || most(columns[at] ?? [], (cell) => CATEGORY.test(cell)));
  const hasVariedWords = kinds.some((kind, at) => kind === 'words' && !isCategory(at));
  return kinds.map((kind, at) => (hasVariedWords && isCategory(at) ? 'notes' : kind));
}

const holdsWords = (cell: string): boolean => isOneWord(glossOf(cell)?.head ?? cell);

function kindOf(cells: readonly string[], height: number): ColumnKind {
  if (cells.length === 0) return 'empty';
  const words = countOf(cells, holdsWords);
  const figures = countOf(cells, isFigure);
  if (figures > 0 && figures * 2 >= cells.length && (figures * 2 >= height || words === 0)) return 'figures';
  return height > 1 && (cells.length - words) * 2 > height ? 'notes' : 'words';
}

/** A column that says "noun, noun, verb, noun" sorts the words and is not among them. */
const repeats = (cells: readonly string[], height: number): boolean =>
  cells.length > 2 && cells.length * 2 > height && new Set(cells).size * 3 <= cells.length * 2;

/** The columns that hold the list, or undefined when every cell belongs to it. */
export function wordColumns(rows: readonly Row[], header: readonly string[] | undefined): Set<number> | undefined {
  for (const isName of [labelsWords, mayLabelWords]) {
    const named = (header ?? []).flatMap((label, at) => (isName(label) ? [at] : []));
    if (named.length > 0) return new Set(isName === labelsWords ? named : named.slice(0, 1));
  }
  if (!header && rows.length < 2) return undefined;

  const kinds = columnKinds(rows).map((kind, at) => (labelsNotes(header?.[at] ?? '') ? 'notes' : kind));
  const isBeside = (kind: ColumnKind) => kind === 'figures' || kind === 'notes';
  if (!kinds.some(isBeside)) return undefined;
  const candidates = kinds.flatMap((kind, at) => (kind === 'words' ? [at] : []));
  const [first] = candidates;
  if (first === undefined)
    return header && !kinds.includes('figures') && header.every(labelsNotes) ? new Set([0]) : undefined;

  // "apple,12,lemon,7" is one table set in two halves.
  const filled = kinds.filter((kind) => kind !== 'empty');
  if (filled.length % 2 === 0 && filled.every((kind, at) => kind === filled[at % 2])) return new Set(candidates);
  if (header) return new Set([first]);
  const end = kinds.findIndex((kind, at) => at > first && isBeside(kind));
  return new Set(candidates.filter((at) => end < 0 || at < end));
}
