import { chainOf, glossOf } from './glosses.ts';
import type { Line } from './lines.ts';
import type { Row } from './rows.ts';
import { countOf, isFigure, isOneWord, isPlain, most, unwrap } from './shapes.ts';

/** What one line offers as words. An entry may still hold spaces. */
export interface Offer {
  readonly line: Line;
  readonly entries: readonly string[];
  readonly isGloss: boolean;
  /** The line also has a count, a definition or other cells. */
  readonly hasNotes: boolean;
}

const SEPARATOR = /[\n,;\t|•·]| \/ /;
const LAST_IN_SERIES = /(?:^| )(?:and|or|&) /;

export function offerOf({ line, cells, isGloss }: Row, columns: ReadonlySet<number> | undefined): Offer {
  if (isPlain(line.text) && !columns) return { line, entries: cells, isGloss, hasNotes: false };
  // A line without the table's delimiter is in no column.
  const isTaken = (at: number) => (isGloss ? at === 0 : !columns || cells.length === 1 || columns.has(at));
  const entries = withoutCounts(cells.filter((_, at) => isTaken(at)).flatMap(entriesIn));
  const series = entries.length > 1 ? (entries.at(-1) ?? '').split(LAST_IN_SERIES) : [];
  if (series.length === 2) entries.splice(-1, 1, ...series.map(unwrap).filter(Boolean));
  return { line, entries, isGloss, hasNotes: cells.some((cell, at) => cell !== '' && !isTaken(at)) };
}

function entriesIn(cell: string): string[] {
  if (isPlain(cell)) return cell === '' ? [] : [cell];
  return cell
    .split(SEPARATOR)
    .flatMap((piece) => chainOf(piece) ?? glossOf(piece)?.head ?? piece)
    .map(unwrap)
    .filter(Boolean);
}

const tokensOf = (entry: string): string[] => entry.split(/ +/).map(unwrap).filter(Boolean);

/** "apple and lemon and melon" does not list "and". */
function withoutLinks(tokens: string[]): string[] {
  const isLinked = tokens.length % 2 === 1 && tokens.every((token, at) => at % 2 === 0 || token === 'and');
  return isLinked ? tokens.filter((_, at) => at % 2 === 0) : tokens;
}

const tokenCount = ({ entries }: Offer): number => (entries[0]?.includes(' ') ? tokensOf(entries[0]).length : 1);

/**
 * Spaces separate words only where the file has no other way to: half its lines have three or more words, or every
 * line but the last has two. Elsewhere "ice cream" is one entry.
 */
export function splitAtSpaces(offers: readonly Offer[]): readonly Offer[] {
  const isBare = ({ entries, hasNotes }: Offer) => entries.length === 1 && !hasNotes;
  if (!most(offers, isBare)) return offers;
  const isLong = countOf(offers, (offer) => tokenCount(offer) > 2) * 2 >= offers.length;
  const isWrapped = offers.every((offer, at) => tokenCount(offer) > 1 || (at > 0 && at === offers.length - 1));
  if (!isLong && (!isWrapped || offers.some(({ line }) => line.isBulleted))) return offers;
  return offers.map((offer) =>
    isSentence(offer.line.text) ? offer : { ...offer, entries: withoutLinks(offer.entries.flatMap(tokensOf)) },
  );
}

const isSentence = (text: string): boolean =>
  /^\p{Lu}/u.test(text) && /[.!?]$/.test(text) && / (a|an|the|is|are|of|for|to|my|your|these) /.test(text);

/** Takes the counts out of "apple 12, lemon 7". */
function withoutCounts(entries: string[]): string[] {
  const isCounted = (entry: string) => {
    const [word = '', figure = '', ...rest] = tokensOf(entry);
    return rest.length === 0 && isOneWord(word) && isFigure(figure);
  };
  return entries.length > 1 && entries.every(isCounted) ? entries.map((entry) => tokensOf(entry)[0] ?? '') : entries;
}
