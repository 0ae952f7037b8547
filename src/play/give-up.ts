import { HOUR } from '../durations.ts';
import type { Game } from '../store/games.ts';
import { abandon } from './advance.ts';
import { isShared } from './formats.ts';
import type { Refusal } from './refusal.ts';
import type { Turn } from './turn.ts';
import { type GameFilter, gamesMeant } from './which-game.ts';

/** After this long with no move anyone may end a shared game, so that nobody can block a channel. */
const IDLE_MS = HOUR;

export function cannotGiveUp(turn: Turn, game: Game): Refusal | undefined {
  const idleAt = game.movedAt + IDLE_MS;
  const may = !isShared(game) || game.ownerId === turn.player.id || turn.managesMessages || turn.now >= idleAt;
  return may ? undefined : { refusal: 'cannot-give-up', idleAt };
}

/** Someone else's shared game counts only when it is the likeliest: then ending another at once would be a trap. */
export async function gamesToGiveUp(turn: Turn, filter?: GameFilter): Promise<Game[]> {
  return (await gamesMeant(turn, filter)).filter((game, rank) => rank === 0 || !cannotGiveUp(turn, game));
}

export const giveUpGame = async (turn: Turn, game: Game): Promise<Game | Refusal> =>
  cannotGiveUp(turn, game) ?? abandon(turn, game);
