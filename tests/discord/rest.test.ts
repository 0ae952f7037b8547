import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { RestClients } from '../../src/discord/rest/clients.ts';
import { outwaitRateLimits } from '../../src/discord/rest/outwait.ts';
import { RateLimited, Waits } from '../../src/discord/rest/rate-limits.ts';
import { DAY, HOUR, MINUTE } from '../../src/durations.ts';
import { createLog } from '../../src/log.ts';
import { FakeDiscord, newId, TOKEN } from '../support/fake-discord.ts';
import { World } from '../support/world.ts';

const OK = { body: { ok: true } };
const limit = (seconds, headers) => ({ status: 429, headers: { 'retry-after': String(seconds), ...headers } });

/** Discord gives these answers in turn, and then accepts everything. */
async function setUp(answers = [], settings = {}) {
  const discord = await FakeDiscord.start();
  discord.interfere = () => answers.shift() ?? OK;
  const time = { now: 0 };
  const logged = [];
  const log = createLog('info', { write: (line) => logged.push(line) });
  const rest = new RestClients({ token: TOKEN, apiUrl: discord.apiUrl, clock: () => time.now, log, ...settings });
  onTestFinished(() => {
    rest.close();
    discord.close();
  });
  const post = (channel = '1'.repeat(18)) => rest.bot.post(`/channels/${channel}/messages`);
  const answer = () => rest.callbacks.send(`/interactions/${newId()}/secret/callback`, { type: 6 });
  return { discord, rest, time, log, logged, post, answer };
}

const getsThrough = (request) =>
  request.then(
    () => true,
    (error) => (error instanceof RateLimited ? false : Promise.reject(error)),
  );

test.each([
  ["this machine's address", {}, [false, false, false]],
  ["the bot's token", { 'x-ratelimit-global': 'true', 'x-ratelimit-scope': 'global' }, [false, false, true]],
  ['this request', { 'x-ratelimit-scope': 'user' }, [false, true, true]],
])('a long wait on %s is named, and stops only what it covers until it is over', async (subject, headers, passed) => {
  const { discord, rest, time, post, answer } = await setUp([limit(82_800, headers)]);
  const tryAll = () => Promise.all([post(), post(newId()), answer()].map(getsThrough));
  await expect(post()).rejects.toThrow(`Discord has put a rate limit of 23 hours on ${subject}`);
  time.now += 22 * HOUR;
  expect([await tryAll(), rest.bot.isReady]).toEqual([passed, passed[1]]);
  expect(discord.calls).toHaveLength(1 + passed.filter(Boolean).length);
  time.now += HOUR;
  expect([await tryAll(), rest.bot.isReady]).toEqual([[true, true, true], true]);
});

test('a long wait that many requests meet at once is logged once', async () => {
  const { logged, answer } = await setUp(Array(5).fill(limit(3600)));
  await Promise.allSettled(Array.from({ length: 5 }, answer));
  expect(logged).toEqual([expect.stringContaining('rate limit of 60 minutes')]);
});

test("a long wait that a route's headers foretell is not sat out", async () => {
  const headers = { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset-after': '7300' };
  const { discord, post } = await setUp([{ ...OK, headers }]);
  await post();
  await expect(post()).rejects.toThrow('rate limit of 2 hours');
  expect(discord.calls).toHaveLength(1);
});

test.each([
  ['a short wait', limit(0.05, { 'x-ratelimit-scope': 'user' })],
  ['a page of HTML that names no wait', { status: 429, body: '<html>', headers: { 'content-type': 'text/html' } }],
  ['a wait that is no number', limit('soon')],
])('after %s a request is sent again', async (_, refusal) => {
  const { discord, post } = await setUp([refusal]);
  expect([await post(), discord.calls.length]).toEqual([OK.body, 2]);
});

describe('a first response', () => {
  test.each([
    ['at once', []],
    ['when it is sent again', [{ status: 502 }]],
  ])('gives the reply that it asks for, %s', async (_, faults) => {
    const { discord, rest } = await setUp(faults);
    const urls = [];
    discord.server.on('request', ({ url }) => urls.push(url));
    const reply = await rest.callbacks.send(
      '/interactions/1/secret/callback',
      {},
      new URLSearchParams('with_response=true'),
    );
    expect([reply, urls.at(-1)]).toEqual([OK.body, '/api/v10/interactions/1/secret/callback?with_response=true']);
  });

  test.each([
    ['a short wait', limit(0.05, { 'x-ratelimit-scope': 'user' })],
    ["a server's error", { status: 502, body: '<html>', headers: { 'content-type': 'text/html' } }],
  ])('is sent again after %s', async (_, failure) => {
    const { discord, answer } = await setUp([failure]);
    await answer();
    expect(discord.calls).toEqual([discord.calls[0], discord.calls[0]]);
  });

  test('is sent again after its connection breaks', async () => {
    const { discord, answer } = await setUp();
    discord.interfere = () => (discord.calls.length === 1 && discord.server.closeAllConnections()) || OK;
    await answer();
    expect(discord.calls).toHaveLength(2);
  });

  test.each([
    [
      { status: 404, body: { code: 10062, message: 'Unknown interaction' } },
      { code: 10062, message: 'Unknown interaction' },
    ],
    [{ status: 403, body: '<html>', headers: { 'content-type': 'text/html' } }, { status: 403 }],
  ])('is not sent again after a refusal, which it names: %#', async (refusal, error) => {
    const { discord, answer } = await setUp([refusal]);
    await expect(answer()).rejects.toMatchObject(error);
    expect(discord.calls).toHaveLength(1);
  });
});

test('a 429 that names no wait and keeps coming is given up after a few tries', async () => {
  const { discord, answer } = await setUp(Array(100).fill({ status: 429 }));
  await expect(answer()).rejects.toThrow('rate limit of 4 seconds');
  expect(discord.calls).toHaveLength(4);
});

test('the back-off doubles to a minute, once for a whole burst, and starts again after a success', () => {
  let now = 0;
  const waits = new Waits(() => now);
  const burst = () => {
    now += HOUR;
    waits.impose('address', 0);
    return waits.impose('address', 0).ms / 1000;
  };
  expect(Array.from({ length: 9 }, burst)).toEqual([0.5, 1, 2, 4, 8, 16, 32, 60, 60]);
  now += HOUR;
  waits.reset('address');
  expect(burst()).toBe(0.5);
});

test('a wait grows no longer when the clock is put back', () => {
  let now = 40 * DAY;
  const wait = new Waits(() => now).impose('token', MINUTE);
  now = 0;
  expect(wait.leftMs).toBeLessThanOrEqual(MINUTE);
});

test.each(['setup', 'bot'])('the %s client keeps its token after a stray 401', async (name) => {
  const { discord, rest } = await setUp([{ status: 401, body: { code: 0, message: '401: Unauthorized' } }]);
  await expect(rest[name].get('/applications/@me')).rejects.toMatchObject({ status: 401 });
  discord.interfere = undefined;
  expect(await rest[name].get('/applications/@me')).toMatchObject({ name: 'Wordprobe' });
});

test('invalid requests of every client count towards a stop to the posts', async () => {
  const { rest, post, answer } = await setUp(Array(2).fill({ status: 403, body: { code: 50013 } }), { mostInvalid: 2 });
  await expect(answer()).rejects.toMatchObject({ status: 403 });
  expect(rest.bot.isReady).toBe(true);
  await expect(post()).rejects.toMatchObject({ status: 403 });
  expect(rest.bot.isReady).toBe(false);
});

test('the clients that carry the token share 50 requests a second, and answers are exempt', async () => {
  const { discord, rest, answer } = await setUp();
  // With time held still, 50 may go at once and 50 in each of the two seconds that a request will wait.
  const now = vi.spyOn(performance, 'now').mockReturnValue(0);
  onTestFinished(() => now.mockRestore());
  const lookUp = (_, at) => (at % 2 ? rest.bot : rest.setup).get(`/guilds/${newId()}`);
  const requests = [...Array.from({ length: 160 }, lookUp), ...Array.from({ length: 20 }, answer)];
  await Promise.all(requests.map(getsThrough));
  expect(['GET', 'POST'].map((method) => discord.calls.filter((call) => call.startsWith(method)).length)).toEqual([
    150, 20,
  ]);
});

describe('a step of the start', () => {
  const patience = (log, ms) => ({ log, giveUpAt: performance.now() + ms, stopped: new AbortController().signal });

  test('is repeated once its rate limit is over', async () => {
    const { discord, rest, log, logged } = await setUp([limit(0.05)]);
    // This client sits out no limit by itself.
    const step = () => rest.removals.delete('/webhooks/1/secret', { auth: false });
    expect([await outwaitRateLimits(step, patience(log, MINUTE)), discord.calls.length]).toEqual([OK.body, 2]);
    expect(logged).toEqual([expect.stringContaining('The start is waiting')]);
  });

  test('sends nothing more under a limit that outlasts it, and fails only when its time is up', async () => {
    const { discord, log, post } = await setUp([limit(82_800)]);
    const given = patience(log, 300);
    await expect(outwaitRateLimits(post, given)).rejects.toThrow('rate limit of 23 hours');
    expect(performance.now()).toBeGreaterThan(given.giveUpAt - 5);
    expect(discord.calls).toHaveLength(1);
  });
});

test.each(['/applications/@me', '/commands', '/gateway', '/gateway/bot'])(
  'a start that meets a rate limit of a day at %s asks once, says so, and ends with that cause',
  async (route) => {
    const world = await World.start({ followsDiscord: true });
    let refused = 0;
    world.discord.interfere = ({ path }) => (path.endsWith(route) && ++refused ? limit(82_800) : undefined);
    const restart = world.restart({ settings: { gatewayLimits: { giveUpAfterMs: 100 } } });
    await expect(restart).rejects.toThrow(/rate limit of 23 hours.*Try again after that/);
    expect([refused, world.logged.join()]).toEqual([1, expect.stringContaining('The start is waiting')]);
  },
);
