import type { Turn, Visit } from '../context.ts';
import { SECOND } from '../durations.ts';
import type { ContestFormat } from '../games/formats.ts';
import type { Game, Setup } from '../games/game.ts';
import { finishedRounds } from '../games/game.ts';
import { erasedPlayerHash } from '../privacy/hashes.ts';
import type { Refusal } from '../refusal.ts';
import { refuse } from '../refusal.ts';
import type { Contest } from '../store/contests.ts';
import { findContest, isUnderWay, saveContest } from '../store/contests.ts';
import { isSpentAttempt, saveSpentAttempt } from '../store/dailies.ts';
import { markStale, saveDisplay } from '../store/displays.ts';
import type { Entrant } from '../store/entrants.ts';
import { saveEntrant } from '../store/entrants.ts';
import { openGamesOfContest } from '../store/games.ts';
import { enrol } from '../store/players.ts';
import { saveTouch } from '../store/touches.ts';
import { announce } from '../visit.ts';
import type { Lexicon } from '../words/lexicon.ts';
import { roundOn } from './deal.ts';
import { abandon } from './endings.ts';
import { addGame } from './start.ts';

// What all contests share. Their formats decide who may enter, and what is told at the end.

const BOARDS_AT_ONCE = 20;
/** If Discord has not named the message of an answer by then, the answer was lost, and a post takes its place. */
const ANSWER_MS = 8 * SECOND;

/** Fixed when a contest's play begins. */
export interface Plan {
  readonly setup: Setup;
  /** The keys of the entries. */
  readonly words: readonly string[];
}

export const gameIdOf = ({ contestId, seat }: Pick<Entrant, 'contestId' | 'seat'>): string => `${contestId}-${seat}`;

export const seatOf = ({ id }: Game): number => Number(id.slice(id.lastIndexOf('-') + 1));

/** The host meets a deadline within a second or so. Nobody may gain by that. */
export const isOverdue = ({ now }: Visit, { dueAt }: Contest): boolean => dueAt <= now;

/** Whether a game's contest has run out of time. */
export async function isOutOfTime(visit: Visit, game: Game): Promise<boolean> {
  const contest = await findContest(visit.tx, game.contestId);
  return contest !== undefined && isOverdue(visit, contest);
}

/** Stores a new contest with its lists, and gives it a display: the turn's own answer, or else a post. */
export async function openContest(
  visit: Visit,
  contest: Contest,
  lexicon: Lexicon,
  shownBy: 'answer' | 'post',
): Promise<void> {
  const { tx, now, library } = visit;
  const { id, placeId, channelId } = contest;
  await library.keep(tx, lexicon, placeId);
  await saveContest(tx, contest);
  const postId = shownBy === 'post' ? await announce(visit, channelId, { type: 'display', contestId: id }) : null;
  await saveDisplay(tx, {
    id,
    placeId,
    messageId: null,
    postId,
    isStale: 0,
    dueAt: postId ? null : now + ANSWER_MS,
    notBefore: 0,
  });
}

/** The contest that a button names, if it is of this format and in this channel. */
export async function contestOfButton<Details>(
  turn: Turn,
  format: ContestFormat,
  id = '',
): Promise<Contest<Details> | Refusal> {
  const contest = await findContest<Details>(turn.tx, id);
  const isHere = contest?.placeId === turn.place.id && contest.channelId === turn.channelId;
  return isHere && contest.format === format ? contest : refuse('game-gone');
}

/** A player who has been erased from a contest may not enter it again. */
export const barFrom = async ({ tx }: Visit, { id, placeId, dueAt }: Contest, playerId: string): Promise<void> =>
  saveSpentAttempt(tx, await erasedPlayerHash(tx, { placeId, playerId }, id), dueAt);

export const isBarredFrom = async ({ tx, player }: Turn, { id }: Contest): Promise<boolean> =>
  isSpentAttempt(tx, await erasedPlayerHash(tx, player, id));

export async function enter(
  { tx, place }: Visit,
  contest: Contest,
  seat: number,
  player: Turn['player'],
): Promise<Entrant> {
  const entrant = { contestId: contest.id, seat, playerId: player.playerId, tick: place.tick };
  await enrol(tx, player);
  await saveEntrant(tx, place.id, entrant);
  return entrant;
}

/**
 * Gives an entrant their board. It ranks as touched when they entered, so that it takes no guess away from a game
 * that they have played since.
 */
export async function dealBoard(visit: Visit, contest: Contest<Plan>, entrant: Entrant): Promise<Game> {
  const { id: contestId, placeId, channelId, format, kind, lexiconId, details } = contest;
  const { playerId, tick } = entrant;
  const round = roundOn(details.words[0] ?? '', kind, details.setup);
  const game = await addGame(visit, lexiconId ?? '', {
    id: gameIdOf(entrant),
    channelId,
    playerId,
    format,
    contestId,
    setup: details.setup,
    round,
  });
  if (playerId !== null) await saveTouch(visit.tx, { placeId, playerId, gameId: game.id, channelId, tick });
  return game;
}

/** The game with its next word in play, if it has one and its time is not up. */
export const withNextWord = (game: Game, word: string | undefined): Game =>
  word === undefined || game.cutShort
    ? game
    : { ...game, earlierRounds: finishedRounds(game), round: roundOn(word, game.kind, game.setup) };

/** Closes some of the boards that are open at a deadline. It stays due until this says that none is left. */
export async function closeSomeBoards(visit: Visit, contest: Contest, most = BOARDS_AT_ONCE): Promise<boolean> {
  const open = await openGamesOfContest(visit.tx, contest.id, most);
  for (const game of open) await abandon(visit, { ...game, cutShort: 'forfeit' });
  return open.length < most;
}

/** Records the outcome, and tells the channel. */
export async function finishContest(visit: Visit, contest: Contest, endedAt = visit.now): Promise<void> {
  await saveContest(visit.tx, { ...contest, status: 'finished', dueAt: endedAt });
  await markStale(visit.tx, contest);
  await announce(visit, contest.channelId, { type: 'contest', contestId: contest.id });
}

/** Lets a contest's format meet its deadline, if that is still due under the place's lock. */
export async function meetDeadline(visit: Visit, contestId: string): Promise<void> {
  const contest = await findContest(visit.tx, contestId);
  if (contest && isUnderWay(contest) && isOverdue(visit, contest))
    await visit.conducts[contest.format].deadlinePassed?.(visit, contest);
}
