import { valuesOf, WORD_LENGTHS } from '../engine/letters.ts';
import { fingerprint, type WordList } from './word-list.ts';

/** The lists that the bot was started with. */
export interface BaseLists {
  readonly hidden: WordList;
  readonly guesses: WordList;
}

/** What a server has changed about them. */
export interface ServerWords {
  readonly uploadId: string | null;
  readonly added: readonly string[];
  readonly blocked: readonly string[];
}

export const NO_SERVER_WORDS: ServerWords = { uploadId: null, added: [], blocked: [] };

/** All that it takes to build a lexicon again. */
export interface Recipe extends ServerWords {
  readonly hiddenId: string;
  readonly guessesId: string;
}

export const idOf = ({ hiddenId, guessesId, uploadId, added, blocked }: Recipe): string =>
  fingerprint(JSON.stringify([hiddenId, guessesId, uploadId, added, blocked]));

/** One unchanging version of a place's words: those that can be hidden, and those that are accepted as guesses. */
export class Lexicon {
  readonly id: string;
  readonly recipe: Recipe;
  readonly #base: BaseLists;
  readonly #source: WordList;
  readonly #hiddenByLength = new Map<number, readonly string[]>();

  constructor(recipe: Recipe, base: BaseLists, upload?: WordList) {
    this.id = idOf(recipe);
    this.recipe = recipe;
    this.#base = base;
    this.#source = upload ?? base.hidden;
  }

  /** Sorted. */
  hidden(length: number): readonly string[] {
    let words = this.#hiddenByLength.get(length);
    if (!words) {
      const blocked = new Set(this.recipe.blocked);
      const added = this.recipe.added.filter((word) => word.length === length && !this.#source.has(word));
      words = [...this.#source.ofLength(length), ...added].filter((word) => !blocked.has(word)).sort();
      this.#hiddenByLength.set(length, words);
    }
    return words;
  }

  /** The lengths that have a word to hide. */
  lengths(range = WORD_LENGTHS): number[] {
    return valuesOf(range).filter((length) => this.hidden(length).length > 0);
  }

  canHide(word: string): boolean {
    return !this.recipe.blocked.includes(word) && (this.#source.has(word) || this.recipe.added.includes(word));
  }

  accepts(word: string): boolean {
    if (this.recipe.blocked.includes(word)) return false;
    return this.#base.guesses.has(word) || this.#base.hidden.has(word) || this.canHide(word);
  }
}

/** The lexicon of a place that has no words of its own. */
export const standardLexicon = (base: BaseLists): Lexicon =>
  new Lexicon({ hiddenId: base.hidden.id, guessesId: base.guesses.id, ...NO_SERVER_WORDS }, base);
