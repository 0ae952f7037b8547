import { giveUp, isOpen, isWon, type Round, scoreOf } from '../engine/round.ts';
import { streakOf } from '../engine/tally.ts';
import { type Game, saveGame } from '../store/games.ts';
import { addOne, setLastGame, setStreak } from '../store/members.ts';
import { type Category, dailyHistory, recordResult } from '../store/results.ts';
import type { Lexicon } from '../words/lexicon.ts';
import { dealRound } from './deal.ts';
import { decideIfBothDone } from './duel-result.ts';
import { finishedRounds, isOver, isPractice, isShared, roundMovers } from './formats.ts';
import type { Turn } from './turn.ts';

/** A neutral round has no use for the list, and is spared the cost of unpacking it. */
export const wordsForDodging = (lexicon: Lexicon, round: Round): readonly string[] =>
  round.mode === 'neutral' ? [] : lexicon.hidden(round.length);

/** The leaderboard that a game's rounds count on, if any. */
export function categoryOf(game: Game): Category | undefined {
  if (game.format === 'daily') return { kind: game.kind, mode: 'daily' };
  return game.format === 'solo' && !isPractice(game) ? { kind: game.kind, mode: game.setup.mode } : undefined;
}

/** Saves the round's new state, and does all that follows if it has ended. */
export async function advance(turn: Turn, before: Game, round: Round): Promise<Game> {
  const played = { ...before, round, movedAt: turn.now };
  const game = isOpen(round) ? played : await afterRound(turn, played);
  await saveGame(turn.tx, game);
  if (game.duelId !== null && isOver(game)) await decideIfBothDone(turn, game.duelId);
  return game;
}

export async function abandon(turn: Turn, game: Game): Promise<Game> {
  const lexicon = await turn.library.version(turn.tx, game.lexiconId);
  return advance(turn, game, giveUp(game.round, wordsForDodging(lexicon, game.round)));
}

async function afterRound(turn: Turn, game: Game): Promise<Game> {
  await (isShared(game) ? creditTeam(turn, game) : creditPlayer(turn, game));
  const rounds = finishedRounds(game);
  if (!isWon(game.round) || rounds.length >= game.setup.rounds) return { ...game, endedAt: turn.now };
  const lexicon = await turn.library.version(turn.tx, game.lexiconId);
  return { ...game, earlierRounds: rounds, round: dealRound(lexicon, game.kind, game.setup, turn.random) };
}

async function creditPlayer({ tx, me, now }: Turn, game: Game): Promise<void> {
  await setLastGame(tx, { ...me, gameId: game.id });
  const category = categoryOf(game);
  if (!category) return;
  const { round, day } = game;
  const { length, word = '' } = round;
  const won = isWon(round) ? 1 : 0;
  await recordResult(tx, { ...me, ...category, length, word, won, score: scoreOf(round), day, endedAt: now });
  // Counted afresh, since a change of time zone can have days played out of order.
  if (day !== null) await setStreak(tx, me, streakOf(await dailyHistory(tx, me)));
}

async function creditTeam({ tx, placeId }: Turn, game: Game): Promise<void> {
  const team = roundMovers(game);
  for (const userId of new Set([...team, game.ownerId])) {
    if (userId === null) continue;
    await setLastGame(tx, { placeId, userId, gameId: game.id });
    const earnsWin = isWon(game.round) && !isPractice(game) && team.includes(userId);
    if (earnsWin) await addOne(tx, { placeId, userId }, 'team_wins');
  }
}
