import { type Command, handler } from '../src/dispatch/command.ts';
import { choice, optional } from '../src/dispatch/options.ts';
import { lastGame } from '../src/play/coaching.ts';
import { NEUTRAL } from '../src/play/deal.ts';
import { isOver, isShared } from '../src/play/formats.ts';
import { isRefusal, type Refusal, refuse } from '../src/play/refusal.ts';
import { sceneOf } from '../src/play/scene.ts';
import { callUp, type Started, startGame } from '../src/play/start.ts';
import type { Turn } from '../src/play/turn.ts';
import { GAME_FILTERS, gameOfButton, gamesMeant, noGame } from '../src/play/which-game.ts';
import { boardMessage } from '../src/views/board.ts';
import { CANCELLED } from '../src/views/prompts.ts';
import { inPlace, type Message } from '../src/views/reply.ts';

export const gameOption = optional(choice('Which game, if you have several open', GAME_FILTERS));

/** The board of a game that has been started or called up. */
export async function showStarted(turn: Turn, started: Started | Refusal): Promise<Message | Refusal> {
  return isRefusal(started) ? started : boardMessage(await sceneOf(turn, started.game), started.note);
}

export const board: Command = {
  name: 'board',
  ...handler({
    description: 'Show your game again',
    options: { game: gameOption },
    async run(turn, { game: filter }) {
      const [game] = await gamesMeant(turn, filter);
      if (!game) return noGame(filter);
      await callUp(turn, game);
      return showStarted(turn, { game });
    },
  }),

  buttons: {
    async start(turn, [kind]) {
      if (kind !== 'probe' && kind !== 'hangman') return refuse('unknown-button');
      return showStarted(turn, await startGame(turn, kind, NEUTRAL));
    },

    async again(turn, [id]) {
      const game = await gameOfButton(turn, id);
      return isRefusal(game) ? game : showStarted(turn, await startGame(turn, game.kind, game.setup, isShared(game)));
    },

    async last(turn) {
      const game = await lastGame(turn);
      if (!game || !isOver(game)) return refuse('nothing-to-review');
      const { blocks, tone } = boardMessage(await sceneOf(turn, game));
      return { blocks, tone, isPrivate: true };
    },

    cancel: async () => inPlace(CANCELLED),
  },
};
