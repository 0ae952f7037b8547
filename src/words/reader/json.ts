import { isLabel, labelsWords, mayLabelWords } from './labels.ts';
import { hasLetter, isOneWord, most } from './shapes.ts';

const MAX_DEPTH = 8;

/** The entries of a JSON or JSON Lines file, or undefined for any other text. */
export function jsonEntries(text: string): { text: string; line: number }[] | undefined {
  const trimmed = text.trim();
  if (!/^[[{]/.test(trimmed)) return undefined;
  const value = parse(trimmed) ?? parse(`[${trimmed.replace(/\n+/g, ',')}]`);
  if (value === undefined) return undefined;
  const lines = firstLines(text);
  // Escapes can spell a run of accents that is too long to normalise quickly.
  const bounded = (entry: string) => entry.trim().slice(0, 200);
  return entriesIn(value, 0).map((entry) => ({ text: bounded(entry), line: lines.get(entry) ?? 1 }));
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** `JSON.parse` keeps no positions, so a string is reported on the line where it first stands. */
function firstLines(text: string): Map<string, number> {
  const lines = new Map<string, number>();
  text.split('\n').forEach((line, at) => {
    for (const piece of line.split('"')) if (!lines.has(piece)) lines.set(piece, at + 1);
  });
  return lines;
}

const isString = (value: unknown): value is string => typeof value === 'string';
const isNested = (value: unknown): value is object => typeof value === 'object' && value !== null;

function entriesIn(value: unknown, depth: number, isRecord = false): string[] {
  if (isString(value)) return [value];
  if (!isNested(value) || depth > MAX_DEPTH) return [];
  const within = (values: unknown[], areRecords = false) =>
    values.flatMap((item) => entriesIn(item, depth + 1, areRecords));
  if (Array.isArray(value)) return pairedWords(value) ?? within(value, true);

  const fields = Object.entries(value);
  const values = Object.values(value);
  // In {"word": 12} and {"word": "a unit of language"} the key is itself an entry.
  const holdsWords = (field: unknown) => isNested(field) || (isString(field) && (isRecord || isOneWord(field)));
  const named = (isName: (key: string) => boolean) => fields.find(([key, field]) => holdsWords(field) && isName(key));
  const isSmall = fields.length <= 20;
  const field = isSmall ? (named(labelsWords) ?? (isRecord ? named(mayLabelWords) : undefined)) : undefined;
  if (field) return within([field[1]], true);
  if (values.some(Array.isArray)) return within(values.filter(isNested));
  if (isRecord && values.some(isString)) return values.filter(isString).filter(isOneWord).slice(0, 1);
  const keys = Object.keys(value);
  return most(keys, hasLetter) ? keys : within(values, true);
}

/** The words of [["apple", 12], ["lemon", 7]], or of words paired with definitions. */
function pairedWords(items: unknown[]): string[] | undefined {
  const rows = items.filter((item): item is unknown[] => Array.isArray(item));
  const hasNote = ([word, note]: unknown[]) =>
    isString(word) && (typeof note === 'number' || (isString(note) && note.includes(' ')));
  if (rows.length < items.length || !most(rows, hasNote)) return undefined;
  const isHeader = (row: unknown[], at: number) => at === 0 && row.every((cell) => isString(cell) && isLabel(cell));
  return rows
    .filter((row, at) => !isHeader(row, at))
    .map(([word]) => word)
    .filter(isString);
}
