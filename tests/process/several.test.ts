import { describe, expect, test } from 'vitest';
import { DIALECTS } from '../support/databases.ts';
import { newId } from '../support/fake-discord.ts';
import { PERMISSIONS } from '../support/person.ts';
import { DECOYS, probesOn, rowsOf, Stage } from './stage.ts';

describe.each(DIALECTS)('several processes on %s', (dialect) => {
  test('start together, migrate and register once, and apply each interaction once', async () => {
    const stage = await Stage.open(dialect);
    const bots = await Promise.all([stage.start(), stage.start(), stage.start()]);
    expect(stage.discord.registrations).toBe(1);

    const ada = await stage.player();
    const words = DECOYS.slice(0, 6);
    for (const word of words) expect((await ada.guess(word)).text).toContain('Golds');
    expect(probesOn(await ada.slash('board'))).toEqual(words);
    expect((await ada.guess('tiger')).text).toContain('You got it in 7 tries.');

    expect(await Promise.all(bots.map((bot) => bot.kill('SIGTERM')))).toEqual([0, 0, 0]);
    expect((await rowsOf(stage.env.DATABASE_URL, ['results'])).results).toHaveLength(1);
    for (const bot of bots) expect(bot.output).not.toContain('"level":"error"');
  });

  test('all use a word list that one of them has changed', async () => {
    const stage = await Stage.open(dialect);
    const { sessions } = stage.discord.gateway;
    await Promise.all([stage.start(), stage.start()]);
    const [first, second] = sessions;
    const manager = stage.person({ permissions: PERMISSIONS.manageServer });
    const through = (session) => {
      sessions.clear();
      sessions.add(session);
      return manager;
    };
    for (const [word, changer, other] of [
      ['otter', first, second],
      ['raven', second, first],
      ['koala', first, second],
    ]) {
      await through(changer).slash('words upload', { file: Buffer.from(word) });
      await through(other).slash('probe start');
      expect((await through(other).guess(word)).text).toContain('You got it in 1 try.');
    }
  });
});

const shardsOf = ({ discord }) => discord.gateway.identified.map(({ shard }) => shard.join(' of ')).toSorted();

test('SHARDS spreads the servers over processes', async () => {
  const stage = await Stage.open(DIALECTS.at(-1));
  stage.discord.gateway.shardCount = 3;
  await Promise.all(['0, 2', '1'].map((SHARDS) => stage.start({ SHARDS, SHARD_COUNT: '3' })));
  expect(shardsOf(stage)).toEqual(['0 of 3', '1 of 3', '2 of 3']);
  for (const server of [newId(), newId(), newId()]) await stage.player({ server });
});

test.each([
  [{ SHARDS: '', SHARD_COUNT: '' }, ['0 of 2', '1 of 2']],
  [{ SHARDS: '1' }, ['1 of 2']],
  [{ SHARD_COUNT: '3' }, ['0 of 3', '1 of 3', '2 of 3']],
])('where Discord advises two shards, %j logs in as %j', async (env, shards) => {
  const stage = await Stage.open();
  stage.discord.gateway.shardCount = 2;
  const bot = await stage.startMonitored(env);
  expect(shardsOf(stage)).toEqual(shards);
  expect(await bot.health()).toMatchObject({ status: 200 });
});

test('a shard beyond those that Discord advises is refused', async () => {
  const bot = (await Stage.open()).spawn({ SHARDS: '1' });
  expect(await bot.exited).toBe(1);
  expect(bot.stderr).toContain('SHARDS has 1');
});
