import assert from 'node:assert/strict';
import { DODGING_LIVES } from '../../../src/engine/lives.ts';
import { board } from './boards.ts';
import { alsoSaying, privately, refuseIf } from './expectation.ts';
import { touch } from './routing.ts';
import { fold, newRound } from './rules.ts';

export const NEUTRAL = { mode: 'neutral', rounds: 1 };

const ofLengths = (words, min, max) => words.filter(({ length }) => length >= min && length <= max);

function wordsToDraw({ hidden }, kind, length) {
  if (length) return ofLengths(hidden, length, length);
  if (kind === 'probe') return ofLengths(hidden, 4, 6);
  return ofLengths(hidden, 5, 8).length > 0 ? ofLengths(hidden, 5, 8) : hidden;
}

export const refuseIfNoWord = (lists, kind, length) =>
  refuseIf(wordsToDraw(lists, kind, length).length === 0, 'has no word');

export function addRound(game, words) {
  const { mode, lives } = game.setup;
  const { length } = words[0];
  const usualLives = mode === 'neutral' ? (length <= 4 ? 10 : 8) : DODGING_LIVES[length];
  game.rounds.push(newRound(game.kind, mode, words, lives ?? usualLives));
}

/** What the bot drew at random is the one thing that the model takes from the database. */
export async function deal(turn, game) {
  const { word, length } = await turn.peek(game.id, game.rounds.length);
  const words = wordsToDraw(game.lists, game.kind, game.setup.length).filter((each) =>
    game.setup.mode === 'neutral' ? each === word : each.length === length,
  );
  assert(words.length > 0, `${word ?? length} should not have been drawn`);
  addRound(game, words);
}

export function addGame({ id, place, me, channel, now, base }, details) {
  const usual = { id, owner: me, channel, setup: NEUTRAL, lists: place.lists(base), movedAt: now };
  const game = { ...usual, rounds: [], touches: [], ...details };
  place.games.set(game.id, game);
  return game;
}

export function callUp(turn, game) {
  touch(turn, game);
  return board(turn, game);
}

const sharedGame = ({ place, channel }, kind) => place.sharedGames(channel).find((game) => game.kind === kind);

export async function start(turn, kind, { together, ...options } = {}) {
  const open = together ? sharedGame(turn, kind) : turn.place.ownGame(turn.me, 'solo', kind);
  if (open) return alsoSaying(callUp(turn, open), 'already open');
  refuseIfNoWord(turn.place.lists(turn.base), kind, options.length);
  const game = addGame(turn, { kind, format: together ? 'shared' : 'solo', setup: { ...NEUTRAL, ...options } });
  await deal(turn, game);
  return callUp(turn, game);
}

export function challenge(turn, kind, typed) {
  const word = fold(typed);
  refuseIf(turn.setting === 'alone', 'takes other people');
  refuseIf(!(kind === 'probe' ? /^[a-z]{4,6}$/ : /^[a-z]{2,10}$/).test(word), 'must be');
  refuseIf(!turn.place.lists(turn.base).known.has(word), "I don't know that word.");
  refuseIf(sharedGame(turn, kind), 'already has a shared');
  const game = addGame(turn, { kind, format: 'challenge' });
  addRound(game, [word]);
  return { ...privately(), followUp: board(turn, game) };
}
