import { parse } from 'csv-parse/sync';
import { attempt } from './attempt.ts';
import { SECTION } from './labels.ts';
import type { ListKind } from './reading.ts';
import { hasLetter, shareOf } from './shapes.ts';

export interface Line {
  /** Counted from 1, or 0 where it is not known. */
  readonly line: number;
  /** Without its bullet, its number or a comment after it. */
  readonly text: string;
  /** The cells of a line that has some in quotes. */
  readonly quoted?: string[];
  /** First in the file, or after a blank line. */
  readonly startsBlock?: boolean;
  readonly isBulleted?: boolean;
  readonly isComment?: boolean;
  isTitle?: boolean;
}

// "#N/A" is a spreadsheet's error, "#1 apple" a numbered word and "#,Word" a header. In a clue, "#" is text.
const COMMENT = /^\s*(#(?!N\/A|[A-Z/0]{3,6}[!?]|\d+[.:)]? \p{L}|[,;\t]|#{1,5} +\p{L})|\/\/)/u;
/** Below the first level, where it could be a comment. */
const MARKDOWN_HEADING = /^#{2,6} +/;
const END_COMMENT = { main: /(?<![&"'=,;\t])#| \/\/ /, named: /# (?<=^[\p{L} ]{1,60} # )/u };
const FILE_SYNTAX = /^"?sep=.?"?[,;]*$|^(```|~~~)[\w-]*$|^[\w ]{1,60}= ?(?=\[["']|\[$)/;
const SETTING = /^#(separator|html|tags|columns|notetype|deck|if matches|\w+ column):/;
const RULE = /^([-=_*~+|: ─═—]{3,}|\?+)$/;
const TITLE_MARKS = [/:[*_,;]{0,9}$/, /^(\*\*|__|\[|==|--)[^,;]*(\*\*|__|\]|==|--)$/];
const CSV = { record_delimiter: '\n', ltrim: true, relax_quotes: true };
/** A cell that stands for the end of a line. The text has no control codes of its own by now. */
const LINE_END = '\0';

const NUMBER = String.raw`[#(\[]?\d{1,7}(?:\.\d{1,3}){0,3}(?:\.\)|[.)\]])(?!\d)|#\d+`;
const BULLET = String.raw`\[[ x✓]?\]|[-–—+>](?!\d)|\*(?=\s|\p{L}+$)|o(?=\t)|[•·‣⁃∙→⇒■-◿☐-☒✓-✘➔-➾①-⑳\uf000-\uf0ff]`;
// "7-Eleven" and "E. coli" look like these, so they count only where the list is made of them.
const BARE_NUMBER = String.raw`\d{1,7}(?: ?[-–—:](?!\d)| +(?=\p{L}))|\(?(?:[a-z]|[ivx]{2,5})(?:\)|\.(?=\s))`;
const NEXT_ITEM = /[\s,;](?=\d{1,6}[.)] ?\p{L})(?<=\p{L}[,;]?.)/u;

const markerOf = (...styles: string[]): RegExp => new RegExp(String.raw`^\s*(?:(?:${styles.join('|')})\s*){1,4}`, 'iu');

/** The lines that hold something. Each item of "1. apple 2. lemon" is one, and so is a quoted cell of several. */
export function* linesOf(file: string, kind: ListKind, delimiter?: string): Generator<Line> {
  const [lines, cells] = [file.split('\n'), delimiter ? csvCells(file, delimiter) : undefined];
  const top = lines.slice(0, 200).filter(hasLetter);
  const isUsual = (mark: RegExp) => top.length > 1 && shareOf(top, (line) => mark.test(line)) >= 0.5;
  // The numbers of "12 Monkeys" and "28 Days Later" do not count up, so they belong to the entries.
  const numbers = top.flatMap((line) => /^\d+(?= \p{L})/u.exec(line) ?? []).map(Number);
  const countsUp = numbers.slice(1).filter((number, at) => number - 1 !== numbers[at]).length * 2 <= numbers.length;
  const isNumbered = top[2] && isUsual(markerOf(BARE_NUMBER)) && (kind === 'main' || countsUp);
  const marker = markerOf(NUMBER, BULLET, ...(isNumbered ? [BARE_NUMBER] : []));
  // A mark that half the lines have makes no title.
  const [isList, marks] = [isUsual(marker), TITLE_MARKS.filter((mark) => !isUsual(mark))];
  // What follows "#" on most lines of a named list is their clue.
  const hasEndComments = kind === 'main' || !isUsual(END_COMMENT.named);
  let [startsBlock, isAboveList] = [true, isList];
  for (let at = 0, from = 0; at < lines.length; ) {
    const record = cells?.slice(from, cells.indexOf(LINE_END, from));
    const [line, height] = [at + 1, record?.join('').split('\n').length ?? 1];
    const raw = height === 1 ? (lines[at] ?? '') : lines.slice(at, at + height).join('\n');
    at += height;
    from += (record?.length ?? 0) + 1;
    // A leading tab stays, since it may stand for an empty first cell.
    const whole = raw.replace(/^ +/, '').trimEnd().replace(FILE_SYNTAX, '');
    if (SETTING.test(whole)) continue;
    if (COMMENT.test(whole)) yield { line, text: whole, isComment: true };
    else if (!/[\p{L}\p{N}]/u.test(whole)) startsBlock ||= !RULE.test(whole);
    else {
      const [body, isBulleted, next] = [whole.replace(MARKDOWN_HEADING, ''), marker.test(whole), lines[at] ?? ''];
      const end = hasEndComments ? body.search(END_COMMENT[kind]) : -1;
      const content = (end > 0 ? body.slice(0, end).trimEnd() : body).replace(marker, '');
      const quoted = whole.includes('"') ? record?.with(0, record[0]?.replace(marker, '') ?? '') : undefined;
      isAboveList &&= !isBulleted;
      const opens =
        body !== whole || isAboveList || (startsBlock && ((isList && marker.test(next)) || next.startsWith('==')));
      const isTitle = !isBulleted && (opens || SECTION.test(content) || marks.some((mark) => mark.test(content)));
      const items = isBulleted && !quoted && !/[-–—:] 1[.)]/.test(content) ? content.split(NEXT_ITEM) : [content];
      for (const [place, item] of items.entries())
        yield { line, text: place > 0 ? item.replace(marker, '') : item, quoted, startsBlock, isBulleted, isTitle };
      startsBlock = false;
    }
  }
}

/** The file's cells, or undefined if it has no quotes, or has some that are not CSV's. */
function csvCells(file: string, delimiter: string): string[] | undefined {
  const rows = file.replace(/^(#|\/\/) .*".*/gm, '');
  // The parser builds an error for each row of another length, even when relaxed. So it gets the file as one row.
  const lineEnd = delimiter + LINE_END + delimiter;
  const read = () => parse(rows.split('\n').join(lineEnd) + lineEnd, { ...CSV, delimiter })[0];
  const cells = rows.includes('"') ? attempt(read)?.map((cell) => cell.replaceAll(lineEnd, '\n')) : undefined;
  // A stray quote would swallow every line up to the next one.
  return cells?.some((cell) => /^"[^"]*\n|.\0|\0./.test(cell)) ? undefined : cells;
}
