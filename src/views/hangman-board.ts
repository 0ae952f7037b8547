import type { HangmanClues } from '../engine/clues.ts';
import { missesIn } from '../engine/hangman.ts';
import { WORD_LENGTHS } from '../engine/letters.ts';
import { BLANK, SPACE, spacedLike } from '../engine/phrase.ts';
import { languageOf } from '../languages.ts';
import type { Translator } from '../locale/translator.ts';
import type { BoardScene } from '../scenes/board.ts';
import type { RoundScene } from '../scenes/round.ts';
import type { Line } from './fit.ts';
import type { Layout, TileSet } from './message.ts';
import { asText, bold, dotted, lines, nameText, shown, small } from './text.ts';
import { BLANK_TILE, gallowsTile, LAST_STAGE, letterTile } from './tiles/keys.ts';

/** Names are cut this short so that fifty moves by fifty people fit one message. */
const CREDIT_WIDTH = 12;
/** What a phone shows on one line. */
const CELLS_A_LINE = 15;
const TILES_A_LINE = 13;
const AFTER_BREAK = new RegExp(`(?<=[${SPACE}-])`);
/** Only the latest wrong phrases are spelled out, so that a board with two dozen of them fits one message. */
const PHRASES_SHOWN = 8;

/** The first life lost draws a stroke, and only the last completes the figure, however many lives there are. */
export const stageOf = (lost: number, lives: number): number =>
  lost >= lives ? LAST_STAGE : Math.ceil((lost * (LAST_STAGE - 1)) / Math.max(1, lives - 1));

export function gallowsPicture(t: Translator, round: RoundScene, tiles?: TileSet): Layout['thumbnail'] {
  const { lives, livesLeft, ending } = round;
  const tile = tiles?.get(gallowsTile(ending?.status === 'won' ? 'saved' : stageOf(lives - livesLeft, lives)));
  return tile === undefined ? undefined : { tile, alt: t('hangman.gallows') };
}

/** A long phrase's lines break between words. The first is shorter by `indent` cells. */
function linesOf(cells: readonly string[], width: number, indent = 0): string[][] {
  const rows: string[][] = [[]];
  for (const word of cells.join('').split(AFTER_BREAK)) {
    const [row = [], signs] = [rows.at(-1), [...word]];
    if (row.length > 0 && signs.length > 1 && row.length + signs.length > width - (rows.length === 1 ? indent : 0))
      rows.push(signs);
    else row.push(...signs);
  }
  return rows;
}

const wordText = (t: Translator, rows: readonly (readonly string[])[]): string =>
  t('hangman.word', { cells: rows.map((row) => `\`${row.join(' ').replaceAll('`', "'")}\``).join('\n') });

/** The word so far: large if it is short, and in small print under its tiles if there are any. */
function wordLine(t: Translator, { round, setup }: BoardScene, tiles?: TileSet): Line {
  const { cells, length, ending } = round;
  const size = cells.length <= WORD_LENGTHS.max ? '## ' : '';
  const bare = (ending ? '' : size) + wordText(t, linesOf(cells, CELLS_A_LINE, 2));
  if (!tiles) return bare;
  const { alphabet } = languageOf(setup.language);
  const state = ending?.status === 'won' ? 'gold' : 'plain';
  // A letter whose accent has no tile stays text.
  const pictureOf = (cell: string) =>
    cell === SPACE
      ? '\u2003'
      : (tiles.get(cell === BLANK ? BLANK_TILE : letterTile(cell, state)) ?? asText(alphabet.capitals(cell)));
  const pictures = linesOf(cells, TILES_A_LINE).map((row) => size + row.map(pictureOf).join(''));
  return { bare, pictured: lines(...pictures, small(wordText(t, [cells]))), emojis: length };
}

function guessText({ round, setup }: BoardScene, guess: string): string {
  // A guess that left out the brackets, or spelled out "&", does not fit the cells.
  return guess.length === round.length ? spacedLike(round.cells, guess) : shown(guess, setup.language);
}

function latestMove(t: Translator, scene: BoardScene, { moves }: HangmanClues): Line {
  const [move, { movers }] = [moves.at(-1), scene];
  if (!move) return undefined;
  const result = move.guess.length > 1 ? 'wrong-word' : move.positions ? 'hit' : 'miss';
  return dotted(
    movers.length > 0 && nameText(t, movers.at(-1)),
    t(`hangman.${result}`, { guess: guessText(scene, move.guess) }),
  );
}

/** The letters, and then the whole answers, with commas since a phrase has spaces of its own. */
function missesText(t: Translator, scene: BoardScene, { moves }: HangmanClues): string {
  const misses = missesIn(moves).map(({ guess }) => guessText(scene, guess));
  const [letters, words] = [misses.filter((miss) => miss.length === 1), misses.filter((miss) => miss.length > 1)];
  const isCut = scene.round.cells.length > WORD_LENGTHS.max && words.length > PHRASES_SHOWN;
  const parts = [letters.join(' '), ...(isCut ? ['…', ...words.slice(-PHRASES_SHOWN)] : words)];
  return t('hangman.misses', { misses: parts.filter(Boolean).join(', ') || '—' });
}

export function credits(t: Translator, { movers, setup }: BoardScene, { moves }: HangmanClues): string | false {
  const each = [...new Set(movers)].map((name) => {
    const own = moves.filter((_, at) => movers[at] === name);
    // A whole word shows as a tick or a cross, since the misses or the ending already spell it out.
    const marks = own.map(({ guess, positions }) =>
      guess.length === 1 ? shown(guess, setup.language) : positions ? '✓' : '✗',
    );
    return `${nameText(t, name, CREDIT_WIDTH)}: ${marks.join(' ')}`;
  });
  return each.length > 0 && small(dotted(...each));
}

const clueLine = (t: Translator, { clue }: RoundScene): Line => clue && t('hangman.clue', { clue: asText(clue) });

const livesText = (t: Translator, { livesLeft }: RoundScene): string => t('hangman.lives', { lives: livesLeft });

/** The lives and the misses, to stand beside the gallows. */
export const besideGallows = (t: Translator, scene: BoardScene, clues: HangmanClues): Line[] => [
  bold(livesText(t, scene.round)),
  missesText(t, scene, clues),
];

/** The lives and the misses on a board with no thumbnail: under a small gallows, or else a heart for each life. */
export function livesLines(t: Translator, scene: BoardScene, clues: HangmanClues, tiles?: TileSet): Line[] {
  const { round } = scene;
  const picture = gallowsPicture(t, round, tiles);
  if (picture) return [`## ${picture.tile} ${livesText(t, round)}`, missesText(t, scene, clues)];
  const hearts = '❤️'.repeat(round.livesLeft) + '✖️'.repeat(round.lives - round.livesLeft);
  return [
    dotted(bold(livesText(t, round)), missesText(t, scene, clues)),
    { bare: '', pictured: hearts, emojis: round.lives },
  ];
}

export const hangmanWord = (t: Translator, scene: BoardScene, clues: HangmanClues, tiles?: TileSet): Line[] => [
  wordLine(t, scene, tiles),
  clueLine(t, scene.round),
  latestMove(t, scene, clues),
];

export function finishedHangman(t: Translator, scene: BoardScene, clues: HangmanClues, tiles?: TileSet): Line[] {
  const { round } = scene;
  return [
    wordLine(t, scene, tiles),
    clueLine(t, round),
    small(dotted(round.ending?.status === 'won' && livesText(t, round), missesText(t, scene, clues))),
    credits(t, scene, clues),
  ];
}
