import { fold, isWordShaped } from '../engine/letters.ts';
import { type Kind, neutralRound } from '../engine/round.ts';
import { type Game, insertGame, openSharedGames, type Setup, touchedGames } from '../store/games.ts';
import { enrol } from '../store/members.ts';
import type { Lexicon } from '../words/lexicon.ts';
import { dealRound, LENGTHS, lacksWords, NEUTRAL, rulesFor } from './deal.ts';
import { type Refusal, refuse } from './refusal.ts';
import type { Turn } from './turn.ts';
import { touch } from './which-game.ts';

export interface Started {
  readonly game: Game;
  /** What the player should be told besides the board. */
  readonly note?: 'already-open' | 'started-by-letter' | 'daily-played' | 'daily-abandoned';
}

type NewGame = Pick<Game, 'format' | 'round'> & Partial<Pick<Game, 'id' | 'ownerId' | 'setup' | 'day' | 'duelId'>>;

export async function createGame(turn: Turn, lexicon: Lexicon, details: NewGame): Promise<Game> {
  const game: Game = {
    id: turn.id,
    placeId: turn.placeId,
    channelId: turn.channelId,
    ownerId: turn.player.id,
    kind: details.round.kind,
    lexiconId: lexicon.id,
    day: null,
    duelId: null,
    movedAt: turn.now,
    endedAt: null,
    setup: NEUTRAL,
    earlierRounds: [],
    movers: [],
    ...details,
  };
  await turn.library.keep(turn.tx, lexicon);
  await enrol(turn.tx, { ...turn.me, name: turn.player.name });
  await insertGame(turn.tx, game);
  return game;
}

export async function ownOpenGames(turn: Turn, userId = turn.player.id): Promise<Game[]> {
  const touched = await touchedGames(turn.tx, { placeId: turn.placeId, userId });
  return touched.map(({ game }) => game).filter((game) => game.ownerId === userId);
}

async function channelGame(turn: Turn, kind: Kind): Promise<Game | undefined> {
  return (await openSharedGames(turn.tx, turn.placeId, turn.channelId)).find((game) => game.kind === kind);
}

/** Starts a game, or calls up the one that is open: nobody escapes a bad round by restarting. */
export async function startGame(turn: Turn, kind: Kind, setup: Setup, together = false): Promise<Started | Refusal> {
  const open = together
    ? await channelGame(turn, kind)
    : (await ownOpenGames(turn)).find((game) => game.format === 'solo' && game.kind === kind);
  if (open) {
    await callUp(turn, open);
    return { game: open, note: 'already-open' };
  }
  const lexicon = await turn.library.current(turn.tx, turn.placeId);
  const refusal = lacksWords(lexicon, kind, setup.length);
  if (refusal) return refusal;
  const round = dealRound(lexicon, kind, setup, turn.random);
  const game = await createGame(turn, lexicon, { format: together ? 'shared' : 'solo', setup, round });
  await touch(turn, game);
  return { game };
}

/** Touches a game in which the player may not have moved yet. */
export async function callUp(turn: Turn, game: Game): Promise<void> {
  await enrol(turn.tx, { ...turn.me, name: turn.player.name });
  await touch(turn, game);
}

export async function setChallenge(turn: Turn, kind: Kind, typed: string): Promise<Game | Refusal> {
  if (turn.setting === 'alone') return refuse('nobody-else-here');
  const word = fold(typed);
  if (!isWordShaped(LENGTHS[kind], word)) return refuse(kind === 'probe' ? 'bad-probe' : 'bad-word');
  const lexicon = await turn.library.current(turn.tx, turn.placeId);
  if (!lexicon.accepts(word)) return refuse('unknown-word');
  if (await channelGame(turn, kind)) return { refusal: 'channel-taken', kind };
  return createGame(turn, lexicon, { format: 'challenge', round: neutralRound(rulesFor(kind, word.length), word) });
}
