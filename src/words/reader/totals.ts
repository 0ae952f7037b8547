import type { Row } from './rows.ts';
import { isCapitalised, isFigure, most } from './shapes.ts';

const TOTAL = /^((grand |sub)?totals?|sum|average|mean)$/i;
const MAX_TOTAL_ROWS = 3;
const COLUMNS_SUMMED = 20;

/** Where the totals under a table begin, or the number of rows if it has none. */
export function findTotals(rows: readonly Row[], firstDataRow: number): number {
  let found = rows.length;
  for (let at = rows.length - 1; at > firstDataRow && at >= rows.length - MAX_TOTAL_ROWS; at--) {
    const cells = rows[at]?.cells ?? [];
    const label = cells.find((cell) => TOTAL.test(cell));
    if (!label || cells.length < 2) break;
    if (isTotal(label, cells, rows.slice(firstDataRow, at))) found = at;
  }
  return found;
}

/** "total" is a word too, so its row must add up, or differ from the rows above. */
function isTotal(label: string, cells: readonly string[], above: readonly Row[]): boolean {
  const hasFigures = most(above, (row) => row.cells.some(isFigure));
  if (!hasFigures) return cells.some((cell) => /^\d+( words)?$/.test(cell));
  if (!cells.some(isFigure)) return isCapitalised(label);
  const sumOf = (at: number) => above.reduce((sum, row) => sum + (Number(row.cells[at]) || 0), 0);
  const addsUp = (cell: string, at: number) => Number(cell) > 0 && Math.abs(Number(cell) - sumOf(at)) < 0.01;
  const standsOut = isCapitalised(label) && !most(above, (row) => row.cells.some(isCapitalised));
  return standsOut || cells.slice(0, COLUMNS_SUMMED).some(addsUp);
}
