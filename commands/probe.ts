import { type Command, handler } from '../src/dispatch/command.ts';
import { choice, flag, integer, optional } from '../src/dispatch/options.ts';
import { PROBE_LENGTHS } from '../src/engine/probe.ts';
import { startDaily } from '../src/play/daily.ts';
import { isRefusal, refuse } from '../src/play/refusal.ts';
import { sceneOf } from '../src/play/scene.ts';
import { startGame } from '../src/play/start.ts';
import { gameOfButton } from '../src/play/which-game.ts';
import { shareMessage } from '../src/views/daily.ts';
import { showStarted } from './board.ts';
import { challenge } from './challenge.ts';
import { duel, duelButtons } from './duel.ts';

export const probe: Command = {
  name: 'probe',
  description: 'Find a hidden word from counts of golds and silvers',
  subcommands: {
    start: handler({
      description: 'Find a hidden word: each guess counts its letters in the right place and in the wrong place',
      options: {
        length: optional(integer('Letters in the hidden word, 4 to 6 (default: any of them)', PROBE_LENGTHS)),
        rounds: optional(integer('Play a match of up to 20 rounds (default: 1)', { min: 1, max: 20 })),
        mode: optional(
          choice('Neutral picks a word; evil keeps changing it to dodge you (default: neutral)', ['neutral', 'evil']),
        ),
        together: optional(flag('Let everyone in this channel guess')),
      },
      run: async (turn, { length, rounds = 1, mode = 'neutral', together }) =>
        showStarted(turn, await startGame(turn, 'probe', { mode, rounds, length }, together)),
    }),
    daily: handler({
      description: "Play today's five-letter word: the same for everyone here, one private attempt each",
      run: async (turn) => showStarted(turn, await startDaily(turn)),
    }),
    duel: duel('probe'),
    challenge: challenge('probe'),
  },

  buttons: {
    // These serve hangman's duels too.
    ...duelButtons,

    async share(turn, [id]) {
      const game = await gameOfButton(turn, id);
      if (isRefusal(game)) return game;
      const scene = await sceneOf(turn, game);
      return scene.daily ? shareMessage(scene, scene.daily) : refuse('unknown-button');
    },
  },
};
