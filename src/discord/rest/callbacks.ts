import { setTimeout as sleep } from 'node:timers/promises';
import { DefaultUserAgent, DiscordAPIError, type REST, type RouteLike } from 'discord.js';
import { getGlobalDispatcher, Headers, util } from 'undici';
import { SECOND } from '../../durations.ts';
import type { Profile, RestPolicy } from './policy.ts';
import { RateLimited } from './rate-limits.ts';

const HEADERS = { 'content-type': 'application/json', 'user-agent': DefaultUserAgent };
const UNREAD_HEADERS = new Headers();

/** `undici.request` would make a stream and parse the headers of each response. Only a failure's are of any use. */
function postJson(origin: string, path: string, body: string, timeout: number) {
  return new Promise<{ status: number; headers: Headers; text: string }>((resolve, reject) => {
    const chunks: Buffer[] = [];
    const head = { status: 0, headers: UNREAD_HEADERS };
    getGlobalDispatcher().dispatch(
      { origin, path, method: 'POST', headers: HEADERS, body, headersTimeout: timeout, bodyTimeout: timeout },
      {
        onConnect() {},
        onHeaders(status, headers) {
          head.status = status;
          if (status >= 300) head.headers = new Headers(util.parseHeaders(headers));
          return true;
        },
        onData: (chunk) => chunks.push(chunk) > 0,
        onComplete: () => resolve({ text: Buffer.concat(chunks).toString(), ...head }),
        onError: reject,
      },
    );
  });
}

/**
 * Sends first responses that have no file, which is nearly all that the bot sends. A `REST` client would take a sixth
 * of a move's time for that, so it is used only to try again.
 */
export class Callbacks {
  readonly #api: URL;

  constructor(
    private readonly policy: RestPolicy,
    private readonly profile: Profile,
    private readonly client: REST,
  ) {
    this.#api = new URL(`${client.options.api}/v${client.options.version}`);
  }

  /** Resolves to Discord's reply, which has a body only if the query asks for one. */
  async send(route: RouteLike, body: object, query?: URLSearchParams): Promise<unknown> {
    const { origin, pathname } = this.#api;
    const path = `${pathname}${route}${query ? `?${query}` : ''}`;
    const request = () => postJson(origin, path, JSON.stringify(body), this.client.options.timeout);
    const response = await this.policy.send(`POST ${origin}${path}`, false, this.profile, request).catch((error) => {
      if (error instanceof RateLimited) throw error;
    });
    if (response && response.status < 500) {
      const { status, headers, text } = response;
      if (status < 300) return text ? JSON.parse(text) : undefined;
      if (status !== 429) {
        const refusal = headers.get('content-type')?.startsWith('application/json') ? JSON.parse(text) : {};
        throw new DiscordAPIError(refusal, refusal.code, status, 'POST', origin + path, { body });
      }
      await sleep(Number(headers.get('retry-after')) * SECOND);
    }
    return this.client.post(route, { body, query, auth: false });
  }
}
