import { execFileSync, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { onPostgres, POSTGRES_URL } from '../support/databases.ts';
import { eventually, expectTryAgain, probesOn, rowsOf, Stage } from './stage.ts';

const HEALTHY = { status: 200, ok: true, database: true, gateway: true };
const hasPrlimit = spawnSync('prlimit', ['--version']).status === 0;

/** The winning move writes to the most tables, so it is the one that could be half applied. */
async function expectOutageSurvived(stage, bot, { begin, end }) {
  const ada = await stage.player();
  await ada.guess('zzaa');
  expect(await bot.health()).toEqual(HEALTHY);

  await begin();
  expectTryAgain(await ada.guess('tiger'));
  expect(await bot.health()).toEqual({ status: 503, ok: false, database: false, gateway: true });
  expect(await (await bot.get('/metrics')).text()).toContain('wordprobe_errors_total{source="unavailable"} 1');

  await end();
  await eventually(async () => expect(await bot.health()).toEqual(HEALTHY));
  expect(await rowsOf(stage.env.DATABASE_URL, ['results', 'totals'])).toEqual({ results: [], totals: [] });
  expect(probesOn(await ada.slash('board'))).toEqual(['zzaa']);
  expect((await ada.guess('tiger')).text).toContain('Average: 2.00, minimum: 2, maximum: 2');
  expect(bot.output).toContain('The database is unavailable');
  expect(bot.output).not.toContain('"level":"error"');
}

test.skipIf(!hasPrlimit)('a full disk is survived', async () => {
  const stage = await Stage.open();
  const bot = await stage.startMonitored();
  const limitFiles = (bytes) => execFileSync('prlimit', [`--pid=${bot.child.pid}`, `--fsize=${bytes}:`]);
  await expectOutageSurvived(stage, bot, { begin: () => limitFiles(1), end: () => limitFiles('unlimited') });
});

test('a locked database is survived', async () => {
  const stage = await Stage.open();
  const bot = await stage.startMonitored();
  const other = new Sqlite(stage.env.DATABASE_URL);
  await expectOutageSurvived(stage, bot, { begin: () => other.exec('begin immediate'), end: () => other.close() });
});

/** A way to the database that the test can cut and mend. */
async function startProxy(databaseUrl) {
  const { hostname, port } = new URL(databaseUrl);
  const sockets = new Set();
  const server = createServer((near) => {
    const far = connect(Number(port || 5432), hostname);
    for (const socket of [near, far]) sockets.add(socket.on('error', () => {}));
    near.pipe(far).pipe(near);
  });
  const listen = (at) => once(server.listen(at, '127.0.0.1'), 'listening');
  await listen(0);
  const ownPort = server.address().port;
  const cut = () => {
    server.close();
    for (const socket of sockets) socket.destroy();
  };
  onTestFinished(cut);
  const url = Object.assign(new URL(databaseUrl), { host: `127.0.0.1:${ownPort}` }).href;
  return { url, cut, mend: () => listen(ownPort) };
}

test.skipIf(!POSTGRES_URL)('PostgreSQL going away and coming back is survived', async () => {
  const stage = await Stage.open('postgres');
  const proxy = await startProxy(stage.env.DATABASE_URL);
  const bot = await stage.startMonitored({ DATABASE_URL: proxy.url });
  await expectOutageSurvived(stage, bot, { begin: proxy.cut, end: proxy.mend });
});

test.skipIf(!POSTGRES_URL)('PostgreSQL ending its sessions under load costs no answered move', async () => {
  const stage = await Stage.open('postgres');
  const bot = await stage.start();
  const players = await Promise.all(Array.from({ length: 10 }, () => stage.player()));
  const name = new URL(stage.env.DATABASE_URL).pathname.slice(1);
  const terminate = () =>
    onPostgres(`select pg_terminate_backend(pid) from pg_stat_activity where datname = '${name}'`);

  for (const word of ['zzaa', 'zzab', 'zzac', 'zzad']) {
    const [answers] = await Promise.all([Promise.all(players.map((player) => player.guess(word))), terminate()]);
    for (const [at, seen] of answers.entries()) {
      if (seen.text.includes('Golds'))
        await eventually(async () => expect(probesOn(await players[at].slash('board'))).toContain(word));
      else expectTryAgain(seen);
    }
  }
  await eventually(async () => expect((await players[0].guess('tiger')).text).toContain('You got it'));
  expect(bot.output).not.toContain('"level":"error"');
});
