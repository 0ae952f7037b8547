import { readFileSync } from 'node:fs';
import { DEFAULT_LANGUAGE, LANGUAGES, type Language } from '../../languages.ts';
import { shipped } from '../../shipped.ts';
import { firstLineFrom } from '../sorted-lines.ts';
import { isLabel, namesLanguage, roleOf } from './labels.ts';
import { withoutMarkup } from './markup.ts';
import { type Choices, MAX_COLUMNS, type Purpose, type Split } from './reading.ts';
import { ASIDE, hasLetter, isCapitalised, isFigure, isOneWord, LEAD, most, shareOf } from './shapes.ts';
import { filled, type Row, type Table } from './table.ts';

export type Layout = ReturnType<typeof guess>;
type Column = ReturnType<typeof columnOf>;

const TITLE_DEPTH = 8;
const CATEGORY = /^(noun|verb|adjective|adj|adverb|adv|easy|medium|hard|true|false|yes|no)$/i;
/** A link, a file's name, or a pronunciation. */
const NOT_TEXT = /^https?:|\.(jpe?g|png|gif|webp|svg|mp3|wav|ogg)$|^[/[].*[/\]]$|[ˈˌː]/i;

const isWide = (row: Row): boolean => filled(row).length > 1;

/** The second step: a guess at each choice that a person has not made. It marks the titles above the first row. */
export function guess({ top, keys }: Table, chosen: Choices & { split: Split }, purpose: Purpose) {
  const { split, titlesAreEntries = false } = chosen;
  const rows = top.filter(({ isTitle, isComment }) => !isTitle && !isComment);
  for (const row of rows.splice(0, keys.length > 0 ? 0 : titlesAtTop(rows))) row.isTitle = true;
  const [first, ...below] = rows;
  const hasHeader = first && keys.length === 0 && split !== 'spaces' && isHeader(first, below);
  const { firstRowIsEntry = !hasHeader } = chosen;
  const [header, body] = firstRowIsEntry ? [undefined, rows] : [first, below];
  const labels = keys.length > 0 ? keys : (header?.cells ?? []);
  const length = Math.min(MAX_COLUMNS, Math.max(1, ...body.map(({ cells }) => cells.length)));
  const columns = Array.from({ length }, (_, at) => columnOf(body, at, labels[at]));
  const entries = chosen.entries ?? entriesColumn(columns, body, chosen, purpose);
  const clues = entries === 'all' || purpose.kind === 'main' ? 'none' : cluesColumn(columns, entries, chosen);
  const choices: Required<Choices> = { split, entries, clues, firstRowIsEntry, titlesAreEntries };
  return { choices, header, body, columns };
}

function titlesAtTop(rows: readonly Row[]): number {
  const upper = rows.slice(0, -1).slice(0, TITLE_DEPTH);
  // Lines such as "Exported,2024-05-01" look like data, so a header below them counts only if it is unmistakable.
  const sure = upper.findIndex(({ cells: [a, b = ''] }) => roleOf(a) === 'words' && isOneWord(b) && isLabel(b));
  return sure < 0 ? rows.findIndex((row, at) => !upper[at] || !isTitle(row, rows.slice(at + 1))) : sure;
}

/** A title has a capital, and stands above a blank line or above wider rows. */
function isTitle(row: Row, below: readonly Row[]): boolean {
  if (row.isBulleted || row.line === 0 || !isCapitalised(row.text)) return false;
  const standsApart = below[0]?.startsBlock && !most(below.slice(1), (each) => each.startsBlock);
  return !!standsApart || (!isWide(row) && below.flatMap(filled).length > 2 && most(below, isWide));
}

function isHeader(row: Row, below: readonly Row[]): boolean {
  const labels = filled(row).filter((cell, at) => at < 50 && !/^(19|20)\d\d$/.test(cell));
  const isContent = (cell: string) => !isLabel(cell) && (isFigure(cell) || /^(an?|the) /.test(cell));
  if (row.isBulleted || labels.some(isContent)) return false;
  const namesRole = labels.some((cell, at) => isOneWord(cell) && roleOf(cell) === (at === 0 ? 'words' : 'clues'));
  const isAboveFigures = (cell: string, at: number) =>
    at < 50 && hasLetter(cell) && !/^n\/?a$/i.test(cell) && most(below, ({ cells }) => isFigure(cells[at] ?? ''));
  if (!below[0]) return labels.length === 2 && namesRole && labels.every(isLabel);
  if (namesRole || row.text.startsWith('|')) return true;
  if (!isWide(row)) return labels.some((cell) => isLabel(cell) && isAboveFigures(cell, 0));
  const isNamed = (cell: string) => isLabel(cell) || LANGUAGES.some(({ code }) => namesLanguage(cell, code));
  return row.cells.some(isAboveFigures) || labels.every(isNamed);
}

function columnOf(rows: readonly Row[], at: number, label = '') {
  const cells = rows.flatMap((row) => withoutMarkup(row.cells[at]?.slice(0, 300) ?? '').replace(ASIDE, '') || []);
  const isText = most(cells, (cell) => !isFigure(cell) && !NOT_TEXT.test(cell));
  const [role, repeats] = [roleOf(label), cells.length > 2 && new Set(cells).size * 2 <= cells.length];
  const isMinor = repeats || role === 'notes' || most(cells, (cell) => CATEGORY.test(cell));
  return { at, cells, label, role, isText, isMinor };
}

function cluesColumn(columns: Column[], entries: number, { clues }: Choices): number | 'none' {
  if (clues !== undefined && clues !== entries) return clues;
  const others = columns.filter(({ at, isText, role }) => at !== entries && (isText || role === 'clues'));
  const likeliest = others.find(({ role }) => role === 'clues') ?? others.find(({ isMinor }) => !isMinor);
  return (likeliest ?? others[0])?.at ?? 'none';
}

function entriesColumn(all: Column[], rows: Row[], { split, clues }: Choices, { kind, language }: Purpose) {
  const columns = all.filter(({ at, cells, label }) => at !== clues && (cells[0] || label));
  const mayBeGrid = /^at:|^spaces/.test(split ?? '') && typeof clues !== 'number' && !all.some(({ label }) => label);
  if (mayBeGrid && (split === 'spaces' || isRun(rows, kind))) return 'all';
  const withRole = (wanted: string) => columns.find(({ role }) => role === wanted);
  const inLanguage = columns.find(({ label }) => namesLanguage(label, language.code));
  const headed = inLanguage ?? withRole('words') ?? withRole('candidate');
  const fits = kind === 'main' ? isOneWord : (cell: string) => !/(\s\S+){4}|[?:]$/.test(cell);
  const isShort = ({ cells }: Column) => shareOf(cells, fits) >= 0.5;
  const likely = columns.filter((each) => each.isText && !each.isMinor && each.role !== 'clues' && isShort(each));
  if (headed || likely.length < 2) return (headed ?? likely[0] ?? columns.find(({ isText }) => isText))?.at ?? 0;
  const [own = [], ...others] = [language, ...LANGUAGES].map((each) => knownShares(likely, each));
  const isOwn = ({ cells }: Column, at: number) =>
    most(cells, (cell) => language.alphabet.spells(language.alphabet.lettersOf(cell))) &&
    others.every((shares) => (shares[at] ?? 0) < Math.max(0.5, (own[at] ?? 0) + 0.3));
  // Only a grid that cannot be words beside their translations is taken whole.
  const isWhole = kind === 'main' && mayBeGrid && own.length === columns.length && own.every((share) => share > 0.7);
  return isWhole ? 'all' : ((likely.find(isOwn) ?? likely[0])?.at ?? 0);
}

/** One row of three or more cells, rows such as "Week 1: apple, lemon", or a main list's words in ragged rows. */
function isRun(rows: readonly Row[], kind: Purpose['kind']): boolean {
  const pieces = kind === 'main' ? rows[0]?.text.split(/[,;\t|•]| \/ | and /, 3) : rows[0]?.cells.filter(Boolean);
  if (rows.length === 1 && (pieces?.length ?? 0) > 2) return true;
  const leads = rows.map(({ cells }) => LEAD.exec(cells[0] ?? '')?.[1]);
  if (most(leads, (lead) => lead && (kind === 'main' || isLabel(lead)))) return true;
  const isRagged = !most(rows, (row) => isWide(row) && filled(row).length === rows[0]?.cells.length);
  return kind === 'main' && isRagged && rows.every((row) => most(filled(row), isOneWord));
}

/** For each column, the share of its first cells that are words of a language. */
function knownShares(columns: readonly Column[], { code, alphabet }: Language): number[] {
  const words = readFileSync(shipped(`data/${code === DEFAULT_LANGUAGE ? '.' : code}/guesses.txt`), 'latin1');
  const isKnown = (bytes: string) => bytes !== '' && firstLineFrom(words, bytes) === bytes;
  // Words are compared as bytes, which sort alike, since decoding every language's list is slow.
  const bytesOf = (cell: string) => Buffer.from(alphabet.fold(cell)).toString('latin1');
  return columns.map(({ cells }) => shareOf(cells, (cell) => isKnown(bytesOf(cell))));
}
