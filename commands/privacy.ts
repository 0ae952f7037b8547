import type { Command, Later } from '../src/dispatch/command.ts';
import { erasePlace, exportPlace } from '../src/play/privacy.ts';
import { refuse } from '../src/play/refusal.ts';
import type { Turn } from '../src/play/turn.ts';
import { placesOfUser } from '../src/store/members.ts';
import { confirmErasure, ERASED, exportMessage } from '../src/views/privacy.ts';
import { inPlace, type Reply } from '../src/views/reply.ts';

/** Visits each place where the player has played, under that place's own lock. */
async function everywhere<Result>(
  turn: Turn,
  visit: (turn: Turn) => Promise<Result>,
  reply: (results: Result[]) => Reply,
): Promise<Later> {
  const places = await placesOfUser(turn.tx, turn.player.id);
  return async ({ transact }) => {
    const results: Result[] = [];
    for (const place of places) results.push(await transact(visit, place));
    return reply(results);
  };
}

export const privacy: Command = {
  name: 'privacy',
  description: 'Export or delete your data',
  subcommands: {
    export: {
      description: 'Get all that the bot stores about you, privately, as a JSON file',
      run: (turn) => everywhere(turn, exportPlace, (places) => exportMessage({ userId: turn.player.id, places })),
    },
    delete: {
      description: 'Erase your name, games and scores everywhere. It asks first',
      run: async (turn) => confirmErasure(turn.player.id),
    },
  },

  buttons: {
    erase: async (turn, [userId]) =>
      userId === turn.player.id ? everywhere(turn, erasePlace, () => inPlace(ERASED)) : refuse('unknown-button'),
  },
};
