import { sql } from 'kysely';
import type { Tx } from '../database/database.ts';
import type { Streak } from '../engine/streak.ts';
import type { Scorer } from './results.ts';
import { inserting, upsert } from './writes.ts';

export interface PlayerRecord {
  readonly streak: Streak;
  readonly duels: { readonly won: number; readonly drawn: number; readonly lost: number };
  readonly teamWins: number;
  readonly racesWon: number;
}

export async function recordOf(tx: Tx, { ledgerId, playerId }: Scorer): Promise<PlayerRecord> {
  const row = await tx
    .selectFrom('records')
    .selectAll()
    .where('ledger_id', '=', ledgerId)
    .where('user_id', '=', playerId)
    .executeTakeFirst();
  return {
    streak: { length: row?.streak ?? 0, best: row?.best_streak ?? 0, day: row?.streak_day ?? 0 },
    duels: { won: row?.duels_won ?? 0, drawn: row?.duels_drawn ?? 0, lost: row?.duels_lost ?? 0 },
    teamWins: row?.team_wins ?? 0,
    racesWon: row?.races_won ?? 0,
  };
}

export async function addOne(
  tx: Tx,
  { ledgerId, playerId }: Scorer,
  counter: 'duels_won' | 'duels_drawn' | 'duels_lost' | 'team_wins' | 'races_won',
): Promise<void> {
  const more = { [counter]: sql<number>`${sql.ref(`records.${counter}`)} + 1` };
  await inserting(tx, 'records', { ledger_id: ledgerId, user_id: playerId, [counter]: 1 }, more).execute();
}

export async function saveStreak(tx: Tx, { ledgerId, playerId }: Scorer, { length, best, day }: Streak): Promise<void> {
  const streak = { streak: length, best_streak: best, streak_day: day };
  await upsert(tx, 'records', { ledger_id: ledgerId, user_id: playerId, ...streak });
}
