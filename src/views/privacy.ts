import { buttonId } from './buttons.ts';
import { confirmation } from './prompts.ts';
import { type Message, privately } from './reply.ts';

export function exportMessage(data: object): Message {
  const file = {
    name: 'wordprobe-data.json',
    text: JSON.stringify(data, null, 1),
    otherwise: 'I cannot attach the file here. Use `/privacy export` in a direct message with me.',
  };
  return privately('This is all that I store about you, but for the words of unfinished games.', { file });
}

export const confirmErasure = (userId: string): Message =>
  confirmation(
    'Delete your name, games, scores and streaks from every server and chat? Open duels are forfeited. This cannot be undone.',
    buttonId('erase', userId),
    'Delete',
  );

export const ERASED = privately(
  'Your data is deleted. I store nothing more about you unless you play again or are invited to a duel.',
);
