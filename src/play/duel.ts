import { DAY } from '../durations.ts';
import type { Kind } from '../engine/round.ts';
import { type Duel, findDuel, openDuelsOf, saveDuel } from '../store/duels.ts';
import { type Game, saveTouch } from '../store/games.ts';
import { enrol, findMember } from '../store/members.ts';
import { dealRound, lacksWords, NEUTRAL } from './deal.ts';
import { gameIdOf, sideOf } from './duel-result.ts';
import { type Refusal, refuse } from './refusal.ts';
import { createGame, ownOpenGames } from './start.ts';
import type { Person, Turn } from './turn.ts';
import { touch } from './which-game.ts';

const INVITATION_MS = DAY;
const PLAYING_MS = 2 * DAY;

const isDuelling = async (turn: Turn, userId: string): Promise<boolean> =>
  (await ownOpenGames(turn, userId)).some((game) => game.format === 'duel');

export async function invite(turn: Turn, kind: Kind, opponent: Person): Promise<Duel | Refusal> {
  const { tx, player, placeId } = turn;
  if (opponent.id === player.id) return refuse('duel-with-self');
  if (opponent.isBot) return refuse('duel-with-bot');
  if (turn.setting === 'alone') return refuse('nobody-else-here');
  if (await isDuelling(turn, player.id)) return refuse('you-are-duelling');
  const pending = (await openDuelsOf(tx, turn.me)).find(
    (duel) => duel.status === 'invited' && duel.challenger === player.id,
  );
  if (pending) return { refusal: 'invitation-pending', duelId: pending.id, lapsesAt: pending.dueAt };
  const refusal = lacksWords(await turn.library.current(tx, placeId), kind);
  if (refusal) return refusal;

  for (const { id, name } of [player, opponent]) await enrol(tx, { placeId, userId: id, name });
  const duel: Duel = {
    id: turn.id,
    placeId,
    channelId: turn.channelId,
    kind,
    challenger: player.id,
    opponent: opponent.id,
    status: 'invited',
    turn: turn.place.turn,
    dueAt: turn.now + INVITATION_MS,
    verdict: null,
  };
  await saveDuel(tx, duel);
  return duel;
}

/** The duel that a button names, if this player is in it. */
export async function duelOfButton(turn: Turn, id = ''): Promise<Duel | Refusal> {
  const duel = await findDuel(turn.tx, id);
  if (duel?.placeId !== turn.placeId) return refuse('game-gone');
  return sideOf(duel, turn.player.id) ? duel : refuse('not-your-duel');
}

/** Deals both sides one word, and returns the accepting player's. */
export async function accept(turn: Turn, invitation: Duel): Promise<{ duel: Duel; game: Game } | Refusal> {
  const { challenger, status, kind } = invitation;
  if (status !== 'invited') return { refusal: 'invitation-closed', status };
  if (invitation.opponent !== turn.player.id || challenger === null) return refuse('not-your-invitation');
  if (await isDuelling(turn, turn.player.id)) return refuse('you-are-duelling');
  if (await isDuelling(turn, challenger)) return refuse('challenger-is-duelling');
  const lexicon = await turn.library.current(turn.tx, turn.placeId);
  const refusal = lacksWords(lexicon, kind);
  if (refusal) return refusal;

  const duel: Duel = { ...invitation, status: 'playing', dueAt: turn.now + PLAYING_MS };
  await saveDuel(turn.tx, duel);
  // Two who press Rematch together invite each other, and mean one duel.
  for (const other of await openDuelsOf(turn.tx, turn.me)) {
    if (other.status === 'invited' && other.opponent === challenger)
      await saveDuel(turn.tx, { ...other, status: 'withdrawn' });
  }
  const side = { format: 'duel', duelId: duel.id, round: dealRound(lexicon, kind, NEUTRAL, turn.random) } as const;
  const game = await createGame(turn, lexicon, { ...side, id: gameIdOf(duel, 'opponent') });
  await touch(turn, game);
  const { id } = await createGame(turn, lexicon, { ...side, id: gameIdOf(duel, 'challenger'), ownerId: challenger });
  // Dated from the invitation: an acceptance must not divert the guesses of a game that the challenger has played since.
  await saveTouch(turn.tx, {
    placeId: duel.placeId,
    userId: challenger,
    gameId: id,
    channelId: duel.channelId,
    turn: duel.turn,
  });
  return { duel, game };
}

/** The opponent declines an invitation, or its challenger withdraws it. */
export async function callOff(turn: Turn, invitation: Duel, how: 'declined' | 'withdrawn'): Promise<Duel | Refusal> {
  if (invitation.status !== 'invited') return { refusal: 'invitation-closed', status: invitation.status };
  const entitled = how === 'declined' ? invitation.opponent : invitation.challenger;
  if (entitled !== turn.player.id) return refuse('not-your-invitation');
  const duel = { ...invitation, status: how };
  await saveDuel(turn.tx, duel);
  return duel;
}

export async function inviteAgain(turn: Turn, duel: Duel): Promise<Duel | Refusal> {
  const userId = duel.challenger === turn.player.id ? duel.opponent : duel.challenger;
  const rival = userId !== null && (await findMember(turn.tx, { placeId: turn.placeId, userId }));
  return rival ? invite(turn, duel.kind, { id: userId, name: rival.name, isBot: false }) : refuse('rival-gone');
}
