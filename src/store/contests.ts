import { sql } from 'kysely';
import type { Tx } from '../database/database.ts';
import { prepared } from '../database/prepared.ts';
import type { ContestStatus } from '../database/schema.ts';
import type { Kind } from '../engine/round.ts';
import type { ContestFormat } from '../games/formats.ts';
import { deleteBatch } from './batches.ts';
import { inserting } from './writes.ts';

/** The same words for several players, each on a secret board, until a deadline. */
export interface Contest<Details = object> {
  readonly id: string;
  readonly placeId: string;
  readonly channelId: string;
  readonly format: ContestFormat;
  readonly kind: Kind;
  readonly status: ContestStatus;
  /** The place's tick when it was made. */
  readonly tick: number;
  /** Its next deadline, or when it ended. */
  readonly dueAt: number;
  readonly lexiconId: string | null;
  /** Its format's own. */
  readonly details: Details;
}

export const isUnderWay = ({ status }: Contest): boolean => status === 'invited' || status === 'playing';

// Written out, not bound, so that the planner can tell that the partial index applies.
export const hasDeadline = sql<boolean>`status in ('invited', 'playing')`;

const contests = (tx: Tx) =>
  tx
    .selectFrom('contests')
    .select(['id', 'contests.place_id as placeId', 'channel_id as channelId', 'format', 'kind', 'status'])
    .select(['contests.tick', 'due_at as dueAt', 'lexicon_id as lexiconId', 'details']);

const parsed = <Row extends { details: string }>(row: Row) => ({ ...row, details: JSON.parse(row.details) });

const selectContest = prepared((tx, { id }: { id: string }) => contests(tx).where('id', '=', id));

export async function findContest<Details = object>(tx: Tx, id: string | null): Promise<Contest<Details> | undefined> {
  return id === null ? undefined : (await selectContest(tx, { id })).map(parsed)[0];
}

export async function saveContest(tx: Tx, contest: Contest): Promise<void> {
  const { id, placeId, channelId, format, kind, tick, status, dueAt, lexiconId, details } = contest;
  const changing = { status, due_at: dueAt, lexicon_id: lexiconId, details: JSON.stringify(details) };
  const row = { id, place_id: placeId, channel_id: channelId, format, kind, tick, ...changing };
  await inserting(tx, 'contests', row, changing).execute();
}

/** Deletes a batch of a format's ended contests. Entrants go first, since one contest may have a thousand. */
export async function pruneContests(tx: Tx, format: string, endedBefore: number): Promise<boolean> {
  const isExpired = sql<boolean>`format = ${format} and due_at < ${endedBefore} and not ${hasDeadline}`;
  const ofExpired = sql<boolean>`contest_id in (select id from contests where ${isExpired})`;
  return (await deleteBatch(tx, 'entrants', ofExpired)) && deleteBatch(tx, 'contests', isExpired);
}

/** The latest of its format in a channel. */
export async function lastContestIn<Details>(
  tx: Tx,
  placeId: string,
  channelId: string,
  format: ContestFormat,
): Promise<Contest<Details> | undefined> {
  const here = contests(tx).where((row) => row.and({ place_id: placeId, channel_id: channelId, format }));
  return (await here.orderBy('tick', 'desc').limit(1).execute()).map(parsed)[0];
}
