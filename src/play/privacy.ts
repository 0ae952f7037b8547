import { isOpen, type Round, statusOf } from '../engine/round.ts';
import { type Duel, duelsOf, saveDuel } from '../store/duels.ts';
import { disownGame, type Game, gamesOf, saveGame } from '../store/games.ts';
import { eraseMember, findMember } from '../store/members.ts';
import { allResults } from '../store/results.ts';
import { decide, sideOf } from './duel-result.ts';
import { isShared } from './formats.ts';
import type { Turn } from './turn.ts';

const isoTime = (time: number | null): string | null => (time === null ? null : new Date(time).toISOString());

/** All that one place holds about the player, without other people's ids or the word of an unfinished round. */
export async function exportPlace(turn: Turn): Promise<object> {
  const { tx, me } = turn;
  const member = await findMember(tx, me);
  const results = await allResults(tx, me);
  return {
    place: turn.placeId,
    name: member?.name,
    dailyStreak: { latest: member?.streak.length, best: member?.streak.best },
    duelRecord: member?.duels,
    teamWins: member?.teamWins,
    scores: results.map((result) => ({ ...result, won: result.won === 1, endedAt: isoTime(result.endedAt) })),
    games: (await gamesOf(tx, me)).map((game) => exportGame(game, me.userId)),
    duels: (await duelsOf(tx, me)).map((duel) => exportDuel(duel, me.userId)),
  };
}

function exportGame(game: Game, userId: string): object {
  const exportRound = (round: Round) => ({
    status: statusOf(round),
    length: round.length,
    word: isOpen(round) ? undefined : round.word,
    hints: round.hints,
    moves: round.moves,
  });
  return {
    game: game.kind,
    format: game.format,
    channel: game.channelId,
    options: game.setup,
    lastMoveAt: isoTime(game.movedAt),
    endedAt: isoTime(game.endedAt),
    rounds: [...game.earlierRounds, game.round].map(exportRound),
    yourMoveNumbers: isShared(game)
      ? game.movers.flatMap((mover, at) => (mover === userId ? [at + 1] : []))
      : undefined,
  };
}

const exportDuel = (duel: Duel, userId: string): object => ({
  game: duel.kind,
  channel: duel.channelId,
  yourSide: sideOf(duel, userId),
  status: duel.status,
  verdict: duel.verdict,
});

/** Erases the player from one place. Their open duels are forfeited, and shared games go on without their name. */
export async function erasePlace(turn: Turn): Promise<void> {
  const { tx, me } = turn;
  for (const named of await duelsOf(tx, me)) {
    const side = sideOf(named, me.userId) ?? 'challenger';
    const duel = { ...named, [side]: null };
    if (duel.status === 'playing') await decide(turn, duel, [side]);
    else await saveDuel(tx, duel.status === 'invited' ? { ...duel, status: 'withdrawn' } : duel);
  }
  for (const game of (await gamesOf(tx, me)).filter(isShared)) {
    await saveGame(tx, { ...game, movers: game.movers.map((mover) => (mover === me.userId ? null : mover)) });
    if (game.ownerId === me.userId) await disownGame(tx, game.id);
  }
  await eraseMember(tx, me);
}
