import assert from 'node:assert/strict';
import { board } from './boards.ts';
import { alsoSaying, publicly } from './expectation.ts';
import { abandon } from './moves.ts';
import { roundOf } from './place.ts';
import { plural } from './rules.ts';
import { addGame, addRound, callUp, NEUTRAL, refuseIfNoWord } from './starting.ts';

async function drawWord({ id, place, base, peek }, day) {
  const lists = place.lists(base);
  refuseIfNoWord(lists, 'probe', 5);
  const words = lists.hidden.filter(({ length }) => length === 5);
  if (words.every((word) => place.usedDailyWords.has(word))) place.usedDailyWords.clear();
  const { word } = await peek(id, 0);
  assert(words.includes(word) && !place.usedDailyWords.has(word), `${word} should not be the day's word`);
  place.usedDailyWords.add(word);
  place.dailyWords.set(day, word);
}

export async function daily(turn) {
  const { place, me } = turn;
  const day = place.dayAt(turn.now);
  const open = place.ownGame(me, 'daily');
  // A change of zone can put the date back, and only a later daily gives up an open one.
  if (open?.day >= day) return alsoSaying(callUp(turn, open), 'already open');
  const played = [...place.games.values()].find((game) => game.owner === me && game.day === day);
  if (played) return alsoSaying(board(turn, played), 'already played');

  if (!place.dailyWords.has(day)) await drawWord(turn, day);
  if (open) await abandon(turn, open);
  const game = addGame(turn, { kind: 'probe', format: 'daily', day, setup: { ...NEUTRAL, length: 5 } });
  addRound(game, [place.dailyWords.get(day)]);
  return callUp(turn, game);
}

export function share(game) {
  const { status, moves } = roundOf(game);
  return publicly(`${status === 'won' ? 'solved it in' : 'gave up after'} ${plural(moves.length, 'try', 'tries')}`);
}
