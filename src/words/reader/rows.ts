import { glossesOf, groupTest, withoutAsides } from './glosses.ts';
import type { Line } from './lines.ts';
import { showSeparators } from './quoted-cells.ts';
import { countOf, hasLetter, isFigure, isPlain, most, unwrap } from './shapes.ts';
import type { Tally } from './tally.ts';

export interface Row {
  readonly line: Line;
  readonly cells: readonly string[];
  /** The cells are a word and its definition, whatever the other rows hold. */
  readonly isGloss: boolean;
}

/** Rarest in ordinary text first, so that the commas of a tab-separated definition do not split it. */
const DELIMITERS = ['\t', '|', ';', ','];
const ALIGNING_SPACES = / {2,}/;

export const skipHeading = ({ number, text }: Line, tally: Tally): void =>
  tally.skip('heading', number, showSeparators(text).trim());

/** Splits each line into cells, by the one delimiter that the file uses most. */
export function rowsOf(lines: readonly Line[], tally: Tally): Row[] {
  const texts = lines.map(({ text }) => (isPlain(text) ? text : withoutAsides(text)));
  const glosses = glossesOf(texts);
  const isGroup = groupTest(glosses);
  const split = splitterFor(texts.filter((_, at) => !glosses[at]));
  return lines.map((line, at) => {
    const gloss = glosses[at];
    const text = texts[at] ?? '';
    if (!gloss) return { line, cells: isPlain(text) ? [text] : split(text).map(cellOf), isGloss: false };
    if (hasLetter(gloss.head)) {
      if (!isGroup(gloss)) return { line, cells: [cellOf(gloss.head), cellOf(gloss.tail)], isGloss: true };
      skipHeading({ ...line, text: gloss.head }, tally);
    }
    return { line: { ...line, text: gloss.tail }, cells: [cellOf(gloss.tail)], isGloss: false };
  });
}

const cellOf = (text: string): string => unwrap(showSeparators(text).trim());

function splitterFor(texts: readonly string[]): (text: string) => string[] {
  const uses = DELIMITERS.map((delimiter) => countOf(texts, (text) => text.trimStart().includes(delimiter)));
  const mostUses = Math.max(...uses);
  const delimiter = DELIMITERS.find((_, at) => (uses[at] ?? 0) > mostUses * 0.7);
  const unsplit = texts.length - mostUses;
  const isCommon = (test: (text: string) => boolean) => countOf(texts, test) * 2 >= texts.length;
  const beforeComma = (text: string) => text.split(/[,;]/, 1)[0] ?? '';

  if (delimiter !== '\t' && delimiter !== '|') {
    if (most(texts, (text) => ALIGNING_SPACES.test(beforeComma(text).trim()))) {
      return (text) => text.split(ALIGNING_SPACES);
    }
    const hasFigure = (text: string) => text.includes(' ') && splitAtFigures(text).length > 1;
    const hasOtherCommas = (text: string) => /;|,(?!\d{3})/.test(text);
    if ((unsplit > mostUses || !most(texts, hasOtherCommas)) && isCommon(hasFigure)) {
      if (texts.length !== 2 || texts.slice(1).every(hasFigure)) return splitAtFigures;
    }
  }
  return (text) => (delimiter ? text.split(delimiter) : [text]);
}

/** "ice cream 12" has two cells: only the spaces next to a figure separate. */
function splitAtFigures(text: string): string[] {
  const cells: string[][] = [];
  let afterFigure = true;
  for (const token of text.trim().split(/\s+/)) {
    const figure = isFigure(token);
    if (figure || afterFigure) cells.push([]);
    cells.at(-1)?.push(token);
    afterFigure = figure;
  }
  return cells.map((tokens) => tokens.join(' '));
}
