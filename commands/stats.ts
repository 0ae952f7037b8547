import { nextDayAt } from '../src/calendar/days.ts';
import type { Turn } from '../src/context.ts';
import { type Command, handler, type Reaction } from '../src/dispatch/command.ts';
import { checkOptions, choice, integer, optional, person, type ValuesOf } from '../src/dispatch/options.ts';
import { WORD_LENGTHS, within } from '../src/engine/letters.ts';
import { DAILY_LENGTH } from '../src/formats/daily.ts';
import { LENGTHS } from '../src/play/deal.ts';
import { refuse } from '../src/refusal.ts';
import { DAILY_LEADERS } from '../src/scenes/board.ts';
import { type CardFilter, cardOf, leaderboardsOf } from '../src/scores/card.ts';
import { seasonBoard } from '../src/scores/season-standings.ts';
import { dayStandings, leaderboardStandings, type Paging } from '../src/scores/standings.ts';
import { runSteps, type StepwiseQuery } from '../src/scores/stepwise.ts';
import { todayIn } from '../src/scores/streaks.ts';
import { type Leaderboard, PERIODS } from '../src/store/totals.ts';
import { indexIn } from '../src/views/buttons.ts';
import type { View } from '../src/views/message.ts';
import { seasonView } from '../src/views/season.ts';
import { cardView, leaderboardView, overviewView } from '../src/views/stats.ts';

const PAGE_ROWS = 10;
const OVERVIEW_ROWS = 5;

const filters = {
  game: optional(choice('option.stats.game', ['probe', 'hangman'])),
  mode: optional(choice('option.stats.mode', ['neutral', 'evil', 'ruthless', 'daily'])),
  length: optional(integer('option.stats.length', WORD_LENGTHS)),
  period: optional(choice('option.stats.period', [...PERIODS, 'season'])),
};

/** A command answers in public, a pager in place, and a button that only one person is curious about in private. */
type Manner = Partial<Pick<View, 'inPlace' | 'isPrivate'>>;

/** A large server's answer takes several transactions, so that other servers are served in between. */
async function show(turn: Turn, read: () => StepwiseQuery<View>, manner?: Manner, reading = read()): Promise<Reaction> {
  const step = await runSteps(turn, reading);
  if (step.done) return { ...step.value, ...manner };
  // A transaction may be run again. A reading cannot be wound back, so it then starts afresh.
  let attempts = 0;
  return ({ transact }) => transact((later) => show(later, read, manner, attempts++ === 0 ? reading : read()));
}

const paging = ({ player }: Turn, page = 0, size = PAGE_ROWS): Paging => ({ page, size, askerId: player.playerId });

const exists = ({ kind, mode, length }: Leaderboard): boolean =>
  length === undefined || (mode === 'daily' ? length === DAILY_LENGTH : within(LENGTHS[kind], length));

async function* readLeaderboard(
  first: Leaderboard,
  second: Leaderboard | undefined,
  wanted: Paging,
): StepwiseQuery<View> {
  const standings = yield* leaderboardStandings(first, wanted);
  const other = standings.players === 0 && second ? yield* leaderboardStandings(second, wanted) : undefined;
  const visit = yield 0;
  const today =
    first.mode === 'daily'
      ? {
          standings: await dayStandings(visit, todayIn(visit), DAILY_LEADERS),
          nextWordAt: nextDayAt(visit.now, visit.place.timeZone),
        }
      : undefined;
  return leaderboardView(other?.players ? other : standings, today);
}

/** The first that anyone has played, of the leaderboards that a filter could mean. */
async function showLeaderboard(turn: Turn, filter: CardFilter, page = 0, manner?: Manner): Promise<Reaction> {
  const [first, second] = leaderboardsOf({ ...filter, mode: filter.mode ?? 'neutral' }).filter(exists);
  if (!first) return refuse('no-such-leaderboard');
  return show(turn, () => readLeaderboard(first, second, paging(turn, page)), manner);
}

const showSeason = async (turn: Turn, page = 0, manner?: Manner, season = turn.place.season): Promise<Reaction> => ({
  ...seasonView(await seasonBoard(turn, season, paging(turn, page))),
  ...manner,
});

async function* readCard(id: string, name: string, filter: CardFilter): StepwiseQuery<View> {
  return cardView(name, yield* cardOf(id, filter));
}

const showCard = (turn: Turn, id: string, name: string, filter: CardFilter, manner?: Manner): Promise<Reaction> =>
  show(turn, () => readCard(id, name, filter), manner);

async function* readOverview(wanted: Paging): StepwiseQuery<View> {
  const top = (kind: Leaderboard['kind']) => leaderboardStandings({ kind, mode: 'neutral', period: 'all' }, wanted);
  return overviewView([yield* top('probe'), yield* top('hangman')]);
}

export const stats: Command = {
  name: 'stats',
  ...handler({
    description: 'command.stats',
    options: { ...filters, player: optional(person('option.stats.player')) },
    async run(turn, { player, game: kind, mode, length, period }) {
      const isFiltered = [kind, mode, length].some((value) => value !== undefined);
      if (period === 'season') return isFiltered || player ? refuse('season-has-no-filter') : showSeason(turn);
      const filter = { kind, mode, length, period };
      if (player) return showCard(turn, player.id, player.name, filter);
      if (turn.chat !== 'server') return showCard(turn, turn.player.playerId, turn.player.name, filter);
      return isFiltered || period
        ? showLeaderboard(turn, filter)
        : show(turn, () => readOverview(paging(turn, 0, OVERVIEW_ROWS)));
    },
  }),

  buttons: {
    async stats(turn, [game, mode, length, period, page]) {
      const values = { game, mode, length: length ? Number(length) : undefined, period };
      if (checkOptions(filters, values) || period === 'season') return refuse('unknown-button');
      const { game: kind, ...filter } = values as ValuesOf<typeof filters> & Pick<CardFilter, 'period'>;
      return showLeaderboard(turn, { kind, ...filter }, indexIn(page), { inPlace: true });
    },

    async season(turn, [page, season]) {
      const wanted = season === undefined ? turn.place.season : indexIn(season);
      if (wanted === 0 || wanted > turn.place.season) return refuse('unknown-button');
      return showSeason(turn, indexIn(page), { inPlace: true }, wanted);
    },

    peek(turn, [what]) {
      const manner = { isPrivate: true };
      if (what === 'season') return showSeason(turn, 0, manner);
      if (what === 'daily') return showLeaderboard(turn, { mode: 'daily' }, 0, manner);
      return showCard(turn, turn.player.playerId, turn.player.name, {}, manner);
    },
  },
};
