// While lines are split, the separators inside a quoted cell are swapped for noncharacters, which no decoded text holds.
const SEPARATORS = '\n,;\t|';
const STAND_INS = '\ufdd0\ufdd1\ufdd2\ufdd3\ufdd4';

const hideSeparators = (cell: string): string =>
  cell.replace(/[\n,;\t|]/g, (separator) => STAND_INS.charAt(SEPARATORS.indexOf(separator)));

export const showSeparators = (cell: string): string =>
  cell.replace(/[\ufdd0-\ufdd4]/g, (standIn) => SEPARATORS.charAt(STAND_INS.indexOf(standIn)));

export const hiddenLineEnds = (text: string): number => text.match(/\ufdd0/g)?.length ?? 0;

/** Takes the quotes off CSV cells and hides their separators. A quote that closes no cell stays as it is. */
export function unquoteCells(text: string): string {
  const opening = /"(?<=(?:^|[\n,;\t]) {0,4}")/g;
  const pieces: string[] = [];
  let copied = 0;
  for (let found = opening.exec(text); found; found = opening.exec(text)) {
    const close = closingQuote(text, found.index + 1);
    if (close < 0) break;
    if (!/^ *([\n,;\t]|$)/.test(text.slice(close + 1, close + 6))) continue;
    pieces.push(text.slice(copied, found.index), hideSeparators(text.slice(found.index + 1, close)));
    copied = close + 1;
    opening.lastIndex = copied;
  }
  return pieces.join('') + text.slice(copied);
}

function closingQuote(text: string, from: number): number {
  let at = text.indexOf('"', from);
  while (at >= 0 && text[at + 1] === '"') at = text.indexOf('"', at + 2);
  return at;
}
