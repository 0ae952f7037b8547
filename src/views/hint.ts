import { livesLeft, PROBE_HINT_COST, type Round } from '../engine/round.ts';
import type { Advice } from '../solver/coach.ts';
import type { Game } from '../store/games.ts';
import { buttonId } from './buttons.ts';
import type { Message } from './reply.ts';
import { count, figure, lines, shown, small } from './text.ts';

function reason({ wordsNow, wordsExpected, wordsWithLetter }: Advice): string {
  if (wordsNow === 1) return `Only one word fits your clues${wordsWithLetter ? ', and it has this letter' : ''}.`;
  const leaves = `It leaves about ${figure(Math.max(1, Math.round(wordsExpected)))} of ${figure(wordsNow)} words`;
  if (wordsWithLetter === undefined) return `${leaves} that fit your clues.`;
  return `${leaves} that fit your clues, and its chance of a hit is ${Math.round((100 * wordsWithLetter) / wordsNow)}%.`;
}

function cost(round: Round, wasFree: boolean): string {
  if (wasFree) return 'You have paid for this hint already, so this time it is free.';
  const price =
    round.kind === 'probe'
      ? `adds ${PROBE_HINT_COST} to your score`
      : `cost a life: ${count(livesLeft(round), 'life', 'lives')} left`;
  return `This hint ${price}. Asking again before your next move is free.`;
}

export function hintMessage(game: Game, advice: Advice, wasFree: boolean): Message {
  const { guess } = advice;
  const text = lines(`### Try ${shown(guess)}`, reason(advice), small(cost(game.round, wasFree)));
  const play = {
    id: buttonId('play', game.id, game.earlierRounds.length, guess),
    label: 'Play',
    style: 'primary',
  } as const;
  return { blocks: [text, { row: [play] }], tone: 'plain', isPrivate: true };
}
