import { parse } from 'yaml';
import { attempt } from './attempt.ts';
import { isLabel, roleOf } from './labels.ts';
import { MAX_COLUMNS } from './reading.ts';
import { hasLetter } from './shapes.ts';
import type { Row } from './table.ts';

type Fields = Record<string, unknown>;

const MAX_DEPTH = 8;
/** The YAML parser needs hundreds of bytes for each one that it reads, so it gets a file in parts of about this size. */
const YAML_PART = 2 ** 14;
const YAML = { schema: 'failsafe', uniqueKeys: false, prettyErrors: false, logLevel: 'error' } as const;
// People leave comments, code fences and last commas in JSON. The first group passes strings through.
const NOT_JSON = /("(?:[^"\\\n]+|\\.){0,1000}"?)|\/\/.*|^(?:#|```).*|,(?=\s*[\]}])/gm;
/** A line's label, bare or as in "- word:", "**Q:**", "Q1:" and TOML. The number of "List 1:" is part of a title. */
const FIELD =
  /^[ \t]{0,20}(?:- +|\d{1,6}[.)] )?["'*:]{0,2}(\p{L}[\p{L}_ ]{0,30})(?:(?<=\b(?:[QA]|Question|Answer) ?)\d{1,4})?["'*]{0,2}(?::(?!\/\/)(?:\*\*(?=\s))?|=(?= "))/gmu;
const ANSWER_ON_SAME_LINE = /^((?:Q|Question)\d*:.*?)[ |\t,;]{1,3}(?=(?:A|Answer)\d*:)/gm;
/** The keys under which a deck holds its cards. */
const LIST_KEY = /^(words|cards|flashcards|terms|entries|questions|vocab|vocabulary)$/i;
const YAML_ITEM = /^( *- +)(?:\{.*:|["'\p{L}_ ]{1,30}:.*\n +["'\p{L}_ ]{1,30}:|word: )/mu;

const isNested = (value: unknown): value is Fields => typeof value === 'object' && value !== null;
const isRecord = (value: unknown): value is Fields => isNested(value) && !Array.isArray(value);
const fieldOf = (value: unknown, key: string): unknown => (isNested(value) ? value[key] : undefined);
const cellOf = (field: unknown): string => (['string', 'number'].includes(typeof field) ? String(field).trim() : '');
const labelsIn = (text: string): string[] => [...text.slice(0, 4000).matchAll(FIELD)].map(([, label = '']) => label);

/** Whether the file is JSON or YAML, or its lines' labels repeat and name what a list has. */
export function hasRecords(text: string): boolean {
  const labels = labelsIn(text);
  const repeated = labels.filter((label, at) => labels.indexOf(label) < at);
  const isNamed = repeated.length * 3 >= labels.length && repeated.some((label) => roleOf(label));
  // Read as lines, broken JSON would give its keys as words.
  const isJson = /^[[\s]*\{\s*["'][^"']*["']:/.test(text) || jsonIn(text) !== undefined;
  return isJson || isNamed || labels.map(roleOf).join() === 'words,clues' || YAML_ITEM.test(text.slice(0, 4000));
}

/** JSON, JSON Lines, YAML, or lines such as "word: otter" and "hint: swims". */
export function recordsOf(text: string): { rest: Generator<Row>; keys: string[] } {
  const json = jsonIn(text);
  const items = json ? itemsIn(json, 0) : [...yamlItems(text)];
  const records = items.filter((item) => isRecord(item) && Object.keys(item).length > 0).slice(0, 500);
  const found = new Map(records.flatMap((record) => pathsIn(record)).map((path) => [path.join(' '), path]));
  const paths = [...found.values()].sort((a, b) => a.length - b.length).slice(0, MAX_COLUMNS);
  function* rows(): Generator<Row> {
    for (const item of items) {
      const cells = (isRecord(item) ? paths.map((path) => path.reduce(fieldOf, item)) : [item].flat(2)).map(cellOf);
      if (cells.some(Boolean)) yield { line: 0, text: cells.filter(Boolean).join(', '), cells };
    }
  }
  return { rest: rows(), keys: paths.map((path) => path.filter(hasLetter).join(' ')) };
}

/** The keys that lead to each value of a record, so that a nested value is a column too. */
function pathsIn(value: unknown, path: string[] = []): string[][] {
  if (!isNested(value) || path.length > 2) return [path];
  const keys = Object.keys(value).slice(0, Array.isArray(value) ? 2 : MAX_COLUMNS);
  return keys.flatMap((key) => pathsIn(value[key], [...path, key]));
}

/** Finds the list, under whatever keys it lies. {"otter": "it swims"} gives rows of a key and its value. */
function itemsIn(value: unknown, depth: number): unknown[] {
  if (!isNested(value) || depth > MAX_DEPTH) return [];
  if (Array.isArray(value) || cardsIn(value)) return [value].flat().flatMap((item) => cardsIn(item) ?? [item]);
  const [fields, [first = {}, second]] = [Object.entries(value), Object.values(value).filter(isRecord)];
  // Records have keys in common, and groups such as {"kitchen": {…}, "garden": {…}} have none.
  const holdsGroups = second ? !Object.keys(first).some((key) => key in second) : fields.length === 1;
  const arrays = fields.filter(([, field]) => Array.isArray(field));
  const lists = arrays.length === 0 && holdsGroups ? fields.filter(([, field]) => isNested(field)) : arrays;
  // Among several lists, a key may be a category or the word that its list defines.
  const under = (category: string) => (word: unknown) => (lists[1] && !isNested(word) ? { word, category } : word);
  if (lists.length > 0) return lists.flatMap(([key, list]) => itemsIn(list, depth + 1).map(under(key)));
  if (fields.length > 1 && fields.every(([key]) => isLabel(key))) return [value];
  return fields.map(([word, field]) => (isRecord(field) ? { word, ...field } : [word, field]));
}

/** A record with a word of its own is a card, whatever lists it holds. */
function cardsIn(deck: unknown): unknown[] | undefined {
  const fields = Object.entries(isRecord(deck) ? deck : {});
  const cards = fields.find(([key]) => LIST_KEY.test(key))?.[1];
  return Array.isArray(cards) && !fields.some(([key]) => /^(word|term|front)$/i.test(key)) ? cards : undefined;
}

function jsonIn(text: string): unknown {
  const code = /^\s*[[{]/m.test(text.slice(0, 2000)) ? text.replace(NOT_JSON, '$1').trim() : '';
  if (!/^[[{]/.test(code)) return undefined;
  return attempt(() => JSON.parse(code)) ?? attempt(() => JSON.parse(`[${code.replace(/\n+/g, ',')}]`));
}

/** The parser is slow to find fault, so what follows its first refusal is read as labelled lines. */
function* yamlItems(text: string): Generator<unknown> {
  const lead = YAML_ITEM.exec(text.slice(0, 4000))?.[1];
  let from = 0;
  while (lead && from < text.length) {
    const to = text.indexOf(`\n${lead}`, from + YAML_PART) + 1 || text.length;
    const value = to - from < 2 * YAML_PART && attempt(() => parse(text.slice(from, to), YAML));
    if (!isNested(value)) break;
    yield* itemsIn(value, 0);
    from = to;
  }
  if (!/^[[\s]*\{/.test(text)) yield* labelledItems(text.slice(from).replace(ANSWER_ON_SAME_LINE, '$1\n'));
}

/** A record begins at each line with the first label that repeats. A value may stand on the line below its label. */
function labelledItems(text: string): Fields[] {
  const labels = labelsIn(text);
  const opening = labels.find((label, at) => labels.includes(label, at + 1)) ?? labels[0];
  const [pieces, records] = [text.split(FIELD), [] as Fields[]];
  for (let at = 1; at < pieces.length; at += 2) {
    const [label = '', below = ''] = [pieces[at], pieces[at + 1]];
    const [value = ''] = below.trim().split(/\n(?:[\n#]|\[\[|[-=*_]+$)/m, 1);
    if (label === opening) records.push({});
    Object.assign(records.at(-1) ?? {}, { [label]: value.replace(/^"(.*)"$/s, '$1') });
  }
  return records;
}
