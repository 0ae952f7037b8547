import { type ButtonHandler, type Command, type Handler, handler, type Outcome } from '../src/dispatch/command.ts';
import { person } from '../src/dispatch/options.ts';
import type { Kind } from '../src/engine/round.ts';
import { accept, callOff, duelOfButton, invite, inviteAgain } from '../src/play/duel.ts';
import { gameIdOf, sideOf } from '../src/play/duel-result.ts';
import { isOver } from '../src/play/formats.ts';
import { isRefusal, refuse } from '../src/play/refusal.ts';
import { duelSceneOf, sceneOf } from '../src/play/scene.ts';
import type { Turn } from '../src/play/turn.ts';
import { gameOfButton, touch } from '../src/play/which-game.ts';
import type { Duel } from '../src/store/duels.ts';
import { boardMessage } from '../src/views/board.ts';
import { comparisonMessage, duelMessage } from '../src/views/duel.ts';
import { inPlace, type Message } from '../src/views/reply.ts';

const show = async (turn: Turn, shown: Duel): Promise<Message> => duelMessage(await duelSceneOf(turn, shown));

/** The `duel` subcommand of either game. */
export const duel = (kind: Kind): Handler =>
  handler({
    description: 'Invite someone to play the same word as you on private boards. The lower score wins',
    options: { opponent: person('Whom to invite') },
    async run(turn, { opponent }) {
      const invitation = await invite(turn, kind, opponent);
      return isRefusal(invitation) ? invitation : { ...(await show(turn, invitation)), ping: opponent.id };
    },
  });

const forDuellists =
  (press: (turn: Turn, pressed: Duel) => Promise<Outcome>): ButtonHandler =>
  async (turn, [id]) => {
    const pressed = await duelOfButton(turn, id);
    return isRefusal(pressed) ? pressed : press(turn, pressed);
  };

const callingOff = (how: 'declined' | 'withdrawn'): ButtonHandler =>
  forDuellists(async (turn, invitation) => {
    const closed = await callOff(turn, invitation, how);
    return isRefusal(closed) ? closed : inPlace(await show(turn, closed));
  });

export const duelButtons: Command['buttons'] = {
  accept: forDuellists(async (turn, invitation) => {
    const begun = await accept(turn, invitation);
    if (isRefusal(begun)) return begun;
    return { ...inPlace(await show(turn, begun.duel)), followUp: boardMessage(await sceneOf(turn, begun.game)) };
  }),

  decline: callingOff('declined'),
  withdraw: callingOff('withdrawn'),

  side: forDuellists(async (turn, pressed) => {
    const side = sideOf(pressed, turn.player.id);
    const game = await gameOfButton(turn, side && gameIdOf(pressed, side));
    if (isRefusal(game)) return game;
    if (!isOver(game)) await touch(turn, game);
    return boardMessage(await sceneOf(turn, game));
  }),

  compare: forDuellists(async (turn, pressed) =>
    pressed.status === 'finished' ? comparisonMessage(await duelSceneOf(turn, pressed)) : refuse('unknown-button'),
  ),

  rematch: forDuellists(async (turn, pressed) => {
    const invitation = await inviteAgain(turn, pressed);
    return isRefusal(invitation) ? invitation : show(turn, invitation);
  }),
};
