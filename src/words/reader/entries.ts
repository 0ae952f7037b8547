import type { Card } from './collector.ts';
import type { Layout } from './guess.ts';
import { withoutMarkup } from './markup.ts';
import { delimiterOf, type ListKind } from './reading.ts';
import type { Report } from './report.ts';
import { ASIDE, hasLetter, isPlain, LEAD, unadorned, unwrap } from './shapes.ts';
import { filled, type Table } from './table.ts';

/** A run of entries may mix its separators, and end as "apple, lemon, and melon" does. */
const SEPARATOR = { main: /[\n,;\t|•·](?: ?and (?=\S))?| and /, named: /[\n;•·](?:and (?=\S))?/ };

/** The third step: choices to entries. */
export function* cardsOf({ top, rest }: Table, layout: Layout, kind: ListKind, report: Report): Generator<Card> {
  const { choices, header, body, columns } = layout;
  const { split, entries, clues, titlesAreEntries } = choices;
  const wide = body.filter((row) => filled(row).length > 1);
  const [example, delimiter] = [wide[0], delimiterOf(split)];
  if (example && split !== 'sign' && split !== 'spaces') {
    if (entries === 'all') report.choose(body[1] ? 'all-columns' : 'one-row', example.text, filled(example).length);
    else report.choose('column', columns[entries]?.label || (example.cells[entries] ?? ''));
  }
  // The last column may hold delimiters that nobody quoted.
  const width = header?.cells.length ?? Math.min(...wide.map(({ cells }) => cells.length));
  const runsOn = delimiter !== undefined && delimiter !== '\t' && clues === width - 1;
  const joint = delimiter === ',' || delimiter === ';' ? `${delimiter} ` : delimiter;
  const clueSource = split === 'sign' ? 'clue-after-sign' : 'clue-column';
  const plain = (cell = '') => {
    const text = withoutMarkup(cell);
    if (text !== cell) report.choose('tags', cell);
    return text;
  };

  for (let row = top.shift(); row; row = top.shift() ?? rest.next().value) {
    const { line, text, cells } = row;
    const isHeading = row === header || (row.isTitle ? !titlesAreEntries : cells[1] && text === header?.text);
    if (row.isComment || isHeading) report.skip(row.isComment ? 'comment' : 'heading', line, text);
    else if (cells.length === 1 && isPlain(cells[0] ?? '')) yield { line, text: cells[0] ?? '' };
    else if (entries === 'all') {
      const [lead = '', name = ''] = titlesAreEntries ? [] : (LEAD.exec(cells[0] ?? '') ?? []);
      if (lead) report.skip('heading', line, name);
      if (split === 'spaces' && cells[1]) report.choose('split-at-spaces', text);
      const run = cells.map(plain).join('\n').slice(lead.length).replace(ASIDE, '');
      for (const piece of run.split(SEPARATOR[kind])) yield { line, text: spellingOf(piece, kind) };
    } else {
      // A line without the table's delimiter is in no column.
      const at = cells.length === 1 || row.isTitle ? 0 : entries;
      const [from, to] = clues === 'none' || clues === at ? [0, 0] : [clues, runsOn ? cells.length : clues + 1];
      const cell = plain(cells[at]);
      const bare = split === 'none' && kind === 'named' ? cell : cell.replace(ASIDE, '');
      const clue = plain(cells.slice(from, to).filter(Boolean).join(joint));
      const beside = cells.find((each, column) => each && column !== at && (column < from || column >= to));
      const [entry, dropped] = [spellingOf(bare, kind), bare === cell ? beside : cell.match(ASIDE)?.[0]];
      if (clue && entry) report.choose(clueSource, columns[from]?.label || clue);
      else if (!entry && (clue || hasLetter(beside ?? ''))) report.skip('too-short', line, clue || text);
      if (dropped) report.choose('left-out', dropped);
      yield { line, text: entry, clue };
    }
  }
}

/** In a named list, "Jeopardy!" and "U.S.A." keep their punctuation, and “apple” and "apple." lose theirs. */
function spellingOf(cell: string, kind: ListKind): string {
  const text = unadorned(cell);
  return kind === 'main' || /^["“„«[{]|^['‘(].*['’)\]]$|^[^.]*\.$/.test(text) ? unwrap(text) : text;
}
