import { pick } from '../engine/random.ts';
import { neutralRound } from '../engine/round.ts';
import { findDailyWord, pastDailyWords, saveDailyWord } from '../store/dailies.ts';
import { findDaily } from '../store/games.ts';
import type { Lexicon } from '../words/lexicon.ts';
import { abandon } from './advance.ts';
import { dayAt } from './calendar.ts';
import { lacksWords, NEUTRAL } from './deal.ts';
import type { Refusal } from './refusal.ts';
import { createGame, ownOpenGames, type Started } from './start.ts';
import type { Turn } from './turn.ts';
import { touch } from './which-game.ts';

export const DAILY_LENGTH = 5;

export const todayOf = (turn: Turn): number => dayAt(turn.now, turn.place.timeZone);

/** Words and attempts belong to dates, so a change of zone that brings a date back brings no second attempt. */
export async function startDaily(turn: Turn): Promise<Started | Refusal> {
  const day = todayOf(turn);
  const open = (await ownOpenGames(turn)).find((game) => game.format === 'daily');
  if (open && open.day !== null && open.day >= day) {
    await touch(turn, open);
    return { game: open, note: 'already-open' };
  }
  const played = await findDaily(turn.tx, turn.me, day);
  if (played) return { game: played, note: 'daily-played' };

  const lexicon = await turn.library.current(turn.tx, turn.placeId);
  const drawn = await findDailyWord(turn.tx, turn.placeId, day);
  const refusal = !drawn && lacksWords(lexicon, 'probe', DAILY_LENGTH);
  if (refusal) return refusal;
  const round = neutralRound({ kind: 'probe' }, drawn?.word ?? (await drawDailyWord(turn, lexicon, day)));
  if (open) await abandon(turn, open);
  const game = await createGame(turn, lexicon, {
    format: 'daily',
    setup: { ...NEUTRAL, length: DAILY_LENGTH },
    round,
    day,
  });
  await touch(turn, game);
  return { game, note: open && 'daily-abandoned' };
}

/** Drawn when the day's first player asks for it, so that nothing, not even the database, knows tomorrow's word. */
async function drawDailyWord(turn: Turn, lexicon: Lexicon, day: number): Promise<string> {
  const words = lexicon.hidden(DAILY_LENGTH);
  const past = await pastDailyWords(turn.tx, turn.placeId);
  const cycle = past.reduce((latest, daily) => Math.max(latest, daily.cycle), 0);
  const used = new Set(past.filter((daily) => daily.cycle === cycle).map((daily) => daily.word));
  const unused = words.filter((word) => !used.has(word));
  const notYesterdays = words.filter((word) => word !== past[0]?.word);
  const word = pick([unused, notYesterdays].find((choices) => choices.length > 0) ?? words, turn.random);
  await saveDailyWord(turn.tx, turn.placeId, { day, word, cycle: unused.length > 0 ? cycle : cycle + 1 });
  return word;
}
