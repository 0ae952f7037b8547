// Unicode gives these no decomposition, though people read them as plain letters.
const PLAIN_SPELLING: Record<string, string> = { ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', ł: 'l', đ: 'd', ı: 'i' };

const INVISIBLE = /\p{Cf}/gu;

/** Unicode counts three apostrophes as letters. */
const NO_LETTER = /[^\p{L}\p{M}]|[ʹʻʼ]/gu;

/** Whether the text has anything but letters and their accents. */
export const hasOtherSigns = (text: string): boolean => text.search(NO_LETTER) >= 0;

/** Whether the text is one letter of any alphabet, in whatever Unicode form. */
export const isOneLetter = (typed: string): boolean =>
  /^\p{L}\p{M}*$/u.test(typed.normalize('NFKC').replace(INVISIBLE, '').trim());

/**
 * The letters that a language's games are played with: at most 32, each one UTF-16 code unit.
 * A word in the engine is a string of them, so Spanish plays "Cañón" as "cañon".
 */
export class Alphabet {
  readonly #spelled: RegExp;
  readonly #others: RegExp;
  /** Of each letter and of the whole alphabet, which every board needs. Going by a locale is slow. */
  readonly #capitals: ReadonlyMap<string, string>;

  constructor(
    /** A code such as "tr", which decides what the capitals are. */
    readonly language: string,
    /** In lower case, in the language's own order. */
    readonly letters: string,
  ) {
    this.#spelled = new RegExp(`^[${letters}]+$`);
    this.#others = new RegExp(`[^ -~${letters}]`, 'gu');
    this.#capitals = new Map([letters, ...letters].map((text) => [text, text.toLocaleUpperCase(language)]));
  }

  /** Whether the text is one or more of these letters, and nothing else. */
  spells(text: string): boolean {
    return this.#spelled.test(text);
  }

  /** Drops capitals, full-width forms, invisible marks, outer spaces, and accents that make no letter of their own. */
  fold(text: string): string {
    if (this.spells(text)) return text;
    return text
      .replace(INVISIBLE, '')
      .normalize('NFKC')
      .toLocaleLowerCase(this.language)
      .replace(this.#others, (sign) => PLAIN_SPELLING[sign] ?? sign.normalize('NFKD').replace(/\p{M}/gu, ''))
      .trim();
  }

  /** What a player has to find of a phrase: "São Tomé-Príncipe" is "saotomeprincipe". Foreign letters stay in. */
  lettersOf(phrase: string): string {
    return this.fold(phrase.replace(NO_LETTER, ''));
  }

  /** The same with its accents: "sãotomépríncipe". */
  accentedLettersOf(phrase: string): string {
    return phrase.replace(NO_LETTER, '').normalize('NFKC').toLocaleLowerCase(this.language);
  }

  capitals(text: string): string {
    return this.#capitals.get(text) ?? text.toLocaleUpperCase(this.language);
  }
}

export const ENGLISH = new Alphabet('en', 'abcdefghijklmnopqrstuvwxyz');
