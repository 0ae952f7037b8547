/** `plain`: nothing is proved. `known`: it is in the word. `gold` and `silver`: guided marks. `out`: it is not in the word. */
export type LetterState = 'plain' | 'known' | 'gold' | 'silver' | 'out';
export type Peg = 'gold' | 'silver' | 'none';
/** How much of the figure hangs, from 0 to `LAST_STAGE`, or `saved` for a win. */
export type Stage = number | 'saved';

export const LAST_STAGE = 7;

export const letterTile = (letter: string, state: LetterState): string => `${state} ${letter}`;

export const pegTile = (peg: Peg): string => `peg ${peg}`;

/** A letter of a hangman word that is still hidden. */
export const BLANK_TILE = 'blank';

/** The picture is one tile, to be shown as a layout's `thumbnail`: a grid would have gaps between its lines. */
export const gallowsTile = (stage: Stage): string => `gallows ${stage}`;
