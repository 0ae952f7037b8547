import { type Command, handler, type Outcome } from '../src/dispatch/command.ts';
import { isSecret } from '../src/play/formats.ts';
import { cannotGiveUp, gamesToGiveUp, giveUpGame } from '../src/play/give-up.ts';
import { isRefusal } from '../src/play/refusal.ts';
import { sceneOf } from '../src/play/scene.ts';
import type { Turn } from '../src/play/turn.ts';
import { noGame, openGameOfButton } from '../src/play/which-game.ts';
import type { Game } from '../src/store/games.ts';
import { boardMessage } from '../src/views/board.ts';
import { confirmGivingUp, whichToGiveUp } from '../src/views/prompts.ts';
import { inPlace } from '../src/views/reply.ts';
import { gameOption } from './board.ts';

async function end(turn: Turn, game: Game): Promise<Outcome> {
  const ended = await giveUpGame(turn, game);
  if (isRefusal(ended)) return ended;
  const ending = boardMessage(await sceneOf(turn, ended));
  // The question was private, and only a private ending can take its place.
  return ending.isPrivate ? inPlace(ending) : ending;
}

export const giveup: Command = {
  name: 'giveup',
  ...handler({
    description: 'End your game and see the word. It counts as a loss',
    options: { game: gameOption },
    async run(turn, { game: filter }) {
      const games = await gamesToGiveUp(turn, filter);
      const [game] = games;
      if (!game) return noGame(filter);
      // "probe" may not have meant the daily or the duel, and neither can be played again.
      const isDoubtful = games.length > 1 || (filter === game.kind && isSecret(game));
      return isDoubtful ? whichToGiveUp(games) : end(turn, game);
    },
  }),

  buttons: {
    async quit(turn, [id]) {
      const game = await openGameOfButton(turn, id);
      return isRefusal(game) ? game : (cannotGiveUp(turn, game) ?? confirmGivingUp(game));
    },

    async giveup(turn, [id]) {
      const game = await openGameOfButton(turn, id);
      return isRefusal(game) ? game : end(turn, game);
    },
  },
};
