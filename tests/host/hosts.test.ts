import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { dueQuery } from '../../src/store/due.ts';
import { runConsole } from '../../src/terminal/console.ts';
import { DIALECTS } from '../support/databases.ts';
import { World } from '../support/world.ts';
import { scripted } from '../terminal/scripted.ts';
import { Hosted, utc } from './hosted.ts';

/** Two bots on one database. Each has a Discord of its own, so no nonce can hide a second copy. */
async function startTwo(dialect, servers) {
  const first = await World.start({ dialect });
  const second = await World.start({ databaseUrl: first.databaseUrl });
  const homes = Array.from({ length: servers }, () => first.newServer());
  for (const home of homes) {
    const channel = { channel: home.channel };
    await first.manager(home).slash('schedule daily', { channel });
    await first.manager(home).slash('schedule rounds', { channel, every: '3h' });
  }
  const counts = () =>
    homes.map(({ channel }) => first.publicMessages(channel).length + second.publicMessages(channel).length);
  return { first, second, counts };
}

test.each(DIALECTS)('two hosts that each believe it is their turn make each post once, on %s', async (dialect) => {
  const { first, second, counts } = await startTwo(dialect, 10);
  first.now = utc('2030-01-16T09:00');
  second.now = utc('2030-01-16T09:00:04');
  await first.bot.host.look();
  await Promise.all([first.runHost(), second.runHost()]);
  await first.bot.host.settled();
  await second.runHost();
  expect(counts()).toEqual(Array(10).fill(2));
});

test.each(DIALECTS)(
  'a host waits while another is posting, and takes over when that one stops, on %s',
  async (dialect) => {
    const { first, second, counts } = await startTwo(dialect, 4);
    first.now = second.now = utc('2030-01-16T09:00');
    await first.bot.host.look();
    await second.runHost();
    expect(second.discord.written).toEqual([]);
    second.now = utc('2030-01-16T09:00:05');
    await second.runHost();
    expect(counts()).toEqual(Array(4).fill(2));
  },
);

test('a host keeps its turn when the transaction that took it is run again', async () => {
  const { first, second } = await startTwo('sqlite', 4);
  first.now = second.now = utc('2030-01-16T09:00');
  const looked = first.bot.host.look();
  await expect(first.services.database.transact(() => Promise.reject(new Error('planted')))).rejects.toThrow('planted');
  await looked;
  await second.runHost();
  expect(second.discord.written).toEqual([]);
});

async function typeInConsole({ services }, ...lines) {
  const terminal = scripted(lines);
  await runConsole(terminal, services);
  return terminal.output;
}

test("the console runs its own schedules, and leaves a server's to the bot", async () => {
  const hosted = await Hosted.start({ hidden: ['tiger'] });
  const { world } = hosted;
  await hosted.schedule('daily');
  await typeInConsole(world, '/schedule daily time:9am', '/schedule rounds every:3h', '/probe daily', 'tiger');
  world.now = utc('2030-01-16T09:00');
  const output = await typeInConsole(world, '/press Play');
  expect(output.match(/Today's word is ready/g)).toHaveLength(1);
  expect(output).toMatch(/The word was tiger[\s\S]*One attempt for \D*16/);
  expect(output).toContain('5 for the winning move, 3 for helping');
  await hosted.runUntil('2030-01-17T12:00');
  expect(hosted.posts.map(({ channel_id }) => channel_id)).toEqual(Array(2).fill(world.home.channel));
  expect(await typeInConsole(world)).toMatch(/Daily probe · \D*17/);
});

test.each(DIALECTS)('a look at the schedules reads only the index of due times, on %s', async (dialect) => {
  const { database, now } = await World.start({ dialect });
  const plan = await database.transact(async (tx) => {
    const counted = sql`with recursive counted (n) as (select 1 union all select n + 1 from counted where n < 5000)`;
    await sql`${counted} insert into places (id) select cast(n as text) from counted`.execute(tx);
    await sql`insert into schedules (place_id, kind, channel_id, minutes, game, due_at)
      select id, 'daily', id, 540, 'hangman', ${sql.lit(now)} + 60000 * (1 + cast(id as bigint) % 24) from places`.execute(
      tx,
    );
    if (dialect === 'postgres') await sql`analyze schedules`.execute(tx);
    const prefix = dialect === 'sqlite' ? sql`query plan` : undefined;
    return JSON.stringify(
      await dueQuery(tx, now, false, { contests: 3, displays: 3, outbox: 3, schedules: 3 }).explain(undefined, prefix),
    );
  });
  expect(plan).toContain('due_schedules');
  expect(plan).not.toMatch(/SCAN schedules|Seq Scan/);
});
