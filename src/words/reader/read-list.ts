import { wordColumns } from './columns.ts';
import { decode } from './decode.ts';
import { offerOf, splitAtSpaces } from './entries.ts';
import { jsonEntries } from './json.ts';
import { isLabel } from './labels.ts';
import { linesOf } from './lines.ts';
import { rowsOf } from './rows.ts';
import { tableOf } from './table.ts';
import { type ListReading, Tally } from './tally.ts';
import { withoutMarkedTitles, withoutOpeningTitles } from './titles.ts';

export { type ListProblem, type ListReading, MAX_WORDS, type Skipped, type SkipReason } from './tally.ts';

/** Reads a word list however it was saved or typed. It never throws, and takes linear time. */
export function readList(bytes: Uint8Array): ListReading {
  const decoded = decode(bytes);
  if ('problem' in decoded) return { ok: false, problem: decoded.problem, skipped: [] };
  const { text } = decoded;
  if (text.trim() === '') return { ok: false, problem: 'empty', skipped: [] };

  const tally = new Tally();
  if (isClean(text)) readClean(text, tally);
  else readAnyForm(text.replace(/\r\n?/g, '\n'), tally);
  return tally.reading();
}

/** Lower-case letters, one word a line, and a first line that cannot be a title. */
function isClean(text: string): boolean {
  const first = /^([a-z]+)\r?\n[a-z]/.exec(text)?.[1];
  return first !== undefined && !isLabel(first) && !/[^a-z\r\n]/.test(text) && !/\r[^\n]/.test(text);
}

function readClean(text: string, tally: Tally): void {
  for (let start = 0, line = 1; start < text.length && !tally.isOverfull; line++) {
    const lineEnd = text.indexOf('\n', start);
    const end = lineEnd < 0 ? text.length : lineEnd;
    const wordEnd = text[end - 1] === '\r' ? end - 1 : end;
    if (wordEnd > start) tally.addLetters(text.slice(start, wordEnd), line);
    start = end + 1;
  }
}

function readAnyForm(text: string, tally: Tally): void {
  if (!readJson(text, tally)) readLaidOut(text, tally);
}

function readJson(text: string, tally: Tally): boolean {
  const entries = jsonEntries(text);
  for (const { text, line } of entries ?? []) {
    if (tally.isOverfull) break;
    if (text !== '') tally.add(text, line);
  }
  return entries !== undefined;
}

function readLaidOut(text: string, tally: Tally): void {
  const lines = withoutMarkedTitles(linesOf(text), tally);
  const { header, body } = tableOf(rowsOf(lines, tally), tally);
  const columns = wordColumns(body, header);
  const offers = body.map((row) => offerOf(row, columns));
  // Under a header every row is data, and a cell is one entry.
  for (const { line, entries } of header ? offers : splitAtSpaces(withoutOpeningTitles(offers, tally))) {
    for (const entry of entries) {
      if (tally.isOverfull) return;
      tally.add(entry, line.number);
    }
  }
}
