import { mentionsWords } from './labels.ts';
import { hiddenLineEnds, unquoteCells } from './quoted-cells.ts';
import { hasLetter, isPlain } from './shapes.ts';

export interface Line {
  readonly number: number;
  /** Without its comment, bullet or number. */
  readonly text: string;
  readonly isBulleted: boolean;
  /** First in the file, or after a blank line. */
  readonly startsBlock: boolean;
  isUnderlined: boolean;
}

// "#N/A" and "#REF!" are a spreadsheet's errors, and "#1 apple" is a numbered word.
const COMMENT = /#(?!N\/A|[A-Z/0]{3,6}[!?]|\d+[.:)]? \p{L}+$)|(?<!\S)\/\//u;
const FILE_SYNTAX = /^(sep=.?$|```[\w-]*$|~~~)/i;
const ASSIGNMENT = /^[\w :[\]]{1,60}= ?(?=[[({])/;
const RULE = /^[-=_*~+|: ─═—]{3,}$/;

const NUMBERING = String.raw`[#(\[]?\d{1,7}(?:\.\d{1,3}){0,3}(?:\.\)|[.:)\]]| ?[-–—](?= |\p{L}{3}))(?!\d)|#\d+`;
const LETTERING = String.raw`\(?(?:[a-z]|[ivx]{2,5})(?:\)|\.(?=\s))`;
const BULLET = String.raw`\[[ x✓]?\]|[-–—+>](?!\d)|\*(?=\s|\p{L}+$)|o(?=\t)|[•·‣⁃∙→⇒■-◿☐-☒✓-✘➔-➾①-⑳\uf000-\uf0ff]`;
const MARKER = new RegExp(String.raw`^(?:(?:${NUMBERING}|${LETTERING}|${BULLET})\s*){1,4}`, 'iu');
const NEXT_ITEM = /[\s,;](?=(?:\(?\d{1,6}[.)]|\(?[b-z]\)|[•◦▪●☐☑])\s{0,4}["“']?\p{L})/u;
const INTRODUCED_ITEMS = /^([^:]{1,60}:) *(1[.)].*)$/;

/** The lines that hold something, with each item of "1. apple 2. lemon" as a line of its own. */
export function linesOf(text: string): Line[] {
  const lines: Line[] = [];
  let next = 1;
  let startsBlock = true;
  for (const raw of unquoteCells(text).split('\n')) {
    const number = next;
    const plain = isPlain(raw);
    next += plain ? 1 : 1 + hiddenLineEnds(raw);
    const content = plain ? raw : contentOf(raw);
    if (plain ? raw === '' : !/[\p{L}\p{N}]/u.test(content)) {
      const previous = lines.at(-1);
      if (previous && !startsBlock && RULE.test(content)) previous.isUnderlined = true;
      else if (!COMMENT.test(raw)) startsBlock = true;
      continue;
    }
    for (const item of plain ? [raw] : itemsOf(content)) {
      const text = plain ? item : item.replace(MARKER, '');
      if (text !== '') lines.push({ number, text, isBulleted: text !== item, startsBlock, isUnderlined: false });
      startsBlock = false;
    }
  }
  return lines;
}

function contentOf(raw: string): string {
  const trimmed = raw.trim();
  if (FILE_SYNTAX.test(trimmed)) return '';
  // A leading tab stays, since it may stand for an empty first cell.
  const line = MARKER.test(trimmed) ? trimmed : raw.replace(/^ +/, '').trimEnd();
  const comment = line.search(COMMENT);
  return (comment < 0 ? line : line.slice(0, comment).trimEnd()).replace(ASSIGNMENT, '');
}

function itemsOf(content: string): string[] {
  const [, introduction, items] = INTRODUCED_ITEMS.exec(content) ?? [];
  if (introduction && items && mentionsWords(introduction)) return [introduction, ...items.split(NEXT_ITEM)];
  if (!MARKER.test(content)) return [content];
  const pieces = content.split(NEXT_ITEM).map((piece) => piece.trim());
  const first = pieces[0] ?? '';
  // In "1. apple: 1. a fruit 2. a tree" the later numbers belong to the definition.
  return hasLetter(first) && !/[-–—:]$/.test(first) ? pieces : [content];
}
