import { couldNameGroup, isLabel, labelsSection, mentionsWords } from './labels.ts';
import { countOf, hasLetter, isOneWord, isPlain, most, unwrap } from './shapes.ts';

/** The two sides of "apple - a fruit", or of "Fruit: apple, lemon". */
export interface Gloss {
  readonly head: string;
  readonly tail: string;
  readonly hasColon: boolean;
}

const JOINER = / -{1,2}|-(?=(?:an?|the|to) )|-{1,2} |->|=>|[–—=→]|:(?!\/\/)(?<!\d:(?=\d))|\.{3}|…/;
const ASIDE =
  /(?<=[\p{L}\d*\]] {0,4})(?:\([^()\t|]{0,200}\)|\[[^[\],]{0,40}\])| \/[^/\s]{1,40}\/(?!\p{L})| (?:n|v|adj|adv)\.(?!\S)/gu;
const DEFINED_BY_ARTICLE = /^([^\s,;|]+) (?=(?:is |means )?(?:an?|the|to) )/i;

/** Drops "(noun)", "[n]" and "/ˈæpəl/". Words that follow one are its definition. */
export const withoutAsides = (text: string): string =>
  text.replace(ASIDE, (aside, at: number) =>
    /^ \p{L}/u.test(text.substring(at + aside.length, at + aside.length + 2)) ? ' -' : '',
  );

export function glossOf(text: string): Gloss | undefined {
  const joiner = isPlain(text) ? null : JOINER.exec(text);
  if (!joiner) return undefined;
  const head = text.slice(0, joiner.index).trim();
  const tail = text.slice(joiner.index + joiner[0].length).trim();
  if (head === '' || tail === '' || /[,;\t|]/.test(head)) return undefined;
  return { head, tail, hasColon: joiner[0] === ':' };
}

/** The gloss of each line that is one word, or one group, with its explanation. */
export function glossesOf(texts: readonly string[]): (Gloss | undefined)[] {
  const byArticle = texts.length > 1 && most(texts, (text) => DEFINED_BY_ARTICLE.test(text));
  return texts.map((text) => {
    const gloss = glossOf(text) ?? (byArticle ? glossOf(text.replace(DEFINED_BY_ARTICLE, '$1 - ')) : undefined);
    return gloss && !chainOf(text) && !holdsSeveralGlosses(text) ? gloss : undefined;
  });
}

/** The words of "apple - lemon - melon" or "apple/lemon/melon". Two alone would be a gloss, or "and/or". */
export function chainOf(text: string): string[] | undefined {
  const pieces = text.split(/ - |[–—:/]/);
  return pieces.length > 2 && pieces.every(isOneWord) ? pieces : undefined;
}

function holdsSeveralGlosses(text: string): boolean {
  const pieces = text.split(/[,;]/).filter(hasLetter);
  return pieces.length > 1 && pieces.every((piece) => isOneWord(glossOf(piece)?.head ?? ''));
}

function listsWords(tail: string): boolean {
  const pieces = tail.split(/[,;]| and /).filter(hasLetter);
  return pieces.length > 1 && most(pieces, isOneWord);
}

const introducesWords = (head: string): boolean => mentionsWords(head) || labelsSection(unwrap(head));

/** Gives a test for lines whose words come after the joiner, as in "Fruit: apple, lemon". */
export function groupTest(glosses: readonly (Gloss | undefined)[]): (gloss: Gloss) => boolean {
  const groups = countOf(glosses, (gloss) => !!gloss?.hasColon && listsWords(gloss.tail) && couldNameGroup(gloss.head));
  const definitions = countOf(glosses, (gloss) => !!gloss && !listsWords(gloss.tail) && !isOneWord(gloss.tail));
  const isGrouped = groups > definitions && groups * 2 >= glosses.length;
  const isAllIntroduced = glosses.every((gloss) => gloss && introducesWords(gloss.head) && !isLabel(gloss.tail));
  // Nobody writes a list of one definition, so "Fruit: apple lemon melon" alone is a group.
  const isLoneGroup = ({ head, tail, hasColon }: Gloss) =>
    glosses.length === 1 && hasColon && couldNameGroup(head) && /^(?!an? |the |to )\S+ \S+ /i.test(tail);
  return (gloss) =>
    isGrouped || isAllIntroduced || isLoneGroup(gloss) || (introducesWords(gloss.head) && listsWords(gloss.tail));
}
