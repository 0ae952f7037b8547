import { PROBE_FAILURE_COST } from '../engine/round.ts';
import { categoryOf } from '../play/advance.ts';
import { isShared } from '../play/formats.ts';
import type { Game } from '../store/games.ts';
import { titleOf } from './board.ts';
import { buttonId } from './buttons.ts';
import { type Button, type Message, type Prompt, privately, rowsOf } from './reply.ts';

const cancel = (label: string): Button => ({ id: buttonId('cancel'), label });

/** A private question with one button that cannot be undone. */
export const confirmation = (question: string, id: string, label: string, otherwise = 'Cancel'): Message =>
  privately(question, { row: [{ id, label, style: 'danger' }, cancel(otherwise)] });

export const CANCELLED = privately('Nothing was changed.');

export const CHALLENGE_SET = privately(
  'Your word is set, and only you can see this message. The board is on its way to the channel.',
);

export function guessPrompt({ id, round }: Game): Prompt {
  const asked =
    round.kind === 'probe'
      ? { label: 'Your probe', description: `Any word of 4 to 6 letters. The hidden one has ${round.length}.` }
      : { label: 'The whole word', description: `It has ${round.length} letters. A wrong guess costs a life.` };
  return { id: buttonId('word', id), title: 'Guess', ...asked };
}

function costOfGivingUp(game: Game): string {
  if (isShared(game)) return 'That ends it for everyone.';
  if (game.format === 'duel') return 'Your rival then wins by solving it.';
  if (!categoryOf(game)) return 'It is practice, so nothing is recorded.';
  if (game.round.kind === 'hangman') return `It scores ${game.round.lives}, as a loss does.`;
  const also = game.format === 'daily' ? ' and ends your streak' : game.setup.rounds > 1 ? ' and ends the match' : '';
  return `That adds ${PROBE_FAILURE_COST} to your score${also}.`;
}

export const confirmGivingUp = (game: Game): Message =>
  confirmation(`Give up? ${costOfGivingUp(game)}`, buttonId('giveup', game.id), 'Yes, give up', 'Keep going');

export function whichToGiveUp(games: readonly Game[]): Message {
  const choices = games.map(
    (game): Button => ({ id: buttonId('giveup', game.id), label: titleOf(game), style: 'danger' }),
  );
  return privately('Which game do you want to give up?', ...rowsOf([...choices, cancel('None')]));
}
