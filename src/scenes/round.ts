import type { Clues } from '../engine/clues.ts';
import { patternOf } from '../engine/hangman.ts';
import { BLANK, blanksOf, fillBlanks, shownLettersOf } from '../engine/phrase.ts';
import {
  cluesOf,
  entryKeyOf,
  livesLeft,
  type Mode,
  type Round,
  type Status,
  scoreOf,
  statusOf,
} from '../engine/round.ts';
import { shownClueOf } from '../engine/telling-words.ts';
import { factsOf } from '../games/formats.ts';
import type { Game } from '../games/game.ts';
import { DEFAULT_LANGUAGE } from '../languages.ts';
import { categoryOf, type Earnings, earningsOf } from '../scores/rounds.ts';
import { type Definition, define } from '../words/definitions.ts';
import type { Lexicon } from '../words/lexicon.ts';

/** A hidden word, once players may see it. */
export interface Reveal {
  readonly spelling: string;
  readonly definition?: Definition;
}

export interface Ending extends Reveal {
  readonly status: Exclude<Status, 'open'>;
  readonly score: number;
  /** Set only if the round earns points. */
  readonly earnings?: Earnings;
}

/** A round as its player may see it. The word is only ever in `ending`, which an open round does not have. */
export type RoundScene = Clues & {
  readonly mode: Mode;
  readonly hints: number;
  readonly wordsLeft?: number;
  readonly lives: number;
  readonly livesLeft: number;
  /** Hangman's word so far: letters, blanks, and whatever is no letter. */
  readonly cells: readonly string[];
  readonly clue?: string;
  readonly ending?: Ending;
};

export function revealOf(lexicon: Lexicon, word: string): Reveal {
  const isDefined = lexicon.key.language === DEFAULT_LANGUAGE && !lexicon.key.isNamed && !lexicon.isServersOwn(word);
  return { spelling: lexicon.entryOf(word).spelling, definition: isDefined ? define(word) : undefined };
}

function hangmanParts(lexicon: Lexicon, round: Round) {
  if (round.kind !== 'hangman') return { lives: 0, livesLeft: 0, cells: [] };
  const { alphabet } = lexicon;
  const entry = round.mode === 'neutral' && lexicon.key.isNamed ? lexicon.entryOf(entryKeyOf(round)) : undefined;
  const blanks = entry ? blanksOf(entry.spelling, alphabet) : new Array<string>(round.length).fill(BLANK);
  const found = patternOf(round.moves, round.length);
  const shown = entry && shownLettersOf(entry.spelling, alphabet);
  return {
    lives: round.lives,
    livesLeft: livesLeft(round),
    cells: fillBlanks(blanks, shown ? found.map((letter, at) => letter && shown[at]) : found),
    clue: entry && shownClueOf(entry, alphabet),
  };
}

export function roundSceneOf(lexicon: Lexicon, game: Game, round: Round): RoundScene {
  const { mode, hints, wordsLeft } = round;
  const status = statusOf(round);
  const ending =
    status === 'open'
      ? undefined
      : {
          status,
          score: scoreOf(round),
          earnings: categoryOf(game) || factsOf(game).counts === 'contest-points' ? earningsOf(game, round) : undefined,
          ...revealOf(lexicon, entryKeyOf(round)),
        };
  return { mode, hints, wordsLeft, ending, ...cluesOf(round), ...hangmanParts(lexicon, round) };
}
