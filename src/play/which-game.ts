import type { Kind } from '../engine/round.ts';
import { findGame, type Game, openSharedGames, saveTouch, touchedGames } from '../store/games.ts';
import { isOver, isSecret, isShared } from './formats.ts';
import { isRefusal, type Refusal, refuse } from './refusal.ts';
import type { Turn } from './turn.ts';

export const GAME_FILTERS = ['probe', 'hangman', 'daily', 'duel'] as const;
export type GameFilter = (typeof GAME_FILTERS)[number];

interface InReach {
  /** Those that the player touched in this channel, latest first, then the channel's shared games. */
  readonly near: Game[];
  /** Those that they touched elsewhere in this place, latest first. */
  readonly far: Game[];
}

async function gamesInReach(turn: Turn): Promise<InReach> {
  const touched = await touchedGames(turn.tx, turn.me);
  const shared = await openSharedGames(turn.tx, turn.placeId, turn.channelId);
  const here = touched.filter(({ touchedIn }) => touchedIn === turn.channelId).map(({ game }) => game);
  const near = distinct([...here, ...shared]);
  // A shared game is played in its own channel only.
  const far = touched
    .map(({ game }) => game)
    .filter((game) => !isShared(game) && !near.some(({ id }) => id === game.id));
  return { near, far: distinct(far) };
}

const distinct = (games: Game[]): Game[] => [...new Map(games.map((game) => [game.id, game])).values()];

/** The open games that a command could mean, the likeliest first. */
export async function gamesMeant(turn: Turn, filter?: GameFilter): Promise<Game[]> {
  const { near, far } = await gamesInReach(turn);
  const games = [...near, ...far].filter((game) => !filter || game.kind === filter || game.format === filter);
  // The daily and the duel have names of their own, so "probe" means them only when there is no other.
  const ordinary = filter ? games.filter((game) => !isSecret(game)) : [];
  return ordinary.length > 0 ? ordinary : games;
}

export const noGame = (filter?: GameFilter): Refusal => refuse(filter ? 'no-such-game' : 'no-game');

export const isSetBy = ({ player }: Turn, game: Game): boolean =>
  game.format === 'challenge' && game.ownerId === player.id;

/** A letter goes to hangman. A word goes to probe, unless hangman is the only game in this channel, or anywhere. */
export async function gameForGuess(turn: Turn, isLetter: boolean): Promise<Game | undefined> {
  const { near, far } = await gamesInReach(turn);
  // A setter cannot move, so their challenge must not shadow a game in which they can.
  const playable = near.filter((game) => !isSetBy(turn, game));
  const rest = [...far, ...near];
  const first = (games: Game[], kind: Kind) => games.find((game) => game.kind === kind);
  if (isLetter) return first([...playable, ...rest], 'hangman');
  return first(playable, 'probe') ?? first(playable, 'hangman') ?? first(rest, 'probe') ?? first(rest, 'hangman');
}

/** The game that a button names, if this player may press it. */
export async function gameOfButton(turn: Turn, id = ''): Promise<Game | Refusal> {
  const game = await findGame(turn.tx, id);
  if (game?.placeId !== turn.placeId) return refuse('game-gone');
  const plays = isShared(game) ? game.channelId === turn.channelId : game.ownerId === turn.player.id;
  return plays ? game : refuse('not-your-game');
}

export async function openGameOfButton(turn: Turn, id?: string): Promise<Game | Refusal> {
  const game = await gameOfButton(turn, id);
  return !isRefusal(game) && isOver(game) ? refuse('game-over') : game;
}

/** Makes this the game that the player's next command in this channel means. */
export async function touch(turn: Turn, game: Game): Promise<void> {
  await saveTouch(turn.tx, { ...turn.me, gameId: game.id, channelId: turn.channelId, turn: turn.place.turn });
}
