import type { Period, StatsMode } from '../database/schema.ts';
import type { Kind } from '../engine/round.ts';
import type { DraftStyle } from '../lists/drafts.ts';
import type { Translator } from '../locale/translator.ts';
import type { Choices } from '../words/reader/reading.ts';
import type { Button } from './message.ts';

/**
 * Every button's action, and the arguments that follow it in the button's id. Old boards stay in channels for good,
 * so an id that was ever sent must go on working: an argument that came later may be missing. None holds a hidden word.
 */
interface Actions {
  start: [kind: Kind];
  daily: [];
  again: [gameId: string];
  last: [];
  letter: [gameId: string, letter: string];
  ask: [gameId: string];
  /** Phones remember a modal's text by its id, so the revision gives each move a fresh, empty one. */
  word: [gameId: string, revision: number];
  pick: [gameId: string];
  hint: [gameId: string];
  play: [gameId: string, round: number, guess: string];
  quit: [gameId: string];
  giveup: [gameId: string, round: number];
  review: [gameId: string, round: number];
  reviewpage: [gameId: string, round: number, page: number];
  share: [gameId: string];
  accept: [duelId: string];
  decline: [duelId: string];
  withdraw: [duelId: string];
  side: [duelId: string];
  compare: [duelId: string];
  rematch: [duelId: string];
  stats: [kind: Kind, mode: StatsMode, length: number | '', period: Period, page: number];
  season: [page: number, season?: number];
  peek: [what: 'card' | 'season' | 'daily'];
  help: [topic: string];
  erase: [playerId: string];
  resetstats: [playerId: string];
  undo: [changeId: string];
  /** A menu's value comes as typed text does, and a button's in its id. */
  reread: [fileId: string, choice: keyof Choices, value?: string];
  /** With the list's version, so that a phone does not bring back what was typed for an earlier one. */
  write: [name: string, language: string, style: DraftStyle, version: string];
  rules: [];
  guided: [];
  counts: [gameId: string];
  setup: [what: string];
  join: [raceId: string];
  startrace: [raceId: string];
  raceagain: [raceId: string];
  homework: [homeworkId: string];
  revise: [gameId: string, page: number];
  revisepage: [gameId: string, page: number];
  pupils: [homeworkId: string, page: number];
  pupilspage: [homeworkId: string, page: number];
  savehardest: [homeworkId: string];
  cancel: [];
}

/** Stands for every player in a button that takes a player's id. */
export const EVERYONE = 'all';

export type Action = keyof Actions;

export const buttonId = <Name extends Action>(action: Name, ...args: Actions[Name]): string =>
  [action, ...args].join(':');

export function readButtonId(id: string): { action: string; args: string[] } {
  const [action = '', ...args] = id.split(':');
  return { action, args };
}

/** A page or round number from an id. */
export const indexIn = (arg = ''): number => (/^\d{1,6}$/.test(arg) ? Number(arg) : 0);

export const startButtons = (t: Translator): Button[] => [
  { id: buttonId('start', 'probe'), label: t('button.start-probe'), style: 'primary' },
  { id: buttonId('start', 'hangman'), label: t('button.start-hangman'), style: 'primary' },
];

export const dailyButton = (t: Translator): Button => ({
  id: buttonId('daily'),
  label: t('button.play-daily'),
  style: 'primary',
});

export const guidedButton = (t: Translator): Button => ({
  id: buttonId('guided'),
  label: t('button.guided'),
  style: 'success',
});
