import { isLabel } from './labels.ts';
import { type Line, linesOf } from './lines.ts';
import { withoutMarkup } from './markup.ts';
import { delimiterOf, type ListKind, type Split } from './reading.ts';
import { recordsOf } from './records.ts';
import { ASIDE, hasLetter, isCapitalised, isFigure, isPlain } from './shapes.ts';

export type Row = Line & { readonly cells: string[] };

/** Only the `top` is held in memory, to guess from. `keys` are names that the file gives its columns outside the rows. */
export type Table = { top: Row[]; rest: Iterator<Row, undefined>; keys: string[] };

const TOP_ROWS = 200;
const SIGN = / -{1,2}>?|-{1,2} |-(?=(?:an?|the|to) )|[-=]>|[–—=→]|:(?!\/\/)(?<!\d:(?=\d))|\.{3,}|…|(?<=\0) (?=\p{L})/u;
/** A comment that may be meant as an entry: "#define". */
const HASH_WORD = /^#\p{L}+$/u;
const WRAPPED = /^\(([^()]*)\)$|^(\*{1,2}|")([^"*]+)\2,?$/;
/** What ties a line to its neighbour: "otter:" above, or "hint: " or ": " below. */
const LINE_MARK = /:(?: [>|]-?)?$|^(\p{L}*): (?![>|])/gu;
const TOTAL = /^((grand |sub)?totals?|sum|average|mean):?$/i;

export const filled = ({ cells }: Row): string[] => cells.filter(Boolean);

/** The first step: text to a table. */
export function tableOf(text: string, split: Split, kind: ListKind): Table {
  // Quizlet can export all its cards on one line, with semicolons between them.
  const cards = kind === 'named' && !text.trim().includes('\n') ? text.trim().replace(/;$/, '').split(';') : [];
  const isOneLine = cards[1] && cards.every((card) => cellsOf(card, split).length === 2);
  const lines = linesOf(isOneLine ? cards.join('\n') : text, kind, delimiterOf(split));
  const rows = split === 'two-lines' || split === 'paragraphs' ? groupsOf(lines, split, text) : rowsOf(lines, split);
  const { rest, keys } = split === 'records' ? recordsOf(text) : { rest: rows, keys: ankiKeys(text.slice(0, 2000)) };
  return { top: Array.from({ length: TOP_ROWS }, () => rest.next().value ?? []).flat(), rest, keys };
}

/** From settings such as "#deck column:1" and "#columns:Front;Back". */
function ankiKeys(text: string): string[] {
  const keys = /^#columns:(.+)/m.exec(text)?.[1]?.split(/[\t|;,]/) ?? [];
  for (const [, name = '', column] of text.matchAll(/^#(\w+) column:([1-9])$/gm)) keys[Number(column) - 1] = name;
  return keys;
}

function* rowsOf(lines: Iterable<Line>, split: Split): Generator<Row> {
  let sum = 0;
  for (const line of lines) {
    const cells = (line.quoted ?? cellsOf(line.text, split)).map((cell) => cell.trim());
    const [label = '', ...others] = cells.filter(Boolean);
    // "total" is a word too, so in lower case its row must add up.
    const isTotal = TOTAL.test(label) && others.some(isFigure) && (isCapitalised(label) || Number(others[0]) === sum);
    sum += Number(others[0]) || 0;
    line.isTitle = isTotal || (line.isTitle && !others[0]);
    if (!line.isComment || others[0] || HASH_WORD.test(line.text)) yield Object.assign(line, { cells });
  }
}

export function cellsOf(line: string, split: Split): string[] {
  if (isPlain(line)) return [line];
  const delimiter = delimiterOf(split);
  // The comma of "lemon (sour, yellow)" separates nothing, nor does the semicolon of "&pi;".
  if (delimiter === ',') return line.split(/,(?<!\([^()]{0,60},(?=[^()]{0,60}\)))/);
  if (delimiter === ';') return line.replace(/&#?\w+;/g, withoutMarkup).split(';');
  if (delimiter !== undefined) return line.split(delimiter);
  // A spreadsheet saves "apple - red, round" as one quoted cell.
  const text = /^"[^"]*"$/.test(line.replaceAll('""', '')) ? line.slice(1, -1).replaceAll('""', '"') : line;
  if (split === 'spaces' || split === 'gaps') return text.trim().split(split === 'gaps' ? /\s{2,}|\t/ : /\s+/);
  if (split === 'first-space') return /^(\S+)\s(.*)/.exec(text.trim())?.slice(1) ?? [text];
  return split === 'sign' ? sidesOf(text) : [text];
}

/** The two sides of "apple - a fruit" or "apple (a fruit)". */
function sidesOf(text: string): string[] {
  const start = text.slice(0, 300).replace(ASIDE, (aside) => '\0'.repeat(aside.length));
  // A dash between spaces is surer than the colon of "Star Wars: A New Hope - a film".
  const sign = /(?<!^\S+:.*) [-–—] /.exec(start.slice(0, 63)) ?? SIGN.exec(start) ?? /(?=\0+$)/.exec(start);
  const [head, tail] = sign ? [text.slice(0, sign.index).trim(), text.slice(sign.index + sign[0].length).trim()] : [];
  return head && hasLetter(head) && tail ? [head, tail.replace(WRAPPED, '$1$3')] : [text];
}

/** Rows of several lines, with a cell from each. A blank line ends one, unless it is below a heading or every line. */
function* groupsOf(lines: Iterable<Line>, split: 'two-lines' | 'paragraphs', file: string): Generator<Row> {
  const isSpaced = !/\S *\n *\S/.test(file.slice(0, 4000));
  const continues = ({ cells, isTitle }: Row, next: Line) =>
    split === 'paragraphs'
      ? !next.isTitle && (!next.startsBlock || isTitle)
      : cells.length < 2 && (!next.startsBlock || isSpaced) && (!isTitle || next.isBulleted);
  let row: Row | undefined;
  for (const line of lines) {
    if (line.isComment && !HASH_WORD.test(line.text)) continue;
    const cell = line.text.trim().replace(LINE_MARK, (mark, name) => (!name || isLabel(name) ? '' : mark));
    if (row && continues(row, line)) Object.assign(row, { isTitle: false }).cells.push(cell);
    else {
      if (row) yield row;
      row = Object.assign(line, { cells: [cell] });
    }
  }
  if (row) yield row;
}
