import { type Handler, handler } from '../src/dispatch/command.ts';
import { text } from '../src/dispatch/options.ts';
import type { Kind } from '../src/engine/round.ts';
import { LENGTHS } from '../src/play/deal.ts';
import { isRefusal } from '../src/play/refusal.ts';
import { sceneOf } from '../src/play/scene.ts';
import { setChallenge } from '../src/play/start.ts';
import { boardMessage } from '../src/views/board.ts';
import { CHALLENGE_SET } from '../src/views/prompts.ts';

/** The `challenge` subcommand of either game. */
export const challenge = (kind: Kind): Handler =>
  handler({
    description: 'Set a word for everyone else in this channel to find',
    options: { word: text(`A word of ${LENGTHS[kind].min} to ${LENGTHS[kind].max} letters. Only you will see it`) },
    async run(turn, { word }) {
      const game = await setChallenge(turn, kind, word);
      // Discord shows a command's options to whoever can see its first answer, so that answer is private.
      return isRefusal(game) ? game : { ...CHALLENGE_SET, followUp: boardMessage(await sceneOf(turn, game)) };
    },
  });
