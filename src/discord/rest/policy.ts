import { setTimeout as sleep } from 'node:timers/promises';
import { DefaultRestOptions, type RESTOptions, type ResponseLike } from 'discord.js';
import { MINUTE, SECOND } from '../../durations.ts';
import type { Log } from '../../log.ts';
import { Quota } from '../quota.ts';
import { RateLimited, type Scope, Waits } from './rate-limits.ts';

/** A longer wait on the address or the token stops every request that it covers, until it is over. */
const SHORT_WAIT_MS = 2 * SECOND;
/** Discord bans an address for 10,000 responses with these statuses in ten minutes. Posts stop at half of that. */
const INVALID = { statuses: [401, 403, 429], most: 5000, windowMs: 10 * MINUTE };

/** How one kind of request differs from the others. */
export interface Profile extends Partial<Pick<RESTOptions, 'retries' | 'timeout'>> {
  /** The longest rate limit that a request sits out. Past that it throws `RateLimited`. */
  readonly patienceMs: number;
  /** What a 429 covers if its headers do not say. Those of emoji routes are unreliable, and must not stop answers. */
  readonly unnamedScope?: Scope;
}

export interface PolicyConfig {
  readonly apiUrl?: string;
  readonly clock?: () => number;
  readonly log?: Log;
  readonly mostInvalid?: number;
}

type Head = Pick<ResponseLike, 'status' | 'headers'>;

/** Nothing else reads the body of a 429, and an unread one keeps its socket busy. */
const fetchFreeingSocket: RESTOptions['makeRequest'] = async (url, init) => {
  const response = await DefaultRestOptions.makeRequest(url, init);
  if (response.status === 429) await response.arrayBuffer();
  return response;
};

/** Discord's own limits say in their headers what they cover. One that says nothing is Cloudflare's, on the address. */
function scopeOf({ headers }: Head, hasToken: boolean, unnamed: Scope = 'address'): Scope {
  if (headers.has('x-ratelimit-global') || headers.get('x-ratelimit-scope') === 'global')
    return hasToken ? 'token' : 'address';
  return headers.has('x-ratelimit-scope') || headers.has('x-ratelimit-bucket') ? 'route' : unnamed;
}

/**
 * What every REST client does about rate limits. Left alone, discord.js sleeps through a wait of any length in
 * silence, retries a 429 that names no wait at once and for ever, and does not share a limit between clients.
 */
export class RestPolicy {
  readonly #waits: Waits;
  /** Discord's limit on the token. The library counts each client separately, and stalls if the clock is put back. */
  readonly #globalLimit = new Quota(50, SECOND);
  readonly #invalid: Quota;

  constructor(private readonly config: PolicyConfig) {
    this.#waits = new Waits(config.clock ?? Date.now);
    this.#invalid = new Quota(config.mostInvalid ?? INVALID.most, INVALID.windowMs);
  }

  /** False under a long rate limit or after too many invalid requests. Posts then wait. */
  get isReady(): boolean {
    const isHeld = (scope: Scope) => (this.#waits.inForce(scope)?.ms ?? 0) > SHORT_WAIT_MS;
    return !isHeld('address') && !isHeld('token') && this.#invalid.waitMs === 0;
  }

  /** What is left of a wait on the address or the token. */
  waitLeftMs(scope: Exclude<Scope, 'route'>): number {
    return this.#waits.inForce(scope)?.leftMs ?? 0;
  }

  optionsFor({ patienceMs, unnamedScope, ...options }: Profile): Partial<RESTOptions> {
    const { apiUrl } = this.config;
    return {
      ...options,
      ...(apiUrl && { api: apiUrl }),
      // `#globalLimit` does this, and leaves out answers to interactions, which Discord exempts.
      globalRequestsPerSecond: Number.POSITIVE_INFINITY,
      handlerSweepInterval: MINUTE,
      makeRequest: (url, init) =>
        this.send(`${init.method} ${url}`, 'Authorization' in (init.headers ?? {}), { patienceMs, unnamedScope }, () =>
          fetchFreeingSocket(url, init),
        ),
      // For the waits that the library foresees from a route's headers, with no 429. Its own error has no message.
      rejectOnRateLimit: ({ timeToReset, retryAfter, global }) => {
        const waitMs = Math.min(timeToReset, retryAfter);
        if (waitMs > patienceMs) throw new RateLimited(global ? 'token' : 'route', waitMs);
        return false;
      },
    };
  }

  /** Makes one request, unless a long wait covers it. A 429 that it returns says how long to wait before the next. */
  async send<Response extends Head>(
    route: string,
    hasToken: boolean,
    { patienceMs, unnamedScope }: Profile,
    request: () => Promise<Response>,
  ): Promise<Response> {
    const scopes: Scope[] = hasToken ? ['address', 'token', 'route'] : ['address', 'route'];
    const keyOf = (scope: Scope) => (scope === 'route' ? route : scope);
    const refuseLongWait = (scope: Scope) => {
      const wait = this.#waits.inForce(keyOf(scope));
      const longestMs = scope === 'route' ? patienceMs : Math.min(patienceMs, SHORT_WAIT_MS);
      if (wait && wait.ms > longestMs) throw new RateLimited(scope, wait.ms, wait.leftMs);
    };

    for (const scope of scopes) refuseLongWait(scope);
    const turnInMs = hasToken ? this.#globalLimit.waitMs : 0;
    if (turnInMs > patienceMs) throw new RateLimited('token', turnInMs);
    if (hasToken) this.#globalLimit.use(turnInMs);
    if (turnInMs > 0) await sleep(turnInMs);
    // A wait may have begun meanwhile.
    for (const scope of scopes) refuseLongWait(scope);
    const response = await request();
    if (INVALID.statuses.includes(response.status)) this.#invalid.use(0);
    if (response.status !== 429) {
      for (const scope of scopes) this.#waits.reset(keyOf(scope));
      return response;
    }

    const scope = scopeOf(response, hasToken, unnamedScope);
    const before = this.#waits.inForce(keyOf(scope));
    const wait = this.#waits.impose(keyOf(scope), (Number(response.headers.get('retry-after')) || 0) * SECOND);
    if (wait !== before && scope !== 'route' && wait.ms > SHORT_WAIT_MS)
      this.config.log?.warn(`${new RateLimited(scope, wait.ms).message}. No request that it covers is sent meanwhile.`);
    refuseLongWait(scope);
    response.headers.set('retry-after', String(wait.ms / SECOND));
    return response;
  }
}
