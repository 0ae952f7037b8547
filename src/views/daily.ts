import { isWon } from '../engine/round.ts';
import { isoDate } from '../play/calendar.ts';
import type { DayScene, Scene } from '../play/scene.ts';
import { clueRows } from './clue-rows.ts';
import type { Message } from './reply.ts';
import { codeBlock, count, countdown, lines, nameOf, small, tries } from './text.ts';

type Daily = NonNullable<Scene['daily']>;

const streakLine = ({ streak, bestStreak }: Daily): string => `Streak: ${streak} · best: ${bestStreak}`;

/** Names and scores only: others may still be playing. */
export function dayStandings({ day, best, finished, names, nextWordAt }: DayScene): string {
  const rows = best.map(
    ({ userId, won, score }, at) => `${at + 1}\\. ${nameOf(names, userId)} · ${won ? tries(score) : 'gave up'}`,
  );
  return lines(
    `**Standings for ${isoDate(day)}** · ${count(finished, 'player')} finished`,
    ...rows,
    `The next word comes ${countdown(nextWordAt)}.`,
  );
}

export const dailyEnding = (daily: Daily): string => lines(`**${streakLine(daily)}**\n`, dayStandings(daily));

/** Counts without letters, which tell those who are still playing nothing. */
export function shareMessage({ game, names }: Scene, daily: Daily): Message {
  const { round } = game;
  const outcome = `${isWon(round) ? 'solved it in' : 'gave up after'} ${tries(round.moves.length)}`;
  const text = lines(
    `### Daily probe · ${isoDate(daily.day)}`,
    `**${nameOf(names, game.ownerId)}** ${outcome}.`,
    round.moves.length > 0 && codeBlock(clueRows([round], false)),
    streakLine(daily),
    small(`Play with \`/probe daily\`. The next word comes ${countdown(daily.nextWordAt)}.`),
  );
  return { blocks: [text], tone: isWon(round) ? 'won' : 'lost', isPrivate: false };
}
