import { isoDate } from '../calendar/days.ts';
import type { Conduct, Turn, Visit } from '../context.ts';
import { DAY } from '../durations.ts';
import type { Work } from '../engine/homework.ts';
import { knownIn, workOf } from '../engine/homework.ts';
import { drawSeed } from '../engine/random.ts';
import type { Round } from '../engine/round.ts';
import { isClueWithheld } from '../engine/telling-words.ts';
import type { Game } from '../games/game.ts';
import { finishedRounds } from '../games/game.ts';
import { languageOf } from '../languages.ts';
import { useUpload } from '../lists/uploads.ts';
import { lexiconFor, listNameIn } from '../lists/which-list.ts';
import type { Plan } from '../play/contests.ts';
import {
  closeSomeBoards,
  contestOfButton,
  dealBoard,
  enter,
  finishContest,
  gameIdOf,
  isOverdue,
  openContest,
  seatOf,
  withNextWord,
} from '../play/contests.ts';
import { drawWords, lacksWords, neutralSetup } from '../play/deal.ts';
import { cannotPostHere } from '../play/start.ts';
import type { Refusal } from '../refusal.ts';
import { isRefusal, refuse } from '../refusal.ts';
import { todayIn } from '../scores/streaks.ts';
import type { Contest } from '../store/contests.ts';
import { findContest, lastContestIn, saveContest } from '../store/contests.ts';
import { countEntrants, findEntrant, resultsOf, saveProgress, saveResults } from '../store/entrants.ts';
import { findGame } from '../store/games.ts';
import { namedListsOf } from '../store/place-lists.ts';
import type { Entry } from '../words/word-list.ts';
import { WordList } from '../words/word-list.ts';

export const MOST_PUPILS = 1000;
/** A board can hold 300 rounds, so fewer are closed in one step than of a race. */
const BOARDS_AT_ONCE = 5;

/** Leaves room for a date and a number in a list's name. */
const STEM_LENGTH = 18;
export const USUAL_HOMEWORK = { days: 7, words: 20 };

interface Assignment extends Plan {
  /** Each pupil's order comes from this and their seat. */
  readonly seed: number;
  /** The words whose clue would give them away, and is not shown. Finding them at every move would be slow. */
  readonly withheldClues?: readonly string[];
}

export type Homework = Contest<Assignment>;

/** The open one, or else the latest. */
export const homeworkIn = ({ tx, place, channelId }: Turn): Promise<Homework | undefined> =>
  lastContestIn(tx, place.id, channelId, 'homework');

export const homeworkOfButton = (turn: Turn, id?: string): Promise<Homework | Refusal> =>
  contestOfButton(turn, 'homework', id);

export async function setHomework(
  turn: Turn,
  typed: string,
  days: number,
  wanted: number,
): Promise<Homework | Refusal> {
  const { id, place, channelId, now, random } = turn;
  const list = await listNameIn(turn, typed);
  const lexicon = cannotPostHere(turn) ?? (await lexiconFor(turn, place.language, list));
  if (isRefusal(lexicon)) return lexicon;
  const latest = await homeworkIn(turn);
  const setup = { ...neutralSetup(lexicon.key.language), list };
  const refusal =
    latest && !isOverdue(turn, latest)
      ? refuse('homework-open', { when: new Date(latest.dueAt) })
      : lacksWords(lexicon, 'hangman', setup);
  if (refusal) return refusal;

  const words = drawWords(lexicon, 'hangman', setup, wanted, random);
  const withheldClues = words.filter((word) => isClueWithheld(lexicon.entryOf(word), lexicon.alphabet));
  const homework: Homework = {
    id,
    placeId: place.id,
    channelId,
    format: 'homework',
    kind: 'hangman',
    status: 'playing',
    tick: place.tick,
    dueAt: now + days * DAY,
    lexiconId: lexicon.id,
    details: { setup: { ...setup, rounds: words.length }, words, seed: drawSeed(random), withheldClues },
  };
  await openContest(turn, homework, lexicon, 'answer');
  return homework;
}

/** As they were when it was set, whatever has become of the list. */
export async function entriesOfHomework({ tx, library }: Visit, { lexiconId, details }: Homework): Promise<Entry[]> {
  const lexicon = await library.version(tx, lexiconId ?? '');
  return details.words.map((word) => lexicon.entryOf(word));
}

export async function workOn(visit: Visit, homework: Homework, seat: number, rounds: readonly Round[]): Promise<Work> {
  const { words, seed, withheldClues } = homework.details;
  const lexicon = await visit.library.version(visit.tx, homework.lexiconId ?? '');
  const showsClue = (word = '') => lexicon.entryOf(word).clue !== undefined && !withheldClues?.includes(word);
  return workOf(words.length, seed + seat, rounds, (entry) => showsClue(words[entry]));
}

/** Gives a pupil their board, as they left it if they have started. Results outlast it, and then there is only a score. */
export async function startHomework(turn: Turn, homework: Homework): Promise<Game | { known: number } | Refusal> {
  const { tx, player } = turn;
  const entered = await findEntrant(tx, homework.id, player);
  const board = entered && (await findGame(tx, gameIdOf(entered)));
  if (board) return board;
  if (entered) return { known: knownIn((await resultsOf(tx, entered)) ?? []) };
  if (isOverdue(turn, homework)) return refuse('homework-over');

  const { seats, players } = await countEntrants(tx, homework.id);
  // Seats that erasure has emptied are limited too.
  if (players >= MOST_PUPILS || seats >= 2 * MOST_PUPILS) return refuse('homework-full', { most: MOST_PUPILS });
  const [first = 0] = (await workOn(turn, homework, seats, [])).queue;
  const { details } = homework;
  return dealBoard(
    turn,
    { ...homework, details: { ...details, words: details.words.slice(first) } },
    await enter(turn, homework, seats, player),
  );
}

/** Brings the deadline forward to now. The host then closes the boards, a few at a time. */
export async function endHomework(turn: Turn): Promise<Refusal | undefined> {
  const homework = await homeworkIn(turn);
  if (!homework || isOverdue(turn, homework)) return refuse('no-open-homework');
  await saveContest(turn.tx, { ...homework, dueAt: turn.now });
  return undefined;
}

/** Saves entries as a list named after the homework's list and today's date. No other list is replaced. */
export async function saveAsList(
  turn: Turn,
  { details }: Homework,
  entries: readonly Entry[],
): Promise<{ name: string } | Refusal> {
  const { list = '', language } = details.setup;
  const saved = WordList.named(entries, languageOf(language).alphabet);
  const others = (await namedListsOf(turn.tx, turn.place.id)).filter(({ listId }) => listId !== saved.id);
  const stem = [...list.replace(/ \d{4}-\d\d-\d\d.*/, '')].slice(0, STEM_LENGTH).join('').trim();
  const dated = `${stem} ${isoDate(todayIn(turn))}`;
  let name = dated;
  for (let copy = 2; others.some((other) => other.name === name); copy++) name = `${dated} ${copy}`;
  const used = await useUpload(turn, saved, { name, language });
  return isRefusal(used) ? used : { name };
}

/** A list for each pupil to work through, in an order of their own. */
export const homework: Conduct = {
  async roundEnded(visit, game) {
    const { tx, place } = visit;
    const contest = await findContest<Homework['details']>(tx, game.contestId);
    // A word that the deadline cut short was not missed.
    if (!contest || game.cutShort) return game;
    const seat = seatOf(game);
    const { results, queue } = await workOn(visit, contest, seat, finishedRounds(game));
    const progress = {
      points: knownIn(results),
      wordsDone: results.length,
      isFinished: queue.length === 0 ? 1 : 0,
    } as const;
    await saveProgress(tx, { contestId: contest.id, seat, tick: place.tick, ...progress });
    await saveResults(tx, contest.id, seat, results);
    return withNextWord(game, contest.details.words[queue[0] ?? -1]);
  },
  async deadlinePassed(visit, contest) {
    // It ended at its deadline, however late its boards are closed.
    if (await closeSomeBoards(visit, contest, BOARDS_AT_ONCE)) await finishContest(visit, contest, contest.dueAt);
  },
  entrantErased: ({ tx }, { id }, { seat }) => saveResults(tx, id, seat, []),
  async exported(visit, contest, entrant) {
    const saved = await resultsOf(visit.tx, entrant);
    const entries = await entriesOfHomework(visit, contest as Homework);
    const results = saved?.map(({ entry, ...result }) => ({ entry: entries[entry]?.spelling, ...result }));
    return { list: (contest as Homework).details.setup.list, results };
  },
};
