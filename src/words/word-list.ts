import { hash } from 'node:crypto';
import { type Alphabet, hasOtherSigns } from '../engine/alphabet.ts';
import { lettersOfKey, TAG_SIGN } from '../engine/entry-key.ts';
import { ENTRY_LENGTHS } from '../engine/letters.ts';
import { Shelf } from './shelf.ts';
import { firstLineFrom } from './sorted-lines.ts';

export const fingerprint = (text: string): string => hash('sha256', text).slice(0, 24);

/** A word or phrase as its list wrote it. */
export interface Entry {
  readonly spelling: string;
  readonly clue?: string;
}

/** A list as it is stored, and as it travels between threads. */
export interface PackedList {
  /** A hash of the entries, so that a list never changes and equal lists are stored once. */
  readonly id: string;
  /** Line n is the shelf of the words of n letters; the shelves of phrases follow. */
  readonly shelves: string;
  /** Sorted lines of key, spelling and clue, for the entries that have a clue or a spelling of their own. */
  readonly written: string;
}

/** Two entries of a named list are one if this is the same for both. */
export const identityOf = (spelling: string, { language }: Alphabet): string =>
  spelling
    .normalize('NFC')
    .toLocaleLowerCase(language)
    .replace(/[’‘‛ʼʻʹ`´′＇]/g, "'");

const FIRST_PHRASE_LINE = ENTRY_LENGTHS.max + 1;

/** A twin's tag is a hash of its spelling, so that it keeps its row in the report when the list is uploaded again. */
const TAG_LENGTH = 12;
const TWINS_KEY = new RegExp(`^[^\\t\\n]+${TAG_SIGN}\\w+(?=\\t)`, 'gm');
const CLUE_JOINER = '; ';
/** Room for two clues of full length. A board could not hold any number of them. */
const MAX_JOINED_CLUES = 402;

export const isPhrase = ({ spelling }: Entry): boolean => hasOtherSigns(spelling);

function withClueOf(other: Entry, { spelling, clue }: Entry): Entry {
  if (!clue || !other.clue) return { spelling, clue: clue || other.clue };
  const isKnown = `${CLUE_JOINER}${clue}${CLUE_JOINER}`.includes(`${CLUE_JOINER}${other.clue}${CLUE_JOINER}`);
  const joined = isKnown ? clue : clue + CLUE_JOINER + other.clue;
  if (joined.length <= MAX_JOINED_CLUES) return { spelling, clue: joined };
  return { spelling, clue: `${joined.slice(0, MAX_JOINED_CLUES - 1).replace(/\p{Surrogate}/gu, '')}…` };
}

/** `words` are the sorted keys of the entries. A shelf has the letters of twins once. */
export function packList(words: readonly string[], entries: ReadonlyMap<string, Entry> = new Map()): PackedList {
  const shelves = Array.from({ length: 2 * FIRST_PHRASE_LINE }, (): string[] => []);
  const lines: string[] = [];
  for (const key of words) {
    const entry = entries.get(key);
    const word = entry ? lettersOfKey(key) : key;
    const shelf = shelves[word.length + (entry && isPhrase(entry) ? FIRST_PHRASE_LINE : 0)];
    if (word === key || shelf?.at(-1) !== word) shelf?.push(word);
    if (entry) lines.push([key, entry.spelling, entry.clue ?? ''].join('\t'));
  }
  const written = lines.join('\n');
  return {
    id: fingerprint(words.join('\n') + written),
    shelves: shelves.map((shelf) => shelf.join('')).join('\n'),
    written,
  };
}

/** A language's standard words, its accepted guesses, an upload or a pack. */
export class WordList {
  readonly id: string;
  readonly #shelves: Shelf[];
  #twins: Map<string, string[]> | undefined;

  constructor(readonly packed: PackedList) {
    this.id = packed.id;
    this.#shelves = packed.shelves.split('\n').map((text, line) => new Shelf(line % FIRST_PHRASE_LINE || 1, text));
  }

  static of(sortedWords: readonly string[], entries?: ReadonlyMap<string, Entry>): WordList {
    return new WordList(packList(sortedWords, entries));
  }

  /** A named list. Entries that are spelled alike but for capitals become one, with the first spelling and both clues. */
  static named(entries: Iterable<Entry>, alphabet: Alphabet): WordList {
    const byLetters = new Map<string, Map<string, Entry>>();
    for (const entry of entries) {
      const [letters, identity] = [alphabet.lettersOf(entry.spelling), identityOf(entry.spelling, alphabet)];
      const alike = byLetters.get(letters) ?? new Map<string, Entry>();
      byLetters.set(letters, alike.set(identity, withClueOf(entry, alike.get(identity) ?? entry)));
    }
    const keyed = [...byLetters].flatMap(([letters, alike]) =>
      [...alike].map(([identity, entry]) => {
        const tag = alike.size > 1 ? TAG_SIGN + fingerprint(identity).slice(0, TAG_LENGTH) : '';
        return [letters + tag, entry] as const;
      }),
    );
    const written = keyed.filter(([key, { spelling, clue }]) => clue || spelling !== key);
    return WordList.of(keyed.map(([key]) => key).sort(), new Map(written));
  }

  /** The sorted keys of the entries that share their letters, by those letters. */
  get twins(): ReadonlyMap<string, readonly string[]> {
    if (this.#twins) return this.#twins;
    this.#twins = new Map();
    // Spares a long main list the search.
    if (!this.packed.written.includes(TAG_SIGN)) return this.#twins;
    for (const key of this.packed.written.match(TWINS_KEY) ?? []) {
      const keys = this.#twins.get(lettersOfKey(key)) ?? [];
      keys.push(key);
      this.#twins.set(lettersOfKey(key), keys);
    }
    return this.#twins;
  }

  get size(): number {
    let size = this.#shelves.reduce((sum, shelf) => sum + shelf.length, 0);
    for (const [word, keys] of this.twins)
      size += keys.length - Number(this.words(word.length).has(word)) - Number(this.phrases(word.length).has(word));
    return size;
  }

  /** Every entry, in the order of their letters. */
  entries(): Entry[] {
    const words = [...new Set(this.#shelves.flatMap((shelf) => shelf.words()))].sort();
    return words.flatMap((word) => this.twins.get(word) ?? word).map((key) => this.entryOf(key) ?? { spelling: key });
  }

  words(length: number): Shelf {
    return (length < FIRST_PHRASE_LINE && this.#shelves[length]) || new Shelf(length, '');
  }

  /** Phrases are stored as their letters alone: "cell wall" is "cellwall". */
  phrases(length: number): Shelf {
    return this.#shelves[FIRST_PHRASE_LINE + length] ?? new Shelf(length, '');
  }

  has(word: string): boolean {
    return word !== '' && (this.words(word.length).has(word) || this.phrases(word.length).has(word));
  }

  /** The bare letters of twins give the first of them. */
  entryOf(key: string): Entry | undefined {
    const [found = '', spelling, clue] = firstLineFrom(this.packed.written, key).split('\t');
    return (found === key || found.startsWith(key + TAG_SIGN)) && spelling
      ? { spelling, clue: clue || undefined }
      : undefined;
  }
}
