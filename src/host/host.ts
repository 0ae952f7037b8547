import { setTimeout as sleep } from 'node:timers/promises';
import type { Services } from '../context.ts';
import { DatabaseUnavailable } from '../database/database.ts';
import type { ScheduleKind } from '../database/schema.ts';
import { MINUTE, SECOND } from '../durations.ts';
import { meetDeadline } from '../play/contests.ts';
import { messageOf } from '../setup-error.ts';
import { type Due, dueQuery, postpone } from '../store/due.ts';
import { holdLease } from '../store/hosting-lease.ts';
import { CONSOLE_PLACE } from '../store/outbox.ts';
import { render } from '../views/message.ts';
import { visitPlace } from '../visit.ts';
import { doChores, survive } from './chores.ts';
import { claimEdit, settleEdit } from './displays.ts';
import { runSchedule } from './due.ts';
import { type Courier, claimPost, settlePost } from './posts.ts';
import { sweep } from './sweep.ts';

/** Under Discord's 50 requests a second, with room for jitter and the removal of old boards. */
const POSTS_A_SECOND = 43;
/** Few, so that players' moves get in between. */
const POSTS_A_LOOK = 3;
/** The limit on posts does not hold for them. Each takes one of PostgreSQL's ten connections, and moves need the rest. */
const DEADLINES_A_LOOK = 4;
const MOST_IN_FLIGHT = 100;
/** A visit waits behind its place's moves. After this long the host goes on with the other places meanwhile. */
const PATIENCE_MS = SECOND / 4;
/** Short enough that standings are never five seconds old. */
const IDLE_MS = SECOND / 2;
/** A round that is this late, or that was due this long before the start, was missed. */
const [LATEST_ROUND_MS, START_GRACE_MS] = [10 * MINUTE, MINUTE];
const CHORES_EVERY_MS = 2 * SECOND;
const SWEEP_EVERY_MS = 10 * MINUTE;

/**
 * Edits and posts share Discord's limit. Players are waiting for the edits, so those go before thousands of morning
 * posts, but leave one turn in each look to the posts, among which is a race's podium.
 */
function withinRate(due: readonly Due[]): Due[] {
  const of = (wanted: Due['source']) => due.filter(({ source }) => source === wanted);
  const [outbox, schedules] = [of('outbox'), of('schedules')];
  const edits = of('displays').slice(0, POSTS_A_LOOK - Math.min(1, outbox.length + schedules.length));
  const left = POSTS_A_LOOK - edits.length;
  return [...of('contests'), ...outbox.slice(0, left), ...edits, ...schedules.slice(0, left)];
}

/**
 * Does what no player asks for: deadlines, schedules, the outbox, displays, chores and the sweep. All that is due is in the database, so its
 * timers only decide when to look. The console's host serves that one place alone.
 */
export class Host {
  readonly #startedAt: number;
  readonly #stopping = new AbortController();
  readonly #loops: Promise<void>[] = [];
  readonly #inFlight = new Set<Promise<void>>();
  /** What has been taken up and is not done. Its places are left out of the next looks. */
  readonly #attending = new Set<Due>();
  #leaseEndsAt = 0;

  constructor(
    private readonly services: Services,
    private readonly courier: Courier,
    private readonly inConsole?: { readonly language?: string },
  ) {
    this.#startedAt = services.clock();
  }

  start(): void {
    const isStopped = () => this.#stopping.signal.aborted;
    const pace = (POSTS_A_LOOK * SECOND) / POSTS_A_SECOND;
    this.#repeat(async () => ((await this.look(PATIENCE_MS)) ? pace : IDLE_MS));
    this.#repeat(() => doChores(this.services, this.inConsole && CONSOLE_PLACE, isStopped).then(() => CHORES_EVERY_MS));
    // Only a bot knows which servers it is in, and so which places are unused.
    if (!this.inConsole) this.#repeat(() => sweep(this.services, isStopped).then(() => SWEEP_EVERY_MS));
  }

  async stop(): Promise<void> {
    this.#stopping.abort();
    await Promise.all(this.#loops);
    await this.settled();
  }

  /** Waits until every post that is on its way has met its fate. */
  async settled(): Promise<void> {
    while (this.#inFlight.size > 0) await Promise.all(this.#inFlight);
  }

  /** Meets a few deadlines, runs a few schedules, and sets a few posts on their way. False if there was nothing to do. */
  async look(patienceMs?: number): Promise<boolean> {
    const { database, clock } = this.services;
    const now = clock();
    const isConsole = this.inConsole !== undefined;
    const isFull = this.#inFlight.size >= MOST_IN_FLIGHT;
    const posts = this.courier.isReady && !isFull ? POSTS_A_LOOK : 0;
    const limits = { contests: DEADLINES_A_LOOK, displays: posts, outbox: posts, schedules: posts };
    const busyPlaces = [...this.#attending].map(({ placeId }) => placeId);
    const heldUntil = this.#leaseEndsAt;
    const due = await database.transact(async (tx) => {
      const found = await dueQuery(tx, now, isConsole, limits, busyPlaces).execute();
      const deadlines = found.filter(({ source }) => source === 'contests');
      if (isConsole || deadlines.length === found.length) return found;
      // Discord's limit is on the bot as a whole, so its processes take turns at posting.
      this.#leaseEndsAt = await holdLease(tx, heldUntil, now);
      return this.#leaseEndsAt > 0 ? found : deadlines;
    });
    const attended = withinRate(due).map((each) => this.#attendTo(each, now));
    const all = Promise.all(attended);
    const isLate = patienceMs !== undefined && (await Promise.race([all.then(() => false), sleep(patienceMs, true)]));
    if (isLate) for (const each of attended) this.#follow(each);
    else await all;
    return due.length > 0 || isFull;
  }

  async #attendTo(due: Due, now: number): Promise<void> {
    const { services } = this;
    const { source, placeId, key } = due;
    const missedBefore = Math.max(now - LATEST_ROUND_MS, this.#startedAt - START_GRACE_MS);
    const handlers: Record<Due['source'], () => Promise<void>> = {
      contests: () => visitPlace(services, placeId, (visit) => meetDeadline(visit, key)),
      schedules: () => visitPlace(services, placeId, (visit) => runSchedule(visit, key as ScheduleKind, missedBefore)),
      outbox: () => this.#send(placeId, key),
      displays: () => this.#edit(placeId, key),
    };
    this.#attending.add(due);
    try {
      await handlers[source]();
    } catch (error) {
      survive(services, undefined)(error);
      // One place's fault must not keep it at the head of the line.
      await services.database.transact((tx) => postpone(tx, due, now + MINUTE));
    } finally {
      this.#attending.delete(due);
    }
  }

  /** Resolves once the post is claimed, and does not wait for Discord. */
  async #send(placeId: string, id: string): Promise<void> {
    const { services } = this;
    const { parcel, language } = await visitPlace(services, placeId, async (visit) => ({
      parcel: await claimPost(visit, id),
      language: this.inConsole?.language ?? visit.place.language,
    }));
    if (!parcel) return;
    const message =
      parcel.message && render(parcel.message, services.locales.of(parcel.language ?? language), services.tiles);
    this.#follow(
      this.courier
        .deliver({ ...parcel, message })
        .then((fate) => visitPlace(services, placeId, (visit) => settlePost(visit, id, fate)))
        // A role that is taken back may be the last trace of an erased player.
        .then(() => void (parcel.post.news.type === 'role' && services.database.scrub())),
    );
  }

  /** Resolves once the edit is claimed, and does not wait for Discord. */
  async #edit(placeId: string, id: string): Promise<void> {
    const { services } = this;
    const { edit, language } = await visitPlace(services, placeId, async (visit) => ({
      edit: await claimEdit(visit, id),
      language: visit.place.language,
    }));
    if (!edit) return;
    const message = edit.message && render(edit.message, services.locales.of(language));
    this.#follow(
      this.courier
        .edit({ ...edit, message })
        .then((fate) => visitPlace(services, placeId, (visit) => settleEdit(visit, id, fate))),
    );
  }

  #follow(sending: Promise<void>): void {
    const followed = sending.catch((error) => this.#report(error)).finally(() => this.#inFlight.delete(followed));
    this.#inFlight.add(followed);
  }

  /** `work` gives the time from its start to its next. */
  #repeat(work: () => Promise<number>): void {
    const { signal } = this.#stopping;
    const loop = async () => {
      for (let nextAt = performance.now(); !signal.aborted; ) {
        const gap = await work().catch((error) => this.#report(error) ?? 5 * SECOND);
        nextAt = Math.max(nextAt + gap, performance.now());
        await sleep(nextAt - performance.now(), undefined, { signal }).catch(() => {});
      }
    };
    this.#loops.push(loop());
  }

  #report(error: unknown): undefined {
    const { log } = this.services;
    if (error instanceof DatabaseUnavailable)
      log.warn({ cause: messageOf(error) }, 'Background work waits for the database');
    else log.error({ err: error }, 'Background work failed');
  }
}
