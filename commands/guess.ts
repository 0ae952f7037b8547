import { type Command, handler, type Later, type Outcome } from '../src/dispatch/command.ts';
import { text } from '../src/dispatch/options.ts';
import { NEUTRAL } from '../src/play/deal.ts';
import { barredFrom, isLetter, playGuess, type Question, type Ruling } from '../src/play/guess.ts';
import { isRefusal, type Refusal, refuse } from '../src/play/refusal.ts';
import { sceneOf } from '../src/play/scene.ts';
import { type Started, startGame } from '../src/play/start.ts';
import type { Turn } from '../src/play/turn.ts';
import { gameForGuess, openGameOfButton } from '../src/play/which-game.ts';
import { boardMessage } from '../src/views/board.ts';
import { guessPrompt } from '../src/views/prompts.ts';
import { inPlace, type Reply } from '../src/views/reply.ts';
import { BUSY } from '../src/workers/pool.ts';

async function attempt(
  turn: Turn,
  { game, note }: Started,
  typed: string,
  ruling?: Ruling,
): Promise<Reply | Refusal | Question> {
  const played = await playGuess(turn, game, typed, ruling);
  return isRefusal(played) || 'ask' in played ? played : inPlace(boardMessage(await sceneOf(turn, played), note));
}

/** Moves in one game take turns at the solver; if a hint or another process gets in first, it is asked again. */
const consultOpponent =
  (gameId: string, typed: string): Later =>
  ({ workers, transact, inLane }) =>
    inLane(gameId, async () => {
      let ruling: Ruling | undefined;
      for (;;) {
        const step = await transact(async (turn) => {
          const game = await openGameOfButton(turn, gameId);
          return isRefusal(game) ? game : attempt(turn, { game }, typed, ruling);
        });
        if (!('ask' in step)) return step;
        const family = await workers.run('dodge', step.ask());
        if (family === BUSY) return refuse('busy');
        ruling = { family, position: step.position };
      }
    });

export async function makeMove(turn: Turn, started: Started, typed: string): Promise<Outcome> {
  const step = await attempt(turn, started, typed);
  return 'ask' in step ? consultOpponent(started.game.id, typed) : step;
}

async function moveByButton(turn: Turn, gameId: string | undefined, typed: string): Promise<Outcome> {
  const game = await openGameOfButton(turn, gameId);
  return isRefusal(game) ? game : makeMove(turn, { game }, typed);
}

export const guess: Command = {
  name: 'guess',
  ...handler({
    description: 'Make a move: a letter goes to hangman, a word to probe',
    options: { 'letter-or-word': text('One letter, or a whole word') },
    async run(turn, { 'letter-or-word': typed }) {
      const game = await gameForGuess(turn, isLetter(typed));
      if (game) return makeMove(turn, { game }, typed);
      if (!isLetter(typed)) return refuse('no-game');
      const started = await startGame(turn, 'hangman', NEUTRAL);
      return isRefusal(started) ? started : makeMove(turn, { game: started.game, note: 'started-by-letter' }, typed);
    },
  }),

  buttons: {
    letter: (turn, [id, letter = '']) => moveByButton(turn, id, letter),
    word: (turn, [id], typed) => moveByButton(turn, id, typed),

    async ask(turn, [id]) {
      const game = await openGameOfButton(turn, id);
      return isRefusal(game) ? game : (barredFrom(turn, game) ?? { prompt: guessPrompt(game) });
    },
  },
};
