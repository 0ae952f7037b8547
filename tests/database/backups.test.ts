import { chmodSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { statfs } from 'node:fs/promises';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { sql } from 'kysely';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { backUp } from '../../src/database/backup.ts';
import { BackupKeeper, backingUpFirst } from '../../src/database/backup-keeper.ts';
import { openDatabase } from '../../src/database/open.ts';
import { DAY, HOUR } from '../../src/durations.ts';
import { scratchPath } from '../support/scratch.ts';
import { addNote, NOTES, openNotes, readNotes } from './notes.ts';

vi.mock('node:fs/promises', async (original) => {
  const real = await original();
  return { ...real, statfs: vi.fn(real.statfs) };
});

const START = Date.UTC(2031, 1, 10, 12);
const LATER = { ...NOTES, '0002-later': (db) => sql`create table later (id text)`.execute(db) };
const [ROOMY, FULL] = [2 ** 40, 2 ** 20].map((bavail) => ({ bavail, bsize: 1 }));

const modeOf = (path) => (statSync(path).mode & 0o777).toString(8);

function fillDisk() {
  onTestFinished(() => void statfs.mockReset());
  return statfs.mockResolvedValue(FULL);
}

async function setUp() {
  const path = scratchPath('notes.db');
  const database = await openNotes(path);
  await database.transact((tx) => addNote(tx, 'Ada'));
  const [folder, errors] = [`${path}.backups`, []];
  const log = { info() {}, error: ({ cause }) => errors.push(cause) };
  let now;
  const newKeeper = () => new BackupKeeper(path, 7, { clock: () => now, log });
  const keeper = newKeeper();
  const names = () => readdirSync(folder).filter((name) => name !== '.lock');
  async function after(ms, keepers = [keeper]) {
    now = START + ms;
    await Promise.all(keepers.map((each) => each.look()));
    return names();
  }
  const upgrade = async (migrations = LATER) =>
    (await openDatabase(path, migrations, { guardMigration: backingUpFirst(path, log) })).close();
  return { path, database, folder, errors, keeper, newKeeper, names, after, upgrade };
}

describe('the daily backup', () => {
  test('comes once a day, can be opened, and goes after its days', async () => {
    const { folder, after, errors } = await setUp();
    const [first, second, third] = ['10', '11', '17'].map((day) => `2031-02-${day}T120000Z.db`);
    expect(await after(0)).toEqual([first]);
    expect(await after(DAY - 1)).toEqual([first]);
    expect(await after(DAY)).toEqual([first, second]);
    expect(await after(7 * DAY)).toEqual([second, third]);
    expect(await (await openNotes(join(folder, third))).transact(readNotes)).toEqual(['Ada']);
    expect(errors).toEqual([]);
  });

  test('that does not fit is logged, spares the only one, and is tried again', async () => {
    const { after, errors } = await setUp();
    const only = await after(0);
    const disk = fillDisk();
    expect(await after(30 * DAY)).toEqual(only);
    await after(30 * DAY + HOUR / 2);
    expect(errors).toEqual([expect.stringContaining('the disk is too full')]);
    disk.mockReset();
    expect(await after(30 * DAY + HOUR)).toEqual(['2031-03-12T130000Z.db']);
  });

  test('gives way when the disk fills meanwhile', async () => {
    const { after, errors } = await setUp();
    fillDisk().mockResolvedValueOnce(ROOMY);
    expect(await after(0)).toEqual([]);
    expect(errors).toEqual([expect.stringContaining('the disk is too full')]);
  });

  test('is made once by two bots', async () => {
    const { after, newKeeper, errors } = await setUp();
    const [early, late] = [newKeeper(), newKeeper()];
    const [, names] = await Promise.all([after(0, [early]), after(5000, [late])]);
    expect([names.length, errors]).toEqual([1, []]);
  });

  test("clears away what a kill left, and nothing of the owner's", async () => {
    const { folder, after } = await setUp();
    await after(0);
    for (const name of [`${crypto.randomUUID()}.partial`, 'mine.db']) writeFileSync(join(folder, name), '');
    expect(await after(30 * DAY)).toEqual(['2031-03-12T120000Z.db', 'mine.db']);
  });

  test('is abandoned at a stop', async () => {
    const { after, keeper, errors } = await setUp();
    fillDisk().mockImplementation(async () => void keeper.stop() || ROOMY);
    expect([await after(0), errors]).toEqual([[], []]);
  });
});

describe('the backup before a migration', () => {
  test('has the old schema, and is made once by processes that start together', async () => {
    const { folder, names, upgrade } = await setUp();
    await Promise.all([upgrade(), upgrade()]);
    expect(names()).toEqual([expect.stringMatching(/^before-0002-later-.*\.db$/)]);
    expect(await (await openNotes(join(folder, names()[0]))).transact(readNotes)).toEqual(['Ada']);
  });

  test.each([-40, 40])('is kept for its days when the machine is %i days off', async (days) => {
    const { after, upgrade } = await setUp();
    vi.setSystemTime(START + days * DAY);
    await upgrade().finally(() => vi.useRealTimers());
    for (const ms of [0, 7 * DAY - 1]) expect(String(await after(ms))).toContain('before-0002');
    expect(String(await after(7 * DAY))).not.toContain('before-0002');
  });

  test('is not piled up by a migration that keeps failing', async () => {
    const { names, upgrade } = await setUp();
    const broken = { ...NOTES, '0002-broken': () => Promise.reject(new Error('planted')) };
    for (const _ of [1, 2]) await expect(upgrade(broken)).rejects.toThrow('planted');
    expect(names()).toHaveLength(1);
  });

  test('stops the start if it does not fit, and nothing is migrated', async () => {
    const { path, names, upgrade } = await setUp();
    fillDisk();
    await expect(upgrade()).rejects.toThrow(/backup before that failed.*the disk is too full/);
    expect(names()).toEqual([]);
    await openNotes(path);
  });
});

test('a disk that fills during a migration is named', async () => {
  const { upgrade } = await setUp();
  const grow = async (db) => {
    await sql`pragma max_page_count = 20`.execute(db);
    await sql`insert into notes values (zeroblob(1000000))`.execute(db);
  };
  await expect(upgrade({ ...NOTES, '0002-grow': grow })).rejects.toThrow('the disk is full');
});

test('a damaged database gets no backup', async () => {
  const { path, database } = await setUp();
  await database.close();
  writeFileSync(path, readFileSync(path).fill(7, 4096));
  const target = scratchPath();
  await expect(backUp(path, target)).rejects.toThrow(/is damaged.*notes\.db\.backups/);
  expect(existsSync(target)).toBe(false);
});

describe.skipIf(process.platform === 'win32')('only the owner can read', () => {
  test('a new database and its backups', async () => {
    const { path, folder, after } = await setUp();
    const [[daily], asked] = [await after(0), scratchPath()];
    await backUp(path, asked);
    const files = [path, `${path}-wal`, `${path}-shm`, join(folder, daily), asked];
    expect([modeOf(folder), ...new Set(files.map(modeOf))]).toEqual(['700', '600']);
  });

  test('a database that others could, once it is opened', async () => {
    const { path } = await setUp();
    const files = [path, `${path}-wal`, `${path}-shm`];
    for (const file of files) chmodSync(file, 0o644);
    await openNotes(path);
    expect(files.map(modeOf)).toEqual(['600', '600', '600']);
  });
});

test('the WAL that grew behind a reader is emptied by another process', async () => {
  const { path, database } = await setUp();
  const reader = new Sqlite(path).exec('begin; select * from notes');
  await database.transact((tx) => addNote(tx, 'long'.repeat(2 ** 21)));
  const setting = (name) =>
    database.transact(async (tx) => (await sql`pragma ${sql.raw(name)}`.execute(tx)).rows[0][name]);
  await database.transact((tx) => addNote(tx, 'Bob'));
  expect(await setting('wal_autocheckpoint')).toBe(0);
  reader.close();
  await database.scrub();
  expect(statSync(`${path}-wal`).size).toBe(0);
  expect([await setting('fullfsync'), await setting('wal_autocheckpoint')]).toEqual([1, 300]);
  await Promise.all(Array.from({ length: 200 }, (_, at) => database.transact((tx) => addNote(tx, `note ${at}`))));
  expect(await setting('wal_autocheckpoint')).toBe(1000);
});
