import { createHash } from 'node:crypto';
import { languageOf } from '../../languages.ts';
import { BLANK_SVG, letterSvg, pegSvg } from './drawings.ts';
import { gallowsSvg } from './gallows.ts';
import { BLANK_TILE, gallowsTile, LAST_STAGE, letterTile, pegTile, type Stage } from './keys.ts';
import { spokenLetter } from './spoken.ts';

export interface Tile {
  readonly key: string;
  /** The emoji's name: what it shows, and then its version, as in `gold_A_v3f0`. */
  readonly name: string;
  readonly svg: string;
}

const VERSION = /_v[\da-f]{3}$/;

/** Discord cannot change an emoji's picture, so the version is a hash of the drawing. */
const tileOf = (key: string, subject: string, svg: string): Tile => ({
  key,
  name: `${subject}_v${createHash('sha256').update(svg).digest('hex').slice(0, 3)}`,
  svg,
});

/** What an emoji shows, if it is named as a tile is. */
export const subjectOf = (name: string): string | undefined =>
  VERSION.test(name) ? name.replace(VERSION, '') : undefined;

function commonTiles(): Tile[] {
  const stages: Stage[] = [...Array(LAST_STAGE + 1).keys(), 'saved'];
  return [
    ...(['gold', 'silver', 'none'] as const).map((peg) =>
      tileOf(pegTile(peg), peg === 'none' ? 'no_peg' : peg, pegSvg(peg)),
    ),
    tileOf(BLANK_TILE, 'blank', BLANK_SVG),
    ...stages.map((stage) => tileOf(gallowsTile(stage), `gallows_${stage}`, gallowsSvg(stage))),
  ];
}

/** Accented letters that are played as plain ones. A named list's hangman shows them once they are found. */
const ACCENTED: Readonly<Record<string, string>> = {
  es: 'áéíóúü',
  fr: 'àâçèéêëîïôùû',
  nl: 'èéëïöü',
  pt: 'àáâãçéêíóôõú',
  ru: 'ё',
  tr: 'â',
};

/** All that a language's boards need, in the order of upload. A capital has the same name in every language. */
export function tilesOf(language: string): Tile[] {
  const { alphabet } = languageOf(language);
  const letters = (['plain', 'known', 'out', 'gold', 'silver'] as const).flatMap((state) =>
    [...alphabet.letters, ...(state === 'plain' || state === 'gold' ? (ACCENTED[language] ?? '') : '')].map(
      (letter) => {
        const capital = alphabet.capitals(letter);
        const subject = state === 'plain' ? spokenLetter(capital) : `${state}_${spokenLetter(capital)}`;
        return tileOf(letterTile(letter, state), subject, letterSvg(capital, state));
      },
    ),
  );
  return [...commonTiles(), ...letters];
}
