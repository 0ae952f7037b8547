import { columnKinds } from './columns.ts';
import { couldBeLabel, isLabel, labelsNotes, labelsWords } from './labels.ts';
import { type Row, skipHeading } from './rows.ts';
import { isCapitalised, isFigure, isOneWord, isSorted, most } from './shapes.ts';
import type { Tally } from './tally.ts';
import { findTotals } from './totals.ts';

export interface Table {
  readonly header: readonly string[] | undefined;
  readonly body: readonly Row[];
}

const HEADER_DEPTH = 8;
const MAX_HEADER_WIDTH = 100;
const ROWS_COMPARED = 50;
const NO_FIGURE = /^(n\/?a|nan|null|nil|none|unknown|tbd|-?inf(inity)?|#.*)$/i;

const filled = ({ cells }: Row): string[] => cells.filter((cell) => cell !== '');

/** Parts the rows of data from the header, whatever stands above it, and a totals row. */
export function tableOf(rows: readonly Row[], tally: Tally): Table {
  const headerAt = findHeader(rows);
  const header = rows[headerAt];
  const totalsAt = findTotals(rows, headerAt + 1);
  const body = rows.filter(({ line }, at) => {
    const isHeading = at <= headerAt || line.text === header?.line.text || at >= totalsAt;
    if (isHeading) skipHeading(line, tally);
    return !isHeading;
  });
  return { header: header?.cells, body };
}

const namesWordsAndNotes = ({ cells, isGloss }: Row): boolean =>
  !isGloss && cells.some(labelsWords) && cells.some(labelsNotes);

function findHeader(rows: readonly Row[]): number {
  let found = -1;
  let isPastData = false;
  for (const [at, row] of rows.slice(0, HEADER_DEPTH).entries()) {
    if (row.line.isUnderlined && row.line.text.includes('|') && !rows[at + 1]?.line.isUnderlined) return at;
    if (filled(row).length < 2 || row.cells.length > MAX_HEADER_WIDTH) continue;
    const below = rows.slice(at + 1, at + 1 + ROWS_COMPARED);
    const evidence = headerEvidence(row, below);
    // Details of an export, such as "Exported,2024-05-01", look like data, so only a sure header may follow them.
    if (evidence === 'sure' && (!isPastData || namesWordsAndNotes(row))) found = at;
    else if (evidence === 'likely' && !isPastData && found < 0) found = at;
    else if (found >= 0) break;
    else isPastData = true;
  }
  return found;
}

function headerEvidence(row: Row, below: readonly Row[]): 'sure' | 'likely' | undefined {
  const labels = filled(row);
  if (row.line.isBulleted || labels.some((cell) => isFigure(cell) && !/^(19|20)\d\d$/.test(cell))) return undefined;
  if (row.line.text.includes(':') && row.isGloss && !labels.every(isLabel)) return undefined;
  const wide = below.filter(({ cells }) => cells.length > 1);
  if (wide.length * 2 < below.length) return undefined;

  const kinds = columnKinds(wide);
  const isAllWords = !kinds.includes('figures') && !kinds.includes('notes');
  if (isAllWords && isSorted([row, ...below].flatMap(filled))) return undefined;
  if (labels.every(isLabel) && (below.length > 0 || labels.some(labelsWords))) {
    return labels.some(labelsWords) ? 'sure' : 'likely';
  }
  if (below.length === 0) return undefined;
  const areAllLabels = labels.every((cell) => couldBeLabel(cell) || isFigure(cell));
  if (areAllLabels && labels.some(labelsWords)) {
    if (labels.some(labelsNotes) && (!isAllWords || labels.length <= 4)) return 'sure';
    const isRegular = most(wide, ({ cells }) => cells.length === row.cells.length);
    if (!isAllWords || (isRegular && labels.length <= 3 && labelsWords(labels[0] ?? ''))) return 'likely';
  }

  const namesItsColumn = (cell: string, at: number) =>
    kinds[at] === 'figures'
      ? isLabel(cell) || (couldBeLabel(cell) && !/\d/.test(cell) && !NO_FIGURE.test(cell))
      : kinds[at] === 'notes' && isOneWord(cell) && labelsNotes(cell);
  const standsOut = labels.every(isCapitalised) && !below.flatMap(filled).some(isCapitalised);
  return row.cells.some(namesItsColumn) || (standsOut && areAllLabels) ? 'likely' : undefined;
}
