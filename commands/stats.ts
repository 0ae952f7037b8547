import { type Command, handler } from '../src/dispatch/command.ts';
import { checkOptions, choice, integer, optional, person, type ValuesOf } from '../src/dispatch/options.ts';
import { WORD_LENGTHS } from '../src/engine/letters.ts';
import { todayOf } from '../src/play/daily.ts';
import { refuse } from '../src/play/refusal.ts';
import { daySceneOf } from '../src/play/scene.ts';
import { cardOf, kindsWith, overviewOf, pageOf } from '../src/play/stats.ts';
import type { Turn } from '../src/play/turn.ts';
import { PERIODS } from '../src/store/results.ts';
import { indexIn } from '../src/views/buttons.ts';
import { inPlace } from '../src/views/reply.ts';
import { cardMessage, leaderboardMessage, overviewMessage } from '../src/views/stats.ts';

const filters = {
  game: optional(choice('Which game (default: probe)', ['probe', 'hangman'])),
  mode: optional(choice('Which mode (default: neutral)', ['neutral', 'evil', 'ruthless', 'daily'])),
  length: optional(integer('Only words of this length', WORD_LENGTHS)),
  period: optional(choice('All time, the last 30 days or the last 7 (default: all)', PERIODS)),
};

async function leaderboard(
  turn: Turn,
  { game, mode = 'neutral', length, period = 'all' }: ValuesOf<typeof filters>,
  page = 0,
) {
  const kinds = kindsWith(game, mode, length);
  if (kinds.length === 0) return refuse('no-such-leaderboard');
  const standings = await pageOf(turn, kinds, { mode, length, period }, page);
  return inPlace(leaderboardMessage(standings, mode === 'daily' ? await daySceneOf(turn, todayOf(turn)) : undefined));
}

export const stats: Command = {
  name: 'stats',
  ...handler({
    description: "Show the leaderboard, or one player's card",
    options: { ...filters, player: optional(person("Show this player's card and chart")) },
    async run(turn, { player, ...filter }) {
      if (player || turn.setting !== 'server') {
        const { game: kind, ...others } = filter;
        return cardMessage(await cardOf(turn, player ?? turn.player, { kind, ...others }));
      }
      return Object.keys(filter).length === 0 ? overviewMessage(await overviewOf(turn)) : leaderboard(turn, filter);
    },
  }),

  buttons: {
    async stats(turn, [game, mode, length, period, page]) {
      const filter = { game, mode, length: length ? Number(length) : undefined, period };
      if (checkOptions(filters, filter)) return refuse('unknown-button');
      return leaderboard(turn, filter as ValuesOf<typeof filters>, indexIn(page));
    },
  },
};
