import { isLabel } from './labels.ts';
import { linesOf } from './lines.ts';
import { withoutMarkup } from './markup.ts';
import type { ListKind, Split } from './reading.ts';
import { hasRecords } from './records.ts';
import { ASIDE, hasLetter, LEAD, most, shareOf } from './shapes.ts';
import { cellsOf } from './table.ts';

const LINES_JUDGED = 5000;
const USUAL = ['\t', '|', ';', ','];
const IN_NO_ENTRY = { main: /[,;\t|]/, named: /[\t|]|[,;](\S|$)/ };
/** A run of signs, or a line's second word, as in "otter means nutria". */
const DELIMITER = / ?[^\p{L}\p{M}\p{N}\s"'’“”()[\],;]{1,20} ?| (?<=^\S+ )\p{L}{1,10} /gu;
const QUOTED_CELL = /(?<=^|[,;\t|] ?)"(?:[^"]|""){0,2000}"(?=[,;\t|])|(?<=[,;\t|] ?)"(?:[^"]|""){0,2000}"$/gm;

/** The splits that apply to a file, the likeliest first. */
export function splitsFor(text: string, kind: ListKind): Split[] {
  const top = text.slice(0, 2 ** 19).split('\n', LINES_JUDGED);
  const all = [...linesOf(top.join('\n').replace(QUOTED_CELL, 'x'), kind)].filter((line) => !line.isComment);
  const lines = all.map(({ text, isTitle }) => (isTitle ? '' : withoutMarkup(text.slice(0, 300)))).filter(hasLetter);
  const signs = [...new Set(lines.slice(0, 10).flatMap((line) => line.match(DELIMITER) ?? []))];
  const others = signs.filter((sign) => most(lines.slice(0, 200), (line) => line.includes(sign))).slice(0, 8);
  const inLine = [...USUAL, ...others].map((sign): Split => `at:${sign}`);
  inLine.push('sign', 'gaps', 'first-space', 'spaces');
  const splits = inLine.filter((split) => all.some(({ text }) => cellsOf(text.slice(0, 300), split).length > 1));
  if (all.length > 1) splits.push('two-lines');
  if (all.slice(1).some(({ startsBlock, isTitle }) => startsBlock || isTitle)) splits.push('paragraphs');
  if (all.length > 1 && all.some(({ text }) => text.includes(':'))) splits.push('records');
  return [hasRecords(text) ? 'records' : likeliest(lines, others, kind), 'none', ...splits];
}

function likeliest(lines: readonly string[], others: readonly string[], kind: ListKind): Split {
  const bare = lines.map((line) => line.replace(ASIDE, '').trim());
  const shareWith = (sign: string) => shareOf(bare, (line) => line.includes(sign));
  // A tab, a run of signs or a bar goes first, since definitions are full of commas.
  const runs = others.filter((sign) => /^ ?(::+|[/|~=@^#$%<>\\]{2,}) ?$|^ [/~•#] $/.test(sign));
  const comesFirst = (sign: string) =>
    most(bare, (line) => line.includes(sign) && !/[,;]| [-–—] /.test(line.split(sign)[0] ?? ''));
  const sure = shareWith('\t') >= 0.5 ? '\t' : [...runs, '|'].find(comesFirst);
  if (sure) return `at:${sure}`;
  const shares = USUAL.map(shareWith);
  const usual = USUAL[shares.findIndex((share) => share > 0.7 * Math.max(...shares))];
  // In "Fruit: apple, lemon" the words come after the colon.
  const isLoneGroup = !lines[1] && /^\p{Lu}[^:]*: (?!an? |the )[^,]+,[^,]+,/u.test(lines[0] ?? '');
  const mayBeGroup = (line: string) => kind === 'main' || isLabel(LEAD.exec(line)?.[1] ?? '');
  const isGroup = (line: string) => isLoneGroup || (mayBeGroup(line) && /^\p{Lu}[^:]*: [^\s,]+(,|$)/u.test(line));
  const isHead = ([head = '', tail]: string[]) => tail && !IN_NO_ENTRY[kind].test(head);
  const signed = usual && most(lines, isGroup) ? 0 : shareOf(lines, (line) => isHead(cellsOf(line, 'sign')));
  if (signed > 0.7 * (usual ? shareWith(usual) : 0)) return 'sign';
  if (most(bare, (line) => /^[^,;\t|]*[^\s,;|] {2,}[^\s,;|]/.test(line))) return 'gaps';
  if (kind === 'main' && most(bare, (line) => /^[^\s,;]+ \d[\d.,% ]*$/.test(line))) return 'first-space';
  if (usual) return `at:${usual}`;
  // Elsewhere "ice cream" is one entry.
  const isWrapped = bare.every((line, at) => line.includes(' ') || (at > 0 && at === bare.length - 1));
  return kind === 'main' && (isWrapped || shareOf(bare, (line) => / \S+ /.test(line)) >= 0.5) ? 'spaces' : 'none';
}
