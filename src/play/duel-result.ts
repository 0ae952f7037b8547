import { judge, type Side } from '../engine/duel.ts';
import { giveUp } from '../engine/round.ts';
import { type Duel, findDuel, overdueDuelsOf, saveDuel } from '../store/duels.ts';
import { findGame, type Game, saveGame } from '../store/games.ts';
import { addOne, setLastGame } from '../store/members.ts';
import { isOver } from './formats.ts';
import type { Turn } from './turn.ts';

export const SIDES = ['challenger', 'opponent'] as const satisfies readonly Side[];

export const gameIdOf = (duel: Duel, side: Side): string => `${duel.id}-${SIDES.indexOf(side)}`;

export const sideOf = (duel: Duel, userId: string): Side | undefined => SIDES.find((side) => duel[side] === userId);

export type Sides = Record<Side, Game | undefined>;

export async function sidesOf({ tx }: Turn, duel: Duel): Promise<Sides> {
  return {
    challenger: await findGame(tx, gameIdOf(duel, 'challenger')),
    opponent: await findGame(tx, gameIdOf(duel, 'opponent')),
  };
}

export async function decideIfBothDone(turn: Turn, duelId: string): Promise<void> {
  const duel = await findDuel(turn.tx, duelId);
  if (duel && (await unfinishedSides(turn, duel)).length === 0) await decide(turn, duel, []);
}

/** Deadlines need no timer: whichever player comes back first settles them. */
export async function settleOverdueDuels(turn: Turn): Promise<void> {
  for (const duel of await overdueDuelsOf(turn.tx, { ...turn.me, now: turn.now })) {
    if (duel.status === 'invited') await saveDuel(turn.tx, { ...duel, status: 'lapsed' });
    else await decide(turn, duel, await unfinishedSides(turn, duel));
  }
}

async function unfinishedSides(turn: Turn, duel: Duel): Promise<Side[]> {
  const sides = await sidesOf(turn, duel);
  return SIDES.filter((side) => !sides[side] || !isOver(sides[side]));
}

/** Closes any board that is still open, and records the verdict. */
export async function decide(turn: Turn, playing: Duel, forfeiting: readonly Side[]): Promise<void> {
  const sides = await sidesOf(turn, playing);
  const counted = (side: Side) => (forfeiting.includes(side) ? undefined : sides[side]?.round);
  const verdict = judge(counted('challenger'), counted('opponent'));
  const duel: Duel = { ...playing, status: 'finished', verdict, dueAt: turn.now };
  await saveDuel(turn.tx, duel);
  turn.decided.push(duel);

  for (const side of SIDES) {
    const [game, userId] = [sides[side], duel[side]];
    if (!game || userId === null) continue;
    const member = { placeId: duel.placeId, userId };
    await addOne(turn.tx, member, verdict === 'draw' ? 'duels_drawn' : verdict === side ? 'duels_won' : 'duels_lost');
    if (isOver(game)) continue;
    const cutShort = forfeiting.includes(side) ? 'forfeit' : 'walkover';
    await saveGame(turn.tx, { ...game, round: giveUp(game.round, []), endedAt: turn.now, cutShort });
    await setLastGame(turn.tx, { ...member, gameId: game.id });
  }
}
