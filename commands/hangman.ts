import { type Command, handler } from '../src/dispatch/command.ts';
import { choice, flag, integer, optional } from '../src/dispatch/options.ts';
import { LIVES } from '../src/engine/hangman.ts';
import { WORD_LENGTHS } from '../src/engine/letters.ts';
import { startGame } from '../src/play/start.ts';
import { showStarted } from './board.ts';
import { challenge } from './challenge.ts';
import { duel } from './duel.ts';

export const hangman: Command = {
  name: 'hangman',
  description: 'Guess a word letter by letter',
  subcommands: {
    start: handler({
      description: 'Tap letters to find a word before you run out of lives',
      options: {
        length: optional(integer('Letters in the word, 2 to 10 (default: 5 to 8)', WORD_LENGTHS)),
        mode: optional(
          choice('Neutral picks a word; evil keeps changing it; ruthless also looks ahead (default: neutral)', [
            'neutral',
            'evil',
            'ruthless',
          ]),
        ),
        lives: optional(integer('Choose your lives, 1 to 25. The game is then practice, and not recorded', LIVES)),
        together: optional(flag('Let everyone in this channel guess')),
      },
      run: async (turn, { length, mode = 'neutral', lives, together }) =>
        showStarted(turn, await startGame(turn, 'hangman', { mode, rounds: 1, length, lives }, together)),
    }),
    duel: duel('hangman'),
    challenge: challenge('hangman'),
  },
};
