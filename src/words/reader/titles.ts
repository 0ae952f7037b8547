import type { Offer } from './entries.ts';
import { couldNameGroup, isLabel, labelsSection, labelsWords, mentionsWords } from './labels.ts';
import type { Line } from './lines.ts';
import { skipHeading } from './rows.ts';
import { countOf, hasLetter, isAllCapitals, isCapitalised, isSorted, most } from './shapes.ts';
import type { Tally } from './tally.ts';

const TITLE_DEPTH = 5;
const LINES_COMPARED = 200;
const DELIMITER = /[,;\t|]/;
const EMPHASISED = /^(\*\*|__|\[|==|--)[^,;]*(\*\*|__|\]|==|--)$/;

/** Drops the lines that the layout sets apart as titles, wherever they stand. */
export function withoutMarkedTitles(lines: readonly Line[], tally: Tally): Line[] {
  const isRare = (test: (line: Line) => boolean) => countOf(lines, test) * 2 <= lines.length;
  const isUnderlined = (line: Line) => line.isUnderlined && line.startsBlock && !/[|\t,;]| {2}/.test(line.text);
  const isEmphasised = ({ text, isBulleted }: Line) => !isBulleted && EMPHASISED.test(text);
  const endsWithColon = ({ text }: Line) => /:[*_,;]{0,9}$/.test(text);
  const marks = [isEmphasised, endsWithColon].filter(isRare);
  // A rule under most lines only parts the words.
  if (isRare((line) => line.isUnderlined)) marks.push(isUnderlined);
  const isBulletedList = isRare(({ isBulleted }) => !isBulleted);
  const firstBullet = lines.findIndex(({ isBulleted }) => isBulleted);
  const headsBullets = (line: Line, at: number) => {
    const next = lines[at + 1];
    if (!isBulletedList || line.isBulleted || !next) return false;
    // The header of a table with numbered rows is needed later, to choose the column.
    if (DELIMITER.test(line.text) && DELIMITER.test(next.text)) return false;
    return (
      at < Math.min(firstBullet, TITLE_DEPTH) || (next.isBulleted && (line.startsBlock || couldNameGroup(line.text)))
    );
  };
  // Where other words have numbers too, "week 3" is a word and its count.
  if (lines.every(({ text }) => !/ \d+$/.test(text) || labelsSection(text)))
    marks.push(({ text }) => /\d$/.test(text) && !DELIMITER.test(text) && labelsSection(text));
  const headsBlock = blockTitleTest(lines);
  return lines.filter((line, at) => {
    const isTitle = marks.some((mark) => mark(line)) || headsBullets(line, at) || headsBlock(line);
    if (isTitle) skipHeading(line, tally);
    return !isTitle;
  });
}

/** In a list of several blocks, each under the only capitalised line in it, those lines name the blocks. */
function blockTitleTest(lines: readonly Line[]): (line: Line) => boolean {
  const blocks = countOf(lines, ({ startsBlock }) => startsBlock);
  const fits = ({ startsBlock, text }: Line, at: number) =>
    startsBlock
      ? isCapitalised(text) && !DELIMITER.test(text) && lines[at + 1]?.startsBlock === false
      : !isCapitalised(text);
  const hasTitles = blocks > 1 && lines.every(fits);
  return ({ startsBlock }) => hasTitles && startsBlock;
}

/** Drops the title lines at the top that only their wording, or their contrast with the list, gives away. */
export function withoutOpeningTitles(offers: readonly Offer[], tally: Tally): readonly Offer[] {
  let start = 0;
  for (const offer of offers.slice(0, TITLE_DEPTH)) {
    if (!isTitle(offer, offers.slice(start + 1, start + 1 + LINES_COMPARED))) break;
    skipHeading(offer.line, tally);
    start++;
  }
  return offers.slice(start);
}

function isTitle(offer: Offer, below: readonly Offer[]): boolean {
  const [text = '', ...others] = offer.entries;
  if (offer.line.isBulleted || !hasLetter(text)) return false;
  const listHasNotes = most(below, ({ hasNotes }) => hasNotes);
  // "Source: a book" above a list without definitions.
  if (offer.hasNotes)
    return offer.isGloss && below.length > 0 && !listHasNotes && (isLabel(text) || text.includes(' '));

  const list = below.flatMap(({ entries }) => entries.slice(0, LINES_COMPARED));
  const blocks = countOf(below, ({ line }) => line.startsBlock);
  const standsApart = !!below[0]?.line.startsBlock && (blocks === 1 || blocks * 2 <= below.length);
  if (others.length > 0) {
    const isAboveColumn = standsApart && below.every(({ entries }) => entries.length === 1);
    const readsAsTitle =
      (text.includes(' ') && mentionsWords(text)) || (isAboveColumn && / \p{L}+ /u.test(offer.line.text));
    return below.length > 0 && isCapitalised(text) && readsAsTitle;
  }
  const differsInCase =
    list.length > 0 &&
    ((isCapitalised(text) && countOf(list, isCapitalised) * 10 <= list.length) ||
      (isAllCapitals(text) && !list.some(isAllCapitals)));
  if (text.includes(' ')) {
    const spaced = most(list, (entry) => entry.includes(' '));
    const isShort = text.split(' ', 13).length <= 12;
    const isNamed = mentionsWords(text) && !isSorted(text.split(' ', 13));
    if (below.length === 0) return isShort && isNamed && isCapitalised(text);
    return spaced
      ? isShort && (isNamed || differsInCase || (standsApart && isCapitalised(text)))
      : isNamed || isLabel(text) || standsApart || isCapitalised(text);
  }

  if (isLabel(text) && list.length > 0 && !list.some(hasLetter)) return true;
  // One word alone could be the first of the list, so it takes two signs to make it a title.
  const isInOrder = isSorted([text, ...list]);
  if (list.length === 0 || (isInOrder && !isLabel(text) && !text.endsWith('s'))) return false;
  if (labelsSection(text) || (labelsWords(text) && !isInOrder)) return true;
  const isNarrower = listHasNotes || most(below, ({ entries }) => entries.length > 1 || !!entries[0]?.includes(' '));
  const breaksOrder = !isInOrder && list.length > 2 && isSorted(list);
  const isOnlyPlural = isCapitalised(text) && text.endsWith('s') && !list.some((entry) => entry.endsWith('s'));
  return countOf([isLabel(text) || isOnlyPlural, standsApart, differsInCase, isNarrower, breaksOrder], Boolean) >= 2;
}
